"""Remake the pictures of docs/algorithms.md."""

from pathlib import Path

from matplotlib.figure import Figure
from PIL import Image

import mazelab as ml
from mazelab.display.figures.sheets import offscreen


def save(figure: Figure, name: str) -> None:
    path = Path(__file__).with_name(name)
    figure.savefig(path)
    with Image.open(path) as picture:
        small = picture.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)
    small.save(path, optimize=True)


with offscreen() as figures:
    mazes = {name: ml.generate(14, 14, name, seed=1) for name in ml.GENERATORS}
    panels = {name: {"maze": maze, "route": ml.solve(maze)} for name, maze in mazes.items()}
    ml.gallery(panels, columns=4, ends=False, legend=False)

    maze = ml.braid(ml.generate(14, 14, "kruskal", seed=2), 0.3)
    maze.start, maze.goal = (7, 0), (9, 13)
    ml.gallery({name: ml.record_solver(maze, name) for name in ml.SOLVERS}, columns=4)

save(figures[0], "generators.png")
save(figures[1], "solvers.png")
