"""A quiz, answered with the mouse and with the keyboard, with no kernel."""

import numpy as np
import pytest
from playwright.sync_api import expect

import mazelab as ml
from mazelab.display.scenes import scene_of

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("from disk")]
MARKUP = "<b>B</b>"
PLACES = {"S": (0, 0), "A": (1, 1), MARKUP: (1, -1), "C": (2, 1), "G": (3, 0)}
LINKS = [("S", "A"), ("S", MARKUP), ("A", "C"), ("C", "G")]
GRAPH = ml.Graph(LINKS, positions=PLACES, start="S", goal="G")


def click(page, space, *places):
    """On a place, or between two."""
    scene, canvas = scene_of(space), page.locator("canvas")
    box = canvas.bounding_box()
    size = np.array([box["width"], box["height"]])
    offset = scene.centres(places).mean(axis=0) - (scene.low + scene.high) / 2
    x, y = size / 2 + offset * min(size / scene.size)
    canvas.click(position={"x": x, "y": y})


@pytest.mark.parametrize("scale", [1, 2])
def test_a_wrong_click_is_explained_and_counts_against_the_score(show, scale):
    page = show(ml.player(ml.record_solver(GRAPH, "bfs"), quiz=True), device_scale_factor=scale)
    question, reply = page.locator(".question"), page.locator(".reply")
    expect(question).to_have_text("Question 1 of 2. Which node is removed from the queue next?")
    expect(page.locator(".entries span").first).to_be_hidden()
    click(page, GRAPH, MARKUP)
    expect(reply).to_have_text(f"✗ {MARKUP} is in the queue, but A joined first.")
    expect(page.locator(".entries span").first).to_be_visible()
    page.keyboard.press("End")
    expect(question).to_contain_text("Question 1 of 2.")
    click(page, GRAPH, "A")
    expect(question).to_contain_text("Question 2 of 2.")
    click(page, GRAPH, MARKUP)
    expect(question).to_have_text("Score: 1 of 2 right at the first try.")
    page.get_by_role("button", name="Start again").click()
    expect(question).to_contain_text("Question 1 of 2.")


def test_the_keyboard_is_enough(show):
    page = show(ml.player(ml.record_solver(GRAPH, "bfs"), quiz=True))
    question = page.locator(".question")
    for key in "n", "n", "Enter":
        page.keyboard.press(key)
    expect(question).to_contain_text("Question 2 of 2.")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".spoken")).to_contain_text(MARKUP)
    page.keyboard.press("Enter")
    expect(question).to_have_text("Score: 2 of 2 right at the first try.")


def test_a_random_choice_wants_every_wall_and_each_counts_once(show):
    trace = ml.record_generator(3, 3, "prim", seed=1)
    page = show(ml.player(trace, quiz=True, code=False))
    for _ in range(2):
        click(page, trace.before, (0, 0), (0, 1))
        expect(page.locator(".reply")).to_contain_text("Click 1 more.")
    click(page, trace.before, (0, 0), (1, 0))
    expect(page.locator(".question")).to_contain_text("Question 2 of")
