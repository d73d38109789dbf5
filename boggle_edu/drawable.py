"""The one way from the data structures to their pictures."""

from pathlib import Path
from typing import Any


class Drawable:
    """A structure that draws itself. The drawing code is loaded only when wanted."""

    def save(
        self: Any, path: str | Path, *, overwrite: bool = False, bare: bool = False
    ) -> None:
        """Write a picture of this to an .svg, .png or .pdf file."""
        from boggle_edu.display.structures import draw

        draw(self).save(path, overwrite=overwrite, bare=bare)

    def _repr_html_(self: Any) -> str:
        """Jupyter calls this to show the last value of a cell."""
        from boggle_edu.display.structures import as_html

        return as_html(self)
