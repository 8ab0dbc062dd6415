"""Judging a generator by the order of its carves, and by its use of the seed."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from mazelab.core import Cell, Maze
from mazelab.exercises.answers import Answer
from mazelab.exercises.failures import failure
from mazelab.exercises.generator_faults import Case, record_carving
from mazelab.exercises.generator_hints import Pair, carved_pairs
from mazelab.exercises.report import Fault
from mazelab.exercises.running import Run
from mazelab.exercises.wording import described

SEEDS_COMPARED = 6


class Carving(NamedTuple):
    """One run of a function (maze, rng, ...), with the walls that it opened, in order."""

    run: Run
    seed: int
    walls: list[Pair]

    def fault(self, problem: str, number: int, what: str, hint: str | None, **more: Any) -> Fault:
        """A fault at a carve, counted from 1, pictured as it was just after that carve."""
        run, maze = self.run, self.run.before.copy()
        for wall in self.walls[:number]:
            maze.carve(*wall)
        if len(run.arguments) == 2:
            more["trace"] = lambda: record_carving(run, Case(run.before, self.seed, False), number)
        message = f"On {described(maze)}, carve {number} of `{run.call}` {what}."
        marks = {f"carve {number}": [self.walls[number - 1]]}
        return Fault(problem, message, hint, maze=maze, wall_marks=marks, ends=False, **more)


def carving(run: Run, seed: int) -> Carving:
    """Carves that were refused, or that repeat an earlier one, open nothing and are left out."""
    maze, walls = run.before.copy(), []
    for a, b in carved_pairs(run).values():
        if b not in maze.exits(a):
            maze.carve(a, b)
            walls.append((a, b))
    return Carving(run, seed, walls)


def carved(answer: Answer, blank: Maze, seed: int, *arguments: object) -> Carving:
    """Run the answer on a copy of the maze."""
    run = answer.attempt(blank.copy(), Random(seed), *arguments)
    if run.error:
        root = "" if blank.root == (0, 0) else f" with root {blank.root}"
        raise failure(run, f"On {described(blank)}{root}, in the call `{run.call}`")
    return carving(run, seed)


def rooted(rows: int, cols: int, seed: int) -> Maze:
    """A maze with every wall standing, and a root that depends on the seed."""
    maze = Maze(rows, cols)
    maze.root = maze.cells()[int(Random(f"root {seed}").random() * rows * cols)]
    return maze


def growth(each: Carving, roots: Sequence[Cell]) -> list[Pair]:
    """The carves as (old cell, new cell). Raise a Fault unless each adds one cell to a tree."""
    run, grown, steps = each.run, set(roots), []
    if len(each.walls) != len(run.maze.passages()):
        message = f"`{run.call}` changed walls by some other means than `maze.carve(a, b)`, so "
        raise Fault("bad-carve", message + "the check cannot see in what order it opens them.")
    for number, (a, b) in enumerate(each.walls, start=1):
        if (a in grown) == (b in grown):
            which = "both had" if a in grown else "neither had yet"
            source = f"the root, {roots[0]}" if len(roots) == 1 else "a root"
            what = f"joins {a} to {b}, and {which} been reached from {source}"
            raise each.fault("not-growing", number, what, None, marks={"reached": sorted(grown)})
        steps.append((a, b) if a in grown else (b, a))
        grown |= {a, b}
    return steps


def growth_from_root(answer: Answer, each: Carving) -> list[Pair]:
    """As `growth`, for an answer (maze, rng) that must begin at the maze's root."""
    try:
        return growth(each, [each.run.before.root])
    except Fault as fault:
        if fault.problem == "not-growing" and _begins_in_corner(answer):
            fault.hint = "It begins at (0, 0), wherever the root is. Begin at `maze.root`."
        raise


def _begins_in_corner(answer: Answer) -> bool:
    for seed in range(SEEDS_COMPARED):
        blank = Maze(5, 5)
        blank.root = 2 + seed % 3, 2 + seed % 2
        walls = carving(answer.attempt(blank, Random(seed)), seed).walls
        if not walls or (0, 0) not in walls[0]:
            return False
    return True


def require_seeded_variety(answer: Answer, make: Callable[[int], object]) -> None:
    """`make(seed)` runs the answer with a maze and `Random(seed)` first, and returns the maze."""
    mazes = []
    for seed in range(SEEDS_COMPARED):
        mazes.append(make(seed))
        unused = answer.last_run.arguments[1].getstate() == Random(seed).getstate()
        hint = "It never draws from the `rng` that it is handed." if unused else None
        if make(seed) != mazes[-1]:
            message = f"Given the same seed twice, `{answer.name}` made two different mazes."
            raise Fault("not-seeded", message, hint, maze=None)
    if all(maze == mazes[0] for maze in mazes):
        message = f"With {len(mazes)} different seeds, `{answer.name}` made the same maze."
        raise Fault("not-random", message, hint)
