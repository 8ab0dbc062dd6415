import nbformat
import pytest
from course_server import wait_until
from playwright.sync_api import expect

from mazelab.paths import COURSE
from mazelab.teaching import lessons

pytestmark = pytest.mark.slow

SLIDE_WIDTH, SLIDE_HEIGHT = 1280, 720
WIDGETS = ".jp-OutputArea-output.lm-Panel"  # Where a widget is, or failed to appear.
ERRORS = "[data-mime-type='application/vnd.jupyter.stderr'], .mazelab-error:visible"


def run_all(page):
    # The stored outputs have the same numbers as fresh ones, so clear them to tell the two apart.
    page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    prompts = page.locator(".jp-CodeCell .jp-InputPrompt")
    expect(prompts).to_have_text(["[ ]:"] * prompts.count())
    page.evaluate("void jupyterapp.commands.execute('runmenu:run-all')")
    expect(prompts.first).not_to_have_text("[ ]:")
    expect(prompts.filter(has_text="[*]:")).to_have_count(0)
    expect(page.locator(f"{WIDGETS}:not(:has(.mazelab-picture))")).to_have_count(0)
    assert not errors(page)
    expect(prompts.filter(has_text="[ ]:")).to_have_count(0)


def errors(page):
    return [text for text in page.locator(ERRORS).all_inner_texts() if text.strip()]


def drawn(picture):
    """Wait for an image to be decoded, and return its pixels as text."""
    pixels = """image => {
        if (!image.complete || !image.naturalWidth) return false;
        const canvas = document.createElement("canvas");
        [canvas.width, canvas.height] = [image.naturalWidth, image.naturalHeight];
        canvas.getContext("2d").drawImage(image, 0, 0);
        return canvas.toDataURL();
    }"""
    return picture.page.wait_for_function(pixels, arg=picture.element_handle()).json_value()


def press_and_see_a_change(widget, control, keys):
    picture = widget.locator(".mazelab-picture").first
    before = drawn(picture)
    control.focus()
    for key in keys:
        widget.page.keyboard.press(key)
    wait_until(lambda: drawn(picture) != before, f"the picture to change after {keys}")
    assert not errors(widget.page)


def notebook_state(page):
    """What JupyterLab's own shortcuts would change."""
    return page.evaluate("""() => {
        const { activeCellIndex, widgets } = jupyterapp.shell.currentWidget.content;
        return [activeCellIndex, widgets.map(({ model }) => [model.id, model.type])];
    }""")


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


def walk_by_keyboard_with_no_key_reaching_jupyterlab(page):
    widget = page.locator(".mazelab-widget", has=page.locator(".mazelab-walk")).first
    board = widget.locator(".mazelab-walk")
    board.click()
    before = notebook_state(page)

    # One of these leads out of the top left corner, and neither leads back.
    press_and_see_a_change(widget, board, ["ArrowRight", "ArrowDown"])
    # To JupyterLab these mean: select another cell, insert one, cut it, make it text, delete it.
    for key in ["ArrowUp", "ArrowLeft", *"abxmdd"]:
        page.keyboard.press(key)
        expect(board).to_be_focused()
    assert notebook_state(page) == before


def play_to_the_last_step_and_start_over(page):
    player = page.locator(".mazelab-widget", has=page.locator(".mazelab-source")).first
    slider, play = player.get_by_role("slider"), player.locator(".widget-play button").first
    last = slider.get_attribute("aria-valuemax")
    play.click()
    expect(slider).to_have_attribute("aria-valuenow", last)
    expect(player).to_contain_text("finished")
    expect(play.locator(".fa-play")).to_be_visible()
    play.click()
    expect(player).not_to_contain_text("finished")
    expect(play.locator(".fa-pause")).to_be_visible()
    play.click()
    expect(play.locator(".fa-play")).to_be_visible()
    wait_for_kernel(page)


# These need a lesson that has run, so they share its one run.
WHILE_IT_IS_OPEN = {
    lessons.FIRST: walk_by_keyboard_with_no_key_reaching_jupyterlab,
    "02_prim.ipynb": play_to_the_last_step_and_start_over,
}
LESSONS = sorted({path.name for path in COURSE.glob("*.ipynb")} | set(WHILE_IT_IS_OPEN))


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_reads_unrun_then_runs_presents_and_responds(open_lesson, name):
    page = open_lesson(name)
    cells = nbformat.read(COURSE / name, as_version=4).cells
    stored = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    pictures = page.locator(".jp-OutputArea .jp-RenderedImage img")
    expect(pictures).to_have_count(sum("image/png" in data for data in stored))
    assert all(drawn(picture) for picture in pictures.all())

    run_all(page)
    if name in WHILE_IT_IS_OPEN:
        WHILE_IT_IS_OPEN[name](page)
    slides = present(page)
    assert [index for slide in slides for index in slide["cells"]] == list(range(len(cells)))
    assert [slide for slide in slides if slide["height"] > SLIDE_HEIGHT] == []

    with_sliders = page.evaluate("""() => jupyterapp.shell.currentWidget.content.widgets
        .flatMap((cell, index) => cell.node.querySelector("[role=slider]") ? [index] : [])""")
    assert with_sliders
    for index in with_sliders:  # Each on its own slide, where it must still be live.
        page.evaluate(f"jupyterapp.shell.currentWidget.content.activeCellIndex = {index}")
        widget = page.locator(".jp-Cell").nth(index).locator(".mazelab-widget")
        expect(widget).to_be_visible()
        move_sliders_to_both_ends(widget)
