"""What each line of a function looks up and changes, read from its bytecode.

`grid[r][c]` becomes a `Lookup` that can be worked out while the line runs. That tells
us which cell the line is about, and the learner's values stay exactly as they are.
"""

import dis
import operator
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import reduce
from types import CodeType, FunctionType, MethodDescriptorType
from typing import Any, NamedTuple

from boggle_edu.display.facts import Place
from boggle_edu.runner.values import attributes_of
from boggle_edu.tracer.sketches import is_key

Scope = tuple[Mapping[str, Any], Mapping[str, Any]]  # the locals and the globals

TAKING = {"pop", "popleft", "heappop", "get()", "get_nowait"}
ALTERING = TAKING | {"append", "appendleft", "extend", "insert", "heappush"}
ALTERING |= {"put", "add", "update", "remove", "discard", "clear", "+=", "|=", "-="}
REORDERING = {"sort", "reverse", "shuffle", "heapify", "setdefault", "popitem"}
WRITING = {"STORE_SUBSCR", "STORE_SLICE", "DELETE_SUBSCR", "STORE_ATTR"}
FLIPPING = {"*=", "|=", "^=", "&="}  # These may set a mark, where += keeps a count.
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
ARITHMETIC |= {"//": operator.floordiv, "%": operator.mod}


class Term(NamedTuple):
    """A part of an expression. `value` runs none of the learner's code, or raises."""

    value: Callable[[Scope], Any]
    name: str = ""  # of a variable or an attribute
    parts: tuple["Term", ...] = ()


class Lookup(NamedTuple):
    """`container[key]`. In `grid[r][c]`, the key is the pair of `r` and `c`."""

    container: Term
    key: Term
    kind: str  # "read", "store", "flip", "in", or the name of a method


@dataclass(eq=False)
class Line:
    place: Place
    lookups: list[Lookup] = field(default_factory=list)
    variables: list[Term] = field(default_factory=list)
    fields: list[Term] = field(default_factory=list)  # those such as `node.next`
    names: set[str] = field(default_factory=set)  # also as in `+=` and `pop()`
    assigns: list[str] = field(default_factory=list)
    iterates: Term | None = None  # what a `for` loops over
    writes: bool = False  # it may change a container
    has_effect: bool = False  # on something that outlasts the call
    loop: list["Line"] = field(default_factory=list)  # the innermost, header first

    @property
    def is_header(self) -> bool:
        return bool(self.loop) and self.loop[0] is self


def item(container: Any, key: Any) -> Any:
    """`container[key]`, though a defaultdict does not grow and no method is run."""
    if not is_key(key):
        raise LookupError
    is_pair = type(key) is tuple and len(key) == 2
    if isinstance(container, dict):
        if is_pair and key not in container and key[0] in container:
            return item(dict.get(container, key[0]), key[1])
        return dict.get(container, key)
    if type(container) in (list, tuple, str, deque, bytearray):
        return item(container[key[0]], key[1]) if is_pair else container[key]
    if type(container).__module__ == "numpy" and container.dtype != object:
        return container.item(key)
    raise LookupError


def lines_of(code: CodeType) -> dict[int, Line]:
    """Each line of `code`, by its number."""
    numbers = {number or 0 for *_, number in code.co_lines()} | {code.co_firstlineno, 0}
    lines = {number: Line((code.co_filename, number)) for number in sorted(numbers)}
    stack: list[Term] = []
    seen: list[tuple[int, int]] = []  # each instruction's offset and line
    loops: dict[int, int] = {}  # the first and last line of each
    for step in dis.get_instructions(code):
        number = (step.positions and step.positions.lineno) or 0
        seen.append((step.offset, number))
        _note(step, lines[number], code)
        _follow(step, stack, lines[number])
        is_altering = not lines[number].names.isdisjoint(ALTERING | REORDERING)
        lines[number].writes |= is_altering or step.opname in WRITING
        if "JUMP_BACKWARD" in step.opname and "NO_INTERRUPT" not in step.opname:
            body = [n for offset, n in seen if offset >= step.argval and n] or [0]
            loops[min(body)] = max(*body, loops.get(min(body), 0))
    for first, last in sorted(loops.items()):
        loop = [line for number, line in lines.items() if first <= number <= last]
        for line in loop:
            line.loop = loop
    return lines


def names_in(code: CodeType) -> set[str]:
    """The outside names in `code`, and in the comprehensions and functions in it."""
    inner = [names_in(each) for each in code.co_consts if isinstance(each, CodeType)]
    return {*code.co_names, *code.co_freevars}.union(*inner)


def term_for(name: str) -> Term:
    """The term for a name such as `row` or `self.row`."""
    first, *attributes = name.split(".")
    return reduce(_attribute, attributes, _variable(first))


def _note(step: dis.Instruction, line: Line, code: CodeType) -> None:
    names = step.argval if isinstance(step.argval, tuple) else (step.argval,)
    if isinstance(step.argval, CodeType):
        line.names |= names_in(step.argval)
    elif step.opname.startswith(("STORE_FAST", "STORE_DEREF")):
        line.assigns += names[:1] if "LOAD" in step.opname else names
    elif step.opname == "BINARY_OP":
        line.names.add(step.argrepr)
    if step.opname == "STORE_DEREF":
        line.has_effect |= step.argval in code.co_freevars
    line.has_effect |= step.opname in ("STORE_ATTR", "STORE_GLOBAL", "YIELD_VALUE")


def _follow(step: dis.Instruction, stack: list[Term], line: Line) -> None:
    """Do to a stack of terms what `step` does to Python's stack of values."""
    name, argument = step.opname, step.argval
    if "LOAD_FAST" in name or name in ("LOAD_DEREF", "LOAD_GLOBAL"):
        names = argument if isinstance(argument, tuple) else (argument,)
        for variable in names[name.startswith("STORE") :]:  # two may share a step
            stack.append(_variable(variable))
            line.variables.append(stack[-1])
            line.names.add(variable)
    elif name in ("LOAD_CONST", "LOAD_SMALL_INT"):
        stack.append(Term(lambda _: argument))
    elif name in ("LOAD_ATTR", "LOAD_METHOD"):
        line.names.add(argument)
        if stack:
            stack.append(_attribute(stack.pop(), argument))
            line.variables.append(stack[-1])
            line.fields.append(stack[-1])
    elif name in ("BUILD_TUPLE", "BUILD_LIST") and len(stack) >= argument:
        stack.append(_tuple(*reversed([stack.pop() for _ in range(argument)])))
    elif name == "COPY" and len(stack) >= argument:
        stack.append(stack[-argument])
    elif len(stack) >= 2 and (name.endswith("_SUBSCR") or step.argrepr == "[]"):
        key, container = stack.pop(), stack.pop()
        stack.append(Term(_applied(item, container, key), parts=(container, key)))
        if len(container.parts) == 2:
            container, key = container.parts[0], _tuple(container.parts[1], key)
        kind = "read" if name.startswith("BINARY") else "store"
        line.lookups.append(Lookup(container, key, kind))
    elif len(stack) >= 2 and name == "BINARY_OP" and step.argrepr in ARITHMETIC:
        right, left = stack.pop(), stack.pop()
        stack.append(_arithmetic(ARITHMETIC[step.argrepr], left, right))
    elif name not in ("PRECALL", "EXTENDED_ARG", "NOP"):
        if name == "CONTAINS_OP" and stack:
            line.lookups.append(Lookup(stack[-1], Term(lambda _: None), "in"))
        elif name == "STORE_SUBSCR" and line.lookups and line.names & FLIPPING:
            line.lookups.append(line.lookups[-1]._replace(kind="flip"))
        elif name == "GET_ITER" and stack and stack[-1].name:
            line.iterates = stack[-1]
        elif name == "CALL" and stack and not argument:
            line.names.add(f"{stack[-1].name}()")
        elif name == "CALL" and len(stack) > argument > 0:
            method, key = stack[-argument - 1], stack[-argument]
            if method.parts and method.name in ("get", "neighbours", "spell"):
                line.lookups.append(Lookup(method.parts[0], key, method.name))
        stack.clear()  # We cannot tell what this step leaves there.


def _variable(name: str) -> Term:
    return Term(lambda scope: scope[0 if name in scope[0] else 1][name], name)


def _attribute(owner: Term, name: str) -> Term:
    def value(scope: Scope) -> Any:
        thing = owner.value(scope)
        if type(getattr(type(thing), name, None)) in (
            FunctionType,
            MethodDescriptorType,
        ):
            raise LookupError
        return attributes_of(thing)[name]

    return Term(value, name, (owner,))


def _tuple(*terms: Term) -> Term:
    return Term(lambda scope: tuple([term.value(scope) for term in terms]))


def _applied(function: Any, left: Term, right: Term) -> Callable[[Scope], Any]:
    return lambda scope: function(left.value(scope), right.value(scope))


def _arithmetic(operation: Any, left: Term, right: Term) -> Term:
    def on_numbers(one: object, other: object) -> object:
        if type(one) not in (int, complex) or type(other) not in (int, complex):
            raise TypeError
        return operation(one, other)

    return Term(_applied(on_numbers, left, right))
