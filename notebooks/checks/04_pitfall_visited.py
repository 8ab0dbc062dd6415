"""Judges for when to mark a cell: in two carvers, and in walks through mazes with loops."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from typing import Any

from mazelab.analysis import reachable_cells
from mazelab.core import Cell, Maze, braid, hall
from mazelab.exercises import (
    Answer,
    Fault,
    Report,
    as_route,
    check_generator,
    judge,
    own_work,
    show,
)
from mazelab.exercises.generator_hints import Pair, carved_pairs
from mazelab.exercises.running import Run
from mazelab.exercises.solver_cases import inner_walls
from mazelab.exercises.wording import described
from mazelab.recording.capture import Output, printing_to
from mazelab.recording.record import record
from mazelab.recording.trace import Trace
from mazelab.run import generate


@judge
@own_work("grow", "mark_on_push")
def tunnel(tunnel: Answer) -> Report:
    """tunnel(maze, rng) carves depth first, by recursion, and returns the walls that went stale."""
    if not (report := check_generator(tunnel.function, like="recursive_backtracker")):
        return report
    if tunnel.attempt(Maze(1, 12), Random(0)).deepest < 10:
        message = f"`{tunnel.name}` makes the right mazes, but not by recursion."
        raise Fault("not-recursive", message, maze=None)
    for (rows, cols), seed in product([(2, 2), (1, 3), (2, 3), (4, 5)], range(3)):
        _require_stale_walls(_run_from_root(tunnel, rows, cols, seed))
    return replace(report, message="It carves depth first, and returns every wall that went stale.")


def _run_from_root(carver: Answer, rows: int, cols: int, seed: int) -> Run:
    """A run whose first carve left the root, which moves with the seed."""
    maze = Maze(rows, cols)
    maze.root = root = maze.cells()[-seed % (rows * cols)]
    carver(maze, Random(seed))
    first = next(iter(carved_pairs(carver.last_run).values()), None)
    if first and root not in first:
        message = f"`maze.root` is {root}, but `{carver.name}` first carved between {first[0]} and "
        marks = {"root": [root], "first carve": list(first)}
        raise Fault("wrong-root", f"{message}{first[1]}.", marks=marks, ends=False)
    return carver.last_run


def _require_stale_walls(run: Run) -> None:
    maze, result = run.maze, run.result
    said = f"The mazes are right, but on {described(maze)} `{run.name}` returned `{show(result)}`"
    if not isinstance(result, Iterable) or isinstance(result, str):
        raise Fault("no-evidence", f"{said}, not a list of walls.", ends=False)
    listed: Counter[Pair] = Counter()
    for item in result:
        ends = as_route(sorted(item) if isinstance(item, set | frozenset) else item) or []
        if len(ends) != 2:
            message = f"{said}. Its item `{show(item)}` is not a wall, which is a pair of cells."
            raise Fault("wrong-walls", message, ends=False)
        if ends[0] not in maze or ends[1] not in maze.neighbors(ends[0]):
            message = f"{said}. No wall lies between {ends[0]} and {ends[1]}: they are not "
            raise Fault("wrong-walls", f"{message}neighbours in this maze.", ends=False)
        listed[min(ends), max(ends)] += 1
    # Each standing wall was fresh from the side that was reached first, and from that side only.
    carved = Counter(maze.passages())
    stale = Counter(inner_walls(maze)) - carved
    hint = None
    if listed == carved + stale + stale and stale:
        hint = (
            "It lists a wall for every visited neighbour. A wall went stale only if its far cell "
            "was unvisited when `dig` arrived, and visited by the time of its turn."
        )
    elif listed == carved + stale and stale:
        hint = "It lists every wall that was in `fresh`. Leave out those that you carve."
    faults = [
        (listed & carved, "listed, but carved", "lists the wall between {} and {}, but carved it"),
        (listed - stale, "listed again", "lists the wall between {} and {} more than once"),
        (stale - listed, "left out", "leaves out the wall between {} and {}, which went stale"),
    ]
    for walls, label, words in faults:
        if walls:
            message = f"{said}. It {words.format(*min(walls))}."
            raise Fault("wrong-walls", message, hint, wall_marks={label: list(walls)}, ends=False)


@judge
@own_work()
def prim_by_cells(prim_by_cells: Answer) -> Report:
    """prim_by_cells(maze, rng) is Prim with a frontier of cells."""
    report = check_generator(prim_by_cells.function, like="cell_prim")
    if report.problem == "unreachable" and report.trace:
        return _with_first_island(report)
    if report.problem == "loop" and report.trace:
        taken = Counter(change.cell for change in _quietly(report.trace).changes("take"))
        closing = report.wall_marks.get("should have stayed", [()])[0]
        if twice := [cell for cell in closing if taken[cell] > 1]:
            hint = f"{twice[0]} joined the frontier twice, and so got two ways in."
            return replace(report, hint=hint)
    if report or (report.problem == "wrong-kind" and not report.hint):
        _require_random_way_in(prim_by_cells)
    return report


def _quietly(recording: Any) -> Trace:
    with printing_to(Output()):
        trace: Trace = recording()
    return trace


def _with_first_island(report: Report) -> Report:
    """The report, naming the first carve that was made away from the root's tree."""
    tree = {report.maze.root}
    for number, (_, b, a) in enumerate(_quietly(report.trace).changes("carve"), start=1):
        if not tree & {a, b}:
            message = (
                f"On {described(report.maze)}, `{report.name}` left cells cut off from the root, "
                f"{report.maze.root}. Carve number {number} joined {a} to {b}, and neither of "
                "them was in the maze at the time."
            )
            return replace(report, message=message)
        tree |= {a, b}
    return report


def _require_random_way_in(carver: Answer) -> None:
    picks = []  # Which of two ways in it took: by the order of neighbours, and by age.
    for seed in range(4):
        run = _run_from_root(carver, 7, 7, seed)
        tree = [run.maze.root]
        for a, b in carved_pairs(run).values():
            old, new = (a, b) if a in tree else (b, a)
            ways = [cell for cell in run.maze.neighbors(new) if cell in tree]
            if len(ways) == 2:
                picks.append((old == ways[0], old == min(ways), old == min(ways, key=tree.index)))
            tree.append(new)
    if any(len(set(rule)) == 1 for rule in zip(*picks, strict=True)):
        message = (
            f"In {len(picks)} turns, a cell had two neighbours in the maze. `{carver.name}` chose "
            "between them by a fixed rule every time, and not at random."
        )
        raise Fault("wrong-kind", message, maze=None)


@judge
@own_work()
def list_reachable(list_reachable: Answer) -> str:
    """list_reachable(maze, start) lists and looks round each reachable cell once, in any order."""
    for maze, start in _walks():
        _listing(list_reachable, maze, start)
        run = list_reachable.last_run
        for cell, times in Counter(map(maze.cell, run.looked)).items():
            if times > 1:
                tree = generate(4, 5, seed=1).read_only()
                hint = (
                    "It does so only where there is a loop, which lets two neighbours find one "
                    "cell. Mend the marking, so that no cell has a second turn."
                )
                raise Fault(
                    "repeated-work",
                    f"The list is right, but `{run.call}` asked for the exits of {cell} "
                    f"{times} times.",
                    hint if list_reachable.attempt(tree, (0, 0)).looks == 20 else None,
                    maze=maze,
                    marks={"asked again": [cell]},
                    ends=False,
                )
    return "It listed every reachable cell exactly once, with loops and without."


@judge
@own_work()
def depth_first_order(depth_first_order: Answer) -> str:
    """depth_first_order(maze, start) lists the cells as a depth-first walk first enters them."""
    for maze, start in _walks():
        order = _listing(depth_first_order, maze, start)
        run = depth_first_order.last_run
        said = f"`{run.call}` gave `{show(order)}`"
        if order[0] != start:
            hint = _own_start_hint(run, order)
            if order[-1] == start and run.looked[:1] == [start]:
                hint = "It enters the start first, but lists it last. List cells as you enter them."
            message = f"{said}, which does not begin with the start."
            raise Fault("wrong-order", message, hint, marks={"start": [start]}, ends=False)
        trail, seen = [start], {start}
        for cell in order[1:]:
            while not (onward := [each for each in maze.exits(trail[-1]) if each not in seen]):
                trail.pop()
            if cell not in onward:
                raise Fault(
                    "not-depth-first",
                    f"{said}. It went to {cell} while {trail[-1]} still had an exit to "
                    f"{onward[0]}, which it had not entered.",
                    _order_hint(depth_first_order),
                    maze=maze,
                    route=trail,
                    marks={"went here": [cell], "passed over": onward, "start": [start]},
                    ends=False,
                )
            trail.append(cell)
            seen.add(cell)
    return "It always went deeper when it could, and backed up only when it had to."


def _order_hint(walk: Answer) -> str | None:
    """The mistake that gives the very order in which it lists a large hall."""
    maze, start = hall(5, 6), (2, 2)
    order = as_route(walk.attempt(maze.read_only(), start).result) or []

    def follows(end: int) -> bool:
        batches, found = [{start}], {start}  # Each cell's finds may be taken in any order.
        for cell in order:
            if not batches or cell not in batches[end]:
                return False
            batches[end].remove(cell)
            batches = [each for each in (*batches, set(maze.exits(cell)) - found) if each]
            found.update(maze.exits(cell))
        return not batches

    if follows(0):
        return "It takes the cell that has waited longest, as a queue does. Take the newest."
    if follows(-1):
        return "A cell that is already waiting keeps its place, even when a newer cell finds it."
    return None


def _walks() -> Iterator[tuple[Maze, Cell]]:
    """Mazes, each with a cell to start from, which is seldom the maze's own start."""
    for rows, cols in (1, 1), (1, 3), (2, 2), (2, 3), (3, 3), (4, 5):
        perfect, halved = generate(rows, cols, seed=1), hall(rows, cols)
        for row in range(rows if cols > 1 else 0):
            halved.build((row, cols // 2 - 1), (row, cols // 2))
        kinds = perfect, hall(rows, cols), braid(perfect), halved, Maze(rows, cols)
        for maze, start in product(kinds, [(0, 0), (rows // 2, cols // 2)]):
            maze.start = 0, cols - 1
            yield maze, start


def _listing(walk: Answer, maze: Maze, start: Cell) -> list[Cell]:
    """The walk's result, if it holds each reachable cell once."""
    result = walk(maze.read_only(), start)
    run, cells = walk.last_run, as_route(result)
    said = f"`{run.call}` gave `{show(result)}`"
    if cells is None:
        raise Fault("wrong-type", f"{said}, not a list of cells.", ends=False)
    from_start = maze.copy()
    from_start.start = start
    wanted = reachable_cells(from_start)
    fault = partial(Fault, maze=maze, ends=False)
    if extra := [cell for cell in cells if cell not in wanted]:
        hint = _own_start_hint(run, cells)
        if not run.looked and sorted(cells) == maze.cells():
            hint = "It lists every cell, and never calls `maze.exits`, which respects walls."
        message = f"{said}, but {extra[0]} cannot be reached from {start}."
        raise fault("through-wall", message, hint, marks={"start": [start]})
    if missing := [cell for cell in wanted if cell not in cells]:
        message = f"{said}, which leaves out {missing[0]}."
        raise fault("missing", message, _thrown_away_hint(walk), marks={"left out": missing})
    if twice := [cell for cell in wanted if cells.count(cell) > 1]:
        message = f"{said}, which has {twice[0]} more than once."
        hint = _repeat_hint(run, cells, twice)
        raise fault("repeated", message, hint, marks={"repeated": twice})
    return cells


def _own_start_hint(run: Run, cells: list[Cell]) -> str | None:
    if cells[0] == run.maze.start and any("start" in c.co_names for c in run.codes.values()):
        return "It begins at `maze.start`. Use the `start` that is passed in."
    return None


def _thrown_away_hint(walk: Answer) -> str | None:
    """Whether a recording shows a cell marked, and then passed over before it was ever entered."""
    trace = _quietly(partial(record, walk.function, hall(3, 3), (1, 1)))
    marked, entered = set[Cell](), set[Cell]()
    for kind, cell, _ in trace.changes("mark", "look", "discard"):
        if kind == "discard" and cell in marked - entered:
            return (
                f"A cell is marked in `{trace.roles['visited']}` before its turn comes, and so "
                "the re-check throws it away."
            )
        if kind != "discard":
            (marked if kind == "mark" else entered).add(cell)
    return None


def _repeat_hint(run: Run, cells: list[Cell], twice: list[Cell]) -> str | None:
    cell, first = twice[0], cells.index(twice[0])
    if run.looked != cells:  # Then the repeat is not a second turn.
        return None
    finders = [other for other in cells[:first] if other in run.maze.exits(cell)]
    if len(finders) == cells.count(cell):
        return (
            f"{finders[0]} and {finders[1]} each found it before its turn came, and nothing "
            "stopped the second."
        )
    if twice == [run.arguments[1]] and first == 0 and cells[1] != cell:
        return "Only the start is repeated. Mark it before its neighbours look back at it."
    return None
