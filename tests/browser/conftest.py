"""Headless Chromium, and a JupyterLab that the tests share."""

import os
import re
import shutil

import pytest
from course_server import PATIENCE
from lab import SESSION, open_notebook, running_lab
from playwright.sync_api import expect, sync_playwright
from runnable import serving

from mazelab.run.paths import COURSE
from mazelab.teaching.site.pages import export_site

# Chromium calls its maker's services unasked. This leaves it the test's own server and no other.
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
OTHER_HOST = re.compile(r"^https?://(?!127\.0\.0\.1:).*")


@pytest.fixture(scope="session")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("The browser tests need chromium on PATH.")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[LOOPBACK_ONLY])


@pytest.fixture
def show(chromium, tmp_path):
    """Give a function that opens a player. It must ask for no other file, and raise no error."""
    pages, trouble = [], []

    def show(player, **browser):
        player.save(path := tmp_path / f"{len(pages)}.html")
        pages.append(page := chromium.new_page(**browser))
        page.on("pageerror", lambda error: trouble.append(error))
        own = path.as_uri(), "data:"
        page.on("request", lambda ask: ask.url.startswith(own) or trouble.append(ask.url))
        page.goto(path.as_uri())
        if browser.get("java_script_enabled", True):
            expect(page.locator(".mazelab-player")).to_be_focused()
            page.evaluate("new Promise(requestAnimationFrame)")
        return page

    yield show
    for page in pages:
        page.close()
    assert not trouble


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("learner")) as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return export_site(COURSE, tmp_path_factory.mktemp("site")).parent


@pytest.fixture
def open_lesson(chromium, server, tmp_path):
    """Give a function that opens a lesson by file name, and returns its page with a live kernel."""
    page = chromium.new_page(viewport={"width": 1280, "height": 1000})
    # A workspace of its own, or JupyterLab would reopen the lessons of earlier tests.
    yield lambda name: open_notebook(page, server, name, workspace=tmp_path.name)
    page.evaluate(f"{SESSION}?.shutdown()")
    page.close()


@pytest.fixture(scope="session")
def runnable_site(tmp_path_factory):
    return export_site(COURSE, tmp_path_factory.mktemp("runnable"), runnable=True).parent


@pytest.fixture
def reader(chromium):
    """A browser with storage of its own. No page may fail, or ask another host for anything."""
    faults = []
    context = chromium.new_context(viewport={"width": 1360, "height": 900})
    context.on("weberror", lambda failure: faults.append(failure.error))
    context.on("request", lambda request: faults.extend(OTHER_HOST.findall(request.url)))
    yield context
    context.close()
    assert not faults


@pytest.fixture
def visit(reader, runnable_site):
    """Give a function that opens a page of the runnable site in a new tab."""

    def open_page(name):
        page = reader.new_page()
        page.goto(address + name)
        return page

    with serving(runnable_site) as address:
        yield open_page
