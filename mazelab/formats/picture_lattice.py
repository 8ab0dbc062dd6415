"""Where in a picture a maze might be, and which even lattices its edges might lie on."""

from collections.abc import Iterator
from itertools import chain, product
from math import remainder
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazelab.formats.picture_colours import Flags, Floats, Pixels

Box = tuple[int, int, int, int]  # Left, top, right and bottom.
Places = NDArray[np.intp]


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
        return self.thickness / 2 + min(1.2 + self.pitch / 25, (self.pitch - self.thickness) / 4.5)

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
        steps.append(np.maximum(np.maximum(step[..., 0], step[..., 1]), step[..., 2]))
    flat, upright = (_runs(step > min(40, step.max(initial=0) // 4)) for step in steps)
    edges = [flat[:, [1, 0, 2, 0]], upright[:, [0, 1, 0, 2]]]  # Each as a box with no thickness.
    # A bar right across the picture, as a window's title is, outlines nothing.
    edges = [e[(e[:, 2:] - e[:, :2] < image.size).all(axis=1)] for e in edges]
    for _ in range(4):
        lengths = [(each[:, 2:] - each[:, :2]).sum(axis=1) for each in edges]
        if not all(map(len, lengths)):
            return
        long = np.vstack([e[n > 0.4 * n.max()] for e, n in zip(edges, lengths, strict=True)])
        low, high = long[:, :2].min(axis=0), long[:, 2:].max(axis=0)
        if (high - low).min() < 8:
            return
        yield (*low.tolist(), *high.tolist())
        edges = [e[((e[:, :2] > low + 3) & (e[:, 2:] < high - 3)).all(axis=1)] for e in edges]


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
        if abs(down.pitch / across.pitch - 1) < 0.02 + 0.06 / min(down.cells, across.cells)
    )
    exact, to_beat, settled = exact_lattice(wall, box), 0.0, False
    for down, across in chain(stretched, square):
        fit, sure = min(down.fit, across.fit), _is_sure((down, across))
        # Where whole tiles explain every edge, a lattice out of step with them is chance.
        astray = (
            exact[0].pitch > 1
            and abs(remainder(down.pitch, exact[0].pitch)) > 0.1 + down.pitch / 50
        )
        credible = down.pitch > 6 or (sure and min(down.used, across.used) > 6)
        if fit > to_beat and credible and not astray:
            to_beat, settled = max(to_beat, fit + (0.03 if sure else -0.04)), settled or sure
            if _fills(down, top, bottom) and _fills(across, left, right):
                yield down, across
    if not settled:
        yield exact


def _is_sure(lattice: Lattice) -> bool:
    """Whether the edges fit too well for chance. A few lines fit many lattices."""
    enough = max(axis.used for axis in lattice) > 4
    return enough and all(axis.fit > 0.72 + 0.6 / axis.used for axis in lattice)


def _fills(axis: Axis, low: int, high: int) -> bool:
    spare = np.abs(axis.lines[[0, -1]] - (low, high)).max() - axis.thickness / 2
    return bool(spare < 2.5 + axis.pitch / 12 + axis.thickness)


def _axes(wall: Flags, low: int, high: int) -> list[Axis]:
    """Each rhythm in where walls begin and end. The lag between the two is a line's thickness."""
    steps = np.diff(wall.view(np.int8), axis=0, prepend=np.int8(0), append=np.int8(0))
    counts = [np.count_nonzero(steps == sign, axis=1) for sign in (1, -1)]
    size = 2 ** (48 * len(steps)).bit_length()
    begins, ends = (np.fft.rfft(count / max(1, count.sum()), size) for count in counts)
    fit = (abs(begins) + abs(ends)) / 2
    peaks = np.flatnonzero((fit[1:-1] > fit[:-2]) & (fit[1:-1] >= fit[2:]) & (fit[1:-1] > 0.5)) + 1
    edges = np.flatnonzero(sum(counts) > 0.1 * np.max(counts))
    axes = []
    for peak in peaks[peaks < size / 2.4].tolist()[:60]:
        pitch = size / peak
        lag = (np.angle(begins[peak] / ends[peak]) / (2 * np.pi) + 0.3) % 1 - 0.3
        thickness = abs(lag) * pitch
        middle = (lag / 2 - np.angle(begins[peak]) / (2 * np.pi)) * pitch
        first = middle + pitch * round((low + thickness / 2 - middle) / pitch)
        cells = round((high - thickness / 2 - first) / pitch)
        # Lines half as wide as their pitch are tiles, whose edges fall together at half the pitch.
        together = 2 * peak < len(fit) and abs(np.angle(begins[2 * peak] / ends[2 * peak])) < 0.7
        slim = lag < 0.35 or (lag < 0.43 and pitch - 2 * thickness > 1.5 and not together)
        if cells > 0 and slim:
            used = len(np.unique(np.rint((edges - first) / pitch)))
            axes.append(Axis(first, pitch, cells, thickness, fit[peak], used))
    return axes


def exact_lattice(wall: Flags, box: Box) -> Lattice:
    """The largest whole tiles that every edge lies between: at worst, single pixels."""
    left, top, right, bottom = box
    wall = wall[top:bottom, left:right]
    cuts = [np.flatnonzero((view[1:] != view[:-1]).any(axis=1)) + 1 for view in (wall, wall.T)]
    pitch = int(np.gcd.reduce(np.concatenate([*cuts, wall.shape])))
    return Axis(top, pitch, len(wall) // pitch), Axis(left, pitch, wall.shape[1] // pitch)
