"""Which of a learner's cells is which cell of the lesson, as it was and as it is now."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import groupby

from nbformat import NotebookNode

from mazelab.teaching.folders.cell_names import names_in
from mazelab.teaching.folders.stamps import possible_ids, roles

Cells = Sequence[NotebookNode]
ALIKE = 0.75  # The score at which two cells are versions of one.
NEARBY = 0.3  # Of that, what lying between the same neighbours is worth.


def find_origins(cells: Cells, old_ids: list[str]) -> dict[int, str]:
    """The id that each cell was handed out with. Cells that the learner added have none."""
    origins: dict[int, str] = {}
    free = set(old_ids)

    def claim(at: int, ids: Sequence[str]) -> None:
        if at not in origins and (found := next((each for each in ids if each in free), None)):
            origins[at] = found
            free.remove(found)

    for at, cell in enumerate(cells):
        claim(at, [cell.get("id", "")])
    # Some editors drop ids, and splitting a cell gives it a new one. Then go by text, or by place.
    for at, cell in enumerate(cells):
        claim(at, possible_ids(cell))
    places = {at: old_ids.index(origin) for at, origin in origins.items()}
    for at in sorted(range(len(cells)), key=lambda at: not roles(cells[at])):
        if cells[at].source.strip() and "mazelab_note" not in cells[at].metadata:
            claim(at, [old_ids[place] for place in _gap(at, places, len(old_ids))])
    return dict(sorted(origins.items()))


def find_moved(origins: dict[int, str], old_ids: list[str]) -> set[int]:
    places = list(origins)
    matcher = SequenceMatcher(None, list(origins.values()), old_ids, autojunk=False)
    stayed = [at for a, _, size in matcher.get_matching_blocks() for at in places[a : a + size]]
    return set(places) - set(stayed)


def find_pairs(mine: Cells, origins: dict[int, str], new: Cells) -> dict[int, int]:
    """For each of the learner's cells that the new lesson has a version of, where that is."""
    places = {cell.id: place for place, cell in enumerate(new)}
    pairs = {at: places[origin] for at, origin in origins.items() if origin in places}

    def pair(at: int, place: int) -> None:
        if at not in pairs and place not in pairs.values():
            pairs[at] = place

    for at in sorted(range(len(mine)), key=lambda at: at not in origins):  # Originals, then copies.
        for place, cell in enumerate(new):
            if roles(mine[at]) & roles(cell):
                pair(at, place)

    scores = []
    left = [at for at in range(len(mine)) if at not in pairs and not roles(mine[at])]
    free = [place for place, cell in enumerate(new) if not roles(cell)]
    free = [place for place in free if place not in pairs.values()]
    for gap, group in groupby(left, lambda at: _gap(at, pairs, len(new))):
        neighbours = list(group)
        for at in neighbours:
            kind = mine[at].cell_type
            rivals = [each for each in neighbours if each in origins]
            rivals = [each for each in rivals if mine[each].cell_type == kind]
            choices = [place for place in free if new[place].cell_type == kind]
            nearby = [place for place in choices if place in gap]
            if at not in origins:
                scores += [(ALIKE, at, p) for p in nearby if new[p].source == mine[at].source]
                continue
            if len(rivals) == len(nearby) == 1:
                scores.append((ALIKE, at, nearby[0]))
            scores += [(_score(mine[at], new[p], p in gap), at, p) for p in choices]
    for score, at, place in sorted(scores, key=lambda each: -each[0]):
        if score >= ALIKE:
            pair(at, place)
    return pairs


def _gap(at: int, places: dict[int, int], end: int) -> range:
    """The places between those of the nearest cells, above and below, that have one."""
    above = max((each for each in places if each < at), default=-1)
    below = min((each for each in places if each > at), default=-1)
    return range(places.get(above, -1) + 1, places.get(below, end))


def _score(one: NotebookNode, other: NotebookNode, is_nearby: bool) -> float:
    """Nearby code that defines just the same names is alike, however it is written."""
    words = [re.findall(r"\w+", cell.source) for cell in (one, other)]
    matcher = SequenceMatcher(None, words[0], words[1], autojunk=False)
    if not is_nearby:  # Most pairs. The quick ratio is never too low, and rules nearly all out.
        return matcher.ratio() if matcher.quick_ratio() >= ALIKE else 0
    defined = names_in(one).defined
    least = 0.5 if defined and defined == names_in(other).defined else 0
    return max(matcher.ratio(), least) + NEARBY
