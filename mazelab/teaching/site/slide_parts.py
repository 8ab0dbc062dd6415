"""What of a lesson goes on its slides: pictures, code and questions, and no paragraphs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from nbformat import NotebookNode
from nbformat.v4 import new_output

from mazelab.teaching.solutions import HINT_OR_SOLUTION, without_folds

Kind = Literal["break", "heading", "note", "text", "question", "answer", "code", "output"]

OUTPUT_ONLY = "output-only"  # A tag that keeps a cell's code off the slides.
SAME_PICTURE = "same-picture"  # A tag that shows the last picture again, with a cell's words.
_LEFT_OUT = ("check:", "hints:", "solution:")
_BLOCK = re.compile(
    r"<!--.*?-->|<details.*?</details>|```.*?```|#+ [^\n]*|\S.*?(?=\n\s*\n|\n<|\n```|\n#+ |\Z)",
    re.DOTALL,
)
_FOR_THE_SLIDE = re.compile(r"<!--\s*slide:(.*?)-->", re.DOTALL | re.IGNORECASE)
_FOLD = re.compile(r"<details.*?<summary>(.*?)</summary>(.*)</details>", re.DOTALL)
_NO_PARAGRAPH = re.compile(r"[-*+] |\d+[.)] |\||```|!\[|<img|<table|\$\$|\\begin\{")
ASIDE = re.compile(r"<details><summary>Python:.*?</summary>(.*?)</details>", re.DOTALL)
_PREDICT = "**Predict.**"
_QUIZ = re.compile(r"^<Player \w+: a quiz on ", re.MULTILINE)
_FROM_QUIZ = "<Picture still: The picture from the quiz>"  # Its title is its text alternative.


@dataclass
class Part:
    kind: Kind
    text: str = ""  # Markdown or code. For an output, its plain text.
    output: NotebookNode | None = None

    @property
    def is_picture(self) -> bool:
        return self.output is not None and "image/png" in self.output.get("data", {})

    def repeated(self) -> "Part":
        """The picture, for a later slide. A quiz would start afresh there, so give its still."""
        if self.output is None or not _QUIZ.search(self.text):
            return self
        still = {"image/png": self.output.data["image/png"], "text/plain": _FROM_QUIZ}
        return Part("output", _FROM_QUIZ, new_output("display_data", still))


def slide_parts(notebook: NotebookNode) -> Iterator[Part]:
    last_picture: list[Part] = []
    for cell in notebook.cells:
        role = cell.metadata.get("slideshow", {}).get("slide_type")
        tags = cell.metadata.get("tags", [])
        if role == "skip" or any(tag.startswith(_LEFT_OUT) for tag in tags):
            continue
        if role in ("slide", "subslide"):
            yield Part("break")
        hidden = cell.metadata.get("jupyter", {}).get("source_hidden")
        if cell.cell_type == "markdown":
            text = without_folds(_with_attachments(cell), HINT_OR_SOLUTION)
            is_note = role == "notes" or hidden
            parts = [Part("note", text)] if is_note else list(_from_markdown(text))
            if SAME_PICTURE in tags and parts:
                below_heading = int(parts[0].kind == "heading")
                parts[below_heading:below_heading] = last_picture
            yield from parts
        elif cell.cell_type == "code" and role != "notes":
            if cell.source.strip() and OUTPUT_ONLY not in tags and not hidden:
                yield Part("code", cell.source.strip("\n"))
            for output in cell.outputs:
                text = output.get("text") or output.get("data", {}).get("text/plain", "")
                part = Part("output", (text or "\n".join(output.get("traceback", []))), output)
                last_picture = [part.repeated()] if part.is_picture else last_picture
                yield part


def _from_markdown(text: str) -> Iterator[Part]:
    asides = ASIDE.findall(text)
    blocks = _BLOCK.findall(ASIDE.sub("", text))
    asks = any(map(_FOLD.fullmatch, blocks)) or _PREDICT in text
    reworded = any(map(_FOR_THE_SLIDE.fullmatch, blocks))
    for block, following in zip(blocks, [*blocks, ""][1:], strict=True):
        if fold := _FOLD.fullmatch(block):
            yield from _from_fold(*fold.groups())
        elif comment := _FOR_THE_SLIDE.fullmatch(block):
            yield Part("question" if asks else "text", comment[1].strip())
        elif re.match(r"#+ ", block):
            yield Part("heading", block.lstrip("# "))
        elif _NO_PARAGRAPH.match(block):
            yield Part("question" if asks else "text", block)
        elif not reworded and (block.startswith(_PREDICT) or _FOLD.fullmatch(following)):
            yield Part("question", block)
        elif not block.startswith("<!--"):
            yield Part("note", block)
    yield from (Part("note", aside) for aside in asides)


def _from_fold(summary: str, body: str) -> Iterator[Part]:
    """An answer: its words for the slide, or else its first paragraph."""
    if blocks := _BLOCK.findall(body):
        shown = _FOR_THE_SLIDE.findall(body) or blocks[:1]
        yield Part("answer", f"**{summary}.** {shown[0].strip()}")
        yield from (Part("answer", more.strip()) for more in shown[1:])
        yield Part("note", _FOR_THE_SLIDE.sub("", body))


def _with_attachments(cell: NotebookNode) -> str:
    """A picture that was pasted into a cell belongs to that cell, which the slides take apart."""
    text: str = cell.source
    for name, bundle in cell.get("attachments", {}).items():
        for kind, data in bundle.items():
            text = text.replace(f"attachment:{name}", f"data:{kind};base64,{''.join(data.split())}")
    return text
