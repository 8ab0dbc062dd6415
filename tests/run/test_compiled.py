"""Compiled code gives what plain code gives, and never gets in the user's way."""

import heapq
import math
import os
import random
import shutil
import subprocess
import sys
from collections import namedtuple
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pytest

import mazelab as ml
from mazelab.core.generators.braiding import open_dead_ends
from mazelab.core.solvers import flood_from
from mazelab.core.solvers.heuristics import HEURISTICS
from mazelab.run.compiled import LARGE, has_numba

pytestmark = pytest.mark.skipif(not has_numba(), reason="numba is not installed")

RING = np.ones((9, 14), dtype=bool)
RING[3:6, 4:9] = RING[0, 0] = False
OPTIONS = {
    "prim": [{"bias": -0.7}, {"bias": 1}],
    "growing_tree": [{"branching": 0}, {"branching": 1}],
}


def python(code, cwd=None, **environment):
    run = subprocess.run(
        [sys.executable, "-W", "error", "-c", code],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert run.returncode == 0, run.stderr
    return run.stdout.split()


@pytest.mark.sampled
@pytest.mark.parametrize("name", [name for name, each in ml.GENERATORS.items() if each.compiles])
def test_a_seed_gives_the_same_maze_either_way(name):
    algorithm = ml.GENERATORS[name]
    cases = [((1, 1), {}), ((1, 9), {}), ((9, 1), {}), ((31, 24), {}), ((6, 7), {"root": (4, 2)})]
    cases += [((9, 14), options) for options in OPTIONS.get(name, [])]
    cases += [((9, 14), {"mask": RING})] * algorithm.masks
    for grid in algorithm.grids:
        for seed, (size, options) in enumerate(cases):
            make = partial(ml.generate, *size, name, seed=seed << 40, grid=grid, **options)
            assert make(compiled=True) == make(compiled=False)


def ring_with_walls(grid, share, rng):
    """Its last cell is walled in."""
    maze = ml.Maze(9, 14, grid=grid, mask=RING)
    maze.carve_all()
    for a, b in maze.passages():
        if rng.random() < share or (8, 13) in (a, b):
            maze.build(a, b)
    return maze


@pytest.mark.parametrize("name", ["flood", "bfs", "dfs", "greedy"])
@pytest.mark.parametrize("grid", ["square", "hex", "octile"])
def test_a_search_finds_the_same_route_either_way(name, grid):
    rng = np.random.default_rng(0)
    maze = ring_with_walls(grid, 0.4, rng)
    solve = partial(ml.solve, maze, name, start=(1, 1))
    routes = [solve(goal=goal, compiled=True) for goal in maze.cells()]
    assert routes == [solve(goal=goal, compiled=False) for goal in maze.cells()]
    assert routes[-1] is None
    assert {type(part) for route in routes for cell in route or [] for part in cell} == {int}


@pytest.mark.sampled
@pytest.mark.parametrize("grid", ["square", "hex", "octile"])
@pytest.mark.parametrize("costs", [None, [1, 3, 9], [0.1, 0.2, 0.3]])
def test_the_cheapest_route_is_the_same_either_way_ties_included(grid, costs):
    rng = np.random.default_rng(1)
    maze = ring_with_walls(grid, 0.15, rng)
    maze.terrain = costs and rng.choice(costs, maze.shape)
    calls = [("dijkstra", {}), *(("astar", {"weight": weight}) for weight in (0, 1, 2.5))]
    for name, options in calls + [("astar", {"heuristic": name}) for name in HEURISTICS]:
        solve = partial(ml.solve, maze, name, start=(1, 1), **options)
        routes = [solve(goal=goal, compiled=True) for goal in maze.cells()[::-7]]
        assert routes == [solve(goal=goal, compiled=False) for goal in maze.cells()[::-7]]
        assert routes[0] is None and any(routes)
    for _ in range(20):
        maze.goals = [maze.cells()[index] for index in rng.integers(30, 100, size=9)]
        assert ml.solve(maze, compiled=True) == ml.solve(maze, compiled=False)


@pytest.mark.parametrize("name", [name for name, each in ml.SOLVERS.items() if each.compiles])
def test_tiles_give_the_same_route_either_way(name):
    maze = ml.braid(ml.generate(4, 5, seed=1))
    maze.open_border()
    tiles = ml.TileGrid.from_maze(maze)
    for goal in tiles.places():
        solve = partial(ml.solve, tiles, name, goal=goal)
        assert solve(compiled=True) == solve(compiled=False)


def test_large_tiles_have_the_plain_distances_even_from_a_wall(monkeypatch):
    tiles = ml.TileGrid.from_maze(ml.generate(125, LARGE // 500, seed=1))
    expected = {source: flood_from(tiles, source) for source in [(1, 1), (1, 0)]}
    monkeypatch.delattr(ml.TileGrid, "exits")  # Only plain code would miss it.
    for source, distances in expected.items():
        assert np.array_equal(ml.distances(tiles, source), distances)


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("share", [0.01, 0.5, 1])
def test_a_large_maze_is_braided_as_plain_code_would(grid, share):
    maze = ml.generate(250, LARGE // 250, seed=3, grid=grid)
    plain = maze.copy()
    open_dead_ends(plain, Random("braid 3"), share)
    assert ml.braid(maze, share) == plain != maze


@pytest.mark.parametrize("count", [0, 1, 2, 3, 4, 17, 5_000])
def test_the_bucket_sort_agrees_with_sorted_even_on_ties(count):
    from mazelab.run.compiled.bucket_sort import bucket_sort

    rng = Random(count)
    for digits in 2, 17:
        weights = [min(round(rng.random(), digits), 1 - 2**-53) for _ in range(count)]
        walls = [(weight, (rng.randrange(9), 0), (0, at)) for at, weight in enumerate(weights)]
        assert bucket_sort(list(walls)) == sorted(walls)


def test_a_users_named_tuple_is_true_as_in_python():
    pair = namedtuple("Pair", "count share")

    def is_true(maze, start, goal):
        return 1 if pair(0, 0.0) else 0

    assert ml.solve(ml.Maze(1, 1), is_true, compiled=True) == 1


def test_our_search_refuses_a_start_outside_the_maze_inside_a_users_compiled_code():
    def search(maze, start, goal):
        return ml.solvers.bfs(maze, (start[0] + 10**6, 0), goal)

    with pytest.raises(ValueError, match="outside"):
        ml.solve(ml.Maze(2, 2), search, compiled=True)


def test_an_rng_goes_on_from_wherever_it_is():
    def draws(maze, start, goal, rng):
        return [rng.random() + rng.uniform(1, 3) for _ in range(700)]

    for words in 0, 1, 2, 623, 624:
        rng = Random(words)
        rng.getrandbits(32 * words)
        solve = partial(ml.solve, ml.Maze(1, 1), draws, rng=rng)
        assert solve(compiled=True) == solve(compiled=False)


def test_a_large_maze_runs_plain_where_the_call_brings_python_of_the_users():
    class Tolls(ml.Maze):
        def cost(self, a, b):
            return 9 if b == (0, 1) else 1

    asked = set()
    for kind, moves in (ml.Maze, 2), (Tolls, 4):
        maze = kind(250, LARGE // 250)
        maze.carve_all()
        assert len(ml.solve(maze, "dijkstra", goal=(0, 2))) - 1 == moves
        assert ml.solve(maze, "astar", goal=(0, 2), heuristic=lambda cell: asked.add(cell) or 0)
    assert (0, 1) in asked


def test_large_mazes_are_compiled_without_being_asked(monkeypatch):
    plain = ml.generate(250, LARGE // 250, seed=1, compiled=False)
    route = ml.solve(plain, compiled=False)
    muddy = ml.with_terrain(plain)
    muddy.goals = [(249, 0), (0, 199)]
    cheapest = ml.solve(muddy, compiled=False)
    for method in "neighbors", "exits":
        monkeypatch.delattr(ml.Maze, method)  # Only plain code would miss them.
    maze = ml.generate(*plain.shape, seed=1)
    assert maze == plain
    assert ml.solve(maze) == ml.solve(maze, "bfs") == route
    assert ml.stats(ml.braid(maze)).dead_ends == 0
    assert ml.distances(maze)[maze.goal] == len(route) - 1
    assert ml.stats(maze).perfect
    assert ml.solve(muddy) == ml.solve(muddy, "astar", heuristic="octile", weight=1) == cheapest


def test_small_mazes_never_load_numba():
    code = "import sys, mazelab as ml; m = ml.generate(100, 100); ml.solve(m), ml.stats(m)"
    assert python(code + "; print('numba' in sys.modules)") == ["False"]


@pytest.mark.parametrize("trouble", ["missing", "broken", "switched off"])
def test_everything_works_without_numba(trouble, tmp_path):
    if trouble == "missing":
        (tmp_path / "numba.py").write_text("raise ModuleNotFoundError")
    elif trouble == "broken":
        (tmp_path / "llvmlite.py").write_text("raise OSError('Could not load libllvmlite')")
    switch = {"NUMBA_DISABLE_JIT": str(int(trouble == "switched off"))}
    code = f"""if True:
        import sys, warnings
        sys.path.insert(0, {str(tmp_path)!r})
        import mazelab as ml
        maze = ml.generate(250, 200, seed=1)
        print(maze.fingerprint, len(ml.solve(maze)))
        with warnings.catch_warnings(record=True, action="always") as caught:
            print(ml.generate(5, 5, seed=1, compiled=True) == ml.generate(5, 5, seed=1))
        print("pip install numba" in str(caught[0].message))
    """
    maze = ml.generate(250, 200, seed=1)
    assert python(code, **switch) == [maze.fingerprint, str(len(ml.solve(maze))), "True", "True"]


@pytest.fixture
def package(tmp_path):
    """A copy of the package, with nothing cached."""
    ignore = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(Path(ml.__file__).parent, tmp_path / "mazelab", ignore=ignore)


BOTH_WAYS = """if True:
    import mazelab as ml
    for compiled in True, False:
        print(ml.generate(9, 9, "sidewinder", seed=1, compiled=compiled).fingerprint)
"""


def flipped(data):
    return bytes(
        byte ^ 255 * (1_000 < place < 3_000 or place == 40) for place, byte in enumerate(data)
    )


@pytest.mark.parametrize("damage", [flipped, lambda data: data[:30], lambda data: b""])
@pytest.mark.parametrize("suffix", [".nbi", ".nbc", ".sha256"])
def test_a_damaged_cache_is_emptied_before_numba_reads_it(suffix, damage, tmp_path):
    from mazelab.run.compiled.cache import sealed

    with sealed(tmp_path, "prim_1"):
        for name in "prims.prim_1-11.py311.nbi", "prims.prim_1-11.py311.1.nbc":
            (tmp_path / name).write_bytes(bytes(4_000))
    with sealed(tmp_path, "prim_1"):
        assert len(list(tmp_path.glob("*.nb?"))) == 2
    (file,) = tmp_path.glob(f"*{suffix}")
    file.write_bytes(damage(file.read_bytes()))
    with sealed(tmp_path, "prim_1"):
        assert not list(tmp_path.glob("*.nb?"))


def test_the_cache_is_used_until_a_helper_changes(package):
    cache = package.parent / "cache"
    run = partial(python, BOTH_WAYS, package.parent, NUMBA_CACHE_DIR=str(cache))
    before = run()
    assert "loaded" in run(NUMBA_DEBUG_CACHE="1")

    for file in cache.rglob("*.nbc"):
        file.write_bytes(flipped(file.read_bytes()))
    assert run() == before
    assert "loaded" in run(NUMBA_DEBUG_CACHE="1")

    helpers = package / "core/randomness.py"
    source = helpers.read_text(encoding="utf-8")
    helpers.write_text(source.replace("rng.random() * count", "rng.random() * 0"), encoding="utf-8")
    compiled, plain = run()
    assert compiled == plain != before[0]


def test_it_compiles_with_nowhere_to_keep_a_cache(package):
    blocked = package / "core/generators" / "__pycache__"
    blocked.touch()  # A file in the folder's place stops even root, as permissions would not.
    places = dict.fromkeys(["NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"], str(blocked))
    expected = ml.generate(9, 9, "sidewinder", seed=1).fingerprint
    assert python(BOTH_WAYS, package.parent, **places) == [expected, expected]
    assert not list(package.parent.rglob("*.nbi"))


def test_ctrl_c_gets_out_and_the_work_stops():
    code = """if True:
        import signal, threading
        import mazelab as ml

        def interrupt(size, algorithm):
            ml.generate(1, 1, algorithm, compiled=True)
            threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
            try:
                ml.generate(*size, algorithm, compiled=True)
            except KeyboardInterrupt:
                print("out")

        def deaf(maze, rng):
            while maze.cols > 1:
                rng.random()

        signal.signal(signal.SIGINT, signal.default_int_handler)
        interrupt((1, 2_000_000), "aldous_broder")  # It would take hours.
        for thread in set(threading.enumerate()) - {threading.current_thread()}:
            thread.join()
        interrupt((1, 2), deaf)
    """
    assert python(code) == ["out", "out"]


NOTEBOOK = """
import numpy as np
import mazelab as ml

CHANCE = 0.5

def pick(frontier, rng):
    return frontier.pop() if rng.random() < CHANCE else ml.pop_random(frontier, rng)

def my_prim(maze, rng):
    visited = np.zeros(maze.shape, dtype=np.bool_)
    visited[maze.root] = True
    frontier = [(maze.root, cell) for cell in ml.shuffled(maze.neighbors(maze.root), rng)]
    while frontier:
        inside, outside = pick(frontier, rng)
        around = maze.neighbors(outside)
        if around and not visited[outside]:
            maze.carve(inside, outside)
            visited[outside] = True
            for index in range(len(around)):
                frontier.append((outside, around[-1 - index]))
"""


def test_a_learners_function_compiles_and_follows_their_edits():
    notebook, seen = {"__name__": "__main__"}, set()
    for cell in NOTEBOOK, "CHANCE = 0.9", "def pick(frontier, rng): return frontier.pop()":
        exec(cell, notebook)
        make = partial(ml.generate, 8, 9, notebook["my_prim"], seed=1)
        assert make(compiled=True) == make(compiled=False)
        seen.add(make().fingerprint)
    assert len(seen) == 3


WITH_A_SET = """
import mazelab as ml

def first(cells):
    for cell in cells:
        return cell
    return 0, 0

def pick(maze, start, goal):
    cells = set(maze.cells())
    cells.discard(start)
    return [{}]
"""


def picked(expression, compiled):
    notebook = {"__name__": "__main__"}
    exec(WITH_A_SET.format(expression), notebook)
    return ml.solve(ml.Maze(5, 5), notebook["pick"], compiled=compiled)


@pytest.mark.parametrize(
    "expression",
    [
        "[cell for cell in cells][0]",
        "list(cells)[0]",
        "cells.pop()",
        "first(cells)",
        "sorted(cells, key=lambda cell: cell[0])[0]",
    ],
)
def test_what_depends_on_the_order_of_a_set_runs_plain_and_says_so(expression):
    with pytest.warns(UserWarning, match=r"On line \d+, (pick|first) takes a set's .* sorted"):
        assert picked(expression, compiled=True) == picked(expression, compiled=False)


@pytest.mark.filterwarnings("error")
def test_other_uses_of_a_set_are_compiled():
    expression = "sorted(cells)[len(cells - {goal})] if cells and goal in cells else min(cells)"
    assert picked(expression, compiled=True) == [(4, 4)]


Entry = namedtuple("Entry", "cost exits")


def test_a_learners_field_may_share_its_name_with_a_method_of_the_maze():
    def priced(maze, start, goal):
        return Entry(maze.cost(start, goal), 2).cost + Entry(3, 4).exits

    assert ml.solve(ml.Maze(1, 2), priced, compiled=True) == 5


def test_mistakes_in_compiled_code_raise():
    def careless(maze, rng, mistake):
        if mistake == 0:
            maze.neighbors((-1, 0))
        elif mistake == 1:
            maze.carve((0, 0), (1, 1))
        elif mistake == 2:
            maze.carve((0, 0), (0, -1))
        else:
            np.zeros(maze.shape)[maze.rows, 0] = 1

    for mistake, words in enumerate(["outside", "do not touch", "do not touch", "out of bounds"]):
        with pytest.raises((ValueError, IndexError), match=words):
            ml.generate(3, 3, careless, compiled=True, mistake=mistake)
    with pytest.raises(ValueError, match="read-only"):
        ml.solve(ml.Maze(1, 2), lambda maze, start, goal: maze.carve(start, goal), compiled=True)


def test_what_cannot_be_compiled_says_so():
    maze = ml.generate(3, 3)
    for name in "recursive_backtracker", lambda maze, rng: rng.choice([1, 2]):
        with pytest.raises(TypeError, match="cannot compile"):
            ml.generate(3, 3, name, compiled=True)
    for name in "dead_end_fill", "tremaux":
        with pytest.raises(TypeError, match=f"cannot compile {name}"):
            ml.solve(maze, name, compiled=True)
    with pytest.raises(TypeError, match="named heuristic"):
        ml.solve(maze, "astar", heuristic=lambda cell, goal: 0, compiled=True)
    with pytest.raises(TypeError, match="to_maze"):
        ml.solve(ml.TileGrid.from_maze(maze), lambda maze, start, goal: None, compiled=True)


def _with_other_code_in_its_header(cell: tuple, key=lambda cell: 0) -> tuple:
    return cell


def test_swapping_dicts_keeps_the_function_and_not_its_annotations_or_defaults():
    from mazelab.run.compiled.stand_ins import with_cell_containers

    code = _with_other_code_in_its_header.__code__
    assert with_cell_containers(code).co_varnames == ("cell", "key")


def carver(body):
    """It carves a row, with a value from `body` choosing where."""
    lines = "".join(f"    {line}\n" for line in body.split("; "))
    notebook = {"__name__": "__main__", "np": np, "random": random, "heapq": heapq, "ml": ml}
    exec(
        "def carve(maze, rng):\n    maze.carve((0, 0), (0, 1))\n"
        "    if len(maze.exits((1, 0))): return\n    maze.carve((0, 0), (1, 0))\n"
        f"    items = list(range(60))\n    size = maze.cols\n{lines}"
        "    maze.carve((0, int(value) % 60), (1, int(value) % 60))",
        notebook,
    )

    def make(compiled):
        random.seed(1)
        return ml.generate(2, 60, notebook["carve"], seed=1, compiled=compiled)

    return make


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("items.sort(key=lambda n: n % 2); value = items[7]", "line 7, carve calls sort with key="),
        ("value = sorted(items, key=lambda n: n % 2)[7]", "sorted with key="),
        ("value = np.argsort(np.arange(60) % 2)[7]", "argsort"),
        ("value = hash((size, 2))", "hash"),
        ("value = 60 * random.random()", "random"),
        ("value = size * 6364136223846793005 % 59", "cannot hold"),
        ("value = 7; value <<= size + 10; value %= 59", "cannot hold"),
        ("value = 600 * size ** (59 - size)", "cannot hold"),
    ],
)
def test_what_may_differ_runs_plain_from_the_beginning(body, words):
    make = carver(body)
    with pytest.warns(UserWarning, match=words):
        assert make(compiled=True) == make(compiled=False)


@pytest.mark.filterwarnings("error")
def test_ordinary_code_is_still_compiled():
    make = carver(
        "items.sort(); heapq.heapify(items); heapq.heappush(items, size * 3 - 1); "
        "table = np.full(maze.shape, 2, dtype=np.int32); table[0, 0] += 2**3; "
        "costs = {n: abs(n - 4) << 1 for n in items[::-1]}; items += [1]; "
        "value = table.sum() + costs[9] + max(items) + np.int64(rng.random() * size)"
    )
    assert make(compiled=True) == make(compiled=False)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "helper",
    [
        "where = lambda: AT",
        "def other(): return AT\nwhere = other",
        "def around(inner): return lambda: inner()\nwhere = around(lambda: AT)",
    ],
)
def test_a_helper_of_any_kind_sees_a_changed_global(helper):
    notebook = {"__name__": "__main__"}
    exec(f"{helper}\ndef pick(maze, start, goal): return where()", notebook)
    for notebook["AT"] in 1, 2:
        assert ml.solve(ml.Maze(1, 1), notebook["pick"], compiled=True) == notebook["AT"]


@pytest.mark.filterwarnings("error")
def test_a_name_for_a_librarys_function_may_be_given_to_another():
    notebook = {"__name__": "__main__", "start": ml.check("swap_pop", lambda items, index: 0)}
    exec("def pick(maze, a, b): return whole(1.5) + maze.start[0]", notebook)
    for notebook["whole"] in math.floor, math.ceil:
        assert ml.solve(ml.Maze(1, 1), notebook["pick"], compiled=True) == notebook["whole"](1.5)
