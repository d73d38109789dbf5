"""A player outside the notebook: as one web page, an animated GIF or an SVG."""

import io
import json
import re
import sys
import zlib
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from boggle_edu.display.pictures import Picture, asset, document
from boggle_edu.display.shapes import printable, text
from boggle_edu.errors import InputError
from boggle_edu.files import require_free
from boggle_edu.web import web_page

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_FRAMES = 1_000  # about twelve minutes of GIF
FRAME_MILLISECONDS = 700
LAST_FRAME_MILLISECONDS = 3_000


def require_target(path: Path, overwrite: bool) -> None:
    """Refuse a file that cannot or must not be written, before any slow work."""
    if path.suffix.lower() not in (".html", ".gif", ".svg"):
        raise InputError(f"The name of {path} must end in .html, .gif or .svg.")
    require_free(path, overwrite, option="overwrite=True")


def embed(module: str, css: str, state: Mapping[str, object]) -> str:
    """HTML that runs a widget's module with no kernel behind it."""
    packed = {
        name: b64encode(zlib.compress(value)).decode()
        for name, value in state.items()
        if isinstance(value, bytes | memoryview)
    }
    plain = {name: value for name, value in state.items() if name not in packed}
    widget = json.dumps({"module": module, "state": plain, "packed": packed})
    widget = widget.replace("<", "\\u003c")  # so that no word can close the script
    script = f"({asset('standalone.js')})(document.currentScript.parentNode, {widget})"
    return f"<div><style>{css}</style><script>{script}</script></div>"


def page(body: str) -> str:
    """One file that plays offline, as large as the window allows."""
    return web_page("A search, step by step", body, body_class="boggle-page")


def stacked(pictures: Sequence[Picture]) -> str:
    """One SVG of `pictures`, one above another, with their text as its title."""
    width, height, parts = 0, 0, []
    for picture in pictures:
        parts.append(f'<g transform="translate(0 {height})">{picture.svg}</g>')
        across, down = re.findall(r'viewBox="0 0 (\d+) (\d+)"', picture.svg)[0]
        width, height = max(width, int(across)), height + int(down)
    title = escape(printable(" ".join(picture.text for picture in pictures)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" '
        f'height="{height}" viewBox="0 0 {width} {height}">'
        f"<title>{title}</title>{''.join(parts)}</svg>"
    )


def gif(frame: Callable[[int], str], length: int) -> bytes:
    """An animation of `frame(0)` to `frame(length - 1)`, each of them an SVG."""
    if length > MAX_FRAMES:
        raise InputError(
            f"A GIF may have at most {MAX_FRAMES:,} steps, and this has {length:,}. "
            "Use a smaller board or fewer words, or save it as .html."
        )
    images = _images(frame, length)
    durations = [FRAME_MILLISECONDS] * (length - 1) + [LAST_FRAME_MILLISECONDS]
    file = io.BytesIO()
    first = next(images)
    first.save(
        file, "GIF", save_all=True, append_images=images, duration=durations, loop=0
    )
    return file.getvalue()


def _images(frame: Callable[[int], str], length: int) -> Iterator["Image"]:
    try:
        import resvg_py
        from PIL import Image
    except ImportError:
        need = "Saving a GIF needs two more packages: pip install resvg-py pillow"
        raise InputError(need) from None

    def rendered(svg: str) -> "Image.Image":
        png = resvg_py.svg_to_bytes(svg_string=svg, background="white")
        return Image.open(io.BytesIO(bytes(png))).convert("RGB")

    for style in ("said", "mono"):  # With no font, resvg leaves letters out silently.
        if (
            len(rendered(document(text("A", style, 5, 20), 30, 30)).getcolors() or ())
            == 1
        ):
            raise InputError(
                "A GIF needs fonts to draw its letters, and this computer has none "
                "that suit. Install DejaVu's, or save it as .html or .svg."
            )
    for step in range(length):
        image = rendered(frame(step))
        if length > 50 and (step % 10 == 9 or step == length - 1):
            end = "\n" if step == length - 1 else ""
            print(f"\rDrawing step {step + 1} of {length}", end=end, file=sys.stderr)
        yield image.quantize(128, dither=Image.Dither.NONE)
