"""Reading the variables that a running call can name."""

import inspect
from dataclasses import dataclass
from types import CodeType, FrameType, ModuleType
from typing import Any

from boggle_edu.runner.code import global_names, nested_code
from boggle_edu.runner.linked import fields_of
from boggle_edu.tracer.observing.rewriting import has_source
from boggle_edu.tracer.observing.statements import Statements, statements_of

INLINE_NAMES = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


@dataclass(frozen=True, slots=True)
class Function:
    """What is worth working out only once for each piece of code."""

    code: CodeType
    statements: Statements
    parameters: tuple[str, ...]
    globals: tuple[str, ...]
    names_itself: bool  # as a recursive function does
    is_generator: bool
    # It runs as part of its caller's line: a comprehension, the body of a class, or a
    # method that a dataclass or a namedtuple wrote.
    is_inline: bool

    @classmethod
    def of(cls, code: CodeType, hooks: object) -> "Function":
        name, file = code.co_name, code.co_filename
        is_known = has_source(code, hooks) and name != "<lambda>"
        used = {n for c in nested_code(code) for n in (*c.co_names, *c.co_freevars)}
        is_class = not code.co_flags & inspect.CO_OPTIMIZED and name != "<module>"
        is_generated = "__create_fn__" in code.co_qualname or "_cls" in code.co_varnames
        return cls(
            code,
            statements_of(file) if is_known else Statements(file, source=""),
            parameters_of(code),
            global_names(code),
            names_itself=name in used and name != "__init__",
            is_generator=bool(code.co_flags & inspect.CO_GENERATOR),
            is_inline=name in INLINE_NAMES
            or is_class
            or (is_generated and not is_known),
        )

    def variables(self, frame: FrameType) -> tuple[dict[str, Any], list[Any]]:
        """All that it can name, and apart from that the values which others share.

        Those are its globals, the variables that it borrows and the fields of `self`.
        """
        own, space = frame.f_locals, frame.f_globals
        named = {name: space[name] for name in self.globals if name in space}
        if "self" in own:
            named |= {f"self.{n}": v for n, v in fields_of(own["self"]).items()}
        shared = [*named.values(), *map(own.get, self.code.co_freevars)]
        named.update(own)
        if self.code.co_name == "<module>":
            named = {n: value for n, value in named.items() if not n.startswith("__")}
        return named, shared


def parameters_of(code: CodeType) -> tuple[str, ...]:
    starred = code.co_flags & (inspect.CO_VARARGS | inspect.CO_VARKEYWORDS)
    count = code.co_argcount + code.co_kwonlyargcount + starred.bit_count()
    return code.co_varnames[:count]


def is_data(value: object) -> bool:
    """Is it worth showing, and not a function, a class or a module?"""
    return not (callable(value) or type(value) is ModuleType)
