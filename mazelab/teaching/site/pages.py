"""The lessons as static HTML, pages and slides, that needs no kernel and no network."""

import html
import re
from pathlib import Path
from urllib.parse import quote

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook

from mazelab.teaching.folders.editions import read_files
from mazelab.teaching.notebook_files import read_notebook
from mazelab.teaching.site.exporting import OfflineExporter, for_reading, title_of
from mazelab.teaching.site.folder import publish
from mazelab.teaching.site.slides import SlidesExporter
from mazelab.teaching.solutions import without_solutions

INDEX = "index.html"
INTRODUCTION = (
    "# mazelab\n\nLearn graph algorithms by making and solving mazes. These pages are for reading: "
    "the animations and players work, but sliders and exercises need the notebooks. To get those, "
    "run `mazelab course`."
)
_LINK_TO_NOTEBOOK = re.compile(r'href="([^":]*)\.ipynb(?=["#])')

Links = list[tuple[str, str]]  # The text of each, and its page.


def export_site(lessons: Path, folder: Path, solutions: bool = True) -> Path:
    """Write a page and slides for each notebook, with its stored outputs. Return the index page.

    A notebook called index.ipynb takes the place of our introduction, above the list of lessons.
    """
    notebooks, decks = _read(lessons, solutions)
    index = notebooks.pop(INDEX, None) or new_notebook(cells=[new_markdown_cell(INTRODUCTION)])
    contents = [(title_of(notebook) or page, page) for page, notebook in notebooks.items()]
    items = [
        _link(title, page) + (f" ({_link('slides', decks[page])})" if page in decks else "")
        for title, page in contents
    ]
    index.cells.append(new_markdown_cell(f"<ul>{''.join(f'<li>{i}</li>' for i in items)}</ul>"))

    files = read_files(lessons, "data")
    pages, slides = OfflineExporter("page.html.j2"), SlidesExporter()

    def render(name: str, exporter: OfflineExporter, notebook: NotebookNode, links: Links) -> None:
        notebook.metadata.title = title_of(notebook) or name
        resources = {"links": links, "metadata": {"name": name, "path": str(lessons)}}
        text, _ = exporter.from_notebook_node(notebook, resources)
        files[name] = _LINK_TO_NOTEBOOK.sub(lambda link: f'href="{_page(link[1])}', text).encode()

    render(INDEX, pages, index, [])
    for at, (_, page) in enumerate(contents):
        links = [("All lessons", INDEX)]
        if page in decks:
            render(decks[page], slides, notebooks[page], [])
            links.append(("Slides", decks[page]))
        links += [(f"← {name}", other) for name, other in contents[max(0, at - 1) : at]]
        links += [(f"{name} →", other) for name, other in contents[at + 1 : at + 2]]
        render(page, pages, notebooks[page], links)
    publish(files, folder, lessons)
    return folder / INDEX


def _read(lessons: Path, solutions: bool) -> tuple[dict[str, NotebookNode], dict[str, str]]:
    """By the name of its page: each notebook, and the name of its slides if it has any code."""
    notebooks, decks, owners = {}, {}, dict[str, Path]()
    for path in sorted(lessons.glob("[!.]*.ipynb")):
        notebook, page = for_reading(read_notebook(path)), _page(path.stem)
        notebooks[page] = notebook if solutions else without_solutions(notebook)
        if page != INDEX and any(cell.cell_type == "code" for cell in notebook.cells):
            decks[page] = f"{path.stem}.slides.html"
        for name in filter(None, [page, decks.get(page)]):
            if (owner := owners.setdefault(name.lower(), path)) != path:
                raise ValueError(f"{owner.name} and {path.name} would both be {name}. Rename one.")
    if not notebooks:
        raise ValueError(f"There are no notebooks in {lessons}.")
    return notebooks, decks


def _page(stem: str) -> str:
    return INDEX if stem.lower().removeprefix("./") == "index" else f"{stem}.html"


def _link(text: str, page: str) -> str:
    return f'<a href="{quote(page)}">{html.escape(text)}</a>'
