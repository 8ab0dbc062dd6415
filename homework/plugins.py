"""Adjustments to nbgrader, which nbgrader_config.py switches on."""

import csv
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbconvert.exporters import HTMLExporter
from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_output
from nbgrader.api import Gradebook, MissingEntry, Notebook, SourceCell
from nbgrader.coursedir import CourseDirectory
from nbgrader.nbgraderformat import SCHEMA_VERSION
from nbgrader.plugins import ExportPlugin
from nbgrader.preprocessors import ClearHiddenTests, Execute, NbGraderPreprocessor, SaveAutoGrades
from nbgrader.utils import is_grade, is_solution

Processed = tuple[NotebookNode, dict[str, Any]]

CLASS_FOLDER = Path(__file__).absolute().parent
# Under this file name, a check takes it for part of Python, and not of the student's answer.
KERNEL_SETUP = "; ".join(
    f"exec(compile({(CLASS_FOLDER / name).read_text('utf-8')!r}, '<frozen marking>', 'exec'), "
    f"dict(CLASS_FOLDER={str(CLASS_FOLDER)!r}))"
    for name in ("marking_kernel.py", "marking_guard.py")
)
HIDDEN_NOTE = "This cell has hidden tests too. They count, and its output is not shown."


class MendMetadata(NbGraderPreprocessor):
    """Take each cell's part in the marking from the gradebook, and only its name from the student.

    nbgrader abandons the rest of the class if a submission's metadata is not as it expects.
    """

    def preprocess(self, nb: NotebookNode, resources: Any) -> Processed:
        named = defaultdict(list)
        for cell in nb.cells:
            cell.metadata.pop("tags", None)  # A check tagged skip-execution would not run.
            match cell.metadata.pop("nbgrader", None):
                case {"grade_id": str(name)}:
                    named[name].append(cell)
        place = resources["nbgrader"]
        with Gradebook(place["db_url"]) as gradebook:
            master = gradebook.find_notebook(place["notebook"], place["assignment"])
            for original in master.source_cells:
                if cells := named[original.name]:
                    metadata = _metadata(master, original)
                    # Copying or splitting a cell copies its name. The others run as plain cells.
                    unedited = [cell for cell in cells if cell.source == original.source]
                    edited = [cell for cell in cells if cell.source != original.source]
                    likely = edited if metadata["solution"] else unedited
                    (likely or cells)[-1].metadata.nbgrader = from_dict(metadata)
        return nb, resources


def _metadata(master: Notebook, cell: SourceCell) -> dict[str, Any]:
    metadata = {
        "grade_id": cell.name,
        "grade": any(each.name == cell.name for each in master.grade_cells),
        "solution": any(each.name == cell.name for each in master.solution_cells),
        "task": any(each.name == cell.name for each in master.task_cells),
        "locked": cell.locked,
        "cell_type": cell.cell_type,
        "schema_version": SCHEMA_VERSION,
    }
    for each in *master.grade_cells, *master.task_cells:
        if each.name == cell.name:
            metadata["points"] = each.max_score
    return metadata


class PersistentExecute(Execute):
    """If a cell kills the kernel or ignores the interrupt, start again without that cell."""

    def preprocess(self, nb: NotebookNode, resources: Any = None, km: Any = None) -> Processed:
        self.left_out: set[int] = set()
        while True:
            self.running: int | None = None
            self.replies: dict[int, Any] = {}
            try:
                nb, resources = super().preprocess(nb, resources)
                resources["replies"] = self.replies
                return nb, resources
            except (CellTimeoutError, DeadKernelError):
                if self.running is None:
                    raise
                self.log.warning("Cell %d hung or killed the kernel.", self.running + 1)
                self.left_out.add(self.running)

    def preprocess_cell(self, cell: NotebookNode, resources: Any, index: int) -> Processed:
        if index in self.left_out:
            message = "This cell hung or killed the kernel, so the notebook was run without it."
            cell.outputs = [new_output("error", ename="LeftOut", evalue="", traceback=[message])]
            return cell, resources
        self.running = index
        return super().preprocess_cell(cell, resources, index)

    def on_cell_executed(self, **details: Any) -> None:
        super().on_cell_executed(**details)
        self.replies[details["cell_index"]] = details["execute_reply"]["content"]


class MarkByValue(SaveAutoGrades):
    """Mark a cell by how it ended, as the kernel's reply tells, and not by its outputs.

    nbgrader gives 0 for anything on stderr, and full marks if the value is hidden or restyled.
    """

    def preprocess_cell(self, cell: NotebookNode, resources: Any, index: int) -> Processed:
        reply = resources["replies"].get(index, {})
        values = [each["marks"] for each in reply.get("payload", []) if each["source"] == "marks"]
        marks = values[-1] if values and reply["status"] == "ok" else "0"
        # As ever in nbgrader, a cell that has no value earns its marks by raising nothing.
        outputs = [] if marks is None else [new_output("execute_result", {"text/plain": marks})]
        super().preprocess_cell(NotebookNode(cell, outputs=outputs), resources, index)
        return cell, resources


class OfflineFeedback(HTMLExporter):
    """A page that shows no hidden test, fetches nothing and runs no script of the student's."""

    POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
    STYLE = """<style>
        .prompt, .anchor-link { display: none }
        th, td { padding: 3px 8px; vertical-align: top }
        table { margin-bottom: 10px }
        img { max-width: 100%; height: auto }
    </style>"""

    def from_notebook_node(self, nb: NotebookNode, resources: Any = None, **options: Any) -> Any:
        hidden = ClearHiddenTests(config=self.config)
        for index, cell in enumerate(nb.cells):
            if (
                is_grade(cell)
                and not is_solution(cell)
                and hidden.begin_test_delimeter in cell.source
            ):
                hidden.preprocess_cell(cell, resources, index)
                # A report or a traceback would show what they try.
                cell.outputs = [new_output("stream", text=HIDDEN_NOTE)]
        page, resources = super().from_notebook_node(nb, resources, **options)
        head, body = page.split("</head>", 1)
        head = re.sub(r"<script.*?</script>|@font-face\s*\{.*?\}", "", head, flags=re.DOTALL)
        policy = f'<meta http-equiv="Content-Security-Policy" content="{self.POLICY}">'
        head = head.replace("<head>", f"<head>{policy}", 1)
        body = re.sub(r'<a href="#(\w+)">Test cell<', r'<a href="#\1">\1<', body)
        return f"{head}{self.STYLE}</head>{body}", resources


class MarksCsv(ExportPlugin):
    """nbgrader's own CSV quotes nothing, and gives an unreadable file the same 0 as a blank one."""

    def export(self, gradebook: Gradebook) -> None:
        columns = "assignment student_id last_name first_name email status score max_score"
        rows: list[list[Any]] = [columns.split()]
        for assignment in gradebook.assignments:
            for student in gradebook.students:
                if _chosen(assignment.name, self.assignment) and _chosen(student.id, self.student):
                    who = student.id, student.last_name, student.first_name, student.email
                    result = self._result(gradebook, assignment.name, student.id)
                    rows.append([assignment.name, *map(_text, who), *result, assignment.max_score])
        # The byte-order mark tells Excel that the file is UTF-8.
        with open(self.to or "marks.csv", "w", newline="", encoding="utf-8-sig") as file:
            csv.writer(file).writerows(rows)

    def _result(self, gradebook: Gradebook, assignment: str, student: str) -> tuple[str, Any]:
        course = CourseDirectory(config=self.config)

        def exists(step: str) -> bool:
            return Path(course.format_path(step, student, assignment)).exists()

        try:
            submission = gradebook.find_submission(assignment, student)
        except MissingEntry:
            submission = None
        if submission is None or not exists(course.autograded_directory):
            return "not marked" if exists(course.submitted_directory) else "not submitted", ""
        status = "needs review" if submission.needs_manual_grade else "marked"
        return status, max(0.0, submission.score - submission.late_submission_penalty)


def _chosen(name: str, wanted: list[Any]) -> bool:
    return not wanted or name in map(str, wanted)


def _text(value: str | None) -> str:
    """Keep a spreadsheet from taking text for a formula."""
    value = value or ""
    return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
