"""The comments by which a notebook words an instruction for each place."""

import runpy
from pathlib import Path

import pytest

WORDING = Path(__file__).parents[2] / "scripts" / "website" / "wording.py"
TEXT = """Kept.

Press a key,
and wait. <!-- page: --> <!-- lite: Wait. -->

| a | b |
| c | d <!-- lite: | e | f | --> <!-- page: --> |
| g | h |

*Choose **Run > Run All Cells** now.*"""


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ("page", "Kept.\n\n\n\n| a | b |\n| g | h |\n\n"),
        (
            "lite",
            "Kept.\n\nWait.\n\n| a | b |\n| e | f |\n| g | h |\n\n"
            "*Choose **Run > Run All Cells** now.*",
        ),
    ],
)
def test_a_paragraph_or_a_row_is_replaced_or_dropped(place, expected):
    assert runpy.run_path(str(WORDING))["worded_for"](place, TEXT) == expected
