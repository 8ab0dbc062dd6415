"""Reading whole tiles at a lattice, with or without gridlines."""

import numpy as np

from mazelab.formats.picture.colours import PLAIN, View
from mazelab.formats.picture.lattice import Axis, Lattice, along, patches
from mazelab.formats.picture.walls import HALF, INK, Reading
from mazelab.formats.sketch import CORNERS, Flags, ring

# Ink, where the walls' colour is 100. A tile's shade is its mean, and its paint any other hue.
CLEAR, SOLID, DARKEST = 36, 62, 135  # Shades.
EVEN, OTHER_SHADE = 15, 25  # The range within a shaded tile, and how far it is from a wall.
TINGE, SOME_PAINT, PAINTED = 7, 20, 40
DARK_PAINT, NOISY = 30, 20  # On tiny tiles.
RULED, UNEVEN_RULES, FAINTEST_RULES = 10, 0.2, 0.1  # A gridline's ink, a ratio and a quantile.

# Pitches, in pixels.
PIXEL, TINY, SMALL, SHARP = 2, 4, 5, 8
BLUR, BLUR_BY_PITCH = 1.5, 1 / 40  # How thick an edge may be, with no gridline.
LOOSE_FIT, CLOSE_FIT = 0.8, 0.97
MOST_MARKS, OPEN_BORDER = 2, 0.08


def read(view: View, lattice: Lattice) -> Reading | None:
    """The picture as tiles, with or without gridlines."""
    down, across = lattice
    cells = patches(view.ink, lattice)
    least, shade, most = cells.min(axis=(2, 3)), cells.mean(axis=(2, 3)), cells.max(axis=(2, 3))
    paint = patches(view.depth, lattice).mean(axis=(2, 3)) - shade
    clear = (most < HALF) & (shade < CLEAR) | (paint > PAINTED) & (shade < SOLID)
    shaded = view.is_flat & (most - least < EVEN) & ~clear & (abs(shade - 100) > OTHER_SHADE)
    solid = (least > HALF) & (shade > SOLID) & (shade < DARKEST) & (paint < SOME_PAINT) & ~shaded
    marked = cells[~solid & ~clear & ~shaded]
    if len(marked) > MOST_MARKS or (marked[CORNERS] > CLEAR).any() or not solid.any():
        return None
    dark, allowed = (HALF, MOST_MARKS) if down.pitch > TINY else (DARK_PAINT, 0)
    smeared = (~solid & (shade + paint > dark)).sum() > allowed or (paint[solid] > TINGE).any()
    noise = np.ptp(shade[solid])
    if (down.pitch < SMALL and smeared and noise > 1) or (down.pitch < PIXEL and noise > NOISY):
        return None  # JPEG smears the hue of so small a tile, and only its hue says it is no wall.
    ruled = False
    if down.pitch > (PIXEL if view.is_flat else SMALL):
        bare = clear & (patches(view.stain, lattice).max(axis=(2, 3)) < PLAIN)
        rules = _gridlines(view, lattice, bare, 0), _gridlines(view, lattice, solid, 100)
        ruled = max(rules) >= RULED
        loose = down.thickness > BLUR + BLUR_BY_PITCH * down.pitch or (
            down.pitch > SHARP and any(axis.fit < _least_fit(axis) for axis in lattice)
        )
        if min(rules) < 0 or (loose and not ruled):
            return None
    inside = extent(solid)
    if is_enclosed(solid[inside]) and not could_be_floor(solid[inside], solid.shape):
        solid = solid[inside]  # The rest is margin.
        down, across = (
            axis._replace(first=axis.lines[part.start], cells=part.stop - part.start)
            for axis, part in zip(lattice, inside, strict=True)
        )
    if solid.all():
        return None
    return Reading(solid, False, (down, across), shaded=bool(shaded.any()), ruled=ruled)


def _least_fit(axis: Axis) -> float:
    """Where most lines have no edge to show them, the few that have must be on them exactly."""
    return LOOSE_FIT if 2 * axis.used > axis.cells else CLOSE_FIT


def _gridlines(view: View, lattice: Lattice, alike: Flags, ink: int) -> float:
    """How plainly lines show between tiles of a kind, or -1 if only between some of them."""
    lines, specks = [], []
    for each, axes, tiles in (view, lattice, alike), (view.turned(), lattice[::-1], alike.T):
        points = along(each.depth, axes)[1:-1][tiles[1:] & tiles[:-1]]
        points = abs(points.clip(0, 100) - ink).max(axis=2)
        lines += points.min(axis=1).tolist()
        specks += points.max(axis=1).tolist()
    least = np.quantile(lines or [0], FAINTEST_RULES)
    most = max(specks if view.is_flat else lines, default=0)
    return -1 if most > INK and least < UNEVEN_RULES * most else float(least)


def could_be_floor(solid: Flags, outer: tuple[int, ...]) -> bool:
    """Whether a margin one tile wide may be the outer wall, and these its connected passages."""
    joins = (solid[1:] & solid[:-1]).sum() + (solid[:, 1:] & solid[:, :-1]).sum()
    one_wide = outer == (len(solid) + 2, solid.shape[1] + 2)
    return bool(one_wide and not ring(solid).all() and joins >= solid.sum() - 1)


def extent(flags: Flags) -> tuple[slice, slice]:
    rows, cols = (np.flatnonzero(flags.any(axis=axis)).tolist() for axis in (1, 0))
    return np.s_[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]


def is_enclosed(solid: Flags) -> bool:
    """Whether it is so well walled that it must be a whole maze, and not some obstacles."""
    wall = ring(solid)
    corners, floor = solid[CORNERS].all(), not solid[1:-1, 1:-1].all()
    return bool(corners and floor and (~wall).sum() <= max(2, OPEN_BORDER * len(wall)))
