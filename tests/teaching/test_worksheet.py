import re
import subprocess
import sys
from itertools import takewhile

import networkx as nx
import pytest
from click.testing import CliRunner
from pypdf import PdfReader

import mazelab as ml
from mazelab.cli import main
from mazelab.teaching.paper.worksheet import different_mazes, visiting_order


def worksheet(path, *options):
    return CliRunner().invoke(main, ["worksheet", str(path), *options])


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("Letter", (612, 792))])
def test_numbered_mazes_are_followed_by_their_key(tmp_path, paper, points):
    path = tmp_path / "sheet.pdf"
    assert worksheet(path, "-n", "3", "--paper", paper, "--title", "$5 <b> $").exit_code == 0
    pages = PdfReader(path).pages
    assert {(round(p.mediabox.width), round(p.mediabox.height)) for p in pages} == {points}
    texts = [page.extract_text() for page in pages]
    assert ["Answer key" in text for text in texts] == [False, False, True, True]
    assert ["Maze 3" in text for text in texts] == [False, True, False, True]
    assert "$5 <b> $" in texts[0]
    route_colour = b"0.8352941176 0.368627451 0 RG"
    assert [route_colour in p.get_contents().get_data() for p in pages] == [False] * 2 + [True] * 2


def test_a_seed_gives_the_same_file(tmp_path):
    files = []
    for seed in "0", "0", "9":
        worksheet(tmp_path / "sheet.pdf", "--trace", "-n", "1", "--seed", seed)
        files.append((tmp_path / "sheet.pdf").read_bytes())
    assert files[0] == files[1] != files[2]


def test_no_maze_is_set_twice():
    mazes = different_mazes(lambda seed: ml.generate(2, 3, "wilson", seed=seed), 15, 0, "solve")
    assert len({maze.fingerprint for maze in mazes}) == 15


@pytest.mark.parametrize("seed", range(5))
def test_the_key_numbers_cells_as_networkx_visits_them(seed):
    maze = ml.braid(ml.generate(4, 5, seed=seed), 0.5)
    graph = nx.DiGraph({cell: maze.exits(cell) for cell in maze.cells()})
    for solver, edges in ("bfs", nx.bfs_edges), ("dfs", nx.dfs_edges):
        order = [maze.start, *(cell for _, cell in edges(graph, maze.start))]
        assert visiting_order(maze, solver) == order[: order.index(maze.goal) + 1]


def test_plain_sheets_take_the_mazes_of_successive_seeds():
    mazes = different_mazes(lambda seed: ml.generate(4, 5, seed=seed), 5, 7, "solve")
    assert mazes == [ml.generate(4, 5, seed=seed) for seed in range(7, 12)]


def test_on_a_trace_sheet_dfs_backs_up_and_differs_from_bfs():
    def make(seed):
        return ml.braid(ml.generate(4, 5, "wilson", seed=seed), 0.5)

    for maze in different_mazes(make, 20, 0, "trace"):
        graph = nx.DiGraph({cell: maze.exits(cell) for cell in maze.cells()})
        deep, wide = (
            list(takewhile(lambda edge, goal=maze.goal: edge[1] != goal, edges(graph, maze.start)))
            for edges in (nx.dfs_edges, nx.bfs_edges)
        )
        route = nx.shortest_path(nx.dfs_tree(graph, maze.start), maze.start, maze.goal)
        assert any(cell not in route for _, cell in deep)
        assert [cell for _, cell in deep] != [cell for _, cell in wide]


@pytest.mark.parametrize(
    ("options", "remark"),
    [
        (["--rows", "3", "--cols", "3", "--braid", "1"], "In 6 of 6 mazes"),
        (["--rows", "2", "--cols", "3", "--braid", "0"], "In 3 of 6 mazes"),
        ([], "Wrote"),
    ],
)
def test_a_trace_sheet_says_when_too_few_mazes_make_dfs_back_up(tmp_path, options, remark):
    result = worksheet(path := tmp_path / "sheet.pdf", "--trace", "--seed", "0", *options)
    assert result.exit_code == 0 and result.stderr.startswith(remark)
    assert "Maze 6" in PdfReader(path).pages[-1].extract_text()


def test_trace_is_a_flag_and_short_for_a_task(tmp_path):
    short, long = tmp_path / "short.pdf", tmp_path / "long.pdf"
    CliRunner().invoke(main, ["worksheet", "--trace", str(short), "-n", "1", "--seed", "0"])
    worksheet(long, "--task", "trace", "-n", "1", "--seed", "0")
    assert short.read_bytes() == long.read_bytes()


def test_a_full_disk_ends_in_one_line_and_keeps_the_old_file(tmp_path):
    pytest.importorskip("resource")
    path = tmp_path / "sheet.pdf"
    path.write_text("old")
    script = (
        "import resource, mazelab.cli, mazelab.teaching.paper.worksheet\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))\n"
        "mazelab.cli.main()"
    )
    command = [sys.executable, "-B", "-c", script, "worksheet", str(path), "--seed", "1"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (2, f"Error: {path}: File too large.\n")
    assert path.read_text() == "old" and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--rows", "2", "--cols", "2"], "only 4 different mazes"),
        (["--rows", "1"], "only 1 different maze of"),
        (["--trace", "--rows", "1"], "no maze of this size that the two searches number"),
        (["--trace", "--rows", "2", "--cols", "2", "--braid", "0"], "more rows and columns"),
        (["--trace", "--task", "astar"], "--trace is short for --task trace"),
        (["--task", "kruskal", "--braid", "0"], "Leave out --braid"),
        (["--task", "astar", "--rows", "4", "-a", "wilson"], "Leave out --rows and --algorithm"),
        (["--task", "dijkstra", "--per-page", "3"], "too small"),
        (["--title", "\U0010fffd"], "No installed font can draw"),
        (["--rows", "100", "--per-page", "12"], "too small"),
        (["--algorithm", "nope"], "Unknown generator"),
        (["--seed", "-1"], "seed must be 0 or more"),
    ],
)
def test_a_refusal_names_the_cause_and_keeps_the_old_file(tmp_path, options, message):
    path = tmp_path / "sheet.pdf"
    path.write_text("old")
    result = worksheet(path, *options)
    assert result.exit_code == 2 and message in result.stderr
    assert path.read_text() == "old"


@pytest.mark.parametrize(
    "options", ["--trace -n 2 --rows 3 -a prim --braid 0.25", "--task astar -n 1 --paper letter"]
)
def test_every_page_has_the_command_that_makes_it_again(tmp_path, options):
    worksheet(first := tmp_path / "first.pdf", *options.split())
    texts = [page.extract_text() for page in PdfReader(first).pages]
    [recipe] = {re.search("mazelab worksheet (.*)", text)[1] for text in texts}
    worksheet(again := tmp_path / "again.pdf", *recipe.split())
    assert again.read_bytes() == first.read_bytes()


def test_a_second_sheet_gets_a_name_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = [CliRunner().invoke(main, ["worksheet", "-n", "1"]).stderr for _ in range(2)]
    assert {path.name for path in tmp_path.iterdir()} == {"worksheet.pdf", "worksheet-2.pdf"}
    assert "Wrote worksheet-2.pdf" in said[1]


def test_only_an_unedited_worksheet_is_replaced(tmp_path):
    worksheet(path := tmp_path / "sheet.pdf", "-n", "1")
    ml.save(ml.generate(2, 2, seed=1), tmp_path / "maze.pdf")
    saved_maze = (tmp_path / "maze.pdf").read_bytes()
    for content in path.read_bytes() + b"% An annotation", b"%PDF of my own", saved_maze:
        path.write_bytes(content)
        result = worksheet(path, "-n", "1")
        assert result.exit_code == 2 and "name another file" in result.stderr
        assert path.read_bytes() == content
