"""Where a loaded maze starts and ends, and why there."""

from typing import NamedTuple

from mazelab.core import Cell, Maze
from mazelab.core.inputs import checked_cell
from mazelab.formats.errors import MazeFileError
from mazelab.formats.sketch import Hints, Sketch


class End(NamedTuple):
    """The start or the goals, and what put them there."""

    cells: list[Cell]
    origin: str


def place_ends(maze: Maze, sketch: Sketch | None, hints: Hints) -> tuple[str, str]:
    """Set the ends of a maze, as drawn in `sketch` or else as saved, and say where each is from."""
    start, goal = End([maze.start], "as saved"), End(list(maze.goals), "as saved")
    if sketch is not None:
        start, goal = _drawn_ends(maze, sketch, hints)
    given_start, given_goal = _given(maze, "start", hints.start), _given(maze, "goal", hints.goal)
    if sketch and not sketch.marks and _crossed(given_start, given_goal, start, goal):
        start, goal = goal, start
    start, goal = given_start or start, given_goal or goal
    maze.start, maze.goals = start.cells[0], goal.cells
    goals = f"{len(maze.goals):,} goals" if maze.goals[1:] else f"Goal {maze.goal}"
    return f"Start {maze.start}: {start.origin}.", f"{goals}: {goal.origin}."


def _drawn_ends(maze: Maze, sketch: Sketch, hints: Hints) -> tuple[End, End]:
    """The marks; else two openings; else the first and last cell."""
    starts = [mark for mark in sketch.marks if mark.end == "start"]
    goals = [mark for mark in sketch.marks if mark.end == "goal"]
    if len(starts) > 1 and hints.start is None:
        raise starts[1].error(
            f"There are two starts, {starts[0].called} at {sketch.cell_of(starts[0])} and "
            f"{starts[1].called} here.",
            "Remove one, or choose with {}.",
            start=...,
        )
    odd_one = next((mark for mark in goals if mark.letter != goals[0].letter), None)
    if odd_one and hints.goal is None:
        raise odd_one.error(
            f"Both {goals[0].letter} and {odd_one.letter} could mark the goal.",
            "Choose with {}.",
            goal=...,
        )
    sketch.require_whole(maze, hints)

    start, goal = (
        End([sketch.cell_of(mark) for mark in marks], marks[0].called) if marks else None
        for marks in (starts[:1], goals)
    )
    marked = [cell for end in (start, goal) if end for cell in end.cells]
    gaps = sketch.openings(maze)
    if len(gaps) == 2 or (len(gaps) == 1 and marked and gaps[0] not in marked):
        first, last = (End([gap], "an opening in the border") for gap in (gaps[0], gaps[-1]))
    else:
        cell = "cell" if sketch.thin else "floor tile"
        first = End([maze.start], f"not marked, so the first {cell}")
        last = End([maze.goal], f"not marked, so the last {cell}")
        if sketch.backwards:
            first, last = last, first
    if _crossed(start, goal, first, last):
        first, last = last, first
    if goal and goals[1:] and first.cells[0] in goal.cells and hints.ends_missing(sketch.marks):
        raise MazeFileError(
            "There are goals, but nothing shows where to start.",
            advice="Mark it S, or pass {}.",
            start=...,
        )
    return start or first, goal or last


def _crossed(start: End | None, goal: End | None, first: End, last: End) -> bool:
    """Whether one end is where the other would go."""
    return bool((start and start.cells == last.cells) or (goal and goal.cells == first.cells))


def _given(maze: Maze, name: str, wanted: Cell | None) -> End | None:
    if wanted is None:
        return None
    cell = checked_cell(wanted, maze.rows, maze.cols)
    if cell not in maze:
        raise MazeFileError(f"The {name} {cell} is in a wall. Choose a floor tile.")
    return End([cell], "as given")
