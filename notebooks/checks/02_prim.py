"""Judges for variations on Prim's algorithm: a patch, a forest and a half-built maze."""

from itertools import pairwise, product
from random import Random

from mazelab.analysis import reachable_cells, stats
from mazelab.exercises import Answer, Cause, Fault, Report, hint_for, judge
from mazelab.exercises.generator_faults import find_loop
from mazelab.exercises.wording import count
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.run import generate, solve

_SHAPES = (1, 2), (2, 2), (2, 3), (3, 3), (4, 5), (7, 6)


def _refuse_loops(maze: Maze, call: str, hint: str) -> None:
    if stats(maze).loops:
        raise Fault("loop", f"`{call}` made a loop.", hint, marks={"the loop": find_loop(maze)})


def _require_variety(mazes: list[Maze], name: str) -> None:
    if all(maze == mazes[0] for maze in mazes):
        message = f"`{name}` made the same maze from every seed."
        raise Fault("not-random", message, "Take each wall with `ml.pop_random(frontier, rng)`.")


@judge
def grow_patch(grow_patch: Answer) -> Report:
    """grow_patch(maze, rng, size) joins exactly `size` cells, the root among them, in a tree."""
    for rows, cols in _SHAPES:
        for size in sorted({1, 2, rows * cols // 2, rows * cols - 1, rows * cols}):
            for seed in range(4):
                _patch(grow_patch, Maze(rows, cols), seed, size)
    mazes = [_patch(grow_patch, Maze(9, 13), seed, 50) for seed in range(3)]
    _require_variety(mazes, grow_patch.name)
    marks = {"a patch of 50": reachable_cells(mazes[0], mazes[0].root)}
    message = "Every patch was a tree of exactly the right size."
    return Report(message, maze=mazes[0], marks=marks, ends=False)


def _patch(grow_patch: Answer, maze: Maze, seed: int, size: int) -> Maze:
    maze.root = maze.rows // 2, maze.cols // 2
    grow_patch(maze, Random(seed), size)
    _refuse_loops(maze, grow_patch.call, "A stale wall must still be discarded, not carved.")
    patch = reachable_cells(maze, maze.root)
    if len(patch) != size:
        hint = "Stop once the patch is large enough, even if walls are still waiting."
        if len(patch) == size + 1:
            hint = "One too many. The root counts, though no carve leads into it."
        elif size == 2 and len(patch) == 1:
            hint = "It stopped before the first carve. When should the loop end?"
        elif len(patch) < size:
            hint = "Which walls could it have picked here? Follow each turn of the loop by hand."
        message = f"`{grow_patch.call}` grew a patch of {count(len(patch), 'cell')}, not {size}."
        raise Fault("wrong-size", message, hint, marks={"the patch": patch}, ends=False)
    if strays := [cell for cell in maze.cells() if maze.exits(cell) and cell not in patch]:
        message = f"`{grow_patch.call}` also carved cells that are not joined to the root."
        raise Fault("bad-carve", message, "Grow from `maze.root`.", marks={"stray": strays})
    return maze


@judge
def grow_forest(grow_forest: Answer) -> Report:
    """grow_forest(maze, rng, roots) gives every cell to one root's tree, all growing at once."""
    for (rows, cols), seed in product(_SHAPES, range(3)):
        corners = list(dict.fromkeys([(0, 0), (rows - 1, cols - 1), (0, cols - 1)]))
        for number in range(1, len(corners) + 1):
            _forest(grow_forest, Maze(rows, cols), seed, corners[:number])
    roots = [(1, 1), (6, 10)]
    mazes = [_forest(grow_forest, Maze(8, 12), seed, roots) for seed in range(8)]
    territories = {f"tree of {root}": reachable_cells(mazes[0], root) for root in roots}
    for root in roots:
        share = sum(len(reachable_cells(maze, root)) for maze in mazes) / (len(mazes) * 8 * 12)
        if share < 0.2:
            raise Fault(
                "unfair",
                f"Two roots had equal room, but the tree of {root} got {share:.0%} of the cells.",
                "The trees must grow at the same time. Let them share one frontier, and pick "
                "from all of it at random.",
                maze=mazes[0],
                marks=territories,
                ends=False,
            )
    _require_variety(mazes, grow_forest.name)
    message = "Every cell joined exactly one root, and the trees shared the ground."
    return Report(message, maze=mazes[0], marks=territories, ends=False)


def _forest(grow_forest: Answer, maze: Maze, seed: int, roots: list[Cell]) -> Maze:
    advice = "A list cannot go in a set. For a set of its items, write `set(roots)`."
    with hint_for(Cause.LIST_AS_KEY, advice):
        grow_forest(maze, Random(seed), list(roots))
    call, owned = grow_forest.call, set()
    for root in roots:
        tree = reachable_cells(maze, root)
        if rivals := [other for other in roots if other != root and other in tree]:
            raise Fault(
                "joined",
                f"`{call}` joined the roots {root} and {rivals[0]}.",
                "Mark every root as visited before any tree starts to grow.",
                route=solve(maze, start=root, goal=rivals[0]),
                ends=False,
            )
        owned.update(tree)
    _refuse_loops(maze, call, "Check each wall again as it leaves the frontier.")
    if lost := [cell for cell in maze.cells() if cell not in owned]:
        message = f"`{call}` left {lost[0]} with no route to any root."
        hint = "The frontier must begin with the walls of every root, and run until it is empty."
        raise Fault(
            "unreachable", message, hint, marks={"no root": lost, "roots": roots}, ends=False
        )
    return maze


@judge
def finish_maze(finish_maze: Answer) -> Report:
    """finish_maze(maze, rng) makes a perfect maze around a corridor that leaves the root."""
    for (rows, cols), seed in product(_SHAPES, range(4)):
        _finished(finish_maze, _corridor(rows, cols, seed), seed)
    corridor = _corridor(8, 12, 1)
    mazes = [_finished(finish_maze, corridor, seed) for seed in range(3)]
    _require_variety(mazes, finish_maze.name)
    message = "Every maze was perfect, and kept the designer's corridor as its solution."
    return Report(message, maze=mazes[0], route=solve(corridor))


def _corridor(rows: int, cols: int, seed: int) -> Maze:
    maze = Maze(rows, cols)
    for a, b in pairwise(solve(generate(rows, cols, "backtracker", seed=seed)) or []):
        maze.carve(a, b)
    return maze


def _finished(finish_maze: Answer, corridor: Maze, seed: int) -> Maze:
    maze, route = corridor.copy(), solve(corridor) or []
    finish_maze(maze, Random(seed))
    call = finish_maze.call
    if closed := [(a, b) for a, b in pairwise(route) if b not in maze.exits(a)]:
        message = f"`{call}` walled up part of the designer's corridor."
        raise Fault("changed-corridor", message, wall_marks={"was open": closed})
    _refuse_loops(maze, call, "The corridor's cells are in the maze already. Are they all marked?")
    if not stats(maze).perfect:
        hint = "A corridor can fence cells off from the root. List the walls of all its cells."
        if maze == corridor:
            hint = (
                "It carved nothing. Change the maze that you are handed, and list the walls "
                "(`neighbors`, not `exits`) of every cell of the corridor."
            )
        joined = reachable_cells(maze, maze.root)
        raise Fault(
            "unreachable",
            f"`{call}` left some cells with no route to the corridor.",
            hint,
            marks={"cut off": [cell for cell in maze.cells() if cell not in joined]},
            route=route,
        )
    return maze
