"""From the log of a run to the `Recording` that a player shows."""

import linecache

from boggle_edu.display.playback.facts import Facts, History, Update
from boggle_edu.display.playback.recording import Recording
from boggle_edu.runner.code import Place
from boggle_edu.runner.entry import Answers
from boggle_edu.runner.gutter import gutter_number
from boggle_edu.runner.history.captured import Tracked, items_at
from boggle_edu.runner.history.text import BRIEF, text_at
from boggle_edu.runner.limits import Outcome
from boggle_edu.runner.nodes import show_nodes
from boggle_edu.runner.values import show, show_error
from boggle_edu.steps import Fault, Start
from boggle_edu.tracer.describing.call_steps import call_steps
from boggle_edu.tracer.describing.finds import Find, finds_in
from boggle_edu.tracer.describing.sentences import call_text
from boggle_edu.tracer.describing.summaries import mark_helpers, write_calls
from boggle_edu.tracer.describing.timed_steps import TimedStep, merged, path_after
from boggle_edu.tracer.describing.variables import VariableWriter
from boggle_edu.tracer.describing.walk_steps import walk_steps
from boggle_edu.tracer.observing.log import Log
from boggle_edu.tracer.pictures.bindings import Bindings
from boggle_edu.tracer.pictures.choosing import choose_picture
from boggle_edu.tracer.pictures.chosen import ChosenPicture
from boggle_edu.tracer.pictures.linked import linked_view
from boggle_edu.tracer.pictures.locators import Locator
from boggle_edu.tracer.pictures.searches import Search, frontiers, recursions

MOST_WAITING = 40  # items of a frontier that are written out
WHY_STOPPED = {
    "lines": "an endless loop, or a search too long to watch",
    "time": "an endless loop, or a search too long to watch",
    "memory": "the code was filling the memory",
    "output": "the code printed too much, perhaps in an endless loop",
}
NOTHING_RAN = "None of your own code ran, so there is nothing to show."


def recording_of(log: Log, given_cell: Locator | None) -> Recording:
    """`given_cell` is what the learner gave as `cell=`, if anything."""
    if not log.moments:
        note = fault_message(log.outcome) or NOTHING_RAN
        return Recording([Start(None, goal=note)], [None], note, _ending(log.outcome))
    mark_helpers(log)
    bindings = Bindings(log)
    queues = list(frontiers(log, bindings))
    picture = choose_picture(log, bindings, [*recursions(log), *queues], given_cell)
    facts = _facts(log, bindings, picture, queues)
    finds = _describe_calls(log, bindings, picture, facts)

    walked = list(walk_steps(picture)) if picture else []
    timed = merged(log, walked or call_steps(log, facts, queues, finds), finds)
    return _with_both_ends(log, facts, timed, picture, is_walk=bool(walked))


def _with_both_ends(
    log: Log,
    facts: Facts,
    timed: list[TimedStep],
    picture: ChosenPicture | None,
    is_walk: bool,
) -> Recording:
    """The recording of `timed`, from a `Start` to the run's result or its fault."""
    outcome, fault = log.outcome, fault_message(log.outcome)
    goal = f"Run `{call_text(log.calls[0])}`." if is_walk else "Run the code."
    start = Start(picture.board if picture else None, goal=goal.replace("`", ""))
    timed.insert(0, TimedStep(0, start, goal))
    facts.sentences = [each.sentence for each in timed]
    if fault:
        path = path_after(timed[-1].step, ())
        timed.append(TimedStep(log.last, Fault(path, fault), fault))
    elif is_walk:  # One more step shows how all was left, and what was returned.
        timed.append(TimedStep(log.last, Update((), ""), ""))
        facts.sentences.append("")

    facts.step_moments = [each.moment for each in timed]
    places: list[Place | None] = [_place(log, each) for each in timed]
    places[-1] = facts.fault_place or places[-1]
    note = " ".join([fault, *_passed_over(log)]).strip()
    steps: list[object] = [each.step for each in timed]
    return Recording(steps, places, note, _ending(outcome), facts)


def _facts(
    log: Log, bindings: Bindings, picture: ChosenPicture | None, queues: list[Search]
) -> Facts:
    outcome, variables = log.outcome, VariableWriter(log)
    return Facts(
        frames=[*log.calls],
        moments=log.moments,
        changes=variables.changes,
        lookups=log.lookups,
        writes=picture.writes if picture else [],
        frontiers={search.name: _waiting(search) for search in queues},
        board=picture.view if picture else None,
        linked=linked_view(log, bindings, picture),
        detail_ends=variables.ends if variables.ends <= log.last else None,
        printed=outcome.printed,
        result=show(outcome.result) if outcome.answered else None,
        fault_place=None if outcome.answered else outcome.place,
    )


def _describe_calls(
    log: Log, bindings: Bindings, picture: ChosenPicture | None, facts: Facts
) -> list[Find]:
    """Write each call's texts, less what the panels show anyway, and give the finds."""
    drawn = {*facts.frontiers, *(overlay.name for overlay in facts.overlays)}
    drawn |= {picture.view.name} if picture else set()
    finds = finds_in(log, bindings, drawn)
    for moment, container, value in finds:
        log.call_at(moment).finds.append((moment, text_at(value, moment, BRIEF)))
        drawn.add(container)
    objects = (v for name in drawn & bindings.keys() for v in bindings.values_of(name))
    walks = picture.walks if picture else []
    spots = {term[0] for walk in walks for term in walk.locator.terms}
    write_calls(log, {each for each in objects if type(each) is Tracked}, spots)
    return finds


def fault_message(outcome: Outcome) -> str:
    """Why the code did not end as it should, if it did not."""
    where = ""
    if outcome.place:
        text = linecache.getline(*outcome.place).strip()
        where = f" at line {gutter_number(*outcome.place)}"
        where += f" ({text})" if text else ""
    if outcome.limit:
        return f"Stopped{where}: {WHY_STOPPED[outcome.limit]}."
    if outcome.error is not None:
        what = type(outcome.error).__name__ + where
        message = show_error(outcome.error).removesuffix(".")
        return f"{what}: {message}." if message else f"{what}."
    return ""


def _ending(outcome: Outcome) -> str:
    """What is said at the last step, of a run that ended as it should."""
    if outcome.exited:
        return "Your code asked Python to exit."
    if type(outcome.result) is Answers:
        return " ".join(outcome.result) or "The words are stored."
    if outcome.answered:
        return f"Your code returned {show_nodes(outcome.result, 80)}."
    return ""


def _passed_over(log: Log) -> list[str]:
    lines = dict.fromkeys(gutter_number(*loop.place) for loop in log.passed_over)
    return [
        f"Only the start of the long loop at line {line} is shown." for line in lines
    ]


def _place(log: Log, timed: TimedStep) -> Place:
    """The line that the code panel marks at this step."""
    ran = log.ran[timed.moment]
    return ran.place if timed.is_after_line and ran else log.moments[timed.moment].place


def _waiting(search: Search) -> History[list[str] | None]:
    """The texts of a frontier's items, at each change."""
    history: History[list[str] | None] = []
    for moment, value in search.history:
        items = list(items_at(value, moment).values())
        texts = [text_at(item, moment, BRIEF) for item in items[:MOST_WAITING]]
        rest = len(items) - len(texts)
        texts += [f"and {rest:,} more"] if rest else []
        history.append((moment, None if value is None else texts))
    return history
