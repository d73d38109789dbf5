"""Still pictures: what they show, how large, and the files that they are saved as."""

import io
import re
import sys
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops

from boggle_edu import (
    Board,
    Graph,
    InputError,
    Player,
    Trie,
    compare,
    depth_first_steps,
    dictionary_steps,
    draw,
    region_steps,
    unpruned_steps,
    word_steps,
)
from boggle_edu.display.animation import Animation, Race
from boggle_edu.display.files import write_together
from boggle_edu.display.panels.diagrams import GraphDiagram
from boggle_edu.display.playback.recording import record
from boggle_edu.display.still import frames, still
from boggle_edu.display.track import PANELS
from boggle_edu.steps import Call, Enter, Return, Skip, Start

BOARD, WORDS = Board(["at", "xo"]), ["at", "to", "tax"]


def search():
    return dictionary_steps(BOARD, WORDS)


def race(**options):
    searches = Race({"All": unpruned_steps(BOARD, WORDS), "Pruned": search()})
    return Animation(searches, panels=["tree"], **options)


def wide_calls(count):
    yield Start(None)
    yield Call("parent", {})
    for number in range(count):
        yield from (Call("child", {"number": str(number)}), Return("None"))
    yield Return("None")


def texts(svg):
    nodes = ElementTree.fromstring(svg).findall(".//{*}text")
    return ["".join(node.itertext()) for node in nodes]


def pixels(svg):
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg))).convert("RGB")


def text_sizes(element, scale=1.0):
    """The size in pixels of each text in a saved SVG."""
    if element.get("viewBox"):
        scale *= float(element.get("width")) / float(element.get("viewBox").split()[2])
    if element.tag.endswith("}text"):
        yield float(element.get("font-size").removesuffix("px")) * scale
    for child in element:
        yield from text_sizes(child, scale)


@pytest.mark.parametrize(
    "make",
    [
        lambda: race(step=-1),
        lambda: Animation(search(), panels=PANELS, step=3),
        lambda: Animation(depth_first_steps(Graph({1: [2], 2: [1, 3]}), 1), step=4),
    ],
)
def test_a_saved_svg_needs_no_css_and_looks_the_same(make, tmp_path):
    animation = make()
    animation.save(tmp_path / "figure.svg")
    saved = (tmp_path / "figure.svg").read_text("utf-8")
    assert "<style" not in saved
    styled = still(animation.tracks, animation.step).svg
    assert ImageChops.difference(pixels(saved), pixels(styled)).getbbox() is None


def test_a_png_is_sharp_and_a_pdf_holds_its_fonts(tmp_path):
    BOARD.save(tmp_path / "board.png")
    BOARD.save(tmp_path / "board.pdf")
    with Image.open(tmp_path / "board.png") as image:
        assert image.width == 3 * pixels(draw(BOARD).svg).width
    pdf = (tmp_path / "board.pdf").read_bytes()
    assert pdf.startswith(b"%PDF")
    assert b"/FontFile" in pdf


def test_a_missing_library_is_named_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "vl_convert", None)
    with pytest.raises(InputError, match="pip install vl-convert-python"):
        BOARD.save(tmp_path / "board.pdf")
    assert list(tmp_path.iterdir()) == []


def test_a_bare_picture_is_the_drawing_alone(tmp_path):
    player = Player(search(), panels=["board"])
    player.save(tmp_path / "bare.svg", bare=True)
    assert texts((tmp_path / "bare.svg").read_bytes()) == list("atxo")
    with pytest.raises(InputError, match="Only a picture can be bare"):
        player.save(tmp_path / "bare.html", bare=True)


@pytest.mark.parametrize("count", [2, 7, 20])
@pytest.mark.parametrize("bare", [False, True])
def test_a_wide_tree_keeps_its_text_legible(count, bare, tmp_path):
    file = tmp_path / "calls.svg"
    Animation(wide_calls(count), panels=["calls"], step=-1).save(file, bare=bare)
    root, shown = ElementTree.parse(file).getroot(), texts(file.read_bytes())
    assert min(text_sizes(root)) >= 11.5
    assert bare or int(root.get("width")) <= 930
    assert any("part of it" in text for text in shown) == (count == 20 and not bare)


def test_a_still_is_cut_to_its_step_and_the_frames_of_a_gif_are_not():
    tracks = Animation(wide_calls(6), panels=["stack", "calls"]).tracks

    def size(picture):
        return tuple(map(int, re.findall(r'(?:width|height)="(\d+)"', picture.svg)[:2]))

    assert size(still(tracks, 1, bare=True)) < size(still(tracks, 13, bare=True))
    assert len({size(frame) for frame in frames(tracks)}) == 1


def test_a_race_shows_each_cut_once_it_is_made():
    full, pruned = race().tracks
    steps, tree = pruned.timeline.recording.steps, pruned.shown_panels["tree"]
    for number in range(len(steps)):
        so_far = steps[: number + 1]
        cuts = sum(isinstance(s, Skip) and s.cell not in s.path for s in so_far)
        assert tree.svg(number).count("link cut") == cuts
    entered = sum(isinstance(step, Enter) for step in steps)
    assert tree.svg(len(steps) - 1).count("face untried") == 64 - entered

    def places(panel, position):
        return {point for _, point, _ in panel.shown(position)}

    assert places(tree, len(steps) - 1) == places(full.shown_panels["tree"], 263)


def test_a_search_with_one_start_is_not_said_to_cut_the_others():
    board = Board(["aa"])
    searches = {"One": region_steps(board, (0, 0)), "All": word_steps(board, "aab")}
    one = Animation(Race(searches), panels=["tree"]).tracks[0]
    last = one.shown_panels["tree"].svg(len(one.timeline) - 1)
    assert (last.count("face untried"), last.count("link cut")) == (2, 0)


def test_a_stopped_search_is_not_said_to_cut_what_it_had_yet_to_try():
    searches = {"All": unpruned_steps(BOARD, WORDS), "Stopped": record(search(), 3)}
    stopped = Animation(Race(searches), panels=["tree"]).tracks[1]
    assert "link cut" not in stopped.shown_panels["tree"].svg(2)


def test_searches_that_each_have_paths_of_their_own_get_plain_trees():
    searches = {word: dictionary_steps(BOARD, [word]) for word in ("at", "tax")}
    player = compare(searches, panels=["tree"], step=-1)
    assert "untried" not in still(player.animation.tracks, player.step).svg


@pytest.mark.parametrize("others", [[], [f"a{n:03}" for n in range(400)]])
def test_a_trie_shows_a_path(others):
    picture = draw(Trie(["cart", "cat", *others]), "car", marked=["cat"])
    tones = re.findall(r'class="face (\w+)"[^>]*/><text[^>]*>(\w+)', picture.svg)
    assert tones == [
        ("good", "t"),
        *(("path", label) for label in ("root", "c", "a")),
        ("here", "r"),
    ]


def test_no_badge_hides_an_arrowhead():
    spokes = range(1, 12)
    diagram = GraphDiagram(Graph({0: [*spokes, 12], **{n: [0] for n in spokes}}))
    x, y = diagram.corner
    for start, end in diagram.edges:
        head = re.search(
            r'head tree.*?d="M(\S+) (\S+)', diagram.link(start, end, "tree")
        )
        tip = complex(int(head[1]), int(head[2]))
        assert min(abs(tip - complex(side, -y)) for side in (-x, x)) > 14


def test_a_write_that_fails_loses_nothing(tmp_path):
    kept = tmp_path / "kept.txt"
    kept.write_text("old")
    with pytest.raises(OSError, match=r"missing.new\.txt"):
        write_together({kept: b"new", tmp_path / "missing" / "new.txt": b"new"})
    assert kept.read_text() == "old"
    assert list(tmp_path.iterdir()) == [kept]
