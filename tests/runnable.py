"""A runnable site on a plain static server, under a sub-path, and a reader's moves on it."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

PATIENCE = 120_000  # In milliseconds.


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        """Like the simplest of servers, it knows only pages."""
        return "text/html" if str(path).endswith(".html") else "application/octet-stream"

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """Give the folder's address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder.parent)) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()


def tagged(page, tag):
    return page.locator(f'[data-tags~="{tag}"]')


def type_in(cell, code):
    editor = cell.get_by_role("textbox")
    editor.press("ControlOrMeta+a")
    editor.page.keyboard.insert_text(code)


def settle(page):
    page.wait_for_function("!document.querySelector('[aria-busy]')", timeout=PATIENCE)


def start(cell, code=None):
    if code is not None:
        type_in(cell, code)
    cell.get_by_role("button", name="Run").click()


def run(cell, code=None):
    """Return the text of its outputs."""
    start(cell, code)
    settle(cell.page)
    return cell.locator(".outputs").inner_text()


def download(page, folder):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download as a notebook").click()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path
