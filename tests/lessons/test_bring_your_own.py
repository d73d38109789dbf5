"""A solution pasted into bring_your_own.ipynb needs no other edit."""

import re

import pytest

from boggle_edu.course.sources import worked

from lessons.lesson_cells import cells, prose

IMPORTS, WORD_SEARCH, CHECK, PATH_SUM, EXAMPLES, _ = (
    cell.source for cell in cells("bring_your_own") if cell.cell_type == "code"
)


def run(*sources):
    """Run these cells, and give the value of the last line."""
    names = {"__name__": "__main__"}
    *lines, last = "\n".join([IMPORTS, *sources]).splitlines()
    exec("\n".join(lines), names)
    return eval(last, names)


@pytest.mark.parametrize("name", ["leetcode104", "leetcode133", "leetcode994"])
def test_a_solution_on_the_ladder_is_checked_as_it_is_pasted(name):
    pasted = re.sub(r"^(from|import) .*\n", "", worked(name), flags=re.MULTILINE)
    assert repr(run(pasted, CHECK)).startswith(f"{name}: passed")


def test_the_word_search_passes_the_judges_examples_and_the_mend_works():
    board = [list("ABCE"), list("SFCS"), list("ADEE")]
    exist = run(WORD_SEARCH, "Solution().exist")
    assert [exist(board, w) for w in ("ABCCED", "SEE", "ABCB")] == [True, True, False]
    mend = re.search(r"Put `(.*?)` before", prose("bring_your_own"))[1]
    last_return = "\n            return False\n\n"
    mended = WORD_SEARCH.replace(last_return, f"\n            {mend}{last_return}")
    assert run(mended, CHECK).passed


def test_the_path_sum_fails_its_examples_until_it_is_mended():
    assert not run(PATH_SUM, EXAMPLES).passed
    at_a_leaf = """return False
        if root.left is None and root.right is None:
            return targetSum == root.val"""
    assert run(PATH_SUM.replace("return targetSum == 0", at_a_leaf), EXAMPLES).passed
