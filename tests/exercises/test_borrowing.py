import pytest

import mazelab as ml
from mazelab.exercises import own_work
from mazelab.exercises.judging.check import examine

OWN = """
def f(maze, start, goal):
    parent, waiting = {start: None}, [start]
    for cell in waiting:
        for other in maze.exits(cell):
            if other not in parent:
                parent[other] = cell
                waiting.append(other)
    return ml.route_to(goal, parent) if goal in parent else None
"""


@own_work("bfs")
def solving(solver):
    return ml.check_solver(solver.function)


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("call", "named"),
    [
        ("ml.solve(maze, start=start, goal=goal)", "`solve`"),
        ("ml.solvers.astar(maze, start, goal)", "`astar`"),
        ("ml.SOLVERS['dfs'].function(maze, start, goal)", "`dfs`"),
        ("ml.record_solver(maze, 'bfs', start=start, goal=goal).route", "`record_solver`"),
        ("ml.distances(maze, start)", "`distances`"),
        ("networkx.shortest_path(ml.to_networkx(maze), start, goal)", "networkx"),
    ],
)
def test_a_ready_made_search_is_named(cell, call, named):
    borrower = cell(f"import networkx\ndef f(maze, start, goal):\n    return {call}")
    report = examine(solving, borrower)
    assert report.problem == "borrowed" and named in report.message


def test_the_lessons_function_is_borrowed_only_from_another_cell(cell):
    wrapper = "def f(maze, start, goal):\n    return bfs(maze, start, goal)\n"
    lessons = OWN.replace("def f", "def bfs")
    assert examine(solving, cell(lessons + wrapper)).ok
    borrower = cell(wrapper)
    borrower.__globals__["bfs"] = cell(lessons + "f = bfs")
    assert "`bfs`, from another cell" in examine(solving, borrower).message


def test_building_blocks_and_self_tests_are_allowed(cell):
    assert examine(solving, cell(OWN, ("    for cell", "    ml.stats(maze)\n    for cell"))).ok


def test_the_rule_ends_with_its_judge():
    assert examine(solving, ml.solvers.bfs).problem == "borrowed"
    assert ml.check_solver(ml.solvers.bfs).ok
