"""A widget outside the notebook: as HTML that needs no kernel, or an animated GIF."""

import io
import json
import sys
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from boggle_edu.display.panels.svg import text
from boggle_edu.display.picture import Picture, picture_of
from boggle_edu.display.web.assets import asset
from boggle_edu.errors import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_FRAMES = 1_000  # about twelve minutes of GIF
QUICK_FRAMES = 50  # so few are drawn with no word of progress
FRAME_MILLISECONDS = 700
LAST_FRAME_MILLISECONDS = 3_000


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
    start = asset("display/web/standalone.js")
    script = f"({start})(document.currentScript.parentNode, {widget})"
    return f"<div><style>{css}</style><script>{script}</script></div>"


def gif(stills: Iterable[Picture], length: int) -> bytes:
    """An animation of `length` stills."""
    if length > MAX_FRAMES:
        raise InputError(
            f"A GIF may have at most {MAX_FRAMES:,} steps, and this has {length:,}. "
            "Use a smaller board or fewer words, or save it as .html."
        )
    _require_fonts()
    images = _images(stills, length)
    durations = [FRAME_MILLISECONDS] * (length - 1) + [LAST_FRAME_MILLISECONDS]
    file = io.BytesIO()
    first = next(images)
    first.save(
        file, "GIF", save_all=True, append_images=images, duration=durations, loop=0
    )
    return file.getvalue()


def _images(stills: Iterable[Picture], length: int) -> Iterator["Image"]:
    for count, still in enumerate(stills, 1):
        if length > QUICK_FRAMES and (count % 10 == 0 or count == length):
            end = "\n" if count == length else ""
            print(f"\rDrawing step {count} of {length}", end=end, file=sys.stderr)
        yield _image(still)


def _image(picture: Picture) -> "Image":
    try:
        import resvg_py
        from PIL import Image
    except ImportError:
        need = "Saving a GIF needs two more packages: pip install resvg-py pillow"
        raise InputError(need) from None
    png = resvg_py.svg_to_bytes(svg_string=picture.svg, background="white")
    image = Image.open(io.BytesIO(bytes(png))).convert("RGB")
    return image.quantize(128, dither=Image.Dither.NONE)


def _require_fonts() -> None:
    """With no font, resvg leaves letters out silently."""
    for style in ("said", "mono"):
        sample = _image(picture_of(text("A", style, 5, 20), (30, 30), "A"))
        if len(sample.getcolors() or ()) == 1:
            raise InputError(
                "A GIF needs fonts to draw its letters, and this computer has none "
                "that suit. Install DejaVu's, or save it as .html or .svg."
            )
