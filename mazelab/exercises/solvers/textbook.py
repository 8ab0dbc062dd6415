"""Searches as textbooks write them: on a dict, perhaps with no goal, and with any usual result."""

import inspect
from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np

from mazelab.core import Graph
from mazelab.exercises.report import Fault
from mazelab.exercises.results import as_route
from mazelab.exercises.running.answers import Answer
from mazelab.exercises.running.case import FORMS, Case

INFINITE = 10**9  # A cost this high stands for no route, as `sys.maxsize` does.
_PROBE = Case(Graph([("A", "B", 2), ("B", "C", 3)]), "A", "C")
# What to pass for a parameter, by its usual names.
_NAMES = {
    "graph": "graph g adj adjacency adj_list adjacency_list",
    "start": "start source src s start_node start_vertex initial origin",
    "goal": "goal end target dest destination dst t end_node goal_node",
    "len(graph)": "n num_nodes num_vertices",
    "set()": "visited seen",
    "[]": "path route",
}
_USUAL = {name: value for value, names in _NAMES.items() for name in names.split()}


def as_it_is_written(solver: Answer, cases: list[Case]) -> list[Case]:
    """The cases, with the arguments and the form of graph that the solver gets furthest with."""
    counts = [count for count in (3, 2) if _takes(solver, count)]
    probes = [_given(_PROBE, count, form) for count in counts for form in (*FORMS, "")]
    scores = {probe: _progress(solver, probe) for probe in probes}
    if not any(runs for _, runs, _ in scores.values()):
        _require_usual_order(solver, is_callable=bool(counts))
    best = max(probes, key=scores.__getitem__)
    return [_given(case, len(best.arguments), best.form) for case in cases]


def _require_usual_order(solver: Answer, is_callable: bool) -> None:
    """Offer a lambda, unless the names of the parameters suggest that the call was right."""
    parameters = inspect.signature(solver.function).parameters.values()
    needed = [each.name for each in parameters if each.default is each.empty]
    passed = [_USUAL.get(name.lower(), "...") for name in needed]
    pairs = zip(passed, ["graph", "start", "goal"], strict=False)
    if is_callable and all(value in ("...", due) for value, due in pairs):
        return
    name = solver.name
    message = (
        f"The check calls `{name}(graph, start, goal)` or `{name}(graph, start)`, "
        f"but it is defined as `{name}({', '.join(needed)})`."
    )
    hint = f"Check `lambda graph, start, goal: {name}({', '.join(passed)})` instead."
    if "..." in passed:
        hint += " For each `...`, put what that parameter needs."
    if "graph" not in passed:
        hint += (
            " It must search the `graph` that it is given, so it needs a parameter for that graph."
        )
    raise Fault("crashed", message, hint, maze=None)


def _takes(solver: Answer, count: int) -> bool:
    try:
        inspect.signature(solver.function).bind(*range(count))
    except TypeError:
        return False
    return True


def _given(case: Case, count: int, form: str) -> Case:
    return Case(*case.arguments[:count], ends=case.ends, form=form)


def _progress(solver: Answer, probe: Case) -> tuple[bool, bool, int]:
    """Whether it finds a way, and whether it runs. If it does neither, how far it gets."""
    # A bare dict has no `exits`, so a function that was written for a Graph gets one.
    run = solver.afresh(
        probe, lambda f, graph, *ends: f(dict(graph) if probe.form else graph, *ends)
    )
    if run.error:
        return False, False, 0 if run.guard.stopped else run.guard.steps
    return all(part is not None for part in readings(run.result, probe).values()), True, 0


def readings(result: Any, case: Case) -> dict[str, Any]:
    """Each part of a result, by how it was read: a route, a cost, or None for no route."""
    if _means_none(result):
        return {"": None}
    if isinstance(result, Mapping):
        return _table(result, case)
    if isinstance(result, Real) and result is not True:
        return {"a cost": result}
    is_pair = isinstance(result, tuple | list) and len(result) == 2
    if is_pair and not any(part in case.maze for part in result):
        first, second = (readings(part, case) for part in result)
        if not any(kind in second for kind in first if kind):  # Of two alike, which is meant?
            return first | second
    return {"a route": result}


def _means_none(value: Any) -> bool:
    if isinstance(value, bool | np.bool_):
        return not value
    if isinstance(value, Real):
        return value == -1 or float(value) >= INFINITE
    return value is None or as_route(value) == []


def _table(table: Mapping[Any, Any], case: Case) -> dict[str, Any]:
    graph, start, goal = case.maze, case.start, case.goal
    values = [value for value in table.values() if not _means_none(value) and value != ""]
    if all(value in graph for value in values):
        route = [goal]
        while route[0] != start and (up := table.get(route[0])) in graph and up not in route:
            route.insert(0, up)
        return {"a table of parents": route if len(route) > 1 or goal == start else None}
    entry = None if _means_none(table.get(goal)) else table[goal]
    kind = "distances" if all(isinstance(value, Real) for value in values) else "routes"
    return {f"a table of {kind}": entry}
