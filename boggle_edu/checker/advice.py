"""Plain words for the errors whose own message tells a beginner little."""

from collections.abc import Iterator
from importlib import import_module

ADVICE = {
    "unhashable type: 'list'": "A list can change, so it cannot go in a set or be "
    "a dict's key. Is it a whole row, where you meant one cell? If not, make it a "
    "tuple, or add its items with `update`. If it is a grid, passed to a function "
    "under `@cache`, cache an inner function that takes only a cell.",
    "unhashable type: 'set'": "A set can change, so it cannot go in another set or be "
    "the key of a dict or a cache. To add all its items, use `update` in place of "
    "`add`. To keep it whole, make it a `frozenset`.",
    "cannot access local variable": "Assigning to a name makes it local to that "
    "function, so the outer one is out of reach. Let each call return its own "
    "result, or put `nonlocal` and the name at the top of the inner function.",
}
# LeetCode imports these for a solution, so one that it accepts may not.
JUDGES_IMPORTS = ("collections", "functools", "itertools", "heapq", "math", "typing")


def advice_on(error: BaseException | None) -> Iterator[str]:
    yield from (advice for sign, advice in ADVICE.items() if sign in str(error))
    if isinstance(error, NameError) and (line := _import_of(error.name or "")):
        yield f"Is an import missing? Put `{line}` above your code."


def _import_of(name: str) -> str | None:
    if name in JUDGES_IMPORTS:
        return f"import {name}"
    for module in JUDGES_IMPORTS:
        # A lone letter, such as math's `e`, is far more likely to be a slip.
        if len(name) > 1 and name in dir(import_module(module)):
            return f"from {module} import {name}"
    return None
