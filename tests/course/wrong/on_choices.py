from itertools import (
    combinations,
    combinations_with_replacement,
    permutations,
    product,
    takewhile,
)

from course.wrong import wrong


@wrong("leetcode46")
def rotates_and_reverses(nums):
    turns = [nums[at:] + nums[:at] for at in range(len(nums))]
    return {tuple(turn[::step]) for turn in turns for step in (1, -1)}


@wrong("leetcode46")
def keeps_used_numbers_in_a_string(nums):
    level = [[]]
    for _ in nums:
        level = [
            [*p, n] for p in level for n in nums if f"{n}," not in f"{p}"[:-1] + ","
        ]
    return level


@wrong("leetcode46")
def marks_a_used_number_with_minus_ten(nums):
    return permutations(number for number in nums if number != -10)


@wrong("leetcode78")
def takes_one_number_and_then_a_run(nums):
    runs = [(a, b) for a, b in product(range(len(nums) + 1), repeat=2) if a <= b]
    pairs = [(*nums[at : at + 1], *nums[a:b]) for a, b in runs for at in range(a)]
    return {*pairs, *(tuple(nums[a:b]) for a, b in runs)}


def sums_of(candidates, target):
    sizes = range(1, target // min(candidates) + 1)
    bags = (b for n in sizes for b in combinations_with_replacement(candidates, n))
    return [bag for bag in bags if sum(bag) == target]


@wrong("leetcode39")
def mixes_three_numbers_at_most(candidates, target):
    return [bag for bag in sums_of(candidates, target) if len(set(bag)) <= 3]


@wrong("leetcode39")
def drops_repeats_by_the_set_of_numbers(candidates, target):
    return {frozenset(bag): bag for bag in sums_of(candidates, target)}.values()


@wrong("leetcode39")
def drops_repeats_by_length_and_ends(candidates, target):
    bags = sums_of(candidates, target)
    return {(len(bag), min(bag), max(bag)): bag for bag in bags}.values()


@wrong("leetcode51")
def wraps_the_diagonals(n):
    return [
        ["." * c + "Q" + "." * (n - c - 1) for c in columns]
        for columns in permutations(range(n))
        if len({(c + r) % n for r, c in enumerate(columns)}) == n
        and len({(c - r) % n for r, c in enumerate(columns)}) == n
    ]


@wrong("dial_words")
def never_repeats_a_letter(dials):
    return ["".join(w) for w in product(*dials) if len(set(w)) == len(w)]


@wrong("pick")
def takes_one_tile_and_then_a_run(tiles, size):
    starts = range(1, len(tiles) - size + 2)
    ways = {(tiles[at], *tiles[a : a + size - 1]) for a in starts for at in range(a)}
    return list(map(list, ways))


@wrong("sentences")
def tries_the_shortest_and_longest_word(text, words):
    def cuts(rest):
        fitting = sorted(word for word in words if rest.startswith(word))
        tried = {*fitting[:1], *fitting[-1:]}
        return [[w, *c] for w in tried for c in cuts(rest[len(w) :])] if rest else [[]]

    return list(map(" ".join, cuts(text)))


@wrong("count_sudokus")
def multiplies_the_choices_along_one_path(grid):
    def fitting(row, column):
        cells = product(range(4), repeat=2)
        return {1, 2, 3, 4} - {
            grid[r][c]
            for r, c in cells
            if r == row or c == column or (r // 2, c // 2) == (row // 2, column // 2)
        }

    count = 1
    while empty := [(r, c) for r, c in product(range(4), repeat=2) if not grid[r][c]]:
        row, column = min(empty, key=lambda cell: len(fitting(*cell)))
        count *= len(numbers := fitting(row, column))
        grid[row][column] = min(numbers, default=1)
    return count


@wrong("leetcode17")
def counts_through_the_alphabet_in_threes(digits):
    keys = ["abcdefghijklmnopqrstuvwxyz"[3 * int(d) - 6 :][:3] for d in digits]
    return map("".join, product(*keys))


@wrong("leetcode17")
def finds_a_key_by_its_first_place(digits):
    keys = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]
    texts = product(*(keys[int(digit) - 2] for digit in dict.fromkeys(digits)))
    return map("".join, texts)


@wrong("leetcode22")
def wraps_or_adds_a_pair(n):
    found = {""}
    for _ in range(n):
        found = {new for old in found for new in (f"({old})", f"(){old}", f"{old}()")}
    return found


def cuts_into(text, pieces_of):
    if not text:
        return [[]]
    pieces = pieces_of(text)
    return [[p, *rest] for p in pieces for rest in cuts_into(text[len(p) :], pieces_of)]


def starts(text):
    return [text[: end + 1] for end in range(len(text))]


@wrong("leetcode131")
def stops_at_the_first_piece_that_fails(s):
    return cuts_into(s, lambda text: takewhile(lambda p: p == p[::-1], starts(text)))


@wrong("leetcode131")
def compares_two_letters_at_each_end(s):
    return cuts_into(s, lambda text: [p for p in starts(text) if p[:2] == p[::-1][:2]])


@wrong("leetcode90")
def drops_repeats_without_sorting(nums):
    return {c for size in range(len(nums) + 1) for c in combinations(nums, size)}


@wrong("leetcode90")
def drops_repeats_by_size_and_set(nums):
    subsets = drops_repeats_without_sorting(nums)
    return {(len(each), frozenset(each)): each for each in subsets}.values()
