import pytest

import mazelab as ml

A, B, C = (0, 0), (0, 1), (0, 2)


def test_route_to_follows_parents_back_to_the_start():
    assert ml.route_to(C, {A: None, B: A, C: B}) == [A, B, C]


@pytest.mark.parametrize(
    ("parent", "cycle"),
    [({A: A, B: A, C: B}, "(0, 0) → (0, 0)"), ({A: B, B: A, C: B}, "(0, 1) → (0, 0) → (0, 1)")],
)
def test_a_cycle_of_parents_is_named_without_the_way_in(parent, cycle):
    with pytest.raises(ValueError) as caught:
        ml.route_to(C, parent)
    assert f"cycle, {cycle}, and" in str(caught.value)


def test_a_long_cycle_is_named_briefly():
    with pytest.raises(ValueError, match=r"\(0, 7\) → … → \(0, 0\)"):
        ml.route_to(A, {(0, col): (0, (col + 1) % 1000) for col in range(1000)})


def two_cells_and_a_wall():
    maze = ml.Maze(1, 3)
    maze.carve(A, B)
    return maze


@pytest.mark.parametrize(
    ("route", "words"),
    [
        ([A, B, C], r"crosses a wall from \(0, 1\) to \(0, 2\).* are \[\(0, 0\)\]"),
        ([A, C], "jumps"),
        ([A, A], "stands still"),
        ([(0, 3)], "outside"),
    ],
)
def test_only_a_route_has_a_cost(route, words):
    with pytest.raises(ValueError, match=words):
        ml.route_cost(two_cells_and_a_wall(), route)


def test_only_a_route_has_a_cost_on_tiles_and_graphs():
    tiles = ml.TileGrid.from_maze(two_cells_and_a_wall())
    for space, route, words in [
        (tiles, [(1, 3), (1, 4)], "crosses a wall"),
        (tiles, [(1, 1), (1, 3)], "jumps"),
        ({"A": ["B"]}, ["B", "A"], "No edge leads"),
        ({"A": ["B"]}, ["Z"], "no node"),
    ]:
        with pytest.raises(ValueError, match=words):
            ml.route_cost(space, route)


@pytest.mark.parametrize("space", [two_cells_and_a_wall(), {"A": ["B"]}])
def test_no_route_has_no_cost(space):
    with pytest.raises(TypeError, match=r"no route\. Test for None"):
        ml.route_cost(space, None)
    with pytest.raises(TypeError, match="A route is a list"):
        ml.route_cost(space, 3)


def test_a_route_may_turn_back_and_its_cells_may_be_lists():
    assert ml.route_cost(two_cells_and_a_wall(), [[0, 0], [0, 1], [0, 0]]) == 2


def test_pricing_a_route_is_not_a_look():
    trace = ml.record(ml.route_cost, two_cells_and_a_wall(), [A, B])
    assert (trace.result, trace.count("look")) == (1, 0)


def test_a_solver_that_jumps_has_solved_nothing():
    comparison = ml.compare({"leap": lambda maze, start, goal: [start, goal], "bfs": "bfs"}, 3, 3)
    assert (comparison.mean("leap", "solved"), comparison.mean("bfs", "solved")) == (0, 1)
