"""Finding the line at fault, by trying small edits until the code passes every case.

An edit is tried by lending its compiled code to the learner's own functions, so their
cell is not run again, and closures, classes and decorators stay as they are.
"""

import ast
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from time import process_time
from types import CodeType, FrameType, FunctionType
from typing import Any

from boggle_edu.checker.edits import Edit, edits_of
from boggle_edu.checker.forms import Case
from boggle_edu.checker.source import Block, blocks_of, names_in
from boggle_edu.checker.trial import Runs, Trial
from boggle_edu.display.facts import Place

MAX_SECONDS = 2.5  # of processor time
QUICK_BUDGET = 3_000  # lines: most edits fail at once, and many of them never end


@dataclass(frozen=True)
class Mend:
    """An edit to one block of a solution, whose `functions` it would change."""

    block: Block
    edit: Edit
    functions: Sequence[FunctionType]

    @property
    def place(self) -> Place:
        return self.block.file, self.edit.line

    @property
    def old(self) -> str:
        return "".join(self.block.lines[n - 1] for n in self.edit.span)

    @property
    def names(self) -> set[str]:
        """The variables on the line to look at."""
        nodes = (n for n in ast.walk(self.block.node) if isinstance(n, ast.Name))
        return {n.id for n in nodes if n.lineno == self.edit.line} - {"self"}

    def parsed(self) -> ast.Module:
        lines, whole, part = self.block.lines, self.block.span, self.edit.span
        before = lines[whole.start - 1 : part.start - 1]
        after = lines[part.stop - 1 : whole.stop - 1]
        padding = "\n" * (whole.start - 1)
        return ast.parse("".join([padding, *before, self.edit.text, *after]))

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Raises a SyntaxError or a ValueError if the edit makes no sense."""
        with ExitStack() as undo:
            tree = self.parsed()
            if isinstance(self.block.node, ast.Assign) and not self._owned:
                value = ast.literal_eval(tree.body[0].value)  # type: ignore[attr-defined]
                (name,) = self.block.defines()
                space = self.functions[0].__globals__
                undo.callback(space.update, {name: space[name]})
                space[name] = value
            codes = list(_nested(compile(tree, self.block.file, "exec")))
            for function in self._owned:
                old = function.__code__
                (new,) = (code for code in codes if code.co_qualname == old.co_qualname)
                undo.callback(setattr, function, "__code__", old)
                function.__code__ = new
            yield

    @property
    def _owned(self) -> list[FunctionType]:
        return list(filter(self.block.holds, self.functions))


def find_mend(runs: Runs, failure: Trial, trials: Sequence[Trial]) -> Mend | None:
    """The one sensible edit that passes, unless an unrelated one would do as well."""
    deadline = process_time() + MAX_SECONDS
    failures = [trial.case for trial in trials if not trial.is_right]
    cases = [failure.case, *failures[:3], *runs.exercise.all_cases]
    work = {id(t.case): t.outcome.work for t in (failure, *trials) if not t.is_endless}
    ran = _lines_run(runs, [failure.case], QUICK_BUDGET * 10)
    best: Mend | None = None
    with warnings.catch_warnings(action="ignore"):  # such as of `is` with a number
        for mend in _candidates(runs, ran):
            if process_time() > deadline:
                return best if best and mend.edit.slip > best.edit.slip else None
            if best and _agree(best, mend):
                continue
            if _passes(runs, mend, cases, work) and _is_sensible(runs, mend, ran):
                if best:
                    return None
                best = mend
    return best


def _candidates(runs: Runs, ran: set[Place]) -> list[Mend]:
    """The edits that could change the failing run, the likeliest first."""
    mends: dict[object, Mend] = {}
    for block in blocks_of(runs.memory):
        functions = [f for f in runs.memory.functions if _is_in(f, block.file)]
        if not _is_current(block, functions):
            return []
        is_constant = isinstance(block.node, ast.Assign)
        for edit in edits_of(block):
            mend = Mend(block, edit, functions)
            # A statement may begin on the line above, or be one that should have run.
            is_near = any((block.file, edit.line - up) in ran for up in range(4))
            if (is_near or is_constant) and edit.text.strip("\n") != mend.old.rstrip():
                mends.setdefault(
                    (block.file, edit.span.start, edit.span.stop, edit.text), mend
                )
    return sorted(mends.values(), key=lambda mend: (mend.edit.slip, mend.place))


def _is_in(function: FunctionType, file: str) -> bool:
    return function.__code__.co_filename == file


def _is_current(block: Block, functions: Sequence[FunctionType]) -> bool:
    """Is this the text that the functions were made from? A file can change."""

    def outline(code: CodeType) -> object:
        return code.co_firstlineno, code.co_names, code.co_varnames

    made = compile(ast.Module([block.node], []), block.file, "exec")
    outlines = list(map(outline, _nested(made)))
    return all(outline(f.__code__) in outlines for f in functions if block.holds(f))


def _agree(best: Mend, other: Mend) -> bool:
    """Would `other` be no more than another way to mend the same slip?"""
    if best.block.file != other.block.file:
        return False
    if best.edit.line == other.edit.line or best.edit.line in other.edit.span:
        return True
    return other.edit.slip > best.edit.slip and bool(best.names & other.names)


def _passes(runs: Runs, mend: Mend, cases: list[Case], work: dict[int, int]) -> bool:
    """A case that defeats one edit goes to the front, as it may defeat the next."""
    runs.memory.restore()
    try:
        with mend.applied():
            for at, case in enumerate(cases):
                quick = QUICK_BUDGET + 4 * work.get(id(case), 0)
                if not runs.run(case, quick if at == 0 else 0).is_right:
                    cases.insert(min(at, 1), cases.pop(at))
                    return False
            return all(runs.run(c).is_right for _, c in runs.exercise.large_cases)
    except (SyntaxError, ValueError):
        return False


def _is_sensible(runs: Runs, mend: Mend, ran: set[Place]) -> bool:
    """An edit that only switches the faulty code off passes, but explains nothing."""
    before, after = mend.block.node, mend.parsed()
    if names_in(before, ast.Store) & names_in(before, ast.Load) - names_in(
        after, ast.Load
    ):
        return False
    if _idle_parts(after) > _idle_parts(before):
        return False
    if mend.edit.text.count("\n") != 1 or len(mend.edit.span) != 1:
        return True  # Its lines have moved, and no condition has changed.
    runs.memory.restore()
    with mend.applied():
        return ran <= _lines_run(runs, runs.exercise.all_cases, 0, until=ran)


def _idle_parts(tree: ast.AST) -> int:
    """How many parts there are like `x == x` and `x = x`."""
    return sum(
        len(
            parts := [
                ast.unparse(part)
                for part in ast.iter_child_nodes(node)
                if isinstance(part, ast.expr)
            ]
        )
        > len(set(parts))
        for node in ast.walk(tree)
        if isinstance(node, ast.Compare | ast.Assign | ast.BoolOp)
    )


def _lines_run(
    runs: Runs, cases: Sequence[Case], budget: int, until: set[Place] | None = None
) -> set[Place]:
    ran: set[Place] = set()

    def observe(frame: FrameType, event: str, value: Any) -> None:
        if event == "line":
            ran.add((frame.f_code.co_filename, frame.f_lineno))

    for case in cases:
        runs.run(case, budget, observe)
        if until and until <= ran:
            break
    return ran


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)
