"""try.html, where a visitor pastes a solution. Its scripts are in browser/try/."""

import json
import re
import tomllib
from html import escape
from pathlib import Path
from urllib.parse import quote

from boggle_edu.checker.exercise import Exercise
from boggle_edu.course.catalogue import catalogue
from boggle_edu.display.web.assets import player_css
from website.bundling import BROWSER, bundle, licences
from website.rendering import render

Start = dict[str, str]  # a sample or a problem, as drafts.js reads it


def samples() -> list[Start]:
    table = tomllib.loads((Path(__file__).parent / "samples.toml").read_text("utf-8"))
    return [{"name": name, **sample} for name, sample in table.items()]


def problems() -> list[Start]:
    """The judges' problems. LeetCode's come first, in the order of their numbers."""
    judged = [each for each in catalogue().values() if each.teaching.is_for_judge]
    judged.sort(key=lambda each: ("leet" not in each.name, len(each.name), each.name))
    return list(map(problem, judged))


def problem(exercise: Exercise) -> Start:
    title, _, task = exercise.task.partition(": ")
    task = escape(task[0].upper() + task[1:])
    return {
        "name": exercise.name,
        "problem": exercise.name,
        "title": title,
        "task": re.sub("`(.+?)`", r"<code>\1</code>", task),
        "code": exercise.starter,
    }


def sandbox(cache: Path) -> str:
    """A page whose whole script hands one message on to a new worker."""
    worker = json.dumps(f"data:text/javascript,{quote(bundle('try/worker.js', cache))}")
    script = f"""onmessage = ({{ data, ports }}) => {{
      self.worker = new Worker({worker}, {{ type: "module" }});
      worker.postMessage(data, [...ports, ...Object.values(data)]);
    }}"""
    return render("sandbox.html", script=script)


def result(cache: Path) -> str:
    style = player_css() + (BROWSER / "try/result.css").read_text("utf-8")
    return render("result.html", script=bundle("try/result.js", cache), style=style)


def write_try_page(cache: Path, folder: Path) -> None:
    page = render(
        "try.html",
        samples=samples(),
        problems=problems(),
        sandbox=sandbox(cache),
        result=result(cache),
    )
    files = {
        "try.html": page,
        "try.js": bundle("try/page.js", cache),
        "try.css": (BROWSER / "try/try.css").read_text("utf-8"),
        "try.js.LICENSE.txt": licences(cache),
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
