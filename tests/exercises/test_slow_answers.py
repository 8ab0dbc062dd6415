"""Slow code is judged on what it finishes. Endless code is still called endless."""

import pytest

import mazelab as ml
from mazelab.exercises import Cause
from mazelab.exercises.running import pace
from mazelab.exercises.running.run import Run, Session

DEEPENING = """
def f(maze, start, goal):
    def search(route, moves):
        if route[-1] == goal:
            return route
        for other in maze.exits(route[-1]) if moves else []:
            if other not in route and (found := search([*route, other], moves - 1)):
                return found
    for moves in range(maze.rows * maze.cols):
        if found := search([start], moves):
            return found
"""
FLOYD_WARSHALL = """
def f(maze, start, goal):
    cells, far = maze.cells(), float("inf")
    cost = {a: {b: 0 if a == b else far for b in cells} for a in cells}
    step = {}
    for a in cells:
        for b in maze.exits(a):
            cost[a][b], step[a, b] = maze.cost(a, b), b
    for via in cells:
        for a in cells:
            for b in cells:
                if cost[a][via] + cost[via][b] < cost[a][b]:
                    cost[a][b], step[a, b] = cost[a][via] + cost[via][b], step[a, via]
    if cost[start][goal] == far:
        return None
    route = [start]
    while route[-1] != goal:
        route.append(step[route[-1], goal])
    return route
"""
DAWDLING = """
def f(maze, rng):
    for _ in range(len(maze.cells()) ** 3):
        pass
    ml.generators.prim(maze, rng)
"""


@pytest.fixture
def little_patience(monkeypatch):
    monkeypatch.setattr(pace, "SPARE_STEPS", 20_000)


def test_iterative_deepening_passes(cell):
    report = ml.check_solver(cell(DEEPENING), "shortest")
    assert report.ok, report


@pytest.mark.slow
def test_floyd_warshall_passes_on_the_sizes_that_it_finishes(cell):
    report = ml.check_solver(cell(FLOYD_WARSHALL), "cheapest")
    assert report.ok, report
    assert "stopped waiting for it on a maze of 12×13" in report.untried
    assert report.message.endswith(report.untried)


def test_slow_and_wrong_is_wrong(cell):
    flat = cell(FLOYD_WARSHALL, ("maze.cost(a, b)", "1"))
    assert ml.check_solver(flat, "cheapest").problem == "not-cheapest"


def test_a_loop_that_only_a_larger_maze_sets_off_is_endless(cell):
    stuck = cell(DEEPENING, ("    for moves in", "    while maze.cols > 4: pass\n    for moves in"))
    assert ml.check_solver(stuck).problem == "never-ends"


def test_a_slow_generator_is_told_what_went_untried(cell, little_patience):
    report = ml.check_generator(cell(DAWDLING), like="prim")
    assert report.ok, report
    assert "skipped the comparison with `prim`" in report.message
    assert "They are the kind" not in report.message


def test_a_judge_that_needs_the_result_says_slow_and_not_endless(cell, little_patience):
    source = "def f(items, index):\n for _ in range(8 ** len(items)): pass\n"
    source += " items[index], items[-1] = items[-1], items[index]\n return items.pop()"
    report = ml.check("swap_pop", cell(source))
    assert (report.problem, report.cause) == ("too-slow", Cause.SLOW)


def test_logging_is_not_counted_as_work(cell):
    source = "import logging\ndef f():\n    for n in range(100):\n        logging.warning('%s', n)"
    logged, silent = cell(source), cell(source, ("logging.warning", "slice"))
    assert Run(Session([]), logged, (), {}).work == Run(Session([]), silent, (), {}).work
