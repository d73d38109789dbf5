"""SVG turned into PNG, PDF and GIF, by libraries that are installed when wanted."""

import io
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from types import ModuleType
from typing import Any

from boggle_edu.display.stylesheet import theme
from boggle_edu.errors import InputError

PNG_ZOOM = 3  # about 300 dots an inch, at the size that the picture has on a screen
MAX_FRAMES = 1_000  # about twelve minutes of GIF
QUICK_FRAMES = 50  # so few are drawn with no word of progress
FRAME_MILLISECONDS = 700
LAST_FRAME_MILLISECONDS = 3_000


def png(svg: str) -> bytes:
    resvg = _library("resvg_py", "a PNG", "resvg-py")
    _require_fonts(resvg)
    return bytes(resvg.svg_to_bytes(svg_string=svg, zoom=PNG_ZOOM, background="white"))


def pdf(svg: str) -> bytes:
    """One page of the picture's size. Its lines stay lines, and its text stays text."""
    return bytes(_library("vl_convert", "a PDF", "vl-convert-python").svg_to_pdf(svg))


def gif(frames: Iterable[str], length: int) -> bytes:
    """An animation of `length` frames, each of them SVG."""
    if length > MAX_FRAMES:
        raise InputError(
            f"A GIF may have at most {MAX_FRAMES:,} steps, and this has {length:,}. "
            "Use a smaller board or fewer words, or save it as .html."
        )
    images = _images(frames, length)
    durations = [FRAME_MILLISECONDS] * (length - 1) + [LAST_FRAME_MILLISECONDS]
    file = io.BytesIO()
    first = next(images)
    first.save(
        file, "GIF", save_all=True, append_images=images, duration=durations, loop=0
    )
    return file.getvalue()


def _images(frames: Iterable[str], length: int) -> Iterator[Any]:
    resvg = _library("resvg_py", "a GIF", "resvg-py pillow")
    pillow = _library("PIL.Image", "a GIF", "resvg-py pillow")
    _require_fonts(resvg)
    for count, svg in enumerate(frames, 1):
        if length > QUICK_FRAMES and (count % 10 == 0 or count == length):
            end = "\n" if count == length else ""
            print(f"\rDrawing step {count} of {length}", end=end, file=sys.stderr)
        drawn = io.BytesIO(resvg.svg_to_bytes(svg_string=svg, background="white"))
        yield pillow.open(drawn).convert("RGB").quantize(128, dither=pillow.Dither.NONE)


def _library(module: str, purpose: str, packages: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError:
        raise InputError(f"To save {purpose}, first: pip install {packages}") from None


def _require_fonts(resvg: ModuleType) -> None:
    """With no font, resvg leaves letters out silently."""
    sample = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">'
        "<text y='15' font-family='{}'>{}</text></svg>"
    )
    for fonts in theme()["--sans"], theme()["--mono"]:
        blank, letter = (sample.format(fonts, text) for text in ("", "A"))
        if resvg.svg_to_bytes(blank) == resvg.svg_to_bytes(letter):
            raise InputError(
                "A PNG or GIF needs fonts to draw its letters, and this computer has "
                "none that suit. Install DejaVu's, or save it as .html or .svg."
            )
