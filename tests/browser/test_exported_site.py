"""The exported site, opened from disk as a reader would open it."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from mazelab.run.paths import COURSE

pytestmark = pytest.mark.slow

# Whatever sticks out of the screen and cannot be scrolled to, and fixed-width text that wraps.
FAULTS = """() => {
    const scrolls = (box) => box && box.tagName != "MAIN" && (
        getComputedStyle(box).overflowX == "auto" && box.getBoundingClientRect().right <= innerWidth
        || scrolls(box.parentElement));
    const wraps = (box) => box.tagName == "PRE" && getComputedStyle(box).whiteSpace != "pre";
    const cutOff = (box) => box.getBoundingClientRect().right > innerWidth
        || box.scrollWidth > box.clientWidth + 1 && !scrolls(box);
    return [...document.querySelectorAll("main :is(pre, table, img, p, canvas)")]
        .filter((box) => cutOff(box) || wraps(box) && !box.closest(".mazelab-player"))
        .map((box) => box.outerHTML.slice(0, 200));
}"""


def test_nothing_is_cut_off_or_wrapped_on_a_phone(chromium, site):
    page = chromium.new_page(viewport={"width": 390, "height": 844})
    for lesson in COURSE.glob("*.ipynb"):
        page.goto((site / f"{lesson.stem}.html").as_uri())
        page.eval_on_selector_all("details", "folds => folds.forEach(fold => fold.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == 390, lesson.name
        assert not page.evaluate(FAULTS), lesson.name
    page.close()


def test_the_site_links_up_plays_and_asks_the_network_for_nothing(chromium, site):
    index = site / "index.html"
    page = chromium.new_page()
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.route("http*://**", lambda route: route.abort())

    def local_links():
        links = page.eval_on_selector_all("a[href]", "links => links.map(link => link.href)")
        return {link.partition("#")[0] for link in links if link.startswith("file:")}

    page.goto(index.as_uri())
    pages = {(site / f"{path.stem}.html").as_uri() for path in COURSE.glob("*.ipynb")}
    decks = {(site / f"{p.stem}.slides.html").as_uri() for p in COURSE.glob("[0-9]*.ipynb")}
    assert local_links() - {index.as_uri()} == pages | decks
    files = {path.as_uri() for path in site.rglob("*")}
    for address in sorted(pages, reverse=True):
        page.goto(address)
        assert local_links() <= files
        widths = page.eval_on_selector_all("img", "images => images.map(i => i.naturalWidth)")
        assert all(widths) and (widths or "glossary" in address)
        players = page.locator(".mazelab-still", has_text="scripts do not run here").count()
        expect(page.locator(".mazelab-player")).to_have_count(players)
    assert all(address.startswith(("file:", "data:")) for address in requested)

    player = page.locator(".mazelab-player")
    player.press("End")
    expect(player).to_contain_text("route of")
    animation = page.locator("img[alt$=frames]").first
    first = animation.screenshot()
    assert any(page.wait_for_timeout(200) or animation.screenshot() != first for _ in range(100))


@pytest.mark.parametrize("lesson", sorted(COURSE.glob("[0-9]*.ipynb")), ids=lambda path: path.stem)
def test_no_hint_solution_or_answer_shows_until_its_fold_is_opened(chromium, site, lesson):
    page = chromium.new_page()
    page.goto((site / f"{lesson.stem}.html").as_uri())
    cells = [c for c in nbformat.read(lesson, 4).cells if c.source.startswith("<details>")]
    assert cells
    for cell in cells:
        shown = page.locator(f'[id="cell-id={cell.id}"]')
        after_the_folds = cell.source.rpartition("</details>")[2]
        if not re.sub(r"(?s)<!--.*?-->", "", after_the_folds).strip():
            headings = re.findall("<summary>(.*?)</summary>", cell.source)
            assert shown.inner_text().split() == " ".join(headings).split()
    for fold in page.locator("main details:not(.result)").all():
        heading = fold.inner_text()
        fold.locator("summary").first.click()
        assert len(fold.inner_text()) > len(heading) + 10
    page.close()
