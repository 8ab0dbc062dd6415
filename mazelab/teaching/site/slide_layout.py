"""Where a lesson's slides must break. The browser makes the other breaks: see slides.js."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from mazelab.teaching.site.slide_parts import Part

PAUSES = {"question", "answer"}  # Each ends its slide.
_ASKS = re.compile(r"\?(?! *\|)")  # But not in the heading of a table's column.


@dataclass
class Passage:
    """What is best kept on one slide: some words, the code that they lead to, and its outputs."""

    parts: list[Part]
    notes: list[str]
    again: Part | None  # The picture that it is about, to show again if it begins a slide.


@dataclass
class Section:
    """One slide, or more if it does not fit."""

    heading: str
    passages: list[Passage] = field(default_factory=list)


def lay_out(parts: Iterable[Part]) -> list[Section]:
    sections, notes, picture = [Section("")], list[str](), None
    for run in _runs(parts):
        first, last = run[0], sections[-1]
        shown = [part for part in run if part.kind not in ("break", "heading", "note")]
        shown = [part for part in shown if part.text or part.output]
        earlier = [part for passage in last.passages for part in passage.parts]
        if first.kind in ("break", "heading"):
            sections.append(Section(first.text or last.heading))
            picture = None
        elif any(_must_wait(part, other) for part in shown for other in earlier):
            sections.append(Section(last.heading))
        passages = sections[-1].passages
        notes += [part.text for part in run if part.kind == "note"]
        if shown:
            passages.append(Passage(shown, [], picture if shown[-1].kind in PAUSES else None))
            pictures = (part.repeated() for part in reversed(shown) if part.is_picture)
            picture = next(pictures, picture)
        if passages:  # Or else the notes wait for something to be shown.
            passages[-1].notes += notes
            notes = []
    return [section for section in sections if section.passages]


def _must_wait(later: Part, earlier: Part) -> bool:
    """Whether a part needs a new slide after another, so that the class has time to think."""
    if earlier.kind in PAUSES:
        return later.kind != earlier.kind
    if earlier.kind == "text" and _ASKS.search(earlier.text):
        # It may be about the code or picture below it. Words, written or printed, may answer it.
        return later.kind not in ("code", "question") and not later.is_picture
    return False


def _runs(parts: Iterable[Part]) -> Iterator[list[Part]]:
    """The parts of each passage, with the heading and the notes that go with it."""
    run: list[Part] = []
    for part in parts:
        kinds = {each.kind for each in run}
        if run and (
            part.kind in ("break", "heading")
            or (kinds & {"code", "output"} and part.kind != "output")
            or (part.kind != "note" and any(_must_wait(part, earlier) for earlier in run))
        ):
            yield run
            run = []
        run.append(part)
    if run:
        yield run
