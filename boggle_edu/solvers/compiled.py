"""The sweep again, compiled by Numba. No other file needs Numba or NumPy.

Compiled code is quick on arrays of numbers, so the trie and the boards are packed
into those first. A letter becomes its number in the trie's alphabet.
"""

from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from boggle_edu.board import AROUND, SIDES, Board
from boggle_edu.solvers.all_at_once import RESERVE, ration
from boggle_edu.solvers.hinted_trie import shortcuts_for
from boggle_edu.trie import Trie, TrieNode

Array = NDArray[Any]
Work = tuple[int, int]  # the reserve of steps, and what each start adds to it

NO_LETTER = 63  # the letter that no node has: a used cell, or one off the board
END = 64  # of a tile's letters
NOWHERE = 1  # a node with no word and no children; the root is node 0
GAVE_UP = -1
BATCH = 2_000  # boards that one thread takes at a time
SPEED_UP = 20  # a compiled sweep can afford this many times the work of a plain one
DOWN, RIGHT = np.array(AROUND).T.copy()
ALL_MOVES = (1 << len(AROUND)) - 1
SIDE_MOVES = sum(1 << AROUND.index(move) for move in SIDES)

NODE = np.dtype(
    [
        ("letters", np.int64),  # a bit for each letter that has a child
        ("first", np.uint32),  # the children lie side by side from here, in order
        ("points", np.uint32),  # for the word that ends here, or 0
    ]
)
FRAME = np.dtype([(name, np.int32) for name in ("cell", "letter", "node", "moves")])

_compile = numba.njit(nogil=True)  # free of Python's lock, threads really run together
_index = np.uint64  # an unsigned index is spared the test for counting from the end


class _PackedTrie(NamedTuple):
    alphabet: dict[str, int]
    nodes: Array


class _PackedBoard(NamedTuple):
    tiles: Array
    spellings: Array
    stride: int  # from a cell to the one below it
    legal_moves: int


def quick_scores(
    boards: list[Board], trie: Trie, points: tuple[int, ...], threads: int | None
) -> list[int | None]:
    """Each board's score, or None for a board that needs the careful search."""
    shortcuts = shortcuts_for(trie)
    packed = shortcuts.packed = shortcuts.packed or _pack_trie(trie, points)
    if len(packed.alphabet) > NO_LETTER:
        return [None] * len(boards)
    work = SPEED_UP * RESERVE, SPEED_UP * ration(trie)

    def run(batch: list[Board]) -> list[int | None]:
        shapes, cells, spellings = _pack_boards(batch, packed.alphabet)
        scores = _score_all(shapes, cells, spellings, packed.nodes, work)
        return [None if total == GAVE_UP else total for total in scores.tolist()]

    # Unless the environment sets it, this is the number of cores that we may use.
    threads = threads or int(vars(numba.config)["NUMBA_NUM_THREADS"])
    size = min(BATCH, max(50, len(boards) // threads + 1))
    batches = [boards[start : start + size] for start in range(0, len(boards), size)]
    if threads == 1 or len(batches) == 1:
        return list(chain.from_iterable(map(run, batches)))
    with ThreadPoolExecutor(threads) as pool:
        return list(chain.from_iterable(pool.map(run, batches)))


def _pack_trie(trie: Trie, points: tuple[int, ...]) -> _PackedTrie:
    """Lay out the nodes breadth first, so that the busy ones lie close together."""
    alphabet: dict[str, int] = {}
    rows = []
    queue = [(trie.root, 0), (TrieNode(), 0)]
    for node, depth in queue:
        letters = 0
        for letter in node.children:
            letters |= 1 << alphabet.setdefault(letter, len(alphabet))
        if len(alphabet) > NO_LETTER:
            break
        worth = points[min(depth, len(points) - 1)] if node.is_word else 0
        rows.append((letters, len(queue), worth))
        in_order = sorted(node.children, key=alphabet.__getitem__)
        queue += [(node.children[letter], depth + 1) for letter in in_order]
    return _PackedTrie(alphabet, np.array(rows, NODE))


def _pack_boards(boards: list[Board], alphabet: dict[str, int]) -> tuple[Array, ...]:
    """The boards' shapes, their cells as tile numbers, and how each tile is spelled.

    A tile's number is where its letters start in the spellings. END follows them.
    """
    shapes = [(len(b.rows), len(b.rows[0]), bool(b.diagonals)) for b in boards]
    tiles = list(chain.from_iterable(chain.from_iterable(b.rows for b in boards)))
    numbers, spellings = {}, [NO_LETTER, END]
    for tile in set(tiles):
        numbers[tile] = len(spellings)
        spellings += [*(alphabet.get(letter, NO_LETTER) for letter in tile), END]
    cells = np.fromiter(map(numbers.__getitem__, tiles), np.uint32, len(tiles))
    return (
        np.fromiter(chain.from_iterable(shapes), np.int64).reshape(-1, 3),
        cells,
        np.array(spellings, np.uint8),
    )


@_compile
def _score_all(
    shapes: Array, cells: Array, spellings: Array, nodes: Array, work: Work
) -> Array:
    """Score each board, inside a border of blanks that saves testing for edges."""
    scores = np.zeros(len(shapes), np.int64)
    last_seen = np.zeros(len(nodes), np.uint16)  # on which board, for each node
    taken = 0
    for number in range(len(shapes)):
        height, width, diagonals = shapes[number]
        stride = width + 1
        tiles = np.zeros((height + 2) * stride + 1, np.uint32)
        for row in range(1, height + 1):
            for column in range(1, width + 1):
                tiles[row * stride + column] = cells[taken]
                taken += 1
        legal_moves = ALL_MOVES if diagonals else SIDE_MOVES
        board = _PackedBoard(tiles, spellings, stride, legal_moves)
        scores[number] = _score(board, nodes, last_seen, number + 1, work)
    return scores


@_compile
def _score(
    board: _PackedBoard, nodes: Array, last_seen: Array, stamp: int, work: Work
) -> int:
    """Depth-first search on an explicit stack. A set of moves has a bit for each."""
    tiles, spellings, stride, legal_moves = board
    letters = spellings[tiles]  # the first of each tile
    offsets = DOWN * stride + RIGHT
    stack = np.empty(len(tiles), FRAME)
    reserve, refill = work
    total, allowance = 0, reserve
    for start in range(len(tiles)):
        if not nodes[0]["letters"] >> letters[start] & 1:
            continue
        allowance = min(allowance, reserve) + refill
        cell, node, depth = start, 0, 0
        while (allowance := allowance - 1) >= 0:
            # Enter the cell. A tile such as "qu" takes more than one edge.
            letter = letters[_index(cell)]
            node, rest = _child(nodes[_index(node)], letter), tiles[_index(cell)] + 1
            while spellings[_index(rest)] != END:
                node, rest = _child(nodes[node], spellings[rest]), rest + 1
            total += nodes[_index(node)]["points"] * (last_seen[_index(node)] != stamp)
            last_seen[_index(node)] = stamp
            wanted, moves = nodes[_index(node)]["letters"], 0
            for move in range(len(AROUND)):
                moves |= (wanted >> letters[_index(cell + offsets[move])] & 1) << move
            moves &= legal_moves
            # Back up to the nearest cell that has a move left, unmarking on the way.
            while depth and not moves:
                letters[_index(cell)] = letter
                depth -= 1
                top = stack[_index(depth)]
                cell, letter = top["cell"], top["letter"]
                node, moves = top["node"], top["moves"]
            letters[_index(cell)] = NO_LETTER if moves else letter
            if not moves:
                break
            # Make its first move, and keep the others.
            top = stack[_index(depth)]
            top["cell"], top["letter"] = cell, letter
            top["node"], top["moves"] = node, moves & (moves - 1)
            depth += 1
            cell += offsets[_index(_count_bits((moves & -moves) - 1))]
        else:
            return GAVE_UP
    return total


@_compile
def _child(parent: np.void, letter: int) -> int:
    """Where `letter` leads: past the children of earlier letters, or NOWHERE."""
    earlier = _count_bits(parent["letters"] & ((1 << letter) - 1))
    return parent["first"] + earlier if parent["letters"] >> letter & 1 else NOWHERE


@_compile
def _count_bits(bits: int) -> int:
    """The compiler knows this loop, and makes one instruction of it."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
