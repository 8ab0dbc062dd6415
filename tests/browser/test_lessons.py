import nbformat
import pytest
from course_server import wait_until
from lab import drawn, errors, run_all
from playwright.sync_api import expect

from mazelab.paths import COURSE

pytestmark = pytest.mark.slow

SLIDE_WIDTH, SLIDE_HEIGHT = 1280, 720


def move_sliders_to_both_ends(widget):
    picture = widget.locator(".mazelab-picture").first
    seen = {drawn(picture)}
    for slider in widget.get_by_role("slider").all():
        slider.focus()
        for key, end in ("Home", "aria-valuemin"), ("End", "aria-valuemax"):
            widget.page.keyboard.press(key)
            expect(slider).to_have_attribute("aria-valuenow", slider.get_attribute(end))
            wait_for_kernel(widget.page)
            assert not errors(widget.page)
            seen.add(drawn(picture))
    wait_until(lambda: len(seen | {drawn(picture)}) > 1, "a slider to change the picture")


def wait_for_kernel(page):
    page.evaluate("""async () => {
        const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
        await kernel.requestExecute({ code: "", silent: true }).done;
        await new Promise(requestAnimationFrame);
    }""")


def present(page):
    """Start the slideshow, and return each slide's cells and height, with every fold open."""
    page.set_viewport_size({"width": SLIDE_WIDTH, "height": SLIDE_HEIGHT})
    page.evaluate("jupyterapp.commands.execute('deck:start')")
    return page.evaluate("""async () => {
        const notebook = jupyterapp.shell.currentWidget.content;
        notebook.node.querySelectorAll(".jp-MarkdownCell details").forEach(d => d.open = true);
        const slides = [];
        for (const [index, cell] of notebook.widgets.entries()) {
            if (slides.some(slide => slide.cells.includes(index))) continue;
            notebook.activeCellIndex = index;
            const shown = cell => cell.hasClass("jp-deck-mod-visible") && cell.node.offsetHeight;
            for (let tries = 0; tries < 200 && !shown(cell); tries++) {
                await new Promise(requestAnimationFrame);
            }
            const cells = notebook.widgets.filter(shown);
            const [first, last] = [cells[0], cells.at(-1)].map(c => c.node.getBoundingClientRect());
            const numbers = cells.map(cell => notebook.widgets.indexOf(cell));
            slides.push({ cells: numbers, height: Math.round(last.bottom - first.top) });
        }
        return slides;
    }""")


LESSONS = sorted(path.name for path in COURSE.glob("[0-9]*.ipynb"))


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_reads_unrun_then_runs_presents_and_responds(open_lesson, name):
    page = open_lesson(name)
    cells = nbformat.read(COURSE / name, as_version=4).cells
    stored = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    folded = page.locator(".jp-OutputPlaceholder")
    expect(folded).to_have_count(sum(cell.metadata.get("collapsed", False) for cell in cells))
    assert not "".join(folded.all_inner_texts()).strip(), "A fold gives its result away."
    page.evaluate("jupyterapp.commands.execute('notebook:show-all-cell-outputs')")
    pictures = page.locator(".jp-RenderedImage img, .mazelab-still > img")
    players = sum(data.get("text/plain", "").startswith(("<Player", "<Race")) for data in stored)
    expect(page.locator(".mazelab-player")).to_have_count(players)
    expect(pictures).to_have_count(sum("image/png" in data for data in stored))
    assert all(drawn(picture) for picture in pictures.all())

    run_all(page)
    expect(page.locator(".mazelab-player")).to_have_count(players)
    slides = present(page)
    assert [index for slide in slides for index in slide["cells"]] == list(range(len(cells)))
    assert [slide for slide in slides if slide["height"] > SLIDE_HEIGHT] == []

    with_sliders = page.evaluate("""() => jupyterapp.shell.currentWidget.content.widgets
        .flatMap((cell, index) => cell.node.querySelector("[role=slider]") ? [index] : [])""")
    assert with_sliders or players
    for index in with_sliders:  # Each on its own slide, where it must still be live.
        page.evaluate(f"jupyterapp.shell.currentWidget.content.activeCellIndex = {index}")
        widget = page.locator(".jp-Cell").nth(index).locator(".mazelab-widget")
        expect(widget).to_be_visible()
        move_sliders_to_both_ends(widget)


def test_going_cell_by_cell_unfolds_one_result_at_a_time(open_lesson):
    page = open_lesson(LESSONS[0])
    cells = nbformat.read(COURSE / LESSONS[0], as_version=4).cells
    first, *later = [index for index, cell in enumerate(cells) if cell.metadata.get("collapsed")]
    page.locator(".jp-Cell").first.click()
    for index in range(first + 1):
        page.wait_for_function(f"jupyterapp.shell.currentWidget.content.activeCellIndex == {index}")
        page.keyboard.press("Shift+Enter")
    expect(page.locator(".jp-Cell").nth(first).locator(".jp-RenderedText")).to_be_visible()
    expect(page.locator(".jp-OutputPlaceholder")).to_have_count(len(later))
