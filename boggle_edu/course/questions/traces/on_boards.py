"""Trace questions on searches that spell words."""

from collections.abc import Iterable, Iterator
from itertools import product, takewhile
from random import Random

from boggle_edu.board import Board
from boggle_edu.course.oracles import judge_order
from boggle_edu.course.questions.question import Question
from boggle_edu.course.questions.traces import listed, listing
from boggle_edu.searches import (
    cell_set_steps,
    dictionary_steps,
    increasing_steps,
    unpruned_steps,
    word_steps,
)
from boggle_edu.steps import Enter, Found, Leave, Reach, Step

# With no vowels, a random board cannot spell anything rude.
CONSONANTS = "bcdfghjmnpqrstvw"
DOUBLE_LETTER_WORDS = ["seed", "need", "deer", "reed", "teen", "keep", "moon", "room"]
SHORT_WORDS = """
ant ante ate eat eats nest net nets sane sat sea seat sent set tan tans tea teas ten
""".split()  # noqa: SIM905
IN_READING_ORDER = (
    "It tries starting cells, and the eight neighbours, in reading order."
)


def neighbours(chance: Random) -> Question | None:
    board = _board(chance.sample(CONSONANTS, 16), width=4)
    row, column = cell = chance.choice([(0, 1), (0, 2), (1, 0), (2, 0)])
    moves = [move for move in product([-1, 0, 1], repeat=2) if any(move)]
    sides = Board(board.rows, diagonals=False)
    return Question(
        f"Which tiles touch the cell `{cell}`, diagonals included? "
        "Give them in reading order.",
        listing(
            board.spell(board.neighbours(cell)),
            f"That cell holds the {board[cell].upper()}. It is on the border, so it "
            "has five neighbours.",
        ),
        [
            listing(
                board.spell(board.neighbours((column, row))),
                f"Those touch `{column, row}`. A cell gives its row first.",
            ),
            listing(
                board.spell(sides.neighbours(cell)),
                "Those share a side with it. Two more touch it at a corner.",
            ),
            listing(
                [board.rows[row + down][column + right] for down, right in moves],
                "Three of those are on the far side of the board. An index of −1 "
                "reaches them, but they do not touch.",
            ),
        ],
        subject=board,
    )


def paths_to_a_word(chance: Random) -> Question | None:
    word = chance.choice(DOUBLE_LETTER_WORDS)
    board = _board(chance.sample(word + word[:3] + "zz", 9), width=3)
    steps = list(word_steps(board, word))
    before = _before_a_find(steps)
    entered = _spelled(board, before, Enter)
    if len(entered) != 7 or entered[-1] != word:
        return None
    return Question(
        f"A backtracking search looks for {word.upper()}, and stops when it finds it. "
        f"{IN_READING_ORDER} It enters any free cell that has the next letter. "
        "List what its path spells, each time that it enters one.",
        listing(entered, "At a dead end it undoes one move at a time, and tries on."),
        [
            listing(
                [word[:end] for end in range(1, 5)],
                "That is the path that works. The search cannot see ahead, and enters "
                "the first free cell that has the right letter.",
            ),
            listing(
                _with_restarts(entered),
                "That starts afresh after a dead end. But the earlier calls are still "
                "waiting, so their cells are not entered again.",
            ),
            listing(
                _spelled(
                    board, takewhile(lambda s: type(s) is not Leave, steps), Enter
                ),
                "That is right as far as the first dead end. The search then takes "
                "back its last move, and looks for another.",
            ),
        ],
        subject=board,
    )


def _with_restarts(entered: list[str]) -> Iterator[str]:
    """What a search would enter if each dead end sent it back to the first letter."""
    for before, prefix in zip(["", *entered], entered, strict=False):
        if len(prefix) <= len(before):
            yield from (prefix[:end] for end in range(1, len(prefix)))
        yield prefix


def leave_steps(chance: Random) -> Question | None:
    word = chance.choice([word for word in SHORT_WORDS if len(word) == 3])
    board = _board(chance.sample(word + word[1:] + "z", 6), width=3)
    steps = list(word_steps(board, word))
    entered, left = _spelled(board, steps, Enter), _spelled(board, steps, Leave)
    if len(left) != 5 or word not in left:
        return None
    return Question(
        f"A search yields its steps as it finds every path that spells {word.upper()}. "
        f"{IN_READING_ORDER} What do the paths of its `Leave` steps spell, in order?",
        listing(left, "A call yields its `Leave` after all that its own calls yield."),
        [
            listing(
                entered,
                "Those are its `Enter` steps. `yield from` passes on everything from "
                "the deeper call before the caller reaches its own `Leave`.",
            ),
            listing(
                entered[::-1],
                "That is the order of entering, reversed. But one branch is entered "
                "and left before the next is begun.",
            ),
            listing(
                [word, word[:2], word[:1]],
                "That is one path being undone. Every `Enter` has its `Leave`, and "
                "the search enters more than those three.",
            ),
        ],
        subject=board,
    )


def pruned_paths(chance: Random) -> Question | None:
    board = _board(chance.sample("aenstz", 6), width=3)
    words = sorted(chance.sample(SHORT_WORDS, 3))
    steps = list(dictionary_steps(board, words))
    entered, found = _spelled(board, steps, Enter), _spelled(board, steps, Found)
    if len(entered) != 6 or len(found) != 1:
        return None
    prefixes = [word[: end + 1] for word in words for end in range(len(word))]
    return Question(
        f"A search for {listed(words)} is pruned by their prefixes. {IN_READING_ORDER} "
        "List what its path spells, each time that it enters a cell.",
        listing(entered, "It enters a path just when the path spells a prefix."),
        [
            listing(
                [prefix for prefix in entered if found[0].startswith(prefix)],
                "Those are the paths that lead to a word. The search cannot know "
                "that yet: it enters any path that spells a prefix.",
            ),
            listing(
                dict.fromkeys(prefixes),
                "Those are all the prefixes. The search meets only those that the "
                "board can spell, and in the board's order.",
            ),
            listing(
                sorted(entered, key=len),
                "Those are the right paths, shortest first. But the search finishes "
                "with one starting cell before it tries the next.",
            ),
        ],
        subject=board,
    )


def order_of_finds(chance: Random) -> Question | None:
    board = _board(chance.sample("aenstz", 6), width=3)
    words = sorted(chance.sample(SHORT_WORDS, 6))
    found = _spelled(board, dictionary_steps(board, words), Found)
    if len(found) != 4:
        return None
    sides = Board(board.rows, diagonals=False)
    return Question(
        f"The solver walks this board with a trie of {listed(words)}. "
        f"{IN_READING_ORDER} Which words does it find, and in what order?",
        listing(found, "The board decides the order, and the trie only says no."),
        [
            listing(
                sorted(found),
                "Those are the right words, in the trie's order. But the loops run "
                "over the cells of the board.",
            ),
            listing(
                [word for word in found if word[:-1] not in found],
                "That turns back as soon as it has a word. A word's node can have "
                "children, so the search goes on from it.",
            ),
            listing(
                _spelled(sides, dictionary_steps(sides, words), Found),
                "That is all that it would find with no diagonal moves.",
            ),
        ],
        subject=board,
    )


def increasing_words(chance: Random) -> Question | None:
    board = _board(chance.choices(chance.sample(CONSONANTS, 4), k=6), width=3)
    finds = _spelled(board, increasing_steps(board), Found)
    words = sorted(set(finds), key=judge_order)
    if len(words) != 4 or len(finds) > 6:
        return None
    return Question(
        "In Boggle Blitz, a word is a path of three or more tiles, each later in the "
        "alphabet than the last. Diagonal moves are allowed. List this board's words "
        "as the judge wants them: each once, by length and then alphabetically.",
        listing(words, "That is `sorted(set(finds), key=judge_order)`."),
        [
            listing(
                sorted(words),
                "That is the order of plain `sorted`. Shorter words must come first.",
            ),
            listing(
                sorted(finds, key=judge_order),
                "That has a line for each path. A word with two paths is listed once.",
            ),
            listing(
                [word for word in words if len(word) == 3],
                "A path that has reached three tiles is a word, and may still go on.",
            ),
        ],
        subject=board,
    )


def set_of_ends(chance: Random) -> Question | None:
    board = _board(chance.sample("aabbbccccddd", 12), width=4)
    reached = {
        step.prefix: sorted(step.cells)
        for step in cell_set_steps(board)
        if isinstance(step, Reach)
    }
    if len(ends := reached.get("abc", [])) != 2:
        return None
    return Question(
        "A search moves all its rising paths together, and keeps the set of cells at "
        "which they end. Diagonal moves are allowed. What is that set for ABC? Give "
        "each cell as (row, column), counting from 0.",
        listing(ends, "Those are the Cs that touch an end of AB."),
        [
            listing(
                reached["c"], "Those are all the Cs. Two of them touch no end of AB."
            ),
            listing(
                reached["bc"],
                "Those are the ends of BC. A B counts here only if an A touches it.",
            ),
            listing(ends[:1], "That is where one path ends. The set has every end."),
        ],
        subject=board,
    )


def next_orders(chance: Random) -> Question | None:
    rack = "".join(chance.sample(CONSONANTS, 4))
    # On a 2×2 board every tile touches every other, so its full paths are the orders.
    board = _board(rack, width=2)
    paths = _spelled(board, unpruned_steps(board, []), Enter)
    orders = [path for path in paths if len(path) == len(rack)]
    at = chance.choice([4, 10, 16])  # so that the first tile changes along the way
    in_alphabet = sorted(orders)[sorted(orders).index(orders[at]) + 1 :]
    if len(in_alphabet) < 2:
        return None
    return Question(
        f"A search lists every order of the rack {rack.upper()}. Each call tries the "
        f"tiles that are left, from left to right. It has just found "
        f"{orders[at].upper()}. Which two orders does it find next?",
        listing(
            orders[at + 1 : at + 3],
            "It goes back only as far as the latest call that has a tile left to try.",
        ),
        [
            listing(
                orders[at + 2 : at + 4],
                "That goes back to the first tile too soon. The call that chose the "
                "third tile has one more to try.",
            ),
            listing(
                in_alphabet[:2],
                "That is alphabetical order. The search goes by the order of the rack.",
            ),
            listing(
                [orders[at + 1], orders[at]],
                "A call never tries a tile twice. When it has none left, it returns.",
            ),
        ],
    )


def _board(tiles: Iterable[str], width: int) -> Board:
    text = "".join(tiles)
    return Board([text[start : start + width] for start in range(0, len(text), width)])


def _before_a_find(steps: Iterable[Step]) -> list[Step]:
    return list(takewhile(lambda step: not isinstance(step, Found), steps))


def _spelled(
    board: Board, steps: Iterable[Step], kind: type[Enter | Found | Leave]
) -> list[str]:
    """What the path of each step of one kind spells."""
    return [board.spell(step.path) for step in steps if isinstance(step, kind)]
