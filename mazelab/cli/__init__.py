"""The `mazelab` command. Each subcommand has a module here."""

import sys

import click

from mazelab.cli.course import course
from mazelab.cli.generate import generate
from mazelab.cli.progress import progress
from mazelab.cli.site import site
from mazelab.cli.solve import solve
from mazelab.cli.terminal import Commands
from mazelab.cli.worksheet import worksheet


@click.group(cls=Commands)
def main() -> None:
    """Learn to make and solve mazes."""
    # nbformat imports jsonschema, which spends a second building this optional checker of IRIs.
    # No notebook holds one.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


main.add_command(course)
main.add_command(progress)
main.add_command(generate)
main.add_command(solve)
main.add_command(worksheet)
main.add_command(site)
