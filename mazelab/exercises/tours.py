"""Judging a tour: a walk from the start to every cell within reach, and home again."""

from itertools import pairwise
from typing import Any, NamedTuple

from mazelab.analysis import reachable_cells
from mazelab.exercises.report import Fault
from mazelab.exercises.results import as_route
from mazelab.exercises.wording import show
from mazelab.maze import Maze


class TourProblems(NamedTuple):
    """What an exercise calls each way of going wrong."""

    jump: str = "jump"
    wrong_start: str = "wrong-ends"
    missed: str = "missed"
    not_home: str = "wrong-ends"


def require_tour(maze: Maze, result: Any, said: str, problems: TourProblems) -> None:
    """Raise a Fault unless the result tours n cells in 2(n - 1) moves. `said` names the call."""
    walk, said = as_route(result), f"{said} returned `{show(result)}`"
    if not walk or not all(cell in maze for cell in walk):
        raise Fault("wrong-type", f"{said}, not a list of its cells.")
    if walk[0] != maze.start:
        message = f"{said}, which does not begin at the start, {maze.start}."
        raise Fault(problems.wrong_start, message, route=walk)
    for index, (a, b) in enumerate(pairwise(walk), start=1):
        if b in maze.exits(a):
            continue
        did = f"goes from {a} to {b} with no passage"
        hint = "Walking back takes steps too. Each step back out of a dead end belongs in the walk."
        if a == b:
            did = f"lists {a} twice running"
            hint = "A step back enters the cell that you came from, not the one that you leave."
        elif b not in walk[:index] and b in maze.neighbors(a):
            hint = (
                "`maze.exits` respects walls, and `maze.neighbors` does not. "
                "Note the steps back out of a dead end too."
            )
        raise Fault(problems.jump, f"{said}, which {did}.", hint, route=walk[:index])
    within_reach = reachable_cells(maze)
    if missed := [cell for cell in within_reach if cell not in walk]:
        message = f"{said}, which never enters {missed[0]}."
        raise Fault(problems.missed, message, route=walk, marks={"not visited": missed})
    if walk[-1] != maze.start:
        hint = "Note the steps back as well as the steps forward, up to the last step back home."
        raise Fault(
            problems.not_home, f"{said}, which does not end at the start.", hint, route=walk
        )
    if (moves := len(walk) - 1) > (enough := 2 * (len(within_reach) - 1)):
        hint = (
            "Finish everything beyond a passage before coming back through it. "
            "Never step into a visited cell, except to go back the way you came."
        )
        message = f"{said}, which takes {moves} moves where {enough} will do."
        raise Fault("too-long", message, hint, route=walk)
