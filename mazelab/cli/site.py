"""`mazelab site`: the lessons as web pages."""

from pathlib import Path

import click

from mazelab.cli.terminal import HomePath, note, reporting_bad_input
from mazelab.run.paths import COURSE


@click.command()
@click.argument("folder", type=HomePath(file_okay=False, path_type=Path), default="site")
@click.option(
    "--lessons",
    "source",
    type=HomePath(exists=True, file_okay=False, path_type=Path),
    default=COURSE,
    help="A folder of your own notebooks, saved with their outputs.",
)
@click.option("--no-solutions", is_flag=True, help="Leave out the solutions. Hints stay.")
@click.option(
    "--runnable", is_flag=True, help="Add Python, so that the lessons run. This needs npm, once."
)
@reporting_bad_input()
def site(folder: Path, source: Path, no_solutions: bool, runnable: bool) -> None:
    """Export the lessons as offline web pages and slides, in FOLDER (by default, site)."""
    from mazelab.teaching.site.pages import export_site

    index = export_site(source, folder, not no_solutions, runnable)
    if runnable:
        note(f"Run `python -m http.server` in {folder}, and open http://localhost:8000.")
    else:
        note(f"Open {index} in a browser.")
