"""The cells of a homework notebook, by the roles that nbgrader gives them."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from nbformat import NotebookNode


def role_of(cell: NotebookNode) -> dict[str, Any]:
    role = cell.metadata.get("nbgrader")
    return role if isinstance(role, dict) else {}


def name_of(cell: NotebookNode) -> str:
    """Some editors drop a cell's metadata, so our cells have their names as ids too."""
    return str(role_of(cell).get("grade_id") or cell.get("id"))


def is_answer(cell: NotebookNode) -> bool:
    return bool(role_of(cell).get("solution"))


def is_check(cell: NotebookNode) -> bool:
    return bool(role_of(cell).get("grade")) and not is_answer(cell)


def restored(submitted: NotebookNode, handout: NotebookNode) -> NotebookNode:
    """The handout, with the student's answers and added cells, in the student's order.

    Each of the handout's cells comes once, with nothing of the student's but an answer.
    """
    given = {name_of(cell): cell for cell in handout.cells if role_of(cell)}
    copies = {
        name: [cell for cell in submitted.cells if name_of(cell) == name]
        for name in given
    }
    cells = []
    for number, cell in enumerate(submitted.cells):
        original = given.get(name_of(cell))
        if original and cell is _chosen(copies[name_of(cell)], original):
            cells.append(_with_answer(original, cell))
        elif not original or _is_answered(cell, original):
            cells.append(_as_added(cell, number))
    position = len(cells)
    for name, original in reversed(given.items()):  # Each goes before the next one.
        if copies[name]:
            position = [name_of(cell) for cell in cells].index(name)
        else:
            cells.insert(position, _with_answer(original, NotebookNode(source="")))
    return NotebookNode({**handout, "cells": cells})


def answered(submitted: NotebookNode, handout: NotebookNode) -> list[bool]:
    """For each of the handout's answer cells that is there, whether it was changed."""
    given = {name_of(cell): cell for cell in handout.cells if is_answer(cell)}
    present = [cell for cell in submitted.cells if name_of(cell) in given]
    return [_is_answered(cell, given[name_of(cell)]) for cell in present]


def _is_answered(cell: NotebookNode, original: NotebookNode) -> bool:
    return is_answer(original) and cell.source.strip() != original.source.strip()


def _chosen(copies: Sequence[NotebookNode], original: NotebookNode) -> NotebookNode:
    """The last copy of a cell, but never a blank one that would undo an answer."""
    return ([cell for cell in copies if _is_answered(cell, original)] or copies)[-1]


def _with_answer(original: NotebookNode, theirs: NotebookNode) -> NotebookNode:
    cell = deepcopy(original)
    if is_answer(original):
        cell.source = theirs.source
        if "attachments" in theirs and cell.cell_type == "markdown":
            cell.attachments = theirs.attachments
    return cell


def _as_added(cell: NotebookNode, number: int) -> NotebookNode:
    return NotebookNode({**cell, "id": f"added-{number}", "metadata": {}})
