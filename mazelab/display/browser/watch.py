"""`%%watch`: run a notebook's cell as usual, and show the run in a player."""

import ast
import re
from types import FunctionType
from typing import Any

from mazelab.display.browser.showing import display

RESULT = "__watched__"  # Holds the value of a cell's last line for a moment.


def register(shell: Any) -> None:
    shell.register_magic_function(watch, "cell")


def watch(line: str, cell: str) -> object:
    """Run this cell, and step through it with all its variables.

    The options of `record` may follow, as in `%%watch max_steps=200_000, on=graph`.
    """
    from IPython import get_ipython

    __tracebackhide__ = True
    shell = get_ipython()
    source = shell.transform_cell(cell)
    file = shell.compile.cache(source, shell.displayhook.prompt_count)
    return run_watched(line, source, file, shell.user_ns)


watch._ipython_magic_no_var_expand = True  # type: ignore[attr-defined]  # Braces are Python's.


def run_watched(line: str, source: str, file: str, names: dict[str, object]) -> object:
    """`line` holds the options. `linecache` must know the source by the name of its file."""
    # Late, as every `import mazelab` in a notebook loads this file.
    from mazelab.display.browser.player import player
    from mazelab.recording.record import record
    from mazelab.recording.trace import CELL_NAME

    __tracebackhide__ = True
    options = _options(line, names)
    tree = ast.parse(source, file)
    match tree.body:
        case [*_, ast.Expr(value) as last] if not source.rstrip().endswith(";"):
            kept = ast.Assign([ast.Name(RESULT, ast.Store())], value)
            tree.body[-1] = ast.fix_missing_locations(ast.copy_location(kept, last))
    script = FunctionType(compile(tree, file, "exec"), names, CELL_NAME)
    trace = record(script, **options)
    display(player(trace))
    if trace.exception:
        raise trace.exception.with_traceback(_from_file(trace.exception.__traceback__, file))
    return names.pop(RESULT, None)


def split_watch(cell: str) -> tuple[str | None, str]:
    """The options after `%%watch`, or None if the cell is not watched, and the code."""
    found = re.match(r"\s*%%watch\b(.*)\n?", cell)
    return (found[1], cell[found.end() :]) if found else (None, cell)


def _options(line: str, names: dict[str, object]) -> dict[str, Any]:
    try:
        return eval(f"(lambda *, max_steps=None, on=None, roles=None: vars())({line}\n)", names)
    except (SyntaxError, TypeError) as error:
        raise ValueError(
            f"%%watch takes only max_steps=, on= and roles=, with commas between, not {line!r}. "
            "The code goes on the lines below."
        ) from error


def _from_file(traceback: Any, file: str) -> Any:
    """Without the frames of the recorder."""
    while traceback and traceback.tb_frame.f_code.co_filename != file:
        traceback = traceback.tb_next
    return traceback
