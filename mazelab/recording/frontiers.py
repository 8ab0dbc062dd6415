"""Finding the frontier: what grows and shrinks, and holds each cell just before it is worked on."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sized
from functools import cached_property
from typing import Any

from mazelab.core import Place
from mazelab.recording.places import Places
from mazelab.recording.readings import FEW, SAMPLE, Reading, readings_of
from mazelab.recording.snapshots import GONE, Write, identity
from mazelab.recording.variables import CALL_STACK, Variables, last_name
from mazelab.recording.visits import Visits
from mazelab.recording.watchers import Stay

NAMES = ("frontier", "stack", "queue")  # These only break ties.
# How well an entry accounts for a visit to its cell. A large frontier holds many by chance.
SERVED, JUST_ADDED, HELD = 1.0, 0.8, 0.3


class Frontier:
    """One variable, or one recursive function, and the case for calling it the frontier."""

    def __init__(
        self, name: str, log: Any, drives: bool, places: Places, visits: Visits, calls: bool = False
    ) -> None:
        self.name, self.log, self.drives, self.calls = name, log, drives, calls
        self.stays: list[Stay] = log.stays
        self.takes: list[Stay] = log.takes
        self.places, self.visits = places, visits
        self.popped = False
        self.named = last_name(name) in NAMES
        self._take_steps = [stay.taken or 0 for stay in self.takes]
        self._during = visits.between(self.stays[0].added, math.inf)
        if len(self.takes) == len(self.stays):  # Allow for work on the last one taken.
            self._during = range(self._during.start, visits.between(0, self._take_steps[-1]).stop)

    @cached_property
    def _readings(self) -> dict[Reading, list[Place]]:
        return readings_of([stay.item for stay in self.stays[:SAMPLE]], self.places)

    @cached_property
    def _best(self) -> Reading | None:
        scores = {r: sum(self._explained(cells).values()) for r, cells in self._readings.items()}
        if max(scores.values(), default=0) < 0.15 * min(len(self.stays), SAMPLE):
            scores = dict.fromkeys(scores, 0)  # No more than chance would give.
        close = [reading for reading in scores if scores[reading] >= 0.85 * max(scores.values())]
        return max(
            close,
            key=lambda r: (
                self._spread(self._readings[r]),
                scores[r],
                -self._readings[r].count(None),
            ),
            default=None,
        )

    @property
    def is_plain(self) -> bool:
        return self._best is not None and self._best.is_plain

    @cached_property
    def _best_cells(self) -> list[Place]:
        return self._best.all([s.item for s in self.stays], self.places) if self._best else []

    @cached_property
    def _grades(self) -> dict[int, float]:
        return self._explained(self._best_cells)

    @cached_property
    def recall(self) -> float:
        """The share of all visits that it accounts for."""
        return len(self._grades) / max(1, len(self.visits.all))

    @cached_property
    def readable(self) -> bool:
        """Whether the run bears out the best reading of its entries."""
        if self._best is None:
            return False
        sample = self._readings[self._best]
        # Bare numbers can match some visits by chance, the more so the more ways they can pair up.
        if not self._best.is_plain:
            pairings = sum(reading.form != "number" for reading in self._readings)
            long = isinstance(item := self.stays[0].item, Sized) and len(item) > 2
            vague = self._best.form == "number" or (self.places.carving and long)
            needed = FEW if vague else min(FEW, pairings)
            if self._spread(sample) < 0.8 or len(set(sample)) < needed:
                return False
        taken = {cell for stay, cell in self._pairs(self._best_cells) if stay.taken}
        served = {self.visits.all[index].cell for index in self._grades}
        timed = sum(grade > HELD for grade in self._grades.values())
        if timed >= 0.4 * len(self._during) > 0 or len(taken & served) >= 0.8 * len(taken) > 0:
            return True
        if len(self._during) > max(2, len(taken) / 4):
            return False  # There were visits enough to tell, and they were elsewhere.
        plain = [reading for reading in self._readings if reading.is_plain]
        no_choice = self._best.is_plain and (len(taken) < 4 or (len(plain) == 1 and self.is_pool))
        return self._spread(sample) >= 0.9 or no_choice

    @cached_property
    def cells(self) -> dict[Stay, Place]:
        return dict(self._pairs(self._best_cells)) if self.readable else {}

    @cached_property
    def origins(self) -> dict[Stay, Place]:
        """The cell on the near side, where entries are walls or paths."""
        if not self.readable or self.calls or self._best is None:
            return {}
        ahead = self._readings[self._best]
        for reading, cells in self._readings.items():
            pairs = [(a, b) for a, b in zip(cells, ahead, strict=True) if None not in (a, b)]
            beside = sum(a in self.places.around(b) for a, b in pairs)
            if reading.form != "number" and beside >= max(1, 0.9 * len(pairs)):
                found = reading.all([stay.item for stay in self.stays], self.places)
                return {stay: a for stay, a in self._pairs(found) if a != self.cells[stay]}
        return {}

    @cached_property
    def is_pool(self) -> bool:
        """Whether it begins with nearly every node, and then only shrinks."""
        full = bool(self.takes) and self.stays[-1].added < self._take_steps[0]
        many = len(self.stays) >= max(3, 0.9 * self.places.count - 1)
        return (
            full
            and many
            and len(self.visits.between(self.stays[0].added, self.stays[-1].added)) < 2
        )

    @cached_property
    def is_fleeting(self) -> bool:
        """Whether it is bound afresh on each turn, as `neighbors` is."""
        return 2 * sum(stay.dropped for stay in self.takes) > len(self.takes)

    @cached_property
    def eligible(self) -> bool:
        if self.calls:
            return self._searches
        if not (self.takes or self.drives or self.popped):
            return False
        if 2 * self.log.overwrites > len(self.takes) and not self.drives:
            return False
        if self.is_fleeting and not self.drives:
            return self._is_a_wave
        if self.is_pool and (not self.drives or (self.places.carving and not self.origins)):
            return False  # The cells that are not yet visited.
        busy = self.recall >= 0.1 or len(self._during) <= max(2, len(self.takes) / 4)
        return (self.readable and busy) or (self.drives and bool(self.takes)) or self.named

    @property
    def _is_a_wave(self) -> bool:
        """Whether each new value spreads from the last, and has all its cells served."""
        dropped = [stay for stay in self.takes if stay.dropped]
        widths = Counter((stay.added + 1, stay.taken or 0) for stay in dropped)
        room = sum(min(width, len(self.visits.between(*span))) for span, width in widths.items())
        if max(widths.values()) < 2 or room < 0.9 * len(dropped) or not self.readable:
            return False
        served = sum(bool(self._held(stay, self.cells[stay])) for stay in dropped)
        return served >= 0.9 * len(dropped) and self._spread(self._best_cells[:SAMPLE]) > 0.95

    @property
    def _searches(self) -> bool:
        """Whether these calls do the search, and do not just follow pointers, as `find` does."""
        if not self.log.nested and len(self.stays) > 1:
            return False
        if not self.log.nested or any(
            self.visits.between(s.added, s.taken or math.inf) for s in self.stays[:SAMPLE]
        ):
            return True
        return self.drives and self.readable

    @cached_property
    def discipline(self) -> str:
        """Whether it was used as a "call stack", "stack" or "queue", or else is a "frontier"."""
        if self.calls:
            return CALL_STACK
        newest, oldest, choices = ends_taken(self.events())
        if self.log.unordered:
            newest = oldest = False
        if self.named:  # A short run can look like either by chance.
            name = last_name(self.name)
            if {"stack": newest, "queue": oldest}.get(name, True):
                return name
        unsure = newest == oldest or (choices < FEW and not self.popped)  # It may be a heap.
        return "frontier" if unsure else "stack" if newest else "queue"

    def events(self) -> list[tuple[Stay, bool]]:
        """Each stay as it is added (True) and taken (False). In one step, takes come first."""
        events = [(stay, False) for stay in self.takes] + [(stay, True) for stay in self.stays]
        return sorted(events, key=moment)

    def _pairs(self, cells: list[Place]) -> Iterator[tuple[Stay, Place]]:
        return zip(self.stays, cells, strict=False)

    def _held(self, stay: Stay, cell: Place) -> list[int]:
        """The visits to a cell during its stay."""
        span, own = (
            self.visits.between(stay.added + 1, stay.taken or math.inf),
            self.visits.of.get(cell, []),
        )
        return own[bisect_right(own, span.start - 1) : bisect_right(own, span.stop - 1)]

    def _explained(self, cells: list[Place]) -> dict[int, float]:
        """The visits that the entries account for, if these are their cells, and how well."""
        visits, grades = self.visits, dict[int, float]()
        fresh: Counter[int] = Counter()
        for stay, cell in self._pairs(cells):
            if cell not in visits.of:
                continue
            for index in self._held(stay, cell):
                grades.setdefault(index, HELD)
            if stay.taken:
                later = bisect_right(self._take_steps, stay.taken)
                until = self._take_steps[later] - 1 if later < len(self._take_steps) else math.inf
                after = visits.between(stay.taken, until)
                before = [after.start - 1] if after.start - 1 in self._held(stay, cell)[-1:] else []
                for index in (*before, *after[: 1 + self.places.carving]):
                    if visits.all[index].cell == cell:
                        grades[index] = SERVED
            around = visits.between(0, stay.added).stop
            fresh.update(i for i in visits.of[cell][:8] if around - 2 <= i <= around)
        # Several entries that name the cell just visited are the walls around it.
        lone = (index for index, count in fresh.items() if count == 1)
        return grades | {index: max(JUST_ADDED, grades.get(index, 0)) for index in lone}

    @cached_property
    def _tops(self) -> dict[Stay, Stay | None]:
        """For each of the first entries, the newest one from an earlier step that still waited."""
        tops: dict[Stay, Stay | None] = {}
        for at, stay in enumerate(self.stays[:SAMPLE]):
            earlier = (self.stays[index] for index in range(at - 1, -1, -1))
            waiting = (s for s in earlier if s.added < stay.added < (s.taken or math.inf))
            tops[stay] = next(waiting, None)
        return tops

    def _spread(self, cells: list[Place]) -> float:
        """The share of entries that are one move from the entry being worked on."""
        places, cell_of, good, judged = self.places, dict(self._pairs(cells)), 0, 0
        for stay, cell in cell_of.items():
            if cell is None or stay.added == self.stays[0].added:
                continue
            at = bisect_right(self._take_steps, stay.added)
            latest = bisect_left(self._take_steps, self._take_steps[at - 1]) if at else 0
            sources = [self._tops[stay], *([] if self.calls else self.takes[latest : at + 1])]
            if any(
                (source := cell_of.get(each)) is not None  # type: ignore[arg-type]
                and not places.is_solid(source)
                and cell in (places.around if places.is_solid(cell) else places.onward)(source)
                for each in sources
            ):
                good += 1
            judged += self._tops[stay] is not None or (at > 0 and not self.calls)
        return good / max(1, judged)


def ends_taken(events: Iterable[tuple[Hashable, bool]]) -> tuple[bool, bool, int]:
    """Whether the newest was always taken, whether the oldest was, and how often they differed.

    Each event is an entry, and whether it was added (True) or taken.
    """
    waiting: dict[Hashable, None] = {}
    newest, oldest, choices = True, True, 0
    for entry, added in events:
        if added:
            waiting[entry] = None
            continue
        choices += len(waiting) > 1
        newest &= entry == next(reversed(waiting))
        oldest &= entry == next(iter(waiting))
        del waiting[entry]
    return newest, oldest, choices


def moment(event: tuple[Stay, bool]) -> tuple[int, int]:
    """The step of an add or a take, and its place within that step."""
    stay, added = event
    if added:
        return stay.added, 1
    return stay.taken or 0, 2 * (stay.taken == stay.added)


class _Keys:
    """A dict's keys, as the members of a container."""

    unordered, overwrites = True, 0

    def __init__(self, writes: list[Write]) -> None:
        self.stays: list[Stay] = []
        self.takes: list[Stay] = []
        held: dict[Any, Stay] = {}
        for step, key, value in writes:
            if value is GONE and (stay := held.pop(identity(key), None)):
                stay.taken = step
                self.takes.append(stay)
            elif value is not GONE and identity(key) not in held:
                self.stays.append(held.setdefault(identity(key), Stay(key, step)))
        emptied = Counter(stay.taken for stay in self.takes)
        for stay in self.takes:
            stay.dropped = emptied[stay.taken] > 1


def possible_frontiers(variables: Variables, places: Places, visits: Visits) -> list[Frontier]:
    found = []
    for variable in variables.found.values():
        log: Any = variable.members
        if variable.values and variable.values.shape is None:
            writes = variable.values.writes
            log = _Keys(writes) if any(write.value is GONE for write in writes) else log
        if log and log.stays:
            found.append(Frontier(variable.name, log, variable.drives, places, visits))
            found[-1].popped = last_name(variable.name) in variables.popped
    for function, calls in variables.calls.items():
        found.append(Frontier(function.name, calls, function.branches, places, visits, calls=True))
    return found


def best_frontier(possible: list[Frontier]) -> Frontier | None:
    eligible = [each for each in possible if each.eligible]
    eligible = [each for each in eligible if each.readable] or eligible
    # The rows of a small table can pass for waves.
    eligible = [each for each in eligible if each.drives or not each.is_fleeting] or eligible
    most = max((each.recall for each in eligible), default=0)
    return max(
        (each for each in eligible if each.recall >= most - 0.15),
        key=lambda each: (
            not each.is_pool,
            each.named and bool(each.takes),
            each.calls,
            each.drives,
            len(each.takes),
        ),
        default=None,
    )
