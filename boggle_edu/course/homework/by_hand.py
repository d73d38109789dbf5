"""Tasks to do by hand: two traces and a written question, drawn from a seed."""

import random
from collections.abc import Sequence
from textwrap import dedent

from boggle_edu.board import AROUND, SIDES, Board, Cell, Path
from boggle_edu.course.homework.task import IMPORT, Task, hidden_region, solution_region

Move = tuple[int, int]  # (down, right)

TRACE_POINTS = 2
BEARINGS = ("NW", "N", "NE", "W", "E", "SW", "S", "SE")  # in the order of AROUND
WORD_GROUPS = (
    "sea seat set tea tease east eat",
    "rat rate tar tea tear art era",
    "pin pine pie pen nip ripe rip",
    "one note not ten toe tone net",
)


def trace_fill(chance: random.Random) -> Task:
    """Follow a flood fill by hand, in an order of moves that our own never uses."""
    while True:
        board = Board([chance.choices("xxo", k=4) for _ in range(4)])
        moves = chance.sample(SIDES, 4)
        start = chance.choice(list(board))
        cells = _filled(board, start, moves)
        if 8 <= len(cells) <= 10 and cells != _filled(board, start, SIDES):
            break
    question = f"""
        A recursive depth-first search fills the region of `{board[start]}` tiles around
        the cell `{start}`. A cell is `(row, column)`. The search marks a cell as it
        enters it, and never unmarks one. From each cell it tries four neighbours, in
        the order **{_directions(moves)}**, where N is up.

        Set `fill_order` to the list of the cells that it enters, in order, starting
        with `{start}`.
    """
    return _trace("fill_order", "Trace a fill", question, board, cells)


def trace_search(chance: random.Random) -> Task:
    """Follow a pruned, backtracking search by hand."""
    while True:
        words = sorted(chance.sample(chance.choice(WORD_GROUPS).split(), 5))
        board = Board([chance.choices("".join(words), k=3) for _ in range(3)])
        moves = chance.sample(AROUND, 8)
        prefixes = _entered(board, ((1, 1),), words, moves)
        finds_words = len(set(prefixes) & set(words)) >= 2
        is_new = prefixes != _entered(board, ((1, 1),), words, AROUND)
        if 7 <= len(prefixes) <= 11 and finds_words and is_new:
            break
    question = f"""
        A backtracking search looks for the words `{words}`, starting from the centre
        cell only. It enters a neighbour if the path has not used it and some word
        starts with the letters then spelled. It goes on after finding a word, and it
        unmarks a cell as it leaves it. It tries neighbours in the order
        **{_directions(moves)}**, where N is up.

        Set `search_order` to the list of the prefixes that it spells, one for each time
        that it enters a cell, starting with `{prefixes[0]!r}`. A prefix may come twice.
    """
    return _trace("search_order", "Trace a search", question, board, prefixes)


def cost(chance: random.Random) -> Task:
    """A written question, which the teacher marks."""
    side, longest = chance.choice([5, 6, 7]), chance.choice([4, 5, 6])
    count = chance.choice([20, 50, 80]) * 1000
    cells, paths = side * side, 1 + sum(8 * 7**moves for moves in range(longest - 1))
    question = f"""
        A board is {side}×{side}, with eight neighbours. A list has {count:,} words, of
        at most {longest} letters. Solver A searches the board once for each word.
        Solver B builds a trie, and searches once with it. Answer in a few sentences.

        1. Give an upper bound on the number of times that B enters a cell, and why.
        2. The list grows tenfold, with no longer words. What happens to each solver?
        3. Describe a board and a list on which the trie prunes nothing.
    """
    answer = f"""
        1. There are {cells} starts, at most 8 first moves and at most 7 for each later
           one, since a path cannot turn back. None has over {longest} cells, so a start
           gives at most {paths:,} paths, and the board {cells * paths:,}. Accept a
           looser bound that is argued, such as one with 8 for every move.
        2. A does about ten times the work. B takes about ten times as long to build its
           trie. Its search grows as more prefixes are live, but shares them between
           words, and never passes the bound above.
        3. Any on which every path of up to {longest} cells is a prefix, such as a board
           of a's and a word of {longest} a's.
    """
    return Task("cost", "Cost", 3, dedent(question), solution_region(dedent(answer)))


def _trace(
    name: str, title: str, question: str, board: Board, answer: Sequence[object]
) -> Task:
    """A task whose visible check looks only at the form of the answer."""
    checks = [
        IMPORT,
        f"marking.begins({name}, {answer[0]!r})",
        hidden_region(f"marking.credit({name}, {answer}, points={TRACE_POINTS})"),
    ]
    solution = f"# {name} = [{answer[0]!r}, ...]\n"
    solution += solution_region(f"{name} = {answer}")
    credit = "You earn a share of the points for the part before your first mistake."
    question = f"{dedent(question)}{credit}\n\n{_table(board)}"
    return Task(name, title, TRACE_POINTS, question, solution, checks)


def _filled(board: Board, start: Cell, moves: Sequence[Move]) -> list[Cell]:
    marked: list[Cell] = []

    def visit(cell: Cell) -> None:
        if cell not in marked and board[cell] == board[start]:
            marked.append(cell)
            for neighbour in _reached(board, cell, moves):
                visit(neighbour)

    visit(start)
    return marked


def _entered(
    board: Board, path: Path, words: list[str], moves: Sequence[Move]
) -> list[str]:
    prefix = board.spell(path)
    if not any(word.startswith(prefix) for word in words):
        return []
    prefixes = [prefix]
    for cell in _reached(board, path[-1], moves):
        if cell not in path:
            prefixes += _entered(board, (*path, cell), words, moves)
    return prefixes


def _reached(board: Board, cell: Cell, moves: Sequence[Move]) -> list[Cell]:
    nearby = [(cell[0] + down, cell[1] + right) for down, right in moves]
    return [other for other in nearby if other in board]


def _directions(moves: Sequence[Move]) -> str:
    return ", ".join(BEARINGS[AROUND.index(move)] for move in moves)


def _table(board: Board) -> str:
    """The board in Markdown, with its rows and columns numbered."""
    lines = [["", *map(str, range(board.width))], [":-:"] * (board.width + 1)]
    lines += [[f"**{number}**", *row] for number, row in enumerate(board.rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
