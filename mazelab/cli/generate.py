"""`mazelab generate`: make a maze, and print or save it."""

import time

import click

import mazelab as ml
from mazelab.cli import results
from mazelab.cli.terminal import Failure, note, reporting_bad_input
from mazelab.core.randomness import checked_seed


@click.command()
@click.argument("rows", type=int)
@click.argument("cols", type=int)
@click.option(
    "-a",
    "--algorithm",
    default="prim",
    metavar="NAME",
    help=f"One of {', '.join(ml.GENERATORS)}. The default is prim.",
)
@click.option("-s", "--seed", type=int, help="The same seed gives the same maze.")
@click.option(
    "--braid",
    type=click.FloatRange(0, 1),
    default=0,
    metavar="SHARE",
    help="Open this share of the dead ends, which makes cycles.",
)
@click.option("--solve", is_flag=True, help="Draw the shortest route.")
@click.option("--openings", is_flag=True, help="Open an entrance and an exit in the border.")
@click.option("--grid", type=click.Choice(["square", "hex"]), default="square", help="Cell shape.")
@click.option("--mask", metavar="PICTURE", help="Fill only the dark part of this picture.")
@results.style_option
@results.output_option
@results.animate_option
@reporting_bad_input()
def generate(
    rows: int,
    cols: int,
    algorithm: str,
    seed: int | None,
    braid: float,
    solve: bool,
    openings: bool,
    grid: str,
    mask: str | None,
    style: str | None,
    output: str | None,
    animate: str | None,
) -> None:
    """Make a maze of ROWS by COLS cells.

    The seed, the route's length and the time taken go to standard error.
    """
    results.check_file_names(output, animate)
    if grid == "hex" and not (output or animate):
        raise Failure("Text cannot show hexagons. Add --output maze.png, or maze.json.")
    seed = checked_seed(seed)
    cells = None if mask is None else ml.load_mask(mask, rows, cols)
    if animate:  # First, as a run too long to record is refused at once.
        trace = ml.record_generator(rows, cols, algorithm, seed=seed, grid=grid, mask=cells)

    began = time.perf_counter()
    maze = ml.generate(rows, cols, algorithm, seed=seed, grid=grid, mask=cells)
    if braid:
        maze = ml.braid(maze, braid)
    route = ml.solve(maze) if solve else None
    seconds = time.perf_counter() - began

    if openings:
        maze.open_border()
    if animate:
        ml.animate(trace).save(animate)
    results.show(maze, route, style, output)
    found = f", {results.describe(maze, route)}" if route else ""
    note(f"{rows}x{cols} {algorithm}, seed {seed}{found}, {seconds:.3f} s")
