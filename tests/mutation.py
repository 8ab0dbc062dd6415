"""Try every mutant of every solution on its check. See `python tests/mutation.py --help`."""

import runpy
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

import click
import nbformat
from lesson_exercises import NOTEBOOKS, ROOT, CellError, checked, lesson_exercises, parsed
from mutants import FIRST_VALUES, mutants

from mazelab.exercises import Cause

HOMEWORK = ROOT / "homework" / "source"
# These hints only put into words the error that was raised, or the limit that stopped the run.
RESTATING = {
    cause.name
    for cause in (
        *(Cause.LIST_AS_KEY, Cause.NONE_VALUE, Cause.UNSET_VARIABLE, Cause.UNKNOWN_NAME),
        *(Cause.NOTHING_LEFT, Cause.NOT_A_PAIR, Cause.NOT_A_DEQUE, Cause.PARENT_CYCLE),
        *(Cause.RECURSION, Cause.SWELLING, Cause.SLOW),
    )
}


class Subject(NamedTuple):
    name: str
    solution: str
    check: Callable  # From code to its report.
    listed: dict  # "equivalent": {reason: [mutants]}, "hints": {slip: [parts of mutants]}

    @property
    def equivalents(self):
        return [name for names in self.listed.get("equivalent", {}).values() for name in names]

    def report_on(self, mutant):
        """None if the mutant's own cell raises, as a learner then never reaches the check."""
        FIRST_VALUES.clear()
        with suppress(CellError):
            return self.check(mutant.code)

    def complaint(self, mutant, report):
        """What is untrue in the check's report on a mutant, if anything."""
        if report is None:
            return None
        if report.ok != (mutant.name in self.equivalents):
            return "passes" if report.ok else "is listed as equivalent, but fails"
        if report.hint is None or report.slip in RESTATING:
            return None
        if report.slip == "state-left-over":  # The check has proved that by experiment.
            return None
        if any(part in mutant.name for part in self.listed.get("hints", {}).get(report.slip, [])):
            return None
        return f"gets a hint that is not listed as true of it: {report.slip}, {report.hint}"


@cache
def judges_of(assignment):
    return SimpleNamespace(**runpy.run_path(str(HOMEWORK / assignment / "judges.py")))


@cache
def homework_cells(assignment):
    return nbformat.read(HOMEWORK / assignment / f"{assignment}.ipynb", as_version=4).cells


def homework_reports(assignment, name, answer):
    """The report of each of a task's checks in turn, with `answer` in its cell."""
    cells = homework_cells(assignment)
    checks = [cell.source for cell in cells if cell.metadata.nbgrader.grade]
    checks = [check for check in checks if f" {name})" in check or f"({name}," in check]
    reports = []
    names = {"__name__": "__main__", "display": reports.append}
    setup = next(cell.source for cell in cells if cell.id == "setup")
    for index, code in enumerate([setup, answer, *checks]):
        parsed(code, filename := f"<cell {index}>")
        with patch.dict(sys.modules, judges=judges_of(assignment)):
            exec(compile(code, filename, "exec"), names)
        yield from reports
        reports.clear()


def first_lost_mark(assignment, name, answer):
    for report in homework_reports(assignment, name, answer):
        if not report:
            break
    return report


def subjects():
    for notebook in NOTEBOOKS:
        for exercise in lesson_exercises(notebook):
            check = partial(checked, exercise)
            name = f"{exercise.lesson}-{exercise.name}"
            yield Subject(name, exercise.solution, check, exercise.answers)
    listed = runpy.run_path(str(ROOT / "tests" / "homework" / "mutant_lists.py"))["LISTS"]
    for assignment in sorted(path.parent.name for path in HOMEWORK.glob("*/judges.py")):
        for cell in homework_cells(assignment):
            if cell.cell_type == "code" and "### BEGIN SOLUTION" in cell.source:
                check = partial(first_lost_mark, assignment, cell.id)
                name = f"homework-{assignment}-{cell.id}"
                yield Subject(name, cell.source, check, listed.get(cell.id, {}))


@click.command()
@click.argument("part", default="")
@click.option("--only", default="", help="Only the mutants whose names hold this.")
@click.option("--show", is_flag=True, help="Print every report, and not only the untrue ones.")
def main(part, only, show):
    """Try all the mutants of the exercises whose names hold PART, such as 02_prim or homework."""
    untrue = 0
    for subject in (each for each in subjects() if part in each.name):
        chosen = [mutant for mutant in mutants(subject.solution) if only in mutant.name]
        click.echo(f"{subject.name}: {len(chosen)} mutants")
        for mutant in chosen:
            report = subject.report_on(mutant)
            if complaint := subject.complaint(mutant, report):
                untrue += 1
                click.echo(f"  {mutant.name}\n      {complaint}")
            elif show and report is not None:
                click.echo(f"  {mutant.name}\n      {report.message} | {report.hint}")
    click.echo(f"Untrue reports: {untrue}")
    raise SystemExit(bool(untrue))


if __name__ == "__main__":
    main()
