"""The set sentence for each kind of step. A watched run brings its own sentences.

{prefix}   what the path spells
{last}     the tile that ends the path
{tile}     the tile in question, with its cell if another tile looks like it
{placed}   the same, always with its cell
{tried}    the prefix and the tile, joined
{text}     the step's own text, quoted
{plain}    the same, not quoted
"""

from collections.abc import Collection
from typing import NamedTuple

FEW_WORDS = 8  # so few are named when a search starts
TOO_LONG = "Too long a run to keep this."


class Event(NamedTuple):
    """How one kind of step is shown, and what it counts as."""

    role: str  # "enter", "skip", "queue", "leave", "find", "fault", "update" or ""
    tone: str  # a class of drawing.css
    tag: str  # a word under the tile, so that nothing rests on colour alone
    sentence: str


def _enter(sentence: str) -> Event:
    return Event("enter", "here", "", sentence)


def _skip(tag: str, sentence: str) -> Event:
    return Event("skip", "bad", tag, sentence)


def _leave(tag: str, sentence: str) -> Event:
    return Event("leave", "back", tag, sentence)


EVENTS = {
    "start": Event("", "", "", "{plain}"),
    "enter first": _enter("Start a path at {tile}."),
    "enter": _enter("Step onto {tile}: the path now spells {prefix}."),
    "enter cell": _enter("Enter {placed}."),
    "used": _skip("used", "{tile} is already in the path, so skip it."),
    "marked": _skip("marked", "{placed} is already marked, so skip it."),
    "wrong letter": _skip("wrong", "{placed} is the wrong tile, so skip it."),
    "wrong start": _skip(
        "wrong", "{text} does not start with {tried}, so skip {tile}."
    ),
    "no prefix": _skip("no word", "No word starts with {tried}, so skip {tile}."),
    "not larger": _skip("too small", "{tile} is not larger than {last}, so skip it."),
    "turned away": _skip("skip", "The code tries {tile} and turns it away."),
    "leave": _leave("undo", "Done with {tried}: take back {tile}, return to {prefix}."),
    "leave last": _leave("undo", "Done with {tile}: the path is empty again."),
    "leave cell": _leave("return", "Return from {placed}."),
    "leave marked": _leave("return", "Return from {placed}. Its mark stays."),
    "leave done": _leave("done", "Done with {placed}. Its mark stays."),
    "discover": Event("queue", "waiting", "", "Queue {placed}, to enter later."),
    "call": _enter("Call {text}."),
    "return": _leave("", "{last} returns {text}."),
    "found": Event("find", "good", "found", "The path spells {text}: found a word."),
    "repeat": Event("find", "good", "repeat", "{text} again: a repeat counts once."),
    "unmark": Event("", "", "", "The marks that were left behind are cleared."),
    "fault": Event("fault", "bad", "fault", "{plain}"),
    "reach": _enter("The paths that spell {prefix} end at {plain}."),
    "reach word": Event("find", "good", "", "Found {prefix}: it ends at {plain}."),
    "follow": _enter("Follow {last} down to the node for {prefix}."),
    "grow": _enter("There is no child {last} yet, so grow a node for {prefix}."),
    "mark": Event("find", "good", "", "The letters have run out: {prefix} is a word."),
    "report": Event("find", "good", "", "This node has a ring, so {prefix} is a word."),
    "miss": _skip("", "There is no child {tile}, so no word starts with {tried}."),
    "climb": _leave("", "Nothing is left below {tried}, so return to its parent."),
    "update": Event("update", "", "", "{plain}"),
    "unknown": Event("", "", "", "The player passes over this {text} step."),
}


def goal_of(kind: str, words: Collection[str]) -> str:
    """What is said at a start that has no goal of its own."""
    if len(words) > FEW_WORDS:
        return f"Search the board for {len(words):,} words."
    if words:
        return f"Search the board for {', '.join(sorted(words))}."
    return "Run the code." if kind == "calls" else f"Search the {kind}."


def a_size(height: int, width: int) -> str:
    """With its article, as it is read aloud: "a 4×4", but "an 8×8"."""
    first_said = f"{height:,}".split(",")[0]
    is_vowel = first_said.startswith("8") or first_said in ("11", "18")
    return f"{'an' if is_vowel else 'a'} {height}×{width}"
