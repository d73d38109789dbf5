"""A still picture, as an SVG file that any front end shows."""

import re
from base64 import b64encode
from dataclasses import dataclass
from html import escape
from pathlib import Path

from boggle_edu.display.files import require_free, write_whole
from boggle_edu.display.panels.svg import escaped, moved
from boggle_edu.display.web.assets import asset

MARGIN = 4
# Inside an <img>, this query asks about the theme of the page round it.
DARK_STYLE = """@media (prefers-color-scheme: dark)
{ :root { filter: invert(0.9) hue-rotate(180deg) } }"""


@dataclass(frozen=True, repr=False)
class Picture:
    """An SVG drawing and its text equivalent. It displays itself."""

    svg: str
    text: str

    def save(self, path: str | Path, *, overwrite: bool = False) -> None:
        """Write the picture as an .svg file."""
        require_free(Path(path), overwrite, suffixes=[".svg"])
        titled = self.svg.replace(">", f"><title>{escaped(self.text)}</title>", 1)
        write_whole(Path(path), titled.encode())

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
    """`markup` on its own paper, with its own styles."""
    width, height = (side + 2 * MARGIN for side in size)
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" class="drawing" role="img" '
        f'width="{round(width * scale)}" height="{round(height * scale)}" '
        f'viewBox="0 0 {width} {height}"><style>{_light_style(markup)}</style>'
        f'<rect width="{width}" height="{height}" rx="12" fill="white"/>'
        f"{moved(markup, MARGIN, MARGIN)}</svg>"
    )
    return Picture(svg, text)


def _light_style(markup: str) -> str:
    """The rules that `markup` uses. Few readers know var(), so it is written out."""
    light_theme = asset("display/web/theme.css").partition("}")[0]
    values = dict(re.findall(r"(--[\w-]+): (.+);", light_theme))
    used = {"drawing", *" ".join(re.findall(r'class="(.*?)"', markup)).split()}
    rules = " ".join(
        rule.replace(".drawing ", "")
        for rule in asset("display/web/drawing.css").splitlines()
        if rule.startswith(".")
        and used.issuperset(re.findall(r"\.([\w-]+)", rule.partition("{")[0]))
    )
    return re.sub(r"var\((.+?)\)", lambda match: values[match[1]], rules)
