GAP_HINTS = {
    "This is the last item": ["-> if True", "-> if index <= len(items)"],
    "not moved into the gap": ["-> if index > len(items)", "items[index] = last -> dropped"],
}
LAST_SLOT = "len(items) - 1"

ANSWERS = {
    "take": {
        "wrong": [
            ("crashed", "This is the last item", "stub"),
            ("needless-move", "Pop first", "take = swap_pop"),
            ("too-many-moves", "shifts", "take = erase"),
            ("wrong-rest", "not moved into the gap", ("< len(items)", "< len(items) - 1")),
            ("wrong-rest", "Shorten the list", ("items.pop()", "items[-1]")),
            ("wrong-rest", "second list", ("    last =", "    items = items.copy()\n    last =")),
            (
                "wrong-item",
                "before you overwrite",
                "def take(items, index): items[index] = items[-1]; return items.pop()",
            ),
            ("wrong-rest", "positions, not values", ("index < len(items)", "item != last")),
        ],
        "right": [
            """
def take(items, index):
    if index != len(items) - 1:
        items[index], items[-1] = items[-1], items[index]
    return items.pop()
""",
        ],
        "hints": GAP_HINTS,
    },
    "drop_stale": {
        "wrong": [
            ("still-stale", "in its new place", "stub"),
            ("too-many-moves", "Fill each from the end", ("swap_pop(", "erase(")),
            (
                "still-stale",
                "only makes a new one",
                """
def drop_stale(frontier, visited):
    frontier = [wall for wall in frontier if wall[1] not in visited]
""",
            ),
            (
                "crashed",
                "The list shrinks",
                ("while index < len(frontier)", "for index in range(len(frontier))"),
            ),
            ("wrong-rest", "second cell", ("if outside in", "if frontier[index][0] in")),
        ],
        "right": [
            """
def drop_stale(frontier, visited):
    for index in reversed(range(len(frontier))):
        if frontier[index][1] in visited:
            swap_pop(frontier, index)
""",
        ],
        "hints": {"second cell is visited": ["-> outside, _ = frontier[index]"]},
    },
    "discard": {
        "wrong": [
            ("crashed", "no gap left", ("index < len(items)", "True")),
            ("wrong-positions", "new position", ("where[last] = index", "pass")),
            ("wrong-positions", "still in `where`", ("where.pop(item)", "where[item]")),
            (
                "too-slow",
                "search a list",
                ("where.pop(item)", "items.index(item); del where[item]"),
            ),
            (
                "too-slow",
                "only the item that moves",
                """
def discard(items, where, item):
    items.pop(where.pop(item))
    for slot, each in enumerate(items):
        where[each] = slot
""",
            ),
        ],
        "right": [
            """
def discard(items, where, item):
    where[items[-1]] = where[item]
    swap_pop(items, where.pop(item))
""",
        ],
        "hints": {
            **GAP_HINTS,
            "it was not moved": ["if index < len(items) -> dropped"],
            "has its old one": ["where[last] = index -> dropped"],
        },
    },
    "shuffle_in_place": {
        "wrong": [
            ("unfair", "not from the whole list", ("(last + 1)", "len(items)")),
            ("crashed", "last slot", (LAST_SLOT, "len(items)")),
            ("unfair", "order of 4 items", (LAST_SLOT, "min(len(items), 3) - 1")),
            ("unfair", "shuffles of 20 items", (LAST_SLOT, "min(len(items), 10) - 1")),
            ("unfair", "order of 2 items", ("    for", "    if len(items) < 3: return\n    for")),
            ("unfair", "second list", ("    for", "    items = items.copy()\n    for")),
            (
                "not-in-place",
                "sorts",
                "def shuffle_in_place(items, rng): items.sort(key=lambda _: rng.random())",
            ),
            (
                "not-in-place",
                "Leave each drawn item",
                """
def shuffle_in_place(items, rng):
    items[:] = [ml.pop_random(items, rng) for _ in range(len(items))]
""",
            ),
            ("unfair", "stay put", ("(last + 1)", "last")),
            (
                "ready-made",
                "swaps yourself",
                "def shuffle_in_place(items, rng): rng.shuffle(items)",
            ),
            (
                "wrong-items",
                "overwritten",
                (
                    "items[index], items[last] = items[last], items[index]",
                    "items[index] = items[last]",
                ),
            ),
        ],
        "right": [
            """
def shuffle_in_place(items, rng):
    for first in range(len(items)):
        other = rng.randrange(first, len(items))
        items[first], items[other] = items[other], items[first]
""",
            """
def shuffle_in_place(items, rng):
    for new in range(len(items)):
        for slot in range(new, rng.randint(0, new), -1):
            items[slot - 1], items[slot] = items[slot], items[slot - 1]
""",
        ],
        "equivalent": {
            "Slot 0 can only swap with itself.": [
                "for last in range(len(items) - 1, 0, -1) -> "
                "for last in range(len(items) - 1, -1, -1)"
            ],
        },
        "hints": {
            "other than `rng`": ["random.Random(random.random())"],
            "It asked for slot": [
                "range(len(items) + 1,",
                "range(len(items) - 0,",
                "rng.random() + (last + 1)",
                "(last + 2)",
            ],
            "stay put": ["(last + 0)"],
        },
    },
}
