"""Letting go of a player or a widget when its cell runs again. `Out` would keep it for ever."""

import gc
import sys
from typing import Any
from weakref import WeakKeyDictionary

# For each, the cells that made or showed it, and the run in which each did so.
_claims: WeakKeyDictionary[Any, dict[str, str]] = WeakKeyDictionary()


def notebook_shell() -> Any:
    """IPython's shell, if it is running."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def claim(shown: object) -> None:
    """Note that the running cell uses it, and end the claims of that cell's earlier runs."""
    shell = notebook_shell()
    request = shell.get_parent() if hasattr(shell, "kernel") else None
    if not request or request["header"]["msg_type"] != "execute_request":
        return
    # Notebook programs name the cell. For the others, the same code is the same cell.
    metadata = request["metadata"]
    cell_id = metadata.get("cellId") or metadata.get("colab", {}).get("cell_id")
    cell = cell_id or request["content"]["code"]
    run = request["header"]["msg_id"]
    _claims.setdefault(shown, {})[cell] = run
    outdated = [each for each, runs in _claims.items() if runs.get(cell, run) != run]
    for each in outdated:
        del _claims[each][cell]
    for each in outdated:
        if not _claims[each]:
            if hasattr(each, "release"):
                each.release()
            _claims[each].clear()  # Closing a widget claims it.
            _forget(each, shell)
    if outdated:
        gc.collect()  # Figures are large and full of cycles, and Python is slow to notice.


def _forget(shown: object, shell: Any) -> None:
    history = shell.history_manager
    for count in [count for count, result in history.output_hist.items() if result is shown]:
        del history.output_hist[count]
        getattr(history, "outputs", {}).pop(count, None)
        for names in shell.user_ns, shell.user_ns_hidden:
            names.pop(f"_{count}", None)
