"""Decks: what they take from the lessons, and what building one leaves alone."""

import json
import re
from html import unescape

import pytest

from boggle_edu import InputError, cli
from boggle_edu.classroom.slides import folder, lesson
from boggle_edu.classroom.slides.deck import deck_page
from boggle_edu.classroom.slides.folder import write_decks

PREDICT = """> **Predict.** How many?
>
> <details>
> <summary>Show the answer</summary>
>
> Just *two*.
>
> </details>"""
FUNCTION = f"""def outer():
    def inner():  # kept
        return 1 < 2  # {"dropped " * 8}

    return inner()


print("<b>", outer())"""
PLAYER = """from boggle_edu import Board, Player, dictionary_steps
Player(dictionary_steps(Board(["ax", "bc"]), ["ac"]), step=4)"""
CELLS = [
    ("markdown", f"One paragraph.\n\nAnother paragraph.\n\n{PREDICT}", []),
    ("code", FUNCTION, []),
    ("code", "size = 6\nraise SystemExit('a starter was checked')", ["exercise"]),
    ("code", "size * 7", []),
    ("code", "quiet = 1", []),
    ("code", PLAYER, []),
]


@pytest.fixture
def build(tmp_path, monkeypatch):
    """From a deck's source to its slides' HTML, with `CELLS` as the only lesson."""
    cells = [
        {"cell_type": kind, "source": source, "metadata": {"tags": tags}}
        for kind, source, tags in CELLS
    ]
    (tmp_path / "03_small.ipynb").write_text(json.dumps({"cells": cells}))
    monkeypatch.setattr(lesson, "lessons_folder", lambda: tmp_path)

    def slides(text):
        source = tmp_path / "my.slides.md"
        source.write_bytes(text.encode())
        return re.findall("<section.*?</section>", deck_page(source), re.DOTALL)

    return slides


@pytest.fixture
def small_decks(tmp_path, monkeypatch):
    """A folder, built from one shipped source that is quick to build."""
    shipped = tmp_path / "week1.slides.md"
    shipped.write_text("# As shipped\n")
    monkeypatch.setattr(folder, "SOURCES", [shipped])
    write_decks(tmp_path / "decks")
    return tmp_path / "decks"


def words_of(html):
    return unescape(re.sub("<.*?>", "", html))


def test_every_reference_in_the_shipped_decks_is_still_in_its_lesson(tmp_path, capsys):
    assert cli.main(["slides", str(tmp_path / "lectures")]) == 0
    assert "week2.html" in capsys.readouterr().err
    for name in ["week1", "week2"]:
        source = (tmp_path / "lectures" / f"{name}.slides.md").read_text("utf-8")
        page = (tmp_path / "lectures" / f"{name}.html").read_text("utf-8")
        votes = len(re.findall("^@(?:predict|quiz)", source, re.M))
        assert page.count('class="answer fragment"') == votes > 0
        assert page.count("<section") == len(re.findall("^#", source, re.M))
        assert "Permission is hereby granted" in page
        assert not re.search(r'<(script|link|img)[^>]* (src|href)="(?!data:)', page)


def test_a_vote_keeps_its_answer_apart(build):
    [slide] = build('## Vote\n@predict 3 "How many"\n\n1. One\n2. Two')
    asked, answer = slide.split('class="answer fragment"')
    assert "<p>How many?</p>" in asked
    assert "<li>Two</li>" in asked
    assert "Just" not in asked
    assert "Just <em>two</em>." in answer


def test_code_is_cut_to_its_part_and_loses_only_a_long_comment(build):
    [slide] = build('## Code\n@code 03 "def outer" part="def inner" mark=return')
    [listing] = re.findall("<pre>.*</pre>", slide, re.DOTALL)
    assert words_of(listing) == "def inner():  # kept\n    return 1 < 2\n"
    assert words_of(listing.split('<span class="hll">')[1]) == "    return 1 < 2\n"


def test_a_cell_shows_what_it_gives_after_the_cells_above_it(build):
    product, printed = build('## A\n@show 03 "size *"\n## B\n@show 03 print')
    assert "<pre>42</pre>" in product
    assert "<pre>&lt;b&gt; True\n</pre>" in printed


def test_clicks_stop_at_the_moves_round_the_pause(build):
    # Start, enter A, skip X, skip B, enter C, find AC, skip three, leave C.
    [slide] = build("## Play\n@show 03 Player( before=1 after=2")
    assert re.findall(r'data-stop="(\d+)"', slide) == ["1", "4", "5", "9"]


def test_fenced_code_starts_no_slide_and_no_notes(build):
    [slide] = build("## Mine\n```\n# a comment\n@cache\nNotes: no\n```\nNotes: *Ask*.")
    assert "# a comment\n@cache\nNotes: no" in slide
    assert '<aside class="notes"><p><em>Ask</em>.</p>' in slide


def test_a_source_as_editors_save_it_gives_the_same_slides(build):
    clean = '## One\n\n@text 03 "Another paragraph"\n\nNotes: Ask.\n'
    saved = "\ufeff\r\n## One \r\n\r\n @text 3 “Another paragraph”\t\r\n\r\nnote: Ask."
    assert build(saved) == build(clean)
    assert "Another paragraph." in build(clean)[0]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('@show 03 "gone"', 'Lesson 3 has no code cell with "gone"'),
        ("@text 03 paragraph", "has more than one paragraph"),
        ("@predict 03 Another", "no Predict box"),
        ("@code 03 outer mark=yield", 'no line with "yield"'),
        ("@quiz 03 nothing", "questions are return-that-skips-the-undo, "),
        ("@show 99 size", "no lesson 99"),
        ("@shew 03 size", "no @shew. Choose from @text"),
        ('@show 03 "size', "Write a reference like"),
        ("@text 03 One paragraph", "no option paragraph. Put words in quotes"),
        ("@show 03 Player( after=x", "after must be a whole number"),
        ("@show 03 Player( panels=cake", "no 'cake' panel"),
        ("@show 03 print after=1", "shows no player"),
        ("@show 03 quiet", "shows nothing"),
    ],
)
def test_a_bad_reference_is_named_with_its_line(build, line, message):
    with pytest.raises(InputError, match=f"my.slides.md, line 3: .*{message}"):
        build(f"## Title\n\n{line}\n")


@pytest.mark.parametrize(
    ("text", "message"), [("", "has no slides"), ("\nwords\n# A", "line 2: Begin")]
)
def test_a_source_must_begin_with_a_heading(build, text, message):
    with pytest.raises(InputError, match=message):
        build(text)


def test_edits_are_kept_and_built(small_decks):
    (small_decks / "week1.slides.md").write_text("# Edited\n")
    (small_decks / "extra.slides.md").write_text("# My own\n")
    (small_decks / "._extra.slides.md").write_bytes(b"\0\5\26\7")  # as macOS leaves
    extra, week1 = write_decks(small_decks, force=True)
    assert (small_decks / "week1.slides.md").read_text() == "# Edited\n"
    assert "<h1>Edited</h1>" in week1.read_text("utf-8")
    assert "<h1>My own</h1>" in extra.read_text("utf-8")


def test_a_slip_in_a_source_leaves_the_last_deck(small_decks):
    before = (small_decks / "week1.html").read_bytes()
    (small_decks / "week1.slides.md").write_text("# Edited\n@oops\n")
    with pytest.raises(InputError, match="line 2"):
        write_decks(small_decks)
    assert (small_decks / "week1.html").read_bytes() == before


def test_an_edited_page_is_replaced_only_by_force(small_decks, capsys):
    page = small_decks / "week1.html"
    page.write_bytes(page.read_bytes().replace(b"As shipped", b"By hand"))
    assert cli.main(["slides", str(small_decks)]) == 2
    assert "add --force" in capsys.readouterr().err
    assert b"By hand" in page.read_bytes()
    assert cli.main(["slides", str(small_decks), "--force"]) == 0
    assert b"By hand" not in page.read_bytes()


def test_a_file_is_no_folder(small_decks):
    with pytest.raises(InputError, match="is a file"):
        write_decks(small_decks / "week1.html")
