"""What a learner has passed and answered, and what to do next."""

from boggle_edu.course.progress.page import progress

__all__ = ["progress"]
