"""Each written question's answer, worked out by running its code or its rule.

A function here is named after a question, and gives the text of the right choice.
"""

import io
import math
import sys
from collections import deque
from contextlib import redirect_stdout
from functools import cache
from itertools import combinations, pairwise, product
from random import Random

import pytest

from boggle_edu import Board, TreeNode, Trie, dictionary_steps, load_words, word_steps
from boggle_edu.course.lessons import LESSONS
from boggle_edu.course.questions.bank import written_questions
from boggle_edu.steps import Enter, Found

from course.questions.trace_oracle import paths_on, prefixes

QUESTIONS = {q.name: q for lesson in LESSONS for q in written_questions(lesson)}
# These argue from definitions, and have nothing to run.
ARGUED = {"what-a-search-proves", "why-no-marks"}


@pytest.mark.parametrize("name", sorted(QUESTIONS.keys() - ARGUED))
def test_the_right_choice_is_what_happens(name):
    question = QUESTIONS[name]
    found = globals()[name.replace("-", "_")](question)
    matching = [choice for choice in question.choices if choice.text == str(found)]
    assert matching == [question.right], found


def run(code, **names):
    exec(compile(code, "<question>", "exec"), names)
    return names


def printed(question):
    with redirect_stdout(io.StringIO()) as output:
        run(question.code)
    return f"`{' '.join(output.getvalue().split())}`"


def events(action, kind="line"):
    """The line number and depth at each event of a kind, in a question's own code."""
    seen, depth = [], 0

    def note(frame, event, _):
        nonlocal depth
        if frame.f_code.co_filename != "<question>":
            return None
        depth += {"call": 1, "return": -1}.get(event, 0)
        seen.extend([(frame.f_lineno, depth)] if event == kind else [])
        return note

    earlier = sys.gettrace()
    sys.settrace(note)
    try:
        action()
    finally:
        sys.settrace(earlier)
    return seen


def runs_of(line, action):
    return sum(number == line for number, _ in events(action))


def calls(action):
    return len(events(action, "call"))


def power(work):
    """The k for which `work(n)` grows as n to the k."""
    return round(math.log2(work(80) / work(40)))


def only(question, holds):
    (text,) = (choice.text for choice in question.choices if holds(choice.text))
    return text


def boards(letters, count=60):
    chance = Random(0)
    return [
        Board([chance.choices(letters, k=3) for _ in range(2)]) for _ in range(count)
    ]


def entered(board, words):
    return [s.path for s in dictionary_steps(board, words) if isinstance(s, Enter)]


def fill(grid, start, diagonals=False):
    board, region = Board(grid, diagonals=diagonals), [start]
    for cell in region:
        alike = [n for n in board.neighbours(cell) if board[n] == board[start]]
        region += [n for n in alike if n not in region]
    return region


class Counted(int):
    """A number that adds to its `tally` whenever it is compared."""

    __hash__ = int.__hash__

    def __eq__(self, other):
        self.tally.append(1)
        return int(self) == int(other)


def comparisons(action, size):
    tally, items = [], [Counted(n) for n in range(size)]
    for item in items:
        item.tally = tally
    action(items)
    return len(tally)


negative_index = print_after_the_call = when_a_generator_runs = printed
yielding_a_shared_list = order_from_a_stack = printed


def legal_word(q):
    spelled = set(paths_on(q.subject, 5).values())
    return only(q, lambda word: word.lower() in spelled)


def after_a_find(q):
    paths = [q.subject.spell(p) for p in entered(q.subject, ["car", "card", "cot"])]
    assert paths[paths.index("car") + 1] == "card"
    return "It stays on the R, and looks for a D."


def guesses_times_words(q):
    count = runs_of(3, lambda: run(q.code, guesses=range(20), words=range(1000)))
    return f"{count:,}"


def every_pair_of_cells(q):
    count = run(q.code)["count_close_pairs"]
    small, large = (list(product(range(side), repeat=2)) for side in (10, 20))
    ratio = runs_of(5, lambda: count(large)) / runs_of(5, lambda: count(small))
    return f"{ratio:g} times"


def no_tile_twice(q):
    board = Board(["se", "ed"])
    walks = [list(w) for n in (3, 4) for w in product(board, repeat=n)]

    def is_exact(test):
        return all(
            eval(test.strip("`"), {"path": path, "word": board.spell(path)})
            == all(a != b for a, b in combinations(path, 2))
            for path in walks
        )

    return only(q, is_exact)


def fill_from_every_cell(q):
    marks = []
    counted = lambda *given: marks.extend(fill(*given)) or []  # noqa: E731
    run(q.code, Board=Board, fill=counted)["largest_region"](["###"] * 3)
    return {81: "V × V", 9: "V"}[len(marks)]


def edges_decide_the_region(q):
    return len(fill(q.subject.rows, (0, 0), diagonals=True))


def return_that_skips_the_undo(q):
    def before(line):
        forgiving = q.code.replace("remove", "discard")
        return forgiving.replace(line, f"marked.discard(cell); {line}")

    def is_mended(code, empties=False):
        for board in boards("ab"):
            names, total = run(code, board=board, word="aba", marked=set()), 0
            for cell in board:
                total += names["visit"](cell, 0)
                names["marked"] -= names["marked"] if empties else set()
            if total != list(paths_on(board, 3).values()).count("aba"):
                return False
        return True

    mends = {
        "Take the mark off `cell` before `return 1`.": is_mended(before("return 1")),
        "Take any mark off `cell` before `return 0`.": is_mended(before("return 0")),
        "Empty `marked` before each starting cell.": is_mended(q.code, empties=True),
        "Delete the line `marked.remove(cell)`.": is_mended(
            q.code.replace("marked.remove(cell)", "pass")
        ),
    }
    assert not is_mended(q.code)
    return only(q, mends.__getitem__)


def one_more_move(q):
    board = Board(["." * 17] * 17, diagonals=False)
    routes = run(q.code, board=board, marked=set())["routes"]
    assert 2.7 < calls(lambda: routes((8, 8), 7)) / calls(lambda: routes((8, 8), 6)) < 3
    return "It is multiplied by nearly 3."


def undo_in_a_fill(q):
    class Marks(set):
        def add(self, cell):
            entries.append(cell)
            super().add(cell)

    entries, board = [], Board(["####"] * 4, diagonals=False)
    run(q.code, board=board, start=(0, 0), marked=Marks())["visit"]((0, 0))
    assert set(entries) == set(board)
    assert len(entries) > 100 * len(board)
    return "It enters every cell, but a vast number of times."


def list_runs_it_all(q):
    board = Board(["aa", "aa"])
    steps = word_steps(board, "aa")
    names = run(q.code, spelling_steps=lambda *_: steps, Found=Found)
    assert names["first_path"](board, "aa") == ((0, 0), (0, 1))
    return "The rest" if list(steps) else "All of it, to the very last cell."


def safe_pruning(q):
    words = {"ab", "abc", "bca"}
    rules = {
        "It has more letters than the longest word.": lambda text, _: len(text) > 3,
        "Its letters are not a word in the dictionary.": lambda t, _: t not in words,
        "Its letters are a word, which we now have.": lambda text, _: text in words,
        "Another path has spelled the same letters.": lambda t, met: t in met,
    }

    def loses_nothing(board, drops):
        paths, alive, met = paths_on(board), {()}, set()
        for path, text in paths.items():
            if path[:-1] in alive:
                alive |= set() if drops(text, met) else {path}
                met.add(text)
        return met & words == set(paths.values()) & words

    return only(
        q, lambda rule: all(loses_nothing(b, rules[rule]) for b in boards("abc"))
    )


def scan_for_a_prefix(q):
    is_hopeful, words = run(q.code)["is_hopeful"], ["ab", "abc", "bca", "cc"]
    for text in paths_on(Board(["abc", "cba"])).values():
        assert is_hopeful(text, words) == (text in prefixes(words))
    assert runs_of(3, lambda: is_hopeful("x", words)) == len(words)
    return "It enters the same paths, but a test may read all W words."


def pruning_on_all_as(q):
    assert entered(q.subject, ["aaaaab"]) == list(paths_on(q.subject, 5))
    return "Every path of up to five cells."


def word_or_prefix(q):
    has, trie = run(q.code)["has"], Trie(["CART", "DOG"])
    return only(q, lambda text: has(trie.root, text) != (text in trie))


def one_move_a_letter(q):
    def work(length, others=0):
        root = Trie(["a" * length, *(f"a{n}" for n in range(others))]).root
        return len(events(lambda: run(q.code)["shared_length"](root, "a" * length)))

    assert work(40) == work(40, others=500)
    return {1: "O(L)"}[power(work)]


def prefixes_are_nodes(_):
    def size(node):
        return 1 + sum(map(size, node.children.values()))

    for words in (["a" * 40], ["a" * 20, "a" * 10 + "b" * 10, "c" * 10]):
        assert len(prefixes(words) - {""}) == 40
        assert size(Trie(words).root) == 41
    return "Exactly 41"


def node_that_never_moves(q):
    names = run(q.code, board=q.subject, found=set())
    for cell in q.subject:
        names["visit"]((), cell, Trie(["a", "at", "cat"]).root)
    return " and ".join(sorted(word.upper() for word in names["found"]))


def trie_for_each_board(q):
    words, made = load_words("common"), []
    trie = Trie(words)
    assert round(len(words), -4) == 40_000
    names = run(
        q.code,
        Trie=lambda words: made.append(sum(map(len, words))) or trie,
        solve=lambda board, trie: len(list(dictionary_steps(board, trie))),
    )
    steps = names["solve_all"]([Board.roll(seed) for seed in range(5)], words)
    return "Into building tries." if sum(made) > 10 * sum(steps) else "Neither"


def children_say_what_is_next(q):
    paths = entered(q.subject, ["car", "card", "care", "cat"])
    onward = [p[3] for p in paths if p[:3] == ((0, 0), (0, 1), (0, 2)) and p[3:]]
    return f"Only the {q.subject.spell(onward).upper()}"


def rules_that_need_no_marks(q):
    rules = {
        "Each tile is smaller than the one before.": lambda _, a, b: b < a,
        "Each tile is no smaller than the one before.": lambda _, a, b: b >= a,
        "Each tile differs from the one before.": lambda _, a, b: b != a,
        "Each tile after the first is larger than the first.": lambda f, _, b: b > f,
    }
    board = Board(["ab", "cc"])
    walks = [w for w in product(board, repeat=4) if all(a != b for a, b in pairwise(w))]
    repeating = [board.spell(walk) for walk in walks if len(set(walk)) < 4]

    def allows(rule, text):
        return all(rules[rule](text[0], a, b) for a, b in pairwise(text))

    return only(q, lambda rule: not any(allows(rule, text) for text in repeating))


def tallest_stack(q):
    # The alphabet runs along the top row and down the last column.
    rows = ["abcdefghijklmnopqrst", *("a" * 19 + tile for tile in "uvwxyz")]
    board = Board(rows + ["a" * 20] * 13)
    seen = events(lambda: run(q.code)["longest_rise"](board, (0, 0)), "call")
    return max(depth for _, depth in seen)


def early_or_late(q):
    def is_rising(word):
        return list(word) == sorted(set(word))

    board = Board(["one", "top"])
    names = run(q.code, board=board, found=set(), is_rising=is_rising)
    count = runs_of(4, lambda: [names["visit"]((), cell) for cell in board])
    spelled = paths_on(board, 6).values()
    assert names["found"] == {w for w in spelled if len(w) >= 3 and is_rising(w)}
    assert count == len(spelled) > 10 * sum(map(is_rising, spelled))
    return "It finds the same words, and enters far more paths."


def what_to_remember(q):
    keys = {
        "The set of cells at which their paths end.": lambda _, ends: frozenset(ends),
        "The letter at which their paths end.": lambda word, _: word[-1],
        "The number of paths that spell them.": lambda _, ends: len(ends),
        "Their last letter, and how many ends they have.": lambda word, ends: (
            word[-1],
            len(set(ends)),
        ),
    }

    def settles(key, board):
        paths = {p: w for p, w in paths_on(board).items() if list(w) == sorted(set(w))}
        endings = {}
        for word in set(paths.values()):
            own = {w[len(word) :] for w in paths.values() if w.startswith(word)}
            ends = [path[-1] for path in paths if paths[path] == word]
            if endings.setdefault(key(word, ends), own) != own:
                return False
        return True

    tried = [Board(["acxbcd"]), *boards("abcd", 20)]
    return only(q, lambda text: all(settles(keys[text], board) for board in tried))


def memoised_routes(q):
    def work(n):
        return runs_of(3, lambda: run(q.code, cache=cache)["routes"](n, n))

    return {2: "n²"}[power(work)]


def sets_forget_the_path(q):
    spells = run(q.code)["spells"]
    outcomes = {
        (spells(board, word), word in paths_on(board, 3).values())
        for board in boards("abc", 20)
        for word in ("aba", "abc")
    }
    assert outcomes == {(True, True), (False, False), (True, False)}
    assert spells(Board(["ab"]), "aba")
    return "It can say True for a word that is not there."


def which_cure(q):
    word, tiles = "aaaabaaabaaaa", q.subject.spell(q.subject)
    assert word.upper() in q.text
    assert word == word[::-1]
    assert {a + b for a, b in pairwise(word)} <= set(paths_on(q.subject, 2).values())
    assert word.count("b") > tiles.count("b")
    return "Counting the letters first."


def hidden_loops(q):
    return {2: "O(L²)"}[power(lambda n: comparisons(run(q.code)["walk"], n))]


def local_maximum(q):
    scores, place = [1, 4, 7, 5, 6, 9, 2], 3
    assert "1, 4, 7, 5, 6, 9 and 2" in q.text
    while place != (best := max(place, place - 1, place + 1, key=scores.__getitem__)):
        place = best
    return f"At the {scores[place]}"


def two_changes_away(q):
    def nearby(text):
        changed = product(range(16), "abcdefghijklmnoprstuvwxyz")
        return [text[:i] + new + text[i + 1 :] for i, new in changed if new != text[i]]

    assert len(nearby("a" * 16)) == 384
    return f"{round(len(run(q.code, nearby=nearby)['within_two']('a' * 16)), -4):,}"


def which_arrow_is_a_cycle(q):
    def makes_a_cycle(text):
        arrows = ["AB", "AC", "CD", text[9] + text[-1]]
        walks = arrows
        for _ in range(5):
            walks = [w + b for w in walks for a, b in arrows if a == w[-1]]
        return bool(walks)

    return only(q, makes_a_cycle)


def marks_in_a_list(q):
    def search(vertices):
        graph = {a: [b] for a, b in pairwise(vertices)} | {vertices[-1]: []}
        run(q.code, deque=deque)["reachable"](graph, vertices[0])

    return {2: "O(V²)"}[power(lambda n: comparisons(search, n))]


def depth_is_not_distance(q):
    names = run(q.code, board=Board(q.subject.rows, diagonals=False), depths={})
    names["visit"]((0, 0), 0)
    return names["depths"][1, 0]


def each_handful_once(q):
    rules = {
        "Those to the right of the last one chosen.": lambda a, b, c: a < b < c,
        "All those that have not been chosen yet.": lambda *t: len(set(t)) == 3,
        "The last one chosen, and those to its right.": lambda a, b, c: a <= b <= c,
        "Only the one just to the right of the last.": lambda a, b, c: (
            a + 2 == b + 1 == c
        ),
    }

    def is_exact(rule):
        made = [t for t in product(range(7), repeat=3) if rules[rule](*t)]
        return sorted(map(sorted, made)) == [*map(list, combinations(range(7), 3))]

    return only(q, is_exact)


def plus_or_minus(q):
    signs = run(q.code)["signs"]
    assert [calls(lambda n=n: signs([1] * n, 0)) + 1 for n in (5, 9)] == [2**6, 2**10]
    return "O(2ⁿ)"


def pruning_a_sum(q):
    conditions = {
        "When no number is negative.": lambda numbers: min(numbers) >= 0,
        "Always, whatever the numbers.": lambda _: True,
        "When the largest come first.": lambda n: list(n) == sorted(n, reverse=True),
        "When no two numbers are equal.": lambda n: len(set(n)) == len(n),
    }
    can_make = run(q.code)["can_make"]
    assert not can_make([5, -2], 3)
    failing = [
        numbers
        for numbers in product(range(-2, 4), repeat=3)
        for size in range(4)
        for subset in combinations(numbers, size)
        if not can_make(numbers, sum(subset))
    ]
    return only(q, lambda text: not any(map(conditions[text], failing)))


def counts_stay_true(q):
    return sum(word.startswith("te") for word in {*q.subject, "te", "tea"})


def search_below_a_node(q):
    words = ["tea", "team", "ten", "to", "in"]
    longest_below, root = run(q.code)["longest_below"], Trie(words).root
    counts = {len(prefixes(words)): "N", 5: "W, or L + 1", 20: "W × L"}
    return counts[calls(lambda: longest_below(root))]


def tidy_on_the_way_down(q):
    root = Trie(q.subject).root
    run(q.code)["remove"](root, "team")
    return sum(root.follow(prefix) is None for prefix in prefixes(q.subject))


def limits_go_down(q):
    def values(node):
        return [*values(node.left), node.val, *values(node.right)] if node else []

    said = run(q.code)["is_ordered"](q.subject)
    truth = values(q.subject) == sorted(values(q.subject))
    return f"{said}, which is {'right' if said == truth else 'wrong'}."


def height_at_every_node(q):
    def work(size):
        root = None
        for _ in range(size):
            root = TreeNode(0, root)
        return calls(lambda: run(q.code)["sum_of_heights"](root))

    return {2: "O(N²)"}[power(work)]
