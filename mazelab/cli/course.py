"""`mazelab course`: copy the lessons and open the first in JupyterLab."""

import os
import signal
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import quote

import click

from mazelab.cli.terminal import Failure, HomePath, note
from mazelab.run.paths import COURSE

DEFAULT_FOLDER = "my-course"
OWN_OPTIONS = ["--copy-only", "--update", "--lessons", "--no-solutions"]


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, type=click.UNPROCESSED, metavar="[DIR] [JUPYTERLAB OPTIONS]")
@click.option("--copy-only", is_flag=True, help="Do not start JupyterLab.")
@click.option("--update", is_flag=True, help="Bring older lessons up to date, and keep your work.")
@click.option(
    "--lessons",
    metavar="FOLDER",
    type=HomePath(path_type=Path),
    help="Hand out the notebooks, data and checks of a lecturer's edition.",
)
@click.option("--no-solutions", is_flag=True, help="Leave out the solutions. The hints stay.")
def course(
    words: tuple[str, ...], copy_only: bool, update: bool, lessons: Path | None, no_solutions: bool
) -> None:
    """Open the course in JupyterLab.

    The lessons are copied to DIR (by default, my-course) for you to work in. Only --update changes
    a file that is already there, and it backs up your work first. Rename a lesson to get a fresh
    copy of it. DIR remembers --lessons and --no-solutions.

    Options such as --no-browser and --port 9999 are passed on to JupyterLab. Ctrl-C stops it.
    """
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # This Python's kernel is the one with mazelab.
    folder, options = split_arguments(words)
    if copy_only and options:
        note(f"JupyterLab is not started, so these options are not used: {' '.join(options)}")
    lessons = lessons and lessons.resolve()
    again = "No work is lost. Run the same command again to finish."
    try:
        first = _prepare(folder, lessons, not no_solutions, update, copy_only)
    except ValueError as error:
        raise Failure(str(error)) from None
    except OSError as error:
        remedy = again if folder.is_dir() else "Name a folder that you can write to as DIR."
        raise Failure(
            f"Cannot copy the lessons to {folder}: {error.strerror} ({error.filename}). {remedy}"
        ) from None
    except KeyboardInterrupt:
        raise Failure(f"Stopped. {again}", code=1) from None
    if copy_only:
        return

    from jupyterlab.labapp import LabApp  # Slow, so only when it is needed.

    click.echo("Press Ctrl-C to stop JupyterLab.")
    # Without a terminal, or on Windows, Jupyter shuts its kernels down on SIGTERM only.
    signal.signal(signal.SIGINT, lambda *_: signal.raise_signal(signal.SIGTERM))
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{quote(first or '')}",
            "--ServerApp.jpserver_extensions=mazelab.teaching.server=True",
            "--allow-root",  # Containers have no other user. Loopback and the token still apply.
            "-y",  # Stop without asking.
            *options,
        ]
    )


def _prepare(
    path: Path, lessons: Path | None, solutions: bool, update: bool, copy_only: bool
) -> str | None:
    """Copy or update the lessons, and return the name of the one to open."""
    from mazelab.teaching.folders.handing_out import CourseFolder, SourceMissing

    folder = CourseFolder(path, click.echo)
    strips_solutions = folder.record.solutions and not solutions
    if folder.is_at(COURSE) or (lessons and folder.is_at(lessons)):
        if update or strips_solutions or (lessons and (copy_only or not folder.is_at(lessons))):
            raise ValueError(f"{path} is where lessons are handed out from. Name another DIR.")
        return folder.first_lesson()
    try:
        edition = folder.source(lessons, solutions)
    except (ValueError, OSError) as error:
        if update or lessons or strips_solutions or not folder.lessons:
            raise
        if not isinstance(error, SourceMissing):  # That is usual, on a student's computer.
            note(f"Cannot look for newer lessons. {error}")
        click.echo(f"Your lessons are in {path}.")
        return folder.first_lesson()

    if lessons and edition.left_out:
        note(
            "Left out, because only notebooks, data/ and checks/ are copied: "
            f"{', '.join(edition.left_out)}"
        )
    older = folder.older(edition)
    if older and not update:
        fault = "lessons with their solutions" if strips_solutions else "older lessons"
        message = (
            f"{path} holds {fault}: {', '.join(older)}.\nNothing was changed. To bring them up to "
            "date and keep your work, run this command again with --update."
        )
        if strips_solutions:
            raise ValueError(message)
        note(message)
    else:
        copied = folder.receive(edition)
        if update and (strays := folder.strays(edition)):
            click.echo(f"Not changed, because no new lesson has that name: {', '.join(strays)}")
        if update and (unknown := folder.unknown(edition)):
            click.echo(
                f"Too old to update, and left as they are: {', '.join(unknown)}. Rename them and "
                "run this again for fresh copies. Then copy your answers into the new files."
            )
        elif update and not older and not folder.unreadable:
            click.echo("The lessons are up to date.")
        if folder.mixed_versions:
            click.echo(
                "A cell that was kept may not work with the new cells around it. If it raises an "
                "error, replace it with its new version. If it has no new version, delete it."
            )
        if backups := folder.backups.latest:
            click.echo(f"The files as they were before are in {backups}")
        click.echo(f"Your lessons are in {path} (new files: {copied}).")
    if not solutions and (leaks := folder.with_solutions()):
        raise ValueError(
            f"There are still solutions in {path}, in files that may hold your work: "
            f"{', '.join(leaks)}. Move those away, or hand out from a new DIR."
        )
    if damaged := [name for name in folder.unreadable if name in edition.lessons]:
        message = (
            f"Cannot read {', '.join(damaged)}. A damaged lesson is left as it is: rename it to "
            f"get a fresh copy. JupyterLab may have your work in {path / '.ipynb_checkpoints'}."
        )
        if copy_only:
            raise ValueError(message)
        note(message)
    return folder.first_lesson(edition)


def split_arguments(words: Iterable[str]) -> tuple[Path, list[str]]:
    """Tell the folder from JupyterLab's options. Every option but a flag takes a value."""
    folders, options = [], []
    value_is_due = False
    for word in words:
        if word.startswith("-"):
            # JupyterLab would ignore a misspelt --no-solutions, and the solutions would go out.
            if meant := get_close_matches(word.partition("=")[0], OWN_OPTIONS, cutoff=0.8):
                raise click.UsageError(f"There is no option {word}. Did you mean {meant[0]}?")
            options.append(word)
            value_is_due = "=" not in word and not _is_flag(word.lstrip("-"))
        elif value_is_due:
            options.append(word)
            value_is_due = False
        else:
            folders.append(word)
    if len(folders) > 1:
        raise click.UsageError(
            f"Expected one folder, not {len(folders)}: {', '.join(folders)}. "
            "Put quotes around a name with spaces."
        )
    return Path(os.path.expanduser(folders[0] if folders else DEFAULT_FOLDER)).resolve(), options


def _is_flag(name: str) -> bool:
    from jupyter_server.serverapp import flags
    from jupyterlab.labapp import LabApp

    return name in flags or name in LabApp.flags
