"""Answers of the wrong form. Each function says what is wrong, or gives ""."""

from boggle_edu.checker.answers import truth


def unless_bool(answer: object) -> str:
    if isinstance(truth(answer), bool):
        return ""
    return (
        f"The answer must be True or False, not of type {type(answer).__name__}. If "
        "you mean its truth value, say so with `bool(...)` or a comparison."
    )


def unless_bools(answers: list[object]) -> str:
    return next(filter(None, map(unless_bool, answers)), "")


def unless_list(answer: object) -> str:
    if answer is None or isinstance(answer, list):
        return ""
    return "The judge sorts the answer in place, so it must be a list: use `list(...)`."


def unless_cells_are_tuples(answer: object) -> str:
    """A list looks like a cell, but equals none: the next exercise would trip on it."""
    if isinstance(answer, list) and any(isinstance(cell, list) for cell in answer):
        return "A cell is a tuple. Write (row, column), not [row, column]."
    return ""


def unless_rows_are_strings(answer: object) -> str:
    boards = answer if isinstance(answer, list) else []
    rows = [row for board in boards if isinstance(board, list) for row in board]
    if any(isinstance(row, list) for row in rows):
        return 'Each row is one string, such as ".Q..". Join its tiles with `"".join`.'
    return ""


def unless_node(answer: object) -> str:
    if answer is None or hasattr(answer, "val"):
        return ""
    return f"The answer must be a node, not of type {type(answer).__name__}."
