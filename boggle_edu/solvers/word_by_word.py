"""The careful search for hard boards: one word at a time, ruling out first.

Each tile of a word has its *places*, the cells where it might lie. A word with no
place for some tile is dropped unsearched. For any other, a path grows outwards from
the tile with the fewest places, so a trap is met early wherever in the word it is.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, count

from boggle_edu.board import Board
from boggle_edu.errors import InputError
from boggle_edu.solvers.bitboard import Bitboard, Cells, each
from boggle_edu.solvers.budget import Budget

MAX_LETTERS_BY_CELLS = 1_000_000_000  # one word's places take a bit for each
FREE_STEPS = 500  # for each word, so that many easy words never add up to a hard one


def hunt(board: Board, words: Iterable[str], budget: int) -> Iterator[str]:
    """Those of `words` that are on `board`."""
    hunter = _Hunter(board, budget)
    last, tile_ends = "", set[int]()
    # In this order a word comes before its prefixes, which its path also spells.
    for word in sorted(words, reverse=True):
        if len(word) in tile_ends and last.startswith(word):
            yield word
        elif tiles := hunter.find(word):
            last, tile_ends = word, set(accumulate(map(len, tiles)))
            yield word


class _Hunter:
    """Looks for single words on one board. Only work that fails costs budget."""

    def __init__(self, board: Board, budget: int):
        self.area = len(board)
        self.bitboard = Bitboard(board)
        self.tiles = set(chain.from_iterable(board.rows))
        self.letters = Counter("".join(chain.from_iterable(board.rows)))
        self.sizes = sorted(set(map(len, self.tiles)))
        self.budget = Budget(budget)
        self.weight = 1 + self.area // 2_500  # of a step: wider sets are slower

    def find(self, word: str) -> Sequence[str]:
        """The tiles of a path that spells `word`, or none."""
        if any(word.count(letter) > self.letters[letter] for letter in set(word)):
            return ()
        if len(word) * self.area > MAX_LETTERS_BY_CELLS:
            most = MAX_LETTERS_BY_CELLS // self.area
            raise InputError(f"On this board a word may have at most {most:,} letters.")
        shown = word if len(word) <= 40 else f"{word[:40]}..."
        self.budget.trouble = f"too many paths nearly spell {shown!r}"
        before = self.budget.left
        self.budget.left += FREE_STEPS * self.weight
        tiles = self.first_laid([word] if self.sizes == [1] else self.splits(word))
        self.budget.left = min(self.budget.left, before)
        return tiles

    def first_laid(self, splits: Iterable[Sequence[str]]) -> Sequence[str]:
        """The first of `splits` whose tiles lie along a path, or none."""
        for tiles in splits:
            places = self.narrow([self.bitboard.holding(tile) for tile in tiles])
            if places and _has_room(tiles, places) and self.has_path(places):
                return tiles
        return ()

    def splits(self, word: str) -> Iterator[list[str]]:
        """Each way to cut `word` into the board's tiles."""
        cuts: dict[int, list[str]] = {len(word): []}  # from where the rest can be cut
        for start in reversed(range(len(word))):
            pieces = dict.fromkeys(word[start : start + size] for size in self.sizes)
            fitting = [p for p in pieces if p in self.tiles and start + len(p) in cuts]
            if fitting:
                cuts[start] = fitting
        tiles: list[str] = []
        stack = [(0, 0, tile) for tile in cuts.get(0, [])]
        while stack:
            depth, start, tile = stack.pop()
            tiles[depth:] = [tile]
            end = start + len(tile)
            stack += [(depth + 1, end, following) for following in cuts[end]]
            if end == len(word):
                yield tiles
                if stack:
                    self.budget.spend(2 * len(tiles) * self.weight)

    def narrow(self, places: list[Cells]) -> list[Cells]:
        """Keep the places that touch one before and one after. Empty if any fails."""
        around = self.bitboard.around
        for _direction in ("forwards", "backwards"):
            reached, narrowed = -1, []  # -1 has every bit set
            for cells in places:
                if not (cells := cells & reached):
                    return []
                narrowed.append(cells)
                reached = around(cells)
            places = narrowed[::-1]
        return places

    def has_path(self, places: list[Cells]) -> bool:
        """Does a path run through `places`?

        One bad early move can hide an easy path for ever. So a search that drags on
        starts again in another way, with twice the patience.
        """
        sizes = [cells.bit_count() for cells in places]
        rarest = sizes.index(min(sizes))
        anchors = (rarest, rarest, 0, rarest, len(places) - 1)
        for attempt in count():
            order = _outwards(sizes, anchors[attempt % len(anchors)])
            patience = 20 << attempt
            for is_complete in self.search(places, order, attempt):
                if is_complete:
                    return True
                if (patience := patience - 1) == 0:
                    break
            else:
                break
        return False

    def search(
        self, places: list[Cells], order: list[tuple[int, int]], attempt: int
    ) -> Iterator[bool]:
        """Backtrack on a stack. Yields False at each dead end and True at a path.

        The first attempt is hasty, since most words are easy. Later ones take care.
        """
        around, anchor = self.bitboard.around, order[0][0]
        path = [0] * len(places)
        for start in each(places[anchor]):
            allowed = self.pin(places, anchor, start) if attempt else places
            stack = [(iter([start] if allowed else []), -1)]
            while stack:
                choices, free = stack[-1]
                if not (cell := next(choices, 0)):
                    stack.pop()
                    self.budget.spend(6 * self.weight)
                    yield False
                    continue
                path[order[len(stack) - 1][0]] = cell
                if len(stack) == len(order):
                    yield True
                    return
                free ^= cell
                index, beside = order[len(stack)]
                choices = each(around(path[beside]) & allowed[index] & free)
                if attempt:
                    room = free & allowed[index]
                    choices = self.tightest_first(choices, room, attempt)
                stack.append((choices, free))

    def pin(self, places: list[Cells], anchor: int, cell: Cells) -> list[Cells]:
        """The places that are left once tile number `anchor` has taken `cell`."""
        self.budget.spend(2 * len(places) * self.weight)
        pinned = [cells & ~cell for cells in places]
        pinned[anchor] = cell
        return self.narrow(pinned)

    def tightest_first(
        self, choices: Iterable[Cells], free: Cells, attempt: int
    ) -> Iterator[Cells]:
        """Warnsdorff's rule: take a cell with few ways on before it is cut off."""
        around = self.bitboard.around
        cells = sorted(choices, reverse=attempt % 2 == 0)  # varies how ties fall
        return iter(sorted(cells, key=lambda cell: (around(cell) & free).bit_count()))


def _has_room(tiles: Sequence[str], places: list[Cells]) -> bool:
    """Has each tile as many places as it has uses?"""
    room: dict[str, Cells] = defaultdict(int)
    for tile, cells in zip(tiles, places, strict=True):
        room[tile] |= cells
    return all(cells.bit_count() >= tiles.count(tile) for tile, cells in room.items())


def _outwards(sizes: list[int], anchor: int) -> list[tuple[int, int]]:
    """The order in which to lay tiles, each with the laid tile that it must touch.

    The path grows at whichever end has fewer places to choose from.
    """
    order = [(anchor, anchor)]
    left = right = anchor
    while len(order) < len(sizes):
        if left == 0 or (right + 1 < len(sizes) and sizes[right + 1] < sizes[left - 1]):
            order.append((right + 1, right))
            right += 1
        else:
            order.append((left - 1, left))
            left -= 1
    return order
