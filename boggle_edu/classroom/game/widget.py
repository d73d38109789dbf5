"""The game. Python deals a round, with its answers; `game.js` plays it."""

import random
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

import anywidget
import traitlets

from boggle_edu.board import Board
from boggle_edu.classroom.paths import first_path
from boggle_edu.display.player import Player
from boggle_edu.display.structures import as_html
from boggle_edu.display.web.assets import asset
from boggle_edu.display.web.live import Live
from boggle_edu.errors import InputError
from boggle_edu.parsing import load_words, parse_board
from boggle_edu.parsing.spelling import letters_of
from boggle_edu.parsing.text import fold, tidy
from boggle_edu.search_input.checks import checked_words
from boggle_edu.searches import dictionary_steps
from boggle_edu.solvers import find_words, score

DICE_FOR_SIZE = {4: "new", 5: "big"}
MAX_SIDE = 10  # beyond it, a tile is too small for a finger
LONGEST_TIMER = 3600
WORDS_TO_FIND = 10  # how many the youngest are asked for, out of a whole dictionary


@dataclass(frozen=True)
class Settings:
    """What the player can change between rounds. No `size` means the board given."""

    seed: int
    min_length: int
    size: int | None = None
    seconds: float | None = None

    def __post_init__(self) -> None:
        if self.size not in (None, *DICE_FOR_SIZE):
            raise InputError(f"The dice make a size of 4 or 5, not {self.size!r}.")
        if not isinstance(self.seed, int):
            raise InputError(f"A seed is a whole number, not {self.seed!r}.")
        if not (isinstance(self.min_length, int) and self.min_length >= 1):
            raise InputError(f"min_length is 1 or more, not {self.min_length!r}.")
        if self.seconds is not None and not (
            isinstance(self.seconds, int | float) and 0 < self.seconds <= LONGEST_TIMER
        ):
            raise InputError(
                f"The timer takes up to {LONGEST_TIMER} seconds, not {self.seconds!r}. "
                "Leave it out to play without one."
            )


class Game(Live, anywidget.AnyWidget):
    """Click, drag or type words, on `board` or on dice rolled from `seed`.

    `words` is the name of a list, a file, or the words themselves. They need three
    letters, or four on the 5×5 dice, unless `min_length` says otherwise. `find=True`
    shows one word at a time, for a young reader to find its letters.

    >>> Game("cat/xos", ["cat", "cats"], seconds=60)
    <Game on cat/xos: words of 3 letters or more, in 60 seconds>
    """

    _esm = asset("classroom/game/board.js", "classroom/game/game.js")
    _css = asset("display/web/theme.css", "classroom/game/game.css")
    _round: Any = traitlets.Dict().tag(sync=True)
    _player: Any = anywidget.WidgetTrait().tag(sync=True)

    def __init__(
        self,
        board: Board | str | Iterable[Iterable[str]] | None = None,
        words: str | Iterable[str] = "common",
        *,
        seed: int | None = None,
        size: int = 4,
        min_length: int | None = None,
        seconds: float | None = None,
        find: bool = False,
    ):
        self._given = None if board is None else _playable(board)
        self._words = _spellings(words)
        self._find = find
        self._own_words = not isinstance(words, str) or words not in ("common", "large")
        seed = random.randrange(1, 10_000) if seed is None else seed
        size_of_dice = size if board is None else None
        if min_length is None:
            min_length = 4 if size_of_dice == 5 else 3
        first = self._deal(Settings(seed, min_length, size_of_dice, seconds))
        super().__init__(_round={**first, "number": 1})
        self.on_msg(self._answer)

    def _deal(self, settings: Settings) -> dict[str, Any]:
        """All that the browser needs to play a round without asking the kernel."""
        board = self._given
        if board is None or settings.size:
            board = Board.roll(settings.seed, dice=DICE_FOR_SIZE[settings.size or 4])
        answers = [
            {"word": word, "points": score([tiles]), "path": first_path(board, tiles)}
            for tiles, word in self._words_on(board, settings.min_length)
        ]
        self._board, self._settings = board, settings
        return {
            "rows": board.rows,
            "diagonals": board.diagonals,
            "answers": answers,
            "settings": asdict(settings),
            "given": self._given is not None,
            "find": self._find,
        }

    def _words_on(self, board: Board, min_length: int) -> list[tuple[str, str]]:
        """Each answer in the game's order, as the tiles spell it and as written."""
        if self._find and self._own_words:
            answers = _teachers_words(board, self._words)
        else:
            found = find_words(board, self._words, min_length=min_length)
            found = sorted(found, key=len, reverse=not self._find)
            answers = [(word, self._words[word]) for word in found]
            answers = answers[:WORDS_TO_FIND] if self._find else answers
        if self._find and not answers:
            raise InputError("None of the words is on the board, so none can be found.")
        return answers

    def _answer(self, _widget: object, request: dict[str, Any], _data: object) -> None:
        """Do what a button asks for: a new round, or the search of this one."""
        if self._player is not None:
            self._player.close()
            self._player = None
        if "deal" in request:
            dealt = self._deal(Settings(**request["deal"]))
            self._round = {**dealt, "number": self._round["number"] + 1}
        else:
            shortest = self._settings.min_length
            steps = dictionary_steps(self._board, self._words, min_length=shortest)
            self._player = Player(steps, panels=["board", "words"])

    def _task(self) -> str:
        if self._find:
            return "find the letters of each word"
        seconds = self._settings.seconds
        timer = f", in {seconds:g} seconds" if seconds else ""
        return f"words of {self._settings.min_length} letters or more{timer}"

    def __repr__(self) -> str:
        return f"<Game on {'/'.join(map(''.join, self._board.rows))}: {self._task()}>"

    def still(self) -> str:
        caption = f"<p><em>Run this cell to play: {self._task()}.</em></p>"
        return as_html(self._board) + caption


def _teachers_words(board: Board, words: dict[str, str]) -> list[tuple[str, str]]:
    """All that are on the board, in order. "don't" needs no tile for its apostrophe."""
    present = set(find_words(board, {*words, *filter(None, map(letters_of, words))}))
    spelled = {word: word if word in present else letters_of(word) for word in words}
    return [(spelled[word], words[word]) for word in words if spelled[word] in present]


def _playable(given: Board | str | Iterable[Iterable[str]]) -> Board:
    """`given` as a board in lower case, since a player should not have to mind case."""
    if isinstance(given, str):
        given = parse_board(given)
    board = given if isinstance(given, Board) else Board(given)
    if max(board.height, board.width) > MAX_SIDE:
        sizes = f"{MAX_SIDE}×{MAX_SIDE}, not {board.height}×{board.width}"
        raise InputError(f"The game takes a board of up to {sizes}.")
    rows = [[fold(tidy(tile)) for tile in row] for row in board.rows]
    return Board(rows, diagonals=board.diagonals)


def _spellings(words: str | Iterable[str]) -> dict[str, str]:
    """Each word in lower case, in the order given, with how it was written."""
    listed = load_words(words) if isinstance(words, str) else checked_words(words)
    return {fold(word): word for word in map(tidy, listed) if word}
