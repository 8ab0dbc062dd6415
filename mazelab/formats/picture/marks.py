"""What is painted on the floor of a picture: a route, shading, and marks for the ends."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazelab.core import Cell, Direction
from mazelab.formats.picture.colours import PLAIN, Floats, gap, is_flat, name_of, off_blend
from mazelab.formats.picture.lattice import patches
from mazelab.formats.picture.walls import VIVID, Reading
from mazelab.formats.sketch import MOST_GAPS, Mark, Sketch, gaps_in_border

_STEPS = [direction.offset for direction in Direction]

# Differences from the floor's colour. Below NOISE, a stain shows how much the picture is smeared.
FAINTEST, NOISE, SPECK = 35, 75, 85
SMEAR = 80, 120  # The least and the most that a route may stain the cells beside it.
# Paint must stand out from the noise, and a mark from a route, by these factors.
ABOVE_NOISE, ABOVE_ROUTE, ABOVE_SMEAR, BOLDEST = 1.6, 1.5, 2.5, 1.5
USUAL_NOISE, LEAST_SAMPLE = 0.9, 10  # Which quantile it is, and of how many cells.
MOST_STROKES, MOST_LISTED = 3, 3
# A mark outside an opening: how many cells out it is sought, how far around, and its least pixels.
OUTSIDE, AROUND, FURTHER, LEAST_PIXELS = 1.2, 0.4, 0.3, 4


def add_marks(sketch: Sketch, image: Image.Image, reading: Reading, floor: Floats) -> None:
    """Green is the start and red the goal. Of two marks, the other is the other end."""
    spots, strokes, tips = _paint(image, reading, floor)
    if drawn := " and ".join(dict.fromkeys(map(name_of, strokes))):
        sketch.remarks.append(f"What is drawn in {drawn} was read as a route or shading.")
    for cell, colour in _beside_openings(image, reading, floor):
        if all(off_blend(colour, floor, stroke) > PLAIN for stroke in strokes):
            spots.setdefault(cell, name_of(colour))
    names = list(spots.values())
    ends = {
        letter: list(spots)[names.index(name)]
        for letter, name in (("S", "green"), ("E", "red"))
        if names.count(name) == 1
    }
    if len(spots) == 2 and (ends or not {"black", "grey", "white"} & set(names)):
        if not ends:
            sketch.doubts.append("The colours of the marks do not say which is the start.")
        rest = [cell for cell in spots if cell not in ends.values()]
        ends = {letter: ends.get(letter) or rest.pop(0) for letter in "SE"}
    for letter, (row, col) in ends.items():
        tile = (2 * row + 1, 2 * col + 1) if reading.thin else (row, col)
        sketch.marks.append(Mark(letter, tile, name=f"the {spots.pop((row, col))} mark"))
    if len(spots) > MOST_LISTED:
        sketch.doubts.append(f"Marks in {len(spots):,} places were not used.")
    else:
        sketch.doubts += [f"The {name} mark at {at} was not used." for at, name in spots.items()]
    if len(tips) == 2 and len(ends) < 2 and not names[len(ends) :]:  # It may hide a mark.
        stray = [tip for tip in tips if tip not in [*ends.values(), *_usual_ends(reading)]]
        sketch.doubts += [f"The end of the route, at {tip}, was not used." for tip in stray]


def _usual_ends(reading: Reading) -> list[Cell]:
    """The cells at two openings, or else the first and the last."""
    if len(openings := _openings(reading)) == 2:
        return [cell for cell, _ in openings]
    return [(row, col) for row, col in np.argwhere(~reading.solid_cells)[[0, -1]].tolist()]


def _openings(reading: Reading) -> list[tuple[Cell, NDArray[np.intp]]]:
    """The cell at each gap in the border, and the way out. A field with no border has none."""
    gaps, found = gaps_in_border(reading.solid), []
    for tile in np.array(gaps) if len(gaps) <= MOST_GAPS else []:
        outwards = (tile + 1 == reading.solid.shape).astype(int) - (tile == 0)
        row, col = ((tile - outwards) // 2 if reading.thin else tile).tolist()
        found.append(((row, col), outwards))
    return found


def _paint(
    image: Image.Image, reading: Reading, floor: Floats
) -> tuple[dict[Cell, str], list[Floats], list[Cell]]:
    """Each marked cell's colour, the colours that run from cell to cell, and where those end."""
    fineness = 1 + int(reading.lattice[0].pitch / 3)
    colours = patches(np.asarray(image), reading.lattice, fineness)[~reading.solid_cells]
    colours = colours.reshape(len(colours), -1, 3)
    stain = gap(colours, floor.astype(np.float32)).max(axis=1)
    noise = stain[stain < NOISE]
    least = PLAIN
    if len(noise) > LEAST_SAMPLE:
        least = max(FAINTEST, ABOVE_NOISE * np.quantile(noise, USUAL_NOISE))
    at, paint = np.argwhere(~reading.solid_cells)[stain > least], colours[stain > least]
    odd = gap(paint, floor)  # How far each patch is from all that has been explained.
    area, beside = odd.mean(axis=1), _neighbours(at, reading)

    flat, strokes = is_flat(image), list[Floats]()
    marked = np.ones(len(at), dtype=bool)
    swollen = ~marked  # A route may end in a mark of its own colour.
    colour = paint[np.arange(len(at)), odd.argmax(axis=1)]
    while len(strokes) < MOST_STROKES:
        links = np.append(marked, False)[beside].sum(axis=1)
        if not (through := marked & (links > 1)).any():
            break
        strokes.append(np.median(colour[through], axis=0))
        swollen |= marked & (links == 1) & (area > ABOVE_ROUTE * np.median(area[through]))
        odd = np.minimum(odd, off_blend(paint, floor, floor + BOLDEST * (strokes[-1] - floor)))
        blur = 0 if flat else np.clip(ABOVE_SMEAR * np.median(odd.max(axis=1)[through]), *SMEAR)
        marked &= odd.max(axis=1) > np.where(links, max(PLAIN, blur), least)
        colour[marked] = paint[marked, odd[marked].argmax(axis=1)]
    spots = {}
    for i in np.flatnonzero(marked | swollen):
        name = name_of(colour[i])
        speck = name not in ("green", "red") and gap(colour[i], floor) < SPECK
        smear = name in map(name_of, strokes) and not swollen[i]
        if flat or not (speck or smear):
            spots[int(at[i, 0]), int(at[i, 1])] = name
    tips = at[(beside >= 0).sum(axis=1) == 1].tolist() if strokes else []
    return spots, strokes, [(row, col) for row, col in tips]


def _neighbours(at: NDArray[np.intp], reading: Reading) -> NDArray[np.intp]:
    """For each of some cells, which of them are one move away. -1 fills the other places."""
    index = np.full([axis.cells + 1 for axis in reading.lattice], -1)
    index[tuple(at.T)] = np.arange(len(at))
    beside = np.stack([index[tuple((at + step).T)] for step in _STEPS], axis=1)
    if reading.thin:
        beside[np.stack([reading.solid[tuple((2 * at + 1 + s).T)] for s in _STEPS], axis=1)] = -1
    return beside


def _beside_openings(
    image: Image.Image, reading: Reading, floor: Floats
) -> Iterator[tuple[Cell, Floats]]:
    """Any green or red just outside a gap in the border, with the cell that it leads to."""
    down, across = reading.lattice
    for (row, col), outwards in _openings(reading):
        middle = (down.lines[row], across.lines[col]) + down.pitch * (0.5 + OUTSIDE * outwards)
        reach = down.pitch * (AROUND + FURTHER * abs(outwards))
        (top, left), (bottom, right) = np.rint([middle - reach, middle + reach]).clip(0).astype(int)
        pixels = np.asarray(image)[top:bottom, left:right].reshape(-1, 3)
        vivid = pixels[(np.ptp(pixels, axis=1) > VIVID) & (gap(pixels, floor) > PLAIN)]
        if len(vivid) > LEAST_PIXELS and name_of(colour := np.median(vivid, axis=0)) in (
            "green",
            "red",
        ):
            yield (row, col), colour
