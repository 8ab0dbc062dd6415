# ruff: noqa: E501  (The table holds one case a line.)
import pytest
from lesson_exercises import says

import mazelab as ml

NEIGHBORS = """
def f(cell, rows, cols):
    row, col = cell
    around = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
    return [(r, c) for r, c in around if 0 <= r < rows and 0 <= c < cols]
"""
SWAP_POP = """
def f(items, index):
    item = items[index]
    items[index] = items[-1]
    items.pop()
    return item
"""
ROUTE = """
def f(goal, parent):
    route = []
    while goal is not None:
        route.append(goal)
        goal = parent[goal]
    return route[::-1]
"""
SOURCES = {
    "neighbors": NEIGHBORS,
    "swap_pop": SWAP_POP,
    "rebuild_route": ROUTE,
}
CASES = [
    ("neighbors", "return [", "return  [", None, "corners"),
    ("neighbors", "return [", "yield from [", None, "corners"),
    ("neighbors", "0 <= r < rows", "r < rows", "outside", "no-bounds"),
    ("neighbors", "c < cols", "c <= cols", "outside", "no-bounds"),
    ("neighbors", "rows and 0 <= c < cols", "cols and 0 <= c < rows", "outside", "mixes-rows-and-columns"),
    ("neighbors", "0 <= r", "0 < r", "missing", "zero-is-inside"),
    ("neighbors", "around = [", "around = [cell, ", "not-adjacent", "no wall"),
    ("swap_pop", "items.pop()", "del items[-1]", None, "never moved"),
    ("swap_pop", "items[-1]\n    items.pop()", "items.pop()", "crashed", "last-item"),
    ("swap_pop", "items.pop()", "items = items[:-1]", "wrong-rest", "never-shortens"),
    ("swap_pop", "items.pop()", "item = items.pop()", "wrong-item", "overwrites-item"),
    ("rebuild_route", "route[::-1]", "tuple(reversed(route))", None, "every route"),
    ("rebuild_route", "[::-1]", "", "bad-route", "backwards"),
    ("rebuild_route", "while goal", "while parent[goal]", "bad-route", "no-start"),
    ("rebuild_route", "parent[goal]", "parent.pop(goal)", "changed-input", "must not change its arguments"),
    ("rebuild_route", "goal = parent[goal]", "", "never-ends", "`route` kept growing"),
]  # fmt: skip


@pytest.mark.parametrize(("exercise", "old", "new", "problem", "fragment"), CASES)
def test_judges(cell, exercise, old, new, problem, fragment):
    report = ml.check(exercise, cell(SOURCES[exercise], (old, new)))
    assert report.problem == problem, report
    assert says(report, fragment), report
    assert "<div" in report._repr_html_()


def test_a_misused_check_says_how_to_call_it():
    with pytest.raises(ValueError, match="swap_pop"):
        ml.check("swap", len)
    with pytest.raises(TypeError, match=r'check\("flat_union_find", \w+, \w+\)'):
        ml.check("flat_union_find", len)
    with pytest.raises(TypeError, match="no quotes"):
        ml.check("swap_pop", "swap_pop")
