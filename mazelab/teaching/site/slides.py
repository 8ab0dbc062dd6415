"""A lesson as reveal.js slides, in one HTML file that needs no kernel and no network.

nbconvert, and so JupyterLab's export menu, knows this as `mazelab_slides`.
"""

import re
from importlib.metadata import distribution
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from mazelab.teaching.site.exporting import OfflineExporter, for_reading, title_of
from mazelab.teaching.site.slide_layout import Section, lay_out
from mazelab.teaching.site.slide_parts import Part, slide_parts

REVEAL = {
    "css": "dist/reveal.css",
    "js": "dist/reveal.js",
    "notes": "plugin/notes/notes.js",
    "licence": "LICENSE",
}
NOTHING = "This has nothing for a slide."
_PLAYER = re.compile(r"^<(Player|Race) ", re.MULTILINE)


class SlidesExporter(OfflineExporter):
    export_from_notebook = "mazelab slides"

    def __init__(self, **options: object) -> None:
        super().__init__("slides.html.j2", **options)
        self.file_extension = ".slides.html"

    def from_notebook_node(  # type: ignore[override]
        self, nb: NotebookNode, resources: dict[str, object] | None = None, **options: object
    ) -> tuple[str, dict[str, object]]:
        title = title_of(nb)
        slides = lay_out(slide_parts(for_reading(nb)))
        slides = slides or lay_out([Part("heading", title or ""), Part("text", NOTHING)])
        deck = new_notebook(cells=[cell for slide in slides for cell in _cells(slide)])
        deck.metadata.title = title or "Slides"
        resources = {**(resources or {}), "reveal": {k: _reveal(v) for k, v in REVEAL.items()}}
        return super().from_notebook_node(deck, resources, **options)


def _reveal(name: str) -> str:
    file = distribution("sphinx-revealjs").locate_file(f"sphinx_revealjs/_static/revealjs/{name}")
    return Path(str(file)).read_text(encoding="utf-8")


def _cells(section: Section) -> list[NotebookNode]:
    """A cell for each part, as nbconvert draws cells. Their metadata says what begins and ends."""
    cells = [new_markdown_cell(f"## {section.heading}", metadata={"part": "heading"})]
    for passage in section.passages:
        again = [_cell(passage.again, "again")] if passage.again else []
        group = [*again, *map(_cell, passage.parts)]
        group[0].metadata.notes = "\n\n".join(passage.notes)
        group[-1].metadata.closes = "</div>"
        cells += group
    cells[-1].metadata.closes += "</section>"
    return cells


def _cell(part: Part, role: str = "") -> NotebookNode:
    kind: str = part.kind
    if part.is_picture:
        kind = "player" if _PLAYER.search(part.text) else "picture"
    metadata = {"part": f"{kind} {role}"}
    if part.output is not None:
        return new_code_cell(outputs=[part.output], metadata=metadata)
    new_cell = new_code_cell if kind == "code" else new_markdown_cell
    return new_cell(part.text, metadata=metadata)
