"""The lessons as a static site: pages, slides and a front page, and Python if they are to run."""

import tomllib
from pathlib import Path
from typing import Any

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from mazelab.display.browser.player import race
from mazelab.recording.record import record_solver
from mazelab.run import generate
from mazelab.run.braiding import braid
from mazelab.run.paths import COURSE
from mazelab.teaching.folders.editions import read_edition
from mazelab.teaching.folders.lessons import checksum
from mazelab.teaching.folders.progress import ROUTES
from mazelab.teaching.site.exporting import INDEX, TEMPLATES, OfflineExporter
from mazelab.teaching.site.folder import publish
from mazelab.teaching.site.lessons import Lesson, give_keys, read_lessons, to_download
from mazelab.teaching.site.runtime import Files, course_archive, libraries
from mazelab.teaching.site.slides import SlidesExporter

PLAYGROUND = "playground.html"
INTRODUCTION = (
    "# Learn graph algorithms by making and solving mazes\n\n"
    "mazelab is a course in which every claim is an experiment. You write BFS, Dijkstra, A\\*, "
    "Prim and Kruskal yourself, and watch your own code run line by line. When it is wrong, you "
    "see the smallest maze on which it fails. You need Python's loops, lists and functions, and no "
    "graph theory. "
)
TO_READ = "These pages are for reading. For the sliders and exercises, run `mazelab course`."
TO_RUN = "**There is nothing to install:** the code runs in your browser."
PLAYGROUND_TEXT = (
    "# Playground\n\nPaste any Python, press **Run**, and step through it with all its variables. "
    "Code from a link does not run until you ask."
)


def export_site(source: Path, folder: Path, solutions: bool = True, runnable: bool = False) -> Path:
    """Write a page and slides for each notebook, with its stored outputs. Return the index page.

    A notebook called index.ipynb takes the place of our introduction, above the list of lessons.
    """
    edition = read_edition(source, own=source.resolve() != COURSE.resolve(), solutions=solutions)
    everything = read_lessons(edition)
    lessons = [lesson for lesson in everything if lesson.page != INDEX]
    _refuse_shared_names(everything, [PLAYGROUND] if runnable else [])
    files = {name: data for name, data in edition.files.items() if name.startswith("data/")}
    site: dict[str, Any] = {"pages": {INDEX, *(lesson.page for lesson in lessons)}}
    links = [("All lessons", INDEX)]
    if runnable:
        site |= _add_python(files, edition.files)
        links.append(("Playground", PLAYGROUND))
    keys = give_keys(lessons) if runnable else []

    def render(name: str, exporter: OfflineExporter, lesson: Lesson, **more: object) -> None:
        lesson.notebook.metadata.title = lesson.title
        resources = {"site": site, "links": links, "metadata": {"name": name, "path": str(source)}}
        text, _ = exporter.from_notebook_node(lesson.notebook, resources | more)
        if runnable and exporter is pages:
            text = text.replace(" in JupyterLab, run the cells down to this one", ", press Run")
        files[name] = text.encode()

    pages, slides = OfflineExporter("page.html.j2"), SlidesExporter()
    for at, lesson in enumerate(lessons):
        neighbours = [(f"← {other.title}", other.page) for other in lessons[max(0, at - 1) : at]]
        neighbours += [(f"{other.title} →", other.page) for other in lessons[at + 1 : at + 2]]
        more: dict[str, object] = {"neighbours": neighbours}
        if lesson.slides:
            render(lesson.slides, slides, lesson)
            more["links"] = [*links, ("Slides", lesson.slides)]
            more |= {"file": lesson.file, "notebook": to_download(edition.lessons[lesson.file])}
        lesson.fold_drawing_code()
        render(lesson.page, pages, lesson, **more)

    index = next((each for each in everything if each.page == INDEX), None)
    listing = {"lessons": lessons, "routes": _routes(lessons), "cell_keys": keys}
    index = index or _introduction(runnable, lessons[0])
    render(INDEX, OfflineExporter("front.html.j2"), index, **listing)
    if runnable:
        examples = tomllib.loads((TEMPLATES / "examples.toml").read_text("utf-8"))
        playground = OfflineExporter("playground.html.j2")
        render(PLAYGROUND, playground, _text_page(PLAYGROUND_TEXT), examples=examples)
    publish(files, folder, source)
    return folder / INDEX


def _refuse_shared_names(lessons: list[Lesson], ours: list[str]) -> None:
    owners = dict.fromkeys(ours, "The site's own page")
    for lesson in lessons:
        for name in filter(None, [lesson.page, lesson.slides]):
            if (owner := owners.setdefault(name.lower(), lesson.file)) != lesson.file:
                raise ValueError(f"{owner} and {lesson.file} would both be {name}. Rename one.")


def _add_python(files: Files, edition: Files) -> dict[str, object]:
    """Add its files, and return what the pages must know of them."""
    paths = {}
    for name, data in (libraries() | {"course.zip.gzip": course_archive(edition)}).items():
        paths[name] = f"python/{checksum(data)[:8]}-{name}"  # So that no browser keeps an old one.
        files[paths[name]] = data
    python = {n.removesuffix(".gzip"): path for n, path in paths.items() if n.endswith(".gzip")}
    size = sum(len(files[path]) for path in python.values())
    return {"editor": paths["editor.js"], "python": python, "size": size}


def _routes(lessons: list[Lesson]) -> dict[str, list[Lesson]]:
    """Those of which the edition has every lesson."""
    ours = {lesson.file[:2]: lesson for lesson in lessons if (COURSE / lesson.file).exists()}
    routes = {name: [f"{number:02}" for number in route] for name, route in ROUTES.items()}
    return {name: [ours[n] for n in route] for name, route in routes.items() if {*route} <= {*ours}}


def _introduction(runnable: bool, first: Lesson) -> Lesson:
    maze = braid(generate(12, 18, "prim", seed=7), 0.5)
    solvers = {"Breadth-first search": "bfs", "A*": "astar"}
    shown = race({title: record_solver(maze, name) for title, name in solvers.items()})
    text = INTRODUCTION + (TO_RUN if runnable else TO_READ)
    start = f"**[Begin with the first lesson →](<{first.file}>)**"
    page = _text_page(f"{text}\n\n{start}")
    data = {"text/html": shown.playing("again")}
    page.notebook.cells.append(new_code_cell(outputs=[new_output("display_data", data)]))
    return page


def _text_page(text: str) -> Lesson:
    return Lesson(INDEX, new_notebook(cells=[new_markdown_cell(text)]))
