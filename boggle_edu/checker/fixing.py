"""Finding the line at fault, by trying small edits until the code passes every case.

An edit is tried by lending its compiled code to the learner's own functions, so their
cell is not run again, and closures, classes and decorators stay as they are.
"""

import __future__

import ast
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from time import process_time
from types import CodeType, FrameType, FunctionType

from boggle_edu.checker.edit_kinds import EditKind
from boggle_edu.checker.edits import Edit, edits_of
from boggle_edu.checker.trial import Runs, Trial
from boggle_edu.runner.calling import Case
from boggle_edu.runner.code import Place, nested_code
from boggle_edu.runner.source import Block, blocks_of, bound_by, read_by

SEARCH_SECONDS = 2.5  # of the processor's time
ENDLESS_SECONDS = 1.2  # where the failure itself has taken some
SLACK = 8  # An edit may take this many times the work of the exercise's own solution,
OWN_SLACK = 3  # and this many times what the code took before,
SPARE_LINES = 400  # and a little more.
FIRST_FAILURES = 3  # that are tried before the rest of the cases
REACH = 4  # A line that is moved or added may be this near to one that ran.


def find_fix(runs: Runs, failure: Trial, trials: Sequence[Trial]) -> Edit | None:
    """The one sensible edit that passes, unless another line would do as well.

    A less likely edit to a related line is only a worse way to edit the same kind.
    """
    if failure.outcome.limit in ("memory", "time"):
        return None  # Hundreds of runs like that one would take too long.
    seconds = ENDLESS_SECONDS if failure.outcome.stopped else SEARCH_SECONDS
    deadline = process_time() + seconds
    trials_of, found = _Trials(runs, failure, trials), list[Edit]()
    for edit in trials_of.candidates():
        is_as_likely = not found or edit.kind == found[0].kind
        is_far_fetched = edit.kind is EditKind.FAR_FETCHED and not is_as_likely
        if is_far_fetched or process_time() > deadline:
            return None if is_as_likely else found[0]
        if any(_covers(edit, other) for other in found) or not trials_of.will_do(edit):
            continue
        is_related = all(_names_at(edit) & _names_at(other) for other in found)
        if found and (is_as_likely or not is_related):
            return None
        found.append(edit)
    return found[0] if found else None


@contextmanager
def applied(edit: Edit, functions: Sequence[FunctionType]) -> Iterator[None]:
    """Raises a SyntaxError or a ValueError if the edit makes no sense."""
    # Python would warn of some edits, such as `is` with a number.
    with warnings.catch_warnings(action="ignore"), ExitStack() as undo:
        if owned := list(filter(edit.block.holds, functions)):
            codes = _compiled(edit.block, edit.source, like=owned[0])
            for function in owned:
                old = function.__code__
                (new,) = (code for code in codes if code.co_qualname == old.co_qualname)
                undo.callback(setattr, function, "__code__", old)
                function.__code__ = new
        else:  # a constant, such as a list of moves
            (name,) = edit.block.defines()
            space, *_ = (f.__globals__ for f in functions if name in f.__globals__)
            undo.callback(space.update, {name: space[name]})
            space[name] = ast.literal_eval(edit.source.partition("=")[2].strip())
        yield


class _Trials:
    """Where edits to one failing solution are tried."""

    def __init__(self, runs: Runs, failure: Trial, trials: Sequence[Trial]):
        self.runs, self.functions = runs, runs.state.functions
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
        for block in blocks_of(self.runs.state):
            owned = list(filter(block.holds, self.functions))
            if not all(_is_made_from(block, function) for function in owned):
                return []
            # A helper that the right solution shares is not at fault.
            if not any(map(self.runs.exercise.uses, owned)):
                edits += filter(self.could_matter, edits_of(block, self.held))
        distinct: dict[object, Edit] = {}
        for edit in sorted(edits, key=lambda edit: (edit.kind, edit.place)):
            distinct.setdefault(
                (edit.block.file, edit.span.start, edit.span.stop, edit.text), edit
            )
        return list(distinct.values())

    def could_matter(self, edit: Edit) -> bool:
        reach = 1 if edit.is_rewrite else REACH
        near = {(edit.block.file, edit.line - up) for up in range(reach)}
        return isinstance(edit.block.node, ast.Assign) or bool(near & self.ran)

    def will_do(self, edit: Edit) -> bool:
        self.runs.state.restore()
        try:
            with applied(edit, self.functions):
                return self.passes() and not self.switches_code_off(edit)
        except (SyntaxError, ValueError):
            return False

    def passes(self) -> bool:
        """A case that defeats one edit moves up, as it may well defeat the next."""
        for at, case in enumerate(self.cases):
            if not self.runs.run(case, self.budget(case)).is_right:
                self.cases.insert(min(at, 1), self.cases.pop(at))
                return False
        return all(self.runs.run(c).is_right for _, c in self.runs.exercise.large_cases)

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
        if not edit.is_rewrite:
            return False  # Lines have moved, and no condition has changed.
        unreached = set(self.ran)

        def tick_off(frame: FrameType, event: str, value: object) -> None:
            if event == "line":
                unreached.discard((frame.f_code.co_filename, frame.f_lineno))

        for case in self.cases:
            if unreached:
                self.runs.observe(case, self.budget(case), tick_off)
        return bool(unreached)


def _covers(edit: Edit, other: Edit) -> bool:
    return edit.block.file == other.block.file and other.line in (edit.line, *edit.span)


def _names_at(edit: Edit) -> set[str]:
    names = [node for node in ast.walk(edit.block.node) if isinstance(node, ast.Name)]
    return {name.id for name in names if name.lineno == edit.line} - {"self"}


def _idle_parts(tree: ast.AST) -> int:
    """How many parts there are like `x == x` and `x = x`."""
    count = 0
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare | ast.Assign | ast.BoolOp):
            parts = [n for n in ast.iter_child_nodes(node) if isinstance(n, ast.expr)]
            count += len(parts) - len(set(map(ast.unparse, parts)))
    return count


def _is_made_from(block: Block, function: FunctionType) -> bool:
    """A file can change after it has run."""

    def outline(code: CodeType) -> object:
        return code.co_firstlineno, code.co_names, code.co_varnames

    codes = _compiled(block, block.text, like=function)
    return outline(function.__code__) in map(outline, codes)


def _compiled(block: Block, source: str, like: FunctionType) -> list[CodeType]:
    """All the code in `source`, as if it stood in the place of `block`."""
    future = like.__code__.co_flags & __future__.annotations.compiler_flag
    padded = "\n" * (block.span.start - 1) + source
    return list(nested_code(compile(padded, block.file, "exec", future)))
