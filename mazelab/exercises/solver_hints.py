"""Guessing the mistake behind a solver's fault, from its result and its code."""

import re
from typing import Any

from mazelab.exercises.causes import Cause
from mazelab.exercises.report import Fault
from mazelab.exercises.results import as_route
from mazelab.exercises.running import Run
from mazelab.exercises.solver_cases import Case


def failure_hint(run: Run, fault: Fault, solvable: bool) -> str | None:
    if fault.problem == "crashed" and not solvable and isinstance(run.error, LookupError):
        return (
            "There is no route here, so the search runs out of cells and never reaches the goal. "
            "Return None then, before trying to rebuild a route."
        )
    if fault.problem != "never-ends" or fault.cause in (Cause.EMPTY_QUEUE, Cause.RECURSION):
        return None
    line = fault.details.get("line")
    if line and line.text.startswith("while") and _parents_circle(run):
        return (
            "The parent pointers run in a circle, so following them never ends. Mark the start "
            "as visited at the outset, and do not overwrite the parent of a visited cell."
        )
    if not solvable and run.looks > 10 * run.cells:
        return (
            "There is no route here, so the search must notice that it has run out of new cells. "
            "It can only do so if it remembers where it has been, and stops when none is left."
        )
    return None


def _parents_circle(run: Run) -> bool:
    tables = (value for frame, _ in run.frames for value in frame.f_locals.values())
    return any(
        isinstance(cell, tuple) and isinstance(up, tuple) and up != cell and table.get(up) == cell
        for table in tables
        if type(table) is dict and len(table) < 1_000
        for cell, up in table.items()
        if as_route([up])
    )


def missed_hint(run: Run, case: Case) -> str | None:
    if not re.search(r"\breturn (?!None\b)|lambda", run.source) and run.source:
        return "The function never returns a value. Printing a route does not return it."
    if re.search(r"return .*\.reverse\(\)|= .*\.reverse\(\)", run.source):
        return "`route.reverse()` works in place and returns None. Use `route[::-1]`."
    waiting = [name for name in ("queue", "stack", "frontier") if _size(run.variables.get(name))]
    if waiting:
        return (
            f"It gave up while `{waiting[0]}` still held cells. "
            "Is `return None` or a `break` inside the loop?"
        )
    if run.deepest > 1 and re.search(r"for .*:\n(.*\n){0,3}? +return \w+\(.*\)\n", run.source):
        return (
            "It seems to return the outcome of the first branch that it tries. "
            "If that branch fails, go on to the next exit."
        )
    return None


def _size(value: Any) -> int:
    return len(value) if hasattr(value, "__len__") else 0


def wall_cause(run: Run) -> Cause | None:
    if not run.source or ".exits(" in run.source:
        return None
    return Cause.IGNORES_WALLS if ".neighbors(" in run.source else Cause.NEVER_LOOKS


def order_hint(run: Run) -> str | None:
    source = run.source
    if "heappop" in source:
        if "heappush" not in source:
            return "`heappop` only finds the least item if the others went in by `heappush`."
        return (
            "Look at what the heap is ordered by. It must be the whole cost so far, plus at most "
            "an estimate of the rest that is never too high."
        )
    if any(code.co_name in code.co_names + code.co_freevars for code in run.codes.values()):
        return "A recursive search keeps the first route that it finds, however long."
    if re.search(r"\.pop\((-1)?\)", source) and not re.search(r"popleft|pop\(0\)|min\(", source):
        return (
            "`pop()` takes the newest cell, which makes a stack, and a depth-first search. "
            "To reach near cells before far ones, take the oldest, with `popleft()`."
        )
    if "appendleft" in source and "popleft" in source:
        return "It adds and takes at the same end of the deque, which makes it a stack."
    if re.search(r"popleft|pop\(0\)", source) and re.search(r"\.cost\b", source):
        return "A queue gives cells in order of moves. Take the cheapest one first, from a heap."
    if re.search(r"popleft|pop\(0\)", source):
        return (
            "The first way to a cell is the shortest, so check that nothing overwrites its "
            "parent: mark a cell as it joins the queue, not as it leaves."
        )
    return None
