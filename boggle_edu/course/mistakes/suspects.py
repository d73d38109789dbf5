"""For each kind of exercise, the mistakes to look for: the narrowest first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, product
from typing import Any

from boggle_edu.board import AROUND, SIDES, Cell
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial
from boggle_edu.course.inputs import oracles
from boggle_edu.course.inputs.cases import grids_of
from boggle_edu.course.mistakes import from_answers, from_trace, order_independent
from boggle_edu.course.mistakes.from_oracle import (
    between,
    exactly,
    lies_between,
    like,
    or_endless,
)
from boggle_edu.steps import Enter, Leave, Skip

Suspects = tuple[Suspect, ...]
Likeness = Callable[..., Suspect]

COMPASS = {
    (-1, -1): "up-left",
    (-1, 0): "up",
    (-1, 1): "up-right",
    (0, -1): "left",
    (0, 1): "right",
    (1, -1): "down-left",
    (1, 0): "down",
    (1, 1): "down-right",
}
ALL, FIRST = slice(None), slice(1)
TRIMS = (ALL, slice(1, None), slice(-1), slice(1, -1))
AREAS = tuple(product(TRIMS, TRIMS))[1:]  # the board, less one or more of its edges


def _same_items(trial: Trial) -> bool:
    return lies_between(trial.expected, trial, trial.expected)


def _only_reordered(trial: Trial) -> bool:
    return _same_items(trial) and len(trial.got) == len(trial.expected)


def _only_repeated(trial: Trial) -> bool:
    return _same_items(trial) and len(trial.got) >= len(trial.expected)


def _only_spaced_wrongly(trial: Trial) -> bool:
    words = [line for line in trial.expected if line]
    return trial.answered and [line for line in trial.got if line] == words


def _only_strays_outside(trial: Trial) -> bool:
    if not isinstance(trial.got, list):
        return False
    cells = oracles.cells_of(trial.case["grid"])
    return bool([cell for cell in trial.got if cell in cells] == trial.expected)


def _only_misses(trial: Trial) -> bool:
    return lies_between(type(trial.expected)(), trial, trial.expected)


def _steps(trial: Trial) -> Sequence[object]:
    return trial.recording.steps if trial.recording else []


def _leaves_a_mark(trial: Trial) -> bool:
    return any(isinstance(step, Leave) and step.keeps_mark for step in _steps(trial))


def _seeks_one_word(trial: Trial) -> bool:
    """Among several words, one may be lost to another and not to a stray mark."""
    return "word" in trial.case or len(trial.case.get("words", ())) == 1


def _never_tries(lost: Sequence[Cell], trial: Trial) -> bool:
    """A move that is tried and turned away is not a missing one."""
    tries = [
        (*step.path, step.cell) if isinstance(step, Skip) else step.path
        for step in _steps(trial)
        if isinstance(step, Enter | Skip)
    ]
    moves = {(r - row, c - column) for (row, column), (r, c) in _last_moves(tries)}
    return bool(tries) and moves.isdisjoint(lost)


def _last_moves(paths: Sequence[Any]) -> list[Any]:
    return [path[-2:] for path in paths if len(path) > 1]


def _first_grid(trial: Trial) -> oracles.Grid:
    return (grids_of(trial.case) or list(trial.case.values()))[0]


def _is_one_traced_search(trial: Trial) -> bool:
    """Only a trace rules out stray marks, and only a lone word the other words."""
    return bool(trial.recording) and len(trial.case.get("words", ())) <= 1


def _took_a_wrong_turn(trial: Trial, moves: Sequence[Cell]) -> bool:
    """Where it left the word's path, did it go elsewhere and never try the right cell?

    A cut trie just stops it, or has it turn the right cell away.
    """
    steps = _steps(trial)
    entered = {step.path for step in steps if isinstance(step, Enter)}
    refused = {(*step.path, step.cell) for step in steps if isinstance(step, Skip)}
    went_on = {path[:-1] for path in entered}
    routes = [
        order_independent.beginnings(path)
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


def _fell_off(trial: Trial) -> bool:
    return isinstance(trial.outcome.error, IndexError)


def _right_on_squares(trial: Trial) -> bool:
    grid = grids_of(trial.case)[0]
    height, width = len(grid), len(grid[0])
    if height == width:
        return trial.is_right
    square = (slice(min(height, width)),) * 2
    least = trial.model(area=square, starts=square)
    return _fell_off(trial) or lies_between(least, trial, trial.expected)


def _leans_round_the_edge(trial: Trial) -> bool:
    """Is each part of the answer right, or as it is when the edges are joined?"""
    if not trial.answered:
        return _fell_off(trial)
    right, wrapped = trial.expected, trial.model(wraps=True)
    if isinstance(right, int):
        return bool(min(right, wrapped) <= trial.got <= max(right, wrapped))
    got, right, wrapped = map(_parts, (trial.got, right, wrapped))
    return bool(right & wrapped <= got <= right | wrapped)


def _parts(answer: list[Any]) -> set[object]:
    """The cells of a list of cells, or each tile of a grid with its place."""
    if all(isinstance(row, list) for row in answer):
        return {(r, c, answer[r][c]) for r, c in oracles.cells_of(answer or [[]])}
    return set(answer)


def _finds_one_a_start(trial: Trial) -> bool:
    least = trial.model(sieve=order_independent.only_word_from_its_start)
    if not (isinstance(least, list) and lies_between(least, trial, trial.expected)):
        return False
    return len(trial.got) <= len(
        trial.model(sieve=order_independent.one_a_start, repeats=True)
    )


def _finds_one_in_all(trial: Trial) -> bool:
    is_list = isinstance(trial.got, list)
    return is_list and _only_misses(trial) and len(trial.got) == len(trial.expected[:1])


def _finds_only_leaves(trial: Trial) -> bool:
    words = trial.case["words"]
    inner = oracles.prefixes(words, slice(-1))
    model = trial.model(words=[word for word in words if word not in inner])
    return lies_between(model, trial, model)


def _ending_only_when_new(words: set[str], new: str) -> set[str]:
    return words if any(word.startswith(new) for word in words) else words | {new}


def _clearing_ends_on_the_way(words: set[str], new: str) -> set[str]:
    return {word for word in words if not new.startswith(word)} | {new}


def _keeping_leaves(words: set[str], new: str) -> set[str]:
    return _ending_only_when_new(_clearing_ends_on_the_way(words, new) - {new}, new)


def _misses_only_at_a_dot(trial: Trial) -> bool:
    """Does it say no only to patterns whose dot has more than one letter to try?"""
    calls = trial.case["calls"]
    stored = {text for method, text in calls if method == "addWord"}
    asked = [text for method, text in calls if method == "search"]
    return len(stored) > 1 and all(
        got == right or (right and "." in text)
        for text, got, right in zip(asked, trial.got, trial.expected, strict=True)
    )


def _yields_generators(trial: Trial) -> bool:
    return trial.is_right or any(isinstance(item, Iterator) for item in trial.got or ())


def _yields_one_list(trial: Trial) -> bool:
    """By the time that anyone looks, the search has emptied it."""
    return (
        isinstance(trial.got, list)
        and len(trial.got) == len(trial.expected)
        and all(
            isinstance(path, list) and len(path) <= 1 for path in trial.outcome.result
        )
    )


def _losing(mistake: str, sieve: object, proof: Callable[[Trial], bool]) -> Suspect:
    """A mistake that invents nothing, and loses only what `sieve` does not keep."""
    return replace(between(mistake, {"sieve": sieve}, {}), proof=proof)


def _caching(moves: Sequence[Cell]) -> Suspect:
    """A stray mark blocks a cell for any letter of a word, a kept failure for one."""
    sieve = order_independent.sole_way_to_its_states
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
    entered = {step.path for step in _steps(trial) if isinstance(step, Enter)}
    for path in oracles.word_paths(trial.case["grid"], word, moves=moves):
        reached = len(entered.intersection(order_independent.beginnings(path)))
        ends = {(path[n - 1], n) for n in (reached, reached + 1) if 0 < n <= len(path)}
        rivals = {(other[-1], len(other)) for other in entered - {path[:reached]}}
        if 0 < reached < len(path) and ends.isdisjoint(rivals):
            return True
    return False


def _wrapping(**flaws: object) -> Suspect:
    """With no test for a negative index, a walk may also fall off the far side."""
    wraps = between("wraps-around", {}, {"wraps": True, **flaws})
    return replace(
        wraps,
        fits=lambda trial: _fell_off(trial) or wraps.fits(trial),
        proof=lambda trial: trial.answered,
    )


def _leaking(with_earlier: object, detail: str) -> Suspect:
    """A program that carries its words from one case of the input to the next."""
    return Suspect(
        "keeps-state",
        lambda trial: trial.got == trial.model(with_earlier=with_earlier),
        detail=detail,
    )


def _on_one_board(suspect: Suspect) -> Suspect:
    """A mistake in the search shows on a board alone. One that needs two is another."""
    return replace(
        suspect,
        proof=lambda trial: len(grids_of(trial.case)) == 1 and suspect.proof(trial),
    )


def of_lost_moves(
    moves: Sequence[Cell], alike: Likeness = like, names_moves: bool = True
) -> Iterator[Suspect]:
    """A search that may as well run backwards cannot be told which moves it lacks."""
    for count in range(1, len(moves)):
        for lost in combinations(moves, count):
            kept = [move for move in moves if move not in lost]
            detail = f"It never goes {', '.join(COMPASS[move] for move in lost)}."
            suspect = alike("missing-directions", detail * names_moves, moves=kept)
            yield replace(suspect, seen=partial(_never_tries, lost))


def _of_moves(
    moves: Sequence[Cell], alike: Likeness = like, names_moves: bool = True
) -> Iterator[Suspect]:
    """Mistakes about which cells touch."""
    yield from of_lost_moves(moves, alike, names_moves)
    if moves == SIDES:
        yield alike("extra-directions", "Corners do not touch here.", moves=AROUND)
    for area in AREAS:
        yield alike("misses-an-edge", area=area)


def of_starts(**flaws: Any) -> Iterator[Suspect]:
    for area in AREAS:
        yield like("misses-an-edge", area=area, starts=area, **flaws)
    for area in (*AREAS, (FIRST, FIRST), (FIRST, ALL), (ALL, FIRST)):
        yield like("missing-starts", starts=area, **flaws)


def of_floods(names_moves: bool = True) -> Suspects:
    """Mistakes of any search that spreads from side to side, and keeps its marks."""
    return (
        SHARED_ROWS,
        *_of_moves(SIDES, exactly, names_moves),
        *(exactly("misses-an-edge", area=area, guards_start=True) for area in AREAS),
        Suspect("wraps-around", _leans_round_the_edge, from_trace.steps_below_zero),
    )


def of_paths(moves: Sequence[Cell] = AROUND, *narrower: Suspect) -> Suspects:
    """Mistakes of any backtracking search. `narrower` ones go before the vaguest."""
    return (
        SHARED_ROWS,
        *_of_moves(moves),
        *of_starts(),
        Suspect("marks-with-a-letter", _only_invents, from_trace.marks_with_a_letter),
        # With four sides, these are also the answers of never going up or down.
        replace(
            like("shared-rows", sieve=order_independent.in_different_columns),
            proof=lambda trial: moves == SIDES,
        ),
        between("reuses-a-cell", {}, {"reuses": True, "moves": (*moves, (0, 0))}),
        _wrapping(),
        _wrapping(reuses=True),  # A set of marks takes row -1 for a new row.
        *narrower,
        _losing(
            "checks-too-late", order_independent.with_room_to_go_on, _is_tiny_and_alone
        ),
        Suspect("assumes-a-square", _right_on_squares, _is_tiny),
        _caching(moves),
        Suspect("never-unmarks", _only_misses, _leaves_a_mark),
        _losing(
            "never-unmarks", order_independent.sole_way_to_its_cells, _seeks_one_word
        ),
        _losing(
            "gives-up-early",
            order_independent.sole_way_to_its_prefixes,
            lambda trial: _took_a_wrong_turn(trial, moves),
        ),
    )


def of_one_word(moves: Sequence[Cell] = AROUND) -> Suspects:
    return (
        NEVER_DEEPER,
        DROPS_THE_RESULT,
        IGNORES_CASE,
        *of_paths(moves, ONE_LETTER_SHORT),
    )


def of_many_words(moves: Sequence[Cell] = AROUND) -> Suspects:
    return (
        DUPLICATES,
        NEVER_DEEPER,
        IGNORES_CASE,
        *(like("wrong-shortest-length", min_length=length) for length in (2, 3, 4)),
        STOPS_AT_A_WORD,
        Suspect("only-leaves-are-words", _finds_only_leaves),
        *of_paths(
            moves,
            between("prefix-as-word", {}, {"any_prefix": True}),
            ONE_LETTER_SHORT,
            Suspect("gives-up-early", _finds_one_in_all),
            Suspect("gives-up-early", _finds_one_a_start),
        ),
    )


# It says only what the answers show, so it need not be told apart from its causes.
NEVER_DEEPER = replace(like("never-goes-deeper", moves=()), is_exact=False)
DROPS_THE_RESULT = Suspect(
    "never-goes-deeper",
    lambda trial: trial.got is False,
    from_trace.drops_a_true,
    "Here an inner call returns True, and the call that made it does not.",
    seen=from_trace.drops_a_true,
)
SHARED_ROWS = Suspect(
    "shared-rows",
    lambda trial: trial.is_right or len(_first_grid(trial)) > 1,
    from_trace.writes_on_a_shared_row,
)
NO_PRUNING = Suspect(
    "no-pruning",
    lambda trial: trial.is_right or trial.outcome.stopped,
    from_trace.spells_dead_ends,
)
IGNORES_CASE = like("ignores-case", folds_case=True)
ONE_LETTER_SHORT = replace(
    between("prefix-as-word", {}, {"skips_last": True}), proof=_takes_any_last_letter
)
STOPS_AT_A_WORD = between(
    "stops-at-a-word",
    {"sieve": order_independent.through_no_word},
    {"sieve": order_independent.through_no_single_word},
)
DUPLICATES = Suspect("duplicates", _only_repeated)
WRONG_ORDER = Suspect("wrong-order", _only_reordered)

OF_EDGES = (
    between("wraps-around", {}, {"wraps": True}),
    *(like("misses-an-edge", area=area) for area in AREAS),
)
OF_NEIGHBOURS = (
    WRONG_ORDER,
    like(
        "extra-directions", "A cell is not its own neighbour.", moves=(*AROUND, (0, 0))
    ),
    *_of_moves(AROUND),
    Suspect("off-the-board", _only_strays_outside),
    _wrapping(),
)
OF_LEGAL_PATHS = (
    between("reuses-a-cell", {}, {"reuses": True, "moves": (*AROUND, (0, 0))}),
    *_of_moves(AROUND),
    between("off-the-board", {}, {"is_boundless": True}),
)
EVERY_CELL = replace(like("counts-every-cell", moves=()), is_exact=False)
OF_REGIONS = (
    SHARED_ROWS,
    or_endless(like("goes-in-circles")),
    *_of_moves(SIDES),
    like("wraps-around", wraps=True),
)
OF_REGION_COUNTS = (EVERY_CELL, *OF_REGIONS)
OF_FILLS = (NEVER_DEEPER, *OF_REGIONS, like("gives-up-early", is_greedy=True))
OF_GENERATORS = (
    replace(NEVER_DEEPER, mistake="no-yield-from"),
    Suspect("no-yield-from", _yields_generators),
    Suspect("yields-one-list", _yields_one_list),
    DUPLICATES,
)
OF_PREFIXES = tuple(like("off-by-one", ends=ends) for ends in (ALL, *TRIMS[2:]))
OF_NODE_COUNTS = (
    Suspect("off-by-one", lambda t: t.got == t.expected - 1, detail="The root counts."),
)
OF_TRIES = (
    exactly("prefix-as-word", any_prefix=True),
    exactly("only-leaves-are-words", store=_keeping_leaves),
    exactly(
        "only-leaves-are-words",
        "Here that happens when the longer word is stored first.",
        store=_ending_only_when_new,
    ),
    exactly(
        "only-leaves-are-words",
        "Here that happens when the longer word is stored second.",
        store=_clearing_ends_on_the_way,
    ),
    from_answers.whenever_wrong("gives-up-early", _misses_only_at_a_dot),
)
OF_RISING_WORDS = (
    WRONG_ORDER,
    DUPLICATES,
    or_endless(
        between("equal-letters", {}, {"follows": str.__le__}), follows=str.__le__
    ),
    IGNORES_CASE,
    *(like("wrong-shortest-length", min_length=length) for length in (1, 2, 4, 5)),
    STOPS_AT_A_WORD,
    *of_paths(),
)
OF_JUDGE_OUTPUT = (
    Suspect("blank-lines", _only_spaced_wrongly),
    _leaking(set.union, "A case also prints the words of the cases before it."),
    _leaking(set.difference, "A case leaves out words that an earlier case printed."),
    *map(_on_one_board, OF_RISING_WORDS),
)
