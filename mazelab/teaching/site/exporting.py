"""What the site's pages and the slides share: a saved notebook as HTML that fetches nothing."""

import base64
import mimetypes
import os
import re
from copy import deepcopy
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from bs4 import BeautifulSoup
from jinja2 import pass_context
from nbconvert import HTMLExporter
from nbformat import NotebookNode

from mazelab.teaching.stills import keep_stills

TEMPLATES = Path(__file__).with_name("templates")


class OfflineExporter(HTMLExporter):
    def __init__(self, template: str, **options: object) -> None:
        super().__init__(template_file=template, extra_template_paths=[str(TEMPLATES)], **options)
        self.exclude_input_prompt = self.exclude_output_prompt = True

    @pass_context
    def markdown2html(self, context: Any, source: str) -> str:
        """With the images that it links to inside, as they are not copied.

        nbconvert's `embed_images` closes each block of HTML by itself, which empties every fold.
        """
        cell = BeautifulSoup(super().markdown2html(context, source), "html.parser")
        folder = Path(os.path.abspath(context["resources"]["metadata"].get("path", "")))
        for image in cell.select("img[src]"):
            path = Path(os.path.abspath(folder / unquote(str(image["src"]))))
            kind, _ = mimetypes.guess_type(path)
            if path.is_relative_to(folder) and os.path.isfile(path):
                image["src"] = f"data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"
        return str(cell)


def for_reading(notebook: NotebookNode) -> NotebookNode:
    """A copy with stills in place of widgets, as there is no kernel to drive them."""
    notebook = deepcopy(notebook)
    notebook.metadata.pop("widgets", None)
    keep_stills(notebook)
    for cell in notebook.cells:
        if "outputs" in cell:  # A folded result begins with an empty one, which nbconvert warns of.
            cell.outputs = [output for output in cell.outputs if output.get("data") != {}]
    return notebook


def title_of(notebook: NotebookNode) -> str | None:
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"^# (.+)", prose, re.MULTILINE)
    return heading[1] if heading else None
