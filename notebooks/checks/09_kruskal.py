"""Judges for union-find and Kruskal's rule: sets, path compression, a flood and a network."""

import math
from itertools import combinations, product
from random import Random
from typing import Any

from mazelab.exercises import Answer, Fault, judge, show
from mazelab.exercises.wording import count
from mazelab.generators.union_find import union as join
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.randomness import shuffled, weighted_walls
from mazelab.run import solve

Cable = tuple[Cell, Cell]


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


@judge
def flat_union_find(find: Answer, union: Answer) -> str:
    """A union-find in which `find` leaves every item that it passed pointing at the leader."""
    for length in range(3, 8):
        leader = {item: max(item - 1, 0) for item in range(length)}
        if (got := find(leader, length - 1)) != 0:
            message = f"`{find.call}` returned `{show(got)}`, but the leader is 0."
            raise Fault("wrong-leader", message, "Return the item that points at itself.")
        if stragglers := [item for item in leader if leader[item] != 0]:
            item = stragglers[-1]
            message = (
                f"`{find.call}` found the leader, 0, but left {item} pointing at "
                f"`{show(leader[item])}`."
            )
            hints = {
                length - 1: "The search began at that item. Does the loop leave it too soon?",
                length - 2: "Only the first item was moved.",
            }
            raise Fault("not-flat", message, hints.get(item))
    for a, b in (2, 5), (5, 2):  # Chains that no search has flattened yet.
        leader = {0: 0, 1: 0, 2: 1, 3: 3, 4: 3, 5: 4}
        union(leader, a, b)
        call = union.call
        if len({find(leader, item) for item in range(6)}) > 1:
            message = f"After `{call}`, all six items should share a leader, but they do not."
            hint = "A leader may be several steps up. Find both leaders, and link those."
            raise Fault("not-joined", message, hint)
    union_find(find, union)
    return "The pieces were always right, and every search left its chain flat."


@judge
def flood_level(flood_level: Answer) -> str:
    """flood_level(cells, walls, start, goal) is the least height that joins the two, or None."""
    shapes = (1, 2), (1, 3), (2, 2), (2, 3), (4, 5)
    with flood_level.while_it_finishes():
        for shape, seed, spare in product(shapes, range(4), (0, 2)):
            _try_flood(flood_level, Maze(*shape), Random(seed), spare)
    return "It found the level of every flood, and knew when the goal would stay dry."


def _try_flood(flood_level: Answer, maze: Maze, rng: Random, spare: int) -> None:
    pairs = shuffled([(a, b) for _, a, b in weighted_walls(maze, rng)], rng)[spare:]
    heights = shuffled(list(range(10, 10 * len(pairs) + 1, 10)), rng)
    walls = [(height, a, b) for height, (a, b) in zip(heights, pairs, strict=True)]
    maze.start, maze.goal = shuffled(maze.cells(), rng)[:2]
    got = flood_level(maze.cells(), walls.copy(), maze.start, maze.goal)
    wanted = route = None
    for height, a, b in sorted(walls):
        maze.carve(a, b)
        if route := solve(maze):
            wanted = height
            break
    if got != wanted:
        truth = f"reaches the goal at level {wanted}" if route else "never reaches the goal"
        listing = ", ".join(f"{height} between {a} and {b}" for height, a, b in walls)
        dams = f" The dams are {listing}." if 0 < len(walls) <= 4 else ""
        message = f"`{flood_level.name}` returned `{show(got)}`, but the water {truth}.{dams}"
        hint = _flood_hint(got, wanted, heights)
        raise Fault("wrong-level", message, hint, maze=maze, route=route)


def _flood_hint(got: Any, wanted: int | None, heights: list[int]) -> str:
    if wanted is None:
        return "If the walls run out before the two are joined, return None."
    if got is None:
        return (
            "Test after each union, and give up only when the walls run out. "
            "Test with `find`, as `leader[cell]` is only one step up."
        )
    if got in heights:
        return "Take the dams lowest first, and stop as soon as the two ends are in one piece."
    return "The level is the height of a single dam: the last one to go under."


@judge
def new_cables(new_cables: Answer) -> str:
    """new_cables(villages, laid) lists the cheapest cables that complete a network."""
    with new_cables.while_it_finishes():
        for size, old, seed in product((1, 2, 3, 4, 6, 9), (0, 1, 4), range(3)):
            rng = Random(seed)
            villages = shuffled([(x, y) for x in range(10) for y in range(10)], rng)[:size]
            laid = shuffled(list(combinations(villages, 2)), rng)[:old]
            _try_network(new_cables, villages, laid)
    return "Every network was connected, at the least cost."


def _try_network(new_cables: Answer, villages: list[Cell], laid: list[Cable]) -> None:
    pairs = list(combinations(villages, 2))
    result = new_cables(villages.copy(), laid.copy())
    said = f"For villages `{show(villages)}` with `{show(laid)}` laid, it gave `{show(result)}`"
    cables = list(result)
    if any(len(cable) != 2 or any(end not in villages for end in cable) for cable in cables):
        raise Fault("wrong-type", f"{said}, but each cable must be a pair of villages.")
    needed = _useful(villages, laid + cables, sorted(pairs))
    if needed:
        message = f"{said}, which leaves {needed[0][0]} cut off from {needed[0][1]}."
        hint = "A cable to every village is not enough. They must all end up in one piece."
        raise Fault("not-connected", message, hint if cables else None)
    if len(_useful(villages, laid, cables)) < len(cables):
        hint = "Call `union` on the laid cables first, and return only the new ones."
        message = f"{said}, but one of those joins villages that are already connected."
        raise Fault("needless-cable", message, hint if laid else None)
    best = _length(_useful(villages, laid, sorted(pairs, key=lambda pair: math.dist(*pair))))
    if _length(cables) > best + 1e-9:
        message = f"{said}. That costs {_length(cables):.2f}, but {best:.2f} is enough."
        hint = "Consider every pair, in order of straight-line length."
        raise Fault("not-cheapest", message, hint)


def _useful(villages: list[Cell], laid: list[Cable], offers: list[Cable]) -> list[Cable]:
    """Those of the offers that, taken in order, each join two pieces."""
    leader, number = list(range(len(villages))), villages.index
    for a, b in laid:
        join(leader, number(a), number(b))
    return [(a, b) for a, b in offers if join(leader, number(a), number(b))]


def _length(cables: list[Cable]) -> float:
    return sum(math.dist(a, b) for a, b in cables)
