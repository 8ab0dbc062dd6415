"""Saving an animation: which writer a file needs, how large it may be, and how it gets there."""

import math
import os
import reprlib
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.animation import FFMpegBase, FFMpegWriter, FuncAnimation, writers
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from PIL import Image

from mazelab.formats.writing import checked_suffix, replacing
from mazelab.inputs import number_between, whole_number

Size = tuple[int, int]

PALETTED = {".gif": "gif", ".png": "png", ".apng": "png"}  # Written without matplotlib's help.
PICTURES = (*PALETTED, ".webp", ".avif", ".tif", ".tiff", ".pdf")
PAGES = (".html", ".htm")
VIDEOS = (".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".wmv", ".mpg", ".mpeg", ".flv", ".ts")

MIN_DPI = 10  # Much below this, text cannot be drawn at all.
MAX_SIDE = 8192  # Pixels.
MAX_PIXELS = 10**9  # In all the frames of a picture file, which Pillow holds in memory at once.


def writer_for(filename: Any, writer: Any, codec: str | None) -> Any:
    """The matplotlib writer that was asked for, or else one that suits the file."""
    suffix = Path(filename).suffix.lower()
    if writer is None:
        writer = mpl.rcParams["animation.writer"]
        if writer == "ffmpeg" and codec is None:  # Nothing was chosen.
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


def checked_scale(figure: Figure, size: Any, dpi: Any, held: int) -> tuple[Size | None, float]:
    """The frame's size, if one was chosen, and the dpi. `held` frames must fit in memory."""
    wide, high = figure.get_size_inches().tolist()
    if size is not None:
        if dpi is not None:
            raise ValueError("size and dpi both say how large a frame is. Give only one.")
        try:
            width, height = size
        except (TypeError, ValueError):
            raise TypeError(
                f"size is (width, height) in pixels, as in (1920, 1080), not {reprlib.repr(size)}."
            ) from None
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
    return size, dpi or min(width / wide, height / high)


def centred(image: Image.Image, size: Size, figure: Figure) -> Image.Image:
    """The image in the middle of a sheet of the figure's own colour."""
    *color, alpha = to_rgba(figure.get_facecolor())
    paper = tuple(round(255 * part) for part in color) if alpha else "white"
    sheet = Image.new("RGB", size, paper)
    sheet.paste(image, ((size[0] - image.width) // 2, (size[1] - image.height) // 2))
    return sheet


class _Bitmap(Artist):
    """Pixels as they are. `figimage` would resample them, which takes far longer."""

    image: Image.Image | None = None

    def draw(self, renderer: Any) -> None:
        if self.image:
            pixels = np.array(self.image.convert("RGBA"))[::-1]
            renderer.draw_image(renderer.new_gc(), 0, 0, pixels)


def flip_book(
    picture: Callable[[Any], Image.Image], frames: Any, size: Size, delay: int
) -> FuncAnimation:
    """An animation of finished pictures, so that any matplotlib writer can take them."""
    figure, bitmap = Figure(figsize=size, dpi=1), _Bitmap()
    FigureCanvasAgg(figure)
    figure.add_artist(bitmap)

    def show(frame: Any) -> list[Artist]:
        bitmap.image = picture(frame)
        return [bitmap]

    return FuncAnimation(figure, show, frames, interval=delay, cache_frame_data=False)


@contextmanager
def staged(filename: Any) -> Iterator[Path]:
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
