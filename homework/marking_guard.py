"""Runs in each kernel that marks, to keep a submission away from what the others are marked with.

It stops what Python code does in the ordinary ways. It is no sandbox: see docs/homework.md.
"""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from IPython import get_ipython

OWN_FOLDER = Path.cwd().resolve()
SHARED = [
    Path(CLASS_FOLDER).resolve(),  # noqa: F821 (plugins.py supplies it)
    Path(sys.prefix).resolve(),
    Path(find_spec("mazelab").origin).parent.resolve(),
]
WRITING = os.O_WRONLY | os.O_RDWR | os.O_TRUNC | os.O_CREAT
# Python's audit events that change files, and how many of their first arguments are paths.
CHANGES = {
    "open": 1,
    "os.chmod": 1,
    "os.link": 2,
    "os.mkdir": 1,
    "os.remove": 1,
    "os.rename": 2,
    "os.rmdir": 1,
    "os.truncate": 1,
    "shutil.rmtree": 1,
    "sqlite3.connect": 1,
}
PROGRAMS = {"os.exec", "os.forkpty", "os.posix_spawn", "os.spawn", "os.system", "subprocess.Popen"}
SIGNALS = {"os.kill", "os.killpg"}


def is_shared(name: Any, with_contents: bool) -> bool:
    if isinstance(name, int):  # A file that is open already.
        return False
    path = Path(os.fsdecode(name)).resolve()
    if with_contents and any(each.is_relative_to(path) for each in SHARED):
        return True
    return any(map(path.is_relative_to, SHARED)) and not path.is_relative_to(OWN_FOLDER)


def guard(event: str, arguments: tuple[Any, ...]) -> None:
    if event in CHANGES:
        only_reads = event == "open" and not arguments[2] & WRITING
        names = [] if only_reads else arguments[: CHANGES[event]]
        # tempfile opens the folder that is to hold its file, and the class folder may be in there.
        if any(is_shared(name, with_contents=event != "open") for name in names):
            raise PermissionError(
                "While it is marked, a notebook may write only in its own folder."
            )
    elif event in PROGRAMS or (event in SIGNALS and arguments[0] != os.getpid() and arguments[1]):
        raise PermissionError("While it is marked, a notebook may not start or stop a program.")


def skip_command(command: str) -> None:
    """A stray `!pip install` is no reason to lose the rest of its cell."""
    print(f"Not run while marking: {command}")


get_ipython().system = skip_command
sys.addaudithook(guard)
