"""The time and the bytes from "Start the first lesson" to a live player.

Usage: python benchmarks/site_loading.py [SITE ...]

Each visit is a first one, with nothing cached, to a local server that does not
compress. Several builds are visited in turn, and compared with the first of them.
"""

import runpy
import statistics
import sys
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).parent.parent
VISITS = 3
UNITS = ["s", "s of CPU", "MB"]
PATIENCE = 300_000  # milliseconds
NOTEBOOK_IS_OPEN = "window.jupyterapp?.shell.currentWidget?.sessionContext?.isReady"
RUN_ALL = "() => { jupyterapp.commands.execute('notebook:run-all-cells') }"
PLAYER_IS_LIVE = "document.querySelector('.boggle-player input')"


def cpu_seconds(browser: Any) -> float:
    """What the browser's processes have used. A busy machine disturbs it less."""
    answer = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return float(sum(process["cpuTime"] for process in answer["processInfo"]))


def visit(browser: Any, site: Path) -> list[float]:
    """The figures, in `UNITS`, for a learner who runs the lesson once it opens."""
    sent: list[int] = []

    class Handler(SimpleHTTPRequestHandler):
        def copyfile(self, source: Any, outputfile: Any) -> None:
            sent.append(outputfile.write(source.read()))

        def log_message(self, *_: Any) -> None:
            pass

    handler = partial(Handler, directory=str(site))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page(viewport={"width": 1366, "height": 3000})
        page.set_default_timeout(PATIENCE)
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        sent.clear()
        start, cpu = time.perf_counter(), cpu_seconds(browser)
        page.get_by_role("link", name="Start the first lesson").click()
        page.wait_for_function(NOTEBOOK_IS_OPEN, polling=100)
        page.evaluate(RUN_ALL)
        page.wait_for_function(PLAYER_IS_LIVE, polling=100)
        seconds = time.perf_counter() - start
        figures = [seconds, cpu_seconds(browser) - cpu, sum(sent) / 1e6]
        page.close()
        server.shutdown()
    return figures


def main() -> None:
    sites = [Path(name) for name in sys.argv[1:]] or [PROJECT / "site"]
    driver = runpy.run_path(str(PROJECT / "tests" / "browser" / "driver.py"))
    if driver["find_browser"]() is None or not all(site.is_dir() for site in sites):
        print("The site is not measured: it needs Chromium, and `make site`.")
        return
    with driver["chromium"]() as browser:
        rounds = [[visit(browser, site) for site in sites] for _ in range(VISITS)]
    medians = [
        [statistics.median(figures) for figures in zip(*visits, strict=True)]
        for visits in zip(*rounds, strict=True)
    ]
    for site, figures in zip(sites, medians, strict=True):
        print(f"From the link to a live player in {site}")
        for unit, figure, first in zip(UNITS, figures, medians[0], strict=True):
            print(f"{figure:8.1f} {unit:<9}{figure / first:6.2f} of the first site's")


if __name__ == "__main__":
    main()
