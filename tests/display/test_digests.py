import pytest

import mazelab as ml
from mazelab.display.figures.digests import describe
from mazelab.display.figures.sheets import png_of

CHANGES = {
    "scale": lambda ax: ax.set_yscale("log"),
    "limit": lambda ax: ax.set_xlim(0, 50),
    "one end": lambda ax: ax.set_ylim(bottom=-9),
    "direction": lambda ax: ax.invert_yaxis(),
    "tick labels": lambda ax: ax.set_xticks([0, 1], ["b", "a"]),
    "line colour": lambda ax: ax.lines[0].set_color("red"),
    "dashes": lambda ax: ax.lines[0].set_linestyle(":"),
    "bar colour": lambda ax: ax.patches[0].set_facecolor("red"),
    "dot colour": lambda ax: ax.collections[0].set_facecolor("red"),
    "colour map": lambda ax: ax.collections[1].set_cmap("gray"),
    "colour range": lambda ax: ax.collections[1].set_clim(0, 99),
    "colour bar's label": lambda ax: ax.collections[1].colorbar.set_label("other"),
    "no legend": lambda ax: ax.get_legend().remove(),
    "legend's words": lambda ax: ax.legend(ax.lines, ["other"]),
    "legend's key": lambda ax: ax.legend(ax.patches, ["line"]),
    "figure's legend": lambda ax: ax.figure.legend(),
}


def chart(gid=None):
    ax = ml.chart("same")
    ax.plot([1, 2], label="line", gid=gid)
    ax.bar([0], [1])
    ax.scatter([0], [1])
    ax.figure.colorbar(ax.scatter([0, 1], [2, 1], c=[1, 2]), label="shade")
    ax.set_xticks([0, 1], ["a", "b"])
    ax.legend()
    return ax


@pytest.mark.parametrize("gid", [None, "timing"])
@pytest.mark.parametrize("name", CHANGES)
def test_the_digest_sees(name, gid):
    changed = chart(gid)
    CHANGES[name](changed)
    assert describe(changed.figure) != describe(chart(gid).figure)


def test_the_digest_sees_the_label_of_a_mazes_colour_bar():
    maze = ml.generate(2, 2, seed=1)
    pictures = [ml.plot(maze, shade=[[1, 2], [3, 4]], shade_label=label) for label in "ab"]
    assert len({describe(ax.figure) for ax in pictures}) == 2


def test_the_digest_ignores_drawing_and_the_size_of_the_figure():
    drawn = chart().figure
    drawn.set_size_inches(9, 7)
    png_of(drawn)
    assert describe(drawn) == describe(chart().figure)


def test_the_digest_sees_a_mazes_legend():
    maze = ml.generate(3, 3, seed=1)
    first, second = (ml.plot(maze, marks={label: [(1, 1)]}).figure for label in "ab")
    assert describe(first) != describe(second)
