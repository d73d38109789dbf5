"""Solutions that are not wrong in their search: other rules, and other forms."""

from itertools import pairwise, permutations, product

import pytest

from boggle_edu import check
from boggle_edu.checker.trial import Runs
from boggle_edu.course import sources
from boggle_edu.course.catalogue import look_up

from course.faulty import with_edits

pytestmark = pytest.mark.usefixtures("no_search_for_the_line")

ANY_SIZE = (
    *("row < 4", "row < len(grid)", "column < 4", "column < len(grid[0])"),
    *("row in range(4)", "row in range(len(grid))"),
    *("column in range(4)", "column in range(len(grid[0]))"),
)
THREE_OR_MORE = ("if prefix in words", "if len(prefix) > 2 and prefix in words")


def edited(name, *edits):
    return sources.load(with_edits(name, *edits), look_up(name).solution.__name__)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edits", "mistake", "words"),
    [
        ((), None, "fails on a 3×3 board and fails on a 5×5 board"),
        (THREE_OR_MORE, None, "leaves out short words and fails on a 3×3"),
        ((*ANY_SIZE, *THREE_OR_MORE), "wrong-shortest-length", "shortest word"),
        ((*ANY_SIZE, "len(grid[0])", "len(grid)"), "assumes-a-square", "square"),
        ((*ANY_SIZE, "add(prefix)", "add(prefix.upper())"), None, "changes the case"),
        ((*ANY_SIZE, "[column]\n", "[column].replace('q', 'qu')\n"), None, "takes q"),
    ],
)
def test_a_solver_with_the_table_games_rules_is_sent_to_boggle(edits, mistake, words):
    solver = edited("boggle", *edits)
    assert check("boggle", solver).passed
    report = check("find_words", solver)
    assert (report.passed, report.mistake) == (False, mistake)
    assert words in repr(report)
    assert 'check it as "boggle"' in repr(report)


@pytest.mark.parametrize(
    "edits",
    [
        ("found.add(prefix)", "return found.add(prefix)"),
        (*ANY_SIZE, "    return found", "    return found if grid[0][1:] else []"),
    ],
)
def test_a_solver_with_a_bug_is_not_sent_to_boggle(edits):
    report = check("find_words", edited("boggle", *edits))
    assert not report.passed
    assert '"boggle"' not in repr(report)


def test_a_solver_for_capitals_is_told_how_to_be_called():
    solver = edited("boggle", "in words:\n", "in words and prefix.isupper():\n")
    assert "right on capital letters" in repr(check("boggle", solver))


@pytest.mark.parametrize("constructor_takes", [1, 2])
def test_a_class_that_is_made_with_the_board_is_run(constructor_takes):
    solve = edited("boggle")

    class Puzzle:
        def __init__(self, grid, words):
            self.grid, self.words = grid, words

        def answers(self):
            return solve(self.grid, self.words)

    class Game:
        def __init__(self, grid):
            self.grid = grid

        def play(self, words):
            return solve(self.grid, words)

    assert check("boggle", [Game, Puzzle][constructor_takes - 1]).passed


@pytest.mark.parametrize(
    ("written_for", "checked_as"),
    [
        ("leetcode200", "count_regions"),
        ("leetcode200", "leetcode695"),
        ("leetcode210", "leetcode207"),
        ("leetcode208", "leetcode211"),
    ],
)
def test_a_solution_to_another_problem_is_sent_there(written_for, checked_as):
    report = check(checked_as, edited(written_for))
    assert (report.passed, report.mistake) == (False, None)
    assert f'did you mean "{written_for}"?' in repr(report)


@pytest.mark.parametrize("make", [set, tuple, iter, dict.fromkeys])
def test_gfg_takes_only_a_list(make):
    find = edited("gfg")().wordBoggle
    report = check("gfg", lambda board, words: make(find(board, words)))
    assert (report.passed, report.mistake) == (False, None)
    assert "must be a list" in repr(report)


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("leetcode208", "and node.is_word", "and (node.is_word or {})", "`bool(...)`"),
        ("leetcode207", "return all(can_take(course) for course in needs)", "return [1] * all(map(can_take, needs))", "`bool(...)`"),  # noqa: E501
        ("leetcode51", '"." * c + "Q" + "." * (n - c - 1)', '[*"." * c, "Q", *"." * (n - c - 1)]', "one string"),  # noqa: E501
    ],
)  # fmt: skip
def test_a_right_answer_in_the_wrong_form_is_told_so(name, old, new, words):
    report = check(name, edited(name, old, new))
    assert (report.passed, report.mistake) == (False, None)
    assert words in repr(report)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("print(word)", 'print(f"{word}")'),
        ("found = set()", "found: set = set()"),
    ],
)
def test_a_right_uva_program_passes_in_any_python(old, new):
    report = check("uva487", edited("uva487", old, new))
    assert report.passed
    assert "Python 3.5" in repr(report)


@pytest.mark.parametrize("name", ["has_word", "hard_word", "find_words"])
def test_brute_force_is_stopped_before_its_list_outgrows_the_memory(name):
    exercise, sizes = look_up(name), []

    def brute_force(grid, words):
        cells = list(product(range(len(grid)), range(len(grid[0]))))
        sizes.append(len(cells))
        assert len(cells) <= 9
        found = set()
        for word in [words] if isinstance(words, str) else words:
            for path in list(permutations(cells, len(word))):
                if all(grid[r][c] == word[at] for at, (r, c) in enumerate(path)):
                    gaps = [abs(complex(*a) - complex(*b)) for a, b in pairwise(path)]
                    if all(gap < 2 for gap in gaps):
                        found.add(word)
        return bool(found) if isinstance(words, str) else found

    mistake, first = exercise.large_cases[0]
    assert Runs(exercise, brute_force).run(first).outcome.stopped
    assert (mistake, sizes) == ("no-pruning", [9])
