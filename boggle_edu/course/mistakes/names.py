"""The mistakes that the checker can name, each in plain words."""

from boggle_edu.checker.diagnosis import MEANINGS

MISTAKES = {
    **MEANINGS,
    "never-unmarks": "A cell stays marked after the search has left it, so a later "
    "path that needs the cell is turned away. Every way out must undo the mark.",
    "reuses-a-cell": "A path may come back to a cell that it has used already.",
    "marks-with-a-letter": "A used cell is marked with a letter, so a word that has "
    "that letter can use the cell again. Mark it with something that no word has.",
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
    "extra-directions": "It counts as neighbours some cells that are not.",
    "shared-rows": "Marking a cell marks its whole column. `[[False] * width] * "
    "height` repeats one row: make each row anew, in a comprehension.",
    "missing-starts": "The search does not start from every cell.",
    "ignores-case": "Capitals are taken for small letters, but here they differ.",
    "equal-letters": "The search lets a character follow an equal one. Each must be "
    "larger than the one before.",
    "wrong-order": "The order of the answers counts: see what the task asks for.",
    "wrong-shortest-length": "The shortest word that counts has the wrong length.",
    "blank-lines": "The words are right, but not the blank lines. One goes between "
    "two cases, even empty ones, and none after the last.",
    "off-by-one": "The answer is out by one: look at where it starts and ends.",
    "no-yield-from": "What the inner generator yields is not passed on. Calling it "
    "is not enough, and nor is a plain `yield`.",
    "yields-one-list": "Each path is the same list, which the search then goes on "
    "changing. Yield a copy.",
    "text-or-number": "It would be right if the tiles were of another type.",
    "adds-up-the-regions": "It gives the area of all the islands together. Each needs "
    "a count of its own, which starts again from nothing.",
    "keeps-the-last": "It gives the area of the last island, not of the largest.",
    "counts-a-cell-twice": "A cell that can be reached in two ways is counted twice. "
    "Mark it as soon as it is reached, and never take the mark away.",
    "same-colour": "When the new colour is the old one, a painted cell looks "
    "unpainted, and the fill never ends. There is nothing to do in that case.",
    "ignores-the-region": "Every cell of the old colour is painted, joined to the "
    "start or not.",
    "changes-nothing": "The board is left as it was. The judge looks at that very "
    "list, so neither returning a new one nor `board = ...` will do: assign to its "
    "cells.",
    "captures-everything": "Every O is captured, even one on the edge. Are the safe "
    "cells found, and are they then left alone?",
    "leaves-its-marks": "The right cells are captured, but the marks on the safe ones "
    "are never turned back.",
    "missing-shores": "Not every edge of the grid is searched from.",
    "level-steps": "A step between two equal numbers is judged wrongly.",
    "wrong-way": "Something is turned the wrong way round.",
    "either-for-both": "It gives the cells that reach either ocean, not both.",
    "unchecked-end": "It takes an end of the route on trust.",
    "start-is-the-goal": "On a grid of one cell the start is the goal, and it is "
    "missed.",
    "no-route-answer": "When there is no route, the answer is not the one asked for.",
    "not-the-shortest": "It can tell that there is a route, but its length is too "
    "great. Places must be taken nearest first, as a queue gives them and a stack does "
    "not, and each is one further than the place that it was reached from.",
    "missing-changes": "Some changes of one letter are never tried.",
    "keeps-one-list": "Every answer is the same list, which the search went on "
    "changing after it was stored. Store a copy.",
    "stops-at-one": "Only one is ever found. Is each choice undone, and does the loop "
    "go on to the next?",
    "reuses-an-item": "An item that is in the path already can be chosen again.",
    "every-order": "Each answer comes once for every order of its items. After a "
    "choice, never go back to an earlier item.",
    "missing-sizes": "All the subsets of some size are left out.",
    "never-skips": "It finds only runs of neighbouring items, but a subset may skip "
    "some.",
    "never-repeats": "Each number is used at most once, but here it may be used again.",
    "assumes-sorted": "It is right when the numbers are sorted, but they need not be. "
    "After one that is too large, a smaller one may still come.",
    "overlooks-an-attack": "Some queens attack each other.",
    "seen-is-a-cycle": "A course that is reached a second time is taken for a cycle. "
    "It is one only if that course is on the current path.",
    "ignores-direction": "The pairs are taken to run both ways, so two routes to one "
    "course pass for a cycle.",
    "misses-a-cycle": "Some courses need each other in a cycle, and it goes unnoticed.",
    "drops-free-courses": "A course that is in no pair is left out of the order.",
    "nothing-to-do": "It is wrong only when there is nothing to do from the start.",
    "three-letters-a-key": "Every key is given three letters, but 7 and 9 have four.",
    "closes-too-soon": "The counts are right, but a bracket is closed when none is "
    "open.",
    "wrong-palindrome-test": "Its test for a palindrome is wrong.",
    "one-child-as-leaf": "A node with one child is taken for a leaf.",
    "takes-the-shorter-side": "It gives the depth of the nearest leaf, not of the "
    "furthest.",
    "overwrites-a-child": "One side of a node is lost. Is a child replaced before its "
    "old value has been used?",
    "swaps-only-at-the-root": "Only the root's children end up swapped. Is each side "
    "mirrored once: not twice, and not left out?",
    "only-through-the-root": "It measures only the paths through the root, but the "
    "longest may bend lower down.",
    "checks-only-the-parent": "Each node is compared only with its parent, but every "
    "node above it counts.",
    "allows-equal-values": "Equal values pass a test that should be strict.",
    "empty-level": "The answer ends with a level that has no nodes.",
    "skips-the-node-itself": "When one of the two nodes is above the other, it is the "
    "answer itself.",
    "keeps-original-nodes": "The answer has nodes of the original graph in it. Every "
    "node must be new, and so must every node in a list of neighbours.",
    "copies-a-node-twice": "A node that is reached in two ways is copied twice.",
    "ignores-blanks": "A blank is taken for a tile that no word has.",
    "no-pruning": "The search follows paths that can no longer lead to an answer.",
    "scans-every-word": "The work is done again for each word. A trie does it once "
    "for all the words that start alike.",
}
