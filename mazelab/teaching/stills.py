"""Saved notebooks show stills. A saved widget would need a kernel that has gone."""

from collections.abc import Mapping
from typing import Any

from mazelab.display.browser.pages import WIDGET_VIEW

WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
NO_STILL = (
    "<small>A widget was here. To use it in JupyterLab, run the cells down to this one.</small>"
)


def keep_stills(notebook: Mapping[str, Any]) -> None:
    """Drop each live widget in favour of its still, or of a line that says what is missing.

    A widget with no still is left alone if the user has chosen to save its state.
    """
    saved = notebook.get("metadata", {}).get("widgets", {}).get(WIDGET_STATE, {}).get("state", {})
    for cell in notebook.get("cells", []):
        for data in [output.get("data", {}) for output in cell.get("outputs", [])]:
            if WIDGET_VIEW not in data:
                continue
            has_still = "text/html" in data or "image/png" in data
            if has_still or data[WIDGET_VIEW].get("model_id") not in saved:
                del data[WIDGET_VIEW]
                if not has_still:
                    data["text/html"] = NO_STILL
