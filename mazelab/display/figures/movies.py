"""Saving an animation: which writer a file needs, how large it may be, and how it gets there."""

import io
import math
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.animation import FFMpegBase, FFMpegWriter, FuncAnimation, writers
from matplotlib.artist import Artist
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from PIL import Image
from PIL.PngImagePlugin import Blend

from mazelab.core.inputs import number_between, whole_number, wrong
from mazelab.display.figures.screen import CLEAR, Palette
from mazelab.formats.writing import checked_suffix, replacing

Size = tuple[int, int]
Camera = Callable[[Any], Image.Image]  # From a frame to its picture.

PALETTED = {".gif": "gif", ".png": "png", ".apng": "png"}  # Written without matplotlib's help.
PICTURES = (*PALETTED, ".webp", ".avif", ".tif", ".tiff", ".pdf")
PAGES = (".html", ".htm")
VIDEOS = (".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".wmv", ".mpg", ".mpeg", ".flv", ".ts")

MIN_DPI = 10  # Much below this, text cannot be drawn at all.
MAX_SIDE = 8192  # Pixels.
MAX_PIXELS = 10**9  # In all the frames of a picture file, which Pillow holds in memory at once.


def writer_for(filename: str, options: dict[str, object]) -> object:
    """The matplotlib writer that was asked for, or else one that suits the file."""
    suffix, writer = Path(filename).suffix.lower(), options.get("writer")
    if writer is None:
        writer = mpl.rcParams["animation.writer"]
        if writer == "ffmpeg" and "codec" not in options:  # Nothing was chosen.
            checked_suffix(filename, (*PICTURES, *VIDEOS, *PAGES))
            if suffix in PAGES:
                return "html"
            if suffix in PICTURES:
                return "pillow"
    if isinstance(writer, FFMpegBase):
        needs_ffmpeg = True
    else:  # Given a name, matplotlib falls back to Pillow, which writes only pictures.
        needs_ffmpeg = writer in ("ffmpeg", "ffmpeg_file") and suffix not in PICTURES
    if needs_ffmpeg and not FFMpegWriter.isAvailable():
        raise RuntimeError(
            f"Saving {filename} needs the program ffmpeg, which was not found. Install it with "
            "`sudo apt install ffmpeg` (Debian, Ubuntu), `brew install ffmpeg` (macOS) or "
            "`winget install ffmpeg` (Windows), and restart Jupyter. Or save as .gif."
        )
    if isinstance(writer, str) and suffix not in PICTURES and not writers.is_available(writer):
        raise ValueError(f"There is no writer {writer!r}. Choose from {', '.join(writers)}.")
    return writer


def checked_scale(figure: Figure, size: Any, dpi: object, held: int) -> tuple[Size | None, float]:
    """The frame's size, if one was chosen, and the dpi. `held` frames must fit in memory."""
    wide, high = figure.get_size_inches().tolist()
    if size is not None:
        if dpi is not None:
            raise ValueError("size and dpi both say how large a frame is. Give only one.")
        try:
            width, height = size
        except (TypeError, ValueError):
            raise wrong("size", "(width, height) in pixels, as in (1920, 1080)", size) from None
        size = width, height = whole_number("width", width, 1), whole_number("height", height, 1)
        least = math.ceil(wide * MIN_DPI), math.ceil(high * MIN_DPI)
        if width < least[0] or height < least[1]:
            raise ValueError(f"size is in pixels, and must be at least {least}, not {size}.")
    elif dpi is None or str(dpi) == "figure":
        return None, figure.dpi
    else:
        dpi = number_between("dpi", dpi, MIN_DPI, 10 * MAX_SIDE)
        width, height = int(wide * dpi), int(high * dpi)
    if max(width, height) > MAX_SIDE:
        raise ValueError(
            f"A frame would be {width}×{height} pixels, and the limit is {MAX_SIDE} a side. "
            "Choose a smaller size or dpi."
        )
    if width * height * held > MAX_PIXELS:
        raise ValueError(
            f"{held} frames of {width}×{height} are {width * height * held:,} pixels, and the "
            f"limit is {MAX_PIXELS:,}. Choose a smaller size or fewer frames, or save as .mp4."
        )
    return size, min(width / wide, height / high) if dpi is None else dpi


def centred(image: Image.Image, size: Size, figure: Figure) -> Image.Image:
    """The image in the middle of a sheet of the figure's own colour."""
    *color, alpha = to_rgba(figure.get_facecolor())
    paper = tuple(round(255 * part) for part in color) if alpha else "white"
    sheet = Image.new("RGB", size, paper)
    sheet.paste(image, ((size[0] - image.width) // 2, (size[1] - image.height) // 2))
    return sheet


def loop(picture: Camera, frames: Sequence[object], kind: str, delay: int) -> bytes:
    """The frames as a looping "gif" or "png", in one palette."""
    palette = Palette(picture(frames[at]) for at in (0, len(frames) // 2, -1))
    # The finished picture comes first, as it is all that some viewers show.
    *rest, first = (palette.apply(picture(frame)) for frame in frames)
    delay = max(delay, 20)  # Browsers stretch anything much shorter to a tenth of a second.
    options = {"duration": [max(2000, delay)] + [delay] * len(rest), "loop": 0}
    if kind == "png":
        rest = [_changed_pixels(old, new) for old, new in pairwise([first, *rest])]
        options |= {"transparency": CLEAR, "blend": Blend.OP_OVER}
    buffer = io.BytesIO()
    first.save(buffer, kind, save_all=True, append_images=rest, **options)
    return buffer.getvalue()


def _changed_pixels(old: Image.Image, new: Image.Image) -> Image.Image:
    """`new`, but clear wherever `old` can show through. This makes the file far smaller."""
    changed = new.copy()
    changed.paste(CLEAR, mask=Image.fromarray(np.asarray(old) == np.asarray(new)))
    changed.info["transparency"] = CLEAR
    return changed


class _Bitmap(Artist):
    """Pixels as they are. `figimage` would resample them, which takes far longer."""

    image: Image.Image

    def draw(self, renderer: Any) -> None:
        renderer.draw_image(renderer.new_gc(), 0, 0, np.array(self.image.convert("RGBA"))[::-1])


def flip_book(picture: Camera, frames: Sequence[object], delay: int) -> FuncAnimation:
    """An animation of finished pictures, so that any matplotlib writer can take them."""
    bitmap = _Bitmap()

    def show(frame: object) -> list[Artist]:
        bitmap.image = picture(frame)
        return [bitmap]

    show(frames[0])
    figure = Figure(figsize=bitmap.image.size, dpi=1)
    figure.add_artist(bitmap)
    return FuncAnimation(figure, show, frames, interval=delay, cache_frame_data=False)


@contextmanager
def staged(filename: str) -> Iterator[Path]:
    """A stand-in for the file, in an empty folder. All that is written there arrives, or none.

    A writer may make more than it was asked for, as the HTML one makes a folder of frames.
    """
    target = Path(filename).expanduser()
    with ExitStack() as tidy, ExitStack() as undo:
        try:
            folder = target.with_name(Path(mkdtemp(prefix=".mazelab-", dir=target.parent)).name)
        except OSError as error:
            raise OSError(error.errno, error.strerror, os.fspath(filename)) from None
        tidy.callback(shutil.rmtree, folder, ignore_errors=True)
        # Writers know suffixes in lower case only.
        yield (main := folder / (target.stem + target.suffix.lower()))
        for new in sorted(set(folder.rglob("*")) - {main}):
            place = target.parent / new.relative_to(folder)
            if new.is_file():
                if place.is_file():
                    _move(place, new.with_name(f"{new.name}.old"), undo)
                _move(new, place, undo)
            elif not place.exists():
                place.mkdir()
                undo.callback(place.rmdir)
        if main.exists():
            with replacing(filename) as draft:
                # A copy, not a move: ffmpeg can fill the disk at the very end and report success.
                shutil.copyfile(main, draft)
        undo.pop_all()


def _move(source: Path, place: Path, undo: ExitStack) -> None:
    # The way back is noted first, as an interrupt can come between any two lines.
    undo.callback(lambda: None if source.exists() else os.replace(place, source))
    os.replace(source, place)
