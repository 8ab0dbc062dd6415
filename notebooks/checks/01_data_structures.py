"""Judges for how a maze is stored: neighbours, one-way walls, and what makes a tree."""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from mazelab.analysis import distances, stats
from mazelab.core import Cell, Direction, Edge, Maze, count
from mazelab.exercises import Answer, Fault, Report, judge, show
from mazelab.exercises.failures import failure
from mazelab.exercises.results import listed_cells
from mazelab.exercises.wording import described
from mazelab.run import generate, solve

_ZERO_IS_INSIDE = "A bounds test is too strict. Row 0 and column 0 are inside the maze."


@judge
def neighbors(neighbors: Answer) -> str:
    """neighbors(cell, rows, cols) lists the cells that share a wall with `cell`, in any order."""
    for rows, cols in (1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3), (4, 6):
        maze = Maze(rows, cols)
        for cell in maze.cells():
            got = listed_cells(neighbors, neighbors(cell, rows, cols))
            said = f"`neighbors({cell}, {rows}, {cols})` gave `{show(got)}`"
            _require_neighbors(neighbors, maze, cell, got, said)
    return "It gave the right cells in corners, along edges and in the middle."


def _require_neighbors(answer: Answer, maze: Maze, cell: Cell, got: list[Cell], said: str) -> None:
    wanted = maze.neighbors(cell)
    marks = {"the cell": [cell], "your neighbours": [other for other in got if other in maze]}
    drawn: dict[str, Any] = {"maze": maze, "marks": marks, "ends": False}
    for other in got:
        if other not in maze:
            message = f"{said}, but {other} is outside the {maze.rows}×{maze.cols} maze."
            raise Fault("outside", message, _bounds_hint(answer, other, maze.shape), **drawn)
        if other not in wanted:
            raise Fault("not-adjacent", f"{said}, but {other} shares no wall with {cell}.", **drawn)
    if missing := [other for other in wanted if other not in got]:
        marks["left out"] = missing
        message = f"{said}, which leaves out {missing[0]}."
        raise Fault("missing", message, _bounds_hint(answer, missing[0], maze.shape), **drawn)
    if len(got) > len(wanted):
        raise Fault("repeated", f"{said}, which lists a cell twice.", **drawn)


def _bounds_hint(answer: Answer, wrong: Cell, shape: tuple[int, int]) -> str | None:
    """Find which limits the answer keeps to, on a wide grid and a tall one."""

    def around(cell: Cell, rows: int, cols: int) -> list[Cell]:
        return listed_cells(answer, answer(cell, rows, cols))

    probes = (4, 7), (7, 4)
    try:
        if set(around((2, 3), 6, 6)) != set(Maze(6, 6).neighbors((2, 3))):
            return None  # It is wrong far from any border.
        found = [
            [c for cell in Maze(*each).cells() for c in around(cell, *each)] for each in probes
        ]
    except Fault:
        return None
    for axis, value in enumerate(wrong):
        lowest = {min((cell[axis] for cell in cells), default=0) for cells in found}
        highest = [max((cell[axis] for cell in cells), default=0) for cells in found]
        by_other_size = [min(each[axis], each[1 - axis] - 1) for each in probes]
        if value == -1 and lowest == {-1}:
            return "Check for numbers below 0 too. As an index, -1 would wrap to the far side."
        if value == 0 and lowest == {1}:
            return _ZERO_IS_INSIDE
        if value == shape[axis] and highest == [each[axis] for each in probes]:
            return "The last row is `rows - 1`, and the last column is `cols - 1`."
        if highest == by_other_size and (value < shape[0]) != (value < shape[1]):
            return "Compare the row with `rows`, and the column with `cols`."
    return None


@judge
def one_way_walls(one_way_walls: Answer) -> str:
    """one_way_walls(grid) lists each (cell, direction) by which you can leave but not return.

    `grid[row][col]["walls"]` is a list of four flags, clockwise from up.
    """
    for maze in _damaged_mazes():
        got = _reported(one_way_walls, maze)
        try:
            _require_one_way(maze, got, f"On {described(maze)}, `{one_way_walls.name}`")
        except Fault as fault:
            fault.hint = _one_way_hint(one_way_walls)
            raise
    return "It found every one-way wall, and was not fooled by gaps in the border."


def _reported(answer: Answer, maze: Maze) -> list[Edge]:
    grid = _as_grid(maze)
    said = f"On {described(maze)}, `{answer.name}`"
    run = answer.attempt(grid)
    if run.error:
        fault = failure(run, f"On {described(maze)}")
        fault.details.setdefault("maze", maze)
        raise fault
    result = answer.run(list, run.result) if isinstance(run.result, Iterator) else run.result
    if grid != _as_grid(maze):
        raise Fault("changed-input", f"{said} changed the grid, which it may only read.", maze=maze)
    try:
        return [Edge((int(row), int(col)), Direction(side)) for (row, col), side in result]
    except (TypeError, ValueError):
        message = f"{said} returned `{show(result)}`, not a list such as `[((0, 0), RIGHT)]`."
        raise Fault("wrong-type", message, maze=maze) from None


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
    for rows, cols in (2, 2), (4, 3), (3, 5):
        yield _scrambled(rows, cols)


def _scrambled(rows: int, cols: int) -> Maze:
    """A maze with every flag set by the toss of a coin."""
    maze, rng = Maze(rows, cols), Random(1)
    opened = [edge for edge in _edges(maze) if rng.random() < 0.5]
    for edge in opened:
        if edge.target in maze:
            maze.walls[edge.cell] ^= 1 << edge.direction
    maze.openings = [edge for edge in opened if edge.target not in maze]
    return maze


def _edges(maze: Maze) -> list[Edge]:
    return [Edge(cell, side) for cell in maze.cells() for side in Direction]


class _Line(list[Any]):
    """The grid or one of its rows. An index that is too large gets an error that names it."""

    item = "column"

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, int) and index >= len(self):
            raise IndexError(f"there is no {self.item} {index}, as the last is {len(self) - 1}")
        return super().__getitem__(index)


def _as_grid(maze: Maze) -> _Line:
    grid = _Line(
        _Line({"walls": list(maze.room((row, col))), "visited": False} for col in range(maze.cols))
        for row in range(maze.rows)
    )
    grid.item = "row"
    for (row, col), side in maze.openings:
        grid[row][col]["walls"][side] = False
    return grid


def _one_way(maze: Maze) -> list[Edge]:
    return [
        edge
        for edge in _edges(maze)
        if edge.target in maze.exits(edge.cell) and edge.cell not in maze.exits(edge.target)
    ]


def _require_one_way(maze: Maze, got: list[Edge], said: str) -> None:
    wanted = _one_way(maze)
    for edge in got:
        if edge in wanted:
            continue
        if edge.cell not in maze:
            truth = "that cell is outside the grid"
        elif edge.target not in maze:
            truth = "that is the border, with no cell beyond it"
        elif edge.target in maze.exits(edge.cell):
            truth = "that wall is open from both sides"
        else:
            truth = "a wall stands on that side of the cell"
        message = f"{said} reported {edge.direction.name} from {edge.cell}, but {truth}."
        marks = {"reported": [edge.cell] if edge.cell in maze else []}
        raise Fault("false-alarm", message, maze=maze, marks=marks, ends=False)
    if missed := [edge for edge in wanted if edge not in got]:
        cell, side = missed[0]
        message = f"{said} missed that you can step {side.name} from {cell}, but not back."
        raise Fault("missing", message, maze=maze, marks={"can leave": [cell]}, ends=False)
    if len(got) > len(wanted):
        raise Fault("repeated", f"{said} listed a wall twice.", maze=maze)


def _one_way_hint(answer: Answer) -> str | None:
    """The mistake, if any, that gives just what the answer gives on a large scrambled maze."""
    maze = _scrambled(6, 9)
    try:
        got = set(_reported(answer, maze))
    except Fault:
        return None
    grid, wanted = _as_grid(maze), set(_one_way(maze))
    if len(got) == 1 and got < wanted:
        return "It reports one wall even where there are many. Keep looking after the first."

    def wall(cell: Cell, side: Direction) -> bool:
        return bool(grid[cell[0]][cell[1]]["walls"][side])

    ways = [e for e in _edges(maze) if not wall(*e)]
    unchecked = [e for e in ways if e.target[0] < maze.rows and e.target[1] < maze.cols]
    closed = {Edge(e.target, e.direction.opposite) for e in wanted}
    slips = {
        "Check for numbers below 0 too. Index -1 wraps to the far side.": {
            e for e in unchecked if wall(e.target, e.direction.opposite)
        },
        "The far cell keeps the same wall under the opposite direction.": {
            e for e in ways if e.target in maze and wall(e.target, e.direction)
        },
        "It reports the closed side too. Report only the open side.": wanted | closed,
        "It reports the closed side instead. A flag is True where a wall stands.": closed,
        "It reports the cell beyond the wall. Report the cell that the walker leaves.": {
            Edge(e.target, e.direction) for e in wanted
        },
        "Unlike `show`, it must look at all four sides of every cell.": {
            e for e in wanted if e.direction in (Direction.RIGHT, Direction.DOWN)
        },
        "Compare the column with the number of columns, not of rows.": {
            e for e in wanted if e.target[1] < maze.rows
        },
    }
    for axes in [0], [1], [0, 1]:
        if got == {e for e in wanted if all(e.target[axis] > 0 for axis in axes)}:
            return _ZERO_IS_INSIDE
    return next((hint for hint, edges in slips.items() if edges == got), None)


@judge
def impostor(build: Answer) -> Report:
    """build() is not perfect, yet has cells - 1 passages, a route, and an exit from every cell."""
    maze = build()
    if isinstance(maze, list):
        message = f"`{build.call}` returned a list, not a maze from `ml.Maze(rows, cols)`."
        raise Fault("not-a-maze", message)
    if not isinstance(maze, Maze):
        message = f"`{build.call}` returned `{show(maze)}`, not a maze."
        made = [name for name, value in build.last_run.variables.items() if isinstance(value, Maze)]
        hint = f"End the function with `return {made[0]}`." if made and maze is None else None
        raise Fault("not-a-maze", message, hint)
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
