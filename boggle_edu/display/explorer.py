"""The explorer: a form of ordinary ipywidgets that puts any search in a player."""

import re
from contextlib import suppress
from html import escape

import anywidget
import ipywidgets as widgets
import traitlets

from boggle_edu.board import Board
from boggle_edu.display.playback.wording import a_size
from boggle_edu.display.player import Player
from boggle_edu.display.web.assets import asset
from boggle_edu.display.web.live import Live, close_with_parts
from boggle_edu.errors import InputError
from boggle_edu.parsing import load_words, parse_board
from boggle_edu.parsing.boards import parse_literal_board
from boggle_edu.parsing.words import parse_words
from boggle_edu.searches import dictionary_steps, increasing_steps, unpruned_steps

MOST_STEPS = 200_000  # few enough that the form answers in about a second
PROBLEMS = ("Dictionary", "Dictionary, no pruning", "Increasing words")
WORD_LISTS = {"Typed below": "", "Common list": "common", "Large list": "large"}
FOLDED = "That line was folded into {} board. For one row, end it with /."
RESTORED = "This is your last search here."
FIELDS = ("board", "words", "word_list", "problem", "shortest", "diagonals")
TILES_AND_COMMAS = re.compile(r"[^,;]([,;][^,;])+[,;]?")


class _Remembered(anywidget.AnyWidget):
    """Never shown. The browser stores its `values`, and gives them to the next one."""

    _esm = asset("display/web/remember.js")
    key = traitlets.Unicode().tag(sync=True)
    values = traitlets.Dict().tag(sync=True)


class Explorer(Live, widgets.VBox):  # type: ignore[misc]
    """The fields, a place for a message, and the player of the last good search."""

    def __init__(self, board: str, words: str):
        self.board = widgets.Textarea(board, description="Board", rows=4)
        self.words = widgets.Textarea(words, description="Words", rows=2)
        self.word_list = widgets.Dropdown(options=WORD_LISTS, description="Word list")
        self.problem = widgets.Dropdown(options=PROBLEMS, description="Problem")
        self.shortest = widgets.BoundedIntText(1, min=1, max=99, description="Shortest")
        self.diagonals = widgets.Checkbox(True, description="Diagonals touch")
        self.message = widgets.HTML()
        self.player: Player | None = None
        search = widgets.Button(description="Search", icon="search")
        roll = widgets.Button(description="Roll the dice", icon="dice")
        reset = widgets.Button(description="Start again", icon="undo")
        search.on_click(self._search)
        reset.on_click(self._reset)
        roll.on_click(self._roll)
        self.problem.observe(self._enable_fields, "value")
        self.word_list.observe(self._enable_fields, "value")
        columns = [
            widgets.VBox([self.board]),
            widgets.VBox([self.word_list, self.words]),
            widgets.VBox([self.problem, self.shortest, self.diagonals]),
        ]
        wrapping = {"flex_flow": "row wrap"}
        self._form = [
            widgets.HBox(columns, layout=wrapping),
            widgets.HBox([search, roll, reset, self.message], layout=wrapping),
        ]
        super().__init__(self._form)
        self._given = self._values()
        self._remembered = _Remembered(key=repr((board, words)), values=self._given)
        self._remembered.observe(self._restore, "values")
        self._search()

    def _values(self) -> dict[str, object]:
        return {name: getattr(self, name).value for name in FIELDS}

    def _fill_in(self, values: dict[str, object]) -> None:
        for name in FIELDS:
            getattr(self, name).value = values[name]
        self._search()

    def _reset(self, _: object) -> None:
        self._fill_in(self._given)

    def _restore(self, _: object) -> None:
        if self._remembered.values != self._values():
            self._fill_in(self._remembered.values)
            self.message.value = self.message.value or RESTORED

    def close(self) -> None:
        if self.comm:
            close_with_parts(self._remembered)
        super().close()

    def _search(self, _: object = None) -> None:
        self._remembered.values = self._values()
        try:
            board = self._read(self.board.value.strip())
            player = self._player_for(board)
        except InputError as error:
            self.message.value = f'<b role="alert">{escape(str(error))}</b>'
            return
        self.message.value = self._folding(board)
        self.children = [*self._form, player]
        if self.player:
            close_with_parts(self.player)
        self.player = player

    @property
    def _is_increasing(self) -> bool:
        return bool(self.problem.value == "Increasing words")

    def _read(self, text: str) -> Board:
        diagonals = self.diagonals.value
        if not self._is_increasing:
            return parse_board(text, diagonals=diagonals)
        # Here even "/" may be a tile, so bare rows on lines are read literally.
        rows = text.split()
        is_bare = 1 < len(rows) == sum(bool(line.strip()) for line in text.splitlines())
        is_list = text.startswith(("[[", '["', "['"))
        if is_bare and not is_list and not all(map(TILES_AND_COMMAS.fullmatch, rows)):
            return parse_literal_board(text, diagonals=diagonals)
        return parse_board(text, diagonals=diagonals, keep_case=True)

    def _folding(self, board: Board) -> str:
        """A word of warning, if a / at the end would have kept the tiles in one row."""
        with suppress(InputError):
            row = self._read(f"{self.board.value.strip()}/")
            if row.height == 1 < board.height and len(row) == len(board):
                return FOLDED.format(a_size(board.height, board.width))
        return ""

    def _player_for(self, board: Board) -> Player:
        if self._is_increasing:  # With no dictionary, no trie.
            steps, panels = increasing_steps(board), ["board", "tree", "words"]
        else:
            search = dictionary_steps if self.problem.index == 0 else unpruned_steps
            steps = search(board, self._chosen_words(), min_length=self.shortest.value)
            panels = ["board", "trie", "tree", "words"]
        return Player(steps, panels=panels, limit=MOST_STEPS)

    def _chosen_words(self) -> list[str]:
        if self.word_list.value:
            return load_words(self.word_list.value)
        if words := parse_words(self.words.value):
            return words
        raise InputError("Type some words to search for, or choose a word list.")

    def _roll(self, _: object) -> None:
        text = "\n".join(" ".join(row) for row in Board.roll().rows)
        self.board.value = text.replace("qu", "q") if self._is_increasing else text
        # A few typed words are unlikely to be on a random board.
        self.word_list.value = self.word_list.value or "common"
        self._search()

    def _enable_fields(self, _: object) -> None:
        self.word_list.disabled = self.shortest.disabled = self._is_increasing
        self.words.disabled = self._is_increasing or bool(self.word_list.value)

    def __repr__(self) -> str:
        return f"<Explorer of {self.board.value!r}>"

    def still(self) -> str:
        return self.player.still() if self.player else str(self.message.value)


def explore(board: str = "cat/xos", words: str = "cat cats cot") -> widgets.VBox:
    """A form to type a board and words, or roll the dice, and watch the search."""
    if not (isinstance(board, str) and isinstance(words, str)):
        raise InputError('Give the board and words as text: explore("at/xo", "at to").')
    return Explorer(board, words)
