"""Watching never changes or breaks a run, and every run comes back."""

import linecache
import sys

import pytest

from boggle_edu import Board, Player, watch
from boggle_edu.steps import Call, Enter, Fault, Found, Return
from boggle_edu.tracer.watching import trace

from tracer.programs import defined
from tracer.truth import verified

AWKWARD = {
    "order of evaluation": """
        def solve():
            def say(x):
                print(x)
                return x
            rows = [[0, 1], [2, 3]]
            say(rows)[say(1)][say(0)] += say(5)
            rows[0][0], rows[1] = say(7), rows[0]
            del rows[say(0)][-1], rows[:1]
            return say(0) or say([]) and say(1) or say(rows)
    """,
    "truth is asked once": """
        class Loud:
            def __bool__(self):
                print("asked")
                return False
        def solve():
            if Loud() or not (Loud() and 1):
                while Loud(): pass
            return bool(Loud() and 2)
    """,
    "super and private names": """
        class A(dict):
            def __getitem__(self, key):
                self.__last = [key]
                return super().get(key, self.__last[0])
        def solve():
            return A(a=1)["a"], A()["b"]
    """,
    "errors that are caught": """
        def deep(n):
            try:
                return [][n] if n == 0 else deep(n - 1)
            finally:
                print(n)
        def solve():
            try:
                deep(2)
            except IndexError as error:
                return str(error)
    """,
    "variables that others rebind": """
        total = 0
        def solve():
            count, best = 0, []
            def go(n):
                global total
                nonlocal count, best
                count += 1; total += n
                if (m := n - 1) > 0 and go(m): best = [n]
                return True
            for k in 2, 3: go(k)
            return count, best
    """,
    "generators left half run": """
        def solve():
            def up(n):
                while True:
                    yield n
                    n += 1
            a, b = up(0), up(10)
            return [next(a), next(b), next(a)], any(x > 3 for x in up(2))
    """,
    "match, lambdas and namedtuples": """
        Point = namedtuple("Point", "x y")
        def solve():
            points = sorted([Point(2, 1), Point(1, 2)], key=lambda p: p[0])
            match points:
                case [first, *_] if first[0] == 1:
                    return f"{first[1]=}"
    """,
    "a queue and a nested change": """
        from queue import Queue
        def solve():
            todo, inner = Queue(), [0]
            todo.put((1, [inner]))
            inner[0] = 5
            return todo.get()
    """,
}


@pytest.mark.parametrize("name", AWKWARD)
def test_the_answer_the_printing_and_every_value_are_pythons_own(name):
    solve = defined(AWKWARD[name])
    code = solve.__code__
    recording, checked = verified(solve)
    assert checked["call"] > 2
    assert not recording.note
    assert solve.__code__ is code
    Player(recording)


def test_none_of_the_learners_methods_is_run_by_looking():
    source = """
        class Spot:
            def __init__(self, x, y):
                self.x, self.y, self.next = x, y, None
            def refuse(self, *args):
                raise SystemError
            __eq__ = __repr__ = __bool__ = __len__ = __iter__ = __getattr__ = refuse
            __hash__ = __lt__ = refuse
        def solve(n):
            grid = [[Spot(r, c) for c in range(n)] for r in range(n)]
            views, todo = {0: grid[0][0]}.values(), [grid[0][0]]
            while todo:
                here = todo.pop()
                if here.x + 1 < n:
                    todo.append(grid[here.x + 1][here.y])
            return here
    """
    recording = trace(defined(source), 2)
    assert recording.ending.startswith("Your code returned Spot(x=1, y=0")
    Player(recording)


def test_only_the_look_ups_that_ran_are_noted():
    def solve(grid):
        if grid[0][-1] or grid[1][1]:
            grid[1][0] = 5

    lookups = trace(solve, [[0, 1], [2, 3]]).facts.lookups
    noted = [(e.source, e.keys, e.is_write) for e in lookups if len(e.keys) == 2]
    assert noted == [("grid[0][-1]", (0, -1), False), ("grid[1][0]", (1, 0), True)]


@pytest.mark.parametrize("source", ["", "def solve(n):\n    return 0\n"])
def test_code_whose_source_is_lost_or_changed_plays_as_calls(source):
    solve = defined("def solve(n):\n    return n and solve(n - 1) + 1")
    file = solve.__code__.co_filename
    linecache.cache[file] = len(source), None, source.splitlines(True), file
    recording = trace(solve, 1)
    assert [type(step) for step in recording.steps[1:]] == [Call, Call, Return, Return]
    assert recording.facts.sentences[-2] == "`solve(n=0)` returns `0`."
    assert recording.facts.result == "1"


@pytest.mark.parametrize(
    ("body", "note"),
    [
        (
            "return [][0]",
            "IndexError at line 7 (return [][0]): list index out of range.",
        ),
        ("return solve()", "RecursionError at line 7"),
        ("while True: pass", "Stopped at line 7 (while True: pass): an endless loop"),
        ("while True:\n        helper()", "Stopped at line 7 (while True:)"),
        ("while 1:\n        try: helper()\n        except: pass", "Stopped at line 7"),
        (
            "todo = [0]\n    while todo: todo.append(todo.pop() + 1)",
            "Stopped at line 8",
        ),
    ],
)
def test_a_bad_end_plays_up_to_its_line(body, note):
    solve = defined(f"def helper():\n    return 1\ndef solve():\n    {body}")
    before = sys.gettrace(), sys.getrecursionlimit()
    recording = trace(solve, budget=8_000)
    assert recording.note.startswith(note)
    assert isinstance(recording.steps[-1], Fault)
    assert recording.places[-1] == recording.facts.fault_place
    assert (sys.gettrace(), sys.getrecursionlimit()) == before


def test_an_interrupt_reaches_the_caller_and_the_code_is_given_back():
    def solve(cells):
        if cells[0]:
            raise KeyboardInterrupt

    code = solve.__code__
    with pytest.raises(KeyboardInterrupt) as caught:
        watch(solve, [1])
    assert len(caught.value._render_traceback_()) == 1
    assert solve.__code__ is code


def test_exit_is_an_end_like_any_other():
    recording = trace(lambda: sys.exit())
    assert (recording.note, recording.ending) == ("", "Your code asked Python to exit.")


def test_a_long_loop_is_passed_over_and_the_search_after_it_is_whole():
    def solve(grid, words):
        root, found = {}, []
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node["$"] = word

        def go(c, node):
            if c < 3 and grid[0][c] in node:
                if "$" in node[grid[0][c]]:
                    found.append(node[grid[0][c]]["$"])
                go(c + 1, node[grid[0][c]])

        def start(r, c):
            if grid[r][c] and c < 2:
                start(r, c + 1)
            go(c, root)

        start(0, 0)
        return found

    recording = trace(solve, Board(["123"]), [str(n) for n in range(5_000)])
    assert "long loop at line" in recording.note
    assert len(recording.facts.moments) < 500
    assert sum(isinstance(step, Enter) for step in recording.steps) == 3
    words = {step.word for step in recording.steps if isinstance(step, Found)}
    assert words == {"1", "12", "123", "2", "23", "3"}


def test_a_long_run_keeps_its_calls_and_gives_up_its_variables():
    solve = defined(
        "def solve(n):\n    return n if n < 2 else solve(n - 1) + solve(n - 2)"
    )
    recording = trace(solve, 16)
    assert len(recording.facts.frames) == 3_193
    assert recording.steps[-1] == Return("987")
    assert recording.facts.changes[-1].moment < recording.facts.detail_ends
