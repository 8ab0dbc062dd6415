"""Real JupyterLab, started by `mazelab course` and driven through a page."""

import json

from course_server import PATIENCE, running_course, wait_until
from playwright.sync_api import expect

SETTINGS = {
    # Keep off-screen cells in the page, where a test can find them.
    "notebook-extension/tracker": {"windowingMode": "none"},
    # Send slider moves in line with other requests, so that a test can wait for them.
    "apputils-extension/kernels-settings": {"commsOverSubshells": "disabled"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
SESSION = "window.jupyterapp?.shell.currentWidget?.sessionContext"
WIDGETS = ".jp-OutputArea-output.lm-Panel"  # Where a widget is, or failed to appear.
PICTURES = ".mazelab-picture, canvas"
ERRORS = "[data-mime-type='application/vnd.jupyter.stderr'], .mazelab-error:visible"


def running_lab(home):
    for name, values in SETTINGS.items():
        path = home / f"config/lab/user-settings/@jupyterlab/{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    return running_course(home, "--expose-app-in-browser", "--LabApp.extension_manager=readonly")


def open_notebook(page, server, name, workspace):
    page.set_default_timeout(PATIENCE * 1000)
    page.goto(f"{server.url}/lab/workspaces/{workspace}/tree/{name}?token={server.info['token']}")
    page.wait_for_function(f"{SESSION}?.session?.kernel?.status == 'idle'")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    return page


def run_all(page):
    # The stored outputs have the same numbers as fresh ones, so clear them to tell the two apart.
    page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    prompts = page.locator(".jp-CodeCell .jp-InputArea-prompt")  # Hidden code has none.
    expect(prompts).to_have_text(["[ ]:"] * prompts.count())
    page.evaluate("void jupyterapp.commands.execute('runmenu:run-all')")
    expect(prompts.first).not_to_have_text("[ ]:")
    expect(prompts.filter(has_text="[*]:")).to_have_count(0)
    expect(page.locator(WIDGETS, has_not=page.locator(PICTURES))).to_have_count(0)
    assert not errors(page)
    expect(prompts.filter(has_text="[ ]:")).to_have_count(0)


def errors(page):
    return [text for text in page.locator(ERRORS).all_inner_texts() if text.strip()]


def drawn(picture):
    """Wait for an image to be decoded, and return its pixels as text."""
    pixels = """image => {
        if (image.toDataURL) return image.toDataURL();
        if (!image.complete || !image.naturalWidth) return false;
        const canvas = document.createElement("canvas");
        [canvas.width, canvas.height] = [image.naturalWidth, image.naturalHeight];
        canvas.getContext("2d").drawImage(image, 0, 0);
        return canvas.toDataURL();
    }"""
    return picture.page.wait_for_function(pixels, arg=picture.element_handle()).json_value()


def press_and_see_a_change(widget, control, keys):
    picture = widget.locator(PICTURES).first
    before = drawn(picture)
    control.focus()
    for key in keys:
        widget.page.keyboard.press(key)
    wait_until(lambda: drawn(picture) != before, f"the picture to change after {keys}")
    assert not errors(widget.page)


def notebook_state(page):
    """What JupyterLab's own shortcuts would change."""
    return page.evaluate("""() => {
        const { activeCellIndex, widgets } = jupyterapp.shell.currentWidget.content;
        return [activeCellIndex, widgets.map(({ model }) => [model.id, model.type])];
    }""")
