"""Stand-ins for what a learner's code could use to disturb the notebook.

While it runs, its prints are kept, `input` reads given text and never prompts,
`display` only prints, `sleep` does not wait, and `exit` ends just the run.
"""

import builtins
import io
import sys
import threading
import time
from contextlib import ExitStack
from types import BuiltinMethodType, FunctionType, MethodType
from typing import Any, Self


class _Buffer(io.BytesIO):
    """The bytes of a stream, which can be read even after the code has closed it."""

    def __init__(self, name: str, text: str = ""):
        super().__init__(text.encode())
        self.name = f"<{name}>"

    def close(self) -> None:
        pass


class StandIns(ExitStack):
    """A `with` block in which the stand-ins are in place."""

    def __init__(self, stdin: str | None):
        super().__init__()
        self.output = _Buffer("stdout")
        self.streams = {
            "stdin": _as_text(_Buffer("stdin", stdin or "")),
            "stdout": _as_text(self.output),
            # A judge ignores stderr. Elsewhere it is one more way to print.
            "stderr": _as_text(self.output if stdin is None else _Buffer("stderr")),
        }
        self.real_input, self.real_sleep = builtins.input, time.sleep
        self.thread: threading.Thread | None = None  # the learner's, while it runs
        self.adopted: set[int] = set()

    def __enter__(self) -> Self:
        for name, stream in self.streams.items():
            self._swap(vars(sys), name, stream)
        self._swap(vars(sys), "breakpointhook", _do_nothing)
        self._swap(vars(builtins), "input", _read_line)
        self._swap(vars(builtins), "open", self._open)
        self._swap(vars(time), "sleep", self._sleep)
        self._swap(vars(self), "thread", threading.current_thread())
        if "IPython" in sys.modules and (shell := sys.modules["IPython"].get_ipython()):
            self._swap_attribute(type(shell.exiter), "__call__", staticmethod(sys.exit))
            self._swap_attribute(shell.display_pub, "publish", _print_plainly)
            self._swap_attribute(shell.display_pub, "clear_output", _do_nothing)
        return self

    def adopt(self, names: dict[str, Any]) -> None:
        """Redirect shortcuts made earlier, such as `input = sys.stdin.readline`."""
        self.adopted.add(id(names))
        for name, value in list(names.items()):
            if stand_in := self._stand_in_for(value):
                self._swap(names, name, stand_in)

    def _stand_in_for(self, value: Any) -> object:
        """Ours, if `value` is one of those functions, a stream or a method of one."""
        if value is self.real_input:
            return _read_line
        if value is self.real_sleep:
            return self._sleep
        if type(value) is FunctionType and vars(value).get("__wrapped__") is io.open:
            return self._open  # IPython's own refuses open(0).
        if type(value) in (MethodType, BuiltinMethodType):
            stream = self._stand_in_for(value.__self__)
            return stream and getattr(stream, value.__name__, None)
        if not issubclass(type(value), io.IOBase):
            return None
        stream = self.streams.get(str(getattr(value, "name", "")).strip("<>"))
        if stream and not isinstance(value, io.TextIOBase):
            return stream.buffer
        return stream

    def _sleep(self, seconds: float) -> None:
        if threading.current_thread() is not self.thread:
            self.real_sleep(seconds)

    def _open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        """`open(0)` is a quick way to read a judge's input."""
        if file in range(3) and threading.current_thread() is self.thread:
            stream = list(self.streams.values())[file]
            return stream.buffer if "b" in mode else stream
        return io.open(file, mode, *args, **options)  # noqa: UP020

    def _swap(self, names: dict[str, Any], name: str, stand_in: object) -> None:
        self.callback(names.__setitem__, name, names[name])
        names[name] = stand_in

    def _swap_attribute(self, owner: object, name: str, stand_in: object) -> None:
        if name in vars(owner):
            self.callback(setattr, owner, name, vars(owner)[name])
        else:
            self.callback(delattr, owner, name)
        setattr(owner, name, stand_in)


def is_standard_stream(value: object) -> bool:
    """Is it a stream that a run has a stand-in for?"""
    names = ("<stdin>", "<stdout>", "<stderr>", "stdout", "stderr")  # and IPython's
    return issubclass(type(value), io.IOBase) and getattr(value, "name", "") in names


def _as_text(buffer: _Buffer) -> io.TextIOWrapper:
    return io.TextIOWrapper(buffer, "utf-8", "replace", "\n", write_through=True)


def _read_line(prompt: object = "") -> str:
    print(prompt, end="")
    if line := sys.stdin.readline():
        return str(line.removesuffix("\n"))
    raise EOFError("input() has nothing left to read")


def _print_plainly(data: dict[str, Any], *_: object, **__: object) -> None:
    print(data.get("text/plain", ""))


def _do_nothing(*_: object, **__: object) -> None:
    pass
