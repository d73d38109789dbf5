"""Every starter, worked solution and faulty variant, against a copy with probes."""

import ast
from collections import defaultdict

import pytest

from boggle_edu import Board
from boggle_edu.course.catalogue import catalogue
from boggle_edu.course.sources import load, starter, worked
from boggle_edu.display.playback.facts import SHARED
from boggle_edu.steps import Enter, Fault, Skip

from course.faulty import FAULTY
from tracer.probes import probed

BUDGET = 1_500  # lines: a short run shows as much as a long one
CELLS = [("row", "column"), ("here",), ("cell",)]  # as the course names them
SOURCES = [
    *((name, "worked", worked(name)) for name in catalogue()),
    *((name, "starter", starter(name)) for name in catalogue()),
    *((name, f"faulty {n}", source) for n, (name, _, source) in enumerate(FAULTY)),
]


def entry_of(source):
    kinds = ast.FunctionDef | ast.ClassDef
    return [each.name for each in ast.parse(source).body if isinstance(each, kinds)][-1]


def short_case(exercise, solution):
    """A case on which `solution` does a fair amount, and ends."""
    cases = exercise.all_cases
    for share in (0.6, 0.3, 0.1, 0):
        case = cases[int(share * len(cases))]
        if not exercise.form.run(solution, case, BUDGET).stopped:
            return case
    return None


def values_by_frame(facts):
    """For each frame, its line and the variables that it sees at each moment."""
    changes, held, seen = defaultdict(list), defaultdict(dict), defaultdict(list)
    for change in facts.changes:
        changes[change.moment].append(change)
    for number, (frame, place) in enumerate(facts.moments[: facts.detail_ends]):
        for _, owner, name, value in changes[number]:
            held[owner][name] = value
        seen[frame].append((place[1], held[SHARED] | held[frame]))
    return seen


def cell_of(call, names):
    for parts in CELLS:
        if set(parts) <= set(names):
            values = tuple(call.arguments[name] for name in parts)
            return tuple(values if len(parts) == 2 else values[0])
    return None


@pytest.mark.parametrize(
    ("name", "kind", "source"), SOURCES, ids=[f"{n} {k}" for n, k, _ in SOURCES]
)
def test_the_recording_agrees_with_a_probed_copy(name, kind, source):
    exercise, entry = catalogue()[name], entry_of(source)
    case = short_case(exercise, load(source, entry))
    solution = load(source, entry)
    recording = exercise.form.trace(solution, case or exercise.all_cases[0], BUDGET)
    if case is None:
        assert isinstance(recording.steps[-1], Fault)
        return
    copy, calls = probed(source, entry, {"__name__": entry, "Board": Board})
    exercise.form.run(copy, case, 10**8)
    facts = recording.facts
    frames = [(n, f) for n, f in enumerate(facts.frames) if f.function[0] != "<"]
    frames = [(n, f) for n, f in frames if f.result != "<generator: never started>"]
    assert [frame.function for _, frame in frames] == [call.function for call in calls]

    seen = values_by_frame(facts)
    starts = [n.lineno for n in ast.walk(ast.parse(source)) if isinstance(n, ast.stmt)]
    for (number, _), call in zip(frames, calls, strict=True):
        for line, texts in call.values if facts.detail_ends is None else ():
            plain = {n: t for n, t in texts.items() if "<" not in t and n[0] != "_"}
            plain.pop("self", None)
            there = [shown for at, shown in seen[number] if at == line]
            if there and starts.count(line) == 1:
                assert any(plain.items() <= shown.items() for shown in there), line

    by_frame = {n: call for (n, _), call in zip(frames, calls, strict=True)}
    drawn = set()
    for step, moment in zip(recording.steps, facts.step_moments, strict=True):
        frame = facts.moments[moment].frame
        call, names = by_frame.get(frame), facts.frames[frame].arguments
        if not isinstance(step, Enter | Skip) or "While" in call.kinds:
            continue
        if cell := isinstance(recording.steps[0].board, Board) and cell_of(call, names):
            drawn.add(call)
            if isinstance(step, Skip):
                assert step.cell == cell
                assert "For" not in call.kinds
                assert call.function not in [each.function for each in call.children]
            else:
                board = recording.steps[0].board
                assert step.path[-1] == (cell[0] % board.height, cell[1] % board.width)
                assert len(step.path) == depth_of(call)
    searching = {call.function for call in drawn}
    for call in calls:
        if call.function in searching & {each.function for each in call.children}:
            assert call in drawn


def depth_of(call):
    above = call.parent
    return 1 + (depth_of(above) if above and above.function == call.function else 0)
