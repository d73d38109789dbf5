"""What each line of a function looks up and changes, read from its bytecode.

`grid[r][c]` becomes a `Lookup` that can be worked out while the line runs. That tells
us which cell the line is about, and the learner's values stay exactly as they are.
"""

import dis
import operator
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import CodeType
from typing import Any, Literal, NamedTuple

from boggle_edu.display.playback.facts import Place
from boggle_edu.runner.code import nested_code
from boggle_edu.tracer import terms
from boggle_edu.tracer.terms import Term

TAKING = {"pop", "popleft", "get()", "get_nowait"}
RESIZING = TAKING | {"append", "appendleft", "extend", "insert", "heappush"}
RESIZING |= {"heappop", "put", "add", "update", "remove", "discard", "clear"}
ALTERING = RESIZING | {"+=", "|=", "-="}  # These three may only be sums.
REORDERING = {"sort", "reverse", "shuffle", "heapify", "setdefault", "popitem"}
FLIPPING = {"*=", "|=", "^=", "&="}  # These may set a mark, where += keeps a count.
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
ARITHMETIC |= {"//": operator.floordiv, "%": operator.mod}

# Instructions that do one job, here or in other versions of Python, go by one name.
SYNONYMS = {
    "BUILD_LIST": "BUILD_TUPLE",
    "DELETE_SUBSCR": "STORE_SUBSCR",
    "FORMAT_VALUE": "FORMAT_SIMPLE",
    "LOAD_SMALL_INT": "LOAD_CONST",
}


class Lookup(NamedTuple):
    """`container[key]`. In `grid[r][c]`, the key is the pair of `r` and `c`."""

    container: Term
    key: Term
    kind: Literal["read", "store", "flip"] = "read"


@dataclass(eq=False)
class CodeLine:
    place: Place
    lookups: list[Lookup] = field(default_factory=list)
    variables: list[Term] = field(default_factory=list)  # and attributes
    names: set[str] = field(default_factory=set)  # also as in `+=` and `pop()`
    assigns: list[str] = field(default_factory=list)
    iterates: Term | None = None  # what a `for` loops over
    writes: bool = False  # it may change a container
    has_effect: bool = False  # on something that outlasts the call
    loop: list["CodeLine"] = field(default_factory=list)  # the innermost, header first

    @property
    def is_header(self) -> bool:
        return bool(self.loop) and self.loop[0] is self

    @property
    def feeds_the_left(self) -> bool:
        """Does its loop put items on the left of a deque?"""
        return any("appendleft" in line.names for line in self.loop)


def lines_of(code: CodeType) -> dict[int, CodeLine]:
    """Each line of `code`, by its number. Instructions with no line are given 0."""
    numbers = {number or 0 for *_, number in code.co_lines()} | {code.co_firstlineno, 0}
    lines = {number: CodeLine((code.co_filename, number)) for number in sorted(numbers)}
    stack: list[Term] = []
    for instruction in dis.get_instructions(code):
        line = lines[_line_number(instruction)]
        for operation, argument in _operations(instruction):
            _note_lookup(line, operation, argument, stack)
            stack = _stack_after(operation, argument, stack)
            _note_names(line, operation, argument, stack)
            _note_effects(line, operation, argument, code)
    for first, last in sorted(_loops(code).items()):
        loop = [line for number, line in lines.items() if first <= number <= last]
        for line in loop:
            line.loop = loop
    return lines


def outside_names(code: CodeType) -> set[str]:
    """The names that `code`, and the code inside it, take from elsewhere."""
    return {n for each in nested_code(code) for n in each.co_names + each.co_freevars}


def _line_number(instruction: dis.Instruction) -> int:
    return (instruction.positions and instruction.positions.lineno) or 0


def _loops(code: CodeType) -> dict[int, int]:
    """The first line of each loop, and its last. A loop ends by jumping back."""
    loops: dict[int, int] = {}
    numbers: dict[int, int] = {}  # the line at each offset so far
    for instruction in dis.get_instructions(code):
        numbers[instruction.offset] = _line_number(instruction)
        if re.search("JUMP_BACKWARD(?!_NO_INTERRUPT)", instruction.opname):
            target = instruction.argval
            body = [n for offset, n in numbers.items() if offset >= target and n] or [0]
            loops[min(body)] = max(*body, loops.get(min(body), 0))
    return loops


def _operations(instruction: dis.Instruction) -> Iterator[tuple[str, Any]]:
    """What `instruction` does and to what, in the same words on every Python."""
    name, argument = instruction.opname, instruction.argval
    if uses := re.findall("(?:LOAD|STORE)_(?:FAST|DEREF|GLOBAL)", name):
        variables = argument if len(uses) > 1 else [argument]  # as LOAD_FAST_LOAD_FAST
        yield from zip(uses, variables, strict=True)
    elif name == "BINARY_OP":
        symbol = instruction.argrepr
        yield "BINARY_SUBSCR" if symbol == "[]" else name, symbol
    elif name == "LOAD_ATTR" and "NULL" in instruction.argrepr:
        yield "LOAD_METHOD", argument
    elif name not in ("PRECALL", "EXTENDED_ARG", "NOP"):
        yield SYNONYMS.get(name, name), argument


def _stack_after(operation: str, argument: Any, stack: list[Term]) -> list[Term]:
    """Do to a stack of terms what `operation` does to Python's stack of values."""
    match operation, stack:
        case "LOAD_FAST" | "LOAD_DEREF" | "LOAD_GLOBAL", _:
            return [*stack, terms.variable(argument)]
        case "LOAD_CONST", _:
            return [*stack, terms.constant(argument)]
        case "LOAD_ATTR" | "LOAD_METHOD", [*rest, owner]:
            return [*rest, terms.attribute(owner, argument)]
        case "BINARY_SUBSCR", [*rest, container, key]:
            return [*rest, terms.subscript(container, key)]
        case "BINARY_OP", [*rest, left, right] if argument in ARITHMETIC:
            return [*rest, terms.computed(ARITHMETIC[argument], left, right)]
        case "CALL", [*rest, Term(name="str"), value] if argument == 1:
            return [*rest, terms.computed(str, value)]
        case "FORMAT_SIMPLE", [*rest, value]:
            return [*rest, terms.computed(str, value)]
        case "BUILD_TUPLE" | "BUILD_STRING", _ if len(stack) >= argument:
            start = len(stack) - argument
            built = terms.together(*stack[start:])
            if operation == "BUILD_STRING":
                built = terms.computed("".join, built)
            return [*stack[:start], built]
        case "COPY", _ if len(stack) >= argument:
            return [*stack, stack[-argument]]
    return []  # We cannot tell what it leaves there.


def _note_lookup(
    line: CodeLine, operation: str, argument: Any, stack: list[Term]
) -> None:
    """Note what `operation` is about to look up, or loop over, from `stack`."""
    match operation, stack:
        case "BINARY_SUBSCR" | "STORE_SUBSCR", [*_, container, key]:
            if container.owner and container.key:
                key, container = terms.together(container.key, key), container.owner
            is_store = operation == "STORE_SUBSCR"
            line.lookups.append(Lookup(container, key, "store" if is_store else "read"))
        case "STORE_SUBSCR", _ if line.lookups and line.names & FLIPPING:
            line.lookups.append(line.lookups[-1]._replace(kind="flip"))
        case "CONTAINS_OP", [*_, container]:
            line.lookups.append(Lookup(container, terms.constant(None)))
        case "GET_ITER", [*_, source] if source.name:
            line.iterates = source
        case "CALL", _ if len(stack) > argument:
            _note_call(line, *stack[-argument - 1 :])


def _note_call(line: CodeLine, function: Term, *arguments: Term) -> None:
    """Some methods of a dict, a `Board` or a `Graph` look something up."""
    if not arguments:
        line.names.add(f"{function.name}()")
    elif function.owner and function.name in ("get", "neighbours"):
        line.lookups.append(Lookup(function.owner, arguments[0]))
    elif function.owner and function.name == "spell":
        last_cell = terms.subscript(arguments[0], terms.constant(-1))
        line.lookups.append(Lookup(function.owner, last_cell))


def _note_names(
    line: CodeLine, operation: str, argument: Any, stack: list[Term]
) -> None:
    """Note the name that `operation` has used, given the `stack` that it has left."""
    if operation in ("LOAD_FAST", "LOAD_DEREF", "LOAD_GLOBAL", "LOAD_ATTR"):
        line.names.add(argument)
        line.variables += stack[-1:]
    elif operation in ("LOAD_METHOD", "BINARY_OP"):
        line.names.add(argument)
    elif operation in ("STORE_FAST", "STORE_DEREF"):
        line.assigns.append(argument)
    elif isinstance(argument, CodeType):
        line.names |= outside_names(argument)


def _note_effects(
    line: CodeLine, operation: str, argument: Any, code: CodeType
) -> None:
    is_nonlocal = operation == "STORE_DEREF" and argument in code.co_freevars
    is_lasting = operation in ("STORE_ATTR", "STORE_GLOBAL", "YIELD_VALUE")
    line.has_effect |= is_nonlocal or is_lasting or bool(line.names & RESIZING)
    is_store = operation in ("STORE_SUBSCR", "STORE_SLICE", "STORE_ATTR")
    line.writes |= is_store or bool(line.names & (ALTERING | REORDERING))
