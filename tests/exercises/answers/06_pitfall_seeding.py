FRESH = "secrets.randbits(48)"
TEXT = 'f"{world} {row} {col}"'
MIXED = f"Random({TEXT}).getrandbits(48)"

ANSWERS = {
    "find_seed": {
        "wrong": [
            ("missed-seed", "Both ends", ("now + 1", "now")),
            ("missed-seed", "Both ends", ("now - 60", "now - 59")),
            ("missed-seed", '"backtracker"', ('"backtracker", ', "")),
            ("missed-seed", "size", ("maze.rows, maze.cols", "5, 5")),
            ("missed-seed", "seconds ago", ("return seed", "return now - seed")),
            ("missed-seed", "the seed was", "def find_seed(maze, now): return maze.seed"),
            ("missed-seed", "after the last one", ("    return None", "        return None")),
            ("missed-seed", "not the maze", ("return seed", "return maze")),
            ("false-seed", "return None", ("return None", "return seed")),
            ("missed-seed", "size of this maze", ("maze.rows, maze.cols", "10, 10")),
        ],
        "right": [
            """
def find_seed(maze, now):
    seeds = [now - age for age in range(61)]
    known = {ml.generate(*maze.shape, backtracker, seed=s).fingerprint: s for s in seeds}
    return known.get(maze.fingerprint)
""",
        ],
        "hints": {
            "by one second": ["range(now - 59, now + 1)", "range(now - 60, now + 0)"],
            "in that order": ["ml.generate(maze.cols, maze.rows,"],
        },
    },
    "new_game": {
        "wrong": [
            ("not-seeded", "0 counts as false", "stub"),
            ("not-seeded", "0 counts as false", ("seed is None", "not seed")),
            ("not-seeded", "treasure", ("Random(seed)", "Random()")),
            ("not-random", "same treasure", ("Random(seed)", "Random(1)")),
            ("seed-lost", "returned None", (FRESH, "None")),
            ("not-fresh", "clock", (FRESH, 'int(__import__("time").time())')),
            ("not-fresh", "clock", (FRESH, '__import__("time").time_ns()')),
            ("not-fresh", "far more values", (FRESH, "secrets.randbits(10)")),
            ("not-fresh", "far more values", (FRESH, "secrets.randbits(24)")),
            ("not-fresh", "far more values", (FRESH, "10**12 + 1000 * secrets.randbelow(10**6)")),
            (
                "not-fresh",
                "played already",
                (FRESH, "Random(secrets.randbits(10)).getrandbits(48)"),
            ),
            ("wrong-size", "6×9", ("6, 9", "9, 6")),
            ("wrong-type", "not a cell", ("ml.choose(maze.cells(), rng)", "rng.random()")),
            ("shared-rng", "whole program", (FRESH, "random.getrandbits(48)")),
            (
                "shared-rng",
                "whole program",
                ("rng = Random(seed)", "random.seed(seed); rng = random"),
            ),
            (
                "seed-lost",
                "same treasure back",
                """
def new_game(seed=None):
    maze = ml.generate(6, 9, seed=seed)
    return maze.seed, maze, ml.choose(maze.cells(), Random(seed))
""",
            ),
            ("wrong-type", "must return", ("return seed, maze", "return maze")),
        ],
        "right": [
            """
def new_game(seed=None):
    maze = ml.generate(6, 9, seed=seed)
    return maze.seed, maze, Random(f"treasure {maze.seed}").choice(maze.cells())
""",
            (FRESH, "secrets.randbits(32)"),
            (FRESH, "Random().randrange(10**9)"),
        ],
        "equivalent": {
            "47 or 49 bits are plenty too.": [
                f"seed = {FRESH} -> seed = secrets.randbits({bits})" for bits in (47, 49)
            ],
        },
        "hints": {"far more values": ["randbits(9)"]},
    },
    "region_seed": {
        "wrong": [
            ("collision", "cancel", (MIXED, "world + row + col + 10**12")),
            ("collision", "signs", (MIXED, "world * 10**6 + abs(row) * 1000 + abs(col)")),
            ("collision", "cancel", (MIXED, "(world + 1) * 10**6 + row * 1000 + col")),
            ("collision", "digits", (TEXT, 'f"{world}{row}{col}"')),
            ("collision", "`world`", (TEXT, 'f"{row} {col}"')),
            ("collision", "far more values", ("getrandbits(48)", "getrandbits(8)")),
            ("bad-seed", "from 0 up", (MIXED, "world + row + col")),
            ("bad-seed", "draw a large", (MIXED, TEXT)),
            ("not-seeded", "three arguments", (MIXED, FRESH)),
            ("not-seeded", "Python starts", (MIXED, f"abs(hash({TEXT}))")),
            (
                "not-seeded",
                "between visits",
                f"""
def region_seed(world, row, col, seen={{}}):
    return seen.setdefault((world, row, col), {FRESH})
""",
            ),
            ("collision", "far more values", ("getrandbits(48)", "randint(0, 10**6)")),
            (
                "shared-rng",
                "whole program",
                (MIXED, f"random.seed({TEXT}) or random.getrandbits(48)"),
            ),
        ],
        "right": [
            (MIXED, 'int.from_bytes(repr((world, row, col)).encode(), "big")'),
            (MIXED, f"int(Random({TEXT}).random() * 2**48)"),
        ],
        "equivalent": {
            "47 or 49 bits are plenty too.": [
                f"return {MIXED} -> return {MIXED.replace('48', bits)}".replace('"', "'")
                for bits in ("47", "49")
            ],
        },
        "hints": {
            **{f"`{name}` makes no": [f"takes {name} to be"] for name in ("world", "row", "col")},
            "far more values": ["getrandbits(9)"],
        },
    },
}
