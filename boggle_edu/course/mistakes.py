"""The mistakes that the checker can name, each in plain words."""

MISTAKES = {
    "never-unmarks": "A cell stays marked after the search has left it, so a later "
    "path that needs the cell is turned away. Every way out must undo the mark.",
    "reuses-a-cell": "A path may come back to a cell that it has used already.",
    "goes-in-circles": "The search keeps coming back to a cell. Is each cell marked "
    "before its neighbours are tried, and does the next call move to the neighbour?",
    "caches-failure": "A cell that failed on one path is not tried on another. But "
    "the other path leaves different cells free, so it might succeed.",
    "gives-up-early": "The search settles for the first choice that fits, and never "
    "comes back for the others.",
    "never-goes-deeper": "Nothing past the first cell ever counts. Is the next call "
    "made, is it let in, and is its result used?",
    "counts-every-cell": "Every cell is counted as a region of its own. Does the count "
    "go up only at an unmarked cell, and does one fill mark the whole region?",
    "checks-too-late": "A word is noticed only on the step after its last letter, so "
    "it is lost when there is nowhere left to step.",
    "stops-at-a-word": "The search turns back as soon as it finds a word, and misses "
    "the longer words that start with it.",
    "prefix-as-word": "The start of a word is taken for a whole word.",
    "only-leaves-are-words": "A word is lost when another word starts with it. Having "
    "children does not stop a node from being a word.",
    "duplicates": "The same answer is given more than once.",
    "wraps-around": "A step past one edge comes back at another. In Python an index "
    "of -1 is no error: it means the last item.",
    "off-the-board": "Cells beyond the edge are taken to be on the board.",
    "misses-an-edge": "A row or column at the edge is taken to be off the board.",
    "assumes-a-square": "It works only on square boards: the height and the width "
    "are mixed up somewhere.",
    "missing-directions": "Some of a cell's neighbours are never tried.",
    "extra-directions": "Cells are taken for neighbours that are not.",
    "shared-rows": "Marking a cell marks its whole column. `[[False] * width] * "
    "height` repeats one row: make each row anew, in a comprehension.",
    "missing-starts": "The search does not start from every cell.",
    "keeps-state": "Something is left over from an earlier input: look for a global, "
    "a default argument, or an attribute that is never reset.",
    "ignores-case": "Capitals are taken for small letters, but here they differ.",
    "equal-letters": "The search lets a character follow an equal one. Each must be "
    "larger than the one before.",
    "wrong-order": "The right answers come in the wrong order.",
    "wrong-shortest-length": "The shortest word that counts has the wrong length.",
    "blank-lines": "The words are right, but not the blank lines. One goes between "
    "two cases, even empty ones, and none after the last.",
    "off-by-one": "The answer is out by one: look at where it starts and ends.",
    "no-yield-from": "What the inner generator yields is not passed on. Calling it "
    "is not enough, and nor is a plain `yield`.",
    "yields-one-list": "Each path is the same list, which the search then goes on "
    "changing. Yield a copy.",
    "returns-nothing": "It returns None every time. Is a `return` missing?",
    "no-pruning": "The search follows paths that can no longer lead to an answer.",
    "scans-every-word": "The work is done again for each word. A trie does it once "
    "for all the words that start alike.",
    "too-slow": "The answers are right, but they take more work than is allowed.",
}
