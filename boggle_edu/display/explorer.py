"""The explorer: a form of ordinary ipywidgets that puts any search in a player."""

from contextlib import suppress
from html import escape

import ipywidgets as widgets

from boggle_edu.board import Board
from boggle_edu.display.player import Player
from boggle_edu.display.web.live import Live, close_with_parts
from boggle_edu.errors import InputError
from boggle_edu.parsing import load_words, parse_board
from boggle_edu.parsing.boards import parse_literal_board
from boggle_edu.parsing.words import parse_words
from boggle_edu.searches import dictionary_steps, increasing_steps, unpruned_steps

MOST_STEPS = 200_000  # few enough that the form answers in about a second
PROBLEMS = ("Dictionary", "Dictionary, no pruning", "Increasing words")
WORD_LISTS = {"Typed below": "", "Common list": "common", "Large list": "large"}
FOLDED = "That line was folded into a {}×{} board. For one row, end it with /."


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
        search.on_click(self._search)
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
            widgets.HBox([search, roll, self.message], layout=wrapping),
        ]
        super().__init__(self._form)
        self._search()

    def _search(self, _: object = None) -> None:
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
        if "\n" in text and not any(" " in row.strip() for row in text.split("\n")):
            return parse_literal_board(text, diagonals=diagonals)
        return parse_board(text, diagonals=diagonals, keep_case=True)

    def _folding(self, board: Board) -> str:
        """A word of warning, if a / at the end would have kept the tiles in one row."""
        with suppress(InputError):
            row = self._read(f"{self.board.value.strip()}/")
            if row.height == 1 < board.height and len(row) == len(board):
                return FOLDED.format(board.height, board.width)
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
