"""A lesson, as a deck quotes it: its cells, found by their words, and their results."""

import ast
import io
import json
import linecache
from contextlib import redirect_stdout
from typing import Any, NamedTuple

from boggle_edu.errors import InputError
from boggle_edu.lab import lessons_folder


class Result(NamedTuple):
    printed: str
    value: object  # of the last line, which a notebook would show


class Lesson:
    def __init__(self, number: str):
        files = {file.name[:2]: file for file in lessons_folder().glob("[0-9]*.ipynb")}
        if number.zfill(2) not in files:
            raise InputError(f"There is no lesson {number}.")
        self.number = int(number)
        self.cells = json.loads(files[number.zfill(2)].read_bytes())["cells"]
        self.sources = ["".join(cell["source"]) for cell in self.cells]
        self.results: list[Result] = []
        self.names: dict[str, Any] = {"__name__": "lesson", "display": lambda _: None}

    def passage(self, words: str, *, start: str = "") -> str:
        """The one paragraph of prose that has `words`, and begins with `start`."""
        paragraphs = [
            paragraph
            for cell, source in zip(self.cells, self.sources, strict=True)
            for paragraph in source.split("\n\n")
            if cell["cell_type"] == "markdown" and paragraph.startswith(start)
        ]
        what = "Predict box" if start else "paragraph"
        return paragraphs[self._find(words, paragraphs, what)]

    def source(self, words: str) -> str:
        """The text of the one cell that has `words`."""
        return self.sources[self._find(words, self.sources, "cell")]

    def result(self, words: str) -> Result:
        """Run the lesson as far as the one code cell that has `words`."""
        code = [
            source if cell["cell_type"] == "code" else ""
            for cell, source in zip(self.cells, self.sources, strict=True)
        ]
        wanted = self._find(words, code, "code cell")
        for index in range(len(self.results), wanted + 1):
            # An exercise's last line would check its starter.
            is_exercise = "exercise" in self.cells[index]["metadata"].get("tags", [])
            source = code[index].rpartition("\n")[0] if is_exercise else code[index]
            self.results.append(run(source, self.names))
        return self.results[wanted]

    def _find(self, words: str, texts: list[str], what: str) -> int:
        found = [index for index, text in enumerate(texts) if words in text]
        if len(found) != 1:
            count = "more than one" if found else "no"
            raise InputError(f'Lesson {self.number} has {count} {what} with "{words}".')
        return found[0]


def run(source: str, names: dict[str, Any]) -> Result:
    """Run `source` as a notebook runs a cell."""
    file = f"<cell {hash(source):x}>"  # `watch` reads a function's source by this name.
    linecache.cache[file] = (len(source), None, source.splitlines(True), file)
    module = ast.parse(source, file)
    last: ast.expr = ast.parse("None", mode="eval").body
    if module.body and isinstance(statement := module.body[-1], ast.Expr):
        last, module.body = statement.value, module.body[:-1]
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(module, file, "exec"), names)
        value = eval(compile(ast.Expression(last), file, "eval"), names)
    return Result(printed.getvalue(), value)
