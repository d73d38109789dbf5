"""Widgets that leave a still in a saved notebook, and are freed when done with.

ipywidgets holds every widget until it is closed, and IPython holds every result in
`Out`. So after a cell is run again we take away those two holds on what it showed
before, and let the garbage collector say whether anybody else still wants it.
"""

import gc
import weakref
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

import ipywidgets
from anywidget._util import repr_mimebundle
from IPython.core.getipython import get_ipython
from ipywidgets import Widget

Bundle = tuple[dict[str, Any], dict[str, Any]]  # the forms, and their metadata

TWINS = 3  # with no cell ids, so many runs of one text may be different cells


class Live(Widget):  # type: ignore[misc]
    """Put this first among a widget's bases, and give it `still` and `__repr__`."""

    _ipython_display_ = None  # ipywidgets 7 has one, which would hide the mimebundle

    def __init__(self, *children: Any, **traits: Any):
        super().__init__(*children, **traits)
        _keeper().adopt(self)

    def still(self) -> str:
        """HTML for places where a widget cannot run."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **_: Any) -> Bundle:
        return mimebundle(self, self, self.still())


def mimebundle(result: object, widget: Widget, still: str) -> Bundle:
    """Show `result` as `widget`, or as the HTML `still` where that cannot run."""
    _keeper().adopt(widget)
    _keeper().hold(result, widget)
    forms, metadata = repr_mimebundle(widget.model_id, repr(result))
    return forms | {"text/html": still}, metadata


class _Run(NamedTuple):
    number: int | None  # as in `Out`
    shown: list[object]


class _Keeper:
    """Holds what each cell has on show, and frees our other widgets if it can."""

    def __init__(self, shell: Any):
        self.shell = shell
        self.ours: weakref.WeakSet[Widget] = weakref.WeakSet()
        self.showing: list[object] = []  # since the last cell ended
        self.runs: dict[str, list[_Run]] = {}
        self.has_news = False  # a collection is too slow to follow every cell
        if shell:
            shell.events.register("post_run_cell", self.after_cell)

    def adopt(self, widget: Widget) -> None:
        if widget._view_count is None:
            widget._view_count = 0  # This asks the browser to count its views.
        self.ours.add(widget)
        self.has_news = True

    def hold(self, *shown: object) -> None:
        if self.shell:
            self.showing += shown

    def after_cell(self, result: Any) -> None:
        if result is None:  # The cell was interrupted before it began.
            return
        cell_id = getattr(result.info, "cell_id", None)
        runs = self.runs.setdefault(cell_id or result.info.raw_cell, [])
        runs.append(_Run(result.execution_count, self.showing))
        self.showing = []
        if len(runs) > (1 if cell_id else TWINS):
            self.forget(runs.pop(0))
        if self.has_news:
            self.has_news = False
            _free_unless_held(each for each in self.ours if not each._view_count)

    def forget(self, run: _Run) -> None:
        self.has_news |= bool(run.shown)
        results = self.shell.history_manager.output_hist
        if any(results.get(run.number) is each for each in run.shown):
            del results[run.number]
            for names in (self.shell.user_ns, self.shell.user_ns_hidden):
                names.pop(f"_{run.number}", None)


@cache
def _keeper() -> _Keeper:
    return _Keeper(get_ipython())


def _free_unless_held(widgets: Iterable[Widget]) -> None:
    """A widget that is collected closes itself. The rest are put back as they were."""
    registry = getattr(ipywidgets.widgets.widget, "_instances", None)
    registry = Widget.widgets if registry is None else registry  # in ipywidgets 7
    loose = weakref.WeakSet(_with_parts(widgets))
    try:
        for widget in loose:
            del registry[widget.model_id]
            widget.comm.on_msg(None)
        widget = None  # or this name would hold the last of them
        gc.collect()
    finally:
        for widget in loose:
            registry[widget.model_id] = widget
            widget.comm.on_msg(widget._handle_msg)


def _with_parts(values: Iterable[object]) -> Iterator[Widget]:
    """The open widgets among `values`, and their children, layouts and styles."""
    for value in values:
        if isinstance(value, tuple):
            yield from _with_parts(value)
        elif isinstance(value, Widget) and value.comm:
            yield value
            yield from _with_parts(getattr(value, name) for name in value.keys)
