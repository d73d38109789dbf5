"""What the site's try.html shows for pasted code: what to check, and what to play."""

import ast
import json
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from types import FunctionType
from typing import Any

from boggle_edu.checker.checking import examine, passes, sample_trial
from boggle_edu.checker.examples import with_nodes
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.report import Report, Verdict
from boggle_edu.course.catalogue import look_up
from boggle_edu.course.submissions import (
    UnknownExerciseError,
    check_source,
    exercise_name,
    solution_to,
)
from boggle_edu.display.animation import Animation
from boggle_edu.errors import InputError
from boggle_edu.parsing.examples import LABEL, parse_arguments
from boggle_edu.runner.calling import Program, Session, form_of
from boggle_edu.runner.code import Place
from boggle_edu.runner.judge import judges_globals
from boggle_edu.runner.submission import LoadError, Submission
from boggle_edu.steps import Fault
from boggle_edu.tracer.watching import trace

FAILING = "The failing case"
ONLY_ONE = "Keep only the one to run, or call it at the end of the code"


@dataclass
class Result:
    reports: list[Report] = field(default_factory=list)
    runs: dict[str, Animation] = field(default_factory=dict)  # by title
    returned: str = ""  # for the visitor's own input, if no report shows it
    printed: str = ""
    message: str = ""  # why there is no more to show
    line: int | None = None  # the one at fault

    def as_json(self) -> str:
        runs = [
            {"title": name, "state": run.state()} for name, run in self.runs.items()
        ]
        reply = {
            "cards": [report.card_html() for report in self.reports],
            "runs": runs,
            "returned": self.returned,
            "printed": self.printed,
            "message": self.message,
            "line": self.line,
        }
        return json.dumps(reply, default=lambda data: b64encode(data).decode())


def reply_to(request: str, send_early: Callable[[str], object]) -> str:
    """`run_pasted` for the page: its arguments in JSON, and each result in JSON."""

    def early(result: Result) -> None:
        send_early(result.as_json())

    return run_pasted(**json.loads(request), early=early).as_json()


def run_pasted(
    code: str,
    given: str = "",
    expected: str = "",
    any_order: bool = False,
    problem: str = "",
    early: Callable[[Result], object] = lambda result: None,
) -> Result:
    """Check `code` as far as we can, and record the runs that are worth playing.

    `given` holds arguments, or examples from a judge's page. `problem` is the exercise
    that the visitor chose: a whole program has no method to be recognised by. A wrong
    answer is sent to `early`, before the slow search for its line.

    >>> result = run_pasted("def double(n): return 2 * n", "n = 3", "6")
    >>> result.reports[0].passed, list(result.runs)
    (True, ['Your input'])
    """
    result = Result()
    try:
        submission = Submission.from_pasted(code)
        known = _known_exercise(submission, problem)
        job = _Job(submission, result, early)
        if known and code.strip() == known.starter.strip():
            result.reports.append(Report(known, Verdict.NOT_STARTED))
        elif known and isinstance(known.form, Program):
            job.check(known)
        elif examples := _as_examples(given, expected):
            job.check_examples(examples, any_order, known)
        elif known:
            job.check(known)
            job.play_known(known, given)
        elif given.strip() or not _is_script(submission):
            job.play(submission.solution(advice=ONLY_ONE), given)
        else:
            names = judges_globals() | {"__name__": "__main__"}
            job.play(FunctionType(submission.code, names), "")
    except InputError as error:
        result.message = str(error)
        if isinstance(error, LoadError):
            result.line = error.line
    return result


@dataclass
class _Job:
    """The ways to check and play one submission. Each adds to `result`."""

    submission: Submission
    result: Result
    early: Callable[[Result], object]

    def check(self, known: Exercise) -> None:
        self.add(check_source(self.submission, known.name, before_line=self.send_early))

    def check_examples(
        self, text: str, any_order: bool, known: Exercise | None
    ) -> None:
        """Our own cases go first, unless the examples show that it is not our problem.

        Two judges may give a method one name, and mean different things.
        """
        examples = Exercise.from_examples(text, any_order=any_order or None)
        solution = solution_to(known or examples, self.submission)
        if known and not known.accept:
            unordered = Exercise.from_examples(text, any_order=True)
            if not passes(unordered, known.solution):
                known = None
            elif known.key:  # Our problem allows any order, so its examples do.
                examples = unordered
        if known:
            self.check(known)
        # Where many answers are right, an example's is only one of them.
        if all(self.result.reports) and not (known and known.accept):
            report = examine(examples, solution)
            self.add(report)
            if not report.passed:
                return
        self.play_case("Your input", examples, solution)

    def add(self, report: Report) -> None:
        self.result.reports.append(report)
        self.mark(report.place)
        if replay := report.replay():
            self.result.runs[FAILING] = replay

    def send_early(self, report: Report) -> None:
        replay = report.replay()
        self.early(Result([report], {FAILING: replay} if replay else {}))

    def play_known(self, known: Exercise, given: str) -> None:
        solution = solution_to(known, self.submission)
        if given.strip():
            self.play(solution, given)
        elif self.result.reports[0].verdict in (Verdict.PASSED, Verdict.TOO_COSTLY):
            self.play_case("An example", known, solution)

    def play_case(self, title: str, exercise: Exercise, solution: Any) -> None:
        if recording := sample_trial(exercise, solution).recording:
            self.result.runs[title] = Animation(recording)
            self.result.printed = recording.facts.printed if recording.facts else ""

    def play(self, solution: Any, given: str) -> None:
        names = _parameters(solution)
        values = parse_arguments(LABEL.split(given)[-1]) if given.strip() else {}
        if values.keys() == set(names):  # They may have been typed in any order.
            values = {name: values[name] for name in names}
        arguments = with_nodes(values, solution).values()
        try:
            recording = trace(solution, *arguments)
        except InputError:  # Its advice is on how to call `watch`.
            raise InputError(_how_to_give_input(names, bool(values))) from None
        faults = [at for at, step in enumerate(recording.steps) if type(step) is Fault]
        run = Animation(recording, step=min(faults, default=0))
        self.result.runs["Your input"] = run
        if recording.facts:
            self.result.printed = recording.facts.printed
            if recording.facts.result != "None":
                self.result.returned = recording.facts.result or ""
            self.mark(recording.facts.fault_place)

    def mark(self, place: Place | None) -> None:
        if place and place[0] == self.submission.name and not self.result.line:
            self.result.line = place[1]


def _known_exercise(submission: Submission, problem: str) -> Exercise | None:
    if not submission.main_names():
        return None
    with suppress(UnknownExerciseError):
        return look_up(exercise_name(submission))
    chosen = look_up(problem) if problem else None
    is_program = chosen and isinstance(chosen.form, Program)
    return chosen if is_program and "main" in submission.definitions else None


def _as_examples(given: str, expected: str) -> str:
    """The two fields as a judge's page would have them, or "" if there is no output."""
    labels = [label.lower() for label in LABEL.findall(given)]
    if "output" in labels:
        if expected.strip():
            raise InputError("The input has an Output already. Clear one of the two.")
        return given
    if not expected.strip():
        return ""
    if not given.strip():
        raise InputError("An expected output needs an input to go with it.")
    return f"Input: {LABEL.split(given)[-1]}\nOutput: {LABEL.split(expected)[-1]}"


def _is_script(submission: Submission) -> bool:
    """Whether it defines nothing, or uses outside any function what it defines."""
    body = submission.tree.body
    defined = [n for n in body if isinstance(n, ast.FunctionDef | ast.ClassDef)]
    rest = ast.Module([node for node in body if node not in defined], [])
    used = {node.id for node in ast.walk(rest) if isinstance(node, ast.Name)}
    return not used.isdisjoint([*submission.main_names(), "main"]) if defined else True


def _parameters(solution: Any) -> list[str]:
    form = form_of(solution)
    return [] if isinstance(form, Program | Session) else form.parameters(solution)


def _how_to_give_input(names: list[str], has_some: bool) -> str:
    why = "This is not a problem that we know, so it needs an input."
    why = "The input does not fit the code." if has_some else why
    example = f"{why} Paste an example from the problem's page"
    if not names:
        return f"{example} with its output, or call the code at its end."
    return f"{example}, or type {', '.join(f'{name} = …' for name in names)}"
