"""What each subcommand of `boggle-edu` does, but for those in `file_commands`.

Widgets and nbgrader are slow to import, so each command imports those it needs.
"""

import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path
from random import SystemRandom

from boggle_edu.board import Board
from boggle_edu.display.files import require_free, write_whole
from boggle_edu.errors import InputError, SearchLimitError
from boggle_edu.parsing import load_words, parse_board
from boggle_edu.parsing.boards import parse_literal_board
from boggle_edu.parsing.judges import read_gfg, read_uva487
from boggle_edu.parsing.spelling import parse_spelling
from boggle_edu.parsing.text import read_file, read_stream
from boggle_edu.searches import dictionary_steps, increasing_steps
from boggle_edu.solvers import (
    count_increasing_words,
    find_words,
    increasing_words,
    score,
)

MAX_LISTED = 1_000_000_000
SHORTEST_WORD = 3
FILE_NAME = re.compile(r"(\.{0,2}/|~/|\.{1,2}\\|[A-Z]:\\).*|.*\w\.[A-Za-z]{2,4}")


def lab(options: Namespace) -> int:
    from boggle_edu.lab import open_lab

    return open_lab(options.folder, *options.for_jupyter)


def solve(options: Namespace) -> None:
    board = _board(options)
    if options.increasing:
        _solve_increasing(board, options)
        return
    words = find_words(
        board,
        _words(options),
        min_length=options.min_length or SHORTEST_WORD,
        budget=options.budget,
    )
    if options.count:
        _print_count(len(words), options)
    elif options.json:
        _print_json({"board": board.rows, "words": words, "score": score(words)})
    else:
        _print_lines(words)


def _solve_increasing(board: Board, options: Namespace) -> None:
    if options.count:
        _print_count(count_increasing_words(board, budget=options.budget), options)
        return
    _require_listable(board, options.budget, "The board")
    words = increasing_words(board, budget=options.budget)
    if not options.json:
        _print_lines(words)
        return
    # Written by hand, since json.dumps would hold every word in memory.
    print(f'{{"board": {json.dumps(board.rows)}, "words": [', end="")
    for number, word in enumerate(words):
        sys.stdout.write(", " * (number > 0) + json.dumps(word))
    print("]}")


def judge(options: Namespace) -> None:
    text = _read(options.file)
    if options.judge == "uva487":
        _judge_uva487(read_uva487(text), options.budget)
    else:
        _judge_gfg(read_gfg(text), options.budget)


def _judge_uva487(boards: list[Board], budget: int) -> None:
    for number, board in enumerate(boards, start=1):
        _require_listable(board, budget, f"Case {number}")
    for number, board in enumerate(boards, start=1):
        if number > 1:
            print()
        _print_lines(increasing_words(board, budget=budget))


def _judge_gfg(cases: list[tuple[Board, list[str]]], budget: int) -> None:
    answers = []
    for number, (board, words) in enumerate(cases, start=1):
        try:
            answers.append(" ".join(find_words(board, words, budget=budget)) or "-1")
        except SearchLimitError as error:
            raise SearchLimitError(f"Case {number}: {error}") from None
    _print_lines(answers)


def animate(options: Namespace) -> None:
    board = _board(options)
    if options.increasing:
        steps = increasing_steps(board)
    else:
        words = _words(options)
        min_length = options.min_length or SHORTEST_WORD
        steps = dictionary_steps(board, words, min_length=min_length)

    from boggle_edu.display.player import Player

    require_free(options.output, options.force, option="--force")
    player = Player(steps)
    if (options.step or 0) >= len(player.steps):
        last = len(player.steps) - 1
        raise InputError(f"There is no step {options.step}. The last is {last}.")
    player.step = options.step or 0
    player.save(options.output, overwrite=options.force)
    print(f"Saved {options.output}.", file=sys.stderr)


def worksheet(options: Namespace) -> None:
    from boggle_edu.classroom.worksheet import letters_of, make_worksheets
    from boggle_edu.classroom.worksheet_page import as_text, printable_page

    if options.output:
        if options.output.suffix.lower() not in (".html", ".htm"):
            raise InputError(
                "A worksheet is a web page, so end its name in .html. "
                "For a PDF, open the page and print it to a file."
            )
        require_free(options.output, options.force, option="--force")
    sheets = make_worksheets(
        " ".join(options.families),
        _spelling_list(options.spelling),
        count=options.boards,
        seed=options.seed,
    )
    if options.output:
        write_whole(options.output, printable_page(sheets).encode())
        print(f"Saved {options.output}. Open it and print.", file=sys.stderr)
    if options.json:
        for sheet in sheets:
            words = list(dict.fromkeys(map(letters_of, sheet.words)))
            _print_json({"board": sheet.board.rows, "words": words, "seed": sheet.seed})
    elif not options.output:
        print(as_text(sheets) if sys.stdout.isatty() else printable_page(sheets))


def _spelling_list(given: str) -> list[str]:
    is_file = os.path.lexists(given) or FILE_NAME.fullmatch(given)
    return parse_spelling(read_file(Path(given)) if is_file else _typed(given))


def assignment(options: Namespace) -> None:
    from boggle_edu.classroom.assignment import write_course

    # A student who could guess the seed could print the answers.
    seed = SystemRandom().randrange(10**12) if options.seed is None else options.seed
    chosen = [name.strip() for name in options.tasks.split(",") if name.strip()]
    write_course(options.folder, seed, chosen, overwrite=options.force)
    guide = options.folder / "README.md"
    print(f"Wrote an nbgrader course. What to do next is in {guide}.", file=sys.stderr)


def _board(options: Namespace) -> Board:
    """The board that BOARD names or spells out, under the chosen rules."""
    given, diagonals = options.board, not options.no_diagonals
    if options.increasing and (options.words or options.min_length or options.qu):
        raise InputError("--increasing does not go with --words, --min-length or --qu.")
    if given == "-" or os.path.lexists(given):
        text = _read(given)
    elif _looks_like_a_file(given, options.increasing):
        raise InputError(
            f"There is no file {given}. If those are tiles, put them in a file."
        )
    else:
        text = _typed(given)
        text = re.sub("[/ ]", "\n", text) if options.increasing else text
    if options.increasing:
        return parse_literal_board(text, diagonals=diagonals)
    return parse_board(text, diagonals=diagonals, qu=options.qu)


def _words(options: Namespace) -> list[str]:
    return load_words("common" if options.words is None else options.words)


def _looks_like_a_file(given: str, any_tile: bool) -> bool:
    """Is this more likely a mistyped file name than rows of tiles?"""
    folder = given.rpartition("/")[0]
    if FILE_NAME.fullmatch(given) or (folder and os.path.lexists(folder)):
        return True
    return not any_tile and re.search(r"\w[._\\-]\w|[a-z]{3}[0-9]+$", given) is not None


def _typed(argument: str) -> str:
    """An argument as UTF-8, which is what terminals send even under an ASCII locale."""
    return os.fsencode(argument).decode("utf-8", errors="replace")


def _read(name: str) -> str:
    if name != "-":
        return read_file(Path(name))
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        print(f"Type or paste the input, then press {end}.", file=sys.stderr)
    return read_stream(sys.stdin.buffer, "standard input")


def _require_listable(board: Board, budget: int, name: str) -> None:
    # An increasing word is a subset of the tiles, so most boards need no counting.
    if 2 ** len(set(chain.from_iterable(board.rows))) <= MAX_LISTED:
        return
    count = count_increasing_words(board, budget=budget)
    if count > MAX_LISTED:
        raise InputError(f"{name} has {count} words. Over a billion are not listed.")


def _print_count(count: int, options: Namespace) -> None:
    _print_json({"count": count} if options.json else count)


def _print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def _print_lines(lines: Iterable[str]) -> None:
    """Print in batches: far quicker than a line at a time, and as small in memory."""
    remaining = iter(lines)
    while batch := list(islice(remaining, 10_000)):
        print("\n".join(batch))
