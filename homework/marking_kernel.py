"""Runs first in each kernel that marks, so that nothing a student prints can change a mark."""

import sys
from collections import deque
from collections.abc import Callable
from numbers import Real
from typing import Any

from IPython import get_ipython

FIRST, LAST = 200, 10  # Calls that are kept, in each cell, of each way to show something.
LONGEST = 20_000  # Characters in one write.


class Ration:
    """Passes on a cell's first and last calls. A flood of output would run it out of time."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function, self.calls = function, 0
        self.held: deque[tuple[Any, Any]] = deque(maxlen=LAST)

    def __call__(self, *arguments: Any, **options: Any) -> None:
        self.calls += 1
        if self.calls <= FIRST:
            self.function(*arguments, **options)
        else:
            self.held.append((arguments, options))

    def release(self) -> None:
        held, self.held, self.calls = self.held, deque(maxlen=LAST), 0
        for arguments, options in list(held):
            self.function(*arguments, **options)


def install(shell: Any, streams: list[Any]) -> None:
    rations: list[Ration] = []

    def rationed(function: Callable[..., Any]) -> Ration:
        rations.append(Ration(function))
        return rations[-1]

    def writer(send: Ration) -> Callable[[str], int]:
        def write(text: str) -> int:
            # Half a surrogate pair cannot be sent, and would leave the kernel stuck.
            send(str.encode(text[:LONGEST], errors="backslashreplace").decode())
            return len(text)

        return write

    writers = [writer(rationed(stream.write)) for stream in streams]
    for stream in streams:
        stream.flush = rationed(stream.flush)
    for name in ("clear_output", "publish"):
        setattr(shell.display_pub, name, rationed(getattr(shell.display_pub, name)))

    def before(_: Any) -> None:
        shell.ast_node_interactivity = "last_expr"  # Or the cell might have no value.
        for stream, write in zip(streams, writers, strict=True):
            stream.write = write  # IPython puts its own back after every cell.

    def after(result: Any) -> None:
        # This goes in the kernel's reply, apart from the outputs, which students' code shares.
        marks = str(result.result) if isinstance(result.result, Real) else None
        shell.payload_manager.write_payload({"source": "marks", "marks": marks})
        flooded = any(ration.calls > FIRST + LAST for ration in rations)
        for ration in rations:
            ration.release()
        if flooded:
            streams[0].write("\nThis cell had too much output to keep all of it.\n")

    shell.events.register("pre_run_cell", before)
    shell.events.register("post_run_cell", after)


install(get_ipython(), [sys.stdout, sys.stderr])
