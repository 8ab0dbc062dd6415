import io

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import mazelab as ml
from mazelab.display.figures.plot import maze_figure

MAZE = ml.generate(9, 13, seed=4)
MAZE.start, MAZE.goal = (0, 5), (8, 2)
MAZE.open_border()
FLOOR = ml.TileGrid.from_maze(MAZE).tiles > 0
TILE_MAP = ml.load(~FLOOR)
TILES = Image.fromarray(FLOOR).convert("RGB")


def thin(wall=2, cell=14, route=None):
    sizes = [np.resize([wall, cell], size) for size in FLOOR.shape]
    image = Image.fromarray(FLOOR.repeat(sizes[0], 0).repeat(sizes[1], 1)).convert("RGB")
    if route:
        points = (np.array(ml.solve(MAZE))[:, ::-1] * (wall + cell) + wall + cell // 2).tolist()
        ImageDraw.Draw(image).line([tuple(point) for point in points], route, 2)
    return image


def enlarged(image, scale, how=Image.Resampling.NEAREST):
    return image.resize((round(image.width * scale), round(image.height * scale)), how)


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def on_clear_ground(image):
    clear = Image.new("RGBA", image.size)
    clear.putalpha(ImageOps.invert(image.convert("L")))
    return clear


WAYS_TO_SAVE = {
    **{
        mode: lambda image, mode=mode: saved(image.convert(mode))
        for mode in ["1", "L", "P", "RGBA"]
    },
    **{kind: lambda image, kind=kind: saved(image, kind) for kind in ["GIF", "BMP", "TIFF"]},
    "16-bit": lambda image: saved(Image.fromarray(np.uint16(image.convert("L")) * np.uint16(257))),
    "transparent": lambda image: saved(on_clear_ground(image)),
    "margin": lambda image: saved(ImageOps.expand(image, (7, 30, 12, 5), "white")),
    "colours": lambda image: saved(ImageOps.colorize(image.convert("L"), "navy", "wheat")),
    "enlarged": lambda image: saved(enlarged(image, 3)),
    "enlarged jpeg": lambda image: saved(enlarged(image, 5), "JPEG"),
    "blurred jpeg": lambda image: saved(enlarged(image, 4, Image.Resampling.BICUBIC), "JPEG"),
    "odd scale": lambda image: saved(enlarged(image, 6.3)),
}


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_picture_as_people_save_it(way):
    assert ml.load(WAYS_TO_SAVE[way](TILES)) == TILE_MAP
    assert ml.load(WAYS_TO_SAVE[way](thin())) == MAZE


@pytest.mark.parametrize(("wall", "cell"), [(1, 2), (1, 9), (3, 20), (6, 10), (5, 47)])
def test_any_wall_and_cell_size(wall, cell):
    assert ml.load(saved(thin(wall, cell))) == MAZE


@pytest.mark.parametrize("colour", ["red", "blue", "green", "#444", "black"])
def test_a_route_drawn_between_thin_walls(colour):
    assert ml.load(saved(thin(route=colour))) == MAZE


def test_a_route_of_tiles():
    image = TILES.copy()
    for row, col in ml.solve(TILE_MAP):
        image.putpixel((col, row), (255, 0, 0))
    assert ml.load(saved(image)) == TILE_MAP
    grey = saved(enlarged(image.convert("L"), 4))
    with pytest.raises(ValueError, match='wall="black"'):
        ml.load(grey)
    assert ml.load(grey, wall="black") == TILE_MAP


def test_two_coloured_tiles_are_the_ends():
    image = TILES.copy()
    image.putpixel((3, 3), (255, 0, 0))
    image.putpixel((5, 7), (0, 200, 0))
    maze = ml.load(saved(enlarged(image, 6)))
    assert (maze.start, maze.goal) == ((7, 5), (3, 3))


def test_light_walls():
    assert ml.load(saved(ImageOps.invert(thin()))) == MAZE
    assert ml.load(saved(ImageOps.invert(ImageOps.expand(thin(), 20, "white")))) == MAZE
    for margin in 0, 8:
        inverted = saved(ImageOps.invert(ImageOps.expand(enlarged(TILES, 4), margin, "white")))
        with pytest.raises(ValueError, match='wall="white"'):
            ml.load(inverted)
        assert ml.load(inverted, wall="white") == TILE_MAP


def test_a_screenshot_of_a_plot():
    maze = ml.generate(10, 10, seed=2)
    maze.start, maze.goal = (7, 7), (2, 3)
    file = io.BytesIO()
    maze_figure(maze, route=ml.solve(maze), legend=False).savefig(file, format="jpeg")
    assert ml.load(file.getvalue()) == maze


@pytest.mark.parametrize(
    "image",
    [
        Image.new("L", (50, 50), 255),
        Image.radial_gradient("L").convert("1"),
        Image.effect_mandelbrot((200, 200), (-2, -1.5, 1, 1.5), 50),
        thin().rotate(4, expand=True, fillcolor="white"),
        thin().crop((0, 0, 150, 101)),
    ],
    ids=["blank", "dithered", "fractal", "tilted", "cropped"],
)
def test_other_pictures_are_refused(image):
    with pytest.raises(ValueError, match=r"picture|upright"):
        ml.load(saved(image))


def test_walls_too_fine_to_read_are_never_taken_for_floor():
    for how in Image.Resampling.BILINEAR, Image.Resampling.LANCZOS:
        for scale in 0.4, 0.5, 0.6, 0.75:
            try:
                maze = ml.load(saved(enlarged(thin(), scale, how), "JPEG"))
            except ValueError:
                continue
            assert maze == MAZE


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP"])
def test_a_picture_cut_short_is_refused(kind):
    data = saved(thin(), kind)
    for length in 12, len(data) // 2:
        with pytest.raises(ValueError, match=r"cut short|whole picture"):
            ml.load(data[:length])


@pytest.mark.parametrize("side", [8_000, 10_000, 60_000])
def test_an_oversized_picture_is_refused_by_its_header(side):
    with pytest.raises(ValueError, match="50,000,000 pixels"):
        ml.load(f"P4\n{side} {side}\n".encode())


def test_masks(tmp_path):
    image = Image.new("RGB", (80, 40), "white")
    ImageDraw.Draw(image).rectangle((0, 0, 39, 39), "red")
    ImageDraw.Draw(image).rectangle((40, 20, 79, 39), "black")
    image.save(tmp_path / "shape.jpg")
    mask = [[True, True, False, False], [True] * 4]
    assert ml.load_mask(tmp_path / "shape.jpg", 2).tolist() == mask
    assert ml.load_mask(image, cols=4).tolist() == mask
    assert ml.load_mask(np.array(mask) * 7).tolist() == mask
    assert ml.generate(4, 8, mask=ml.load_mask(mask, 4, 8)).mask.sum() == 24
    with pytest.raises(ValueError, match="leaves no cell"):
        ml.load_mask(Image.new("L", (9, 9), 255))
