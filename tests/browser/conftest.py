"""Real JupyterLab, started by `mazelab course` and driven through headless Chromium."""

import json
import os
import shutil

import pytest
from course_server import PATIENCE, running_course
from playwright.sync_api import expect, sync_playwright

SETTINGS = {
    # Keep off-screen cells in the page, where a test can find them.
    "notebook-extension/tracker": {"windowingMode": "none"},
    # Send slider moves in line with other requests, so that a test can wait for them.
    "apputils-extension/kernels-settings": {"commsOverSubshells": "disabled"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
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
    home = tmp_path_factory.mktemp("learner")
    for name, values in SETTINGS.items():
        path = home / f"config/lab/user-settings/@jupyterlab/{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    offline = "--LabApp.extension_manager=readonly"
    with running_course(home, "--expose-app-in-browser", offline) as running:
        yield running


@pytest.fixture
def open_lesson(chromium, server, tmp_path):
    """Give a function that opens a lesson by file name, and returns its page with a live kernel."""
    page = chromium.new_page(viewport={"width": 1280, "height": 1000})
    page.set_default_timeout(PATIENCE * 1000)
    context = "window.jupyterapp?.shell.currentWidget?.sessionContext"

    def open_lesson(name):
        # A workspace of its own, or JupyterLab would reopen the lessons of earlier tests.
        workspace = f"{server.url}/lab/workspaces/{tmp_path.name}"
        page.goto(f"{workspace}/tree/{name}?token={server.info['token']}")
        page.wait_for_function(f"{context}?.session?.kernel?.status == 'idle'")
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
        return page

    yield open_lesson
    # A slideshow that is left on is saved as a setting, and the next lesson would open in it.
    if page.evaluate("document.body.dataset.jpDeckMode"):
        with page.expect_response(lambda r: "slideshow" in r.url and r.request.method == "PUT"):
            page.evaluate("jupyterapp.commands.execute('deck:stop')")
    page.evaluate(f"{context}?.shutdown()")
    page.close()
