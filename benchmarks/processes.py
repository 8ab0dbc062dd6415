"""What a fresh process costs: importing, the command line, and compiling for the first time."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

from benchmarks.measuring import Rows, ms, verdict

# A child's peak memory starts from its parent's, so a small go-between starts and measures it.
GO_BETWEEN = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stderr=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
unit = 1 if sys.platform == "darwin" else 1024
print(used.ru_utime + used.ru_stime, used.ru_maxrss * unit / 1e6, file=sys.stderr)
"""


BYTECODE = TemporaryDirectory()
USUAL = {
    "PYTHONDONTWRITEBYTECODE": "",  # Keep .pyc files, as Python does unless told otherwise,
    "PYTHONPYCACHEPREFIX": BYTECODE.name,  # and keep them out of the checkout.
    "OPENBLAS_NUM_THREADS": "1",  # An idle thread spins as NumPy loads, which would count as work.
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*command: str, **environment: str) -> Cost:
    """The CPU time and peak memory of a command whose output goes to a file."""
    environment = os.environ | USUAL | environment
    with TemporaryFile() as output:
        command = (sys.executable, "-c", GO_BETWEEN, *command)
        run = subprocess.run(
            command, stdout=output, stderr=subprocess.PIPE, env=environment, check=True
        )
    return Cost(*map(float, run.stderr.split()))


def python(code: str, **environment: str) -> float:
    return cost(sys.executable, "-c", code, **environment).seconds


def processes() -> Rows:
    """Whole processes, from start to exit, with the compiled code already on disk."""
    command = shutil.which("mazelab", path=Path(sys.executable).parent)
    taken, memory = min(cost(command, "generate", "2000", "2000") for _ in range(4))
    yield {
        "Process": "`mazelab generate 2000 2000 > file`",
        "Time": ms(taken),
        "Also": f"{memory:.0f} MB",
    } | verdict("≤ 3 s, ≤ 400 MB", taken <= 3 and memory <= 400)
    numpy, ours = (min(python(f"import {name}") for _ in range(9)) for name in ("numpy", "mazelab"))
    yield {
        "Process": "`import mazelab`",
        "Time": ms(ours),
        "Also": f"{ours / numpy:.1f} × `import numpy`",
    } | verdict("≤ 2 ×", ours <= 2 * numpy)


def compiling() -> Rows:
    """A fresh process that runs one function compiled, on 2×2: first ever, then from the cache."""
    python("import mazelab as ml; ml.generate(2, 2, compiled=True)")  # Makes the .pyc files.
    calls = {name: f"generate(2, 2, {name!r}" for name in ("prim", "wilson", "kruskal")}
    calls |= {name: f"solve(ml.Maze(2, 2), {name!r}" for name in ("flood", "dijkstra", "astar")}
    for name, call in calls.items():
        with TemporaryDirectory() as cache:
            code = f"import mazelab as ml; ml.{call}, compiled=True)"
            first, later = (python(code, NUMBA_CACHE_DIR=cache) for _ in range(2))
        yield {"Function": f"`{name}`", "First time": f"{first:.1f} s", "Later": f"{later:.1f} s"}
