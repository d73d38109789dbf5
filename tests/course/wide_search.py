"""Inputs for the exercises that owe nothing to the course's own.

`DRAW[name](chance)` is a random legal input, from a wider range than the exercise's
cases.
"""

from itertools import product
from string import ascii_letters, ascii_lowercase

from boggle_edu import TreeNode

import oracle
from course.brute_force import cells, is_legal_path
from oracle import touch


def grid_of(chance, tiles, longest=5, is_square=False, most=36):
    height = chance.randint(1, longest)
    width = height if is_square else chance.randint(1, min(longest, most // height))
    tiles = chance.sample(list(tiles), chance.randint(1, min(len(tiles), 9)))
    weights = [chance.random() + 0.2 for _ in tiles]
    return [chance.choices(tiles, weights, k=width) for _ in range(height)]


def rough_path(chance, grid, length, diagonals=True):
    """A path that is usually legal, but may come back on itself or jump."""
    path = [chance.choice(cells(grid))]
    for _ in range(length - 1):
        near = [cell for cell in cells(grid) if touch(cell, path[-1], diagonals)]
        free = [cell for cell in near if cell not in path]
        pool = chance.choices([free, near, cells(grid)], [12, 2, 1])[0]
        path.append(chance.choice(pool or cells(grid)))
    return path


def word_hunt(tiles=ascii_lowercase, diagonals=True, most_words=5):
    def draw(chance):
        grid = grid_of(chance, tiles, most=12)
        words = [
            oracle.spell(
                grid, rough_path(chance, grid, chance.randint(1, 6), diagonals)
            )
            for _ in range(chance.randint(1, most_words))
        ]
        if most_words == 1:
            return grid, words[0]
        words += [word[: chance.randint(1, len(word))] for word in words[:2]]
        words += [words[0] + chance.choice(tiles)]
        return grid, chance.sample(sorted(set(words)), len(set(words)))

    return draw


def table_game(chance):
    letters = chance.sample(ascii_lowercase.replace("q", ""), chance.randint(4, 16))
    grid = [chance.choices(letters, k=4) for _ in range(4)]
    paths = [rough_path(chance, grid, chance.randint(4, 9)) for _ in range(4)]
    words = {oracle.spell(grid, path) for path in paths}
    return grid, sorted(words | {word[:4] for word in words})


def on_a_grid(tiles, *extras, **shape):
    """A grid, and then an argument from each of `extras`."""

    def draw(chance):
        grid = grid_of(chance, tiles, **shape)
        return grid, *(extra(chance, grid) for extra in extras)

    return draw


def a_cell(chance, grid):
    return chance.choice(cells(grid))


def any_cell(chance, grid):
    return chance.randint(-7, 7), chance.randint(-7, 7)


def a_legal_path(chance, grid):
    path = rough_path(chance, grid, chance.randint(1, 8))
    return next(
        path[:n] for n in range(len(path), 0, -1) if is_legal_path(grid, path[:n])
    )


def any_path(chance, grid):
    down, right = chance.choice([(0, 0)] * 8 + [(1, 0), (-1, 0), (0, 1), (0, -1)])
    path = rough_path(chance, grid, chance.randint(1, 8))
    return [(row + down, column + right) for row, column in path]


def some_words(chance):
    letters = chance.sample(ascii_lowercase, chance.randint(1, 3))
    sizes = [chance.randint(1, 8) for _ in range(chance.randint(1, 8))]
    return ["".join(chance.choices(letters, k=size)) for size in sizes]


def session(*methods):
    def draw(chance):
        letters = chance.sample(ascii_lowercase, chance.randint(1, 3))
        calls = []
        for method in chance.choices(methods, k=25):
            text = chance.choices(letters, k=chance.randint(1, 5))
            if method == "search" and "addWord" in methods:
                for _ in range(chance.randint(0, 2)):
                    text[chance.randrange(len(text))] = "."
            calls.append((method, "".join(text)))
        return (calls,)

    return draw


def tile_to_choose(chance):
    grid, words = word_hunt(most_words=4)(chance)
    row, column = cell = a_cell(chance, grid)
    grid[row][column] = chance.choice(ascii_lowercase)
    return grid, cell, words


def painting(chance):
    image = grid_of(chance, [0, 1, 2], 7)
    return image, *a_cell(chance, image), chance.randint(0, 3)


def numbers(most):
    return lambda chance: (chance.sample(range(-10, 11), chance.randint(1, most)),)


def target_sum(chance):
    largest = chance.choice([8, 15, 40])
    candidates = chance.sample(range(2, largest + 1), chance.randint(1, 5))
    return candidates, chance.randint(1, min(40, 2 * largest))


def schedule(has_self_loops):
    def draw(chance):
        count = chance.randint(1, 6)
        pairs = product(range(count), repeat=2)
        pairs = [[a, b] for a, b in pairs if a != b or has_self_loops]
        return count, chance.sample(
            pairs, chance.randint(0, min(len(pairs), count + 1))
        )

    return draw


def ladder(chance):
    letters = chance.sample(ascii_lowercase, chance.randint(2, 4))
    words = list(map("".join, product(letters, repeat=chance.randint(1, 4))))
    begin, end = chance.sample(words, 2)
    return begin, end, chance.sample(words, chance.randint(1, min(len(words), 30)))


def tree(chance):
    """Each new node is hung on a free side of any node that is there."""
    root = TreeNode(chance.randint(-4, 11))
    free = [(root, "left"), (root, "right")]
    for _ in range(chance.randint(0, 12)):
        node = TreeNode(chance.randint(-4, 11))
        setattr(*free.pop(chance.randrange(len(free))), node)
        free += [(node, "left"), (node, "right")]
    return (root,)


PRINTABLE = "!#$019AZ_`abcdefgz~"
RISING = on_a_grid(PRINTABLE, most=16)
ONE_WORD = word_hunt(most_words=1)
DRAW = {
    "spell": on_a_grid(["a", "b", "c", "d", "qu"], a_legal_path),
    "on_board": on_a_grid("ab", any_cell, longest=6),
    "neighbours": on_a_grid("ab", a_cell, longest=6),
    "legal_path": on_a_grid("ab", any_path),
    "region_size": on_a_grid("abc", a_cell, longest=6),
    "connected": on_a_grid("abc", a_cell, a_cell, longest=6),
    "count_regions": on_a_grid("abc", longest=6),
    **dict.fromkeys(["count_paths", "has_word", "word_paths"], ONE_WORD),
    **dict.fromkeys(["stack_search", "hard_word"], ONE_WORD),
    "leetcode79": word_hunt(ascii_letters, diagonals=False, most_words=1),
    "paths_of_length": on_a_grid("ab", lambda c, _: c.randint(1, 4), most=9),
    **dict.fromkeys(["prefixes", "count_nodes"], lambda c: (some_words(c),)),
    **dict.fromkeys(["longest_word", "count_live_paths"], word_hunt()),
    **dict.fromkeys(["shared_trie", "find_words"], word_hunt()),
    "gfg": word_hunt(ascii_letters),
    "leetcode212": word_hunt(diagonals=False),
    "leetcode208": session("insert", "search", "startsWith"),
    "leetcode211": session("addWord", "search"),
    "rising_from": on_a_grid(PRINTABLE, a_cell, most=16),
    **dict.fromkeys(["increasing_words", "blitz_bugs"], RISING),
    **dict.fromkeys(["count_words", "count_rising_paths"], RISING),
    "uva487": lambda c: (
        [grid_of(c, PRINTABLE, 4, is_square=True) for _ in range(c.randint(1, 4))],
    ),
    "best_tile": tile_to_choose,
    "standard_form": on_a_grid("abc"),
    "boggle": table_game,
    "leetcode200": on_a_grid("0011", longest=8, most=64),
    "leetcode695": on_a_grid([0, 0, 1, 1], longest=8, most=64),
    "leetcode733": painting,
    "leetcode130": on_a_grid("XXOO", longest=8, most=64),
    "leetcode417": on_a_grid(range(12), longest=6),
    "leetcode329": on_a_grid(range(12)),
    "leetcode1091": on_a_grid([0, 0, 0, 1], longest=8, is_square=True),
    "leetcode46": numbers(6),
    "leetcode78": numbers(10),
    "leetcode39": target_sum,
    "leetcode51": lambda chance: (chance.choice([*range(1, 8)] * 9 + [8]),),
    "leetcode207": schedule(has_self_loops=True),
    "leetcode210": schedule(has_self_loops=False),
    "leetcode127": ladder,
    "largest_region": on_a_grid("abc", longest=6),
    "word_starts": ONE_WORD,
    "side_search": word_hunt(diagonals=False, most_words=1),
    "live_prefixes": word_hunt(),
    "rising_words": RISING,
    **dict.fromkeys(["tree_sum", "nearest_leaf", "count_records"], tree),
    **dict.fromkeys(["leetcode104", "leetcode226", "leetcode543", "leetcode102"], tree),
    "leetcode131": lambda c: (
        "".join(c.choices("abc"[: c.randint(1, 3)], k=c.randint(1, 8))),
    ),
    "leetcode90": lambda c: (c.choices(range(-2, 3), k=c.randint(1, 7)),),
    "leetcode994": on_a_grid([0, 1, 1, 2], longest=6),
}
