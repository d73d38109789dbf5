"""Finding the line at fault, by trying small edits until the code passes every case."""

import ast
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from types import FrameType

from boggle_edu.checker.fixes.edits import EXITS, Edit, edits_of
from boggle_edu.checker.fixes.kinds import EditKind
from boggle_edu.checker.fixes.lending import applied, is_made_from
from boggle_edu.checker.shrinking import fair_smaller_cases, size
from boggle_edu.checker.trial import Runs, Trial
from boggle_edu.runner.calling import Case
from boggle_edu.runner.code import Place
from boggle_edu.runner.limits import Observer
from boggle_edu.runner.source import blocks_of, bound_by, read_by

# The search's work is counted in lines run, so that it ends alike on any machine.
SEARCH_BUDGET = 1_500_000
RIVALS_BUDGET = 300_000  # once an edit passes, to see whether another does too
RUN_COST = 200  # to set up a run and judge it
COMPILING_COST = 30  # for each line of an edited block
RESTORING_COST = 0.02  # for each item of saved state
RUNAWAY_COSTS = {"memory": 200_000, "time": SEARCH_BUDGET}  # of a run so stopped
MAX_LINES = 400  # of a solution whose edits are listed at all

SLACK = 8  # An edit may take this many times the work of the exercise's own solution,
OWN_SLACK = 3  # and this many times what the code took before,
SPARE_LINES = 400  # and a little more.
FIRST_FAILURES = 3  # that are tried before the rest of the cases
FRESH_CASES = 150  # that are cut from a list of cases, for an edit to pass too
FRESH_BUDGET = 150_000  # lines that the right solution may take on the fresh cases
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)  # as a block, a constant such as the moves
REACH = 4  # A line that is moved or added may be this near to one that ran.


def find_fix(runs: Runs, failure: Trial, trials: Sequence[Trial]) -> Edit | None:
    """The likeliest edit that passes, unless an unrelated line would do as well.

    Edits to lines that share a variable are ways to put one mistake right. Of two that
    are equally likely, the later line is the one that disagrees with what came before.
    """
    if not runs.state.is_whole:
        return None  # An edit could change something that cannot be put back.
    if failure.outcome.limit in ("memory", "time"):
        return None  # Hundreds of runs like that one would take too long.
    search, found = _Search(runs, failure, trials), list[Edit]()
    budget: float = SEARCH_BUDGET
    for edit in search.candidates():
        if search.spent > budget or (found and edit.kind >= EditKind.MISSING_TEST):
            break
        if any(_covers(edit, other) for other in found) or not search.will_do(edit):
            continue
        if not all(_names_at(edit) & _names_at(other) for other in found):
            return None
        found.append(edit)
        budget = min(budget, search.spent + RIVALS_BUDGET)
    return max(found, key=lambda edit: (-edit.kind, edit.line), default=None)


class _Search:
    """Tries edits to one failing solution, and counts the work that is `spent`."""

    def __init__(self, runs: Runs, failure: Trial, trials: Sequence[Trial]):
        self.runs, self.functions = runs, runs.state.functions
        self.spent = 0.0
        failed = [trial.case for trial in trials if not trial.is_right]
        self.cases = [failure.case, *failed[:FIRST_FAILURES], *runs.exercise.all_cases]
        ended = [trial for trial in (failure, *trials) if not trial.is_endless]
        self.own_work = {id(trial.case): trial.outcome.work for trial in ended}
        self.budgets: dict[int, int] = {}
        self.held: dict[str, set[type]] = defaultdict(set)
        self.ran: set[Place] = set()
        runs.observe(failure.case, self.budget(failure.case), self.take_note)

    def take_note(self, frame: FrameType, event: str, value: object) -> None:
        if event == "line":
            self.ran.add((frame.f_code.co_filename, frame.f_lineno))
        for name, held in frame.f_locals.items():
            self.held[name].add(type(held))

    def candidates(self) -> list[Edit]:
        """The edits that could change the failing run, the likeliest first."""
        edits: list[Edit] = []
        blocks = list(blocks_of(self.runs.state))
        if sum(len(block.span) for block in blocks) > MAX_LINES:
            return []
        for block in blocks:
            owned = list(filter(block.holds, self.functions))
            if not all(is_made_from(block, function) for function in owned):
                return []
            # A helper that the right solution shares is not at fault.
            if not any(map(self.runs.exercise.uses, owned)):
                edits += filter(self.could_matter, edits_of(block, self.held))
        distinct: dict[object, Edit] = {}
        for edit in sorted(edits, key=lambda edit: (edit.kind, edit.place)):
            change = edit.block.file, edit.span.start, edit.span.stop, edit.text
            distinct.setdefault(change, edit)
        return list(distinct.values())

    def could_matter(self, edit: Edit) -> bool:
        reach = 1 if edit.is_rewrite else REACH
        near = {(edit.block.file, edit.line - up) for up in range(reach)}
        return isinstance(edit.block.node, ASSIGNMENTS) or bool(near & self.ran)

    def will_do(self, edit: Edit) -> bool:
        self.spent += COMPILING_COST * len(edit.block.span)
        self.restore()
        try:
            with applied(edit, self.functions):
                return (
                    self.passes(self.cases)
                    and not self.switches_code_off(edit)
                    and self.passes(self.fresh_cases)
                    and self.passes([c for _, c in self.runs.exercise.large_cases])
                )
        except (SyntaxError, ValueError):
            return False

    def passes(self, cases: list[Case]) -> bool:
        """A case that defeats one edit moves up, as it may well defeat the next."""
        for at, case in enumerate(cases):
            if not self.run(case).is_right:
                if at or cases is not self.cases:
                    self.cases.insert(1, cases.pop(at))
                return False
        return True

    @cached_property
    def fresh_cases(self) -> list[Case]:
        """Cases from another seed or, where they are a list, smaller ones."""
        exercise = self.runs.exercise
        if callable(exercise.cases):
            cases = exercise.cases_from(exercise.seed + 1)
        else:
            cases = list(islice(fair_smaller_cases(exercise.all_cases), FRESH_CASES))
        fresh, work = [], 0
        for case in sorted(cases, key=size):
            if work < FRESH_BUDGET and self.runs.is_fair(case):
                work += RUN_COST + exercise.run_solution(case).work
                fresh.append(case)
        return fresh

    def run(self, case: Case, observer: Observer | None = None) -> Trial:
        trial = self.runs.run(case, self.budget(case), observer)
        work = RUNAWAY_COSTS.get(str(trial.outcome.limit), trial.outcome.work)
        self.spent += RUN_COST + work
        return trial

    def restore(self) -> None:
        self.runs.state.restore()
        self.spent += RESTORING_COST * self.runs.state.size

    def budget(self, case: Case) -> int:
        """Many edits never end, so the first cases get little more than they need."""
        exercise = self.runs.exercise
        if case is not self.cases[0] and case is not self.cases[1]:
            return exercise.budget
        if id(case) not in self.budgets:
            right = exercise.run_solution(case).work
            own = self.own_work.get(id(case), 0)
            self.budgets[id(case)] = SLACK * right + OWN_SLACK * own + SPARE_LINES
        return min(self.budgets[id(case)], exercise.budget)

    def switches_code_off(self, edit: Edit) -> bool:
        """An edit that leaves a variable unread, or a line unreached, says nothing."""
        before, after = edit.block.node, ast.parse(edit.source)
        unread = bound_by(*edit.block.functions) & (read_by(before) - read_by(after))
        if unread or _idle_parts(after) > _idle_parts(before):
            return True
        if not edit.is_rewrite or isinstance(before, ASSIGNMENTS):
            return False  # No condition has changed.
        unreached = set(self.ran)

        def tick_off(frame: FrameType, event: str, value: object) -> None:
            if event == "line":
                unreached.discard((frame.f_code.co_filename, frame.f_lineno))

        for case in self.cases:
            if unreached:
                self.restore()  # or a cache would hide the lines
                self.run(case, tick_off)
        return bool(unreached)


def _covers(edit: Edit, other: Edit) -> bool:
    return edit.block.file == other.block.file and other.line in (edit.line, *edit.span)


def _names_at(edit: Edit) -> set[str]:
    """The variables on the edit's line. A field, such as `self.best`, is one too."""
    nodes = ast.walk(edit.block.node)
    names = [node for node in nodes if isinstance(node, ast.Name | ast.Attribute)]
    return {ast.unparse(name) for name in names if name.lineno == edit.line} - {"self"}


def _idle_parts(tree: ast.AST) -> int:
    """How many parts there are like `x == x`, `x = x` and a line after `return`."""
    count = 0
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare | ast.Assign | ast.BoolOp):
            parts = [n for n in ast.iter_child_nodes(node) if isinstance(n, ast.expr)]
            count += len(parts) - len(set(map(ast.unparse, parts)))
        for body in (getattr(node, "body", None), getattr(node, "orelse", None)):
            if isinstance(body, list):
                count += sum(isinstance(statement, EXITS) for statement in body[:-1])
    return count
