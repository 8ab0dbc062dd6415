"""Judges for seeding: finding a seed, keeping one, and making many from one."""

import random
import re
from itertools import product
from numbers import Integral
from typing import Any

from mazelab.exercises import Answer, Fault, judge, show
from mazelab.maze import Maze
from mazelab.run import generate

NOW = 1_800_000_000
FEW_SEEDS = 2**24  # Among n seeds, the first repeat comes after about 1.25 √n draws.


@judge
def find_seed(find_seed: Answer) -> str:
    """find_seed(maze, now) is the backtracker's seed, from now - 60 to now, or else None."""
    for (rows, cols), age in zip([(5, 5), (5, 7)] * 3, (30, 7, 0, 60, 61, -1), strict=True):
        now = NOW + 100 * age
        maze = generate(rows, cols, "backtracker", seed=now - age)
        maze.seed = None
        got = find_seed(maze.read_only(), now)
        wanted = now - age if 0 <= age <= 60 else None
        if got == wanted:
            continue
        said = f"`{find_seed.call}` returned `{show(got)}`"
        if wanted is None:
            message = f"{said}, but no seed from `now - 60` to `now` makes this maze."
            raise Fault("false-seed", message, "Try only those seeds, and then return None.")
        hint = None
        if got == age:
            hint = "That is how many seconds ago it was made. Return the seed itself."
        elif isinstance(got, Maze):
            hint = "Return the seed, and not the maze that it makes."
        elif age in (0, 60):
            hint = "Both ends of the minute count, and `range` stops before its second number."
        elif rows != cols:
            hint = "Make each trial the size of this maze: `maze.rows` by `maze.cols`."
        elif got is None:
            hint = (
                'Make each trial with "backtracker", at the size of this maze, and return None '
                "only after the last one."
            )
        raise Fault("missed-seed", f"{said}, but the seed was {wanted}.", hint)
    return "It recovered every seed from its maze. A clock keeps no secrets."


@judge
def new_game(new_game: Answer) -> str:
    """new_game(seed=None) is (seed, maze, treasure), which that seed replays, in private."""
    games = [_game(new_game, seed) for seed in range(12)]
    for seed in 1, 2, 0:
        if _game(new_game, seed)[1] != games[seed][1]:
            hint = "0 counts as false, so `seed or ...` and `if not seed` throw it away."
            message = f"`{new_game.call}` gave two different mazes."
            raise Fault("not-seeded", message, hint if seed == 0 else None)
        if games[seed][0] != seed:
            raise Fault("seed-lost", f"`{new_game.call}` does not return {seed} as its seed.")
        if any(_game(new_game, seed)[2] != games[seed][2] for _ in range(4)):
            message = f"Seed {seed} does not put the treasure in the same place every time."
            raise Fault("not-seeded", message, "Choose it with a `Random` made from the seed.")
    for part, name in (1, "maze"), (2, "treasure"):
        if all(game[part] == games[0][part] for game in games):
            raise Fault("not-random", f"Every seed gives the same {name}.")
    _require_fresh_games(new_game)
    for arguments in (1,), ():
        _require_private_rng(new_game, *arguments)
    return "Every game can be replayed from its seed, and nobody else's dice are disturbed."


def _game(new_game: Answer, *seed: int) -> tuple[Any, ...]:
    game = new_game(*seed)
    if not (isinstance(game, tuple | list) and len(game) == 3 and isinstance(game[1], Maze)):
        raise Fault("wrong-type", f"`{new_game.call}` must return `seed, maze, treasure`.")
    return tuple(game)


def _require_fresh_games(new_game: Answer) -> None:
    """Fresh seeds differ from run to run, so no message quotes one."""
    games = [_game(new_game) for _ in range(20)]
    if any(game[0] is None for game in games):
        message = "`new_game()` returned None as its seed, so that game can never be played again."
        raise Fault("seed-lost", message, "Draw a seed, keep it, then use it.")
    if any(_game(new_game, game[0]) != game for game in games[:5]):
        message = "The seed that `new_game()` returned does not bring the same game back."
        raise Fault("seed-lost", message, "Make the maze and the treasure from that one seed.")
    if len({game[0] for game in games}) < len(games):
        message = "Of 20 games begun with no seed, some were given the same one."
        raise Fault("not-fresh", message, "A clock is too slow. Ask `secrets` for plenty of bits.")


def _require_private_rng(answer: Answer, *arguments: int) -> None:
    def disturbs_shared_rng(function: Any) -> bool:
        before = random.getstate()
        function(*arguments)
        return random.getstate() != before

    if answer.run(disturbs_shared_rng, answer.function):
        raise Fault(
            "shared-rng",
            "It seeds or draws from the rng that the whole program shares.",
            "Leave the module's own rng alone, and make a `Random` for yourself.",
        )


@judge
def region_seed(region_seed: Answer) -> str:
    """region_seed(world, row, col) is a whole number from 0 up, and different for each region."""
    near = [(world, *place) for world in (1, 2, 0) for place in product((0, 1, -1, -2), repeat=2)]
    far = [(1, 1, 11), (1, 11, 1), (11, 1, 1)]
    strides = [base**power for base, most in [(2, 32), (10, 9)] for power in range(1, most + 1)]
    far += [place for stride in strides for place in [(1, 0, stride), (1, stride, 0)]]
    regions: dict[Any, tuple[int, ...]] = {}
    for region in near + far:
        run = region_seed.attempt(*region)
        seed = region_seed(*region)
        said = f"`{region_seed.call}`"
        if re.search(r"(?<![\w.])hash\(", run.source):
            raise Fault(
                "not-seeded",
                f"{said} relies on `hash`, which does not promise the same number on every run.",
                "The hash of a text changes whenever Python starts. `Random(text)` does not.",
            )
        if seed != run.result:
            message = f"{said} gave two different seeds, so a region would change behind your back."
            raise Fault("not-seeded", message, "Use nothing but the three arguments.")
        if not isinstance(seed, Integral) or int(seed) < 0:
            message = f"{said} returned `{show(seed)}`, but a seed is a whole number from 0 up."
            hint = "Mix first. Then seed a `Random` with the mixture, and draw a large number."
            raise Fault("bad-seed", message, hint)
        if (other := regions.setdefault(seed, region)) != region:
            message = f"{said} and `{region_seed.name}{other}` are both {seed}: one maze twice."
            hint = _collision_hint(region, other, list(regions))
            raise Fault("collision", message, hint)
    if (largest := max(regions)) < FEW_SEEDS:
        raise Fault(
            "collision",
            f"No seed was above {largest:,}. With so few to choose from, expect two alike once "
            f"the player has seen about {1.25 * largest**0.5:,.0f} regions.",
            "Draw from far more values than this.",
        )
    _require_private_rng(region_seed, 1, 0, 0)
    return "Every region has a seed of its own, whenever it is visited."


def _collision_hint(a: tuple[int, ...], b: tuple[int, ...], seeds: list[int]) -> str:
    if list(map(abs, a)) == list(map(abs, b)):
        return "The signs have been lost, by `abs` or because `Random` ignores them."
    if "".join(map(str, a)) == "".join(map(str, b)):
        return "Run together, their digits are the same. Put something between the numbers."
    if a[1:] == b[1:]:
        return "Each world needs its own mazes, so `world` must count too."
    hint = "Arithmetic lets a change in one number cancel a change in another. Keep them apart."
    if max(seeds) < FEW_SEEDS:
        hint += " And if the seed is drawn at random, draw from far more values than this."
    return hint
