"""Graphs: distances, cycles and mazes."""

from collections.abc import Callable, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import product
from random import Random
from string import ascii_lowercase
from typing import Any

from boggle_edu.board import AROUND, SIDES, Cell
from boggle_edu.checker import answers
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import graph_cases, grids
from boggle_edu.course.mistakes import from_answers
from boggle_edu.course.mistakes.from_answers import is_endless, whenever_wrong
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.runner.calling import Case

Lists = dict[str, list[str]]

COST = "Enter each vertex at most once: O(V + E)."
# One graph a line. "abc" says that a leads to b and c.
GRAPHS = """
    a
    ab b
    a ba
    ab ba
    ab bc c
    ab bc ca
    abc bc c
    acb bc c
    a bc cb
    ab bc cb
    abc bd cd d
    abc bd ce df ef f
    ab bc cd de ec
    a b c de ed
    abcd ba c d
    abcd b c da
    abd bc ce de e
    adb be c dc ec
"""
MAZES = """
    .  ..  .#.  .#/#.  ../..  .#./...  .../.../...  .../##./...  .#.../.#.#./...#.
    ..../.##./....  ...../.###./.#.../.#.##/.#...
"""


def distances_from(
    start: Any, onward: Callable[[Any], Iterable[Any]]
) -> dict[Any, int]:
    """The fewest moves to each place, found a whole distance at a time."""
    moves: dict[Any, int] = {}
    level, distance = {start}, 0
    while level:
        moves |= dict.fromkeys(sorted(level), distance)
        level = {there for here in level for there in onward(here)} - set(moves)
        distance += 1
    return moves


def is_cyclic(graph: Lists) -> bool:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError:
        return True
    return False


def fewest_moves(
    grid: oracles.Grid, start: Cell, goal: Cell, moves: Any = SIDES
) -> int | None:
    def onward(cell: Cell) -> list[Cell]:
        nearby = oracles.neighbours(grid, cell, moves=moves)
        return [(row, column) for row, column in nearby if grid[row][column] == "."]

    return distances_from(start, onward).get(goal)


def graphs(chance: Random) -> Iterator[Case]:
    for line in GRAPHS.strip().splitlines():
        yield {"graph": {word[0]: list(word[1:]) for word in line.split()}}
    for edges in graph_cases.hidden_cycles():
        names = ascii_lowercase[: graph_cases.count_vertices(edges)]
        ends = [(names[start], names[end]) for start, end in edges]
        yield {"graph": {v: [end for start, end in ends if start == v] for v in names}}
    for size, is_acyclic in product([3, 4, 5, 6, 7] * 5, [True, False]):
        order = chance.sample("abcdefg"[:size], size)
        graph = {}
        for vertex in sorted(order):
            others = order[order.index(vertex) + 1 :] if is_acyclic else order
            graph[vertex] = [v for v in others if v != vertex and chance.random() < 0.4]
        yield {"graph": graph}


def diamonds(chance: Random) -> dict[str, Case]:
    """Forty vertices with no cycle, and about a million paths."""
    layers = [[f"{side}{depth}" for side in "ab"] for depth in range(20)] + [[]]
    graph = {vertex: layers[n + 1] for n in range(20) for vertex in layers[n]}
    return {"too-slow": {"graph": graph}}


def mazes(chance: Random) -> Iterator[Case]:
    snake = grids.snake(3, 13).replace("1", ".").replace("0", "#").split("/")
    yield {"grid": snake, "start": (0, 0), "goal": (2, 12)}
    # The route that sets out towards the goal is the longer of the two.
    with_bypass = [*snake, ".###########.", "." * 13]
    yield {"grid": with_bypass, "start": (2, 0), "goal": (2, 12)}
    drawings = [rows.split("/") for rows in MAZES.split()]
    drawings += [grids.random_grid(chance, "...#") for _ in range(40)]
    for grid in drawings:
        if floor := [(r, c) for r, c in oracles.cells_of(grid) if grid[r][c] == "."]:
            for start, goal in [(floor[0], floor[-1]), chance.choices(floor, k=2)]:
                yield {"grid": grid, "start": start, "goal": goal}
                yield {"grid": grid, "start": goal, "goal": start}


def walled_off(chance: Random) -> dict[str, Case]:
    grid = ["." * 12] * 10 + ["#" * 12, "." * 12]
    return {"too-slow": {"grid": grid, "start": (0, 0), "goal": (11, 11)}}


def goes_the_long_way(trial: Trial) -> bool:
    return type(trial.got) is type(trial.expected) is int and trial.got > trial.expected


DISTANCES = define(
    "distances",
    task="Fill in the gaps, so that `distances` returns a dict from each vertex that "
    "`start` leads to, itself included, to the fewest moves that reach it.",
    cost=COST,
    hints=[
        "The neighbour is one move further away than `vertex`.",
        "Storing its distance in `moves` also marks it.",
        "It must wait behind the vertices that are nearer: `append` it to the queue.",
    ],
    oracle=lambda graph, start: distances_from(start, graph.__getitem__),
    cases=lambda chance: [case | {"start": "a"} for case in graphs(chance)],
)

HAS_CYCLE = define(
    "has_cycle",
    task="`has_cycle` should say whether some path in the directed `graph` leads back "
    "to its own start. Find its bug.",
    cost=COST,
    hints=[
        "In the failing graph, which vertex is met twice? Is its call still waiting?",
        '"entered" should mean that the vertex is on the path now. When does that end?',
        'Every call of `visit` that finds no cycle must mark its vertex as "left".',
    ],
    oracle=is_cyclic,
    cases=graphs,
    key=answers.truth,
    large=diamonds,
)

MAZE_MOVES = define(
    "maze_moves",
    task='Return the fewest moves from `start` to `goal` over the "." cells of `grid`, '
    "going up, down, left or right. Return None if there is no way.",
    cost=COST,
    hints=[
        "The fewest moves calls for a queue. What are a cell's neighbours here?",
        "`Board(grid, diagonals=False).neighbours(cell)` includes walls: skip those.",
        "Keep a dict of each cell's distance, as `distances` does. It marks them too.",
    ],
    oracle=fewest_moves,
    cases=mazes,
    valid=lambda grid, *ends: all(grid[row][column] == "." for row, column in ends),
    large=walled_off,
    suspects=(
        whenever_wrong("goes-in-circles", is_endless),
        from_answers.out_by(+1, None, "It is one too large: count moves, not cells."),
        like_oracle("extra-directions", "There are no diagonal moves.", moves=AROUND),
        whenever_wrong("not-the-shortest", goes_the_long_way),
    ),
)

EXERCISES = (DISTANCES, HAS_CYCLE, MAZE_MOVES)
