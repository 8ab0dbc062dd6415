"""Choosing a variable for each role, by what it did. Names only break ties."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from mazelab.core.inputs import look_up
from mazelab.recording.frontiers import Frontier, best_frontier, possible_frontiers
from mazelab.recording.places import Places
from mazelab.recording.table_logs import possible_tables
from mazelab.recording.tables import Log, Table
from mazelab.recording.trace import Step
from mazelab.recording.variables import CALL_STACK, Variables, last_name
from mazelab.recording.visits import visits_in
from mazelab.recording.watchers import Values
from mazelab.recording.work import Work

ROLES = ("frontier", "visited", "parents", "costs")
_MARK_NAMES = ("visited", "seen", "closed", "explored")
_PARENT_NAMES = ("parent", "parents", "came_from")
_TELLING = (*_MARK_NAMES, *_PARENT_NAMES, "distance")
Chosen = Mapping[str, str | None]
T = TypeVar("T", Frontier, Table)


class Cast(NamedTuple):
    """What plays each role, with its log."""

    names: dict[str, str | None]
    frontier: Frontier | None
    marks: Log
    links: Log
    costs: Log
    work: Work
    contenders: list[Any]  # The watchers of all that could play some role.


def checked_roles(roles: object) -> Chosen:
    if not isinstance(roles, Mapping | None):
        raise TypeError(f'roles must be a dict, such as {{"frontier": "todo"}}, not {roles!r}.')
    for role, name in (roles or {}).items():
        look_up("role", role, dict.fromkeys(ROLES))
        if not isinstance(name, str | None):
            raise TypeError(f'For the role "{role}", give the name of a variable as text, or None.')
    return roles or {}


def cast(variables: Variables, steps: list[Step], places: Places, chosen: Chosen) -> Cast:
    visits = visits_in(steps, places)
    frontiers = possible_frontiers(variables, places, visits)
    frontier = best_frontier(frontiers)
    if "frontier" in chosen:
        called = [each for each in frontiers if each.calls and chosen["frontier"] == CALL_STACK]
        called = called or _called(chosen["frontier"], frontiers)
        frontier = max(called, key=lambda each: each.recall, default=None)
    work = Work(visits, frontier)
    tables = possible_tables(variables, places, work)
    # So short a run shows nothing, and then a name is all that there is to go by.
    hinted = [each for each in tables if len(work.of) < 3 and _is_named(each, _TELLING)]
    timely = [each for each in tables if each in hinted or _is_timely(each)]

    def choose(role: str, eligible: list[Table], merit: Callable[[Table], Any]) -> Table | None:
        if role in chosen:
            called = _called(chosen[role], tables)
            eligible = [each for each in called if each in eligible] or called
            return max(eligible, key=lambda each: each.timely, default=None)
        return max(eligible, key=merit, default=None)

    parents = choose(
        "parents",
        with_links := [each for each in timely if each.links],
        lambda each: (each.is_direct, len(_final(each.links)), _is_named(each, _PARENT_NAMES)),
    )
    costs = choose(
        "costs",
        with_costs := [each for each in timely if each.costs],
        lambda each: (each.is_direct, len(_final(each.costs)), len(each.costs)),
    )
    marking = [each for each in timely if each in hinted or _could_mark(each, frontier)]
    most = max((each.recall for each in marking), default=0)
    marks = choose(
        "visited",
        [each for each in marking if each.recall >= 0.6 * most],
        lambda each: (*_merit_as_marks(each), each is parents, each is costs),
    )
    names = {
        "frontier": (CALL_STACK if frontier.calls else frontier.name) if frontier else None,
        "visited": f"{'not in ' * marks.inverted}{marks.name}" if marks else None,
        "parents": parents.name if parents else None,
        "costs": costs.name if costs else None,
    }
    contenders = [each.log for each in frontiers if each.eligible]
    contenders += [each.source for each in (*marking, *with_links, *with_costs)]
    return Cast(
        names,
        frontier,
        marks.marks if marks else [],
        (parents.links or parents.parents_by()) if parents else [],
        (costs.costs or costs.numbers()) if costs else [],
        work,
        contenders,
    )


def _merit_as_marks(table: Table) -> tuple[object, ...]:
    """What counts, from most to least."""
    marks = table.marks
    return (
        table.starts_in_time,
        len({write.step for write in marks}) > 0.4 * len(marks),  # It does not mark in batches.
        table.keeps,
        not table.has_walls,
        table.is_flags and table.tested,
        _is_named(table, _MARK_NAMES),
        table.tested,
        table.source is not None,  # A container, before a field of the frontier's entries.
        _is_named(table, _PARENT_NAMES),
        table.is_flags and not table.inverted,
        table.recall,
    )


def _is_timely(table: Table) -> bool:
    """Whether it is written in step with the work, and often enough for that to mean something."""
    if table.timely < 0.7 or _is_named(table, _TELLING):
        return table.timely >= 0.7
    keyed = isinstance(table.source, Values) and table.source.shape is None
    telling = table.tested or len(table.marks) > 2 or (keyed and bool(table.links or table.costs))
    return telling and len({write.step for write in table.writes}) > 1


def _could_mark(table: Table, frontier: Frontier | None) -> bool:
    if frontier and not frontier.calls and table.name == frontier.name and not table.inverted:
        return False
    if not (table.tested or table.is_flags or table.links or table.costs):
        return False  # A list of walls, or of each cell's neighbours.
    covers = table.recall >= 0.3 or (table.tested and table.is_flags and table.keeps)
    return covers and (table.keeps or (table.tested and table.holds_current))


def _final(log: Log) -> set[object]:
    return {cell for cell, value in {w.key: w.value for w in log}.items() if value is not None}


def _is_named(table: Table, names: Sequence[str]) -> bool:
    return last_name(table.name) in names


def is_called(wanted: str | None, name: str) -> bool:
    """`self.queue`, `queue` and `solver.queue.items` all answer to "queue" or "self.queue"."""
    return wanted is not None and f".{wanted.removeprefix('self.')}." in f".{name}."


def _called(wanted: str | None, candidates: list[T]) -> list[T]:
    exact = [each for each in candidates if each.name == wanted]
    return exact or [each for each in candidates if is_called(wanted, each.name)]
