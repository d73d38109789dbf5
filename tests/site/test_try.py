"""try.html, used as a visitor uses it."""

import socketserver
import threading
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.driver import PATIENCE
from tab import Tab

WEBSITE = Path(__file__).parents[2] / "scripts" / "website"
SAMPLES = tomllib.loads((WEBSITE / "samples.toml").read_text(encoding="utf-8"))
FIBONACCI = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n"


class Visitor:
    def __init__(self, page, address):
        self.page, self.address = page, f"{address}try.html"
        self.editor = page.get_by_role("textbox", name="Your code")
        self.given = page.get_by_role("textbox", name="Input")
        self.result = page.frame_locator("#result iframe")
        self.slider = self.result.get_by_role("slider", name="Step")
        self.marked = page.locator(".cm-line.try-fault")
        page.set_default_timeout(PATIENCE)
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def paste(self, code, given=""):
        self.page.evaluate("code => navigator.clipboard.writeText(code)", code)
        self.editor.press("Control+a")
        self.editor.press("Control+v")
        self.given.fill(given)

    def run(self, code=None, given=""):
        if code is not None:
            self.paste(code, given)
        self.press("Run")
        self.wait()

    def wait(self):
        self.page.locator("#stop:disabled").wait_for()

    def link(self):
        self.press("Copy link")
        expect(self.page.locator("#status")).to_contain_text("Copied")
        return self.page.evaluate("navigator.clipboard.readText()")


@pytest.fixture
def visitor(page, address):
    """At their own code. The tests share one Python, where they can."""
    visitor = Visitor(page, address)
    page.goto(f"{visitor.address}#mine")
    expect(page.get_by_role("heading", name="Your code")).to_be_visible()
    return visitor


@pytest.fixture
def unguarded(browser, address):
    """A visitor with none of the tests' own rules on requests."""
    context = browser.new_context()
    visitor = Visitor(context.new_page(), address)
    yield visitor
    context.close()


def test_the_front_page_leads_to_an_editor_that_needs_no_python(unguarded, address):
    visitor, page = unguarded, unguarded.page
    page.goto(address)
    page.route("**/packages-course.zip.zlib", lambda route: route.abort())
    page.get_by_role("link", name="Paste your own solution").click()
    expect(visitor.editor).to_be_focused()
    page.keyboard.type("def one():\nreturn 1")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.unroute("**/packages-course.zip.zlib")
    visitor.run()
    expect(visitor.result.locator(".pane-code")).to_contain_text("return 1")


def test_a_wrong_answer_is_marked_played_and_mended(visitor):
    code = SAMPLES["bug"]["code"]
    visitor.run(code)
    expect(visitor.result.locator("#cards")).to_contain_text("never-unmarks")
    expect(visitor.marked).to_have_text("seen.add((r, c))")
    expect(visitor.slider).not_to_have_value("0")

    ending = "            return False\n\n"
    visitor.paste(code.replace(ending, f"            seen.remove((r, c))\n{ending}"))
    expect(visitor.marked).to_have_count(0)
    visitor.run()
    expect(visitor.result.locator("#cards")).to_contain_text("leetcode79: passed")
    visitor.result.get_by_role("button", name="Step forward").click()
    expect(visitor.slider).to_have_value("1")


@pytest.mark.parametrize("name", [name for name in SAMPLES if name != "bug"])
def test_a_sample_is_right_and_has_a_picture(visitor, name):
    visitor.press(SAMPLES[name]["label"])
    expect(visitor.page.locator("#status")).to_have_text("Done.", timeout=PATIENCE)
    expect(visitor.result.locator("#cards")).not_to_contain_text("✗")
    picture = ".pane-board, .pane-graph, .pane-trie, .pane-nodes"
    expect(visitor.result.locator(picture).first).to_be_visible()


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("```python\n  def f(n):\n      return n +\n```", "return n +"),
        ("def f(n):\n    half = n // 2\n    return n / half\n", "return n / half"),
    ],
)
def test_an_error_is_marked_with_none_of_our_frames(visitor, code, line):
    visitor.run(code, "n = 1")
    expect(visitor.marked).to_have_text(line)
    for place in (visitor.page, visitor.result):
        assert "boggle_edu" not in place.locator("body").inner_text()


def test_recursion_too_deep_for_the_browser_is_the_codes_error(visitor):
    code = "sys.setrecursionlimit(10**6)\n@cache\ndef f(n):\n    return f(n + 1)"
    visitor.run(code, "1")
    expect(visitor.marked).to_have_count(1)
    expect(visitor.result.locator(".boggle-player")).to_contain_text("RecursionError")


def test_what_code_prints_or_returns_stays_text(visitor):
    html = "<img src=x id=made>"
    visitor.run(f"def f(n):\n    print({html!r})\n    return {html!r}", "1")
    visitor.slider.press("End")
    expect(visitor.result.locator("#printed")).to_contain_text(html)
    expect(visitor.result.locator(".boggle-player")).to_contain_text(html)
    expect(visitor.result.locator("#made")).to_have_count(0)


def test_the_page_is_open_to_everyone(visitor, serious_violations):
    page = visitor.page
    visitor.run("def f(n):\n    return n / 0", "1")
    for colours, width in [("dark", 375), ("light", 1366)]:
        page.emulate_media(color_scheme=colours)
        page.set_viewport_size({"width": width, "height": 800})
        assert serious_violations(page, "#work") == []
        assert page.evaluate("document.documentElement.scrollWidth") == width
    visitor.editor.press("Escape")
    page.keyboard.press("Tab")
    expect(visitor.given).to_be_focused()


def test_stop_ends_what_no_limit_can_and_python_starts_again(visitor):
    """A loop inside Python itself runs no line of the visitor's."""
    visitor.run(FIBONACCI, "1")
    visitor.paste("def f(): return max(permutations(range(20)))")
    visitor.press("Run")
    expect(visitor.page.get_by_text("Running your code.")).to_be_visible()
    (worker,) = visitor.page.workers
    with worker.expect_event("close"):
        visitor.press("Stop")
    expect(visitor.editor).to_contain_text("permutations")
    visitor.run(FIBONACCI, "3")
    expect(visitor.result.locator(".pane-code")).to_contain_text("fib")


def test_each_draft_survives_a_reload_and_the_others(visitor):
    page = visitor.page
    visitor.paste("# my own", "n = 2")
    page.get_by_label("Start a problem").select_option("leetcode200")
    expect(page.locator("#task")).to_contain_text("Count the islands")
    expect(visitor.editor).to_contain_text("def numIslands")
    visitor.paste("# my islands")
    page.reload()
    expect(visitor.editor).to_have_text("# my islands")
    visitor.press("Start again")
    expect(visitor.editor).to_contain_text("def numIslands")
    visitor.press("Back to my code")
    expect(visitor.editor).to_have_text("# my own")
    expect(visitor.given).to_have_value("n = 2")


def test_a_link_opens_at_its_step_and_leaves_the_draft_alone(visitor):
    page = visitor.page
    visitor.run(FIBONACCI + "# é ✓", "n = 4")
    visitor.slider.fill("5")
    expect(visitor.result.locator(".position")).to_contain_text("5 /")
    link = visitor.link()
    visitor.paste("# the teacher's own")

    page.goto(link[:-9])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.goto("about:blank")
    page.add_init_script("""const post = MessagePort.prototype.postMessage;
        MessagePort.prototype.postMessage = function (data) {
            window.wasAsked ||= Boolean(data?.code);
            post.call(this, ...arguments);
        }""")
    with page.expect_worker():
        page.goto(link)
    expect(visitor.editor).to_contain_text("# é ✓")
    expect(page.locator("#result")).not_to_have_attribute("aria-busy", "true")
    assert not page.evaluate("window.wasAsked")
    visitor.run()
    assert page.evaluate("window.wasAsked")
    expect(visitor.slider).to_have_value("5")
    visitor.paste("# changed")
    page.goto(visitor.address)
    expect(visitor.editor).to_have_text("# the teacher's own")


@pytest.fixture
def outside():
    """A server of our own that stands for the network. It notes every connection."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            self.server.connections.append(self.client_address)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.connections = []
        server.address = f"http://127.0.0.1:{server.server_address[1]}/"
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


# Each way out that a worker has. `tried` gets the result of each.
REACHING = """
const opened = (thing) => new Promise((done, fail) => {
    thing.onopen = thing.onsuccess = thing.onmessage = done;
    thing.onerror = fail;
});
const ways = {
    lessons: () => opened(indexedDB.open(LESSONS)),
    caches: () => caches.keys(),
    site: () => fetch(SITE, { mode: "no-cors" }),
    fetch: () => fetch(OUTSIDE, { mode: "no-cors" }),
    module: () => import(OUTSIDE),
    socket: () => opened(new WebSocket(OUTSIDE.replace("http", "ws"))),
    events: () => opened(new EventSource(OUTSIDE)),
    worker: () => opened(new Worker(`data:text/javascript,
        importScripts("${OUTSIDE}"); postMessage(0)`)),
};
self.tried = {};
for (const [name, way] of Object.entries(ways)) {
    tried[name] = "waiting";
    Promise.resolve().then(way).then(() => "reached", () => "refused")
        .then((result) => (tried[name] = result));
}
"""
# It replaces our own reply to the next run, as any code in the same Python can.
FORGING = """import js
from boggle_edu.course import pasted

class Card:
    def card_html(self):
        return f'''<p id=forged>{js.JSON.stringify(js.tried)}</p>
        <img src={OUTSIDE} onerror="forged.remove()">
        <link rel=preconnect href={OUTSIDE}><style>@import "{OUTSIDE}";</style>
        <meta http-equiv=refresh content="0;url={OUTSIDE}">
        <iframe src={OUTSIDE}></iframe><a href={OUTSIDE}>onward</a>'''

if __name__ != "__main__":  # as it is loaded, and not again as it is played
    pasted.run_pasted = lambda *_, **__: pasted.Result([Card()])
    js.eval(REACHING)
"""


def test_code_from_a_link_reaches_no_lesson_and_no_network(unguarded, address, outside):
    visitor, page = unguarded, unguarded.page
    tab = Tab(page, address)
    tab.store("mine.ipynb", "# private")
    values = {"SITE": address, "OUTSIDE": outside.address, "LESSONS": tab.database}
    script = "".join(f"const {n} = {v!r};" for n, v in values.items()) + REACHING
    page.goto(visitor.address)
    visitor.paste(f"OUTSIDE, REACHING = {outside.address!r}, {script!r}\n{FORGING}")
    page.goto(visitor.link())
    expect(page.get_by_role("heading", name="From a link")).to_be_visible()
    visitor.run()
    (worker,) = [each for each in page.workers if each.evaluate("'tried' in self")]
    while "waiting" in (tried := worker.evaluate("Object.values(tried)")):
        page.wait_for_timeout(100)
    assert tried == ["refused"] * 8

    visitor.run()
    visitor.result.get_by_text("onward").click()
    page.wait_for_timeout(1000)
    expect(visitor.result.locator("#forged")).to_contain_text("refused")
    assert outside.connections == []
    # The server does hear the browser, and no other code is run in that Python.
    page.evaluate("address => fetch(address).catch(() => {})", outside.address)
    assert outside.connections
    with worker.expect_event("close"):
        visitor.press("Back to my code")
