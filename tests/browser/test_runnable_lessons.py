"""The real lessons, run in the browser."""

from itertools import pairwise

import pytest
from lab import drawn
from lesson_exercises import NOTEBOOKS, lesson_exercises
from playwright.sync_api import expect
from runnable import download, run, settle, tagged, type_in

import mazelab as ml
from mazelab.teaching.folders.progress import Status, read_lesson

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("runnable lessons")]

KEYS = {(-1, 0): "ArrowUp", (0, 1): "ArrowRight", (1, 0): "ArrowDown", (0, -1): "ArrowLeft"}


def cell_with(page, code):
    return page.locator(f"[data-source*='{code}']").first


def test_nine_cells_in_ten_run_and_every_solution_passes_here_and_when_downloaded(visit, tmp_path):
    total = not_run = 0
    for lesson in NOTEBOOKS:
        page, exercises = visit(f"{lesson.stem}.html"), lesson_exercises(lesson)
        for exercise in exercises:
            type_in(tagged(page, f"exercise:{exercise.name}"), exercise.solution)
        for cell in page.locator("[data-source]").all():
            pictures = cell.locator("img").count()
            text, total = run(cell), total + 1
            if "needs the notebook" in text:
                not_run += 1
                assert cell.locator("img").count() == pictures
            elif "very deep recursion" in text:
                not_run += 1
                assert "setrecursionlimit" in cell.get_attribute("data-source")
            else:
                assert not cell.locator(".notice").count(), text
                stills = cell.locator(".mazelab-still").count()
                expect(cell.locator(".mazelab-player")).to_have_count(stills)
                assert stills >= pictures
        for exercise in exercises:
            assert "✓" in tagged(page, f"check:{exercise.name}").inner_text(), exercise.name
        progress = read_lesson(download(page, tmp_path)).exercises
        assert progress == {exercise.name: Status.PASSED for exercise in exercises}
        page.close()
    assert not_run <= total / 10, (not_run, total)
    for line in visit("index.html").locator("[data-checks]").all_inner_texts():
        passed, _, there_are, _ = line.split()
        assert passed == there_are


def test_python_waits_to_be_needed_and_a_wrong_answer_is_drawn_with_nothing_unfolded(visit, reader):
    asked = []
    reader.on("request", lambda request: asked.append(request.url))
    page = visit("07_solvers.html")
    assert not [address for address in asked if address.endswith(".gzip")] and not page.workers
    [bfs] = [each for each in lesson_exercises(NOTEBOOKS[7]) if each.name == "my_bfs"]
    type_in(tagged(page, "exercise:my_bfs"), bfs.solution.replace("popleft", "pop"))
    expect(page.get_by_role("status").filter(has_text="Loading Python")).to_be_visible()
    page.keyboard.press("Shift+Enter")
    check = tagged(page, "check:my_bfs")
    expect(check).to_contain_text("as a stack does")
    expect(check.locator("canvas")).to_be_visible()
    run(check, 'ml.check("my_bfs", my_bfs).replay()')
    expect(check.locator(".source")).to_contain_text("queue.pop()")
    assert not page.locator("details[open] .outputs").count()
    assert "Its first expansions" in run(cell_with(page, "max_steps=200"))
    assert page.locator("details[open] .outputs").count() == 1


def test_sliders_redraw_an_animation_plays_and_the_walk_can_be_walked(visit):
    page = visit("00_start_here.html")
    panel = cell_with(page, "ml.explore(")
    run(panel)
    seen = [drawn(panel.locator("canvas"))]
    for move in (
        lambda: panel.get_by_role("slider", name="size").press("Home"),
        lambda: panel.get_by_role("slider", name="size").press("End"),
        lambda: panel.get_by_role("checkbox").check(),
        lambda: panel.get_by_role("combobox").select_option(label="backtracker"),
        lambda: panel.get_by_role("slider", name="cycles").press("End"),
    ):
        move()
        settle(page)
        seen.append(drawn(panel.locator("canvas")))
    assert len(set(seen)) == len(seen)
    expect(panel).to_contain_text("dead ends 0")

    animation = cell_with(page, "ml.animate(")
    run(animation)
    expect(animation.get_by_role("slider", name="Step")).to_have_value("774")

    walk = cell_with(page, "ml.walk(")
    run(walk)
    route = ml.solve(ml.generate(9, 13, "backtracker", seed=4))
    walk.locator("canvas").click()
    for here, there in pairwise(route):
        page.keyboard.press(KEYS[there[0] - here[0], there[1] - here[1]])
    expect(walk).to_contain_text(f"Moves: {len(route) - 1}. You reached the goal!")
    walk.get_by_role("button", name="start again").click()
    expect(walk).to_contain_text("Moves: 0.")


def test_a_quiz_is_answered_with_no_python_and_then_asked_of_the_readers_own_run(visit):
    page = visit("07_solvers.html")
    quiz = cell_with(page, "quiz=True")
    quiz.get_by_role("button", name="Show me").click()
    expect(quiz.locator(".question")).to_contain_text("Question 2 of")
    assert not page.workers
    [bfs] = [each for each in lesson_exercises(NOTEBOOKS[7]) if each.name == "my_bfs"]
    type_in(tagged(page, "exercise:my_bfs"), bfs.solution)
    check = tagged(page, "check:my_bfs")
    run(check, "ml.player(ml.record_solver(ml.generate(4, 4, seed=1), my_bfs), quiz=True)")
    expect(check.locator(".question")).to_contain_text("Which cell is removed from the queue next?")


def test_a_readers_own_text_file_is_loaded(visit, tmp_path):
    (tmp_path / "my maze.txt").write_text("#######\r\n#S # E#\r\n#     #\r\n#######", "utf-16")
    page = visit("13_beyond_squares.html")
    page.get_by_label("Add a file").set_input_files(tmp_path / "my maze.txt")
    cell = cell_with(page, "yours = ")
    assert "needs the notebook" in run(cell)
    run(cell, cell.get_attribute("data-source").replace("data/puzzle.png", "my maze.txt"))
    expect(cell.locator("figcaption")).to_contain_text("4×7 tiles")
    assert not cell.locator("img").count()


def test_the_playground_watches_each_example(visit):
    page = visit("playground.html")
    frame = page.frame_locator("iframe")
    for at, printed in enumerate(["10 moves", "'G': 8", "4 islands", "[1, 2, 3, 5, 6, 8]"], 1):
        page.get_by_label("Examples").select_option(index=at)
        page.get_by_role("button", name="Run").click()
        expect(frame.locator("body")).to_contain_text(printed)
        expect(frame.locator(".variables")).to_be_visible()
        assert frame.locator("canvas").count() == (at < 4)
