"""Judges for Kruskal's algorithm and union-find: a maze, path compression, a flood, a network."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, pairwise, product
from random import Random
from typing import Any

import mazelab as ml
from mazelab import Cell, Graph, Maze
from mazelab.exercises import (
    Answer,
    Case,
    Fault,
    Report,
    Run,
    Slip,
    check_generator,
    judge,
    own_work,
    require_fair,
    require_generator,
    require_same,
    require_valid,
    rules,
    samples,
)

Pair = tuple[Cell, Cell]


def _joining(edges: Iterable[Any], laid: Iterable[Any] = ()) -> Iterator[Any]:
    """Those of the edges that, added in order, each join two components."""
    component: dict[Any, set[Any]] = {}
    for is_new, links in (False, laid), (True, edges):
        for link in links:
            a, b = (component.setdefault(end, {end}) for end in link)
            if a is not b:
                component |= dict.fromkeys(joined := a | b, joined)
                if is_new:
                    yield link


def _between_components(turn: rules.Turn) -> list[Pair]:
    """In Kruskal's algorithm, every such wall is equally likely to be carved next."""
    maze = turn.case.maze
    component = {cell: {cell} for cell in maze.cells()}
    for a, b in turn.done:
        component |= dict.fromkeys(joined := component[a] | component[b], joined)
    return [(a, b) for a in component for b in maze.neighbors(a) if a < b and b not in component[a]]


def _with_passages(number: int) -> rules.Rule:
    """The walls between that many cells that have a passage."""

    def rule(turn: rules.Turn) -> list[Pair]:
        joined = {cell for wall in turn.done for cell in wall}
        return [wall for wall in turn.frontier if len(joined.intersection(wall)) == number]

    return rule


def _by_cell(turn: rules.Turn) -> list[Pair]:
    around, walls = turn.case.maze.neighbors, _between_components(turn)
    return [
        wall for wall in walls for cell in wall for _ in range(rules.SHARES // len(around(cell)))
    ]


# Whole-number weights tie, and ties go in reading order, so some pattern is allowed.
PATTERNS = {
    "joined two cells that had no passage yet": _with_passages(0),
    "touched the passage carved just before": rules.where(
        lambda turn, a, b: turn.done and {a, b} & set(turn.done[-1])
    ),
    "were in the top half": rules.where(lambda turn, a, b: b[0] < 4),
    "were in the left half": rules.where(lambda turn, a, b: b[1] < 4),
    "joined two cells of one row": rules.where(lambda turn, a, b: a[0] == b[0]),
    "joined two cells that both had passages": _with_passages(2),
}
SLACK = dict(zip(PATTERNS, [0.1, 0.2, 0.15, 0.15, 0.15, 0.04], strict=True))
BORDER = {
    "joined two cells on the border": rules.where(
        lambda turn, a, b: {0, 3} & set(a) and {0, 3} & set(b)
    )
}
BY_CELL = Slip(
    "picks-a-cell",
    "That happens if you pick a cell, and then pick one of its neighbours. A border cell has "
    "fewer neighbours, so each of its walls is picked more often. Shuffle one list of all the "
    "walls instead.",
    rule=_by_cell,
)


def _labels_by(relabel_all: bool, run: Run) -> bool:
    """Whether one of its dicts holds the components that this way of relabelling would leave."""
    cells = run.maze.cells()
    tables = [v for v in run.variables.values() if isinstance(v, dict) and list(v) == cells]
    for way in 1, -1:
        label = {cell: cell for cell in cells}
        for a, b in (carve[:2][::way] for carve in run.carves):
            if label[a] == label[b]:
                label = {}  # With this mistake, it would not have carved here.
                break
            for cell in cells if relabel_all else [a]:
                if label[cell] == label[a]:
                    label[cell] = label[b]
        components = len(set(label.values()))
        if label and any(
            components == len(set(t.values())) == len({(label[c], t[c]) for c in cells})
            for t in tables
        ):
            return True
    return False


LABELLING = [
    Slip(
        "marks-for-pieces",
        "It reaches every cell, but never carves between two cells that both have passages. Two "
        "such cells may be in different components, so a visited mark is not enough to decide.",
        when=lambda run: all(map(run.maze.exits, run.maze.cells())),
        rule=lambda turn: [
            wall for wall in _between_components(turn) if not set(wall) <= set(sum(turn.done, ()))
        ],
    ),
    Slip(
        "relabels-one-cell",
        "Only one cell gets the new label. Every cell of its component needs the new label.",
        when=partial(_labels_by, False),
        problem="loop",
    ),
    Slip(
        "label-changes",
        "The loop compares each label with the label of one cell, but it also changes that "
        "cell's label. So it misses the rest of the component. Save the old label in a variable "
        "before the loop.",
        when=partial(_labels_by, True),
        problem="loop",
    ),
]


@judge
@own_work("cheapest_cables", "kruskal", "kruskal_tree", "true_prim", "prim_tree")
def my_kruskal(carver: Answer) -> Report:
    """carver(maze, rng) tries the walls in random order, and opens those that join components."""
    require_generator(
        carver, samples.blanks([(1, 2), (1, 3), (2, 2), (2, 3), (3, 3), (5, 5)]), slips=LABELLING
    )
    report = check_generator(carver.function, like="kruskal")
    # Only early carves are judged, as later ones have few walls to choose from.
    fair = partial(require_fair, carver, rule=_between_components, problem="wrong-order")
    if report.problem in (None, "wrong-kind"):
        fair(samples.blanks([(8, 8)], 16), traits=PATTERNS, first=32, slack=SLACK)
    if not report:
        return report
    fair(samples.blanks([(4, 4)], 400), slips=[BY_CELL], traits=BORDER, first=9)
    message = "Every maze was perfect, and grew as in Kruskal's algorithm: in many places at once, "
    return replace(report, message=f"{message}with its walls in random order.")


def _require_union(find: Answer, union: Answer, parent: dict[int, int], a: int, b: int) -> None:
    """Join a pair in the learner's `parent`, and see that just their components have merged."""
    before = parent.copy()
    component = {item: set(Case(Graph(list(before.items())), item).distances) for item in before}
    union(parent, a, b)
    after, advice = (
        f"After `{union.call}`",
        "Find the leader of each item, and make one leader point at the other.",
    )
    for item in parent:
        for _ in parent:  # So many steps lead to a leader, or into a cycle.
            item = parent[item]
        if parent[item] != item:
            message = f"{after}, the pointers from {item} form a cycle, so `find` would never end."
            hint = f"A leader now points at another item of its own component. {advice}"
            raise Fault("circle", message, hint if b in component[a] else None)
    torn = [x for x in before if before[x] != x and parent[x] not in component[x]]
    root = {item: find(parent, item) for item in before}
    for x, y in combinations(before, 2):
        together = y in component[x] or {x, y} <= component[a] | component[b]
        if together and root[x] != root[y]:
            hint = (
                f"It changed the pointer of {torn[0]}, which is not a leader. {advice}"
                if torn
                else ""
            )
            raise Fault(
                "not-joined", f"{after}, {x} and {y} should have the same leader, but do not.", hint
            )
        if not together and root[x] == root[y]:
            raise Fault(
                "wrongly-joined",
                f"{after}, {x} and {y} have the same leader, but were never joined.",
            )


def _flattens(run: Run, leader: dict[int, int], item: int) -> None:
    top = next(each for each in leader if leader[each] == each)
    if run.result != top:
        raise Fault("wrong-leader", f"but the leader is {top}")
    if left := [each for each, above in run.arguments[0].items() if above != top]:
        raise Fault("not-flat", f"but {left[0]} does not point at the leader, {top}")


def _keeps_first_pointer(run: Run) -> bool:
    leader, item = run.arguments
    return bool(leader[item] == run.case.arguments[0][item])


FLATTENING = [
    Slip(
        "first-item-only",
        "It changes only the pointer of the first item, even when the chain is long.",
        when=lambda run: run.arguments[0] == run.case.arguments[0] | {run.arguments[1]: run.result},
    ),
    Slip(
        "skips-first-item",
        "The pointer of the first item never changes. Check that the second loop runs, and that "
        "it sets `leader[item]` before `item` moves along the chain.",
        only=lambda leader, item: True,  # It fails on every chain.
        when=_keeps_first_pointer,
        problem="not-flat",
    ),
]


@judge
def flat_union_find(find: Answer, union: Answer) -> str:
    """A union-find in which `find` leaves every item that it passed pointing at the leader."""
    paths = [*(list(range(length))[::-1] for length in range(3, 8)), [1, 4, 0, 5, 2, 3]]
    cases = [Case(dict(sorted(pairwise([*path, path[-1]]))), path[0]) for path in paths]
    require_valid(find, cases, _flattens, FLATTENING)
    for pair in (2, 5), (5, 2):  # Chains that no search has flattened yet.
        _require_union(find, union, {0: 0, 1: 0, 2: 1, 3: 3, 4: 3, 5: 4}, *pair)
    for size, seed in product((2, 3, 4, 7), range(6)):
        parent = {item: item for item in range(size)}
        for pair in ml.shuffled(list(product(parent, parent)), Random(seed))[: 2 * size]:
            _require_union(find, union, parent, *pair)
    return "The components were always right, and every `find` compressed its whole chain."


def _level(
    cells: Any, walls: Any, start: Cell, goal: Cell, order: Any = sorted, climbs: bool = True
) -> Any:
    """The height of the dam that joins the ends. Unless it `climbs`, it compares one step up."""
    leader = {cell: cell for cell in cells}

    def top(cell: Cell) -> Cell:
        return cell if leader[cell] == cell else top(leader[cell])

    for height, a, b in order(walls):
        leader[top(a)] = top(b)
        if top(start) == top(goal) if climbs else leader[start] == leader[goal]:
            return height
    return None


def _flooded(*flood: Any) -> dict[str, Any]:
    """For the picture, the dams that are no higher than the level."""
    level = _level(*flood)
    return {
        "wall_marks": {
            "under water": [dam[1:] for dam in flood[1] if level is None or dam[0] <= level]
        }
    }


def _by_height(walls: Any) -> Any:
    """Unlike `sorted(walls)`, this keeps dams of equal height in the order of the list."""
    return sorted(walls, key=lambda wall: wall[0])


def _level_in_one_pass(cells: Any, walls: Any, start: Cell, goal: Cell, order: Any) -> Any:
    wet = {start}
    for height, a, b in order(walls):
        if a in wet or b in wet:
            wet |= {a, b}
        if goal in wet:
            return height
    return None


FLOODING = [
    Slip(
        "unsorted",
        "It goes through the dams in the order of the list. Sort them, lowest first.",
        partial(_level, order=list),
    ),
    Slip(
        "highest-first",
        "It begins with the highest dam. Begin with the lowest.",
        partial(_level, order=partial(sorted, reverse=True)),
    ),
    *(
        Slip(
            "one-step-up",
            "Use `find` in the test, because `leader[cell]` is only one step towards the leader.",
            partial(_level, order=order, climbs=False),
        )
        for order in (sorted, _by_height)
    ),
    *(
        Slip(
            "forgets-dry-dams",
            "It forgets a low dam if the water has not reached that dam yet. But the water may "
            "arrive later, and cross it. Join the two cells of every dam, wet or dry.",
            partial(_level_in_one_pass, order=order),
        )
        for order in (sorted, _by_height)
    ),
    Slip(
        "dam-beside-goal",
        "It stops at the lowest dam next to the goal. But the water may not have reached that dam.",
        lambda cells, walls, start, goal: min(
            (wall[0] for wall in walls if goal in wall), default=None
        ),
    ),
]


@judge
def flood_level(flood_level: Answer) -> str:
    """flood_level(cells, walls, start, goal) is the least height that joins the two, or None."""
    cases = []
    for shape, seed, spare in product(
        [(1, 2), (1, 3), (2, 2), (2, 3), (4, 5)], range(4), (0, 2, 1)
    ):
        rng, maze = Random(seed), Maze(*shape)
        pairs = ml.shuffled(samples.hall(*shape).passages(), rng)[spare:]
        # With one wall left out, there are ties too, and dams of height 0.
        dams = [(at // 3 if spare == 1 else 10 * at, *pair) for at, pair in enumerate(pairs, 1)]
        ends = ml.shuffled(maze.cells(), rng)[:2]
        cases.append(Case(maze.cells(), ml.shuffled(dams, rng), *ends, maze=maze, ends=ends))
    with flood_level.while_it_finishes():
        require_same(flood_level, cases, _level, "wrong-level", FLOODING, drawn=_flooded)
    return "It found the level of every flood, and returned None when no water reached the goal."


def _length(*cables: Pair) -> float:
    return sum(math.dist(*cable) for cable in cables)


def _network(villages: list[Cell], laid: list[Pair], key: Any = _length) -> list[Pair]:
    return list(_joining(sorted(combinations(villages, 2), key=key), laid))


def _is_cheapest(run: Run, villages: list[Cell], laid: list[Pair]) -> None:
    cables: list[Any] = list(map(tuple, run.result))
    if any(len(cable) != 2 or not set(cable) <= set(villages) for cable in cables):
        raise Fault("wrong-type", "but each cable must be a pair of villages")
    if needed := _network(villages, laid + cables):
        raise Fault("not-connected", f"which does not connect {needed[0][0]} to {needed[0][1]}")
    if spare := list(Counter(cables) - Counter(_joining(cables, laid))):
        raise Fault("needless-cable", f"but the villages are all connected without `{spare[0]}`")
    if (cost := _length(*cables)) > (least := _length(*_network(villages, laid))) + rules.TIE:
        raise Fault("not-cheapest", f"which costs {cost:.2f}, but {least:.2f} is enough")


def _network_minus_laid(villages: list[Cell], laid: list[Pair], key: Any) -> list[Pair]:
    return [cable for cable in _network(villages, [], key) if cable not in laid]


CABLING = [
    Slip(
        "ignores-laid",
        "It ignores the cables in `laid`. Join the two ends of each of those cables first.",
        lambda villages, laid: _network(villages, []),
    ),
    Slip(
        "returns-laid",
        "It returns the cables in `laid` too. Return only the new ones.",
        lambda villages, laid: laid + _network(villages, laid),
    ),
    Slip(
        "unsorted",
        "It does not sort the pairs by length. Sort them by `dist(a, b)`.",
        partial(_network, key=len),
    ),
    Slip(
        "longest-first",
        "It begins with the longest cables. Begin with the shortest.",
        partial(_network, key=lambda pair: -_length(pair)),
    ),
    *(
        Slip(
            "by-position",
            "It sorts the pairs by position. Put the length first in each tuple.",
            partial(_network, key=key),
        )
        for key in (None, sorted)
    ),
    *(
        Slip(
            "laid-too-late",
            "It chooses cables as if none existed, and only then removes those in `laid`. "
            "Join the two ends of each cable in `laid` first.",
            partial(_network_minus_laid, key=key),
        )
        for key in (_length, lambda pair: (_length(pair), sorted(pair)))
    ),
]


@judge
@own_work()
def new_cables(new_cables: Answer) -> str:
    """new_cables(villages, laid) lists the cheapest cables that complete a network."""
    cases = []
    for size, old, seed in product((1, 2, 3, 4, 6, 9), (0, 1, 4), range(3)):
        rng = Random(seed)
        villages = ml.shuffled(Maze(10, 10).cells(), rng)[:size]
        cases.append(Case(villages, ml.shuffled(list(combinations(villages, 2)), rng)[:old]))
    with new_cables.while_it_finishes():
        require_valid(
            new_cables, cases, _is_cheapest, CABLING, key=lambda cables: round(_length(*cables), 6)
        )
    return "Every network was connected, at the least cost."
