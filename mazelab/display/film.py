"""A stage as plain data for the browser: every shape that any moment shows, and for how long.

The scenes draw the shapes, just as they do for a still. scripts/painter.js only paints them.
"""

import base64
import io
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np
from matplotlib.colors import to_hex
from numpy.typing import NDArray
from PIL import Image

from mazelab.display.canvas import joint_legend
from mazelab.display.layers import Layer, key_shape
from mazelab.display.run_parts import Part
from mazelab.display.run_view import RunView
from mazelab.display.stage import Stage
from mazelab.display.theme import DPI, GREY, INK, PAPER

UNITS = 1000  # To a cell. Whole numbers pack far smaller than fractions.
MOST_CARVED = 250_000  # Cells. No recording is long enough to finish a larger maze.


class Lives:
    """When each part appears, and when it goes. One that stays to the end goes at 0."""

    def __init__(self) -> None:
        self.spans: dict[str, list[list[Any]]] = defaultdict(list)  # [key, born, gone] by kind.
        self._alive: dict[Hashable, dict[Part, list[Any]]] = defaultdict(dict)

    def update(self, owner: Hashable, parts: list[Part], moment: int) -> None:
        alive = self._alive[owner]
        for part in [part for part in alive if part not in parts]:
            alive.pop(part)[2] = moment
        for part in parts:
            if part not in alive:
                alive[part] = [part[1], moment, 0]
                self.spans[part[0]].append(alive[part])


def film(stage: Stage, moments: Sequence[Sequence[int]]) -> dict[str, Any]:
    """The pictures, counts and legend of every moment. This uses the stage up."""
    steps = zip(*moments, strict=True)
    runs = [_run(view, each) for view, each in zip(stage.views, steps, strict=True)]
    for run, name in zip(runs, stage.names, strict=True):
        run |= {"name": name, "counts": run["counts"][: stage.most_counts]}
    legend = joint_legend([view.scene for view in stage.views])
    return {
        "title": stage.title,
        "columns": stage.columns,
        "colors": {"paper": PAPER, "ink": INK, "grey": GREY},
        "runs": runs,
        "legend": [
            (label, key_shape(name, style), to_hex(style.color), style.size)
            for label, (name, style) in legend.items()
        ],
    }


def lifetimes(born: NDArray[Any], gone: NDArray[Any]) -> dict[str, Any]:
    """How the script is told when things show: from `born`, for `lasts` moments or 0 for ever."""
    return {"born": born, "lasts": np.where(gone, gone - born, 0).tolist()}


def _run(view: RunView, steps: Sequence[int]) -> dict[str, Any]:
    lives, counts = _follow(view, steps)
    scene, moving = view.scene, {}
    for kind, spans in lives.spans.items():
        keys = {key: at for at, key in enumerate(dict.fromkeys(key for key, _, _ in spans))}
        before = {layer: layer.drawn for layer in scene.layers.values()}
        view.draw(kind, list(keys))
        table = np.array([(keys[key], born, gone) for key, born, gone in spans])
        for layer in scene.layers.values():
            if layer.drawn is not before.get(layer):
                moving[layer] = len(keys), table
    always = 1, np.zeros((1, 3), int)
    layers = [layer for layer in scene.layers.values() if len(layer.get_path())]
    return {
        "corner": _whole(scene.geometry.low).tolist(),
        "size": _whole(scene.geometry.high - scene.geometry.low).tolist(),
        "pixels": round(scene.ax.bbox.width),
        "layers": [
            _layer(layer, *moving.get(layer, always))
            for layer in sorted(layers, key=Layer.get_zorder)
        ],
        "backdrop": _backdrop(view),
        "counts": list(zip(view.counts(), np.array(counts).T, strict=True)),
        "ending": view.ending,
        "endsAt": steps.index(steps[-1]),
    }


def _follow(view: RunView, steps: Sequence[int]) -> tuple[Lives, list[list[int]]]:
    """Go through the run once, noting the life of each part and the counts at each moment."""
    lives, fabric, parts, counts = Lives(), Lives(), view.parts, []
    parts.seek(0)
    changed, rebuilt = list(parts.of), []
    if "write" in view.kinds:
        rows, cols = view.replay.maze.shape
        if rows * cols > MOST_CARVED:
            raise ValueError(
                f"{view.trace!r} is too large for a player, so it is refused: the limit is "
                f"{MOST_CARVED:,} cells for a run that changes walls. plot can draw any one step."
            )
        rebuilt = list(np.ndindex(rows, cols))
    for moment, step in enumerate(steps):
        if moment:
            passed = view.trace.steps[steps[moment - 1] + 1 : step + 1]
            written = [c.cell for each in passed for c in each.changes if c.kind == "write"]
            rebuilt = [near for cell in written for near in (cell, *parts.around(cell))]
            changed = parts.seek(step)
        for place in changed:
            lives.update(place, parts.of[place], moment)
        for cell in dict.fromkeys(rebuilt):
            fabric.update(cell, view.fabric_of(cell), moment)
        counts.append(list(view.counts().values()))
    lives.spans |= fabric.spans
    return lives, counts


def _layer(layer: Layer, parts: int, spans: NDArray[Any]) -> dict[str, Any]:
    """Most shapes are one of a few forms, moved. So send the forms, and a place for each copy."""
    forms: dict[Hashable, int] = {}
    if isinstance(layer.drawn, list):
        *words, spots = layer.drawn
        places, shapes = _whole(spots), zip(words, _whole(layer.widths).tolist(), strict=True)
    else:
        points = _whole(layer.drawn)
        places = points[:, 0]
        shapes = map(tuple, (points - points[:, :1]).reshape(len(points), -1).tolist())  # type: ignore[assignment]
    chosen = np.array([forms.setdefault(shape, len(forms)) for shape in shapes])
    each = len(places) // parts
    at = (spans[:, :1] * each + np.arange(each)).ravel()
    return {
        "color": layer.style.color,
        "crisp": layer.crisp,
        "stroke": layer.stroke(),
        "font": round(layer.style.size * UNITS) if isinstance(layer.drawn, list) else 0,
        "forms": list(forms),
        "form": chosen[at].tolist(),
        "x": places[at, 0],
        "y": places[at, 1],
    } | lifetimes(*spans[:, 1:].repeat(each, axis=0).T)


def _backdrop(view: RunView) -> str | None:
    """What is not in layers, as one PNG: terrain, and the walls of a very large maze."""
    scene, ax = view.scene, view.scene.ax
    if "write" in view.kinds and scene.wall_image:
        scene.wall_image.remove()
    if not ax.images and not ax.collections:
        return None
    for artist in *scene.layers.values(), *ax.figure.legends, *ax.figure.texts:
        artist.set_visible(False)
    drawn, packed = io.BytesIO(), io.BytesIO()
    inches = ax.bbox.transformed(ax.figure.dpi_scale_trans.inverted())
    ax.figure.savefig(drawn, format="png", dpi=2 * DPI, bbox_inches=inches)
    Image.open(drawn).convert("RGB").quantize(64).save(packed, "png")
    return base64.b64encode(packed.getvalue()).decode()


def _whole(numbers: Any) -> NDArray[np.int64]:
    # Rounded twice, so that noise in the last bit cannot tip a half either way.
    return np.rint(np.round(np.multiply(numbers, UNITS), 2)).astype(np.int64)
