"""A maze to walk through, by keyboard or buttons, in fog."""

from functools import partial

import anywidget
import ipywidgets as widgets
import traitlets

from mazelab.core import Cell, GridSpace
from mazelab.display.browser.pages import script
from mazelab.display.figures.painter import LayerPatch
from mazelab.display.figures.screen import Palette, Screen, snapshot
from mazelab.display.figures.sheets import Sheet, offscreen
from mazelab.display.walking import Walker
from mazelab.display.widgets.base import MazeWidget, Still, row


class KeyFrame(anywidget.AnyWidget):
    _esm = script("keys.js", "walk.js")
    value = traitlets.Bytes().tag(sync=True)


class Walk(MazeWidget):
    def __init__(self, walker: Walker) -> None:
        super().__init__()
        self.walker = walker
        with offscreen():
            [self.ax] = (sheet := Sheet(walker.page)).axes
        self.screen = Screen(sheet.figure, [])  # It keeps the terrain. The rest is drawn anew.
        self.palette = Palette([snapshot(sheet.figure)])

        self.picture, self.status = KeyFrame(), widgets.HTML()
        self.picture.on_msg(self._on_key)
        narrow = {"width": "70px"}
        self.fog = widgets.Checkbox(walker.fog, description="fog", indent=False, layout=narrow)
        self.fog.observe(self.guarded(self.redraw), "value")
        buttons = [
            self.button(arrow, f"Or press {key.upper()}", partial(self.press, key))
            for arrow, key in zip(walker.arrows, walker.letters, strict=True)
        ]
        again = self.button("start again", "Go back to S and erase the trail", self.restart)
        controls = row(*buttons, again, self.fog, self.full_screen)
        self.children = [controls, self.picture, self.status, self.error]
        self.redraw()

    def restart(self) -> None:
        self.walker.restart()
        self.redraw()

    def press(self, key: str) -> None:
        self.walker.press(key)
        self.redraw()

    def redraw(self) -> None:
        self.walker.fog = self.fog.value
        self.picture.value = self._png(self.walker.trail)
        self.status.value = self.walker.status

    def still(self) -> Still:
        trail, best = self.walker.trail, self.walker.best
        if len(trail) == 1 and best:  # Fog alone makes a dull picture, so set out a little.
            trail = best[: 1 + len(best) // 3]
        # A reader will click the still and try the keys, and D D would delete the cell.
        code = f"{script('keys.js')}host.tabIndex = -1;\nholdKeys(host, () => {{}});"
        text = f"<Walk {self.walker.maze.fingerprint}: run this cell to walk it>"
        return Still(self._png(trail), text, "A maze to walk from S to G", code=code)

    def _on_key(self, _: object, message: dict[str, str], __: object) -> None:
        self.guarded(partial(self.press, message["key"]))()

    def _png(self, trail: list[Cell]) -> bytes:
        self.walker.draw(trail)
        patches = [LayerPatch(self.ax, layer) for layer in self.walker.scene.layers]
        picture = self.screen.image(patches)
        for patch in patches:
            patch.remove()
        return self.palette.png(picture)


def walk(maze: GridSpace, *, fog: bool = True) -> Walk:
    """Walk a maze with the arrow keys or buttons. At the goal, it shows the best route too.

    >>> import mazelab as ml
    >>> widget = ml.walk(ml.generate(5, 5, seed=1), fog=False)
    """
    return Walk(Walker(maze, fog))
