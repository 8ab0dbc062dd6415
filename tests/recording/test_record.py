import heapq
import itertools
import linecache
import math
import sys
import tracemalloc
from collections import deque
from functools import partial
from random import Random

import networkx as nx
import numpy as np
import pytest

import mazelab as ml
from mazelab.recording.replay import Replay

ROWS, COLS = 5, 7
CELLS, WALLS = ROWS * COLS, 2 * ROWS * COLS - ROWS - COLS
CUT_OFF = "It was still running when the recording was cut off."


def replayed(trace):
    replay = Replay(trace).seek(-1)
    assert np.array_equal(replay.maze.storage, trace.after.storage)
    return replay


def record(function, **options):
    return ml.record_generator(ROWS, COLS, function, seed=3, **options)


def looped_maze():
    return ml.braid(ml.generate(ROWS, COLS, seed=3))


# Prim's algorithm, as learners write it.


def prim_with_set(maze, rng):
    visited = {maze.root}
    frontier = [(maze.root, cell) for cell in maze.neighbors(maze.root)]
    while frontier:
        a, b = frontier.pop(int(rng.random() * len(frontier)))
        if b not in visited:
            maze.carve(a, b)
            visited.add(b)
            frontier.extend((b, cell) for cell in maze.neighbors(b) if cell not in visited)


def prim_with_list_and_own_swap_pop(maze, rng):
    visited = [maze.root]
    frontier = [(maze.root, cell) for cell in maze.neighbors(maze.root)]
    while frontier:
        index = int(rng.random() * len(frontier))
        a, b = frontier[index]
        frontier[index] = frontier[-1]
        frontier.pop()
        if b in visited:
            continue
        maze.carve(a, b)
        visited.append(b)
        frontier += [(b, cell) for cell in maze.neighbors(b) if cell not in visited]


def prim_with_rows_and_edges(maze, rng):
    visited = [[False] * maze.cols for _ in range(maze.rows)]
    frontier = []

    def is_new(cell):
        return cell in maze and not visited[cell[0]][cell[1]]

    def enter(cell):
        visited[cell[0]][cell[1]] = True
        edges = [ml.Edge(cell, side) for side in ml.Direction]
        frontier.extend([cell for cell in edges if is_new(cell.target)])

    enter(maze.root)
    while frontier:
        edge = ml.pop_random(frontier, rng)
        if is_new(edge.target):
            maze.carve(edge.cell, edge.target)
            enter(edge.target)


def neighbors(maze, cell):  # Shares a name with the method it calls, but is not recursive.
    return maze.neighbors(cell)


def prim_with_flags_and_heap(maze, rng):
    visited = dict.fromkeys(maze.cells(), False)
    visited[maze.root] = True
    frontier = sorted((rng.random(), (maze.root, cell)) for cell in neighbors(maze, maze.root))
    while True:
        try:
            _, (a, b) = heapq.heappop(frontier)
        except IndexError:
            break
        if not visited[b]:
            maze.carve(a, b)
            visited[b] = True
            for cell in neighbors(maze, b):
                if not visited[cell]:
                    heapq.heappush(frontier, (rng.random(), (b, cell)))


PRIMS = [
    "prim",
    prim_with_set,
    prim_with_list_and_own_swap_pop,
    prim_with_rows_and_edges,
    prim_with_flags_and_heap,
    partial(ml.GENERATORS["prim"].function, bias=0.5),
]


# Depth-first carving.


def with_iterators(maze, rng):
    seen = {maze.root}
    stack = [(maze.root, iter(ml.shuffled(maze.neighbors(maze.root), rng)))]
    while stack:
        here, others = stack[-1]
        other = next((cell for cell in others if cell not in seen), None)
        if other is None:
            stack.pop()
        else:
            maze.carve(here, other)
            seen.add(other)
            stack.append((other, iter(ml.shuffled(maze.neighbors(other), rng))))


def carve(maze, rng, r, c, visited):
    visited[r, c] = 1
    for other in ml.shuffled(maze.neighbors((r, c)), rng):
        if not visited[other]:
            maze.carve((r, c), other)
            carve(maze, rng, *other, visited)
    return visited


def with_top_level_recursion(maze, rng):
    carve(maze, rng, 0, 0, np.zeros(maze.shape))


def calls_itself(maze, rng, cell=(0, 0), visited=None):
    visited = visited or set()
    visited.add(cell)
    for other in unvisited_around(maze, rng, cell, visited):
        maze.carve(cell, other)
        calls_itself(maze, rng, other, visited)


def unvisited_around(maze, rng, cell, visited):
    for other in ml.shuffled(maze.neighbors(cell), rng):
        if other not in visited:
            yield other


BACKTRACKERS = [
    "backtracker",
    "recursive_backtracker",
    with_iterators,
    with_top_level_recursion,
    calls_itself,
]


# Solvers.


def with_paths(maze, start, goal):
    queue, visited = deque([(start, [start])]), set()
    while queue:
        cell, path = queue.popleft()
        if cell in visited:
            continue
        visited.add(cell)
        if cell == goal:
            return tuple(path)
        for other in maze.exits(cell):
            queue.append((other, [*path, other]))


def with_distances(maze, start, goal):
    distance, came_from = dict.fromkeys(maze.cells(), math.inf), {start: None}
    distance[start] = 0
    frontier, ties = [(0, 0, start)], itertools.count(1)
    while frontier:
        cost, _, current = heapq.heappop(frontier)
        for other in sorted(maze.exits(current), key=lambda cell: cell[1]):
            if cost + 1 < distance[other]:
                distance[other], came_from[other] = cost + 1, current
                heapq.heappush(frontier, (cost + 1, next(ties), other))
    return ml.route_to(goal, came_from)


# Tiles.


def writes_tiles(grid, rng):
    grid[1, 1] = ml.Tile.PATH
    stack = [(1, 1)]
    while stack:
        row, col = stack[-1]
        around = [(row - 2, col), (row, col + 2), (row + 2, col), (row, col - 2)]
        solid = [
            (r, c)
            for r, c in around
            if 0 < r < grid.rows and 0 < c < grid.cols and grid[r, c] is ml.Tile.WALL
        ]
        if solid:
            r, c = ml.choose(solid, rng)
            grid[(row + r) // 2, (col + c) // 2] = grid[r, c] = ml.Tile.PATH
            stack.append((r, c))
        else:
            stack.pop()


def marks_tiles(grid, start, goal):
    def search(row, col):
        if grid[row, col] in (ml.Tile.WALL, ml.Tile.VISITED):
            return None
        if (row, col) == goal:
            return [goal]
        grid[row, col] = ml.Tile.VISITED
        for down, right in (-1, 0), (0, 1), (1, 0), (0, -1):
            if route := search(row + down, col + right):
                return [(row, col), *route]

    return search(*start)


# Runs that go wrong.


def spins(maze, rng):
    maze.carve((0, 0), (0, 1))
    while True: pass  # fmt: skip  # noqa: E701


def spins_in_a_comprehension(maze, rng):
    maze.carve((0, 0), (0, 1))
    return [cell for cell in itertools.cycle(maze.cells()) if cell is None]


def spins_in_a_generator(maze, rng):
    maze.carve((0, 0), (0, 1))
    return any(cell is None for cell in itertools.cycle(maze.cells()))


def swells(maze, rng):
    queue = deque([maze.root])
    maze.carve((0, 0), (0, 1))
    while queue:
        queue.extend(maze.neighbors(queue.popleft()))


def swallows_everything(maze, rng):
    maze.carve((0, 0), (0, 1))
    try:
        while True:
            maze.neighbors(maze.root)
    except:  # noqa: E722
        maze.carve((0, 0), (1, 0))  # Never reached, as the stop gets past the handler.


def crashes(maze, rng):
    def go(cell):
        maze.carve(cell, (0, cell[1] + 1))
        go((0, cell[1] + 1))

    go(maze.root)


def recurses_for_ever(maze, rng):
    recurses_for_ever(maze, rng)


ENDLESS = [spins, spins_in_a_comprehension, spins_in_a_generator, swells, swallows_everything]


@pytest.mark.parametrize("name", ml.GENERATORS)
@pytest.mark.parametrize("size", [(1, 1), (1, 4), (6, 5)])
def test_recording_a_generator_makes_the_same_maze(name, size):
    trace = ml.record_generator(*size, name, seed=0)
    assert trace.error is None
    assert trace.before == ml.Maze(*size)
    assert replayed(trace).maze == ml.generate(*size, name, seed=0)


@pytest.mark.parametrize("name", ml.SOLVERS)
def test_recording_a_solver_finds_the_same_route(name):
    maze = looped_maze()
    trace = ml.record_solver(maze, name)
    assert trace.route == ml.solve(maze, name)
    assert trace.ends == (maze.start, maze.goal)
    assert replayed(trace).maze == maze


@pytest.mark.parametrize("function", PRIMS)
def test_prim_takes_every_inner_wall_once(function):
    trace = record(function)
    assert (trace.error, trace.frontier_name) == (None, "frontier")
    assert trace.count("add") == trace.count("take") == len(trace.frontier_sizes()) == WALLS
    assert trace.count("mark") == CELLS
    assert trace.count("discard") == WALLS - trace.count("carve") == WALLS - (CELLS - 1)
    assert trace.count("backtrack") == trace.count("unmark") == 0
    for change in trace.changes("discard"):
        assert change.cell in trace.after.neighbors(change.detail.origin)
        assert change.cell not in trace.after.exits(change.detail.origin)
    assert replayed(trace).visited.all()


@pytest.mark.parametrize("function", BACKTRACKERS)
def test_a_backtracker_backs_out_of_every_cell_once(function):
    trace = record(function)
    assert trace.error is None
    assert sorted(change.cell for change in trace.changes("backtrack")) == trace.after.cells()
    assert (trace.count("mark"), trace.count("discard")) == (CELLS, 0)
    assert not replayed(trace).frontier


@pytest.mark.parametrize("name", ["dfs", "recursive_dfs"])
def test_the_stack_ends_as_the_route(name):
    trace = ml.record_solver(ml.generate(ROWS, COLS, seed=3), name)
    replay = replayed(trace)
    assert [entry.cell for entry in replay.frontier.values()] == trace.route
    assert trace.count("backtrack") == replay.visited.sum() - len(trace.route) > 0


def test_a_queue_of_cells_with_paths():
    trace = ml.record_solver(looped_maze(), with_paths)
    assert len(trace.route) == len(ml.solve(looped_maze()))
    assert trace.count("discard") == trace.count("take") - trace.count("mark") > 0
    assert replayed(trace).current == trace.route[-1]


def test_an_infinite_distance_is_no_mark():
    trace = ml.record_solver(looped_maze(), with_distances)
    assert trace.changes("mark")[0].cell == (0, 0)
    replay = replayed(trace)
    assert ml.route_to(trace.route[-1], {(0, 0): None} | replay.parent) == trace.route
    assert trace.count("mark") == trace.count("take") == CELLS


@pytest.mark.parametrize("kind", [set, list])
def test_a_mark_can_be_taken_back(kind):
    def forgets(maze, rng):
        visited = kind([(0, 0), (0, 1)])
        visited.remove((0, 0))

    changes = [change[:2] for change in record(forgets).changes("mark", "unmark")]
    assert changes == [("mark", (0, 0)), ("mark", (0, 1)), ("unmark", (0, 0))]


@pytest.mark.parametrize("function", [writes_tiles, "backtracker"])
def test_carving_tiles(function):
    trace = ml.record_generator(10, 15, function, seed=3, tiles=True)
    assert replayed(trace).maze.shape == (11, 15)
    assert ml.stats(trace.after).perfect
    assert (trace.count("write"), trace.count("backtrack")) == (2 * CELLS - 1, CELLS)


def test_a_solver_that_marks_tiles():
    tiles = ml.TileGrid.from_maze(ml.generate(ROWS, COLS, seed=3))
    trace = ml.record_solver(tiles, marks_tiles)
    assert trace.route == ml.solve(tiles)
    marked = set(replayed(trace).maze.find(ml.Tile.VISITED))
    assert {change.cell for change in trace.changes("backtrack")} == marked - set(trace.route)
    assert not tiles.find(ml.Tile.VISITED)


CELL_TEXT = """\
from random import shuffle
visited = set()
def go(maze, cell):
    visited.add(cell)
    others = [other for other in maze.neighbors(cell)]
    shuffle(others)
    for other in others:
        if other not in visited:
            maze.carve(cell, other)
            go(maze, other)
def mine(maze, rng):
    go(maze, maze.root)
"""


@pytest.mark.parametrize("cached", [False, True])
def test_code_with_no_file_and_a_global_visited(cached, monkeypatch):
    if cached:  # As IPython keeps a cell.
        entry = len(CELL_TEXT), None, CELL_TEXT.splitlines(keepends=True), "<cell>"
        monkeypatch.setitem(linecache.cache, "<cell>", entry)
    names = {}
    exec(compile(CELL_TEXT, "<cell>", "exec"), names)
    trace = record(names["mine"])
    assert trace.count("mark") == trace.count("backtrack") == CELLS
    assert sum(step.line == 5 for step in trace.steps) == CELLS
    assert trace.steps[0].source.lines == (tuple(CELL_TEXT.splitlines()[-2:]) if cached else ())


@pytest.mark.parametrize("function", ENDLESS)
def test_an_endless_run_is_cut_off_and_kept(function):
    trace = record(function, max_steps=2_000)
    assert trace.error.startswith(CUT_OFF)
    assert replayed(trace).maze.passages() == [((0, 0), (0, 1))]


def test_max_steps_counts_steps():
    trace = record("prim", max_steps=50)
    assert len(trace.steps) - 1 == 50
    assert trace.error.startswith(CUT_OFF) and "max_steps=50" in trace.error
    replayed(trace)


def test_a_slow_but_correct_function_is_not_cut_off():
    def random_walk(maze, rng):
        cell, visited = maze.root, {maze.root}
        while len(visited) < maze.rows * maze.cols:
            other = ml.choose(maze.neighbors(cell), rng)
            if other not in visited:
                maze.carve(cell, other)
                visited.add(other)
            cell = other

    trace = ml.record_generator(20, 20, random_walk, seed=1)
    assert trace.error is None
    assert ml.stats(trace.after).perfect


def test_a_crash_keeps_the_picture_as_it_was():
    trace = record(crashes)
    assert trace.error.startswith("ValueError: (0, 7) is outside")
    assert len(replayed(trace).frontier) == COLS
    assert trace.count("backtrack") == 0
    last = trace.steps[-1]
    assert "maze.carve" in last.source.lines[last.line - last.source.first_line]


def test_running_out_of_depth_names_the_iterative_algorithm():
    limit = sys.getrecursionlimit()
    trace = ml.record_generator(1, limit + 50, "recursive_backtracker", seed=0)
    assert '"backtracker"' in trace.error
    assert max(step.depth for step in trace.steps) == limit == sys.getrecursionlimit()
    replayed(trace)
    assert "recursion limit" in record(recurses_for_ever).error


def test_an_interrupt_gets_out_and_the_earlier_tracer_is_restored():
    def interrupted(maze, rng):
        raise KeyboardInterrupt

    def tracer(frame, event, value):
        return None

    original = sys.gettrace()
    sys.settrace(tracer)
    try:
        with pytest.raises(KeyboardInterrupt):
            record(interrupted)
        record("prim")
        record("prim", max_steps=5)
        assert sys.gettrace() is tracer
    finally:
        sys.settrace(original)


def test_a_long_recording_is_refused_before_memory_is_spent():
    record("prim")
    tracemalloc.start()
    with pytest.raises(ValueError, match="too long to play"):
        ml.record_generator(7000, 7000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000
    with pytest.raises(ValueError, match="too long to play"):
        ml.record_solver(ml.Maze(101, 100))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"max_steps": 0}, "max_steps must be 1 or more"),
        ({"tiles": True, "root": (99, 99)}, "outside"),
        ({"tiles": True, "root": (2, 2)}, "between cells"),
        ({"tiles": True, "mask": np.ones((2, 3))}, "whole rectangle"),
    ],
)
def test_bad_options(options, words):
    with pytest.raises(ValueError, match=words):
        record("prim", **options)


def test_memory_is_linear_in_the_steps():
    def bytes_a_step(length):
        corridor = ml.generate(1, length, seed=0)
        tracemalloc.start()
        trace = ml.record_solver(corridor, with_paths)
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size / len(trace.steps)

    assert bytes_a_step(300) < 1.5 * bytes_a_step(50)


@pytest.mark.parametrize("solving", [False, True])
def test_seeking_back_and_forth_gives_the_same_state(solving):
    trace = ml.record_solver(looped_maze(), "bfs") if solving else record("prim")
    replay, rng = Replay(trace), Random(0)
    for position in [*rng.choices(trace.stops, k=20), *reversed(range(len(trace.steps)))]:
        fresh = Replay(trace).seek(position)
        replay.seek(position)
        assert (replay.maze, replay.frontier) == (fresh.maze, fresh.frontier)
        assert (replay.current, replay.counts) == (fresh.current, fresh.counts)
        assert (replay.parent, replay.discarded) == (fresh.parent, fresh.discarded)
        assert (replay.visited == fresh.visited).all()


def test_a_step_is_a_statement_on_every_python():
    """Stored lesson outputs count steps, and each Python reports other lines to a tracer."""

    def walk(maze, start, goal):
        ahead = [
            tuple(cell)  # A comprehension is a call in some Pythons, and none is a step.
            for cell in maze.exits(start)
        ]
        for cell in ahead:
            if cell == goal:
                break
        return [start, goal]

    steps = ml.record_solver(ml.generate(1, 2, seed=0), walk).steps
    assert [step.line - step.source.first_line for step in steps] == [0, 0, 1, 5, 6, 7, 8]
    assert [change.kind for change in steps[2].changes if change.kind == "look"] == ["look"]


@pytest.mark.parametrize("name", ml.GENERATORS)
def test_a_built_in_generator_carves_tiles_or_refuses_them(name):
    if ml.GENERATORS[name].tiles:
        assert ml.stats(ml.record_generator(7, 9, name, tiles=True, seed=1).after).perfect
    else:
        with pytest.raises(ValueError, match="cells only"):
            ml.record_generator(7, 9, name, tiles=True)


def test_code_that_a_library_generates_has_no_steps():
    def route():
        return nx.shortest_path(nx.path_graph(3), 0, 2)

    trace = ml.record(route)
    assert trace.result == [0, 1, 2]
    assert {step.source.name for step in trace.steps} == {"route"}
