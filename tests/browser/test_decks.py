"""Presenting a deck from a file, with no network."""

import pytest
from playwright.sync_api import expect

from boggle_edu.classroom.slides.deck import deck_page
from boggle_edu.classroom.slides.folder import SOURCES

SMALL = """
## Game
@show 00 "Game(Board"
## Player
@show 00 "Player(dictionary_steps(board, words)" before=1 after=1
Notes: Ask for the move.
## Vote
@predict 00 "so it is stuck"
"""
# How far the slide on show has shrunk, and whether anything is out of the window.
MEASURE = """() => {
  const slide = Reveal.getCurrentSlide();
  const boxes = [...slide.querySelectorAll(".text > *, .figure > *, .answer")];
  const isOut = ({ right, bottom }) => right > innerWidth || bottom > innerHeight;
  const scale = Number(slide.firstElementChild.style.getPropertyValue("--scale"));
  const isCut = boxes.some((box) => isOut(box.getBoundingClientRect()));
  return [Reveal.getIndices().h, scale, isCut];
}"""


def built(source, folder):
    page = folder / "deck.html"
    page.write_text(deck_page(source), "utf-8")
    return page.as_uri()


def present(page, address):
    page.goto(address)
    page.wait_for_selector(".present .slide[style]")


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    (folder / "small.slides.md").write_text(SMALL, "utf-8")
    return built(folder / "small.slides.md", folder)


@pytest.mark.parametrize(
    ("forward", "back"),
    [
        ("PageDown", "PageUp"),
        pytest.param("ArrowRight", "ArrowLeft", marks=pytest.mark.slow),
    ],
)
def test_a_clicker_goes_through_moves_and_answers(page, small, forward, back):
    present(page, small)
    page.get_by_placeholder("Click, drag or type").fill("rest")
    page.keyboard.press("Enter")
    expect(page.locator(".game-score")).to_contain_text("1 point")
    page.keyboard.press(forward)
    sentence = page.locator(".present").get_by_role("status")
    expect(sentence).to_contain_text("the path now spells cat")
    sentence.click()  # With the focus, the player still leaves these keys to the deck.
    page.keyboard.press(forward)
    expect(sentence).to_contain_text("found a word")
    page.keyboard.press(forward)
    expect(sentence).to_contain_text("take back t")
    page.keyboard.press(forward)
    expect(page.locator(".vote .text")).to_be_visible()
    expect(page.locator(".answer")).to_be_hidden()
    page.keyboard.press(forward)
    expect(page.locator(".answer")).to_be_visible()
    for _ in range(3):
        page.keyboard.press(back)
    expect(sentence).to_contain_text("found a word")


def test_a_click_goes_on_from_where_the_mouse_left_the_player(page, small):
    present(page, small + "#/1")
    page.locator(".present").get_by_role("slider").fill("40")
    page.keyboard.press("Space")
    expect(page.locator(".present").get_by_role("slider")).to_have_value("41")


def test_the_speakers_view_has_the_notes_and_keeps_in_step(page, small):
    present(page, small + "#/1")
    expect(page.locator(".present .notes")).to_be_hidden()
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    expect(opened.value.get_by_text("Ask for the move.")).to_be_visible()
    preview = opened.value.frame_locator("#current-slide iframe")
    sentences = [each.locator(".present .narration") for each in (page, preview)]
    expect(sentences[1]).to_contain_text("the path now spells cat")
    for window, words in [(page, "found a word"), (opened.value, "take back t")]:
        window.keyboard.press("PageDown")
        for sentence in sentences:
            expect(sentence).to_contain_text(words)


def test_the_handout_has_stills_and_answers_but_no_notes(page, small):
    present(page, small)
    page.emulate_media(media="print")
    expect(page.locator(".still img:visible")).to_have_count(2)
    expect(page.locator(".live:visible, .notes:visible")).to_have_count(0)
    expect(page.locator(".answer")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.name)
def test_each_lecture_fits_a_projector_from_end_to_end(page, source, tmp_path):
    present(page, built(source, tmp_path))
    slides = page.locator("section").count()
    clicks = slides - 1 + page.locator(".fragment").count()
    for width, height, key, end in [
        (1024, 768, "PageDown", slides - 1),
        (1920, 1080, "ArrowLeft", 0),
    ]:
        page.set_viewport_size({"width": width, "height": height})
        for _ in range(clicks):
            page.keyboard.press(key)
            slide, scale, is_cut = page.evaluate(MEASURE)
            assert scale > 0.65, (slide, width)
            assert not is_cut, (slide, width)
        assert slide == end
