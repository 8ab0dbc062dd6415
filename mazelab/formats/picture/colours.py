"""Which colours of a picture might be wall and floor, and how much of a wall each pixel is."""

from colorsys import rgb_to_hsv
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageChops, ImageColor

from mazelab.formats.errors import MazeFileError

Floats = NDArray[np.float64]
Pixels = NDArray[np.uint8]

# Differences between colours, in the channel where they differ most.
PLAIN = 60.0  # From here on, they are plainly not the same.
ALIKE = 48  # Up to here, they count as one of a picture's main colours.
BLENDED = 30  # Up to here from a mix of two others, a colour is only blur.

FLAT_COLOURS = 12  # A picture with more has been blurred or compressed.
MAIN_COLOURS, MAIN_SHARE, SAMPLE = 7, 0.002, 20_000  # How many, how common, among how many pixels.
NEAREST = 0.6  # The colour that was named is this much nearer to one main colour than to another.
# How far from the hue of wall and floor a pixel is still all ink, and from where it is all paint.
PURE, PAINT, BLURRED_PAINT = 9, 15, 23
GREYISH, BLACK, WHITE, BROWN = 20, 90, 200, 170  # For naming a colour.
# Brightness, and two differences of colour. These count for less, because JPEG smears them.
_SEEN = np.array([(0.3, 0.59, 0.11), (-0.06, -0.12, 0.18), (0.18, -0.15, -0.03)])
_HUES = {16: "red", 42: "orange", 70: "yellow", 172: "green", 255: "blue", 335: "purple"}


class Scheme(NamedTuple):
    """A colour for the walls and one for the floor."""

    wall: Floats
    floor: Floats

    @property
    def has_dark_walls(self) -> bool:
        return bool(_SEEN[0] @ self.wall < _SEEN[0] @ self.floor)


class View(NamedTuple):
    """A picture as seen in one scheme."""

    depth: Pixels  # 0 for the floor's colour and 100 for the walls'.
    ink: Pixels  # The same, but 0 for paint of any other hue.
    stain: Pixels  # How far a pixel is from the floor's colour.
    is_flat: bool

    def turned(self) -> "View":
        return View(self.depth.T, self.ink.T, self.stain.T, self.is_flat)


def view_of(image: Image.Image, scheme: Scheme) -> View:
    wall, floor = scheme
    along = _SEEN @ (wall - floor)
    across = np.linalg.svd(along[None])[2][1:]  # The two directions at right angles to it.
    weights = np.vstack([100 * along / (along @ along), across]) @ _SEEN
    matrix = np.column_stack([weights, (0, 128, 128) - weights @ floor])
    depth, first, second = image.convert("RGB", tuple(matrix.ravel())).split()
    flat, values = is_flat(image), np.arange(256)
    square = np.minimum(255, (values - 128) ** 2 // 10).tolist()  # Over 10, to fit in a byte.
    fade = (
        np.interp(np.sqrt(10 * values), (PURE, PAINT if flat else BLURRED_PAINT), (255, 0))
        .round()
        .tolist()
    )
    purity = ImageChops.add(first.point(square), second.point(square)).point(fade)
    stains = image.point([abs(v - int(part)) for part in floor for v in range(256)]).split()
    layers = depth, ImageChops.multiply(depth, purity), reduce(ImageChops.lighter, stains)
    return View(np.asarray(layers[0]), np.asarray(layers[1]), np.asarray(layers[2]), flat)


def is_flat(image: Image.Image) -> bool:
    """Whether its colours are as they were drawn, with no shades from blur or JPEG."""
    return image.getcolors(FLAT_COLOURS) is not None


def schemes(image: Image.Image, wall: str | None) -> list[Scheme]:
    """The commonest colour against each of the others, either way round, or the named wall."""
    colours = _main_colours(image)
    ground, *others = colours
    # Blur makes blends of two colours, which are no colours in their own right.
    others = others[:1] + [
        each
        for each in others[1:]
        if sum(off_blend(each, ground, b) < BLENDED for b in others) == 1
    ]
    if wall is None:
        pairs = [pair for each in others for pair in ((each, ground), (ground, each))]
    else:
        gaps = gap(colours, _named(wall))
        floors = [ground, *others][:3] if gaps.min() < NEAREST * gaps.max() else []
        pairs = [(colours[gaps.argmin()], each) for each in floors]
    return [Scheme(*pair) for pair in pairs if gap(*pair) >= PLAIN]


def _named(wall: str) -> tuple[int, ...]:
    try:
        return ImageColor.getrgb(wall)[:3]
    except ValueError:
        raise MazeFileError(
            f'{wall!r} is not a colour. For a picture, the wall is one like "black" or "#003366".'
        ) from None


def _main_colours(image: Image.Image) -> list[Floats]:
    """Those that cover a fair part of the picture, the commonest first."""
    pixels = np.asarray(image).reshape(-1, 3)
    if len(pixels) > SAMPLE:  # An even sample could fall in step with the walls.
        pixels = pixels[np.random.default_rng(0).integers(len(pixels), size=SAMPLE)]
    left, colours = pixels.astype(int), list[Floats]()
    while len(left) > MAIN_SHARE * len(pixels) and len(colours) < MAIN_COLOURS:
        bins = left // 32 @ (64, 8, 1)
        colours.append(np.median(left[bins == np.bincount(bins).argmax()], axis=0))
        left = left[gap(left, colours[-1]) > ALIKE]
    return colours


def gap(a: ArrayLike, b: ArrayLike) -> Floats:
    """How far apart colours are, in the channel where they differ most."""
    return np.asarray(np.abs(np.subtract(a, b)).max(axis=-1))


def off_blend(colours: Floats, a: Floats, b: Floats) -> Floats:
    """How far colours are from any blend of `a` and `b`."""
    share = (colours - a) @ (b - a) / max(1, float((b - a) @ (b - a)))
    return gap(colours, a + share.clip(0, 1)[..., None] * (b - a))


def name_of(colour: Floats) -> str:
    if np.ptp(colour) < GREYISH + colour.max() / 10:
        return "black" if colour.mean() < BLACK else "grey" if colour.mean() < WHITE else "white"
    hue = 360 * rgb_to_hsv(*colour)[0]
    name = next((name for limit, name in _HUES.items() if hue < limit), "red")
    return "brown" if name == "orange" and colour.max() < BROWN else name
