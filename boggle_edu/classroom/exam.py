"""Printable exam papers from the bank's seeded questions, with a key for each."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from boggle_edu.course.questions.bank import TRACES, Trace
from boggle_edu.course.questions.markup import inline, problem_html
from boggle_edu.course.questions.question import Question
from boggle_edu.display.web.assets import asset, web_page
from boggle_edu.errors import InputError

Paper = list[Question]

TOPICS = tuple(dict.fromkeys(trace.topic for trace in TRACES))
USUAL_TOPICS = ("dfs", "backtracking", "pruning", "tries", "boggle", "increasing")
MAX_QUESTIONS = 20  # on one paper
MAX_IN_ALL = 4_000
TRIES_FOR_A_NEW_ONE = 20
QUESTIONS_ON_A_PAGE = 4


def make_papers(
    count: int, seed: int, topics: Sequence[str] = USUAL_TOPICS, questions: int = 0
) -> list[Paper]:
    """Papers that ask the same kinds of question, each on inputs of its own.

    By default a paper has one question of each kind that its topics have.
    """
    if unknown := [topic for topic in topics or [""] if topic not in TOPICS]:
        raise InputError(f"There is no topic {unknown[0]!r}. Try {', '.join(TOPICS)}.")
    kinds = [t for topic in dict.fromkeys(topics) for t in TRACES if t.topic == topic]
    questions = questions or len(kinds)
    if questions > MAX_QUESTIONS or count * questions > MAX_IN_ALL:
        raise InputError(
            f"A paper can have {MAX_QUESTIONS} questions, and all the papers together "
            f"{MAX_IN_ALL:,}. Ask for fewer."
        )
    supplies = {trace: _supply(trace, seed) for trace in kinds}
    kinds = _in_turn(kinds, questions)
    papers = [[next(supplies[trace]) for trace in kinds] for _ in range(count)]
    if len({tuple(map(_identity, paper)) for paper in papers}) < count:
        raise InputError(
            f"So few questions do not make {count} different papers. "
            "Add a topic, or ask for more questions."
        )
    return papers


def _in_turn(kinds: list[Trace], length: int) -> list[Trace]:
    """`length` of `kinds`, taking one from each topic before a second from any."""
    firsts = {trace.topic: trace for trace in reversed(kinds)}.values()
    fairly = sorted(kinds, key=lambda trace: trace not in firsts)
    return sorted(islice(cycle(fairly), length), key=kinds.index)


def _supply(trace: Trace, seed: int) -> Iterator[Question]:
    """Questions of one kind. None comes twice until new ones are hard to find."""
    used, number, repeats = set(), 0, 0
    while True:
        question = trace.question(f"exam {seed} {(number := number + 1)}")
        if _identity(question) not in used:
            used.add(_identity(question))
            repeats = 0
            yield question
        elif (repeats := repeats + 1) == TRIES_FOR_A_NEW_ONE:
            used, repeats = set(), 0


def _identity(question: Question) -> tuple[str, ...]:
    return question.text, repr(question.subject), question.right.text


def printable_page(papers: Sequence[Paper], seed: int) -> str:
    """Every paper, and then the keys, which begin on a sheet of their own."""
    numbered = list(enumerate(papers, start=1))
    body = "".join(_paper(number, paper) for number, paper in numbered)
    keys = "".join(_key(number, paper) for number, paper in numbered)
    body += f'<article class="keys"><h1>Keys, for seed {seed}</h1>{keys}</article>'
    return web_page("Exam papers and keys", body, asset("classroom/exam.css"))


def _paper(number: int, paper: Paper) -> str:
    items = [
        f'<li value="{place}">{problem_html(question)}<p class="answer">Answer</p></li>'
        for place, question in enumerate(paper, start=1)
    ]
    starts = range(0, len(items), QUESTIONS_ON_A_PAGE)
    pages = "".join(
        f'<section><header><h1>Paper {number}</h1><p class="name">Name</p>'
        f"<p>Page {page} of {len(starts)}</p></header>"
        f"<ol>{''.join(items[start : start + QUESTIONS_ON_A_PAGE])}</ol></section>"
        for page, start in enumerate(starts, start=1)
    )
    return f'<article class="paper">{pages}</article>'


def _key(number: int, paper: Paper) -> str:
    answers = "".join(f"<li>{inline(question.right.text)}</li>" for question in paper)
    return f'<div class="key"><h2>Paper {number}</h2><ol>{answers}</ol></div>'
