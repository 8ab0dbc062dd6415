"""Judges for Prim's algorithm and its variations: a patch, a forest and a half-built maze."""

from dataclasses import replace
from functools import partial
from itertools import combinations, pairwise, product
from random import Random
from typing import Any

import numpy as np

import mazelab as ml
from mazelab import Cell, Maze
from mazelab.exercises import (
    Answer,
    Case,
    Cause,
    Fault,
    Report,
    Run,
    Slip,
    check_generator,
    count,
    hint_for,
    judge,
    own_work,
    require_fair,
    require_generator,
    require_legal,
    require_valid,
    rules,
    samples,
)

SHAPES = (1, 2), (2, 2), (2, 3), (3, 3), (4, 5), (7, 6)
LEAST_SHARE = 0.22  # Of the early carves, for each of two trees with equal room.


@judge
@own_work("prim", "biased_prim")
def my_prim(prim: Answer) -> Report:
    """prim(maze, rng) grows one tree from the root, by a fair choice among the frontier's walls."""
    report = check_generator(prim.function, like="prim")
    if report.raised is TypeError and "append() takes exactly one argument (2" in report.message:
        hint = "A wall is one item, so it needs its own brackets: `append((cell, neighbor))`."
        return replace(report, slip="appends-two", hint=hint)
    if report.problem in (None, "wrong-kind"):
        with prim.while_it_finishes("the order of its carves"):
            demand = "Each carve must add one cell to the tree that grows from the root"
            corner = Slip(
                "begins-in-corner",
                "It begins at (0, 0), even if the root is elsewhere. Begin at `maze.root`.",
                when=lambda run: (0, 0) in run.moves[0],
            )
            require_legal(
                prim, samples.blanks(SHAPES), rules.growing, "not-growing", demand, [corner]
            )
            require_fair(
                prim, samples.blanks([(10, 10)], 12), rules.growing, "wrong-kind", like="prim"
            )
    message = "It grows a perfect maze from the root, and every frontier wall has the same chance."
    return replace(report, message=message) if report else report


def _tree(maze: Maze, root: Cell) -> list[Cell]:
    return list(Case(maze, root).distances)


def _drew(fewer: int, run: Run) -> bool:
    """Whether it drew that many fewer random numbers than the size."""
    _, rng, size = run.case.handed()
    for _ in range(size - fewer):
        rng.random()
    return bool(rng.getstate() == run.arguments[1].getstate())


def _surplus(run: Run) -> int:
    return len(run.passages) + 1 - run.arguments[2]


COUNTS_TURNS = (
    "It removes a fixed number of walls from the frontier, whether it carves them or not. "
    "Follow the loop by hand. Does every iteration carve a wall?"
)
OFF_BY_ONE = "Check the condition that ends the loop. The root counts as one cell."
PATCHES = [
    Slip(
        "size-one",
        "The larger patches are right. For a size of 1, stop before the first carve.",
        only=lambda maze, rng, size: size == 1,
    ),
    Slip("counts-turns", COUNTS_TURNS, when=partial(_drew, 1)),
    Slip("counts-turns", COUNTS_TURNS, when=partial(_drew, 0)),
    Slip(
        "one-too-many",
        f"Its patches are one cell too large. {OFF_BY_ONE}",
        when=lambda run: _surplus(run) == 1,
    ),
    Slip(
        "one-too-few",
        f"Its patches are one cell too small. {OFF_BY_ONE}",
        when=lambda run: _surplus(run) == -1,
    ),
    Slip(
        "never-stops",
        "It fills the whole grid. Stop when the patch is big enough.",
        when=lambda run: ml.stats(run.maze).perfect,
    ),
]


def _is_patch(run: Run, blank: Maze, rng: Random, size: int) -> None:
    maze, patch = run.maze, _tree(run.maze, blank.root)
    if strays := [cell for cell in maze.cells() if maze.exits(cell) and cell not in patch]:
        what = f"carved at {strays[0]}, which is not joined to the root"
        raise Fault("bad-carve", what, marks={"not joined to the root": strays})
    if len(patch) != size:
        what = f"grew a patch of {count(len(patch), 'cell')}, not {size}"
        raise Fault("wrong-size", what, marks={"the patch": patch})


@judge
@own_work()
def grow_patch(grow_patch: Answer) -> Report:
    """grow_patch(maze, rng, size) joins exactly `size` cells, the root among them, in a tree."""
    cases = []
    for case in samples.blanks(SHAPES):
        cells = case.maze.size
        cases += [Case(*case.arguments, size) for size in (1, 2, cells - 1, cells, cells // 2)]
    slips = [slip._replace(problem="wrong-size") for slip in PATCHES]
    run = require_generator(grow_patch, cases, _is_patch, slips, whole=False)
    marks = {f"a patch of {run.arguments[2]}": _tree(run.maze, run.maze.root)}
    message = "Every patch was a tree of exactly the right size."
    return Report(message, maze=run.maze, marks=marks, ends=False)


def _has_idle_roots(run: Run) -> bool:
    """Whether only roots that never carved lie beside the cells that were left out."""
    busy = {cell for wall in run.passages for cell in wall}
    reached = busy.union(run.case.ends)
    done = {cell for cell in reached if reached.issuperset(run.maze.neighbors(cell))}
    return bool(done) and busy <= done


IDLE_ROOTS = Slip(
    "idle-roots",
    "Some cells are visited from the beginning, but nothing grows from them, so the cells behind "
    "them are never reached. Begin with the walls of every visited cell in the frontier.",
    when=lambda run: run.case.ends[1:] and _has_idle_roots(run),
    problem="unreachable",
)


def _are_apart(run: Run, blank: Maze, rng: Random, roots: list[Cell]) -> None:
    for one, other in combinations(roots, 2):
        if route := ml.solve(run.maze, start=one, goal=other):
            raise Fault("joined", f"connected the roots {one} and {other}", route=route)


def _forest(maze: Maze, seed: int, roots: list[Cell]) -> Case:
    return Case(maze, Random(seed), roots, ends=roots)


@judge
@own_work()
def grow_forest(grow_forest: Answer) -> Report:
    """grow_forest(maze, rng, roots) gives every cell to one root's tree, all growing at once."""
    cases = [
        _forest(maze := Maze(*shape), seed, ml.shuffled(maze.cells(), Random(seed))[:number])
        for shape, seed, number in product(SHAPES, range(3), (1, 2, 3))
    ]
    advice = "A list cannot go in a set. For a set of its items, write `set(roots)`."
    with hint_for(Cause.LIST_AS_KEY, advice):
        require_generator(grow_forest, cases, _are_apart, [IDLE_ROOTS])
    lone = [_forest(Maze(10, 10), seed, [(seed, 4)]) for seed in range(8)]
    require_fair(grow_forest, lone, rules.growing, "wrong-kind", like="prim")
    roots = [(2, 2), (5, 9)]
    runs = require_valid(
        grow_forest, [_forest(Maze(8, 12), n, roots) for n in range(24)], _are_apart
    )
    maze = runs[0].maze
    marks = {f"tree of {root}": _tree(maze, root) for root in roots}
    # Whether each early carve was in the first tree. Neither is in the other's way so soon.
    trees = [_tree(run.maze, roots[0]) for run in runs]
    early = np.array(
        [[a in tree for a, _ in run.moves[:32]] for run, tree in zip(runs, trees, strict=True)]
    )
    lead, shares = early[:, :8].mean(), early.mean(axis=1)
    if (share := min(lead, 1 - lead, np.minimum(shares, 1 - shares).mean())) < LEAST_SHARE:
        message = (
            f"Two roots had equal space, but one tree made {share:.0%} of the first carves. "
            "Each tree should make about half."
        )
        hint = "It finishes one tree before it begins the next. Let all trees share one frontier."
        raise Fault("unfair", message, None if share else hint, maze=maze, marks=marks, ends=False)
    message = "Every cell joined exactly one root, and the trees grew at the same time."
    return Report(message, maze=maze, marks=marks, ends=False)


def _corridor(shape: tuple[int, int], seed: int) -> Case:
    maze = Maze(*shape)
    if seed % 2:
        maze.start, maze.goal = ml.shuffled(maze.cells(), Random(seed))[:2]
        maze.root = maze.start
    route: Any = ml.solve(
        ml.generate(*shape, "backtracker", seed=seed), start=maze.start, goal=maze.goal
    )
    for a, b in pairwise(route):
        maze.carve(a, b)
    return Case(maze, Random(seed), ends=route)


def _keeps_corridor(run: Run, corridor: Maze, rng: Random) -> None:
    if closed := sorted(set(corridor.passages()) - set(run.maze.passages())):
        what = "closed part of the designer's corridor"
        raise Fault("changed-corridor", what, wall_marks={"was open": closed})


@judge
def finish_maze(finish_maze: Answer) -> Report:
    """finish_maze(maze, rng) makes a perfect maze around a corridor from start to goal."""
    cases = [_corridor(shape, seed) for shape, seed in product(SHAPES, range(4))]
    run = require_generator(finish_maze, cases, _keeps_corridor, [IDLE_ROOTS])
    message = "Every maze was perfect, and kept the designer's corridor as its solution."
    return Report(message, maze=run.maze, route=run.case.ends)
