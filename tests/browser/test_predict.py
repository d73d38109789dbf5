"""Every guess at every step is judged, and each reason given is checked to be true.

The state at a step is worked out here from the steps alone, with none of the
player's tables.
"""

import re
from collections import deque
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

import boggle_edu as boggle
from boggle_edu import Board, Graph, Player, watch
from boggle_edu.runner.judge import ListNode
from boggle_edu.steps import Call, Discover, Enter, Leave, Return, Skip, Start

COVE = Board(["##~", "###", "~#~"], diagonals=False)
EDGES = {"a": ["b", "c"], "b": ["c", "d"], "c": ["a"], "d": [], "e": ["a"]}
GRAPH = Graph(EDGES)


def fill(grid, start):
    board = Board(grid, diagonals=False)
    marked = set()

    def visit(cell):
        if cell in marked or board[cell] != board[start]:
            return
        marked.add(cell)
        for neighbour in board.neighbours(cell):
            visit(neighbour)

    visit(start)
    return marked


def can_spell(grid, word):
    board = Board(grid)
    marked = set()

    def visit(cell, index):
        if cell in marked or board[cell] != word[index]:
            return False
        if index == len(word) - 1:
            return True
        marked.add(cell)
        found = any(visit(other, index + 1) for other in board.neighbours(cell))
        marked.remove(cell)
        return found

    return any(visit(cell, 0) for cell in board)


def spread(graph, start):
    seen, queue = {start}, deque([start])
    while queue:
        vertex = queue.popleft()
        for other in graph[vertex]:
            if other not in seen:
                seen.add(other)
                queue.append(other)
    return seen


def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def quiz(steps, *panels):
    return Player(steps, panels=panels, predict=True)


def dictionary(rows, words):
    return quiz(boggle.dictionary_steps(Board(rows.split()), words.split()), "board")


def one_search_a_word():
    for word in ["ta", "at"]:
        yield from boggle.word_steps(Board(["at", "xa"]), word)


# The first six are the puzzles of lessons 0, 2, 3, 5, 7 and 8.
PUZZLES = {
    "dog": lambda: dictionary("dog xat", "dog dot goat"),
    "cove": lambda: watch(fill, COVE, (1, 1), panels=["board", "stack"], predict=True),
    "level": lambda: watch(can_spell, ["lev", "eax", "vel"], "level", predict=True),
    "team": lambda: dictionary("tex mas", "mat tea team"),
    "tent": lambda: dictionary("ten oat", "tea ten tent to"),
    "blitz": lambda: quiz(boggle.increasing_steps(Board(["bd", "ca"])), "board"),
    "region": lambda: quiz(boggle.region_steps(COVE, (1, 1)), "board"),
    "a watched queue": lambda: watch(spread, EDGES, "a", predict=True),
    "two searches": lambda: quiz(one_search_a_word(), "board"),
    "graph": lambda: quiz(boggle.depth_first_steps(GRAPH, "a"), "graph"),
    "graph, by breadth": lambda: quiz(boggle.breadth_first_steps(GRAPH, "a"), "graph"),
    "board, by breadth": lambda: quiz(
        boggle.breadth_first_steps(COVE, (0, 0)), "board"
    ),
}
EVERY_GUESS = """(steps) => steps.map((step) => {
    const { model } = document.querySelector("boggle-player");
    const options = "[data-cell], [data-choice], [data-action=Backtrack]:not([hidden])";
    model.set("step", step);
    return [...document.querySelectorAll(options)].map((_, index) => {
        model.set("step", step);
        const option = document.querySelectorAll(options)[index];
        const { cell, choice } = option.dataset;
        option.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        const said = document.querySelector("[role=status]").textContent;
        return [cell ? Number(cell) : choice ?? null, said, model.get("step") > step];
    });
})"""


@dataclass
class State:
    path: tuple = ()
    marked: set = field(default_factory=set)
    entered: set = field(default_factory=set)
    waiting: set = field(default_factory=set)
    words: tuple = ()


def state_after(steps):
    state = State()
    for step in steps:
        match step:
            case Start():
                state = State(words=tuple(step.words))
            case Enter(path):
                state.path = path
                state.entered.add(path[-1])
                state.waiting.discard(path[-1])
            case Discover(_, cell):
                state.waiting.add(cell)
            case Leave(path, keeps_mark):
                state.path = path[:-1]
                state.marked |= {path[-1]} if keeps_mark else set()
    return state


def is_true(said, cell, steps, now, move):
    """Whether the reason `said` against `cell` holds at the step `now`."""
    board = steps[0].board
    starts = [n for n, step in enumerate(steps) if isinstance(step, Start)]
    start = max(n for n in starts if n < move)
    end = min([n for n in starts if n > move], default=len(steps))
    now = max(now, start)
    state = state_after(steps[: now + 1])
    path, past, future = state.path, steps[start : now + 1], steps[now + 1 : end]

    def skips(some):
        return any(
            isinstance(s, Skip) and (s.path, s.cell) == (path, cell) for s in some
        )

    def can_begin_a_word():
        spelled = board.spell((*path, cell))
        return any(word.startswith(spelled) for word in state.words or ["level"])

    entry = Enter((*path, cell))
    claims = {
        "already in the path": lambda: cell in path,
        "already marked": lambda: cell in state.marked or cell in path,
        "does not touch|No edge": lambda: cell not in board.neighbours(path[-1]),
        "No word starts|does not start with": lambda: not can_begin_a_word(),
        "wrong tile": lambda: skips(past + future) and board[cell] != board[1, 1],
        "not larger": lambda: board[cell] <= board[path[-1]],
        "turns? (it )?away|returns .*, because": lambda: skips(steps[now:move]),
        "already been": lambda: entry in past,
        "already tried": lambda: skips(past),
        "not go to .* next": lambda: cell != chosen_by(steps[move]),
        "had its turn": lambda: cell in state.entered,
        "is waiting": lambda: cell in state.waiting,
        "still somewhere": lambda: path and steps[move].path[:-1] == path,
        "no path to go back": lambda: not path,
    }
    (claim,) = [test for words, test in claims.items() if re.search(words, said)]
    return claim()


def chosen_by(step):
    if isinstance(step, Leave):
        return None
    return step.cell if isinstance(step, Discover) else step.path[-1]


QUICK = ("dog", "level", "a watched queue")


@pytest.mark.parametrize(
    "name",
    [n if n in QUICK else pytest.param(n, marks=pytest.mark.slow) for n in PUZZLES],
)
def test_every_guess_at_every_step_is_told_the_truth(page, show, name):
    player = PUZZLES[name]()
    show(player)
    steps, cells = player.steps, list(player.steps[0].board)
    kinds = (Enter, Discover) if Discover in map(type, steps) else (Enter, Leave)
    moves = [n for n, step in enumerate(steps) if isinstance(step, kinds)]
    assert len(moves) > 5
    for now, guesses in enumerate(page.evaluate(EVERY_GUESS, [*range(moves[-1])])):
        move = min(n for n in moves if n > now)
        assert sum(moved for *_, moved in guesses) == 1
        for number, said, moved in guesses:
            cell = None if number is None else cells[number]
            assert (
                moved == said.startswith("Right.") == (cell == chosen_by(steps[move]))
            )
            assert moved or is_true(said, cell, steps, now, move), (now, cell, said)


def test_with_no_picture_one_call_or_return_is_right(page, show):
    player = watch(fibonacci, 4, predict=True)
    show(player)
    steps = player.steps
    for now, guesses in enumerate(page.evaluate(EVERY_GUESS, [*range(len(steps) - 1)])):
        step = steps[now + 1]
        returns = isinstance(step, Return)
        answer = f"return {step.value}" if returns else step.arguments["n"] + ")"
        assert len(guesses) > 1
        assert sum(moved for *_, moved in guesses) == 1
        for choice, said, moved in guesses:
            assert moved == choice.endswith(answer)
            if re.search("no more calls|returns now", said):
                assert returns
            elif not moved:
                assert isinstance(step, Call)


def reverse(head):
    last = None
    while head:
        head.next, last, head = last, head, head.next


def handfuls(rack):
    found = []

    def decide(taken, left):
        if left:
            decide(taken + left[0], left[1:])
            decide(taken, left[1:])
        else:
            found.append(taken)

    decide("", rack)
    return found


def test_a_change_to_linked_objects_can_be_predicted(page, show):
    player = watch(reverse, ListNode.from_list([1, 2, 3]), predict=True)
    show(player)
    for guesses in page.evaluate(EVERY_GUESS, [*range(len(player.steps) - 1)]):
        assert sum(moved for *_, moved in guesses) == 1


def test_the_final_answer_is_not_offered_before_its_time(page, show):
    player = watch(handfuls, "at", predict=True)
    show(player)
    *early, last = page.evaluate(EVERY_GUESS, [*range(len(player.steps) - 1)])
    assert not any("['at'" in choice for each in early for choice, *_ in each)
    assert any("['at'" in choice for choice, *_ in last)


def test_a_cell_off_the_board_is_never_asked_for(page, show):
    def leftwards(grid, r=0, c=1):
        if c > -2 and grid[r][c]:
            grid[r][c] = 0
            leftwards(grid, r, c - 1)

    player = watch(leftwards, [[1, 1, 1]], predict=True)
    assert Enter(((0, 1), (0, 0), (0, -1))) in player.steps
    show(player)
    for guesses in page.evaluate(EVERY_GUESS, [0, 1, 2]):
        assert sum(moved for *_, moved in guesses) == 1


def test_a_round_ends_with_a_tally_and_can_be_tried_again(page, show):
    show(Player(boggle.word_steps(Board(["at"]), "at"), predict=True, step=1))
    again = page.get_by_role("button", name="Try again")
    expect(again).to_be_hidden()
    for name in ["Backtrack", "t at (0, 1)", "a at (0, 0)", "Backtrack", "Backtrack"]:
        page.get_by_role("button", name=name).click()
    expect(page.locator(".question")).to_contain_text("no more moves")
    expect(page.locator(".tally")).to_have_text("3 right, 2 wrong")
    again.click()
    expect(page.locator(".tally")).to_have_text("0 right, 0 wrong")
    expect(page.get_by_role("slider")).to_have_value("1")


def test_no_panel_knows_the_future(page, show):
    """Two searches that differ only in what is to come look the same until then."""
    start, a, t, o = Start(Board(["at", "xo"]), ["at", "ao"]), (0, 0), (0, 1), (1, 1)
    seen = []
    for cell in [t, o]:
        steps = [start, Enter((a,)), Enter((a, cell)), Leave((a, cell)), Leave((a,))]
        show(quiz(steps, "board", "trie", "stack", "tree", "words"))
        page.get_by_role("button", name="a at (0, 0)").click()
        seen.append(page.locator(".boggle-player").aria_snapshot())
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    ("run", "question"),
    [
        ((fibonacci, 3), "In fibonacci(n=3), which call comes next"),
        ((reverse, ListNode.from_list([1, 2])), "what happens next?"),
    ],
)
def test_code_with_no_board_is_not_asked_for_a_tile(page, show, run, question):
    show(watch(*run, predict=True, step=1))
    expect(page.locator(".ask")).to_contain_text(question)


def test_no_rule_is_given_that_the_watched_code_does_not_keep(page, show):
    def hop(grid, r, c, left):
        grid[r][c] += 1
        if left:
            hop(grid, r, 2 - c, left - 1)

    player = watch(hop, [[0, 0, 0, 0, 0]], 0, 0, 3, predict=True)
    show(player)
    guesses = page.evaluate(EVERY_GUESS, [*range(1, 7)])
    reasons = " ".join(said for each in guesses for _, said, _ in each)
    assert "does not go to" in reasons
    assert not re.search("touch|in the path|marked", reasons)
    expect(page.locator(".pane-board .heading")).to_contain_text("grid")
    expect(page.locator(".pane-board .heading")).to_be_visible()
