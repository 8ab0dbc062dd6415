"""What a learner waits for: players, animations and whole lessons."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from shutil import which
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbclient import NotebookClient
from playwright.sync_api import sync_playwright

import mazelab as ml
from benchmarks.measuring import NO_TARGET, Rows, in_turns, ms, ratio_row, seconds, verdict

LESSONS = Path(__file__).parent.parent / "notebooks"
# Seconds: half of what the slowest lesson took at the first release, on the machine that
# docs/performance.md describes.
LESSON_BUDGET = 3
OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND"  # Chromium calls its maker's services unasked.
MOVES = """async (slider, positions) => {
    const root = slider.getRootNode(), times = [];
    for (const position of positions) {
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        slider.value = position;
        slider.dispatchEvent(new Event("input"));
        // The browser puts off painting and layout until their results are asked for.
        for (const canvas of root.querySelectorAll("canvas")) {
            canvas.getContext("2d").getImageData(0, 0, 1, 1);
        }
        root.host.offsetHeight;
        times.push(performance.now() - began);
    }
    return times;
}"""


def display() -> Rows:
    """On 30×30. A move's time is the 95th percentile of 100, by the clock in headless Chromium."""
    maze = ml.generate(30, 30, "prim", seed=0)
    runs = {
        "`prim`": partial(ml.record_generator, 30, 30, "prim", seed=0),
        "`prim` on hexagons": partial(ml.record_generator, 30, 30, "prim", seed=0, grid="hex"),
        "`bfs`": partial(ml.record_solver, maze, "bfs"),
    }
    for name, record in runs.items():
        trace = record()
        yield {"Work": f"record {name}", "Time": ms(seconds(record))} | NO_TARGET
        taken = seconds(lambda trace=trace: ml.animate(trace)._repr_mimebundle_(), 2)
        yield {"Work": f"animate {name}, as a notebook stores it", "Time": ms(taken)} | NO_TARGET
        yield from _playing(f"player of {name}", partial(ml.player, trace))
    rivals = [ml.record_solver(maze, name) for name in ("bfs", "dfs")]
    yield from _playing("race of `bfs` and `dfs`", partial(ml.race, rivals))


def making_a_player() -> Rows:
    """On a 30×30 `prim`."""
    generate = partial(ml.generate, 30, 30, "prim", seed=0)
    record = partial(ml.record_generator, 30, 30, "prim", seed=0)
    trace = record()
    for name, work, limit in [
        ("`player(trace)`", partial(ml.player, trace), 150),
        ("With its HTML", lambda: ml.player(trace)._repr_mimebundle_(), None),
        ("With the recording too", lambda: ml.player(record())._repr_mimebundle_(), None),
    ]:
        yield ratio_row(name, "the plain run", in_turns(work, generate, repeats=7), limit)


def _playing(name: str, make: Callable[[], Any]) -> Rows:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        make().save(path := Path(folder, "run.html"))
        size = f"{path.stat().st_size / 1000:,.0f} kB"
        yield {"Work": f"make the {name} ({size})", "Time": ms(seconds(make))} | NO_TARGET
        program = which("chromium") or which("chromium-browser")
        page = playwright.chromium.launch(executable_path=program, args=[OFFLINE]).new_page()
        page.goto(path.as_uri())
        slider = page.get_by_role("slider")
        last = int(slider.get_attribute("max") or 0)
        page.wait_for_timeout(1000)  # For the browser to finish starting.
        for move, positions in {
            "a step": range(last - 100, last),  # The end has the most to paint.
            "a jump": [last * (37 * turn % 100) // 100 for turn in range(100)],
        }.items():
            taken = quantiles(slider.evaluate(MOVES, list(positions)), n=20)[-1] / 1000
            row = {"Work": f"{name}, {move}", "Time": ms(taken)}
            yield row | verdict("≤ 16 ms", taken <= 0.016)


def lessons() -> Rows:
    """Run All: every code cell, with its pictures, in a fresh kernel. Each is run once."""
    for path in sorted(LESSONS.glob("[0-9]*.ipynb")):
        notebook = nbformat.read(path, as_version=4)
        notebook.cells.append(nbformat.v4.new_code_cell("import time; print(time.process_time())"))
        NotebookClient(notebook, resources={"metadata": {"path": LESSONS}}).execute()
        taken = float(notebook.cells[-1].outputs[0].text)
        row = {"Lesson": path.stem, "Time": f"{taken:.1f} s"}
        yield row | verdict(f"≤ {LESSON_BUDGET} s", taken <= LESSON_BUDGET)
