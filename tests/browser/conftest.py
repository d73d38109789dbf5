import os

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from browser.driver import PATIENCE, chromium, find_browser, jupyter_lab, new_page

NO_BROWSER = (
    "No browser found. Install Chromium or Chrome (`apt install chromium`), "
    "or set BOGGLE_BROWSER to its path."
)

expect.set_options(timeout=PATIENCE / 4)


@pytest.fixture(scope="session")
def browser():
    if find_browser() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    page = new_page(browser)
    yield page
    page.close()
    assert page.errors == []


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    with jupyter_lab(browser, tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def serious_violations():
    """What axe-core finds serious or critical inside the elements of a CSS selector."""

    def audit(page, selector):
        found = Axe().run(page, context=selector).response["violations"]
        return [
            (rule["id"], [node["html"][:200] for node in rule["nodes"]])
            for rule in found
            if rule["impact"] in ("serious", "critical")
        ]

    return audit


@pytest.fixture
def show(page, tmp_path):
    """Save a player as a page, and open that from disk."""

    def save_and_open(player):
        player.save(tmp_path / "search.html", overwrite=True)
        page.goto((tmp_path / "search.html").as_uri())
        page.get_by_role("status").first.wait_for()

    return save_and_open
