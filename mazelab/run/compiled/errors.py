"""The one way in which compiling declines."""


class RunsPlainError(Exception):
    """The function is sound, but has to run as plain Python. The message says why."""
