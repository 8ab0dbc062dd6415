"""The changes that draw each role, and what only the whole run shows: backtracks and discards."""

from collections import defaultdict
from collections.abc import Iterable

from mazelab.recording.log.facts import Log
from mazelab.recording.reading.frontiers import Fit, Frontier
from mazelab.recording.reading.readings import MOSTLY, SAMPLE
from mazelab.recording.reading.roles import Roles
from mazelab.recording.trace import Change, Entry, Step
from mazelab.recording.values import BRIEF, text, values_in

Timed = Iterable[tuple[int, Change]]  # Changes, each after the number of its step.


def explained(roles: Roles, facts: Timed, ran_dry: bool) -> list[Step]:
    """The steps, with the facts and all that the variables in each role did."""
    fit, rank, log = roles.fit, roles.places.rank, roles.program.log
    marks = sorted(
        roles.visited.marks if roles.visited else [], key=lambda w: (w.step, rank(w.key))
    )
    steps = with_changes(
        log.steps,
        facts,
        _frontier_changes(roles, fit) if fit else _walk(roles),
        ((step, Change("mark" if flag else "unmark", cell)) for step, cell, flag in marks),
        ((step, Change("link", cell, parent)) for step, cell, parent in roles.links),
        ((step, Change("cost", cell, cost)) for step, cell, cost in roles.numbers),
    )
    if not fit:
        return steps
    sees_work = bool(facts) or not fit.frontier.sources
    return with_changes(steps, _verdicts(log, steps, fit.frontier, sees_work, ran_dry))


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


def _frontier_changes(roles: Roles, fit: Fit) -> Timed:
    frontier, cells = fit.frontier, roles.work.cells
    origins = dict(zip(frontier.stays, fit.origins(roles.places), strict=False))
    entries: dict[object, Entry] = {}
    for step, stay, added in frontier.events:
        cell, origin = cells.get(stay), origins.get(stay)
        if added:
            is_record = getattr(stay.item, "kind", "") in ("object", "dict") and cell is not None
            written = text(cell if is_record else stay.item, step, BRIEF)
            origin = None if origin == cell else origin
            priority = None if stay.item == cell else _first_number(stay.item, step)
            entries[stay] = Entry(len(entries), cell, origin, written, priority)
        yield step, Change("add" if added else "take", cell, entries[stay])
        # The work moves on to the new top of a stack, or back to the entry below.
        if frontier.backtracks:
            cell = cell if added else cells.get(frontier.sources.get(stay, [None])[0])
        if cell is not None and (frontier.backtracks or not (added or stay.dropped or origins)):
            yield step, Change("focus", cell)


def _first_number(item: object, step: int) -> float | None:
    first = next(iter(values_in(item, step)), None)
    return first if isinstance(first, int | float) else None


def _walk(roles: Roles) -> Timed:
    """With no frontier, follow the variable that most often names the next cell to be worked on."""
    turns, calls = roles.work.turns, dict.fromkeys(roles.program.log.running[:SAMPLE])
    best, most, find = [], 1, roles.places.find
    for values in (each for call in calls for each in call.values.values()):
        sample = values[:SAMPLE]
        right = sum(find(value) in turns.near(step)[-1:] for step, value in sample)
        if right > most and right >= MOSTLY * len(sample):
            best, most = values, right
    return [(step, Change("focus", find(value))) for step, value in best if find(value) is not None]


def _verdicts(
    log: Log, steps: list[Step], frontier: Frontier, sees_work: bool, ran_dry: bool
) -> Timed:
    """Which takes were backtracks, and which entries came to nothing."""
    idle, since = None, 0  # The entry whose turn it is, until something comes of it, and its step.
    top, worked_on = None, set()  # The newest entry, and those that were looked at while newest.
    for number, step in enumerate(steps):
        for kind, cell, entry in step.changes:
            is_backtrack = kind == "take" and (frontier.backtracks or entry in worked_on)
            if is_backtrack:
                is_idle = entry is idle and frontier.is_calls
                yield number, Change("discard" if is_idle else "backtrack", cell, entry)
            elif kind == "take" and idle and since < number:
                yield _end_of_turn(log, since, number) or since, Change("discard", idle.cell, idle)
            if kind in ("add", "take"):
                top = entry if kind == "add" and frontier.discipline == "stack" else None
            elif kind == "look" and top and cell == top.cell:
                worked_on.add(top)
            if kind == ("add" if frontier.is_calls else "take"):
                # A whole wave may be swapped at once, and some work cannot be seen.
                is_done = is_backtrack or (frontier.in_place and not frontier.is_calls)
                idle = entry if since < number and sees_work and not is_done else None
                since = number
            elif kind != "focus" and not (kind == "read" and idle and cell == idle.cell):
                idle = None  # To read its own cell is only to test it.
    # If the loop never came round again, the last entry ended the search.
    if (
        idle
        and ran_dry
        and not frontier.backtracks
        and (end := _end_of_turn(log, since, len(steps)))
    ):
        yield end, Change("discard", idle.cell, idle)


def _end_of_turn(log: Log, taken: int, following: int) -> int | None:
    """The last step before the loop comes round again: the line that passes the entry over."""
    lines = [line for line, _ in log.loops[taken][-1:]]
    return next((at - 1 for at in range(taken + 1, following) if log.steps[at].line in lines), None)
