"""The slips of solvers, but for those that only make a route worse than the best."""

import inspect
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import Any

from mazelab.core import Direction, Maze, Route, route_to
from mazelab.core.solvers import bfs
from mazelab.exercises.causes import Cause
from mazelab.exercises.kit.common import patching
from mazelab.exercises.kit.slips import Slip, Slips
from mazelab.exercises.results import as_route
from mazelab.exercises.running.run import Run
from mazelab.exercises.solvers.graph_cases import HEAVY
from mazelab.exercises.solvers.worse_routes import worse_route_slips
from mazelab.exercises.wording import listed

_END_SLIPS = {
    "backwards": "Its routes run from the goal to the start. Reverse the list before returning it.",
    "no-start": "Its routes leave out the start. A route includes the start itself.",
    "no-goal": "Its routes leave out the goal. A route includes the goal itself.",
}


def _repaired(name: str | Cause, hint: str, repair: Callable[..., Any]) -> Slip:
    """A slip that `repair(result, maze, start, goal)` undoes."""

    def cure(function: Callable[..., Any], *arguments: Any) -> Any:
        result = function(*arguments)
        return None if result is None else repair(result, *arguments)

    return Slip(name, hint, cure=cure, problem="bad-route")


def _with_ends(names: tuple[str, ...], route: Route, _: Any, start: Any, goal: Any) -> Route:
    route = list(reversed(route) if "backwards" in names else route)
    if "no-start" in names:
        route.insert(0, start)
    return [*route, goal] if "no-goal" in names else route


def _flat(value: Any, *_: Any) -> list[Any]:
    return [place for part in value for place in _flat(part)] if type(value) is list else [value]


def _own_ends(names: tuple[str, ...], function: Any, maze: Any, start: Any, goal: Any) -> Any:
    moved = maze.copy()
    for name in names:
        setattr(moved, name, start if name == "start" else goal)
    return function(moved, start, goal)


def _keeping_marks(maze: Any, start: Any, *_: Any) -> dict[str, Any]:
    """Each place is an exit of one place only."""
    parent, exits = {start: None}, maze.exits
    return {"exits": lambda at: [to for to in exits(at) if parent.setdefault(to, at) == at]}


def _without_walls(function: Any, maze: Maze, *ends: Any) -> Any:
    room = maze.copy()
    room.carve_all()
    return function(room, *ends)


def _one_sided(sides: tuple[Direction, ...], maze: Any, start: Any, goal: Any) -> Route | None:
    steps, exits = [side.offset for side in sides], maze.exits
    vars(maze)["exits"] = lambda a: [b for b in exits(a) if (b[0] - a[0], b[1] - a[1]) in steps]
    return bfs(maze, start, goal)


def _is_order_of_expansions(run: Run) -> bool:
    return as_route(run.result, run.case.maze) == list(dict.fromkeys([*run.moves, run.case.goal]))


def _combined_slips() -> Iterator[Slip]:
    for size in 1, 2, 3:
        for names in combinations(_END_SLIPS, size):
            hint = " ".join(map(_END_SLIPS.__getitem__, names))
            yield _repaired(", ".join(names), hint, partial(_with_ends, names))
        for names in combinations(["start", "goal"], size):
            hint = f"It uses {listed([f'`maze.{name}`' for name in names])}."
            yield Slip(Cause.OWN_ENDS, hint, cure=partial(_own_ends, names))
    for sides in *combinations(Direction, 2), *combinations(Direction, 3):
        hint = f"It only moves {listed([side.name.lower() for side in sides])}."
        yield Slip(Cause.ONE_SIDED, hint, partial(_one_sided, sides), problem="missed-route")


SLIPS: Slips = [
    Slip(
        "finite-infinity",
        "It passes every graph with small weights. If you use a number such as 9999 as infinity, "
        "use `math.inf` instead.",
        when=lambda run: run.case.maze.heaviest == HEAVY,
    ),
    Slip(
        "numbered-nodes",
        "These nodes are letters, so they cannot be indexes of a list. Use a dict, such as `{node: "
        "math.inf for node in graph}`.",
        when=lambda run: run.case.form and "list indices" in str(run.error),
    ),
    *_combined_slips(),
    Slip(
        "start-is-goal",
        "It finds routes when the start and the goal are different. When the start is the goal, "
        "the route is `[start]`.",
        when=lambda run: run.case.start == run.case.goal,
        cure=lambda function, maze, start, goal: (
            [start] if start == goal else function(maze, start, goal)
        ),
    ),
    _repaired(
        "column-first",
        "A cell is (row, col), but its routes contain (col, row).",
        lambda route, *_: [(b, a) for a, b in route],
    ),
    _repaired(
        "set",
        "A set has no order. A route is a list of cells, in order from the start to the goal.",
        lambda route, *given: isinstance(route, set) and bfs(*given),
    ),
    _repaired(
        "iterator",
        "An iterator can be read only once. Wrap it in `list(...)`.",
        lambda route, *_: (
            isinstance(route, Iterator) and not inspect.isgenerator(route) and list(route)
        ),
    ),
    _repaired(
        "parents",
        "These are parent pointers. Follow them back from the goal to make the route.",
        lambda parent, maze, start, goal: route_to(goal, parent | {start: None}),
    ),
    _repaired(
        "none-in-route",
        "The route contains None, which is the start's parent. Stop one step sooner.",
        lambda route, *_: None in route and [place for place in route if place is not None],
    ),
    _repaired(
        "more-than-route",
        "Return only the route, with no other value.",
        lambda parts, maze, *_: next(filter(None, (as_route(part, maze) for part in parts))),
    ),
    _repaired(
        "nested-lists",
        "The route has the right cells or nodes, but they are in lists inside lists. Add one with "
        "`route + [node]`, because `[route, node]` puts the old list inside a new list.",
        _flat,
    ),
    _repaired(
        Cause.CELL_TWICE,
        "Only the start appears twice, so mark the start as visited before the search begins.",
        lambda route, maze, start, goal: route[-1 - route[::-1].index(start) :],
    ),
    Slip(
        "order-of-looks",
        "That is the order in which the cells were expanded. A route does not include dead ends. "
        "Remove a cell from the route when you go back from it, or follow parent pointers.",
        when=_is_order_of_expansions,
        problem="bad-route",
    ),
    Slip(
        "no-marks",
        "It goes back into cells that it has already reached. When the check left those cells out "
        "of `exits`, your code passed the small cases. Remember each cell that you reach, and skip "
        "it after that.",
        cure=patching(_keeping_marks),
        problem="never-ends",
    ),
    Slip(
        "cost-of-move-back",
        "It asks for the cost of the move in the opposite direction. `cost(a, b)` is the cost of "
        "the move from `a` to `b`. When the check swapped the two arguments, your code passed the "
        "small cases.",
        cure=patching(lambda maze, *_: {"cost": lambda a, b, cost=maze.cost: cost(b, a)}),
    ),
    Slip(
        "expects-a-route",
        "It finds the routes that exist, but there is no route here. Build a route only if the "
        "search reached the goal. Otherwise return None, and nothing else.",
        when=lambda run: run.case.goal not in run.case.distances,
        cure=lambda function, *given: bfs(*given) and function(*given),
    ),
    Slip(
        Cause.NEVER_LOOKS,
        when=lambda run: not (run.looks or run.listed) and run.result[-1] == run.case.goal,
        ignores=_without_walls,
    ),
    worse_route_slips,
]
