"""What of a notebook reaches its slides, and which slide it is on."""

import base64
import io

import pytest
from nbformat.v4 import new_output
from PIL import Image
from small_lessons import cell, notebook

import mazelab as ml
from mazelab.teaching.site.slide_layout import lay_out
from mazelab.teaching.site.slide_parts import slide_parts
from mazelab.teaching.site.slides import SlidesExporter

ANSWER = "<details><summary>Answer</summary>\n\nFour.\n\nBecause of this.\n\n</details>"


def slides_of(*cells):
    """The slides that there are if everything fits."""
    slides = lay_out(slide_parts(notebook(*cells)))
    for slide in slides:
        again = [slide.passages[0].again] if slide.passages[0].again else []
        slide.parts = again + [part for passage in slide.passages for part in passage.parts]
        slide.notes = [note for passage in slide.passages for note in passage.notes]
    return slides


def texts(*cells):
    return [[part.text for part in slide.parts] for slide in slides_of(*cells)]


def ran(source, output, *tags):
    code = cell(source, *tags)
    code.outputs = [output]
    return code


def picture():
    Image.new("RGB", (400, 300)).save(png := io.BytesIO(), "png")
    data = {"image/png": base64.b64encode(png.getvalue()).decode(), "text/plain": "picture"}
    return ran("draw()", new_output("display_data", data), "output-only")


def typed(source, slide_type):
    marked = cell(source)
    marked.metadata.slideshow = {"slide_type": slide_type}
    return marked


def test_an_aside_on_python_is_a_note_and_asks_nothing():
    aside = "<details><summary>Python: sets</summary>\n\nA set has no order.\n\n</details>"
    lesson = notebook(f"* A step.\n\n{aside}")
    parts = [(part.kind, part.text.strip()) for part in slide_parts(lesson)]
    assert parts == [("text", "* A step."), ("note", "A set has no order.")]


def test_paragraphs_become_notes_and_lists_code_and_comments_are_shown():
    text = "## Trees\n\nA long paragraph.\n\n- a list\n\n<!-- slide: In short. --><!-- private -->"
    [slide] = slides_of(text, "x = 1")
    assert slide.heading == "Trees" and slide.notes == ["A long paragraph."]
    assert [part.text for part in slide.parts] == ["- a list", "In short.", "x = 1"]


def test_a_predictions_experiment_and_answer_wait_for_the_next_slide():
    experiment = ran("print(2 + 2)", new_output("stream", text="4"))
    assert texts("**Predict.** How many?", experiment, ANSWER) == [
        ["**Predict.** How many?"],
        ["print(2 + 2)", "4", "**Answer.** Four."],
    ]


def test_a_question_and_its_answer_both_have_the_picture():
    assert texts(picture(), f"**Count** them.\n\n{ANSWER}") == [
        ["picture", "**Count** them."],
        ["picture", "**Answer.** Four."],
    ]


def test_a_quiz_is_asked_once_and_its_still_stands_beside_the_answer():
    quiz = ml.player(ml.record_solver(ml.generate(3, 3, seed=0), "bfs"), quiz=True)
    bundle = quiz._repr_mimebundle_()
    bundle["image/png"] = base64.b64encode(bundle["image/png"]).decode()
    shown = ran("", new_output("display_data", bundle))
    asked, answered = slides_of(shown, f"**Count** them.\n\n{ANSWER}")
    assert asked.parts[0].output.data == bundle
    still = answered.parts[0].output.data
    assert still["image/png"] == bundle["image/png"] and "text/html" not in still


def test_a_tag_brings_the_picture_into_a_new_section():
    again = cell("## Next\n\n- Look again.", "same-picture")
    assert texts(picture(), again) == [["picture"], ["picture", "- Look again."]]


def test_an_exercise_shows_its_stub_and_gives_nothing_away():
    fold = "<details><summary>Solution</summary>\n\nsecret\n\n</details>"
    cells = [cell("stub()", "exercise:a"), cell("secret()", "check:a"), cell(fold, "solution:a")]
    [slide] = slides_of(*cells, fold)
    assert [part.text for part in slide.parts] == ["stub()"] and not slide.notes


def test_jupyters_slide_types_are_obeyed():
    cells = ["a = 1", typed("b = 2", "skip"), typed("* aside", "notes"), typed("c = 3", "slide")]
    assert texts(*cells) == [["a = 1"], ["c = 3"]]
    assert slides_of(*cells)[0].notes == ["* aside"]


@pytest.mark.parametrize("cells", [[], ["*Only a paragraph.*"]])
def test_a_notebook_with_nothing_to_show_says_so(cells):
    assert "nothing for a slide" in SlidesExporter().from_notebook_node(notebook(*cells))[0]


def test_words_that_ask_wait_for_their_answer_wherever_it_is():
    question, printed = "<!-- slide: How many? -->", new_output("stream", text="4")
    assert texts(question, picture(), ANSWER) == [
        ["How many?", "picture"],
        ["picture", "**Answer.** Four."],
    ]
    assert texts(picture(), question, ANSWER) == [
        ["picture", "How many?"],
        ["picture", "**Answer.** Four."],
    ]
    assert texts(question, ran("count()", printed), "<!-- slide: Four. -->") == [
        ["How many?", "count()"],
        ["4", "Four."],
    ]


@pytest.mark.parametrize("summary", ["hint", "<b>Solution</b>"])
def test_no_hint_or_solution_is_taken_for_an_answer(summary):
    fold = f"<details><summary>{summary}</summary>\n\nsecret\n\n{ANSWER}\n\n- secret\n\n</details>"
    assert texts("x = 1", fold) == [["x = 1"]]


def test_a_deck_carries_the_licence_of_reveal_js():
    deck, _ = SlidesExporter().from_notebook_node(notebook("x = 1"))
    assert "Hakim El Hattab" in deck and "Permission is hereby granted" in deck
