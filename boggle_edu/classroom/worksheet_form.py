"""The form in the teacher's notebook: choose words, then print or play the board."""

from base64 import b64encode
from html import escape

import ipywidgets as widgets

from boggle_edu.classroom.game.widget import Game
from boggle_edu.classroom.worksheets.boards import (
    MAX_BOARDS,
    Worksheet,
    make_worksheets,
)
from boggle_edu.classroom.worksheets.page import printable_page
from boggle_edu.display.web.live import Live
from boggle_edu.errors import InputError
from boggle_edu.parsing.spelling import parse_spelling

SAMPLE = "at ab"  # the families of the sheet that is made when nothing is typed
BUTTON = 'class="jupyter-button" style="vertical-align: top; margin: 0 4px 6px 0"'
PRINT = "this.closest('div').querySelector('iframe').contentWindow.print()"


class WorksheetForm(Live, widgets.VBox):  # type: ignore[misc]
    """The fields, a place for a message, and the worksheet or game they make."""

    def __init__(self) -> None:
        self.families = _field(
            widgets.Text, "Word families", placeholder=f"such as {SAMPLE}"
        )
        self.spelling = _field(
            widgets.Textarea,
            "Your own words",
            placeholder="Paste a list, or type: said, come, friend",
            rows=6,
        )
        self.count = _field(
            widgets.BoundedIntText, "Different sheets", value=1, min=1, max=MAX_BOARDS
        )
        self.seed = _field(widgets.BoundedIntText, "Seed", value=1, min=0, max=10**9)
        self.message = widgets.HTML()
        self.result = widgets.VBox()
        self.make = widgets.Button(description="Make worksheet")
        self.play = widgets.Button(description="Play on screen")
        self.make.on_click(self._show)
        self.play.on_click(self._show)
        fields = [self.families, self.spelling, self.count, self.seed]
        buttons = widgets.HBox([self.make, self.play])
        super().__init__([*fields, buttons, self.message, self.result])
        self._show(self.make)

    def _show(self, button: widgets.Button) -> None:
        """Answer either button. What was typed stays, even when it is wrong."""
        self._say("Working…")
        # Clear first, so that an old sheet is never taken for the one asked for.
        old, self.result.children = self.result.children, ()
        for widget in old:
            widget.close()
        try:
            spelling, notes = parse_spelling(self.spelling.value)
            sheets = make_worksheets(
                self._endings(),
                spelling,
                count=self.count.value if button is self.make else 1,
                seed=self.seed.value,
            )
            shown = [_preview(sheets)] if button is self.make else _games(sheets[0])
        except InputError as error:
            self._say(str(error))
            return
        news = f"Sheet 1 has these words: {', '.join(sheets[0].words)}."
        self._say(" ".join([news, *notes]))
        self.result.children = shown

    def _endings(self) -> str:
        is_blank = not (self.families.value + self.spelling.value).strip()
        return SAMPLE if is_blank else str(self.families.value)

    def _say(self, text: str) -> None:
        self.message.value = f'<p role="status">{escape(text)}</p>'

    def __repr__(self) -> str:
        return f"<Worksheet form for {self._endings()!r}>"

    def still(self) -> str:
        return "<p><em>To see the form, choose Run, then Run All Cells.</em></p>"


def _field(kind: type[widgets.Widget], label: str, **options: object) -> widgets.Widget:
    return kind(
        description=label,
        style={"description_width": "9em"},
        layout={"width": "auto", "max_width": "32em"},
        **options,
    )


def _games(sheet: Worksheet) -> list[widgets.Widget]:
    return [
        Game(hunt.board, hunt.words, min_length=1, find=True) for hunt in sheet.hunts
    ]


def _preview(sheets: list[Worksheet]) -> widgets.HTML:
    """The pages in a frame. The browser saves them, so no file is ever replaced."""
    page = printable_page(sheets)
    address = "data:text/html;base64," + b64encode(page.encode()).decode()
    return widgets.HTML(f"""<div>
<button {BUTTON} onclick="{PRINT}">Print</button>
<a {BUTTON} href="{address}" download="word-hunt.html">Download</a>
<iframe title="The worksheets and answer keys" srcdoc="{escape(page)}"
 style="display: block; width: 100%; max-width: 830px; height: 700px; border: 0">
</iframe></div>""")
