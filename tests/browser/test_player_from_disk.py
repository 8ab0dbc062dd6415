"""A player saved as one file, opened from disk."""

import base64
import io
import sys

import numpy as np
import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect
from sample_runs import RUNS
from scipy import ndimage

import mazelab as ml
from mazelab.display.figures.plot import maze_figure
from mazelab.display.figures.sheets import png_of

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("from disk")]
STEM = 12  # Pixels. One thin stroke of a letter may fall differently, and nothing larger.


def painted(canvas):
    address = canvas.evaluate("canvas => canvas.toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGB")


def plotted(trace, step, size):
    figure = maze_figure(trace, step=step)
    picture = Image.open(io.BytesIO(png_of(figure)))
    left, bottom, right, top = figure.axes[0].bbox.extents
    box = left, picture.height - top, right, picture.height - bottom
    return picture.convert("RGB").resize(size, Image.Resampling.NEAREST, box)


def strays(one, other):
    """The largest patch of pixels, in either picture, of a colour that the other lacks nearby."""
    stray = False
    for a, b in (one, other), (other, one):
        low, high = (
            np.asarray(b.filter(pick(5)), int)
            for pick in (ImageFilter.MinFilter, ImageFilter.MaxFilter)
        )
        # Beside an edge, the two programs smooth and snap differently.
        slack = 8 + (high - low) // 2
        stray |= ((np.asarray(a) < low - slack) | (np.asarray(a) > high + slack)).any(axis=2)
    patches, _ = ndimage.label(stray, np.ones((3, 3)))
    return np.bincount(patches[stray]).max(initial=0)


def step_of(page):
    return int(page.get_by_role("slider").input_value())


@pytest.mark.parametrize("name", RUNS)
def test_the_picture_is_that_of_plot_at_each_sampled_step(show, name):
    trace = RUNS[name]()
    page = show(ml.player(trace, code=False), viewport={"width": 1280, "height": 1000})
    earlier = None
    for share in 1, 0, 0.6, 0.3:
        step = trace.stops[round(share * (len(trace.stops) - 1))]
        page.get_by_role("slider").fill(str(step))
        picture = painted(page.locator("canvas"))
        expected = plotted(trace, step, picture.size)
        assert strays(picture, expected) <= STEM, step
        assert share or strays(picture, earlier) > 100, "The measure cannot tell two steps apart."
        earlier = expected


def test_the_walls_of_a_very_large_maze_are_painted(show, monkeypatch):
    monkeypatch.setattr("mazelab.display.scenes.mazes.MAX_VECTOR_CELLS", 3)
    trace = ml.record_solver(ml.generate(4, 5, seed=1))
    picture = painted(show(ml.player(trace, step=-1, code=False)).locator("canvas"))
    assert strays(picture, plotted(trace, -1, picture.size)) <= STEM


def test_keys_and_buttons_step_by_lines_and_by_changes(show):
    trace = ml.record_generator(3, 3, seed=1)
    carve = next(i for i, s in enumerate(trace.steps) if any(c.kind == "carve" for c in s.changes))
    before, last = max(stop for stop in trace.stops if stop < carve), len(trace.steps) - 1
    page = show(ml.player(trace, step=carve - 1))
    expect(page.locator(".counts")).to_contain_text("carved 0")
    page.keyboard.press("ArrowRight")
    expect(page.locator("[aria-current]")).to_have_text("maze.carve(inside, outside)")
    expect(page.get_by_role("img", name="prim: carved 1")).to_be_visible()
    expect(page.locator(".entries")).to_contain_text("((0, 0), (")
    keys = {"ArrowUp": before, "ArrowDown": carve, "ArrowLeft": carve - 1, "End": last, "Home": 0}
    for key, step in keys.items():
        page.keyboard.press(key)
        assert step_of(page) == step
    page.get_by_role("slider").fill(str(carve))
    for name, step in {"last change": before, "next change": carve, "Back one": carve - 1}.items():
        page.get_by_role("button", name=name).click()
        assert step_of(page) == step
    page.keyboard.press("Space")  # It plays, and does not press the button again.
    expect(page.get_by_role("button", name="Pause")).to_be_visible()


def test_a_long_run_plays_to_its_end_and_then_starts_again(show):
    trace = ml.record_generator(12, 12, seed=1)
    page = show(ml.player(trace, step=-60))
    page.get_by_role("button", name="Play").click()
    expect(page.locator(".counts")).to_contain_text("finished")
    page.get_by_label("Speed").select_option("slow")
    page.get_by_role("button", name="Play").click()
    page.get_by_role("button", name="Pause").click()
    assert step_of(page) < len(trace.steps) / 2


def test_the_learners_text_stays_text(show):
    evil = "</script><img src=x onerror=alert(1)><!--$a$"

    def search(graph, start):
        stack = [start]  # </script><b>bold</b>
        while stack:
            stack += graph[stack.pop()]
            if stack:
                raise ValueError(stack[0] + evil)

    trace = ml.record(search, {"<i>a": ["<u>迷"]}, "<i>a")
    page = show(ml.player(trace, step=-1))
    expect(page.locator(".warning")).to_contain_text(f"<u>迷{evil}")
    expect(page.locator(".source")).to_contain_text("# </script><b>bold</b>")
    expect(page.locator(".entries")).to_have_text("'<u>迷'")
    page = show(ml.race({evil: trace}, title=evil))
    expect(page.locator("figcaption")).to_have_text(evil)
    assert page.title() == evil and page.locator("img").count() == 1  # The still.


def test_it_fits_a_phone_in_the_dark(show):
    for player in ml.player(RUNS["network"]()), ml.race([RUNS["terrain"]()] * 4):
        page = show(player, viewport={"width": 360, "height": 700}, color_scheme="dark")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert page.locator("canvas").first.bounding_box()["width"] > 140
        expect(page.locator(".mazelab-player")).to_have_css("color", "rgb(255, 255, 255)")
        for control in page.locator("button, select, input").all():
            assert control.get_attribute("aria-label")


def test_it_fills_the_screen(show):
    page = show(ml.player(RUNS["terrain"]()), viewport={"width": 1920, "height": 1080})
    page.get_by_role("button", name="Full screen").click()
    canvas = page.locator("canvas").element_handle()
    page.wait_for_function("canvas => canvas.width > 0.4 * innerWidth", arg=canvas)
    boxes = [page.locator(part).bounding_box() for part in (".legend", ".source", ".roles")]
    assert all(box["y"] + box["height"] <= 1080 for box in boxes)
    assert page.locator("[aria-current]").bounding_box()["height"] > 28
    page.keyboard.press("f")
    page.wait_for_function("!document.fullscreenElement")


def test_with_no_scripts_a_still_shows(show):
    page = show(ml.player(RUNS["prim"]()), java_script_enabled=False)
    assert page.get_by_role("img", name="prim, at step 158").bounding_box()["width"] > 300
    expect(page.get_by_text("This is a still")).to_be_visible()


@pytest.mark.parametrize("width", [1024, 620])  # The second is what JupyterLab leaves of the first.
def test_it_fits_a_window_of_1024_by_768(show, width):
    tall = ml.record_solver(ml.with_terrain(ml.generate(60, 20, seed=1)), "astar")
    players = [ml.player(run) for run in (tall, RUNS["terrain"](), RUNS["network"]())]
    for player in *players, ml.player(tall, code=False), ml.race([tall] * 4, columns=2):
        page = show(player, viewport={"width": width, "height": 768})
        assert page.locator(".mazelab-player").bounding_box()["height"] < 768 - 120  # Its bars.


def test_with_no_matplotlib_the_browser_paints_a_reports_picture(chromium, monkeypatch):
    report = ml.check_solver(lambda maze, start, goal: [start, goal])
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "mazelab.display.figures.plot", None)
        html = report._repr_html_()
    page = chromium.new_page()
    page.set_content(html)
    expect(page.locator(".legend")).to_contain_text("start")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert (0, 158, 115) in [color for _, color in painted(page.locator("canvas")).getcolors(9999)]
    assert "<img" not in html and not page.locator("button").count()
    page.close()


def countdown(graph):
    degree = {node: sum(node in exits for exits in graph.values()) for node in graph}
    free = [node for node in graph if not degree[node]]
    while free:
        for other in graph[free.pop()]:
            degree[other] -= 1
            if not degree[other]:
                free.append(other)


def test_the_variables_show_with_what_changed_and_one_can_label_the_picture(show):
    trace = ml.record(countdown, {"<b>": ["b", "c"], "b": ["c"], "c": []})
    step = max(at for at, effects in trace.effects.items() if effects[0][0] == "degree")
    page = show(ml.player(trace, step=step))
    expect(page.locator(".sentence")).to_have_text("degree['c'] drops from 1 to 0.")
    degree = page.locator('[data-name="degree"]')
    expect(degree.locator("small")).to_have_text(["dict of 3", "'<b>'", "'b'", "'c'"])
    expect(page.locator(".lit")).to_have_text(["0"])
    expect(page.get_by_label("Call stack")).to_have_text("countdown(graph)")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".lit")).to_have_count(0)

    before = painted(page.locator("canvas"))
    page.get_by_label("Labels").select_option("degree")
    assert strays(before, painted(page.locator("canvas"))) > STEM
    page.get_by_label("Labels").select_option(index=0)
    assert painted(page.locator("canvas")) == before


def test_a_run_with_no_picture_that_is_cut_off_says_so_where_it_opens(show):
    def count():
        n = 0
        while True:
            n += 1

    page = show(ml.player(ml.record(count, max_steps=99)))
    expect(page.locator("canvas")).to_have_count(0)
    expect(page.locator(".warning")).to_contain_text("max_steps=99")
    expect(page.locator('[data-name="n"] span')).to_have_text("0")
    page.keyboard.press("End")
    expect(page.locator('[data-name="n"] span')).to_have_text("48")
