"""The input formats of two online judges.

Both readers check the whole input first, so a fault never follows half an answer.
"""

from collections.abc import Iterable

from boggle_edu.board import Board
from boggle_edu.errors import InputError


class _Pieces:
    """The lines or tokens of an input, handed out in order. It knows where it is."""

    def __init__(self, numbered: Iterable[tuple[int, str]]):
        self._left = iter(numbered)
        self.line = 0
        self.case = 0

    def take(self, what: str) -> str:
        numbered = next(self._left, None)
        if numbered is None:
            raise self.error(f"the input ends before {what}")
        self.line, piece = numbered
        return piece

    def number(self, what: str, *, least: int) -> int:
        piece = self.take(what)
        if not (piece.isdecimal() and len(piece) < 10 and int(piece) >= least):
            wanted = f"{what}, a whole number from {least}"
            raise self.error(f"expected {wanted}, but found {piece[:30]!r}")
        return int(piece)

    def finish(self) -> None:
        if numbered := next(self._left, None):
            raise InputError(
                f"Line {numbered[0]}: the input goes on after its last case, "
                f"number {self.case}. Check the number of cases at the top."
            )

    def error(self, fault: str) -> InputError:
        case = f" (case {self.case})" if self.case else ""
        return InputError(f"Line {max(self.line, 1)}{case}: {fault}.")


def read_uva487(text: str) -> list[Board]:
    """The boards of UVa 487: the number of cases, then for each N and N rows.

    >>> read_uva487("1\\n\\n2\\nab\\ncd\\n")
    [Board(['ab', 'cd'])]
    """
    lines = enumerate(map(str.strip, text.split("\n")), start=1)
    pieces = _Pieces((number, line) for number, line in lines if line)
    boards = []
    for _ in range(pieces.number("the number of cases", least=0)):
        pieces.case += 1
        side = pieces.number("the size of the board", least=1)
        boards.append(Board(_uva_row(pieces, row + 1, side) for row in range(side)))
    pieces.finish()
    return boards


def _uva_row(pieces: _Pieces, number: int, side: int) -> str:
    row = pieces.take(f"row {number} of {side}")
    if " " in row or not row.isprintable():
        raise pieces.error(f"row {number} holds a space or a control character")
    if len(row) != side:
        raise pieces.error(f"row {number} is {len(row)} wide, but the size is {side}")
    return row


def read_gfg(text: str) -> list[tuple[Board, list[str]]]:
    """Each board of GeeksforGeeks' Word Boggle, with its words. Case is kept.

    >>> read_gfg("1  2 GO ON  1 2  G O")
    [(Board(['GO']), ['GO', 'ON'])]
    """
    lines = enumerate(text.split("\n"), start=1)
    pieces = _Pieces((n, token) for n, line in lines for token in line.split())
    cases = []
    for _ in range(pieces.number("the number of cases", least=0)):
        pieces.case += 1
        count = pieces.number("the number of words", least=0)
        words = [pieces.take(f"word {n + 1} of {count}") for n in range(count)]
        height = pieces.number("the number of rows", least=1)
        width = pieces.number("the number of columns", least=1)
        rows = (_gfg_row(pieces, row + 1, width) for row in range(height))
        cases.append((Board(rows), words))
    pieces.finish()
    return cases


def _gfg_row(pieces: _Pieces, number: int, width: int) -> str:
    """One row. As with C++'s `cin >> letter`, the spaces may be left out."""
    row = ""
    while len(row) < width:
        row += pieces.take(f"the end of row {number}")
    if len(row) > width:
        raise pieces.error(f"row {number} has {len(row)} letters, not {width}")
    return row
