"""Catching what one thread prints. Others, such as a widget's callback, print as usual."""

import builtins
import io
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import get_ident
from typing import Any

MAX_PRINTED = 2_000  # Characters.


class Output(io.TextIOBase):
    """Keeps the beginning of what is printed."""

    text = ""
    cut = False

    def write(self, text: str) -> int:
        room = MAX_PRINTED - len(self.text)
        self.text += text[:room]
        self.cut |= len(text) > room
        return len(text)


def printing_to(output: io.TextIOBase) -> AbstractContextManager[None]:
    """Like `redirect_stdout`, for this thread alone."""
    return _switched(sys, "stdout", output)


@contextmanager
def capturing(output: io.TextIOBase) -> Iterator[None]:
    """Catch this thread's printing and warnings, and refuse `input`, whose prompt would be lost."""
    with (
        printing_to(output),
        _switched(sys, "stderr", output),
        _switched(builtins, "input", _no_input),
    ):
        yield


class _Switch:
    """Acts as `mine` for the thread that made it, and as `usual` for the rest."""

    def __init__(self, usual: Any, mine: Any) -> None:
        self.usual, self.mine = usual, mine
        self.thread: int | None = get_ident()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.mine if get_ident() == self.thread else self.usual, name)

    def __call__(self, *arguments: Any) -> Any:
        return (self.mine if get_ident() == self.thread else self.usual)(*arguments)


@contextmanager
def _switched(module: Any, name: str, mine: Any) -> Iterator[None]:
    switch = _Switch(getattr(module, name), mine)
    setattr(module, name, switch)
    try:
        yield
    finally:
        # Another thread may have put its own switch on top. The last to leave clears them all.
        switch.thread, top = None, getattr(module, name)
        top = top if isinstance(top, _Switch) else switch
        while isinstance(top, _Switch) and top.thread is None:
            top = top.usual
        setattr(module, name, top)


def _no_input(prompt: object = "") -> str:
    raise RuntimeError("input() has nobody to answer it here. Use the function's arguments.")
