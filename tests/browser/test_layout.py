"""Controls, narration and every panel are in sight together, and fill their room."""

import itertools

import pytest
from playwright.sync_api import expect

from boggle_edu import (
    Board,
    Player,
    compare,
    dictionary_steps,
    increasing_steps,
    unpruned_steps,
)

SIZES = [(390, 844), (844, 390), (900, 768), (1366, 768), (1920, 1080)]
PANELS = ["board", "trie", "code", "stack", "tree", "words"]
PLAYERS = [
    "Player(search(), panels=['board'])",
    "Player(search(), panels=['board', 'stack'], predict=True, step=1)",
    "Player(search(), panels=['board', 'code', 'stack'])",
    f"Player(search(), panels={PANELS}, step=9)",
    "Player(increasing_steps(Board(['abcde' * 4] * 20)), limit=500)",
    "compare({'One': search(), 'Another': search()})",
]
SET_UP = """
from boggle_edu import *
def search():
    board = Board(["cats", "orex", "wnsy", "abcd"])
    return dictionary_steps(board, ["cat", "core", "crown"])
"""
# What is wrong with a player, given the box in which it has to be seen.
FAULTS = """(root, window) => {
    const box = (element) => element.getBoundingClientRect();
    const isIn = (a, b) => a.left > b.left - 2 && a.right < b.right + 2
        && a.top > b.top - 2 && a.bottom < b.bottom + 2;
    const area = ({ width, height }) => width * height;
    const faults = [];
    const room = box(root.closest(window) ?? document.documentElement);
    if (box(root).height > Math.min(room.height, innerHeight) + 1) faults.push("tall");
    if (box(root).right > innerWidth + 1) faults.push("wide");
    const parts = ".player-controls > *, .question > *, .narration, .pane, .body > *";
    for (const part of root.querySelectorAll(parts)) {
        const scrolls = part.matches(".body > :not(svg)");
        if (part.checkVisibility() && !scrolls && !isIn(box(part), box(root)))
            faults.push(`${part.outerHTML.slice(0, 40)} is outside`);
    }
    for (const panels of root.querySelectorAll(".panels")) {
        const panes = [...panels.children].map(box);
        const covered = panes.reduce((sum, pane) => sum + area(pane), 0);
        if (Math.abs(covered / area(box(panels)) - 1) > 0.02) faults.push("not tiled");
        if (panes.some((pane) => Math.min(pane.width, pane.height) < 40))
            faults.push("a pane is too small to use");
    }
    const board = root.querySelector(".pane-board");
    const couldWiden = box(board).width < box(board.closest(".panels")).width - 12;
    if (couldWiden && box(root).height < 0.8 * Math.min(room.height, innerHeight))
        if (box(board).height < 140) faults.push("small, with room to spare");
    const fillsWindow = root.matches(":fullscreen, .boggle-page *");
    const bottom = box([...root.querySelectorAll(".panels")].at(-1)).bottom;
    if (fillsWindow && bottom < 0.95 * innerHeight) faults.push("blank below");
    return faults;
}"""
SETTLE = """async () => {
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
}"""


def faults_at(size, player, window="html"):
    player.page.set_viewport_size(dict(zip(["width", "height"], size, strict=True)))
    player.scroll_into_view_if_needed()
    player.evaluate(SETTLE)
    return player.evaluate(FAULTS, window)


@pytest.mark.slow
@pytest.mark.parametrize("source", PLAYERS)
def test_a_saved_page_fits_every_screen(page, show, source):
    names = {}
    exec(SET_UP, names)
    show(eval(source, names))
    for size in SIZES:
        assert faults_at(size, page.locator(".boggle-player")) == [], size


@pytest.mark.slow
def test_a_notebook_and_full_screen_fit_every_screen(lab):
    _, *outputs = lab.run(SET_UP, *PLAYERS)
    players = [output.locator(".boggle-player") for output in outputs]
    upright = [size for size in SIZES if size[1] > 500]
    try:
        for size, (source, player) in itertools.product(
            upright, zip(PLAYERS, players, strict=True)
        ):
            faults = faults_at(size, player, ".jp-WindowedPanel-outer")
            assert faults == [], (size, source)
        for source, player in zip(PLAYERS, players, strict=True):
            player.press("f")
            lab.page.wait_for_function("document.fullscreenElement")
            player.evaluate(SETTLE)
            assert player.evaluate(FAULTS, ":fullscreen") == [], source
            lab.page.keyboard.press("f")
            lab.page.wait_for_function("!document.fullscreenElement")
    finally:
        lab.page.set_viewport_size({"width": 1366, "height": 900})


SMALLEST_TEXT = """(texts) => Math.min(...texts.map(
    (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))"""


def test_a_large_board_keeps_its_numbers_legible_and_follows_the_search(page, show):
    page.set_viewport_size({"width": 1024, "height": 768})
    board = Board(["abcdefghijklmnopqrst"] * 20)
    show(Player(increasing_steps(board), limit=1000, step=900))
    page.evaluate(SETTLE)
    assert page.locator(".pane-board text").evaluate_all(SMALLEST_TEXT) >= 11
    expect(page.locator(".pane-board .face.back")).to_be_in_viewport(ratio=0.9)
    page.get_by_role("button", name="Whole").click()
    for corner in (page.locator("[data-cell]").first, page.locator("[data-cell]").last):
        expect(corner).to_be_in_viewport(ratio=0.9)


def test_two_wide_trees_stand_one_above_the_other_and_are_whole(page, show):
    page.set_viewport_size({"width": 1024, "height": 768})
    board, words = Board(["at", "xo"]), ["at", "to"]
    searches = {
        "All": unpruned_steps(board, words),
        "Pruned": dictionary_steps(board, words),
    }
    show(compare(searches, panels=["tree"], step=-1))
    page.evaluate(SETTLE)
    expect(page.get_by_role("button", name="Whole")).to_have_count(0)
    assert page.locator(".pane-tree text").evaluate_all(SMALLEST_TEXT) >= 11


@pytest.mark.parametrize("size", [(390, 600), (844, 390)])
def test_a_player_opens_with_its_current_line_in_sight(page, show, size):
    page.set_viewport_size(dict(zip(["width", "height"], size, strict=True)))
    show(Player(dictionary_steps(Board(["at", "xo"]), ["at"]), panels=PANELS))
    page.evaluate(SETTLE)
    line = page.locator(".panel-code [aria-current] .number")
    expect(line).to_be_in_viewport(ratio=0.9)
