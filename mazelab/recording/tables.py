"""Finding the marks, parents and best costs: what is noted for each cell as it is reached."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import dropwhile, islice, pairwise
from typing import Any, NamedTuple

from mazelab.core import Place
from mazelab.recording.places import Places
from mazelab.recording.readings import FEW, SAMPLE, Reading, readings_of
from mazelab.recording.snapshots import GONE, Record, Write, identity
from mazelab.recording.watchers import Members
from mazelab.recording.work import Work

Log = list[Write]  # A key's value is GONE while it is blank.


class _Keys(NamedTuple):
    reading: Reading | None  # The one that makes the writes most timely.
    timely: float
    are_walls: bool


class Table:
    """One way to read a variable as a value for each cell, and the case for each role."""

    def __init__(
        self, name: str, log: Log, tested: bool, places: Places, work: Work, source: object
    ) -> None:
        self.name, self.log, self.tested, self.source = name, log, tested, source
        self.places, self.work = places, work
        self.inverted = False  # It lists the cells that are not yet visited.

    @cached_property
    def _keys(self) -> _Keys:
        firsts: dict[Any, Write] = {}
        for write in self.log:
            if write.value is not GONE:
                firsts.setdefault(identity(write.key), write)
                if len(firsts) == SAMPLE:
                    break
        sample = list(firsts.values())
        readings = readings_of([write.key for write in sample], self.places)
        numbered = self.places.shape is None or getattr(self.source, "shape", None)
        shares = {
            reading: self._timely(sample, cells)
            for reading, cells in readings.items()
            if reading.form != "number"
            or (type(sample[0].key) is not tuple and (numbered or len(set(cells)) >= FEW))
        }
        most = round(max(shares.values(), default=0), 1)
        tied = [reading for reading, share in shares.items() if round(share, 1) == most]
        if len(tied) > 1:
            tied.sort(key=lambda each: self._fit(each, sample, readings[each]), reverse=True)
        best = next(iter(tied), None)
        twice = sum(each.is_plain for each in readings) > 1 and type(sample[0].key) is not Record
        return _Keys(best, shares[best] if best else 0, twice)

    @property
    def timely(self) -> float:
        return self._keys.timely

    @cached_property
    def writes(self) -> Log:
        """The log with cells for keys."""
        if (reading := self._keys.reading) is None:
            return []
        read, places = reading.read, self.places
        log = dropwhile(lambda write: write.value is GONE, self.log)
        writes = (Write(step, read(key, places), value) for step, key, value in log)
        return [write for write in writes if write.key is not None]

    @property
    def has_one_key_a_cell(self) -> bool:
        """Where several objects stand for one cell, no field of theirs is the cell's own."""
        objects, reading = {id(write.key): write.key for write in self.log}, self._keys.reading
        found = reading.all(list(objects.values()), self.places) if reading else []
        cells = [cell for cell in found if cell is not None]
        return len(set(cells)) == len(cells)

    @cached_property
    def _filled(self) -> Log:
        """The first writes that hold something. A large table begins with many that do not."""
        filled = (write for write in self.writes if write.value is not GONE)
        return list(islice((write for write in filled if write.value is not None), SAMPLE))

    def _timely(self, sample: Log, cells: list[Place]) -> float:
        """The share of writes made while the run was at that cell, or beside it."""
        work, around = self.work, self.places.around
        writes = [(w.step, cell) for w, cell in zip(sample, cells, strict=True) if cell is not None]
        steps = {step for step, _ in writes}
        lookup = self.tested or not isinstance(self.source, Members)  # A route is neither.
        if not work.all or (not work.has_frontier and min(steps) > work.lasts[-1]):
            return self._spreading(writes) if lookup and len(steps) > len(writes) / 2 else 0
        late = min(steps) > work.lasts[-1] and len(work.of) > 1
        if late or (len(steps) == 1 < len(writes) and work.visits.between(0, min(steps) - 1)):
            return 0  # It is made at one go, or once the work is over, as a route is.
        good = 0
        for step, cell in writes:
            near = work.near(step)
            beside = step >= work.begins and any(cell in around(other) for other in near)
            root = len(writes) > 1 and step < work.begins <= writes[1][0]  # Marked in advance.
            good += beside or root or cell in near
        return good / len(sample)

    def _fit(self, reading: Reading, sample: Log, cells: list[Place]) -> tuple[int, bool, int]:
        """To break ties. In a tiny maze all cells are beside each other, whichever way is up."""
        hits = (cell in self.work.near(w.step)[1:] for w, cell in zip(sample, cells, strict=True))
        return len(set(cells) - {None}), reading.is_plain and self.work.is_plain, sum(hits)

    def _spreading(self, writes: list[tuple[int, Place]]) -> float:
        """With nothing to time it by: does each cell lie one move from one written before?"""
        reached, good = {writes[0][1]}, 0
        for _, cell in writes[1:]:
            good += not reached.isdisjoint(self.places.sources(cell))
            reached.add(cell)
        return 0.8 * (good >= 0.95 * (len(writes) - 1) > 0)

    # As marks.

    @cached_property
    def marks(self) -> Log:
        """Each time that a cell becomes marked (True), or stops being so."""
        marked: set[Place] = set()
        marks = []
        for step, cell, value in self.writes:
            if (cell in marked) != (value is not GONE):
                (marked.discard if value is GONE else marked.add)(cell)
                marks.append(Write(step, cell, value is not GONE))
        return marks

    @cached_property
    def recall(self) -> float:
        """The share of the cells worked on that it marks."""
        marked, worked = {write.key for write in self.marks}, self.work.worked
        return len(marked & worked) / len(worked) if worked else 1

    @property
    def starts_in_time(self) -> bool:
        """Whether it has a mark before the work is far on, unlike a route or a finishing order."""
        work, first = self.work, self.marks[0].step if self.marks else math.inf
        looks = len(work.visits.between(work.begins, math.inf))
        moments, few = (work.visits, 1) if looks > 2 else (work, 3)
        done, total = (len(moments.between(work.begins, end)) for end in (first - 1, math.inf))
        return not total or (done < total and done <= max(few, total // 4))

    @cached_property
    def keeps(self) -> bool:
        """Whether its marks stay, once made."""
        return sum(not write.value for write in self.marks) <= 0.2 * len(self.marks)

    @cached_property
    def holds_current(self) -> bool:
        """Whether it holds the cell that is being worked on, unlike `neighbors`."""
        marked, writes, good = set[Place](), iter(self.marks), 0
        write, visits = next(writes, None), self.work.all[:SAMPLE]
        for visit, following in pairwise(visits):
            held = False
            for until in visit.last, following.first - 1:
                while write and write.step <= until:
                    (marked.add if write.value else marked.discard)(write.key)
                    write = next(writes, None)
                held |= visit.cell in marked
            good += held
        return good >= 0.45 * (len(visits) - 1)  # A cell may be unmarked before its call returns.

    @cached_property
    def is_flags(self) -> bool:
        """Whether it serves only to mark."""
        values = {repr(write.value) for write in self._filled}
        simple = all(type(w.value) not in (tuple, list, Record) for w in self._filled)
        return simple and len(values) <= 4 and not (self.links or self.costs or self.has_walls)

    @property
    def is_direct(self) -> bool:
        """Whether it is a container of plain values, and not a view of objects that may change."""
        return self.source is not None and not any(type(w.value) is Record for w in self._filled)

    @property
    def has_walls(self) -> bool:
        return self._keys.are_walls

    # As parents.

    @cached_property
    def links(self) -> Log:
        """Each cell's parent as it is set, if the values are cells that it was reached from."""
        for parents, sample in self._parent_readings():
            pairs = [(w, a) for w, a in sample if a is not None and a != w.key]
            beside = all(a in self.places.around(write.key) for write, a in pairs)
            visits, of = self.work.all, self.work.of
            earlier = sum(a in of and visits[of[a][0]].first <= write.step for write, a in pairs)
            timed = any(self.work.between(w.step, math.inf) for w, _ in pairs[:1])
            if pairs and beside and (earlier >= 0.9 * len(pairs) or not timed):
                return self.parents_by(parents)
        return []

    def parents_by(self, reading: Any = None) -> Log:
        reading = reading or next((each for each, _ in self._parent_readings()), None)
        found = reading.all([write.value for write in self.writes], self.places) if reading else []
        pairs = zip(self.writes, found, strict=False)
        return _changes(Write(step, cell, None if a == cell else a) for (step, cell, _), a in pairs)

    def _parent_readings(self) -> Iterator[tuple[object, list[tuple[Write, Place]]]]:
        # A list may change without a new write, so what it held is no evidence.
        sample = self._filled
        values = [
            None if type(w.value) is list and not self.places.find(w.value) else w.value
            for w in sample
        ]
        readings, own = readings_of(values, self.places), self._keys.reading
        # A parent is most likely written in the same way as a key.
        for reading, cells in sorted(
            readings.items(), key=lambda e: not own or e[0].form != own.form
        ):
            yield reading, list(zip(sample, cells, strict=True))

    # As best costs.

    @cached_property
    def costs(self) -> Log:
        """Each cell's cost as it is set, if every one is a neighbour's plus that of the move."""
        for column in None, 0, 1, 2:
            costs = self.numbers(column)
            if len({write.value for write in costs} - {None}) > 1 and self._adds_up(costs[:SAMPLE]):
                return costs
        return []

    def numbers(self, column: int | None = None) -> Log:
        def number(value: Any) -> float | None:
            if column is not None:
                value = value[column] if type(value) is tuple and len(value) > column else None
            return value if type(value) in (int, float) and math.isfinite(value) else None

        if all(number(write.value) is None for write in self._filled):
            return []
        return _changes(Write(step, cell, number(value)) for step, cell, value in self.writes)

    def _adds_up(self, costs: Log) -> bool:
        cost, sources = self.places.maze.cost, self.places.sources
        rules = [
            lambda known, a, b: known + cost(a, b),
            lambda known, a, b: known + 1,
            lambda known, a, b: cost(a, b) if self.places.shape is None else math.nan,  # Prim's.
        ]
        # A table of zeros cannot show that its start costs 0.
        best: dict[Place, float] = dict.fromkeys({self.work.start} - {w.key for w in costs}, 0)
        fits = 0
        for index, (_, cell, value) in enumerate(costs):
            if value is None:
                continue
            before = [a for a in sources(cell) if a in best]
            if index and cell in best and value > best[cell]:
                return False
            if before and index and value:
                fits += 1
                rules = [
                    rule
                    for rule in rules
                    if any(math.isclose(rule(best[a], a, cell), value) for a in before)
                ]
            elif index and value and value != costs[0].value:
                return False
            best[cell] = value
        return bool(rules and fits)


def _changes(writes: Any) -> Log:
    """Only the writes that give a cell another value. At first, each has None."""
    now: dict[Place, Any] = {}
    changes = []
    for write in writes:
        if now.get(write.key) != write.value:
            now[write.key] = write.value
            changes.append(write)
    return changes
