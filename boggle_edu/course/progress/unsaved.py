"""Output that a notebook shows but does not store, since it would soon be false."""

from typing import Any

PLACEHOLDER = "Run this cell to bring it up to date."


class Unsaved:
    """Give it `html`. A saved notebook keeps only a line that says to run the cell."""

    def html(self) -> str:
        raise NotImplementedError

    def _repr_mimebundle_(self, **_: Any) -> Any:
        import ipywidgets  # here, so that `check` can log a pass without loading it

        from boggle_edu.display.web.live import mimebundle

        # Links to other notebooks work in an Output widget, and not in an HTML one.
        data = {"text/html": self.html()}
        shown = {"output_type": "display_data", "data": data, "metadata": {}}
        widget = ipywidgets.Output(outputs=[shown])
        forms, metadata = mimebundle(self, widget, f"<p><em>{PLACEHOLDER}</em></p>")
        return forms | {"text/plain": PLACEHOLDER}, metadata
