"""Numbers in sentences."""


def count(number: int, noun: str) -> str:
    """A number and its noun.

    >>> count(1, "maze"), count(2500, "maze")
    ('1 maze', '2,500 mazes')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
