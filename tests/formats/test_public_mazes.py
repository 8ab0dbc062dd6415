"""Other people's maze files, kept beside the checkout because of their licences."""

import json
from pathlib import Path

import pytest

import mazelab as ml

FOLDER = Path(__file__).resolve().parents[3] / "shared" / "mazes"
if not FOLDER.is_dir():
    pytest.skip("There is no ../shared/mazes beside the checkout.", allow_module_level=True)


@pytest.mark.filterwarnings("ignore:.*Ones join the marks")
@pytest.mark.parametrize(
    "known", json.loads((FOLDER / "expected.json").read_text()), ids=lambda known: known["file"]
)
def test_size_ends_and_fewest_moves(known):
    path = FOLDER / known["file"]
    if "invalid" in known:
        with pytest.raises(ValueError, match="two starts"):
            ml.load(path)
        return
    given = known["endpoints"] == "scen"
    maze = ml.load(path, start=known["start"], goal=known["goals"][0]) if given else ml.load(path)
    route = ml.solve(maze)
    assert maze.shape == (known["rows"], known["cols"])
    assert list(maze.start) == known["start"]
    assert [list(goal) for goal in maze.goals] == known["goals"]
    assert (route and len(route) - 1) == known["moves"]


@pytest.mark.parametrize(
    "known",
    json.loads((FOLDER / "typed" / "expected.json").read_text()),
    ids=lambda known: known["file"],
)
def test_files_in_the_habits_of_students(known):
    path = FOLDER / "typed" / known["file"]
    try:
        maze = ml.load(path, **known["options"])
    except ValueError as error:
        assert any(f"{option}=" in str(error) for option in known["or_asks_for"])
        maze = ml.load(path, **known["or_asks_for"])
    found = [*maze.shape, list(maze.start), list(maze.goal), len(ml.solve(maze)) - 1]
    assert found == [known[key] for key in ("rows", "cols", "start", "goal", "moves")]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("movingai/*.scen")), ids=lambda path: path.name)
def test_astar_finds_every_published_length(path):
    scenarios = [line.split("\t") for line in path.read_text().splitlines()[1:]]
    maze = ml.load(path.with_name(Path(scenarios[0][1]).name), diagonals=True)
    for *_, x, y, goal_x, goal_y, length in scenarios:
        route = ml.solve(maze, "astar", start=(int(y), int(x)), goal=(int(goal_y), int(goal_x)))
        assert ml.route_cost(maze, route) == pytest.approx(float(length), abs=1e-4)
