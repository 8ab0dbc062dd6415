"""Finding the frontier: what grows and shrinks, and holds each cell just before it is worked on."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from mazelab.core import Place
from mazelab.recording.log.facts import Log
from mazelab.recording.reading.places import Places
from mazelab.recording.reading.readings import FEW, MOSTLY, Reading, readings_of
from mazelab.recording.reading.variables import Stay, Variable, is_called
from mazelab.recording.reading.visits import Visits
from mazelab.recording.values import Held

CALL_STACK = "call stack"
NAMES = ("frontier", "stack", "queue")  # These only break ties.


class Frontier:
    """What one variable, or the calls of one function, did. It knows of no background."""

    def __init__(
        self, log: Log, names: list[str], stays: list[Stay], takes: list[Stay], is_ordered: bool
    ) -> None:
        self.names, self.stays, self.takes, self.is_ordered = names, stays, takes, is_ordered
        self.is_calls, self.drives = names[0] == CALL_STACK, log.is_used("driving", names)
        self.word = names[0].rpartition(".")[2]
        self.items = [stay.item for stay in stays]
        self.take_steps = [stay.taken or 0 for stay in takes]
        # A seed is put in before the loop that takes from it has begun. The rest are found.
        turns = self.take_steps or [stays[-1].added]
        loops = {loop for step in turns for loop in log.loops[step][-1:]}
        self.found = [s for s in stays if self.is_calls or loops.intersection(log.loops[s.added])]
        first_take = min(self.take_steps, default=len(log.steps))
        if not log.steps[turns[0]].source.lines and not self.is_calls:  # No loop can be seen.
            self.found = [stay for stay in stays if stay.added > first_take]
        self.begins = min(first_take, self.found[0].added) if self.found else first_take
        self.in_place = self.begins < first_take  # An entry is worked on before it leaves.

    @cached_property
    def events(self) -> list[tuple[int, Stay, bool]]:
        """Each step at which a stay is added (True) or taken (False). Takes come first."""
        events = [(stay.taken or 0, stay, False) for stay in self.takes]
        events += [(stay.added, stay, True) for stay in self.stays]
        return sorted(events, key=lambda e: (e[0], e[2] or 2 * (e[0] == e[1].added)))

    @cached_property
    def sources(self) -> dict[Stay, list[Stay]]:
        """The entry that each was found from. In a wave, it may be any of several."""
        found, sources, steps = set(self.found), {}, self.take_steps
        waiting: dict[Stay, None] = {}
        for step, stay, added in self.events:
            if not added:
                del waiting[stay]
                continue
            taken = bisect_right(steps, step)
            if self.backtracks:
                sources[stay] = [next((e for e in reversed(waiting) if e.added < step), stay)]
            elif self.in_place or not taken:
                sources[stay] = self.takes[taken : taken + 1]
            else:
                sources[stay] = self.takes[bisect_right(steps, steps[taken - 1] - 1) : taken]
            waiting[stay] = None
        return {s: each for s, each in sources.items() if s in found and each and each != [s]}

    @cached_property
    def discipline(self) -> str:
        """Whether it was used as a "call stack", "stack" or "queue", or else is a "frontier"."""
        if self.is_calls or not self.is_ordered:
            return CALL_STACK if self.is_calls else "frontier"
        waiting: dict[Stay, None] = {}
        newest = oldest = True  # Whether that entry was always the one taken.
        for _, stay, added in self.events:
            if added:
                waiting[stay] = None
            else:
                newest = newest and stay is next(reversed(waiting))
                oldest = oldest and stay is next(iter(waiting))
                del waiting[stay]
        if self.word in NAMES and {"stack": newest, "queue": oldest}.get(self.word, True):
            return self.word  # A short run can look like either by chance.
        if newest and (self.in_place or not oldest):
            return "stack"
        return "queue" if oldest and not newest else "frontier"

    @cached_property
    def forks(self) -> bool:
        """Whether some entry led to several."""
        return len({sources[0] for sources in self.sources.values()}) < len(self.sources)

    @property
    def backtracks(self) -> bool:
        """Whether it is a stack whose top stays there while it is worked on."""
        return self.in_place and self.discipline in ("stack", CALL_STACK)


class Fit(NamedTuple):
    """How much of a run a frontier explains, if its entries are read in one way."""

    frontier: Frontier
    reading: Reading | None = None  # None if no reading is borne out.
    score: float = 0  # The cells that it served or stepped to, less the entries that it cannot.

    def origins(self, places: Places) -> list[Place]:
        """The cell on the near side of each entry, where entries are walls or paths."""
        items = self.frontier.items
        if self.reading and not self.frontier.is_calls and not places.is_table:
            readings = readings_of(items, places)
            for reading, cells in readings.items():
                pairs = zip(cells, readings.get(self.reading, ()), strict=False)
                beside = sum(b is not None and a in places.around(b) for a, b in pairs)
                if reading.form != "number" and beside >= max(1, MOSTLY * len(cells) - 1):
                    return reading.all(items, places)
        return []


def best_fit(frontier: Frontier, places: Places, visits: Visits) -> Fit:
    readings, fits = readings_of(frontier.items, places), []
    # Bare numbers can match by chance, the more so the more ways there are to read them.
    enough = 1 if places.is_table else min(FEW, len(readings))
    for reading, cells in readings.items():
        cell_of = dict(zip(frontier.stays, cells, strict=False))
        served, reached, right, wrong = set(), set(), 0, 0
        for stay, cell in cell_of.items():
            if cell is None:  # A search may well try a place that is off the edge.
                continue
            sources = {cell_of.get(each) for each in frontier.sources.get(stay, ())}
            if places.is_table:  # It has no edges, so only a read of the cell bears an entry out.
                is_step = cell in visits.within(frontier.begins, stay.added)[-FEW:]
                is_judged = stay.taken is not None and bool(sources)  # A seed need not be read.
            else:
                is_step = any(places.leads(a, cell) for a in sources - {None, cell})
                is_judged = bool(sources) and cell not in sources
            if is_served := visits.serve(stay, cell, frontier.in_place or places.is_table):
                served.add(cell)
            if is_step:
                reached.add(cell)
            right += is_step or is_served
            wrong += is_judged and not (is_step or is_served)
        is_clear = reading.is_plain or len(served | reached) >= enough
        # A union-find's `find` calls itself too, but only follows pointers.
        is_search = served or frontier.forks or not frontier.is_calls
        if is_clear and is_search and right >= MOSTLY * (right + wrong):
            score = (len(served) + len(reached) - wrong) * len(frontier.stays) / len(cells)
            fits.append(Fit(frontier, reading, score))
    return max(fits, key=lambda fit: fit.score, default=Fit(frontier))


def frontiers_in(log: Log, variables: list[Variable], wanted: str | None) -> Iterator[Frontier]:
    """All that behave at all like one, and whatever is `wanted` by name."""
    for function, calls in log.calls.items():
        if any(b.step < (a.ended or math.inf) for a, b in pairwise(calls)):
            stays = [Stay(Held("dict", "", c.arguments), c.step, c.ended) for c in calls]
            takes = sorted((stay for stay in stays if stay.taken), key=lambda stay: stay.taken or 0)
            yield Frontier(log, [CALL_STACK, function.name], stays, takes, is_ordered=True)
    code = "".join(line for function in log.calls for line in function.source.lines)
    for variable in variables:
        is_meant = log.is_used("driving", variable.names) or is_called(wanted, variable.names)
        if variable.kind in ("list", "set", "dict") and (is_meant or variable.resizes):
            stays, takes = variable.stays
            shrinks = takes or f"{variable.name}.pop(" in code
            is_fleeting = 2 * sum(stay.dropped for stay in takes) > len(takes)
            if stays and (is_meant or (shrinks and not is_fleeting)):
                is_ordered = variable.kind == "list" and not variable.last.is_heap
                frontier = Frontier(log, variable.names, stays, takes, is_ordered)
                # What starts empty and only grows, as in `while len(tree) < n`, is a result.
                if takes or len(frontier.found) < len(stays) or is_called(wanted, variable.names):
                    yield frontier
