"""The right answers, from a search whose rules can be broken one at a time.

With no flaws given, each function is an exercise's oracle. With one, it says what a
solution that makes that mistake would answer, which is how a mistake is recognised.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise, product
from typing import Any

from boggle_edu.board import AROUND, SIDES, Cell, Path

Grid = Sequence[Sequence[str]]
Tiles = list[list[Any]]
Area = tuple[slice, slice]  # some rows and some columns

WHOLE: Area = (slice(None), slice(None))
LONGEST_PATH = 80  # only a search that goes round in circles gets so far


@dataclass(frozen=True)
class Search:
    """The paths that a search entered and those that it found, with what they spell."""

    entered: dict[Path, str]
    found: dict[Path, str]
    around: Callable[[Cell], list[Cell]]


@dataclass(frozen=True)
class Rules:
    """The rules of the game. Any other value than these is a flaw, or a variant."""

    moves: Sequence[Cell] = AROUND
    area: Area = WHOLE  # where a path may step
    starts: Area = WHOLE  # where it may start
    min_length: int = 1
    wraps: bool = False
    reuses: bool = False
    folds_case: bool = False
    any_prefix: bool = False  # a prefix passes for a word
    skips_last: bool = False  # a word's last letter is taken on trust
    repeats: bool = False  # a word is reported once for each of its paths
    path_filter: Callable[[Search], Iterable[Path]] = lambda search: search.found


def cells_of(grid: Grid, area: Area = WHOLE) -> list[Cell]:
    return list(product(range(len(grid))[area[0]], range(len(grid[0]))[area[1]]))


def on_board(grid: Grid, cell: Cell, area: Area = WHOLE, wraps: bool = False) -> bool:
    sizes = (len(grid), len(grid[0]))
    return all(
        index in range(size)[part] or (wraps and index < 0)
        for index, size, part in zip(cell, sizes, area, strict=True)
    )


def neighbours(grid: Grid, cell: Cell, **flaws: Any) -> list[Cell]:
    rules, height, width = Rules(**flaws), len(grid), len(grid[0])
    nearby = [(cell[0] + down, cell[1] + right) for down, right in rules.moves]
    if rules.wraps:
        # Round to the far edge, or on to the next row as a flat index would go.
        flat = [divmod(row * width + column, width) for row, column in nearby]
        nearby = sorted({(r % height, c % width) for r, c in nearby + flat})
    rows, columns = range(height)[rules.area[0]], range(width)[rules.area[1]]
    return [(r, c) for r, c in nearby if r in rows and c in columns]


def legal_path(
    grid: Grid, path: Path, is_boundless: bool = False, **flaws: Any
) -> bool:
    rules = Rules(**flaws)
    moves = [(r - row, c - column) for (row, column), (r, c) in pairwise(path)]
    return (
        (is_boundless or all(on_board(grid, cell, rules.area) for cell in path))
        and all(move in rules.moves for move in moves)
        and (rules.reuses or len(set(path)) == len(path))
    )


def search(
    grid: Grid,
    is_prefix: Callable[[str], bool],
    is_word: Callable[[str], bool],
    **flaws: Any,
) -> list[tuple[Path, str]]:
    """Each path that spells a word by way of prefixes, with that word."""
    rules = Rules(**flaws)
    around = cache(partial(neighbours, grid, **flaws))
    entered: dict[Path, str] = {}

    def visit(path: Path, prefix: str) -> None:
        prefix += grid[path[-1][0]][path[-1][1]]
        if len(path) > LONGEST_PATH:
            raise RecursionError
        if is_prefix(prefix):
            entered[path] = prefix
            for cell in around(path[-1]):
                if rules.reuses or cell not in path:
                    visit((*path, cell), prefix)

    for start in cells_of(grid, rules.starts):
        visit((start,), "")
    found = {
        path: text
        for path, text in entered.items()
        if is_word(text) and len(text) >= rules.min_length
    }
    return [
        (path, found[path])
        for path in rules.path_filter(Search(entered, found, around))
    ]


def prefixes(words: Iterable[str], ends: slice = slice(1, None)) -> set[str]:
    return {word[:end] for word in words for end in range(len(word) + 1)[ends]}


def _matches(grid: Grid, words: Iterable[str], **flaws: Any) -> list[tuple[Path, str]]:
    """Each path that spells one of `words`, with the word that it is taken for."""
    rules = Rules(**flaws)
    fold = str.lower if rules.folds_case else str
    words_for = defaultdict(set)
    for word in words:
        words_for[fold(word)].add(word)
        if rules.skips_last:
            words_for[word[:-1]].add(word)
    known_prefixes = prefixes(words_for)
    if rules.any_prefix:
        words_for.update({prefix: {prefix} for prefix in known_prefixes})
    grid = [[fold(tile) for tile in row] for row in grid]
    matches = search(grid, known_prefixes.__contains__, words_for.__contains__, **flaws)
    free = [((), word) for word in words_for.get("", ())]
    return [
        *free,
        *((path, word) for path, text in matches for word in words_for[text]),
    ]


def word_paths(grid: Grid, word: str, **flaws: Any) -> list[Path]:
    return [path for path, _ in _matches(grid, [word], **flaws)]


def count_paths(grid: Grid, word: str, **flaws: Any) -> int:
    return len(word_paths(grid, word, **flaws))


def has_word(grid: Grid, word: str, **flaws: Any) -> bool:
    return bool(word_paths(grid, word, **flaws))


def paths_of_length(grid: Grid, length: int, **flaws: Any) -> list[Path]:
    blank = ["." * len(row) for row in grid]
    return word_paths(blank, "." * length, **flaws)


def find_words(grid: Grid, words: list[str], **flaws: Any) -> list[str]:
    found = [word for _, word in _matches(grid, words, **flaws)]
    return found if flaws.get("repeats") else sorted(set(found))


def longest_word(grid: Grid, words: list[str], **flaws: Any) -> str:
    return max(sorted(find_words(grid, words, **flaws)), key=len, default="")


def count_live_paths(grid: Grid, words: list[str], **flaws: Any) -> int:
    return len(_matches(grid, words, **flaws | {"any_prefix": True}))


def increasing_words(
    grid: Grid,
    cell: Cell | None = None,
    follows: Callable[[str, str], bool] = str.__lt__,
    **flaws: Any,
) -> list[str]:
    """The increasing words in the judge's order: all, or those that start at `cell`."""

    def rises(text: str) -> bool:
        tail = text[-2:].lower() if flaws.get("folds_case") else text[-2:]
        return all(follows(*pair) for pair in pairwise(tail))

    matches = search(grid, rises, bool, **{"min_length": 3} | flaws)
    found = [word for path, word in matches if cell in (None, path[0])]
    words = found if flaws.get("repeats") else set(found)
    return sorted(words, key=judge_order)


def judge_order(word: str) -> tuple[int, str]:
    return len(word), word


def uva487(
    grids: list[Grid],
    with_earlier: Callable[[set[str], set[str]], set[str]] | None = None,
    **flaws: Any,
) -> list[str]:
    """The lines that the judge wants. `with_earlier` lets earlier cases leak in."""
    lines: list[str] = []
    for grid in grids:
        words = increasing_words(grid, **flaws)
        if with_earlier:
            leaked = with_earlier(set(words), set(lines) - {""})
            words = sorted(leaked, key=judge_order)
        lines += ["", *words]
    return lines[1:]


def region(grid: Grid, cell: Cell, is_greedy: bool = False, **flaws: Any) -> set[Cell]:
    """The cells joined to `cell` by equal tiles, side to side."""
    tile = grid[cell[0]][cell[1]]
    reached, waiting = {cell}, [cell]
    while waiting:
        for row, column in neighbours(grid, waiting.pop(), **{"moves": SIDES} | flaws):
            if grid[row][column] == tile and (row, column) not in reached:
                reached.add((row, column))
                waiting.append((row, column))
                if is_greedy:
                    break
    if flaws.get("reuses") and len(reached) > 1:
        raise RecursionError
    return reached


def connected(grid: Grid, start: Cell, goal: Cell, **flaws: Any) -> bool:
    return goal in region(grid, start, **flaws)


def regions(grid: Grid, **flaws: Any) -> Iterator[set[Cell]]:
    marked: set[Cell] = set()
    for cell in cells_of(grid):
        if cell not in marked:
            cells = region(grid, cell, **flaws)
            yield cells
            marked |= cells


def flood(
    grid: Tiles,
    origins: Iterable[Cell],
    may_step: Callable[[Cell, Cell], bool],
    guards_start: bool = False,
    **flaws: Any,
) -> set[Cell]:
    """The cells reached from `origins`, side to side, by the steps that it may take.

    With `guards_start`, an origin is tested against the edges as a step would be.
    """
    rules = {"moves": SIDES} | flaws
    area = flaws.get("area", WHOLE) if guards_start else WHOLE
    waiting = [cell for cell in origins if on_board(grid, cell, area)]
    reached = set(waiting)
    while waiting:
        here = waiting.pop()
        for there in neighbours(grid, here, **rules):
            if there not in reached and may_step(here, there):
                reached.add(there)
                waiting.append(there)
    return reached


def cells_holding(grid: Tiles, tile: object) -> set[Cell]:
    return {(r, c) for r, c in cells_of(grid) if grid[r][c] == tile}


def edges(grid: Tiles) -> dict[str, set[Cell]]:
    """The cells along each edge."""
    rows, columns = range(len(grid)), range(len(grid[0]))
    return {
        "top": set(product(rows[:1], columns)),
        "left": set(product(rows, columns[:1])),
        "bottom": set(product(rows[-1:], columns)),
        "right": set(product(rows, columns[-1:])),
    }
