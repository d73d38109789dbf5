"""What every widget and saved web page is made from."""

from html import escape
from importlib.resources import files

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


def web_page(title: str, body: str, style: str = "", body_class: str = "") -> str:
    """A page that needs no other file. `title` is text, and `body` is HTML."""
    return PAGE.format(
        title=escape(title), body=body, style=style, body_class=body_class
    )
