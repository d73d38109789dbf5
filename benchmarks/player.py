"""How fast the player is, and what reruns leave behind, in real JupyterLab.

Each figure is also given as a share of what it may take: under 1 meets the target.
"""

import gc
import runpy
import statistics
import tempfile
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

from boggle_edu import Board, Player, load_words, unpruned_steps

DRIVER = Path(__file__).parent.parent / "tests" / "browser" / "driver.py"
SET_UP = """
import gc, ipywidgets, psutil
from boggle_edu import *
panels = "board trie code stack tree words".split()
"""
MILLION = "Player(unpruned_steps(Board.roll(1), load_words('common')), panels=panels)"
ON_DEMAND = """
go, box = ipywidgets.Button(description="Go"), ipywidgets.VBox()
richest = Board(["pers", "latg", "sine", "ters"])
search = lambda: dictionary_steps(richest, load_words("large"))
go.on_click(lambda _: setattr(box, "children", [Player(search())]))
ipywidgets.VBox([go, box])
"""
MADE_STEPS = 200_000
RERUNS = 100
KEPT = 20  # enough to weigh one; each more slows every later collection
RERUN = {
    "A player": "Player(dictionary_steps(Board.roll(1), large))",
    "A game": "Game(seed=1, words='large')",
}
MEMORY = "gc.collect(); print(psutil.Process().memory_info().rss)"
# A task queued from an animation frame runs once that frame has been painted.
JUMPS = """async (output) => {
    const slider = output.querySelector("input");
    const times = [];
    for (let jump = 1; jump <= 100; jump++) {
        await new Promise((done) => setTimeout(done, 50));
        const start = performance.now();
        slider.value = (jump * 618033) % slider.max;
        slider.dispatchEvent(new Event("input"));
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        times.push(performance.now() - start);
    }
    return times;
}"""
FRAME = 1000 / 60  # milliseconds
PLAY_SECONDS = 5
FRAMES = """async (output, seconds) => {
    const [slider, shown] = [output.querySelector("input"), new Set()];
    const frame = () => new Promise(requestAnimationFrame);
    const start = await frame();
    while ((await frame()) - start < 1000 * seconds) shown.add(slider.value);
    return shown.size;
}"""
APPEARING = """async (output) => {
    const start = performance.now();
    output.querySelector("button").click();
    const frame = () => new Promise(requestAnimationFrame);
    while (!output.querySelector("[role=status]")) await frame();
    await new Promise((done) => setTimeout(done));
    return performance.now() - start;
}"""


def report(work: str, milliseconds: float, allowed: float) -> None:
    print(
        f"{work:<52}{milliseconds:8.1f} ms{milliseconds / allowed:7.2f} of the target"
    )


def measure_making() -> None:
    """The CPU time to make a player, beside that to list its steps."""
    board, words = Board.roll(1), load_words("common")

    def seconds(work: Callable[[], object]) -> float:
        gc.collect()
        began = time.process_time()
        work()
        return time.process_time() - began

    def listing() -> None:
        list(islice(unpruned_steps(board, words), MADE_STEPS))

    def making() -> None:
        Player(unpruned_steps(board, words), limit=MADE_STEPS).close()

    rounds = [(seconds(listing), seconds(making)) for _ in range(5)]
    listed, made = map(min, zip(*rounds, strict=True))
    report(
        f"Making a player: {made / listed:.2f} times listing",
        1000 * made,
        1900 * listed,
    )


def measure_play(panels: str, output: Any) -> None:
    """The time between new pictures, at a speed that asks for one a frame."""
    devtools = output.page.context.new_cdp_session(output.page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu_seconds() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

    output.get_by_label("Speed").select_option("1000")
    output.get_by_role("button", name="Play").click()
    before = cpu_seconds()
    frames = output.evaluate(FRAMES, PLAY_SECONDS)
    cpu = cpu_seconds() - before
    output.get_by_role("button", name="Pause").click()
    report(f"A frame during play, {panels}", 1000 * PLAY_SECONDS / frames, FRAME)
    report("  of which the page's own CPU time", 1000 * cpu / frames, FRAME)


def measure(lab: Any) -> None:
    _, million, on_demand = lab.run(SET_UP, MILLION, ON_DEMAND)
    million.get_by_role("status").click()
    jumps = million.evaluate(JUMPS)
    report(
        "A jump in a million steps, all panels: median", statistics.median(jumps), 50
    )
    report("A jump in a million steps, all panels: slowest", max(jumps), 50)

    measure_play("all panels", million)

    on_demand.scroll_into_view_if_needed()
    elapsed = on_demand.evaluate(APPEARING)
    report("A 4×4 search of the large list, click to screen", elapsed, 1000)
    measure_play("default panels", on_demand)


def measure_reruns(lab: Any, name: str, source: str) -> None:
    """What reruns add to the kernel's memory, beside what they add if all are kept."""
    set_up = SET_UP + "large, kept = load_words('large'), []"
    keeping = f"kept.append({source})"
    *_, memory = lab.run(set_up, source, keeping, MEMORY)

    def bytes_after(cell: int, times: int) -> int:
        for index in [cell] * times + [3]:
            lab.run_cell(index)
        return int(memory.locator("pre").inner_text())

    first, began = bytes_after(1, 0), time.monotonic()
    last = bytes_after(1, RERUNS)
    seconds = time.monotonic() - began
    each = (bytes_after(2, KEPT) - last) / KEPT
    print(
        f"{name}: {RERUNS} reruns take {seconds:.0f} s "
        f"and add {(last - first) / 1e6:.1f} MB, "
        f"the worth of {(last - first) / each:.1f} at {each / 1e6:.2f} MB each"
    )


def main() -> None:
    measure_making()
    driver = runpy.run_path(str(DRIVER))
    if driver["find_browser"]() is None:
        print("The player is not measured: install Chromium, or set BOGGLE_BROWSER.")
        return
    with (
        tempfile.TemporaryDirectory() as home,
        driver["chromium"]() as browser,
        driver["jupyter_lab"](browser, Path(home)) as lab,
    ):
        measure(lab)
        for name, source in RERUN.items():
            measure_reruns(lab, name, source)


if __name__ == "__main__":
    main()
