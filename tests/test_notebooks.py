"""What nbval cannot see in the stored lessons, and proof that it sees what it should."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from nbval.plugin import find_comment_markers
from refresh_notebooks import LESSONS, PACKED, TIMING, RefreshError, refresh

from mazelab.teaching.folders.lessons import unchanged_lessons
from mazelab.teaching.site.exporting import for_reading
from mazelab.teaching.site.slide_layout import lay_out
from mazelab.teaching.site.slide_parts import slide_parts
from mazelab.teaching.stills import WIDGET_VIEW

PYPROJECT = Path(__file__).parents[1] / "pyproject.toml"
ABSOLUTE_PATH = re.compile(r"(?<![\w./:<])/[A-Za-z][\w.-]+/[\w.-]+|\b[A-Z]:\\\w|site-packages")
LINK = re.compile(r"\]\(([^)\s]+)[^)]*\)|(?:href|src)=\"([^\"]+)\"")
CODE = re.compile(r"```.*?```|`[^`]*`", re.DOTALL)
DIGEST = re.compile(r"\b[0-9a-f]{8,}\b")

NUMBERED = [path for path in LESSONS if path.stem != "glossary"]

each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
each_numbered_lesson = pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)


def cells(path, kind="code"):
    return [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == kind]


def outputs(path):
    return [output for cell in cells(path) for output in cell.outputs]


def write_notebook(path, *sources):
    nbformat.write(new_notebook(cells=[new_code_cell(source) for source in sources]), path)
    return path


def edit(path, old, new):
    """Change a notebook's code and leave its stored outputs."""
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        cell.source = cell.source.replace(old, new)
    nbformat.write(notebook, path)


def nbval(path):
    """Validate a notebook with the project's settings. Return each cell's failure, or None."""
    report = path.with_suffix(".xml")
    options = ["-c", PYPROJECT, "--rootdir", path.parent, "--junitxml", report, "-n0"]
    subprocess.run([sys.executable, "-m", "pytest", *options, path], cwd=path.parent, check=False)
    cases = ElementTree.parse(report).iter("testcase")
    return [case[0].text if len(case) else None for case in cases]


def test_the_lessons_are_numbered_without_a_gap():
    assert NUMBERED
    assert [int(path.name[:2]) for path in NUMBERED] == list(range(len(NUMBERED)))


@each_lesson
def test_every_code_cell_was_executed_in_order(path):
    counts = [cell.execution_count for cell in cells(path)]
    assert counts == list(range(1, len(counts) + 1))


@each_lesson
def test_no_cell_is_hidden_from_nbval(path):
    for cell in cells(path):
        assert not list(find_comment_markers(cell.source))
        assert not [tag for tag in cell.metadata.get("tags", []) if "validate" in tag]
        assert not [tag for tag in cell.metadata.get("tags", []) if tag.startswith("nbval")]


@each_numbered_lesson
def test_no_slide_answers_its_own_prediction(path):
    notebook = nbformat.read(path, as_version=4)
    sections = lay_out(slide_parts(for_reading(notebook)))
    shown = [[part for passage in each.passages for part in passage.parts] for each in sections]
    asking = [parts for parts in shown for part in parts if "**Predict.**" in part.text]
    assert len(asking) == sum("**Predict.**" in cell.source for cell in notebook.cells) > 0
    for parts in asking:
        kinds = [part.kind for part in parts]
        assert set(kinds[kinds.index("question") :]) == {"question"}


@each_numbered_lesson
def test_each_prediction_has_a_folded_result_and_then_a_folded_answer(path):
    story = ""
    for cell in nbformat.read(path, as_version=4).cells:
        if cell.get("outputs"):
            story += "f" if cell.metadata.get("jupyter", {}).get("outputs_hidden") else "o"
        elif "**Predict.**" in cell.source or "<summary>Answer" in cell.source:
            story += "P" if "**Predict.**" in cell.source else "A"
    assert set(re.sub("Pf+A", "", story)) <= {"o", "A"}, story


@each_numbered_lesson
def test_a_lessons_body_is_at_most_1800_words(path):
    prose = cells(path, "markdown")
    prose = [c.source for c in prose if not any(":" in tag for tag in c.metadata.get("tags", []))]
    body, _ = "\n".join(prose).split("\n## Exercises")
    body = re.sub(r"<!--.*?-->|```.*?```|</?(details|summary)>", " ", body, flags=re.DOTALL)
    assert sum(bool(re.search(r"\w", word)) for word in body.split()) <= 1800


@each_lesson
def test_a_lesson_is_under_a_megabyte(path):
    assert path.stat().st_size < 1_000_000


@each_numbered_lesson
def test_a_lesson_has_pictures_and_each_has_a_digest(path):
    pictures = [output.data for output in outputs(path) if "image/png" in output.get("data", {})]
    assert pictures
    for picture in pictures:
        assert DIGEST.search(picture["text/plain"])


@each_lesson
def test_nothing_stored_needs_a_kernel_or_trust(path):
    assert "widgets" not in nbformat.read(path, as_version=4).metadata
    for output in outputs(path):
        data = output.get("data", {})
        assert not {WIDGET_VIEW, "image/svg+xml", "application/javascript"} & set(data)
        if "<script" in data.get("text/html", ""):  # Without trust, the script is dropped.
            assert re.search(r'<img alt="[^"]+"[^>]* src="data:image/png', data["text/html"])


def test_every_lesson_would_be_signed():
    assert list(unchanged_lessons()) == [path.read_text(encoding="utf-8") for path in LESSONS]


@each_lesson
def test_no_output_is_a_warning_or_names_a_folder(path):
    for output in outputs(path):
        assert output.get("name") != "stderr"
        texts = [text for kind, text in output.get("data", {}).items() if kind.startswith("text/")]
        for text in [output.get("text", ""), *output.get("traceback", []), *texts]:
            assert not ABSOLUTE_PATH.findall(re.sub(PACKED, "", text))


@each_lesson
def test_links_lead_to_files_that_the_learner_has(path):
    for cell in cells(path, "markdown"):
        for match in LINK.finditer(CODE.sub("", cell.source)):
            link = urlsplit(match[1] or match[2])
            if link.path and not link.scheme:
                target = (path.parent / unquote(link.path)).resolve()
                assert target.is_file()
                assert target.is_relative_to(path.parent.resolve()), "Only notebooks/ is copied."


PICTURES = [
    "ml.plot(maze);",
    "ml.gallery({'same': ml.generate(4, 5, seed=0), 'changed': maze});",
    "ml.animate(ml.record_solver(maze, 'bfs'))",
    "ml.animate(ml.record_generator(4, 5, 'prim', seed=seed))",
    "ml.chart('Distances').plot(ml.distances(maze).ravel());",
    "ml.player(ml.record_solver(maze, 'bfs'))",
    "ml.race([ml.record_solver(maze, name) for name in ['dfs', 'bfs']])",
    "ml.explore(seed=seed)",
    "ml.sliders(lambda width: ml.plot(maze, width=width), width=(3, 5))",
    "ml.walk(maze)",
]


@pytest.mark.slow
def test_nbval_fails_when_the_maze_behind_any_kind_of_picture_changes(tmp_path):
    setup = "import mazelab as ml\nseed = 1\nmaze = ml.generate(4, 5, seed=seed)"
    path = write_notebook(tmp_path / "pictures.ipynb", setup, *PICTURES)
    refresh(path)
    for cell in cells(path)[1:]:
        [output] = cell.outputs  # So only the picture can give the change away.
        assert set(output.data) - {"text/html"} == {"image/png", "text/plain"}
    assert not refresh(path)
    assert nbval(path) == [None] * (1 + len(PICTURES))

    edit(path, "seed = 1", "seed = 2")
    for source, failure in zip(PICTURES, nbval(path)[1:], strict=True):
        assert re.search("mismatch 'text/(plain|html)'", str(failure)), source


@pytest.mark.slow
def test_nbval_ignores_a_timing_but_not_the_count_or_the_scale_beside_it(tmp_path):
    sources = ["n = 7", "print(f'12 steps {n:8,.1f} ms')", "print(f'{n} steps 1.5 ms')", "n;"]
    chart = "import mazelab as ml\nml.chart('Time').{}([1, n], gid='timing');"
    sources += [chart.format("semilogy"), chart.format("loglog")]
    path = write_notebook(tmp_path / "timings.ipynb", *sources)
    refresh(path)
    edit(path, "n = 7", "n = 7000")
    edit(path, "loglog", "plot")
    assert [bool(failure) for failure in nbval(path)] == [False, False, True, False, False, True]


@pytest.mark.parametrize("text", ["12", "12 s", "12ms", "12 msgs", "12 mazes", "v12 ms", "12\nms"])
def test_other_numbers_are_not_timings(text):
    assert not re.search(TIMING, text)


def test_refresh_stores_only_real_changes_unless_forced(tmp_path):
    noise = """
import os, time
print(f"{time.time_ns()} ms")
display({"image/png": os.urandom(9).hex(), "text/plain": "digest 1"}, raw=True)
"""
    path = write_notebook(tmp_path / "noise.ipynb", noise, "6 * 7")
    assert refresh(path)
    first, noisy = path.read_bytes(), cells(path)[0].outputs
    assert not refresh(path)
    assert path.read_bytes() == first

    edit(path, "6 * 7", "6 * 9")
    assert refresh(path)
    assert cells(path)[0].outputs == noisy
    assert cells(path)[1].outputs[0].data == {"text/plain": "54"}

    assert refresh(path, force=True)
    assert cells(path)[0].outputs != noisy


@pytest.mark.parametrize(
    ("source", "message"),
    [("1 / 0", "ZeroDivisionError"), ("import warnings; warnings.warn('Oh')", "wrote to stderr")],
)
def test_refresh_leaves_a_faulty_notebook_as_it_was(tmp_path, source, message):
    path = write_notebook(tmp_path / "faulty.ipynb", source)
    before = path.read_bytes()
    with pytest.raises(RefreshError, match=message):
        refresh(path)
    assert path.read_bytes() == before


def test_each_word_of_the_glossary_is_in_the_lessons_that_it_names():
    folder = LESSONS[0].parent
    prose = {p.name: " ".join(c.source for c in cells(p, "markdown")).lower() for p in NUMBERED}
    tables = [
        c.source for c in cells(folder / "glossary.ipynb", "markdown") if "| Term" in c.source
    ]
    rows = re.findall(r"^\| (.+?) \|.*\| (\[.+) \|$", "\n".join(tables), re.MULTILINE)
    assert len(rows) > 50
    assert len(re.findall(r"^\|.*[一-鿿]", "\n".join(tables), re.MULTILINE)) == len(rows)
    absent = [
        (words, lesson)
        for words, links in rows
        for lesson in re.findall(r"\((.+?)\)", links)
        if not any(word in prose[lesson] for word in words.lower().split(", "))
    ]
    assert absent == []
