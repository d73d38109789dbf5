"""Accidents in a real kernel with its debugger off and on. It stays as it was."""

import time
from itertools import count

import pytest
from jupyter_client.manager import start_new_kernel

SETUP = """
import sys
from boggle_edu import check, watch
precious = 42
def state():
    return precious, sys.getrecursionlimit(), sys.gettrace() is None, type(sys.stdout)
"""
SPELL = "def spell(grid, path):\n    word, found, i = '', [], 0\n"
LOOP = "    while i < len(path):\n        word += grid[path[i][0]][path[i][1]]\n"
ACCIDENTS = {
    "endless": LOOP,
    "flood": LOOP + "        found.append(word)\n        print(found)\n",
    "doubling": "    def go(prefix):\n        go(prefix + prefix + 'a')\n    go('')\n",
    "quit": "    quit()\n",
    "input": "    return input()\n",
    "display": "    display(grid)\n    return '?'\n",
    "holds itself": "    found.append(found)\n    return found\n",
    "repr": "    class Odd:\n        __repr__ = lambda self: 1 / 0\n    return Odd()\n",
    "digits": "    return 10**5000\n",
    "pauses": "    import time\n    while True:\n        time.sleep(1)\n",
    "empty queue": "    import queue\n    queue.Queue().get()\n",
    "base exception": "    raise BaseException\n",
}


class Kernel:
    def __init__(self):
        self.manager, self.client = start_new_kernel()
        self.sequence = count(1)
        self.run(SETUP)

    def run(self, code):
        """The kinds and contents of the outputs. A prompt for input is an error."""
        return self.outputs(self.client.execute(code, allow_stdin=False))

    def outputs(self, request):
        shown = []
        while True:
            message = self.client.get_iopub_msg(timeout=120)
            kind, content = message["msg_type"], message["content"]
            if message["parent_header"].get("msg_id") != request:
                continue
            if content.get("execution_state") == "idle":
                return shown
            if kind in ("stream", "display_data", "execute_result", "error"):
                shown.append((kind, content))

    def value(self, expression):
        ((kind, content),) = self.run(expression)
        assert kind == "execute_result", content
        return content["data"]["text/plain"]

    def debug(self, command, **arguments):
        request = {"type": "request", "seq": next(self.sequence), "command": command}
        message = self.client.session.msg(
            "debug_request", request | {"arguments": arguments}
        )
        self.client.control_channel.send(message)
        return self.client.control_channel.get_msg(timeout=120)["content"]

    def stops_at_a_breakpoint(self):
        code = "def marked():\n    return 1\nmarked()"
        path = self.debug("dumpCell", code=code)["body"]["sourcePath"]
        self.debug("setBreakpoints", source={"path": path}, breakpoints=[{"line": 2}])
        self.debug("configurationDone")
        request = self.client.execute(code)
        while True:
            message = self.client.get_iopub_msg(timeout=120)
            content = message["content"]
            if content.get("event") == "stopped":
                self.debug("continue", threadId=content["body"]["threadId"])
                return bool(self.outputs(request))
            if message["msg_type"] == "execute_result":
                return False


@pytest.fixture(scope="module")
def kernel():
    kernel = Kernel()
    yield kernel
    kernel.client.stop_channels()
    kernel.manager.shutdown_kernel(now=True)


@pytest.mark.parametrize("accident", ACCIDENTS)
def test_an_accident_ends_in_one_report_and_one_player(kernel, accident):
    before = kernel.value("state()")
    kernel.run(SPELL + ACCIDENTS[accident])
    assert kernel.value("check('spell', spell)").startswith("spell: ")
    *printed, (_, player) = kernel.run("watch(spell, ['ab'], [(0, 0)])")
    assert player["data"]["text/plain"].startswith("<Player")
    assert {kind for kind, _ in printed} <= {"stream"}
    assert kernel.value("state()") == before


@pytest.mark.parametrize(
    "body",
    ["solve(); exit(0)", "sys.stdin = io.StringIO(open(0).read()); solve()"],
)
def test_a_right_program_may_end_in_exit_or_read_open_0(kernel, body):
    kernel.run(
        "from boggle_edu.course.catalogue import look_up\n"
        "exec(look_up('uva487').teaching.worked.replace('def main', 'def solve'))\n"
        f"import io\ndef main():\n    {body}"
    )
    assert kernel.value("check('uva487', main).passed") == "True"
    assert kernel.value("precious") == "42"


def test_an_annotation_need_not_be_defined_where_python_allows_that(kernel):
    if kernel.run("def first(grid: List[str]):\n    return grid[0]"):
        pytest.skip("This Python reads an annotation at once.")
    assert kernel.value("watch(first, ['ab'])").startswith("<Player")


def test_the_debugger_outlives_an_endless_loop_and_an_interrupt(kernel, tmp_path):
    kernel.debug("initialize", adapterID="", pathFormat="path", linesStartAt1=True)
    assert kernel.debug("attach")["success"]
    assert kernel.stops_at_a_breakpoint()
    before = kernel.value("state()")
    kernel.run(SPELL + LOOP)
    report = kernel.value("check('spell', spell)")
    assert "does not finish" in report
    assert "Printed" not in report  # such as the debugger's complaint at being replaced

    begun = tmp_path / "begun"
    kernel.run(
        "import threading\n"
        f"def dawdle():\n    open({str(begun)!r}, 'w').close()\n"
        "    while True:\n        threading.Event().wait(0.001)"
    )
    request = kernel.client.execute("watch(dawdle)", stop_on_error=False)
    while not begun.exists():
        time.sleep(0.05)
    kernel.manager.interrupt_kernel()
    (line,) = kernel.outputs(request)[-1][1]["traceback"]
    assert "You interrupted watch" in line
    assert kernel.value("state()") == before
    assert kernel.stops_at_a_breakpoint()
