"""`mazelab worksheet`: exercises on paper, with a key."""

from pathlib import Path

import click

from mazelab.cli.terminal import note, reporting_bad_input
from mazelab.generators import GENERATORS
from mazelab.generators.braiding import braid
from mazelab.maze import Maze
from mazelab.randomness import checked_seed
from mazelab.run import generate

# For each task: rows, columns, mazes a page and braid.
DEFAULTS = {"solve": (15, 20, 2, 0.0), "trace": (4, 5, 3, 0.5)}


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="worksheet.pdf")
@click.option("--trace", is_flag=True, help="Small mazes on which to trace BFS and DFS by hand.")
@click.option("--count", "-n", type=click.IntRange(1, 200), default=6, help="How many mazes [6].")
@click.option("--rows", type=click.IntRange(1, 100), help="[15, or 4 with --trace]")
@click.option("--cols", type=click.IntRange(1, 100), help="[20, or 5 with --trace]")
@click.option("--per-page", type=click.IntRange(1, 12), help="[2, or 3 with --trace]")
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4")
@click.option("--algorithm", "-a", default="wilson", help=f"{', '.join(GENERATORS)} [wilson]")
@click.option("--braid", "share", type=float, help="Loops, from 0 to 1 [0, or 0.5 with --trace].")
@click.option("--seed", type=int, help="The first maze's seed [a fresh one].")
@click.option("--title", default="Mazes", help="The heading of each page.")
@reporting_bad_input()
def worksheet(
    file: Path,
    trace: bool,
    count: int,
    rows: int | None,
    cols: int | None,
    per_page: int | None,
    paper: str,
    algorithm: str,
    share: float | None,
    seed: int | None,
    title: str,
) -> None:
    """Write a PDF of numbered mazes, followed by the answer key."""
    from mazelab.teaching.worksheet import different_mazes, layout, write_worksheet

    task, seed = "trace" if trace else "solve", checked_seed(seed)
    usual_rows, usual_cols, usual_per_page, usual_share = DEFAULTS[task]
    shape, per_page = (rows or usual_rows, cols or usual_cols), per_page or usual_per_page
    layout(shape, paper, per_page, task)  # Refuse what will not fit before making any maze.

    def make(seed: int) -> Maze:
        return braid(
            generate(*shape, algorithm, seed=seed), usual_share if share is None else share
        )

    mazes = different_mazes(make, count, seed, task)
    write_worksheet(file, mazes, task=task, paper=paper, per_page=per_page, title=title)
    note(f"Wrote {file}. To make it again, add --seed {seed}.")
