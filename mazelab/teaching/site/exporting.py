"""What the site's pages and the slides share: a saved notebook as HTML that fetches nothing."""

import base64
import mimetypes
import os
import re
from copy import deepcopy
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup
from jinja2 import pass_context
from math_core import LatexError, LatexToMathML
from nbconvert import HTMLExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode
from traitlets.log import get_logger

from mazelab.teaching.stills import keep_stills

TEMPLATES = Path(__file__).with_name("templates")
SCRIPTS = Path(__file__).with_name("scripts")
INDEX = "index.html"
_LINK_TO_NOTEBOOK = re.compile(r"(?:\./)?([^:#]*)\.ipynb(#.*)?")


class OfflineExporter(HTMLExporter):
    def __init__(self, template: str, **options: object) -> None:
        folders = [str(TEMPLATES), str(SCRIPTS)]
        super().__init__(template_file=template, extra_template_paths=folders, **options)
        self.exclude_input_prompt = self.exclude_output_prompt = True

    @pass_context
    def markdown2html(self, context: Any, source: str) -> str:
        """With formulas typeset and images inside. Its headings are noted in `resources`."""
        resources, attachments = context["resources"], context.get("cell", {}).get("attachments")
        formulas = resources.setdefault("formulas", LatexToMathML(global_group=True))
        renderer = _Renderer(formulas, escape=False, attachments=attachments, **self.lexer_options)
        cell = BeautifulSoup(MarkdownWithMath(renderer=renderer).render(source), "html.parser")
        _embed_images(cell, Path(os.path.abspath(resources["metadata"].get("path", ""))))
        if "site" in resources:
            _link_to_pages(cell, resources["site"]["pages"])
        for heading in cell.select("h2[id]:not(details *)"):
            text = heading.text.removesuffix("¶")
            resources.setdefault("headings", []).append((text, heading["id"]))
        return str(cell)


class _Renderer(IPythonRenderer):
    """Writes LaTeX as MathML, which a browser typesets with no script."""

    def __init__(self, formulas: LatexToMathML, **options: Any) -> None:
        super().__init__(**options)
        self.formulas = formulas

    def inline_math(self, body: str, is_block: bool = False) -> str:
        try:
            return self.formulas.convert_with_global_state(body, displaystyle=is_block)
        except LatexError as error:
            get_logger().warning("This formula is shown as it was written:\n%s", error)
            return f"<code>{self.escape_html(body)}</code>"

    def block_math(self, body: str) -> str:
        return self.inline_math(body, is_block=True)

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")


def _embed_images(cell: BeautifulSoup, folder: Path) -> None:
    """nbconvert's `embed_images` closes each block of HTML by itself, which empties every fold."""
    for image in cell.select("img[src]"):
        path = Path(os.path.abspath(folder / unquote(str(image["src"]))))
        kind, _ = mimetypes.guess_type(path)
        if path.is_relative_to(folder) and os.path.isfile(path):
            image["src"] = f"data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"


def _link_to_pages(cell: BeautifulSoup, pages: set[str]) -> None:
    """A link to a notebook leads to its page. If the edition has left it out, it is only text."""
    for link in cell.select("a[href]"):
        if found := _LINK_TO_NOTEBOOK.fullmatch(str(link["href"])):
            page = page_of(unquote(found[1]))
            if page in pages:
                link["href"] = quote(page) + (found[2] or "")
            else:
                link.append(" (not in this edition)")
                link.unwrap()


def page_of(stem: str) -> str:
    return INDEX if stem.lower() == "index" else f"{stem}.html"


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
