"""Whatever a learner's code does by accident, the run ends and leaves no trace."""

import builtins
import itertools
import queue
import shutil
import socket
import subprocess
import sys
import threading
import time
from collections import defaultdict, deque
from dataclasses import dataclass
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import Board, unpruned_steps
from boggle_edu.runner import limits
from boggle_edu.runner.isolation import isolated
from boggle_edu.runner.limits import run
from boggle_edu.runner.values import show, show_error

AMPLE = 1_000_000


def spins():
    while True:
        pass


def swallows_the_stop():
    while True:
        try:
            spins()
        except BaseException:
            continue


def doubles(prefix="a"):
    prefix += prefix + "a"
    return doubles(prefix)


def hoards():
    path, found = list(range(50_000)), []
    while True:
        found.append(list(path))


def floods():
    found = []
    while True:
        found.append("word" * 10)
        print(found)


def counts_for_ever():
    return itertools.count()


def drains_our_search():
    return len(list(unpruned_steps(Board(["abcde"] * 5), ["a"])))


@pytest.mark.parametrize(
    ("accident", "limit"),
    [
        (spins, "lines"),
        (swallows_the_stop, "lines"),
        (counts_for_ever, "lines"),
        (drains_our_search, "lines"),
        (doubles, "memory"),
        (hoards, "memory"),
        (floods, "output"),
    ],
)
def test_a_runaway_is_stopped_and_python_is_as_it_was(accident, limit):
    def settings():
        return sys.gettrace(), sys.getrecursionlimit(), sys.stdout, builtins.input

    before = settings()
    outcome = run(accident, budget=50_000)
    assert (outcome.limit, outcome.error, outcome.answered) == (limit, None, False)
    assert len(outcome.printed) <= limits.KEPT_OUTPUT
    assert outcome.place is None or outcome.place[0] == __file__
    assert settings() == before


def test_a_loop_of_costly_lines_is_stopped_by_the_clock(monkeypatch):
    def grinds():
        numbers = list(range(100_000))
        while True:
            sum(numbers)

    monkeypatch.setattr(limits, "MAX_SECONDS", 0.05)
    assert run(grinds, budget=AMPLE).limit == "time"


def test_a_suspended_process_is_not_stopped_by_the_clock(monkeypatch):
    hours, real = [0], time.perf_counter
    for module in (time, limits):
        monkeypatch.setattr(module, "perf_counter", lambda: real() + 3_600 * hours[0])

    def is_suspended():
        hours[0] += 1
        return sum(number for number in range(100))

    assert run(is_suspended, budget=AMPLE).result == 4_950


@pytest.mark.parametrize(
    "effect",
    [
        lambda file: file.write_text("lost"),
        lambda file: file.open("r+").close(),
        lambda file: file.unlink(),
        lambda file: file.rename(file.with_name("other")),
        lambda file: file.with_name("new").mkdir(),
        lambda file: shutil.rmtree(file.parent),
        lambda file: subprocess.run([sys.executable, "-c", ""]),
        lambda file: socket.socket().close(),
        lambda file: threading.Thread(target=file.unlink).start(),
    ],
)
def test_isolated_code_can_read_but_has_no_effect(effect, tmp_path):
    (file := tmp_path / "words.txt").write_text("cat")
    with isolated():
        with pytest.raises(PermissionError):
            effect(file)
        assert [each.read_text() for each in tmp_path.iterdir()] == ["cat"]
    file.unlink()


def test_endless_recursion_under_a_cache_is_an_error_at_its_line():
    @cache
    def climb(height):
        return climb(height + 1)

    outcome = run(climb, 0, budget=AMPLE)
    assert isinstance(outcome.error, RecursionError)
    assert outcome.place[1] == climb.__wrapped__.__code__.co_firstlineno + 2


@pytest.mark.parametrize("leave", [sys.exit, builtins.exit, builtins.quit])
def test_exit_is_an_end_unless_it_reports_a_failure(leave):
    def main(status):
        print("done")
        leave(status)

    good, bad = run(main, 0, budget=AMPLE), run(main, 3, budget=AMPLE)
    assert (good.answered, good.exited, good.printed) == (True, True, "done\n")
    assert (bad.answered, bad.error.code) == (False, 3)


def test_any_exception_is_caught_but_an_interrupt():
    def throws(error):
        raise error

    def hides_an_interrupt():
        try:
            throws(KeyboardInterrupt)
        except BaseException:
            return "hidden"

    assert type(run(throws, BaseException, budget=AMPLE).error) is BaseException
    assert run(throws, MemoryError, budget=AMPLE).limit == "memory"
    with pytest.raises(KeyboardInterrupt):
        run(hides_an_interrupt, budget=AMPLE)


def test_input_reads_the_given_text_and_never_prompts():
    def echo():
        print(input(), sys.stdin.buffer is not None)
        print("debugging", file=sys.stderr)
        sys.stdout.close()

    assert run(echo, budget=AMPLE, stdin="é\n").printed == "é True\n"
    assert isinstance(run(echo, budget=AMPLE).error, EOFError)


def test_shortcuts_to_the_streams_are_redirected_and_put_back():
    names = {"read": sys.__stdin__.buffer.readline, "out": sys.__stdout__}
    exec("def main(): out.write(read().decode().upper())", names)
    assert run(names["main"], budget=AMPLE, stdin="ab\ncd").printed == "AB\n"
    assert names["out"] is sys.__stdout__


@pytest.mark.parametrize(("mode", "text"), [("r", "ab\n"), ("rb", b"ab\n")])
def test_the_streams_can_be_opened_by_number(mode, text, tmp_path):
    def main():
        with open(0, mode, closefd=False) as given, open(1, "w", closefd=False) as out:
            out.write("done")
            with open(tmp_path / "log", "w") as log:  # noqa: PTH123
                log.write("kept")
            return given.read()

    outcome = run(main, budget=AMPLE, stdin="ab\n")
    assert (outcome.result, outcome.printed) == (text, "done")
    assert (tmp_path / "log").read_text() == "kept"


def test_the_learners_pauses_are_skipped_but_no_other_threads(monkeypatch):
    pauses = []
    monkeypatch.setattr(time, "sleep", pauses.append)
    names = {"time": time, "sleep": time.sleep, "Thread": threading.Thread}
    exec(
        "def main():\n    time.sleep(1), sleep(2)\n"
        "    other = Thread(target=time.sleep, args=[3])\n"
        "    other.start(), other.join()",
        names,
    )
    assert run(names["main"], budget=AMPLE).answered
    assert pauses == [3]


@pytest.mark.parametrize("kind", [queue.Queue, queue.LifoQueue, queue.PriorityQueue])
def test_waiting_on_an_empty_queue_is_an_error_at_its_line(kind):
    def drains(waiting):
        while waiting:  # A Queue is true even when it is empty.
            waiting.get().upper()

    waiting = kind()
    waiting.put("a")
    rescue = threading.Timer(5, waiting.put, [None])  # so that a failure is no hang
    rescue.start()
    outcome = run(drains, waiting, budget=AMPLE)
    rescue.cancel()
    assert "wait for ever" in show_error(outcome.error)
    assert outcome.place[1] == drains.__code__.co_firstlineno + 2


def test_a_wait_that_will_end_is_left_alone():
    def fed_by_a_thread():
        waiting = queue.Queue()
        threading.Timer(0.05, waiting.put, ["a"]).start()
        return waiting.get()

    assert run(fed_by_a_thread, budget=AMPLE).result == "a"
    gives_up = run(lambda: queue.Queue().get(timeout=0.01), budget=AMPLE)
    assert type(gives_up.error) is queue.Empty


plain_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.lists(inner, max_size=3).map(tuple)
        | st.lists(inner, max_size=3).map(deque)
        | st.dictionaries(st.text(max_size=2), inner, max_size=3)
    ),
    max_leaves=6,
)


@given(plain_values)
def test_a_value_with_room_is_shown_as_python_writes_it(value):
    assert show(value, width=10_000) == repr(value)


class Treacherous(list):
    def __repr__(self):
        pytest.fail("The learner's code was called.")  # which is no Exception

    __iter__ = __len__ = __str__ = __eq__ = __repr__


class Node:
    __slots__ = ("children", "unset")

    __repr__ = Treacherous.__repr__


@dataclass
class Point:
    row: int


def test_awkward_values_are_shown_without_calling_the_learners_code():
    loop, node = [1], Node()
    loop.append(loop)
    node.children = {"a": node}
    assert show(loop) == "[1, [...]]"
    assert show(node) == "Node(children={'a': Node(...)})"
    assert show(Treacherous([1, 2])) == "[1, 2]"
    assert show(Point(1)) == "Point(row=1)"
    assert show(10**5000) == "<a number of about 5,000 digits>"
    assert show(defaultdict(set, a={(1, 0), (0, 10)})) == "{'a': {(0, 10), (1, 0)}}"
    assert show({str(number) for number in range(40_000)}) == "{... 40,000 items}"
    assert show_error(ValueError(node, 10**5000)).startswith("Node(children=")
    assert show_error(KeyError("a")) == "'a'"


def test_a_wide_and_deep_value_stays_short():
    value = "x" * 1_000_000
    for _ in range(50):
        value = [value] * 1_000
    assert len(show(value)) < 200
