"""Headless Chromium, and a JupyterLab that the tests share."""

import os
import shutil

import pytest
from course_server import PATIENCE
from lab import SESSION, open_notebook, running_lab
from playwright.sync_api import expect, sync_playwright

# Chromium calls its maker's services unasked. This leaves it the test's own server and no other.
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@pytest.fixture(scope="session")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("The browser tests need chromium on PATH.")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[LOOPBACK_ONLY])


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("learner")) as running:
        yield running


@pytest.fixture
def open_lesson(chromium, server, tmp_path):
    """Give a function that opens a lesson by file name, and returns its page with a live kernel."""
    page = chromium.new_page(viewport={"width": 1280, "height": 1000})
    # A workspace of its own, or JupyterLab would reopen the lessons of earlier tests.
    yield lambda name: open_notebook(page, server, name, workspace=tmp_path.name)
    # A slideshow that is left on is saved as a setting, and the next lesson would open in it.
    if page.evaluate("document.body.dataset.jpDeckMode"):
        with page.expect_response(lambda r: "slideshow" in r.url and r.request.method == "PUT"):
            page.evaluate("jupyterapp.commands.execute('deck:stop')")
    page.evaluate(f"{SESSION}?.shutdown()")
    page.close()
