"""`mazelab solve`: read a maze, and find a route through it."""

import json
import re
import sys
import time
from pathlib import Path
from typing import Any

import click

import mazelab as ml
from mazelab.cli import results
from mazelab.cli.terminal import GAVE_UP, NO_ROUTE, Failure, emit, note, reporting_bad_input
from mazelab.core import Cell
from mazelab.formats import loading
from mazelab.formats.sketch import Hints


def _cell(context: click.Context, option: click.Parameter, text: str | None) -> Cell | None:
    if text is None:
        return None
    if not (match := re.fullmatch(r"[(\[ ]*(-?\d{1,9})[, ]+(-?\d{1,9})[)\] ]*", text)):
        raise click.BadParameter(f"Expected ROW,COL, such as 0,5, not {text!r}.")
    return int(match[1]), int(match[2])


@click.command()
@click.argument("file", type=click.Path(allow_dash=True))
@click.option(
    "-a",
    "--solver",
    "--algorithm",
    metavar="NAME",
    help=f"One of {', '.join(ml.SOLVERS)}. The default finds the best route.",
)
@click.option("--start", callback=_cell, metavar="ROW,COL", help="Rows and columns count from 0.")
@click.option("--goal", callback=_cell, metavar="ROW,COL", help="Replaces the file's goals.")
@click.option("--diagonals", is_flag=True, help="Allow 8-way moves.")
@click.option("--format", metavar="NAME", help="The file's format, if it is ambiguous.")
@click.option("--wall", metavar="TEXT", help="The wall characters, or a picture's wall colour.")
@click.option("--cells", is_flag=True, help="Read tiles as cells with walls between.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@results.style_option
@results.output_option
@results.animate_option
@reporting_bad_input()
def solve(
    file: str,
    solver: str | None,
    as_json: bool,
    style: str | None,
    output: str | None,
    animate: str | None,
    diagonals: bool,
    **hints: Any,
) -> None:
    """Solve the maze in FILE, or on standard input if FILE is -.

    The exit code is 0 for a route, 2 for bad input, 3 if there is no route, and 4 if there is one
    but the solver gave up.
    """
    results.check_file_names(output, animate)
    maze = loading.read(sys.stdin.buffer if file == "-" else Path(file), Hints(**hints), diagonals)
    if animate:
        ml.animate(ml.record_solver(maze, solver)).save(animate)

    began = time.perf_counter()
    try:
        route = ml.solve(maze, solver)
        status = "solved" if route else "no route"
        failure = Failure(f"There is no route from {maze.start} to the goal.", NO_ROUTE)
    except ml.GaveUpError as error:
        route, status, failure = None, "gave up", Failure(str(error), GAVE_UP)
    seconds = time.perf_counter() - began

    if output or (route and not as_json):
        results.show(maze, route, style, output)
    if as_json:
        report = {
            "status": status,
            "rows": maze.rows,
            "cols": maze.cols,
            "start": maze.start,
            "goals": maze.goals,
            "reading": str(maze.reading),
            "moves": route and len(route) - 1,
            "cost": route and ml.route_cost(maze, route),
            "route": route,
        }
        emit(json.dumps(report))
    note(str(maze.reading))
    if not route:
        raise failure
    seed = "" if maze.seed is None else f", seed {maze.seed}"
    note(f"{maze.rows}x{maze.cols}{seed}, {results.describe(maze, route)}, {seconds:.3f} s")
