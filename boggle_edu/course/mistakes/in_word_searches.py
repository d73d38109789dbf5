"""For each kind of exercise, the mistakes to look for: the narrowest first."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from boggle_edu.board import AROUND, SIDES, Cell
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.inputs.grids import grids_of
from boggle_edu.course.mistakes import from_answers, from_trace, in_moves, path_filters
from boggle_edu.course.mistakes.from_oracle import (
    between_oracles,
    lies_between,
    same_items_as_oracle,
)
from boggle_edu.steps import Enter, Leave, Skip


def _only_misses(trial: Trial) -> bool:
    return lies_between(type(trial.expected)(), trial, trial.expected)


def _leaves_a_mark(trial: Trial) -> bool:
    return any(
        isinstance(step, Leave) and step.keeps_mark for step in in_moves._steps(trial)
    )


def _seeks_one_word(trial: Trial) -> bool:
    """Among several words, one may be lost to another and not to a stray mark."""
    return "word" in trial.case or len(trial.case.get("words", ())) == 1


def _is_one_traced_search(trial: Trial) -> bool:
    """Only a trace rules out stray marks, and only a lone word the other words."""
    return bool(trial.recording) and len(trial.case.get("words", ())) <= 1


def _took_a_wrong_turn(trial: Trial, moves: Sequence[Cell]) -> bool:
    """Where it left the word's path, did it go elsewhere and never try the right cell?

    A cut trie just stops it, or has it turn the right cell away.
    """
    steps = in_moves._steps(trial)
    entered = {step.path for step in steps if isinstance(step, Enter)}
    refused = {(*step.path, step.cell) for step in steps if isinstance(step, Skip)}
    went_on = {path[:-1] for path in entered}
    routes = [
        path_filters.beginnings(path)
        for word in trial.case.get("words", ())
        for path in oracles.word_paths(trial.case["grid"], word, moves=moves)
    ]
    return _is_one_traced_search(trial) and all(
        max(entered.intersection(route), default=()) in went_on
        and refused.isdisjoint(route)
        for route in routes
    )


def _is_tiny(trial: Trial) -> bool:
    """Some mistakes show on two cells, so a failure that needs more is another."""
    return sum(len(row) for grid in grids_of(trial.case) for row in grid) <= 2


def _is_tiny_and_alone(trial: Trial) -> bool:
    """A word that is lost only in company is lost to the other word."""
    return _is_tiny(trial) and len(trial.case.get("words", ())) <= 1


def _takes_any_last_letter(trial: Trial) -> bool:
    asked = [
        {"word": w} if "word" in trial.case else {"words": [w]} for w in ("ab", "ac")
    ]
    tries = [trial.runs.run_afresh({"grid": [["a", "x"]]} | each) for each in asked]
    return all(each.got for each in tries)


def _only_invents(trial: Trial) -> bool:
    """Does the answer have all that it should, whatever else it has?"""
    return lies_between(trial.expected, trial, trial.got)


def _right_on_squares(trial: Trial) -> bool:
    grid = grids_of(trial.case)[0]
    height, width = len(grid), len(grid[0])
    if height == width:
        return trial.is_right
    square = (slice(min(height, width)),) * 2
    least = trial.model(area=square, starts=square)
    return in_moves.fell_off(trial) or lies_between(least, trial, trial.expected)


def _finds_one_a_start(trial: Trial) -> bool:
    least = trial.model(sieve=path_filters.only_word_from_its_start)
    if not (isinstance(least, list) and lies_between(least, trial, trial.expected)):
        return False
    return len(trial.got) <= len(
        trial.model(sieve=path_filters.one_a_start, repeats=True)
    )


def _finds_one_in_all(trial: Trial) -> bool:
    is_list = isinstance(trial.got, list)
    return is_list and _only_misses(trial) and len(trial.got) == len(trial.expected[:1])


def _finds_only_leaves(trial: Trial) -> bool:
    words = trial.case["words"]
    inner = oracles.prefixes(words, slice(-1))
    model = trial.model(words=[word for word in words if word not in inner])
    return lies_between(model, trial, model)


def _losing(mistake: str, sieve: object, proof: Callable[[Trial], bool]) -> Suspect:
    """A mistake that invents nothing, and loses only what `sieve` does not keep."""
    return replace(between_oracles(mistake, {"sieve": sieve}, {}), proof=proof)


def _caching(moves: Sequence[Cell]) -> Suspect:
    """A stray mark blocks a cell for any letter of a word, a kept failure for one."""
    sieve = path_filters.sole_way_to_its_states
    loses = _losing("caches-failure", sieve, _is_one_traced_search)
    return replace(
        loses,
        fits=lambda trial: loses.fits(trial) and not _stops_somewhere_new(trial, moves),
    )


def _stops_somewhere_new(trial: Trial, moves: Sequence[Cell]) -> bool:
    """Is a lone word lost at a cell that no other path had reached in as many steps?"""
    if trial.is_right or not _seeks_one_word(trial):
        return False
    (word,) = trial.case.get("words") or [trial.case["word"]]
    entered = {step.path for step in in_moves._steps(trial) if isinstance(step, Enter)}
    for path in oracles.word_paths(trial.case["grid"], word, moves=moves):
        reached = len(entered.intersection(path_filters.beginnings(path)))
        ends = {(path[n - 1], n) for n in (reached, reached + 1) if 0 < n <= len(path)}
        rivals = {(other[-1], len(other)) for other in entered - {path[:reached]}}
        if 0 < reached < len(path) and ends.isdisjoint(rivals):
            return True
    return False


def of_paths(moves: Sequence[Cell] = AROUND, *narrower: Suspect) -> in_moves.Suspects:
    """Mistakes of any backtracking search. `narrower` ones go before the vaguest."""
    return (
        in_moves.SHARED_ROWS,
        *in_moves.of_moves(moves),
        *in_moves.of_starts(),
        Suspect("marks-with-a-letter", _only_invents, from_trace.marks_with_a_letter),
        # With four sides, these are also the answers of never going up or down.
        replace(
            same_items_as_oracle(
                "shared-rows", sieve=path_filters.in_different_columns
            ),
            proof=lambda trial: moves == SIDES,
        ),
        between_oracles(
            "reuses-a-cell", {}, {"reuses": True, "moves": (*moves, (0, 0))}
        ),
        in_moves.wrapping(),
        in_moves.wrapping(reuses=True),  # A set of marks takes row -1 for a new row.
        *narrower,
        _losing("checks-too-late", path_filters.with_room_to_go_on, _is_tiny_and_alone),
        Suspect("assumes-a-square", _right_on_squares, _is_tiny),
        _caching(moves),
        Suspect("never-unmarks", _only_misses, _leaves_a_mark),
        _losing("never-unmarks", path_filters.sole_way_to_its_cells, _seeks_one_word),
        _losing(
            "gives-up-early",
            path_filters.sole_way_to_its_prefixes,
            lambda trial: _took_a_wrong_turn(trial, moves),
        ),
    )


def of_one_word(moves: Sequence[Cell] = AROUND) -> in_moves.Suspects:
    return (
        in_moves.NEVER_DEEPER,
        DROPS_THE_RESULT,
        IGNORES_CASE,
        *of_paths(moves, ONE_LETTER_SHORT),
    )


def of_many_words(moves: Sequence[Cell] = AROUND) -> in_moves.Suspects:
    return (
        from_answers.REPEATS,
        in_moves.NEVER_DEEPER,
        IGNORES_CASE,
        *(
            same_items_as_oracle("wrong-shortest-length", min_length=length)
            for length in (2, 3, 4)
        ),
        STOPS_AT_A_WORD,
        Suspect("only-leaves-are-words", _finds_only_leaves),
        *of_paths(
            moves,
            between_oracles("prefix-as-word", {}, {"any_prefix": True}),
            ONE_LETTER_SHORT,
            Suspect("gives-up-early", _finds_one_in_all),
            Suspect("gives-up-early", _finds_one_a_start),
        ),
    )


DROPS_THE_RESULT = Suspect(
    "never-goes-deeper",
    lambda trial: trial.got is False,
    from_trace.drops_a_true,
    "Here an inner call returns True, and the call that made it does not.",
    seen=from_trace.drops_a_true,
)
NO_PRUNING = Suspect(
    "no-pruning",
    lambda trial: trial.is_right or trial.outcome.stopped,
    from_trace.spells_dead_ends,
)
IGNORES_CASE = same_items_as_oracle("ignores-case", folds_case=True)
ONE_LETTER_SHORT = replace(
    between_oracles("prefix-as-word", {}, {"skips_last": True}),
    proof=_takes_any_last_letter,
)
STOPS_AT_A_WORD = between_oracles(
    "stops-at-a-word",
    {"sieve": path_filters.through_no_word},
    {"sieve": path_filters.through_no_single_word},
)
