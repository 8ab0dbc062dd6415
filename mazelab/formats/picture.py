"""Pictures of mazes, drawn as tiles or with thin walls, and pictures as masks.

The places where wall meets floor cut a picture into bands. Bands that are narrow and wide in turn
are walls and cells. Otherwise the picture must be square tiles of one size.
"""

import io
import warnings
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageColor, ImageOps, UnidentifiedImageError

from mazelab.formats.errors import Advice, MazeFileError
from mazelab.formats.sketch import Hints, Mark, Sketch, is_walled, marked_tiles
from mazelab.grids import Cell

MAX_PIXELS = 50_000_000
_KINDS = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM"]
_SECOND_TRIES = [(0.2, False), (0.7, False), (0.5, True)]
_UNCLEAR = "No regular grid of tiles or walls shows in the picture. It must be upright and sharp."
_NAME_THE_COLOUR = Advice(
    "If a route or mark is nearly as dark as the walls, give their colour, as in {}.",
    ("wall", "black"),
)

Ink = NDArray[np.bool_]
Cuts = list[NDArray[np.intp]]  # Where the bands begin and end, down and across.


class Shades(NamedTuple):
    """How far each pixel is from the colour of the walls, and how far the floor is."""

    distance: NDArray[np.uint8]
    floor: int

    def within(self, share: float) -> Ink:
        return self.distance < round(share * self.floor)


class Layout(NamedTuple):
    """The solid tiles found in a picture, and the cuts between them."""

    solid: Ink
    cuts: Cuts
    thin: bool


def decode(data: bytes) -> Image.Image:
    """The picture, upright. Its size is checked before its pixels are read."""
    too_large = f"The picture has more than {MAX_PIXELS:,} pixels. Scale it down."
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image: Image.Image = Image.open(io.BytesIO(data), formats=_KINDS)
        if image.width * image.height > MAX_PIXELS:
            raise MazeFileError(too_large)
        return ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise MazeFileError(too_large) from None
    except UnidentifiedImageError:
        raise MazeFileError(f"This is not a whole picture in {', '.join(_KINDS)}.") from None
    except (OSError, SyntaxError) as error:
        raise MazeFileError(f"The picture is damaged or cut short ({error}).") from None


def _flatten(image: Image.Image) -> Image.Image:
    """The picture in RGB, with white behind anything transparent."""
    if image.mode.startswith("I;16"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")


def read(data: bytes, hints: Hints) -> Sketch:
    image = _flatten(decode(data))
    wall, floor = _main_colours(image)
    if hints.wall is not None:
        named = ImageColor.getrgb(hints.wall)[:3]
        wall, floor = named, max(wall, floor, key=lambda colour: _gap(colour, named))
    shades, inverse = _shades(image, wall, floor), _shades(image, floor, wall)
    if not shades.within(0.5).any():
        raise MazeFileError(f"Nothing in the picture has the colour {hints.wall!r}.")
    as_tiles = hints.format == "tile-picture"

    layout = None if as_tiles else _cells(shades, 0.5)
    if not (layout or as_tiles or hints.wall) and (layout := _cells(inverse, 0.5)):
        shades, inverse = inverse, shades
    if not layout:
        try:
            layout = _tiles(shades, hints)
        except MazeFileError:
            # Leave out a dark route; take in faint walls; look past what is drawn in the cells.
            tries = (_cells(shades, share, by_posts) for share, by_posts in _SECOND_TRIES)
            layout = None if as_tiles else next(filter(None, tries), None)
            if not layout:
                raise
    return Sketch(layout.solid, _painted_ends(image, ~inverse.within(0.4), layout), layout.thin)


def _main_colours(image: Image.Image) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The darkest and the lightest of the colours that cover a fair part of the picture."""
    counts = image.point([value // 16 * 17 for value in range(256)] * 3).getcolors(16**3) or []
    least = 0.003 * image.width * image.height
    colours = [tuple(np.atleast_1d(colour).tolist()) for count, colour in counts if count > least]
    colours.sort(key=lambda colour: 3 * colour[0] + 6 * colour[1] + colour[2])
    if not colours or _gap(colours[0], colours[-1]) < 60:
        raise MazeFileError("The picture is blank, or too faint to tell walls from floor.")
    return colours[0], colours[-1]


def _gap(a: tuple[int, ...], b: tuple[int, ...]) -> int:
    return max(abs(x - y) for x, y in zip(a, b, strict=True))


def _shades(image: Image.Image, wall: tuple[int, ...], floor: tuple[int, ...]) -> Shades:
    """The largest difference in any channel counts, so that a red route is far from black."""
    red, green, blue = image.point([abs(v - part) for part in wall for v in range(256)]).split()
    distance = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return Shades(np.asarray(distance), _gap(wall, floor))


def _frame(ink: Ink) -> tuple[slice, slice] | None:
    """The box of the outer wall, without margins and captions, or None if there is no such wall."""
    counts = np.count_nonzero(ink, axis=1), np.count_nonzero(ink, axis=0)
    rows, cols = (np.flatnonzero(count > 0.4 * count.max()).tolist() for count in counts)
    if not rows:
        return None
    box = np.s_[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    # Blur frays the outermost pixels, so the ring just inside them counts too.
    framed = ink[box]
    return box if is_walled(framed) or (min(framed.shape) > 40 and _frayed(framed)) else None


def _frayed(ink: Ink) -> bool:
    return is_walled(ink[1:-1, 1:-1]) and is_walled(ink[2:-2, 2:-2])


def _changes(ink: Ink) -> list[NDArray[np.intp]]:
    """How often wall meets floor below each row of pixels, and beside each column."""
    return [np.count_nonzero(view[1:] != view[:-1], axis=1) for view in (ink, ink.T)]


def _cuts(ink: Ink, crisp: bool) -> Cuts:
    """In a crisp picture, cut wherever wall meets floor. In others, only where it often does."""
    cuts = []
    for changes in _changes(ink):
        strong = changes > 0
        if not crisp:
            padded = np.pad(changes, 1)
            beside = np.maximum(padded[:-2], padded[2:])
            strong = (changes > 0.15 * padded.max()) & (changes > 0.6 * beside)
        cuts.append(np.array([0, *np.flatnonzero(strong) + 1, len(changes) + 1]))
    return cuts


def _through_posts(ink: Ink) -> Cuts | None:
    """Cuts along the finest even grid that has wall at nearly all its crossings."""
    thickness = max(1, int(np.median(ink.argmin(axis=0))))
    first, (bottom, right) = thickness // 2, np.subtract(ink.shape, (thickness + 1) // 2)
    for cols in range(right // (4 * thickness), 2, -1):
        rows = round(cols * bottom / right)
        down = np.linspace(first, bottom, rows + 1).round().astype(int)
        across = np.linspace(first, right, cols + 1).round().astype(int)
        if rows > 2 and ink[np.ix_(down[1:-1][:30], across[1:-1][:30])].mean() > 0.9:
            return [np.stack([each, each + 1], axis=1).ravel() for each in (down, across)]
    return None


def _cover(ink: Ink | NDArray[np.uint8], cuts: Cuts) -> NDArray[np.float64]:
    """The mean of each block between the cuts: for ink, the share that is wall."""
    ink = ink[: cuts[0][-1], : cuts[1][-1]]
    sums = np.add.reduceat(ink, cuts[1][:-1], axis=1, dtype=np.int32)
    return np.add.reduceat(sums, cuts[0][:-1]) / np.outer(*map(np.diff, cuts))


def _is_crisp(shades: Shades) -> bool:
    return np.array_equal(shades.within(0.25), shades.within(0.5))


def _cells(shades: Shades, share: float, by_posts: bool = False) -> Layout | None:
    """The picture as thin walls round cells, counting as wall what is within `share` of it."""
    ink = shades.within(share)
    if not (box := _frame(ink)):
        return None
    crisp = _is_crisp(shades)
    cuts = _through_posts(ink[box]) if by_posts else _cuts(ink[box], crisp)
    if not cuts or not _alternate(cuts, fewest=1 if crisp and not by_posts else 2):
        return None
    cover, faint = _cover(ink[box], cuts), _cover(shades.within(0.8)[box], cuts)
    cells, posts = cover[1::2, 1::2], cover[::2, ::2]
    # Each wall must be plainly there or plainly absent, not broken up or merely pale.
    doubtful = (cover < 0.85) & ((cover > 0.3) | (faint > 0.75))
    doubtful[::2, ::2], doubtful[1::2, 1::2] = False, (cells > 0.7) & (cells < 0.95)
    if doubtful.any() or (posts > 0).mean() < 0.7:
        return None
    solid = cover > 0.7
    solid[::2, ::2] = True
    return Layout(solid, [each + side.start for each, side in zip(cuts, box, strict=True)], True)


def _alternate(cuts: Cuts, fewest: int) -> bool:
    """Whether the bands are walls of one width and cells of another, in turn."""
    down, across = map(np.diff, cuts)
    if any(len(bands) % 2 == 0 or len(bands) < 2 * fewest + 1 for bands in (down, across)):
        return False
    cells = np.concatenate([down[1::2], across[1::2]])
    walls = np.concatenate([down[2:-1:2], across[2:-1:2]])
    if not len(walls):
        walls = np.concatenate([down[::2], across[::2]])
    wall, cell = walls.mean(), cells.mean()
    slack = 1 + (wall + cell) // 10
    even = np.ptp(walls) <= slack and np.ptp(cells) <= slack
    return even and (cell >= 2 * wall or cell - wall > max(1, 0.2 * cell))


def _tiles(shades: Shades, hints: Hints) -> Layout:
    """The picture as square tiles of one size."""
    ink = shades.within(0.5)
    box = _frame(ink)
    if hints.wall is None and _could_be_inverted(ink, box):
        raise MazeFileError(
            "The walls could be the light parts or the dark, or this is not a clean, upright maze.",
            advice=Advice("Give their colour: {} or {}.", ("wall", "black"), ("wall", "white")),
        )
    if not box or np.count_nonzero(ink[box]) < 0.98 * np.count_nonzero(ink):
        box = np.s_[0 : ink.shape[0], 0 : ink.shape[1]]
    shades, ink = Shades(shades.distance[box], shades.floor), ink[box]
    crisp = _is_crisp(shades)
    flat = crisp or len(np.unique(shades.distance)) < 6
    if hints.wall and flat:  # Without blur, any other shade is a route or a mark.
        ink, crisp = shades.within(0.25), True

    bands = np.concatenate([np.diff(each) for each in _cuts(ink, crisp=True)])
    scale = float(np.gcd.reduce(bands))
    if not crisp or (scale == 1 and bands.min() > 1 and len(bands) > 12):
        scale = _period(ink)  # Blurred, or not a whole scale.
    cuts = [np.linspace(0, size, round(size / scale) + 1).round().astype(int) for size in ink.shape]
    middles = np.ix_(*((each[:-1] + each[1:]) // 2 for each in cuts))
    solid = ink
    if scale > 1:
        solid = ink[middles] if flat else _cover(shades.distance, cuts) < shades.floor / 2
        blurred = np.mean(shades.within(0.8) & ~shades.within(0.2)) > 0.05
        misfit = abs(_cover(ink, cuts) - solid)
        if misfit.max() > (0.6 if blurred else 0.3) or misfit.mean() > 0.3 * solid.mean():
            raise MazeFileError(_UNCLEAR, advice=_NAME_THE_COLOUR)
    if (flat or scale > 7) and (solid & ~shades.within(0.28)[middles]).mean() > 0.02:
        raise MazeFileError(_UNCLEAR, advice=_NAME_THE_COLOUR)  # Some walls are paler than others.
    if (
        hints.format != "tile-picture"
        and scale < 5
        and max(solid.shape) > 64
        and _is_no_maze(solid)
    ):
        raise MazeFileError(
            "The walls in this picture are not on a regular square grid.",
            advice=Advice("To read its pixels as tiles, pass {}.", ("format", "tile-picture")),
        )
    return Layout(solid, [each + side.start for each, side in zip(cuts, box, strict=True)], False)


def _could_be_inverted(dark: Ink, box: tuple[slice, slice] | None) -> bool:
    """Whether the light parts make a wall all round that the dark parts do not explain."""
    if is_walled(~dark):
        touches_edge = dark[[0, -1]].any() or dark[:, [0, -1]].any()
        return bool(touches_edge or not box)
    inner = _frame(~dark)
    if not inner:
        return False
    thinnest = min(np.diff(each).min() for each in _cuts(dark[inner], crisp=False))
    return bool(min(side.start for side in inner) > 1.5 * thinnest)  # A dark margin.


def _period(ink: Ink) -> float:
    """The size of a tile: the spacing that best lines up with where wall meets floor."""
    down, across = (np.fft.rfft(np.pad(changes, (1, 0))).real for changes in _changes(ink))
    cols = np.arange(2, len(across))
    rows = np.round(cols * ink.shape[0] / ink.shape[1]).astype(int).clip(0, len(down) - 1)
    fit = (down[rows] + across[cols]) / max(1, down[0] + across[0])
    if fit.max(initial=0) < 0.35:
        raise MazeFileError(_UNCLEAR, advice=_NAME_THE_COLOUR)
    return float(ink.shape[1] / cols[np.argmax(fit > 0.75 * fit.max())])


def _painted_ends(image: Image.Image, painted: Ink, layout: Layout) -> list[Mark]:
    """Two coloured cells are the ends. The start is the green one, or else the first."""
    if layout.solid.shape == painted.shape:
        filled = painted & ~layout.solid
    else:  # Look away from the middle, where a route would run.
        down, across = (
            [(each[:-1] + share * np.diff(each)).astype(int) for share in (0.3, 0.7)]
            for each in layout.cuts
        )
        corners = [painted[np.ix_(rows, cols)] for rows, cols in product(down, across)]
        filled = np.all(corners, axis=0) & ~layout.solid
    if layout.thin:
        filled[::2] = filled[:, ::2] = False
    if np.count_nonzero(filled) != 2:
        return []

    def is_green(tile: Cell) -> bool:
        (top, bottom), (left, right) = (
            c[i : i + 2] for c, i in zip(layout.cuts, tile, strict=True)
        )
        red, green, blue = np.asarray(image.crop((left, top, right, bottom))).mean(axis=(0, 1))
        return bool(green > max(red, blue) + 10)

    start, goal = sorted(marked_tiles(filled), key=is_green, reverse=True)
    return [Mark("S", start), Mark("E", goal)]


def _is_no_maze(ink: Ink) -> bool:
    """Whether much of the floor touches no wall, as in a line drawing, or it is all speckles."""
    padded = np.pad(ink, 1, constant_values=True)
    near = ink | padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
    edges = ink[1:] != ink[:-1]
    chequered = edges[:, 1:] & edges[:, :-1] & (ink[1:, 1:] != ink[1:, :-1])
    return bool(np.count_nonzero(~near) > 0.4 * np.count_nonzero(~ink) or chequered.mean() > 0.15)


def silhouette(image: Image.Image) -> Ink:
    """True where a picture is nearer its darkest shade than its lightest."""
    grey = np.asarray(_flatten(image).convert("L"))
    return grey < ((int(grey.min()) + int(grey.max())) / 2 if np.ptp(grey) else 128)
