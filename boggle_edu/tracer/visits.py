"""Picking out, from all of a solution's calls, those that might be its search."""

import linecache
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from types import CodeType

from boggle_edu.board import Cell
from boggle_edu.tracer.tracing import Call, is_recursive


@dataclass(eq=False)
class Visit:
    """A call of the function that moves: the search's try at one cell."""

    call: Call
    parent: "Visit | None"
    began_at: int  # how many lines the parent had run by then
    word: str | None = None  # the one word that this part of the search is after
    cell: Cell = (0, 0)  # as the code has it, so perhaps off the board
    children: "list[Visit]" = field(default_factory=list)


class Words:
    """What a solution was asked to find. It may be nothing."""

    def __init__(self, words: Sequence[str]):
        self.sorted = sorted(words)
        self.all = frozenset(words)

    def allow(self, prefix: str, word: str | None = None) -> bool:
        """Does `word` start with `prefix`, or any of them if `word` is None?"""
        if word is None:
            index = bisect_left(self.sorted, prefix)
            return any(w.startswith(prefix) for w in self.sorted[index : index + 1])
        return word.startswith(prefix)


def searches(calls: list[Call]) -> Iterator[list[Visit]]:
    """For each function or stack that might be the search, its calls as a tree."""
    groups = defaultdict(list)
    for call in calls:
        if call.numbers:
            groups[call.code, call.stack].append(call)
    for (code, stack), group in groups.items():
        name, _, how = stack.partition(".")
        if how == "append":  # do items wait on this list, or come off to be searched?
            source = source_of(code)
            waits = (code, f"{name}.pop") not in groups or f"{name}[-1]" in source
            if not (waits and f"{name}.pop(" in source):
                continue
        visits = _tree(group)
        nested = [visit.call for visit in visits if visit.parent]
        if not nested:
            if is_recursive(code) or how == "pop":
                yield visits
        elif stack or not _is_second_half(group[0], nested[0]):
            yield visits
            if _shapes(nested[0]) - _shapes(group[0]):
                yield _tree(nested)  # the first call may be made with no cell yet


def _tree(calls: list[Call]) -> list[Visit]:
    visits: dict[Call, Visit] = {}
    for call in calls:
        inner = call  # helpers may stand between one visit and the next
        while inner.parent and inner.parent not in visits:
            inner = inner.parent
        parent = visits[inner.parent] if inner.parent else None
        if not (parent and call.stack and _is_undo_note(call, parent.call)):
            visits[call] = Visit(call, parent, inner.began_at)
            if parent:
                parent.children.append(visits[call])
    return list(visits.values())


def _shapes(call: Call) -> set[tuple[str, ...]]:
    """Which arguments hold numbers, and whether each is a sequence."""
    return {name.partition("[")[:2] for name in call.numbers}


def _is_second_half(first: Call, nested: Call) -> bool:
    """Of two functions that call each other, only the outer one meets every cell."""
    caller, nested_caller = first.parent, nested.parent
    if not (caller and nested_caller and len(caller.numbers) >= len(first.numbers)):
        return False
    return caller.code is nested_caller.code


def _is_undo_note(item: Call, pusher: Call) -> bool:
    """Some stacks push an item a second time, as a reminder to unmark its cell."""
    return list(item.numbers.values())[:2] == list(pusher.numbers.values())[:2]


def note_words(visits: list[Visit], words: Words) -> None:
    """If each start has one whole word in hand, the code makes one search a word."""

    def is_word(text: object) -> bool:  # some search from the word's rarer end
        return isinstance(text, str) and not words.all.isdisjoint({text, text[::-1]})

    starts = [visit.call.before for visit in visits if not visit.parent]
    names = [
        name
        for name in starts[0]
        if all(is_word(start.get(name)) for start in starts)
        and any(len(start[name]) > 1 for start in starts)  # or it may be the tile
    ]
    for visit in visits:
        if visit.parent:
            visit.word = visit.parent.word
        elif names:
            visit.word = visit.call.before[names[0]]


def source_of(code: CodeType) -> str:
    """The text of a function, without its spaces."""
    last = max(line or 0 for *_, line in code.co_lines())
    lines = linecache.getlines(code.co_filename)[code.co_firstlineno - 1 : last]
    return "".join(lines).replace(" ", "")
