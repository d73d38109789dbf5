"""The forms that a solution and its answer may take."""

import builtins
import inspect
import io
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

Case = dict[str, Any]

# The method that each judge calls, and the exercise that stands for that judge.
JUDGES_METHODS = {
    "findWords": "leetcode212",
    "wordBoggle": "gfg",
    "boggle": "gfg",
    "exist": "leetcode79",
}


def grids_of(case: Case) -> list[Any]:
    """The boards of a case: none, one, or a judge's several."""
    return [case["grid"]] if "grid" in case else list(case.get("grids", []))


def fresh(case: Case) -> Case:
    """A copy that a solution may write on, with its grid as a list of lists."""
    return {
        name: [list(row) for row in value] if name == "grid" else deepcopy(value)
        for name, value in case.items()
    }


def function_of(solution: Any, judge: str = "") -> Any:
    """`solution` itself, or the method that `judge` would call on a Solution."""
    instance = solution() if inspect.isclass(solution) else solution
    if callable(instance):
        return instance
    kind = type(instance)
    methods = inspect.getmembers(kind, inspect.isroutine)
    public = [name for name, _ in methods if not name.startswith("_")]
    wanted = [name for name, its in JUDGES_METHODS.items() if judge in ("", its)]
    for name in wanted:
        if name in public:
            return getattr(instance, name)
    missing = f"{kind.__name__} has no method {' or '.join(wanted)}."
    for name, other in JUDGES_METHODS.items():
        if name in public:
            raise TypeError(f'{missing} It has {name}: did you mean "{other}"?')
    if len(public) != 1:
        raise TypeError(f"{missing} Pass the one to check, as Solution().solve.")
    return getattr(instance, public[0])


def call_function(solution: Any, case: Case, judge: str = "") -> object:
    return function_of(solution, judge)(*case.values())


def call_generator(solution: Any, case: Case) -> object:
    answer = call_function(solution, case)
    if not isinstance(answer, Iterator):
        kind = "None" if answer is None else f"a {type(answer).__name__}"
        raise TypeError(f"expected a generator, but got {kind}. Does it use yield?")
    return answer


def call_methods(solution: Any, case: Case) -> object:
    """Make an object and call its methods. The first kind of call only stores."""
    instance = (solution if callable(solution) else type(solution))()
    answers = [(name, getattr(instance, name)(text)) for name, text in case["calls"]]
    return [truth(said) for name, said in answers if name not in ("insert", "addWord")]


def call_main(solution: Any, case: Case) -> object:
    """Run a program on the judge's input, and give the lines that it prints."""
    main = function_of(solution)
    stdin = io.TextIOWrapper(io.BytesIO(judge_input(case).encode()), "utf-8")
    stdout = io.TextIOWrapper(printed := io.BytesIO(), "utf-8", write_through=True)
    own = getattr(main, "__globals__", {})
    with (
        _swapped(own, _aliases(own, {"stdin": stdin, "stdout": stdout})),
        _swapped(vars(sys), {"stdin": stdin, "stdout": stdout}),
        _swapped(vars(builtins), {"input": _read_line}),  # A notebook's would prompt.
    ):
        try:
            main()
        except SystemExit as stop:
            if stop.code:
                raise
    return printed.getvalue().decode().splitlines()


def _aliases(names: dict[str, Any], streams: dict[str, Any]) -> dict[str, Any]:
    """New values for shortcuts made earlier, such as `input = sys.stdin.readline`."""
    aliases = {}
    for name, value in names.items():
        old = getattr(value, "__self__", value) if inspect.isroutine(value) else value
        if isinstance(old, io.IOBase):
            new = streams.get(str(getattr(old, "name", "")).strip("<>"))
            if new:
                new = new if isinstance(old, io.TextIOBase) else new.buffer
                aliases[name] = new if value is old else getattr(new, value.__name__)
    return aliases


@contextmanager
def _swapped(names: dict[str, Any], values: dict[str, Any]) -> Iterator[None]:
    saved = {name: names[name] for name in values}
    names.update(values)
    try:
        yield
    finally:
        names.update(saved)


def _read_line(prompt: str = "") -> str:
    print(prompt, end="")
    if line := sys.stdin.readline():
        return str(line.removesuffix("\n"))
    raise EOFError("EOF when reading a line")


def judge_input(case: Case) -> str:
    """The grids of a case, as UVa 487 writes them."""
    blocks = [
        "\n".join([str(len(grid)), *map("".join, grid)]) for grid in case["grids"]
    ]
    return "\n\n".join([str(len(blocks)), *blocks]) + "\n"


def written(answer: object) -> str:
    """`answer` as Python writes it, less the addresses, which no two runs share."""
    return re.sub(r" at 0x\w+>", ">", repr(answer))


def as_given(answer: object) -> object:
    return answer


def truth(answer: object) -> object:
    """Judges read 1 as true, and 0 or falling off the end as false."""
    return bool(answer) if answer is None or answer in (0, 1) else answer


def in_order(answer: object) -> object:
    """Any collection as a list, with the cells and paths in it as tuples."""
    if isinstance(answer, str) or not isinstance(answer, Iterable):
        return answer
    # Collect first: a path that changes after it was yielded must show as changed.
    return [_frozen(item) for item in list(answer)]


def any_order(answer: object) -> object:
    items = in_order(answer)
    return sorted(items, key=repr) if isinstance(items, list) else items


def _frozen(item: object) -> object:
    return tuple(map(_frozen, item)) if isinstance(item, list | tuple) else item
