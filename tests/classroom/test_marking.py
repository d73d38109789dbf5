"""The homework's tasks and their checks, without nbgrader."""

import re
from dataclasses import replace
from functools import cache
from textwrap import dedent

import pytest

from boggle_edu import InputError
from boggle_edu.classroom.homework.assignment import NOTEBOOK, write_course
from boggle_edu.classroom.homework.borrowing import borrowed_by
from boggle_edu.classroom.homework.tasks import tasks
from boggle_edu.classroom.marking import credit, diagnose, verify
from boggle_edu.course.catalogue import catalogue
from boggle_edu.course.homework.week import WEEK

from classroom.students import (
    PATHS,
    answer,
    only_barring_the_last_cell,
    read,
    rules_of,
    run_cells,
    without_pruning,
)

SEED = 40961
SEEDS = [0, pytest.param(1, marks=pytest.mark.slow)]


@cache
def task_of(name, seed=SEED):
    return tasks(seed, [name])[0]


def visible(task):
    return [check for check in task.checks if "HIDDEN" not in check]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "name", ["fill_order", "search_order", "house_words", "blank_words", "count_slopes"]
)
def test_a_seeded_task_means_what_it_says(name, seed):
    task = task_of(name, seed)
    assert "marking" in run_cells(answer(name, task.question), *task.checks)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("name", "rule", "misread", "mistake"),
    [
        ("house_words", "moves", lambda moves: None, "usual-moves"),
        ("house_words", "shortest", lambda n: n - 1, "wrong-shortest-length"),
        ("house_words", "wrap_rows", lambda wraps: not wraps, "edges-.*joined"),
        ("blank_words", "step", lambda n: n + 1, "wrong-blank-limit"),
        ("count_slopes", "step", lambda n: n + 1, "wrong-step-limit"),
        ("count_slopes", "moves", lambda moves: moves[1:], "missing-directions"),
    ],
)
def test_a_misread_rule_is_caught_and_named(name, rule, misread, mistake, seed):
    task = task_of(name, seed)
    wrong = {rule: misread(rules_of(task.question)[rule])}
    with pytest.raises(AssertionError, match=rf"a wrong answer \(.*{mistake}\)"):
        run_cells(answer(name, task.question, **wrong), *task.checks)


def stored_cases(task):
    (hidden,) = set(task.checks) - set(visible(task))
    return run_cells(hidden.partition("marking.")[0])["cases"]


@pytest.mark.parametrize(
    "seeds", [[37, 86], pytest.param(range(12), marks=pytest.mark.slow)]
)
@pytest.mark.parametrize("name", ["house_words", "blank_words"])
def test_each_seed_catches_a_path_that_comes_round_to_a_used_cell(name, seeds):
    for seed in seeds:
        task = task_of(name, seed)
        code = only_barring_the_last_cell(answer(name, task.question))
        wrong = run_cells(code)[name]
        assert any(sorted(wrong(*args)) != right for args, right in stored_cases(task))


def test_a_cost_is_stated_and_the_visible_check_meets_it():
    task = task_of("house_words")
    assert "may run 1,000,000 lines" in task.question
    slow = without_pruning(answer(task.name, task.question))
    with pytest.raises(AssertionError, match="stopped after running 1,000,000 lines"):
        run_cells(slow, *visible(task))


def test_a_cost_that_was_not_stated_is_not_held_against_an_answer(monkeypatch):
    monkeypatch.setattr("boggle_edu.classroom.marking.LINES_ALLOWED", 1000)
    cases = [(([["a"] * side] * side,), side) for side in (1, 2, 4)]
    code = "def f(grid):\n    for _ in range({}): pass\n    return {}"
    slow = run_cells(code.format("9 ** len(grid)", "len(grid)"))["f"]
    verify(slow, cases)
    with pytest.raises(AssertionError, match="does not finish"):
        verify(slow, cases, budget=1000)
    for work, result in [("9 ** len(grid)", "1"), ("99 ** len(grid)", "len(grid)")]:
        with pytest.raises(AssertionError):
            verify(run_cells(code.format(work, result))["f"], cases)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_model_answer_on_cost_bounds_the_real_search(seed):
    (task,) = tasks(seed, ["cost"])
    side, longest = read(r"(\d)×", task.question), read(r"(\d) letters", task.question)
    bound = int(re.search(r"the board ([\d,]+)\.", task.solution)[1].replace(",", ""))
    walk = run_cells(PATHS)["paths"](["a" * side] * side, lambda t: len(t) <= longest)
    assert bound / 10 < sum(1 for _ in walk) <= bound


@pytest.mark.parametrize(
    ("trace", "points", "news"),
    [
        ("abcde", 2, ""),
        ("abcd", 1.5, "item 4, 'd'. Then the search enters 'e', but your list ends"),
        ("abced", 1, "item 3, 'c'. Then the search enters 'd', but your list has 'e'"),
        ("abcdef", 1.6, "Then the search is over, but your list has 'f'"),
    ],
)
def test_a_trace_earns_credit_up_to_its_first_mistake(trace, points, news, capsys):
    assert credit(list(trace), list("abcde"), points=2) == points
    assert news in capsys.readouterr().out


@pytest.mark.slow
def test_the_teachers_solutions_pass_their_own_checks():
    for task in tasks(SEED, [*WEEK, "leetcode133"]):
        if task.checks:
            assert "marking" in run_cells(task.given, task.solution, *task.checks)


@pytest.mark.slow
def test_only_a_worked_solution_itself_is_taken_for_borrowing():
    for name, exercise in catalogue().items():
        few = replace(exercise, cases=[tuple(exercise.all_cases[0].values())], large=())
        retyped = run_cells("from boggle_edu.leetcode import *", few.teaching.worked)
        model = few.solution
        assert borrowed_by(retyped[model.__name__], few, model) == "", name
        assert borrowed_by(model, few, model) == "a worked solution", name


CAT = [(([["c", "a", "t"]], ["cat", "act"]), ["cat"])]
WORKED = "from boggle_edu.course.catalogue import catalogue as c; e = c()['find_words']"


@pytest.mark.parametrize(
    "source",
    [
        "from boggle_edu import find_words as g\nf = lambda a, b: g(Board(a), b)",
        "f = lambda a, b: __import__('boggle_edu').find_words(Board(a), b)",
        "from boggle_edu import dictionary_steps as g\n"
        "f = lambda a, b: (s.word for s in g(Board(a), b) if hasattr(s, 'word'))",
        "from boggle_edu.course.oracles import find_words as f",
        f"{WORKED}\nf = e.solution",
        f"{WORKED}\nexec(e.teaching.worked)\nf = find_words",
        "from concurrent.futures import ThreadPoolExecutor as Pool\n"
        "from boggle_edu import find_words as g\n"
        "f = lambda a, b: Pool().submit(g, Board(a), b).result()",
    ],
)
def test_a_right_answer_from_our_own_code_is_refused(source):
    solution = run_cells(source)["f"]
    assert list(solution(*CAT[0][0])) == ["cat"]
    with pytest.raises(AssertionError, match="write the search yourself"):
        verify(solution, CAT, any_order=True)


def test_the_visible_check_of_an_exercise_refuses_our_code_too():
    checks = visible(task_of("count_regions"))
    with pytest.raises(AssertionError, match="write the search yourself"):
        run_cells(f"{WORKED}\ncount_regions = c()['count_regions'].solution", *checks)


def test_board_trie_and_printing_are_allowed(capsys):
    source = """
        import sys
        from boggle_edu import Trie
        def f(grid, words):
            print("thinking", file=sys.stderr)
            board = Board(grid)
            return {word for word in [board.spell(board)] if word in Trie(words)}"""
    verify(run_cells(dedent(source))["f"], CAT, any_order=True)
    assert capsys.readouterr() == ("", "")


def test_a_failed_check_gives_hints_but_not_the_worked_solution(monkeypatch):
    shown = []
    monkeypatch.setattr("boggle_edu.classroom.marking.display", shown.append)
    with pytest.raises(AssertionError, match="a wrong answer"):
        diagnose("count_regions", lambda grid: 1)
    help_offered = shown[0]._help()
    assert "Hint 1" in help_offered
    assert "def count_regions" not in help_offered


def test_an_endless_function_is_stopped():
    endless = run_cells("def f(grid, words):\n    while True: pass")["f"]
    with pytest.raises(AssertionError, match="does not finish"):
        verify(endless, CAT)


def test_a_seed_gives_one_course_and_nothing_is_overwritten(tmp_path):
    def written(folder, seed, **options):
        write_course(tmp_path / folder, seed, ["fill_order", "count_slopes"], **options)
        return (tmp_path / folder / NOTEBOOK).read_text(encoding="utf-8")

    first = written("a", 1)
    assert written("b", 1) == first != written("b", 2, overwrite=True)
    (tmp_path / "a" / "README.md").unlink()
    with pytest.raises(InputError, match="--force"):
        written("a", 2)
    assert not (tmp_path / "a" / "README.md").exists()
    with pytest.raises(InputError, match="is a file"):
        written("b/README.md", 1)
