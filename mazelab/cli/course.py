"""`mazelab course`: copy the lessons and open the first in JupyterLab."""

import os
import signal
from collections.abc import Container, Iterable
from pathlib import Path

import click

from mazelab.teaching import lessons

DEFAULT_FOLDER = "my-course"


@click.command(context_settings={"ignore_unknown_options": True}, options_metavar="")
@click.argument("words", nargs=-1, type=click.UNPROCESSED, metavar="[DIR] [JUPYTERLAB OPTIONS]")
def course(words: tuple[str, ...]) -> None:
    """Open the course in JupyterLab.

    The lessons are copied to DIR (by default, my-course) for you to work in. A file that is
    already there is never overwritten: rename a lesson to get a fresh copy of it.

    Options such as --no-browser and --port 9999 are passed on to JupyterLab. Ctrl-C stops it.
    """
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # This Python's kernel is the one with mazelab.
    from jupyter_server.serverapp import flags
    from jupyterlab.labapp import LabApp  # Slow, so the other commands go without it.

    folder, options = split_arguments(words, {*flags, *LabApp.flags})
    try:
        copied = lessons.copy_lessons(folder)
    except OSError as error:
        raise click.ClickException(
            f"Cannot copy the lessons to {folder}: {error.strerror}. Name a folder that you can "
            "write to: mazelab course DIR"
        ) from None
    click.echo(f"Your lessons are in {folder} (new files: {len(copied)}). Press Ctrl-C to stop.")

    # Without a terminal, or on Windows, Jupyter shuts its kernels down on SIGTERM only.
    signal.signal(signal.SIGINT, lambda *_: signal.raise_signal(signal.SIGTERM))
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{lessons.FIRST}",
            "--ServerApp.jpserver_extensions=mazelab.teaching.server=True",
            "--allow-root",  # Containers have no other user. Loopback and the token still apply.
            "-y",  # Stop without asking.
            *options,
        ]
    )


def split_arguments(words: Iterable[str], flags: Container[str]) -> tuple[Path, list[str]]:
    """Tell the folder from JupyterLab's options. Every option but the `flags` takes a value."""
    folders, options = [], []
    value_is_due = False
    for word in words:
        if word.startswith("-"):
            options.append(word)
            value_is_due = "=" not in word and word.lstrip("-") not in flags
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
