"""The searches of the course, one step at a time. Each fits on a slide.

They are written to be read. `solvers` gives the same answers, fast.
"""

from collections import deque
from collections.abc import Iterable, Iterator

from boggle_edu.board import Board, Cell
from boggle_edu.graph import Graph, Vertex
from boggle_edu.search_input.checks import (
    SHORTEST_INCREASING_WORD,
    require_board,
    require_single_characters,
    require_vertex,
    trie_for,
)
from boggle_edu.steps import (
    Discover,
    Enter,
    Found,
    Leave,
    Path,
    Reach,
    Reason,
    Skip,
    Start,
    Step,
    TrieAction,
    TrieStep,
)
from boggle_edu.trie import Trie, TrieNode

Steps = Iterator[Step]


def region_steps(board: Board, start: Cell) -> Steps:
    """Fill the region of equal tiles around `start`. A mark is never undone."""
    require_board(board)
    marked = set()

    def visit(path: Path, cell: Cell) -> Steps:
        if cell in marked:
            yield Skip(path, cell, Reason.USED)
        elif board[cell] != board[start]:
            yield Skip(path, cell, Reason.WRONG_LETTER)
        else:
            marked.add(cell)
            path += (cell,)
            yield Enter(path)
            for neighbour in board.neighbours(cell):
                yield from visit(path, neighbour)
            yield Leave(path, keeps_mark=True)

    yield Start(board, goal=f"Fill the region of {board[start]} around {start}.")
    yield from visit((), start)


def depth_first_steps(graph: Graph | Board, start: Vertex) -> Steps:
    """Visit all that `start` leads to, going as deep as possible before turning back.

    >>> for step in depth_first_steps(Graph({"a": ["b"], "b": ["a"]}), "a"):
    ...     print(step)
    Start(board=Graph({'a': ['b'], 'b': ['a']}), goal='Search depth first from a.')
    Enter(path=('a',))
    Enter(path=('a', 'b'))
    Skip(path=('a', 'b'), cell='a', reason=Reason.USED)
    Leave(path=('a', 'b'), keeps_mark=True)
    Leave(path=('a',), keeps_mark=True)
    """
    require_vertex(graph, start)
    marked = set()

    def visit(path: Path, vertex: Vertex) -> Steps:
        if vertex in marked:
            yield Skip(path, vertex, Reason.USED)
        else:
            marked.add(vertex)
            path += (vertex,)
            yield Enter(path)
            for neighbour in graph.neighbours(vertex):
                yield from visit(path, neighbour)
            yield Leave(path, keeps_mark=True)

    yield Start(graph, goal=f"Search depth first from {start}.")
    yield from visit((), start)


def breadth_first_steps(graph: Graph | Board, start: Vertex) -> Steps:
    """Visit all that `start` leads to, nearest first. Each path is a shortest one."""
    require_vertex(graph, start)
    marked = {start}
    queue: deque[Path] = deque([(start,)])

    yield Start(graph, goal=f"Search breadth first from {start}.")
    while queue:
        path = queue.popleft()
        yield Enter(path)
        for neighbour in graph.neighbours(path[-1]):
            if neighbour in marked:
                yield Skip(path, neighbour, Reason.USED)
            else:
                marked.add(neighbour)
                queue.append((*path, neighbour))
                yield Discover(path, neighbour)
        yield Leave(path, keeps_mark=True)


def word_steps(board: Board, word: str) -> Steps:
    """Find every path that spells `word`, by backtracking."""

    def visit(path: Path, cell: Cell, rest: str) -> Steps:
        if cell in path:
            yield Skip(path, cell, Reason.USED)
        elif not rest.startswith(board[cell]):
            yield Skip(path, cell, Reason.WRONG_LETTER)
        else:
            path += (cell,)
            yield Enter(path)
            if rest := rest.removeprefix(board[cell]):
                for neighbour in board.neighbours(cell):
                    yield from visit(path, neighbour, rest)
            else:
                yield Found(path, word)
            yield Leave(path)

    yield Start(board, trie_for(board, [word]))
    for cell in board:
        yield from visit((), cell, word)


def unpruned_steps(board: Board, words: Iterable[str], *, min_length: int = 1) -> Steps:
    """Find `words` by trying every path, however hopeless."""
    trie = trie_for(board, words)

    def visit(path: Path, cell: Cell) -> Steps:
        if cell in path:
            yield Skip(path, cell, Reason.USED)
        else:
            path += (cell,)
            yield Enter(path)
            prefix = board.spell(path)
            if prefix in trie and len(prefix) >= min_length:
                yield Found(path, prefix)
            for neighbour in board.neighbours(cell):
                yield from visit(path, neighbour)
            yield Leave(path)

    yield Start(board, trie)
    for cell in board:
        yield from visit((), cell)


def dictionary_steps(
    board: Board, words: Iterable[str], *, min_length: int = 1
) -> Steps:
    """Find `words` by walking the board and a trie together.

    >>> for step in dictionary_steps(Board(["at"]), ["at"]):
    ...     print(step)
    Start(board=Board(['at']), words=Trie(['at']))
    Enter(path=((0, 0),))
    Enter(path=((0, 0), (0, 1)))
    Found(path=((0, 0), (0, 1)), word='at')
    Skip(path=((0, 0), (0, 1)), cell=(0, 0), reason=Reason.USED)
    Leave(path=((0, 0), (0, 1)))
    Leave(path=((0, 0),))
    Skip(path=(), cell=(0, 1), reason=Reason.NO_PREFIX)
    """
    trie = trie_for(board, words)

    def visit(path: Path, cell: Cell, parent: TrieNode) -> Steps:
        node = parent.follow(board[cell])
        if cell in path:
            yield Skip(path, cell, Reason.USED)
        elif node is None:
            yield Skip(path, cell, Reason.NO_PREFIX)
        else:
            path += (cell,)
            yield Enter(path)
            prefix = board.spell(path)
            if node.is_word and len(prefix) >= min_length:
                yield Found(path, prefix)
            for neighbour in board.neighbours(cell):
                yield from visit(path, neighbour, node)
            yield Leave(path)

    yield Start(board, trie)
    for cell in board:
        yield from visit((), cell, trie.root)


def increasing_steps(board: Board) -> Steps:
    """Find every path of three or more characters that strictly increase."""
    require_single_characters(board)

    def visit(path: Path, cell: Cell) -> Steps:
        # No test for a used cell: each of them is too small to come next.
        if path and board[cell] <= board[path[-1]]:
            yield Skip(path, cell, Reason.NOT_LARGER)
        else:
            path += (cell,)
            yield Enter(path)
            if len(path) >= SHORTEST_INCREASING_WORD:
                yield Found(path, board.spell(path))
            for neighbour in board.neighbours(cell):
                yield from visit(path, neighbour)
            yield Leave(path)

    yield Start(board, goal="Find the words whose characters increase.")
    for cell in board:
        yield from visit((), cell)


def cell_set_steps(board: Board) -> Steps:
    """Meet each increasing word once, by moving all of its paths together."""
    require_single_characters(board)

    def extend(prefix: str, choices: set[Cell]) -> Steps:
        for tile in sorted({board[cell] for cell in choices}):
            if tile > prefix[-1:]:
                word = prefix + tile
                ends = frozenset(cell for cell in choices if board[cell] == tile)
                yield Reach(word, ends, len(word) >= SHORTEST_INCREASING_WORD)
                nearby = {cell for end in ends for cell in board.neighbours(end)}
                yield from extend(word, nearby)

    yield Start(board, goal="Find the increasing words, a set of cells at a time.")
    yield from extend("", set(board))


def trie_steps(words: Iterable[str]) -> Steps:
    """Build a trie, a word at a time and a letter at a time."""
    words = words if isinstance(words, str) else list(words)
    yield Start(None, Trie(words), goal="Build a trie, starting from its empty root.")
    root = TrieNode()
    for word in words:
        node, prefix = root, ""
        for letter in word:
            prefix += letter
            if letter in node.children:
                yield TrieStep(prefix, TrieAction.FOLLOW)
            else:
                node.children[letter] = TrieNode()
                yield TrieStep(prefix, TrieAction.GROW)
            node = node.children[letter]
        node.is_word = True
        yield TrieStep(word, TrieAction.MARK)


def completion_steps(words: Iterable[str], typed: str) -> Steps:
    """Walk a trie down to `typed`, then find every word below it."""
    trie = words if isinstance(words, Trie) else Trie(words)

    def visit(prefix: str, node: TrieNode) -> Steps:
        still_to_type = typed[len(prefix) :]
        if node.is_word and not still_to_type:
            yield TrieStep(prefix, TrieAction.REPORT)
        for letter in still_to_type[:1] or sorted(node.children):
            if letter in node.children:
                yield TrieStep(prefix + letter, TrieAction.FOLLOW)
                yield from visit(prefix + letter, node.children[letter])
                yield TrieStep(prefix + letter, TrieAction.LEAVE)
            else:
                yield TrieStep(prefix + letter, TrieAction.MISS)

    yield Start(None, trie, goal=f"Find the words that start with {typed}.")
    yield from visit("", trie.root)
