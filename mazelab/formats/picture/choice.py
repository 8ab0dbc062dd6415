"""Try each likely box, pair of colours and lattice, and keep the one reading that holds.

If none holds, or two that differ, the picture is refused.
"""

from itertools import chain, islice
from typing import NamedTuple

import numpy as np
from PIL import Image

from mazelab.formats.errors import MazeFileError
from mazelab.formats.picture import lines, tiles
from mazelab.formats.picture.colours import Pixels, Scheme, View, schemes, view_of
from mazelab.formats.picture.lattice import Box, changes, exact_lattice, frames, lattices, patches
from mazelab.formats.picture.walls import INK, Reading, has_plain_floor
from mazelab.formats.sketch import MOSTLY, Hints, is_walled, ring

# How often wall meets floor in what is surely the maze, and in what could be one.
SURE_DETAIL, SOME_DETAIL = 500, 300
RIVAL_DETAIL, RIVAL_WALLS = 3, 0.75  # A rival has so many times the detail, and at most this wall.
WHOLE, SMALLER, LARGER = 0.9, 0.7, 1.4  # Areas: of the picture, and of another reading of it.
MOST_LATTICES, MARGIN = 12, 4  # To try in a box, and the pixels that are looked at around it.

# Beside a box: what counts as ink or as a step in shade, and the share of a side that must show it.
STRAY_INK, STEP = 33, 50
TICKS, THICK_WALL, OUTLINE = 0.3, 0.75, 0.95
FINE = 4  # Fine walls are this many times thinner than their pitch.
AS_DARK = 0.25  # A tile is as dark as a wall up to this far towards the lightest.

# Tiles that are pieces of something larger: shares of rows and columns that repeat, and sizes.
BLURRED_REPEATS, UNEVEN_REPEATS, MOST_REPEATS = 0.05, 0.15, 0.65
FEW_BANDS, MANY_BANDS, MANY_TILES, THIN_WALL, VERY_THIN_WALL = 4, 24, 30, 12, 8
# A bitmap has more than BITMAP_SIDE tiles a side, and this share of open or chequered ones.
BITMAP_SIDE, OPEN, CHEQUERED = 64, 0.4, 0.15

_CROP = "If it shows more than the maze, crop it to the maze."
_UNCLEAR = (
    "No square grid of plain walls or tiles shows in the picture. It must be upright and sharp, "
    f"with no wall hidden. {_CROP}"
)
_AS_TILES = "If it is a map of small tiles, pass {}."
_NAME_WALL = "Or name the walls' colour, as in {} or {}."


class Found(NamedTuple):
    reading: Reading
    scheme: Scheme
    sure: bool  # Whether this must be the colour of the walls. Thin ones show it; tiles may not.

    @property
    def detail(self) -> int:
        """How often wall meets floor. A window or a frame has little, beside the maze in it."""
        return sum(int(each.sum()) for each in changes(self.reading.solid))

    @property
    def area(self) -> float:
        down, across = self.reading.lattice
        return down.pitch * down.cells * across.pitch * across.cells


def only_reading(image: Image.Image, hints: Hints) -> Found:
    if not schemes(image, None):
        raise MazeFileError("The picture is blank, or too faint to tell walls from floor.")
    found: list[Found] = []
    for nesting, box in enumerate(chain([(0, 0, *image.size)], frames(image))):
        if nesting and box == (0, 0, *image.size):
            continue
        for scheme in schemes(image.crop(box), hints.wall):
            found += filter(None, [_coarsest(image, box, nesting == 1, scheme, hints)])
        if any(
            each.sure and each.detail > SURE_DETAIL and not _is_bitmap(each.reading)
            for each in found
        ):
            break  # Nothing inside it could be the maze instead.
    if not found and not schemes(image, hints.wall):
        raise MazeFileError(f"Nothing in the picture has the colour {hints.wall!r}.")
    if not found:
        raise MazeFileError(_UNCLEAR)
    found = [each for each in found if not any(_spells_out(each, other) for other in found)]
    if hints.format != "tile-picture":
        bitmaps = [each for each in found if _is_bitmap(each.reading)]
        found = [each for each in found if not _is_bitmap(each.reading)]
        whole = any(
            each.sure and each.area > WHOLE * image.width * image.height for each in bitmaps
        )
        if not found or (whole and not any(each.sure for each in found)):
            raise MazeFileError(_UNCLEAR, advice=_AS_TILES if whole else "", format="tile-picture")
    # Of two colours that both work as floor, the more vivid is a route.
    best = max(found, key=lambda each: (each.sure, each.detail, -np.ptp(each.scheme.floor)))
    if not best.sure or any(_rivals(other, best) for other in found):
        raise MazeFileError(
            f"More than one colour in the picture could be the walls. {_CROP}",
            advice="" if hints.wall else _NAME_WALL,
            wall=["black", "white"],
        )
    return best


def _spells_out(tiled: Found, thin: Found) -> bool:
    """Whether one reading only makes tiles of the other's thin walls."""
    return (
        thin.reading.thin and not tiled.reading.thin and SMALLER < tiled.area / thin.area < LARGER
    )


def _rivals(other: Found, best: Found) -> bool:
    ours, theirs = best.reading.solid, other.reading.solid
    if other.sure:
        return ours.shape == theirs.shape and not np.array_equal(ours, theirs)
    if best.reading.thin and other.area > best.area:
        return False
    inside_out = not best.reading.thin and tiles.could_be_floor(ours, theirs.shape)
    return inside_out or bool(
        RIVAL_DETAIL * best.detail < min(SOME_DETAIL, other.detail) and theirs.mean() < RIVAL_WALLS
    )


def _coarsest(
    image: Image.Image, box: Box, outermost: bool, scheme: Scheme, hints: Hints
) -> Found | None:
    """The reading of a box with the largest cells that the picture bears out."""
    x, y = max(0, box[0] - MARGIN), max(0, box[1] - MARGIN)
    whole, as_tiles = box == (0, 0, *image.size), hints.format == "tile-picture"
    image = image.crop(
        (x, y, min(image.width, box[2] + MARGIN), min(image.height, box[3] + MARGIN))
    )
    left, top, right, bottom = box = box[0] - x, box[1] - y, box[2] - x, box[3] - y
    view = view_of(image, scheme)
    near = np.s_[max(0, top - 1) : bottom + 1, max(0, left - 1) : right + 1]
    wall = np.zeros(view.ink.shape, dtype=bool)
    wall[near] = view.ink[near] > INK
    for lattice in chain(
        islice(lattices(wall, box), MOST_LATTICES), [exact_lattice(wall, box)] if as_tiles else []
    ):
        reading = None if as_tiles else lines.read(view, lattice)
        reading = reading or tiles.read(view, lattice)
        if reading and has_plain_floor(view, reading, scheme.floor):
            break
    else:
        return None
    if not (reading.thin or reading.ruled or as_tiles) and _is_enlarged(reading, view.is_flat):
        return None
    if not (whole or _stands_apart(image, view, box, reading, outermost)):
        return None
    sure = reading.thin or bool(hints.wall) or _dark_is_wall(image, reading, scheme)
    down, across = reading.lattice
    lattice = down._replace(first=down.first + y), across._replace(first=across.first + x)
    return Found(reading._replace(lattice=lattice), scheme, sure)


def _stands_apart(
    image: Image.Image, view: View, box: Box, reading: Reading, outermost: bool
) -> bool:
    """Whether a wall or an outline bounds the box, so that it is not just a part of the maze."""
    left, top, right, bottom = box

    def sides(pixels: Pixels) -> list[Pixels]:
        """From a margin outside each side of the box to a margin inside."""
        around = np.pad(pixels, MARGIN)[top : bottom + 2 * MARGIN, left : right + 2 * MARGIN]
        return [np.rot90(around, turns)[: 2 * MARGIN, MARGIN:-MARGIN] for turns in range(4)]

    down = reading.lattice[0]
    is_corridor = min(reading.solid_cells.shape) == 1  # Any plain rectangle looks like one.
    beyond = [
        np.mean(side[1] > STRAY_INK) for side in sides(view.stain if is_corridor else view.ink)
    ]
    clear = bool(max(beyond) <= (TICKS if outermost else 0))  # Axes have ticks.
    if reading.thin:
        fine = view.is_flat and not is_corridor and down.thickness < down.pitch / FINE
        inside_thick_wall = bool(fine and min(beyond) > THICK_WALL)
        return clear or inside_thick_wall
    steps = [np.ptp(side, axis=0) > STEP for side in sides(np.asarray(image.convert("L")))]
    outlined = min(left, top) > 2 and all(step.mean() > OUTLINE for step in steps)
    if tiles.is_enclosed(reading.solid):
        return clear or (outlined and outermost)
    return clear and outlined


def _dark_is_wall(image: Image.Image, reading: Reading, scheme: Scheme) -> bool:
    """Whether the solid tiles are the dark ones, and nothing suggests that others are the walls."""
    solid = reading.solid
    grey = patches(np.asarray(image.convert("L")), reading.lattice).mean(axis=(2, 3))
    as_dark = ~solid & (grey < (1 - AS_DARK) * np.median(grey[solid]) + AS_DARK * grey.max())
    if not scheme.has_dark_walls or reading.shaded or as_dark.sum() > max(2, solid.sum() / 2):
        return False
    if is_walled(solid) and not ring(solid).all():
        return True
    floor = ~solid[tiles.extent(~solid)]
    if is_walled(floor):  # Light walls on a dark ground, unless it is a corridor round a room.
        return floor.shape == (len(solid) - 2, solid.shape[1] - 2) or min(floor.shape) < 3
    return is_walled(solid) or bool(solid.mean() < MOSTLY)


def _is_enlarged(reading: Reading, flat: bool) -> bool:
    """Whether the tiles are only pieces of something larger, so that rows and columns repeat."""
    solid, pitch = reading.solid, reading.lattice[0].pitch
    edges = changes(solid)
    cuts = [np.flatnonzero(np.r_[True, each.any(axis=1), True]) for each in edges]
    bands = np.concatenate([np.diff(each) for each in cuts])
    repeats = 1 - len(bands) / bands.sum()
    uneven = len(bands) > MANY_BANDS and repeats > UNEVEN_REPEATS and np.ptp(bands) < 2
    if pitch < 2 and (uneven or bands.min() > 2 if flat else repeats > BLURRED_REPEATS):
        return True  # Its scale is not a whole number.
    steps = [np.diff(view.astype(np.int8), axis=0, prepend=0) for view in (solid, solid.T)]
    gaps = np.concatenate([np.diff(np.flatnonzero((each > 0).any(axis=1))) for each in steps])
    wall_width = 2 * pitch * min(solid.sum(), (~solid).sum()) / sum(each.sum() for each in edges)
    return bool(
        (np.gcd.reduce(bands) > 1 and len(bands) > FEW_BANDS)
        or (np.gcd.reduce(gaps) > 2 and len(gaps) > 2 and wall_width < THIN_WALL)
        or (
            repeats > MOST_REPEATS and wall_width < VERY_THIN_WALL and max(solid.shape) > MANY_TILES
        )
    )


def _is_bitmap(reading: Reading) -> bool:
    """Whether many small tiles are mostly open floor, as in a drawing, or are all speckles."""
    solid = reading.solid
    if reading.thin or reading.lattice[0].pitch >= tiles.SMALL or max(solid.shape) <= BITMAP_SIDE:
        return False
    padded = np.pad(solid, 1, constant_values=True)
    near = solid | padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
    down, across = changes(solid)
    chequered = down[:, 1:] & down[:, :-1] & across.T[1:]
    return bool((~near).sum() > OPEN * (~solid).sum() or chequered.mean() > CHEQUERED)
