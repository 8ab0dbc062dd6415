"""Turning what each watcher logged into a table, by working out which values are blanks."""

import math
from collections import Counter
from numbers import Real
from typing import Any, NamedTuple

from mazelab.recording.places import Places
from mazelab.recording.snapshots import GONE, Write, identity
from mazelab.recording.tables import Log, Table
from mazelab.recording.variables import Variables
from mazelab.recording.work import Work


class _Column(NamedTuple):
    name: str
    writes: Log
    tested: bool
    shape: tuple[int, ...] | None
    source: Any


def possible_tables(variables: Variables, places: Places, work: Work) -> list[Table]:
    """Every container, and every field of the program's objects, as a table."""
    tables, columns = [], []
    for variable in variables.found.values():
        name, tested = variable.name, variable.tested
        if (
            (members := variable.members)
            and members.stays
            and (tested or not _is_fleeting(members))
        ):
            tables.append(Table(name, _membership(members), tested, places, work, members))
            if members.takes and members.stays[-1].added < (members.takes[0].taken or 0):
                left = [Write(stay.taken or 0, stay.item, True) for stay in members.takes]
                if len(members.stays) >= max(3, places.count / 5):
                    tables.append(Table(name, left, tested, places, work, members))
                    tables[-1].inverted = True
        if (values := variable.values) and values.writes and not variable.counts_down:
            columns.append(_Column(name, values.writes, tested, values.shape, values))
    for (kind, field), writes in variables.snapshots.fields.items():
        name = f"{kind}.{field}" if kind not in ("dict", "list") else f"[{field!r}]"
        if kind != "list" or _is_overwritten(writes):
            columns.append(_Column(name, writes, field in variables.tested_fields, None, None))
    for name, writes, tested, shape, source in columns:
        mixed = len(shape or ()) == 2
        logs = [_since_filled(writes, work, mixed)] if _is_overwritten(writes) else []
        logs += [[_unless_blank(write) for write in writes]] if shape is None else []
        if any(write.value for write in writes[:2]) or writes[0].value is None:
            logs.reverse()  # On a tie, a key is a mark by being there, unless it comes with a 0.
        options = [Table(name, log, tested, places, work, source) for log in logs if log]
        best = max(options, key=lambda each: round(each.timely, 1), default=None)
        if best and (source or best.has_one_key_a_cell):
            tables.append(best)
    return tables


def _is_fleeting(members: Any) -> bool:
    return 2 * sum(stay.dropped for stay in members.takes) > len(members.stays)


def _is_overwritten(writes: Log) -> bool:
    return len({identity(write.key) for write in writes}) < len(writes)


def _membership(members: Any) -> Log:
    events = [(stay.added, 1, stay.item) for stay in members.stays]
    events += [(stay.taken, -1, stay.item) for stay in members.takes]
    if not members.takes:
        return [Write(step, item, True) for step, _, item in events]
    held: Counter[str] = Counter()  # An item that is there twice stays marked when one leaves.
    log = []
    for step, change, item in sorted(events, key=lambda event: (event[0], -event[1])):
        held[key := repr(item)] += change
        if held[key] == max(0, change):
            log.append(Write(step, item, True if held[key] else GONE))
    return log


def _unless_blank(write: Write) -> Write:
    value = write.value
    blank = value is False or (isinstance(value, Real) and not math.isfinite(value))
    return write._replace(value=GONE) if blank else write


def _since_filled(writes: Log, work: Work, mixed: bool) -> Log:
    """The log of a table that is filled with blanks first. A `mixed` one may picture the maze."""
    ready: dict[object, Write] = {}  # Each key's last write before the work began.
    firsts: dict[object, object] = {}
    for write in writes:
        key = identity(write.key)
        if key not in ready or write.step < work.begins:
            ready[key] = write
            firsts.setdefault(key, write.value)
    counts = Counter(repr(write.value) for write in ready.values())
    if len(counts) > 2 and not mixed:
        return []
    blanks = {key: write.value for key, write in ready.items()}
    for key, (_, _, value) in ready.items():  # A rare value marks the start, or the first moves.
        count, picture = counts[repr(value)], len(counts) > 2 and type(value) is str
        if (
            value != firsts[key]
            and count <= max(1 + (len(ready) > 2), min(5, len(ready) // 4))
            and not picture
        ):
            blanks[key] = firsts[key]
        elif count == 1 and len(counts) == 2 < len(ready):
            blanks[key] = next(write.value for write in ready.values() if write.value != value)
    log = []
    for write in writes:
        key = identity(write.key)
        blank = write.value == blanks[key] and type(write.value) is type(blanks[key])
        if write.step > ready[key].step or (write is ready[key] and not blank):
            log.append(write._replace(value=GONE) if blank else write)
    return log
