"""A walk through a maze in fog: the moves, and what can be seen. The controls are not here."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from mazelab.core import Cell, GridSpace, require_maze
from mazelab.core.inputs import checked_size, flag, wrong
from mazelab.display.scenes import MazeScene, Page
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


class Walker:
    def __init__(self, maze: GridSpace, fog: bool) -> None:
        require_maze(maze)
        checked_size(maze.rows, maze.cols, most=MAX_CELLS)
        self.maze, self.fog = maze.to_maze().copy(), flag("fog", fog)
        self.best = solve(self.maze)
        self.arrows, self.letters = SIDES[self.maze.grid.name]
        self.scene = scene = MazeScene(self.maze)
        self.page = Page([("Walk from S to G", scene)])
        for name, label in LEGEND.items():
            scene.legend[label] = name, scene.style(name)
        self.restart()

    @property
    def arrived(self) -> bool:
        return self.trail[-1] in self.maze.goals

    @property
    def status(self) -> str:
        """As HTML."""
        moves = f"Moves: <b>{len(self.trail) - 1}</b>."
        if self.arrived and self.best:
            return f"{moves} You reached the goal! The best route takes {len(self.best) - 1}."
        keys = "the arrow keys" if len(self.letters) == 4 else " ".join(self.letters.upper())
        return f"{moves} Click the maze, then use {keys}. Esc releases the keys."

    def restart(self) -> None:
        self.trail = [self.maze.start]

    def press(self, key: str) -> None:
        """Take a step, unless a wall is in the way. `key` is a letter, or such as "ArrowUp"."""
        if not isinstance(key, str):
            raise wrong("key", 'a letter, or a name such as "ArrowUp"', key)
        letter = ARROW_KEYS.get(key.lower().removeprefix("arrow"), key.lower())
        if self.arrived or letter not in list(self.letters):
            return
        if cell := self._through(self.trail[-1], self.letters.index(letter)):
            self.trail.append(cell)

    def draw(self, trail: list[Cell]) -> None:
        """Replace the layers of the scene. It keeps its terrain."""
        maze, scene = self.maze, self.scene
        legend = scene.legend.copy()  # Drawing would add the usual words to it.
        scene.layers.clear()
        scene.seen = self._seen(trail) if self.fog and not self.arrived else maze.mask
        scene.fill("fog", np.argwhere(maze.mask & ~scene.seen))
        scene.standing(ends=True)
        scene.line("trail", trail)
        scene.line("route", self.best or [] if self.arrived else [])
        scene.dots("current", trail[-1:])
        scene.legend = legend

    def _through(self, cell: Cell, side: int) -> Cell | None:
        ahead = self.maze.around(cell)[side]
        return ahead if ahead in self.maze.exits(cell) else None

    def _seen(self, trail: list[Cell]) -> NDArray[np.bool_]:
        """From each cell of the trail, you saw along straight corridors as far as a wall."""
        seen = self.maze.table(False)
        for place, side in product(set(trail), range(self.maze.grid.sides)):
            cell: Cell | None = place
            while cell:
                seen[cell] = True
                cell = self._through(cell, side)
        return seen
