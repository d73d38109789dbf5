"""Pruning with a set of prefixes."""

from boggle_edu.checker import calling
from boggle_edu.checker.exercise import Exercise
from boggle_edu.course import cases, oracles, suspects

COST = "Leave a path as soon as no word starts with its letters."

PREFIXES = Exercise(
    name="prefixes",
    task="Fill in the line, so that `prefixes` returns the set of all the non-empty "
    "prefixes of `words`. A word is a prefix of itself.",
    cost="One slice for each letter of each word.",
    starter="""
def prefixes(words):
    found = set()
    for word in words:
        for end in range(len(word)):
            ...  # Add one prefix of this word.
    return found
""",
    solution="""
def prefixes(words):
    found = set()
    for word in words:
        for end in range(len(word)):
            found.add(word[: end + 1])
    return found
""",
    hints=[
        'For "cat", `end` is 0, 1 and 2, and the prefixes are "c", "ca" and "cat".',
        "A slice stops just before its end, so `word[:0]` is empty.",
    ],
    oracle=oracles.prefixes,
    cases=cases.word_lists,
    tidy=calling.any_order,
    suspects=suspects.OF_PREFIXES,
)

LONGEST_WORD = Exercise(
    name="longest_word",
    task="`longest_word` should return the longest of `words` on the board: the first "
    'in sorted order if there is a tie, and "" if there is none. Find its bug.',
    cost=COST,
    is_bug_hunt=True,
    starter="""
def longest_word(grid, words):
    board, words = Board(grid), set(words)
    hopeful = {word[:end] for word in words for end in range(1, len(word) + 1)}
    found = set()

    def extend(path):
        prefix = board.spell(path)
        if prefix in words:
            found.add(prefix)
        elif prefix in hopeful:
            for cell in board.neighbours(path[-1]):
                if cell not in path:
                    extend((*path, cell))

    for cell in board:
        extend((cell,))
    return max(sorted(found), key=len, default="")
""",
    solution="""
def longest_word(grid, words):
    board, words = Board(grid), set(words)
    hopeful = {word[:end] for word in words for end in range(1, len(word) + 1)}
    found = set()

    def extend(path):
        prefix = board.spell(path)
        if prefix in words:
            found.add(prefix)
        if prefix in hopeful:
            for cell in board.neighbours(path[-1]):
                if cell not in path:
                    extend((*path, cell))

    for cell in board:
        extend((cell,))
    return max(sorted(found), key=len, default="")
""",
    hints=[
        "Can one string be both a word and the start of another word?",
        "What does `extend` do next, once it has found a word?",
        "The two tests are separate questions. One keyword ties them together.",
    ],
    oracle=oracles.longest_word,
    cases=cases.dictionaries,
    large=cases.large_dictionary,
    suspects=suspects.of_many_words(),
)

COUNT_LIVE_PATHS = Exercise(
    name="count_live_paths",
    task="Count the paths that spell a non-empty prefix of one of `words`, whole words "
    "included. They are the paths that a pruned search enters.",
    cost=COST,
    starter="""
def count_live_paths(grid, words):
    pass  # A number.
""",
    solution="""
def count_live_paths(grid, words):
    board = Board(grid)
    hopeful = {word[:end] for word in words for end in range(1, len(word) + 1)}

    def count(path):
        if board.spell(path) not in hopeful:
            return 0
        free = [cell for cell in board.neighbours(path[-1]) if cell not in path]
        return 1 + sum(count((*path, cell)) for cell in free)

    return sum(count((cell,)) for cell in board)
""",
    hints=[
        "Build the set of prefixes once, before the search.",
        "Write `count(path)`: how many live paths begin with `path`?",
        "0, if it spells no prefix. Otherwise 1, plus the count of each extension.",
    ],
    oracle=oracles.count_live_paths,
    cases=cases.dictionaries,
    large=cases.large_dictionary,
    suspects=suspects.of_paths(),
)

EXERCISES = (PREFIXES, LONGEST_WORD, COUNT_LIVE_PATHS)
