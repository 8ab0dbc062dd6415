"""A maze or a graph as plain data: layers of shapes, each with a style and a lifetime."""

from mazelab.display.scenes.digest import digest
from mazelab.display.scenes.graphs import GraphScene
from mazelab.display.scenes.mazes import MAX_VECTOR_CELLS, MazeScene
from mazelab.display.scenes.page import MARGIN, PAGE_WIDTH, AnyScene, Page, scene_of
from mazelab.display.scenes.scene import (
    FOREVER,
    Ints,
    Key,
    Layer,
    Pair,
    Raster,
    Scale,
    Scene,
    joint_legend,
    lasting,
    lifetimes,
)
from mazelab.display.scenes.theme import (
    BLUE,
    DPI,
    GREY,
    INK,
    LABELS,
    LAYERS,
    MARK_COLORS,
    PAPER,
    SKY,
    WALL_MARK_COLORS,
    Style,
)
from mazelab.display.scenes.words import one_line, span, wrapped
