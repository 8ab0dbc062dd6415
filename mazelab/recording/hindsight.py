"""What only the whole run shows: the current cell, backtracks, and takes that came to nothing."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from mazelab.core import Place
from mazelab.recording.frontiers import Frontier, moment
from mazelab.recording.places import Places
from mazelab.recording.readings import SAMPLE, Reading, entry_text, readings_of
from mazelab.recording.roles import Cast
from mazelab.recording.trace import Change, Entry, Step
from mazelab.recording.variables import CALL_STACK, Variables
from mazelab.recording.watchers import Stay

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
            extra[number or min(1, len(steps) - 1)].append(change)  # Step 0 changes nothing.
    steps = steps.copy()
    for number, changes in extra.items():
        event, text, line, depth, earlier = steps[number]
        steps[number] = Step(event, text, line, depth, (*earlier, *changes))
    return steps


def _frontier_changes(frontier: Frontier, places: Places) -> Timed:
    cells, origins, events = frontier.cells, frontier.origins, frontier.events()
    if frontier.log.unordered and cells:  # A set's order varies between runs.
        ranks = {stay: () if c is None else (places.rank(c),) for stay, c in cells.items()}
        events.sort(key=lambda event: (moment(event), ranks[event[0]]))
    entries: dict[object, Entry] = {}
    for stay, added in events:
        cell = cells.get(stay)
        if added:
            text = entry_text(cell if frontier.calls else stay.item, cell)
            text = "a call" if frontier.calls and cell is None else text
            entries[stay] = Entry(len(entries), cell, origins.get(stay), text)
        yield moment((stay, added))[0], Change("add" if added else "take", cell, entries[stay])


def _focus_changes(cast: Cast, variables: Variables, places: Places) -> Timed:
    """Follow the variable that holds the cell being worked on."""
    frontier = cast.frontier
    if frontier and (not frontier.readable or (places.carving and frontier.origins)):
        return  # It is a wall or a room that is worked on.
    if cursor := _best_cursor(cast, variables, places):
        reading, log = cursor
        current = None
        for step, value, glancing in log:
            if (cell := reading.read(value, places)) is not None and cell != current:
                current = cell
                if not glancing:  # `for cell in maze.neighbors(...)` moves nothing.
                    yield step, Change("focus", cell)
    elif frontier and frontier.calls:
        cells = frontier.cells.items()
        yield from ((stay.added, Change("focus", c)) for stay, c in cells if c is not None)


def _best_cursor(cast: Cast, variables: Variables, places: Places) -> tuple[Reading, Any] | None:
    if log := variables.cursors.get(("cell",)):  # It would win any tie, so spare the search.
        values = [value for _, value, _ in log[:SAMPLE]]
        if reading := next((each for each in readings_of(values, places) if each.is_plain), None):
            return reading, log
    at_hand, work = _at_hand(cast), cast.work
    best, most = None, 0.0
    for log in variables.cursors.values():
        sample = [each for each in log[:SAMPLE] if work.between(each[0], math.inf)]
        for reading, cells in readings_of([value for _, value, _ in sample], places).items():
            right = [each for each, c in zip(sample, cells, strict=True) if c in at_hand(each[0])]
            wanted = len(sample) if cast.frontier else min(len(sample), len(work.all))
            moves = sum(not glancing for *_, glancing in right) * len(log) / len(sample)
            if len(right) >= max(2, 0.6 * wanted) and moves > most:
                best, most = (reading, log), moves
    return best


def _at_hand(cast: Cast) -> Callable[[int], list[Place]]:
    """A function from a step to the cells that the run is then about to work on."""
    frontier, visits = cast.frontier, cast.work.visits
    served: dict[int, tuple[Place, Place]] = {0: (None, None)}  # The last taken, and the top.
    if frontier:
        waiting: dict[Stay, Place] = {}
        taken, stacked = None, frontier.discipline in ("stack", CALL_STACK)
        for stay, added in frontier.events()[: 20 * SAMPLE]:
            if added:
                waiting[stay] = frontier.cells[stay]
            else:
                taken = waiting.pop(stay)
            top = next(reversed(waiting.values()), None) if stacked else None
            served[moment((stay, added))[0]] = taken, top
    steps = list(served)

    def at_hand(step: int) -> list[Place]:
        upcoming = [visits.all[index].cell for index in visits.between(step + 1, math.inf)[:1]]
        cells = [*served[steps[bisect_right(steps, step) - 1]], *upcoming]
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
