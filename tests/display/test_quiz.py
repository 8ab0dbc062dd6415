"""What a quiz asks, accepts and replies, against runs that were worked out on paper."""

import base64
import gzip
import json
from collections import deque
from heapq import heappop, heappush
from math import inf

import pytest

import mazelab as ml
from mazelab.display.quiz.questions import Quiz
from mazelab.recording.replay import Replay

EDGES = [("S", "A", 2), ("S", "B", 9), ("A", "B", 5), ("A", "C", 4)]
EDGES += [("B", "C", 2), ("B", "G", 3), ("C", "G", 6)]
ROADS = ml.Graph(EDGES, start="S", goal="G")
TASKS = {"a": ["c", "d"], "b": ["d"], "c": ["e"], "d": ["e"], "e": []}


def questions(trace):
    """As they are sent to the browser, but by name: the text, what is right, and each reply."""
    film = ml.player(trace, quiz=True).film.split(",")[1]
    quiz = json.loads(gzip.decompress(base64.b64decode(film)))["quiz"]
    names = quiz["names"]
    return [
        (q["text"], {names[at] for at in q["right"]}, dict(zip(names, q["replies"], strict=True)))
        for q in quiz["questions"]
    ]


def answers(trace):
    return [right for _, right, _ in questions(trace)]


def open_grid(rows, cols):
    maze = ml.Maze(rows, cols)
    maze.carve_all()
    return maze


def dijkstra_with_a_list(graph, start, goal):
    best, todo = {start: 0}, [start]
    while todo:
        node = min(todo, key=best.get)
        todo.remove(node)
        for other in graph.exits(node):
            if best[node] + graph.cost(node, other) < best.get(other, inf):
                best[other] = best[node] + graph.cost(node, other)
                if other not in todo:
                    todo.append(other)


def astar_with_a_key(maze, start, goal):
    g, todo = {start: 0}, {start}
    while todo:
        cell = min(sorted(todo), key=lambda c: g[c] + abs(c[0] - goal[0]) + abs(c[1] - goal[1]))
        todo.remove(cell)
        if cell == goal:
            return
        for other in maze.exits(cell):
            if g[cell] + maze.cost(cell, other) < g.get(other, inf):
                g[other] = g[cell] + maze.cost(cell, other)
                todo.add(other)


def kahn(graph):
    needs = {node: sum(node in exits for exits in graph.values()) for node in graph}
    queue, order = deque(node for node in graph if not needs[node]), []
    while queue:
        node = queue.popleft()
        order.append(node)
        for other in graph[node]:
            needs[other] -= 1
            if not needs[other]:
                queue.append(other)
    return order


def in_waves(maze, start, goal):
    visited, frontier = {start}, [start]
    while frontier:
        next_wave = []
        for cell in frontier:
            for other in maze.exits(cell):
                if other not in visited:
                    visited.add(other)
                    next_wave.append(other)
        frontier = next_wave


def kruskal(graph, heaviest_first=False):
    label, tree = {node: node for node in graph}, []
    for a, b, _ in sorted(EDGES, key=lambda edge: edge[2], reverse=heaviest_first):
        if label[a] != label[b]:
            old, new = label[a], label[b]
            label = {node: new if each == old else each for node, each in label.items()}
            tree.append((a, b))
    return tree


def prim(graph, root):
    reached, tree = {root}, []
    heap = sorted((graph.cost(root, other), root, other) for other in graph.exits(root))
    while heap:
        _, a, b = heappop(heap)
        if b not in reached:
            reached.add(b)
            tree.append((a, b))
            for other in graph.exits(b):
                heappush(heap, (graph.cost(b, other), b, other))
    return tree


def test_bfs_asks_for_the_front_of_the_queue():
    first, second, third = questions(ml.record_solver(ROADS, "bfs"))
    assert [first[1], second[1], third[1]] == [{"A"}, {"B"}, {"C"}]
    assert second[0] == "Which node is removed from the queue next?"
    assert second[2]["C"] == "C is in the queue, but B joined first."
    assert second[2]["A"] == "A was removed from the queue earlier."
    assert second[2]["G"] == "G is not in the queue."


@pytest.mark.parametrize("solver", ["dijkstra", dijkstra_with_a_list])
def test_dijkstra_asks_for_the_lowest_distance_as_it_is_now(solver):
    asked = questions(ml.record_solver(ROADS, solver))
    assert [right for _, right, _ in asked] == [{"A"}, {"C"}, {"B"}]
    assert asked[1][2]["B"] == "The distance so far is 7 for B, but only 6 for C."


@pytest.mark.parametrize("solver", ["astar", astar_with_a_key])
def test_astar_gives_the_priority_as_a_sum(solver):
    maze = open_grid(2, 4)
    maze.terrain, maze.start, maze.goal = [[3, 1, 9, 1], [1, 1, 1, 1]], (0, 1), (0, 3)
    _, right, replies = questions(ml.record_solver(maze, solver))[0]
    assert right == {"(1, 1)"}
    assert replies["(0, 0)"] == (
        "The priority is 3 + 3 = 6 for (0, 0), but only 1 + 3 = 4 for (1, 1)."
    )


def test_a_tie_accepts_either_and_says_which_the_run_follows():
    _, right, replies = questions(ml.record_solver(open_grid(3, 3), "dijkstra"))[0]
    assert right == {"(0, 1)", "(1, 0)"}
    assert replies["(1, 0)"].endswith("either is right. This run goes on with (0, 1).")


@pytest.mark.parametrize("solver", ["dfs", "recursive_dfs"])
def test_dfs_asks_at_forks_and_after_dead_ends_but_not_in_corridors(solver):
    links = [("S", "A"), ("S", "G"), ("A", "B"), ("B", "C"), ("B", "D")]
    asked = questions(ml.record_solver(ml.Graph(links, start="S", goal="G"), solver))
    assert [right for _, right, _ in asked] == [{"A"}, {"C"}, {"D"}, {"G"}]
    assert asked[1][2]["D"] == "D is an exit of B, but C comes earlier among its exits."
    assert asked[2][2]["G"].startswith("G is next to S. But B is higher on the stack")


def test_kahn_may_begin_with_any_source_and_names_what_must_come_first():
    asked = questions(ml.record(kahn, TASKS))
    assert [right for _, right, _ in asked] == [{"a", "b"}, {"b"}, {"c"}]
    assert asked[1][2]["d"] == "d is not in the queue yet, as b must come first."


def test_kruskal_and_prim_ask_for_edges_by_their_own_rules():
    by_kruskal = questions(ml.record(kruskal, ROADS))
    assert [right for _, right, _ in by_kruskal] == [{"S–A", "B–C"}, {"B–C"}, {"B–G"}, {"A–C"}]
    assert "would make a cycle" in by_kruskal[3][2]["C–G"]
    assert answers(ml.record(prim, ROADS, "S")) == [{"S–A"}, {"A–C"}, {"B–C"}, {"B–G"}]


@pytest.mark.parametrize("seed", range(5))
def test_random_prim_accepts_just_the_walls_between_the_maze_and_the_rest(seed):
    trace = ml.record_generator(3, 3, "prim", seed=seed)
    inside, wanted = {trace.before.root}, []
    for change in trace.changes("carve"):
        walls = [
            sorted([a, b]) for a in inside for b in trace.before.neighbors(a) if b not in inside
        ]
        wanted.append({f"{a}–{b}" for a, b in walls})
        inside.add(change.cell)
    assert answers(trace) == [walls for walls in wanted if len(walls) > 1]
    assert questions(trace)[0][0] == "Which walls could be carved next? Click both of them."


def test_a_heap_of_bare_nodes_goes_by_their_names():
    def smallest_first(graph):
        needs = {node: sum(node in exits for exits in graph.values()) for node in graph}
        heap = ["a", "z"]
        while heap:
            node = heappop(heap)
            for other in graph[node]:
                needs[other] -= 1
                if not needs[other]:
                    heappush(heap, other)

    tasks = {"z": ["d"], "a": ["c", "d"], "c": ["e"], "d": ["e"], "e": []}
    _, right, replies = questions(ml.record(smallest_first, tasks))[1]
    assert right == {"c"}
    assert replies["z"] == "z is in the frontier, but c comes first in sorted order."


@pytest.mark.parametrize("seed", range(8))
def test_kruskal_on_a_maze_may_carve_any_wall_that_makes_no_cycle(seed):
    def my_kruskal(maze, rng):
        leader = {}

        def find(cell):
            return find(leader[cell]) if cell in leader else cell

        walls = [(a, b) for a in maze.cells() for b in maze.neighbors(a) if a < b]
        for a, b in ml.shuffled(walls, rng):
            if find(a) != find(b):
                leader[find(a)] = find(b)
                maze.carve(a, b)

    trace = ml.record_generator(3, 4, my_kruskal, seed=seed)
    before_last = ml.Maze(3, 4)
    for _, a, b in trace.changes("carve")[:-1]:
        before_last.carve(a, b)
    walls = [(a, b) for a in before_last.cells() for b in before_last.neighbors(a) if a < b]
    apart = {f"{a}–{b}" for a, b in walls if not ml.solve(before_last, start=a, goal=b)}
    assert answers(trace)[-1] == apart


def test_prim_is_not_asked_before_its_newest_cell_is_marked():
    trace = ml.record_generator(2, 3, "prim", seed=1)
    for choice in Quiz(trace).choices:
        assert Replay(trace).seek(choice.step).visited.sum() == len(choice.done) + 1


@pytest.mark.parametrize("generator", ["backtracker", "recursive_backtracker"])
def test_the_backtracker_may_go_to_any_new_neighbour(generator):
    assert answers(ml.record_generator(3, 3, generator, seed=1))[0] == {"(0, 1)", "(1, 0)"}


@pytest.mark.parametrize(
    ("run", "reason"),
    [
        (lambda: ml.record(lambda: sum(range(9))), "no picture"),
        (lambda: ml.record_solver(open_grid(1, 5), "bfs"), "never has two things"),
        (lambda: ml.record_solver(open_grid(1, 5), "dfs"), "never has two things"),
        (lambda: ml.record_solver(open_grid(3, 3), "wall_follower"), "no queue"),
        (lambda: ml.record_solver(open_grid(3, 3), in_waves), "several entries"),
        (lambda: ml.record_solver(open_grid(23, 23), "greedy"), "too many to click"),
        (lambda: ml.record(kruskal, ROADS, True), "no rule"),
        *[
            (lambda name=name: ml.record_generator(4, 5, name, seed=2), "no rule")
            for name in ["binary_tree", "sidewinder", "eller", "wilson", "growing_tree"]
        ],
    ],
)
def test_a_run_with_nothing_to_ask_is_refused_with_the_reason(run, reason):
    with pytest.raises(ValueError, match=f"cannot be a quiz: .*{reason}"):
        ml.player(run(), quiz=True)


def test_an_exercise_that_is_not_started_does_not_stop_the_lesson():
    def stub(maze, start, goal):
        raise NotImplementedError

    trace = ml.record_solver(ROADS, stub)
    assert repr(ml.player(trace, quiz=True)) == repr(ml.player(trace))
