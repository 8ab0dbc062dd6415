"""Remake the README's picture of `%%watch`, from the README's own cell. It needs Chromium."""

from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory
from types import FunctionType

from playwright.sync_api import sync_playwright

import mazelab as ml

HERE = Path(__file__).parent
NTH_WRITE = 4  # The picture is of the step that rots this orange.

readme = (HERE.parents[1] / "README.md").read_text(encoding="utf-8")
cell = readme.split("```python\n%%watch\n")[1].split("```")[0]
with TemporaryDirectory() as folder, sync_playwright() as playwright:
    (source := Path(folder, "cell.py")).write_text(cell, encoding="utf-8")
    trace = ml.record(FunctionType(compile(cell, str(source), "exec"), {}, "your code"))
    writes = [at for at, step in enumerate(trace.steps) for c in step.changes if c.kind == "write"]
    ml.player(trace, step=writes[NTH_WRITE]).save(saved := Path(folder, "run.html"))
    browser = playwright.chromium.launch(executable_path=which("chromium"))
    page = browser.new_page(viewport={"width": 960, "height": 720})
    page.goto(saved.as_uri())
    page.locator(".mazelab-player").blur()
    page.locator(".mazelab-player").screenshot(path=HERE / "watch.png")
