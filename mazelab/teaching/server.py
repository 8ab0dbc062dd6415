"""A Jupyter Server extension, so that a lesson is good to read before anything has run.

`mazelab course` turns it on. Elsewhere: `jupyter server extension enable mazelab.teaching.server`.
"""

from typing import Any

import nbformat

from mazelab.teaching.lessons import unchanged_lessons
from mazelab.teaching.stills import keep_stills


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    contents = server.contents_manager
    contents.register_pre_save_hook(_before_saving)
    # Jupyter runs a stored player only in a signed notebook. A signature is of the content, so it
    # holds for a learner's exact copy and for no file that anyone has changed.
    for text in unchanged_lessons():
        contents.notary.sign(nbformat.reads(text, as_version=4))


def _before_saving(model: dict[str, Any], **_: Any) -> None:
    if model.get("type") == "notebook" and model.get("content"):
        keep_stills(model["content"])
