"""The paths that a search still finds despite a mistake, in any order of moves.

Each filter is given a right search, and keeps the paths that the mistake cannot lose.
An oracle takes one as its `path_filter`.
"""

from collections import Counter
from collections.abc import Callable, Hashable

from boggle_edu.board import Path
from boggle_edu.course.oracles import Search


def _prefixes(path: Path) -> list[Path]:
    return [path[: end + 1] for end in range(len(path))]


def through_no_word(search: Search) -> list[Path]:
    """Those that a search which stops at every word still reaches."""
    found = search.found
    return [path for path in found if found.keys().isdisjoint(_prefixes(path)[:-1])]


def through_no_single_word(search: Search) -> list[Path]:
    """Those left if it stops at a word only the first time that it finds it."""
    counts = Counter(search.found.values())
    stops = {path for path, word in search.found.items() if counts[word] == 1}
    return [path for path in search.found if stops.isdisjoint(_prefixes(path)[:-1])]


def in_different_columns(search: Search) -> list[Path]:
    """Those left when all the rows share one list of marks."""
    return [path for path in search.found if len({c for _, c in path}) == len(path)]


def with_a_free_neighbour(search: Search) -> list[Path]:
    """Those found by a search that notices a word only on the step after it."""
    return [path for path in search.found if set(search.around(path[-1])) - set(path)]


def only_word_from_its_start(search: Search) -> list[Path]:
    """Those found by a search that leaves each start at its first word."""
    starts = {(path[0], word) for path, word in search.found.items()}
    counts = Counter(start for start, _ in starts)
    return [path for path in search.found if counts[path[0]] == 1]


def one_for_each_start(search: Search) -> list[Path]:
    """As many as that search can find, though it may find others than these."""
    return list({path[0]: path for path in search.found}.values())


def only_way_to_its_states(search: Search) -> list[Path]:
    """Those that no failure, remembered by cell and prefix, can block."""
    return _only_way_to(search, lambda path: (path[-1], search.entered[path]))


def only_way_to_its_prefixes(search: Search) -> list[Path]:
    """Those found by a search that never has to make a second choice."""
    return _only_way_to(search, search.entered.__getitem__)


def _only_way_to(search: Search, key: Callable[[Path], Hashable]) -> list[Path]:
    """Those that, at every step, share their `key` with no other path entered."""
    counts = Counter(map(key, search.entered))
    return [
        path
        for path in search.found
        if all(counts[key(part)] == 1 for part in _prefixes(path))
    ]
