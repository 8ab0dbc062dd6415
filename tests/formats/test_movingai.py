import pytest

import mazelab as ml

HEADER = "type octile\nheight 2\nwidth 4\nmap\n"


def test_g_and_s_are_ground_and_not_marks():
    maze = ml.load(HEADER + ".GS@\nOT..")
    assert maze.mask.tolist() == [[1, 1, 1, 0], [0, 0, 1, 1]]
    assert (maze.start, maze.goals) == ((0, 0), ((1, 3),))


def test_water_is_solid_unless_other_walls_are_named():
    maze = ml.load(HEADER + ".W..\n....")
    assert (0, 1) not in maze
    assert "'W' for wall" in str(maze.reading)
    assert (0, 1) in ml.load(HEADER + ".W.@\n....", wall="@OT")
    with pytest.raises(ValueError, match=r"line 5, column 2: '~' .*wall="):
        ml.load(HEADER + ".~..\n....")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "....\n", "line 5: The map ends after 1 row,"),
        (HEADER + "....\n...", "line 6, column 4: This row has 3 tiles"),
        ("type octile\nheight 99999\nwidth 99999\nmap\n.", "the limit is"),
    ],
)
def test_the_header_is_held_to(text, message):
    with pytest.raises(ValueError, match=message):
        ml.load(text)
