"""How the commands behave in a shell: output, one-line errors and exit codes."""

import errno
import io
import os
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from mazelab.formats.errors import MazeFileError

BAD_INPUT, NO_ROUTE, GAVE_UP = 2, 3, 4


class Failure(click.ClickException):
    """One line on standard error, and an exit code."""

    def __init__(self, message: str, code: int = BAD_INPUT) -> None:
        super().__init__(" ".join(message.split()))
        self.exit_code = code  # type: ignore[misc]


class Commands(click.Group):
    """A group that reports a usage mistake in one line."""

    def main(self, *args: Any, **options: Any) -> Any:
        # On Windows, click would turn --wall "*" into the names of the files in the folder.
        options["windows_expand_args"] = False
        if isinstance(sys.stdout, io.TextIOWrapper):  # A code page may lack a letter of a name.
            sys.stdout.reconfigure(errors="backslashreplace")
        return super().main(*args, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _brief_usage_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _brief_usage_errors():
            return super().invoke(ctx)


class HomePath(click.Path):
    """A path that may begin with ~, which no Windows shell expands."""

    def convert(self, value: Any, param: Any, ctx: Any) -> Any:
        return super().convert(os.path.expanduser(value), param, ctx)


@contextmanager
def _brief_usage_errors() -> Iterator[None]:
    try:
        yield
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        message = error.format_message()
        if isinstance(error, click.NoSuchOption) and re.fullmatch(r"-\d", error.option_name):
            message = "A size cannot be negative."
        command = error.ctx.command_path if error.ctx else "mazelab"
        raise Failure(f"{message} See {command} --help.") from None


@contextmanager
def reporting_bad_input() -> Iterator[None]:
    """Turn the library's errors into failures, with its keywords spelled as options."""
    try:
        yield
    except MazeFileError as error:
        raise Failure(error.worded(_as_option)) from None
    except (ValueError, TypeError) as error:
        raise Failure(str(error)) from None
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        raise Failure(f"{place}{error.strerror or error}.") from None
    except MemoryError:
        raise Failure("There is not enough memory. Try a smaller maze.") from None


def _as_option(name: str, value: object) -> str:
    if value is True:
        return f"--{name}"
    return f"--{name} {'ROW,COL' if value is ... else shlex.quote(str(value))}"


def emit(text: str) -> None:
    """Print in UTF-8 whatever the code page, and stop quietly if the reader has gone."""
    try:
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.write(b"\n")
        sys.stdout.buffer.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit.
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # A closed pipe is EINVAL on Windows.
            raise


def note(text: str) -> None:
    """Tell the user, on standard error, so that standard output holds only the result."""
    click.echo(text, err=True)
