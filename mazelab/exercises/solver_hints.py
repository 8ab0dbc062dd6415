"""Naming the mistake behind a solver's fault, where its run or its recording shows one."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product

from mazelab.exercises.answers import Answer
from mazelab.exercises.causes import Cause
from mazelab.exercises.graph_cases import graph_cases
from mazelab.exercises.offers import Finding, first_slip, order_of
from mazelab.exercises.report import Fault
from mazelab.exercises.results import as_route
from mazelab.exercises.running import Run
from mazelab.exercises.solver_cases import Case, open_case
from mazelab.exercises.wording import listed
from mazelab.graph import Graph
from mazelab.grids import Direction
from mazelab.recording.replay import Replay
from mazelab.recording.source import parsed
from mazelab.recording.trace import Trace
from mazelab.recording.variables import CALL_STACK
from mazelab.solvers.best_first import dijkstra
from mazelab.solvers.breadth_first import bfs
from mazelab.tiles import TileGrid


def _evidence(run: Run, case: Case) -> Trace:
    return case.recorded(run, quietly=True)


def explain(fault: Fault, solver: Answer, run: Run, case: Case) -> None:
    """Give the fault a hint, if a recording bears one out."""
    finding: Finding | str | None = None
    if fault.problem == "never-ends" and fault.cause in (None, Cause.SWELLING):
        finding = _reopening(run, case) or _endless(run, fault, case)
    elif fault.problem == "missed-route":
        finding = _lost_result(run) or _one_sided(solver, case) or _gave_up(run, case)
    elif fault.problem in ("not-shortest", "not-cheapest"):
        finding = _worse_route(solver, run, case, priced=fault.problem == "not-cheapest")
    if finding:
        fault.cause, fault.hint = (fault.cause, finding) if isinstance(finding, str) else finding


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


def _endless(run: Run, fault: Fault, case: Case) -> str | None:
    line = fault.details.get("line")
    if line and line.text.startswith("while") and _parents_circle(run):
        return (
            "The parent pointers run in a circle, so following them never ends. Mark the start "
            "as visited at the outset, and do not overwrite the parent of a visited cell."
        )
    if bfs(*case[:3]) is None and run.looks > 10 * run.cells:
        return (
            "There is no route here, so the search must notice that it has run out of new cells. "
            "It can only do so if it remembers where it has been, and stops when none is left."
        )
    return None


def _parents_circle(run: Run) -> bool:
    tables = (value for frame, _ in run.frames for value in frame.f_locals.values())
    return any(
        up != cell and table.get(up) == cell
        for table in tables
        if type(table) is dict and len(table) < 1_000
        for cell, up in table.items()
        if isinstance(up, str) or (isinstance(up, tuple) and as_route([up]))
    )


def _lost_result(run: Run) -> str | None:
    if not re.search(r"\breturn (?!None\b)|lambda", run.source) and run.source:
        return "The function never returns a value. Printing a route does not return it."
    if re.search(r"return .*\.reverse\(\)|= .*\.reverse\(\)", run.source):
        return "`route.reverse()` works in place and returns None. Use `route[::-1]`."
    return None


def _one_sided(solver: Answer, case: Case) -> Finding | None:
    """From the middle of an open room, see whether it reaches just what some moves alone would."""
    if isinstance(case.maze, Graph):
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
    trace = _evidence(run, case)
    state = Replay(trace).seek(-1)
    waiting = {entry.cell for entry in state.frontier.values()} - {None}
    if trace.frontier_name != CALL_STACK:
        if trace.count("take") and any(not state.looked[cell] for cell in waiting):
            return (
                f"It gave up while `{trace.roles['frontier']}` still held cells. "
                "Is `return None` or a `break` inside the loop?"
            )
    elif re.search(r"for .*:\n(.*\n){0,3}? +return [\w.]+\(.*\)\n", run.source + "\n"):
        return (
            "It seems to return the outcome of the first branch that it tries. "
            "If that branch fails, go on to the next exit."
        )
    return None


def _worse_route(solver: Answer, run: Run, case: Case, priced: bool) -> Finding | str | None:
    maze, start, goal = case[:3]
    if priced and not _reads_costs(run, case):
        asking = "`graph.cost(a, b)`" if isinstance(maze, Graph) else "`maze.cost(a, b)`"
        return f"It never asks what a move costs. {asking} says."
    if run.misplaced_priority:
        return Cause.PRIORITY_AS_BLOCK, (
            f"Line {run.misplaced_priority.number} gives `put` two arguments. "
            f"{Cause.PRIORITY_AS_BLOCK.value}"
        )
    if "heappop" in run.source and "heappush" not in run.source and "heapify" not in run.source:
        return "`heappop` only finds the least item if the others went in by `heappush`."
    trace = _evidence(run, case)
    if trace.frontier_name == CALL_STACK:
        return "A recursive search keeps the first route that it finds, however long."
    # On a tiny maze, any frontier can look like a stack or a queue.
    wide = graph_cases()[-2]._replace(form=case.form) if isinstance(maze, Graph) else None
    wide = wide or open_case((0, 0), (4, 4), case, rough=not isinstance(maze, TileGrid))
    order = order_of(_evidence(wide.tried_by(solver), wide))
    if order == "newest":
        return (
            "It always takes the newest cell, which makes a stack, and a depth-first search. "
            + ("Take the cheapest one first, from a heap." if priced else _TAKE_OLDEST)
        )
    if order == "oldest" and priced:
        return "A queue gives cells in order of moves. Take the cheapest one first, from a heap."
    if order == "oldest":
        linked = Counter(change.cell for change in trace.changes("link"))
        return _MARK_SOONER if max(linked.values(), default=0) > 1 else None
    route, best = as_route(run.result, maze), (dijkstra if priced else bfs)(maze, start, goal)
    assert route and best
    return first_slip(trace, route, best, maze.cost if priced else lambda a, b: 1)


_TAKE_OLDEST = "To reach near cells before far ones, take the oldest, with `popleft()`."
_MARK_SOONER = (
    "It overwrites a cell's parent, though the first way to a cell is the shortest. "
    "Mark a cell as it joins the queue, not as it leaves."
)


def _reads_costs(run: Run, case: Case) -> bool:
    asks = r"\.cost\b|\.terrain\b|route_cost"
    if isinstance(case.maze, Graph):
        asks += r"|\.items\(|\.values\(|\.edges\(|\]\[|\.get\(" if case.form is None else "|."
    return not run.source or bool(re.search(asks, run.source))


def wall_cause(run: Run) -> Cause | None:
    if not run.source or ".exits(" in run.source or run.maze is None or isinstance(run.maze, Graph):
        return None
    return Cause.IGNORES_WALLS if ".neighbors(" in run.source else Cause.NEVER_LOOKS
