"""The built site, served under a sub-path to a browser that can reach nothing else."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest

from browser.conftest import browser, serious_violations  # noqa: F401
from browser.driver import new_page

SITE = Path(__file__).parents[2] / "site"
SUB_PATH = "/some/course/"
# One is answered inside the browser; the other is the browser's own request.
HARMLESS = ("/api/service-worker-heartbeat", "/favicon.ico")


class Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = "/" + self.path.removeprefix(SUB_PATH)
        return super().send_head()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def address():
    assert (SITE / "index.html").exists(), "Build the site first: make site"
    handler = partial(Handler, directory=SITE)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


@pytest.fixture(scope="module")
def page(browser, address):  # noqa: F811
    """One visitor for a file of tests. The site must ask for nothing outside itself."""
    origin = address.removesuffix(SUB_PATH)

    def is_outside(url):
        is_ours = url.startswith(address) or url.removeprefix(origin) in HARMLESS
        return url.startswith("http") and not is_ours

    context = browser.new_context(viewport={"width": 1366, "height": 900})
    # Only a context that is made by hand can have a second tab.
    page = new_page(SimpleNamespace(new_page=lambda **_: context.new_page()))
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    # The page's own rule does not cover JupyterLite's service worker.
    page.context.route(is_outside, lambda route: route.abort())
    yield page
    page.context.close()
    assert [url for url in asked if is_outside(url)] == []
    assert page.errors == []
