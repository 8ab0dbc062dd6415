"""Judges for depth-first carving: the algorithm, a level on tiles, a stack of walls, and a tour."""

from dataclasses import replace
from itertools import product
from random import Random

import mazelab as ml
from mazelab import Maze, Tile, TileGrid
from mazelab.exercises import (
    Answer,
    Case,
    Fault,
    Report,
    Run,
    Slip,
    check_generator,
    count,
    judge,
    own_work,
    require_generator,
    require_legal,
    require_tours,
    rules,
    samples,
)

MAX_CALLS_WAITING = 10  # Room for helper functions, but not for a call per cell.
LEVELS = [  # Rows, columns, START and END.
    (5, 5, (1, 1), (3, 3)),
    (3, 7, (1, 3), (1, 5)),  # The START needs a way out on both sides.
    (5, 7, (3, 5), (1, 1)),
    (9, 13, (7, 1), (3, 7)),
]


@judge
@own_work("carve_recursively", "carve_with_stack", "carve_by_habit")
def my_backtracker(carve: Answer) -> Report:
    """carve(maze, rng) always carves from the newest cell that has an unvisited neighbour."""
    return _depth_first(carve)


def _depth_first(carve: Answer) -> Report:
    report = check_generator(carve.function, like="backtracker")
    if report.problem in (None, "wrong-kind"):
        with carve.while_it_finishes("the order of its carves"):
            cases = samples.blanks([(2, 2), (2, 3), (3, 3), (4, 5), (7, 6)], 6)
            demand = (
                "That is not depth first. Always carve from the newest cell that has an "
                "unvisited neighbour"
            )
            require_legal(carve, cases, rules.newest, "wrong-kind", demand, like="backtracker")
    if not report:
        return report
    # The root's own walls are often listed apart from the rest, and left unshuffled.
    firsts = {carve.run_case(Case(Maze(2, 2), Random(seed))).moves[0] for seed in range(24)}
    if len(firsts) == 1:
        hint = Slip("root-unshuffled", "Shuffle the neighbours of the root too.")
        raise Fault(
            "wrong-kind", "With 24 seeds, its first carve was always the same.", hint, ends=False
        )
    message = "It carves perfect mazes, always from the newest cell with an unvisited neighbour."
    return replace(report, message=message)


def _keeps_ends(run: Run, before: TileGrid, rng: Random) -> None:
    grid = run.maze
    if gaps := [
        tile for tile in grid.find(Tile.PATH) if len(grid.exits(tile)) < 2 and sum(tile) % 2
    ]:
        raise Fault(
            "bad-carve",
            f"opened tile {gaps[0]}, which must stay a wall",
            marks={"should be wall": gaps},
        )
    for kind in Tile.START, Tile.END:
        if grid.find(kind) != (places := before.find(kind)):
            hint = "That tile became a PATH. Change only WALL tiles into PATH."
            what = f"made a perfect maze, but erased or moved the {kind.name} at {places[0]}"
            raise Fault(
                "ends-changed",
                what,
                hint if grid[places[0]] is Tile.PATH else None,
                marks={f"was {kind.name}": places},
            )
    if len(exits := grid.exits(before.goal)) > 1:
        what = f"made a perfect maze, but the END has {len(exits)} exits, not one"
        hint = "The game stops at the END, so it must be a dead end. Do not carve from it."
        raise Fault("beyond-end", what, hint, marks={"exit of the END": exits})
    if marked := grid.find(Tile.VISITED):
        what = f"made a perfect maze, but left {count(len(marked), 'tile')} VISITED"
        hint = (
            "The result may hold only WALL, PATH, START and END. Keep the visited marks in a set."
        )
        raise Fault("marks-left", what, hint, marks={"still marked": marked})


def _stops_beside_end(run: Run) -> bool:
    """Whether only the cell that leads into the END has a neighbour that was left out."""
    grid, lost = run.maze, {cell for cell in run.maze.cells() if not run.maze.exits(cell)}
    (door,) = grid.exits(grid.goal)
    rim = {other for cell in lost for other in grid.neighbors(cell)} - lost - {grid.goal}
    return bool(rim) and all(door in grid.exits(cell) for cell in rim)


AROUND_ENDS = [
    Slip(
        "end-entered-twice",
        "Every cycle passes through the END, because the miner digs to the END more than once. "
        "The END tile never changes, so it cannot record her visit. Add it to a set of visited "
        "cells before you return from it.",
        when=lambda run: len(run.maze.exits(run.before.goal)) == ml.stats(run.maze).loops + 1,
        problem="loop",
    ),
    Slip(
        "stops-beside-end",
        "The miner should stop only at the END. The cell before the END must still try its "
        "other neighbours.",
        when=_stops_beside_end,
        problem="unreachable",
    ),
]


@judge
@own_work()
def carve_around_ends(carve: Answer) -> Report:
    """carve(grid, rng) makes a perfect maze that keeps its START, and its END as a dead end."""
    cases = []
    for (rows, cols, start, end), seed in product(LEVELS, range(8)):
        grid = TileGrid(rows, cols)
        grid[start], grid[end] = Tile.START, Tile.END
        cases.append(Case(grid, Random(seed), ends=[start]))
    run = require_generator(carve, cases, _keeps_ends, AROUND_ENDS)
    message = "Every maze was perfect, kept its START and END, and had a dead end at the END."
    return Report(message, maze=run.maze)


@judge
@own_work()
def one_look_backtracker(carve: Answer) -> Report:
    """carve(maze, rng) is depth first, with no recursion and one call of `neighbors` a cell."""
    if not (report := _depth_first(carve)):
        return report
    run = carve.attempt(Maze(6, 6), Random(0))
    if run.deepest > MAX_CALLS_WAITING:
        message = f"`{carve.name}` calls itself, so a large maze would be too deep for it."
        raise Fault("too-deep", message, "Use a list of your own as the stack.")
    if again := [cell for cell in run.maze.cells() if run.listed.count(cell) > 1]:
        hint = "Push all of a cell's neighbours at once, so that you need not ask for them again."
        message = (
            f"The mazes are right, but `{carve.name}` asked for the neighbours of {again[0]} more "
            "than once."
        )
        raise Fault("looked-twice", message, hint, marks={"asked about again": again})
    return replace(report, message="It is depth first, and lists each cell's neighbours once.")


@judge
@own_work()
def watchman_tour(tour: Answer) -> str:
    """tour(maze) walks a perfect maze from its start and back, along each passage twice."""
    cases = []
    for (rows, cols), seed in product([(1, 3), (1, 2), (2, 2), (1, 1), (2, 3), (4, 5)], range(3)):
        maze = ml.generate(rows, cols, seed=seed)
        maze.start = maze.cells()[seed * rows % maze.size]
        cases.append(Case(maze))
    *_, run = require_tours(tour, [*cases, Case(ml.generate(6, 6, "backtracker", seed=0))])
    if run.deepest > MAX_CALLS_WAITING:
        message = (
            f"The tours are right, but `{tour.name}` makes a call for each cell of a corridor, so "
            "a large maze would be too deep for it."
        )
        raise Fault("too-deep", message, "Turn each call into a push, and each return into a pop.")
    return "Every tour visited every cell, used each passage twice, and returned to the start."
