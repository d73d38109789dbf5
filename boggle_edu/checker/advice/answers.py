"""Why an answer that looks like the expected one is not it."""

from collections.abc import Iterator
from typing import Any

from boggle_edu.checker.trial import Trial
from boggle_edu.runner.calling import Session
from boggle_edu.runner.nodes import nodes_in
from boggle_edu.runner.values import show

PLAIN = (bool, int, float, str)
LISTINGS = (list, tuple, set, frozenset)
MAX_ITEMS = 2_000  # of an answer whose items are looked at
FEW_ITEMS, MAX_COMPARED = 8, 200  # in the two answers together


def advice_on(trial: Trial) -> Iterator[str]:
    got, expected = trial.outcome.result, trial.runs.expected(trial.case)
    pairs = [(got, expected)]
    if isinstance(trial.runs.form, Session) and type(got) is list:
        pairs = list(zip(got, expected, strict=False))
    on_truths = (_on_truth(*pair) for pair in pairs if type(pair[1]) is bool)
    if advice := next(filter(None, on_truths), ""):
        yield advice
    elif trial.complaint:
        yield trial.complaint
    elif not trial.runs.exercise.accept:
        advice = _on_kind(got, expected) or _on_order(trial) or _on_items(trial)
        yield from filter(None, [advice])


def _on_truth(got: object, expected: bool) -> str:
    if got is None:
        return (
            f"It returns None, which is not `{expected}`. A function that gets to its "
            "end without a `return` gives None, and so does `None and ...`."
        )
    if type(got) is str and got.lower() in ("true", "false"):
        return f"{got!r} is text. The value has no quotes: `{got.capitalize()}`."
    if type(got) in (int, str, dict, *LISTINGS) and bool(got) is expected:
        return (
            "That would do in an `if`, but is not `True` or `False`. Try `bool(...)`."
        )
    return ""


def _on_kind(got: Any, expected: Any) -> str:
    """The first part that would be right, but for its type or its spaces."""
    if type(got).__module__ == "numpy" and type(expected) is list:
        return "It is a NumPy array, where a list is wanted. Use `.tolist()`."
    if type(got) is str and type(expected) is str and got != expected:
        if got.rstrip() == expected:
            return f"{show(got)} has spaces at its end, and {show(expected)} has none."
        if got.split() == expected.split():
            return f"{show(got)} and {show(expected)} differ only in their spaces."
    is_alike = type(got) in PLAIN and type(expected) in PLAIN and got != expected
    if is_alike and show(got).strip("'") == show(expected).strip("'"):
        text, other = (got, expected) if type(got) is str else (expected, got)
        return f"{show(text)} is text, and so is not equal to {show(other)}."
    if type(got) not in LISTINGS or type(expected) not in LISTINGS:
        return ""
    if len(got) != len(expected) or len(got) > MAX_ITEMS:
        return ""
    if type(got) is not type(expected) and _written(got) == _written(expected):
        given, wanted = type(got).__name__, type(expected).__name__
        return f"{show(got, 40)} is a {given}, where a {wanted} is wanted."
    if type(got) is list and all(type(item) in (*PLAIN, list, tuple) for item in got):
        pairs = zip(got, expected, strict=True)
        return next(filter(None, (_on_kind(*p) for p in pairs if p[0] is not got)), "")
    return ""


def _on_order(trial: Trial) -> str:
    got, expected = trial.got, trial.expected
    is_list = type(got) is list and type(expected) is list and len(got) <= MAX_ITEMS
    if not is_list or nodes_in(expected) or _written(got) != _written(expected):
        return ""
    advice = "It has the right items, but in another order."
    if trial.runs.exercise.judging.adapt:
        advice += ' If the problem allows that, put "any order" in with the examples.'
    return advice


def _on_items(trial: Trial) -> str:
    """Two long lists in different orders are hard to compare by eye."""
    exercise, got = trial.runs.exercise, trial.outcome.result
    expected = trial.runs.expected(trial.case)
    is_listing = type(got) in LISTINGS and type(expected) in LISTINGS
    if not (exercise.is_unordered and is_listing):
        return ""
    if nodes_in(got) or not FEW_ITEMS < len(got) + len(expected) <= MAX_COMPARED:
        return ""
    for wanted in sorted(expected, key=show):
        if not any(exercise.is_item(item, wanted) for item in got):
            return f"The answer lacks `{show(wanted)}`."
    for item in sorted(got, key=show):
        if not any(exercise.is_item(item, each) for each in expected):
            return f"The answer should not have `{show(item)}`."
    return ""


def _written(items: Any) -> list[str]:
    return sorted(show(item, width=MAX_ITEMS) for item in items)
