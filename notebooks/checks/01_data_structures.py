"""Judges for how a maze is stored: neighbours, one-way walls, and what makes a tree."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from mazelab.analysis import distances, stats
from mazelab.exercises import Answer, Fault, Report, judge, show
from mazelab.exercises.results import listed_cells
from mazelab.exercises.wording import count, described
from mazelab.grids import Cell, Direction, Edge
from mazelab.maze import Maze
from mazelab.run import generate, solve


@judge
def neighbors(neighbors: Answer) -> str:
    """neighbors(cell, rows, cols) lists the cells that share a wall with `cell`, in any order."""
    for rows, cols in (1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3), (4, 6):
        maze = Maze(rows, cols)
        for cell in maze.cells():
            got = listed_cells(neighbors, neighbors(cell, rows, cols))
            said = f"`neighbors({cell}, {rows}, {cols})` gave `{show(got)}`"
            _require_neighbors(maze, cell, got, said)
    return "It gave the right cells in corners, along edges and in the middle."


def _require_neighbors(maze: Maze, cell: Cell, got: list[Cell], said: str) -> None:
    wanted = maze.neighbors(cell)
    hint: str | None
    drawn = {"the cell": [cell], "your neighbours": [other for other in got if other in maze]}
    for other in got:
        if other not in maze:
            if min(other) < 0:
                hint = "Check for numbers below 0 too. As an index, -1 would wrap to the far side."
            elif other[::-1] in maze:
                hint = "Compare the row with `rows`, and the column with `cols`."
            else:
                hint = "The last row is `rows - 1`, and the last column is `cols - 1`."
            message = f"{said}, but {other} is outside the {maze.rows}×{maze.cols} maze."
            raise Fault("outside", message, hint, maze=maze, marks=drawn, ends=False)
        if other not in wanted:
            hint = "Exactly one of the row and the column changes, and by one."
            message = f"{said}, but {other} shares no wall with {cell}."
            raise Fault("not-adjacent", message, hint, maze=maze, marks=drawn, ends=False)
    if missing := [other for other in wanted if other not in got]:
        message = f"{said}, which leaves out {missing[0]}."
        bounds = (
            "A bounds test may be too strict. Row 0 and column 0 are inside the maze; the row is "
            "compared with `rows`, and the column with `cols`."
        )
        hint = bounds if not got and cell == (0, 0) else None
        raise Fault(
            "missing", message, hint, maze=maze, marks=drawn | {"left out": missing}, ends=False
        )
    if len(got) > len(wanted):
        raise Fault(
            "repeated", f"{said}, which lists a cell twice.", maze=maze, marks=drawn, ends=False
        )


@judge
def one_way_walls(one_way_walls: Answer) -> str:
    """one_way_walls(grid) lists each (cell, direction) by which you can leave but not return.

    `grid[row][col]["walls"]` is a list of four flags, clockwise from up.
    """
    for maze in _damaged_mazes():
        grid = _as_grid(maze)
        try:
            result = one_way_walls(grid)
        except Fault as fault:
            if fault.problem == "crashed":
                fault.details["maze"] = maze
                if fault.raised is IndexError:
                    fault.hint = "Beyond the border there is no cell. Check the bounds first."
            raise
        said = f"On {described(maze)}, `{one_way_walls.name}`"
        if grid != _as_grid(maze):
            hint = "Only report the walls. Do not mend them."
            raise Fault("changed-input", f"{said} changed the grid.", hint, maze=maze)
        try:
            got = [Edge((int(row), int(col)), Direction(side)) for (row, col), side in result]
        except (TypeError, ValueError):
            hint = "Each item is a cell and a direction's number, such as `((0, 0), RIGHT)`."
            message = f"{said} returned `{show(result)}`, not a list of edges."
            raise Fault("wrong-type", message, hint, maze=maze) from None
        _require_one_way(maze, got, said)
    return "It found every one-way wall, and was not fooled by gaps in the border."


def _damaged_mazes() -> Iterator[Maze]:
    yield generate(1, 2, seed=1)
    for rows, cols in (1, 2), (2, 1), (2, 3):
        blank = Maze(rows, cols)
        for edge in _edges(blank):
            maze = blank.copy()
            if edge.target in maze:
                maze.walls[edge.cell] ^= 1 << edge.direction
            else:
                maze.openings = [edge]
            yield maze
    maze = generate(4, 3, seed=1)
    for cell, side in ((1, 1), Direction.UP), ((2, 0), Direction.RIGHT), ((3, 2), Direction.LEFT):
        maze.walls[cell] ^= 1 << side
    yield maze


def _edges(maze: Maze) -> list[Edge]:
    return [Edge(cell, side) for cell in maze.cells() for side in Direction]


def _as_grid(maze: Maze) -> list[list[dict[str, Any]]]:
    grid: list[list[dict[str, Any]]] = [
        [{"walls": list(maze.room((row, col))), "visited": False} for col in range(maze.cols)]
        for row in range(maze.rows)
    ]
    for (row, col), side in maze.openings:
        grid[row][col]["walls"][side] = False
    return grid


def _require_one_way(maze: Maze, got: list[Edge], said: str) -> None:
    wanted = [
        edge
        for edge in _edges(maze)
        if edge.target in maze.exits(edge.cell) and edge.cell not in maze.exits(edge.target)
    ]
    for edge in got:
        if edge in wanted:
            continue
        if edge.cell not in maze:
            hint = "That cell is outside the grid. Are row and column swapped?"
        elif any(edge == Edge(way.target, way.direction) for way in wanted):
            hint = "That is the cell beyond the wall. Report the cell that the walker leaves."
        elif edge.target not in maze:
            hint = "That is the border, with no cell beyond it. Remember that index -1 wraps."
        elif edge.target in maze.exits(edge.cell):
            hint = "It is open from both sides. The far cell's flag is in the opposite direction."
        elif edge.cell in maze.exits(edge.target):
            hint = "That is the closed side of a one-way wall. Report only the open side."
        else:
            hint = "That wall stands on both sides. A flag is True where a wall stands."
        message = f"{said} reported {edge.direction.name} from {edge.cell}, which is wrong."
        marks = {"reported": [edge.cell] if edge.cell in maze else []}
        raise Fault("false-alarm", message, hint, maze=maze, marks=marks, ends=False)
    if missed := [edge for edge in wanted if edge not in got]:
        cell, side = missed[0]
        advice = "Follow your code on this edge. Is the bounds test too strict?"
        if got:
            advice = "It found some. Keep looking after the first."
        elif side in (Direction.UP, Direction.LEFT):
            advice = "Unlike `show`, it must look at all four sides of every cell."
        message = f"{said} missed that you can step {side.name} from {cell}, but not back."
        raise Fault("missing", message, advice, maze=maze, marks={"can leave": [cell]}, ends=False)
    if len(got) > len(wanted):
        raise Fault("repeated", f"{said} listed a wall twice.", maze=maze)


@judge
def impostor(build: Answer) -> Report:
    """build() is not perfect, yet has cells - 1 passages, a route, and an exit from every cell."""
    maze = build()
    if not isinstance(maze, Maze):
        message = f"`{build.call}` returned `{show(maze)}`, not a maze."
        raise Fault("not-a-maze", message, "End the function with `return maze`.")
    counts = stats(maze)
    if counts.passages != counts.cells - 1:
        message = f"It has {count(counts.cells, 'cell')} and {count(counts.passages, 'passage')}, "
        message += f"so the inspector, who expects {counts.cells - 1}, is not fooled."
        raise Fault("wrong-count", message, maze=maze)
    if counts.perfect:
        hint = "Spend one passage on a loop. Then there are too few left to join everything."
        raise Fault("perfect", "This maze really is perfect.", hint, maze=maze)
    if sealed := [cell for cell in maze.cells() if not maze.exits(cell)]:
        hint = "The part that is cut off needs two cells or more, joined to each other."
        message = f"The inspector notices that {sealed[0]} has no exit."
        raise Fault("sealed-cell", message, hint, maze=maze, marks={"no exit": sealed})
    lost = {"cut off": [(row, col) for row, col in np.argwhere(distances(maze) < 0).tolist()]}
    if (route := solve(maze)) is None:
        hint = "Cut off cells that the route does not need."
        message = "The inspector finds no route from S to E."
        raise Fault("no-route", message, hint, maze=maze, marks=lost)
    message = f"The inspector is fooled: only {counts.reachable} of {counts.cells} cells can be "
    message += "reached. Counting those would have caught it."
    return Report(message, maze=maze, route=route, marks=lost)
