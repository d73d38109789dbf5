"""What all our widgets do in a notebook.

Each leaves a still in a saved notebook, keeps plain keys from the notebook, and is
closed once nobody wants it.
"""

import gc
import weakref
from collections import deque
from collections.abc import Iterable, Iterator
from functools import cache
from types import MethodType
from typing import Any, NamedTuple

import anywidget
from IPython.core.getipython import get_ipython
from ipywidgets import DOMWidget, Widget

from boggle_edu.display.web.assets import asset

Bundle = tuple[dict[str, Any], dict[str, Any]]  # the forms, and their metadata

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
RUNS_WITHOUT_ID = 3  # with no cell ids, so many runs of one text may be different cells
SHOWN_BY_CALLBACKS = 50  # of the widgets shown while no cell runs, so many are kept


class Live(DOMWidget):  # type: ignore[misc]
    """Put this first among a widget's bases, and give it `still` and `__repr__`."""

    _ipython_display_ = None  # ipywidgets 7 has one, which would hide the mimebundle

    def __init__(self, *children: Any, **traits: Any):
        super().__init__(*children, **traits)
        _notebook().adopt(self)

    def still(self) -> str:
        """HTML for places where a widget cannot run."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **_: Any) -> Bundle:
        return mimebundle(self, self, self.still())


def mimebundle(result: object, widget: DOMWidget, still: str) -> Bundle:
    """Show `result` as `widget`, or as the HTML `still` where that cannot run."""
    notebook = _notebook()
    notebook.adopt(widget)
    notebook.hold(result, widget)
    view = {"version_major": 2, "version_minor": 1, "model_id": widget.model_id}
    forms = {"text/plain": repr(result), WIDGET_VIEW: view, "text/html": still}
    return forms, notebook.metadata


def close_with_parts(widget: Widget) -> None:
    """Close a widget, and the layouts and controls that it was made with."""
    for each in (widget, *(_notebook().parts.pop(widget, None) or _parts(widget))):
        each.close()


class _KeyGuard(anywidget.AnyWidget):
    """Never shown. Its script runs in the notebook's page, and guards every widget."""

    _esm = asset("display/web/keys.js")
    _ipython_display_ = None


class _Run(NamedTuple):
    number: int | None  # as in `Out`
    shown: list[object]


class _Notebook:
    """Knows what each cell has on show, and closes the widgets that nobody wants.

    ipywidgets holds every widget until it is closed, and IPython holds every result in
    `Out`. Left alone, each rerun of a cell would keep one more recording in memory.
    """

    def __init__(self, shell: Any):
        self.shell = shell
        self.parts = weakref.WeakKeyDictionary[Widget, weakref.WeakSet[Widget]]()
        self.showing: list[object] = []  # since a cell last began or ended
        self.shown_by_callbacks: deque[object] = deque(maxlen=2 * SHOWN_BY_CALLBACKS)
        self.runs: dict[str, list[_Run]] = {}
        self.may_have_unwanted = False  # Looking is too slow to follow every cell.
        self.metadata: dict[str, Any] = {}
        if shell:
            # Colab is told, in the metadata of any anywidget, how to show one.
            _, self.metadata = shell.display_formatter.format(_KeyGuard())
            shell.events.register("pre_run_cell", self.before_cell)
            shell.events.register("post_run_cell", self.after_cell)

    def adopt(self, widget: DOMWidget) -> None:
        if widget not in self.parts:
            widget.add_class("boggle-widget")
            self.parts[widget] = weakref.WeakSet(_parts(widget))
            self.may_have_unwanted = True

    def hold(self, result: object, widget: Widget) -> None:
        if self.shell:
            self.showing += [result, widget]

    def before_cell(self, _: object) -> None:
        self.shown_by_callbacks.extend(self.showing)
        self.showing = []

    def after_cell(self, result: Any) -> None:
        if result is None:  # The cell was interrupted before it began.
            return
        cell_id = getattr(result.info, "cell_id", None)
        runs = self.runs.setdefault(cell_id or result.info.raw_cell, [])
        runs.append(_Run(result.execution_count, self.showing))
        self.showing = []
        if len(runs) > (1 if cell_id else RUNS_WITHOUT_ID):
            self.forget(runs.pop(0))
        while self.may_have_unwanted:  # A form that is freed lets go of its player.
            self.may_have_unwanted = self.close_unwanted()
            if self.may_have_unwanted:
                gc.collect()

    def forget(self, run: _Run) -> None:
        self.may_have_unwanted |= bool(run.shown)
        results = self.shell.history_manager.output_hist
        if any(results.get(run.number) is each for each in run.shown):
            del results[run.number]
            for names in (self.shell.user_ns, self.shell.user_ns_hidden):
                names.pop(f"_{run.number}", None)

    def close_unwanted(self) -> bool:
        """Close our widgets that only ipywidgets holds. True if there were any."""
        unwanted = _held_only_by_ipywidgets(tuple(w for w in self.parts if w.comm))
        for widget in unwanted:
            close_with_parts(widget)
        return bool(unwanted)


@cache
def _notebook() -> _Notebook:
    return _Notebook(get_ipython())


def _held_only_by_ipywidgets(widgets: tuple[Widget, ...]) -> list[Widget]:
    """ipywidgets keeps a widget in a dict by its id, and its methods as callbacks.

    Any other reference counts as somebody's. So if ipywidgets changes its ways, our
    widgets stay open, and none is closed too soon.
    """
    unheld = {id(widget): widget.model_id for widget in widgets}
    for holder in gc.get_referrers(*widgets):
        if holder is widgets or isinstance(holder, MethodType):
            continue
        for held in gc.get_referents(holder):
            model_id = unheld.get(id(held))
            if model_id and not (isinstance(holder, dict) and model_id in holder):
                del unheld[id(held)]
    return [widget for widget in widgets if id(widget) in unheld]


def _parts(widget: Widget) -> Iterator[Widget]:
    """Its children, layout and style, and theirs. A `Live` one looks after itself."""
    for name in widget.keys:
        value = getattr(widget, name)
        values: Iterable[object] = value if isinstance(value, tuple) else [value]
        for part in values:
            if isinstance(part, Widget) and not isinstance(part, Live):
                yield part
                yield from _parts(part)
