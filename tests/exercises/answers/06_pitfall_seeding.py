FRESH = "secrets.randbits(48)"
TEXT = 'f"{world} {row} {col}"'
MIXED = f"Random({TEXT}).getrandbits(48)"

ANSWERS = {
    "find_seed": {
        "wrong": [
            ("missed-seed", "ends-of-minute", ("now + 1", "now")),
            ("missed-seed", "ends-of-minute", ("now - 60", "now - 59")),
            ("missed-seed", "default-generator", ('"backtracker", ', "")),
            ("missed-seed", "fixed-size", ("maze.rows, maze.cols", "5, 5")),
            ("missed-seed", "returns-age", ("return seed", "return now - seed")),
            ("missed-seed", "reads-the-seed", "def find_seed(maze, now): return maze.seed"),
            ("missed-seed", "returns-inside-loop", ("    return None", "        return None")),
            ("missed-seed", "returns-maze", ("return seed", "return maze")),
            ("false-seed", "return None", ("return None", "return seed")),
            ("missed-seed", "fixed-size", ("maze.rows, maze.cols", "10, 10")),
            ("missed-seed", "same-object", ("== maze", "is maze")),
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
            "returns-nothing": [
                "for seed in range(now - 60, now + 1) -> for seed in range(now + 1, now - 60)",
                "for seed in range(now - 60, now + 1) -> for seed in range(now + 60, now + 1)",
                "return seed -> dropped",
            ],
            "ends-of-minute": [
                "for seed in range(now - 60, now + 1) -> for seed in range(now - 60, now - 1)",
                "range(now - 59, now + 1)",
                "range(now - 60, now + 0)",
            ],
            "fixed-size": ["ml.generate(maze.cols, maze.rows,"],
        },
    },
    "new_game": {
        "wrong": [
            ("not-seeded", "zero-is-false", "stub"),
            ("not-seeded", "zero-is-false", ("seed is None", "not seed")),
            ("not-seeded", "treasure", ("Random(seed)", "Random()")),
            ("not-random", "same treasure", ("Random(seed)", "Random(1)")),
            ("seed-lost", "returned None", (FRESH, "None")),
            ("not-fresh", "clock", (FRESH, 'int(__import__("time").time())')),
            ("not-fresh", "clock", (FRESH, '__import__("time").time_ns()')),
            ("not-fresh", "few-seeds", (FRESH, "secrets.randbits(10)")),
            ("not-fresh", "few-seeds", (FRESH, "secrets.randbits(24)")),
            ("not-fresh", "few-seeds", (FRESH, "10**12 + 1000 * secrets.randbelow(10**6)")),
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
                "same treasure again",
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
        "hints": {"few-seeds": ["randbits(9)"]},
    },
    "region_seed": {
        "wrong": [
            ("collision", "cancels", (MIXED, "world + row + col + 10**12")),
            ("collision", "no-signs", (MIXED, "world * 10**6 + abs(row) * 1000 + abs(col)")),
            ("collision", "cancels", (MIXED, "(world + 1) * 10**6 + row * 1000 + col")),
            ("collision", "digits-run-together", (TEXT, 'f"{world}{row}{col}"')),
            ("collision", "ignores-world", (TEXT, 'f"{row} {col}"')),
            ("collision", "few-seeds", ("getrandbits(48)", "getrandbits(8)")),
            ("bad-seed", "0 or more", (MIXED, "world + row + col")),
            ("bad-seed", "bad-seed", (MIXED, TEXT)),
            ("not-seeded", "not-seeded", (MIXED, FRESH)),
            ("not-seeded", "hash", (MIXED, f"abs(hash({TEXT}))")),
            (
                "not-seeded",
                "between visits",
                f"""
def region_seed(world, row, col, seen={{}}):
    return seen.setdefault((world, row, col), {FRESH})
""",
            ),
            ("collision", "collision", ("getrandbits(48)", "randint(0, 10**6)")),
            (
                "shared-rng",
                "whole program",
                (MIXED, f"random.seed({TEXT}) or random.getrandbits(48)"),
            ),
            ("bad-seed", "float", ("getrandbits(48)", "random()")),
            ("collision", "cancels", (MIXED, "abs(world + row + col)")),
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
            "ignores-world": ["takes world to be"],
            "ignores-row": ["takes row to be"],
            "ignores-col": ["takes col to be"],
            "few-seeds": ["getrandbits(9)"],
        },
    },
}
