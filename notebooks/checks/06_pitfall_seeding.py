"""Judges for seeding: finding a seed, keeping one, and making many from one."""

import math
import random
import re
import time
from itertools import pairwise, product
from numbers import Integral
from typing import Any

from mazelab.core import Maze
from mazelab.exercises import Answer, Fault, judge, show
from mazelab.exercises.state import leaving_no_trace
from mazelab.run import generate

NOW = 1_800_000_000
FEW_SEEDS = 2**24  # Among n seeds, the first repeat comes after about 1.25 √n draws.
FRESH_GAMES = 300  # Enough for 1,024 seeds to repeat about 40 times, and 2**24 hardly ever.


@judge
def find_seed(find_seed: Answer) -> str:
    """find_seed(maze, now) is the backtracker's seed, from now - 60 to now, or else None."""
    for shape, age in zip([(5, 5), (5, 7)] * 3, (23, 7, 0, 60, 61, -1), strict=True):
        now = NOW + 100 * age
        got = find_seed(_unlabelled(shape, now - age), now)
        wanted = now - age if 0 <= age <= 60 else None
        if got == wanted:
            continue
        said = f"`{find_seed.call}` returned `{show(got)}`"
        if wanted is None:
            message = f"{said}, but no seed from `now - 60` to `now` makes this maze."
            raise Fault("false-seed", f"{message} It should return None.")
        hint, maze = None, find_seed.last_run.maze
        if got is None:
            hint = _missed_hint(find_seed, shape, now, age)
        elif isinstance(got, Maze):
            hint = "Return the seed, and not the maze that it makes."
        elif age and got == age:
            hint = "That is how many seconds ago it was made. Return the seed itself."
        message = f"{said}, but the seed was {wanted}, which is `now - {age}`."
        raise Fault("missed-seed", message, hint, maze=maze)
    return "It recovered every seed from its maze. A seed from the clock is easy to find."


def _unlabelled(shape: tuple[int, int], seed: int, generator: str = "backtracker") -> Maze:
    maze = generate(*shape, generator, seed=seed)
    maze.seed = None
    return maze.read_only()


def _missed_hint(find_seed: Answer, shape: tuple[int, int], now: int, age: int) -> str | None:
    """Change one thing about the maze that it missed, and see whether it then finds the seed."""

    def finds(shape: tuple[int, int], age: int, generator: str = "backtracker") -> bool:
        result = find_seed.attempt(_unlabelled(shape, now - age, generator), now).result
        return isinstance(result, Integral) and int(result) == now - age

    if age in (0, 60) and finds(shape, 59 if age else 1):
        return "It misses this seed by one second. Both ends of the minute count."
    if finds(shape, age, "prim"):
        return 'Its trials use "prim", the default generator. The site uses "backtracker".'
    for side in 5, 8, 10:
        if (side, side) != shape and finds((side, side), age):
            return (
                f"It does find that seed for a {side}×{side} maze. Each trial must be the size of "
                "this maze: `maze.rows` by `maze.cols`, in that order."
            )
    if any(finds(shape, end) and not finds(shape, beside) for end, beside in [(60, 59), (0, 1)]):
        return "It finds only the seed at one end of the minute. Give up only after the last one."
    return None


@judge
def new_game(new_game: Answer) -> str:
    """new_game(seed=None) is (seed, maze, treasure), which that seed replays, in private."""
    games = [_game(new_game, seed) for seed in range(12)]
    for seed in 1, 2, 0:
        # Seed 0 comes last, so a fault there is one that other seeds do not have.
        zero = None if seed else "0 counts as false, so `seed or ...` and `if not seed` discard it."
        if _game(new_game, seed)[1] != games[seed][1]:
            raise Fault("not-seeded", f"`{new_game.call}` gave two different mazes.", zero)
        if games[seed][0] != seed:
            raise Fault("seed-lost", f"`{new_game.call}` does not return {seed} as its seed.")
        if any(_game(new_game, seed)[2] != games[seed][2] for _ in range(4)):
            message = f"Seed {seed} repeats its maze, but does not repeat its treasure."
            raise Fault("not-seeded", message, zero)
    for part, name in (1, "maze"), (2, "treasure"):
        if all(game[part] == games[0][part] for game in games):
            raise Fault("not-random", f"Every seed gives the same {name}.")
    _require_fresh_games(new_game)
    _require_private_rng(new_game, 1)
    _require_private_rng(new_game)
    return "Every game can be replayed from its seed, and the shared rng is not disturbed."


def _game(new_game: Answer, *seed: int) -> tuple[Any, ...]:
    game = new_game(*seed)
    if not (isinstance(game, tuple | list) and len(game) == 3 and isinstance(game[1], Maze)):
        raise Fault("wrong-type", f"`{new_game.call}` must return `seed, maze, treasure`.")
    if (maze := game[1]).shape != (6, 9):
        message = (
            f"`{new_game.call}` made a maze of {maze.rows}×{maze.cols}, but the game's is 6×9."
        )
        raise Fault("wrong-size", message)
    if game[2] not in maze:
        message = f"`{new_game.call}` put the treasure at `{show(game[2])}`, which is not a cell."
        raise Fault("wrong-type", message)
    return tuple(game)


def _require_fresh_games(new_game: Answer) -> None:
    """Fresh seeds differ from run to run, so no message quotes one."""
    games = [_game(new_game) for _ in range(5)]
    if any(game[0] is None for game in games):
        message = "`new_game()` returned None as its seed, so that game can never be played again."
        raise Fault("seed-lost", message)
    for part, name in (1, "maze"), (2, "treasure"):
        if any(_game(new_game, game[0])[part] != game[part] for game in games):
            message = f"The seed that `new_game()` returned does not bring the same {name} back."
            raise Fault("seed-lost", message)
    games += [_game(new_game) for _ in range(FRESH_GAMES - len(games))]
    said = f"In {FRESH_GAMES} games begun with no seed,"
    if all(isinstance(game[0], Integral) for game in games):
        _require_many_seeds([int(game[0]) for game in games], said)
    if len({game[1].fingerprint for game in games}) < FRESH_GAMES - 2:
        raise Fault("not-fresh", f"{said} several got a maze that had been played already.")


def _require_many_seeds(seeds: list[int], said: str) -> None:
    """Judge by the order and range of the seeds, as waiting for a repeat would depend on luck."""
    steps = [b - a for a, b in pairwise(seeds)]
    if sum(step < 0 for step in steps) < len(steps) / 10:
        on_time = any(abs(seeds[-1] // 10**digits - int(time.time())) < 600 for digits in range(10))
        hint = "It reads the clock, which anyone can do. Ask `secrets` for plenty of bits."
        message = f"{said} each seed was easy to guess from the one before."
        raise Fault("not-fresh", message, hint if on_time else None)
    if (max(seeds) - min(seeds)) // math.gcd(*steps) < FEW_SEEDS:
        raise Fault(
            "not-fresh",
            f"{said} the seeds came from a range of at most {FEW_SEEDS:,} values. With so few, "
            "two players will get the same game within a few thousand games, or much sooner.",
            "Draw the seed from far more values. Each extra bit doubles their number.",
        )


def _require_private_rng(answer: Answer, *arguments: int) -> None:
    def disturbs_shared_rng(function: Any) -> bool:
        before = random.getstate()
        function(*arguments)
        return random.getstate() != before

    if answer.run(disturbs_shared_rng, answer.function):
        call = f"`{answer.name}({', '.join(map(str, arguments))})`"
        message = f"{call} seeds or draws from the rng that the whole program shares."
        raise Fault("shared-rng", f"{message} Every function of the `random` module uses that one.")


@judge
def region_seed(region_seed: Answer) -> str:
    """region_seed(world, row, col) is a whole number from 0 up, and different for each region."""
    near = [(world, *place) for world in (1, 2, 0) for place in product((0, 1, -1, -2), repeat=2)]
    far = [(1, 1, 11), (1, 11, 1), (11, 1, 1)]
    strides = [base**power for base, most in [(2, 32), (10, 9)] for power in range(1, most + 1)]
    far += [place for stride in strides for place in [(1, 0, stride), (1, stride, 0)]]
    far += [(1 + stride, 0, 0) for stride in strides]
    regions: dict[Any, tuple[int, ...]] = {}
    for region in near + far:
        with leaving_no_trace(region_seed.session.slots):  # Another day remembers nothing.
            run = region_seed.attempt(*region)
        seed = region_seed(*region)
        said = f"`{region_seed.call}`"
        if re.search(r"(?<![\w.])hash\(", run.source):
            raise Fault(
                "not-seeded",
                f"{said} relies on `hash`, which does not promise the same number on every run.",
                "The hash of a text changes whenever Python starts, and -1 and -2 have one hash. "
                "`Random(text)` has neither fault.",
            )
        if seed != run.result:
            message = f"{said} gave two different seeds, so the region would change between visits."
            raise Fault("not-seeded", message, "It depends on more than the three arguments.")
        if not isinstance(seed, Integral) or int(seed) < 0:
            message = f"{said} returned `{show(seed)}`, but a seed is a whole number from 0 up."
            hint = "Seed a `Random` with this text, and draw a large number from it."
            raise Fault("bad-seed", message, hint if isinstance(seed, str) else None)
        if (other := regions.setdefault(seed, region)) != region:
            message = f"{said} and `{region_seed.name}{other}` are both {seed}: one maze twice."
            raise Fault("collision", message, _collision_hint(region_seed, region, other))
    if (largest := max(regions)) < FEW_SEEDS:
        raise Fault(
            "collision",
            f"No seed was above {largest:,}. With so few to choose from, expect two alike once "
            f"the player has seen about {1.25 * largest**0.5:,.0f} regions.",
            "Draw from far more values than this.",
        )
    _require_private_rng(region_seed, 1, 0, 0)
    return "Every region has a seed of its own, whenever it is visited."


def _collision_hint(region_seed: Answer, a: tuple[int, ...], b: tuple[int, ...]) -> str | None:
    """One collision may be luck, so try others that the same mistake would cause."""

    def seeds(*regions: Any) -> list[Any]:
        return [region_seed.attempt(*region).result for region in regions]

    def collide(*regions: Any) -> bool:
        first, *others = seeds(*regions)
        return first is not None and all(other == first for other in others)

    def with_part(part: int, value: int) -> list[int]:
        return [value if index == part else old for index, old in enumerate((3, 5, 7))]

    for part, name in enumerate(["world", "row", "col"]):
        if collide(*(with_part(part, value) for value in (2, 9, 40, 1001))):
            return f"`{name}` makes no difference to the seed."
    if list(map(abs, a)) == list(map(abs, b)) and all(
        collide([n * times for n in a], [n * times for n in b]) for times in (3, 17)
    ):
        return "The signs have been lost, by `abs` or because `Random` ignores them."
    if collide((1, 23, 456), (1, 234, 56), (1, 2, 3456)):
        return "Run together, their digits are the same. Put something between the numbers."
    if all(collide([n + more for n in a], [n + more for n in b]) for more in (3, 17, 101)):
        return "Arithmetic lets a change in one number cancel a change in another. Keep them apart."
    huge = seeds(*((7**n, 11**n, 13**n) for n in range(10, 30)))
    if all(isinstance(seed, Integral) and int(seed) < FEW_SEEDS for seed in huge):
        return "Its seeds are small numbers even for huge regions. Draw from far more values."
    return None
