import io
from statistics import fmean

import pytest
from jupyter_client.manager import run_kernel

import mazelab as ml
from mazelab.display.figures import comparison
from mazelab.display.figures.comparison import compare
from mazelab.display.figures.sheets import offscreen, png_of


def test_generators_by_name_by_function_and_with_options():
    def mine(maze, rng):
        ml.GENERATORS["prim"].function(maze, rng)

    result = compare(["prim", mine, ("prim", {"bias": 1})], 5, 8, seeds=4)
    assert list(result.values) == ["prim", "mine", "prim, bias=1"]
    assert result.values["prim"] == result.values["mine"] != result.values["prim, bias=1"]
    shares = [ml.stats(ml.generate(5, 8, seed=seed)).dead_ends / 40 for seed in range(4)]
    assert result.mean("prim", "dead_end_share") == fmean(shares)
    assert f"{fmean(shares):.1%}" in repr(result)


def test_solvers_share_mazes_and_a_failure_has_no_length():
    def island(seed):
        maze = ml.Maze(5, 5)
        maze.carve_all()
        maze.goal = (2, 2)
        return maze

    result = compare(["astar", "wall_follower"], seeds=2, mazes=island)
    assert repr(result).splitlines() == [
        "Means over 2 mazes",
        "algorithm      solved  cells_searched  route_length  route_cost",
        "astar            100%             4.0           4.0         4.0",
        "wall_follower      0%            16.0             -           -",
    ]


def test_searched_cells_are_counted_on_mazes_large_enough_to_be_compiled():
    result = compare(["flood"], seeds=1, mazes=lambda seed: ml.generate(250, 250, seed=seed))
    assert result.values["flood"]["cells_searched"] == [250 * 250]


def test_labels_stay_text_and_the_plot_shows_every_seed():
    label = r"<b>$\oops$"
    result = compare({label: "prim"}, 4, 4, seeds=3)
    assert "<b>" not in result.table._repr_html_()
    assert "&lt;b&gt;" in result.table._repr_html_()
    with offscreen() as figures:
        (ax,) = result.plot("route_length")
    assert png_of(figures[0]).startswith(b"\x89PNG")
    assert ax.get_yticklabels()[0].get_text() == label
    assert list(ax.lines[0].get_xdata()) == result.values[label]["route_length"]


@pytest.mark.parametrize(
    ("algorithms", "options", "message"),
    [
        ("prim", {}, "Give a list"),
        ([], {}, "nothing to compare"),
        (["prim", "bfs"], {}, "Compare them separately"),
        (["prim", "prim"], {}, "Pass a dict"),
        (["prims"], {}, "Choose from prim"),
        (["prim"], {"seeds": 0}, "1 or more"),
        (["prim"], {"seeds": 10**9}, "limit"),
        (["bfs"], {"mazes": ml.Maze(2, 2)}, "from a seed to a maze"),
    ],
)
def test_bad_input(algorithms, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        compare(algorithms, **options)


@pytest.mark.parametrize(
    ("terminal", "slow", "shown"), [(True, 0, True), (True, 1e6, False), (False, 0, False)]
)
def test_outside_a_notebook_the_bar_needs_a_terminal_and_slow_work(
    monkeypatch, terminal, slow, shown
):
    stderr = io.StringIO()
    stderr.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", stderr)
    monkeypatch.setattr(comparison, "SLOW", slow)
    compare(["prim"], 3, 3, seeds=2)
    assert bool(stderr.getvalue()) == shown


def test_in_a_notebook_the_bar_is_wiped_and_unattended_runs_never_see_it():
    code = "from mazelab.display.figures import comparison as c\n"
    code += "c.SLOW = 0; c.compare(['prim'], seeds=2)"

    def outputs(client, attended):
        messages = []
        client.execute_interactive(
            code, allow_stdin=attended, output_hook=messages.append, timeout=90
        )
        contents = [message["content"] for message in messages]
        assert not any("text" in content or "evalue" in content for content in contents)
        return [content["data"] for content in contents if "data" in content]

    with run_kernel() as client:
        table, picture = outputs(client, attended=False)
        *bar, wiped, same_table, _ = outputs(client, attended=True)
    assert "text/html" in table
    assert "image/png" in picture
    assert "0/2" in bar[0]["text/plain"]
    assert (wiped, same_table) == ({}, table)
