"""Which finds survive a mistake, whatever order the search takes its turns in.

Each sieve is given a correct search, and keeps the paths that are sure to be found.
"""

from collections import Counter
from collections.abc import Callable, Hashable

from boggle_edu.board import Path
from boggle_edu.course.oracles import Search


def beginnings(path: Path) -> list[Path]:
    return [path[: end + 1] for end in range(len(path))]


def through_no_word(search: Search) -> list[Path]:
    """Those that a search which stops at every word still reaches."""
    found = search.found
    return [path for path in found if found.keys().isdisjoint(beginnings(path)[:-1])]


def through_no_single_word(search: Search) -> list[Path]:
    """Those left if it stops at a word only the first time that it finds it."""
    counts = Counter(search.found.values())
    stops = {path for path, word in search.found.items() if counts[word] == 1}
    return [path for path in search.found if stops.isdisjoint(beginnings(path)[:-1])]


def in_different_columns(search: Search) -> list[Path]:
    """Those left when all the rows share one list of marks."""
    return [path for path in search.found if len({c for _, c in path}) == len(path)]


def with_room_to_go_on(search: Search) -> list[Path]:
    return [path for path in search.found if set(search.around(path[-1])) - set(path)]


def only_word_from_its_start(search: Search) -> list[Path]:
    starts = {(path[0], word) for path, word in search.found.items()}
    counts = Counter(start for start, _ in starts)
    return [path for path in search.found if counts[path[0]] == 1]


def one_a_start(search: Search) -> list[Path]:
    return list({path[0]: path for path in search.found}.values())


def sole_way_to_its_cells(search: Search) -> list[Path]:
    """Those that no mark left by another path can block."""
    return _unrivalled(search, lambda path: path[-1])


def sole_way_to_its_states(search: Search) -> list[Path]:
    """Those that no failure, remembered by cell and prefix, can block."""
    return _unrivalled(search, lambda path: (path[-1], search.entered[path]))


def sole_way_to_its_prefixes(search: Search) -> list[Path]:
    """Those found by a search that never has to make a second choice."""
    return _unrivalled(search, search.entered.__getitem__)


def _unrivalled(search: Search, key: Callable[[Path], Hashable]) -> list[Path]:
    counts = Counter(map(key, search.entered))
    return [
        path
        for path in search.found
        if all(counts[key(part)] == 1 for part in beginnings(path))
    ]
