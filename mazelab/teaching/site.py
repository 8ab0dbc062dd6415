"""The lessons as static HTML that needs no kernel and no network."""

import html
import re
import shutil
from pathlib import Path
from urllib.parse import quote

from nbconvert import HTMLExporter
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook

from mazelab.formats.writing import replacing
from mazelab.teaching.notebook_files import read_notebook
from mazelab.teaching.stills import keep_stills

TEMPLATE = Path(__file__).with_name("page.html.j2")
INTRODUCTION = (
    "# mazelab\n\nLearn graph algorithms by making and solving mazes. These pages are for reading: "
    "the animations and players work, but sliders and exercises need the notebooks. To get those, "
    "run `mazelab course`."
)
_LINK_TO_NOTEBOOK = re.compile(r'(href="[^":]*)\.ipynb(["#])')


def export_site(lessons: Path, folder: Path) -> Path:
    """Write a page for each notebook, with its stored outputs, and return the index page."""
    notebooks = {f"{path.stem}.html": _read(path) for path in sorted(lessons.glob("*.ipynb"))}
    if not notebooks:
        raise ValueError(f"There are no notebooks in {lessons}.")
    contents = [(_title(notebook) or page, page) for page, notebook in notebooks.items()]
    items = "".join(f'<li><a href="{quote(p)}">{html.escape(t)}</a></li>' for t, p in contents)
    index = new_notebook(cells=[new_markdown_cell(f"{INTRODUCTION}\n\n<ul>{items}</ul>")])

    folder.mkdir(parents=True, exist_ok=True)
    _write(index, folder / "index.html", "mazelab", [])
    for at, (title, page) in enumerate(contents):
        before = [(f"← {name}", other) for name, other in contents[max(0, at - 1) : at]]
        after = [(f"{name} →", other) for name, other in contents[at + 1 : at + 2]]
        links = [("All lessons", "index.html"), *before, *after]
        _write(notebooks[page], folder / page, title, links)
    if (lessons / "data").is_dir() and not lessons.samefile(folder):
        shutil.copytree(lessons / "data", folder / "data", dirs_exist_ok=True)
    return folder / "index.html"


def _read(path: Path) -> NotebookNode:
    notebook = read_notebook(path)
    notebook.metadata.pop("widgets", None)  # The site has no scripts to draw them with.
    keep_stills(notebook)
    for cell in notebook.cells:
        if "outputs" in cell:  # A folded result begins with an empty one, which nbconvert warns of.
            cell.outputs = [output for output in cell.outputs if output.get("data") != {}]
    return notebook


def _title(notebook: NotebookNode) -> str | None:
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"^# (.+)", prose, re.MULTILINE)
    return heading[1] if heading else None


def _write(notebook: NotebookNode, path: Path, title: str, links: list[tuple[str, str]]) -> None:
    exporter = HTMLExporter(
        template_file=TEMPLATE.name,
        extra_template_paths=[str(TEMPLATE.parent)],
        exclude_input_prompt=True,
        exclude_output_prompt=True,
    )
    notebook.metadata.title = title
    page, _ = exporter.from_notebook_node(notebook, {"links": links})
    with replacing(path) as draft:
        draft.write_text(_LINK_TO_NOTEBOOK.sub(r"\1.html\2", page), encoding="utf-8")
