import io

import numpy as np
import pytest
from matplotlib.animation import FuncAnimation
from PIL import Image, ImageSequence

import mazelab as ml
from mazelab.display.runs.stage import spaced
from mazelab.display.scenes.theme import INK, LAYERS, PAPER, RED
from mazelab.recording.replay import Replay


def frames_of(file):
    with Image.open(file) as image:
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(image)]


@pytest.mark.parametrize("suffix", ["png", "gif"])
def test_saved_frames_show_the_run_with_the_finished_maze_first(pixels, tmp_path, suffix):
    trace = ml.record_generator(4, 6, "backtracker", seed=2)
    animation = ml.animate(trace, frames=6)
    assert isinstance(animation, FuncAnimation)
    animation.save(tmp_path / f"run.{suffix}")
    steps = [trace.stops[at] for at in spaced(len(trace.stops), 6)]
    for step, frame in zip([-1, *steps[:-1]], frames_of(tmp_path / f"run.{suffix}"), strict=True):
        state = Replay(trace).seek(step)
        picture = pixels(animation.figure.axes[0], trace.after, frame)
        stack = [entry.cell for entry in state.frontier.values()]
        for cell in trace.after.cells():
            for other in trace.after.neighbors(cell):
                assert (picture.between(cell, other) != INK) == (other in state.maze.exits(cell))
            layer = "frontier" if cell in stack else "visited" if state.visited[cell] else "rock"
            unmarked = layer == "rock" and state.maze.exits(cell)  # Carved a moment ago.
            assert picture.cell(cell, shift=0.3) == (PAPER if unmarked else LAYERS[layer].color)
        if state.current and not state.finished:
            assert picture.cell(state.current) == LAYERS["current"].color


def test_the_route_appears_at_the_end_only(pixels):
    maze = ml.generate(4, 6, seed=2)
    trace = ml.record_solver(maze)
    animation = ml.animate(trace, frames=3)
    finished, first, _ = frames_of(io.BytesIO(animation._repr_mimebundle_()["image/png"]))
    ax = animation.figure.axes[0]
    assert pixels(ax, maze, finished).cell(trace.route[2]) == RED
    assert pixels(ax, maze, first).cell(trace.route[2]) == PAPER
    legend = {text.get_text() for text in animation.figure.legends[0].texts}
    assert {"queue", "current cell", "visited", "route"} <= legend


def test_matplotlib_can_play_it_too():
    animation = ml.animate(ml.record_generator(2, 2, seed=0), frames=3)
    assert animation.to_jshtml().count("data:image/png") == 3


@pytest.mark.parametrize("tiles", [False, True])
def test_the_smallest_runs_animate(tiles):
    trace = ml.record_generator(1 + tiles, 1 + tiles, seed=0, tiles=tiles)
    assert ml.animate(trace)._repr_mimebundle_()["image/png"].startswith(b"\x89PNG")


def test_a_figure_of_ones_own_animates_and_every_frame_is_in_the_digest():
    def bundle(heights):
        ax = ml.chart("bar", size=(2, 2))
        (bar,) = ax.bar([0], [5])
        animation = ml.animate_figure(ax.figure, bar.set_height, heights)
        return animation._repr_mimebundle_()

    frames = frames_of(io.BytesIO(bundle([1, 2, 5])["image/png"]))
    last, first, second = (np.asarray(frame).mean() for frame in frames)
    assert first > second > last
    assert bundle([1, 2, 5])["text/plain"] != bundle([1, 3, 5])["text/plain"]


def test_the_walls_of_a_very_large_maze_move_too(monkeypatch, pixels):
    monkeypatch.setattr("mazelab.display.scenes.mazes.MAX_VECTOR_CELLS", 3)
    trace = ml.record_generator(2, 2, seed=0)
    animation = ml.animate(trace, frames=3)
    finished, first, _ = frames_of(io.BytesIO(animation._repr_mimebundle_()["image/png"]))
    walls = [pixels(animation.figure.axes[0], trace.after, each) for each in (first, finished)]
    for a, b in trace.after.passages():
        assert [picture.between(a, b) == INK for picture in walls] == [True, False]
