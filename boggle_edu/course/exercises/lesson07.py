"""Dictionary Boggle, and the judges' forms of it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from boggle_edu.board import SIDES
from boggle_edu.checker import calling
from boggle_edu.checker.calling import Case
from boggle_edu.checker.exercise import Exercise
from boggle_edu.course import cases, oracles, suspects


def mixed_case(chance: Random) -> Iterator[Case]:
    for case in cases.dictionaries(chance):
        yield {name: [text.upper() for text in case[name]] for name in case}
    yield {"grid": ["A"], "words": ["A", "A"]}
    yield {"grid": ["A"], "words": ["a"]}
    yield {"grid": ["aB"], "words": ["aB", "AB"]}


def large_capitals(chance: Random) -> dict[str, Case]:
    case = cases.large_dictionary(chance)["no-pruning"]
    return {
        "no-pruning": {name: [text.upper() for text in case[name]] for name in case}
    }


def thousands_of_words(chance: Random) -> dict[str, Case]:
    """Words that start alike: little work for a trie, but each a search of its own."""
    grid = cases.random_grid(chance, "abcde", (12, 12))
    stems = sorted(set(cases.random_grid(chance, "abcde", (300, 8))))
    words = ["".join(parts) for parts in product(stems, "abcde", "abcde")]
    many = {"grid": grid, "words": words}
    return cases.large_dictionary(chance) | {"scans-every-word": many}


FIND_WORDS = Exercise(
    name="find_words",
    task="Return those of `words` that are on the board, each once, in any order. A "
    "cell has eight neighbours and one lower-case letter, and any length counts.",
    cost="Leave a path as soon as no word starts with its letters. One search for "
    "each word is fast enough here.",
    starter="""
def find_words(grid, words):
    pass  # A list or a set of words.
""",
    solution="""
def find_words(grid, words):
    board, root, found = Board(grid), {}, set()
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[None] = word  # No tile is None, so this key is safe.

    def visit(path, cell, parent):
        if cell in path or board[cell] not in parent:
            return
        node = parent[board[cell]]
        if None in node:
            found.add(node[None])
        for neighbour in board.neighbours(cell):
            visit((*path, cell), neighbour, node)

    for cell in board:
        visit((), cell, root)
    return found
""",
    hints=[
        "Put the words in a trie, then start a search from every cell.",
        "Carry a trie node with the path. A tile with no child there ends the path.",
        "Collect the words in a set, and go on after each: it may start another.",
    ],
    oracle=oracles.find_words,
    cases=cases.dictionaries,
    tidy=calling.any_order,
    large=cases.large_dictionary,
    suspects=suspects.of_many_words(),
)

SHARED_TRIE = replace(
    FIND_WORDS,
    name="shared_trie",
    task="`shared_trie` should return those of `words` that are on the board. Its "
    "first answer is right. Find its bug.",
    is_bug_hunt=True,
    starter="""
ROOT = {}


def shared_trie(grid, words):
    board, found = Board(grid), set()
    for word in words:
        node = ROOT
        for letter in word:
            node = node.setdefault(letter, {})
        node[None] = word  # No tile is None, so this key is safe.

    def visit(path, cell, parent):
        if cell in path or board[cell] not in parent:
            return
        node = parent[board[cell]]
        if None in node:
            found.add(node[None])
        for neighbour in board.neighbours(cell):
            visit((*path, cell), neighbour, node)

    for cell in board:
        visit((), cell, ROOT)
    return found
""",
    solution=FIND_WORDS.solution.replace("find_words", "shared_trie"),
    hints=[
        "Call it twice, with different words. Where does the extra word come from?",
        "Which line runs only once, however often the function is called?",
        "Make the trie inside the function, so that each call has its own.",
    ],
)

GFG = replace(
    FIND_WORDS,
    name="gfg",
    entry="Solution",
    call=partial(calling.call_function, judge="gfg"),
    task="GeeksforGeeks, Word Boggle: return the words of `dictionary` that are on "
    "`board`, in any order. A cell has eight neighbours, and case matters. The "
    "dictionary may repeat a word, but the answer may not.",
    starter="""
class Solution:
    def wordBoggle(self, board, dictionary):
        pass  # A list of words. The judge has no Board class.
""",
    solution="""
class Solution:
    def wordBoggle(self, board, dictionary):
        tiles = {
            (r, c): tile for r, row in enumerate(board) for c, tile in enumerate(row)
        }

        def spells(rest, cell, path):
            if tiles.get(cell) != rest[0] or cell in path:
                return False
            return len(rest) == 1 or any(
                spells(rest[1:], (cell[0] + down, cell[1] + right), (*path, cell))
                for down in (-1, 0, 1)
                for right in (-1, 0, 1)
            )

        return [
            word
            for word in sorted(set(dictionary))
            if any(spells(word, cell, ()) for cell in tiles)
        ]
""",
    hints=[
        "There are at most 15 words, so one search for each will do.",
        "Take the search for one word, and give it all eight directions.",
        "Drop the repeats first, and let no marks pass from one word to the next.",
    ],
    cases=mixed_case,
    large=large_capitals,
)

LEETCODE_212 = replace(
    FIND_WORDS,
    name="leetcode212",
    entry="Solution",
    call=partial(calling.call_function, judge="leetcode212"),
    task="LeetCode 212, Word Search II: return those of `words` that are on `board`, "
    "each once, in any order. Cells touch only by their four sides.",
    cost="One search for all the words together: the judge brings up to 30,000.",
    diagonals=False,
    starter="""
class Solution:
    def findWords(self, board, words):
        pass  # A list of words. The judge has no Board class.
""",
    solution="""
class Solution:
    def findWords(self, board, words):
        root, found = {}, []
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node[None] = word

        def visit(row, column, parent):
            if not (0 <= row < len(board) and 0 <= column < len(board[0])):
                return
            tile = board[row][column]
            if tile not in parent:
                return
            node = parent[tile]
            if None in node:
                found.append(node.pop(None))  # Popped, so it is found only once.
            board[row][column] = ""
            for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                visit(row + down, column + right, node)
            board[row][column] = tile
            if not node:
                del parent[tile]  # Nothing is left to find this way.

        for row in range(len(board)):
            for column in range(len(board[0])):
                visit(row, column, root)
        return found
""",
    hints=[
        "A search for each word walks the same paths thousands of times.",
        "Build one trie of all the words, and walk it together with the board.",
        "Take a word out of the trie when you find it, and it cannot come twice.",
    ],
    oracle=partial(oracles.find_words, moves=SIDES),
    cases=lambda chance: cases.dictionaries(chance, SIDES),
    large=thousands_of_words,
    budget=1_800_000,
    suspects=suspects.of_many_words(SIDES),
)

EXERCISES = (SHARED_TRIE, FIND_WORDS, GFG, LEETCODE_212)
