"""Choosing for each role the variable that explains most of the run. Names only break ties."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from mazelab.core.inputs import look_up
from mazelab.recording.log.facts import Log
from mazelab.recording.reading.frontiers import NAMES, Fit, best_fit, frontiers_in
from mazelab.recording.reading.places import Places
from mazelab.recording.reading.readings import WHOLE
from mazelab.recording.reading.scores import FEWEST_CELLS, Reader, Work
from mazelab.recording.reading.tables import columns_in
from mazelab.recording.reading.variables import Write, is_called, variables_in
from mazelab.recording.reading.visits import Visits

ROLES = ("frontier", "visited", "parents", "costs")
_NAMES = {
    "visited": ("visited", "seen", "closed", "explored"),
    "parents": ("parent", "parents", "came_from"),
}
Chosen = Mapping[str, str | None]


def checked_roles(roles: object) -> Chosen:
    if not isinstance(roles, Mapping | None):
        raise TypeError(f'roles must be a dict, such as {{"frontier": "todo"}}, not {roles!r}.')
    for role, name in (roles or {}).items():
        look_up("role", role, dict.fromkeys(ROLES))
        if not isinstance(name, str | None):
            raise TypeError(f'For the role "{role}", give the name of a variable as text, or None.')
    return roles or {}


class Program:
    """What the log shows of a program's variables, on any background."""

    def __init__(self, log: Log, chosen: Chosen) -> None:
        self.log, self.chosen, self.variables = log, chosen, variables_in(log)
        frontiers = frontiers_in(log, self.variables, chosen.get("frontier"))
        self.frontiers = [each for each in frontiers if self.allows("frontier", each.names)]

    def allows(self, role: str, names: list[str]) -> bool:
        return role not in self.chosen or is_called(self.chosen[role], names)


class Roles:
    """What plays each role on one background. `moments` are the steps at which it was at a cell."""

    def __init__(
        self, program: Program, places: Places, moments: list[Any], fit: Fit | None = None
    ) -> None:
        self.program, self.places, log = program, places, program.log
        self.fit = fit = fit or self._best_frontier(Visits(moments))
        self.work = work = Work(moments, fit, places)
        columns = columns_in(log, program.variables, places)
        self.readers = [Reader(log, column, places, work) for column in columns if column.writes]
        self.costs = self._best("costs", self._score_as_costs)
        self.parents = self._best("parents", self._score_as_parents)
        self.visited = self._best("visited", self._score_as_marks)
        # How much of the run is explained by the edges of the background.
        self.support = (fit.score if fit else 0) + len(self.numbers) + len(self.links)

    @property
    def numbers(self) -> list[Write]:
        return self.costs.numbers if self.costs else []

    @property
    def links(self) -> list[Write]:
        return (self.parents.links or self.parents.links_by(WHOLE)) if self.parents else []

    def names(self) -> dict[str, Any]:
        names: dict[str, Any] = dict.fromkeys(ROLES)
        names["frontier"] = self.fit and self.fit.frontier.names[0]
        names["visited"] = self.visited and self.visited.name
        names["parents"] = self.parents and self.parents.name
        if self.costs:
            names[self.costs.costs or "costs"] = self.costs.name
        return names

    def _best_frontier(self, visits: Visits) -> Fit | None:
        fits = [best_fit(each, self.places, visits) for each in self.program.frontiers]
        fits = [
            fit for fit in fits if "frontier" in self.program.chosen or self._is_used(fit, visits)
        ]
        return max(
            fits,
            key=lambda f: (bool(f.reading), round(f.score), f.frontier.word in NAMES),
            default=None,
        )

    def _is_used(self, fit: Fit, visits: Visits) -> bool:
        """One whose entries cannot be read still counts, if the run turns on it."""
        frontier, places = fit.frontier, self.places
        # What a generator only crosses cells off is the ones that it has yet to visit.
        is_pool = not frontier.found and frontier.stays[-1].added < frontier.begins
        if (
            places.carving
            and is_pool
            and len(frontier.stays) > FEWEST_CELLS
            and not fit.origins(places)
        ):
            return False
        if frontier.is_calls:
            return fit.score > 0 or bool(frontier.forks and visits.cells)
        return fit.score > 0 or bool(frontier.drives and (frontier.takes or fit.reading))

    def _best(self, role: str, score: Callable[[Reader], float]) -> Reader | None:
        """A variable that is chosen by name needs no score."""
        allowed = [each for each in self.readers if self.program.allows(role, each.column.names)]
        scores = {
            each: (score(each), _is_named(each, role), _is_named(each, "parents"))
            for each in allowed
        }
        best = max(scores, key=scores.__getitem__, default=None)
        return best if best and (scores[best][0] > 0 or role in self.program.chosen) else None

    def _score_as_costs(self, reader: Reader) -> float:
        is_costs = reader.may_be_table and reader.costs and not _is_named(reader, "parents")
        return len(reader.numbers) if is_costs else 0

    def _score_as_parents(self, reader: Reader) -> float:
        # With no search to be seen, they may as well be a union-find's.
        if not (reader.may_be_table and (self.work.all.cells or self.costs)):
            return 0
        # Numbers that add up are distances, even if each is also the name of a neighbour.
        if self._score_as_costs(reader) and type(reader.writes[-1].value) is not tuple:
            return 0
        return len({write.key for write in reader.links})

    def _score_as_marks(self, reader: Reader) -> float:
        if self.fit and reader.name == self.fit.frontier.names[0]:
            return 0
        # So short a run shows nothing, and then a name is all that there is to go by.
        is_short = len(set(self.work.all.cells)) < FEWEST_CELLS
        if is_short and reader.marks and _is_named(reader, "visited"):
            return math.inf
        return reader.score_as_marks() if self.work.all.cells else reader is self.costs


def _is_named(reader: Reader, role: str) -> bool:
    return reader.name.rpartition(".")[2] in _NAMES.get(role, ())
