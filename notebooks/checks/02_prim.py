"""Judges for Prim's algorithm and its variations: a patch, a forest and a half-built maze."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import combinations, pairwise, product
from random import Random
from typing import Any

from mazelab.analysis import reachable_cells, stats
from mazelab.core import Cell, Maze, count, shuffled
from mazelab.exercises import (
    Answer,
    Cause,
    Fault,
    Report,
    check_generator,
    hint_for,
    judge,
    own_work,
)
from mazelab.exercises.carve_order import (
    Carving,
    carved,
    carving,
    growth,
    growth_from_root,
    require_seeded_variety,
    rooted,
)
from mazelab.exercises.generator_faults import find_loop
from mazelab.run import generate, solve

_SHAPES = (1, 2), (2, 2), (2, 3), (3, 3), (4, 5), (7, 6)
# Kinds of frontier wall. A fair pick takes each kind as often as it finds it on the frontier.
_NEWEST = "was a wall of the newest cell that had any on the frontier"
_OLDEST = "was a wall of the oldest cell that had any on the frontier"
_FIRST = "was the first wall to have reached the cell beyond it"
_SHARED = "led to a cell that another frontier wall led to as well"
_LAST = "was the only frontier wall of its visited cell"
_VERTICAL = "led up or down"
_IF_ALWAYS = {
    _NEWEST: "It always works from the newest cell. Pick at random from the whole frontier.",
    _OLDEST: "It always works from the oldest cell. Pick at random from the whole frontier.",
    _FIRST: "Only the first wall to reach a cell gets a chance. Let the later ones join too.",
}
MAX_STANDARD_ERRORS = 5


@dataclass
class _Tally:
    picked: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def errors(self) -> float:
        return abs(self.picked - self.expected) / (self.variance + 1) ** 0.5


@judge
@own_work("prim", "biased_prim")
def my_prim(prim: Answer) -> Report:
    """prim(maze, rng) grows one tree from the root, by a fair pick among the frontier's walls."""
    report = check_generator(prim.function, like="prim")
    if report.problem in (None, "wrong-kind"):
        with prim.while_it_finishes("the order of its carves"):
            for seed, shape in enumerate(_SHAPES):
                growth_from_root(prim, carved(prim, rooted(*shape, seed), seed))
            _require_fair_picks(prim, [carved(prim, rooted(10, 10, n), n) for n in range(12)])
    message = "It grows a perfect maze from the root, and every frontier wall has the same chance."
    return replace(report, message=message) if report else report


def _require_fair_picks(answer: Answer, carvings: list[Carving]) -> None:
    tallies = {kind: _Tally() for kind in (_NEWEST, _OLDEST, _FIRST, _SHARED, _LAST, _VERTICAL)}
    by_cells, carves = 0.0, 0  # How many would be _SHARED if a cell were picked, and not a wall.
    for each in carvings:
        maze = each.run.before
        frontier = [(maze.root, other) for other in maze.neighbors(maze.root)]
        visited = {maze.root}
        for old, new in growth(each, [maze.root]):
            insides, outsides = Counter(a for a, _ in frontier), Counter(b for _, b in frontier)
            first = {b: a for a, b in reversed(frontier)}
            kinds = {
                _NEWEST: [a == frontier[-1][0] for a, _ in frontier],
                _OLDEST: [a == frontier[0][0] for a, _ in frontier],
                _FIRST: [a == first[b] for a, b in frontier],
                _SHARED: [outsides[b] > 1 for _, b in frontier],
                _LAST: [insides[a] == 1 for a, _ in frontier],
                _VERTICAL: [a[1] == b[1] for a, b in frontier],
            }
            for kind, flags in kinds.items():
                chance = sum(flags) / len(flags)
                tallies[kind].picked += flags[frontier.index((old, new))]
                tallies[kind].expected += chance
                tallies[kind].variance += chance * (1 - chance)
            by_cells += sum(walls > 1 for walls in outsides.values()) / len(outsides)
            carves += 1
            visited.add(new)
            frontier = [(a, b) for a, b in frontier if b != new]
            frontier += [(new, other) for other in maze.neighbors(new) if other not in visited]
    always = [kind for kind in _IF_ALWAYS if tallies[kind].picked == carves]
    kind = always[0] if always else max(tallies, key=lambda kind: tallies[kind].errors)
    if (tally := tallies[kind]).errors > MAX_STANDARD_ERRORS:
        hint = _IF_ALWAYS[kind] if always else None
        if kind == _SHARED and not always and replace(tally, expected=by_cells).errors < 3:
            hint = (
                "That is the share when every cell beside the tree has the same chance. "
                "Pick among walls, so that a cell behind two of them has two chances."
            )
        message = (
            f"`{answer.name}` does not give every frontier wall the same chance. In "
            f"{tally.picked / carves:.0%} of {carves:,} carves, the wall that it opened {kind}. "
            f"With equal chances that would be about {tally.expected / carves:.0%}."
        )
        raise Fault("wrong-kind", message, hint, ends=False)


class _Trials:
    """Further runs on a larger maze, where a mistake leaves a pattern that chance would not."""

    def __init__(self, answer: Answer, blank: Maze, roots: Sequence[Cell], *arguments: Any) -> None:
        self.roots = set(roots)
        self.carvings = [
            carving(answer.attempt(blank.copy(), Random(seed), *deepcopy(arguments)), seed)
            for seed in range(8)
        ]

    def loop_hint(self, roots_are: str) -> str | None:
        """From the carves between two cells that were both reached already."""
        targets, against_age = Counter[tuple[int, Cell]](), False
        for each in self.carvings:
            age = dict.fromkeys(self.roots, 0)
            outward = bool(each.walls) and each.walls[0][0] in age  # It may write carve(new, old).
            for number, wall in enumerate(each.walls, start=1):
                a, b = wall if outward else wall[::-1]
                if a not in age:
                    return None
                if b in age:
                    targets[each.seed, b] += 1
                    against_age |= age[b] < age[a]
                age.setdefault(b, number)
        into_roots = all(cell in self.roots for _, cell in targets)
        if into_roots and against_age and max(targets.values()) == 1:
            return (
                f"Every such carve leads into {roots_are}, as if that were unvisited. "
                "Mark it before anything grows."
            )
        if not into_roots and not against_age:
            return (
                "Every such carve opens a stale wall: the far cell was unvisited when the wall was "
                "found, and was reached while it waited. Check each wall as it leaves the frontier."
            )
        return None

    def has_idle_roots(self) -> bool:
        """Whether cells are left out, and only behind roots that never carve in any run."""
        busy = {cell for each in self.carvings for wall in each.walls for cell in wall}
        for each in self.carvings:
            reached = self.roots.union(*each.walls)
            rim = {cell for cell in reached if set(each.run.before.neighbors(cell)) - reached}
            if each.run.error or not each.walls or not rim or rim & busy:
                return False
        return True


def _first_loop(each: Carving, hint: str | None) -> Fault:
    maze = each.run.before.copy()
    for number, (a, b) in enumerate(each.walls, start=1):
        if loop := solve(maze, start=a, goal=b):
            what = f"joins {a} to {b}, which were already joined. That closes a loop"
            return each.fault("loop", number, what, hint, marks={"the loop": loop})
        maze.carve(a, b)
    marks = {"the loop": find_loop(each.run.maze)}
    return Fault("loop", f"`{each.run.call}` made a loop.", maze=each.run.maze, marks=marks)


def _left_out(each: Carving, reached: set[Cell], target: str, hint: str | None) -> Fault:
    maze = each.run.maze
    lost = [cell for cell in maze.cells() if cell not in reached]
    a, b = next((a, b) for b in lost for a in maze.neighbors(b) if a in reached)
    did = f"stopped after {count(len(each.walls), 'carve')}" if each.walls else "carved nothing"
    message = (
        f"`{each.run.call}` {did}, and left {b} with no route to {target}. "
        f"The wall from {a} to {b} could have been opened."
    )
    marks, walls = {"cut off": lost}, {"still standing": [(a, b)]}
    return Fault("unreachable", message, hint, maze=maze, marks=marks, wall_marks=walls, ends=False)


@judge
@own_work()
def grow_patch(grow_patch: Answer) -> Report:
    """grow_patch(maze, rng, size) joins exactly `size` cells, the root among them, in a tree."""
    for rows, cols in _SHAPES:
        for size in sorted({1, 2, rows * cols // 2, rows * cols - 1, rows * cols}):
            for seed in range(4):
                _patch(grow_patch, rooted(rows, cols, seed), seed, size)
    blank = Maze(9, 13)
    blank.root = 4, 6
    require_seeded_variety(grow_patch, lambda seed: _patch(grow_patch, blank, seed, 50))
    maze = grow_patch.last_run.maze
    marks = {"a patch of 50": reachable_cells(maze, blank.root)}
    message = "Every patch was a tree of exactly the right size."
    return Report(message, maze=maze, marks=marks, ends=False)


def _patch(grow_patch: Answer, blank: Maze, seed: int, size: int) -> Maze:
    each = carved(grow_patch, blank, seed, size)
    maze, call = each.run.maze, each.run.call
    patch = reachable_cells(maze, blank.root)
    if strays := [cell for cell in maze.cells() if maze.exits(cell) and cell not in patch]:
        message = f"`{call}` carved at {strays[0]}, which is not joined to the root, {blank.root}."
        raise Fault("bad-carve", message, marks={"stray": strays, "root": [blank.root]}, ends=False)
    if not stats(maze).loops and len(patch) == size:
        return maze
    larger = rooted(7, 7, 0)
    trials = _Trials(grow_patch, larger, [larger.root], 30)
    if stats(maze).loops:
        raise _first_loop(each, trials.loop_hint("the root"))
    message = f"`{call}` grew a patch of {count(len(patch), 'cell')}, not {size}."
    hint, marks = _size_hint(trials, 30, size), {"the patch": patch, "root": [blank.root]}
    raise Fault("wrong-size", message, hint, maze=maze, marks=marks, ends=False)


def _size_hint(trials: _Trials, size: int, failed_size: int) -> str | None:
    if any(each.run.error or stats(each.run.maze).loops for each in trials.carvings):
        return None
    surplus = {len(each.walls) + 1 - size for each in trials.carvings}
    if surplus == {0} and failed_size == 1:
        return "A larger patch came out right. For a size of 1, stop before the first carve."
    if all(stats(each.run.maze).perfect for each in trials.carvings):
        return (
            f"Asked for {size} cells, it fills the whole grid. Stop when the patch is big enough."
        )
    if surplus in ({1}, {-1}):
        return (
            f"Larger patches are one cell too {'large' if 1 in surplus else 'small'} as well, "
            "whatever the seed. Follow the test that ends the loop, with the root as one cell."
        )
    for name, turns in ("size - 1", size - 1), ("size", size):
        if len(surplus) > 1 and all(_drew(each, turns) for each in trials.carvings):
            return (
                f"It takes `{name}` walls from the frontier, however many of them it carves. "
                "Follow each turn of the loop by hand: does every turn carve?"
            )
    return None


def _drew(each: Carving, numbers: int) -> bool:
    rng = Random(each.seed)
    for _ in range(numbers):
        rng.random()
    return rng.getstate() == each.run.arguments[1].getstate()


@judge
@own_work()
def grow_forest(grow_forest: Answer) -> Report:
    """grow_forest(maze, rng, roots) gives every cell to one root's tree, all growing at once."""
    for (rows, cols), seed, number in product(_SHAPES, range(3), (1, 2, 3)):
        blank = Maze(rows, cols)
        _forest(grow_forest, blank, seed, shuffled(blank.cells(), Random(seed))[:number])
    blank, roots = Maze(8, 12), [(2, 2), (5, 9)]
    require_seeded_variety(grow_forest, lambda n: _forest(grow_forest, blank, n, roots).run.maze)
    lone = [rooted(10, 10, seed) for seed in range(8)]
    _require_fair_picks(
        grow_forest, [_forest(grow_forest, each, n, [each.root]) for n, each in enumerate(lone)]
    )
    _require_no_head_start(grow_forest, blank, roots)
    maze = _forest(grow_forest, blank, 0, roots).run.maze
    marks = {f"tree of {root}": reachable_cells(maze, root) for root in roots}
    message = "Every cell joined exactly one root, and the trees grew side by side."
    return Report(message, maze=maze, marks=marks, ends=False)


def _forest(grow_forest: Answer, blank: Maze, seed: int, roots: list[Cell]) -> Carving:
    advice = "A list cannot go in a set. For a set of its items, write `set(roots)`."
    with hint_for(Cause.LIST_AS_KEY, advice):
        each = carved(grow_forest, blank, seed, list(roots))
    maze = each.run.maze
    trees = [reachable_cells(maze, root) for root in roots]
    owned = set[Cell]().union(*trees)
    joined = sum(map(len, trees)) > len(owned)
    if not joined and not stats(maze).loops and len(owned) == len(maze.cells()):
        return each
    fence = [(2, 2), (4, 5), (5, 4)]  # Only the last two can reach the corner.
    trials = _Trials(grow_forest, Maze(6, 6), fence, fence)
    if joined:
        raise _first_join(each, roots, trials.loop_hint("a root"))
    if stats(maze).loops:
        raise _first_loop(each, trials.loop_hint("a root"))
    hint = "Some roots never grow at all. The frontier must begin with the walls of every root."
    row = [(0, 2), (0, 4)]  # In one row, neither tree can pass the other's root.
    idle = trials.has_idle_roots() or _Trials(grow_forest, Maze(1, 7), row, row).has_idle_roots()
    raise _left_out(each, owned, "any root", hint if idle else None)


def _first_join(each: Carving, roots: list[Cell], hint: str | None) -> Fault:
    maze = each.run.before.copy()
    for number, (a, b) in enumerate(each.walls, start=1):
        maze.carve(a, b)
        for one, other in combinations(roots, 2):
            if route := solve(maze, start=one, goal=other):
                what = f"joins {a} to {b}. That connects the roots {one} and {other}"
                return each.fault("joined", number, what, hint, route=route)
    return Fault("joined", f"`{each.run.call}` connected two roots.", maze=each.run.maze)


def _owners(each: Carving, roots: list[Cell]) -> list[Cell]:
    """The root whose tree each carve added to."""
    owner = {root: root for root in roots}
    for old, new in growth(each, roots):
        owner[new] = owner[old]
    return list(owner.values())[len(roots) :]


def _require_no_head_start(grow_forest: Answer, blank: Maze, roots: list[Cell]) -> None:
    carvings = [_forest(grow_forest, blank, seed, roots) for seed in range(24)]
    owners = [_owners(each, roots) for each in carvings]
    # Early on, neither tree is in the other's way. A lead may go to one root, or to either.
    shares = {
        f"the tree of {root} made {{:.0%}} of the first 8 carves": [
            run[:8].count(root) / 8 for run in owners
        ]
        for root in roots
    }
    lesser = [min(map(run[:32].count, roots)) / 32 for run in owners]
    shares["the smaller tree made {:.0%} of the first 32 carves"] = lesser
    for sentence, values in shares.items():
        if (share := sum(values) / len(values)) < 0.22:
            each = carvings[values.index(min(values))]
            message = f"Two roots had equal room, but over {len(values)} seeds "
            raise Fault(
                "unfair",
                f"{message}{sentence.format(share)}.",
                _turn_taking_hint(grow_forest),
                maze=each.run.maze,
                marks={f"tree of {root}": reachable_cells(each.run.maze, root) for root in roots},
                ends=False,
            )


def _turn_taking_hint(grow_forest: Answer) -> str | None:
    roots = [(0, 10), (0, 20)]  # In one row, each has ground that the other cannot reach.
    for seed in range(4):
        owners = _owners(_forest(grow_forest, Maze(1, 31), seed, roots), roots)
        if sum(a != b for a, b in pairwise(owners)) > 1:
            return None
    return "It finishes one tree before the next begins. Let all the trees share one frontier."


@judge
def finish_maze(finish_maze: Answer) -> Report:
    """finish_maze(maze, rng) makes a perfect maze around a corridor from the start to the end."""
    for (rows, cols), seed in product(_SHAPES, range(4)):
        _finished(finish_maze, _corridor(rows, cols, seed), seed)
    corridor = _corridor(8, 12, 0)
    require_seeded_variety(finish_maze, lambda seed: _finished(finish_maze, corridor, seed))
    message = "Every maze was perfect, and kept the designer's corridor as its solution."
    return Report(message, maze=finish_maze.last_run.maze, route=solve(corridor))


def _corridor(rows: int, cols: int, seed: int) -> Maze:
    maze = Maze(rows, cols)
    if seed % 2:
        maze.start, maze.goal = shuffled(maze.cells(), Random(seed))[:2]
        maze.root = maze.start
    whole = generate(rows, cols, "backtracker", seed=seed)
    for a, b in pairwise(solve(whole, start=maze.start, goal=maze.goal) or []):
        maze.carve(a, b)
    return maze


def _finished(finish_maze: Answer, corridor: Maze, seed: int) -> Maze:
    each = carved(finish_maze, corridor, seed)
    maze = each.run.maze
    if closed := [(a, b) for a, b in corridor.passages() if b not in maze.exits(a)]:
        message = f"`{each.run.call}` walled up part of the designer's corridor."
        raise Fault("changed-corridor", message, wall_marks={"was open": closed})
    if stats(maze).perfect:
        return maze
    # This corridor crosses the whole grid, and so fences off the rows below it.
    larger, route = Maze(6, 6), [(0, 0), (1, 0), (2, 0), *((3, col) for col in range(6))]
    larger.goal = route[-1]
    for a, b in pairwise(route):
        larger.carve(a, b)
    trials = _Trials(finish_maze, larger, route)
    if stats(maze).loops:
        raise _first_loop(each, trials.loop_hint("a cell of the corridor"))
    hint = (
        "Nothing ever grows from some of the corridor's cells, and they fence cells off. "
        "List the walls of them all."
    )
    joined = set(reachable_cells(maze))
    raise _left_out(each, joined, "the corridor", hint if trials.has_idle_roots() else None)
