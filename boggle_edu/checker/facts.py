"""What a report sets out about a failure: the line, the input and what came of it."""

import linecache
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from boggle_edu.checker.comparing import same
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.trial import Trial
from boggle_edu.checker.wrong_call import RecordedCall
from boggle_edu.runner.calling import InPlace, Session
from boggle_edu.runner.code import Place
from boggle_edu.runner.gutter import gutter_number
from boggle_edu.runner.source import function_at
from boggle_edu.runner.values import show_error

MAX_PRINTED_LINES = 8


class Fact(NamedTuple):
    label: str
    text: str
    value: object = None  # that `text` shows, if it may be worth drawing


def line_fact(label: str, place: Place) -> Fact:
    """The line may be in another cell, so its function is named."""
    where = f", in {name}" if (name := function_at(place)) else ""
    label = f"{label} line {gutter_number(*place)}{where}"
    return Fact(label, linecache.getline(*place).strip())


def input_facts(trial: Trial) -> Iterator[Fact]:
    exercise = trial.runs.exercise
    if trial.earlier:
        yield Fact("Earlier call", exercise.written(trial.earlier))
    yield Fact("Input", exercise.written(trial.case), trial.case)


def outcome_facts(trial: Trial, shown: Place | None) -> Iterator[Fact]:
    """What was expected, and what came. One line has been `shown` already."""
    exercise, outcome = trial.runs.exercise, trial.outcome
    expected = trial.runs.expected(trial.case)
    if exercise.is_unordered and type(outcome.result) is set and type(expected) is list:
        with suppress(TypeError):  # Shown as a list, it would seem to ask for one.
            expected = set(expected) if len({*expected}) == len(expected) else expected
    yield Fact(_expected_label(exercise), exercise.form.shown(expected), expected)
    if trial.answered:
        yield Fact("Got", trial.shown, outcome.result)
    elif outcome.error is not None:
        raised = f"{type(outcome.error).__name__}: {show_error(outcome.error)}"
        yield Fact("Raised", raised.removesuffix(": "))
    if outcome.place and outcome.place != shown:
        label = "Exited at" if outcome.exited else "At"
        yield line_fact("Stopped at" if outcome.stopped else label, outcome.place)
    if outcome.printed:
        yield Fact(
            "Printed", "\n".join(outcome.printed.splitlines()[:MAX_PRINTED_LINES])
        )


def call_fact(trial: Trial, call: RecordedCall) -> Fact:
    exercise, form = trial.runs.exercise, trial.runs.form
    name, line = call.code.co_name, gutter_number(*call.place)
    if same(call.case, trial.case):
        text = f"the outermost {name}, at line {line}. The calls inside it are right."
        return Fact("First wrong call", text)
    arguments = exercise.written(call.case).replace("\n", ", ")
    right = form.shown(trial.runs.expected(call.case))
    return Fact(
        "First wrong call",
        f"{name}({arguments}) returns {form.shown(call.result)} at line {line}, "
        f"and should return {right}",
    )


def _expected_label(exercise: Exercise) -> str:
    if exercise.accept:
        return "One right answer"
    if isinstance(exercise.form, Session):
        return "Expected answers"
    if isinstance(exercise.form, InPlace):
        return "Expected afterwards"
    return "Expected, in any order" if exercise.is_unordered else "Expected"
