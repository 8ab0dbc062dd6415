"""An edition's notebooks, each made ready to be a page."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode

from mazelab.teaching.folders.cell_names import names_in
from mazelab.teaching.folders.editions import Edition
from mazelab.teaching.folders.stamps import as_line, roles
from mazelab.teaching.site.exporting import for_reading, page_of, title_of
from mazelab.teaching.site.slide_parts import OUTPUT_ONLY


@dataclass
class Lesson:
    file: str
    notebook: NotebookNode

    @property
    def page(self) -> str:
        return page_of(Path(self.file).stem)

    @property
    def title(self) -> str:
        return title_of(self.notebook) or self.page

    @property
    def code(self) -> list[NotebookNode]:
        return [cell for cell in self.notebook.cells if cell.cell_type == "code"]

    @property
    def slides(self) -> str | None:
        return f"{Path(self.file).stem}.slides.html" if self.code else None

    @property
    def picture(self) -> str | None:
        """The first that gives no prediction away."""
        shown = [c for c in self.code if not c.metadata.get("jupyter", {}).get("outputs_hidden")]
        return next(filter(None, map(_picture, shown)), None)

    @property
    def checks(self) -> list[str]:
        keys = [cell.metadata.get("saved_as", "") for cell in self.code]
        return [key for key in keys if key.startswith("check:")]

    def fold_drawing_code(self) -> None:
        """That is, code which the author keeps off the slides, and which no later cell uses."""
        wanted = set[str]()
        for cell in reversed(self.code):
            defined, needed = names_in(cell)
            if OUTPUT_ONLY in cell.metadata.get("tags", []) and _picture(cell):
                folds = cell.metadata.setdefault("jupyter", {})
                folds.setdefault("source_hidden", not defined & wanted)
            wanted = (wanted - defined) | needed


def read_lessons(edition: Edition) -> list[Lesson]:
    return [Lesson(file, for_reading(notebook)) for file, notebook in edition.lessons.items()]


def give_keys(lessons: list[Lesson]) -> list[str]:
    """Name each code cell, for the browser to keep the reader's version under.

    An exercise goes by its tag, so that it can be reworded or moved to another lesson.
    """
    cells = [(lesson, cell) for lesson in lessons for cell in lesson.code]
    uses = Counter(role for _, cell in cells for role in roles(cell))
    for lesson, cell in cells:
        role = min(roles(cell), default="")
        cell.metadata.saved_as = (
            role if uses[role] == 1 else f"{role} {lesson.file} {cell.id}".strip()
        )
    return [cell.metadata.saved_as for _, cell in cells]


def to_download(notebook: NotebookNode) -> NotebookNode:
    """With no outputs, which may not be those of the reader's code."""
    notebook = deepcopy(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
    notebook.metadata.mazelab["cells"] = as_line(notebook)
    return notebook


def _picture(cell: NotebookNode) -> str | None:
    pictures = (output.get("data", {}).get("image/png") for output in cell.outputs)
    return next(filter(None, pictures), None)
