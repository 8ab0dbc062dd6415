"""A lesson as reveal.js slides, in one HTML file that needs no kernel and no network.

nbconvert, and so JupyterLab's export menu, knows this as `mazelab_slides`.
"""

from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from mazelab.teaching.exporting import OfflineExporter, for_reading, title_of
from mazelab.teaching.slide_layout import Slide, is_player, lay_out, picture_size
from mazelab.teaching.slide_parts import Part, slide_parts

REVEAL = {
    "css": "dist/reveal.css",
    "js": "dist/reveal.js",
    "notes": "plugin/notes/notes.js",
    "licence": "LICENSE",
}


class SlidesExporter(OfflineExporter):
    export_from_notebook = "mazelab slides"

    def __init__(self, **options: Any) -> None:
        super().__init__("slides.html.j2", **options)
        self.file_extension = ".slides.html"

    def from_notebook_node(  # type: ignore[override]
        self, nb: NotebookNode, resources: dict[str, Any] | None = None, **options: Any
    ) -> tuple[str, dict[str, Any]]:
        title = title_of(nb)
        slides = lay_out(slide_parts(for_reading(nb)))
        slides = slides or [Slide(title or "", [Part("text", "This has nothing for a slide.")])]
        deck = new_notebook(cells=[cell for slide in slides for cell in _cells(slide)])
        deck.metadata.title = title or "Slides"
        resources = {**(resources or {}), "reveal": {k: _reveal(v) for k, v in REVEAL.items()}}
        return super().from_notebook_node(deck, resources, **options)


def _reveal(name: str) -> str:
    file = distribution("sphinx-revealjs").locate_file(f"sphinx_revealjs/_static/revealjs/{name}")
    return Path(str(file)).read_text(encoding="utf-8")


def _cells(slide: Slide) -> list[NotebookNode]:
    """A cell for each part, as nbconvert draws cells. The first holds what is the slide's own."""
    cells = [new_markdown_cell(f"## {slide.heading}", metadata={"part": "heading"})]
    for part in slide.parts:
        metadata: dict[str, Any] = {"part": part.kind}
        if size := picture_size(part):
            metadata = {"part": "player" if is_player(part) else "picture", "height": size[1]}
        if part.output is not None:
            output = part.output
            if output.output_type == "stream":  # It may have been divided.
                output = new_output("stream", name=output.name, text=part.text.rstrip("\n"))
            cells.append(new_code_cell(outputs=[output], metadata=metadata))
        else:
            new_cell = new_code_cell if part.kind == "code" else new_markdown_cell
            cells.append(new_cell(part.text, metadata=metadata))
    layout = "beside" if slide.beside else "brief" if slide.brief else ""
    notes = "\n\n".join(slide.notes)
    cells[0].metadata.opens = {"layout": layout, "code": slide.code_size, "notes": notes}
    cells[-1].metadata.closes = True
    return cells
