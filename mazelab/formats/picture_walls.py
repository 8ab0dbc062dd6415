"""Read the walls at a lattice, and check the reading against the picture.

A reading stands only if every wall and tile is plainly there or plainly absent, and whatever else
is drawn keeps to the cells and passages, as a route or a mark does. Ink is measured in hundredths
of the way from the floor's colour to the walls'. Upright walls are checked as level ones, turned.
"""

from math import remainder
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from mazelab.formats.picture_colours import PLAIN, Flags, Floats, View
from mazelab.formats.picture_lattice import Axis, Lattice, along, means, patches

_CORNERS = np.s_[..., [0, 0, -1, -1], [0, -1, 0, -1]]


class Reading(NamedTuple):
    solid: Flags  # As in a Sketch.
    thin: bool
    lattice: Lattice
    remarks: tuple[str, ...] = ()
    shaded: bool = False  # Some floor tiles are another shade of the walls.
    ruled: bool = False  # Gridlines show the size of the tiles.

    @property
    def solid_cells(self) -> Flags:
        return self.solid[1::2, 1::2] if self.thin else self.solid


def read_lines(view: View, lattice: Lattice) -> Reading | None:
    """The picture as thin walls round cells."""
    down, across = lattice
    if min(down.thickness, across.thickness) < 0.3:
        return None
    ways = (view, lattice), (view.turned(), (across, down))
    near = max(down.thickness, across.thickness) / 2 + 0.6 + down.pitch / 50
    weakest = [
        along(v.ink, axes, min(near, axes[0].reach)).max(axis=3).min(axis=2) for v, axes in ways
    ]
    strengths = np.concatenate(weakest, axis=None)
    strong = float(np.quantile(strengths, 0.8))
    full = min(100, strong)  # Blur and JPEG make fine lines pale.
    if not 35 < strong < 150 or ((strengths > 0.25 * full) & (strengths < 0.42 * full)).any():
        return None
    level, upright = (each > full / 3 for each in weakest)
    cells = patches(view.ink, lattice)
    shut = level[:-1] & level[1:] & (upright[:-1] & upright[1:]).T
    filled = shut & (cells.min(axis=(2, 3)) > 70)
    discs = ~filled & (cells.mean(axis=(2, 3)) > 35)
    if discs.sum() > (0 if filled.any() else 4) or filled.sum() in (1, filled.size):
        return None  # A mark in the walls' colour has run over them.
    if ((cells.min(axis=(2, 3)) > 0.25 * full) & (cells.max(axis=(2, 3)) < 85)).any():
        return None  # Paint is so like the walls that it could pass for one.
    if min(filled.shape) < 3 and down.pitch < max(24, 8 * down.thickness):
        stray = (cells > 50).any() or min(down.fit, across.fit) < 0.98
        if stray or (min(filled.shape) == 1 and down.pitch < 3.4 * down.thickness):
            return None  # So few cells are little evidence, and may be a room of small tiles.

    remarks = []
    for (each, axes), stands in zip(ways, (level, upright), strict=True):
        if _in_doubt(each, axes, stands, full):
            return None
        if abs(axes[0].lines[-1] - len(each.ink)) < 2.5 and not stands[-1].any():
            stands[-1] = True
            remarks = ["The edge of the picture was taken for a missing outer wall."]
    cycles = np.count_nonzero(~level[1:-1]) + np.count_nonzero(~upright[1:-1]) - filled.size + 1
    corners = (0, 0), (0, -1), (-1, 0), (-1, -1)
    unwalled = [(row, col) for row, col in corners if not (level[row, col] or upright[col, row])]
    # A mark may cover the walls of its corner. Had it hidden an inner one, a cycle would show.
    if unwalled and cycles == 0:
        painted = patches(view.stain, lattice).min(axis=(2, 3)) > PLAIN
        for row, col in unwalled:
            level[row, col] = upright[col, row] = painted[row, col]
    bare = ~(level[1:-1, 1:] | level[1:-1, :-1] | (upright[1:-1, 1:] | upright[1:-1, :-1]).T)
    if shut[~filled].mean() > 0.3 or not _is_a_maze(level, upright, bare, filled):
        return None
    if bare.any():
        remarks.append("Open spaces were read as floor.")
    for axis, stands in (down, level), (across, upright):
        shrunk = axis.thickness < 1.5 and abs(remainder(axis.pitch, 1)) * axis.cells > 0.5
        if shrunk and (view.is_flat or bare.any()) and not stands.any(axis=1).all():
            return None  # Shrinking with no smoothing can lose a whole line of fine walls.
    solid = np.ones((2 * down.cells + 1, 2 * across.cells + 1), dtype=np.bool_)
    solid[::2, 1::2], solid[1::2, ::2], solid[1::2, 1::2] = level, upright.T, filled
    return Reading(solid, True, lattice, tuple(remarks))


def _in_doubt(view: View, lattice: Lattice, stands: Flags, full: float) -> bool:
    """Whether a level passage might be a wall after all, or the lattice has missed a wall."""
    down, across = lattice
    stain = patches(view.stain, lattice)
    painted = np.logical_and(*_either_side(stain.min(axis=(2, 3)) > 30, view.is_flat))
    ground = np.maximum(*_either_side(patches(view.depth, lattice, 1)[..., 0, 0], 0))

    inked = along(view.ink, lattice, down.thickness / 2 + 0.5).max(axis=3) > 0.42 * full
    stump = (along(view.ink, lattice, 0)[..., 0] > 0.42 * full).mean(axis=2) > 0.7
    stump |= inked.mean(axis=2) > (0.4 if down.pitch > 30 else 0.8)
    if inked.shape[2] > 3:
        stump |= inked[..., :2].all(axis=2) | inked[..., -2:].all(axis=2)
    other_hue = along(view.depth, lattice).max(axis=3).min(axis=2) - ground > 0.35 * full
    hidden = along(view.stain, lattice, min(down.reach, down.pitch / 12)).min(axis=(2, 3)) > PLAIN
    if not view.is_flat:  # At the edge of dark paint, JPEG can make a wall or unmake one.
        hidden |= along(view.depth, lattice, down.thickness / 2).min(axis=(2, 3)) > 0.7 * full
        pale = along(view.ink, lattice).max(axis=3).min(axis=2) < 0.65 * full
        if (stands & pale & (ground > 0.6 * full)).any():
            return True
    if (~stands & (stump | other_hue | hidden & ~painted)).any():
        return True

    for side, inwards in (np.s_[:-1], 1), (np.s_[1:], -1):
        beside = (down.lines[side] + inwards * (down.reach + 0.5)).astype(int)
        strips = view.ink[beside.clip(0, len(view.ink) - 1)] > 0.6 * full
        joins_wall = stands[side] & (means(strips.T, across.parts(1))[:, 0].T > 0)
        if (joins_wall & (stain.mean(axis=(2, 3)) < 80)).any():  # A large mark may touch.
            return True
    return False


def _either_side(cells: NDArray[np.generic], outside: int) -> list[NDArray[np.generic]]:
    padded = np.pad(cells, ((1, 1), (0, 0)), constant_values=outside)
    return [padded[:-1], padded[1:]]


def _is_a_maze(level: Flags, upright: Flags, bare: Flags, filled: Flags) -> bool:
    """Whether the lines are more than a frame, a part of a maze, or the edges of tiles."""
    border = np.concatenate([level[0], level[-1], upright[0], upright[-1]])
    corners = level[[0, -1]][:, [0, -1]] | upright[[0, -1]][:, [0, -1]].T
    joined = level[1:-1, [0, -1]].any() or upright[1:-1, [0, -1]].any() or not bare.size
    between_floors = (level[1:-1] & ~filled[1:] & ~filled[:-1]).sum()
    return bool(
        filled.size > 1
        and np.count_nonzero(~border) <= min(4, len(border) // 3)
        and corners.all()
        and joined
        and bare.sum() <= 0.5 * bare.size
        and (not filled.any() or between_floors > 0.2 * (~filled).sum() > 0.12 * filled.size)
    )


def read_tiles(view: View, lattice: Lattice) -> Reading | None:
    """The picture as tiles, with or without gridlines."""
    down, across = lattice
    cells = patches(view.ink, lattice)
    least, shade, most = cells.min(axis=(2, 3)), cells.mean(axis=(2, 3)), cells.max(axis=(2, 3))
    paint = patches(view.depth, lattice).mean(axis=(2, 3)) - shade
    clear = (most < 50) & (shade < 36) | (paint > 40) & (shade < 62)
    shaded = view.is_flat & (most - least < 15) & ~clear & (abs(shade - 100) > 25)
    solid = (least > 50) & (shade > 62) & (shade < 135) & (paint < 20) & ~shaded
    marked = cells[~solid & ~clear & ~shaded]
    if len(marked) > 2 or (marked[_CORNERS] > 36).any() or not solid.any():
        return None
    dark_paint = np.count_nonzero(~solid & (shade + paint > (50 if down.pitch > 4 else 30)))
    smeared = dark_paint > (2 if down.pitch > 4 else 0) or (paint[solid] > 7).any()
    noise = np.ptp(shade[solid])
    if (down.pitch < 5 and smeared and noise > 1) or (down.pitch < 2 and noise > 20):
        return None  # JPEG smears the hue of so small a tile, and only its hue says it is no wall.
    ruled = False
    if down.pitch > (2 if view.is_flat else 5):
        bare = clear & (patches(view.stain, lattice).max(axis=(2, 3)) < PLAIN)
        rules = _gridlines(view, lattice, bare, 0), _gridlines(view, lattice, solid, 100)
        ruled = max(rules) >= 10
        loose = down.thickness > 1.5 + down.pitch / 40 or (
            down.pitch > 8 and any(axis.fit < _least_fit(axis) for axis in lattice)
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
    return 0.8 if 2 * axis.used > axis.cells else 0.97


def _gridlines(view: View, lattice: Lattice, alike: Flags, ink: int) -> float:
    """How plainly lines show between tiles of a kind, or -1 if only between some of them."""
    lines, specks = [], []
    for each, axes, tiles in (view, lattice, alike), (view.turned(), lattice[::-1], alike.T):
        points = along(each.depth, axes)[1:-1][tiles[1:] & tiles[:-1]]
        points = abs(points.clip(0, 100) - ink).max(axis=2)
        lines += points.min(axis=1).tolist()
        specks += points.max(axis=1).tolist()
    least, most = np.quantile(lines or [0], 0.1), max(specks if view.is_flat else lines, default=0)
    return -1 if most > 45 and least < 0.2 * most else float(least)


def has_plain_floor(view: View, reading: Reading, floor: Floats) -> bool:
    """Whether the floor shows, and cells hold no more than marks. A window's panes hold more."""
    stain = patches(view.stain, reading.lattice, 9)
    corners = stain[_CORNERS]
    painted = (corners.min(axis=2) >= 50) & ~reading.solid_cells
    corners = corners[~reading.solid_cells]
    most = 0.25 if np.ptp(floor) > 100 else 0.75  # A vivid "floor" may be the route.
    if painted.sum() > most * len(corners) or ring(painted).mean() > 0.8:
        return False
    if not reading.thin and _is_a_window(reading.solid, stain, painted):
        return False
    pitch = reading.lattice[0].pitch
    if pitch < 30:
        return True
    stained = view.stain > PLAIN
    crossings = pitch * patches(stained[1:] != stained[:-1], reading.lattice, 1)
    return bool(
        crossings.max() < (5 if crossings.size < 30 else 9)
        and np.mean(np.ptp(corners, axis=1) > PLAIN) < 0.3
    )


def _is_a_window(solid: Flags, stain: NDArray[np.float32], painted: Flags) -> bool:
    """Whether tiles are drawn on as no route would be: all over a room, or apart from the rest."""
    drawn_on = ~solid & (stain.max(axis=(2, 3)) > PLAIN)
    if not drawn_on.any():
        return False
    in_room = ~sliding_window_view(np.pad(solid, 1, constant_values=True), (3, 3)).any(axis=(2, 3))
    if (in_room & drawn_on & ~painted).sum() > max(4, 0.3 * in_room.sum()):
        return True
    for axis in 0, 1:
        band = np.cumsum(solid.all(axis=axis))  # A wall right across begins a new one.
        if set(band[painted.any(axis=axis)]) - set(band[(~solid & ~drawn_on).any(axis=axis)]):
            return True
    return False


def could_be_floor(solid: Flags, outer: tuple[int, ...]) -> bool:
    """Whether a margin one tile wide may be the outer wall, and these its connected passages."""
    joins = (solid[1:] & solid[:-1]).sum() + (solid[:, 1:] & solid[:, :-1]).sum()
    one_wide = outer == (len(solid) + 2, solid.shape[1] + 2)
    return bool(one_wide and not ring(solid).all() and joins >= solid.sum() - 1)


def extent(flags: Flags) -> tuple[slice, slice]:
    rows, cols = (np.flatnonzero(flags.any(axis=axis)).tolist() for axis in (1, 0))
    return np.s_[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]


def ring(solid: Flags) -> Flags:
    return np.concatenate([solid[0], solid[:, -1], solid[-1, ::-1], solid[::-1, 0]])


def is_enclosed(solid: Flags) -> bool:
    """Whether it is so well walled that it must be a whole maze, and not some obstacles."""
    wall = ring(solid)
    corners, floor = solid[_CORNERS].all(), not solid[1:-1, 1:-1].all()
    return bool(corners and floor and (~wall).sum() <= max(2, 0.08 * len(wall)))


def is_walled(solid: Flags) -> bool:
    """Whether a wall runs all round, but for a few gaps."""
    wall = ring(solid)
    return bool(wall.mean() > 0.6 and np.count_nonzero(wall[:-1] & ~wall[1:]) <= 4)
