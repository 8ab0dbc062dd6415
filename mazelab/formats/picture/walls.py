"""A reading of the walls, and the checks that it must pass, be it of lines or of tiles.

A reading stands only if every wall and tile is plainly there or plainly absent, and whatever else
is drawn keeps to the cells and passages, as a route or a mark does. Ink is measured in hundredths
of the way from the floor's colour to the walls'.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from mazelab.formats.picture.colours import PLAIN, Floats, View
from mazelab.formats.picture.lattice import Lattice, patches
from mazelab.formats.sketch import CORNERS, Flags, ring

INK, HALF = 45, 50  # From here on a pixel counts as wall, and a patch as dark.
LARGE = 30  # The pitch from which a cell has room for more than a mark.

VIVID = 100  # The range of a colour's channels.
# The share of cells that paint may fill: of a vivid floor or another, of the border, and of a room.
ON_VIVID, ON_PLAIN, ALL_ROUND, IN_A_ROOM = 0.25, 0.75, 0.8, 0.3
FEW_CELLS, FEW_CROSSINGS, MOST_CROSSINGS = 30, 5, 9  # Changes of colour down a cell.
MOST_UNEVEN, MOST_DRAWN_ON = 0.3, 4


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


def has_plain_floor(view: View, reading: Reading, floor: Floats) -> bool:
    """Whether the floor shows, and cells hold no more than marks. A window's panes hold more."""
    stain = patches(view.stain, reading.lattice, 9)
    corners = stain[CORNERS]
    painted = (corners.min(axis=2) >= HALF) & ~reading.solid_cells
    corners = corners[~reading.solid_cells]
    most = ON_VIVID if np.ptp(floor) > VIVID else ON_PLAIN  # A vivid "floor" may be the route.
    if painted.sum() > most * len(corners) or ring(painted).mean() > ALL_ROUND:
        return False
    if not reading.thin and _is_a_window(reading.solid, stain, painted):
        return False
    pitch = reading.lattice[0].pitch
    if pitch < LARGE:
        return True
    stained = view.stain > PLAIN
    crossings = pitch * patches(stained[1:] != stained[:-1], reading.lattice, 1)
    return bool(
        crossings.max() < (FEW_CROSSINGS if crossings.size < FEW_CELLS else MOST_CROSSINGS)
        and np.mean(np.ptp(corners, axis=1) > PLAIN) < MOST_UNEVEN
    )


def _is_a_window(solid: Flags, stain: NDArray[np.float32], painted: Flags) -> bool:
    """Whether tiles are drawn on as no route would be: all over a room, or apart from the rest."""
    drawn_on = ~solid & (stain.max(axis=(2, 3)) > PLAIN)
    if not drawn_on.any():
        return False
    in_room = ~sliding_window_view(np.pad(solid, 1, constant_values=True), (3, 3)).any(axis=(2, 3))
    if (in_room & drawn_on & ~painted).sum() > max(MOST_DRAWN_ON, IN_A_ROOM * in_room.sum()):
        return True
    for axis in 0, 1:
        band = np.cumsum(solid.all(axis=axis))  # A wall right across begins a new one.
        if set(band[painted.any(axis=axis)]) - set(band[(~solid & ~drawn_on).any(axis=axis)]):
            return True
    return False
