"""What a code cell shows, as HTML that needs no kernel."""

from base64 import b64decode
from collections.abc import Iterator, Mapping
from html import escape
from typing import Any

from boggle_edu import Game
from boggle_edu.display.web.embedding import widget_element, widget_script
from boggle_edu.lab import WIDGET_VIEW

Json = Mapping[str, Any]

SPARE_ROUNDS = 12  # for a game's "New game", which has no kernel to ask


def output_html(output: Json, widgets: Json) -> str:
    """`widgets` is the notebook's stored widget state, by model id."""
    if output["output_type"] == "stream":
        return printed(output["text"])
    if output["output_type"] == "error":
        return printed(f"{output['ename']}: {output['evalue']}")
    forms = output["data"]
    if live := "".join(widget_html(widget) for widget in shown(output, widgets)):
        return live
    if "text/html" in forms:
        return str(forms["text/html"])
    return "" if WIDGET_VIEW in forms else printed(forms["text/plain"])


def needs_kernel(output: Json, widgets: Json) -> bool:
    """Whether the page leaves out some control that works only with Python running."""
    return any(not widget_html(widget) for widget in shown(output, widgets))


def shown(output: Json, widgets: Json) -> Iterator[Json]:
    """The widgets in an output, in order, taken out of their boxes."""

    def unbox(model_id: str) -> Iterator[Json]:
        widget = widgets[model_id]
        if "children" not in widget["state"]:
            yield widget
        for child in widget["state"].get("children", []):
            yield from unbox(child.removeprefix("IPY_MODEL_"))

    if view := output.get("data", {}).get(WIDGET_VIEW):
        yield from unbox(view["model_id"])


def widget_html(widget: Json) -> str:
    """A working player, game or quiz, the text of an HTML widget, or else ""."""
    state = widget["state"]
    if widget["model_name"] == "HTMLModel":
        return f"<div>{state['value']}</div>"
    if "_esm" not in state:
        return ""
    traits = {name: state[name] for name in state if name not in ("_esm", "_css")}
    for buffer in widget.get("buffers", []):
        traits[buffer["path"][0]] = b64decode(buffer["data"])
    if "_round" in traits:
        traits["_spare"] = spare_rounds()
    return widget_element(tag_of(state), traits)


def widget_scripts(widgets: Json) -> str:
    """The script of each kind of widget, which a page needs only once."""
    states = [widget["state"] for widget in widgets.values()]
    kinds = {tag_of(state): state for state in states if "_esm" in state}
    return "".join(
        widget_script(tag, state["_esm"], state.get("_css", ""))
        for tag, state in kinds.items()
    )


def tag_of(state: Json) -> str:
    """Such as "boggle-quiz", for a widget of the class `Quiz`."""
    return f"boggle-{state['_anywidget_id'].split('.')[-1].lower()}"


def spare_rounds() -> list[Json]:
    """Rounds on the dice, leaving out the half of them with the fewest words."""
    rounds = [Game(seed=seed)._round for seed in range(2 * SPARE_ROUNDS)]
    return sorted(rounds, key=lambda each: len(each["answers"]))[SPARE_ROUNDS:]


def printed(text: str) -> str:
    return f'<pre class="site-printed" tabindex="0">{escape(text.rstrip())}</pre>'
