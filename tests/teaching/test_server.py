"""What the server extension signs, and what it stores in place of a widget."""

from types import SimpleNamespace

import nbformat
import pytest
from jupyter_server.services.contents.filemanager import FileContentsManager
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_notebook, new_output

from mazelab.teaching.folders import lessons
from mazelab.teaching.server import _load_jupyter_server_extension
from mazelab.teaching.stills import NO_STILL, WIDGET_STATE, WIDGET_VIEW

VIEW = {WIDGET_VIEW: {"model_id": "m"}}


def contents_of(folder):
    notary = NotebookNotary(db_file=":memory:", secret=b"test")
    contents = FileContentsManager(root_dir=str(folder), notary=notary)
    _load_jupyter_server_extension(SimpleNamespace(contents_manager=contents))
    return contents


def player_is_trusted(folder, name):
    cells = contents_of(folder).get(name)["content"].cells
    player = next(cell for cell in cells if "<script>" in str(cell.get("outputs")))
    return player.metadata.trusted


def test_only_a_shipped_player_runs_whatever_else_has_changed(tmp_path):
    text = (lessons.COURSE / lessons.FIRST).read_text(encoding="utf-8")
    (tmp_path / "windows.ipynb").write_text(text, "utf-8", newline="\r\n")
    (tmp_path / "reworded.ipynb").write_text(text.replace("Start here", "Begin"), "utf-8")
    (tmp_path / "evil.ipynb").write_text(text.replace("<script>", "<script>evil();"), "utf-8")
    assert player_is_trusted(tmp_path, "windows.ipynb")
    assert player_is_trusted(tmp_path, "reworded.ipynb")
    assert not player_is_trusted(tmp_path, "evil.ipynb")


def test_a_lesson_that_was_edited_in_the_package_vouches_for_nothing(tmp_path, monkeypatch):
    text = (lessons.COURSE / lessons.FIRST).read_text(encoding="utf-8")
    (tmp_path / "windows.ipynb").write_text(text, "utf-8", newline="\r\n")
    (tmp_path / "edited.ipynb").write_text(text.replace("<script>", "<script>evil();"), "utf-8")
    monkeypatch.setattr(lessons, "COURSE", tmp_path)
    assert list(lessons.unchanged_lessons()) == [text]


@pytest.mark.parametrize(
    ("shown", "state", "stored"),
    [
        (VIEW | {"text/html": "still"}, {}, {"text/html": "still"}),
        (VIEW | {"text/html": "still"}, {"m": {}}, {"text/html": "still"}),
        (VIEW, {}, {"text/html": NO_STILL}),
        (VIEW, {"m": {}}, VIEW),
    ],
)
def test_saving_keeps_only_what_will_show_again(shown, state, stored, tmp_path):
    cell = new_code_cell(outputs=[new_output("display_data", shown)])
    notebook = new_notebook(cells=[cell], metadata={"widgets": {WIDGET_STATE: {"state": state}}})
    contents_of(tmp_path).save({"type": "notebook", "content": notebook}, "mine.ipynb")
    assert nbformat.read(tmp_path / "mine.ipynb", as_version=4).cells[0].outputs[0].data == stored
