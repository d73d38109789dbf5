import re
from html import unescape

import pytest

from boggle_edu import InputError
from boggle_edu.classroom.exam import TOPICS, make_papers, printable_page
from boggle_edu.cli.main import main
from boggle_edu.course.questions.markup import problem_html

from course.questions.trace_oracle import answer


def test_each_printed_key_is_the_oracles_answer_to_its_printed_paper():
    papers = make_papers(3, 7, TOPICS)
    *printed, keys = printable_page(papers, 7).split("<article")[1:]
    keys = keys.split("<h2>")[1:]
    assert len(printed) == 3
    for number, (paper, page, key) in enumerate(
        zip(papers, printed, keys, strict=True)
    ):
        assert f"Paper {number + 1}<" in page
        assert key.startswith(f"Paper {number + 1}<")
        asked = re.findall(r'<li value="\d+">(.*?)<p class="answer">', page, re.DOTALL)
        assert asked == list(map(problem_html, paper))
        assert list(map(unescape, re.findall("<li>(.*?)</li>", key))) == [
            answer(each.name, each.text, each.subject) for each in paper
        ]
        assert "seed" not in page


def test_papers_ask_the_same_kinds_and_share_no_question():
    papers = make_papers(30, 1, ["dfs", "tries"], questions=5)
    assert len({tuple(each.name for each in paper) for paper in papers}) == 1
    assert len({problem_html(each) for paper in papers for each in paper}) == 30 * 5


def test_a_short_paper_leaves_no_topic_out():
    (paper,) = make_papers(1, 1, ["dfs", "tries", "trees"], questions=3)
    assert [question.lesson for question in paper] == [2, 6, 15]


def test_papers_that_cannot_all_differ_are_refused():
    with pytest.raises(InputError, match="different papers"):
        make_papers(200, 1, ["generators"])


def test_the_command_repeats_a_seed_and_overwrites_nothing(tmp_path):
    def written(name, *options):
        status = main(["exam", "-o", str(tmp_path / name), "--papers", "2", *options])
        return status, (tmp_path / name).read_bytes()

    _, first = written("a.html", "--seed", "5", "--topics", "DFS,", "tries")
    assert written("b.html", "--seed", "5", "--topics", "dfs", "tries") == (0, first)
    assert written("a.html", "--seed", "6") == (2, first)
    assert written("c.html") != written("d.html")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--topics", "heaps"], "no topic 'heaps'. Try boards, dfs"),
        (["--topics", ","], "no topic ''"),
        (["--papers", "100000"], "Ask for fewer"),
        (["--questions", "21"], "Ask for fewer"),
        (["-o", "exam.pdf"], "must end in .html"),
    ],
)
def test_bad_options_get_a_message(options, message, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["exam", "-o", "exam.html", *options]) == 2
    assert message in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
