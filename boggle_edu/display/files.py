"""Writing a file so that a failure leaves the old one, or none, and never half."""

import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from boggle_edu.errors import InputError


def require_free(
    path: Path,
    overwrite: bool,
    *,
    suffixes: Sequence[str] = (),
    option: str = "overwrite=True",
) -> None:
    """Refuse a name that is taken, has no folder or lacks one of the `suffixes`.

    `option` is how to insist.
    """
    if suffixes and path.suffix.lower() not in suffixes:
        *others, last = suffixes
        choice = f"{', '.join(others)} or {last}" if others else last
        raise InputError(f"The name of {path} must end in {choice}.")
    if not path.parent.is_dir():
        raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
    if path.is_dir():
        raise InputError(f"Cannot write {path}: it is a folder.")
    if os.path.lexists(path) and not overwrite:
        raise InputError(f"{path} already exists. To replace it, add {option}.")


def write_whole(path: Path, content: bytes) -> None:
    """Write a draft beside `path`, then put it in place in one move."""
    write_together({path: content})


def write_together(contents: dict[Path, bytes]) -> None:
    """Write files that belong together: none is replaced until all are drafted."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            if path.exists() and not path.is_file():  # a pipe or a device
                path.write_bytes(content)
                continue
            drafts[path] = path.resolve().with_name(f".{os.urandom(8).hex()}.part")
            drafts[path].write_bytes(content)
            if path.exists():
                shutil.copymode(path, drafts[path])
        for path, draft in drafts.items():
            draft.replace(path.resolve())  # so that a link stays a link
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
