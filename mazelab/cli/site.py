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
@reporting_bad_input()
def site(folder: Path, source: Path, no_solutions: bool) -> None:
    """Export the lessons as offline web pages and slides, in FOLDER (by default, site)."""
    from mazelab.teaching.site.pages import export_site

    note(f"Open {export_site(source, folder, not no_solutions)} in a browser.")
