"""The judge of `mislead_astar` has its own copy of lesson 17's A*. The two must agree."""

from heapq import heappop, heappush
from math import inf
from random import Random

import nbformat
from lesson_exercises import ROOT

import mazelab as ml

PAIRS = ["SA", "SB", "SC", "AB", "BA", "AC", "CB", "BG", "CG"]


def lessons_astar():
    cells = nbformat.read(ROOT / "notebooks" / "17_shortest_paths.ipynb", as_version=4).cells
    names = {"ml": ml, "inf": inf, "heappop": heappop, "heappush": heappush}
    exec(next(cell.source for cell in cells if "def astar_once" in cell.source), names)
    return names["astar_once"]


def least_cost(graph, start):
    return ml.route_cost(graph, ml.solve(graph, "dijkstra", start=start, goal="G"))


def test_an_admissible_heuristic_passes_just_when_it_misleads_the_lessons_astar():
    astar_once, rng, verdicts = lessons_astar(), Random(0), set()
    for _ in range(150):
        edges = [(a, b, rng.randrange(6)) for a, b in PAIRS]
        graph = ml.Graph(edges, directed=True)
        h = {node: rng.choice([0, least_cost(graph, node)]) for node in graph}
        paid = ml.route_cost(graph, astar_once(graph, "S", "G", h))
        report = ml.check("mislead_astar", lambda edges=edges, h=h: (edges, h))
        assert report.ok == (paid > least_cost(graph, "S")), (edges, h, report)
        verdicts.add(report.problem)
    assert verdicts == {None, "consistent", "not-misled"}
