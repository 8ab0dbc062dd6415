"""Judges for six problems in plain Python: islands, news, a train, streets, a flood and a robot."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import combinations, pairwise, permutations, product
from math import inf
from random import Random
from typing import Any

import mazelab as ml
from mazelab.exercises import Answer, Case, Fault, Run, Slip, judge, own_work, require_same, samples

Cell = tuple[int, int]
Grid = list[str]
Pairs = list[tuple[int, int]]
Matrix = list[list[int]]
Model = Callable[..., Any]

SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
SIDES_AND_CORNERS = [*SIDES, *product([-1, 1], [-1, 1])]
QUEUE_CALLS = [".popleft(", ".appendleft(", ".pop(0)", ".insert(0"]


def _distances(sources: Iterable[Any], edges: Model) -> dict[Any, int]:
    """The least cost of each state. `edges(state, distance)` gives pairs of a state and a cost."""
    distance = dict.fromkeys(sources, 0)
    heap = sorted((0, source) for source in distance)
    while heap:
        paid, state = heappop(heap)
        for other, cost in edges(state, paid):
            if paid + cost < distance.get(other, inf):
                distance[other] = paid + cost
                heappush(heap, (paid + cost, other))
    return distance


def _require(
    answer: Answer, cases: Iterable[Case], model: Model, slips: list[Slip], grid_name: str = ""
) -> None:
    """`require_same`, with a failing call written in full, so that the reader can paste it.

    With a `grid_name`, the first argument is a grid, and the report shows it.
    """
    no_minus_one = Slip(
        "no-minus-one",
        "It is right whenever an answer exists. When none exists, it must return `-1`.",
        only=lambda *arguments: model(*arguments) == -1,
    )
    too_high = Slip(
        "one-too-many",
        "Whenever an answer exists, it returns 1 too many. Check the number that your count starts "
        "from, and when you add 1 to it.",
        lambda *arguments: -1 if (right := model(*arguments)) == -1 else right + 1,
    )
    try:
        require_same(answer, cases, model, "wrong-answer", [too_high, *slips, no_minus_one])
    except Fault as fault:
        run = answer.last_run
        whole = f"{run.name}({', '.join(map(repr, run.case.arguments))})"
        fault.message = fault.message.replace(run.call, whole)
        if grid_name and fault.problem != "not-attempted":
            fault.details["maze"] = samples.table(grid_name, run.case.arguments[0])
        raise


def _stack_slip(model: Model) -> Slip:
    def is_too_high_with_a_stack(run: Run) -> bool:
        has_queue = any(call in run.source for call in QUEUE_CALLS)
        has_stack = ".pop()" in run.source and not has_queue
        return has_stack and run.result > model(*run.case.arguments) >= 0

    return Slip(
        "stack",
        "Its wrong answers are all too high, and it calls `pop()`, which removes the newest item "
        "of a list or a deque. BFS must remove the oldest item, with `popleft()` on a deque.",
        when=is_too_high_with_a_stack,
        problem="wrong-answer",
    )


def _find(grid: Grid, letters: str) -> list[Cell]:
    cells = product(range(len(grid)), range(len(grid[0])))
    return [(row, col) for row, col in cells if grid[row][col] in letters]


def _beside(cell: Cell, among: set[Cell], sides: list[Any] = SIDES) -> list[Cell]:
    around = [(cell[0] + down, cell[1] + right) for down, right in sides]
    return [other for other in around if other in among]


def _grid_case(text: str, *more: int) -> Case:
    """Spaces separate the rows."""
    return Case(text.split(), *more)


def _random_grid(rows: int, cols: int, once: str, often: str, rng: Random) -> str:
    rest = [ml.choose(list(often), rng) for _ in range(rows * cols - len(once))]
    letters = "".join(ml.shuffled([*once, *rest], rng))
    return " ".join(letters[at : at + cols] for at in range(0, rows * cols, cols))


def _grid_slips(filler: str) -> list[Slip]:
    """Mistakes that go away when the same grid is written differently, with `filler` added."""

    def squared(function: Model, grid: Grid, *more: int) -> Any:
        size = max(len(grid), len(grid[0]))
        rows = grid + [""] * (size - len(grid))
        return function([row.ljust(size, filler) for row in rows], *more)

    def framed(function: Model, grid: Grid, *more: int) -> Any:
        edge = filler * len(grid[0])
        return function([filler + row + filler for row in [edge, *grid, edge]], *more)

    return [
        Slip(
            "writes-to-a-string",
            "A string cannot be changed. Keep your marks in a set, or make a list of each row "
            "first: `[list(row) for row in grid]`.",
            when=lambda run: "'str' object does not support item assignment" in str(run.error),
        ),
        Slip(
            "grid-limits",
            f"It passes if the grid has a border of `{filler}` on all four sides, so the mistake "
            "is probably in the first or last row or column. Allow exactly the rows from 0 to "
            "`len(grid) - 1`, and the columns from 0 to `len(grid[0]) - 1`. The index -1 gives no "
            "error, because it means the last one.",
            cure=framed,
        ),
        Slip(
            "only-squares",
            f"It passes if we add cells of `{filler}` to make the grid square. So it may use the "
            "number of rows where it needs the number of columns, or the opposite.",
            cure=squared,
        ),
    ]


def _islands(chart: Grid, sides: list[Any] = SIDES) -> int:
    land, islands = set(_find(chart, "#")), 0
    while land:
        island = _distances([min(land)], lambda at, _: [(c, 1) for c in _beside(at, land, sides)])
        land.difference_update(island)
        islands += 1
    return islands


ISLAND_SLIPS = [
    Slip(
        "corners-join",
        "It joins cells that touch only at a corner. Cells must share a side.",
        partial(_islands, sides=SIDES_AND_CORNERS),
    ),
    Slip(
        "counts-cells",
        "It returns the number of cells of land. After you count an island, mark all its cells, "
        "so that none of them is counted again.",
        lambda chart: len(_find(chart, "#")),
    ),
    Slip(
        "right-and-down",
        "Its answers are those of a search that moves only right and down. An island can also "
        "continue to the left, or upward.",
        partial(_islands, sides=[(0, 1), (1, 0)]),
    ),
    *(
        Slip(
            "one-side-missing",
            f"Its answers are those of a search that never moves {name}. An island can continue "
            "in all four directions.",
            partial(_islands, sides=[side for side in SIDES if side != missing]),
        )
        for name, missing in zip(["up", "right", "down", "left"], SIDES, strict=True)
    ),
    Slip(
        "finds-no-land",
        'It returns 0 for every chart. Check how it recognises land, which is the string `"#"`, '
        "and where it adds 1 to the count.",
        lambda chart: 0,
    ),
    Slip(
        "counts-water",
        "It counts the areas of water. Land is `#`, and water is `.`.",
        lambda chart: _islands([row.translate(str.maketrans("#.", ".#")) for row in chart]),
    ),
    Slip(
        "never-marks",
        "It fails only when two cells of land share a side, so it may be going from one to the "
        "other for ever. Mark a cell before you go to its neighbours, and skip marked cells.",
        only=lambda chart: _islands(chart) < len(_find(chart, "#")),
        problem="never-ends",
    ),
    *_grid_slips("."),
]
CHARTS = [
    *("#", ".", "##", "# #", "#.#", "# . #", "#. .#", ".# #.", ".# ##", "## ##", "#.# ###"),
    *("##..# #..#. ...#.", "### #.# ###", "..# #.# ###", "##### #...# #.#.# #...# #####"),
]


@judge
@own_work()
def count_islands(count: Answer) -> str:
    """count(chart) is the number of groups of "#" that are joined by their sides."""
    rng = Random(0)
    shapes = (3, 4), (4, 3), (4, 6), (6, 5), (7, 8), (20, 20)
    charts = [*CHARTS, *(_random_grid(*shape, "", "#.", rng) for shape in shapes)]
    _require(count, map(_grid_case, charts), _islands, ISLAND_SLIPS, "chart")
    return "It counted the islands on every chart, up to 20×20."


def _days_heard(pairs: Pairs, first: int) -> dict[int, int]:
    return _distances([first], lambda member, _: [(b, 1) for a, b in pairs if a == member])


def _last_day(n: int, pairs: Pairs, first: int) -> int:
    day = _days_heard(pairs, first)
    return max(day.values()) if len(day) == n else -1


NEWS_SLIPS = [
    Slip(
        "both-ways",
        "It sends the news both ways along a pair. The pair `(a, b)` leads only from `a` to `b`.",
        lambda n, pairs, first: _last_day(n, pairs + [(b, a) for a, b in pairs], first),
    ),
    Slip(
        "backward",
        "It sends the news the wrong way. The pair `(a, b)` leads from `a` to `b`.",
        lambda n, pairs, first: _last_day(n, [(b, a) for a, b in pairs], first),
    ),
    Slip(
        "numbers-from-0",
        "It passes if the members have the numbers 0 to `n - 1`. Here they have 1 to `n`.",
        cure=lambda f, n, pairs, first: f(n, [(a - 1, b - 1) for a, b in pairs], first - 1),
    ),
    Slip(
        "counts-members",
        "It counts the members who are told, and not the days. Several can hear on the same day.",
        lambda n, pairs, first: n - 1 if len(_days_heard(pairs, first)) == n else -1,
    ),
    Slip(
        "one-pair-each",
        "Its answers are right if each member tells only one other member. A member can be `a` "
        "in several pairs, so keep a list for each member.",
        lambda n, pairs, first: _last_day(n, list(dict(pairs).items()), first),
    ),
    Slip(
        "starts-at-1",
        "Its answers are right if member 1 hears the news on day 0. Start from `first`.",
        lambda n, pairs, first: _last_day(n, pairs, 1),
    ),
    _stack_slip(_last_day),
]
CLUBS = [  # n, the pairs with one digit for each member, and the member who hears first.
    *((2, "12", 1), (2, "21", 2), (2, "21", 1), (1, "", 1), (2, "", 2), (3, "12", 1)),
    *((3, "12 13", 1), (3, "23 12", 1), (3, "12 23 31", 2), (4, "21 23 13 34", 2)),
    *((4, "12 21 34 43", 1), (5, "12 13 24 35 54", 1), (5, "13 12 24 35 54", 1)),
]


def _club(n: int, pairs: Pairs, first: int) -> Case:
    lists = {member: [b for a, b in pairs if a == member] for member in range(1, n + 1)}
    return Case(n, pairs, first, maze=ml.Graph(lists, directed=True))


@judge
@own_work()
def days_to_tell(days: Answer) -> str:
    """days(n, pairs, first) is the greatest distance from `first`, or -1 if one has no route."""
    cases = [
        _club(n, [(int(pair[0]), int(pair[1])) for pair in text.split()], first)
        for n, text, first in CLUBS
    ]
    rng = Random(0)
    for n in 5, 6, 6, 7, 8, 12, 50:
        members = ml.shuffled(list(range(1, n + 1)), rng)
        extra = ml.shuffled(list(permutations(members, 2)), rng)[:n]
        pairs = ml.shuffled(sorted({*pairwise(members), *extra}), rng)
        cases.append(_club(n, pairs, members[0]))
    _require(days, cases, _last_day, NEWS_SLIPS)
    return "It found the right day for every club, and -1 where somebody never hears."


def _swap(train: str) -> str:
    return train[1] + train[0] + train[2:]


def _first_to_end(train: str) -> str:
    return train[1:] + train[0]


def _last_to_front(train: str) -> str:
    return train[-1] + train[:-1]


def _crane(train: str, wanted: str, moves: Iterable[Model] = (_swap, _first_to_end)) -> int:
    return _distances([train], lambda now, _: [(move(now), 1) for move in moves]).get(wanted, -1)


CRANE_SLIPS = [
    Slip(
        "backward",
        "Its answers are right for a crane that carries the last wagon to the front. This crane "
        "carries the first wagon to the end, and the search must go from `train` to `wanted`.",
        partial(_crane, moves=[_swap, _last_to_front]),
    ),
    Slip(
        "both-ways",
        "It also lets the crane carry the last wagon to the front. That is not one of the moves.",
        partial(_crane, moves=[_swap, _first_to_end, _last_to_front]),
    ),
    Slip(
        "already-there",
        "It is wrong only when `train` is already equal to `wanted`. That needs 0 moves.",
        only=lambda train, wanted: train == wanted,
    ),
    _stack_slip(_crane),
]
TRAINS = [
    *("AB BA", "AB AB", "ABC BAC", "ABC BCA", "ABC CAB", "ABC CBA", "AB AC", "AAB ABA", "AAB ABB"),
    *("ABCD ACDB", "ABCD DCBA", "DACB ABCD", "ABAB AABB", "ABCD ABCE", "ABCDE AEDCB"),
    *("CABAC AABCC", "ABCDEF FEDCBA", "ABCDEF ABCDEE"),
]


@judge
@own_work()
def crane_moves(moves: Answer) -> str:
    """moves(train, wanted) is the fewest swaps at the front and carries to the end, or -1."""
    _require(moves, [Case(*text.split()) for text in TRAINS], _crane, CRANE_SLIPS)
    return "It found the fewest moves for every train, and -1 where the wagons differ."


def _drives(streets: Matrix, a: int, along: int = 0) -> list[tuple[int, int]]:
    joined = [b for b in range(len(streets)) if streets[a][b] or streets[b][a]]
    return [(b, along if streets[a][b] else 1) for b in joined]


def _reversals(streets: Matrix, along: int = 0) -> int:
    return _distances([0], lambda a, _: _drives(streets, a, along)).get(len(streets) - 1, -1)


def _reversals_never_lowered(streets: Matrix, zeros_first: bool) -> int:
    distance, queue = {0: 0}, deque([0])
    while queue:
        a = queue.popleft()
        for b, cost in _drives(streets, a):
            if b not in distance:
                distance[b] = distance[a] + cost
                queue.insert(0 if zeros_first and cost == 0 else len(queue), b)
    return distance.get(len(streets) - 1, -1)


def _with_every_street(streets: Matrix) -> int:
    """The answer if each 0 in the matrix were a street to reverse."""
    distance = _distances([0], lambda a, _: [(b, 1 - entry) for b, entry in enumerate(streets[a])])
    return distance[len(streets) - 1]


STREET_SLIPS = [
    Slip(
        "builds-streets",
        "Its answers are right if you could pay 1 to drive between any two squares. You can "
        "reverse a street to get from `a` to `b` only if `streets[b][a]` is 1.",
        _with_every_street,
    ),
    Slip(
        "backward",
        "It reads every street backward. `streets[a][b]` is the street from `a` to `b`.",
        lambda streets: _reversals([list(column) for column in zip(*streets, strict=True)]),
    ),
    Slip(
        "counts-streets",
        "It counts all the streets on a route. A street in the right direction costs 0.",
        partial(_reversals, along=1),
    ),
    Slip(
        "never-lowers",
        "Its answers are those of a search that keeps the first distance it finds for a square. "
        "A later edge may give a lower distance, and then you must store that one.",
        partial(_reversals_never_lowered, zeros_first=True),
    ),
    Slip(
        "plain-bfs",
        "Its answers are those of an ordinary BFS, which finds the route with the fewest streets. "
        "A route with more streets may need fewer reversals.",
        partial(_reversals_never_lowered, zeros_first=False),
    ),
]
TOWNS = [  # The number of squares, and the streets, with one digit for each square.
    *((2, "01"), (2, "10"), (2, ""), (1, ""), (2, "01 10"), (3, "01 21"), (3, "10 21"), (3, "01")),
    *((3, "01 12 20"), (4, "01 12 23 30"), (4, "02 21 10 13"), (4, "01 10 23"), (4, "20 12 31")),
    *((5, "10 02 23 31 41"), (5, "01 41 02 23 34"), (5, "03 43 02 21 14"), (5, "10 41 20 23 34")),
]


def _town(n: int, pairs: Pairs) -> Case:
    streets = [[int((a, b) in pairs) for b in range(n)] for a in range(n)]
    lists = {a: [b for b in range(n) if streets[a][b]] for a in range(n)}
    return Case(streets, maze=ml.Graph(lists, directed=True))


@judge
@own_work()
def fewest_reversals(reversals: Answer) -> str:
    """reversals(streets) is the fewest edges to use backward from node 0 to the last, or -1."""
    cases = [_town(n, [(int(p[0]), int(p[1])) for p in text.split()]) for n, text in TOWNS]
    rng = Random(0)
    for n in 6, 6, 7, 7, 8, 8, 11, 15:
        # Most streets lead back toward square 0, so that several must be reversed.
        near = [(a, b) for a, b in combinations(range(n), 2) if b - a <= 3]
        chosen = ml.shuffled(near, rng)[: 2 * n - 3]
        cases.append(_town(n, [ml.choose([(a, b), (b, a), (b, a)], rng) for a, b in chosen]))
    _require(reversals, cases, _reversals, STREET_SLIPS)
    return "It found the fewest reversals in every town, and -1 where no streets lead to the goal."


def _escape(
    cave: Grid, delay: float = 0, sources: int | None = None, wet: str = ".SG", never: float = inf
) -> int:
    """The options make wrong models. `never` is the minute of a cell that no water reaches."""
    floor, floodable = set(_find(cave, ".SG")), set(_find(cave, wet))
    water = _distances(
        _find(cave, "W")[:sources], lambda at, _: [(c, 1) for c in _beside(at, floodable)]
    )

    def edges(at: Cell, minute: int) -> list[tuple[Cell, int]]:
        return [(c, 1) for c in _beside(at, floor) if minute + 1 < water.get(c, never) + delay]

    return _distances(_find(cave, "S"), edges).get(_find(cave, "G")[0], -1)


FLOOD_SLIPS = [
    Slip(
        "same-minute",
        "It lets you enter a cell in the same minute as the water. The water moves first, so you "
        "must arrive in an earlier minute.",
        partial(_escape, delay=1),
    ),
    Slip(
        "still-water",
        "Its answers are right for water that never spreads.",
        partial(_escape, delay=inf),
    ),
    Slip(
        "one-source",
        "Its answers are right for water that spreads only from the first `W`. Put every `W` in "
        "the queue before the search begins.",
        partial(_escape, sources=1),
    ),
    Slip(
        "dry-ladder",
        "Its answers are right for water that never enters `G`. That cell can be flooded too.",
        partial(_escape, wet=".S"),
    ),
    Slip(
        "wet-rock",
        "Its answers are right for water that spreads through rock. Rock stops the water too.",
        partial(_escape, wet=".SG#"),
    ),
    Slip(
        "never-flooded",
        "It does not let you enter a cell that the water never reaches. Give such a cell a "
        "minute that is later than any other, such as `inf`.",
        partial(_escape, never=0),
    ),
    _stack_slip(_escape),
    *_grid_slips("#"),
]
CAVES = [
    *("SG..W", "S.G ##. W..", "S.G ##. ..W", "SGW", "WSG", "SG", "G . S", "S#G", "S.G#W", "G#S"),
    *("S # G", "S.WG", "S..G #W##", "G..S.W", "W#S.G.W", "W.G.S#W", "S.. ##. G..", "W.S ... ..G"),
    *("S...G ##.## ##.## ##W##", "S...G ##.## ##W##", "S.... ..... ....G", "G.S.. .###. ....."),
    *("W....S.G ######.# ######W#", "S...G .#.#. .#W#. .###. .....", "..S.. .###. ...G."),
]


@judge
@own_work()
def escape_time(escape: Answer) -> str:
    """escape(cave) is the fewest moves from S to G ahead of the water from every W, or -1."""
    rng = Random(0)
    shapes = [(4, 5), (5, 4), (6, 7), (8, 8)] * 2
    caves = [*CAVES, *(_random_grid(*shape, "SGWW", "...#", rng) for shape in shapes)]
    caves.append(" ".join(["W.S".ljust(20, "."), *["." * 20] * 18, "G".rjust(20, ".")]))
    _require(escape, map(_grid_case, caves), _escape, FLOOD_SLIPS, "cave")
    return "It escaped from every cave in the fewest minutes, and returned -1 where nobody can."


def _robot(plan: Grid, capacity: int, chargers: str = "C", spare: int = 0) -> int:
    floor = set(_find(plan, ".SGC"))

    def edges(state: tuple[Cell, int], _: int) -> Iterator[tuple[Any, int]]:
        cell, charge = state
        for row, col in _beside(cell, floor) if charge + spare > 0 else ():
            yield ((row, col), capacity if plan[row][col] in chargers else charge - 1), 1

    distance = _distances([(_find(plan, "S")[0], capacity)], edges)
    return min((n for ((r, c), _), n in distance.items() if plan[r][c] == "G"), default=-1)


def _robot_marking_cells(plan: Grid, capacity: int) -> int:
    floor = set(_find(plan, ".GC"))
    queue = [(_find(plan, "S")[0], capacity, 0)]
    for (row, col), charge, moves in queue:
        if plan[row][col] == "G":
            return moves
        for r, c in _beside((row, col), floor) if charge else ():
            floor.remove((r, c))
            queue.append(((r, c), capacity if plan[r][c] == "C" else charge - 1, moves + 1))
    return -1


ROBOT_SLIPS = [
    Slip(
        "marks-cells",
        "Its answers are those of a search that enters each cell only once. The robot may need "
        "to enter a cell again with more charge, so mark `(row, col, charge)`.",
        _robot_marking_cells,
    ),
    Slip(
        "never-charges",
        "Its answers are right for a floor where the chargers do not work.",
        partial(_robot, chargers=""),
    ),
    Slip(
        "endless-battery",
        "Its answers are right for a battery that never becomes empty.",
        partial(_robot, chargers=".SGC"),
    ),
    Slip(
        "one-move-more",
        "It lets the robot make one move too many on each charge. With 0 units, it cannot move.",
        partial(_robot, spare=1),
    ),
    Slip(
        "one-move-less",
        "It stops the robot one move too soon. The robot may arrive with 0 units left.",
        partial(_robot, spare=-1),
    ),
    Slip(
        "through-walls",
        "Its answers are right for a robot that can drive through walls.",
        lambda plan, capacity: _robot([row.replace("#", ".") for row in plan], capacity),
    ),
    _stack_slip(_robot),
    *_grid_slips("#"),
]
PLANS = [  # The floor, and the capacity.
    *(("SG", 2), ("SG", 1), ("S.G", 1), ("G . S", 2), ("S#G", 5), ("G#S", 5), ("S # G", 5)),
    *(("SCG", 1), ("S.C.G", 2), ("S.C..G", 2), ("SC...G", 3), ("SC.C.CG", 2), ("S.. ##. G..", 6)),
    *(("S....G ##C###", 4), ("S....G ##C###", 3), ("S..C ###. ###G", 3), ("CS..G", 2)),
    *(("#C### S...G", 3), ("S.....G #..C.##", 4), ("..S.. .###. ...G.", 20)),
    *(("S.......G ##C###C##", 6), ("G...S ..... ..C..", 9), ("C.S# #.## #..G", 4)),
]


@judge
@own_work()
def robot_moves(moves: Answer) -> str:
    """moves(plan, capacity) is the fewest moves from S to G that the battery allows, or -1."""
    rng = Random(0)
    cases = [_grid_case(*plan) for plan in PLANS]
    for size, capacity in product([4, 5, 6], [2, 3, 4]):
        cases.append(_grid_case(_random_grid(size, size + 1, "SGCCC", "....#", rng), capacity))
    winding = ["S.........", "..........", "########..", "C.........", ".........."]
    winding += ["..########", "..........", ".......C..", "########..", "G........."]
    cases.append(_grid_case(" ".join(winding), 20))
    _require(moves, cases, _robot, ROBOT_SLIPS, "plan")
    return "It found the fewest moves on every floor, even where the robot must enter a cell twice."
