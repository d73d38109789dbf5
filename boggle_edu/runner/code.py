"""What can be read from a function's compiled code, without running it."""

import dis
import inspect
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType

Place = tuple[str, int]  # a file name, as `linecache` knows it, and a line number


def nested_code(code: CodeType) -> Iterator[CodeType]:
    """`code`, and that of every function and comprehension inside it."""
    yield code
    for inner in filter(inspect.iscode, code.co_consts):
        yield from nested_code(inner)


@lru_cache(maxsize=1024)
def global_names(code: CodeType) -> tuple[str, ...]:
    """The globals that `code` and the code inside it use, as they are first met."""
    names = (
        instruction.argval
        for each in nested_code(code)
        for instruction in dis.get_instructions(each)
        if instruction.opname.endswith(("_GLOBAL", "LOAD_NAME"))
    )
    return tuple(dict.fromkeys(names))
