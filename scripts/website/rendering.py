"""Filling in the files of templates/."""

import hashlib
import re
from base64 import b64encode
from pathlib import Path

import jinja2
import mistune
import pygments
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from website.addresses import address_to_read
from website.outputs import needs_kernel, output_html
from website.wording import worded_for


def render(template: str, **values: object) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters |= {"prose": prose, "python": highlighted, "html": output_html}
    templates.filters["csp_hash"] = csp_hash
    templates.tests["needing_kernel"] = needs_kernel
    return templates.get_template(template).render(**values)


def prose(markdown: str) -> str:
    """Markdown as HTML, with links between notebooks led to their pages."""
    html = str(mistune.html(worded_for("page", markdown)))
    html = re.sub(r'(?<=href=")(\w+)\.ipynb', lambda to: address_to_read(to[1]), html)
    # Whatever may scroll sideways has to be within reach of the keyboard.
    return re.sub(r"<(pre|table)>", r'<\1 tabindex="0">', html)


def highlighted(source: str) -> str:
    return str(pygments.highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)))


def csp_hash(script: str) -> str:
    """How a content security policy allows this one script."""
    return f"'sha256-{b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
