"""Judges for Kruskal's algorithm and union-find: a maze, path compression, a flood, a network."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, pairwise, product
from random import Random
from typing import Any

import numpy as np

from mazelab.core import Cell, Maze, shuffled
from mazelab.core.generators.union_find import union as join
from mazelab.core.randomness import weighted_walls
from mazelab.exercises import Answer, Fault, Report, check_generator, judge, own_work, show
from mazelab.exercises.generator_faults import Case, record_carving
from mazelab.exercises.generator_hints import Pair, carved_pairs
from mazelab.exercises.running import Run
from mazelab.exercises.solver_cases import inner_walls
from mazelab.run import solve

Dam = tuple[int, Cell, Cell]
Pieces = dict[Cell, frozenset[Cell]]

SIDE = 8
EARLY = 32  # The carves whose order is judged. Later ones have few walls to choose from.
# What may be so of a carve, and the difference in its share that never counts. Whole-number
# weights tie, and ties go in reading order, so some pattern is allowed.
TRAITS = {
    "joined two cells that had no passage yet": 0.1,
    "touched the passage carved just before": 0.2,
    "were in the top half": 0.15,
    "were in the left half": 0.15,
    "joined two cells of one row": 0.15,
    "joined two cells that both had passages": 0.04,
}


def _traits(wall: Pair, pieces: Pieces, last: Pair) -> list[bool]:
    """Whether each of the TRAITS would be so, if this wall were carved next."""
    a, b = wall
    return [
        len(pieces[a]) == len(pieces[b]) == 1,
        a in last or b in last,
        a[0] + b[0] < SIDE - 1,
        a[1] + b[1] < SIDE - 1,
        a[0] == b[0],
        len(pieces[a]) > 1 and len(pieces[b]) > 1,
    ]


@judge
@own_work("kruskal", "kruskal_tree", "true_prim", "prim_tree")
def my_kruskal(carver: Answer) -> Report:
    """carver(maze, rng) takes the walls in one random order, and opens those that join pieces."""
    report = check_generator(carver.function, like="kruskal")
    if report.problem in ("loop", "unreachable"):
        return replace(report, hint=_pieces_hint(carver) or report.hint)
    if report.ok or report.problem == "wrong-kind":
        _require_random_order(carver)
    if not report:
        return report
    _require_even_border(carver)
    message = "Every maze was perfect, and grew as Kruskal's does: in many pieces at once, "
    return replace(report, message=f"{message}with its walls in random order.")


def _carved(run: Run) -> list[Pair]:
    """The passages in the order of their first carve."""
    return list(dict.fromkeys((min(pair), max(pair)) for pair in carved_pairs(run).values()))


def _require_random_order(carver: Answer) -> None:
    """In Kruskal's algorithm, every wall between two pieces is equally likely to be carved next."""
    cases = [Case(Maze(SIDE, SIDE), seed, tiles=False) for seed in range(16)]
    runs = []
    for case in cases:
        carver(*case.arguments())
        runs.append(carver.last_run)
    orders = [_carved(run) for run in runs]
    if any(len(order) != SIDE**2 - 1 for order in orders):
        message = f"`{carver.name}` made a perfect maze, but not by one `maze.carve` for each "
        raise Fault("wrong-order", f"{message}passage, so the check cannot follow its order.")
    turns = np.array([turn for order in orders for turn in _chances(order[:EARLY])])
    (seen, due), chances = turns.mean(axis=0), turns[:, 1]
    error = np.sqrt((chances * (1 - chances)).sum(axis=0)) / len(turns)
    gaps = abs(seen - due)
    gaps[gaps <= np.maximum(5 * error, list(TRAITS.values()))] = 0
    if not gaps.any():
        return
    worst = int(gaps.argmax())
    message = (
        f"The mazes from `{carver.name}` are perfect, but do not grow as Kruskal's do. "
        f"Of its first {EARLY} carves at {SIDE}×{SIDE}, {seen[worst]:.0%} {list(TRAITS)[worst]}. "
        f"With the walls in one random order, about {due[worst]:.0%} would. "
        "The picture shows one run after those carves."
    )
    early = Maze(SIDE, SIDE)
    for a, b in orders[0][:EARLY]:
        early.carve(a, b)
    marks = {"has a passage": [cell for cell in early.cells() if early.exits(cell)]}
    trace = partial(record_carving, runs[0], cases[0], EARLY)
    raise Fault("wrong-order", message, maze=early, marks=marks, ends=False, trace=trace)


def _turns(maze: Maze, order: list[Pair]) -> Iterator[tuple[Pair, Pair, Pieces, list[Pair]]]:
    """For each carve after the first: the one before, itself, the pieces, and the walls between."""
    walls = inner_walls(maze)
    pieces = {cell: frozenset([cell]) for cell in maze.cells()}
    for last, wall in pairwise(order):
        joined = pieces[last[0]] | pieces[last[1]]
        pieces |= dict.fromkeys(joined, joined)
        yield last, wall, pieces, [(a, b) for a, b in walls if b not in pieces[a]]


def _chances(order: list[Pair]) -> Iterator[tuple[Any, Any]]:
    """For each carve after the first: its traits, and the chance of each in a random order."""
    for last, wall, pieces, walls in _turns(Maze(SIDE, SIDE), order):
        choices = [_traits(other, pieces, last) for other in walls]
        yield _traits(wall, pieces, last), np.mean(choices, axis=0)


def _require_even_border(carver: Answer) -> None:
    """Picking a cell and then a neighbour favours the border. It takes many small mazes to tell."""
    blank, early = Maze(4, 4), 9
    share = {cell: 1 / len(blank.neighbors(cell)) for cell in blank.cells()}
    border = {cell for cell in share if len(blank.neighbors(cell)) < 4}
    turns = []
    for seed in range(400):
        carver(blank.copy(), Random(seed))
        for _, wall, _, walls in _turns(blank, _carved(carver.last_run)[:early]):
            along = [border.issuperset(other) for other in walls]
            by_cell = np.average(along, weights=[share[a] + share[b] for a, b in walls])
            turns.append((border.issuperset(wall), np.mean(along), by_cell))
    seen, due, by_cell = np.array(turns).mean(axis=0)
    error = math.sqrt(due * (1 - due) / len(turns))
    if abs(seen - due) > 4.5 * error:
        message = (
            f"The mazes from `{carver.name}` are perfect, but the walls do not all have the same "
            f"chance. Of its early carves at 4×4, {seen:.0%} joined two cells on the border. "
            f"With the walls in one random order, about {due:.0%} would."
        )
        hint = (
            "Picking a cell and then a neighbour gives that share: a border cell has fewer "
            "neighbours, so each is picked more often. Shuffle one list of all the walls."
        )
        fits = abs(seen - by_cell) < 3 * error
        raise Fault("wrong-order", message, hint if fits else None, maze=None)


def _pieces_hint(carver: Answer) -> str | None:
    """Replay one run's carves with each usual mistake, and see which leaves the same state."""
    run = carver.attempt(Maze(6, 6), Random(0))
    if run.error:
        return None
    cells = run.maze.cells()
    carves = list(carved_pairs(run).values())
    first_carves = {next((c for c in _carved(run) if cell in c), None) for cell in cells}
    if first_carves == set(_carved(run)) and len(carves) < len(cells) - 1:
        return (
            "It reaches every cell, but never carves between two cells that both have passages. "
            "Those may be in different pieces, so a visited mark is not enough to decide."
        )
    tables = [v for v in run.variables.values() if isinstance(v, dict) and set(v) == set(cells)]
    slips = {
        "Only one cell gets the new label. Every cell of its piece needs it.": False,
        "The loop changes the label that it compares with, and then misses the rest of the "
        "piece. Save the old label in a variable first.": True,
    }
    for (hint, loops), way in product(slips.items(), (1, -1)):
        label = {cell: cell for cell in cells}
        for a, b in (carve[::way] for carve in carves):
            if label[a] == label[b]:
                break  # With this mistake, it would not have carved here.
            for cell in cells if loops else [a]:
                if label[cell] == label[a]:
                    label[cell] = label[b]
        else:
            if len(carves) >= len(cells) and _alike(label) in map(_alike, tables):
                return hint
    return None


def _alike(label: dict[Cell, Any]) -> set[Pair]:
    return {(a, b) for a in label for b in label if label[a] == label[b]}


def _chain(length: int) -> dict[int, int]:
    return {item: max(item - 1, 0) for item in range(length)}


def _try_unions(find: Answer, union: Answer) -> None:
    for size, seed in product((2, 3, 4, 7), range(6)):
        parent = {item: item for item in range(size)}
        group = {item: {item} for item in range(size)}
        pairs = list(product(range(size), repeat=2))
        for a, b in shuffled(pairs, Random(seed))[: 2 * size]:
            _try_union(find, union, parent, group, (a, b))


def _try_union(
    find: Answer,
    union: Answer,
    parent: dict[int, int],
    group: dict[int, set[int]],
    pair: tuple[int, int],
) -> None:
    """Join a pair, both in the learner's `parent` and in `group`, and compare the two."""
    before, (a, b) = parent.copy(), pair
    union(parent, a, b)
    after = f"After `{union.call}`"
    advice = "Find the leader of each, and link one leader to the other."
    if circle := _circle(parent):
        message = f"{after}, the pointers run in a circle, {circle}, so a find would never end."
        aimed_low = any(before[x] == x and before[parent[x]] != parent[x] for x in before)
        hint = f"A leader was made to point at an item below it. {advice}"
        raise Fault("circle", message, hint if aimed_low and b in group[a] else None)
    torn = [x for x in before if before[x] != x and parent[x] not in group[x]]
    group |= dict.fromkeys(joined := group[a] | group[b], joined)
    root = {item: find(parent, item) for item in before}
    for x, y in combinations(before, 2):
        if y in group[x] and root[x] != root[y]:
            message = f"{after}, {x} and {y} should share a leader, but they do not."
            moved = f"It moved {torn[0]}, which is not a leader. {advice}" if torn else None
            raise Fault("not-joined", message, moved)
        if y not in group[x] and root[x] == root[y]:
            message = f"{after}, {x} and {y} share a leader, though nothing joined them."
            raise Fault("wrongly-joined", message)


def _circle(parent: dict[int, int]) -> str | None:
    """A circle of pointers, to blame on the union that made it before a find gets lost in it."""
    for item in parent:
        path = [item]
        while (above := parent.get(path[-1])) is not None and above not in path:
            path.append(above)
        if above is not None and above != path[-1]:
            return " → ".join(map(str, [*path[path.index(above) :], above]))
    return None


@judge
def flat_union_find(find: Answer, union: Answer) -> str:
    """A union-find in which `find` leaves every item that it passed pointing at the leader."""
    paths = [list(range(length))[::-1] for length in range(3, 8)]
    for path in *paths, [1, 4, 0, 5, 2, 3]:
        first, top = path[0], path[-1]
        leader = dict(sorted(pairwise([*path, top])))
        if (got := find(leader, first)) != top:
            message = f"`{find.call}` returned `{show(got)}`, but the leader is {top}."
            raise Fault("wrong-leader", message)
        if stragglers := [item for item in path if leader[item] != top]:
            message = (
                f"`{find.call}` found the leader, {top}, but left {stragglers[0]} pointing at "
                f"`{show(leader[stragglers[0]])}`."
            )
            find.attempt(longer := _chain(9), 8)
            hint = "Only the first item was moved, and the same happens on a longer chain."
            raise Fault("not-flat", message, hint if longer == _chain(9) | {8: 0} else None)
    for pair in (2, 5), (5, 2):  # Chains that no search has flattened yet.
        leader = {0: 0, 1: 0, 2: 1, 3: 3, 4: 3, 5: 4}
        group = {item: {0, 1, 2} if item < 3 else {3, 4, 5} for item in leader}
        _try_union(find, union, leader, group, pair)
    _try_unions(find, union)
    return "The pieces were always right, and every search left its chain flat."


@judge
def flood_level(flood_level: Answer) -> str:
    """flood_level(cells, walls, start, goal) is the least height that joins the two, or None."""
    shapes = (1, 2), (1, 3), (2, 2), (2, 3), (4, 5)
    with flood_level.while_it_finishes():
        for shape, seed, spare in product(shapes, range(4), (0, 2, 1)):
            _try_flood(flood_level, Maze(*shape), Random(seed), spare)
    return "It found the level of every flood, and knew when the goal would stay dry."


def _flood(maze: Maze, rng: Random, spare: int) -> tuple[list[Cell], list[Dam], Cell, Cell]:
    """The arguments of one case, with `spare` walls left out."""
    pairs = shuffled([(a, b) for _, a, b in weighted_walls(maze, rng)], rng)[spare:]
    heights = shuffled(list(range(10, 10 * len(pairs) + 1, 10)), rng)
    if spare == 1:
        heights = [height // 30 for height in heights]  # With ties, and dams of height 0.
    walls = [(height, a, b) for height, (a, b) in zip(heights, pairs, strict=True)]
    maze.start, maze.goal = shuffled(maze.cells(), rng)[:2]
    return maze.cells(), walls, maze.start, maze.goal


def _try_flood(flood_level: Answer, maze: Maze, rng: Random, spare: int) -> None:
    cells, walls, start, goal = _flood(maze, rng, spare)
    got = flood_level(cells, walls.copy(), start, goal)
    wanted = route = None
    for height, a, b in sorted(walls):
        maze.carve(a, b)
        if route := solve(maze):
            wanted = height
            break
    if got != wanted:
        truth = f"reaches {goal} at level {wanted}" if route else f"never reaches {goal}"
        message = f"`{flood_level.name}` returned `{show(got)}`, but water from {start} {truth}."
        if len(walls) <= 7:
            listing = ", ".join(f"{height} between {a} and {b}" for height, a, b in walls)
            message += f" The dams are: {listing or 'none'}."
        marks = {"last dam covered": [(a, b)] if route else []}
        hint = _flood_hint(flood_level)
        raise Fault("wrong-level", message, hint, maze=maze, route=route, wall_marks=marks)


def _flood_hint(flood_level: Answer) -> str | None:
    """The mistake, if any, that gives just what the answer gives in each of many floods."""
    sizes = product(((1, 2), (2, 2), (3, 3)), range(6), (0, 2))
    cases = [_flood(Maze(*shape), Random(seed), spare) for shape, seed, spare in sizes]
    runs = [flood_level.attempt(cells.copy(), walls.copy(), *ends) for cells, walls, *ends in cases]
    if any(run.error for run in runs):
        return None

    def levels(order: Callable[[list[Dam]], list[Dam]], climbs: bool = True) -> list[int | None]:
        return [_level(cells, order(walls), s, g, climbs) for cells, walls, s, g in cases]

    slips = {
        "It takes the dams in the order given. Take them lowest first.": levels(list),
        "It takes the highest dam first. Take them lowest first.": levels(
            lambda walls: sorted(walls, reverse=True)
        ),
        "It gives up after the lowest dam. Return None only when the walls run out.": levels(
            lambda walls: sorted(walls)[:1]
        ),
        "It stops at the lowest dam beside the goal, which the water may not have reached.": [
            min((height for height, *ends in walls if goal in ends), default=None)
            for _, walls, _, goal in cases
        ],
        "Test with `find`, as `leader[cell]` is only one step up.": levels(sorted, climbs=False),
    }
    got = [run.result for run in runs]
    return next((hint for hint, results in slips.items() if results == got), None)


def _level(cells: list[Cell], dams: list[Dam], start: Cell, goal: Cell, climbs: bool) -> int | None:
    """The height of the dam that joins the ends, with the lesson's own union-find."""
    leader = {cell: cell for cell in cells}

    def top(cell: Cell) -> Cell:
        return cell if leader[cell] == cell else top(leader[cell])

    for height, a, b in dams:
        leader[top(a)] = top(b)
        if top(start) == top(goal) if climbs else leader[start] == leader[goal]:
            return height
    return None


@judge
@own_work()
def new_cables(new_cables: Answer) -> str:
    """new_cables(villages, laid) lists the cheapest cables that complete a network."""
    with new_cables.while_it_finishes():
        for size, old, seed in product((1, 2, 3, 4, 6, 9), (0, 1, 4), range(3)):
            rng = Random(seed)
            villages = shuffled([(x, y) for x in range(10) for y in range(10)], rng)[:size]
            laid = shuffled(list(combinations(villages, 2)), rng)[:old]
            _try_network(new_cables, villages, laid)
    return "Every network was connected, at the least cost."


def _try_network(new_cables: Answer, villages: list[Cell], laid: list[Pair]) -> None:
    pairs = list(combinations(villages, 2))
    result = new_cables(villages.copy(), laid.copy())
    said = f"For villages `{show(villages)}` with `{show(laid)}` laid, it gave `{show(result)}`"
    cables = list(result)
    if any(len(cable) != 2 or any(end not in villages for end in cable) for cable in cables):
        raise Fault("wrong-type", f"{said}, but each cable must be a pair of villages.")
    best = _length(_useful(villages, laid, sorted(pairs, key=lambda pair: math.dist(*pair))))
    useful = _useful(villages, laid, cables)
    if needed := _useful(villages, laid + cables, sorted(pairs)):
        problem = "not-connected"
        message = f"{said}, which leaves {needed[0][0]} cut off from {needed[0][1]}."
    elif len(useful) < len(cables):
        a, b = next(c for n, c in enumerate(cables) if useful[n : n + 1] != [tuple(c)])
        problem = "needless-cable"
        message = f"{said}, but {a} and {b} are connected without the new cable between them."
    elif _length(cables) > best + 1e-9:
        problem = "not-cheapest"
        message = f"{said}. That costs {_length(cables):.2f}, but {best:.2f} is enough."
    else:
        return
    raise Fault(problem, message, _network_hint(new_cables))


def _network_hint(new_cables: Answer) -> str | None:
    """The mistake, if any, that gives just what the answer gives for one network with no ties."""
    rng = Random(4)
    villages = [(int(rng.random() * 1000), int(rng.random() * 1000)) for _ in range(12)]
    pairs = list(combinations(villages, 2))
    ranked = sorted(pairs, key=lambda pair: math.dist(*pair))
    laid = ranked[-3:]  # No cheap network would have chosen these.
    try:
        got = set(map(frozenset, new_cables(villages.copy(), laid.copy())))
    except (Fault, TypeError):
        return None
    tree = partial(_useful, villages, laid)
    slips = {
        "It plans as if nothing were laid. Join the ends of the laid cables first.": _useful(
            villages, [], ranked
        ),
        "It returns the laid cables too. Return only the new ones.": laid + tree(ranked),
        "It takes the pairs as they come. Sort them by straight-line length.": tree(pairs),
        "It takes the longest cables first. Begin with the shortest.": tree(ranked[::-1]),
        "It sorts the pairs by position. Put the length first in each tuple.": tree(sorted(pairs)),
    }
    return next(
        (hint for hint, cables in slips.items() if set(map(frozenset, cables)) == got), None
    )


def _useful(villages: list[Cell], laid: list[Pair], offers: list[Pair]) -> list[Pair]:
    """Those of the offers that, taken in order, each join two pieces."""
    leader, number = list(range(len(villages))), villages.index
    for a, b in laid:
        join(leader, number(a), number(b))
    return [(a, b) for a, b in offers if join(leader, number(a), number(b))]


def _length(cables: list[Pair]) -> float:
    return sum(math.dist(a, b) for a, b in cables)
