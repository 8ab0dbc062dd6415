from itertools import pairwise

import numpy as np
import pytest
from matplotlib import pyplot
from matplotlib.colors import to_hex
from matplotlib.text import Text

import mazelab as ml
from mazelab.display.figures.digests import describe
from mazelab.display.figures.plot import maze_figure
from mazelab.display.figures.sheets import png_of
from mazelab.display.scenes.theme import INK, LAYERS, MARK_COLORS, PAPER, PINK, PURPLE, RED

RING = np.ones((5, 6), dtype=bool)
RING[2, 2:4] = False


@pytest.mark.parametrize(
    ("rows", "cols", "shape"),
    [(1, 4, {}), (4, 1, {}), (5, 8, {}), (5, 6, {"mask": RING}), (5, 6, {"grid": "hex"})],
)
def test_a_wall_is_drawn_exactly_where_one_stands(pixels, rows, cols, shape):
    maze = ml.generate(rows, cols, seed=3, **shape)
    picture = pixels(ml.plot(maze, ends=False), maze)
    for cell in maze.cells():
        for other in maze.neighbors(cell):
            assert picture.between(cell, other) == (PAPER if other in maze.exits(cell) else INK)


def test_tiles_are_drawn_as_blocks(pixels):
    tiles = ml.TileGrid.from_maze(ml.generate(3, 4, seed=1))
    picture = pixels(ml.plot(tiles, ends=False), tiles)
    for tile in np.ndindex(tiles.shape):
        assert picture.cell(tile) == (INK if tiles[tile] is ml.Tile.WALL else PAPER)


def test_a_large_maze_is_drawn_the_right_way_up(pixels):
    maze = ml.Maze(150, 300)
    for cell in np.ndindex(50, 50):
        for other in maze.neighbors(cell):
            maze.carve(cell, other)
    rgb = pixels(ml.plot(maze, ends=False, legend=False, title=""), maze).rgb
    assert rgb[40:120, 40:120].mean() > 1.5 * rgb[-120:-40, 40:120].mean()


def test_route_marks_and_openings(pixels):
    maze = ml.generate(5, 8, seed=3)
    maze.open_border()
    route = ml.solve(maze)
    aside = next(cell for cell in maze.cells() if cell not in route)
    picture = pixels(ml.plot(maze, route=route, marks={"here": [aside]}), maze)
    assert {picture.between(a, b) for a, b in pairwise(route)} == {RED}
    assert picture.cell(aside) == MARK_COLORS[0]
    assert [picture.between((0, col), (-1, col)) for col in (0, 1)] == [PAPER, INK]


def test_a_one_way_wall_is_drawn_as_a_fault(pixels):
    maze = ml.Maze(1, 2)
    maze.walls[0, 0] ^= 1 << ml.Direction.RIGHT
    assert pixels(ml.plot(maze), maze).between((0, 0), (0, 1)) == PINK


def test_distances_darken_and_cells_out_of_reach_are_grey(pixels):
    maze = ml.Maze(1, 5)
    for col in range(3):
        maze.carve((0, col), (0, col + 1))
    picture = pixels(ml.plot(maze, distances=True, ends=False), maze)
    greens = [int(picture.cell((0, col))[3:5], 16) for col in range(4)]
    assert all(near > far for near, far in pairwise(greens))
    assert picture.cell((0, 4)) == LAYERS["rock"].color


def test_plot_draws_on_the_axes_it_is_given():
    _, (left, right) = pyplot.subplots(1, 2)
    assert ml.plot(ml.generate(3, 3, seed=0), right, title="mine") is right
    assert right.patches and not left.patches
    assert right.get_title() == "mine"


def test_gallery_gives_each_panel_its_own_layers_and_one_legend():
    maze = ml.generate(4, 4, seed=0)
    axes = ml.gallery({"plain": maze, "solved": {"maze": maze, "route": ml.solve(maze)}})
    assert [ax.get_title() for ax in axes] == ["plain", "solved"]
    assert len(axes[1].patches) == len(axes[0].patches) + 1
    assert [text.get_text() for text in axes[0].figure.legends[0].texts] == [
        "start",
        "goal",
        "route",
    ]


def test_dollar_signs_in_users_text_are_not_mathematics():
    text = r"$\nonsense{$"
    maze = ml.Maze(2, 2)
    ax = ml.plot(maze, title=text, marks={text: [(0, 1)]}, labels={(1, 0): text})
    assert png_of(ax.figure) and png_of(ml.chart(text, text, text).figure)
    assert ax.get_title() == text


def test_the_digest_follows_the_data_and_ignores_timings():
    def maze_digest(seed):
        return describe(maze_figure(ml.generate(5, 5, seed=seed), title="same"))

    def chart_digest(height, gid):
        ax = ml.chart("same")
        ax.bar([0], [height], gid=gid)
        return describe(ax.figure)

    assert maze_digest(1) == maze_digest(1) != maze_digest(2)
    assert chart_digest(1, None) != chart_digest(2, None)
    assert chart_digest(1, "timing") == chart_digest(2, "timing")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ml.plot("maze"), "Expected a maze"),
        (lambda: ml.plot(ml.Maze(2, 2), route=[(0, 0), (5, 0)]), "outside"),
        (lambda: ml.plot(ml.Maze(2, 2), shade=[[1]]), "shape"),
        (lambda: ml.plot(ml.Maze(2, 2), rout=[]), "Unknown layer 'rout'.*route"),
        (lambda: ml.gallery([]), "nothing to draw"),
        (lambda: ml.animate(ml.Maze(2, 2)), "record_generator"),
        (lambda: ml.player(ml.Maze(2, 2)), "record_generator"),
    ],
)
def test_bad_input_is_named_and_leaves_no_empty_figure(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()
    assert not pyplot.get_fignums()


def test_a_fixed_range_gives_one_value_one_colour_in_every_picture(pixels):
    maze = ml.Maze(1, 2)
    axes = [ml.plot(maze, shade=[[5, n]], shade_range=(0, 9), ends=False) for n in (0, 9)]
    assert len({pixels(ax, maze).cell((0, 0)) for ax in axes}) == 1


def test_mud_has_one_colour_with_swamp_or_without(pixels):
    colours = []
    for dearest in 1, 9:
        maze = ml.Maze(1, 3)
        maze.terrain = [[1, 3, dearest]]
        colours.append(pixels(ml.plot(maze, ends=False), maze).cell((0, 1)))
    assert colours[0] == colours[1] != PAPER


def test_a_frontier_of_walls_is_told_apart_from_the_cells_behind_it():
    def legend(name):
        trace = ml.record_generator(4, 4, name, seed=0)
        figure = maze_figure(trace, step=len(trace.steps) // 2)
        return {text.get_text() for text in figure.findobj(Text)}

    assert legend("prim") & {"frontier", "frontier wall"} == {"frontier wall"}
    assert legend("cell_prim") & {"frontier", "frontier wall"} == {"frontier"}


def test_the_label_of_the_current_cell_lies_on_top_of_its_dot():
    trace = ml.record_generator(3, 3, "backtracker", seed=0)
    labels = dict.fromkeys(trace.after.cells(), 7)
    ax = ml.plot(trace, step=len(trace.steps) // 2, labels=labels)
    painted = [layer for layer in ax.patches if len(layer.get_path())]
    *_, beneath, top = sorted(painted, key=lambda layer: layer.zorder)
    assert [to_hex(layer.get_facecolor()) for layer in (top, beneath)] == [PAPER, PURPLE]


def test_visited_cells_tint_their_terrain_from_edge_to_edge(pixels):
    maze = ml.Maze(1, 5)
    maze.carve_all()
    maze.terrain = [[1, 1, 3, 9, 1]]
    trace = ml.record_solver(maze, "bfs")
    bare, tinted = (pixels(ml.plot(trace, step=step), maze) for step in (0, -2))
    for col in 1, 2, 3:
        assert (
            tinted.cell((0, col), 0.2)
            == tinted.cell((0, col), (0.45, 0.2))
            != bare.cell((0, col), 0.2)
        )
    assert len({tinted.cell((0, col), 0.2) for col in (1, 2, 3)}) == 3


def test_a_shading_can_be_given_other_colours_along_with_its_scale():
    ax = ml.plot(ml.generate(3, 3, seed=1), distances=True)
    ax.images[-1].set_cmap("magma")
    assert ax.images[-1].colorbar.cmap.name == "magma"
