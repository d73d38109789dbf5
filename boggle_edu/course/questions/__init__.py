"""One bank of questions, for the quizzes, the review, the slides and the exams.

`written/lessonNN.toml` has a lesson's written questions, one of each `kind`: an "idea",
a "cost" and, after lesson 0, a "recall" of an earlier lesson. `right` is a choice and
its reply, and `wrong` is a list of such pairs. Each question's answer is checked by a
function of its name in tests/course/questions/test_written.py.

`traces/` makes questions from a seed, and `bank.py` says which lesson asks each.
"""
