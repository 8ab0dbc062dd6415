"""The keys are compared with the sheets' own instructions, followed here step by step."""

from functools import cache
from itertools import combinations, pairwise

import networkx as nx
import numpy as np
import pytest
from click.testing import CliRunner
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_pdf import PdfPages
from pypdf import PdfReader

import mazelab as ml
from mazelab.cli import main
from mazelab.teaching.paper import graph_worksheet
from mazelab.teaching.paper.graph_problems import different_problems

TASKS = ["dijkstra", "astar", "kruskal"]


@cache
def problems(task):
    return different_problems(task, 20, 0)


def search_by_hand(graph, h):
    best, frontier, rows, removed = {"S": 0}, {"S"}, [], []
    while True:
        node = min(frontier, key=lambda n: best[n] + h.get(n, 0))
        frontier.remove(node)
        removed.append(node)
        if node == "G":
            return [*rows, (f"G, at {best['G']}", "Stop", "")], removed
        relaxed = []
        for other in sorted(set(graph[node]) - set(removed)):
            new, old = best[node] + int(graph[node][other]["weight"]), best.get(other)
            assert new != old
            fate = "" if old is None else f" (replaces {old})" if new < old else " (too high)"
            relaxed.append(f"{other} {new}{fate}")
            best[other] = min(new, old or new)
            frontier.add(other)
        by_f = {best[n] + h.get(n, 0): n for n in frontier}
        assert len(by_f) == len(frontier), "A tie"
        waiting = ", ".join(f"{by_f[f]} {f}" for f in sorted(by_f))
        rows.append((f"{node}, at {best[node]}", ", ".join(relaxed) or "None", waiting))


@pytest.mark.parametrize("task", ["dijkstra", "astar"])
def test_a_search_has_one_right_table_and_one_cheapest_route(task):
    for problem in problems(task):
        graph = ml.to_networkx(problem.graph)
        assert problem.rows == search_by_hand(graph, problem.heuristic)[0]
        [route] = nx.all_shortest_paths(graph, "S", "G", weight="weight")
        assert problem.chosen == list(pairwise(route))
        assert problem.answers["Route"] == ", ".join(route)
        assert int(problem.answers["Cost"]) == nx.path_weight(graph, route, "weight")


def test_dijkstra_improves_a_distance():
    assert all("replaces" in str(problem.rows) for problem in problems("dijkstra"))


def test_the_heuristic_is_consistent_and_saves_work_but_does_not_give_the_route_away():
    for problem in problems("astar"):
        graph, h = ml.to_networkx(problem.graph), problem.heuristic
        assert h["G"] == 0
        assert all(abs(h[a] - h[b]) <= w for a, b, w in graph.edges(data="weight"))
        removed = search_by_hand(graph, h)[1]
        cost = nx.single_source_dijkstra_path_length(graph, "S")
        assert len(problem.chosen) + 1 < len(removed) <= sum(c < cost["G"] for c in cost.values())
        assert problem.answers["Never removed"] == ", ".join(sorted(set(graph) - set(removed)))


def test_kruskal_refuses_an_edge_on_its_way_to_the_minimum_spanning_tree():
    for problem in problems("kruskal"):
        graph = ml.to_networkx(problem.graph)
        edges = {int(weight): sorted((a, b)) for a, b, weight in graph.edges(data="weight")}
        assert len(edges) == graph.size(), "A tie"
        part, rows = {node: node for node in graph}, []
        for weight, (a, b) in sorted(edges.items()):
            if part[a] != part[b]:
                joined = "".join(sorted(part[a] + part[b]))
                part |= dict.fromkeys(joined, joined)
                rows.append((f"{a}–{b}, {weight}", "Yes", ", ".join(sorted(set(part.values())))))
            elif len(part[a]) < len(graph):
                rows.append((f"{a}–{b}, {weight}", "No", ""))
        assert problem.rows == rows and "No" in str(rows)
        tree = nx.minimum_spanning_tree(graph)
        assert set(map(frozenset, problem.chosen)) == set(map(frozenset, tree.edges))
        assert int(problem.answers["Total weight"]) == tree.size("weight")


@pytest.mark.parametrize("task", TASKS)
def test_graphs_differ_fit_their_table_and_have_no_crossing_edges(task):
    def side(a, b, c):
        return np.sign(np.linalg.det([np.subtract(b, a), np.subtract(c, a)]))

    assert len({str(problem.rows) for problem in problems(task)}) == 20
    for problem in problems(task):
        assert len(problem.rows) <= graph_worksheet.SHEETS[task].rows
        at = problem.graph.positions
        for (a, b), (c, d) in combinations(
            [(at[a], at[b]) for a, b, _ in problem.graph.edges()], 2
        ):
            if len({a, b, c, d}) == 4:
                assert side(a, b, c) == side(a, b, d) or side(c, d, a) == side(c, d, b)


@pytest.mark.parametrize(
    ("task", "first"),
    [
        ("dijkstra", "AC10 AD6 AB3 AS6 CD12 DB6 DG6 DF3 BS2 BF8 FG1"),
        ("astar", "SC1 SA1 CA6 CF9 CD9 AD6 AB11 DF12 DB5 DG8 FG2"),
        ("kruskal", "GF1 GE4 FD7 FC13 FE14 BE3 BC9 BA19 EC5 CA12 CD17"),
    ],
)
def test_a_seed_names_a_graph(task, first):
    assert " ".join(f"{a}{b}{w:g}" for a, b, w in problems(task)[0].graph.edges()) == first
    assert different_problems(task, 1, 3)[0].rows == problems(task)[3].rows


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize(("paper", "per_page"), [("letter", "2"), ("a4", "2"), ("a4", "1")])
def test_no_words_overlap_or_leave_the_page(tmp_path, monkeypatch, task, paper, per_page):
    pages = []
    monkeypatch.setattr(PdfPages, "savefig", lambda _, figure: pages.append(figure))
    monkeypatch.setattr(graph_worksheet, "different_problems", lambda *_: problems(task)[:4])
    options = ["--task", task, "--paper", paper, "--per-page", per_page, "--title", "W" * 40]
    CliRunner().invoke(main, ["worksheet", str(tmp_path / "sheet.pdf"), *options])
    assert len(pages) == 8 // int(per_page)
    for page in pages[0], *pages[-2:]:
        renderer = FigureCanvasAgg(page).get_renderer()
        texts = [*page.texts, *(text for ax in page.findobj(Axes) for text in ax.texts)]
        boxes = [(t.get_text(), t.get_window_extent(renderer)) for t in texts if t.get_text()]
        assert all(0 < box.x0 < box.x1 < page.bbox.x1 - 0.5 * page.dpi for _, box in boxes)
        assert [(a, b) for (a, p), (b, q) in combinations(boxes, 2) if p.overlaps(q)] == []


@pytest.mark.parametrize("task", TASKS)
def test_only_the_key_shows_the_answers(tmp_path, task):
    path, problem = tmp_path / "sheet.pdf", problems(task)[0]
    CliRunner().invoke(main, ["worksheet", "--task", task, str(path), "-n", "1", "--seed", "0"])
    pages = PdfReader(path).pages
    # Some versions of pypdf take kerning for a space.
    question, key = (page.extract_text().replace(" ", "") for page in pages)
    secrets = [row[0] for row in problem.rows[1:]]
    secrets += [f"{name}: {answer}" for name, answer in problem.answers.items()]
    assert not any(secret.replace(" ", "") in question for secret in secrets)
    assert all(secret.replace(" ", "") in key for secret in secrets)
    assert [b" 4 w" in b" ".join(p.get_contents().get_data().split()) for p in pages] == [
        False,
        True,
    ]
