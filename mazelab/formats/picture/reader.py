"""Pictures of mazes, drawn as tiles or with thin walls, and pictures as masks."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from mazelab.formats.errors import MazeFileError
from mazelab.formats.picture.choice import only_reading
from mazelab.formats.picture.colours import name_of
from mazelab.formats.picture.marks import add_marks
from mazelab.formats.reading import Backdrop
from mazelab.formats.sketch import Flags, Hints, Sketch

MAX_PIXELS = 50_000_000
_KINDS = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM"]
DARK, PALE = 64, 200  # Shades of grey, out of 255.


def decode(data: bytes) -> Image.Image:
    """The picture, upright. Its size is checked before its pixels are read."""
    too_large = f"The picture has more than {MAX_PIXELS:,} pixels. Scale it down."
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image: Image.Image = Image.open(io.BytesIO(data), formats=_KINDS)
        if image.width * image.height > MAX_PIXELS:
            raise MazeFileError(too_large)
        return ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise MazeFileError(too_large) from None
    except UnidentifiedImageError:
        raise MazeFileError(f"This is not a whole picture in {', '.join(_KINDS)}.") from None
    except (OSError, SyntaxError) as error:
        raise MazeFileError(f"The picture is damaged or cut short ({error}).") from None


def _flatten(image: Image.Image, ground: str | None = None) -> Image.Image:
    """The picture in RGB. Behind anything transparent is white, unless the rest is white too."""
    if image.mode.startswith(("I", "F")):  # Deep pictures seldom use their whole range.
        values = np.nan_to_num(np.asarray(image, dtype=np.float32)).clip(0)
        image = Image.fromarray((values * (255 / (values.max() or 1))).round().astype(np.uint8))
    if image.has_transparency_data:
        image = image.convert("RGBA")
        shades = image.convert("L").histogram(image.getchannel("A"))
        pale = sum(shades[PALE:]) > sum(shades) / 2 > 10 * sum(shades[:DARK])
        ground = ground or ("black" if pale else "white")
        image = Image.alpha_composite(Image.new("RGBA", image.size, ground), image)
    image = image.convert("RGB")
    brightest = int(np.max(image.getextrema()))
    return image.point(lambda value: value * 255 // brightest) if 0 < brightest < DARK else image


def read(data: bytes, hints: Hints) -> Sketch:
    image = _flatten(decode(data))
    reading, (wall, floor), _ = only_reading(image, hints)
    (top, bottom), (left, right) = (axis.lines[[0, -1]].tolist() for axis in reading.lattice)
    how = "a picture with thin {} walls" if reading.thin else "a picture of {} tiles"
    sketch = Sketch(
        reading.solid,
        thin=reading.thin,
        how=how.format(name_of(wall)),
        remarks=list(reading.remarks),
        backdrop=Backdrop(image, (left, top, right, bottom)),
    )
    add_marks(sketch, image, reading, floor)
    return sketch


def silhouette(image: Image.Image) -> Flags:
    """True where a picture is nearer its darkest shade than its lightest."""
    grey = np.asarray(_flatten(image, "white").convert("L"))
    return grey < ((int(grey.min()) + int(grey.max())) / 2 if np.ptp(grey) else 128)
