"""How long `watch` takes on a short run and a trie solver, against another checkout.

    python benchmarks/watch.py PATH_TO_ANOTHER_CHECKOUT

Each checkout is timed in a fresh Python, by turns, and the least CPU time counts.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROUNDS = 3
PROGRAM = """
import time
from boggle_edu import Board, load_words, watch
from boggle_edu.steps import Found

class Node:
    def __init__(self):
        self.children, self.is_word = {}, False

def trie_of_dicts(words):
    root = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = True
    return root

def trie_of_nodes(words):
    root = Node()
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.is_word = True
    return root

def solve(grid, words):
    board, found, seen = Board(grid), set(), set()

    def visit(cell, parent, text):
        if cell in seen or board[cell] not in CHILDREN:
            return
        node, text = CHILDREN[board[cell]], text + board[cell]
        if IS_WORD:
            found.add(text)
        seen.add(cell)
        for other in board.neighbours(cell):
            visit(other, node, text)
        seen.remove(cell)

    root = BUILD(words)
    for cell in board:
        visit(cell, root, "")
    return found

def count_paths(grid, length):
    def visit(r, c, left):
        if not (0 <= r < 3 and 0 <= c < 3) or grid[r][c] == "#":
            return 0
        if left == 1:
            return 1
        tile, grid[r][c] = grid[r][c], "#"
        count = 0
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            count += visit(a, b, left - 1)
        grid[r][c] = tile
        return count

    return sum(visit(r, c, length) for r in range(3) for c in range(3))

words = list(load_words("common"))
watch(solve, Board(["at"]), ["at"])  # so that nothing is left to import
began = time.process_time()
steps = watch(RUN).steps
seconds = time.process_time() - began
print(seconds, len({step.word for step in steps if isinstance(step, Found)}))
"""
SOLVING = 'solve, Board(["bile", "tglp", "aest", "here"]), words'
BLANKS = ("RUN", "BUILD", "CHILDREN", "IS_WORD")
DICTS = ("trie_of_dicts", "parent", '"$" in node')
RUNS = {
    "About 2,000 lines": ('count_paths, Board(["abc", "def", "ghi"]), 4', *DICTS),
    "A trie of dicts": (SOLVING, *DICTS),
    "A trie of nodes": (SOLVING, "trie_of_nodes", "parent.children", "node.is_word"),
}


def measure(checkout: Path, run: str) -> tuple[float, int]:
    """The seconds that `checkout` takes, and how many words its steps find."""
    program = PROGRAM
    for name, text in zip(BLANKS, RUNS[run], strict=True):
        program = program.replace(name, text)
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    with TemporaryDirectory() as folder:
        file = Path(folder, "program.py")  # `watch` reads the source
        file.write_text(program, encoding="utf-8")
        printed = subprocess.check_output([sys.executable, file], env=environment)
    seconds, words = printed.split()
    return float(seconds), int(words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "other", nargs="?", type=Path, help="a checkout to compare with"
    )
    if not (other := parser.parse_args().other):
        print("watch is not measured: give benchmarks/watch.py a checkout to compare.")
        return
    checkouts = Path(__file__).resolve().parents[1], other.resolve()
    for run in RUNS:
        rounds = [[measure(each, run) for each in checkouts] for _ in range(ROUNDS)]
        (ours, words), (theirs, their_words) = map(min, zip(*rounds, strict=True))
        print(
            f"{run}: {ours:.2f} s against {theirs:.2f} s, "
            f"{ours / theirs:.2f} times as long ({words} and {their_words} words)."
        )


if __name__ == "__main__":
    main()
