"""Generators."""

from collections.abc import Iterator
from random import Random

from boggle_edu.checker import calling
from boggle_edu.checker.calling import Case
from boggle_edu.checker.exercise import Exercise
from boggle_edu.course import cases, oracles, suspects


def lengths(chance: Random) -> Iterator[Case]:
    for rows in ("a", "ab", "a/b", "abc", "a/b/c", "ab/cd", "abcde", "abc/def"):
        for length in range(1, 6):
            yield {"grid": rows.split("/"), "length": length}
    yield {"grid": cases.random_grid(chance, "abcdef", (4, 4)), "length": 2}


WORD_PATHS = Exercise(
    name="word_paths",
    task="`word_paths` should yield every path that spells `word`, each as a tuple of "
    "cells. Find its bug.",
    cost="Leave a path at its first wrong letter.",
    is_bug_hunt=True,
    starter="""
def word_paths(grid, word):
    board = Board(grid)

    def extend(path):
        if board.spell(path) == word:
            yield path
        elif word.startswith(board.spell(path)):
            for cell in board.neighbours(path[-1]):
                if cell not in path:
                    extend((*path, cell))

    for cell in board:
        yield from extend((cell,))
""",
    solution="""
def word_paths(grid, word):
    board = Board(grid)

    def extend(path):
        if board.spell(path) == word:
            yield path
        elif word.startswith(board.spell(path)):
            for cell in board.neighbours(path[-1]):
                if cell not in path:
                    yield from extend((*path, cell))

    for cell in board:
        yield from extend((cell,))
""",
    hints=[
        "It works for a word of one letter. Which line do longer words need?",
        "Calling a generator function runs none of its body. Something must loop "
        "over the generator that it returns.",
        "Compare the two calls of `extend`.",
    ],
    oracle=oracles.word_paths,
    cases=cases.single_words,
    call=calling.call_generator,
    tidy=calling.any_order,
    large=cases.large_word,
    suspects=(*suspects.OF_GENERATORS, *suspects.of_one_word()),
)

PATHS_OF_LENGTH = Exercise(
    name="paths_of_length",
    task="Write a generator of every legal path of exactly `length` cells, each as a "
    "tuple of cells, in any order. `length` is at least 1.",
    cost="Never extend a path that is long enough already.",
    starter="""
def paths_of_length(grid, length):
    pass  # Yield each path.
""",
    solution="""
def paths_of_length(grid, length):
    board = Board(grid)

    def extend(path):
        if len(path) == length:
            yield path
        else:
            for cell in board.neighbours(path[-1]):
                if cell not in path:
                    yield from extend((*path, cell))

    for cell in board:
        yield from extend((cell,))
""",
    hints=[
        "Write an inner generator `extend(path)` of the paths that begin with `path`.",
        "If `path` is long enough, `yield` it: a `return` hands nothing to the loop. "
        "If not, try each unused neighbour.",
        "Pass on what the inner calls yield with `yield from`.",
        "Start at each cell. A path of one cell is `(cell,)`, with the comma.",
    ],
    oracle=oracles.paths_of_length,
    cases=lengths,
    call=calling.call_generator,
    tidy=calling.any_order,
    large=lambda chance: {"no-pruning": {"grid": ["abcde"] * 4, "length": 3}},
    suspects=(*suspects.OF_GENERATORS, *suspects.of_one_word()),
)

EXERCISES = (WORD_PATHS, PATHS_OF_LENGTH)
