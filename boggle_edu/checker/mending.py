"""Finding the line at fault, by trying small edits until the code passes every case.

An edit is tried by lending its compiled code to the learner's own functions, so their
cell is not run again, and closures, classes and decorators stay as they are.
"""

import ast
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from time import process_time
from types import FrameType, FunctionType
from typing import Any

from boggle_edu.checker.edits import Edit, Slip, Types, edits_of
from boggle_edu.checker.forms import Case
from boggle_edu.checker.source import Block, blocks_of, compiled, names_in
from boggle_edu.checker.trial import Runs, Trial
from boggle_edu.display.facts import Place

MAX_SECONDS = 2.5  # of the processor's time
ENDLESS_SECONDS = 1.2  # where the failure itself has taken some
SLACK = 8  # An edit may take this many times the work of the exercise's own solution.


@dataclass(frozen=True)
class Mend:
    """An edit to one block of a solution that has these `functions`."""

    block: Block
    edit: Edit
    functions: Sequence[FunctionType]

    @property
    def place(self) -> Place:
        return self.block.file, self.edit.line

    @property
    def text(self) -> str:
        """The block as edited, at its own line numbers."""
        lines, whole, part = self.block.lines, self.block.span, self.edit.span
        before = lines[whole.start - 1 : part.start - 1]
        after = lines[part.stop - 1 : whole.stop - 1]
        return "".join(["\n" * (whole.start - 1), *before, self.edit.text, *after])

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Raises a SyntaxError or a ValueError if the edit makes no sense."""
        owned = list(filter(self.block.holds, self.functions))
        codes = list(compiled(self.text, owned)) if owned else []
        with ExitStack() as undo:
            for function in owned:
                old = function.__code__
                (new,) = (code for code in codes if code.co_qualname == old.co_qualname)
                undo.callback(setattr, function, "__code__", old)
                function.__code__ = new
            if not owned:  # a constant, such as a list of moves
                (name,) = self.block.defines()
                (space, *_) = (
                    f.__globals__ for f in self.functions if name in f.__globals__
                )
                undo.callback(space.update, {name: space[name]})
                space[name] = ast.literal_eval(self.text.partition("=")[2].strip())
            yield

    def is_at(self, other: "Mend") -> bool:
        file, line = other.place
        return self.block.file == file and line in (self.edit.line, *self.edit.span)

    def is_related_to(self, other: "Mend") -> bool:
        """Do the two lines share a variable?"""
        mine, theirs = (m.block.names_by_line[m.edit.line] for m in (self, other))
        return bool((mine & theirs) - {"self"})


def find_mend(runs: Runs, failure: Trial, trials: Sequence[Trial]) -> Mend | None:
    """The one sensible edit that passes, unless another line would do as well.

    A less likely edit to a related line is only a worse way to mend the same slip.
    """
    if failure.outcome.limit in ("memory", "time"):
        return None  # Hundreds of runs like that one would take too long.
    deadline = process_time() + (
        ENDLESS_SECONDS if failure.outcome.stopped else MAX_SECONDS
    )
    search, found = _Search(runs, failure, trials), list[Mend]()
    with warnings.catch_warnings(action="ignore"):  # such as of `is` with a number
        for mend in search.candidates():
            is_as_likely = not found or mend.edit.slip == found[0].edit.slip
            is_far_fetched = not is_as_likely and mend.edit.slip is Slip.UNLIKE_NAME
            if is_far_fetched or process_time() > deadline:
                return None if is_as_likely else found[0]
            if any(map(mend.is_at, found)) or not search.will_do(mend):
                continue
            if found and (is_as_likely or not all(map(mend.is_related_to, found))):
                return None
            found.append(mend)
    return found[0] if found else None


class _Search:
    def __init__(self, runs: Runs, failure: Trial, trials: Sequence[Trial]):
        self.runs = runs
        failures = [trial.case for trial in trials if not trial.is_right]
        self.cases = [failure.case, *failures[:3], *runs.exercise.all_cases]
        ended = [trial for trial in (failure, *trials) if not trial.is_endless]
        self.own_work = {id(trial.case): trial.outcome.work for trial in ended}
        self.budgets: dict[int, int] = {}
        self.types: Types = defaultdict(set)
        self.ran = self.lines_run(failure.case, notes_types=True)

    def candidates(self) -> list[Mend]:
        """The edits that could change the failing run, the likeliest first."""
        functions, mends = self.runs.memory.functions, dict[object, Mend]()
        for block in blocks_of(self.runs.memory):
            if not block.is_source_of(functions):
                return []
            if any(map(self.runs.exercise.uses, filter(block.holds, functions))):
                continue  # A helper that the right solution shares is not at fault.
            for edit in edits_of(block, self.types):
                # A line that is moved or added may be one that should have run.
                reach = 1 if edit.is_rewrite else 4
                near = ((block.file, edit.line - up) for up in range(reach))
                if isinstance(block.node, ast.Assign) or not self.ran.isdisjoint(near):
                    change = block.file, edit.span.start, edit.span.stop, edit.text
                    mends.setdefault(change, Mend(block, edit, functions))
        return sorted(mends.values(), key=lambda mend: (mend.edit.slip, mend.place))

    def will_do(self, mend: Mend) -> bool:
        self.runs.memory.restore()
        try:
            with mend.applied():
                return self.passes() and self.is_sensible(mend)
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
        """Many edits never end, so each is given little more than it should need."""
        if id(case) not in self.budgets:
            right = self.runs.exercise.run_solution(case)
            work = SLACK * (right.work + 50) + 3 * self.own_work.get(id(case), 0)
            self.budgets[id(case)] = work
        is_tried_often = case is self.cases[0] or case is self.cases[1]
        return self.budgets[id(case)] * (1 if is_tried_often else SLACK)

    def is_sensible(self, mend: Mend) -> bool:
        """An edit that only switches the faulty code off passes, but says nothing."""
        before, after = mend.block.node, ast.parse(mend.text)
        read = names_in(before, ast.Store) & names_in(before, ast.Load)
        if read - names_in(after, ast.Load) or _idle_parts(after) > _idle_parts(before):
            return False
        if not mend.edit.is_rewrite:
            return True  # Lines have moved, and no condition has changed.
        unreached = set(self.ran)
        for case in self.cases:
            if not (unreached := unreached - self.lines_run(case)):
                return True
        return False

    def lines_run(self, case: Case, notes_types: bool = False) -> set[Place]:
        ran: set[Place] = set()

        def observe(frame: FrameType, event: str, value: Any) -> None:
            if event == "line":
                ran.add((frame.f_code.co_filename, frame.f_lineno))
            if notes_types:
                for name, held in frame.f_locals.items():
                    self.types[name].add(type(held))

        self.runs.memory.restore()
        self.runs.run(case, self.budget(case), observe)
        return ran


def _idle_parts(tree: ast.AST) -> int:
    """How many parts there are like `x == x` and `x = x`."""
    count = 0
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare | ast.Assign | ast.BoolOp):
            parts = [n for n in ast.iter_child_nodes(node) if isinstance(n, ast.expr)]
            count += len(parts) - len(set(map(ast.unparse, parts)))
    return count
