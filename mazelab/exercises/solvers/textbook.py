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
_USUAL = {
    "graph": "graph g adj adjacency adj_list adjacency_list",
    "start": "start source src s start_node start_vertex initial origin",
    "goal": "goal end target dest destination dst t end_node goal_node",
    "len(graph)": "n v num_nodes num_vertices",
    "set()": "visited seen",
    "[]": "path route",
}


def as_it_is_written(solver: Answer, cases: list[Case]) -> list[Case]:
    """The cases, with the arguments and the form of graph that the solver was written for."""
    parameters = inspect.signature(solver.function).parameters.values()
    needed = [each.name for each in parameters if each.default is each.empty]
    passed = [next((to for to in _USUAL if n.lower() in _USUAL[to].split()), "...") for n in needed]
    counts = [count for count in (3, 2) if _takes(solver, count)]
    # The third of `search(graph, start, visited=None)` is no goal.
    if len(counts) == 2 and needed[2:] == [] and _third_is_no_goal(solver):
        counts = [2]
    misplaced = any(to not in ("...", due) for to, due in zip(passed, _USUAL, strict=False))
    probes = [_given(_PROBE, count, form) for count in counts[:1] for form in (*FORMS, "")]
    scores = [_progress(solver, probe) for probe in probes]
    if not probes or (misplaced and not max(scores)[0]):
        call = f"{solver.name}({', '.join(passed)})"
        message = (
            f"The check calls `{solver.name}(graph, start, goal)` or `{solver.name}(graph, start)`"
            f", but it is defined as `{solver.name}({', '.join(needed)})`."
        )
        hint = f"Check `lambda graph, start, goal: {call}` in its place."
        if "..." in passed:
            hint += " For each `...`, put what that parameter needs."
        if "graph" not in passed:
            hint += " It must search the `graph` passed in, so give it a parameter for that."
        raise Fault("crashed", message, hint, maze=None)
    form = probes[scores.index(max(scores))].form
    return [_given(case, counts[0], form) for case in cases]


def _takes(solver: Answer, count: int) -> bool:
    try:
        inspect.signature(solver.function).bind(*range(count))
    except TypeError:
        return False
    return True


def _third_is_no_goal(solver: Answer) -> bool:
    names = list(inspect.signature(solver.function).parameters)
    return len(names) > 2 and names[2].lower() not in _USUAL["goal"].split()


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
        return readings(result[0], case) | readings(result[1], case)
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
