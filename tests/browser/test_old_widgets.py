"""Lessons under Colab's ipywidgets 7, IPython and ipykernel. .ci/run makes that environment."""

import re
from pathlib import Path

import ipywidgets
import nbformat
import pytest
from lab import SESSION, WIDGETS, drawn, press_and_see_a_change, run_all
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not ipywidgets.__version__.startswith("7."), reason="needs ipywidgets 7: see .ci/run"
    ),
]

HANDLE = ".ui-slider-handle"  # A slider of ipywidgets 7 has no role.


@pytest.fixture
def run_cells(open_lesson, server, tmp_path):
    """Give a function that runs a notebook of these cells, and returns its page."""

    def run(*sources):
        start = "import ipywidgets, mazelab as ml\nmaze = ml.generate(4, 5, seed=1)"
        notebook = new_notebook(cells=[new_code_cell(source) for source in (start, *sources)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        name = f"{tmp_path.name}.ipynb"
        nbformat.write(notebook, Path(server.info["root_dir"], name))
        page = open_lesson(name)
        run_all(page)
        return page

    return run


def test_a_lesson_shows_reports_players_and_sliders_and_saves_stills(open_lesson, server):
    page = open_lesson("03_depth_first.ipynb")
    lesson = Path(server.info["root_dir"], "03_depth_first.ipynb")
    cells = [cell for cell in nbformat.read(lesson, 4).cells if cell.cell_type == "code"]

    def calls(*names):
        count = sum(cell.source.count(f"ml.{name}(") for cell in cells for name in names)
        assert count, f"Choose a lesson that calls {names}."
        return count

    run_all(page)
    reports = page.locator(
        ".jp-OutputArea b:visible", has_text=re.compile("waiting for you|passes|Not yet")
    )
    expect(reports).to_have_count(calls("check"))
    players = page.locator(".mazelab-player")
    expect(players).to_have_count(calls("player", "race"))
    press_and_see_a_change(players.last, players.last, ["End"])  # The first has no code yet.
    panels = page.locator(".mazelab-widget")
    expect(panels).to_have_count(calls("sliders"))
    for panel in panels.all():
        expect(panel.get_by_role("button", name="full screen")).to_be_visible()
        press_and_see_a_change(panel, panel.locator(HANDLE).first, ["End"])

    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    page.evaluate(f"{SESSION}.shutdown()")
    open_lesson(lesson.name)
    stills = page.locator(".mazelab-still", has_text="This is a saved picture")
    expect(stills).to_have_count(calls("sliders"))
    assert all(drawn(picture) for picture in stills.locator("img").all())
    expect(page.locator(WIDGETS)).to_have_count(0)


def test_watch_replay_explore_and_walk_respond(run_cells):
    page = run_cells(
        "%%watch\nsquares = []\nfor n in range(4):\n    squares.append(n * n)",
        "ml.check_solver(lambda maze, start, goal: [start, goal]).replay()",
        "ml.explore(size=4)",
        "ml.walk(maze)",
    )
    expect(page.locator(".mazelab-player")).to_have_count(2)
    watched = page.locator(".mazelab-player").first
    watched.press("End")
    expect(watched).to_contain_text("9")
    expect(page.get_by_text("Not yet")).to_be_visible()

    explore, walk = page.locator(".mazelab-widget").all()
    press_and_see_a_change(explore, explore.locator(HANDLE).first, ["ArrowRight"])
    expect(explore.get_by_title("Prim only")).to_be_visible()
    press_and_see_a_change(walk, walk.locator(".mazelab-walk"), ["ArrowRight", "ArrowDown"])


def test_a_player_in_a_box_follows_its_slider(run_cells):
    page = run_cells(
        "player = ml.player(ml.record_solver(maze))\nipywidgets.VBox([player.slider, player])"
    )
    press_and_see_a_change(page.locator(".mazelab-player"), page.locator(HANDLE), ["End"])
