"""Judges for depth-first carving: ends on tiles, an explicit stack, and a tour of a tree."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from mazelab.analysis import distances, stats
from mazelab.exercises import Answer, Fault, Report, check_generator, judge
from mazelab.exercises.generator_faults import stray_tile
from mazelab.exercises.running import Run
from mazelab.exercises.tours import TourProblems, require_tour
from mazelab.exercises.wording import count, described
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.recording.trace import Trace
from mazelab.run import generate
from mazelab.tiles import Tile, TileGrid

MAX_CALLS_WAITING = 10  # Room for helper functions, but not for a call per cell.
_TOUR_PROBLEMS = TourProblems("bad-route", "bad-route", "missing", "not-home")


@judge
def carve_around_ends(carve: Answer) -> Report:
    """carve(grid, rng) makes a perfect maze that keeps its START, and its END as a dead end."""
    for rows, cols, start, end in [
        (5, 5, (1, 1), (3, 3)),
        (3, 7, (1, 3), (1, 5)),  # The START needs a way out on both sides.
        (5, 7, (3, 5), (1, 1)),
        (9, 13, (7, 1), (3, 7)),
    ]:
        made = set()
        for seed in range(8):
            before = TileGrid(rows, cols)
            before[start], before[end] = Tile.START, Tile.END
            grid = before.copy()
            try:
                carve(grid, Random(seed))
                _require_level(grid, before, f"On {described(grid)}, `{carve.name}`")
            except Fault as fault:
                if fault.problem != "not-attempted" and (run := carve.session.last):
                    fault.details["trace"] = partial(_replay, run, before, seed)
                raise
            made.add(str(grid))
    carve(again := before.copy(), Random(seed))
    if again != grid:
        message = f"Given the same seed twice, `{carve.name}` made two different mazes."
        raise Fault("not-seeded", message, "Draw every random choice from `rng`.")
    if len(made) == 1:
        message = f"With 8 different seeds, `{carve.name}` made this maze every time."
        raise Fault("not-random", message, "Shuffle the directions at every cell.")
    return Report(
        "Every maze was perfect, with both ends in place and nothing beyond the END.", maze=grid
    )


def _replay(run: Run, before: TileGrid, seed: int) -> Trace:
    return run.record(before.copy(), Random(seed))


def _require_level(grid: TileGrid, before: TileGrid, said: str) -> None:
    opened = grid.tiles != Tile.WALL
    plain = before.copy()
    plain.tiles[opened & (before.tiles == Tile.WALL)] = Tile.PATH
    if fault := stray_tile(grid, said):
        raise fault
    distance = distances(plain)
    if lost := [cell for cell in grid.cells() if distance[cell] < 0]:
        advice = None
        if any(grid[cell] is Tile.WALL and _touches_path(grid, cell) for cell in lost):
            advice = "It opened the tile in between, but left the cell beyond it a WALL."
        elif before.goal in lost:
            advice = "The END is sealed in. It is not a WALL, but that does not make it visited."
        elif any(set(lost) & set(grid.neighbors(cell)) for cell in grid.neighbors(before.goal)):
            advice = "Only the END is a dead end. The cell before it must still try its other ways."
        message = f"{said} left no way from {before.start} to {lost[0]}."
        raise Fault("unreachable", message, advice, marks={"cut off": lost})
    if loops := stats(plain).loops:
        hint = "A cell was entered twice. START and END need a visited mark like any other cell."
        raise Fault("loop", f"{said} made {count(loops, 'loop')}.", hint)
    for kind in Tile.START, Tile.END:
        (place,) = before.find(kind)
        if grid.find(kind) != [place]:
            hint = (
                "Turn only WALL tiles into PATH. Once an end is paved over, `grid.start` and "
                "`grid.goal` no longer know where it was."
            )
            message = f"{said} made a perfect maze, but erased or moved the {kind.name} at {place}."
            raise Fault("ends-changed", message, hint, marks={f"was {kind.name}": [place]})
    if len(doors := grid.exits(before.goal)) > 1:
        message = f"{said} made a perfect maze, but the END has {len(doors)} doors, not one."
        hint = "No player can reach what lies beyond the END. Do not carve onward from it."
        raise Fault("beyond-end", message, hint, marks={"door": doors})


def _touches_path(grid: TileGrid, cell: Cell) -> bool:
    row, col = cell
    return bool((grid.tiles[row - 1 : row + 2, col - 1 : col + 2] == Tile.PATH).any())


class _WatchedMaze(Maze):
    def __init__(self, rows: int, cols: int) -> None:
        super().__init__(rows, cols)
        self.looks: Counter[Cell] = Counter()

    def neighbors(self, cell: Cell) -> list[Cell]:
        self.looks[self.cell(cell)] += 1
        return super().neighbors(cell)


@judge
def one_look_backtracker(carve: Answer) -> Report:
    """carve(maze, rng) is depth first, with no recursion and one call of `neighbors` a cell."""
    if not (report := check_generator(carve.function, like="backtracker")):
        counts = stats(report.maze) if report.problem == "wrong-kind" and report.maze else None
        if counts and counts.dead_ends > counts.cells / 4:
            hint = (
                "A cell that is claimed as it goes on the stack is closed to every corridor that "
                "passes it later. When should it be claimed?"
            )
            return replace(report, hint=hint)
        return report
    maze = _WatchedMaze(6, 6)
    run = carve.attempt(maze, Random(0))
    if run.deepest > MAX_CALLS_WAITING:
        message = f"`{carve.name}` calls itself, so a large maze would be too deep for it."
        raise Fault("too-deep", message, "Keep the waiting work in a list of your own.")
    if again := [cell for cell in maze.cells() if maze.looks[cell] > 1]:
        hint = "Put all that you learn from one look on the stack, so that you need not look again."
        message = f"The mazes are right, but `{carve.name}` asked for the neighbours of "
        message += f"{again[0]} {maze.looks[again[0]]} times."
        raise Fault("looked-twice", message, hint, marks={"looked at again": again})
    return replace(report, message="It carves depth first, with one look at each cell.")


@judge
def watchman_tour(tour: Answer) -> str:
    """tour(maze) walks a perfect maze from its start and back, along each passage twice."""
    for (rows, cols), seed in product([(1, 2), (2, 2), (1, 1), (2, 3), (4, 5)], range(3)):
        maze = generate(rows, cols, seed=seed)
        maze.start = maze.cells()[seed % (rows * cols)]
        said = f"On {described(maze)}, `{tour.name}`"
        require_tour(maze, tour(maze.read_only()), said, _TOUR_PROBLEMS)
    run = tour.attempt(generate(6, 6, "backtracker", seed=0).read_only())
    if run.deepest > MAX_CALLS_WAITING:
        message = f"The tours are right, but `{tour.name}` makes a call for each cell of a "
        message += "corridor, so a large maze would be too deep for it."
        raise Fault("too-deep", message, "Turn each call into a push, and each return into a pop.")
    return "Every tour saw every cell and came home, along each passage exactly twice."
