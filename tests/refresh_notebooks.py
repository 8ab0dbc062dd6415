"""Run lessons and store their outputs. See `python tests/refresh_notebooks.py --help`."""

import re
import subprocess
import time
from pathlib import Path

import click
import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbval.plugin import get_sanitize_patterns
from nbval_setup import TIMINGS, clean_kernels

from mazelab.teaching.folders.lessons import CHECKSUMS, checksum
from mazelab.teaching.folders.stamps import stamp_ids, stamp_of
from mazelab.teaching.site.slide_parts import ASIDE
from mazelab.teaching.stills import keep_stills

LESSONS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))
[(TIMING, _), (PACKED, _)] = get_sanitize_patterns(TIMINGS.read_text(encoding="utf-8"))
# On a fold, JupyterLab shows a line of the first output, so that must be an empty one.
COVER = {"output_type": "display_data", "data": {}, "metadata": {}}


class RefreshError(Exception):
    """A notebook did not run cleanly."""


def refresh(path, force=False):
    """Run the notebook and store its outputs. Return whether the file changed."""
    before = path.read_text(encoding="utf-8")
    notebook = nbformat.reads(before, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    stored = [[output for output in cell.outputs if output != COVER] for cell in code]
    execute(notebook, path.parent)
    for cell, old in zip(code, stored, strict=True):
        tidy(cell)
        if not force and essence(cell.outputs) == essence(old):
            for output in old:
                if "execution_count" in output:
                    output.execution_count = cell.execution_count
            cell.outputs = old
            tidy(cell)
    standardise(notebook)
    fold_results(notebook)
    after = nbformat.writes(notebook) + "\n"
    if after != before:
        path.write_text(after, encoding="utf-8", newline="\n")
    return after != before


def execute(notebook, folder):
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=120,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(folder)}},
    )
    # With no folders to search, "python3" can only mean the interpreter that is running now.
    client.create_kernel_manager().kernel_spec_manager = KernelSpecManager(kernel_dirs=[])
    try:
        with clean_kernels():
            client.execute(stderr=subprocess.DEVNULL)  # The kernel's own log, not the cells'.
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        raise RefreshError(click.unstyle(str(error))) from None


def tidy(cell):
    """Remove from a code cell what means something only in the kernel that ran it."""
    cell.metadata.pop("execution", None)
    for output in cell.outputs:
        if output.get("name") == "stderr":
            raise RefreshError(f"This cell wrote to stderr:\n\n{cell.source}\n\n{output.text}")
        if output.output_type == "error":  # Expected: the cell is tagged raises-exception.
            output.traceback = [f"{output.ename}: {output.evalue}"]
    keep_stills({"cells": [cell]})


def essence(outputs):
    """What must differ for outputs to count as new: not timings, and not a picture's bytes."""
    parts = []
    for output in outputs:
        fields = {key: output.get(key) for key in ("output_type", "text", "ename", "evalue")}
        fields |= output.get("data", {})
        if "image/png" in fields:
            fields["image/png"] = None  # The digest in text/plain speaks for it.
        parts.append(
            {key: re.sub(f"{TIMING}|{PACKED}", "", str(value)) for key, value in fields.items()}
        )
    return parts


def standardise(notebook):
    """Make the file the same whichever editor and Python wrote it."""
    notebook.nbformat_minor = 5
    notebook.metadata.pop("widgets", None)
    notebook.metadata.kernelspec = {
        "display_name": "Python 3 (ipykernel)",
        "language": "python",
        "name": "python3",
    }
    notebook.metadata.language_info = {
        "file_extension": ".py",
        "name": "python",
        "pygments_lexer": "ipython3",
    }
    if not stamp_of(notebook):  # In a copy, the ids show an update which cells were edited.
        stamp_ids(notebook)


def fold_results(notebook):
    """Fold what lies between a prediction and its answer. Running a cell unfolds it."""
    asked = False
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            answers = "<details>" in ASIDE.sub("", cell.source)
            asked = "**Predict.**" in cell.source or (asked and not answers)
        elif asked and cell.outputs:
            cell.metadata.setdefault("jupyter", {})["outputs_hidden"] = True
            cell.metadata["collapsed"] = True  # JupyterLab keeps the two in step.
            cell.outputs = [nbformat.from_dict(COVER), *cell.outputs]
        else:
            cell.metadata.get("jupyter", {}).pop("outputs_hidden", None)
            cell.metadata.pop("collapsed", None)


def vouch_for(path):
    """Note a lesson's checksum, so that `mazelab course` signs it."""
    known = dict(line.split(maxsplit=1)[::-1] for line in CHECKSUMS.read_text("utf-8").splitlines())
    known[path.name] = checksum(path.read_bytes())
    lines = [f"{known[each.name]}  {each.name}\n" for each in LESSONS if each.name in known]
    CHECKSUMS.write_text("".join(lines), encoding="utf-8", newline="\n")


@click.command()
@click.argument("notebooks", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Store every picture and timing afresh.")
def main(notebooks, force):
    """Run NOTEBOOKS (by default, every lesson) and store the outputs that changed."""
    failed = False
    for path in notebooks or LESSONS:
        began = time.perf_counter()
        try:
            outcome = "updated" if refresh(path, force) else "unchanged"
        except RefreshError as error:
            click.echo(f"{path.name} failed and was left as it was.\n{error}", err=True)
            failed = True
            continue
        if any(map(path.samefile, LESSONS)):
            vouch_for(path)
        seconds, kilobytes = time.perf_counter() - began, path.stat().st_size / 1000
        click.echo(f"{path.name:<32} {seconds:5.1f} s {kilobytes:5.0f} kB  {outcome}")
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
