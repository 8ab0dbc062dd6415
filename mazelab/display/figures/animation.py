"""Animations: real FuncAnimations that a notebook stores as an animated PNG."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from matplotlib.animation import FuncAnimation
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from mazelab.core.inputs import number_between, whole_number, wrong
from mazelab.display.figures import movies
from mazelab.display.figures.digests import drawn_data
from mazelab.display.figures.screen import Screen, snapshot
from mazelab.display.figures.sheets import RunSheet
from mazelab.display.runs.stage import Stage, Traces
from mazelab.display.scenes import digest
from mazelab.formats.writing import file_name
from mazelab.run.algorithm import checked_function

MAX_FRAMES = 1000
Draw = Callable[[Any], object]


class Animation(FuncAnimation):
    """Calls `draw(frame)` for each frame. If that returns artists, only they are redrawn."""

    def __init__(self, figure: Figure, draw: Draw, frames: Sequence[object], fps: float) -> None:
        if not 1 <= len(frames) <= MAX_FRAMES:
            raise ValueError(f"An animation has 1 to {MAX_FRAMES} frames, not {len(frames)}.")
        self.figure, self.draw, self.frames = figure, draw, frames
        self.delay = round(1000 / number_between("fps", fps, 0.1, 50))
        super().__init__(figure, draw, frames, interval=self.delay)  # type: ignore[arg-type]
        self._draw_was_started = True  # Or matplotlib warns of any that was never shown.

    def save(self, filename: Any, *args: object, size: object = None, **named: object) -> None:
        """Save as .gif, animated .png, .mp4 or .html. A failed save changes nothing.

        `size` is (width, height) in pixels. The other arguments are those of matplotlib's `save`.
        """
        suffix = Path(file_name(filename, "run.gif")).suffix.lower()
        given = inspect.signature(super().save).bind(filename, *args, **named).arguments
        options = {name: value for name, value in given.items() if value is not None}
        del options["filename"]
        fps = options.pop("fps", None)
        delay = self.delay if fps is None else 1000 / number_between("fps", fps, 0.02, 1000)
        held = len(self.frames) if suffix in movies.PICTURES else 0
        sides, dpi = movies.checked_scale(self.figure, size, options.pop("dpi", None), held)
        # With these, it is matplotlib that has to draw the frames.
        draws_itself = options.keys() & {"extra_anim", "savefig_kwargs"}
        if sides and draws_itself:
            raise ValueError(
                "size cannot be used with extra_anim or savefig_kwargs. Give dpi instead."
            )
        kind = None if options else movies.PALETTED.get(suffix)
        if not kind:
            options["writer"] = movies.writer_for(filename, options)
        with movies.staged(filename) as draft, self._camera(dpi, sides) as picture:
            if kind:
                draft.write_bytes(movies.loop(picture, self.frames, kind, round(delay)))
            elif draws_itself:
                super().save(str(draft), fps=fps, dpi=dpi, **options)
            else:
                movies.flip_book(picture, self.frames, self.delay).save(
                    str(draft), fps=fps, dpi=1, **options
                )

    @contextmanager
    def _camera(self, dpi: float, size: movies.Size | None = None) -> Iterator[movies.Camera]:
        """A function from a frame to its picture. Afterwards the figure is as large as it was."""
        figure = self.figure
        figure.canvas.draw()  # FuncAnimation rewinds at the first draw, so get that over.
        last = self._moved(self.frames[-1])
        figure.canvas.draw()
        figure.set_layout_engine("none")  # Or the axes would jitter as labels change.

        def picture(frame: object) -> Image.Image:
            moving = self._moved(frame)
            image = snapshot(figure) if moving is None else screen.image(moving)
            return movies.centred(image, size, figure) if size else image

        usual, inches = figure.dpi, figure.get_size_inches()
        try:
            figure.set_dpi(dpi)
            screen = Screen(figure, last or [])
            yield picture
        finally:
            figure.set_dpi(usual)
            figure.set_size_inches(*inches)  # matplotlib trims it to even sides for a video.

    def _moved(self, frame: object) -> list[Artist] | None:
        """Draw a frame, and return the artists that it changed, if `draw` lists them."""
        result = self.draw(frame)
        listed: list[Any] = list(result) if isinstance(result, Iterable) else [None]
        return listed if all(isinstance(each, Artist) for each in listed) else None

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        images, digests = [], []
        with self._camera(self.figure.dpi) as picture:
            for frame in self.frames:
                images.append(picture(frame))
                digests.append(digest(drawn_data(self.figure)))
        return {
            "image/png": movies.loop(lambda image: image, images, "png", self.delay),
            "text/plain": f"<Animation {digest(digests)}: {len(self.frames)} frames>",
        }

    def __repr__(self) -> str:
        return f"<Animation of {len(self.frames)} frames>"


def animate(
    traces: Traces, *, frames: int = 80, fps: float = 10, title: str | None = None, **layout: object
) -> Animation:
    """Animate a trace, or a list or dict of them side by side, in at most `frames` frames.

    `columns`, `width`, `labels` and `positions` are as in `gallery`.

    >>> import mazelab as ml
    >>> animation = ml.animate(ml.record_generator(3, 3, seed=1), frames=10)
    """
    stage = Stage(traces, whole_number("frames", frames, least=2), title=title, **layout)
    sheet = RunSheet(stage.page, stage.runs if stage.has_captions else [])
    return Animation(sheet.figure, sheet.show, range(len(stage.ticks)), fps)


def animate_figure(
    figure: Figure | Axes, draw: Draw, frames: int | Iterable[object], *, fps: float = 10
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
    if whole.canvas.manager:  # Take it from pyplot, or a notebook would show it as a still too.
        from matplotlib import pyplot

        pyplot.close(whole)
    FigureCanvasAgg(whole)
    return Animation(whole, draw, frames, fps)
