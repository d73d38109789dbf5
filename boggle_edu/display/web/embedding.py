"""A widget in a plain web page, with no kernel: one script, and an element for each.

    page = player_script() + Animation(steps).html()

None of this imports Jupyter. standalone.js says what the page can do with an element.
An ancestor with `data-host-keys="ArrowRight PageDown"` keeps those keys for the page,
as slides do for a clicker.
"""

import json
import zlib
from base64 import b64encode
from collections.abc import Mapping
from typing import Any

from boggle_edu.display.web.assets import asset, player_css, player_module

PLAYER_TAG = "boggle-player"


def player_script() -> str:
    """HTML that makes every <boggle-player> in a page work, now or when it is added."""
    return widget_script(PLAYER_TAG, player_module(), player_css())


def player_element(
    state: Mapping[str, Any], *, fill: bool = False, page_keys: bool = False
) -> str:
    """A player, from the `state` of an `Animation` or of a stored widget.

    With `fill` it takes the height that the page gives its element, where otherwise
    it chooses its own. With `page_keys` its keys work without the focus.
    """
    options = " data-fill" * fill + " data-page-keys" * page_keys
    last = max(track["length"] for track in state["_setup"]["tracks"]) - 1
    return widget_element(PLAYER_TAG, {**state, "last": last}, options)


def widget_script(tag: str, module: str, css: str) -> str:
    """HTML that defines the element `tag`, to run an anywidget's `module`."""
    define = asset("display/web/standalone.js")
    arguments = json.dumps([tag, module]).replace("<", "\\u003c")  # as in </script>
    css += f"{tag} {{ display: block; }}"
    return f"<style>{css}</style><script>({define})(...{arguments})</script>"


def widget_element(tag: str, state: Mapping[str, object], options: str = "") -> str:
    packed = {
        name: b64encode(zlib.compress(value)).decode()
        for name, value in state.items()
        if isinstance(value, bytes | memoryview)
    }
    plain = {name: value for name, value in state.items() if name not in packed}
    data = json.dumps({"state": plain, "packed": packed}, separators=(",", ":"))
    for character in "'&<":  # JSON's escapes, so that no text can end the attribute
        data = data.replace(character, f"\\u{ord(character):04x}")
    return f"<{tag}{options} data-widget='{data}'></{tag}>"
