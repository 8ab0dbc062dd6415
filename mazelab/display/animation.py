"""Animations: real FuncAnimations that a notebook stores as an animated PNG."""

import inspect
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.animation import FuncAnimation
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image
from PIL.PngImagePlugin import Blend

from mazelab.display.digests import digest, drawn_data
from mazelab.display.figures import discard
from mazelab.display.movies import (
    PALETTED,
    PICTURES,
    Size,
    centred,
    checked_scale,
    flip_book,
    staged,
    writer_for,
)
from mazelab.display.screen import CLEAR, Palette, Screen, snapshot
from mazelab.display.stage import Stage, Traces
from mazelab.inputs import checked_function, file_name, number_between, whole_number, wrong

MAX_FRAMES = 1000
Draw = Callable[[Any], Iterable[Artist] | None]
_MATPLOTLIB_SAVE = inspect.signature(FuncAnimation.save)


class Animation(FuncAnimation):
    """Calls `draw(frame)` for each frame. If that returns artists, only they are redrawn."""

    def __init__(self, figure: Figure, draw: Draw, frames: Sequence[Any], fps: float) -> None:
        if not 1 <= len(frames) <= MAX_FRAMES:
            raise ValueError(f"An animation has 1 to {MAX_FRAMES} frames, not {len(frames)}.")
        self.figure, self.draw, self.frames = figure, draw, frames
        self.delay = round(1000 / number_between("fps", fps, 0.1, 50))
        super().__init__(figure, draw, frames, interval=self.delay)
        self._draw_was_started = True  # Or matplotlib warns of any that was never shown.

    def save(
        self,
        filename: Any,
        writer: Any = None,
        fps: Any = None,
        dpi: Any = None,
        *args: Any,
        size: Size | None = None,
        **options: Any,
    ) -> None:
        """Save as .gif, animated .png, .mp4 or .html. A failed save changes nothing.

        `size` is (width, height) in pixels. The other arguments are those of matplotlib's `save`.
        """
        filename = file_name(filename, "run.gif")
        given = _MATPLOTLIB_SAVE.bind(self, filename, writer, None, None, *args, **options)
        options = {name: value for name, value in given.arguments.items() if value is not None}
        del options["self"], options["filename"]
        suffix = Path(filename).suffix.lower()
        kind = None if options else PALETTED.get(suffix)
        if fps is not None:
            number_between("fps", fps, 0.02, 1000)
        size, scale = checked_scale(self.figure, size, dpi, len(self.frames) * (suffix in PICTURES))
        if size and {"extra_anim", "savefig_kwargs"} & set(options):
            raise ValueError(
                "size does not go with extra_anim or savefig_kwargs. Give dpi instead."
            )
        if not kind:
            options["writer"] = writer_for(filename, writer, options.get("codec"))

        with staged(filename) as draft, self._camera(scale, size) as picture:
            if kind:
                ends = self.frames[0], self.frames[len(self.frames) // 2], self.frames[-1]
                images = map(Palette(map(picture, ends)).apply, map(picture, self.frames))
                delay = round(1000 / fps) if fps else self.delay
                draft.write_bytes(_encoded(list(images), kind, delay))
            elif size:
                book = flip_book(picture, self.frames, size, self.delay)
                book.save(str(draft), fps=fps, dpi=1, **options)
            else:
                super().save(str(draft), fps=fps, dpi=dpi, **options)

    @contextmanager
    def _camera(
        self, dpi: float, size: Size | None = None
    ) -> Iterator[Callable[[Any], Image.Image]]:
        """A function from a frame to its picture. Afterwards the figure is as large as it was."""
        figure = self.figure
        figure.canvas.draw()  # FuncAnimation rewinds at the first draw, so get that over.
        moving = self._moved(self.frames[-1]) or []
        screen = Screen(figure, moving)
        figure.set_layout_engine("none")  # Or the axes would jitter as labels change.

        def picture(frame: Any) -> Image.Image:
            moving = self._moved(frame)
            if moving is None:
                figure.canvas.draw()
            image = snapshot(figure) if moving is None else screen.image(moving)
            return centred(image, size, figure) if size else image

        usual, inches = figure.dpi, figure.get_size_inches()
        try:
            if dpi != usual:
                figure.set_dpi(dpi)
                screen = Screen(figure, moving)
            yield picture
        finally:
            figure.set_dpi(usual)
            figure.set_size_inches(*inches)  # matplotlib trims it to even sides for a video.

    def _moved(self, frame: Any) -> list[Artist] | None:
        """Draw a frame, and return the artists that it changed, if `draw` lists them."""
        result = self.draw(frame)
        if not isinstance(result, Iterable):
            return None
        listed = list(result)
        return listed if all(isinstance(each, Artist) for each in listed) else None

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        images, digests = [], []
        with self._camera(self.figure.dpi) as picture:
            for frame in self.frames:
                images.append(picture(frame))
                digests.append(digest(drawn_data(self.figure)))
        palette = Palette([images[0], images[len(images) // 2], images[-1]])
        return {
            "image/png": _encoded(list(map(palette.apply, images)), "png", self.delay),
            "text/plain": f"<Animation {digest(digests)}: {len(self.frames)} frames>",
        }

    def __repr__(self) -> str:
        return f"<Animation of {len(self.frames)} frames>"


def _encoded(images: list[Image.Image], kind: str, delay: int) -> bytes:
    """Paletted frames as a looping "gif" or "png"."""
    delay = max(delay, 20)  # Browsers stretch anything much shorter to a tenth of a second.
    # The finished picture comes first, as it is all that some viewers show.
    first, *rest = images[-1], *images[:-1]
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


def animate(
    traces: Traces, *, frames: int = 80, fps: float = 10, title: str | None = None, **layout: Any
) -> Animation:
    """Animate a trace, or a list or dict of them side by side, in at most `frames` frames.

    `columns`, `width`, `labels` and `positions` are as in `gallery`.

    >>> import mazelab as ml
    >>> animation = ml.animate(ml.record_generator(3, 3, seed=1), frames=10)
    """
    stage = Stage(traces, title=title, **layout)
    timeline = stage.timeline(whole_number("frames", frames, least=2))
    return Animation(stage.figure, stage.show, timeline, fps)


def animate_figure(
    figure: Figure | Axes, draw: Draw, frames: int | Iterable[Any], *, fps: float = 10
) -> Animation:
    """Animate a figure of your own. `draw(frame)` must work for any frame, in any order.

    >>> import mazelab as ml
    >>> ax = ml.chart("Counting")
    >>> animation = ml.animate_figure(ax.figure, lambda frame: ax.set_xlabel(frame), 3)
    """
    whole = figure.figure if isinstance(figure, Axes) else figure
    if not isinstance(whole, Figure):
        raise wrong("figure", "a Figure, such as ax.figure", figure, "For a trace, use ml.animate.")
    checked_function("draw", draw, "frame")
    if not isinstance(frames, Iterable):
        frames = range(whole_number("frames", frames, least=1))
    if not isinstance(frames, Sequence):  # It may be endless.
        frames = list(islice(frames, MAX_FRAMES + 1))
    discard(whole)
    FigureCanvasAgg(whole)
    return Animation(whole, draw, frames, fps)
