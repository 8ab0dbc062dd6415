"""Reading thin walls at a lattice. Upright walls are checked as level ones, turned."""

from math import remainder

import numpy as np
from numpy.typing import NDArray

from mazelab.formats.picture.colours import PLAIN, View
from mazelab.formats.picture.lattice import Lattice, along, means, patches
from mazelab.formats.picture.walls import HALF, LARGE, Reading
from mazelab.formats.sketch import MOST_GAPS, Flags

# Ink, where the walls' colour is 100.
PALEST, DARKEST = 35, 150  # Of a picture's usual wall, which is this quantile of all its lines:
USUAL = 0.8
DISC, FILLED, LIKE_WALL = 35, 70, 85  # Of a cell that is marked, solid, or painted too like a wall.
PAINTED, LARGE_MARK = 30, 80  # How far such cells are from the floor's colour.
# Ink as a share of the usual wall's. Between the first two, a line is neither there nor absent.
ABSENT, PRESENT, OTHER_HUE, DARK, PALE, SMEARED = 0.25, 0.42, 0.35, 0.6, 0.65, 0.7
# The share of a gap's length at which ink is a stump of wall: in its middle, or anywhere across it.
STUMP, WIDE_STUMP, LARGE_STUMP = 0.7, 0.8, 0.4

# In pixels, or as shares of the pitch.
THINNEST, HAIRLINE, AT_THE_EDGE = 0.3, 1.5, 2.5
NEAR, NEAR_BY_PITCH, CORE_BY_PITCH = 0.6, 1 / 50, 1 / 12
# A maze under three cells wide needs this pitch, in pixels and in thicknesses, or a close fit.
ROOMY, ROOMY_WALLS, CORRIDOR_WALLS, CLOSE_FIT = 24, 8, 3.4, 0.98

MOST_DISCS, MOST_SHUT = 4, 0.3  # Marks in the walls' colour, and the share of cells with no exit.
LEAST_FLOOR, LEAST_WALLS = 0.6, 0.2  # Among solid cells: the share of floor, and walls for each.


def read(view: View, lattice: Lattice) -> Reading | None:
    """The picture as thin walls round cells."""
    down, across = lattice
    if min(down.thickness, across.thickness) < THINNEST:
        return None
    ways = (view, lattice), (view.turned(), (across, down))
    near = max(down.thickness, across.thickness) / 2 + NEAR + NEAR_BY_PITCH * down.pitch
    weakest = [
        along(v.ink, axes, min(near, axes[0].reach)).max(axis=3).min(axis=2) for v, axes in ways
    ]
    strengths = np.concatenate(weakest, axis=None)
    strong = float(np.quantile(strengths, USUAL))
    full = min(100, strong)  # Blur and JPEG make fine lines pale.
    unclear = (strengths > ABSENT * full) & (strengths < PRESENT * full)
    if not PALEST < strong < DARKEST or unclear.any():
        return None
    level, upright = (each > full / 3 for each in weakest)
    cells = patches(view.ink, lattice)
    shut = level[:-1] & level[1:] & (upright[:-1] & upright[1:]).T
    filled = shut & (cells.min(axis=(2, 3)) > FILLED)
    discs = ~filled & (cells.mean(axis=(2, 3)) > DISC)
    if discs.sum() > (0 if filled.any() else MOST_DISCS) or filled.sum() in (1, filled.size):
        return None  # A mark in the walls' colour has run over them.
    if ((cells.min(axis=(2, 3)) > ABSENT * full) & (cells.max(axis=(2, 3)) < LIKE_WALL)).any():
        return None  # Paint is so like the walls that it could pass for one.
    if min(filled.shape) < 3 and down.pitch < max(ROOMY, ROOMY_WALLS * down.thickness):
        stray = (cells > HALF).any() or min(down.fit, across.fit) < CLOSE_FIT
        if stray or (min(filled.shape) == 1 and down.pitch < CORRIDOR_WALLS * down.thickness):
            return None  # So few cells are little evidence, and may be a room of small tiles.

    remarks = []
    for (each, axes), stands in zip(ways, (level, upright), strict=True):
        if _in_doubt(each, axes, stands, full):
            return None
        if abs(axes[0].lines[-1] - len(each.ink)) < AT_THE_EDGE and not stands[-1].any():
            stands[-1] = True
            remarks = ["The edge of the picture was read as a missing outer wall."]
    cycles = np.count_nonzero(~level[1:-1]) + np.count_nonzero(~upright[1:-1]) - filled.size + 1
    corners = (0, 0), (0, -1), (-1, 0), (-1, -1)
    unwalled = [(row, col) for row, col in corners if not (level[row, col] or upright[col, row])]
    # A mark may cover the walls of its corner. Had it hidden an inner one, a cycle would show.
    if unwalled and cycles == 0:
        painted = patches(view.stain, lattice).min(axis=(2, 3)) > PLAIN
        for row, col in unwalled:
            level[row, col] = upright[col, row] = painted[row, col]
    bare = ~(level[1:-1, 1:] | level[1:-1, :-1] | (upright[1:-1, 1:] | upright[1:-1, :-1]).T)
    if shut[~filled].mean() > MOST_SHUT or not _is_a_maze(level, upright, bare, filled):
        return None
    if bare.any():
        remarks.append("Open spaces were read as floor.")
    for axis, stands in (down, level), (across, upright):
        shrunk = axis.thickness < HAIRLINE and abs(remainder(axis.pitch, 1)) * axis.cells > 0.5
        if shrunk and (view.is_flat or bare.any()) and not stands.any(axis=1).all():
            return None  # Shrinking with no smoothing can lose a whole line of fine walls.
    solid = np.ones((2 * down.cells + 1, 2 * across.cells + 1), dtype=bool)
    solid[::2, 1::2], solid[1::2, ::2], solid[1::2, 1::2] = level, upright.T, filled
    return Reading(solid, True, lattice, tuple(remarks))


def _in_doubt(view: View, lattice: Lattice, stands: Flags, full: float) -> bool:
    """Whether a level passage might be a wall after all, or the lattice has missed a wall."""
    down, across = lattice
    stain = patches(view.stain, lattice)
    painted = np.logical_and(*_either_side(stain.min(axis=(2, 3)) > PAINTED, view.is_flat))
    ground = np.maximum(*_either_side(patches(view.depth, lattice, 1)[..., 0, 0], 0))

    inked = along(view.ink, lattice, down.thickness / 2 + 0.5).max(axis=3) > PRESENT * full
    stump = (along(view.ink, lattice, 0)[..., 0] > PRESENT * full).mean(axis=2) > STUMP
    stump |= inked.mean(axis=2) > (LARGE_STUMP if down.pitch > LARGE else WIDE_STUMP)
    if inked.shape[2] > 3:
        stump |= inked[..., :2].all(axis=2) | inked[..., -2:].all(axis=2)
    other_hue = along(view.depth, lattice).max(axis=3).min(axis=2) - ground > OTHER_HUE * full
    hidden = (
        along(view.stain, lattice, min(down.reach, CORE_BY_PITCH * down.pitch)).min(axis=(2, 3))
        > PLAIN
    )
    if not view.is_flat:  # At the edge of dark paint, JPEG can make a wall or unmake one.
        hidden |= along(view.depth, lattice, down.thickness / 2).min(axis=(2, 3)) > SMEARED * full
        pale = along(view.ink, lattice).max(axis=3).min(axis=2) < PALE * full
        if (stands & pale & (ground > DARK * full)).any():
            return True
    if (~stands & (stump | other_hue | hidden & ~painted)).any():
        return True

    for side, inwards in (np.s_[:-1], 1), (np.s_[1:], -1):
        beside = (down.lines[side] + inwards * (down.reach + 0.5)).astype(int)
        strips = view.ink[beside.clip(0, len(view.ink) - 1)] > DARK * full
        joins_wall = stands[side] & (means(strips.T, across.parts(1))[:, 0].T > 0)
        if (joins_wall & (stain.mean(axis=(2, 3)) < LARGE_MARK)).any():  # A large mark may touch.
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
        and np.count_nonzero(~border) <= min(MOST_GAPS, len(border) // 3)
        and corners.all()
        and joined
        and bare.sum() <= bare.size / 2
        and (not filled.any() or between_floors > LEAST_WALLS * (~filled).sum())
        and (~filled).mean() > LEAST_FLOOR
    )
