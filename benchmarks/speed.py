"""Generating and solving, warm, against C++, SciPy, networkx and mazelib."""

import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import networkx as nx
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, dijkstra

import mazelab as ml
from benchmarks.measuring import (
    NO_TARGET,
    Rows,
    Work,
    in_turns,
    ms,
    peak_bytes,
    ratio_row,
    seconds,
    verdict,
)

SIDE, TENTH = 1000, 316
SEEDS = range(5)
TIMES_CPP = {
    "prim": 1.1,
    "division": 2,
    "sidewinder": 2,
    "binary_tree": 3,
    "backtracker": 5,
    "kruskal": 4,
    "true_prim": 12,
    "wilson": 15,
}


def generators() -> Rows:
    """`generate` at 1000×1000: the median of seeds 0 to 4, or seed 0 where there is no target."""
    names = [name for name, algorithm in ml.GENERATORS.items() if algorithm.compiles]
    cases = [(name, True) for name in dict.fromkeys([*TIMES_CPP, *names])] + [("prim", False)]
    with _cpp_prim() as cpp:
        for name, compiled in cases:
            ml.generate(2, 2, name, compiled=compiled)
            limit = TIMES_CPP.get(name) if compiled else None
            bests = []
            for seed in SEEDS if limit else [0]:
                work = partial(ml.generate, SIDE, SIDE, name, seed=seed, compiled=compiled)
                turns = [(seconds(work, 1), cpp(seed)) for _ in range(3 if limit else 1)]
                bests.append(np.min(turns, axis=0))
            ours, theirs = np.median(bests, axis=0)
            yield {
                "Generator": f"`{name}`" + ", plain" * (not compiled),
                "Time": ms(ours),
                "Prim in C++": ms(theirs),
                "× C++": f"{ours / theirs:.2f}",
            } | (verdict(f"≤ {limit}", ours <= limit * theirs) if limit else NO_TARGET)


@contextmanager
def _cpp_prim() -> Iterator[Callable[[int], float]]:
    """A function from a seed to the seconds that C++ takes."""
    with TemporaryDirectory() as folder:
        program = Path(folder, "prim.exe")
        source = Path(__file__).with_name("prim.cpp")
        subprocess.run([os.environ.get("CXX", "c++"), "-O2", "-o", program, source], check=True)

        def run(seed: int) -> float:
            taken, opened = subprocess.check_output([program, str(SIDE), str(seed)]).split()
            assert int(opened) == SIDE * SIDE - 1
            return float(taken)

        yield run


def solvers() -> Rows:
    """To the farthest cell of a 1000×1000 `backtracker` maze. Rivals build their graph first."""
    maze = ml.generate(SIDE, SIDE, "backtracker", seed=0)
    last = int(ml.distances(maze).argmax())
    maze.goal = divmod(last, SIDE)
    moves = len(ml.solve(maze))

    def with_scipy() -> list[int]:
        a, b = _passages(maze)
        graph = csr_array((np.ones(len(a)), (a, b)), shape=(SIDE * SIDE, SIDE * SIDE))
        parent = breadth_first_order(graph, 0, directed=False)[1]
        route = [last]
        while route[-1]:
            route.append(parent.item(route[-1]))
        return route[::-1]

    def with_networkx(search, **options) -> list[int]:
        a, b = _passages(maze)
        return search(nx.Graph(zip(a.tolist(), b.tolist(), strict=True)), 0, last, **options)

    def manhattan(a: int, b: int) -> int:
        return abs(a // SIDE - b // SIDE) + abs(a % SIDE - b % SIDE)

    def solve(name: str | None) -> list:
        return ml.solve(maze, name, compiled=name is None)

    def checked(find_route: Callable[[], list]) -> None:
        assert len(find_route()) == moves

    for name, label, rival, limit in [
        (None, "SciPy `breadth_first_order`", with_scipy, 0.6),
        ("bfs", "networkx `shortest_path`", partial(with_networkx, nx.shortest_path), 0.5),
        ("dijkstra", "networkx `dijkstra_path`", partial(with_networkx, nx.dijkstra_path), 0.5),
        (
            "astar",
            "networkx `astar_path`",
            partial(with_networkx, nx.astar_path, heuristic=manhattan),
            0.5,
        ),
    ]:
        works = partial(checked, partial(solve, name)), partial(checked, rival)
        times = in_turns(*works, repeats=3 if name else 7)
        yield ratio_row(f"`{name}`, plain" if name else "`solve(maze)`", label, times, limit)


def neighbours() -> Rows:
    """What is done next with a 1000×1000 `prim` maze, beside work that it should resemble."""
    make = partial(ml.generate, SIDE, SIDE, seed=0)
    maze = make()
    flood = partial(ml.solve, maze, "flood")
    for label, work, against, rival, limit in [
        ("`bfs`", partial(ml.solve, maze, "bfs"), "`flood`", flood, 3),
        ("`braid`", partial(ml.braid, maze), "`prim`", make, 2),
        ("`Graph(maze)`", partial(ml.Graph, maze), "`passages`", maze.passages, None),
        ("`to_networkx`", partial(ml.to_networkx, maze), "`passages`", maze.passages, None),
    ]:
        yield ratio_row(label, against, in_turns(work, rival, repeats=3), limit)


def on_terrain() -> Rows:
    """Corner to corner of a braided 1000×1000 `prim` maze. SciPy builds its matrix first."""
    maze = ml.with_terrain(ml.braid(ml.generate(SIDE, SIDE, seed=0)))
    many = maze.copy()
    many.goals = [(SIDE - 1, col) for col in range(SIDE - 180, SIDE)]  # Far, so no search is short.

    def with_scipy() -> float:
        a, b = _passages(maze)
        a, b = np.concatenate([a, b]), np.concatenate([b, a])
        graph = csr_array((maze.terrain.ravel()[b], (a, b)), shape=(SIDE * SIDE, SIDE * SIDE))
        return dijkstra(graph, indices=0, return_predecessors=True)[0][-1]

    least, one_goal = with_scipy(), partial(ml.solve, maze)
    rivals = {"SciPy `dijkstra`": with_scipy, "one goal": one_goal}
    for label, work, rival, limit in [
        ("`solve(maze)`", one_goal, "SciPy `dijkstra`", 1.2),
        ("`dijkstra`", partial(ml.solve, maze, "dijkstra"), "SciPy `dijkstra`", 5),
        ("`astar`", partial(ml.solve, maze, "astar"), "SciPy `dijkstra`", 5),
        ("`solve(maze)`, 180 goals", partial(ml.solve, many), "one goal", 1.5),
    ]:
        assert ml.route_cost(maze, work()) <= least
        yield ratio_row(label, rival, in_turns(work, rivals[rival], repeats=7), limit)


def _passages(maze: ml.Maze) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Both ends of every passage, as cell numbers: the quickest way to feed a graph library."""
    right, down = (
        np.flatnonzero(maze.walls & 1 << side == 0).astype(np.int32)
        for side in (ml.Direction.RIGHT, ml.Direction.DOWN)
    )
    return np.concatenate([right, down]), np.concatenate([right + 1, down + maze.cols])


def scaling() -> Rows:
    """From 316×316 to 1000×1000, ten times the cells. Solvers go to the farthest cell."""
    with TemporaryDirectory() as folder:
        small, large = (dict(_workloads(side, Path(folder))) for side in (TENTH, SIDE))
        for name in small:
            ten_small, after = in_turns(partial(_ten_times, small[name]), large[name], repeats=3)
            memory = peak_bytes(large[name])
            time_ratio, memory_ratio = 10 * after / ten_small, memory / peak_bytes(small[name])
            yield {
                "Work": name,
                "Time at 1000": ms(after),
                "Memory at 1000": f"{memory / 1e6:.1f} MB",
                "× time": f"{time_ratio:.1f}",
                "× memory": f"{memory_ratio:.1f}",
            } | verdict("≤ 14, ≤ 11", time_ratio <= 14 and memory_ratio <= 11)


def _ten_times(work: Work) -> None:
    """A short run would slip between disturbances that a long one cannot."""
    for _ in range(10):
        work()


def _workloads(side: int, folder: Path) -> Iterator[tuple[str, Work]]:
    for name in "prim", "backtracker", "division":
        yield f"`{name}`", partial(ml.generate, side, side, name, seed=0)
    maze = ml.generate(side, side, "prim", seed=0)
    farthest = divmod(int(ml.distances(maze).argmax()), side)
    for name in "flood", "bfs":
        yield f"`{name}`", partial(ml.solve, maze, name, goal=farthest)
    yield "printing", partial(str, maze)
    for kind, suffix in ("text", "txt"), ("JSON", "json"):
        ml.save(maze, path := folder / f"{side}.{suffix}")
        yield f"loading {kind}", partial(ml.load, path)


def beside_mazelib() -> Rows:
    """At 60×60, a size at which mazelib finishes all of these. mazelab runs plain here."""
    side = 60
    for ours, theirs in {
        "prim": "Prims",
        "backtracker": "BacktrackingGenerator",
        "kruskal": "Kruskal",
        "wilson": "Wilsons",
        "division": "Division",
        "sidewinder": "Sidewinder",
        "binary_tree": "BinaryTree",
    }.items():
        rival = getattr(import_module(f"mazelib.generate.{theirs}"), theirs)
        works = partial(ml.generate, side, side, ours, seed=0), rival(side, side).generate
        yield ratio_row(f"`{ours}`", "mazelib", in_turns(*works, repeats=5), limit=1)
