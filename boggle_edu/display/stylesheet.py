"""The player's styles, read from its CSS files, for pictures that stand alone."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from boggle_edu.display.web.assets import asset

SVG = "{http://www.w3.org/2000/svg}"


class Rule(NamedTuple):
    selector: str  # such as ".at-good .face.path"
    declarations: str


def theme() -> dict[str, str]:
    """The light theme's colours and fonts, by name, such as "--ink"."""
    light = asset("display/web/theme.css").partition("}")[0]
    return dict(re.findall(r"(--[\w-]+): (.+);", light))


@cache
def _rules() -> tuple[Rule, ...]:
    """The rules of drawing.css. Few programs know var(), so it is written out."""
    values, css = theme(), asset("display/web/drawing.css")
    css = re.sub(r"var\((.+?)\)", lambda match: values[match[1]], css)
    lines = re.findall(r"^\.drawing (.+?) \{ (.*) \}$", css, re.MULTILINE)
    return tuple(Rule(*line) for line in lines)


def style_for(markup: str) -> str:
    """The rules that `markup` uses, as CSS."""
    used = set(" ".join(re.findall(r'class="(.*?)"', markup)).split())
    return " ".join(
        f"{selector} {{ {declarations} }}"
        for selector, declarations in _rules()
        if used.issuperset(re.findall(r"\.([\w-]+)", selector))
    )


def with_attributes(svg: str) -> str:
    """`svg` with its styles as attributes. Office programs know little CSS."""
    root = ElementTree.fromstring(svg)
    rules = sorted(_rules(), key=lambda rule: rule.selector.count("."))  # as CSS does
    for element, own, inherited in _with_classes(root, set()):
        for selector, declarations in rules:
            *outer, inner = map(_names, selector.split())
            if inner <= own and all(each <= inherited for each in outer):
                element.attrib.update(re.findall(r"([\w-]+): (.+?);", declarations))
    for style in root.findall("style"):
        root.remove(style)
    root.set("xmlns", SVG.strip("{}"))
    return ElementTree.tostring(root, encoding="unicode")


def _names(selector: str) -> set[str]:
    """The tag and the classes of a simple selector: {".link", ".path"}."""
    return set(re.findall(r"\.?[\w-]+", selector))


def _with_classes(
    element: ElementTree.Element, inherited: set[str]
) -> Iterator[tuple[ElementTree.Element, set[str], set[str]]]:
    """Each element, with its own tag and classes, and those of its ancestors."""
    element.tag = element.tag.removeprefix(SVG)
    classes = element.attrib.pop("class", "").split()
    own = {element.tag, *(f".{name}" for name in classes)}
    yield element, own, inherited
    for child in element:
        yield from _with_classes(child, inherited | own)
