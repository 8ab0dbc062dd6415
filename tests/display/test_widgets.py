from itertools import pairwise

import pytest
from matplotlib import pyplot

import mazelab as ml
from mazelab.display.scenes.theme import INK, LAYERS

KEYS = {(-1, 0): "ArrowUp", (0, 1): "ArrowRight", (1, 0): "ArrowDown", (0, -1): "ArrowLeft"}


def click(widget, label):
    (button,) = [b for b in widget.children[0].children if getattr(b, "description", "") == label]
    button.click()


def test_every_slider_of_explore_changes_the_picture():
    panel = ml.explore(size=5)
    moves = {"size": 6, "seed": 9, "bias": 1, "loops": 1, "route": True, "algorithm": "backtracker"}
    for name, value in moves.items():
        before = panel.still()[1]
        panel.controls[name].value = value
        assert panel.still()[1] != before and not panel.error.value
    assert panel.controls["bias"].disabled and not pyplot.get_fignums()
    assert panel.controls["loops"].description == "cycles"


def test_an_error_in_a_callback_is_shown_until_it_is_over():
    def show(size=2):
        ml.plot(ml.Maze(size, size))
        print("<i>")

    panel = ml.sliders(show, size=(0, 3))
    assert "&lt;i&gt;" in panel.printed.value and "&lt;i&gt;" in panel.still().below
    panel.controls["size"].value = 0
    assert "rows must be 1 or more" in panel.error.value
    panel.controls["size"].value = 1
    assert not panel.error.value


def test_walking_stops_at_walls_and_lifts_the_fog_at_the_end(pixels):
    maze = ml.generate(5, 6, "backtracker", seed=4)
    route, walk = ml.solve(maze), ml.walk(maze)

    def picture():
        return pixels(walk.ax, maze, walk.picture.value)

    def foggy():
        seen = picture()
        return [c for c in maze.cells() if seen.cell(c, shift=0.33) == LAYERS["fog"].color]

    assert maze.goal in foggy() and route[1] not in foggy()
    for key in "ArrowUp", "ArrowLeft", "x", "", "Enter":
        walk.press(key)
    assert walk.walker.trail == [maze.start]
    for here, there in pairwise(route):
        walk.press(KEYS[there[0] - here[0], there[1] - here[1]])
    assert walk.walker.trail == route and f"takes {len(route) - 1}" in walk.status.value
    assert not foggy() and picture().between((4, 0), (5, 0)) == INK
    click(walk, "start again")
    assert walk.walker.trail == [maze.start] and foggy()


def test_hexagons_are_walked_with_six_buttons():
    maze = ml.Maze(2, 2, grid="hex")
    maze.carve((0, 0), (0, 1))
    walk = ml.walk(maze)
    click(walk, "↘")
    assert walk.walker.trail == [(0, 0), (0, 1)]


@pytest.mark.parametrize(
    "make",
    [ml.walk, lambda m: ml.player(ml.record_solver(m)), lambda m: ml.race([ml.record_solver(m)])],
)
def test_a_widget_is_stored_as_a_picture_with_a_digest(make):
    one, same, other = (make(ml.generate(4, 4, seed=s))._repr_mimebundle_() for s in (1, 1, 2))
    assert one["image/png"].startswith(b"\x89PNG")
    assert "run the cells down to this one" in one["text/html"] and '<img alt="' in one["text/html"]
    assert one["text/plain"] == same["text/plain"] != other["text/plain"]
