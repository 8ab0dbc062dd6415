"""A page of scenes in the form in which scripts/painter.js paints it."""

from collections.abc import Hashable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mazelab.display.browser.pages import as_json, mounting, packed, still_html
from mazelab.display.scenes import (
    DPI,
    GREY,
    INK,
    LABELS,
    LAYERS,
    PAPER,
    Ints,
    Layer,
    Page,
    Raster,
    Scale,
    Scene,
    joint_legend,
    lifetimes,
)

UNITS = 1000  # To a cell. Whole numbers pack far smaller than fractions.


def film(page: Page) -> dict[str, Any]:
    return {
        "title": page.title,
        "columns": page.columns,
        "colors": {"paper": PAPER, "ink": INK, "grey": GREY},
        "runs": list(map(_scene, page.scenes, page.names)),
        "legend": [(label, *style[:3]) for label, (_, style) in joint_legend(page.scenes).items()],
    }


def canvas_html(page: Page, alternative: str) -> str:
    """A still that the browser paints, for where there is no matplotlib."""
    code = mounting(packed(as_json(film(page) | {"steps": [0]})), 0)
    return still_html(None, alternative, "", code=code)


def _scene(scene: Scene, name: str) -> dict[str, object]:
    layers = sorted(scene.layers, key=lambda layer: layer.depth)
    return {
        "name": name,
        "counts": [],
        "ending": "",
        "corner": _whole(scene.low),
        "size": _whole(scene.size),
        "pixels": round(DPI * scene.inches * scene.size[0]),
        "bar": scene.bar and _bar(*scene.bar),
        "rasters": list(map(_raster, scene.rasters.values())),
        "choices": [
            (name, [_layer(each, DPI * scene.inches) for each in more])
            for name, more in scene.choices.items()
        ],
        "layers": [_layer(layer, DPI * scene.inches) for layer in layers],
    }


def _layer(layer: Layer, pixels: float) -> dict[str, object]:
    """Most shapes are one of a few forms, moved. So send the forms, and a place for each copy."""
    by_birth = layer.lives[:, 0].argsort(kind="stable")
    points = _whole(layer.shapes[by_birth])
    if layer.words:
        shapes = [(layer.words[at][0], round(UNITS * layer.words[at][1])) for at in by_birth]
    else:
        shapes = list(map(tuple, (points - points[:, :1]).reshape(len(points), -1).tolist()))
    forms: dict[Hashable, int] = {}
    return lifetimes(layer.lives[by_birth]) | {
        "color": layer.style.color,
        "crisp": layer.crisp,
        "isLabel": list(LAYERS)[layer.depth] in LABELS,
        "isFrontier": list(LAYERS)[layer.depth] in ("frontier", "candidates"),
        "stroke": layer.style.stroke(pixels),
        "font": round(UNITS * layer.style.size) if layer.words else 0,
        "form": [forms.setdefault(shape, len(forms)) for shape in shapes],
        "forms": list(forms),
        "x": points[:, 0, 0],
        "y": points[:, 0, 1],
    }


def _bar(scale: Scale, label: str) -> dict[str, object]:
    low, high = (f"{round(value, 2):,.10g}" for value in (scale.low, scale.high))
    return {"colors": scale.colors, "words": [low, label, high]}


def _raster(raster: Raster) -> dict[str, object]:
    colors = [list(bytes.fromhex(color[1:].ljust(8, "f"))) for color in raster.scale.colors]
    return {
        "colors": [*colors, [0, 0, 0, 0]],
        "levels": raster.scale.levels(raster.numbers).filled(len(colors)).ravel(),
        "columns": raster.numbers.shape[1],
        "box": _whole(raster.box),
    }


def _whole(numbers: ArrayLike) -> Ints:
    # Rounded twice, so that noise in the last bit cannot tip a half either way.
    return np.rint(np.round(np.multiply(numbers, UNITS), 2)).astype(np.int64)
