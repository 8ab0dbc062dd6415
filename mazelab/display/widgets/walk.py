"""A maze to walk through, by keyboard or buttons, in fog."""

from functools import partial
from itertools import product

import anywidget
import ipywidgets as widgets
import numpy as np
import traitlets
from numpy.typing import NDArray

from mazelab.core import Cell, GridSpace, Maze, require_maze
from mazelab.core.inputs import checked_size, flag, wrong
from mazelab.display.browser.pages import script
from mazelab.display.figures.painter import LayerPatch
from mazelab.display.figures.screen import Palette, Screen, snapshot
from mazelab.display.figures.sheets import Sheet, offscreen
from mazelab.display.scenes import MazeScene, Page
from mazelab.display.widgets.base import FullScreenButton, MazeWidget, Still, row
from mazelab.run import solve

# For each grid, the arrow and the letter key of each side, clockwise from up.
SIDES = {
    "square": ("↑→↓←", "wdsa"),
    "hex": ("↑↗↘↓↙↖", "wedsaq"),
    "octile": ("↑↗→↘↓↙←↖", "wedcszaq"),
}
ARROW_KEYS = {"up": "w", "right": "d", "down": "s", "left": "a"}
LEGEND = {"current": "you", "trail": "your trail", "route": "best route", "fog": "fog"}
MAX_CELLS = 10_000


class KeyFrame(anywidget.AnyWidget):
    _esm = script("keys.js", "walk.js")
    value = traitlets.Bytes().tag(sync=True)


class Walk(MazeWidget):
    def __init__(self, maze: Maze, fog: bool) -> None:
        super().__init__()
        self.maze, self.best = maze, solve(maze)
        arrows, self.letters = SIDES[maze.grid.name]
        self.scene = scene = MazeScene(maze)
        page = Page([("Walk from S to E", scene)])
        for name, label in LEGEND.items():
            scene.legend[label] = name, scene.style(name)
        with offscreen():
            [self.ax] = (sheet := Sheet(page)).axes
        self.screen = Screen(sheet.figure, [])  # It keeps the terrain. The rest is drawn anew.
        self.palette = Palette([snapshot(sheet.figure)])

        self.picture, self.status = KeyFrame(), widgets.HTML()
        self.picture.on_msg(self._on_key)
        self.fog = widgets.Checkbox(fog, description="fog", indent=False, layout={"width": "70px"})
        self.fog.observe(self.guarded(self.redraw), "value")
        buttons = [
            self.button(arrow, f"Or press {key.upper()}", partial(self.press, key))
            for arrow, key in zip(arrows, self.letters, strict=True)
        ]
        again = self.button("start again", "Go back to S and forget the trail", self.restart)
        controls = row(*buttons, again, self.fog, FullScreenButton())
        self.children = [controls, self.picture, self.status, self.error]
        self.restart()

    @property
    def arrived(self) -> bool:
        return self.trail[-1] in self.maze.goals

    def restart(self) -> None:
        self.trail = [self.maze.start]
        self.redraw()

    def press(self, key: str) -> None:
        """Take a step, unless a wall is in the way. `key` is a letter, or such as "ArrowUp"."""
        if not isinstance(key, str):
            raise wrong("key", 'a letter, or a name such as "ArrowUp"', key)
        letter = ARROW_KEYS.get(key.lower().removeprefix("arrow"), key.lower())
        if self.arrived or letter not in list(self.letters):
            return
        if cell := self._through(self.trail[-1], self.letters.index(letter)):
            self.trail.append(cell)
            self.redraw()

    def redraw(self) -> None:
        self.picture.value = self._png()
        moves = f"Moves: <b>{len(self.trail) - 1}</b>."
        if self.arrived and self.best:
            self.status.value = f"{moves} You made it! The best route takes {len(self.best) - 1}."
        else:
            keys = "the arrow keys" if len(self.letters) == 4 else " ".join(self.letters.upper())
            self.status.value = f"{moves} Click the maze, then use {keys}. Esc lets go."

    def still(self) -> Still:
        walked = self.trail
        if len(walked) == 1 and self.best:  # Fog alone makes a dull picture, so set out a little.
            self.trail = self.best[: 1 + len(self.best) // 3]
        png = self._png()
        self.trail = walked
        # A reader will click the still and try the keys, and D D would delete the cell.
        code = f"{script('keys.js')}host.tabIndex = -1;\nholdKeys(host, () => {{}});"
        text = f"<Walk {self.maze.fingerprint}: run this cell to walk it>"
        return Still(png, text, "A maze to walk from S to E", code=code)

    def _on_key(self, _: object, message: dict[str, str], __: object) -> None:
        self.guarded(partial(self.press, message["key"]))()

    def _through(self, cell: Cell, side: int) -> Cell | None:
        ahead = self.maze.around(cell)[side]
        return ahead if ahead in self.maze.exits(cell) else None

    def _seen(self) -> NDArray[np.bool_]:
        """From each cell of the trail, you saw along straight corridors as far as a wall."""
        seen = self.maze.table(False)
        for place, side in product(set(self.trail), range(self.maze.grid.sides)):
            cell: Cell | None = place
            while cell:
                seen[cell] = True
                cell = self._through(cell, side)
        return seen

    def _png(self) -> bytes:
        maze, scene = self.maze, self.scene
        scene.layers.clear()
        scene.seen = self._seen() if self.fog.value and not self.arrived else maze.mask
        scene.fill("fog", np.argwhere(maze.mask & ~scene.seen))
        scene.standing(ends=True)
        scene.line("trail", self.trail)
        scene.line("route", self.best or [] if self.arrived else [])
        scene.dots("current", self.trail[-1:])
        patches = [LayerPatch(self.ax, layer) for layer in scene.layers]
        picture = self.screen.image(patches)
        for patch in patches:
            patch.remove()
        return self.palette.png(picture)


def walk(maze: GridSpace, *, fog: bool = True) -> Walk:
    """Walk a maze with the arrow keys or buttons. At the end, your trail meets the best route.

    >>> import mazelab as ml
    >>> widget = ml.walk(ml.generate(5, 5, seed=1), fog=False)
    """
    require_maze(maze)
    checked_size(maze.rows, maze.cols, most=MAX_CELLS)
    return Walk(maze.to_maze().copy(), flag("fog", fog))
