"""Judges for measuring a maze's character, and for designing a level to a brief."""

from itertools import product
from typing import Any

from mazelab.analysis import distances
from mazelab.analysis.measures import measure
from mazelab.exercises import Answer, Fault, Report, judge, show
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.run import generate, solve


@judge
def longest_view(longest_view: Answer) -> str:
    """longest_view(maze) is the most moves that can be made in a straight line."""
    shapes = (1, 3), (3, 1), (1, 1), (2, 2), (3, 4), (5, 4), (6, 7)
    for (rows, cols), seed in product(shapes, range(6)):
        maze = generate(rows, cols, "kruskal", seed=seed)
        across, down = _longest_line(maze, 0, 1), _longest_line(maze, 1, 0)
        view = max(across, down, key=len)
        got, wanted = longest_view(maze.read_only()), len(view) - 1
        if got != wanted:
            hint = None
            if got == wanted + 1 and rows == 1:
                hint = "Count moves, not cells."
            elif got == 0 and min(rows, cols) == 1:
                hint = "Look both across and down."
            elif got == max(rows, cols) - 1:
                hint = "A wall ends the view. `neighbors` ignores walls, and `exits` does not."
            elif got in range(wanted + 1, rows * cols):
                hint = "That is too far. Does the count start again after each wall?"
            elif got in range(wanted):
                hint = "A view may begin at any cell, and carries on past side openings."
            message = f"`{longest_view.call}` returned `{show(got)}`, but the answer is {wanted}."
            raise Fault("wrong-length", message, hint, marks={"longest view": view})
    return "It found the longest view in every maze, across or down."


def _longest_line(maze: Maze, down: int, right: int) -> list[Cell]:
    ending_at: dict[Cell, list[Cell]] = {}
    for row, col in maze.cells():
        behind = row - down, col - right
        earlier = ending_at[behind] if behind in maze.exits((row, col)) else []
        ending_at[row, col] = [*earlier, (row, col)]
    return max(ending_at.values(), key=len)


@judge
def heist_level(level: Any) -> Report:
    """A 12×18 maze with a long route, a choice of routes, few dead ends and many decoys."""
    if not isinstance(level, Maze):
        raise Fault("not-a-maze", "The level must be a maze, such as `ml.generate` returns.")
    if (level.shape, level.start, level.goals) != ((12, 18), (0, 0), ((11, 17),)):
        message = "The level must have 12 rows and 18 columns, and run from (0, 0) to (11, 17)."
        raise Fault("wrong-frame", message, maze=level)
    distance = distances(level)
    if cut_off := [cell for cell in level.cells() if distance[cell] < 0]:
        message = f"{cut_off[0]} cannot be reached from the start."
        raise Fault("unreachable", message, maze=level, marks={"cut off": cut_off})
    found = measure(level, max_routes=4)
    moves, decoys = found.route_length or 0, found.difficulty or 0
    demands = [
        (
            found.dead_ends <= 18,
            f"`dead_ends` is {found.dead_ends}, and may be at most 18",
            "Begin with a generator that makes long corridors.",
        ),
        (
            found.routes >= 4,
            f"`routes` is {found.routes}, and must be at least 4",
            "Each extra route needs a loop. `ml.braid` makes them.",
        ),
        (
            moves >= 60,
            f"`route_length` is {moves}, and must be at least 60",
            "Loops make short cuts. Braid less, or try other seeds.",
        ),
        (
            decoys >= 100,
            f"`difficulty` is {decoys}, and must be at least 100",
            "Cells on the best route are never decoys. Leave more of the maze for false trails.",
        ),
    ]
    route = solve(level, "bfs")
    if unmet := [(fact, hint) for met, fact, hint in demands if not met]:
        message = f"The brief is not met yet: {'; '.join(fact for fact, _ in unmet)}."
        raise Fault("off-brief", message, unmet[0][1], maze=level, route=route)
    message = (
        f"The brief is met: {moves} moves, a choice of routes, "
        f"{found.dead_ends} dead ends and {decoys} decoys."
    )
    return Report(message, maze=level, route=route)
