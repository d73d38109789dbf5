"""How long a lesson takes, up to its recap, estimated from what it asks of the learner.

The rates are assumed, not measured with learners. They serve to compare the lessons
and to stop one from growing. To print the estimates:

    cd tests && python -m lessons.lesson_time
"""

import re
from collections import Counter

from boggle_edu.course.lessons import LESSONS
from boggle_edu.course.sources import is_bug_hunt, starter, worked

from lessons.lesson_cells import FENCED, core_and_extra, exercise_name, tagged

SECONDS = {
    "word to read": 60 / 200,  # folded answers included
    "line to read": 5,  # each different line of code, once
    "prediction": 30,
    "player": 45,
    "player to lead": 90,  # predict mode, or the game
    "input to change": 60,
    "exercise": 60,  # to run it and read the report
    "bug to find": 120,
    "line to write": 30,  # each line of the worked solution that the starter lacks
    "quiz": 240,
}


def lines(code):
    stripped = (line.strip() for line in code.splitlines())
    return [line for line in stripped if line and not line.startswith("from ")]


def demands(lesson):
    core, _ = core_and_extra(lesson)
    prose = "\n".join(cell.source for cell in core if cell.cell_type == "markdown")
    code = "\n".join(cell.source for cell in core if cell.cell_type == "code")
    names = [exercise_name(cell) for cell in tagged(core, "exercise")]
    to_write = (Counter(lines(worked(n))) - Counter(lines(starter(n))) for n in names)
    return {
        "word to read": len(re.sub("<.*?>", "", FENCED.sub("", prose)).split()),
        "line to read": len(set(lines("\n".join([code, *FENCED.findall(prose)])))),
        "prediction": prose.count("**Predict.**"),
        "player": len(re.findall(r"\b(Player|watch|compare|explore)\(", code))
        - code.count("predict=True"),
        "player to lead": code.count("predict=True") + code.count("Game("),
        "input to change": prose.count("**Change it"),
        "exercise": len(names),
        "bug to find": sum(map(is_bug_hunt, names)),
        "line to write": sum(missing.total() for missing in to_write),
        "quiz": code.count("quiz("),
    }


def minutes(lesson):
    return sum(SECONDS[what] * count for what, count in demands(lesson).items()) / 60


if __name__ == "__main__":
    for number in LESSONS:
        print(f"Lesson {number}: {minutes(number):.0f} minutes")
