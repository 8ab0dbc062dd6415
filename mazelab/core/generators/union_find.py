"""Union-find: which of the numbers 0, 1, 2, ... are in the same set?

`leader[item]` points toward the one item that stands for its whole set, and that one points at
itself. So `list(range(count))` puts each item in a set of its own.
"""


def find(leader: list[int], item: int) -> int:
    """The item that stands for this one's set."""
    while leader[item] != item:
        leader[item] = leader[leader[item]]  # Path halving: the next search is shorter.
        item = leader[item]
    return item


def union(leader: list[int], a: int, b: int) -> bool:
    """Merge the sets of a and b. Return False if they were one set already."""
    a, b = find(leader, a), find(leader, b)
    leader[max(a, b)] = min(a, b)
    return a != b
