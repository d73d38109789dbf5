"""One bank of questions, for the quizzes, the review, the slides and the exams."""
