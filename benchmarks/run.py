"""Measure the solvers against the textbook ones in baseline.py, in one run."""

import argparse
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import baseline

from boggle_edu import Board, SearchLimitError, Trie
from boggle_edu.parsing import load_words
from boggle_edu.solvers import (
    count_increasing_words,
    find_words,
    increasing_words,
    score,
    score_boards,
)

Job = Callable[[], object]

# A child's peak memory starts from its parent's, so a small process stands between.
METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
kilobytes = used.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
print(used.ru_utime + used.ru_stime, kilobytes / 1024)
"""
COMMAND = "import sys; from boggle_edu.cli import main; sys.exit(main())"
COLD_BASELINE = """
import sys, baseline
root = baseline.build_trie(open(sys.argv[2], encoding="utf-8").read().split())
print(*sorted(baseline.solve_trie(sys.argv[1].split("/"), root)))
"""


def fastest(
    *jobs: Job, rounds: int = 5, clock: Callable[[], float] = time.process_time
) -> list[float]:
    """Each job's least time. They take turns, so a busy spell slows them alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            start = clock()
            job()
            taken.append(clock() - start)
    return [min(taken) for taken in times]


def process(program: str, *arguments: object) -> tuple[float, float]:
    """The least CPU seconds and peak megabytes of a fresh Python process."""
    python = [sys.executable, "-c"]
    command = [*python, METER, *python, program, *map(str, arguments)]
    here = Path(__file__).parent
    runs = [subprocess.check_output(command, cwd=here).split() for _ in range(3)]
    return min((float(seconds), float(megabytes)) for seconds, megabytes in runs)


def peak_memory(job: Job) -> int:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def report(work: str, result: str) -> None:
    print(f"  {work:<50} {result}", flush=True)


def report_ratio(work: str, theirs: float, ours: float, target: str) -> None:
    times = f"{ours * 1000:,.1f} ms against {theirs * 1000:,.0f} ms"
    report(work, f"{theirs / ours:,.1f}× ({times}; target {target})")


def require_equal(ours: object, theirs: object) -> None:
    if ours != theirs:
        sys.exit("The solvers and the baseline disagree, so no timing would count.")


def random_board(side: int, letters: str, seed: int = 0) -> Board:
    chance = random.Random(seed)
    return Board(chance.choices(letters, k=side) for _ in range(side))


def diagonal_board(side: int) -> Board:
    return Board([chr(33 + r + c) for c in range(side)] for r in range(side))


def dice_boards(count: int) -> list[Board]:
    """The baseline knows no Qu tile, so it is a plain Q for both."""
    rolls = (Board.roll(seed).rows for seed in range(count))
    return [Board([tile[0] for tile in row] for row in rows) for rows in rolls]


def judge_file(folder: Path, boards: list[Board]) -> Path:
    cases = ["\n".join([str(b.height), *map("".join, b.rows)]) for b in boards]
    path = folder / "cases.txt"
    path.write_text("\n\n".join([str(len(boards)), *cases]) + "\n", encoding="utf-8")
    return path


def dictionary_speed(words: list[str], trie: Trie) -> None:
    boards, root = dice_boards(1000), baseline.build_trie(words)
    answers = [sorted(baseline.solve_trie(board.rows, root)) for board in boards]
    require_equal([find_words(board, trie) for board in boards], answers)
    require_equal(score_boards(boards, trie), list(map(score, answers)))
    one_thread = partial(score_boards, threads=1)
    theirs, plain, compiled = fastest(
        lambda: [baseline.solve_trie(board.rows, root) for board in boards],
        lambda: [find_words(board, trie) for board in boards],
        lambda: one_thread(boards, trie),
    )
    report_ratio("find_words, ready Trie, 1,000 dice boards", theirs, plain, "3×")
    if not find_spec("numba"):
        report("score_boards, compiled", "not measured: Numba is not installed")
        return
    report_ratio("score_boards, one thread", theirs, compiled, "60×")
    many = dice_boards(20_000)
    one, every = fastest(
        lambda: one_thread(many, trie),
        lambda: score_boards(many, trie),
        clock=time.perf_counter,
    )
    report("score_boards, every core", f"{one / every:.1f}× one thread, by the clock")


def increasing_speed() -> None:
    printable = "".join(map(chr, range(33, 127)))
    for name, board, target in [
        ("random 20×20, 94 characters", random_board(20, printable), "3×"),
        ("random 20×20, 26 letters", random_board(20, printable[64:90]), "3×"),
        ("diagonal 9×9", diagonal_board(9), "300×"),
    ]:
        textbook = partial(baseline.solve_increasing, board.rows)
        require_equal(listed(board), textbook())
        theirs, ours = fastest(textbook, partial(listed, board), rounds=3)
        report_ratio(f"increasing_words, {name}", theirs, ours, target)
    for name, board in [
        ("random", random_board(20, printable)),
        ("diagonal", diagonal_board(20)),
    ]:
        (seconds,) = fastest(partial(count_increasing_words, board))
        report(f"count_increasing_words, {name} 20×20", f"{seconds * 1000:.1f} ms")


def listed(board: Board) -> list[str]:
    return list(increasing_words(board))


def command_speed(words: list[str], folder: Path) -> None:
    # With so many different letters, the filter on the word list helps least.
    board, path = "ahtw/eoin/lrds/ceub", folder / "words.txt"
    path.write_text("\n".join(words), encoding="utf-8")
    theirs, _ = process(COLD_BASELINE, board, path)
    ours, megabytes = process(COMMAND, "solve", board, "--words", path)
    report_ratio("solve, one 4×4 from a cold process", theirs, ours, "2×")
    report("  its memory", f"{megabytes:.0f} MB (target under 50 MB)")
    cases = judge_file(folder, [diagonal_board(14)])
    seconds, megabytes = process(COMMAND, "judge", "uva487", cases)
    result = f"{seconds:.2f} s, {megabytes:.0f} MB (target under 60 MB)"
    report("judge uva487, diagonal 14×14", result)


def scaling(words: list[str], trie: Trie, folder: Path) -> None:
    letters, boards = "".join(words), dice_boards(10_000)
    tenth, small, large = (
        words[::10],
        *map(partial(random_board, letters=letters), (20, 63)),
    )
    jobs: dict[str, tuple[Job, Job]] = {
        "find_words, board area": (
            lambda: find_words(small, trie),
            lambda: find_words(large, trie),
        ),
        "find_words, word list": (
            lambda: find_words(boards[0], tenth),
            lambda: find_words(boards[0], words),
        ),
        "score_boards, board area": (
            lambda: score_boards([small], trie),
            lambda: score_boards([large], trie),
        ),
        "score_boards, boards": (
            lambda: score_boards(boards[:1000], trie, threads=1),
            lambda: score_boards(boards, trie, threads=1),
        ),
        "increasing_words, board area": (lambda: listed(small), lambda: listed(large)),
    }
    for name, (usual, tenfold) in jobs.items():
        before, after = fastest(usual, tenfold, rounds=3)
        memory = peak_memory(tenfold) / peak_memory(usual)
        report(name, f"time {after / before:.1f}×, memory {memory:.1f}×")
    cases = [random_board(20, letters, seed) for seed in range(200)]
    few = process(COMMAND, "judge", "uva487", judge_file(folder, cases[:20]))
    many = process(COMMAND, "judge", "uva487", judge_file(folder, cases))
    result = f"time {many[0] / few[0]:.1f}×, memory {many[1] / few[1]:.1f}×"
    report("judge uva487, cases", result)


def hard_inputs() -> None:
    all_a, endings = Board(["a" * 50] * 50), "abcdefghijklmnopqrstuvwxyz"
    jobs = {
        "50×50 of a; a, aa, ... to 2,500": (all_a, ["a" * n for n in range(1, 2501)]),
        "50×50 of a; 59 a and b": (all_a, ["a" * 59 + "b"]),
        "12×12 checkerboard": (
            Board(["ab" * 6, "ba" * 6] * 6, diagonals=False),
            [f"abababab{one}{two}" for one in endings for two in endings],
        ),
        "6×6, BB never touching": (
            Board(["A" * 6, "ABAAAA", "AABAAA", *["A" * 6] * 3], diagonals=False),
            ["A" * n + "BB" + "A" * (13 - n) for n in range(14)],
        ),
        "4×4 of Qu; half tiles": (
            Board([["qu"] * 4] * 4),
            ["qu" * n + "q" for n in range(16)],
        ),
        "7×7, b in a dead end": (
            Board(["bxaaaaa", "xaaaaaa", *["a" * 7] * 5]),
            ["a" * 20 + "b" + "a" * 20],
        ),
        "two rooms of 30; 31 a (stops at the budget)": (
            Board(["aaaaaxaaaaa"] * 6),
            ["a" * 31],
        ),
    }
    for name, (board, words) in jobs.items():
        start, outcome = time.process_time(), "stopped"
        with suppress(SearchLimitError):
            outcome = f"{len(find_words(board, words)):,} found"
        report(name, f"{time.process_time() - start:.2f} s, {outcome}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", default="large", metavar="NAME_OR_FILE")
    words = list(load_words(parser.parse_args().words))
    trie = Trie(words)
    with tempfile.TemporaryDirectory() as folder:
        print(f"Speed against the baseline, with {len(words):,} words")
        dictionary_speed(words, trie)
        increasing_speed()
        command_speed(words, Path(folder))
        print("Cost of a job ten times as large")
        scaling(words, trie, Path(folder))
    print("Hard inputs (target under a second each)")
    hard_inputs()


if __name__ == "__main__":
    main()
