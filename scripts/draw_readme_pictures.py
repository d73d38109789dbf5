"""Draw the README's pictures again, with the report's and the player's own exports."""

import linecache
import re
import runpy
import tempfile
from pathlib import Path
from typing import Any

from boggle_edu import Board, Player, dictionary_steps

PROJECT = Path(__file__).parent.parent
DOCS = PROJECT / "docs"


def readmes_report() -> Any:
    """Run the README's example as a notebook's cell, so that its lines count from 1."""
    readme = (PROJECT / "README.md").read_text(encoding="utf-8")
    source = re.findall(r"```python\n(.*?)```", readme, re.DOTALL)[0]
    linecache.cache["cell"] = (len(source), None, source.splitlines(True), "cell")
    names: dict[str, Any] = {"__name__": "__main__"}
    exec(compile(source, "cell", "exec"), names)
    return names["report"]


def main() -> None:
    steps = dictionary_steps(Board(["CAT", "XOS"]), ["CAT", "CATS", "COT"])
    player = Player(steps, panels=["board", "trie", "words"])
    player.save(DOCS / "search.gif", overwrite=True)

    driver = runpy.run_path(str(PROJECT / "tests" / "browser" / "driver.py"))
    with tempfile.TemporaryDirectory() as folder, driver["chromium"]() as browser:
        readmes_report().save(file := Path(folder, "report.html"))
        window = {"width": 1100, "height": 800}
        page = driver["new_page"](browser, viewport=window, device_scale_factor=1.5)
        page.goto(file.as_uri())
        page.locator(".boggle-player svg").first.wait_for()
        page.locator("main").screenshot(path=DOCS / "caught.png")


if __name__ == "__main__":
    main()
