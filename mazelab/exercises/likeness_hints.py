"""Why perfect mazes are of the wrong kind, where the order of every run's carves shows it."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, product

import numpy as np

from mazelab.core import Cell, Maze
from mazelab.exercises.generator_hints import Pair
from mazelab.recording.trace import Trace

Growth = dict[Cell, Cell]  # Each cell and its parent, in order of entry. The first is its own.


def kind_hint(
    like: str, mazes: Sequence[Maze], carves: Sequence[list[Pair]], record: Callable[[], Trace]
) -> str | None:
    if like == "sidewinder" and _doors_at_one_end(mazes):
        return "Every run has its door at the same end. Let any cell of the run get the door."
    trees = list(map(grown_tree, mazes, carves))
    deep = "backtracker" in like
    if not all(trees) or not (deep or like in ("prim", "cell_prim")):
        return None

    def always(rule: Callable[[Maze, Growth], bool]) -> bool:
        return all(map(rule, mazes, trees))

    wanted = "the newest" if deep else "one at random"
    if always(_oldest_first):
        return f"It always carves on from the oldest cell that can, as a queue does. Take {wanted}."
    if always(_newest_first):
        said = "It always carves on from the newest cell that can, as a stack does."
        return None if deep else f"{said} Take {wanted}."
    if always(opens_all_at_once):
        return (
            "It carves into all of a cell's new neighbours at once, which closes them to every "
            "other corridor. Carve into one, and leave the others for later."
        )
    if always(enters_from_first_finder):
        said = "Every cell is entered from the first neighbour that found it"
        if like == "cell_prim":
            return f"{said}. Choose at random among all its neighbours that are in the maze."
        return (
            f"{said}, so it is claimed while it only waits. Let a later neighbour offer it too, "
            "and mark it when you carve into it."
        )
    return None if deep else _frontier_hint(like, record())


def grown_tree(maze: Maze, carves: list[Pair]) -> Growth:
    """Empty, unless each carve added one cell to one tree."""
    if len(carves) != len(maze.cells()) - 1:
        return {}
    first = maze.root if maze.root in carves[0] else carves[0][0]
    parent = {first: first}
    for a, b in carves:
        if (a in parent) == (b in parent):
            return {}
        old, new = (a, b) if a in parent else (b, a)
        parent[new] = old
    return parent


def _sources(maze: Maze, tree: Growth) -> list[tuple[Cell, list[Cell]]]:
    """For each carve: the cell it came from, and all those it could have, oldest first."""
    place = {cell: number for number, cell in enumerate(tree)}
    last = {cell: max(place[other] for other in maze.neighbors(cell)) for cell in tree}
    cells = list(tree)
    return [
        (tree[cell], [old for old in cells[:number] if last[old] >= number])
        for number, cell in enumerate(cells[1:], 1)
    ]


def _oldest_first(maze: Maze, tree: Growth) -> bool:
    return all(source == able[0] for source, able in _sources(maze, tree))


def _newest_first(maze: Maze, tree: Growth) -> bool:
    return all(source == able[-1] for source, able in _sources(maze, tree))


def opens_all_at_once(maze: Maze, tree: Growth) -> bool:
    steps = pairwise(_sources(maze, tree))
    return all(source == then or source not in able for (source, _), (then, able) in steps)


def enters_from_first_finder(maze: Maze, tree: Growth) -> bool:
    cells = list(tree)
    return all(tree[cell] == min(maze.neighbors(cell), key=cells.index) for cell in cells[1:])


def _frontier_hint(like: str, trace: Trace) -> str | None:
    waiting, twice = Counter[Cell](), None
    changes = trace.changes("add", "take")
    for kind, cell, _ in changes:
        waiting[cell] += 1 if kind == "add" else -1
        twice = twice or (cell if waiting[cell] > 1 else None)
    if not changes or None in waiting or trace.error:
        return None
    name = trace.roles["frontier"]
    if like == "cell_prim" and twice:
        return (
            f"{twice} waits in `{name}` more than once, which gives it more than one chance to "
            "be taken. Each waiting cell should have one."
        )
    if like == "prim" and not twice and not any(change.detail.origin for change in changes):
        return (
            f"`{name}` holds cells, once each. Let it hold walls, so that a cell behind two of "
            "them has two chances."
        )
    return None


def _doors_at_one_end(mazes: Sequence[Maze]) -> bool:
    """Whether, turned some way, each cell opens just one of two sides, as in a binary tree."""
    walls = np.array([maze.walls for maze in mazes])[:, 1:-1, 1:-1]
    sides = product((0b0001, 0b0100), (0b0010, 0b1000))
    return any(((walls & a == 0) != (walls & b == 0)).all() for a, b in sides)
