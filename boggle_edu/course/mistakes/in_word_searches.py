"""Mistakes in a backtracking search for words.

The first that fits is the one named, so each list has the most specific first.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from boggle_edu.board import AROUND, SIDES, Cell
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.inputs.grids import grids_of
from boggle_edu.course.mistakes import (
    from_answers,
    from_trace,
    from_undoing,
    in_moves,
    path_filters,
)
from boggle_edu.course.mistakes.from_oracle import (
    between_oracles,
    lies_between,
    same_items_as_oracle,
)


def _only_misses(trial: Trial) -> bool:
    return lies_between(type(trial.expected)(), trial, trial.expected)


def _is_tiny(trial: Trial) -> bool:
    """Some mistakes show on two cells, so a failure that needs more is another."""
    return sum(len(row) for grid in grids_of(trial.case) for row in grid) <= 2


def _is_tiny_and_alone(trial: Trial) -> bool:
    """If a word is lost only when another is sought too, the other is the cause."""
    return _is_tiny(trial) and len(trial.case.get("words", ())) <= 1


def _takes_any_last_letter(trial: Trial) -> bool:
    asked = [
        {"word": w} if "word" in trial.case else {"words": [w]} for w in ("ab", "ac")
    ]
    tries = [trial.runs.run_afresh({"grid": [["a", "x"]]} | each) for each in asked]
    return all(each.got for each in tries)


def _misses_nothing(trial: Trial) -> bool:
    """Does the answer have all that it should, whatever else it has?"""
    return lies_between(trial.expected, trial, trial.got)


def _right_on_squares(trial: Trial) -> bool:
    grid = grids_of(trial.case)[0]
    height, width = len(grid), len(grid[0])
    if height == width:
        return trial.is_right
    square = (slice(min(height, width)),) * 2
    least = trial.model(area=square, starts=square)
    return in_moves.raises_index_error(trial) or lies_between(
        least, trial, trial.expected
    )


def _finds_one_for_each_start(trial: Trial) -> bool:
    least = trial.model(path_filter=path_filters.only_word_from_its_start)
    if not (isinstance(least, list) and lies_between(least, trial, trial.expected)):
        return False
    return len(trial.got) <= len(
        trial.model(path_filter=path_filters.one_for_each_start, repeats=True)
    )


def _finds_one_in_all(trial: Trial) -> bool:
    is_list = isinstance(trial.got, list)
    return is_list and _only_misses(trial) and len(trial.got) == len(trial.expected[:1])


def _finds_only_leaves(trial: Trial) -> bool:
    words = trial.case["words"]
    inner = oracles.prefixes(words, slice(-1))
    model = trial.model(words=[word for word in words if word not in inner])
    return lies_between(model, trial, model)


def _loses_words(
    mistake: str, path_filter: object, proof: Callable[[Trial], bool]
) -> Suspect:
    """It finds no wrong word, and loses only what `path_filter` does not keep."""
    return replace(
        between_oracles(mistake, {"path_filter": path_filter}, {}), proof=proof
    )


def of_paths(moves: Sequence[Cell] = AROUND, *specific: Suspect) -> tuple[Suspect, ...]:
    """Mistakes of any backtracking search. `specific` ones go before the vaguest."""
    return (
        in_moves.SHARED_ROWS,
        *in_moves.of_moves(moves),
        *in_moves.of_starts(),
        Suspect("marks-with-a-letter", _misses_nothing, from_trace.marks_with_a_letter),
        # With four sides, marking whole columns gives the same answers as never going
        # up or down. With this suspect to fit as well, neither is named in error.
        replace(
            same_items_as_oracle(
                "shared-rows", path_filter=path_filters.in_different_columns
            ),
            proof=lambda trial: moves == SIDES,
        ),
        between_oracles(
            "reuses-a-cell", {}, {"reuses": True, "moves": (*moves, (0, 0))}
        ),
        in_moves.wraps_around(),
        in_moves.wraps_around(
            reuses=True
        ),  # A set of marks takes row -1 for a new row.
        *specific,
        _loses_words(
            "checks-too-late", path_filters.with_a_free_neighbour, _is_tiny_and_alone
        ),
        Suspect("assumes-a-square", _right_on_squares, _is_tiny),
        _loses_words(
            "caches-failure",
            path_filters.only_way_to_its_states,
            from_undoing.remembers_failures,
        ),
        NEVER_UNMARKS,
        _loses_words(
            "gives-up-early",
            path_filters.only_way_to_its_prefixes,
            from_trace.abandons_a_loop,
        ),
    )


def of_one_word(moves: Sequence[Cell] = AROUND) -> tuple[Suspect, ...]:
    return (
        in_moves.NEVER_DEEPER,
        DROPS_THE_RESULT,
        IGNORES_CASE,
        *of_paths(moves, ONE_LETTER_SHORT),
    )


def of_many_words(moves: Sequence[Cell] = AROUND) -> tuple[Suspect, ...]:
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
            Suspect("gives-up-early", _finds_one_for_each_start),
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
NEVER_UNMARKS = Suspect("never-unmarks", _only_misses, from_undoing.leaves_marks)
IGNORES_CASE = same_items_as_oracle("ignores-case", folds_case=True)
ONE_LETTER_SHORT = replace(
    between_oracles("prefix-as-word", {}, {"skips_last": True}),
    proof=_takes_any_last_letter,
)
STOPS_AT_A_WORD = between_oracles(
    "stops-at-a-word",
    {"path_filter": path_filters.through_no_word},
    {"path_filter": path_filters.through_no_single_word},
)
