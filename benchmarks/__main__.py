"""The benchmark: `uv run --group benchmark python -m benchmarks [SECTION ...]`.

It prints the figures of docs/performance.md as tables, and exits with 1 if a target is missed.
"""

import os
import platform
import sys
from importlib.metadata import version

import click

from benchmarks import browser, course, graphs, processes, speed
from benchmarks.measuring import Table

SECTIONS = {
    "generators": speed.generators,
    "solvers": speed.solvers,
    "neighbours": speed.neighbours,
    "terrain": speed.on_terrain,
    "scaling": speed.scaling,
    "graphs": graphs.beside_networkx,
    "pairs": graphs.random_pairs,
    "growth": graphs.growth,
    "processes": processes.processes,
    "compiling": processes.compiling,
    "mazelib": speed.beside_mazelib,
    "display": course.display,
    "player": course.making_a_player,
    "lessons": course.lessons,
    "site": browser.runnable,
}


def markdown(table: Table) -> str:
    lines = [list(table[0]), ["---"] * len(table[0]), *(row.values() for row in table)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


@click.command(help=__doc__)
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
def main(sections: tuple[str, ...]) -> None:
    libraries = ", ".join(
        f"{name} {version(name)}" for name in ("numpy", "numba", "scipy", "networkx")
    )
    print(f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores; ", end="")
    print(f"Python {platform.python_version()}, {libraries}.")
    missed = False
    for name in sections or SECTIONS:
        print(f"\n### {name.capitalize()}\n\n{SECTIONS[name].__doc__}\n", flush=True)
        table = list(SECTIONS[name]())
        print(markdown(table), flush=True)
        missed |= any(row.get("Result") == "miss" for row in table)
    sys.exit(missed)


main()
