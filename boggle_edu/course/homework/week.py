"""The homework week: its tasks, and what it says to the teacher and the student."""

from boggle_edu.course.homework import by_hand, variants

VARIANTS = {  # Each draws a task from a random.Random.
    "fill_order": by_hand.trace_fill,
    "search_order": by_hand.trace_search,
    "house_words": variants.house_words,
    "blank_words": variants.blank_words,
    "count_slopes": variants.count_slopes,
    "cost": by_hand.cost,
}
HEADINGS = {  # the title and the points of the week's exercises
    "count_regions": ("Count the regions", 2),
    "count_live_paths": ("Count the live paths", 3),
    "find_words": ("Dictionary Boggle", 4),
    "increasing_words": ("Boggle Blitz", 3),
}
TASK_RULES = {  # which the lessons give, and a task alone does not
    "count_regions": "Cells touch by a side only.",
    **dict.fromkeys(
        ["count_live_paths", "find_words", "increasing_words"],
        "A path joins cells of the grid by a side or a corner, and uses none twice.",
    ),
}
WEEK = (  # in the order of the lessons
    "fill_order",
    "count_regions",
    "search_order",
    "count_live_paths",
    "find_words",
    "house_words",
    "blank_words",
    "cost",
    "increasing_words",
    "count_slopes",
)

GUIDE = """\
# Boggle homework

Made with `boggle-edu assignment --seed {seed} --tasks {tasks}`.

Keep this folder and the seed from students: either one gives every answer. The tasks
are in `{notebook}`, which you may edit. Run these commands in this
folder, with the environment that holds nbgrader activated.

1. `nbgrader generate_assignment boggle`
2. Hand out `release/boggle/homework.ipynb`.
3. Put each student's notebook at `submitted/STUDENT/boggle/homework.ipynb`.
4. `nbgrader autograde boggle`
5. Mark any written answer in JupyterLab, under **Nbgrader > Formgrader**.
6. `nbgrader export`, which writes the marks to `grades.csv`. Work that could not be
   graded has no score there, and a note that says why.
7. `boggle-edu marks .`, which counts the class's mistakes and writes `marks.html`.
8. `nbgrader generate_feedback boggle`.

The pages of steps 7 and 8 show hidden checks, so keep them until the last deadline.
Steps 4 and 7 run the students' code with your rights, so use an account or a container
that holds nothing else.
"""

INTRODUCTION = """\
# Homework: searching a board

This is worth {points} points in all. Replace each `YOUR CODE HERE` and the `raise`
below it, then run the cell of checks that follows. More checks are hidden until
grading, and a function earns its points when it passes them all.

`grid` is a list of rows, each a list of tiles. You may use `Board`, `Trie` and
`TrieNode` from `boggle_edu`. A function that calls one of its searches, solvers or
worked solutions earns nothing.

Before you hand this in, choose **Kernel > Restart Kernel and Run All Cells**. That
stops at the first task that fails, but grading goes on to the rest. Keep the name of
the file.
"""
