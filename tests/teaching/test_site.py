import re

import nbformat
import pytest
from click.testing import CliRunner
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from small_lessons import cell, files_in, write

from mazelab.cli import main


def export(tmp_path, *options):
    words = ["site", str(tmp_path / "out"), "--lessons", str(tmp_path), *options]
    return CliRunner().invoke(main, words)


def test_a_saved_widget_becomes_its_still_and_only_local_links_are_rewritten(tmp_path):
    bundle = {
        "image/png": "AAAA",
        "text/plain": "<Picture 0123456789ab: A caption>",
        "application/vnd.jupyter.widget-view+json": {"model_id": "1"},
    }
    cells = [
        new_markdown_cell("# A < B\n\n[on](b.ipynb#Part) [away](https://example.org/c.ipynb)"),
        new_code_cell("player", outputs=[new_output("display_data", bundle)]),
    ]
    nbformat.write(new_notebook(cells=cells), tmp_path / "a.ipynb")
    assert export(tmp_path).exit_code == 0
    page = (tmp_path / "out/a.html").read_text(encoding="utf-8")
    assert 'href="b.html#Part"' in page and 'href="https://example.org/c.ipynb"' in page
    assert 'alt="A caption"' in page and "<script" not in page
    assert "A &lt; B" in (tmp_path / "out/index.html").read_text(encoding="utf-8")


def test_an_empty_folder_or_a_broken_notebook_is_named(tmp_path):
    assert "no notebooks" in export(tmp_path).stderr
    (tmp_path / "broken.ipynb").write_text('{"cells": [')
    assert "broken.ipynb is not a readable notebook" in export(tmp_path).stderr
    assert not (tmp_path / "out").exists()


def test_a_folded_result_stays_folded(tmp_path):
    cells = [
        new_code_cell("run()", outputs=[new_output("stream", text=text)], metadata=metadata)
        for text, metadata in [("secret", {"jupyter": {"outputs_hidden": True}}), ("plain", {})]
    ]
    nbformat.write(new_notebook(cells=cells), tmp_path / "a.ipynb")
    export(tmp_path)
    page = (tmp_path / "out/a.html").read_text(encoding="utf-8")
    (fold,) = re.findall(r"<details.*?</details>", page, re.S)
    assert "secret" in fold and "plain<" not in fold and "run" not in fold


@pytest.mark.parametrize("name", ["index.ipynb", "Index.ipynb"])
def test_a_lecturers_index_introduces_the_list_of_lessons(tmp_path, name):
    write(tmp_path / name, "# Welcome to week 1")
    write(tmp_path / "a.ipynb", f"# Trees\n\n[back]({name})", "1 + 1")
    export(tmp_path)
    files = files_in(tmp_path / "out")
    assert set(files) == {"index.html", "a.html", "a.slides.html"}
    assert b"Welcome to week 1" in files["index.html"] and b">Trees</a>" in files["index.html"]
    assert b'href="index.html">back' in files["a.html"]


def test_two_notebooks_cannot_share_a_page(tmp_path):
    write(tmp_path / "a.ipynb", "1")
    write(tmp_path / "a.slides.ipynb", "# Mine")
    assert "would both be a.slides.html" in export(tmp_path).stderr


def test_no_solutions_leaves_the_hints(tmp_path):
    fold = "<details><summary>{}</summary>\n\n{}\n\n</details>".format
    hint, solution = fold("Hint 1", "A nudge"), fold("Solution", "The secret")
    write(tmp_path / "a.ipynb", "1", cell(hint, "hints:a"), cell(solution, "solution:a"))
    for options, shown in ([], True), (["--no-solutions"], False):
        export(tmp_path, *options)
        everything = b"".join(files_in(tmp_path / "out").values())
        assert b"A nudge" in everything and (b"The secret" in everything) == shown
