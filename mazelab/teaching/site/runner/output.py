"""What code prints and displays, as pieces of HTML."""

import builtins
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from html import escape
from typing import Any

# Endless output would keep the page too busy to heed Stop.
ROOM, ROOM_OF_A_DISPLAY = 20_000, 200  # In characters.


class Output(io.TextIOBase):
    def __init__(self, send: Callable[[str], object]) -> None:
        self.send, self.room = send, ROOM
        self.verdict: dict[str, object] | None = None  # Of a check, as a notebook stores it.

    @contextmanager
    def capturing(self) -> Iterator[None]:
        outer = vars(builtins).get("display")
        vars(builtins)["display"] = self.display
        try:
            with redirect_stdout(self), redirect_stderr(self):
                yield
        finally:
            vars(builtins)["display"] = outer

    def write(self, text: str) -> int:
        self._add(f"<samp>{escape(text[: self.room])}</samp>", len(text))
        return len(text)

    def display(self, *values: Any, raw: bool = False, metadata: object = None) -> None:
        for value in values:
            if hasattr(type(value), "_ipython_display_"):
                value._ipython_display_()
            elif raw:
                self._show(value, metadata)
            elif hasattr(type(value), "_repr_mimebundle_"):
                bundle = value._repr_mimebundle_()
                self._show(*bundle if isinstance(bundle, tuple) else [bundle])
            elif hasattr(type(value), "_repr_html_"):
                self._show({"text/html": value._repr_html_()})
            else:
                self.write(f"{value!r}\n")

    def _show(self, bundle: dict[str, str], metadata: object = None) -> None:
        text = bundle.get("text/plain", "")
        if text.startswith(("✓ ", "✗ ")):
            data = {"text/plain": text}
            self.verdict = {"output_type": "display_data", "data": data, "metadata": metadata or {}}
        self._add(f"<div>{bundle.get('text/html', escape(text))}</div>", ROOM_OF_A_DISPLAY)

    def _add(self, html: str, size: int) -> None:
        if self.room and size:
            self.room = max(0, self.room - size)
            self.send(html if self.room else html + notice("The rest of the output is left out."))


def notice(text: str, details: str = "") -> str:
    return f'<div class="notice">{escape(text)}<samp>{escape(details)}</samp></div>'
