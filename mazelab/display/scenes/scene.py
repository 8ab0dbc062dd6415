"""What every scene is made of. Neighbouring cells are one unit apart, and y runs down."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazelab.core import Place, Space
from mazelab.display.scenes.theme import LAYERS, Style
from mazelab.display.scenes.words import span

Points = NDArray[np.float64]
Ints = NDArray[np.int64]
Pair = tuple[Place, Place]
Key = tuple[str, Style]  # What a line of the legend stands for: a layer's name and style.

# The moment at which a shape goes, if it never does. In a browser NumPy's own ints have 32 bits.
FOREVER: Any = np.int64(2**31 - 1)
ALWAYS = np.array([(0, FOREVER)])


def directions(angles: ArrayLike) -> Points:
    return np.column_stack([np.cos(angles), np.sin(angles)])


CIRCLE = directions(np.linspace(0, 2 * np.pi, 33)) / 2
_CROSS = np.array([[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]]) * 0.24


class Layer(NamedTuple):
    """Many polygons, lines or words of one style."""

    depth: int  # It lies over those with less.
    style: Style
    crisp: bool  # Whether its edges are snapped to pixels.
    shapes: Points  # Indexed by shape, point and axis. A word has one point, at its middle.
    words: Sequence[tuple[str, float]]  # Each with the width that it may take, if it has words.
    lives: Ints  # For each shape, the moment at which it appears and that at which it goes.

    def showing(self, moment: int) -> Ints:
        born, gone = self.lives.T
        return np.flatnonzero((born <= moment) & (moment < gone))


class Scale(NamedTuple):
    """Colours that stand for numbers, in even steps from `low` to `high`."""

    colors: tuple[str, ...]
    low: float
    high: float

    def levels(self, numbers: ArrayLike) -> Any:
        """The index of each number's colour."""
        shares = np.subtract(numbers, self.low, dtype=float) / (self.high - self.low or 1)
        levels = np.clip(shares * len(self.colors), 0, len(self.colors) - 1)
        with np.errstate(invalid="ignore"):  # What is masked may be NaN, and stays masked.
            return levels.astype(int)


class Raster(NamedTuple):
    """A number for each square of a grid, which lies under every layer. A masked one is clear."""

    numbers: np.ma.MaskedArray
    scale: Scale
    box: tuple[float, float, float, float]  # Left, right, bottom and top.
    fine: bool  # Whether it is of walls, which are smoothed if too fine to see, and lie on top.


class Scene(ABC):
    """A picture of a maze or a graph. Each method that draws adds a layer, named as in LAYERS."""

    per_inch: float  # A picture grows beyond its usual size, to hold no more units than this.
    roomy: float  # The inches that a unit gets where there is room.
    shades: tuple[str, ...]
    styles: Mapping[str, Mapping[str, Any]] = {}  # Where it differs from LAYERS.
    crisp: tuple[str, ...] = ()  # The layers whose edges all run along rows and columns.
    writes_inside = False  # Whether words stand in their places, and not beside them.
    has_letters = False  # Whether S and G are written on the start and the goal.

    def __init__(self, space: Space, corners: Points) -> None:
        """It has room for all the `corners`."""
        self.space = space
        self.low, self.high = corners.min(axis=0), corners.max(axis=0)
        self.layers: list[Layer] = []
        self.rasters: dict[str, Raster] = {}
        self.legend: dict[str, Key] = {}
        self.bar: tuple[Scale, str] | None = None  # A labelled scale, to stand under it.
        self.inches = self.roomy  # To a unit. A page sets this before anything is drawn.
        self.numbered = False  # Whether a run writes its costs on it.
        self.numbers_label: str | None = None  # What the legend calls those.
        self.choices: dict[str, list[Layer]] = {}  # Labels that a player's reader may choose.
        self._lives = ALWAYS

    @property
    def size(self) -> Points:
        return self.high - self.low

    def style(self, name: str, **changes: object) -> Style:
        return LAYERS[name]._replace(**{**self.styles.get(name, {}), **changes})

    @contextmanager
    def during(self, lives: ArrayLike) -> Iterator[None]:
        """Give a life to each thing that is drawn in the block. All must get as many shapes."""
        self._lives = np.array(lives)
        yield
        self._lives = ALWAYS

    def draw(
        self, name: str, shapes: Points, words: Sequence[tuple[str, float]] = (), **changes: object
    ) -> None:
        if not shapes.size:
            return
        style = self.style(name, **changes)
        lives = self._lives.repeat(len(shapes) // len(self._lives), axis=0)
        depth = list(LAYERS).index(name)
        self.layers.append(Layer(depth, style, name in self.crisp, shapes, words, lives))
        if style.label:
            self.legend.setdefault(style.label, (name, style))

    def write(self, name: str, words: Sequence[tuple[Place, str]]) -> None:
        """Write each text in the middle of its place."""
        centres = self.centres([place for place, _ in words])
        room = 1.7 * LAYERS[name].size
        self.draw(name, centres[:, None], [(text, room) for _, text in words])

    notes = write  # Unless the middle of a place is taken.

    def fill(self, name: str, places: Iterable[Place], **changes: Any) -> None:
        self.draw(name, self.outlines(places), **changes)

    def cross(self, name: str, spots: ArrayLike) -> None:
        self.draw(name, (np.reshape(spots, (-1, 1, 1, 2)) + _CROSS).reshape(-1, 2, 2))

    def tag(self, name: str, texts: Sequence[str], spots: Points, **changes: Any) -> Points:
        """Write on patches, which hide the lines behind. Return their half widths."""
        halves = half_widths(texts, LAYERS[name].size)
        radius = 0.63 * LAYERS[name].size
        self.draw(f"{name} tags", pills(spots, radius, halves - radius), **changes)
        self.draw(name, spots[:, None], list(zip(texts, 2 * halves - 0.08, strict=True)))
        return halves

    def badges(self, words: Sequence[tuple[Place, str]], **changes: Any) -> None:
        """Write each text on a patch at its place, over all else."""
        self.tag(
            "notes", [text for _, text in words], self.centres([at for at, _ in words]), **changes
        )

    def strike(self, texts: Sequence[str], spots: Points) -> None:
        """Write distances that have been replaced, each with a line through it."""
        ends = self.tag("beaten", texts, spots)[:, None] * (1, 0) - 0.05
        self.draw("strike", np.stack([spots - ends, spots + ends], axis=1))

    def unreached(self, flags: NDArray[np.bool_]) -> None:
        self.fill("rock", self.where(flags))

    def shade(self, numbers: np.ma.MaskedArray, scale: Scale) -> None:
        """Colour each place by its number. There is a layer for each colour."""
        levels = scale.levels(numbers).filled(-1)
        for level in np.unique(levels[levels >= 0]):
            # They overlap a little, or seams would show.
            outlines = self.outlines(self.where(levels == level), 1.03)
            self.draw("shade", outlines, color=scale.colors[level])

    @abstractmethod
    def centres(self, places: Iterable[Place]) -> Points: ...

    @abstractmethod
    def outlines(self, places: Iterable[Place], scale: float = 1) -> Points:
        """A closed polygon for each place."""

    @abstractmethod
    def where(self, flags: NDArray[np.bool_]) -> Iterable[Place]:
        """The places that are flagged, in an array like those of `numbers`."""


def lifetimes(lives: Ints) -> dict[str, object]:
    """How a script is told when things show: from `born`, for `lasts` moments or 0 for ever."""
    born, gone = lives.T
    return {"born": born, "lasts": np.where(gone == FOREVER, 0, gone - born).tolist()}


def lasting(writes: Iterable[tuple[int, Place, str]]) -> list[tuple[Place, str, list[int]]]:
    """The place, text and life of each write that shows, given its moment, place and text."""
    spells, lives = [], dict[Place, list[int]]()
    for moment, place, text in writes:
        if place in lives:
            lives[place][1] = moment
        lives[place] = [moment, FOREVER]
        spells.append((place, text, lives[place]))
    return [(place, text, life) for place, text, life in spells if life[0] != life[1]]


def half_widths(texts: Iterable[str], size: float) -> Points:
    """Of the patch for each text, in type of that size. A long text is made smaller to fit."""
    return size * np.array([0.33 + 0.3 * min(span(text), 12) for text in texts])


def pills(centres: Points, radius: ArrayLike, stretch: Points) -> Points:
    """Circles, each with its two halves drawn apart by its `stretch` on either side."""
    half = 2 * np.concatenate([CIRCLE[24:], CIRCLE[1:9]])
    circle = np.concatenate([half, -half, half[:1]])
    sides = np.array([(1, 0)] * len(half) + [(-1, 0)] * len(half) + [(1, 0)])
    return (
        centres[:, None] + np.reshape(radius, (-1, 1, 1)) * circle + stretch[:, None, None] * sides
    )


def joint_legend(scenes: Iterable[Scene]) -> dict[str, Key]:
    """One legend for several scenes. Stacks, queues and frontiers share a colour, and so a key."""
    keys = {label: key for scene in scenes for label, key in scene.legend.items()}
    waiting = [label for label, (name, _) in keys.items() if name == "frontier"]
    waiting.sort(key=lambda label: " " in label)  # "Stack or behind a wall" reads best.
    return {" or ".join(waiting) if label in waiting else label: key for label, key in keys.items()}
