"""Pictures drawn the ways that people draw them. Each is read rightly or refused."""

import io
import random
import warnings

import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image, ImageDraw, ImageFont, ImageOps

import mazelab as ml
from mazelab.display.figures.plot import maze_figure


def marked_maze(rows=6, cols=7):
    maze = ml.generate(rows, cols, seed=3)
    maze.start, maze.goal = (rows - 2, 1), (1, cols - 2)
    return maze


def floor_of(maze):
    return ml.TileGrid.from_maze(maze).tiles > 0


def segments(maze):
    """Each wall as x, y, x, y, in cells."""
    walls = np.argwhere(~floor_of(maze)).tolist()
    return [(c // 2, r // 2, (c + 1) // 2, (r + 1) // 2) for r, c in walls if (r + c) % 2]


def lines(maze, cell=24, width=2, margin=10, wall="black", floor="white", route=None, marks=()):
    """Marks are (cell, colour, shape), where the shape is a radius in pixels or a letter."""
    image = Image.new("RGB", (maze.cols * cell + 2 * margin, maze.rows * cell + 2 * margin), floor)
    draw = ImageDraw.Draw(image)

    def middle(at):
        return margin + (at[1] + 0.5) * cell, margin + (at[0] + 0.5) * cell

    if route:
        draw.line([middle(at) for at in ml.solve(maze)], route, 3)
    for at, colour, shape in marks:
        if isinstance(shape, str):
            draw.text(middle(at), shape, colour, ImageFont.load_default(0.6 * cell), "mm")
        else:
            draw.circle(middle(at), shape, colour)
    for segment in segments(maze):
        draw.line([margin + cell * each for each in segment], wall, width)
    return image


def tiles(floor, size):
    return Image.fromarray(floor.repeat(size, 0).repeat(size, 1)).convert("RGB")


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    (image.savefig if isinstance(image, Figure) else image.save)(file, format=kind, **options)
    return file.getvalue()


def load(image, **options):
    return ml.load(saved(image), **options)


@pytest.mark.parametrize("shape", [(1, 2), (3, 1), (2, 2), (3, 3), (4, 5)])
@pytest.mark.parametrize(("cell", "width"), [(8, 1), (20, 2), (45, 5)])
def test_small_mazes_have_cells_and_not_pixels(shape, cell, width):
    maze = ml.generate(*shape, seed=1)
    assert load(lines(maze, cell, width)) == maze


@pytest.mark.parametrize(("wall", "floor"), [("black", "white"), ("orange", "#222")])
def test_a_border_clipped_by_the_edge_of_the_window(wall, floor):
    maze = ml.generate(6, 8, seed=1)
    found = load(lines(maze, 20, 1, margin=0, wall=wall, floor=floor))
    assert found == maze
    assert "missing outer wall" in str(found.reading)


@pytest.mark.parametrize("gridline", ["black", "grey", "lightgrey"])
def test_tiles_with_gridlines(gridline):
    floor = np.random.default_rng(1).random((8, 11)) > 0.35
    maze = ml.load(~floor)
    maze.start, maze.goal = maze.cells()[20], maze.cells()[5]
    image = Image.new("RGB", (11 * 30, 8 * 30), gridline)
    for row, col in np.ndindex(floor.shape):
        plain = "#edf0fc" if floor[row, col] else "#282828"
        colour = {maze.start: "green", maze.goal: "red"}.get((row, col), plain)
        image.paste(colour, (30 * col + 1, 30 * row + 1, 30 * col + 29, 30 * row + 29))
    assert load(image) == maze


@pytest.mark.parametrize("size", [1, 3, 10])
def test_fields_and_rooms(size):
    room = np.pad(np.ones((10, 14), dtype=bool), 1)
    room[3:9, 7] = False
    for floor in room, np.random.default_rng(2).random((20, 30)) > 0.3:
        assert load(tiles(floor, size)) == ml.load(~floor)


def test_a_large_open_map_of_pixels_needs_its_format():
    floor = np.random.default_rng(2).random((90, 90)) > 0.08
    with pytest.raises(ValueError, match='format="tile-picture"'):
        load(tiles(floor, 1))
    assert load(tiles(floor, 1), format="tile-picture") == ml.load(~floor)


@pytest.mark.parametrize("wall", [None, "black"])
def test_part_of_a_maze_is_refused_with_no_advice_to_read_its_pixels(wall):
    with pytest.raises(ValueError, match=r"crop it to the maze\.$"):
        load(lines(ml.generate(9, 9, seed=1)).crop((0, 0, 150, 170)), wall=wall)


@pytest.mark.parametrize("route", [None, "blue"])
@pytest.mark.parametrize("shapes", [(2, 2), (8, 8), "SE"])
def test_green_and_red_marks(shapes, route):
    maze = marked_maze()
    marks = zip((maze.start, maze.goal), ("green", "red"), shapes, strict=True)
    found = load(lines(maze, route=route, marks=marks))
    assert found == maze
    assert "the green mark" in str(found.reading)


def test_a_lone_mark():
    maze = ml.generate(6, 7, seed=3)
    maze.goal = (2, 2)
    assert load(lines(maze, marks=[((2, 2), "red", 4)])) == maze


def test_marks_beside_the_openings():
    maze = ml.generate(5, 5, seed=1)
    maze.start, maze.goal = (4, 1), (0, 3)
    maze.open_border()
    assert load(lines(maze, margin=30, marks=[((5, 1), "green", 6), ((-1, 3), "red", 6)])) == maze


@pytest.mark.parametrize(
    ("options", "doubt"),
    [
        ({"marks": [((2, 3), "blue", 5)]}, r"blue mark at \(2, 3\) was not used"),
        ({"marks": [((4, 1), "black", "S"), ((1, 5), "black", "E")]}, r"\(4, 1\) was not used"),
        ({"marks": [((4, 1), "blue", 5), ((1, 5), "blue", 5)]}, "which is the start"),
        ({"route": "red"}, r"end of the route, at \(4, 1\)"),
    ],
)
def test_what_may_be_an_end_is_never_passed_over_in_silence(options, doubt):
    maze = marked_maze()
    image = lines(maze, **options)
    with pytest.warns(UserWarning, match=doubt):
        load(image)
    assert load(image, start=maze.start, goal=maze.goal) == maze


def test_the_backdrop_is_the_middle_of_the_outer_wall():
    image, box = load(lines(ml.generate(4, 6, seed=1), 20, 3, margin=15)).reading.backdrop
    assert image.size == (150, 110)
    assert box == pytest.approx((15.5, 15.5, 135.5, 95.5), abs=0.3)


def test_white_on_transparent_and_deep_pictures():
    maze = ml.generate(5, 6, seed=1)
    grey = lines(maze).convert("L")
    clear = Image.new("RGBA", grey.size, "white")
    clear.putalpha(ImageOps.invert(grey))
    assert load(clear) == maze
    for white in 1, 1000:
        values = np.asarray(grey) // 255 * np.uint16(white)
        assert load(Image.fromarray(values)) == maze
        assert ml.load(saved(Image.fromarray(values.astype(np.int32)), "TIFF")) == maze


def test_a_window_round_the_maze():
    maze = ml.generate(8, 10, seed=1)
    screen = Image.new("RGB", (500, 400), "teal")
    screen.paste("#eee", (60, 40, 400, 350))
    screen.paste("navy", (60, 40, 400, 65))
    ImageDraw.Draw(screen).text((70, 72), "File  Edit  Solve", "black")
    screen.paste(lines(maze, wall="white", floor="black"), (90, 110))
    assert load(screen) == maze


def under_a_title_bar(image):
    screen = Image.new("RGB", (514, 666), "#3a6ea5")
    screen.paste("navy", (0, 0, 514, 29))
    screen.paste("red", (484, 4, 507, 25))
    ImageDraw.Draw(screen).text((8, 6), "Maze solver", "grey")
    screen.paste(image, (17, 46))
    return screen


@pytest.mark.parametrize("margin", [5, 40])
def test_a_title_bar_across_the_whole_screenshot(margin):
    maze = ml.generate(10, 10, seed=1)
    assert load(under_a_title_bar(lines(maze, 34, 4, margin))) == maze


@pytest.mark.parametrize(("seed", "width"), [(0, 2), (2, 4)])
def test_neither_the_window_nor_a_part_stands_in_for_a_broken_maze(seed, width):
    screen = under_a_title_bar(lines(ml.generate(10, 10, seed=seed), 34, width, 40))
    screen.paste("white", (40, 400, 200, 450))
    with pytest.raises(ValueError, match="crop it to the maze"):
        load(screen)


def test_a_small_maze_with_an_open_space():
    maze = ml.braid(ml.generate(3, 4, seed=1), 0.5, seed=1)
    assert load(lines(maze, 40, 3)) == maze


def test_a_line_with_no_wall_is_refused_only_if_shrinking_could_have_lost_it():
    maze = ml.generate(7, 8, seed=1)
    for col in range(8):
        maze.carve((2, col), (3, col))
    assert load(lines(maze, 24, 3)) == load(lines(maze, 24, 1)) == maze
    shrunk = ImageOps.scale(lines(ml.generate(11, 5, seed=11), 27, 1), 0.914, Image.NEAREST)
    with pytest.raises(ValueError, match="sharp"):
        load(shrunk)


def test_a_button_in_a_dark_window_is_not_floor():
    screen = Image.new("RGB", (366, 312), "#2b2b2b")
    screen.paste("red", (336, 6, 354, 24))
    screen.paste(tiles(floor_of(ml.generate(17, 17, seed=1)), 6), (6, 36))
    with pytest.raises(ValueError, match="crop it to the maze"):
        load(screen)


def test_plots_with_axes_and_a_title():
    maze = ml.generate(10, 10, seed=1)
    drawn, shown = Figure(), Figure()
    drawn.add_subplot(title="Lines").invert_yaxis()
    for left, top, right, bottom in segments(maze):
        drawn.axes[0].plot((left, right), (top, bottom), "k")
    shown.add_subplot(title="Tiles").imshow(~floor_of(maze), cmap="binary")
    assert load(drawn) == maze
    assert load(shown) == ml.load(~floor_of(maze))


def test_our_own_picture_without_its_metadata():
    maze = marked_maze(20, 50)
    assert ml.load(saved(maze_figure(maze, route=ml.solve(maze), legend=False), dpi=200)) == maze


@pytest.mark.parametrize(
    "options", [{"rows": 30, "cols": 90}, {"rows": 5, "cols": 6, "grid": "hex"}]
)
def test_hidden_walls_and_hexagons_are_refused(options):
    with pytest.raises(ValueError, match=r"square grid.*no wall hidden"):
        ml.load(saved(maze_figure(ml.generate(**options, seed=1), legend=False), dpi=200))


def test_a_wall_colour_that_is_wrong():
    image = lines(ml.generate(3, 3, seed=1))
    with pytest.raises(ValueError, match="'blak' is not a colour"):
        load(image, wall="blak")
    with pytest.raises(ValueError, match="Nothing in the picture has the colour 'red'"):
        load(image, wall="red")


def test_rescaled_jpegs_are_mostly_read_and_never_misread():
    rng, refused = random.Random(1), 0
    filters = Image.NEAREST, Image.BILINEAR, Image.LANCZOS
    for seed in range(24):
        maze = ml.generate(rng.randint(2, 12), rng.randint(2, 12), seed=seed)
        if seed % 3:
            route = rng.choice([None, "red"])
            image = lines(maze, rng.randint(14, 30), rng.randint(2, 3), route=route)
        else:
            image, maze = tiles(floor_of(maze), rng.randint(6, 12)), ml.load(~floor_of(maze))
        image = ImageOps.scale(image, rng.uniform(0.7, 1.6), rng.choice(filters))
        try:
            found = ml.load(saved(image, "JPEG", quality=rng.randint(30, 95)))
        except ValueError:
            refused += 1
        else:
            assert found == maze
    assert refused <= 3  # Small cells at a low quality are too smeared to be sure of.


def test_marks_that_cover_their_corners_are_read_rightly_or_refused():
    outcomes = set()
    for seed in range(12):
        maze = ml.generate(6, 7, "backtracker", seed=seed)
        image = lines(maze, 20, 1, margin=0)
        image.paste("lime", (0, 0, 20, 20))
        image.paste("red", (120, 100, 140, 120))  # Over its own upper and left sides too.
        hides_a_wall = len(maze.exits(maze.goal)) == 1
        outcomes.add(hides_a_wall)
        if hides_a_wall:
            with pytest.raises(ValueError, match="no wall hidden"):
                load(image)
        else:
            assert load(image) == maze
    assert outcomes == {True, False}


def test_black_letters_come_with_a_remedy():
    maze = marked_maze()
    image = lines(maze, marks=[(maze.start, "black", "S"), (maze.goal, "black", "E")])
    with pytest.warns(UserWarning, match="was not used.*pass start and goal"):
        load(image)
    with warnings.catch_warnings(action="error"):
        assert load(image, start=maze.start, goal=maze.goal) == maze


@pytest.mark.parametrize("wall", [None, "black", "white"])
def test_a_few_large_tiles_in_a_window_are_not_read_as_many_small_ones(wall):
    board = tiles(np.array([[1, 1, 1], [0, 0, 1], [1, 1, 1]], dtype=bool), 120)
    board.paste("red", (0, 0, 120, 120))
    board.paste("blue", (0, 240, 120, 360))
    window = ImageOps.expand(ImageOps.expand(board, (0, 30, 0, 0), "white"), 1, "black")
    ImageDraw.Draw(window).text((30, 10), "a window", "black")
    with pytest.raises(ValueError, match="crop it to the maze"):
        load(window, wall=wall)
    assert len(ml.solve(load(board, wall="black"))) == 7
