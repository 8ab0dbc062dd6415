# ruff: noqa: E501  (The tables hold one case a line.)
import random

import numpy as np
import pytest
from lesson_exercises import says

import mazelab as ml

PRIM = """
def f(maze, rng):
    visited = {maze.root}
    frontier = [(maze.root, cell) for cell in maze.neighbors(maze.root)]
    while frontier:
        inside, outside = frontier.pop(rng.randrange(len(frontier)))
        if outside in visited:
            continue
        maze.carve(inside, outside)
        visited.add(outside)
        for cell in maze.neighbors(outside):
            if cell not in visited:
                frontier.append((outside, cell))
"""
NO_RECHECK = ("        if outside in visited:\n            continue\n", "")
MARK_EARLY = [
    ("{maze.root}", "{maze.root, *maze.neighbors(maze.root)}"),
    ("(outside, cell))", "(outside, cell)); visited.add(cell)"),
]
DFS = """
def f(maze, rng):
    visited = set()
    def dig(cell):
        visited.add(cell)
        around = maze.neighbors(cell)
        rng.shuffle(around)
        for other in around:
            if other not in visited:
                maze.carve(cell, other)
                dig(other)
    dig(maze.root)
"""
STACK = """
def f(maze, rng):
    stack, visited = [maze.root], [maze.root]
    while stack:
        fresh = [cell for cell in maze.neighbors(stack[-1]) if cell not in visited]
        if not fresh:
            stack.pop()
            continue
        cell = rng.choice(fresh)
        maze.carve(stack[-1], cell)
        visited.append(cell)
        stack.append(cell)
"""
MARK_ON_PUSH = """
def f(maze, rng):
    stack, visited = [maze.root], {maze.root}
    while stack:
        cell = stack.pop()
        for other in ml.shuffled(maze.neighbors(cell), rng):
            if other not in visited:
                visited.add(other)
                maze.carve(cell, other)
                stack.append(other)
"""
WALK = """
def f(maze, rng):
    cell = rng.choice(maze.cells())
    visited = [cell]
    while len(visited) < len(maze.cells()):
        other = rng.choice(maze.neighbors(cell))
        if other not in visited:
            maze.carve(cell, other)
            visited.append(other)
        cell = other
"""
CELL_PRIM = """
def f(maze, rng):
    inside = {rng.choice(maze.cells())}
    while edge := sorted({n for cell in inside for n in maze.neighbors(cell)} - inside):
        cell = rng.choice(edge)
        maze.carve(cell, rng.choice([n for n in maze.neighbors(cell) if n in inside]))
        inside.add(cell)
"""
CELL_FRONTIER = """
def f(maze, rng):
    inside, frontier = {maze.root}, maze.neighbors(maze.root)
    while frontier:
        cell = ml.pop_random(frontier, rng)
        around = maze.neighbors(cell)
        maze.carve(rng.choice([n for n in around if n in inside]), cell)
        inside.add(cell)
        frontier += [n for n in around if n not in inside and n not in frontier]
"""
KRUSKAL = """
def f(maze, rng):
    label = {cell: cell for cell in maze.cells()}
    walls = [(a, b) for a in label for b in maze.neighbors(a) if a < b]
    rng.shuffle(walls)
    for a, b in walls:
        if label[a] != label[b]:
            maze.carve(a, b)
            label = {cell: label[a] if old == label[b] else old for cell, old in label.items()}
"""
BINARY = """
def f(maze, rng):
    for row in range(maze.rows):
        for col in range(maze.cols):
            ways = [cell for cell in [(row + 1, col), (row, col - 1)] if cell in maze]
            if ways:
                maze.carve((row, col), rng.choice(ways))
"""
SIDEWINDER = """
def f(maze, rng):
    for col in range(maze.cols):
        run = []
        for row in range(maze.rows):
            run.append(row)
            if row + 1 < maze.rows and (col == 0 or rng.getrandbits(1)):
                maze.carve((row, col), (row + 1, col))
            elif col:
                door, run = rng.choice(run), []
                maze.carve((door, col), (door, col - 1))
"""
HUNT = """
def f(maze, rng):
    cell = rng.choice(maze.cells())
    visited = {cell}
    while cell:
        fresh = [n for n in maze.neighbors(cell) if n not in visited]
        ways = [(cell, n) for n in fresh] or [
            (n, c) for c in maze.cells() if c not in visited for n in maze.neighbors(c)
            if n in visited
        ]
        cell = None
        if ways:
            old, cell = rng.choice(ways)
            maze.carve(old, cell)
            visited.add(cell)
"""
DIVISION = """
def f(maze, rng):
    def split(rows, cols):
        if len(rows) == 1 or len(cols) == 1:
            cells = [(row, col) for row in rows for col in cols]
            for a, b in zip(cells, cells[1:]):
                maze.carve(a, b)
        elif rng.random() < 0.5:
            cut, col = rng.randrange(1, len(rows)), rng.choice(cols)
            maze.carve((rows[cut - 1], col), (rows[cut], col))
            split(rows[:cut], cols), split(rows[cut:], cols)
        else:
            cut, row = rng.randrange(1, len(cols)), rng.choice(rows)
            maze.carve((row, cols[cut - 1]), (row, cols[cut]))
            split(rows, cols[:cut]), split(rows, cols[cut:])
    split(range(maze.rows), range(maze.cols))
"""
TILES = """
def f(grid, rng):
    def dig(row, col):
        grid[row, col] = Tile.PATH
        for r, c in ml.shuffled(grid.neighbors((row, col)), rng):
            if grid[r, c] == Tile.WALL:
                grid[(row + r) // 2, (col + c) // 2] = Tile.PATH
                dig(r, c)
    dig(1, 1)
    grid[1, 1], grid[grid.rows - 2, grid.cols - 2] = Tile.START, Tile.END
"""
RIGHT = {
    "prim": (PRIM, [], "prim"),
    "random root": (PRIM, [("    visited = {", "    maze.root = rng.choice(maze.cells())\n    visited = {")], "prim"),
    "numpy draws": (PRIM, [("rng.randrange(", "np.random.default_rng(rng.getrandbits(32)).integers(")], "prim"),
    "recursion": (DFS, [], "backtracker"),
    "ignores the root": (DFS, [("maze.root", "(0, 0)")], "recursive_backtracker"),
    "list as visited": (STACK, [], "backtracker"),
    "stack of walls": (PRIM, [("rng.randrange(len(frontier))", ""), ("in maze.neighbors(outside)", "in ml.shuffled(maze.neighbors(outside), rng)")], "backtracker"),
    "newest cell": (STACK, [], "growing_tree"),
    "slow walk": (WALK, [], "aldous_broder"),
    "rescanning": (CELL_PRIM, [], "cell_prim"),
    "relabelling": (KRUSKAL, [], "kruskal"),
    "south-west": (BINARY, [], "binary_tree"),
    "by columns": (SIDEWINDER, [], "sidewinder"),
    "random hunt": (HUNT, [], "hunt_and_kill"),
    "coin for the cut": (DIVISION, [], "division"),
    "talkative": (PRIM, [("visited.add(outside)", "visited.add(outside); print(outside)")], None),
    "mark on push, any kind": (MARK_ON_PUSH, [], None),
}  # fmt: skip
WRONG = {
    "no marks at all": (PRIM, [NO_RECHECK, ("cell not in visited", "True")], None, "never-ends", "no-marks", (1, 2)),
    "mark early": (PRIM, MARK_EARLY, None, "unreachable", "marks-early", (1, 2)),
    "mark early, no re-check": (PRIM, [*MARK_EARLY, NO_RECHECK], "prim", "wrong-kind", "first-finder", (10, 10)),
    "no re-check": (PRIM, [NO_RECHECK], None, "loop", "no-second-test", (2, 2)),
    "mark late": (PRIM, [("add(outside)", "add(inside)")], None, "loop", "marks-late", (2, 2)),
    "root unmarked": (PRIM, [("{maze.root}", "set()")], None, "loop", "root-unmarked", (2, 3)),
    "mark on push": (MARK_ON_PUSH, [], "backtracker", "wrong-kind", "all-at-once", (10, 10)),
    "cells for walls": (CELL_FRONTIER, [], "prim", "wrong-kind", "picks-cells", (10, 10)),
    "walls for cells": (PRIM, [], "cell_prim", "wrong-kind", "picks-walls", (10, 10)),
    "a queue": (MARK_ON_PUSH, [("pop()", "pop(0)")], "prim", "wrong-kind", "oldest-first", (10, 10)),
    "a stack": (STACK, [], "prim", "wrong-kind", "newest-first", (10, 10)),
    "first door": (SIDEWINDER, [("rng.choice(run)", "run[0]")], "sidewinder", "wrong-kind", "unbroken corridor", (10, 10)),
    "never joins": (KRUSKAL, [("label[a] if old == label[b] else old", "old")], None, "loop", "made a cycle", (2, 2)),
    "one exits": (PRIM, [("neighbors(outside)", "exits(outside)")], None, "unreachable", "exits-for-neighbors", (1, 3)),
    "own seed": (DFS, [("visited = set()", "visited = set(); rng = random.Random(1)")], None, "not-random", "never-draws", (8, 6)),
    "fresh picks": (PRIM, [], "true_prim", "wrong-kind", "moves longer", (10, 10)),
    "stale list": (DFS, [("maze.neighbors(cell)", "[n for n in maze.neighbors(cell) if n not in visited]"), ("if other not in visited", "if True")], None, "loop", "no-second-test", (2, 2)),
    "no backing up": (STACK, [("stack.pop()", "stack.clear()")], None, "unreachable", "never-goes-back", (1, 3)),
    "early break": (PRIM, [("continue", "break")], None, "unreachable", "to (1, 2)", (2, 3)),
    "exits": (DFS, [("neighbors", "exits")], None, "unreachable", "exits-for-neighbors", (1, 2)),
    "yield": (PRIM, [("continue", "yield")], None, "unreachable", "yields", (1, 2)),
    "new maze": (PRIM, [("    visited = {", "    maze = ml.Maze(*maze.shape)\n    visited = {")], None, "unreachable", "another-maze", (1, 2)),
    "distant cells": (STACK, [("carve(stack[-1]", "carve(visited[-1]")], None, "bad-carve", "carves-from-last-cell", (1, 3)),
    "off the edge": (BINARY, [(" if cell in maze", "")], None, "bad-carve", "outside", (1, 1)),
    "one-sided": (DFS, [("maze.carve(cell, other)", "maze.walls[cell] ^= 1 << [(-1, 0), (0, 1), (1, 0), (0, -1)].index((other[0] - cell[0], other[1] - cell[1]))")], None, "bad-carve", "one-way", (1, 2)),
    "swapped": (BINARY, [("range(maze.rows)", "range(maze.shape[1])"), ("range(maze.cols)", "range(maze.shape[0])")], None, "unreachable", "mixes-rows-and-columns", (1, 2)),
    "two roots": (PRIM, [("{maze.root}", "{(0, 0)}")], None, "unreachable", "wrong-root", (1, 2)),
    "fixed limit": (PRIM, [("while frontier", "while frontier and len(visited) < 200")], None, "unreachable", "73 of the 273", (13, 21)),
    "global random": (PRIM, [("rng.rand", "random.rand")], None, "not-seeded", "global-random", None),
    "global numpy": (DFS, [("rng.shuffle", "np.random.shuffle")], None, "not-seeded", "global-random", None),
    "own generator": (DFS, [("rng.shuffle", "random.Random().shuffle")], None, "not-seeded", "never-draws", None),
    "no shuffle": (DFS, [("rng.shuffle(around)", "")], None, "not-random", "never-draws", (8, 6)),
    "shuffle dropped": (DFS, [("rng.shuffle(around)", "ml.shuffled(around, rng)")], None, "not-random", "draws-unused", (8, 6)),
    "reseeds": (DFS, [("visited = set()", "visited = set(); rng.seed(42)")], None, "not-random", "fixed-seed", (8, 6)),
    "default": (DFS, [("rng):\n    visited = set()", "rng, visited=set()):")], None, "unreachable", "default argument `visited`", (1, 2)),
    "global": (DFS, [("def f(maze, rng):\n    visited = set()", "visited = set()\ndef f(maze, rng):")], None, "unreachable", "global `visited`", (1, 2)),
    "attribute": (DFS, [("visited = set()", "visited = f.seen = getattr(f, 'seen', set())")], None, "unreachable", "`f.seen`", (1, 2)),
    "shared order": (DFS, [("def f", "ORDER = [0, 1, 2, 3]\ndef f"), ("rng.shuffle(around)", "rng.shuffle(ORDER); around = [around[i] for i in ORDER if i < len(around)]")], None, "not-seeded", "global `ORDER`", None),
    "never pops": (STACK, [("stack.pop()", "pass")], None, "never-ends", "still running", (1, 1)),
    "never marks": (DFS, [("visited.add(cell)", "")], None, "never-ends", "calling itself", (1, 2)),
}  # fmt: skip

# Each has the symptom of a familiar mistake, and another cause.
UNEXPLAINED = {
    "labels are no marks": (KRUSKAL, [("label[a] != label[b]", "True")], None),
    "a helper called find": (KRUSKAL, [("    for a, b in walls", "    find = label.get\n    for a, b in walls"), ("label[a] != label[b]", "find(a) != b")], None),
    "marked, and joined to the wrong cell": (CELL_FRONTIER, [("around if n in inside]", "around]")], None),
    "always the first cell": (STACK, [("carve(stack[-1]", "carve(stack[0]")], None),
    "one cell too far": (SIDEWINDER, [("(row + 1, col))", "(row + 2, col))")], None),
    "sound only with its branch switched off": (SIDEWINDER, [("(row + 1, col))", "(row + 1, col) if col == 0 else (row, col))"), ("row + 1 < maze.rows and (col == 0 or rng.getrandbits(1))", "row + 1 != maze.rows and (col == 0 or row < 99 and rng.getrandbits(1))")], None),
    "adds nothing": (PRIM, [("frontier.append((outside, cell))", "pass")], None),
    "uses exits rightly": (STACK, [("cell not in visited", "not maze.exits(cell)"), ("stack.append(cell)", "")], None),
    "a shuffled stack's pop": (PRIM, [("frontier.pop(rng.randrange(len(frontier)))", "rng.shuffle(frontier) or frontier.pop()")], "backtracker"),
    "no frontier at all": (KRUSKAL, [], "cell_prim"),
    "a loaded coin": (SIDEWINDER, [("getrandbits(1)", "getrandbits(3)")], "sidewinder"),
}  # fmt: skip


@pytest.mark.parametrize("name", UNEXPLAINED)
def test_a_symptom_alone_gets_no_hint(cell, name):
    source, edits, like = UNEXPLAINED[name]
    report = ml.check_generator(cell(source, *edits), like)
    assert (report.ok, report.hint) == (False, None), report


@pytest.mark.parametrize("name", ml.GENERATORS)
def test_built_in_is_like_itself(name):
    report = ml.check_generator(ml.GENERATORS[name].function, like=name)
    assert (report.ok, report.problem, report.maze) == (True, None, None), report


@pytest.mark.sampled
@pytest.mark.parametrize("name", RIGHT)
def test_correct_style_passes(cell, name):
    source, edits, like = RIGHT[name]
    report = ml.check_generator(cell(source, *edits), like)
    assert report.ok, report


@pytest.mark.sampled
@pytest.mark.parametrize("name", WRONG)
def test_mistake_is_diagnosed_alike_every_time(cell, name):
    source, edits, like, problem, fragment, shape = WRONG[name]
    function = cell(source, *edits)
    report = ml.check_generator(function, like)
    assert (report.problem, report.maze and report.maze.shape) == (problem, shape), report
    assert says(report, fragment), report
    assert repr(ml.check_generator(function, like)) == repr(report)
    if shape:
        assert report.png().startswith(b"\x89PNG")
        assert report.trace().before.shape == shape


@pytest.mark.parametrize("like", [name for name in ml.GENERATORS if name != "binary_tree"])
def test_binary_tree_is_like_no_other(cell, like):
    assert ml.check_generator(cell(BINARY), like).problem == "wrong-kind"


def test_state_from_the_learners_own_trial_is_named(cell):
    function = cell(DFS, ("rng):\n    visited = set()", "rng, visited=set()):"))
    ml.generate(20, 30, function)
    assert "default argument `visited`" in ml.check_generator(function).message
    assert len(function.__defaults__[0]) == 600


def test_harmless_state_is_not_blamed(cell):
    function = cell(PRIM, NO_RECHECK, ("rng):", "rng, calls=[]):\n    calls.append(1)"))
    assert "from an earlier call" not in ml.check_generator(function).message


def test_global_random_state_is_left_as_found(cell):
    before = random.getstate(), np.random.get_state()[1].tolist()
    ml.check_generator(cell(PRIM, ("rng.rand", "random.rand"), NO_RECHECK)).trace()
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before


def test_replay_ends_at_the_carve_that_closes_the_loop(cell):
    report = ml.check_generator(cell(PRIM, NO_RECHECK))
    (last,) = [change for change in report.trace().steps[-1].changes if change.kind == "carve"]
    assert [(last.detail, last.cell)] == report.wall_marks["carve 4"]
    assert report.line[::2] == (6, "maze.carve(inside, outside)")
    assert report.replay() is not None


@pytest.mark.parametrize(
    ("edits", "problem", "fragment"),
    [
        ([], None, "perfect"),
        (
            [("    dig(1, 1)", "    grid[grid.goal] = Tile.END; dig(1, 1)")],
            "unreachable",
            "end-sealed",
        ),
        (
            [("grid[(row + r) // 2, (col + c) // 2] = Tile.PATH", "")],
            "unreachable",
            "opens-one-tile",
        ),
        ([("(row + r) // 2, (col + c) // 2", "row + 1, col + 1")], "bad-carve", "stay a wall"),
    ],
)
def test_tiles(cell, edits, problem, fragment):
    report = ml.check_generator(cell(TILES, *edits), "backtracker", tiles=True)
    assert report.problem == problem, report
    assert says(report, fragment), report
    assert report.replay() is not None
    assert "<div" in report._repr_html_()


def test_shapes(cell):
    assert ml.check_generator(cell(PRIM), shapes=True).ok
    assert not ml.check_generator(cell(BINARY), shapes=True).ok


def test_bad_input_names_the_cause(cell):
    with pytest.raises(ValueError, match="Choose from prim"):
        ml.check_generator(cell(PRIM), like="prym")
    with pytest.raises(TypeError, match="needs a function"):
        ml.check_generator(None)
