"""A recorded run for each kind of thing that a picture can show."""

import networkx as nx
import numpy as np

import mazelab as ml

ROADS = {"A": {"B": 9, "C": 2}, "B": {"D": 1}, "C": {"B": 5}}
RING = np.pad(np.zeros((2, 3), bool), 2, constant_values=True)


def muddy(**options):
    return ml.with_terrain(ml.braid(ml.generate(6, 7, seed=1, **options)), seed=1)


def recursion(maze, rng):
    visited = set()

    def dig(cell):
        visited.add(cell)
        for neighbor in maze.neighbors(cell):
            if neighbor not in visited:
                maze.carve(cell, neighbor)
                dig(neighbor)

    dig(maze.root)


def one_sided_then_a_crash(maze, rng):
    for row in range(maze.rows):
        maze.walls[row, 0] = 13
        maze.walls[row, 2] = 7
    raise ValueError("<b>enough</b>")


def spanning_tree(graph):
    reached, tree = {"A"}, []
    while len(reached) < len(graph):
        _, a, b = min((w, a, b) for a in reached for b, w in graph[a].items() if b not in reached)
        reached.add(b)
        tree.append((a, b))
    return tree


def open_field():
    maze = ml.Maze(6, 7, mask=RING, grid="octile")
    maze.carve_all()
    return maze


RUNS = {
    "prim": lambda: ml.record_generator(4, 5, seed=3),
    "division": lambda: ml.record_generator(5, 6, "division", seed=1),
    "wilson, masked": lambda: ml.record_generator(6, 7, "wilson", seed=1, mask=RING),
    "hex": lambda: ml.record_generator(5, 6, "backtracker", seed=1, grid="hex"),
    "tiles": lambda: ml.record_generator(9, 11, "backtracker", seed=1, tiles=True),
    "recursion": lambda: ml.record_generator(3, 4, recursion),
    "crash": lambda: ml.record_generator(3, 3, one_sided_then_a_crash),
    "terrain": lambda: ml.record_solver(muddy(), "dijkstra"),
    "hex terrain": lambda: ml.record_solver(muddy(grid="hex"), "astar"),
    "blocks": lambda: ml.record_solver(open_field(), "astar"),
    "solving tiles": lambda: ml.record_solver(ml.TileGrid.from_maze(ml.generate(4, 5, seed=1))),
    "graph": lambda: ml.record_solver(ROADS, "dijkstra", start="A", goal="D"),
    "edges": lambda: ml.record(spanning_tree, ml.Graph(ROADS, directed=False)),
    "network": lambda: ml.record_solver(
        nx.florentine_families_graph(), "bfs", start="Pazzi", goal="Peruzzi"
    ),
}
