"""Spoil each worked solution in every small way, and see that `check` notices.

    PYTHONPATH=tests python -m course.mutants [EXERCISE...]

A mutant that passes is run on a wider search for inputs. If that shows it to be wrong,
the exercise has a hole: the script prints the mutant and the input, and fails.
"""

import ast
import difflib
import resource
import signal
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from functools import partial
from random import Random

from boggle_edu.checker.checking import passes
from boggle_edu.checker.trial import Runs
from boggle_edu.course import sources
from boggle_edu.course.catalogue import catalogue, look_up
from boggle_edu.runner import calling
from boggle_edu.runner.copying import copied
from boggle_edu.runner.nodes import structure

from course.wide_search import DRAW

DRAWS = 600
LONGEST_RUN = 8_000  # lines that the worked solution may take on one of those
SECONDS = 0.04  # of processor time for a small case, or it is taken never to end
MEMORY = 1_500_000_000  # bytes, for the mutants that double a list again and again
OPERATORS = [
    (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
    (ast.Add, ast.Sub, ast.Mult),
    (ast.BitAnd, ast.BitOr),
    (ast.And, ast.Or),
]
FUNCTIONS = [("min", "max", "sum"), ("any", "all"), ("sorted", "list", "set")]
METHODS = [("pop", "popleft"), ("append", "appendleft", "extend"), ("add", "update")]
PARTS = ("[1:]", "[:-1]", "[:1]", "[-1:]", "[-2:]", "[:3]")


def mutants(source):
    """Each distinct program that is one edit away from `source`."""
    tree = ast.parse(source)
    variables = [n for n in ast.walk(tree) if isinstance(n, ast.Name)]
    stored = {each.id for each in variables if isinstance(each.ctx, ast.Store)}
    given = {n.arg for n in ast.walk(tree) if isinstance(n, ast.arg)} - {"self"}
    names = sorted(stored | given)
    found = {ast.unparse(tree): None}
    for node in list(ast.walk(tree)):
        for field, old in list(ast.iter_fields(node)):
            for new in _in_place_of(node, field, old, names):
                setattr(node, field, new)
                found[ast.unparse(ast.fix_missing_locations(tree))] = None
                setattr(node, field, old)
    return list(found)[1:]


def _in_place_of(node, field, old, names):
    if isinstance(node, ast.Module):
        return
    if field == "iter":
        yield from (_code(f"list({ast.unparse(old)}){part}") for part in PARTS)
    if field == "test":
        yield from map(_code, ["True", "False", f"not ({ast.unparse(old)})"])
    if field == "attr":
        yield from _relatives(old, METHODS)
    if isinstance(old, ast.AST):
        yield from _others(old, names)
    if isinstance(old, list):
        for at, item in enumerate(old):
            before, after = old[:at], old[at + 1 :]
            yield from ([*before, new, *after] for new in _others(item, names))
            if field in ("elts", "values", "ifs", "keywords") and (
                len(old) > 1 or field in ("ifs", "keywords")
            ):
                yield before + after
            if after and field in ("elts", "args", "body", "orelse"):
                yield [*before, after[0], item, *after[1:]]
            if isinstance(item, ast.stmt):
                yield from _indented(before, item, after)


def _indented(before, statement, after):
    """The block with a line moved out of `statement`, into it, or made to end it."""
    if isinstance(statement, ast.For | ast.While | ast.If):
        body = statement.body
        if len(body) > 1:
            yield [*before, _with(statement, body[:-1]), body[-1], *after]
            yield [*before, body[0], _with(statement, body[1:]), *after]
        if after:
            yield [*before, _with(statement, [*body, after[0]]), *after[1:]]
        if before:
            yield [*before[:-1], _with(statement, [before[-1], *body]), *after]
        for last in (ast.Break(), ast.Return()):
            yield [*before, _with(statement, [*body, last]), *after]


def _others(node, names):
    yield from (kind() for kind in _relatives(type(node), OPERATORS))
    if isinstance(node, ast.stmt):
        yield ast.Pass()
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from map(ast.Constant, (value - 1, value + 1))
        case ast.Constant(str(text)):
            yield from map(ast.Constant, ("", "a", "z", "Z", text + text))
        case ast.Name(name, ast.Load()) if name in names:
            yield from map(_code, [*names, f"{name} + 1", f"{name} - 1"])
        case ast.Name(name):
            yield from map(_code, _relatives(name, FUNCTIONS))
        case ast.UnaryOp(_, operand) | ast.Call(ast.Attribute(operand, "copy")):
            yield operand
        case ast.Call(ast.Name(), [argument, *_]):
            yield from (argument, _code(f"{ast.unparse(node)} - 1"))
        case ast.BinOp(left, _, right):
            yield from (left, right)
        case ast.Subscript(whole):
            yield whole
        case ast.Compare(left, [first, second], [middle, right]):
            yield ast.Compare(left, [first], [middle])
            yield ast.Compare(middle, [second], [right])
        case ast.AugAssign(target, _, value):
            yield ast.Assign([target], value)
        case ast.Return(value) if value:
            yield from (ast.Expr(value), ast.Continue(), ast.Break())
        case ast.Continue():
            yield ast.Break()
        case ast.Expr(ast.YieldFrom(value)):
            yield ast.Expr(value)
        case ast.Expr(ast.Call() as call):
            yield ast.Return(call)


def _relatives(one, families):
    return [other for family in families if one in family for other in family]


def _code(text):
    return ast.parse(text, mode="eval").body


def _with(statement, body):
    changed = deepcopy(statement)
    changed.body = body
    return changed


def wider_cases(exercise, draws):
    """Inputs from `wide_search`, or else the exercise's own with other seeds."""
    if exercise.name in DRAW:
        chance, parameters = Random(exercise.name), exercise.all_cases[0]
        drawn = [DRAW[exercise.name](chance) for _ in range(draws)]
        cases = [dict(zip(parameters, args, strict=True)) for args in drawn]
    else:
        seeds = range(1, 1 + max(1, draws // 100))
        reseeded = [replace(exercise, seed=seed) for seed in seeds]
        cases = [c for each in reseeded for c in each.all_cases]
    distinct = {structure(case): case for case in cases}.values()
    run = partial(exercise.form.run, exercise.solution, budget=LONGEST_RUN)
    return [case for case in distinct if not run(case).stopped]


@contextmanager
def time_limit():
    def stop(*_):
        raise TimeoutError

    earlier = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)


def first_failure(exercise, solution, solved_cases):
    """The first case that goes wrong. Counting lines would make it ten times slower."""
    for case, expected in solved_cases:
        try:
            if isinstance(exercise.form, calling.Program):
                answer = exercise.form.run(solution, case, 30_000).result
            else:
                with time_limit():
                    answer = exercise.form.call(solution, *copied(case).values())
                    answer = list(answer) if isinstance(answer, Iterator) else answer
            if not exercise.agrees(answer, expected, case):
                return case
        except Exception:
            return case
    return None


def survey(name, chosen, draws=DRAWS):
    """Count what becomes of the `chosen` mutants, and list those that show a hole."""
    exercise, counts, holes = look_up(name), Counter(), []
    own, wider = (
        [(case, exercise.expected(case)) for case in cases]
        for cases in (exercise.all_cases, wider_cases(exercise, draws))
    )
    for source in chosen:
        try:
            with warnings.catch_warnings(action="ignore"):
                solution = sources.load(source, exercise.solution.__name__)
        except (SyntaxError, KeyError):
            continue  # It is no program, or has lost the function itself.
        if first_failure(exercise, solution, own):
            counts["fail"] += 1
        elif not (case := first_failure(exercise, solution, wider)):
            counts["not shown wrong"] += 1
        elif not passes(exercise, solution):
            counts["fail"] += 1
        elif Runs(exercise, solution).run(case).is_right:
            counts["not shown wrong"] += 1  # It was only slow.
        else:
            counts["wrong but pass"] += 1
            holes.append(f"{name}\n{_change(exercise, source)}\non {case}")
    return counts, holes


def _change(exercise, source):
    worked = ast.unparse(ast.parse(exercise.teaching.worked))
    lines = difflib.ndiff(worked.splitlines(), source.splitlines())
    return "\n".join(line for line in lines if line[0] in "+-")


def main(names):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    total = Counter()
    for name in names or catalogue():
        counts, holes = survey(name, mutants(look_up(name).teaching.worked))
        print(*holes, f"{name}: {dict(counts)}", sep="\n", flush=True)
        total += counts
    print(f"In all, {total.total()} mutants: {dict(total)}")
    return bool(total["wrong but pass"])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
