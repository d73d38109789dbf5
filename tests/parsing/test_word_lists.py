import codecs
import re
import runpy
from pathlib import Path

import pytest

from boggle_edu import load_words

SCRIPT = Path(__file__).parents[2] / "scripts" / "build_word_lists.py"

# In ROT13, so that nobody meets them by accident.
SLURS = "avttref snttbgf xvxrf fcvpf jrgonpxf ergneqrq tlccrq qnexvrf genaavrf shpxvat"
ADULT = "encvat cravfrf onfgneqf betnfz qnzarq nffrf cbeabtencul"


@pytest.mark.parametrize(("name", "least"), [("common", 35_000), ("large", 240_000)])
def test_a_list_is_sorted_distinct_plain_words(name, least):
    words = load_words(name)
    assert len(words) > least
    assert words == sorted(set(words))
    assert all(re.fullmatch("[a-z]{2,}", word) for word in words)
    assert not {"cs", "ms", "kb", "hes", "xiv"} & set(words)


def test_the_filters_take_inflections_and_leave_lookalikes():
    common, large = set(load_words("common")), set(load_words("large"))
    assert common < large
    assert not large & set(codecs.decode(SLURS, "rot13").split())
    assert not common & set(codecs.decode(ADULT, "rot13").split())
    innocent = "less assess class grape spices butter title raccoon colour color"
    assert set(innocent.split()) <= common


def test_the_script_rebuilds_what_is_shipped():
    script = runpy.run_path(str(SCRIPT))
    if not script["SCOWL"].is_dir():
        pytest.skip("Needs Debian's scowl package.")
    for file, words in script["build"]().items():
        assert set(file.read_text(encoding="utf-8").split()) ^ words == set()
