import functools
import itertools
import sys
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image

from boggle_edu import (
    Board,
    Graph,
    InputError,
    Player,
    Trie,
    compare,
    dictionary_steps,
    draw,
    explore,
    word_steps,
)
from boggle_edu.steps import Enter, Found, Leave, Return, Start

BOARD = Board(["at", "xo"])
AWKWARD = ["<", "&", "$", "</script>"]


def search():
    return dictionary_steps(BOARD, ["at", "to"])


def texts(svg):
    nodes = ElementTree.fromstring(svg).findall(".//{*}text")
    return ["".join(node.itertext()) for node in nodes]


def test_a_player_keeps_what_it_recorded_and_a_position_within_it():
    player = Player(search())
    assert player.steps[1:] == list(search())[1:]
    assert player.step == 0
    for wanted, kept in [(3, 3), (999, 22), (-1, 22), (-999, 0)]:
        player.step = wanted
        assert player.step == kept


def test_the_bundle_holds_a_view_a_still_and_a_stable_repr():
    forms, _ = Player(search(), step=5)._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in forms
    assert "No word starts with “atx”, so skip “x”." in forms["text/html"]
    assert forms["text/plain"] == "<Player of Board(['at', 'xo']) at step 5>"


def forever():
    yield Start(BOARD)
    yield from itertools.cycle([Enter(((0, 0),)), Leave(((0, 0),))])


def ever_longer():
    yield Start(BOARD)
    for length in itertools.count(1):
        yield Enter(((0, 0),) * length)


def ever_deeper(depth=0):
    yield Enter(((0, 0),)) if depth else Start(BOARD)
    yield from ever_deeper(depth + 1)


@pytest.mark.parametrize(
    ("search", "note"),
    [(forever, "5,000 steps"), (ever_longer, "2,500 cells"), (ever_deeper, "deeper")],
)
def test_an_endless_search_is_cut_with_a_note(search, note, tmp_path):
    player = Player(search(), limit=5000)
    assert 100 < len(player.steps) <= 5000
    player.save(tmp_path / "cut.svg")
    assert note in " ".join(texts((tmp_path / "cut.svg").read_bytes()))


def test_a_search_that_just_fits_is_not_called_cut():
    assert Player(search(), limit=23)._setup["tracks"][0]["note"] == ""


def test_a_path_that_is_one_changing_list_is_recorded_as_it_was():
    def steps():
        yield Start(BOARD)
        path = []
        for cell in BOARD:
            path.append(cell)
            yield Enter(path)

    assert [len(step.path) for step in Player(steps()).steps[1:]] == [1, 2, 3, 4]


def test_unknown_steps_are_passed_over():
    steps = [Start(BOARD), Enter(((0, 0),)), "mine", Found(((0, 0),), "a")]
    player = Player(steps, step=-1)
    assert player.steps == steps
    assert "Found: a" in player.still()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Player([]), "first step"),
        (lambda: Player([Enter(((0, 0),))]), "first step"),
        (lambda: Player([Start([["a"]])]), "with a Board"),
        (lambda: Player(search), "Call the search"),
        (lambda: Player(None), "yield"),
        (lambda: Player([Start(BOARD), Enter((0, 0))]), "Step 1"),
        (lambda: Player([Start(BOARD), Enter(((0, -1),))]), "on the board"),
        (lambda: Player([Start(BOARD), Enter(())]), "Step 1"),
        (lambda: Player([Start(BOARD), Start(Board(["z"]))]), "another board"),
        (lambda: Player(search(), panels=["bord"]), "no 'bord' panel"),
        (lambda: Player(word_steps(Board(["a" * 101] * 100), "b")), "10,000 cells"),
        (lambda: compare({"Alone": search()}), "two searches"),
        (lambda: draw(BOARD, [(5, 5)]), "2×2"),
        (lambda: draw(Graph({1: [2]}), [3]), "3 is not a vertex"),
        (lambda: draw(Graph({})), "no vertices"),
        (lambda: draw(Trie(["a"]), "ax"), "starts with 'ax'"),
        (lambda: Player([Start(Graph({1: [2]})), Enter((3,))]), "in the graph"),
        (lambda: Player([Start(None), Return("1")]), "Step 1.*calls before it"),
    ],
)
def test_bad_input(make, message):
    with pytest.raises((InputError, IndexError), match=message):
        make()


def test_a_board_too_large_to_draw_is_refused_before_it_is_searched():
    steps = iter([Start(Board(["a" * 101] * 100)), "the search"])
    with pytest.raises(InputError, match="10,000 cells"):
        Player(steps)
    assert list(steps) == ["the search"]


@pytest.mark.parametrize("panel", ["board", "trie", "code", "stack", "tree"])
def test_a_saved_picture_shows_the_panel_asked_for_and_no_other(panel, tmp_path):
    Player(search(), panels=[panel], step=2).save(tmp_path / "panel.svg")
    first_words = {
        t.split(" ")[0] for t in texts((tmp_path / "panel.svg").read_bytes())
    }
    assert first_words & {"Board", "Trie", "Code", "Stack", "Tree"} == {panel.title()}


@pytest.mark.parametrize(
    ("subject", "shown"),
    [
        (BOARD, ["a", "t", "x", "o"]),
        (Graph({"<": ["&"]}), ["<", "&"]),
        (Trie(["at"]), ["root", "a", "t"]),
    ],
)
def test_a_board_a_graph_and_a_trie_can_be_saved(subject, shown, tmp_path):
    file = tmp_path / "picture.svg"
    draw(subject).save(file)
    assert texts(file.read_bytes()) == shown
    with pytest.raises(InputError, match="already exists"):
        draw(subject).save(file)
    with pytest.raises(InputError, match=r"must end in \.svg, \.png or \.pdf"):
        draw(subject).save(tmp_path / "picture.jpg")


def test_a_gif_with_no_font_is_an_error(tmp_path, monkeypatch):
    no_fonts = functools.partial(resvg_py.svg_to_bytes, skip_system_fonts=True)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", no_fonts)
    with pytest.raises(InputError, match="needs fonts"):
        Player(search()).save(tmp_path / "search.gif")
    assert list(tmp_path.iterdir()) == []


def test_tiles_and_words_stay_text_in_pictures(tmp_path):
    board = Board([AWKWARD])
    assert texts(draw(board).svg) == AWKWARD
    for html in (board._repr_html_(), Trie(['"><b>'])._repr_html_()):
        assert html.count("<") == 1
    player = Player(dictionary_steps(board, ["".join(AWKWARD)]), step=-1)
    player.save(tmp_path / "still.svg")
    assert "Found: <&$</script>" in texts((tmp_path / "still.svg").read_bytes())
    assert texts(draw(Board(["\x00"])).svg) == ["\ufffd"]


def test_a_gif_has_a_frame_a_step_and_shows_progress(tmp_path, capsys):
    player = Player(forever(), panels=["board"], limit=51)
    player.save(tmp_path / "search.gif")
    with Image.open(tmp_path / "search.gif") as gif:
        assert gif.n_frames == 51
        assert len(gif.convert("RGB").getcolors()) > 10
    assert "51 of 51" in capsys.readouterr().err


def test_a_gif_that_cannot_be_made_says_why_and_leaves_no_file(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="at most 1,000 steps"):
        Player(forever(), limit=1001).save(tmp_path / "long.gif")
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(InputError, match="pip install resvg-py pillow"):
        Player(search()).save(tmp_path / "search.gif")
    assert list(tmp_path.iterdir()) == []


def test_save_overwrites_only_when_told(tmp_path):
    file, player = tmp_path / "mine.html", Player(search())
    file.write_text("mine")
    with pytest.raises(InputError, match="already exists"):
        player.save(file)
    assert file.read_text() == "mine"
    player.save(file, overwrite=True)
    assert file.read_bytes().startswith(b"<!doctype html>")
    with pytest.raises(InputError, match=r"\.html, \.gif, \.svg, \.png or \.pdf"):
        player.save(tmp_path / "search.jpg")
    (tmp_path / "folder.html").mkdir()
    with pytest.raises(InputError, match="is a folder"):
        player.save(tmp_path / "folder.html", overwrite=True)


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("A/\n,z", ["A/", ",z"]),
        ("Ab/cd", ["Ab", "cd"]),
        ("A b\nc d", ["Ab", "cd"]),
        ("a,b,c\nd,e,f", ["abc", "def"]),
        ("a\tb\r\nc\td", ["ab", "cd"]),
        ('[["a","b"],\n["c",","]]', ["ab", "c,"]),
    ],
)
def test_the_explorer_keeps_case_and_punctuation_for_increasing_words(typed, rows):
    explorer = explore()
    explorer.board.value, explorer.problem.value = typed, "Increasing words"
    explorer._search()
    assert explorer.player.steps[0].board == Board(rows)


@pytest.mark.parametrize(
    ("typed", "is_folded"),
    [
        *((typed, True) for typed in ("triangles", "c a t s", "c,a,t,s")),
        *((typed, False) for typed in ("cat", "triangles/", "ca ts", "c a\nt s")),
        ('[["c", "a"], ["t", "s"]]', False),
    ],
)
def test_the_explorer_says_when_one_line_became_a_square(typed, is_folded):
    assert ("folded into" in explore(typed).message.value) == is_folded
