"""Mazes, tiles and graphs answer the same questions in the same way."""

from itertools import product
from pathlib import Path

import pytest

import mazelab as ml
from mazelab import core

MAZE = ml.braid(ml.generate(3, 4, seed=1))
SPACES = {
    "square": MAZE,
    "hex": ml.generate(3, 4, seed=1, grid="hex"),
    "diagonals": ml.with_diagonals(MAZE),
    "terrain": ml.with_terrain(MAZE),
    "tiles": ml.TileGrid.from_maze(MAZE),
    "graph": ml.Graph({"A": {"B": 2, "A": 1}, "B": {"C": 1}}, start="A", goal="C"),
}


@pytest.mark.parametrize("space", SPACES.values(), ids=list(SPACES))
def test_every_space_agrees_with_its_own_exits(space):
    table, places = space.table(0), list(space.places())
    for a, b in product(places, repeat=2):
        assert space.is_open(a, b) == (b in space.exits(a))
        assert not (space.is_walled(a, b) and space.is_open(a, b))
    assert all(place in space and space.is_place(place) and table[place] == 0 for place in places)
    assert len(places) == space.size and (9, 9) not in space and [1] not in space
    assert space.weighted == any(space.cost(a, b) != 1 for a in places for b in space.exits(a))
    assert space.read_only().fingerprint == space.fingerprint and space.goal == space.goals[0]


def test_the_core_is_as_small_as_the_readme_says():
    files = Path(core.__file__).parent.rglob("*.py")
    assert sum(len(file.read_bytes().splitlines()) for file in files) <= 2700
