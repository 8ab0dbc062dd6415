"""Judging a tour: a walk from the start to every cell within reach, and home again."""

from itertools import pairwise, takewhile

from mazelab.analysis import reachable_cells
from mazelab.core import Cell, Maze
from mazelab.exercises.report import Fault
from mazelab.exercises.results import as_route
from mazelab.exercises.wording import show

_FORWARD_ONLY = (
    "It lists each cell only the first time that it gets there. "
    "Each step back belongs in the walk too."
)


def require_tour(maze: Maze, result: object, said: str) -> None:
    """Raise a Fault unless the result tours n cells in 2(n - 1) moves. `said` names the call."""
    walk, said = as_route(result), f"{said} returned `{show(result)}`"
    if walk == []:
        raise Fault("wrong-type", f"{said}, which has no cells, not even the start.")
    if not walk or not all(cell in maze for cell in walk):
        raise Fault("wrong-type", f"{said}, not a list of its cells.")
    if walk[0] != maze.start:
        message = f"{said}, which does not begin at the start, {maze.start}."
        raise Fault("wrong-ends", message, route=walk)
    within_reach = reachable_cells(maze)
    forward = _FORWARD_ONLY if _lists_first_visits(maze, walk, len(within_reach)) else None
    for move, (a, b) in enumerate(pairwise(walk), start=1):
        if b not in maze.exits(a):
            did = f"lists {a} twice running" if a == b else f"goes from {a} to {b} with no passage"
            hint = forward or _jump_hint(maze, walk, move)
            message = f"{said}, which {did}, at move {move}."
            raise Fault("jump", message, hint, route=walk[:move])
    if missed := [cell for cell in within_reach if cell not in walk]:
        message = f"{said}, which never enters {missed[0]}."
        raise Fault("missed", message, route=walk, marks={"not visited": missed})
    if walk[-1] != maze.start:
        message = f"{said}, which ends at {walk[-1]} and does not step back to the start."
        raise Fault("wrong-ends", message, forward, route=walk)
    if (moves := len(walk) - 1) > (enough := 2 * (len(within_reach) - 1)):
        move = _first_needless_move(walk)
        message = (
            f"{said}, which takes {moves} moves where {enough} will do. Move {move} goes from "
            f"{walk[move - 1]} to {walk[move]}, which is neither a new cell nor the way back."
        )
        raise Fault("too-long", message, _length_hint(walk, move), route=walk[: move + 1])


def _lists_first_visits(maze: Maze, walk: list[Cell], cells: int) -> bool:
    """Whether it has every cell once, each after one that leads to it."""
    # With two cells, leaving out only the last step would look the same.
    return 2 < cells == len(walk) == len(set(walk)) and all(
        set(maze.exits(cell)) & set(walk[:index]) for index, cell in enumerate(walk) if index
    )


def _jump_hint(maze: Maze, walk: list[Cell], move: int) -> str | None:
    a, b = walk[move - 1 : move + 1]
    # Earlier cells came once, so it is not that every cell is listed twice on arrival.
    if a == b and move > 2 and set(maze.exits(a)) <= set(walk[:move]):
        return (
            "That is just where it has to turn back. "
            "A step back enters the cell that you came from, not the one that you leave."
        )
    if (b, a) in pairwise(walk) and all(y in maze.neighbors(x) for x, y in pairwise(walk)):
        return (
            "It crosses that wall both ways, as if it were a passage. "
            "`maze.exits` respects walls, and `maze.neighbors` does not."
        )
    return None


def _first_needless_move(walk: list[Cell]) -> int:
    """Moves to a new cell and back number 2(n - 1) at most, so a longer tour has another."""
    trail = walk[:1]
    for move, cell in enumerate(walk[1:], start=1):
        if cell not in walk[:move]:
            trail.append(cell)
        elif trail[-2:-1] == [cell]:
            trail.pop()
        else:
            break
    return move


def _length_hint(walk: list[Cell], move: int) -> str:
    a, b = walk[move - 1 : move + 1]
    beyond = takewhile(lambda cell: cell != a, walk[move:])
    if (a, b) in pairwise(walk[:move]) and set(beyond) - set(walk[:move]):
        return (
            "It has been that way before, and left cells unseen there. "
            "Finish everything beyond a passage before coming back through it."
        )
    return "Never step into a visited cell, except to go back the way you came."
