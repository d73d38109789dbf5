"""What a cell showed is freed when it is run again, unless somebody still wants it."""

import subprocess
import sys

import pytest

# IPython's shell is one to a process, so each story is told in a process of its own.
STORY = """
import gc, weakref
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config
shell = InteractiveShell.instance(config=Config(HistoryManager=Config(enabled=False)))
shell.display_formatter.active_types = shell.display_formatter.format_types
def run(source, cell=None, times=1):
    for _ in range(times):
        shell.run_cell(source, store_history=True, cell_id=cell).raise_error()
run('''
import ipywidgets
from boggle_edu import *
def new(): return Player(word_steps(Board(["at"]), "at"))
''')
from ipywidgets.widgets.widget import _instances as registry
def count(kind):
    gc.collect()
    return sum(type(each).__name__ == kind for each in gc.get_objects())
def works(player):
    update = dict(method="update", state=dict(step=2))
    player.comm.handle_msg(dict(content=dict(data=update)))
    return player.step == 2 and registry[player.model_id] is player
def latest():
    return weakref.ref(shell.user_ns["_"])
def move_on():
    for number in range(4):
        run(f"new(); {number}", "other")
"""
STORIES = {
    "reruns free players, however they were shown": """
for source in ["new()", "p = new(); p", "display(new())", "len(new().steps)"]:
    run(source, "a", times=6)
    assert count("Player") <= 4, source
""",
    "reruns free a form with all of its parts": """
run("explore()", "a", times=4)
before = len(registry)
run("explore()", "a", times=4)
assert len(registry) == before and count("Explorer") == 3
""",
    "reruns free games and reports": """
run("Game('cat/xos', ['cat'])", "a", times=6)
assert count("Game") == 3
run("def right(n): return n")
run("def wrong(n): return 0")
run("check(Exercise(right, [(1,)]), wrong)", "a", times=4)
before = len(registry)
run("check(Exercise(right, [(1,)]), wrong)", "a", times=2)
assert len(registry) == before and count("Report") == 3
""",
    "without cell ids the last few runs of one text are kept": """
run("display(new())", times=8)
assert count("Player") == 3
""",
    "a player in a variable works": """
run("kept = new(); kept", "a")
run("new()", "a")
move_on()
assert works(shell.user_ns["kept"])
""",
    "a player that another cell shows works until that cell is run again": """
run("p = new()", "a")
run("p", "b")
old = latest()
run("p = new()", "a")
move_on()
assert works(old())
run("p", "b")
assert old() is None
""",
    "a linked player works": """
for link in ["link", "jslink"]:
    run(f"p = new(); ipywidgets.{link}((ipywidgets.IntSlider(), 'value'), (p, 'step'))")
    run("p", "a")
    old = latest()
    run("del p", "a")
    move_on()
    assert works(old())
""",
    "a player that a button showed outlasts the cell that ran next": """
from IPython.display import display
player = shell.user_ns["new"]()
display(player)
old = weakref.ref(player)
del player
run("new()", "a", times=2)
move_on()
assert works(old())
""",
    "a player in a box of the user's works": """
run("box = ipywidgets.VBox([new()])", "a")
move_on()
assert works(shell.user_ns["box"].children[0])
""",
    "each search in the explorer frees the last": """
run("form = explore()", "a")
before = len(registry)
run("form._search()", "b", times=3)
assert len(registry) == before and count("Player") == 1
""",
    "other results stay in Out": """
run("display(new()); 42", "a", times=2)
assert list(shell.user_ns["Out"].values()) == [42, 42]
""",
}


@pytest.mark.parametrize("story", STORIES)
def test_story(story, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    command = [sys.executable, "-c", STORY + STORIES[story]]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    assert "Error in callback" not in done.stdout
