import pytest

import mazelab as ml

TEXT = "#######\n#S#   #\n# # # #\n#   #E#\n#######"
MAZE = ml.load(TEXT)


@pytest.mark.parametrize(
    ("wall", "floor"), ["#.", "% ", "@-", "X_", "█ ", "▓░", "⬛⬜", "#*", "#+"]
)
def test_any_common_wall_and_floor(wall, floor):
    assert ml.load(TEXT.replace("#", wall).replace(" ", floor)) == MAZE


@pytest.mark.parametrize("marks", ["AB", "SG", "SF", "ab"])
def test_other_marks(marks):
    assert ml.load(TEXT.translate(str.maketrans("SE", marks))) == MAZE


def test_tiles_with_spaces_between():
    assert ml.load("\n".join(map(" ".join, TEXT.replace(" ", ".").split("\n")))) == MAZE


def test_short_lines_end_in_floor_only_where_floor_is_spaces():
    assert ml.load("A #\n#\n##B\n").mask.tolist() == [[1, 1, 0], [0, 1, 1], [0, 0, 1]]
    with pytest.raises(ValueError, match="line 2, column 3: This row has 2 characters"):
        ml.load("--@\n@-\n@@-\n")


def test_a_column_of_trailing_spaces_beside_an_open_side_is_floor():
    assert len(ml.solve(ml.load("A   \n### \nB   \n    \n# # \n"))) == 9


def test_half_of_an_a_and_b_pair_is_a_sign_of_lost_lines():
    with pytest.raises(ValueError, match="cut short"):
        ml.load("#  B\n# ##\n")


def test_in_a_pacman_layout_dots_are_goals_and_g_is_a_ghost():
    maze = ml.load("%%%%%%%\n%. GP.%\n%%%%%%%")
    assert (maze.start, maze.goals) == ((1, 4), ((1, 1), (1, 5)))


@pytest.mark.filterwarnings("ignore:.*read as floor, not as a start or a goal")
@pytest.mark.parametrize(
    ("text", "message", "option", "goal"),
    [
        ("######\n#P . #\n######", r"line 2, column 4: '\.' .*goal=", {"goal": (1, 3)}, (1, 3)),
        ("@@@@@\n@.G.@\n@@@@@", 'format="tiles"', {"format": "tiles"}, (1, 2)),
        ("@@@@@\n@.G.@\n@@@@@", 'format="movingai"', {"format": "movingai"}, (1, 3)),
        ("#####\n#  ~#\n#####", "line 2, column 4: '~' .*wall=", {"wall": "#~"}, (1, 2)),
        ("#####\n#  ~#\n#####", "wall=", {"wall": "#"}, (1, 3)),
        ("*****\n*   *\n*****", "wall=", {"wall": "*"}, (1, 3)),
    ],
)
def test_the_option_that_an_ambiguity_names_settles_it(text, message, option, goal):
    with pytest.raises(ValueError, match=message):
        ml.load(text)
    assert ml.load(text, **option).goal == goal


def test_a_damaged_first_row_is_not_taken_for_a_title():
    with pytest.raises(ValueError, match="line 1, column 3"):
        ml.load("##qwz##\n" + TEXT)


def test_cells_needs_walls_between():
    with pytest.raises(ValueError, match="odd number of rows"):
        ml.load("####\n#SE#\n####", cells=True)


def test_a_capital_o_is_floor_as_a_small_one_is():
    text = "XXXXX\nXAOOX\nXXXOX\nXBOOX\nXXXXX\n"
    assert ml.load(text) == ml.load(text.lower())
    assert len(ml.solve(ml.load(text))) == 7
