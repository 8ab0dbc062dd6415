"""What the site's pages and the slides share: a saved notebook as HTML that fetches nothing."""

import re
from copy import deepcopy
from pathlib import Path
from typing import Any

from nbconvert import HTMLExporter
from nbformat import NotebookNode

from mazelab.teaching.stills import keep_stills

TEMPLATES = Path(__file__).with_name("templates")


class OfflineExporter(HTMLExporter):
    def __init__(self, template: str, **options: Any) -> None:
        super().__init__(template_file=template, extra_template_paths=[str(TEMPLATES)], **options)
        self.embed_images = True  # Those that the Markdown links to, which are not copied.
        self.exclude_input_prompt = self.exclude_output_prompt = True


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
