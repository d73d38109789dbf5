"""A mistake about marks is named only when it is shown, whatever the code's style."""

# ruff: noqa: E501 (the table holds one faulty solution a line)

import pytest

from boggle_edu import check
from boggle_edu.checker.trial import Runs
from boggle_edu.course.catalogue import look_up
from boggle_edu.course.mistakes.replays import lost_or_extra_word
from boggle_edu.course.sources import load

pytestmark = pytest.mark.usefixtures("no_search_for_the_line")

# The caller tests and marks each neighbour, and `tries` grows but marks nothing.
CALLER_MARKS = """
def exist(board, word):
    tries, used = {}, set()

    def visit(r, c, index):
        tries[r, c] = tries.get((r, c), 0) + 1
        if index == len(word) - 1:
            return True
        for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            inside = 0 <= a < len(board) and 0 <= b < len(board[0])
            if inside and (a, b) not in used and board[a][b] == word[index + 1]:
                used.add((a, b))
                found = visit(a, b, index + 1)
                used.remove((a, b))
                if found:
                    return True
        return False

    for r in range(len(board)):
        for c in range(len(board[0])):
            used = {(r, c)}
            if board[r][c] == word[0] and visit(r, c, 0):
                return True
    return False
"""
ON_A_STACK = """
def exist(board, word):
    stack = [[(r, c)] for r in range(len(board)) for c in range(len(board[0]))]
    while stack:
        path = stack.pop()
        r, c = path[-1]
        if board[r][c] == word[len(path) - 1]:
            if len(path) == len(word):
                return True
            if c + 1 < len(board[0]):
                stack.append([*path, (r, c + 1)])
    return False
"""


def edited(source, *edits):
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return load(source, "exist")


@pytest.mark.parametrize(
    ("mistake", "old", "new"),
    [
        ("gives-up-early", "if found:\n                    return True", "return found"),
        ("gives-up-early", "True\n        return F", "True\n                break\n        return F"),
        ("never-unmarks", "used.remove((a, b))", "pass"),
        (None, "not in used", "not in used and index < 4"),
    ],
)  # fmt: skip
def test_only_what_is_shown_is_named(mistake, old, new):
    report = check("leetcode79", edited(CALLER_MARKS, old, new))
    assert (report.passed, report.mistake) == (False, mistake), report


def flag_on(solution, row, word):
    runs = Runs(look_up("leetcode79"), solution)
    trial = runs.run({"grid": [list(row)], "word": word})
    assert not trial.is_right
    flag = lost_or_extra_word(trial, trial.recording)
    return flag and flag[1].message


def test_the_replay_is_flagged_by_the_exercises_rules():
    never_left = edited(CALLER_MARKS, "(r, c - 1), ", "")
    assert (
        flag_on(never_left, "ba", "ab")
        == "To spell 'ab', it should go on to 'b' at (0, 0)."
    )
    no_marks = edited(CALLER_MARKS, "(a, b) not in used and ", "", "remove", "discard")
    assert (
        flag_on(no_marks, "ab", "aba")
        == "This path spells 'aba', but (0, 0) is used twice."
    )
    wraps = edited(CALLER_MARKS, "0 <= b", "-1 <= b")
    assert (
        flag_on(wraps, "axb", "ab")
        == "This path spells 'ab', but (0, -1) is off the board."
    )


def test_a_search_on_a_stack_is_not_told_to_start_where_it_did():
    assert flag_on(edited(ON_A_STACK), "ba", "ab") is None
