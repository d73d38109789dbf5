"""What a solution takes from the notebook around it."""

import builtins
import inspect
import sys
from collections.abc import Iterator

from boggle_edu.board import Board
from boggle_edu.checker.trial import Runs
from boggle_edu.graph import Graph
from boggle_edu.runner.judge import NODE_CLASSES
from boggle_edu.runner.source import blocks_of
from boggle_edu.trie import Trie

# IPython has an `exit` and a `quit` of its own, in place of the built-in ones.
AT_A_JUDGE = {"exit", "quit", *dir(builtins), *(kind.__name__ for kind in NODE_CLASSES)}


def on_notebooks_data(runs: Runs) -> Iterator[str]:
    """For a failure: it may be searching the lesson's board, and not the case's."""
    outside = runs.state.globals
    if names := [n for n in outside if isinstance(outside[n], Board | Graph | Trie)]:
        listed = ", ".join(f"`{name}`" for name in names)
        yield f"It reads {listed} from the notebook. Should it use its own arguments?"


def on_submitting(runs: Runs) -> Iterator[str]:
    """For a pass: what it uses that a copy of its cell would not bring along."""
    if not (runs.exercise.teaching.is_for_judge and runs.state.functions):
        return
    cell, at_hand = runs.state.functions[0].__code__.co_filename, set(AT_A_JUDGE)
    for block in blocks_of(runs.state):
        if block.file == cell and "boggle_edu" not in block.text:
            at_hand |= block.defines()
    missing = [
        f"`{name}`"
        for name, value in runs.state.globals.items()
        if not (name in at_hand or value is runs.solution or _is_standard(value))
    ]
    if missing:
        yield (
            f"When you submit, do without or include the code of {', '.join(missing)}: "
            "a judge has no notebook, and no boggle_edu."
        )


def _is_standard(value: object) -> bool:
    module = inspect.getmodule(value)
    return bool(module and module.__name__.partition(".")[0] in sys.stdlib_module_names)
