"""The panels in a browser: they show what the stills show, and their controls work."""

import io
import itertools
import statistics

import pytest
from PIL import Image
from playwright.sync_api import expect

import boggle_edu as boggle
from boggle_edu import Board, Player, watch
from boggle_edu.display.playback.narration import sentence
from boggle_edu.display.playback.wording import EVENTS
from boggle_edu.display.track import PANELS
from boggle_edu.display.web.embedding import player_script
from boggle_edu.runner.judge import ListNode
from boggle_edu.steps import Enter, Fault, Found, Leave, Reason, Skip, Start, Unmark
from boggle_edu.tracer.watching import trace

from browser.test_predict import fill, reverse, spread
from display.test_panels import DIAMOND, fibonacci_steps, traced

AWKWARD = Board([["<", "&", "$&"], ["</script>", "{x}", '"']])
CORNER = ((0, 0),)
SEARCHES = {
    "dictionary": lambda: boggle.dictionary_steps(Board(["at", "ao"]), ["at", "to"]),
    "awkward": lambda: boggle.dictionary_steps(AWKWARD, ["<&$&", "</script>{x}"]),
    "word": lambda: boggle.word_steps(Board([["qu", "i"], "xt"]), "quit"),
    "region": lambda: boggle.region_steps(Board(["aa", "ab"]), (0, 0)),
    "increasing": lambda: boggle.increasing_steps(Board(["ab", "cb"])),
    "sets": lambda: boggle.cell_set_steps(Board(["ab", "cb"])),
    "building": lambda: boggle.trie_steps(["tea", "te", "to", "<"]),
    "completing": lambda: boggle.completion_steps(["tea", "te", "to"], "t"),
    "missing": lambda: boggle.completion_steps(["tea"], "tx"),
    "wordless": lambda: boggle.increasing_steps(Board(["ab"])),
    "queue": lambda: boggle.breadth_first_steps(DIAMOND, "a"),
    "calls": lambda: fibonacci_steps(3),
    "traced": traced,
    "a watched grid": lambda: trace(fill, Board(["##"]), (0, 0)),
    "a watched queue": lambda: trace(spread, {"<": ["b"], "b": []}, "<"),
    "a watched list": lambda: trace(reverse, ListNode.from_list("<&")),
    "faulty": lambda: [
        *(Start(AWKWARD), Enter(CORNER), Skip(CORNER, (0, 1), Reason.OTHER), "mine"),
        *(Leave(CORNER, keeps_mark=True), Fault((), "<b> is left", (0, 0))),
        Unmark((), frozenset(CORNER)),
    ],
}
EVERY_STEP = """(stills) => stills.map((still, step) => {
    document.querySelector("boggle-player").model.set("step", step);
    const said = document.querySelector("[role=status]").cloneNode(true);
    said.querySelector("em")?.remove();
    const panels = Object.entries(still).map(([name, expected]) => {
        const pane = document.querySelector(`.pane-${name}`);
        const shown = pane.querySelector(".panel-view:not([style*=none])");
        if (!shown.matches("svg")) return [shown.textContent, expected];
        const drawn = [...shown.firstElementChild.children].map((g) => g.innerHTML);
        const parsed = Object.assign(shown.cloneNode(), { innerHTML: expected });
        return [drawn.join(""), parsed.innerHTML];
    });
    return [said.textContent.trim(), panels];
})"""


def content(panel, position):
    if panel.kind == "drawing":
        return panel.svg(position)
    lines = panel.lines(position).values()
    return "".join(piece.text for line in lines for piece in line)


QUICK = ("awkward", "queue", "faulty", "a watched grid", "a watched list")


@pytest.mark.parametrize(
    "name",
    [n if n in QUICK else pytest.param(n, marks=pytest.mark.slow) for n in SEARCHES],
)
def test_the_player_and_the_stills_agree_at_every_step(page, show, name):
    player = Player(SEARCHES[name](), panels=PANELS)
    show(player)
    (track,) = player.animation.tracks
    stills = [
        {name: content(panel, position) for name, panel in track.shown_panels.items()}
        for position in track.timeline.clock.of_step[:-1]
    ]
    for step, (said, panels) in enumerate(page.evaluate(EVERY_STEP, stills)):
        assert said == sentence(track.timeline, step).replace("“", "").replace("”", "")
        for live, still in panels:
            assert live == still


def test_those_searches_meet_every_kind_of_step():
    timelines = [
        Player(each()).animation.tracks[0].timeline for each in SEARCHES.values()
    ]
    met = {scene.event for each in timelines for scene in each.scenes}
    assert met == set(EVENTS.values())


def test_every_found_word_can_be_reached(page, show):
    words = ["".join(letters) for letters in itertools.product("abcdefgh", repeat=3)]
    finds = [Found(CORNER, word) for word in words]
    show(Player([Start(AWKWARD), Enter(CORNER), *finds], panels=["words"], step=-1))
    for earlier in range(512 - 60, 0, -60):
        page.get_by_role("button", name=f"{earlier} earlier").click()
    page.get_by_role("button", name="aaa").click()
    expect(page.get_by_role("status")).to_contain_text("The path spells aaa")


def test_code_never_wraps_and_what_just_changed_is_picked_out(page, show):
    page.set_viewport_size({"width": 320, "height": 640})
    show(Player(traced(), panels=["code", "stack"], step=2))
    lines = page.locator(".panel-code .line")
    expect(lines.last).to_have_text("4  return n + total(less(n))")
    assert len({round(line.bounding_box()["height"]) for line in lines.all()}) == 1
    expect(page.locator(".fresh:visible")).to_have_text(["seen = [1]", "n = 0"])


def test_a_tree_painted_while_hidden_is_right_when_it_is_shown(page, show):
    show(Player(fibonacci_steps(7), panels=["tree"], step=4))
    page.locator(".pane").evaluate("""(pane) => {
        pane.style.display = "none";
        document.querySelector("boggle-player").model.set("step", 5);
    }""")
    page.wait_for_timeout(100)
    page.locator(".pane").evaluate("(pane) => pane.style.display = ''")
    expect(page.locator(".face.here")).to_be_in_viewport(ratio=1)


def test_a_tree_too_wide_for_its_box_follows_the_search_or_shows_whole(page, show):
    page.set_viewport_size({"width": 500, "height": 600})
    show(Player(fibonacci_steps(7), panels=["tree"], step=-4))
    calls = page.locator(".face.done")
    expect(page.locator(".face.back")).to_be_in_viewport(ratio=1)
    expect(calls.nth(5)).not_to_be_in_viewport()
    page.get_by_role("button", name="Whole").click()
    expect(calls.nth(5)).to_be_in_viewport()


def test_an_error_is_said_once(page, show):
    show(watch(lambda: 1 / 0, step=-1))
    expect(page.get_by_role("status")).to_contain_text("ZeroDivisionError")
    expect(page.locator(".note")).to_be_hidden()
    page.keyboard.press("Home")
    expect(page.locator(".note")).to_contain_text("ZeroDivisionError")


@pytest.mark.parametrize(
    ("steps", "most"),
    [([Start(Board(["a"])), Enter(CORNER)], 100), (list(fibonacci_steps(1)), 90)],
)
def test_a_lone_tile_or_call_is_not_magnified_among_other_things(page, steps, most):
    player = Player(steps, panels=["board", "calls"], step=1)
    page.set_content(player_script() + player.animation.html())
    assert 50 < page.locator(".face.here").bounding_box()["height"] < most


def test_a_picture_follows_a_dark_theme(page):
    def paper(scheme):
        picture = boggle.Trie(["at"])._repr_html_()
        page.set_content(f'<div style="color-scheme:{scheme}">{picture}</div>')
        shot = Image.open(io.BytesIO(page.locator("img").screenshot())).convert("L")
        return statistics.mode(shot.tobytes())

    assert paper("light") > 240
    assert paper("dark") < 40
