"""Letting go of a widget when its cell runs again. ipywidgets and `Out` would keep it for ever."""

import gc
import sys
from collections.abc import Iterator, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from ipywidgets import Widget

# For each widget, the cells that made or showed it, and the run in which each did so.
_claims: WeakKeyDictionary["CellWidget", dict[str, str]] = WeakKeyDictionary()


class CellWidget(Widget):
    """Closes once every cell that made or showed it has run again, and reopens if it is wanted."""

    borrowed: Sequence[Widget] = ()  # Parts that are the caller's to close.

    @property
    def model_id(self) -> str:
        """Whatever shows a widget, a box included, asks for this."""
        if self.comm is None:
            for part in self._parts(self):
                Widget.open(part)
        self.claim()
        return self.comm.comm_id

    def claim(self) -> None:
        """Note that the running cell uses this widget, and end the claims of its earlier runs."""
        shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
        request = shell.get_parent() if hasattr(shell, "kernel") else None  # type: ignore[union-attr]
        if not request or request["header"]["msg_type"] != "execute_request":
            return
        # Notebook programs name the cell. For the others, the same code is the same cell.
        cell = request["metadata"].get("cellId") or request["content"]["code"]
        run = request["header"]["msg_id"]
        _claims.setdefault(self, {})[cell] = run
        outdated = [widget for widget, runs in _claims.items() if runs.get(cell, run) != run]
        for widget in outdated:
            del _claims[widget][cell]
        for widget in outdated:
            if not _claims[widget]:
                widget._release(shell)
        if outdated:
            gc.collect()  # Figures are large and full of cycles, and Python is slow to notice.

    def _release(self, shell: Any) -> None:
        for part in self._parts(self):
            part.close()
            part._model_id = None
            vars(part).pop("_repr_mimebundle_", None)  # `close` puts None there.
        _claims[self].clear()
        history = shell.history_manager
        for count in [count for count, result in history.output_hist.items() if result is self]:
            del history.output_hist[count]
            getattr(history, "outputs", {}).pop(count, None)
            for names in shell.user_ns, shell.user_ns_hidden:
                names.pop(f"_{count}", None)

    def _parts(self, widget: Widget) -> Iterator[Widget]:
        """A widget's children, layout and style, and then itself."""
        for value in [getattr(widget, key) for key in widget.keys if widget.trait_has_value(key)]:
            for part in value if isinstance(value, tuple) else [value]:
                if isinstance(part, Widget) and part not in self.borrowed:
                    yield from self._parts(part)
        yield widget
