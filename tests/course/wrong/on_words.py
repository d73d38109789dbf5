from functools import cache, partial
from itertools import pairwise

from course.wrong import around, sides, tiles_of, wrong


def register(solutions, idea):
    for name, solve in solutions.items():
        solution = partial(solve)
        solution.__name__ = idea.__name__
        wrong(name)(solution)
    return idea


def for_all_word_searches(search):
    """`search(tiles, word, near)` wrongly says whether `word` is there."""

    def has(grid, word, near=around):
        tiles = tiles_of(grid)
        return search(tiles, word, lambda cell: near(cell, tiles))

    def find(grid, words, near=around):
        return [word for word in sorted(set(words)) if has(grid, word, near)]

    solutions = {
        **dict.fromkeys(["has_word", "stack_search", "hard_word"], has),
        **dict.fromkeys(["find_words", "shared_trie", "gfg", "boggle"], find),
        "blank_words": lambda grid, words: [
            word for word in sorted(set(words)) if with_blanks(search, grid, word)
        ],
        **dict.fromkeys(["leetcode79", "side_search"], partial(has, near=sides)),
        "live_prefixes": lambda grid, words: find(grid, prefixes_of(words)),
        "leetcode212": partial(find, near=sides),
        "longest_word": lambda *args: max(find(*args), key=len, default=""),
    }
    return register(solutions, search)


def prefixes_of(words):
    return {word[: end + 1] for word in words for end in range(len(word))}


class Blank:
    def __eq__(self, letter):
        return True


def with_blanks(search, grid, word):
    tiles = {c: Blank() if t == "?" else t for c, t in tiles_of(grid).items()}
    return search(tiles, word, lambda cell: around(cell, tiles))


def paths(tiles, word, near, is_free=lambda path, cell: cell not in path, keep=list):
    level = [[cell] for cell in tiles if tiles[cell] == word[0]]
    for letter in word[1:]:
        level = [
            [*path, cell]
            for path in keep(level)
            for cell in near(path[-1])
            if tiles[cell] == letter and is_free(path, cell)
        ]
    return level


@for_all_word_searches
def bars_only_the_last_cells(tiles, word, near):
    return bool(paths(tiles, word, near, lambda path, cell: cell not in path[-4:]))


@for_all_word_searches
def bars_the_previous_cell_and_counts_letters(tiles, word, near):
    has_enough = all(word.count(a) <= [*tiles.values()].count(a) for a in word)
    return has_enough and bool(paths(tiles, word, near, lambda p, c: c not in p[-2:]))


@for_all_word_searches
def keeps_the_first_path_to_each_cell(tiles, word, near):
    def keep(level):
        return {path[-1]: path for path in reversed(level)}.values()

    return bool(paths(tiles, word, near, keep=keep))


@for_all_word_searches
def tries_two_choices_at_most(tiles, word, near):
    def extend(path):
        if len(path) == len(word):
            return True
        free = [cell for cell in near(path[-1]) if cell not in path]
        fitting = [cell for cell in free if tiles[cell] == word[len(path)]]
        return any(extend([*path, cell]) for cell in fitting[:1] + fitting[1:][-1:])

    return any(extend([cell]) for cell in tiles if tiles[cell] == word[0])


@for_all_word_searches
def starts_at_the_first_or_last_fitting_cell(tiles, word, near):
    starts = [cell for cell in tiles if tiles[cell] == word[0]]
    return any(p[0] in (starts[0], starts[-1]) for p in paths(tiles, word, near))


@wrong("count_paths")
def counts_sets_of_cells(grid, word):
    tiles = tiles_of(grid)
    return len(set(map(frozenset, paths(tiles, word, lambda c: around(c, tiles)))))


@wrong("count_paths")
def counts_paths_that_bar_the_last_cells(grid, word):
    return len(list(yields_paths_that_bar_the_last_cells(grid, word)))


@wrong("word_paths")
def yields_paths_that_bar_the_last_cells(grid, word):
    tiles = tiles_of(grid)
    near = partial(around, among=tiles)
    yield from map(tuple, paths(tiles, word, near, lambda p, c: c not in p[-4:]))


@wrong("paths_of_length")
def bars_the_last_three_cells(grid, length):
    blank = ["." * len(row) for row in grid]
    tiles = tiles_of(blank)
    near = partial(around, among=tiles)
    yield from map(
        tuple, paths(tiles, "." * length, near, lambda p, c: c not in p[-3:])
    )


@wrong("paths_of_length")
def bars_used_letters(grid, length):
    tiles = tiles_of(grid)
    level = [(cell,) for cell in tiles]
    for _ in range(length - 1):
        level = [
            (*path, cell)
            for path in level
            for cell in around(path[-1], tiles)
            if tiles[cell] not in map(tiles.get, path)
        ]
    yield from level


@wrong("count_live_paths")
def counts_a_shared_prefix_for_each_word(grid, words):
    tiles = tiles_of(grid)
    starts = [word[: end + 1] for word in words for end in range(len(word))]
    return sum(len(paths(tiles, s, lambda c: around(c, tiles))) for s in starts)


@wrong("longest_word")
def breaks_ties_by_the_order_given(grid, words):
    tiles = tiles_of(grid)
    found = [word for word in words if paths(tiles, word, lambda c: around(c, tiles))]
    return max(found, key=len, default="")


@wrong("blank_words")
def gives_every_blank_the_same_letter(grid, words):
    def is_there(word, letter):
        tiles = {c: t.replace("?", letter) for c, t in tiles_of(grid).items()}
        return paths(tiles, word, lambda cell: around(cell, tiles))

    return {word for word in words if any(is_there(word, a) for a in word)}


def paths_that_bar_the_last_cells(grid, word):
    return list(yields_paths_that_bar_the_last_cells(grid, word))


@wrong("word_starts")
def lists_starts_that_bar_the_last_cells(grid, word):
    return {path[0] for path in paths_that_bar_the_last_cells(grid, word)}


@wrong("word_starts")
def keeps_the_marks_of_a_success(grid, word):
    tiles, starts = tiles_of(grid), []
    for cell in list(tiles):
        found = paths(tiles, word, lambda c: around(c, tiles))
        if path := next((path for path in found if path[0] == cell), None):
            starts.append(cell)
            tiles.update(dict.fromkeys(path[:-1], ""))
    return starts


@wrong("words_from")
def finds_words_that_bar_the_last_cells(grid, start, words):
    found = {word: paths_that_bar_the_last_cells(grid, word) for word in words}
    return [word for word in found if any(path[0] == start for path in found[word])]


@wrong("words_from")
def takes_any_path_through_the_start(grid, start, words):
    tiles = tiles_of(grid)
    found = {w: paths(tiles, w, lambda cell: around(cell, tiles)) for w in words}
    return [word for word in found if any(start in path for path in found[word])]


@wrong("words_along")
def passes_over_a_tile_with_no_child(grid, path, words):
    prefix, found = "", []
    for row, column in path:
        if prefix + grid[row][column] in prefixes_of(words):
            prefix += grid[row][column]
            found += [prefix] if prefix in words else []
    return found


@wrong("stored_words")
def takes_only_leaves_for_words(words, texts):
    inner = prefixes_of(word[:-1] for word in words)
    return [text for text in texts if text in words and text not in inner]


@wrong("known_starts")
def passes_over_a_letter_with_no_child(words, texts):
    def known_start(text):
        prefix = ""
        for letter in text:
            prefix += letter if prefix + letter in prefixes_of(words) else ""
        return prefix

    return list(map(known_start, texts))


@wrong("paths_from")
def yields_each_end_once(grid, start):
    tiles, found = tiles_of(grid), [(start,)]
    for path in found:
        yield path
        seen = {other[-1] for other in found}
        found += [(*path, cell) for cell in around(path[-1], set(tiles) - seen)]


@wrong("cells_with")
def finds_one_in_each_row(grid, tile):
    return [(r, row.index(tile)) for r, row in enumerate(grid) if tile in row]


@wrong("cells_with")
def finds_the_row_by_its_contents(grid, tile):
    return [
        (grid.index(row), c) for row in grid for c, t in enumerate(row) if t == tile
    ]


@wrong("spell")
def spells_in_reading_order(grid, path):
    return "".join(tile for cell, tile in tiles_of(grid).items() if cell in path)


@wrong("on_board")
def compares_cells_as_tuples(grid, cell):
    return min(cell) >= 0 and cell <= (len(grid) - 1, len(grid[0]) - 1)


@wrong("neighbours")
def leaves_out_equal_tiles(grid, cell):
    tiles = tiles_of(grid)
    return [other for other in around(cell, tiles) if tiles[other] != tiles[cell]]


def is_joined(grid, path):
    tiles = tiles_of(grid)
    return path[0] in tiles and all(b in around(a, tiles) for a, b in pairwise(path))


@wrong("legal_path")
def looks_for_repeated_letters(grid, path):
    return is_joined(grid, path) and len({grid[r][c] for r, c in path}) == len(path)


@wrong("legal_path")
def looks_back_four_cells(grid, path):
    repeats = (cell in path[max(at - 4, 0) : at] for at, cell in enumerate(path))
    return is_joined(grid, path) and not any(repeats)


@wrong("prefixes")
def skips_a_word_that_starts_like_another(words):
    found = set()
    for word in words:
        if word[:2] not in found:
            found |= {word[: end + 1] for end in range(len(word))}
    return found


@wrong("count_nodes")
def counts_letters_by_depth(words):
    return 1 + len({pair for word in words for pair in enumerate(word)})


@wrong("count_nodes")
def counts_pairs_of_letters_by_depth(words):
    return 1 + len({pair for word in words for pair in enumerate(pairwise(f"^{word}"))})


class WrongTrie:
    """A subclass says, wrongly, which node a prefix leads to."""

    def __init__(self):
        self.edges, self.ends = {}, set()

    def insert(self, word):
        node = ""
        for end, letter in enumerate(word, 1):
            children = self.edges.setdefault(node, {})
            node = children.setdefault(letter, self.node_for(word[:end]))
        self.ends.add(node)

    def follow(self, text):
        nodes = [""]
        for letter in text:
            edges = [
                edge for node in nodes for edge in self.edges.get(node, {}).items()
            ]
            nodes = [child for label, child in edges if letter in (label, ".")]
        return set(nodes)

    def search(self, word):
        return bool(self.follow(word) & self.ends)

    def startsWith(self, prefix):
        return bool(self.follow(prefix))

    addWord = insert  # noqa: N815


@wrong("leetcode208", "leetcode211", "lexicon")
class OneNodeForEachLetterAndDepth(WrongTrie):
    def node_for(self, prefix):
        return len(prefix), prefix[-1]


@wrong("leetcode208", "leetcode211", "lexicon")
class InsertTogglesTheEnd(WrongTrie):
    node_for = str

    def insert(self, word):
        was_stored = word in self.ends
        super().insert(word)
        self.ends -= {word} if was_stored else set()

    addWord = insert  # noqa: N815


@wrong("lexicon")
class RemembersOldAnswers(WrongTrie):
    node_for = str

    def __init__(self):
        super().__init__()
        self.follow = cache(self.follow)


@wrong("leetcode211")
class ForgetsOnlyTheAnswerForTheNewWord(WrongTrie):
    node_for = str

    def __init__(self):
        super().__init__()
        self.known = {}

    def addWord(self, word):
        self.insert(word)
        self.known[word] = True

    def search(self, word):
        return self.known.setdefault(word, super().search(word))


@wrong("beginnings")
class LooksOnlyWhereTheWalkEnds(WrongTrie):
    node_for = str

    def search(self, text):
        while not self.follow(text):
            text = text[:-1]
        return text in self.ends


@wrong("words_left")
def cuts_back_to_the_last_fork(words, unwanted):
    if unwanted not in words or any(
        w.startswith(unwanted) for w in words if w != unwanted
    ):
        return sorted(set(words) - {unwanted})
    others = [word for word in words if not unwanted.startswith(word)]
    return sorted(w for w in words if any(other.startswith(w) for other in others))


@wrong("shortest_starts")
def compares_each_word_with_the_next_only(words):
    def start(word, other):
        starts = (word[: end + 1] for end in range(len(word)))
        return next((s for s in starts if not other.startswith(s)), word)

    ordered = sorted(words)
    others = [*ordered[1:], ordered[-2] if ordered[1:] else ""]
    return dict(zip(ordered, map(start, ordered, others), strict=True))


@wrong("near_words")
def allows_one_swap_at_most(words, typed, budget):
    def is_near(a, b, left, may_swap):
        if left < 0 or not (a and b):
            return len(a + b) <= left
        ways = [(a[1:], b[1:], left - (a[0] != b[0])), (a[1:], b, left - 1)]
        if any(is_near(*way, may_swap) for way in [*ways, (a, b[1:], left - 1)]):
            return True
        return may_swap and a[1::-1] == b[:2] and is_near(a[2:], b[2:], left - 1, False)

    return [word for word in words if is_near(typed, word, budget, True)]


def for_all_increasing_searches(words_from):
    """`words_from(tiles, starts)` wrongly gives the increasing words of any length."""

    def listed(grid, cell=None):
        tiles = tiles_of(grid)
        words = {w for w in words_from(tiles, [cell] if cell else tiles) if len(w) > 2}
        return sorted(words, key=lambda word: (len(word), word))

    solutions = dict.fromkeys(
        ["increasing_words", "blitz_bugs", "rising_from", "rising_words"], listed
    )
    return register(solutions | {"count_words": lambda g: len(listed(g))}, words_from)


def rising(tiles, starts, key, rank=str):
    level = [(cell, tiles[cell]) for cell in starts]
    while level:
        yield from (word for _, word in level)
        onward = [
            (other, word + tiles[other])
            for cell, word in level
            for other in around(cell, tiles)
            if rank(tiles[other]) > rank(tiles[cell])
        ]
        level = list({key(*pair): pair for pair in onward}.values())


@for_all_increasing_searches
def goes_on_from_each_prefix_once(tiles, starts):
    return rising(tiles, starts, lambda cell, word: word)


@for_all_increasing_searches
def goes_on_from_each_cell_and_pair_once(tiles, starts):
    return rising(tiles, starts, lambda cell, word: (cell, word[0], word[-2]))


@wrong("count_rising_paths")
def counts_one_neighbour_for_each_letter(grid):
    tiles = tiles_of(grid)

    def count(cell):
        larger = {tiles[c]: c for c in around(cell, tiles) if tiles[c] > tiles[cell]}
        return 1 + sum(map(count, larger.values()))

    return sum(map(count, tiles))


@wrong("hill_words")
def bars_only_the_last_cells_of_a_hill(grid):
    tiles, found = tiles_of(grid), set()

    def visit(path, is_falling):
        if is_falling:
            found.add("".join(map(tiles.get, path)))
        for cell in around(path[-1], tiles):
            if tiles[cell] > tiles[path[-1]] and not is_falling:
                visit([*path, cell], False)
            elif tiles[cell] < tiles[path[-1]] and path[1:] and cell not in path[-4:]:
                visit([*path, cell], True)

    for cell in tiles:
        visit([cell], False)
    return sorted(found, key=lambda word: (len(word), word))


def print_cases(boards):
    blocks = []
    for rows in boards:
        tiles = tiles_of(rows)
        words = {w for w in rising(tiles, tiles, lambda *pair: pair) if len(w) > 2}
        blocks.append("".join(f"{w}\n" for w in sorted(sorted(words), key=len)))
    print("\n".join(blocks), end="")


@wrong("uva487")
def reads_one_digit_of_the_size():
    boards = []
    for _ in range(int(input())):
        input()
        boards.append([input() for _ in range(int(input()[0]))])
    print_cases(boards)


@wrong("uva487")
def reads_one_digit_of_the_count():
    boards = []
    for _ in range(int(input()[0])):
        input()
        boards.append([input() for _ in range(int(input()))])
    print_cases(boards)


@wrong("best_tile")
def counts_letters_for_points(grid, cell, words):
    def letters(letter):
        tiles = tiles_of(grid) | {cell: letter}
        found = [w for w in words if paths(tiles, w, lambda c: around(c, tiles))]
        return sum(len(word) - 2 for word in found if len(word) > 2)

    return max("abcdefghijklmnopqrstuvwxyz", key=letters)


@wrong("standard_form")
def compares_first_rows_only(grid):
    forms = []
    for _ in range(4):
        grid = ["".join(column) for column in zip(*reversed(grid), strict=True)]
        forms += [grid, grid[::-1]]
    return min(forms, key=lambda form: form[0])
