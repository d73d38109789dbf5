"""A lecturer's folder of decks: sources that are theirs, and a page built from each."""

import hashlib
from pathlib import Path

from boggle_edu.classroom.slides.deck import deck_page
from boggle_edu.display.files import write_together, write_whole
from boggle_edu.errors import InputError

SUFFIX = ".slides.md"
SOURCES = sorted(Path(__file__).parent.glob(f"*{SUFFIX}"))


def write_decks(folder: Path, *, force: bool = False) -> list[Path]:
    """Add the sources that `folder` lacks, build all of its own, and give the pages.

    No source is ever replaced, and a page that was edited is replaced only by `force`.
    """
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. The slides need a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for source in SOURCES:
        if not (folder / source.name).exists():
            write_whole(folder / source.name, source.read_bytes())
    # A name that starts with a dot is an editor's or macOS's, and is no deck.
    sources = {
        source.with_name(source.name.removesuffix(SUFFIX) + ".html"): source
        for source in sorted(folder.glob(f"[!.]*{SUFFIX}"))
    }
    for page, source in sources.items():
        if page.exists() and not force and not _is_as_built(page.read_bytes()):
            raise InputError(
                f"{page} has changes that did not come from {source.name}. "
                "Rename it, or to replace it add --force."
            )
    pages = {page: deck_page(source).encode() for page, source in sources.items()}
    write_together({page: html + _checksum(html) for page, html in pages.items()})
    return list(pages)


def _checksum(html: bytes) -> bytes:
    return f"<!-- {hashlib.sha256(html).hexdigest()} -->\n".encode()


def _is_as_built(page: bytes) -> bool:
    page = page.replace(b"\r\n", b"\n")  # as Git may check it out on Windows
    return page.endswith(_checksum(page.rpartition(b"<!-- ")[0]))
