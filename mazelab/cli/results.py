"""Options and output that `generate` and `solve` share."""

import click

from mazelab.analysis import route_cost
from mazelab.cli.terminal import emit
from mazelab.core import Maze, Route
from mazelab.core.tile_arrays import STYLES
from mazelab.display.saving import save
from mazelab.formats import writing

style_option = click.option("--style", type=click.Choice(list(STYLES)), help="How to draw text.")
output_option = click.option(
    "-o", "--output", metavar="FILE", help=f"Write a file instead: {' '.join(writing.SUFFIXES)}"
)
animate_option = click.option(
    "--animate", metavar="FILE", help="Also save the run as an animated .gif or .png."
)


def check_file_names(output: str | None, animation: str | None) -> None:
    """Refuse a wrong suffix before any work is done."""
    if output is not None:
        writing.checked_suffix(output)
    if animation is not None:
        writing.checked_suffix(animation, (".gif", ".png"))


def show(maze: Maze, route: Route | None, style: str | None, output: str | None) -> None:
    """Save or print the maze with its route. Where text cannot draw it, list the route's cells."""
    if output:
        save(maze, output, route=route, style=style)
    elif writing.fits_text(maze):
        emit(writing.as_text(maze, style, route))
    elif route:
        emit("\n".join(f"{row},{col}" for row, col in route))


def describe(maze: Maze, route: Route) -> str:
    moves = len(route) - 1
    text = f"route of {moves} move{'s' * (moves != 1)}"
    return f"{text} costing {route_cost(maze, route):.8g}" if maze.weighted else text
