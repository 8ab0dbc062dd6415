"""Judges for depth-first carving: the algorithm, ends on tiles, one look a cell, and a tour."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from mazelab.analysis import distances, stats
from mazelab.core import Cell, Maze, Tile, TileGrid, count
from mazelab.exercises import Answer, Fault, Report, check_generator, judge, own_work
from mazelab.exercises.carve_order import (
    Carving,
    carved,
    growth,
    growth_from_root,
    require_seeded_variety,
    rooted,
)
from mazelab.exercises.generator_faults import stray_tile
from mazelab.exercises.likeness_hints import enters_from_first_finder, grown_tree, opens_all_at_once
from mazelab.exercises.running import Run
from mazelab.exercises.tours import require_tour
from mazelab.exercises.wording import described
from mazelab.recording.trace import Trace
from mazelab.run import generate

MAX_CALLS_WAITING = 10  # Room for helper functions, but not for a call per cell.
_LEVELS = [  # Rows, columns, START and END.
    (5, 5, (1, 1), (3, 3)),
    (3, 7, (1, 3), (1, 5)),  # The START needs a way out on both sides.
    (5, 7, (3, 5), (1, 1)),
    (9, 13, (7, 1), (3, 7)),
]


@judge
@own_work("carve_recursively", "carve_with_stack", "carve_by_habit")
def my_backtracker(carve: Answer) -> Report:
    """carve(maze, rng) always carves from the newest cell that has an unvisited neighbour."""
    report = _depth_first(carve)
    message = "It carves perfect mazes, always from the newest cell with an unvisited neighbour."
    return replace(report, message=message) if report else report


def _depth_first(carve: Answer) -> Report:
    report = check_generator(carve.function, like="backtracker")
    if report.problem in (None, "wrong-kind"):
        with carve.while_it_finishes("the order of its carves"):
            for shape, seed in product([(2, 2), (2, 3), (3, 3), (4, 5), (7, 6)], range(6)):
                _require_newest_first(carve, carved(carve, rooted(*shape, seed), seed))
    return report


def _require_newest_first(carve: Answer, each: Carving) -> None:
    maze = each.run.before
    visited = [maze.root]
    for number, (old, new) in enumerate(growth_from_root(carve, each), start=1):
        due = next(cell for cell in reversed(visited) if set(maze.neighbors(cell)) - set(visited))
        if old != due:
            free = next(cell for cell in maze.neighbors(due) if cell not in visited)
            what = (
                f"goes from {old} to {new}. That is not depth first: {due} was visited after "
                f"{old}, and its neighbour {free} was still unvisited"
            )
            hint = _order_hint(carved(carve, Maze(7, 7), 0))
            marks = {"should have carved from here": [due]}
            raise each.fault("wrong-kind", number, what, hint, marks=marks)
        visited.append(new)


def _order_hint(each: Carving) -> str | None:
    maze = each.run.before
    tree = grown_tree(maze, growth(each, [maze.root]))
    if tree and opens_all_at_once(maze, tree):
        return (
            "It opens every wall of a cell that it can, before it goes through any. "
            "The miner opens one wall, and goes on from the newest cell."
        )
    if tree and enters_from_first_finder(maze, tree):
        return (
            "Every cell is entered from the neighbour that was visited first. A cell that waits "
            "on the stack must stay unvisited, so that a newer corridor can reach it."
        )
    return None


@judge
@own_work()
def carve_around_ends(carve: Answer) -> Report:
    """carve(grid, rng) makes a perfect maze that keeps its START, and its END as a dead end."""
    for level, seed in product(_LEVELS, range(8)):
        _level(carve, _solid(*level), seed)
    require_seeded_variety(carve, partial(_level, carve, _solid(*_LEVELS[-1])))
    message = "Every maze was perfect, with both ends in place and nothing beyond the END."
    return Report(message, maze=carve.last_run.maze)


def _solid(rows: int, cols: int, start: Cell, end: Cell) -> TileGrid:
    grid = TileGrid(rows, cols)
    grid[start], grid[end] = Tile.START, Tile.END
    return grid


def _level(carve: Answer, before: TileGrid, seed: int) -> TileGrid:
    grid = before.copy()
    try:
        carve(grid, Random(seed))
        _require_level(grid, before, f"On {described(grid)}, `{carve.name}`")
    except Fault as fault:
        if fault.problem != "not-attempted":
            run = carve.last_run
            fault.details |= {"maze": grid, "printed": run.printed}
            fault.details["trace"] = partial(_replay, run, before, seed)
            if fault.problem in ("unreachable", "loop"):
                fault.hint = _level_hint(carve, fault.problem, _with_ends(grid, before))
        raise
    return grid


def _replay(run: Run, before: TileGrid, seed: int) -> Trace:
    return run.record(before.copy(), Random(seed))


def _with_ends(grid: TileGrid, before: TileGrid) -> TileGrid:
    """What was carved, with both ends where they were."""
    plain = before.copy()
    plain.tiles[(grid.tiles != Tile.WALL) & (before.tiles == Tile.WALL)] = Tile.PATH
    return plain


def _cut_off(plain: TileGrid) -> list[Cell]:
    distance = distances(plain)
    return [cell for cell in plain.cells() if distance[cell] < 0]


def _require_level(grid: TileGrid, before: TileGrid, said: str) -> None:
    if fault := stray_tile(grid, said):
        raise Fault(fault.problem, fault.message, **fault.details)
    plain = _with_ends(grid, before)
    if lost := _cut_off(plain):
        message = f"{said} left no way from {before.start} to {lost[0]}."
        raise Fault("unreachable", message, marks={"cut off": lost})
    if loops := stats(plain).loops:
        raise Fault("loop", f"{said} made {count(loops, 'loop')}.")
    for kind in Tile.START, Tile.END:
        (place,) = before.find(kind)
        if grid.find(kind) != [place]:
            paved = grid[place] is Tile.PATH and not grid.find(kind)
            hint = "That tile became a PATH. Turn only WALL tiles into PATH." if paved else None
            message = f"{said} made a perfect maze, but erased or moved the {kind.name} at {place}."
            raise Fault("ends-changed", message, hint, marks={f"was {kind.name}": [place]})
    if len(doors := grid.exits(before.goal)) > 1:
        message = f"{said} made a perfect maze, but the END has {len(doors)} doors, not one."
        hint = "No player can reach what lies beyond the END. Do not carve onward from it."
        raise Fault("beyond-end", message, hint, marks={"door": doors})


def _level_hint(carve: Answer, problem: str, failed: TileGrid) -> str | None:
    """The mistake that shows in every one of several larger levels."""
    before = _solid(*_LEVELS[-1])
    runs = [carve.attempt(before.copy(), Random(seed)) for seed in range(12)]
    if any(run.error or stray_tile(run.maze, "") for run in runs):
        return None
    grids, end = [_with_ends(run.maze, before) for run in runs], before.goal
    if problem == "loop":
        entered_again = all(len(grid.exits(end)) > 1 for grid in grids)
        for grid in grids:
            for door in grid.exits(end):
                grid[door] = Tile.WALL
        if entered_again and not any(stats(grid).loops for grid in grids):
            return (
                "Every loop runs through the END, which is entered more than once. "
                "Its tile looks the same after a visit, so the mark must be kept somewhere else."
            )
        return None
    if all(_cut_off(grid) == [end] for grid in grids):
        return (
            "The END is sealed in, and no other cell. It must be entered, though it is not a WALL."
        )
    between = len(before.cells()) - 1
    if all(
        len(grid.find(Tile.PATH)) == between and not set(grid.find(Tile.PATH)) & set(grid.cells())
        for grid in grids
    ):
        return "It opened each tile in between, but left the cell beyond it a WALL."
    if all(map(_stops_beside_end, [failed, *grids])):
        return "Only the END is a dead end. The cell before it must still try its other ways."
    return None


def _stops_beside_end(grid: TileGrid) -> bool:
    """Whether only the cell that leads into the END has a neighbour that was left out."""
    lost, end = set(_cut_off(grid)), grid.goal
    rim = {other for cell in lost for other in grid.neighbors(cell)} - lost - {end}
    doors = grid.exits(end)
    return len(doors) == 1 and all(doors[0] in grid.exits(cell) for cell in rim)


class _WatchedMaze(Maze):
    def __init__(self, rows: int, cols: int) -> None:
        super().__init__(rows, cols)
        self.looks: Counter[Cell] = Counter()

    def neighbors(self, cell: Cell) -> list[Cell]:
        self.looks[self.cell(cell)] += 1
        return super().neighbors(cell)


@judge
@own_work()
def one_look_backtracker(carve: Answer) -> Report:
    """carve(maze, rng) is depth first, with no recursion and one call of `neighbors` a cell."""
    if not (report := _depth_first(carve)):
        return report
    maze = _WatchedMaze(6, 6)
    run = carve.attempt(maze, Random(0))
    if run.deepest > MAX_CALLS_WAITING:
        message = f"`{carve.name}` calls itself, so a large maze would be too deep for it."
        raise Fault("too-deep", message, "Keep the waiting work in a list of your own.")
    if again := [cell for cell in maze.cells() if maze.looks[cell] > 1]:
        hint = "Put all that you learn from one look on the stack, so that you need not look again."
        message = f"The mazes are right, but `{carve.name}` asked for the neighbours of "
        message += f"{again[0]} more than once."
        raise Fault("looked-twice", message, hint, marks={"looked at again": again})
    return replace(report, message="It carves depth first, with one look at each cell.")


@judge
@own_work()
def watchman_tour(tour: Answer) -> str:
    """tour(maze) walks a perfect maze from its start and back, along each passage twice."""
    for (rows, cols), seed in product([(1, 3), (1, 2), (2, 2), (1, 1), (2, 3), (4, 5)], range(3)):
        maze = generate(rows, cols, seed=seed)
        maze.start = maze.cells()[seed * rows % (rows * cols)]
        said = f"On {described(maze)}, `{tour.name}`"
        require_tour(maze, tour(maze.read_only()), said)
    run = tour.attempt(generate(6, 6, "backtracker", seed=0).read_only())
    if run.deepest > MAX_CALLS_WAITING:
        message = f"The tours are right, but `{tour.name}` makes a call for each cell of a "
        message += "corridor, so a large maze would be too deep for it."
        raise Fault("too-deep", message, "Turn each call into a push, and each return into a pop.")
    return "Every tour saw every cell and came home, along each passage exactly twice."
