"""A picture's words describe what it shows, and its labels leave one another clear."""

import re
from itertools import combinations

import pytest

from boggle_edu import Board, Graph, Player, TreeNode, breadth_first_steps, draw, watch
from boggle_edu.display.panels.nodes import linked_drawing
from boggle_edu.display.playback.wording import a_size
from boggle_edu.display.still import still


def rooks(size):
    grid = [["."] * size for _ in range(size)]

    def place(row):
        if row == size:
            return
        for column in range(size):
            if all(line[column] == "." for line in grid):
                grid[row][column] = "R"
                place(row + 1)
                grid[row][column] = "."

    place(0)


def has_cycle(graph):
    path = []

    def visit(vertex):
        if vertex in path:
            return True
        path.append(vertex)
        for other in graph[vertex]:
            if visit(other):
                return True
        path.pop()
        return False

    return visit("a")


def depth(node):
    return 1 + max(depth(node.left), depth(node.right)) if node else 0


class Branch:
    def __init__(self, **children):
        self.children = children


def stills(player):
    return [still(player.animation.tracks, n) for n in range(len(player.steps))]


def tips(panel, position=0):
    """The point of each arrowhead."""
    return [
        complex(int(x), int(y)) + complex(*point)
        for shape, point, _ in panel.shown(position)
        for x, y in re.findall(r'class="head[^"]*" d="M(\S+) (\S+)', "".join(shape))
    ]


def boxes(panel, style, position=0):
    """The left, top, right and bottom of each rectangle of `style`."""
    pattern = f'class="{style}" x="(.*?)" y="(.*?)" width="(.*?)" height="(.*?)"'
    for shape, (x, y), _ in panel.shown(position):
        for found in re.findall(pattern, shape.labels):
            left, top, width, height = map(int, found)
            yield x + left, y + top, x + left + width, y + top + height


def test_the_text_of_a_still_has_the_tiles_of_its_step():
    pictures = stills(watch(rooks, 2, panels=["board"]))
    for picture in pictures:
        tiles = re.match(r"A 2×2 board: (.{9})", picture.text)[1]
        assert tiles.count("R") == picture.svg.count(">R</text>")
    assert any("R . / . R" in picture.text for picture in pictures)


def test_waiting_calls_are_told_apart_by_number():
    pictures = stills(watch(rooks, 3, panels=["board"]))
    full = next(each.svg for each in pictures if each.svg.count(">R</text>") == 3)
    assert re.findall(r'class="label"[^>]*>(\d)<', full) == ["1", "2", "3"]
    assert "numbered: waiting calls" in full


@pytest.mark.parametrize(
    ("article", "heights"), [("a", [1, 4, 12, 110, 180]), ("an", [8, 11, 18, 80, 800])]
)
def test_a_size_has_the_article_that_is_said(article, heights):
    assert [a_size(n, 8) for n in heights] == [f"{article} {n}×8" for n in heights]
    assert draw(Board(["a"] * heights[0])).text.startswith(f"{article.title()} ")


def test_a_watched_recursion_counts_calls():
    assert (
        "3 calls entered" in stills(watch(has_cycle, {"a": ["b"], "b": ["a"]}))[-1].text
    )


def test_a_queue_has_one_order():
    steps = breadth_first_steps(Graph({"a": ["b"], "b": []}), "a")
    last = stills(Player(steps, panels=["graph"]))[-1].svg
    assert "order out" not in last
    assert re.findall(r'class="label"[^>]*>(\d)<', last) == ["1", "2"]


def test_with_no_badges_every_arrow_reaches_its_vertex():
    names = "abcdefg"
    picture = draw(Graph({a: [b for b in names if b > a] for a in names}))
    heads = re.findall(r'class="head " d="M(\S+) (\S+)', picture.svg)
    assert {round(abs(complex(int(x), int(y))) / 4) for x, y in heads} == {8}


@pytest.mark.parametrize(
    ("function", "argument", "name", "style"),
    [
        (depth, TreeNode.from_list(list(range(7))), "nodes", "pill back"),
        (
            has_cycle,
            {"a": ["b"], "b": ["c"], "c": ["d"], "d": ["e"], "e": ["a"]},
            "graph",
            "pill pointer",
        ),
    ],
)
def test_no_label_covers_an_arrowhead(function, argument, name, style):
    [track] = watch(function, argument, panels=[name]).animation.tracks
    panel = track.shown_panels[name]
    covered = [
        left <= tip.real <= right and top + 2 < tip.imag < bottom - 2
        for position in range(len(track.timeline.clock))
        for left, top, right, bottom in boxes(panel, style, position)
        for tip in tips(panel, position)
    ]
    assert covered
    assert not any(covered)


def test_the_keys_of_sibling_edges_stand_apart():
    panel, _ = linked_drawing(Branch(e=Branch(), ing=Branch(), ations=Branch()), [], [])
    patches = sorted(boxes(panel, "key-patch"))
    assert len(patches) == 3
    assert all(b[0] - a[2] >= 8 for a, b in combinations(patches, 2))
