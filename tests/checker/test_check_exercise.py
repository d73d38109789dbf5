"""A teacher's own exercise: judging, shrinking, and mistakes in making one."""

from itertools import count, pairwise
from random import Random

import pytest

from boggle_edu import Exercise, Graph, InputError, check
from boggle_edu.checker.checking import examine


def numbers(chance):
    return ([chance.randint(-50, 50) for _ in range(8)],)


def failing_case(exercise, solution):
    report = check(exercise, solution)
    assert not report.passed
    return tuple(report.trial.case.values())


def test_the_name_and_the_task_come_from_the_function():
    def largest(numbers):
        """Return the largest number."""
        return max(numbers)

    exercise = Exercise(largest, numbers, hints="Keep the best so far.")
    assert repr(exercise) == "largest: Return the largest number."
    assert str(check(exercise, max)) == "largest: passed all 100 cases."
    assert check(exercise, min).hints == ("Keep the best so far.",)


def test_a_list_of_numbers_shrinks_but_never_to_nothing():
    exercise = Exercise(lambda xs: max(xs), [([-7, -31, -12],), ([4, 0],)])
    assert failing_case(exercise, lambda xs: max(0, *xs)) == ([-1],)


def test_text_shrinks():
    exercise = Exercise(lambda text: text.count("a"), [("bananas",), ("xyz",)])
    assert failing_case(exercise, lambda text: int("a" in text)) == ("aa",)


def test_a_number_shrinks():
    exercise = Exercise(lambda n: n // 7, [(900,), (1,)])
    assert failing_case(exercise, lambda n: 0) == (7,)


def test_a_grid_shrinks_and_its_cell_moves_with_it():
    grid = [[0, 0, 0], [0, 0, 0], [0, 0, 5]]
    cases = [(grid, (2, 2)), ([[0, 1]], (0, 0))]
    exercise = Exercise(lambda grid, cell: grid[cell[0]][cell[1]], cases)
    assert failing_case(exercise, lambda grid, cell: 0)[1] == (0, 0)
    assert len(failing_case(exercise, lambda grid, cell: 0)[0]) == 1


@pytest.mark.parametrize("kind", [dict, Graph])
def test_a_graph_shrinks_and_keeps_its_start_and_its_two_way_edges(kind):
    def degree(graph, start):
        return len(graph[start] if kind is dict else graph.neighbours(start))

    ring = {n: [(n - 1) % 6, (n + 1) % 6] for n in range(6)}
    graph, start = failing_case(Exercise(degree, [(kind(ring), 3)]), lambda *_: 0)
    (other,) = set(graph) - {start}
    assert graph == kind({start: [other], other: [start]})


def test_a_shrunk_case_keeps_what_all_the_cases_promise():
    """Sorted, distinct, and holding the number that is asked for."""

    def cases(chance):
        items = sorted(chance.sample(range(99), 9))
        return items, chance.choice(items)

    tried = []

    def first_half_only(items, wanted):
        tried.append((items, wanted))
        return min(items.index(wanted), 3)

    exercise = Exercise(lambda items, wanted: sum(n < wanted for n in items), cases)
    assert len(failing_case(exercise, first_half_only)[0]) == 5
    assert all(a < b for items, _ in tried for a, b in pairwise(items))
    assert all(wanted in items for items, wanted in tried)


def test_valid_bounds_the_shrinking():
    exercise = Exercise(lambda xs: sum(xs), numbers, valid=lambda xs: len(xs) >= 3)
    assert len(failing_case(exercise, lambda xs: 1)[0]) == 3


def test_any_of_many_right_answers_passes():
    exercise = Exercise(
        lambda n: 2 * n,
        [(3,), (10,)],
        accept=lambda answer, n: answer > n and answer % n == 0,
    )
    assert check(exercise, lambda n: 5 * n)
    assert "One right answer: " in str(check(exercise, lambda n: n))
    assert not check(exercise, lambda n: "so accept raises")


def test_a_key_says_what_counts_in_an_answer():
    exercise = Exercise(lambda xs: sorted(set(xs)), numbers, key=sorted)
    assert check(exercise, lambda xs: set(xs))
    assert "Expected, in any order" in str(check(exercise, lambda xs: xs))


def test_an_answer_may_be_left_in_the_argument():
    exercise = Exercise(lambda xs: xs.sort(), numbers)
    assert check(exercise, list.sort)
    assert "Expected afterwards" in str(check(exercise, sorted))


def test_a_class_may_be_given_a_list_of_calls():
    class Stack(list):
        def push(self, item):
            self.append(item)

        def top(self):
            return self[-1]

    class Queue(Stack):
        def top(self):
            return self[0]

    calls = [("push", 5), ("push", 0), ("top",), ("push", 7), ("top",)]
    exercise = Exercise(Stack, [(calls,)])
    assert check(exercise, Stack)
    assert "Input: push(1); push(0); top()" in str(check(exercise, Queue))


def test_a_program_reads_its_case_and_prints_its_answer():
    exercise = Exercise(lambda: print(input().upper()), [("hello\n",)])
    assert check(exercise, lambda: print(input().swapcase()))
    assert "Expected: O\n  Got: o" in str(check(exercise, lambda: print(input())))


class Both:
    def __init__(self, text, letter):
        self.answer = text.count(letter)

    def count(self):
        return self.answer


class First:
    def __init__(self, text):
        self.text = text

    def count(self, letter):
        return sum(each == letter for each in self.text)


class Last:
    def __init__(self, letter):
        self.letter = letter

    def count(self, text):
        return sum(each == self.letter for each in text)


COUNT = Exercise(lambda text, letter: text.count(letter), [("banana", "a")])


@pytest.mark.parametrize("kind", [Both, First, Last])
def test_a_constructor_may_take_the_arguments(kind):
    assert check(COUNT, kind)


def test_a_class_that_cannot_be_called_is_given_the_line_that_wraps_it():
    class Two(Both):
        def one(self): ...

        def other(self): ...

    assert "`lambda text, letter: Two(text, letter).method()`" in str(check(COUNT, Two))


def test_an_answer_may_take_the_name_of_a_recursive_solution():
    names = {}
    exec("def total(n): return n and n + total(n - 1)", names)
    exercise = Exercise(names["total"], [(5,), (0,)])
    exec("def total(n): return min(n, 1)", names)
    assert "Expected: 3\n  Got: 1" in str(check(exercise, names["total"]))
    assert names["total"](9) == 1


def test_an_answer_that_goes_by_chance_is_not_said_to_keep_state():
    exercise = Exercise(lambda n: 0, [(n,) for n in range(9)])
    for seed in range(8):
        draws = iter(Random(seed).random, None)  # which cannot be put back
        report = check(exercise, lambda n, draws=draws: int(next(draws) < 0.3))
        assert report.mistake is None


def test_a_large_case_tests_the_cost():
    exercise = Exercise(
        lambda n: n * (n - 1) // 2, [(3,), (4,)], large=[(10**6,)], budget=1000
    )
    assert check(exercise, lambda n: sum(k for k in range(n))).mistake == "too-slow"


def test_an_unchanged_starter_is_not_attempted():
    def double(n):
        return 2 * n

    exercise = Exercise(double, [(1,)], starter="def double(n):\n    pass")

    def double(n):
        pass

    assert "not attempted" in str(check(exercise, double))


@pytest.mark.parametrize(
    ("solution", "cases", "options", "message"),
    [
        (3, [(1,)], {}, "solution must be a function"),
        (lambda n: n, [], {}, "at least one case"),
        (lambda n: n, [1, 2], {}, r"needs a comma: \(1,\)"),
        (lambda n: n, lambda: (1,), {}, "cases from a random.Random raises TypeError"),
        (lambda n: n, 5, {}, "tuples of arguments"),
        (lambda n: n, [(1, 2)], {}, "takes 1 positional argument but 2 were"),
        (lambda n, m: n, [(1,)], {}, "missing 1 required"),
        (lambda n: 1 // n, [(1,), (0,)], {}, "raises ZeroDivisionError.* on n = 0"),
        (lambda n: print(n), [(1,)], {}, "always returns None"),
        (lambda n: object(), [(1,)], {}, "no `key` or `accept`"),
        (lambda n: [0 for _ in range(n)], [(99,)], {"budget": 9}, "budget of 9"),
        (lambda n: n, [(1,)], {"key": "sorted"}, "key must be a function"),
        (lambda n: n, [(1,)], {"key": sorted}, "not iterable"),
        (lambda n: n, [(1,)], {"accept": lambda answer: True}, r"accept\(answer, \*"),
        (lambda n: n, [(1,)], {"accept": lambda *_: False}, "accept rejects"),
        (lambda n: n, [(1,)], {"valid": lambda n: n > 1}, "valid rejects"),
    ],
)
def test_a_mistake_in_making_an_exercise_is_explained(
    solution, cases, options, message
):
    with pytest.raises(InputError, match=message):
        Exercise(solution, cases, **options)


class Broken:
    def __repr__(self):
        raise RuntimeError

    def __eq__(self, other):
        raise RuntimeError

    __hash__ = None


class Endless:
    def __iter__(self):
        while True:
            pass

    __hash__ = None


class UnspeakableError(Exception):
    def __str__(self):
        raise RuntimeError


def holds_itself(n):
    items = []
    items.append(items)
    return items


def raises(error):
    def solution(n):
        raise error

    return solution


@pytest.mark.parametrize(
    "solution",
    [
        holds_itself,
        lambda n: Broken(),
        lambda n: [Broken()],
        lambda n: Endless(),
        lambda n: 10**5000,
        lambda n: "\ud800",
        raises(BaseException()),
        raises(UnspeakableError(Broken())),
        raises(ValueError("</pre><script>")),
    ],
)
def test_a_hostile_result_still_gets_a_report(solution, tmp_path):
    report = check(Exercise(lambda n: [n], [(1,)], budget=1000), solution)
    assert "Expected: [1]" in str(report)
    assert "<script>" not in report._repr_mimebundle_()[0]["text/html"]
    report.save(tmp_path / "report.html")


def test_an_answer_that_is_compared_for_ever_is_sat_through_once():
    runs = count(1)  # A list that the solution could reach would be put back.
    exercise = Exercise(lambda n: [n], [(n,) for n in range(3)], key=list, budget=1000)
    report = examine(exercise, lambda n: next(runs) and Endless(), explain=False)
    assert next(runs) == 2
    assert "it does not finish" in str(report)


def test_an_error_with_no_message_is_only_named():
    report = check(Exercise(lambda n: n, [(1,)]), raises(KeyError()))
    assert "Raised: KeyError\n" in str(report)


def test_a_saved_report_has_its_hints_and_spares_an_old_file(tmp_path):
    exercise = Exercise(lambda n: n, [(1,)], hints=["Try <nothing>."])
    report, path = check(exercise, lambda n: 7), tmp_path / "report.html"
    report.save(path)
    assert "Try &lt;nothing&gt;." in path.read_text(encoding="utf-8")
    with pytest.raises(InputError, match="overwrite=True"):
        report.save(path)
    report.save(path, overwrite=True)
    with pytest.raises(InputError, match=r"end in \.html"):
        report.save(tmp_path / "report.gif")


def test_a_case_written_with_one_row_repeated_gets_rows_of_its_own():
    def raised(grid):
        return [[height + 1 for height in row] for row in grid]

    def in_place(grid):
        for row in grid:
            row[:] = [height + 1 for height in row]
        return grid

    level = [([[0] * 2] * 3,)]
    assert check(Exercise(raised, level, large=level), in_place).passed
