"""Running a learner's code so that it always comes back."""
