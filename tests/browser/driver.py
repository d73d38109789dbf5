"""Real JupyterLab in a real browser, started as a learner starts it."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import sync_playwright

BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
SETTINGS = {
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false"},
}
PATIENCE = 120_000  # milliseconds: a bound on a hang, not a measure of speed


def find_browser():
    names = [os.environ.get("BOGGLE_BROWSER"), *BROWSERS, "chrome"]
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        yield browser
        browser.close()


def new_page(browser, **options):
    """A page that reaches nothing but this machine. `.errors` are its JS errors."""

    def is_outside(url):
        parts = urlsplit(url)
        return parts.scheme.startswith("http") and parts.hostname != "127.0.0.1"

    def note(error):
        # anywidget says this of any model that takes two seconds, and then goes on.
        if "Failed to initialize model" not in str(error):
            page.errors.append(str(error))

    page = browser.new_page(**{"viewport": {"width": 1366, "height": 900}, **options})
    page.set_default_timeout(PATIENCE)
    page.route(is_outside, lambda route: route.abort())
    page.errors = []
    page.on("pageerror", note)
    return page


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def jupyter_lab(browser, home, python=sys.executable):
    """A `Lab` whose lessons and settings live under the folder `home`."""
    for name, values in SETTINGS.items():
        file = home / "settings" / f"{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    port, token = free_port(), secrets.token_hex()
    start = "import sys, pathlib, boggle_edu.lab as lab; "
    start += "lab.open_lab(pathlib.Path('lessons'), *sys.argv[1:])"
    options = [
        "--no-browser",
        "--ip=127.0.0.1",
        f"--port={port}",
        f"--IdentityProvider.token={token}",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    folders = {
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
    }
    environment = os.environ | {key: str(home / name) for key, name in folders.items()}
    with (home / "server.log").open("w") as log:
        server = subprocess.Popen(
            [python, "-c", start, *options],
            cwd=home,
            env=environment,
            stdout=log,
            stderr=log,
        )
    try:
        while "is running at" not in (logged := (home / "server.log").read_text()):
            assert server.poll() is None, logged
            time.sleep(0.2)
        page = new_page(browser)
        page.goto(f"http://127.0.0.1:{port}/lab?token={token}")
        page.wait_for_function("window.jupyterapp")
        page.evaluate("async () => { await jupyterapp.restored }")
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        yield Lab(page, home / "lessons")
        page.close()
    finally:
        server.terminate()
        server.wait()


class Lab:
    def __init__(self, page, folder):
        self.page = page
        self.folder = folder
        self.page.evaluate("jupyterapp.shell.collapseLeft()")

    def command(self, name, **arguments):
        script = (
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        )
        self.page.evaluate(script, [name, arguments])

    def open(self, name):
        """Close whatever is open, with its kernel, and open the notebook `name`."""
        self.page.evaluate("""async () => {
            for (const tab of [...jupyterapp.shell.widgets("main")]) {
                await tab.sessionContext?.shutdown();
                tab.dispose();
            }
        }""")
        self.command("docmanager:open", path=name)
        self.wait_until_idle()

    def wait_until_idle(self):
        kernel = "jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.status === 'idle'")

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.wait_until_idle()

    def run_cell(self, index):
        notebook = "jupyterapp.shell.currentWidget.content"
        self.page.evaluate(f"{notebook}.activeCellIndex = {index}")
        self.command("notebook:run-cell")
        self.wait_until_idle()

    def run(self, *sources):
        """Run a new notebook of these cells, and give the output area of each."""
        name = f"{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(source) for source in sources],
            metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        )
        nbformat.write(notebook, self.folder / name)
        self.open(name)
        self.run_all()
        areas = self.page.locator(".jp-CodeCell .jp-Cell-outputArea")
        return [areas.nth(number) for number in range(len(sources))]

    def theme(self, name):
        """Switch to the "Light" or the "Dark" theme."""
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        body = self.page.locator(f"body[data-jp-theme-name='JupyterLab {name}']")
        body.wait_for(state="attached")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
