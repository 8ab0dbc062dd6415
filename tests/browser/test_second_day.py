"""Players and widgets in real JupyterLab, before, during and after the life of a kernel."""

import nbformat
import pytest
from lab import (
    SESSION,
    WIDGETS,
    drawn,
    notebook_state,
    open_notebook,
    press_and_see_a_change,
    run_all,
    running_lab,
)
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from mazelab.teaching.folders.lessons import FIRST

pytestmark = pytest.mark.slow

# To JupyterLab these mean: select another cell, insert one, cut it, make it text, delete it, edit.
COMMANDS = ["ArrowUp", "ArrowDown", "ArrowLeft", *"abxmdd", "Shift+M", "Enter"]


def player_works_and_keeps_its_keys(page):
    player = page.locator(".mazelab-player").first
    player.locator("canvas").click()
    before = notebook_state(page)
    press_and_see_a_change(player, player, ["End"])
    player.get_by_role("button", name="Play").click()
    page.keyboard.press("Space")
    expect(player.get_by_role("button", name="Play")).to_be_visible()
    expect(player).not_to_contain_text("route of")
    for key in COMMANDS:
        page.keyboard.press(key)
        expect(player).to_be_focused()
    assert notebook_state(page) == before


def walk_keeps_its_keys(page):
    widget = page.locator(".mazelab-widget", has=page.locator(".mazelab-walk"))
    board = widget.locator(".mazelab-walk")
    board.click()
    before = notebook_state(page)
    # One of these leads out of the top left corner, and neither leads back.
    press_and_see_a_change(widget, board, ["ArrowRight", "ArrowDown"])
    for label in "→", "start again", "fog", "Moves":
        widget.get_by_text(label).click()
        for key in COMMANDS:
            expect(board).to_be_focused()
            page.keyboard.press(key)
    widget.get_by_text("start again").focus()  # As Tab would.
    page.keyboard.type("dd")
    page.keyboard.press("Enter")
    expect(board).to_be_focused()
    expect(widget).to_contain_text("Moves: 0")
    assert notebook_state(page) == before
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowUp")
    assert notebook_state(page) != before


def reads_well_with_no_kernel(page):
    page.evaluate(f"{SESSION}.shutdown()")
    player_works_and_keeps_its_keys(page)
    expect(page.locator(WIDGETS)).to_have_count(0)
    stills = page.locator(".mazelab-still", has_text="To use it")
    expect(stills).to_have_count(2)
    assert all(drawn(picture) for picture in stills.locator("img").all())
    stills.get_by_alt_text("A maze to walk").click()
    before = notebook_state(page)
    page.keyboard.type("dd")
    assert notebook_state(page) == before


def test_a_lesson_is_opened_run_saved_and_opened_again(chromium, tmp_path):
    page = chromium.new_page(viewport={"width": 1280, "height": 1000})
    with running_lab(tmp_path) as server:
        reads_well_with_no_kernel(open_notebook(page, server, FIRST, "fresh"))
        run_all(open_notebook(page, server, FIRST, "fresh"))
        player_works_and_keeps_its_keys(page)
        page.locator(".mazelab-player canvas").click()
        with page.expect_response(lambda r: FIRST in r.url and r.request.method == "PUT"):
            page.keyboard.press("Control+s")
        walk_keeps_its_keys(page)  # Saving has not stopped it.
        page.goto("about:blank")

    saved = (tmp_path / "my-course" / FIRST).read_text(encoding="utf-8")
    changed = tmp_path / "my-course/from_a_friend.ipynb"
    changed.write_text(saved.replace("<script>", "<script>/* Changed. */"), encoding="utf-8")
    with running_lab(tmp_path) as server:
        reads_well_with_no_kernel(open_notebook(page, server, FIRST, "second-day"))
        open_notebook(page, server, changed.name, "untrusted")
        still = page.locator(".jp-RenderedHTML", has_text="scripts do not run here")
        assert drawn(still.get_by_alt_text("dfs, at step"))
        expect(page.locator(".mazelab-player")).to_have_count(0)
        page.close()


def test_players_in_a_box_and_under_a_report_follow_the_theme(open_lesson, server):
    sources = [
        "import ipywidgets, mazelab as ml\ntrace = ml.record_generator(3, 3, seed=1)",
        "player = ml.player(trace, step=7)\nipywidgets.VBox([player, ml.race([trace] * 2)])",
        "ml.check_solver(lambda maze, start, goal: [start, goal]).replay()",
    ]
    notebook = new_notebook(cells=[new_code_cell(source) for source in sources])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, f"{server.info['root_dir']}/box.ipynb")
    page = open_lesson("box.ipynb")
    run_all(page)
    expect(page.locator(".mazelab-player")).to_have_count(3)
    expect(page.get_by_text("Not yet")).to_be_visible()
    slider = page.get_by_role("slider").first
    expect(slider).to_have_value("7")
    slider.press("ArrowRight")
    kernel = f"{SESSION}.session.kernel"
    page.evaluate(f"{kernel}.requestExecute({{code: 'player.go_to(player.step * 2)'}}).done")
    expect(slider).to_have_value("16")

    theme = "theme => jupyterapp.commands.execute('apputils:change-theme', { theme })"
    for name, color in ("Dark", "rgb(17, 17, 17)"), ("Light", "rgb(255, 255, 255)"):
        page.evaluate(theme, f"JupyterLab {name}")
        expect(page.locator(".mazelab-player").first).to_have_css("background-color", color)
