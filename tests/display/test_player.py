"""What the player sends to the browser. The tests in tests/browser/ check what is painted."""

import base64
import gzip
import json
import re
import subprocess
import sys
from itertools import accumulate

import ipywidgets as widgets
import numpy as np
import pytest
from sample_runs import ROADS, RUNS

import mazelab as ml
from mazelab.display.browser import player as players
from mazelab.display.browser.film import film
from mazelab.display.browser.pages import as_json
from mazelab.display.still import still
from mazelab.recording.replay import Replay
from mazelab.teaching.stills import WIDGET_VIEW


def revived(value):
    return list(accumulate(value["differences"])) if "differences" in value else value


def unpacked(player):
    return json.loads(
        gzip.decompress(base64.b64decode(player.film.split(",")[1])), object_hook=revived
    )


def showing(things, moment):
    lives = enumerate(zip(things["born"], things["lasts"], strict=True))
    return [at for at, (born, lasts) in lives if born <= moment < born + (lasts or np.inf)]


def sent(run, moment):
    """Each shape or word, as its colour and then its points in thousandths."""
    found = []
    for layer in run["layers"]:
        for at in showing(layer, moment):
            form, place = layer["forms"][layer["form"][at]], (layer["x"][at], layer["y"][at])
            points = place if layer["font"] else (np.reshape(form, (-1, 2)) + place).ravel()
            found.append((layer["color"], form[0] if layer["font"] else "", *map(int, points)))
    return sorted(found)


@pytest.mark.parametrize("name", RUNS)
def test_every_moment_holds_the_shapes_of_a_fresh_still(name):
    trace = RUNS[name]()
    [run], last = unpacked(ml.player(trace, code=False))["runs"], len(trace.steps) - 1
    for step in {0, 1, last - 1, last, *np.random.default_rng(0).integers(last, size=12).tolist()}:
        page = still([(None, {"maze": trace, "step": step})])
        [fresh] = json.loads(as_json(film(page)), object_hook=revived)["runs"]
        assert sent(run, step) == sent(fresh, 0), step


@pytest.mark.parametrize("most", [50_000, 40])
def test_the_lit_line_and_the_frontier_are_those_of_each_step(most, monkeypatch):
    monkeypatch.setattr(players, "MOST_STEPS", most)
    trace = RUNS["recursion"]()
    data, replay = unpacked(ml.player(trace)), Replay(trace)
    code, frontier = data["panel"]["code"], data["panel"]["frontier"]
    for moment, number in enumerate(data["steps"]):
        source, line = trace.steps[number][1:3]
        lit = code["sources"][code["source"][moment]][code["line"][moment]]
        assert lit == source.lines[line - source.first_line]
        entries = [entry.text for entry in replay.seek(number).frontier.values()]
        assert [frontier["texts"][at] for at in showing(frontier, moment)] == entries


def test_a_long_run_is_thinned_says_so_and_keeps_the_step_asked_for(monkeypatch):
    trace = ml.record_generator(4, 5, seed=3)
    whole = unpacked(ml.player(trace))
    assert not whole["thinned"] and whole["steps"] == list(range(len(trace.steps)))
    monkeypatch.setattr(players, "MOST_STEPS", 21)
    player = ml.player(trace, step=101)
    data = unpacked(player)
    assert "21 of the 316 steps are kept" in data["thinned"]
    assert data["thinned"] in player._repr_mimebundle_()["text/plain"]
    assert {0, 101, 316} <= set(data["steps"])
    for moment, step in enumerate(data["steps"]):
        assert sent(data["runs"][0], moment) == sent(whole["runs"][0], step)
    monkeypatch.setattr(players, "MOST_TICKS", 5)
    assert "4 of the" in unpacked(ml.race([trace, trace]))["thinned"]


def test_carving_too_large_to_send_is_refused(monkeypatch):
    monkeypatch.setattr("mazelab.display.runs.run.MOST_CARVED", 19)
    with pytest.raises(ValueError, match=r"too large.* 19 cells.*plot"):
        ml.player(ml.record_generator(4, 5))


def test_racing_solvers_get_one_expansion_each_a_step_and_report_their_costs():
    maze = ml.with_terrain(ml.braid(ml.generate(6, 6, seed=2)))
    traces = [ml.record_solver(maze, name) for name in ("bfs", "dijkstra")]
    for run, trace in zip(unpacked(ml.race(traces))["runs"], traces, strict=True):
        expansions = dict(run["counts"])["expansions"]
        assert expansions[:6] == list(range(6)) and run["endsAt"] == trace.count("look")
        assert float(run["ending"].split("cost ")[1]) == ml.route_cost(maze, trace.route)


def test_the_player_names_each_variable_and_admits_what_it_lacks():
    def roles(trace):
        return "`".join(unpacked(ml.player(trace))["panel"]["roles"])

    def peek(graph, node):
        while graph[node]:
            node = min(graph[node])

    assert "`parent` as the parents" in roles(RUNS["graph"]())
    assert "No variable" not in roles(RUNS["graph"]())
    assert "found for: frontier, marks, parents, distances so far" in roles(
        ml.record(peek, ROADS, "A")
    )
    large = ml.with_terrain(ml.generate(17, 17, seed=1))
    assert "too large to show the distances" in roles(ml.record_solver(large, "dijkstra"))


def test_labels_take_the_place_of_costs():
    [run] = unpacked(ml.player(RUNS["graph"](), labels={"B": "h=3"}))["runs"]
    assert {word for _, word, *_ in sent(run, 40)} == {"", "h=3", *"ABCD", *"9215"}


def test_released_calls_work_and_only_a_box_needs_the_kernel():
    trace = ml.record_generator(3, 3, seed=1)
    last = len(trace.steps) - 1
    steps = [ml.player(trace, step=step, code=False).step for step in (-1, 10**6, -(10**6), 7)]
    assert steps == [last, last, 0, 7]
    player, race = ml.player(trace), ml.race({"a": trace, "b": trace}, title="t", columns=1)
    assert not issubclass(type(player), widgets.Widget)
    assert WIDGET_VIEW not in player._repr_mimebundle_()
    box = widgets.VBox([player, race])
    assert box.get_state()["children"] == [
        f"IPY_MODEL_{each.comm.comm_id}" for each in box.children
    ]
    assert widgets.AppLayout(center=race).children == (race,)
    player.slider.value = 5
    assert player.step == 5
    player.go_to(10**6)
    assert player.slider.value == player.last == last and player.trace is trace


def test_the_digest_covers_the_source_as_well_as_the_picture():
    def one(maze, rng):
        maze.carve((0, 0), (0, 1))

    first = repr(ml.player(ml.record_generator(1, 2, one)))

    def one(maze, rng):
        maze.carve((0, 0), (0, 1))  # The same picture.

    again = [repr(ml.player(ml.record_generator(1, 2, one))) for _ in range(2)]
    assert first != again[0] == again[1]


def test_saving_takes_only_html_and_a_failure_leaves_the_file(tmp_path):
    player = ml.player(RUNS["graph"]())
    player.save(tmp_path / "RUN.HTML")
    assert not re.search(r"https?:|fetch\(|import\b", (tmp_path / "RUN.HTML").read_text("utf-8"))
    (tmp_path / "run.gif").write_text("mine")
    with pytest.raises(ValueError, match=r"\.html.*animate"):
        player.save(tmp_path / "run.gif")
    with pytest.raises(OSError, match="nowhere"):
        player.save(tmp_path / "nowhere/run.html")
    assert (tmp_path / "run.gif").read_text() == "mine" and len(list(tmp_path.iterdir())) == 2


def test_a_replay_keeps_its_report_in_sight(capsys):
    report = ml.check_solver(lambda maze, start, goal: [start, goal])
    bundle = report.replay()._repr_mimebundle_()
    assert bundle["text/plain"].startswith(repr(report))
    above, _ = bundle["text/html"].split('class="mazelab-still"')
    assert "Not yet" in above and "<img" in above and ".replay()" not in above
    report = ml.check("swap_pop", list.pop)
    assert report.replay() is None and repr(report) in capsys.readouterr().out


def test_a_stub_plays_and_races_as_not_written_yet():
    def stub(maze, start, goal):
        raise NotImplementedError

    maze = ml.generate(3, 3, seed=1)
    trace = ml.record_solver(maze, stub)
    runs = unpacked(ml.race([trace, ml.record_solver(maze, "bfs")]))["runs"]
    assert [run["ending"] for run in runs] == ["not written yet", "route of 4 moves"]
    panel = unpacked(ml.player(trace))["panel"]
    assert "not written yet" in panel["error"] and panel["roles"] == [""]


WITHOUT_LIBRARIES = """
import sys
sys.modules.update(dict.fromkeys(["matplotlib", "PIL", "ipywidgets", "anywidget", "traitlets"]))
import mazelab as ml

maze = ml.with_terrain(ml.generate(3, 4, seed=1))
traces = [ml.record_solver(maze), ml.record_solver({"A": ["B", "C"]}, start="A", goal="C")]
report = ml.check_solver(lambda maze, start, goal: [start, goal])
assert "mount(host" in report._repr_html_() and report.png() is None
for shown in *map(ml.player, traces), ml.race(traces), report.replay():
    bundle = shown._repr_mimebundle_()
    assert "mount(host" in bundle["text/html"] and "image/png" not in bundle
print(ml.player(traces[0]))
"""


def test_players_and_reports_need_no_matplotlib_pillow_or_ipywidgets():
    printed = subprocess.check_output([sys.executable, "-X", "utf8", "-c", WITHOUT_LIBRARIES])
    maze = ml.with_terrain(ml.generate(3, 4, seed=1))
    assert printed.decode().strip() == repr(ml.player(ml.record_solver(maze)))
