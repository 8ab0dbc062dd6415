"""HTML that needs no kernel and fetches nothing: a still, a script, and packed data."""

import base64
import gzip
import json
from html import escape
from pathlib import Path

import numpy as np

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
GZIP_LEVEL = 5  # The next takes twice as long, and saves 4%.
SCRIPTS = Path(__file__).with_name("scripts")
# VS Code and the classic Notebook run a copy of a script, away from where it was written.
FIND_HOST = """const written = [document.currentScript, ...document.scripts].find((each) =>
  each.matches(".mazelab-still > *") && !each.hasRun && each.text === document.currentScript.text);
written.hasRun = true;
const host = written.parentElement;"""


def script(*names: str) -> str:
    return "".join((SCRIPTS / name).read_text(encoding="utf-8") for name in names)


PLAYER = f"const STYLE = {json.dumps(script('player.css'))};\n" + script(
    "keys.js", "painter.js", "panel.js", "variables.js", "player.js"
)
QUIZ = script("quiz.js")


def mounting(film: str, step: int, has_quiz: bool = False) -> str:
    """A script that puts the player of a packed film into `host`."""
    return f'{PLAYER}{QUIZ if has_quiz else ""}host.mounted = mount(host, "{film}", {step});'


def as_json(data: object) -> str:
    """An array goes as the differences between its numbers, which are small and repeat."""
    return json.dumps(
        data,
        separators=(",", ":"),
        check_circular=False,
        default=lambda array: {"differences": np.diff(array, prepend=0).tolist()},
    )


def packed(text: str) -> str:
    """Data as an address that holds it. Whatever text was in it, none can pass for HTML."""
    return _address("application/gzip", gzip.compress(text.encode(), GZIP_LEVEL, mtime=0))


def still_html(
    png: bytes | None, alternative: str, remedy: str, below: str = "", code: str = ""
) -> str:
    """A picture, and a line on how to bring it alive. `code` is run with its element as `host`."""
    picture = escape(alternative)
    if png:
        picture = f'<img alt="{picture}" style="max-width:100%" src="{_address("image/png", png)}">'
    line = f'<p style="margin:2px 0"><small>{escape(remedy)}</small></p>'
    code = code and f"<script>(() => {{\n{FIND_HOST}\n{code}\n}})()</script>"
    return f'<div class="mazelab-still">{picture}{below}{line}{code}</div>'


def page(title: str, body: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>{escape(title)}</title>
<body data-mazelab-page style="max-width:70rem;margin:auto;padding:8px;font-family:sans-serif">
{body}
</body>
</html>
"""


def _address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"
