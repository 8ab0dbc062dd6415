"""The slides, as a lecturer shows them with a remote."""

import re

import pytest
from playwright.sync_api import expect
from small_lessons import notebook

from mazelab.run.paths import COURSE
from mazelab.teaching.folders.lessons import FIRST
from mazelab.teaching.site.slides import SlidesExporter

pytestmark = pytest.mark.slow

# Whether the slide overflows, and its smallest text outside a player, as at 720 pixels high.
MEASURE = """async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const slide = Reveal.getCurrentSlide();
    const sizes = [...slide.querySelectorAll(".part:not(.player) :is(p, li, pre, td, h2)")]
        .map((text) => parseFloat(getComputedStyle(text).fontSize) * 720 / innerHeight);
    const over = slide.scrollHeight > innerHeight + 1 || slide.scrollWidth > innerWidth + 1;
    return [over, Math.min(...sizes)];
}"""


@pytest.fixture
def page(chromium):
    page = chromium.new_page(viewport={"width": 1280, "height": 720})
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    yield page
    page.close()
    assert all(address.startswith(("file:", "data:")) for address in requested)


def show(page, path):
    page.goto(path.as_uri())
    page.wait_for_function("Reveal.isReady()")


def number(page):
    return page.evaluate("Reveal.getSlidePastCount()")


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize("name", sorted(path.stem for path in COURSE.glob("[0-9]*.ipynb")))
def test_each_press_shows_one_slide_that_fits_in_large_type(page, site, name, width, height):
    page.set_viewport_size({"width": width, "height": height})
    show(page, site / f"{name}.slides.html")
    expect(page.locator("section.present h2")).to_contain_text(name[:2])
    for at in range(page.evaluate("Reveal.getTotalSlides()")):
        assert number(page) == at
        overflows, smallest = page.evaluate(MEASURE)
        assert not overflows and smallest >= 19.9, f"slide {at + 1}"
        page.keyboard.press("Space" if at % 2 else "PageDown")
    page.keyboard.press("PageUp")
    assert number(page) == at - 1


def test_a_player_plays_at_a_click_and_the_remote_still_works(page, site):
    show(page, site / "07_solvers.slides.html")
    player = page.locator("section.present .mazelab-player")
    while not page.locator("section.present .player").count():
        page.keyboard.press("PageDown")
    player.get_by_role("button", name="Show me").click()  # The first is a quiz.
    expect(player).to_contain_text("Question 2 of")
    page.keyboard.press("PageDown")
    while not page.locator("section.present .player .source").count():
        page.keyboard.press("PageDown")
    at = number(page)
    player.get_by_role("button", name="Play").click()
    expect(player.get_by_role("slider")).not_to_have_value("0")
    page.keyboard.press("End")
    expect(player).to_contain_text("route of")
    assert number(page) == at
    page.keyboard.press("PageDown")
    page.keyboard.press("Space")
    assert number(page) == at + 2


def test_the_speakers_window_has_the_paragraphs(page, site):
    show(page, site / "00_start_here.slides.html")
    expect(page.get_by_text("Nobody drew the maze")).to_be_hidden()
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    expect(opened.value.get_by_text("Nobody drew the maze")).to_be_visible()
    opened.value.close()


def test_jupyterlabs_menu_exports_slides_that_open_on_the_first(open_lesson, page, tmp_path):
    lab = open_lesson(FIRST)
    lab.locator(".jp-Cell").last.click()
    lab.get_by_role("menuitem", name="File", exact=True).click()
    lab.get_by_text("Save and Export Notebook As").click()
    with lab.expect_download() as download:
        lab.get_by_role("menuitem", name="Mazelab_slides").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    show(page, tmp_path / "00_start_here.slides.html")
    expect(page.locator("section.present h2")).to_contain_text("Start here")


@pytest.mark.parametrize("name", sorted(path.stem for path in COURSE.glob("[0-9]*.ipynb")))
def test_no_slide_has_both_a_question_and_an_answer(page, site, name):
    show(page, site / f"{name}.slides.html")
    answered = page.locator(".slides > section:has(.answer)")
    assert answered.count() and not answered.locator(".question").count()
    assert "?" not in "".join(answered.locator(".text").all_text_contents())


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("", "x = {}"),
        ("", "- {}"),
        ("", "1. {}"),
        ("", "- {} " + "W" * 30 + " 迷宫" * 30),
        ("| a | b |\n|---|---|\n", "| {} | " + "word " * 20 + "|"),
    ],
)
def test_what_is_too_long_is_shared_out_and_none_is_lost(page, tmp_path, head, row):
    source = head + "\n".join(row.format(f"_{at}_x") for at in range(70))
    lesson = notebook(source if row.startswith("x") else f"# Long\n\n{source}")
    deck = tmp_path / "long.slides.html"
    deck.write_text(SlidesExporter().from_notebook_node(lesson)[0], encoding="utf-8")
    show(page, deck)
    shown = []
    for _ in range(slides := page.evaluate("Reveal.getTotalSlides()")):
        assert not page.evaluate(MEASURE)[0]
        shown += re.findall(r"_(\d+)_x", page.locator("section.present").inner_text())
        page.keyboard.press("PageDown")
    assert slides > 2 and shown == [*map(str, range(70))]
    if row.startswith("1."):
        assert page.locator("li").last.evaluate("item => item.value") == 70
