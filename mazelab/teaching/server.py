"""A Jupyter Server extension, so that a lesson is good to read before anything has run.

`mazelab course` turns it on. Elsewhere: `jupyter server extension enable mazelab.teaching.server`.
"""

from typing import Any

from nbformat import NotebookNode

from mazelab.teaching.folders.trust import shows_only_shipped
from mazelab.teaching.stills import keep_stills


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    contents = server.contents_manager
    contents.register_pre_save_hook(_before_saving)
    by_signature = contents.mark_trusted_cells

    # Jupyter runs a stored player only in a trusted cell. It has no hook for opening a notebook.
    def mark_trusted_cells(nb: NotebookNode, path: str = "") -> None:
        if shows_only_shipped(nb.cells):
            contents.notary.sign(nb)
        by_signature(nb, path)
        for cell in nb.cells:
            if cell.cell_type == "code" and shows_only_shipped([cell]):
                cell.metadata.trusted = True

    contents.mark_trusted_cells = mark_trusted_cells


def _before_saving(model: dict[str, Any], **_: object) -> None:
    if model.get("type") == "notebook" and model.get("content"):
        keep_stills(model["content"])
