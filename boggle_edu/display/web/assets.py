"""What every widget and saved web page is made from."""

from html import escape
from importlib.resources import files

PLAYER_SCRIPTS = (
    "scene",
    "panels",
    "layout",
    "controls",
    "predict_questions",
    "predict",
    "player",
)
PLAYER_STYLES = ("theme", "drawing", "panels", "player")
PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
</head>
<body class="{body_class}"><main>{body}</main></body>
</html>
"""


def asset(*names: str) -> str:
    """The text of files in the package, such as "display/web/theme.css", joined."""
    package = files("boggle_edu")
    return "\n".join((package / name).read_text(encoding="utf-8") for name in names)


def player_module() -> str:
    """A widget is one module with no relative imports, so its files are joined."""
    return asset(*(f"display/web/{name}.js" for name in PLAYER_SCRIPTS))


def player_css() -> str:
    return asset(*(f"display/web/{name}.css" for name in PLAYER_STYLES))


def web_page(title: str, body: str, style: str = "", body_class: str = "") -> str:
    """A page that needs no other file. `title` is text, and `body` is HTML."""
    return PAGE.format(
        title=escape(title), body=body, style=style, body_class=body_class
    )
