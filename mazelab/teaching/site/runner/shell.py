"""Runs a page's cells. A request and its reply are JSON, and output is sent as it comes."""

import ast
import builtins
import json
import linecache
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from itertools import filterfalse
from types import ModuleType
from typing import NoReturn

import mazelab
from mazelab.display.browser.showing import display
from mazelab.display.browser.watch import run_watched, split_watch
from mazelab.run.compiled.errors import RunsPlainError
from mazelab.teaching.site.runner import controls, pictures
from mazelab.teaching.site.runner.needs import Step, as_python, needed, steps_of
from mazelab.teaching.site.runner.output import Output, notice

NOTEBOOK_ONLY = {"matplotlib", "PIL", "numba", "scipy", "IPython", "ipywidgets"}
STAND_INS = {
    "plot": pictures.plot,
    "gallery": pictures.gallery,
    "plot_reading": pictures.plot_reading,
    "animate": pictures.animate,
    "sliders": controls.Sliders,
    "explore": controls.explore,
    "walk": controls.Walk,
}


class Shell:
    """Its variables are always those of some statements of the page, run from the top down."""

    def __init__(self) -> None:
        vars(mazelab).update(STAND_INS)
        builtins.input = _no_input
        self._start_afresh()

    def _start_afresh(self) -> None:
        sys.modules["__main__"] = ModuleType("__main__")
        self.names = vars(sys.modules["__main__"])
        self.done: dict[tuple[int, int], BaseException | None] = {}  # What each step raised.
        self.sources: list[str] = []  # Down to the last cell that was run.
        self.before = self.names.copy(), self.done.copy()  # How things stood before that cell.

    def handle(self, text: str, send: Callable[[str], object]) -> str:
        request, self.output = json.loads(text), Output(send)
        self.steps: list[Step] = []  # Those above that the cell needs.
        reply: dict[str, object] = {}
        try:
            with self.output.capturing():
                if "panel" in request:
                    controls.move(**request)
                elif request:
                    self._run(**request)
        except BaseException as error:  # SystemExit too, which would end the interpreter.
            reply = {"failed": True, "lacks": _lacked(self._cause_of(error))}
            send(notice("", _described(error)))
        used = {step.place[0] for step in self.steps}
        return json.dumps(reply | {"verdict": self.output.verdict, "used": list(used)})

    def _run(self, cells: list[str], always: list[int]) -> None:
        """Run the last of the cells."""
        options = split_watch(cells[-1])[0]
        *above, source = sources = [as_python(split_watch(cell)[1]) for cell in cells]
        steps = steps_of(sources)
        own = [step for step in steps if step.place[0] == len(above)]
        wanted = set(re.findall(r"\w+", options or ""))
        for step in reversed(own):
            wanted = (wanted - step.defined) | step.used
        self.steps = needed(steps[: -len(own)], wanted, always)
        self._catch_up(sources)
        failures = filter(None, (self.done[step.place] for step in self.steps))
        if error := next(filterfalse(_lacked, failures), None):
            self.output.send(
                notice(
                    "This cell needs code from above, and that code failed:\n", _described(error)
                )
            )
        self.names["_ih"] = sources  # As in IPython. A pass notes the cells that it depends on.
        self.before = self.names.copy(), self.done.copy()
        result = None
        if options is None:
            for step in own:
                result = self._execute(step)
        else:
            self.sources = [*above, cells[-1]]  # Not its source, so a later cell starts afresh.
            result = run_watched(options, source, _file(source), self.names)
        if result is not None and not source.rstrip().endswith(";"):
            display(result)

    def _catch_up(self, sources: list[str]) -> None:
        """Run the needed steps unseen. Carry on from the last run, if that keeps them in order."""
        if len(self.sources) == len(sources):  # The same cell again, so forget what it defined.
            names, self.done = self.before
            self.names.clear()
            self.names.update(names)
            self.sources.pop()
        skipped = [step.place for step in self.steps if step.place not in self.done]
        is_unchanged = sources[: len(self.sources)] == self.sources
        if not is_unchanged or any(place < max(self.done, default=place) for place in skipped):
            self._start_afresh()
        self.sources = [*sources]
        for step in self.steps:
            if step.place not in self.done:
                with suppress(Exception, SystemExit), Output(lambda html: None).capturing():
                    self._execute(step)

    def _execute(self, step: Step) -> object:
        source = self.sources[step.place[0]]
        self.done[step.place] = None
        try:
            if isinstance(step.node, ast.Expr):
                code = compile(ast.Expression(step.node.value), _file(source), "eval")
            else:
                tree = ast.Module([step.node], []) if step.node else source
                code = compile(tree, _file(source), "exec")
            return eval(code, self.names)
        except BaseException as error:
            self.done[step.place] = self._cause_of(error)
            for name in step.lost_by_failing:
                self.names.pop(name, None)
            raise

    def _cause_of(self, error: BaseException) -> BaseException:
        """A name may be missing because a step above failed."""
        for step in reversed(self.steps):
            cause = self.done.get(step.place)
            if cause and isinstance(error, NameError) and error.name in step.lost_by_failing:
                return cause
        return error


def _file(source: str) -> str:
    """A name under which tracebacks, players and checks can find the source."""
    name = f"<cell {hash(source):x}>"
    linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
    return name


def _lacked(error: BaseException) -> str | None:
    """The library that only the notebook has, if that is what went wrong."""
    if isinstance(error.__context__, RunsPlainError):
        return "numba"
    name = str(error.name).partition(".")[0] if isinstance(error, ModuleNotFoundError) else None
    return name if name in NOTEBOOK_ONLY else None


def _described(error: BaseException) -> str:
    """A traceback through the reader's own code."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename.startswith("<cell ")]
    return re.sub(r'File "<cell .*?>", ', "", "".join(report.format(chain=False)))


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("There is no keyboard input here. Write the values into the code.")
