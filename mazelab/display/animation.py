"""Animations: real FuncAnimations that a notebook stores as an animated PNG."""

import io
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.animation import FuncAnimation
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image
from PIL.PngImagePlugin import Blend

from mazelab.display.digests import digest, drawn_data
from mazelab.display.figures import discard
from mazelab.display.screen import CLEAR, Palette, Screen, snapshot
from mazelab.display.stage import Stage, Traces
from mazelab.formats.writing import replacing
from mazelab.inputs import number_between, whole_number

MAX_FRAMES = 1000
Draw = Callable[[Any], Iterable[Artist] | None]


class Animation(FuncAnimation):
    """Calls `draw(frame)` for each frame. If that returns artists, only they are redrawn."""

    def __init__(self, figure: Figure, draw: Draw, frames: Sequence[Any], fps: float) -> None:
        if not 1 <= len(frames) <= MAX_FRAMES:
            raise ValueError(f"An animation has 1 to {MAX_FRAMES} frames, not {len(frames)}.")
        self.figure, self.draw, self.frames = figure, draw, frames
        self.delay = round(1000 / number_between("fps", fps, 0.1, 50))
        super().__init__(figure, draw, frames, interval=self.delay)
        self._draw_was_started = True  # Or matplotlib warns of any that was never shown.

    def save(self, filename: Any, *args: Any, **kwargs: Any) -> None:
        """Save as .gif or as animated .png. Other suffixes and options go to matplotlib."""
        suffix = Path(filename).suffix.lower()
        if suffix in (".gif", ".png", ".apng") and not args and not kwargs:
            with replacing(filename) as draft:
                draft.write_bytes(self._render("gif" if suffix == ".gif" else "png")[0])
        else:
            super().save(filename, *args, **kwargs)

    def _render(self, kind: str) -> tuple[bytes, str]:
        """Return the file's bytes, and a digest of every frame."""
        self.figure.canvas.draw()  # FuncAnimation rewinds at the first draw, so get that over.
        moving = self.draw(self.frames[-1])
        screen = Screen(self.figure, moving or [])
        self.figure.set_layout_engine("none")  # Or the axes would jitter as labels change.
        images, digests = [], []
        for frame in self.frames:
            moving = self.draw(frame)
            if moving is None:
                self.figure.canvas.draw()
            images.append(snapshot(self.figure) if moving is None else screen.image(moving))
            digests.append(digest(drawn_data(self.figure)))
        palette = Palette([images[0], images[len(images) // 2], images[-1]])
        # The finished picture comes first, as it is all that some viewers show.
        first, *rest = map(palette.apply, [images[-1], *images[:-1]])
        options = {"duration": [max(2000, self.delay)] + [self.delay] * len(rest), "loop": 0}
        if kind == "png":
            rest = [_changed_pixels(old, new) for old, new in pairwise([first, *rest])]
            options |= {"transparency": CLEAR, "blend": Blend.OP_OVER}
        buffer = io.BytesIO()
        first.save(buffer, kind, save_all=True, append_images=rest, **options)
        return buffer.getvalue(), digest(digests)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        png, summary = self._render("png")
        return {"image/png": png, "text/plain": f"<Animation {summary}: {len(self.frames)} frames>"}

    def __repr__(self) -> str:
        return f"<Animation of {len(self.frames)} frames>"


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
    figure: Figure, draw: Draw, frames: int | Sequence[Any], *, fps: float = 10
) -> Animation:
    """Animate a figure of your own. `draw(frame)` must work for any frame, in any order.

    >>> import mazelab as ml
    >>> ax = ml.chart("Counting")
    >>> animation = ml.animate_figure(ax.figure, lambda frame: ax.set_xlabel(frame), 3)
    """
    discard(figure)
    FigureCanvasAgg(figure)
    return Animation(figure, draw, range(frames) if isinstance(frames, int) else frames, fps)
