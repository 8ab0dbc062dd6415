"""`mazelab worksheet`: exercises on paper, with a key."""

import itertools
from pathlib import Path
from typing import Any

import click

from mazelab.cli.terminal import note, reporting_bad_input
from mazelab.core import Maze
from mazelab.core.randomness import checked_seed
from mazelab.run import generate
from mazelab.run.braiding import braid
from mazelab.run.registry import GENERATORS

MAZE_TASKS: dict[str, dict[str, Any]] = {
    "solve": {"rows": 15, "cols": 20, "braid": 0.0, "algorithm": "wilson"},
    "trace": {"rows": 4, "cols": 5, "braid": 0.5, "algorithm": "wilson"},
}
GRAPH_TASKS = ["dijkstra", "astar", "kruskal"]


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@click.option(
    "--task",
    type=click.Choice([*MAZE_TASKS, *GRAPH_TASKS], case_sensitive=False),
    help="Solve mazes, trace BFS and DFS in them, or work an algorithm on weighted graphs [solve].",
)
@click.option("--trace", is_flag=True, help="Short for --task trace.")
@click.option("--count", "-n", type=click.IntRange(1, 200), default=6, help="How many [6].")
@click.option("--per-page", type=click.IntRange(1, 12), help="[2, or 3 with --trace]")
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4")
@click.option("--seed", type=int, help="The first seed to try [a fresh one].")
@click.option("--title", help="The heading of each page [Mazes, or the algorithm's name].")
@click.option("--rows", type=click.IntRange(1, 100), help="Of a maze [15, or 4 with --trace].")
@click.option("--cols", type=click.IntRange(1, 100), help="Of a maze [20, or 5 with --trace].")
@click.option("--algorithm", "-a", help=f"What makes the mazes: {', '.join(GENERATORS)} [wilson].")
@click.option(
    "--braid",
    type=float,
    help="The share of dead ends to open, which makes cycles, from 0 to 1 [0, or 0.5 with "
    "--trace].",
)
@reporting_bad_input()
def worksheet(
    file: Path | None,
    task: str | None,
    trace: bool,
    count: int,
    per_page: int | None,
    paper: str,
    seed: int | None,
    title: str | None,
    **maze_options: Any,
) -> None:
    """Write a PDF of numbered mazes or graphs, followed by the answer key.

    FILE is by default the first free name of worksheet.pdf, worksheet-2.pdf and so on.
    """
    file = file or _free_name()
    if trace and task not in (None, "trace"):
        raise ValueError(f"--trace is short for --task trace. Leave it out to get --task {task}.")
    task, seed = task or ("trace" if trace else "solve"), checked_seed(seed)
    given = {name: value for name, value in maze_options.items() if value is not None}
    if given and task in GRAPH_TASKS:
        names = " and ".join(f"--{name}" for name in given)
        raise ValueError(f"--task {task} draws graphs, not mazes. Leave out {names}.")
    per_page = per_page or (3 if task == "trace" else 2)
    options = MAZE_TASKS.get(task, {}) | given
    settings = {"task": task, "seed": seed, "count": count, "per-page": per_page, "paper": paper}
    words = [f"--{name} {value}" for name, value in (settings | options).items()]
    recipe = " ".join(["mazelab worksheet", *words])

    # Late, as they load matplotlib.
    from mazelab.teaching.paper.graph_worksheet import write_graph_sheets
    from mazelab.teaching.paper.pages import Request
    from mazelab.teaching.paper.worksheet import write_maze_sheets

    request = Request(file, count, seed, paper, per_page, title, recipe)
    if task in GRAPH_TASKS:
        write_graph_sheets(request, task)
    else:
        shape = options["rows"], options["cols"]

        def make(seed: int) -> Maze:
            return braid(generate(*shape, options["algorithm"], seed=seed), options["braid"])

        for remark in write_maze_sheets(request, task, make, shape):
            note(remark)
    note(f"Wrote {file}. To make it again, add --seed {seed}.")


def _free_name() -> Path:
    numbered = (f"worksheet-{number}.pdf" for number in itertools.count(2))
    paths = map(Path, itertools.chain(["worksheet.pdf"], numbered))
    return next(path for path in paths if not path.exists())
