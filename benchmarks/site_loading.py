"""The time and the bytes from the front page to a live player, by each of two ways.

Usage: python benchmarks/site_loading.py [SITE]

Each visit is a first one, with nothing cached, to a local server that does not
compress. One goes to try.html and runs a solution, and then again. The other goes to
the first lesson in JupyterLite, and runs that.
"""

import runpy
import statistics
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).parent.parent
VISITS = 3
PATIENCE = 300_000  # milliseconds
NOTEBOOK_IS_OPEN = "window.jupyterapp?.shell.currentWidget?.sessionContext?.isReady"
RUN_ALL = "() => { jupyterapp.commands.execute('notebook:run-all-cells') }"
NEW_PLAYER = """async () => {
    const player = () => document.querySelector(".boggle-player input");
    const change = () => new Promise((done) => new MutationObserver((_, observer) => {
        done(observer.disconnect());
    }).observe(document, { childList: true, subtree: true }));
    while (!player() || player() === window.seen) await change();
    window.seen = player();
}"""
SOLUTION = """class Solution:
    def numIslands(self, grid):
        def sink(r, c):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == "1":
                grid[r][c] = "0"
                for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
                    sink(r + dr, c + dc)
                return 1
            return 0
        return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
"""

Route = Callable[[Any], Iterator[str]]  # It yields the name of each stage as that ends.


def through_jupyterlite(page: Any) -> Iterator[str]:
    page.get_by_role("link", name="Start the first lesson").click()
    page.wait_for_function(NOTEBOOK_IS_OPEN, polling=50)
    page.evaluate(RUN_ALL)
    page.evaluate(NEW_PLAYER)
    yield "JupyterLite, first visit"


def through_try(page: Any) -> Iterator[str]:
    page.get_by_role("link", name="Paste your own solution").click()
    page.get_by_role("textbox", name="Your code").focus()
    page.keyboard.insert_text(SOLUTION)
    page.keyboard.press("Control+Enter")
    frame = page.wait_for_selector("#result iframe", state="attached").content_frame()
    frame.wait_for_selector("#player", state="attached")
    frame.evaluate(NEW_PLAYER)
    yield "try.html, first visit"
    page.keyboard.insert_text("# again")
    page.keyboard.press("Control+Enter")
    frame.evaluate(NEW_PLAYER)
    yield "try.html, second run"


def cpu_seconds(browser: Any) -> float:
    """What the browser's processes have used. A busy machine disturbs it less."""
    answer = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return float(sum(process["cpuTime"] for process in answer["processInfo"]))


def visit(browser: Any, site: Path, route: Route) -> dict[str, list[float]]:
    """The seconds, the seconds of CPU and the megabytes of each stage of `route`."""
    sent: list[int] = []

    class Handler(SimpleHTTPRequestHandler):
        def copyfile(self, source: Any, outputfile: Any) -> None:
            sent.append(outputfile.write(source.read()))

        def log_message(self, *_: Any) -> None:
            pass

    def meters() -> list[float]:
        return [time.perf_counter(), cpu_seconds(browser), sum(sent) / 1e6]

    handler, stages = partial(Handler, directory=str(site)), {}
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page(viewport={"width": 1366, "height": 3000})
        page.set_default_timeout(PATIENCE)
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        before = meters()
        for stage in route(page):
            after = meters()
            stages[stage] = [b - a for a, b in zip(before, after, strict=True)]
            before = after
        page.close()
        server.shutdown()
    return stages


def main() -> None:
    site = Path(sys.argv[1]) if sys.argv[1:] else PROJECT / "site"
    driver = runpy.run_path(str(PROJECT / "tests" / "browser" / "driver.py"))
    if driver["find_browser"]() is None or not site.is_dir():
        print("The site is not measured: it needs Chromium, and `make site`.")
        return
    with driver["chromium"]() as browser:
        go = partial(visit, browser, site)
        rounds = [go(through_jupyterlite) | go(through_try) for _ in range(VISITS)]
    medians = {}
    for stage in rounds[0]:
        columns = zip(*(each[stage] for each in rounds), strict=True)
        medians[stage] = [statistics.median(column) for column in columns]
    for stage, (seconds, cpu, size) in medians.items():
        ratio = seconds / medians["JupyterLite, first visit"][0]
        figures = f"{seconds:5.2f} s, {cpu:5.2f} s of CPU, {size:4.1f} MB"
        print(f"{stage:<26}{figures}: {ratio:.2f} of JupyterLite's time")


if __name__ == "__main__":
    main()
