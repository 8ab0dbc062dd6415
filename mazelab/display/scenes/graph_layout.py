"""Where the nodes of a graph go when nobody has said: the same places on every run."""

from functools import lru_cache

import numpy as np

from mazelab.display.scenes.scene import Ints, Points, directions

Pairs = tuple[tuple[int, int], ...]

MOST_NODES = 499  # From 500 on, networkx would need SciPy.


@lru_cache(maxsize=32)
def layout(count: int, edges: Pairs) -> Points:
    """An (x, y) for nodes 0 to count - 1, about one unit to an edge, the first toward the left."""
    import networkx as nx  # Late, as a picture of a maze does without it.

    if count < 3:
        return np.array([(at, 0) for at in range(count)], dtype=np.float64).reshape(-1, 2)
    graph: nx.Graph[int] = nx.empty_graph(count)
    graph.add_edges_from((a, b) for a, b in edges if a != b)
    moves = np.asarray(nx.floyd_warshall_numpy(graph))
    apart = np.isinf(moves)
    moves[apart] = max(1, 0.55 * moves[~apart].max()) + 0.3  # Pieces stand beside each other.
    small = count <= 40 and len(edges) <= 200
    starts = [nx.spring_layout(graph, seed=seed) for seed in range(12 if small else 1)]
    options = [np.array([start[node] for node in graph]) for start in starts]
    options = [_parted(_evened(points, moves)) for points in options]
    if small and count <= 12:
        options.append(np.array(list(nx.circular_layout(graph).values())))
    ends = np.array(graph.edges, dtype=int).reshape(-1, 2)
    best = min(options, key=lambda points: _clutter(points, ends)) if small else options[0]
    return _turned(best).round(2)  # Rounding hides the noise between machines.


def _evened(points: Points, moves: Points) -> Points:
    """Move nodes until their distances match their numbers of moves (stress majorization)."""
    pull = np.divide(1, moves**2, out=np.zeros_like(moves), where=moves > 0)
    points = points * moves.max() / 2
    for _ in range(80):
        offsets, lengths = _between(points)
        wished = points + offsets * (moves / lengths)[..., None]
        points = (points + np.einsum("ij,ijk->ik", pull, wished) / pull.sum(axis=1)[:, None]) / 2
    return points


def _parted(points: Points) -> Points:
    """Push apart any nodes that stand too close."""
    for _ in range(40):
        offsets, lengths = _between(points)
        points = points + (offsets * (np.maximum(0, 0.9 / lengths - 1) / 4)[..., None]).sum(axis=1)
    return points


def _between(points: Points) -> tuple[Points, Points]:
    """The offset from each point to each other, and its length, which is never quite 0."""
    offsets = points[:, None] - points
    squares = offsets**2  # `np.linalg.norm` is slow along so short an axis.
    return offsets, np.maximum(np.sqrt(squares[..., 0] + squares[..., 1]), 1e-9)


def _clutter(points: Points, ends: Ints) -> float:
    """Crossed edges, edges that run through other nodes, and room wasted by uneven spacing."""
    _, gaps = _between(points)
    np.fill_diagonal(gaps, np.inf)
    points = points / gaps.min()
    waste = np.ptp(points, axis=0).max() / len(points) ** 0.5
    a, b = points[ends[:, 0]], points[ends[:, 1]]

    def side(of: Points) -> Points:
        offsets, along = of - a[:, None], (b - a)[:, None]
        return (along[..., 0] * offsets[..., 1] - along[..., 1] * offsets[..., 0]).round(6)

    parts = side(a) * side(b) < 0
    grazes = (distances_to_segments(points, a, b) < 0.25).sum() - 2 * len(ends)
    return round(float((parts & parts.T).sum() / 2 + 4 * grazes + 2 * waste), 2)


def distances_to_segments(points: Points, a: Points, b: Points) -> Points:
    """From each point (a row) to each segment (a column)."""
    along, offsets = b - a, points[:, None] - a
    share = (offsets * along).sum(axis=2) / np.maximum((along**2).sum(axis=1), 1e-9)
    return np.linalg.norm(offsets - share.clip(0, 1)[..., None] * along, axis=2)


def _turned(points: Points) -> Points:
    """Turn a layout to lie along the page, with the first node to the left and the second high."""
    points = points - points.mean(axis=0)
    turns = [points @ [(c, s), (-s, c)] for c, s in directions(np.radians(np.arange(0, 180, 5)))]
    points = min(turns, key=lambda each: round(np.ptp(each[:, 1]) / np.ptp(each), 2))
    return points * np.where(np.array([points[0, 0], -points[1, 1]]).round(2) > 0, -1, 1)
