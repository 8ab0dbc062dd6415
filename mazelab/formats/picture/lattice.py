"""Where in a picture a maze might be, and which even lattices its edges might lie on."""

from collections.abc import Iterator
from functools import reduce
from itertools import chain, product
from math import remainder
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazelab.formats.picture.colours import Floats, Pixels
from mazelab.formats.sketch import Flags

Box = tuple[int, int, int, int]  # Left, top, right and bottom.
Places = NDArray[np.intp]

# In pixels. The second of a pair is what is added for each pixel of the pitch.
BLUR, BLUR_BY_PITCH = 1.2, 1 / 25  # How far a line shows beyond its edge.
DRIFT, DRIFT_BY_PITCH = 0.1, 1 / 50  # How far a pitch may be from a whole number of tiles.
SPARE, SPARE_BY_PITCH = 2.5, 1 / 12  # How far the outer lines may be from the box.
FINEST_PITCH, SMALL_PITCH = 2.4, 6  # Below the second, a lattice needs MANY_LINES.
NARROWEST_FLOOR, SMALLEST_BOX, INSET = 1.5, 8, 3
MOST_BLURRED = 1 / 4.5  # Of a cell's floor, on each side.

EDGE = 40  # A change of colour that makes an edge.
LONG_EDGE, STRONG_EDGE = 0.4, 0.1  # As shares of the longest edge, and of the fullest line.
MOST_FRAMES, MOST_RHYTHMS = 4, 60
FEW_LINES, MANY_LINES = 4, 6
SKEW, SKEW_OF_ONE_CELL = 0.02, 0.06  # How far from square its cells may be.

# A fit is 1 if every edge lies on a line. By chance, n lines fit up to SURE_FIT + LUCK / n.
LEAST_FIT, SURE_FIT, LUCK = 0.5, 0.72, 0.6
BETTER_FIT, AS_GOOD_A_FIT = 0.03, -0.04  # What a finer lattice must add to a sure one, or another.
# A line's thickness, as a share of the pitch. A double rhythm is in step within IN_STEP radians.
SLIM, STOUT, HOLLOW, IN_STEP = 0.35, 0.43, 0.3, 0.7


class Axis(NamedTuple):
    """Evenly spaced lines with cells between them, in pixels."""

    first: float  # The middle of the first line.
    pitch: float
    cells: int
    thickness: float = 0
    fit: float = 1  # 1 if every edge in the picture lies on a line.
    used: int = 0  # How many of the lines have an edge.

    @property
    def lines(self) -> Floats:
        return self.first + self.pitch * np.arange(self.cells + 1)

    @property
    def reach(self) -> float:
        """How far from its middle a line, or its blur, may show."""
        blur = min(BLUR + BLUR_BY_PITCH * self.pitch, MOST_BLURRED * (self.pitch - self.thickness))
        return self.thickness / 2 + blur

    def parts(self, most: int = 5) -> Places:
        """For each cell, the cuts that divide what is out of the lines' reach."""
        inside = self.pitch - 2 * self.reach
        steps = np.linspace(0, inside, min(most, max(1, int(inside))) + 1)
        return np.rint(self.lines[:-1, None] + self.reach + steps).astype(int)


Lattice = tuple[Axis, Axis]  # Down and across.


def means(pixels: NDArray[np.generic], cuts: Places) -> NDArray[np.float32]:
    """The mean of the rows of pixels between cuts, indexed by cell, part and what is left."""
    starts = cuts[:, :-1].clip(0, len(pixels) - 1)
    sizes = (cuts[:, 1:].clip(0, len(pixels)) - starts).clip(1)
    total = pixels[starts].astype(np.float32)
    for step in range(1, sizes.max()):
        total[sizes > step] += pixels[starts[sizes > step] + step]
    total /= sizes.reshape(sizes.shape + (1,) * (pixels.ndim - 1))
    return total


def patches(pixels: NDArray[np.generic], lattice: Lattice, most: int = 5) -> NDArray[np.float32]:
    """Each cell as a few patches, indexed by row, column, patch row and patch column."""
    down, across = (axis.parts(most) for axis in lattice)
    both = means(np.moveaxis(means(pixels, down), 2, 0), across)
    return np.moveaxis(both, (2, 0, 3, 1), (0, 1, 2, 3))


def along(pixels: Pixels, lattice: Lattice, reach: float | None = None) -> NDArray[np.float32]:
    """Points along the level lines, indexed by line, cell, point, and pixel across the line."""
    down, across = lattice
    reach = max(0.5, down.reach if reach is None else reach)
    near = down.lines[:, None] + np.linspace(0.5 - reach, reach - 0.5, int(2 * reach) + 1)
    strips = pixels[near.astype(int).clip(0, len(pixels) - 1)]
    return np.moveaxis(means(np.moveaxis(strips, 2, 0), across.parts(7)), 2, 0)


def frames(image: Image.Image) -> Iterator[Box]:
    """The boxes that long straight edges outline, from the outside in: a window, axes, a maze."""
    pixels = np.asarray(image)
    steps = []
    for view in pixels, pixels.swapaxes(0, 1):
        step = np.maximum(view[1:], view[:-1]) - np.minimum(view[1:], view[:-1])
        steps.append(reduce(np.maximum, np.moveaxis(step, 2, 0)))
    flat, upright = (_runs(step > min(EDGE, step.max(initial=0) // 4)) for step in steps)
    edges = [flat[:, [1, 0, 2, 0]], upright[:, [0, 1, 0, 2]]]  # Each as a box with no thickness.
    # A bar right across the picture, as a window's title is, outlines nothing.
    edges = [e[(e[:, 2:] - e[:, :2] < image.size).all(axis=1)] for e in edges]
    for _ in range(MOST_FRAMES):
        lengths = [(each[:, 2:] - each[:, :2]).sum(axis=1) for each in edges]
        if not all(map(len, lengths)):
            return
        long = np.vstack([e[n > LONG_EDGE * n.max()] for e, n in zip(edges, lengths, strict=True)])
        low, high = long[:, :2].min(axis=0), long[:, 2:].max(axis=0)
        if (high - low).min() < SMALLEST_BOX:
            return
        yield (*low.tolist(), *high.tolist())
        edges = [
            e[((e[:, :2] > low + INSET) & (e[:, 2:] < high - INSET)).all(axis=1)] for e in edges
        ]


def _runs(edge: Flags) -> Places:
    """The row, beginning and end of each unbroken stretch."""
    rows, cols = np.nonzero(np.diff(edge, axis=1, prepend=False, append=False))
    return np.column_stack([rows[::2] + 1, cols[::2], cols[1::2]])


def lattices(wall: Flags, box: Box) -> Iterator[Lattice]:
    """Those that fill the box and that its edges agree with, the coarsest first.

    Any picture fits a fine enough lattice, so a finer one must fit as well as all before it, and
    better than one that fits too well for chance.
    """
    left, top, right, bottom = box
    downs, acrosses = _axes(wall, top, bottom), _axes(wall.T, left, right)
    stretched = filter(_is_sure, product(downs[:1], acrosses[:1]))
    square = (
        (down, across)
        for down, across in product(downs, acrosses)
        if abs(down.pitch / across.pitch - 1)
        < SKEW + SKEW_OF_ONE_CELL / min(down.cells, across.cells)
    )
    exact, to_beat, settled = exact_lattice(wall, box), 0.0, False
    for down, across in chain(stretched, square):
        fit, sure = min(down.fit, across.fit), _is_sure((down, across))
        # Where whole tiles explain every edge, a lattice out of step with them is chance.
        astray = (
            exact[0].pitch > 1
            and abs(remainder(down.pitch, exact[0].pitch)) > DRIFT + DRIFT_BY_PITCH * down.pitch
        )
        credible = down.pitch > SMALL_PITCH or (sure and min(down.used, across.used) > MANY_LINES)
        if fit > to_beat and credible and not astray:
            to_beat = max(to_beat, fit + (BETTER_FIT if sure else AS_GOOD_A_FIT))
            settled |= sure
            if _fills(down, top, bottom) and _fills(across, left, right):
                yield down, across
    if not settled:
        yield exact


def _is_sure(lattice: Lattice) -> bool:
    """Whether the edges fit too well for chance. A few lines fit many lattices."""
    enough = max(axis.used for axis in lattice) > FEW_LINES
    return enough and all(axis.fit > SURE_FIT + LUCK / axis.used for axis in lattice)


def _fills(axis: Axis, low: int, high: int) -> bool:
    spare = np.abs(axis.lines[[0, -1]] - (low, high)).max() - axis.thickness / 2
    return bool(spare < SPARE + SPARE_BY_PITCH * axis.pitch + axis.thickness)


def _axes(wall: Flags, low: int, high: int) -> list[Axis]:
    """Each rhythm in where walls begin and end. The lag between the two is a line's thickness."""
    steps = np.diff(wall.view(np.int8), axis=0, prepend=np.int8(0), append=np.int8(0))
    counts = [np.count_nonzero(steps == sign, axis=1) for sign in (1, -1)]
    size = 2 ** (48 * len(steps)).bit_length()
    begins, ends = (np.fft.rfft(count / max(1, count.sum()), size) for count in counts)
    fit = (abs(begins) + abs(ends)) / 2
    peaks = np.flatnonzero((fit[1:-1] > fit[:-2].clip(LEAST_FIT)) & (fit[1:-1] >= fit[2:])) + 1
    edges = np.flatnonzero(sum(counts) > STRONG_EDGE * np.max(counts))
    axes = []
    for peak in peaks[peaks < size / FINEST_PITCH].tolist()[:MOST_RHYTHMS]:
        pitch = size / peak
        lag = (np.angle(begins[peak] / ends[peak]) / (2 * np.pi) + HOLLOW) % 1 - HOLLOW
        thickness = abs(lag) * pitch
        middle = (lag / 2 - np.angle(begins[peak]) / (2 * np.pi)) * pitch
        first = middle + pitch * round((low + thickness / 2 - middle) / pitch)
        cells = round((high - thickness / 2 - first) / pitch)
        # Lines half as wide as their pitch are tiles, whose edges fall together at half the pitch.
        together = (
            2 * peak < len(fit) and abs(np.angle(begins[2 * peak] / ends[2 * peak])) < IN_STEP
        )
        slim = lag < SLIM or (
            lag < STOUT and pitch - 2 * thickness > NARROWEST_FLOOR and not together
        )
        if cells > 0 and slim:
            used = len(np.unique(np.rint((edges - first) / pitch)))
            axes.append(Axis(first, pitch, cells, thickness, fit[peak], used))
    return axes


def exact_lattice(wall: Flags, box: Box) -> Lattice:
    """The largest whole tiles that every edge lies between: at worst, single pixels."""
    left, top, right, bottom = box
    wall = wall[top:bottom, left:right]
    cuts = [np.flatnonzero(each.any(axis=1)) + 1 for each in changes(wall)]
    pitch = int(np.gcd.reduce(np.concatenate([*cuts, wall.shape])))
    return Axis(top, pitch, len(wall) // pitch), Axis(left, pitch, wall.shape[1] // pitch)


def changes(flags: Flags) -> list[Flags]:
    """Where each row differs from the next, and likewise each column."""
    return [view[1:] != view[:-1] for view in (flags, flags.T)]
