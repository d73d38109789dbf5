"""A still picture, which any front end shows, and which saves as a figure."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from pathlib import Path

from boggle_edu.display import formats
from boggle_edu.display.files import require_free, write_whole
from boggle_edu.display.panels.svg import escaped, moved
from boggle_edu.display.stylesheet import style_for, with_attributes

ENCODERS: dict[str, Callable[[str], bytes]] = {
    ".svg": str.encode,
    ".png": formats.png,
    ".pdf": formats.pdf,
}
PICTURE_SUFFIXES = tuple(ENCODERS)
MARGIN = 4
# Inside an <img>, this query asks about the theme of the page round it.
DARK_STYLE = """@media (prefers-color-scheme: dark)
{ :root { filter: invert(0.9) hue-rotate(180deg) } }"""


@dataclass(frozen=True, repr=False)
class Picture:
    """An SVG drawing and its text equivalent. It displays itself."""

    svg: str
    text: str

    def save(
        self, path: str | Path, *, overwrite: bool = False, bare: bool = False
    ) -> None:
        """Write an .svg, .png or .pdf file.

        `bare` is taken as a player takes it, but a picture has nothing to leave out.
        """
        path = Path(path)
        require_free(path, overwrite, suffixes=PICTURE_SUFFIXES)
        titled = self.svg.replace(">", f"><title>{escaped(self.text)}</title>", 1)
        write_whole(path, ENCODERS[path.suffix.lower()](with_attributes(titled)))

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # An untrusted notebook hides inline SVG, but shows it inside an <img>.
        themed = self.svg.replace("</style>", f"{DARK_STYLE}</style>", 1)
        source = "data:image/svg+xml;base64," + b64encode(themed.encode()).decode()
        return f'<img alt="{escape(self.text)}" src="{source}" style="max-width:100%">'


def picture_of(
    markup: str, size: tuple[int, int], text: str, scale: float = 1
) -> Picture:
    """`markup` on a white background, with the styles that it uses."""
    width, height = (side + 2 * MARGIN for side in size)
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" class="drawing" role="img" '
        f'width="{round(width * scale)}" height="{round(height * scale)}" '
        f'viewBox="0 0 {width} {height}"><style>{style_for(markup)}</style>'
        f'<rect width="{width}" height="{height}" rx="12" fill="white"/>'
        f"{moved(markup, MARGIN, MARGIN)}</svg>"
    )
    return Picture(svg, text)
