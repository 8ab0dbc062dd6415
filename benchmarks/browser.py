"""What a reader of the runnable site waits for."""

import gzip
import re
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from shutil import which
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.course import LESSONS, OFFLINE
from benchmarks.measuring import NO_TARGET, Rows, verdict
from mazelab.teaching.site.pages import export_site

REPEATS = 3


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def runnable() -> Rows:
    """By the clock, in headless Chromium over loopback. Lesson 07's BFS is the best of three."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = export_site(LESSONS, Path(folder), runnable=True).parent
        files = [site / "07_solvers.html", *site.glob("python/*")]
        size = sum(len(gzip.compress(path.read_bytes())) for path in files) / 1e6
        row = {"Work": "Lesson 07 with Python, compressed", "Figure": f"{size:.1f} MB"}
        yield row | verdict("≤ 13 MB", size <= 13)

        program = which("chromium") or which("chromium-browser")
        options = [f"{OFFLINE}, EXCLUDE 127.0.0.1"]
        browser = playwright.chromium.launch(executable_path=program, args=options)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            yield from _verdicts(browser, f"http://127.0.0.1:{server.server_port}")
            server.shutdown()


def _verdicts(browser: Browser, address: str) -> Rows:
    visits = []
    for _ in range(REPEATS):
        with browser.new_page() as page:  # With nothing in its cache.
            page.goto(f"{address}/07_solvers.html")
            visits.append([_solve(page, "my_bfs"), _solve(page, "my_bfs")])
    first, later = map(min, zip(*visits, strict=True))
    yield {"Work": "The first verdict", "Figure": f"{first:.1f} s"} | verdict("≤ 5 s", first <= 5)
    yield {"Work": "A later one", "Figure": f"{later:.1f} s"} | verdict("≤ 1 s", later <= 1)

    times = {}
    for lesson in sorted(LESSONS.glob("[0-9]*.ipynb")):
        with browser.new_page() as page:
            page.goto(f"{address}/{lesson.stem}.html")
            names = re.findall(r'"exercise:(\w+)"', lesson.read_text("utf-8"))
            _solve(page, names[0])
            times |= {name: _solve(page, name) for name in names}
    row = {"Work": "A later one, median of all", "Figure": f"{median(times.values()):.1f} s"}
    yield row | NO_TARGET
    slow = [f"`{name}` {taken:.1f} s" for name, taken in times.items() if taken > 1]
    row = {"Work": f"Those of the {len(times)} over 1 s", "Figure": ", ".join(slow)}
    yield row | verdict("none", not slow)


def _solve(page: Page, name: str) -> float:
    """The time from pasting the solution, which begins to load Python, to its verdict."""
    solution = page.locator(f'[data-tags~="solution:{name}"] pre').first.text_content() or ""
    editor = page.locator(f'[data-tags~="exercise:{name}"]').get_by_role("textbox")
    editor.press("ControlOrMeta+a")
    began = time.perf_counter()
    page.keyboard.insert_text(solution)
    page.keyboard.press("Shift+Enter")
    page.wait_for_function("!document.querySelector('[aria-busy]')", timeout=0)
    taken = time.perf_counter() - began
    assert "✓" in page.locator(f'[data-tags~="check:{name}"]').inner_text()
    return taken
