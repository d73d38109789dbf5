"""How long `watch` takes on a trie solver, against another checkout of the project.

    python benchmarks/watch.py PATH_TO_ANOTHER_CHECKOUT

Each checkout is timed in a fresh Python, by turns, and the least CPU time counts.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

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

words = list(load_words("common"))
watch(solve, ["at"], ["at"])  # so that nothing is left to import
began = time.process_time()
steps = watch(solve, ["bile", "tglp", "aest", "here"], words).steps
seconds = time.process_time() - began
print(seconds, len({step.word for step in steps if isinstance(step, Found)}))
"""
TRIES = {
    "dicts": ("trie_of_dicts", "parent", '"$" in node'),
    "nodes": ("trie_of_nodes", "parent.children", "node.is_word"),
}


def measure(checkout: Path, trie: str) -> tuple[float, int]:
    """The seconds that `checkout` takes, and how many words its steps find."""
    program = PROGRAM
    for name, text in zip(("BUILD", "CHILDREN", "IS_WORD"), TRIES[trie], strict=True):
        program = program.replace(name, text)
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    command = [sys.executable, "-c", program]
    seconds, words = subprocess.check_output(
        command, cwd=checkout, env=environment
    ).split()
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
    for trie in TRIES:
        rounds = [[measure(each, trie) for each in checkouts] for _ in range(ROUNDS)]
        (ours, words), (theirs, their_words) = map(min, zip(*rounds, strict=True))
        print(
            f"A trie of {trie}: {ours:.2f} s against {theirs:.2f} s, "
            f"{ours / theirs:.2f} times as long ({words} and {their_words} words)."
        )


if __name__ == "__main__":
    main()
