"""Cases for the word searches: chosen ones first, then random ones.

Random boards use few letters, so that paths cross, fork and run into dead ends.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from string import ascii_lowercase

from boggle_edu.board import AROUND, Cell
from boggle_edu.course.inputs import grids
from boggle_edu.course.inputs.grids import orientations, random_grid, random_path, spell
from boggle_edu.course.oracles import Grid, cells_of
from boggle_edu.runner.calling import Case

# Each line is a board and its words. Together they tell the known mistakes apart.
# Some absent words have all their letters and pairs there, and get past any filter.
WORD_TRAPS = """
    a               a
    a               b
    a               aa
    a               ab
    ab              ab
    ab              ba
    a/b             ab
    a/b             ba
    ax/xb           ab
    ax/xb           ba
    xa/bx           ab
    xa/bx           ba
    aa              a
    aa              aaa
    ab              aba
    ab              a ab
    ab              ab a
    ab              ab ba
    ab              ab ac
    ab              ac ab
    ab              ac
    ab              abc b
    abc             bcb
    abc             abcb
    axb             ab ba
    a/x/b           ab ba
    xxa/bxx         ab ba
    aba             ab
    bac             ab ac
    cat             cat at
    cats            cat cats
    cats            cats cat
    aaab            aab
    baaa            aab
    aaba            abaa
    abaa            abaa
    aaba            aaba
    axab            ab
    baxa            ab
    cbabx           abc
    xbabc           abc
    aa/ab           aaab aaba abaa
    ab/dc           abcd abcda acb adc
    ab/cb           abbc abc
    abxabc          ab abc
    abb             abb
    abcb            abcb
    abcdefghijkl    abcdefghijkl
    axbc            abc
    abxa            aba
    abxbc           abc
    axabxa          ab
    zyayx           zyx
    axbxx           ab ba
    axxx/xxbx/xxxx/xxxx     ab ba
    axxx/xxxx/xbxx/xxxx     ab ba
    bcd/eaf/ghi     ab ac ad ae af ag ah ai
    giz/uek/qse     geeks for quiz go
    oaan/etae/ihkr/iflv     oath pea eat rain
    abcd/hgfe/ijkl  abcdefghij lkjihgfedc
    wxy/zqu         quz qu zwx uyq
"""
# Here a wrong turn blocks the right one. Which comes first depends on the solution's
# order of moves, so each is tried turned and mirrored in every way.
FORKS = (
    *[("git/idx", "digit"), ("aaba", "abaa"), ("abb/bbc", "abbbbc")],
    ("abd/bcx", "abcbd"),  # Two paths meet, and only one can go on.
    ("xcx/xbx/bab/xbx", "abc"),  # Of four fitting neighbours, only one leads on.
)
RISING_TRAPS = """
    a  ab  abc  cba  a/b/c  c/b/a  aab  abb  aaa  abcd  bca  b/c/a  abcba  ab/cd  ab/bc
    dc/ba  ba/dc  cd/ab  ab/xc  Zab  aBc  aB/cD  19A  !$~  acx/bzy  abcdef  one/top/dog
    ihg/fed/cba  abc/hid/gfe  abcd/bcda/cdab/dabc  bzc/zaz/dze  #0./*A_/z~$
"""
# Nothing can stop `list(permutations(cells))`, so a large board would fill the memory.
# This one comes first: its orderings fit, and looking through them passes any budget.
NINE_CELLS = ["abc", "def", "ghi"]
NINE_LETTERS: Case = {"grid": NINE_CELLS, "word": "abcfehgdi"}


def random_word(
    chance: Random,
    grid: Grid,
    moves: Sequence[Cell] = AROUND,
    longest: int = 6,
    shortest: int = 2,
) -> str:
    """A word on the board, or now and then one that just misses."""
    path = random_path(chance, grid, chance.randint(shortest, longest), moves)
    if chance.random() < 0.3:
        path[chance.randrange(len(path))] = chance.choice(cells_of(grid))
    return spell(grid, path)


def marks_that_are_letters(letters: str, tile: str) -> Iterator[Case]:
    """Words that a path back to `tile` would spell, were its mark one of `letters`."""
    return ({"grid": [tile + "a"], "word": f"{tile}a{mark}"} for mark in letters)


def loops() -> Iterator[Case]:
    """Words that would need their first cell again, after loops of growing length.

    The board has that letter twice, so that to count its letters is no help.
    """
    for width in range(1, 5):
        top, bottom = "abcd"[:width], "efgh"[:width]
        word = f"{top}{bottom[::-1]}a"
        yield {"grid": [f"{top}xa", f"{bottom}xx"], "words": [word]}


def dictionaries(chance: Random, moves: Sequence[Cell] = AROUND) -> Iterator[Case]:
    for line in WORD_TRAPS.strip().splitlines():
        rows, *words = line.split()
        yield {"grid": rows.split("/"), "words": words}
    marked = [case["word"] for case in marks_that_are_letters(ascii_lowercase, "b")]
    for words in (marked[:13], marked[13:]):
        yield {"grid": ["ba"], "words": words}
    for rows, word in FORKS:
        for grid in orientations(rows.split("/")):
            yield {"grid": grid, "words": [word]}
    yield from loops()
    for _ in range(20):
        grid = random_grid(chance, "aab", chance.choice([(2, 3), (3, 2)]))
        path = random_path(chance, grid, 6, moves)
        yield {"grid": grid, "words": [spell(grid, path)]}
    for _ in range(70):
        grid = random_grid(chance, chance.choice(["abc", "aest", "aeinrst"]))
        words = [random_word(chance, grid, moves) for _ in range(chance.randint(1, 4))]
        yield {"grid": grid, "words": list(dict.fromkeys(words))}


def single_words(chance: Random, moves: Sequence[Cell] = AROUND) -> Iterator[Case]:
    for case in dictionaries(chance, moves):
        for word in case["words"]:
            yield {"grid": case["grid"], "word": word}


def word_lists(chance: Random) -> Iterator[Case]:
    for words in ("a", "ab", "a ab", "ab a", "ab ac", "ab cb", "aa", "tea ten to"):
        yield {"words": words.split()}
    for _ in range(30):
        sizes = [chance.randint(1, 5) for _ in range(chance.randint(1, 5))]
        yield {"words": ["".join(chance.choices("abc", k=size)) for size in sizes]}


def rising_grids(chance: Random) -> Iterator[Case]:
    for rows in RISING_TRAPS.split():
        yield {"grid": rows.split("/")}
    for _ in range(50):
        yield {"grid": random_grid(chance, chance.choice(["abcd", "abcdefgh"]))}


def many_paths(chance: Random) -> list[Case]:
    """Boards with very many paths, and long words that few of them begin."""
    grid = random_grid(chance, ascii_lowercase, (6, 6))
    tiles = "".join(grid)
    words = ["".join(chance.sample(tiles, 10)) for _ in range(8)]
    # A real path with its last two letters swapped gets past any filter on letters.
    snake = grid[0] + grid[1][::-1]
    words = [snake[:8] + snake[9] + snake[8], *words, snake[:10]]
    return [
        {"grid": NINE_CELLS, "words": [NINE_LETTERS["word"], "cbadghiea", "gdabcfige"]},
        {"grid": grid, "words": words},
    ]


def large_dictionary(chance: Random) -> dict[str, list[Case]]:
    return {"no-pruning": many_paths(chance)}


def large_word(chance: Random) -> dict[str, list[Case]]:
    firsts = [{"grid": c["grid"], "word": c["words"][0]} for c in many_paths(chance)]
    return {"no-pruning": firsts}


def crowded_grids(chance: Random) -> list[list[str]]:
    return [NINE_CELLS, random_grid(chance, "abcdef", (6, 6))]


def large_rising(chance: Random) -> dict[str, list[Case]]:
    return {"no-pruning": [{"grid": grid} for grid in crowded_grids(chance)]}


def words_and_near_misses(chance: Random) -> tuple[list[str], list[str]]:
    """A trie takes a few lines a letter here, and a scan of the words a million."""
    words = grids.random_grid(chance, "abc", (1_200, 7))
    return words, [word[:5] + "d" + word[6] for word in words]


def words_that_start_alike(
    chance: Random, letters: str, count: int, length: int
) -> list[str]:
    """Little work for a trie, and much for a search that takes each word in turn.

    There are `count` random stems, each with every ending of two `letters`.
    """
    stems = sorted(set(grids.random_grid(chance, letters, (count, length))))
    return ["".join(parts) for parts in product(stems, letters, letters)]
