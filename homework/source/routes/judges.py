"""The checks for this assignment. Keep this file beside the notebook."""

import math
from itertools import pairwise
from random import Random
from typing import Any

import numpy as np

import mazelab as ml
from mazelab.exercises import Answer, Fault, Report, as_route, judge, own_work, show


def ruin(rows: int, cols: int, seed: int, share: float = 0.5) -> ml.Maze:
    """A maze in which about that share of the walls has been removed."""
    maze, rng = ml.generate(rows, cols, seed=seed), Random(seed)
    for cell in maze.cells():
        for other in maze.neighbors(cell):
            if cell < other and rng.random() < share:
                maze.carve(cell, other)
    maze.algorithm = maze.seed = None  # They no longer describe it.
    return maze


def briskly(answer: Answer, *arguments: Any) -> Any:
    """Call the answer, allowing many times the work of one search but not hundreds of searches."""
    run = answer.attempt(*arguments)
    if run.guard.stopped or run.work > 400_000:
        raise Fault("too-slow", f"`{answer.name}` does too much work on this maze.")
    return answer(*arguments) if run.error else run.result  # A plain call explains an error.


# Exit signs


def require_signs(maze: ml.Maze, doors: list[ml.Cell], signs: Any, every: int = 1) -> None:
    if not isinstance(signs, dict):
        raise Fault("wrong-type", f"It returned `{show(signs)}`, not a dictionary.")
    marks = {"door": doors}
    for cell in maze.cells()[::every]:
        ways = [way for door in doors if (way := ml.solve(maze, start=cell, goal=door))]
        if bool(ways) != (cell in signs):
            message = "has a route to a door but no sign" if ways else "has a sign but no route out"
            raise Fault("wrong-cells", f"{cell} {message}.", marks=marks | {"here": [cell]})
        if not ways:
            continue
        walk = [cell]
        while (ahead := signs.get(walk[-1])) is not None:
            if ahead not in maze.exits(walk[-1]) or ahead in walk:
                why = "makes a cycle" if ahead in walk else "is not one of that cell's exits"
                message = f"The sign at {walk[-1]} points to `{show(ahead)}`, which {why}."
                raise Fault("bad-sign", message, route=walk, marks=marks)
            walk.append(ahead)
        if walk[-1] not in doors:
            message = f"The signs from {cell} stop at {walk[-1]}, which is not a door."
            raise Fault("bad-sign", message, route=walk, marks=marks)
        cost, least = ml.route_cost(maze, walk), min(ml.route_cost(maze, way) for way in ways)
        if not math.isclose(cost, least):
            message = (
                f"From {cell}, the signs' route costs {cost:g}, but the cheapest costs {least:g}."
            )
            raise Fault("not-cheapest", message, route=walk, marks=marks)


@judge
@own_work()
def signs_to_one_door(exit_signs: Answer) -> str:
    for rows, cols in (1, 1), (1, 3), (2, 3), (4, 4), (5, 6):
        maze = ruin(rows, cols, seed=rows)
        doors = [(rows - 1, cols // 2)]
        require_signs(maze, doors, exit_signs(maze.read_only(), list(doors)))
    return "Every sign points along a shortest route to the door."


@judge
@own_work()
def signs_to_many_doors(exit_signs: Answer) -> str:
    for seed, (rows, cols) in enumerate([(1, 5), (3, 3), (4, 5), (6, 6)]):
        maze = ruin(rows, cols, seed)
        doors = [(0, 1), (rows - 1, cols - 1), (rows // 2, cols // 2), (0, 0)][: 2 + seed]
        for cell in maze.exits((0, 0)):
            maze.build((0, 0), cell)
        require_signs(maze, doors, exit_signs(maze.read_only(), list(doors)))
    return "The signs lead to the nearest door, and a cell with no route out has no sign."


@judge
@own_work()
def signs_over_terrain(exit_signs: Answer) -> str:
    for seed, size in enumerate([2, 3, 3, 4, 4, 5, 6, 20]):
        maze, rng = ruin(size, size, seed), Random(seed)
        maze.terrain = [[ml.choose([1, 2, 9], rng) for _ in range(size)] for _ in range(size)]
        doors = [(0, size - 1), (size - 1, 0), (size // 2, size // 2)][: 2 + seed % 2]
        signs = briskly(exit_signs, maze.read_only(), list(doors))
        require_signs(maze, doors, signs, every=1 if size < 20 else 37)
    return "The signs follow the cheapest routes, and they were found quickly."


# The trolley


def turns(route: list[ml.Cell]) -> int:
    moves = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(route)]
    return sum(before != after for before, after in pairwise(moves))


def require_straight(maze: ml.Maze, result: Any, fewest: int) -> Report:
    if not (route := as_route(result)):
        message = f"It returned `{show(result)}`, not a route from {maze.start} to {maze.goal}."
        raise Fault("not-shortest", message, maze=maze)
    if (route[0], route[-1]) != (maze.start, maze.goal):
        message = f"It went from {route[0]} to {route[-1]}, not from {maze.start} to {maze.goal}."
        raise Fault("not-shortest", message, maze=maze)
    for a, b in pairwise(route):
        if b not in maze.exits(a):
            message = f"The route moves from {a} to {b}, but no passage joins them."
            raise Fault("not-shortest", message, maze=maze, marks={"moves from here": [a]})
    if len(route) - 1 > (least := ml.distances(maze)[maze.goal]):
        message = f"This route has {len(route) - 1} moves, but a shortest route has {least}."
        raise Fault("not-shortest", message, maze=maze, route=route)
    if turns(route) > fewest:
        message = f"Turns on this route: {turns(route)}. Another shortest route has only {fewest}."
        raise Fault("too-many-turns", message, maze=maze, route=route)
    return Report("No other shortest route has fewer turns.", maze=maze, route=route)


# (rows, cols, seed): the fewest turns in that ruin.
SMALL_RUINS = {
    (1, 3, 0): 0,
    (2, 3, 1): 1,
    (3, 3, 0): 1,
    (3, 3, 1): 1,
    (3, 3, 2): 1,
    (3, 3, 3): 2,
    (4, 4, 0): 2,
    (4, 4, 1): 1,
    (4, 4, 2): 1,
    (4, 4, 3): 1,
    (4, 5, 0): 2,
    (4, 5, 1): 2,
    (4, 5, 2): 1,
    (4, 5, 3): 4,
    (6, 6, 0): 2,
    (6, 6, 1): 6,
    (6, 6, 2): 1,
    (6, 6, 3): 6,
}
# (rows, cols, seed, start, goal): the fewest turns between those two cells.
ERRANDS = {
    (4, 4, 3, (0, 2), (3, 0)): 1,
    (4, 4, 3, (3, 0), (2, 2)): 3,
    (4, 5, 0, (0, 3), (2, 1)): 1,
    (4, 5, 2, (3, 1), (0, 4)): 3,
    (6, 6, 2, (4, 5), (0, 2)): 3,
    (6, 6, 3, (0, 4), (4, 3)): 2,
    (6, 6, 5, (5, 0), (0, 5)): 2,
}
LARGE_RUINS = {(16, 16, 1): 4, (18, 20, 2): 3, (20, 20, 3): 4}


@judge
@own_work()
def trolley_shortest(trolley: Answer) -> Report:
    return ml.check_solver(trolley.function, promise="shortest")


@judge
@own_work()
def trolley_turns(trolley: Answer) -> Report:
    for size_and_seed, fewest in SMALL_RUINS.items():
        maze = ruin(*size_and_seed)
        require_straight(maze, trolley(maze.read_only(), maze.start, maze.goal), fewest)
    for (rows, cols, seed, start, goal), fewest in ERRANDS.items():
        maze = ruin(rows, cols, seed)
        route = trolley(maze.read_only(), start, goal)
        maze.start, maze.goal = start, goal
        report = require_straight(maze, route, fewest)
    return report


@judge
@own_work()
def trolley_warehouse(trolley: Answer) -> Report:
    for size_and_seed, fewest in LARGE_RUINS.items():
        maze = ruin(*size_and_seed, share=0.7)
        route = briskly(trolley, maze.read_only(), maze.start, maze.goal)
        report = require_straight(maze, route, fewest)
    return report


# The cave-in


def require_counts(maze: ml.Maze, falls: list[Any], result: Any, wanted: list[int]) -> None:
    if np.ndim(result) != 1:
        raise Fault("wrong-type", f"It returned `{show(result)}`, not a list of numbers.")
    if len(result) != len(falls):
        message = f"It returned `{show(result)}`, but the list should have length {len(falls)}."
        raise Fault("wrong-length", message)
    maze = maze.copy()
    for number, (fall, got, right) in enumerate(zip(falls, result, wanted, strict=True), 1):
        maze.build(*fall)
        if got != right:
            message = (
                f"After fall {number}, the number of components is {right}, not `{show(got)}`."
            )
            raise Fault("wrong-count", message, maze=maze, wall_marks={"latest fall": [fall]})


# (rows, cols, seed): the count after each fall, a digit each.
CAVE_INS = {
    (1, 2, 0): "",
    (1, 3, 0): "23",
    (2, 2, 1): "234",
    (2, 3, 2): "11234",
    (3, 3, 3): "233456789",
    (4, 4, 4): "123345567789",
    (5, 6, 5): "111111122223456789",
}


@judge
@own_work()
def cave_in_counts(cave_in: Answer) -> str:
    for (rows, cols, seed), digits in CAVE_INS.items():
        maze = ruin(rows, cols, seed)
        falls = ml.shuffled(maze.passages(), Random(seed))[: len(digits)]
        result = cave_in(maze.read_only(), list(falls))
        require_counts(maze, falls, result, [int(digit) for digit in digits])
    return "It counted the components after every fall."


@judge
@own_work()
def cave_in_quickly(cave_in: Answer) -> str:
    cave_in_counts(cave_in)
    maze, rng = ruin(24, 24, seed=1, share=1), Random(1)
    tree = ml.generate(24, 24, seed=2).passages()
    spare = sorted(set(maze.passages()) - set(tree))
    falls = ml.shuffled(spare, rng) + ml.shuffled(tree, rng)
    wanted = [1] * len(spare) + list(range(2, len(tree) + 2))
    require_counts(maze, falls, briskly(cave_in, maze.read_only(), list(falls)), wanted)
    return f"It was right and quick for {len(falls):,} falls."
