"""The numbers of the lessons, and the parts of the course that they make up."""

PARTS = {  # in the order that is advised
    "The course": range(9),
    "Trees": range(15, 16),
    "Going faster": range(9, 12),
    "Beyond the board": range(12, 15),
}
LESSONS = sorted(lesson for part in PARTS.values() for lesson in part)
