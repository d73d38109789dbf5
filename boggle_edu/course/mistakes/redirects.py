"""Telling a learner that their solution answers another exercise than this one."""

from dataclasses import replace
from typing import Any

from boggle_edu.checker.checking import passes
from boggle_edu.checker.exercise import Exercise
from boggle_edu.course.catalogue import exercises_for, look_up
from boggle_edu.course.inputs.grids import arguments_of
from boggle_edu.runner.calling import Case

FIRST_CASE_BUDGET = 50_000  # lines
TRY_BOGGLE = 'If that is a rule of your course, check it as "boggle" instead.'

PROBE_GRID = ["cats", "xxxo", "qixn", "xdax"]
SHORT_WORDS = "leaves out short words"
# Each is a case that a solver gets wrong if it keeps that rule of the table game.
OTHER_RULES: dict[str, Case] = {
    SHORT_WORDS: {"grid": PROBE_GRID, "words": ["a", "at", "cat"]},
    "fails on a 3×3 board": {"grid": ["cat", "xxs", "xxx"], "words": ["cats", "dogs"]},
    "fails on a 5×5 board": {"grid": [*["xxxxx"] * 4, "xcats"], "words": ["cats"]},
    "takes q for more than one letter": {"grid": PROBE_GRID, "words": ["qida"]},
}
IN_CAPITALS: Case = {"grid": PROBE_GRID, "words": ["cats"]}
ON_AN_OBLONG: Case = {"grid": ["cat", "xxs"], "words": ["cats", "dogs"]}


def to_its_judge(name: str, solution: Any) -> str:
    """A remark, if `solution` has the names of another judge's problem."""
    others = exercises_for(solution)
    if name in others:
        return ""
    wanted = " or ".join(look_up(name).form.methods)
    for other in map(look_up, others):
        # Anyone might call a method `solve`, so that name alone shows nothing.
        its = [m for m in other.form.methods if m != "solve" and hasattr(solution, m)]
        if wanted and its:
            return (
                f"It has no method {wanted}, but it has {its[0]}: "
                f'did you mean "{other.name}"?'
            )
        if _solves(other, solution):
            return f'It solves another problem: did you mean "{other.name}"?'
    return ""


def to_boggle(solution: Any) -> str:
    """A remark, if `solution` fails "find_words" only by the table game's rules."""
    if not _solves(look_up("boggle"), solution):
        return to_its_judge("find_words", solution)
    if _fails(solution, IN_CAPITALS):
        rules = ["changes the case of the words"]
    else:
        rules = [rule for rule, case in OTHER_RULES.items() if _fails(solution, case)]
    if not rules or (rules == [SHORT_WORDS] and not _fails(solution, ON_AN_OBLONG)):
        return ""  # The named mistakes have that covered.
    return (
        "It is right on 4×4 boards with words of four letters or more, but it "
        f"{' and '.join(rules)}. Here a board may have any size, a tile is one small "
        f"letter, and a word of any length counts. {TRY_BOGGLE}"
    )


def to_capitals(solution: Any) -> str:
    """A remark, if `solution` would pass "boggle" were everything in capitals."""
    boggle = look_up("boggle")
    cases = [
        (
            [[tile.upper() for tile in row] for row in case["grid"]],
            [word.upper() for word in case["words"]],
        )
        for case in boggle.all_cases
    ]
    if not _solves(replace(boggle, cases=cases, large=()), solution):
        return to_its_judge("boggle", solution)
    return (
        "It is right on capital letters, but here the tiles and words are small ones. "
        "Check a function that calls `upper()` on each, and then calls yours."
    )


def _solves(exercise: Exercise, solution: Any) -> bool:
    """One case comes first, with a small budget, in case the solution never ends."""
    first = [arguments_of(exercise.all_cases[0])]
    quick = replace(exercise, cases=first, large=(), budget=FIRST_CASE_BUDGET)
    return passes(quick, solution) and passes(exercise, solution)


def _fails(solution: Any, case: Case) -> bool:
    only_this = replace(look_up("find_words"), cases=[arguments_of(case)], large=())
    return not passes(only_this, solution)
