"""Writing a file so that a failure leaves the old one, or none, and never half."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from boggle_edu.errors import InputError


def require_free(path: Path, overwrite: bool, option: str) -> None:
    """Refuse a name that is taken or has no folder. `option` is how to insist."""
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
