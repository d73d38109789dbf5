"""Nothing false is shown: of the course's own code, or of generated programs."""

import random
from collections import Counter
from functools import partial

import pytest

from boggle_edu import TreeNode
from boggle_edu.course.catalogue import catalogue
from boggle_edu.display.animation import Animation
from boggle_edu.runner.calling import Program
from boggle_edu.runner.limits import run

from tracer import programs, truth
from tracer.truth import verified

EXERCISES = {n: e for n, e in catalogue().items() if not isinstance(e.form, Program)}
PICTURES = {
    "board": "boggle has_word leetcode79 leetcode130 leetcode200 leetcode212 "
    "leetcode329 leetcode417 leetcode695 leetcode733 leetcode1091 count_paths "
    "region_size count_sudokus stack_search word_paths find_words",
    "graph": "leetcode127 leetcode207 leetcode210 has_cycle distances",
    "nodes": "leetcode208 leetcode211 leetcode212 lexicon",
    "calls": "leetcode39 leetcode46 leetcode51 leetcode78",
}


def longest_short_case(exercise, lines):
    def work(case):
        call = partial(exercise.form.call, exercise.solution)
        outcome = run(call, *exercise.form.arguments(case), budget=lines)
        return outcome.work if outcome.answered else 0

    return max(exercise.all_cases[:30], key=work)


@pytest.mark.parametrize("name", EXERCISES)
def test_a_worked_solution_is_shown_truly_and_gets_its_picture(name):
    exercise = EXERCISES[name]
    arguments = exercise.form.arguments(longest_short_case(exercise, lines=300))
    call = partial(exercise.form.call, exercise.solution)
    recording, checked = verified(call, *arguments)
    assert checked["variable"]
    panels = Animation(recording).tracks[0].panels
    assert {kind for kind in PICTURES if name in PICTURES[kind].split()} <= set(panels)


def sweep(seeds):
    totals = Counter()
    for seed in seeds:
        for generate, panel in programs.GENERATORS.items():
            source, args = generate(random.Random(seed))
            try:
                recording, checked = verified(programs.defined(source), *args)
                assert panel in Animation(recording).tracks[0].panels
            except AssertionError as error:
                error.add_note(f"{source}\n{args}")
                raise
            totals += checked
    kinds = "tile edges pointer overlay condition frontier node step result argument"
    kinds = [*kinds.split(), "node pointer", "node overlay", "node result"]
    assert all(totals[kind] > 20 for kind in kinds), totals


def test_generated_programs_are_shown_truly_and_get_their_pictures():
    sweep(range(12))


@pytest.mark.slow
def test_many_more_generated_programs():
    sweep(range(12, 120))


def lie_about_a_tile(facts):
    facts.writes[0] = facts.writes[0]._replace(tile="7")


def lie_about_an_overlay(facts):
    facts.overlays[0].history[-1][1].popitem()


def lie_about_a_pointer(facts):
    moment, pointers = facts.board.pointers[1]
    moved = (pointers.running[0]._replace(spot=(0, 1)),)
    facts.board.pointers[1] = moment, pointers._replace(running=moved)


def lie_about_a_reason(facts):
    call = next(call for call in facts.frames if call.reason)
    call.reason = call.reason._replace(is_true=not call.reason.is_true)


def lie_about_a_variable(facts):
    facts.changes[-1] = facts.changes[-1]._replace(value="99")


def lie_about_which_part_decided(facts):
    call = next(call for call in facts.frames if call.reason)
    call.reason = call.reason._replace(text="(r, c) in seen", is_true=False)


def assert_caught(lie, monkeypatch, *run):
    def lying(*args, trace=truth.trace):
        recording = trace(*args)
        lie(recording.facts)
        return recording

    verified(*run)
    monkeypatch.setattr(truth, "trace", lying)
    with pytest.raises(AssertionError):
        verified(*run)


@pytest.mark.parametrize("lie", [v for n, v in globals().items() if n[:4] == "lie_"])
def test_the_oracle_catches_a_lie(lie, monkeypatch):
    def fill(grid):
        def go(r, c):
            if c > 1 or (r, c) in seen:
                return
            seen.add((r, c))
            grid[r][c] = 0
            go(r, c + 1)

        seen = set()
        go(0, 0)

    assert_caught(lie, monkeypatch, fill, [[1, 1]])


def misstate_a_call_in_a_condition(facts):
    call = next(c for c in facts.frames if c.reason and "(" in c.reason.text)
    call.reason = call.reason._replace(is_true=not call.reason.is_true)


def misstate_an_overlay(facts):
    facts.linked.overlays[0].history[2][1].popitem()


def misstate_a_result(facts):
    moment, result = facts.linked.results[-1]
    facts.linked.results[-1] = moment, result._replace(text="7")


def misstate_whose_result(facts):
    moment, result = facts.linked.results[-1]
    facts.linked.results[-1] = moment, result._replace(spot=result.spot + 1)


@pytest.mark.parametrize("lie", [v for n, v in globals().items() if "misstate" in n])
def test_the_oracle_catches_a_lie_about_linked_objects(lie, monkeypatch):
    def holds(node, wanted, seen):
        if node is None:
            return False
        seen.append(node)
        if holds(node.left, wanted, seen):
            return True
        return node.val == wanted

    assert_caught(lie, monkeypatch, holds, TreeNode.from_list([1, 2]), 2, [])
