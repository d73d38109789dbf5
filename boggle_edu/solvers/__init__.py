"""The same answers as the teaching searches give, written to be fast.

`dictionary.py` first tries a *sweep* (`all_at_once.py`), which walks the board and a
trie together, as the lessons do. If that takes far more work than real words need, it
gives up, and each word still missing gets a *hunt* of its own (`word_by_word.py`). So
an ordinary board is not slowed by the checks that a hard one needs.

`compiled.py` is the sweep in Numba, for `scoring.py`. `increasing.py` needs no words.
"""

from boggle_edu.solvers.dictionary import find_words
from boggle_edu.solvers.increasing import count_increasing_words, increasing_words
from boggle_edu.solvers.scoring import score, score_boards

__all__ = [
    "count_increasing_words",
    "find_words",
    "increasing_words",
    "score",
    "score_boards",
]
