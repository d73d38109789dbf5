"""An oracle that knows no solution: is everything that `watch` shows true?

The code is run a second time, not rewritten, under a plain trace function. At each
moment of the recording, each claim is put to Python itself: names and conditions are
evaluated in the live frames, and texts are parsed and matched with the live values.
"""

import ast
import contextlib
import io
import linecache
import re
import sys
from collections import Counter, deque
from collections.abc import Collection, Iterator

from boggle_edu import Board
from boggle_edu.display.playback.facts import GLOBAL, Pointers, value_at
from boggle_edu.runner.entry import prepare
from boggle_edu.runner.limits import is_learners
from boggle_edu.runner.saved_state import SavedState
from boggle_edu.steps import Discover, Enter, Skip
from boggle_edu.tracer.observing.functions import named_by
from boggle_edu.tracer.watching import trace

from tracer.conditions import outcomes, plain

MISSING = object()


def verified(solution, *args):
    """The recording, and how many claims of each kind were found to be true."""
    recording = trace(solution, *args)
    oracle, state = Oracle(recording), SavedState(solution)
    call, printed = prepare(solution, args, {}, named_by(solution)), io.StringIO()
    earlier, result, error = sys.gettrace(), None, None
    with contextlib.redirect_stdout(printed):
        sys.settrace(oracle.on_event)
        try:
            result = call()
            result = list(result) if isinstance(result, Iterator) else result
        except Exception as raised:
            error = raised
        finally:
            sys.settrace(earlier)
    state.restore()
    assert not oracle.falsehoods, oracle.falsehoods[:3]
    assert oracle.moment == oracle.end, f"moment {oracle.moment} never happened"
    assert recording.facts.printed == printed.getvalue()
    if error:
        assert recording.note.startswith(type(error).__name__)
    else:
        assert says(recording.facts.result, result)
    return recording, oracle.checked


def says(text, value):
    """Is `text` true of `value`? An ellipsis leaves things out, and claims nothing."""
    source = re.sub(r"(, )?(…|\.\.\. [\d,]+ items|\.\.\.)(?=[]})])", r"\1*_", text)
    source = re.sub(r"(\{[^{}]*: .*), \*_\}", r"\1, **_}", source)
    try:
        node = ast.parse(re.sub(r"<[\w ]+>", "_", source), mode="eval").body
    except SyntaxError:
        return "…" in text or "..." in text
    return matches(node, value)


def matches(node, value):
    match node:
        case ast.Name("_"):
            return True
        case ast.Call(ast.Name("deque" | "frozenset" | "Queue"), [inner]):
            return matches(inner, getattr(value, "queue", value))
        case ast.Call(ast.Name("set" | "frozenset"), []):
            return value == set()
        case ast.Call(ast.Name(kind), given, fields):
            own = [getattr(value, name) for name in ("val",) if hasattr(value, name)]
            return (
                kind == type(value).__name__
                and all(matches(a, b) for a, b in zip(given, own, strict=False))
                and all(matches(f.value, getattr(value, f.arg)) for f in fields)
            )
        case ast.BinOp(ast.Constant(str(start)), ast.Mult(), ast.Name("_")):
            return value.startswith(start)  # a string that was cut short
        case ast.Starred():
            return True
        case ast.Set([ast.Starred()]):
            return isinstance(value, set | frozenset | dict)
        case ast.List(parts) | ast.Tuple(parts) | ast.Set(parts):
            known = [part for part in parts if not isinstance(part, ast.Starred)]
            if len(known) == len(parts) != len(value) or len(known) > len(value):
                return False
            if isinstance(node, ast.Set):
                return all(any(matches(part, each) for each in value) for part in known)
            return all(map(matches, known, value))
        case ast.Dict(keys, items):
            known = [key for key in keys if key]
            if len(known) == len(keys) != len(value):
                return False
            pairs = [*map(matches, known, value)]
            return all([*pairs, *map(matches, items[: len(known)], value.values())])
    shown = eval(ast.unparse(node), {"inf": float("inf"), "nan": None})
    return repr(shown) == repr(value)


def is_generated(code):
    """As the methods of a dataclass or a namedtuple are."""
    return "__create_fn__" in code.co_qualname or code.co_varnames[:1] == ("_cls",)


def as_text(value):
    return value if isinstance(value, str) else repr(value)


class Oracle:
    def __init__(self, recording):
        self.facts = facts = recording.facts
        self.board = recording.steps[0].board
        self.end = (
            len(facts.moments) if facts.detail_ends is None else facts.detail_ends
        )
        if (
            "long loop" in recording.note
        ):  # The lines that were passed over had no moments.
            self.end = min(self.end, 150)
        self.moment, self.falsehoods, self.checked = 0, [], Counter()
        self.numbers = {}  # of each frame
        self.given = {}  # the arguments of each frame
        self.real = {}  # the object that each drawn node is known to be
        self.coming = iter(
            n for n, call in enumerate(facts.frames) if not call.is_cached
        )
        self.changes, self.shown = deque(facts.changes), {}
        self.steps = {}
        for moment, step in zip(facts.step_moments, recording.steps, strict=True):
            self.steps.setdefault(moment, []).append(step)
        # Each quoted condition, by the moment at which its line was about to run.
        self.conditions, latest = {}, {}
        for moment, (number, (_, line), tested) in enumerate(facts.moments):
            call = facts.frames[number]
            for each in filter(None, [tested, moment == call.ended and call.reason]):
                self.conditions.setdefault(latest[number, each.line], []).append(each)
            latest[number, line] = moment

    def on_event(self, frame, event, value):
        code = frame.f_code
        is_inline = re.fullmatch(r"<(\w+comp|genexpr)>", code.co_name)
        is_inline = is_inline or is_generated(code)
        if (
            is_inline or not is_learners(frame) or not code.co_flags & 1
        ):  # 1: a function
            return None
        is_new = frame not in self.numbers
        if is_new:
            self.numbers[frame] = next(self.coming, None)
            self.given[frame] = list(frame.f_locals.values())
        while self.moment < self.end and self.call.is_cached:
            self.moment += 1
        if self.moment < self.end and self.is_due(frame, event, value, is_new):
            try:
                self.check(frame, event, value)
            except Exception as error:  # It must not be raised into the code.
                self.falsehoods.append((self.moment, repr(error)))
            self.moment += 1
        return self.on_event

    @property
    def call(self):
        return self.facts.frames[self.facts.moments[self.moment].frame]

    def is_due(self, frame, event, value, is_new):
        """Is this event the next moment? Python reports some lines more than once."""
        number, (file, line), _ = self.facts.moments[self.moment]
        if number != self.numbers[frame] or event == "exception":
            return False
        if self.moment == self.call.began or event == "call":
            return is_new
        is_yield = any(moment == self.moment for moment, _ in self.call.finds)
        is_last = self.moment == self.call.ended and self.call.has_returned
        if event == "return":
            text = linecache.getline(file, line)
            is_again = "yield" in text and "yield from" not in text
            return is_last or (is_again and (is_yield or value is not None))
        return not is_last and frame.f_lineno in header_lines(file, line)

    def claim(self, kind, is_true, *details):
        self.checked[kind] += 1
        if not is_true:
            self.falsehoods.append((self.moment, kind, *map(repr, details)))

    def check(self, frame, event, value):
        self.stack = []
        while frame:
            self.stack += [frame] if frame in self.numbers else []
            frame = frame.f_back
        call, own = self.call, self.stack[0].f_locals
        self.claim("call", call.function == self.stack[0].f_code.co_name)
        for name, text in call.arguments.items() if event == "call" else ():
            self.claim("argument", says(text, own[name]), name, text)
        for name, text in call.shared.items() if event == "call" else ():
            self.claim("argument", says(text, self.find(name)), name, text)
        if event == "return" and call.result is not None:
            self.claim("result", says(call.result, value), call.result, value)
            self.claim("result", not (call.is_skip and value), value)
        self.check_variables()
        for name, history in self.facts.frontiers.items():
            items, theirs = value_at(history, self.moment, None), self.find(name)
            if items is not None and len(items) <= 40:
                text = f"[{', '.join(items)}]"
                self.claim(
                    "frontier", says(text, getattr(theirs, "queue", theirs)), text
                )
        if view := self.facts.board:
            check = (
                self.check_tiles if isinstance(self.board, Board) else self.check_edges
            )
            check(view)
            self.check_pointers(view)
            self.check_steps()
            for overlay in view.overlays:
                self.check_overlay(overlay)
        if self.facts.linked:
            self.check_nodes(self.facts.linked)
            self.check_over_nodes(self.facts.linked, event, value)
        self.check_conditions()

    def find(self, name, stack=None):
        """What `name` means in the innermost call that has it."""
        for frame in stack or self.stack:
            names = {*frame.f_locals, *frame.f_code.co_names}
            if stack or re.match(r"\w+", name)[0] in names:
                with contextlib.suppress(NameError, AttributeError):
                    return eval(name, frame.f_globals, dict(frame.f_locals))
        return MISSING

    def check_variables(self):
        while self.changes and self.changes[0].moment <= self.moment:
            _, owner, name, text, _ = self.changes.popleft()
            self.shown.setdefault(owner, {})[name] = text
        frames = {self.numbers[frame]: [frame] for frame in self.stack}
        for owner, stack in [*frames.items(), (GLOBAL, None)]:
            for name, text in self.shown.get(owner, {}).items():
                value = self.find(name, stack)
                if owner == GLOBAL:
                    value = self.stack[0].f_globals.get(name, value)
                if text is not None:
                    self.claim("variable", says(text, value), name, text, value)

    def check_conditions(self):
        """Each that is quoted ran, came out so, and was the last part of its test."""
        for is_true, text, line in self.conditions.get(self.moment, ()):
            deciding = outcomes(self.stack[0], line)
            self.claim("condition", [plain(text), is_true] in deciding, text, deciding)

    def check_tiles(self, view):
        grid = self.find(view.name) if view.name else MISSING
        tiles = {cell: self.board[cell] for cell in self.board}
        tiles |= {w.cell: w.tile for w in self.facts.writes if w.moment <= self.moment}
        rows = getattr(grid, "rows", grid)
        if isinstance(rows, list | tuple) and len(rows) == self.board.height:
            for (r, c), tile in tiles.items():
                is_blank = tile == " "
                is_right = (
                    is_blank or tile == as_text(rows[r][c]) or says(tile, rows[r][c])
                )
                self.claim("tile", is_right, (r, c), tile)

    def check_edges(self, view):
        graph = self.find(view.name) if view.name else MISSING
        graph = getattr(graph, "_neighbours", graph)
        is_there = isinstance(graph, dict | list | tuple | set)
        if not is_there or self.moment < view.edges[0][0]:
            return
        edges = set()
        for a, entry in graph.items() if isinstance(graph, dict) else enumerate(graph):
            if row := re.fullmatch(r"a (.) b: \((.*)\) is in [\w.]+", view.legend):
                parts = dict(zip(row[2].split(", "), entry, strict=True))
                weight = repr(parts["w"]) if "w" in parts else ""
                edges.add((parts["a"], parts["b"], weight))
                edges |= {(parts["b"], parts["a"], weight)} if row[1] != "→" else set()
            elif "[a] is b" in view.legend:
                edges |= {(a, entry, "")} if a != entry else set()
            elif "[a][b]" in view.legend:
                ends = [b for b, w in enumerate(entry) if w not in (0, float("inf"))]
                edges |= {
                    (a, b, "" if entry[b] == 1 else str(entry[b]))
                    for b in ends
                    if a != b
                }
            elif "weight" in view.legend:
                order = 1 if "(b, weight)" in view.legend else -1
                edges |= {(a, b, repr(w)) for b, w in (pair[::order] for pair in entry)}
            else:
                edges |= {
                    (a, b, repr(entry[b]) if isinstance(entry, dict) else "")
                    for b in entry
                }
        drawn = value_at(view.edges, self.moment, {}).items()
        shown = {(a, b, w) for (a, b), weights in drawn for w in weights.split(" ")}
        self.claim("edges", shown == edges, shown, edges)

    def check_pointers(self, view):
        running, waiting = value_at(view.pointers, self.moment, Pointers())
        for spot, label in running:
            value = self.find(f"({label})", self.stack[:1])
            is_right = spot == (hashable(value) if "," in label else self.spot(value))
            self.claim("pointer", is_right, label, spot, value)
        for spot, label in waiting:
            values = [
                hashable(self.find(f"({label})", [frame])) for frame in self.stack[1:]
            ]
            values = values if "," in label else list(map(self.spot, values))
            self.claim("pointer", spot in values, label, spot)

    def spot(self, value):
        """Where a value is drawn. The legend may say that pairs are turned round."""
        value = hashable(value)
        is_turned = self.facts.board.is_column_first and type(value) is tuple
        return value[::-1] if is_turned else value

    def check_steps(self):
        """The spot that a call enters or skips is made of its own arguments."""
        for step in self.steps.get(self.moment, ()):
            is_call = self.moment == self.call.began and not self.facts.frontiers
            if isinstance(step, Enter) and is_call:
                spot, given = step.path[-1], list(self.stack[0].f_locals.values())
                self.claim("step", is_made_of(spot, given), spot)
            elif isinstance(step, Skip):
                self.claim("step", self.call.is_skip or self.call.is_cached)
            elif isinstance(step, Discover):
                waiting = [self.find(name) for name in self.facts.frontiers]
                items = [
                    i
                    for each in waiting
                    if each is not MISSING
                    for i in getattr(each, "queue", each)
                ]
                self.claim("step", any(is_made_of(step.cell, [item]) for item in items))

    def check_overlay(self, overlay):
        theirs, shown = (
            self.find(overlay.name),
            value_at(overlay.history, self.moment, {}),
        )
        theirs = getattr(theirs, "queue", theirs)
        if not isinstance(theirs, dict | list | tuple | set | frozenset | deque):
            self.claim("overlay", not shown, overlay.name, shown)
            return
        for spot in self.board:
            text = shown.get(spot)
            if isinstance(theirs, dict):
                is_right = is_entry(text, theirs, self.spot(spot))
            elif overlay.is_table:
                text = overlay.blank if text is None else text or "True"
                if (value := entry_of(theirs, spot)) is MISSING or not text:
                    continue
                is_right = says(text, value)
            elif overlay.name in self.facts.frontiers:
                is_right = text is None or any(is_made_of(spot, [i]) for i in theirs)
                is_right &= bool(shown) or not theirs or isinstance(self.board, Board)
            else:
                is_right = (text is not None) == (spot in map(self.spot, theirs))
            self.claim("overlay", is_right, overlay.name, spot, text, theirs)

    def check_nodes(self, view):
        """From each pointer and known node, the edges lead where the real ones do."""
        nodes = value_at(view.nodes, self.moment, {})
        running = value_at(view.pointers, self.moment, Pointers()).running
        waiting = [(spot, self.find(name, self.stack[:1])) for spot, name in running]
        waiting += self.real.items()
        real = {}
        while nodes and waiting:
            number, thing = waiting.pop()
            self.claim("node", self.real.setdefault(number, thing) is thing, number)
            if number in real or number not in nodes:
                continue
            real[number], node = thing, nodes[number]
            parts = thing if isinstance(thing, dict) else {}
            fields = {
                n: getattr(thing, n, None) for n in getattr(thing, "__slots__", ())
            }
            fields |= getattr(thing, "__dict__", {})
            own = [*fields.values(), *parts.values()]
            self.claim("node", not node.label or node.label in map(as_text, own), node)
            self.claim("node", not node.is_ringed or any(each is True for each in own))
            named = fields | {f"[{key!r}]": item for key, item in parts.items()}
            for name, text in (note.split(": ", 1) for note in node.notes):
                is_unnamed = "…" in name or "<" in name  # as an `object()` for a key is
                self.claim("node", is_unnamed or says(text, named[name]), name, text)
            children = [
                (field, as_text(key), child)
                for field, held in [("", parts), *fields.items()]
                for key, child in entries_of(held)
                if type(child) is type(thing)
                or any(type(child) is type(r) for r in real.values())
                if not (type(child) is dict and field)
            ]
            for field, key, target in node.edges:
                held = fields[field] if field else parts
                found = [c for k, c in entries_of(held) if not key or as_text(k) == key]
                if key == "":  # The items of a plain list come in order.
                    found = found[
                        [e for e in node.edges if e[:2] == (field, key)].index(
                            (field, key, target)
                        ) :
                    ]
                waiting.append((target, found[0]))
            self.claim("node", len(children) <= len(node.edges), node, children)
        self.claim("node", len(set(map(id, real.values()))) == len(real))

    def check_over_nodes(self, view, event, value):
        """The path of the waiting calls, the overlays, and the results."""
        if not value_at(view.nodes, self.moment, {}):
            return
        for spot, name in value_at(view.pointers, self.moment, Pointers()).waiting:
            held = [self.find(name, [frame]) for frame in self.stack[1:]]
            self.claim("node pointer", is_among(self.real[spot], held), name)
        for overlay in view.overlays:
            theirs = self.find(overlay.name)
            theirs = getattr(theirs, "queue", theirs)
            theirs = theirs if isinstance(theirs, Collection) else ()
            items = [each if isinstance(each, tuple) else (each,) for each in theirs]
            shown = value_at(overlay.history, self.moment, {})
            self.claim("node overlay", len(shown) <= len(items), overlay.name)
            for number, thing in self.real.items():
                is_in = any(is_among(thing, item) for item in items)
                is_first = any(is_among(thing, item[:1]) for item in items)
                is_right = is_in if number in shown else not is_first
                if shown.get(number):
                    values = zip(items, theirs.values(), strict=True)
                    own = [each for key, each in values if is_among(thing, key)]
                    is_right = any(says(shown[number], each) for each in own)
                self.claim("node overlay", is_right, overlay.name, number)
        for moment, (spot, text, other) in view.results:
            if moment == self.moment and text:
                is_its = is_among(self.real[spot], self.given[self.stack[0]])
                is_right = event == "return" and is_its and says(text, value)
                is_right &= other is None or self.real.setdefault(other, value) is value
                self.claim("node result", is_right, text, value)


def is_among(thing, things):
    return any(thing is each for each in things)


def is_entry(text, table, key):
    """None claims that `key` is absent, and an empty text only that it is there."""
    if text is None or key not in table:
        return text is None and key not in table
    return not text or says(text, table[key])


def entries_of(held):
    if isinstance(held, dict):
        return list(held.items())
    return (
        list(enumerate(held))
        if isinstance(held, list | tuple | set)
        else [(None, held)]
    )


def entry_of(table, spot):
    try:
        return table[spot[0]][spot[1]] if type(spot) is tuple else table[spot]
    except (IndexError, TypeError):  # while the table is being built
        return MISSING


def hashable(value):
    return tuple(value) if isinstance(value, list) else value


def is_made_of(spot, values, depth=3):
    parts = list(values)
    for _ in range(depth):
        containers = [each for each in parts if isinstance(each, list | tuple)]
        records = [vars(each).values() for each in parts if hasattr(each, "__dict__")]
        parts += [part for each in containers + records for part in each][:200]
    plain = [hashable(part) for part in parts if type(part) in (int, str, tuple, list)]
    return spot in plain or (
        type(spot) is tuple and all(part in plain for part in spot)
    )


def header_lines(file, line):
    """The lines of the statement that begins at `line`, less its body."""
    lines = linecache.getlines(file)
    for last in range(line, min(line + 15, len(lines)) + 1):
        text = "".join(lines[line - 1 : last])
        code = re.sub(r"""(".*?"|'.*?'|#.*)""", "", text)
        is_open = sum(map(code.count, "([{")) > sum(map(code.count, ")]}"))
        if not (is_open or code.rstrip().endswith("\\")):
            return range(line, last + 1)
    return range(line, line + 1)
