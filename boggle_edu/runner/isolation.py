"""Running code with no effect outside Python: no file changed, no process, no socket.

This guards against accidents, such as an edit that opens the wrong file for writing.
Code that sets out to get round it can.
"""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# How the audit events begin that are refused. `shutil` and `pathlib` go through these.
REFUSED = (
    *("os.remove", "os.rename", "os.mkdir", "os.rmdir", "os.link", "os.symlink"),
    *("os.truncate", "os.utime", "os.ch", "os.setxattr", "sqlite3.connect"),
    *("os.system", "os.exec", "os.fork", "os.spawn", "os.posix_spawn", "os.kill"),
    *("os.startfile", "subprocess.", "_posixsubprocess.", "_winapi.Create"),
    *("socket.", "webbrowser.", "_thread.start"),  # A thread would not be isolated.
)


@contextmanager
def isolated() -> Iterator[None]:
    """Within the block, what would have such an effect raises `PermissionError`."""
    switch, start = _switch(), threading.Thread.start

    def audited_start(thread: threading.Thread) -> None:
        sys.audit("_thread.start")  # Python 3.11 raises no such event itself.
        start(thread)

    token = switch.set(True)
    threading.Thread.start = audited_start  # type: ignore[method-assign, assignment]
    try:
        yield
    finally:
        threading.Thread.start = start  # type: ignore[method-assign]
        switch.reset(token)


@cache
def _switch() -> ContextVar[bool]:
    """An audit hook cannot be removed, so there is one, added when first needed."""
    is_on = ContextVar("isolated", default=False)

    def refuse(event: str, details: tuple[Any, ...]) -> None:
        if is_on.get() and (
            details[2] & WRITING if event == "open" else event.startswith(REFUSED)
        ):
            raise PermissionError("no file, process or socket may be changed here")

    sys.addaudithook(refuse)
    return is_on
