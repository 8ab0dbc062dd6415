import shutil
import warnings
from pathlib import Path

import nbformat
import pytest
from course_server import wait_until
from lab import drawn, errors, run_all
from playwright.sync_api import expect

from mazelab.run.paths import COURSE
from mazelab.teaching.site.pages import export_site

pytestmark = pytest.mark.slow

LESSONS = sorted(path.name for path in COURSE.glob("[0-9]*.ipynb"))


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


def toggle_full_screen(widget, wanted):
    widget.get_by_role("button", name="full screen").click()
    widget.page.wait_for_function(f"Number(!!document.fullscreenElement) == {wanted:d}")


def wait_for_kernel(page):
    page.evaluate("""async () => {
        const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
        await kernel.requestExecute({ code: "", silent: true }).done;
        await new Promise(requestAnimationFrame);
    }""")


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_reads_unrun_runs_responds_and_exports(
    open_lesson, server, tmp_path, caplog, name
):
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
    with_sliders = page.locator(".mazelab-widget", has=page.get_by_role("slider")).all()
    assert with_sliders or players
    for widget in with_sliders:
        toggle_full_screen(widget, True)
        move_sliders_to_both_ends(widget)
        toggle_full_screen(widget, False)

    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    lesson = Path(server.info["root_dir"], name)
    saved = Path(shutil.copy(lesson, tmp_path))
    shutil.copy(COURSE / name, lesson)  # Other tests share the server.
    assert saved.read_bytes() != lesson.read_bytes()
    with warnings.catch_warnings(action="error"):
        export_site(tmp_path, tmp_path / "site")
    assert not caplog.text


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
