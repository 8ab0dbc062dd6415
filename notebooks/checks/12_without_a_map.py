"""Judges for walkers, who move one step at a time and may pass a cell more than once."""

from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from mazelab.exercises import Answer, Fault, as_route, judge, show
from mazelab.exercises.tours import TourProblems, require_tour
from mazelab.exercises.wording import count
from mazelab.generators.braiding import braid
from mazelab.grids import Cell, Direction, Edge
from mazelab.maze import Maze
from mazelab.randomness import choose
from mazelab.run import generate
from mazelab.shapes import hall
from mazelab.solvers.hands import turns

MAX_WORK = 300_000  # An answer that circles long before it gives up is tried on fewer small mazes.


def _mazes() -> Iterator[Maze]:
    """Corridors, then perfect mazes, mazes with loops, open halls and halls with a sealed cell."""
    for cols in 2, 3, 1:
        yield generate(1, cols, seed=0)
    for rows, cols in (2, 2), (2, 3), (3, 3), (4, 5):
        tree = generate(rows, cols, seed=1)
        sealed = hall(rows, cols)
        for other in sealed.neighbors(sealed.goal):
            sealed.build(sealed.goal, other)
        yield from (tree, braid(tree), hall(rows, cols), sealed)


@judge
def arrives(arrives: Answer) -> str:
    """arrives(maze, start, heading, goal) says whether a left hand on the wall leads there."""
    work = 0
    for maze in _mazes():
        cells = maze.cells()
        places = dict.fromkeys([cells[0], cells[len(cells) // 2], cells[-1]])
        for start, goal, heading in product(places, places, Direction):
            if work > MAX_WORK:
                break
            maze.start, maze.goal = start, goal
            _require_verdict(arrives, maze, heading)
            work += arrives.last_run.work
    maze = generate(25, 25, "backtracker", seed=0)
    maze.goal = _last_met(maze)
    try:
        _require_verdict(arrives, maze, Direction.RIGHT)
    except Fault as fault:
        if fault.problem == "gave-up":
            fault.hint = "A larger maze needs a longer walk, so no fixed limit suits them all."
        raise
    return "It followed every wall to the goal, or until the walk began to repeat."


def _last_met(tree: Maze) -> Cell:
    """The cell that the follower takes longest to reach."""
    return list(dict.fromkeys(_left_hand_walk(tree, Direction.RIGHT, goal=None)))[-1]


def _require_verdict(arrives: Answer, maze: Maze, heading: Direction) -> None:
    walk = _left_hand_walk(maze, heading, maze.goal)
    wanted = walk[-1] == maze.goal
    try:
        got = arrives(maze.read_only(), maze.start, heading, maze.goal)
    except Fault as fault:
        if fault.problem == "never-ends" and not wanted:
            fault.hint = (
                "The follower never arrives here, so you must notice that it is repeating itself. "
                "It need not ever be at the start with its first heading again."
            )
        raise
    said = f"`{arrives.call}` returned `{show(got)}`"
    if got not in (True, False):
        raise Fault("wrong-type", f"{said}, not True or False.")
    if wanted and not got:
        message = f"{said}, but the follower arrives after {count(len(walk) - 1, 'move')}."
        busiest = max(walk, key=walk.count)
        visits = walk.count(busiest)
        hint = f"It makes {visits} visits to {busiest} on the way, yet it is not going in circles."
        raise Fault("gave-up", message, hint if visits > 1 else None, route=walk)
    if got and not wanted:
        raise Fault("false-arrival", f"{said}, but its wall never passes the goal.", route=walk)


def _left_hand_walk(maze: Maze, heading: Direction, goal: Cell | None) -> list[Cell]:
    """The follower's walk, up to the goal or until every possible state has had its chance."""
    walk, behind = [maze.start], Edge(maze.start, heading.opposite).target
    while (cell := walk[-1]) != goal and len(walk) <= 4 * maze.rows * maze.cols:
        ways = [place for place in turns(maze, cell, behind, "left") if place in maze.exits(cell)]
        if not ways:
            break
        behind = cell
        walk.append(ways[0])
    return walk


@judge
def without_detours(shorten: Answer) -> str:
    """shorten(walk) has the walk's ends and no cell twice, and uses only the walk's passages."""
    rng = Random(0)
    for maze, moves in product(_mazes(), (1, 0, 3, 4, 5, 7, 12, 30)):
        walk = [maze.start]
        while len(walk) <= moves and (exits := maze.exits(walk[-1])):
            walk.append(choose(exits, rng))
        maze.goal, given = walk[-1], walk.copy()
        result = shorten(given)
        said, route = f"`{shorten.call}` returned `{show(result)}`", as_route(result)
        if route is None:
            raise Fault("wrong-type", f"{said}, not a list of cells.")
        if fault := _detour_fault(walk, route):
            problem, reason, hint = fault
            drawn = route if all(cell in maze for cell in route) else None
            marks = {"walked": sorted(set(walk))}
            raise Fault(problem, f"{said}, {reason}.", hint, maze=maze, route=drawn, marks=marks)
        if given != walk:
            raise Fault("changed-input", f"`{shorten.call}` changed the walk. Build a new list.")
    return "It cut out every dead end and every loop, and kept to the passages walked."


def _detour_fault(walk: list[Cell], route: list[Cell]) -> tuple[str, str, str | None] | None:
    if not route or (route[0], route[-1]) != (walk[0], walk[-1]):
        hint = "When the walk returns to a cell, drop what lay between, but keep the cell itself."
        reason = f"which does not lead from {walk[0]} to {walk[-1]}"
        return "wrong-ends", reason, hint if len(set(walk)) < len(walk) else None
    walked = {frozenset(move) for move in pairwise(walk)}
    for step, (a, b) in enumerate(pairwise(route), start=1):
        if b in route[:step]:
            loop = step - route.index(b) > 2
            hint = "A detour can be a whole loop, and not only a step there and back."
            return "repeated", f"which has {b} twice", hint if loop else None
        if frozenset((a, b)) not in walked:
            hint = "Drop the whole detour, and not only the cells that come twice."
            return "jump", f"but the walk never went between {a} and {b}", hint
    return None


@judge
def patrol(patrol: Answer) -> str:
    """patrol(maze, start) tours all n cells within reach and returns, in 2(n - 1) moves or less."""
    for maze in _mazes():
        for start in maze.cells()[::2]:
            maze.start = maze.goal = start
            result = patrol(maze.read_only(), start)
            require_tour(maze, result, f"`{patrol.call}`", TourProblems())
    return "It saw every cell and came home, within 2·(n − 1) moves."
