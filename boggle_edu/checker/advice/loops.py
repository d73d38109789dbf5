"""Why a `while` loop never ends."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from types import FrameType

from boggle_edu.checker.trial import Trial
from boggle_edu.runner.gutter import gutter_number
from boggle_edu.runner.limits import Stop
from boggle_edu.runner.source import blocks_of, read_by
from boggle_edu.runner.values import show

LOOP_ROUNDS = 100  # to let a loop settle, and then again to watch its variables
LOOP_BUDGET = 50_000  # lines, in which to see those rounds


def advice_on(trial: Trial) -> Iterator[str]:
    """Run it again, and watch the condition of the first loop that does not end."""
    loops: dict[str, list[ast.While]] = defaultdict(list)
    for block in blocks_of(trial.runs.state):
        loops[block.file] += [n for n in ast.walk(block.node) if type(n) is ast.While]
    # For each loop that is running, what its condition read on each round.
    rounds: dict[tuple[FrameType, int], list[set[tuple[str, str]]]] = defaultdict(list)

    def note_round(frame: FrameType, event: str, value: object) -> None:
        for loop in loops[frame.f_code.co_filename]:
            if not loop.lineno <= frame.f_lineno <= (loop.end_lineno or 0):
                rounds.pop((frame, loop.lineno), None)
            elif event == "line" and frame.f_lineno == loop.lineno:
                rounds[frame, loop.lineno].append(_values_read(loop.test, frame))
                if len(rounds[frame, loop.lineno]) == 2 * LOOP_ROUNDS:
                    raise Stop

    trial.runs.observe(
        trial.case, min(trial.outcome.work // 2, LOOP_BUDGET), note_round
    )
    for (frame, line), seen in rounds.items():
        if len(seen) == 2 * LOOP_ROUNDS and (
            fixed := set.intersection(*seen[LOOP_ROUNDS:])
        ):
            names = " and ".join(f"`{name}`" for name, _ in sorted(fixed))
            verb = "changes" if len(fixed) == 1 else "change"
            number = gutter_number(frame.f_code.co_filename, line)
            yield f"Once the loop at line {number} gets going, {names} never {verb}."


def _values_read(test: ast.expr, frame: FrameType) -> set[tuple[str, str]]:
    """Each variable of `test` with its value, if all of that can be written out."""
    names = read_by(test) & set(frame.f_locals)
    shown = {name: show(frame.f_locals[name], width=1_000) for name in names}
    return {(name, text) for name, text in shown.items() if "..." not in text}
