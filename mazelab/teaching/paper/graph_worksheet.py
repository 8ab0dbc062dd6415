"""Worksheets for Dijkstra, A* and Kruskal: a graph, and beside it the table to fill in."""

import textwrap
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mazelab.display.figures.painter import paint_for_print
from mazelab.display.scenes import GraphScene
from mazelab.display.scenes.graph_geometry import GraphGeometry
from mazelab.teaching.paper.graph_problems import MOST_EDGES, NODES, Problem, different_problems
from mazelab.teaching.paper.pages import GAP, Paper, Request

TYPE = 10.5  # In points, however large the graph is drawn.
# In inches. A node is about one unit of its scene across.
UNIT, HEADING, ANSWER, TALLEST_ROW, GRAPH_WIDTH, LETTER = 0.33, 0.36, 0.28, 0.42, 2.6, 0.071
Box = tuple[float, float, float, float]  # Left, top, width and height.


class _Printed(GraphScene):
    """In black and grey, for a photocopier."""

    styles = {  # noqa: RUF012
        "edges": {"color": "black", "size": 0.03},
        "rims": {"color": "black"},
        "rock": {"color": "0.88"},
        "route": {"color": "black", "size": 0.17},
    }


class Sheet(NamedTuple):
    title: str
    instructions: str
    columns: dict[str, float]  # Each heading, and its share of the width.
    rows: int  # As many as any graph could need, so that they give nothing away.
    lowest_row: float  # Room for one line of handwriting, or for two.


_FIND = (
    "Find the cheapest route from S to G. The number on an edge is its cost, in both directions.\n"
)
_RELAX = (
    "Relax its edges to nodes not yet removed: new distance = its distance + the edge's cost.\nA "
    "node keeps its lowest distance. Write “X 9”, “X 7 (replaces 9)” or “X 8 (too high)”.\nThen "
    "list the frontier (the nodes reached but not yet removed), "
)
_STOP = (
    "Stop when you remove G. Trace the route back along the edges that gave the final distances.\n"
)
_EXAMPLE = "The first row is done for you. You may not need every row."
_COLUMNS = {"Remove, at\ndistance": 0.19, "Relax its edges:\nnew distances": 0.48}
SHEETS = {
    "dijkstra": Sheet(
        "Dijkstra's algorithm",
        f"{_FIND}In each row, remove one node from the frontier: the one with the lowest distance "
        f"so far.\n{_RELAX}with their distances.\n{_STOP}{_EXAMPLE}",
        _COLUMNS | {"Frontier afterwards,\nlowest first": 0.33},
        NODES,
        0.42,
    ),
    "astar": Sheet(
        "A* search",
        f"{_FIND}The number in a node is its heuristic, h. Its priority is f = g + h, where g is "
        "its distance so far.\nIn each row, remove the frontier's node with the lowest f. A "
        f"distance never includes h.\n{_RELAX}with their priorities, f.\n{_STOP}{_EXAMPLE}",
        _COLUMNS | {"Frontier afterwards,\nlowest f first": 0.33},
        NODES,
        0.42,
    ),
    "kruskal": Sheet(
        "Kruskal's algorithm",
        "Find the minimum spanning tree. At first, each node is a connected component by "
        "itself.\nGo through the edges from lightest to heaviest, one in each row. Add an edge "
        "unless its two nodes\nare already in the same component. If you add it, draw it thickly "
        f"and list the components.\nStop when only one component is left. {_EXAMPLE}",
        {"Edge, weight": 0.26, "Add it?": 0.18, "Components afterwards": 0.56},
        MOST_EDGES,
        0.26,
    ),
}


def write_graph_sheets(request: Request, task: str) -> None:
    sheet, per_page = SHEETS[task], request.per_page
    paper = Paper(request, sheet.title, sheet.instructions)
    wide, high = paper.panel_size(per_page, 1)
    if (high - HEADING) / sheet.rows < sheet.lowest_row:
        raise ValueError(
            f"At {per_page} a page, the rows of the table are too small to write in. "
            "Choose fewer a page."
        )
    if high > wide:  # The graph goes above the table.
        tall = min(0.5 * high, HEADING + sheet.rows * TALLEST_ROW)
        graph, table = (0.0, 0.0, wide, high - tall - GAP), (0.0, high - tall, wide, tall)
    else:
        left = GRAPH_WIDTH + GAP / 2
        graph, table = (0.0, 0.0, GRAPH_WIDTH, high), (left, 0.0, wide - left, high)

    def draw(figure: Figure, place: int, number: int, problem: Problem, key: bool) -> None:
        ax = paper.panel(figure, place, per_page, 1)
        ax.set(xlim=(0, wide), ylim=(high, 0))
        ax.set_axis_off()
        ax.text(0, -0.08, f"Graph {number}", size=10.5, weight="bold")
        _draw_question(ax, graph, problem, key)
        _draw_table(ax, table, sheet, problem.rows if key else problem.rows[:1])

    paper.write(different_problems(task, request.wanted, request.seed), draw)


def _draw_question(ax: Axes, box: Box, problem: Problem, key: bool) -> None:
    """The graph, and under it a line for each answer."""
    left, top, wide, high = box
    high -= ANSWER * len(problem.answers)
    for at, (question, answer) in enumerate(problem.answers.items(), start=1):
        line = f"{question}: {answer if key else '_' * 18}"
        ax.text(left, top + high + at * ANSWER - 0.03, line, size=10)
    _draw_graph(ax, (left, top, wide, high), problem, key)


def _draw_graph(ax: Axes, box: Box, problem: Problem, key: bool) -> None:
    graph, (left, top, wide, high) = problem.graph, box
    points = np.array(list((graph.positions or {}).values())) * (1, -1)
    room = np.array(box[2:]) - 1.45 * UNIT  # Less half a node on each side.
    scale = room / np.ptp(points, axis=0)
    scale = np.minimum(scale, 1.6 * scale.min())  # Stretch it to fill the room, but not too far.
    estimates = {node: [str(h)] for node, h in problem.heuristic.items()}
    names = [[str(node), *estimates.get(node, [])] for node in graph]
    scene = _Printed(graph, GraphGeometry(graph, names, points * scale / UNIT))
    scene.fill("rock", [end for end in (graph.start, graph.goal) if end])
    scene.join("route", problem.chosen if key else [])
    middle = (scene.geometry.points.min(axis=0) + scene.geometry.points.max(axis=0)) / 2
    scene.low, scene.high = middle + np.outer((-1, 1), box[2:]) / 2 / UNIT
    inset = ax.inset_axes((left, top, wide, high), transform=ax.transData)
    paint_for_print(inset, scene, TYPE)


def _draw_table(ax: Axes, box: Box, sheet: Sheet, rows: list[tuple[str, str, str]]) -> None:
    left, top, wide, high = box
    xs = left + wide * np.cumsum([0, *sheet.columns.values()])
    ys = np.array([top, *np.linspace(top + HEADING, top + high, sheet.rows + 1)])
    rule: dict[str, Any] = {"colors": "0.4", "linewidths": 0.6, "clip_on": False}
    ax.hlines(ys, xs[0], xs[-1], **rule)
    ax.vlines(xs, ys[0], ys[-1], **rule)
    for x, heading in zip(xs, sheet.columns, strict=False):
        ax.text(x + 0.05, top + HEADING / 2, heading, size=8, weight="bold", va="center")
    for y, row in zip((ys[1:-1] + ys[2:]) / 2, rows, strict=False):
        for x, room, text in zip(xs, np.diff(xs), row, strict=False):
            ax.text(x + 0.05, y, _wrapped(text, int(room / LETTER)), size=9, va="center")


def _wrapped(text: str, letters: int) -> str:
    """Lines break only after a comma."""
    glued = ", ".join(item.replace(" ", "_") for item in text.split(", "))
    return textwrap.fill(glued, letters, break_long_words=False).replace("_", " ")
