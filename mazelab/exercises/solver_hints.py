"""Naming the mistake behind a solver's fault, where its run or its recording shows one."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product
from typing import Any

from mazelab.core import Direction, Graph, Maze
from mazelab.core.solvers import bfs, dijkstra
from mazelab.exercises.answers import Answer
from mazelab.exercises.causes import Cause
from mazelab.exercises.failures import split_cell_hint
from mazelab.exercises.graph_cases import graph_cases
from mazelab.exercises.offers import Finding, first_slip, order_of
from mazelab.exercises.price_hints import accepts_lower_offers, swapped_cost
from mazelab.exercises.report import Fault
from mazelab.exercises.results import as_route
from mazelab.exercises.route_hints import (
    finds_routes,
    further_cases,
    ignores_walls,
    own_ends,
    wrong_list,
)
from mazelab.exercises.running import Run
from mazelab.exercises.solver_cases import Case, open_case, solver_cases
from mazelab.exercises.solver_faults import diagnose, try_case
from mazelab.exercises.wording import listed
from mazelab.recording.source import parsed
from mazelab.recording.trace import Trace
from mazelab.recording.variables import CALL_STACK


def _evidence(run: Run, case: Case) -> Trace:
    return case.recorded(run, quietly=True)


def explain(fault: Fault, solver: Answer, run: Run, case: Case, promise: str = "any") -> None:
    """Give the fault a hint, if a recording or further trials bear one out."""
    if "visited twice" in fault.details.get("marks", ()):
        fault.cause = Cause.CELL_TWICE
    finding: Finding | str | None = None
    match fault.problem:
        case "never-ends" if fault.cause in (None, Cause.SWELLING, Cause.RECURSION):
            finding = (
                _reopening(run, case) or _circle(run, case) or _no_marks(solver, case, promise)
            )
        case "missed-route":
            finding = _lost_result(run) or _one_sided(solver, case) or _gave_up(run, case)
        case "bad-route":
            finding = ignores_walls(solver, run, case) or wrong_list(solver, run, case)
        case "false-route":
            finding = ignores_walls(solver, run, case) or _expects_a_route(solver, run, case)
        case "crashed" if isinstance(run.error, KeyError) and run.error.args == (case.goal,):
            finding = _expects_a_route(solver, run, case)
        case "not-shortest" | "not-cheapest":
            finding = _worse_route(solver, run, case, priced=fault.problem == "not-cheapest")
    if fault.problem in ("crashed", "missed-route", "bad-route", "false-route"):
        finding = own_ends(solver, run, case) or finding
        if not finding and not fault.hint:
            finding = _assumes_a_shape(solver, run, case)
    if fault.problem in ("crashed", "not-cheapest") and ".cost(" in run.source:
        finding = swapped_cost(solver, case, promise) or finding
    if fault.raised is TypeError or fault.cause is Cause.CELL_TWICE:
        finding = _split_start(run, case) or finding
    if finding:
        fault.cause, fault.hint = (fault.cause, finding) if isinstance(finding, str) else finding


def _split_start(run: Run, case: Case) -> Finding | None:
    """For a set or deque that was made from the bare start, and so holds its row and column."""
    given = getattr(run.function, "__code__", None)
    if not given or given.co_argcount < 2 or not isinstance(case.start, tuple):
        return None
    name = given.co_varnames[1]
    if not (made := re.search(rf"\b(set|deque)\({name}\)", run.source)):
        return None
    return Cause.NOT_A_PAIR, split_cell_hint(made[1], name)


def _expects_a_route(solver: Answer, run: Run, case: Case) -> str | None:
    if bfs(*case[:3]) or not finds_routes(solver, case):
        return None
    if run.error is None and not as_route(run.result, case.maze):
        return "It finds the routes that exist. Say “no route” with None, and with nothing else."
    return (
        "It finds the routes that exist, but there is no route here. "
        "Build a route only if the search reached the goal. Otherwise return None."
    )


def _assumes_a_shape(solver: Answer, run: Run, case: Case) -> str | None:
    maze = case.maze
    if not isinstance(maze, Maze):
        return None
    if maze.grid.name != "square" or not maze.mask.all():
        if run.looks or not finds_routes(solver, case):
            return None
        return "It works out the moves itself, rightly for plain squares. Ask `maze.exits` instead."
    if maze.rows != maze.cols and re.search(r"\.(rows|cols|shape)\b", run.source):
        squares = (c for c in solver_cases(False, False) if c.maze.rows == c.maze.cols < 4)
        if not any(try_case(solver, each, "any")[1] for each in squares):
            return "It passes small mazes that have as many rows as columns, so it mixes them up."
    return None


def _reopening(run: Run, case: Case) -> Finding | None:
    for code in run.codes.values():
        for loop in (node for node in ast.walk(parsed(code)[1]) if isinstance(node, ast.For)):
            for line in _idle_continues(loop.body[-1]):
                if line not in run.last_visit or _does_work(loop):
                    continue
                looks = Counter(change.cell for change in _evidence(run, case).changes("look"))
                if looks and (most := looks.most_common(1)[0])[1] > 2:
                    return Cause.INNER_CONTINUE, (
                        f"It searches from {most[0]} again and again. The `continue` on line "
                        f"{line} only moves on the loop on line {loop.lineno}, so it skips "
                        f"nothing. {Cause.INNER_CONTINUE.value}"
                    )
    return None


def _idle_continues(last: ast.stmt) -> Iterator[int]:
    """The lines of those that end a loop's body, where it would have gone round anyway."""
    if isinstance(last, ast.Continue):
        yield last.lineno
    elif isinstance(last, ast.If):
        yield from _idle_continues(last.body[-1])


def _does_work(loop: ast.For) -> bool:
    """Whether a loop is more than a scan, so that its `continue` may be a harmless extra."""
    statements = (node for node in ast.walk(loop) if isinstance(node, ast.stmt))
    return not all(isinstance(node, ast.For | ast.If | ast.Continue) for node in statements)


def _circle(run: Run, case: Case) -> str | None:
    """For a run that finished its search, and is stuck on the way back."""
    if run.looks > 10 * run.cells:
        return None
    for name, table in (each for frame, _ in run.frames for each in frame.f_locals.items()):
        for cell, up in table.items() if type(table) is dict and len(table) < 1_000 else ():
            is_place = isinstance(up, str) or (isinstance(up, tuple) and as_route([up]))
            if is_place and up != cell and table.get(up) == cell:
                lost = " The start must never get a parent." if case.start in (cell, up) else ""
                return f"In `{name}`, {cell} and {up} point at each other, in a circle.{lost}"
    return None


class _Marking:
    """A maze that keeps the visited marks itself: each cell is an exit of one cell only."""

    def __init__(self, case: Case) -> None:
        self._maze, self._parent = case.handed(), {case.start: None}

    def exits(self, cell: Any) -> list[Any]:
        return [c for c in self._maze.exits(cell) if self._parent.setdefault(c, cell) == cell]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._maze, name)


def _no_marks(solver: Answer, case: Case, promise: str) -> str | None:
    for each in case, *further_cases(case):
        if diagnose(solver.attempt(_Marking(each), each.start, each.goal), each, promise):
            return None
    return (
        "It goes back into cells that it has already reached. With those left out of `exits`, it "
        "passed the small cases. Remember each cell that is reached, and skip it from then on."
    )


def _lost_result(run: Run) -> str | None:
    if not re.search(r"\breturn (?!None\b)|lambda", run.source) and run.source:
        printing = " Printing a route does not return it." if run.printed else ""
        return f"The function never returns a value.{printing}"
    if re.search(r"(return|=) [\w.]+\.reverse\(\)", run.source):
        return "`route.reverse()` works in place and returns None. Use `route[::-1]`."
    return None


def _one_sided(solver: Answer, case: Case) -> Finding | None:
    """From the middle of an open room, see whether it reaches just what some moves alone would."""
    if case.on_graph:
        return None
    around = set(product((-1, 0, 1), repeat=2)) - {(0, 0)}
    rooms = {(r, c): open_case((2, 2), (2 + r, 2 + c), case) for r, c in sorted(around)}
    reached = {way for way, room in rooms.items() if as_route(room.tried_by(solver).result)}
    for used in (*combinations(Direction, 2), *combinations(Direction, 3)):
        rows, cols = ({0, *(side.offset[axis] for side in used)} for axis in (0, 1))
        if reached == around & set(product(rows, cols)):
            went, never = (
                [s.name.lower() for s in Direction if (s in used) is u] for u in (True, False)
            )
            return Cause.ONE_SIDED, (
                f"In an open room it only goes {listed(went)}, and never {' or '.join(never)}. "
                f"{Cause.ONE_SIDED.value}"
            )
    return None


def _gave_up(run: Run, case: Case) -> str | None:
    """Find a `return` that ran inside a loop, and so cut the search short."""
    names = {code.co_name for code in run.codes.values()}
    nodes = (node for code in run.codes.values() for node in ast.walk(parsed(code)[1]))
    for loop in (node for node in nodes if isinstance(node, ast.For | ast.While)):
        last = loop.body[-1]
        for end in last, *(last.body[-1:] + last.orelse[-1:] if isinstance(last, ast.If) else ()):
            if not isinstance(end, ast.Return) or end.lineno not in run.last_visit:
                continue
            value = ast.unparse(end.value) if end.value else "None"
            if value in ("None", "False") and end not in getattr(last, "body", ()):
                return (
                    f"It gave up on line {end.lineno}, inside the loop on line {loop.lineno}. "
                    "There is no route only if that loop runs to its end."
                )
            recurs = isinstance(loop, ast.For) and value.partition("(")[0] in names
            if recurs and _evidence(run, case).frontier_name == CALL_STACK:
                return (
                    f"Line {end.lineno} returns the outcome of the first branch that it tries. "
                    "If that branch fails, go on to the next exit."
                )
    return None


def _worse_route(solver: Answer, run: Run, case: Case, priced: bool) -> Finding | str | None:
    maze, start, goal = case[:3]
    # On a tiny maze, any frontier can look like a stack or a queue.
    wide = graph_cases()[-2]._replace(form=case.form) if case.on_graph else None
    wide = wide or open_case((0, 0), (4, 4), case, rough=not case.on_tiles)
    roomy = wide.tried_by(solver)
    if (
        priced
        and not _reads_costs(run, case)
        and roomy.looked == _level(wide).tried_by(solver).looked
    ):
        return f"It never asks what a move costs. `{maze.noun}.cost(a, b)` says."
    if run.misplaced_priority:
        return Cause.PRIORITY_AS_BLOCK, (
            f"Line {run.misplaced_priority.number} gives `put` two arguments. "
            f"{Cause.PRIORITY_AS_BLOCK.value}"
        )
    if "heappop" in run.source and not re.search("heappush|heapify|sort", run.source):
        return "`heappop` only finds the least item if the others went in by `heappush`."
    trace = _evidence(run, case)
    if trace.frontier_name == CALL_STACK:
        found = as_route(roomy.result, wide.maze) or []
        at_once = roomy.looks == len(set(map(str, roomy.looked))) and roomy.looked[-1:] in (
            found[-2:-1],
            found[-1:],
        )
        return "It stops at the first route that it finds, however long." if at_once else None
    order = order_of(_evidence(roomy, wide))
    if order == "newest":
        return (
            "It always takes the newest cell, which makes a stack, and a depth-first search. "
            + ("The cheapest must come first." if priced else _TAKE_OLDEST)
        )
    if order == "oldest" and priced:
        return "It takes cells in order of moves, as a queue does. The cheapest must come first."
    if order == "oldest":
        linked = Counter(change.cell for change in trace.changes("link"))
        return _MARK_SOONER if max(linked.values(), default=0) > 1 else None
    route, best = as_route(run.result, maze), (dijkstra if priced else bfs)(maze, start, goal)
    assert route and best
    slip = first_slip(trace, route, best, maze.cost if priced else lambda a, b: 1)
    if priced and slip and slip[0] is Cause.IGNORED_OFFER and accepts_lower_offers(solver, case):
        return None  # By its own sums, the offer was no lower.
    return slip


_TAKE_OLDEST = "To reach near cells before far ones, take the oldest, with `popleft()`."
_MARK_SOONER = (
    "It overwrites a cell's parent, though the first way to a cell is the shortest. "
    "Mark a cell as it joins the queue, not as it leaves."
)


def _reads_costs(run: Run, case: Case) -> bool:
    asks = r"\.cost\b|\.terrain\b|route_cost"
    if case.on_graph:
        asks += r"|\.items\(|\.values\(|\.edges\(|\]\[|\.get\(" if case.form is None else "|."
    return not run.source or bool(re.search(asks, run.source))


def _level(case: Case) -> Case:
    """The same case, with every move costing 1."""
    if case.on_graph:
        return case._replace(maze=Graph({node: list(to) for node, to in case.maze.items()}))
    maze = case.maze.copy()
    if maze.weighted:
        maze.terrain = None
    return case._replace(maze=maze)
