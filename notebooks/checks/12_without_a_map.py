"""Judges for walkers, who move one step at a time and may pass a cell more than once."""

from collections.abc import Iterator
from itertools import islice, pairwise, product
from random import Random
from typing import NamedTuple

from mazelab.core import Cell, Direction, Edge, Maze, braid, choose, count, hall
from mazelab.core.solvers.hands import turns
from mazelab.exercises import Answer, Fault, as_route, judge, own_work, show
from mazelab.exercises.failures import result_of
from mazelab.exercises.running import Run
from mazelab.exercises.tours import require_tour
from mazelab.run import generate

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


class Journey(NamedTuple):
    """The arguments of `arrives`. Its ends need not be the maze's own."""

    maze: Maze
    start: Cell
    heading: Direction
    goal: Cell

    def states(self) -> list[tuple[Cell, Cell]]:
        """Each cell with the one behind it, until it arrives or has had to repeat itself."""
        maze, cell = self.maze, self.start
        states = [(cell, Edge(cell, self.heading.opposite).target)]
        while cell != self.goal and len(states) <= 4 * maze.rows * maze.cols:
            ways = [way for way in turns(maze, *states[-1], "left") if way in maze.exits(cell)]
            if not ways:
                break
            states.append((ways[0], cell))
            cell = ways[0]
        return states

    def walk(self) -> list[Cell]:
        return [cell for cell, _ in self.states()]

    def arrives(self) -> bool:
        return self.walk()[-1] == self.goal

    def tried_by(self, answer: Answer) -> Run:
        return answer.attempt(self.maze.read_only(), *self[1:])


def _journeys() -> Iterator[Journey]:
    for maze in _mazes():
        cells = maze.cells()
        places = dict.fromkeys([cells[0], cells[len(cells) // 2], cells[-1]])
        for start, goal, heading in product(places, places, Direction):
            yield Journey(maze, start, heading, goal)


@judge
def arrives(arrives: Answer) -> str:
    """arrives(maze, start, heading, goal) says whether a left hand on the wall leads there."""
    work = 0
    for journey in _journeys():
        if work > MAX_WORK:
            break
        _require_verdict(arrives, journey)
        work += arrives.last_run.work
    tree = generate(25, 25, "backtracker", seed=0)
    lap = Journey(tree, tree.start, Direction.RIGHT, goal=(-1, -1))
    last_met = list(dict.fromkeys(lap.walk()))[-1]
    try:
        _require_verdict(arrives, lap._replace(goal=last_met))
    except Fault as fault:
        if fault.problem == "gave-up":
            fault.hint = "It was right on every short walk, but no fixed limit suits all mazes."
        raise
    return "It followed every wall to the goal, or until the walk began to repeat."


def _require_verdict(arrives: Answer, journey: Journey) -> None:
    walk, wanted, run = journey.walk(), journey.arrives(), journey.tried_by(arrives)
    said = f"`{run.call}` returned `{show(run.result)}`"
    try:
        if (got := result_of(run)) not in (True, False):
            raise Fault("wrong-type", f"{said}, not True or False.")
        if wanted and not got:
            message = f"{said}, but the follower arrives after {count(len(walk) - 1, 'move')}."
            raise Fault("gave-up", message, _stops_at_a_revisit(arrives, walk), route=walk)
        if got and not wanted:
            raise Fault("false-arrival", f"{said}, but its wall never passes the goal.", route=walk)
    except Fault as fault:
        if fault.problem == "never-ends" and not wanted:
            fault.message += " The follower never arrives here, so the answer is False."
            fault.hint = _waits_for_first_state(arrives, journey) or fault.hint
        maze = journey.maze.copy()
        maze.start, maze.goal = journey.start, journey.goal
        fault.details.setdefault("maze", maze)
        raise


def _stops_at_a_revisit(arrives: Answer, walk: list[Cell]) -> str | None:
    """Whether it says True for just those walks that arrive with no cell twice."""
    for journey in islice(_journeys(), 0, None, 5):
        cells = journey.walk()
        direct = journey.arrives() and len(set(cells)) == len(cells)
        if journey.tried_by(arrives).result != direct:
            return None
    busiest = max(walk, key=walk.count)
    return (
        "It gives up whenever a cell comes twice. Here the follower makes "
        f"{walk.count(busiest)} visits to {busiest} on the way, yet it is not going in circles."
    )


def _waits_for_first_state(arrives: Answer, stuck: Journey) -> str | None:
    """Whether it does stop on those circuits that come back to how they began."""

    def returns(journey: Journey) -> bool:
        first, *later = journey.states()
        return first in later

    circuits = (each for each in _journeys() if not each.arrives() and returns(each))
    if returns(stuck) or any(
        each.tried_by(arrives).result is not False for each in islice(circuits, 8)
    ):
        return None
    return (
        "It stops only if the follower is at the start with its first heading again, "
        "and here that never happens."
    )


@judge
def without_detours(shorten: Answer) -> str:
    """shorten(walk) has the walk's ends and no cell twice, and uses only the walk's passages."""
    rng = Random(0)
    for maze, moves in product(_mazes(), (1, 0, 3, 4, 5, 7, 12, 30)):
        walk = [choose(maze.cells(), rng)]
        while len(walk) <= moves and (exits := maze.exits(walk[-1])):
            walk.append(choose(exits, rng))
        maze.start, maze.goal, given = walk[0], walk[-1], walk.copy()
        result = shorten(given)
        said, route = f"`{shorten.call}` returned `{show(result)}`", as_route(result)
        if route is None:
            raise Fault("wrong-type", f"{said}, not a list of cells.")
        if fault := _detour_fault(walk, route):
            problem, reason = fault
            hint = _detour_hint(shorten)
            drawn = route if all(cell in maze for cell in route) else None
            marks = {"walked": sorted(set(walk))}
            raise Fault(problem, f"{said}, {reason}.", hint, maze=maze, route=drawn, marks=marks)
        if given != walk:
            raise Fault("changed-input", f"`{shorten.call}` changed the walk. Build a new list.")
    return "It cut out every dead end and every loop, and kept to the passages walked."


def _detour_fault(walk: list[Cell], route: list[Cell]) -> tuple[str, str] | None:
    if not route or (route[0], route[-1]) != (walk[0], walk[-1]):
        return "wrong-ends", f"which does not lead from {walk[0]} to {walk[-1]}"
    walked = {frozenset(move) for move in pairwise(walk)}
    for step, (a, b) in enumerate(pairwise(route), start=1):
        if b in route[:step]:
            return "repeated", f"which has {b} twice"
        if frozenset((a, b)) not in walked:
            return "jump", f"but the walk never went between {a} and {b}"
    return None


def _detour_hint(shorten: Answer) -> str | None:
    """Each slip makes something different of a walk with one dead end and one loop."""
    dead_end, loop = [(0, 2), (0, 1)], [(1, 2), (2, 2), (2, 1), (1, 1)]
    walk = [(0, 0), (0, 1), *dead_end, (1, 1), *loop, (1, 0)]
    got = as_route(shorten.attempt(walk.copy()).result)
    for slip, hint in [
        (
            list(dict.fromkeys(walk)),
            "It drops only the second visit to a cell. Drop what lay between the visits too.",
        ),
        (
            [cell for cell in walk if walk.count(cell) == 1],
            "It drops the cells that come twice. Drop what lay between, but keep the cell itself.",
        ),
        (
            [(0, 0), (0, 1), (1, 1), *loop, (1, 0)],
            "It cuts out a step there and back, but a detour can be a whole loop.",
        ),
        (
            [(0, 0), (0, 1), (0, 1), (1, 1), (1, 1), (1, 0)],
            "It cuts out each detour, but keeps both visits to the cell where it began.",
        ),
    ]:
        if got == slip:
            return hint
    return None


@judge
@own_work()
def patrol(patrol: Answer) -> str:
    """patrol(maze, start) tours all n cells within reach and returns, in 2(n - 1) moves or less."""
    for maze in _mazes():
        for start in maze.cells()[::2]:
            toured = maze.copy()
            toured.start = toured.goal = start
            try:
                result = patrol(maze.read_only(), start)
                require_tour(toured, result, f"`{patrol.call}`")
            except Fault as fault:
                fault.details.setdefault("maze", toured)
                raise
    return "It saw every cell and came home, within 2·(n − 1) moves."
