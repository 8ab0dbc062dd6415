"""A recorded call is the plain call: its result, its exception, its printing and its arguments."""

import builtins
import copy
import sys
from collections import OrderedDict, defaultdict, deque
from functools import partial
from random import Random

import networkx as nx
import numpy as np
import pytest

import mazelab as ml
from mazelab.display.runs.run import ending_of
from mazelab.recording.replay import Replay

WAYS = {"A": ["B", "C"], "B": ["D"], "C": ["D"], "D": []}


def route(seen, graph, start, goal):
    paths = deque([[start]])
    while paths:
        path = paths.popleft()
        if path[-1] == goal:
            return path
        for other in graph[path[-1]]:
            if other not in seen:
                seen.append(other)
                paths.append([*path, other])


class Tally(dict):
    def __missing__(self, key):
        return 0


class Counter:
    __slots__ = ("later", "seen")

    def __init__(self):
        self.seen = [0]

    def count(self):
        self.seen[0] += 1
        self.later = True
        return self.seen


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (lambda: 7, ()),
        (sorted, ([2, 1],)),
        (lambda graph: list(graph["A"]), ({"A": {"x", "y", "z", 3, 1}},)),
        (lambda graph: graph["A"]["B"], ({"A": defaultdict(int)},)),
        (lambda tally: (type(tally), tally["x"]), (Tally(a=1),)),
        (lambda line: [line.popleft() for _ in range(2)], (deque([1, 2, 3]),)),
        (lambda rows: rows[0].append(rows.pop()) or rows, ([[1], [2]],)),
        (lambda rows: [rows[0].clear(), rows[0]], ([[1], [2]],)),
        (lambda recent: recent.move_to_end("a") or [*recent], (OrderedDict(a=1, b=2),)),
        (lambda members, text: members.update(text) or members, ({"a"}, "bc")),
    ],
)
def test_the_result_is_the_plain_one_and_the_arguments_are_as_they_were(function, arguments):
    written = repr(arguments)
    trace = ml.record(function, *arguments)
    assert (trace.error, repr(arguments)) == (None, written)
    assert trace.result == function(*arguments)
    assert "<Player" in repr(ml.player(trace))


def test_the_call_gets_the_arguments_themselves():
    graph, maze = copy.deepcopy(WAYS), ml.Maze(2, 2)
    assert ml.record(lambda a, b, c: a is b is graph and c is maze, graph, graph, maze).result


def test_arrays_mazes_generators_and_a_methods_object_are_put_back():
    table, maze, rng, counter = np.zeros((2, 2)), ml.Maze(2, 2), Random(1), Counter()
    assert ml.record(lambda rows: rows.fill(1) or rows, table).result.all() and not table.any()
    trace = ml.record(ml.generators.prim, maze, rng)
    assert ml.stats(trace.after).perfect and trace.carving
    assert (maze, rng.random()) == (ml.Maze(2, 2), Random(1).random())
    assert ml.record(lambda own: own.carve((0, 0), (0, 1)) or own, maze).result.passages()
    assert ml.record(partial(counter.count)).result == [1]
    assert counter.seen == [0] and not hasattr(counter, "later")


def test_a_result_that_is_a_long_chain_of_the_arguments_objects_is_whole():
    class Link:
        def __init__(self, then):
            self.then = then

    def reverse(link):
        done = None
        while link:
            link.then, done, link = done, link, link.then
        return done

    first = last = Link(None)
    for _ in range(1_500):
        first = Link(first)
    assert ml.record(reverse, first).result.then.then is not None
    assert first.then is not None and last.then is None


def test_none_of_the_learners_special_methods_are_run():
    ran = []

    class Noisy(list):
        def __iter__(self):
            ran.append("iter")
            return super().__iter__()

    class Member:
        def __lt__(self, other):
            ran.append("lt")

        def __repr__(self):
            ran.append("repr")

        def __getattr__(self, name):
            ran.append(name)
            raise AttributeError(name)

    def keep(items, members):
        items.append(members.pop())
        return len(items)

    ml.player(ml.record(keep, Noisy([1]), {Member(), Member(), Member()}))
    assert not ran


def test_a_missing_key_is_not_hidden():
    graph, seen = {"A": ["B"]}, []
    trace = ml.record(route, seen, graph, "A", "Z")
    assert (trace.error, type(trace.exception)) == ("KeyError: 'B'", KeyError)
    assert (graph, seen) == ({"A": ["B"]}, [])


def test_arguments_are_put_back_after_an_interrupt():
    def interrupted(items):
        items.clear()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ml.record(interrupted, items := [1])
    assert items == [1]


def test_all_the_printing_comes_out_on_its_own_streams(capsys, monkeypatch):
    def chatter():
        for number in range(2_000):
            print(number, flush=True)
        print("oh", file=sys.stderr)
        return input("Who? ")

    monkeypatch.setattr(builtins, "input", lambda prompt: print(prompt) or "me")
    assert chatter() == "me"
    plain = capsys.readouterr()
    assert ml.record(chatter).result == "me"
    assert capsys.readouterr() == plain


def test_a_run_that_is_cut_off_prints_little_and_names_the_limit(capsys):
    def chatter():
        while True:
            print("again")

    trace = ml.record(chatter, max_steps=3_000)
    assert capsys.readouterr().out.splitlines() == ["again"] * 10 + ["… (the rest is hidden)"]
    assert "all its steps (max_steps=3_000)" in trace.error


def test_a_lambda_keeps_its_route():
    trace = ml.record(lambda graph: route([], graph, "A", "D"), WAYS)
    assert (trace.background, trace.route, trace.ends) == ("graph", [*"ABD"], ("A", "D"))


def test_a_solver_that_asks_a_dict_for_exits_is_lent_them(capsys):
    def solver(graph, start, goal):
        print("once")
        return ml.solvers.bfs(graph, start, goal)

    trace = ml.record(solver, {"A": ["B"], "B": ["C"]}, "A", "C")
    assert (trace.route, trace.count("look"), capsys.readouterr().out) == ([*"ABC"], 2, "once\n")


@pytest.mark.parametrize("form", [dict, ml.Graph, nx.DiGraph])
def test_a_solvers_looks_are_counted_in_every_form_of_graph(form):
    def by_key(graph, start, goal):
        return route([], graph, start, goal)

    def by_method(graph, start, goal):
        return ml.solvers.bfs(graph, start, goal)

    for solver in by_key, by_method:
        trace = ml.record_solver(form(WAYS), solver, start="A", goal="D")
        assert [look.cell for look in trace.changes("look")] == [*"ABC"]


def test_nodes_that_are_objects_stay_the_callers_own():
    class Town:
        def __init__(self, code):
            self.code = code

    a, b, c = map(Town, "abc")
    trace = ml.record(route, [], {a: [b], b: [c], c: []}, a, c)
    assert trace.route == trace.result == [a, b, c]
    assert "<Player" in repr(ml.player(trace, positions={a: (0, 0), b: (1, 0), c: (2, 1)}))


def test_on_overrides_the_background():
    larger = ml.Graph(WAYS | {"E": ["A"]})
    trace = ml.record(route, [], WAYS, "A", "D", on=larger)
    assert (trace.background, trace.before, trace.route) == ("graph", larger, [*"ABD"])
    maze = ml.generate(3, 4, seed=1)
    own = {cell: maze.exits(cell) for cell in maze.cells()}
    trace = ml.record(route, [], own, maze.start, maze.goal, on=maze)
    assert (trace.background, trace.route) == ("maze", ml.solve(maze))
    assert trace.changes("look")[0].cell == maze.start


def test_a_maze_is_found_wherever_the_code_keeps_it():
    maze = ml.generate(3, 4, seed=1)

    def reach():
        todo, seen = [maze.start], set()
        while todo:
            seen.add(cell := todo.pop())
            todo += [other for other in maze.exits(cell) if other not in seen]

    trace = ml.record(reach)
    assert (trace.background, trace.before, trace.count("mark")) == ("maze", maze, 12)


def test_a_run_with_no_picture_plays_but_cannot_be_plotted():
    trace = ml.record(lambda n: n + 1, 1)
    assert (trace.background, trace.before, ending_of(trace)) == (None, None, "returned 2")
    for draw in ml.plot, ml.animate, ml.race:
        with pytest.raises(ValueError, match=r"no picture.*on="):
            draw(trace)


def test_a_carve_that_raised_is_not_counted():
    def leap(maze, rng):
        maze.carve((0, 0), (0, 1))
        maze.carve((0, 0), (2, 2))

    assert ml.record_generator(3, 3, leap).count("carve") == 1


def test_a_replay_that_stops_at_a_wrong_carve_is_not_called_finished():
    def every_wall(maze, rng):
        for cell in ml.shuffled(maze.cells(), rng):
            for other in maze.neighbors(cell):
                maze.carve(cell, other)

    trace = ml.check_generator(every_wall).trace()
    assert ending_of(trace) == "stopped early" and "stops at carve" in trace.error


def test_a_prim_with_no_marks_keeps_its_frontier():
    def forgetful(maze, rng):
        seen, walls = {maze.root}, [(maze.root, cell) for cell in maze.neighbors(maze.root)]
        while walls:
            inside, outside = ml.pop_random(walls, rng)
            if outside not in seen:
                maze.carve(inside, outside)
                walls += [(outside, cell) for cell in maze.neighbors(outside)]

    trace = ml.record_generator(4, 5, forgetful, seed=3)
    assert "kept growing" in trace.error and trace.roles["frontier"] == "walls"
    assert all(entry.cell for entry in Replay(trace).seek(-1).frontier.values())


def test_a_goal_that_ends_the_search_is_not_a_discard():
    def moves_to_goal(grid):
        queue, seen = [(0, 0, 0)], {(0, 0)}
        while queue:
            row, col, moves = queue.pop(0)
            if grid[row][col] == "G":
                return moves
            for r, c in (row + 1, col), (row, col + 1):
                if r < 3 and c < 3 and grid[r][c] != "#" and (r, c) not in seen:
                    seen.add((r, c))
                    queue.append((r, c, moves + 1))

    trace = ml.record(moves_to_goal, ["...", ".#.", "..G"])
    assert (trace.result, trace.count("take"), trace.count("discard")) == (4, 8, 0)
    assert str(trace.before) == ". . .\n. # .\n. . G"
