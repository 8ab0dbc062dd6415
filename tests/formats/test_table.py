import io
import json

import numpy as np
import pytest

import mazelab as ml

ROWS = [[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0]]
MAZE = ml.load(np.array(ROWS))


def table(delimiter=",", value="{}", line="{}"):
    return "\n".join(line.format(delimiter.join(map(value.format, row))) for row in ROWS)


def from_numpy():
    text = io.StringIO()
    np.savetxt(text, ROWS)
    return text.getvalue()


def test_one_is_wall():
    assert MAZE.mask.tolist() == [[value == 0 for value in row] for row in ROWS]
    assert len(ml.solve(MAZE)) == 11


@pytest.mark.parametrize(
    "text",
    [
        *map(table, [",", ", ", ";", "\t", " ", "   ", ""]),
        table(value='"{}"'),
        table(value="{}.0"),
        table(";", value="{},00"),
        table(line="{},"),
        table(line=",{},,"),
        "maze = [\n" + table(", ", line="    [{}],") + "\n]",
        "Week 3,,,,\n,,,,\n" + table() + "\n,,,,",
        "0,1,2,3,4\n" + table(),
        "3 5\n" + table(" "),
        "sep=;\n" + table(";"),
        table().replace("0", "FALSE").replace("1", "TRUE"),
        table().replace("\n", "\n,,,,\n", 1),
        json.dumps(ROWS),
        str(np.array(ROWS)),
        from_numpy(),
    ],
)
def test_tables_as_programs_write_them(text):
    assert ml.load(text) == MAZE


@pytest.mark.parametrize("kind", [bool, float, np.uint8, object, str])
def test_arrays_of_any_type(kind):
    assert ml.load(np.array(ROWS).astype(kind)) == ml.load(ROWS) == MAZE


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("0,1,0\n0,7,0\n0,0,0", "line 2, column 2: '7' is not 1"),
        ("0,1,0\n0,0,0\n0,0,?", r"line 3, column 3: '\?' is not 1"),
        ("0,1,0\n0,,0\n0,0,0", "line 2, column 2: An empty value"),
        ("0,1,0\n0,1,0\n0,0", "line 3, column 3: This row has 2 values"),
        ("0,1,0\n0,1,0\n0,0,2", "line 3, column 3: On its own, 2"),
        ("1,1,1\n1,0,1\n1,1,1\n\n" * 2, "line 5: A second maze"),
        ("[[0, 1], [0, 0]", "bracket"),
        ([[0, 1], [0]], "not all the same length"),
        (np.array([[0, np.nan]]), r"At \(0, 1\), 'nan'"),
        (np.array([[0, 255]]), "'255' is not 1"),
        (np.zeros((2, 2, 3)), r"shape \(2, 2, 3\)"),
        (np.ones((2, 2)), "no floor"),
    ],
)
def test_bad_tables(source, message):
    with pytest.raises(ValueError, match=message):
        ml.load(source)


def test_blank_floor_needs_an_outer_wall():
    assert ml.load(",1,1,1,1,1\n,1,S,,E,1\n,1,1,1,1,1") == ml.load("#####\n#S E#\n#####")
    with pytest.raises(ValueError, match="Use 0 for floor"):
        ml.load(table().replace("0", ""))


def test_zeros_that_look_like_walls_are_ambiguous():
    maze = ml.generate(4, 4, seed=1)
    floor = ml.TileGrid.from_maze(maze).tiles > 0
    with pytest.raises(ValueError, match='wall="0"'):
        ml.load(floor)
    assert ml.load(floor, wall=0, cells=True) == maze
    assert ml.load(floor, wall="1").start == (0, 0)


def test_only_a_short_last_row_is_said_to_be_cut_short():
    with pytest.raises(ValueError, match=r"1 value and others have 3\.$"):
        ml.load("3\n0 0 0\n1 1 0\n2 0 1\n2\n0 1\n1 2\n")
