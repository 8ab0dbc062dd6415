"""Judges for four building blocks: neighbours, swap-and-pop, routes and union-find."""

from itertools import combinations, product
from random import Random
from typing import Any

from mazelab.exercises.judging import judge
from mazelab.exercises.report import Fault
from mazelab.exercises.running import Answer
from mazelab.exercises.solver_hints import as_route
from mazelab.exercises.wording import count, show
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.randomness import shuffled
from mazelab.run import generate
from mazelab.solvers.routes import route_to


@judge
def neighbors(neighbors: Answer) -> str:
    """neighbors(cell, rows, cols) lists the cells that share a wall with `cell`, in any order."""
    for rows, cols in (1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3), (4, 6):
        maze = Maze(rows, cols)
        for cell in maze.cells():
            result = neighbors(cell, rows, cols)
            listable = isinstance(result, set | frozenset) or hasattr(result, "__next__")
            got = as_route(neighbors.run(list, result) if listable else result)
            said = f"`neighbors({cell}, {rows}, {cols})` gave `{show(got or result)}`"
            if got is None:
                raise Fault("wrong-type", f"{said}, not a list of cells.")
            _require_neighbors(maze, cell, got, said)
    return "It gave the right cells in corners, along edges and in the middle."


def _require_neighbors(maze: Maze, cell: Cell, got: list[Cell], said: str) -> None:
    wanted = maze.neighbors(cell)
    hint: str | None
    drawn = {"the cell": [cell], "your neighbours": [other for other in got if other in maze]}
    for other in got:
        if other not in maze:
            if min(other) < 0:
                hint = "Check for numbers below 0 too. As an index, -1 would wrap to the far side."
            elif other[::-1] in maze:
                hint = "Compare the row with `rows`, and the column with `cols`."
            else:
                hint = "The last row is `rows - 1`, and the last column is `cols - 1`."
            message = f"{said}, but {other} is outside the {maze.rows}×{maze.cols} maze."
            raise Fault("outside", message, hint, maze=maze, marks=drawn, ends=False)
        if other not in wanted:
            hint = "Exactly one of the row and the column changes, and by one."
            message = f"{said}, but {other} shares no wall with {cell}."
            raise Fault("not-adjacent", message, hint, maze=maze, marks=drawn, ends=False)
    if missing := [other for other in wanted if other not in got]:
        message = f"{said}, which leaves out {missing[0]}."
        bounds = (
            "A bounds test may be too strict. Row 0 and column 0 are inside the maze; the row is "
            "compared with `rows`, and the column with `cols`."
        )
        hint = bounds if not got and cell == (0, 0) else None
        raise Fault(
            "missing", message, hint, maze=maze, marks=drawn | {"left out": missing}, ends=False
        )
    if len(got) > len(wanted):
        raise Fault(
            "repeated", f"{said}, which lists a cell twice.", maze=maze, marks=drawn, ends=False
        )


@judge
def swap_pop(swap_pop: Answer) -> str:
    """swap_pop(items, index) removes and returns an item, moving at most one other."""
    for size in range(1, 7):
        for index in range(size):
            before = list("abcdef"[:size])
            items, wanted = before.copy(), before[index]
            try:
                got = swap_pop(items, index)
            except Fault as fault:
                if "IndexError" in fault.message and index == size - 1:
                    fault.hint = "This is the last item. Once it is popped, its place is gone."
                raise
            call = f"`{swap_pop.call}`"
            if got != wanted:
                hint = "Keep the item before you overwrite it." if got == before[-1] else None
                message = f"{call} returned `{show(got)}`, not `{wanted!r}`."
                raise Fault("wrong-item", message, hint)
            if sorted(items) != [item for item in before if item != wanted]:
                unchanged = "Shorten the list in place. `items = ...` only makes a new one."
                hint = unchanged if len(items) == size else "Move the last item into the gap."
                raise Fault("wrong-rest", f"{call} left the list as `{show(items)}`.", hint)
            moved = sum(old != new for old, new in zip(before, items, strict=False))
            if moved > 1:
                raise Fault(
                    "too-many-moves",
                    f"{call} left `{show(items)}`: the right items, but {moved} of them moved.",
                    "Removing from the middle shifts all that follows. Only ever pop the end.",
                )
    return "It removed the right item every time, and never moved more than one other."


@judge
def rebuild_route(rebuild_route: Answer) -> str:
    """rebuild_route(goal, parent) lists the cells from the start, whose parent is None, onward."""
    # One cell comes second: a slip of one is easier to recognise in a longer route.
    for rows, cols in (1, 2), (1, 1), (2, 2), (3, 4):
        for start, goal in product(Maze(rows, cols).cells(), repeat=2):
            if start == goal and rows * cols > 1:
                continue
            maze = generate(rows, cols, seed=1)
            maze.start, maze.goal = start, goal
            parent = _parents(maze)
            wanted, given = route_to(goal, parent), dict(parent)
            result = rebuild_route(goal, given)
            got = as_route(result)
            if got != wanted:
                message = f"`{rebuild_route.call}` returned `{show(result)}`, not `{show(wanted)}`."
                route = got if got and all(cell in maze for cell in got) else None
                raise Fault(
                    "bad-route", message, _route_hint(result, wanted), maze=maze, route=route
                )
            if given != parent:
                message = f"`{rebuild_route.call}` changed `parent`, which other routes still need."
                raise Fault("changed-input", message, maze=maze)
    return "It rebuilt every route from start to goal, even the route of one cell."


def _parents(maze: Maze) -> dict[Cell, Cell | None]:
    parent: dict[Cell, Cell | None] = {maze.start: None}
    for cell in (order := [maze.start]):
        found = [other for other in maze.exits(cell) if other not in parent]
        parent |= dict.fromkeys(found, cell)
        order += found
    return parent


def _route_hint(result: Any, wanted: list[Cell]) -> str | None:
    got = as_route(result)
    if result is None:
        return "Is `return` missing? Note that `route.reverse()` returns None."
    if hasattr(result, "__next__"):
        return "An iterator can be read only once. Wrap it in `list(...)`."
    if isinstance(result, list) and None in result:
        return "The start's parent, None, got into the route. Stop one step sooner."
    if got == wanted[::-1]:
        return "Parent pointers lead backwards, so reverse the list at the end."
    if got == wanted[1:]:
        return "The start is missing. It has no parent, but it is part of the route."
    if got == wanted[:-1]:
        return "The goal is missing. Add each cell before stepping to its parent."
    return None


@judge
def union_find(find: Answer, union: Answer) -> str:
    """find(parent, item) gives the root of an item's set; union(parent, a, b) joins two sets.

    `parent` is a dict in which a root is its own parent.
    """
    for length in range(1, 5):
        chain = {item: max(item - 1, 0) for item in range(length)}
        if (got := find(chain, length - 1)) != 0:
            hint = "That is only one step up. Climb until an item is its own parent."
            message = f"`{find.call}` returned `{show(got)}`, but the root is 0."
            raise Fault("wrong-root", message, hint if got == length - 2 else None)
    for size, seed in product((2, 3, 4, 7), range(6)):
        parent = {item: item for item in range(size)}
        group = {item: {item} for item in range(size)}
        pairs = list(product(range(size), repeat=2))
        for done, (a, b) in enumerate(shuffled(pairs, Random(seed))[: 2 * size], start=1):
            union(parent, a, b)
            after = f"After `{union.call}`"
            _require_roots(parent, after)
            group |= dict.fromkeys(joined := group[a] | group[b], joined)
            root = [find(parent, item) for item in range(size)]
            for x, y in combinations(range(size), 2):
                if y in group[x] and root[x] != root[y]:
                    hint = "Link one root to the other. Relinking a or b tears it from its set."
                    message = f"{after}, {x} and {y} should share a root, but they do not."
                    raise Fault("not-joined", message, hint if done > 1 and size > 2 else None)
                if y not in group[x] and root[x] == root[y]:
                    message = f"{after}, {x} and {y} share a root, though nothing joined them."
                    raise Fault("wrongly-joined", message)
    return f"With up to {count(size, 'item')}, two shared a root exactly when they had been joined."


def _require_roots(parent: dict[int, int], after: str) -> None:
    """Blame a circle of pointers on the union that made it, before a find gets lost in it."""
    for item in parent:
        path = [item]
        while (above := parent.get(path[-1])) is not None and above not in path:
            path.append(above)
        if above is not None and above != path[-1]:
            circle = " → ".join(map(str, [*path[path.index(above) :], above]))
            raise Fault(
                "circle",
                f"{after}, the pointers run in a circle, {circle}, so a find would never end.",
                "The two were in one set already. Find the top of each, and link only those.",
            )
