"""What only the whole run shows: the current cell, backtracks, and takes that came to nothing."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from mazelab.recording.frontiers import Frontier
from mazelab.recording.places import Place, Places
from mazelab.recording.readings import SAMPLE, Reading, entry_text, readings_of
from mazelab.recording.roles import Cast
from mazelab.recording.trace import Change, Entry, Step
from mazelab.recording.variables import CALL_STACK, Variables

Timed = Iterator[tuple[int, Change]]  # Changes, each with the number of its step.


def explained(
    steps: list[Step], cast: Cast, variables: Variables, places: Places, ran_dry: bool
) -> list[Step]:
    """The steps, with all that the variables in each role did."""
    frontier, rank = cast.frontier, places.rank
    marks = sorted(cast.marks, key=lambda write: (write.step, rank(write.key)))
    steps = with_changes(
        steps,
        _frontier_changes(frontier, places) if frontier else iter(()),
        ((step, Change("mark" if flag else "unmark", cell)) for step, cell, flag in marks),
        ((step, Change("link", cell, parent)) for step, cell, parent in cast.links),
        ((step, Change("cost", cell, cost)) for step, cell, cost in cast.costs),
        _focus_changes(cast, variables, places),
    )
    if frontier and frontier.discipline == CALL_STACK:
        return with_changes(steps, _judge_calls(steps))
    stacked = frontier is not None and frontier.discipline == "stack"
    return with_changes(steps, _judge_takes(steps, stacked, ran_dry))


def with_changes(steps: list[Step], *sources: Timed) -> list[Step]:
    extra = defaultdict(list)
    for source in sources:
        for number, change in source:
            extra[number].append(change)
    steps = steps.copy()
    for number, changes in extra.items():
        event, text, line, depth, earlier = steps[number]
        steps[number] = Step(event, text, line, depth, (*earlier, *changes))
    return steps


def _frontier_changes(frontier: Frontier, places: Places) -> Timed:
    cells, origins, events = frontier.cells, frontier.origins, frontier.events()
    if getattr(frontier.log, "unordered", False) and cells:  # A set's order varies between runs.
        events.sort(key=lambda event: _in_order(event, cells[event[0]], places))
    entries: dict[Any, Entry] = {}
    for stay, added in events:
        cell = cells.get(stay)
        if added:
            text = entry_text(cell if frontier.calls else stay.item, cell)
            entries[stay] = Entry(len(entries), cell, origins.get(stay), text)
        step = stay.added if added else stay.taken or 0
        yield step, Change("add" if added else "take", cell, entries[stay])


def _in_order(event: tuple[Any, bool], cell: Place, places: Places) -> tuple[Any, ...]:
    stay, added = event
    moment = (stay.added, 1) if added else (stay.taken, 2 * (stay.taken == stay.added))
    return *moment, () if cell is None else (places.rank(cell),)


def _focus_changes(cast: Cast, variables: Variables, places: Places) -> Timed:
    """Follow the variable that holds the cell being worked on."""
    frontier, work = cast.frontier, cast.work
    if frontier and (not frontier.readable or (places.carving and frontier.origins)):
        return  # It is a wall or a room that is worked on.
    at_hand = _at_hand(cast)
    options: list[tuple[tuple[bool, float], Reading, Any]] = []
    for names, log in sorted(variables.cursors.items(), key=lambda item: item[0] != ("cell",)):
        if options and options[0][0][0]:
            break  # Its name would win any tie.
        for reading, cells in readings_of([value for _, value, _ in log[:SAMPLE]], places).items():
            right = [
                each for each, cell in zip(log, cells, strict=False) if cell in at_hand(each[0])
            ]
            hits, moves = len(right), sum(not glancing for *_, glancing in right)
            wanted = len(cells) if frontier else min(len(cells), len(work.all))
            follows, named = hits >= max(2, 0.6 * wanted), names == ("cell",) and reading.is_plain
            if follows or named:
                options.append(((named, moves * len(log) / len(cells)), reading, log))
    if not options:
        if frontier and frontier.calls:
            cells_of = frontier.cells
            stays = (stay for stay in frontier.stays if cells_of[stay] is not None)
            yield from ((stay.added, Change("focus", cells_of[stay])) for stay in stays)
        return
    _, reading, log = max(options, key=lambda option: option[0])
    current = None
    for step, value, glancing in log:
        if (cell := reading.read(value, places)) is not None and cell != current:
            current = cell
            if not glancing:  # `for cell in maze.neighbors(...)` moves nothing.
                yield step, Change("focus", cell)


def _at_hand(cast: Cast) -> Any:
    """A function from a step to the cells that the run is then about to work on."""
    frontier, visits = cast.frontier, cast.work.visits
    if not frontier:
        return lambda step: [visits.all[i].cell for i in visits.between(step, math.inf)[:1]]
    served: dict[int, tuple[Place, Place]] = {}  # From each step on: the last taken, and the top.
    waiting: dict[Any, Place] = {}
    taken, stacked = None, frontier.discipline in ("stack", CALL_STACK)
    for stay, added in frontier.events()[: 20 * SAMPLE]:
        if added:
            waiting[stay] = frontier.cells[stay]
        else:
            taken = waiting.pop(stay)
        top = next(reversed(waiting.values()), None) if stacked else None
        served[stay.added if added else stay.taken or 0] = taken, top
    moments = list(served)

    def at_hand(step: int) -> list[Place]:
        latest = bisect_right(moments, step) - 1
        upcoming = [visits.all[index].cell for index in visits.between(step, math.inf)[:1]]
        cells = [*(served[moments[latest]] if latest >= 0 else ()), *upcoming]
        return [cell for cell in cells if cell is not None]

    return at_hand


def _judge_calls(steps: list[Step]) -> Timed:
    """A recursive call that returns is a backtrack, unless it did nothing at all."""
    idle = None
    for number, step in enumerate(steps):
        for kind, cell, detail in step.changes:
            if kind == "take":
                yield number, Change("discard" if detail is idle else "backtrack", cell, detail)
            if kind != "focus":
                idle = detail if kind == "add" else None


def _judge_takes(steps: list[Step], stacked: bool, ran_dry: bool) -> Timed:
    """Find which takes were backtracks, and which came to nothing."""
    waiting: dict[int, Place] = {}  # By the entry's serial.
    worked_on: set[int] = set()
    idle, since = None, 0  # The entry last taken, until something comes of it, and its step.
    for number, step in enumerate(steps):
        if not step.changes:
            continue
        taken = [change.detail for change in step.changes if change.kind == "take"]
        for entry in taken:
            del waiting[entry.serial]
            if idle:
                yield _end_of_turn(steps, since, number), Change("discard", idle.cell, idle)
            idle = entry if len(taken) == 1 else None  # A whole wave may be swapped at once.
            since = number
            if entry.serial in worked_on:
                idle = None
                yield number, Change("backtrack", entry.cell, entry)
        waiting |= {c.detail.serial: c.cell for c in step.changes if c.kind == "add"}
        for kind, cell, _ in step.changes:
            top = next(reversed(waiting), None)
            in_place = stacked and not idle and kind in ("look", "focus")
            if in_place and top is not None and waiting[top] == cell:
                worked_on.add(top)
            if kind not in ("take", "focus"):
                idle = None
    if idle and ran_dry:
        yield _end_of_turn(steps, since, len(steps)), Change("discard", idle.cell, idle)


def _end_of_turn(steps: list[Step], taken: int, following: int) -> int:
    """The last step before the loop comes round again: the line that passes the entry over."""
    turn = steps[taken:following]
    for depth in sorted({step.depth for step in turn if step.depth <= steps[taken].depth})[::-1]:
        own = [(number, step) for number, step in enumerate(turn, taken) if step.depth == depth]
        top = min(step.line for _, step in own)
        for (number, step), (_, then) in pairwise(own):
            if then.line == top < step.line and then.source is step.source:
                return number
    return taken
