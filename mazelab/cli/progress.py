"""`mazelab progress`: which exercises have passed, and what comes next."""

from pathlib import Path

import click

from mazelab.cli.course import DEFAULT_FOLDER
from mazelab.cli.terminal import Failure, HomePath, emit, note


@click.command()
@click.argument("folder", metavar="[DIR]", type=HomePath(path_type=Path), required=False)
def progress(folder: Path | None) -> None:
    """Show what has passed, what was tried, and what comes next.

    This reads the notebooks in DIR as they were last saved, and runs nothing. DIR is my-course
    by default or, if there is none, the folder that you are in.
    """
    from mazelab.teaching.folders.progress import (
        ROUTES,
        Status,
        next_lesson,
        next_on_route,
        read_lesson,
    )

    folder = folder or Path(DEFAULT_FOLDER if Path(DEFAULT_FOLDER).is_dir() else ".")
    lessons = []
    for path in sorted(folder.glob("[!.]*.ipynb")):
        try:
            lessons.append(read_lesson(path))
        except OSError as error:
            note(f"Skipped {path.name}: {error.strerror}.")
        except ValueError:
            note(
                f"Skipped {path.name}: it is damaged. JupyterLab may have a copy in "
                f"{folder / '.ipynb_checkpoints'}."
            )
    if not (lessons := [lesson for lesson in lessons if lesson.exercises]):
        raise Failure(
            f"Found no lessons in {folder.absolute()}. Name the folder that holds yours, "
            "or begin with: mazelab course"
        )

    width = max(len(lesson.file) for lesson in lessons)
    for lesson in lessons:
        score = f"{len(lesson.having(Status.PASSED))} of {len(lesson.exercises)} passed"
        emit(f"{lesson.file:{width}}  {score if lesson.started else 'not started'}")
        for status in Status:
            if lesson.started and (names := lesson.having(status)):
                emit(f"    {status.value}: {', '.join(names)}")
    ahead = next_lesson(lessons)
    emit(
        f"\nNext: {ahead.left[0]}, in {ahead.file}"
        if ahead
        else "\nEvery exercise here has passed."
    )
    if of_the_course := [lesson for lesson in lessons if lesson.of_the_course]:
        for name, route in ROUTES.items():
            number = next_on_route(of_the_course, route)
            emit(f"    {name}: {'finished' if number is None else f'lesson {number:02} is next'}")
    emit(
        "\nThis shows your notebooks as you last saved them. To update it, run a check and save "
        "its notebook."
    )
