"""Showing a value in a notebook, or on a page of the runnable site."""

import builtins


def display(value: object, **options: object) -> None:
    """IPython makes its `display` a builtin, and so does the site. Anywhere else, this prints."""
    if show := getattr(builtins, "display", None):
        show(value, **options)
    else:
        print(value)
