import base64
import gzip
import io
import os
import re
from zipfile import ZipFile

import nbformat
import pytest
from click.testing import CliRunner
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from small_lessons import cell, files_in, put, write

from mazelab.cli import main
from mazelab.run.paths import COURSE
from mazelab.teaching.site import runtime
from mazelab.teaching.site.folder import MANIFEST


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
    write(tmp_path / "b.ipynb", "# B")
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
    (fold,) = re.findall(r"<details.*?</details>", page.partition("<main>")[2], re.S)
    assert "secret" in fold and "plain<" not in fold and "run" not in fold


@pytest.mark.parametrize("name", ["index.ipynb", "Index.ipynb"])
def test_a_lecturers_index_introduces_the_list_of_lessons(tmp_path, name):
    write(tmp_path / name, "# Welcome to week 1")
    write(tmp_path / "a.ipynb", f"# Trees\n\n[back]({name})", "1 + 1")
    export(tmp_path)
    files = files_in(tmp_path / "out")
    assert set(files) == {"index.html", "a.html", "a.slides.html", MANIFEST}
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


def test_a_cell_that_its_author_hid_is_folded_and_is_on_no_slide(tmp_path):
    cells = [cell("secret()"), cell("* a secret")]
    for each in cells:
        each.metadata.jupyter = {"source_hidden": True}
    write(tmp_path / "a.ipynb", "1", *cells)
    export(tmp_path)
    page, deck = (
        (tmp_path / "out" / name).read_text("utf-8") for name in ("a.html", "a.slides.html")
    )
    assert page.count("secret") == 2
    assert "secret" not in re.sub(r"(?s)<details.*?</details>|<aside.*?</aside>", "", page + deck)


def test_linked_images_are_embedded_inside_their_fold_and_only_from_the_lessons(tmp_path):
    put(tmp_path / "in/art/my map.png", b"inside")
    put(tmp_path / "private.png", b"outside")
    images = '![a](art/my%20map.png) <img src="art/my map.png"> ![b](../private.png)'
    write(tmp_path / "in/a.ipynb", f"<details><summary>Hint</summary>\n\n{images}\n\n</details>")
    export(tmp_path / "in")
    [fold] = re.findall(
        r"(?s)<details><summary>Hint.*?</details>", (tmp_path / "in/out/a.html").read_text("utf-8")
    )
    assert fold.count(base64.b64encode(b"inside").decode()) == fold.count("base64") == 2


@pytest.mark.parametrize("has_manifest", [True, False])
def test_a_used_folder_loses_what_is_out_of_date_and_keeps_the_users_files(tmp_path, has_manifest):
    write(tmp_path / "old.ipynb", "1")
    for name in "data/map.txt", "data/.marks.csv", "data/.git/HEAD", "out/CNAME", "out/data/own":
        put(tmp_path / name, name.encode())
    export(tmp_path)
    put(tmp_path / "out/about.html", (tmp_path / "out/index.html").read_bytes())
    put(tmp_path / "data/map.txt", b"new")
    (tmp_path / "old.ipynb").rename(tmp_path / "new.ipynb")
    if not has_manifest:
        (tmp_path / "out" / MANIFEST).unlink()
    assert export(tmp_path).exit_code == 0
    pages = {"index.html", "new.html", "new.slides.html", MANIFEST}
    files = files_in(tmp_path / "out")
    assert set(files) == pages | {"CNAME", "data/own", "about.html", "data/map.txt"}
    assert files["data/map.txt"] == b"new"
    (tmp_path / "data/map.txt").unlink()
    export(tmp_path)
    assert set(files_in(tmp_path / "out")) == set(files) - {"data/map.txt"}


@pytest.mark.parametrize("name", ["index.html", "a.html", "data/map.txt"])
@pytest.mark.parametrize("exported_before", [True, False])
def test_a_file_of_the_users_is_never_replaced(tmp_path, name, exported_before):
    write(tmp_path / "a.ipynb", "1")
    put(tmp_path / "data/map.txt", b"ours")
    if exported_before:
        export(tmp_path)
    put(tmp_path / "out" / name, b"mine")
    before, result = files_in(tmp_path / "out"), export(tmp_path)
    assert result.exit_code == 2 and name in result.stderr
    assert files_in(tmp_path / "out") == before
    (tmp_path / "out" / name).unlink()
    assert export(tmp_path).exit_code == 0


def test_a_site_beside_its_lessons_never_takes_their_data_for_its_own(tmp_path):
    write(tmp_path / "a.ipynb", "1")
    write(tmp_path / "other/b.ipynb", "1")
    put(tmp_path / "data/map.txt", b"map")
    for lessons in tmp_path, tmp_path, tmp_path / "other":
        result = CliRunner().invoke(main, ["site", str(tmp_path), "--lessons", str(lessons)])
        assert result.exit_code == 0 and (tmp_path / "data/map.txt").exists()


def pages_in(tmp_path, *names):
    return [(tmp_path / "out" / name).read_text("utf-8") for name in names]


def test_latex_is_typeset_on_pages_and_slides(tmp_path):
    text = r"""# Bounds

* $\newcommand{\cost}{\mathrm{cost}}$ $O(V^2)$, `$code$` and $\nosuch{<b>}$.

\begin{align} a &< b \\ c &= d \end{align}
"""
    write(tmp_path / "a.ipynb", text, "## More\n\n" + r"$$\cost(v) = \frac{1}{2}$$", "1")
    assert export(tmp_path).exit_code == 0
    for page in pages_in(tmp_path, "a.html", "a.slides.html"):
        page = re.sub(r"(?s)<aside.*?</aside>", "", page)  # A slide's notes.
        assert "<msup><mi>V</mi><mn>2</mn></msup>" in page and "<mtable" in page
        assert "<mi>cost</mi>" in page and "<mfrac>" in page
        assert "<code>$code$</code>" in page and r"<code>\nosuch{&lt;b&gt;}</code>" in page


def test_a_link_to_a_lesson_that_was_left_out_is_only_text(tmp_path):
    write(tmp_path / "my b.ipynb", "# B")
    write(tmp_path / "a.ipynb", "* [here](./my%20b.ipynb#Top), [gone](c.ipynb#Top)", "1")
    export(tmp_path)
    for page in pages_in(tmp_path, "a.html", "a.slides.html"):
        assert '<a href="my%20b.html#Top">here</a>, gone (not in this edition)' in page


def test_only_whole_routes_are_offered(tmp_path):
    for lesson in COURSE.glob("[01][0785]_*.ipynb"):
        write(tmp_path / lesson.name, f"# Lesson {lesson.name[:2]}")
    export(tmp_path)
    [front] = pages_in(tmp_path, "index.html")
    assert "in an afternoon" in front and "An algorithms course" not in front


def test_code_is_folded_if_it_only_draws_and_no_hidden_picture_is_on_the_front_page(tmp_path):
    def drawing(source, png, **metadata):
        shown = new_output("display_data", {"image/png": png})
        return new_code_cell(source, outputs=[shown], metadata={"tags": ["output-only"]} | metadata)

    predicted = drawing("later = 1", "SPOILER0", jupyter={"outputs_hidden": True})
    write(tmp_path / "a.ipynb", predicted, drawing("only = later", "AAAA"), "## A <b>heading</b>")
    export(tmp_path)
    page, front = pages_in(tmp_path, "a.html", "index.html")
    [folded] = re.findall(r"(?s)Show the code.*?</details>", page)
    assert ">only<" in folded and '<a href="#A-heading">A heading</a>' in page
    assert "base64,AAAA" in front and "SPOILER" not in front


@pytest.mark.skipif(os.name == "nt", reason="The stand-in for npm is a shell script.")
@pytest.mark.parametrize("npm", [None, "#!/bin/sh\necho ENOTFOUND >&2\nexit 1"])
def test_without_npm_or_a_network_the_old_site_is_left_whole(tmp_path, monkeypatch, npm):
    write(tmp_path / "a.ipynb", "1")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(runtime, "user_cache_path", lambda name: tmp_path / "cache")
    if npm:
        put(tmp_path / "bin/npm", npm.encode())
        (tmp_path / "bin/npm").chmod(0o755)
    assert export(tmp_path).exit_code == 0
    write(tmp_path / "a.ipynb", "2")
    before, result = files_in(tmp_path / "out"), export(tmp_path, "--runnable")
    assert result.exit_code == 2 and "Node.js" in result.stderr
    assert ("ENOTFOUND" if npm else "no npm") in result.stderr
    assert files_in(tmp_path / "out") == before and not (tmp_path / "cache").exists()


@pytest.mark.slow
def test_a_runnable_site_is_made_again_with_no_npm_and_holds_no_solution(tmp_path, monkeypatch):
    write(tmp_path / "a.ipynb", "1", cell("* The secret", "solution:a"))
    assert export(tmp_path, "--runnable").exit_code == 0
    monkeypatch.setenv("PATH", "")
    assert export(tmp_path, "--runnable", "--no-solutions").exit_code == 0
    assert b"The secret" not in b"".join(files_in(tmp_path / "out").values())
    [course] = tmp_path.glob("out/python/*course*")
    names = ZipFile(io.BytesIO(gzip.decompress(course.read_bytes()))).namelist()
    assert "mazelab/__init__.py" in names and not any(name.endswith(".ipynb") for name in names)
    export(tmp_path)
    assert set(files_in(tmp_path / "out")) == {"index.html", "a.html", "a.slides.html", MANIFEST}
