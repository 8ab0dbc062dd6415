LAST_SLOT = "len(items) - 1"

ANSWERS = {
    "take": {
        "wrong": [
            ("crashed", "last-item", "stub"),
            ("needless-move", "needless-move", "take = swap_pop"),
            ("too-many-moves", "too-many-moves", "take = erase"),
            ("wrong-rest", "gap-unfilled", ("< len(items)", "< len(items) - 1")),
            ("wrong-rest", "never-shortens", ("items.pop()", "items[-1]")),
            ("wrong-rest", "second-list", ("    last =", "    items = items.copy()\n    last =")),
            (
                "wrong-item",
                "overwrites-item",
                "def take(items, index): items[index] = items[-1]; return items.pop()",
            ),
            ("wrong-rest", "wrong-rest", ("index < len(items)", "item != last")),
            ("crashed", "last-item", ("index < len(items)", "items")),
        ],
        "right": [
            """
def take(items, index):
    if index != len(items) - 1:
        items[index], items[-1] = items[-1], items[index]
    return items.pop()
""",
        ],
        "hints": {
            "second-list": ["take takes items to be as in its first call"],
            "last-item": ["-> if True", "-> if index <= len(items)"],
            "returns-nothing": ["return item -> dropped"],
            "WRONG_WAY_ROUND": ["-> if index > len(items)"],
            "gap-unfilled": ["items[index] = last -> dropped"],
        },
    },
    "drop_stale": {
        "wrong": [
            ("still-stale", "skips-moved-wall", "stub"),
            ("too-many-moves", "too-many-moves", ("swap_pop(", "erase(")),
            (
                "still-stale",
                "second-list",
                """
def drop_stale(frontier, visited):
    frontier = [wall for wall in frontier if wall[1] not in visited]
""",
            ),
            (
                "crashed",
                "list-shrinks",
                ("while index < len(frontier)", "for index in range(len(frontier))"),
            ),
            ("wrong-rest", "tests-first-cell", ("if outside in", "if frontier[index][0] in")),
        ],
        "right": [
            """
def drop_stale(frontier, visited):
    for index in reversed(range(len(frontier))):
        if frontier[index][1] in visited:
            swap_pop(frontier, index)
""",
        ],
        "hints": {
            "second-list": ["drop_stale takes frontier to be as in its first call"],
            "WRONG_WAY_ROUND": ["while index < len(frontier) -> while index > len(frontier)"],
            "tests-first-cell": ["-> outside, _ = frontier[index]"],
        },
    },
    "discard": {
        "wrong": [
            ("crashed", "last-item", ("index < len(items)", "True")),
            ("wrong-positions", "old-position", ("where[last] = index", "pass")),
            ("wrong-positions", "keeps-removed", ("where.pop(item)", "where[item]")),
            (
                "too-slow",
                "searches",
                ("where.pop(item)", "items.index(item); del where[item]"),
            ),
            (
                "too-slow",
                "rebuilds-where",
                """
def discard(items, where, item):
    items.pop(where.pop(item))
    for slot, each in enumerate(items):
        where[each] = slot
""",
            ),
            ("wrong-positions", "keeps-removed", ("        where[last]", "    where[last]")),
        ],
        "right": [
            """
def discard(items, where, item):
    where[items[-1]] = where[item]
    swap_pop(items, where.pop(item))
""",
        ],
        "hints": {
            "last-item": ["-> if True", "-> if index <= len(items)"],
            "gap-unfilled": ["if index < len(items) -> dropped", "items[index] = last -> dropped"],
            "WRONG_WAY_ROUND": ["-> if index > len(items)"],
            "old-position": ["where[last] = index -> dropped"],
        },
    },
    "shuffle_in_place": {
        "wrong": [
            ("unfair", "draws-from-all", ("(last + 1)", "len(items)")),
            ("crashed", "past-the-end", (LAST_SLOT, "len(items)")),
            ("unfair", "of 4 items", (LAST_SLOT, "min(len(items), 3) - 1")),
            ("unfair", "shuffles of 20 items", (LAST_SLOT, "min(len(items), 10) - 1")),
            ("unfair", "of 2 items", ("    for", "    if len(items) < 3: return\n    for")),
            ("unfair", "second-list", ("    for", "    items = items.copy()\n    for")),
            (
                "not-in-place",
                "sorts",
                "def shuffle_in_place(items, rng): items.sort(key=lambda _: rng.random())",
            ),
            (
                "not-in-place",
                "not-in-place",
                """
def shuffle_in_place(items, rng):
    items[:] = [ml.pop_random(items, rng) for _ in range(len(items))]
""",
            ),
            ("unfair", "never-stays", ("(last + 1)", "last")),
            (
                "ready-made",
                "swaps yourself",
                "def shuffle_in_place(items, rng): rng.shuffle(items)",
            ),
            (
                "wrong-items",
                "wrong-items",
                (
                    "items[index], items[last] = items[last], items[index]",
                    "items[index] = items[last]",
                ),
            ),
            ("unfair", "always-last-slot", ("items[last] = items[last]", "items[-1] = items[-1]")),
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
            "not-seeded": [
                "shuffle_in_place takes items to be as in its first call",
                "random.Random(random.random())",
            ],
            "past-the-end": [
                "-> for last in range(0, len(items) - 1, -1)",
                "range(len(items) + 1,",
                "range(len(items) - 0,",
                "rng.random() + (last + 1)",
                "(last + 2)",
            ],
            "never-stays": ["(last + 0)"],
        },
    },
}
