"""Boards for young readers: chosen words are on them, and offensive ones are not."""

import math
import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, product

from boggle_edu.board import Board, Cell, Path
from boggle_edu.classroom.paths import paths_of
from boggle_edu.display.web.assets import asset
from boggle_edu.errors import InputError
from boggle_edu.parsing.spelling import letters_of
from boggle_edu.solvers import find_words
from boggle_edu.trie import Trie

Families = dict[str, list[str]]  # words by their ending
Cost = Callable[[Board, Path, Cell], int]  # of adding the cell to the path

WORDS_PER_FAMILY = 3
LINES_PER_PAGE = 24
LONGEST_WORD = 16
MAX_BOARDS = 100
SIZES = range(4, 11)
MOST_LETTERS = 130  # in the words of one board. With more, tries mostly fail.
MOST_SHARING = 2  # letters of the words to a tile, which is seldom passed
FAMILY_LETTERS = 6  # about what a family needs, since its words share their ending
TRIES_PER_BOARD = 12
PATHS_KEPT = 24
BLOCKED_LISTS = ("classroom/worksheets/blocked.txt", "classroom/worksheets/avoided.txt")
EMPTY = " "
FILLERS = "aabbccddeeffgghhiijkllmmnnoopprrssttuvwxyz"


@dataclass(frozen=True)
class Hunt:
    """A board, and what there is to find on it."""

    board: Board
    families: Families  # only the words that are on the board
    spelling: list[str]  # as the teacher typed them

    @property
    def words(self) -> list[str]:
        """Every answer once, a family at a time."""
        groups = [*self.families.values(), self.spelling]
        return list(dict.fromkeys(word for group in groups for word in group))


@dataclass(frozen=True)
class Worksheet:
    """What one pupil gets. A long list is shared between boards."""

    hunts: list[Hunt]
    seed: int

    @property
    def words(self) -> list[str]:
        return [word for hunt in self.hunts for word in hunt.words]


def word_families() -> Families:
    """The children's list.

    >>> word_families()["eg"]
    ['beg', 'keg', 'leg', 'peg']
    """
    lines = asset("classroom/worksheets/families.txt").splitlines()
    entries = (line.split(":") for line in lines)
    return {ending: words.split() for ending, words in entries}


def make_worksheets(
    endings: str,
    spelling: Sequence[str] = (),
    *,
    count: int = 1,
    seed: int | None = None,
) -> list[Worksheet]:
    """`count` different sheets, with the fewest and smallest boards that will do.

    `endings` names the families as a teacher types them: "at ab", or "-at, -ab".
    """
    families, spelling = _families(endings), list(spelling)
    _require_room(families, spelling, count)
    seed = random.randrange(10_000) if seed is None else seed
    sets = _hunts(families, spelling, count, random.Random(seed))
    return [Worksheet(list(hunts), seed) for hunts in zip(*sets, strict=True)]


def _hunts(
    families: Families, spelling: list[str], count: int, chance: random.Random
) -> list[list[Hunt]]:
    """For each board of a sheet, its `count` versions. What does not fit is halved."""
    letters = sorted(set(map(letters_of, spelling)))
    is_short = sum(map(len, letters)) + FAMILY_LETTERS * len(families) <= MOST_LETTERS
    if is_short and (boards := _Maker(families, letters, chance).boards(count)):
        return [[Hunt(b, _found(b, families), spelling) for b in boards]]
    if len(families) + len(spelling) == 1:
        (name,) = spelling or [f"-{ending}" for ending in families]
        raise InputError(f"Could not fit {name} on a board with no offensive word.")
    lines = WORDS_PER_FAMILY * len(families) + len(spelling)
    endings = list(families)[: max(round(lines / 2 / WORDS_PER_FAMILY), 1)]
    cut = max(math.ceil(lines / 2) - WORDS_PER_FAMILY * len(endings), 0)
    first = {ending: families[ending] for ending in endings}
    rest = {ending: families[ending] for ending in families if ending not in first}
    return [
        *_hunts(first, spelling[:cut], count, chance),
        *_hunts(rest, spelling[cut:], count, chance),
    ]


def _families(typed: str) -> Families:
    known = word_families()
    endings = re.findall(r"[^\s,;_–-]+", typed.lower())
    if unknown := [f"-{ending}" for ending in endings if ending not in known]:
        raise InputError(
            f"Could not fit {', '.join(unknown)}: there is no such family in the "
            f"children's list. Give your own words, or choose from {' '.join(known)}."
        )
    return {ending: known[ending] for ending in endings}


def _require_room(families: Families, spelling: list[str], count: int) -> None:
    if not (families or spelling):
        raise InputError("Give a word family, such as at, or your own spelling list.")
    if not 1 <= count <= MAX_BOARDS:
        raise InputError(f"A class set has from 1 to {MAX_BOARDS} boards, not {count}.")
    if long := [word for word in spelling if len(letters_of(word)) > LONGEST_WORD]:
        limit = f"a word may have at most {LONGEST_WORD} letters"
        raise InputError(f"Could not fit {long[0][:40]}: {limit}.")
    lines = [f"-{ending}" for ending in families for _ in range(WORDS_PER_FAMILY)]
    if surplus := list(dict.fromkeys([*lines, *spelling][LINES_PER_PAGE:])):
        names = ", ".join(surplus[:60]) + " and more" * (len(surplus) > 60)
        raise InputError(
            f"Could not fit {names}. A page has lines for {LINES_PER_PAGE} words, "
            f"and a family takes {WORDS_PER_FAMILY}."
        )


def _found(board: Board, families: Families) -> Families:
    return {ending: find_words(board, words) for ending, words in families.items()}


class _Maker:
    """Lays words on a blank board, one at a time, each using as few blanks as it can.

    That can leave no room for a later word, and then it starts afresh.
    """

    def __init__(self, families: Families, spelling: list[str], chance: random.Random):
        self.families = families
        self.blocked = Trie(asset(*BLOCKED_LISTS).split())
        self.spelling = sorted(spelling, key=self._difficulty, reverse=True)
        self.chance = chance

    def boards(self, count: int) -> list[Board]:
        """`count` different boards, of the least size at which they come readily."""
        rare: list[Board] = []
        letters = sum(map(len, self.spelling))
        for size in SIZES:
            if size * size * MOST_SHARING < letters:
                continue
            layouts: list[Board] = []
            boards = self._different(count, self._layouts(size, layouts))
            if len(boards) == count:
                return boards
            rare = layouts or rare
        # What fits once fits a class: turn those few layouts, and fill them afresh.
        turned = [board for layout in rare for board in _turns(layout)]
        boards = self._different(count, cycle(turned))
        return boards if len(boards) == count else []

    def _difficulty(self, word: str) -> tuple[int, int]:
        """A word with a blocked one inside it needs room, and so does a long one."""
        return len(find_words(Board([word]), self.blocked)), len(word)

    def _layouts(self, size: int, kept: list[Board]) -> Iterator[Board | None]:
        while True:
            if layout := self._with_words(size):
                kept.append(layout)
            yield layout

    def _different(self, count: int, layouts: Iterator[Board | None]) -> list[Board]:
        """Up to `count` filled boards. It gives up when they come too rarely."""
        boards: list[Board] = []
        for tries, layout in enumerate(layouts, start=1):
            board = layout and self._filled(layout)
            if board and board not in boards:
                boards.append(board)
            if len(boards) == count or tries == TRIES_PER_BOARD * (len(boards) + 1):
                break
        return boards

    def _with_words(self, size: int) -> Board | None:
        board: Board | None = Board([EMPTY * size] * size)
        for word in self.spelling:
            board = board and self._with_one_of(board, [word])
        for words in self.families.values():
            board = board and self._with_family(board, words)
        return board

    def _with_family(self, board: Board, words: list[str]) -> Board | None:
        while len(found := find_words(board, words)) < WORDS_PER_FAMILY:
            laid = self._with_one_of(board, [w for w in words if w not in found])
            if laid is None:
                return None
            board = laid
        return board

    def _with_one_of(self, board: Board, words: list[str]) -> Board | None:
        """Share tiles if that makes no offensive word, and else keep letters apart."""
        for cost in (_blanks_used, _letters_touched):
            choices = [(p, w) for w in words for p in self._paths(board, w, cost)]
            self.chance.shuffle(choices)
            choices.sort(key=lambda choice: board.spell(choice[0]).count(EMPTY))
            if laid := self._first_clean(_written(board, *each) for each in choices):
                return laid
        return None

    def _paths(self, board: Board, word: str, cost: Cost) -> list[Path]:
        """Some paths that could spell `word`, favouring those of least `cost`."""
        tiles = {cell: board.rows[cell[0]][cell[1]] for cell in board}
        paths: list[tuple[int, Path]] = [(0, ())]  # each with its cost so far
        for letter in word:
            paths = [
                (spent + cost(board, path, cell), (*path, cell))
                for spent, path in paths
                for cell in (board.neighbours(path[-1]) if path else tiles)
                if tiles[cell] in (letter, EMPTY) and cell not in path
            ]
            paths.sort(key=lambda entry: entry[0] + self.chance.random())
            del paths[PATHS_KEPT:]
        return [path for _spent, path in paths]

    def _filled(self, board: Board) -> Board | None:
        for cell in [cell for cell in board if board[cell] == EMPTY]:
            letters = self.chance.sample(FILLERS, len(FILLERS))
            filled = self._first_clean(_written(board, (cell,), x) for x in letters)
            if filled is None:
                return None
            board = filled
        return board

    def _first_clean(self, boards: Iterator[Board]) -> Board | None:
        return next(filter(self._is_clean, boards), None)

    def _is_clean(self, board: Board) -> bool:
        """Does every blocked word lie along a teacher's word, as it does in "class"?"""
        for part in find_words(board, self.blocked):
            hosts = [w for w in self.spelling if part in w or part in w[::-1]]
            excused = {
                way[start : start + len(part)]
                for host in hosts
                for path in paths_of(board, host)
                for way in (path, path[::-1])
                for start in range(len(host))
            }
            if not (excused and excused.issuperset(paths_of(board, part))):
                return False
        return True


def _blanks_used(board: Board, path: Path, cell: Cell) -> int:
    return board.rows[cell[0]][cell[1]] == EMPTY


def _letters_touched(board: Board, path: Path, cell: Cell) -> int:
    around = board.neighbours(cell)
    return sum(near in path or board.rows[near[0]][near[1]] != EMPTY for near in around)


def _turns(board: Board) -> Iterator[Board]:
    """The eight ways to turn a board round or over."""
    for rows in (board.rows, tuple(zip(*board.rows, strict=True))):
        for down, across in product((1, -1), repeat=2):
            yield Board(row[::across] for row in rows[::down])


def _written(board: Board, path: Sequence[Cell], word: str) -> Board:
    """A copy of `board` with `word` along `path`."""
    rows = [list(row) for row in board.rows]
    for (row, column), letter in zip(path, word, strict=True):
        rows[row][column] = letter
    return Board(rows)
