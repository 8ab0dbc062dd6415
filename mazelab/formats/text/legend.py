"""What each symbol of a tile map means: wall, floor or an end. Text and tables share this."""

from mazelab.analysis.structure import distances
from mazelab.core import Cell
from mazelab.formats.errors import MazeFileError
from mazelab.formats.sketch import (
    STARTS,
    Flags,
    Hints,
    Mark,
    Sketch,
    gaps_in_border,
    is_walled,
    surrounds,
)
from mazelab.formats.text.page import MARKS, ROUTE, Page
from mazelab.formats.tile_maps import tile_map

BLOCKS = "█▓■"
WALLS = "#1%@Xx⬛🧱" + BLOCKS
BLANK = "␠"  # Stands for a space that a table gives as a value.
FLOORS = " 0.-_░□⬜" + BLANK
_WALLS_OR_MARKS = "@Xx"
NO_TILE = "{} is not 1 (wall), 0 (floor), S or 2 (start), or E or 3 (goal)."


def read(page: Page, hints: Hints, format: str) -> Sketch:
    """Give every symbol a meaning, or refuse. `hints.wall` is spelt in the page's characters."""
    given = hints.tiles_given(page.codes.shape)
    under_ends = "".join(page.character(*tile) for tile in given)
    symbols = [
        symbol
        for symbol, count in page.counts.items()
        # Whatever stands only where the caller says that an end is, is its mark.
        if count > under_ends.count(symbol) or symbol in set(WALLS) - set(_WALLS_OR_MARKS)
    ]
    wall = hints.wall or next((symbol for symbol in symbols if symbol in WALLS), "")
    marks, signs = _marks(page, wall, hints)
    floor = "".join(symbol for symbol in symbols if symbol not in wall + signs)
    solid = page.holds(wall)
    _refuse_numbering(page, format)
    _require_a_clear_wall(page, wall, floor, hints, format)

    sketch = Sketch(solid, marks, lines=page.rows, format=format)
    strays = "".join(each for each in floor[1:] if each in ROUTE + FLOORS[1:])
    if marks and not hints.wall and wall in _WALLS_OR_MARKS and page.counts.get(wall) == 1:
        strays += wall
    page.refuse_possible_ends(page.holds(strays), marks, hints, format)
    if hints.ends_missing(marks):
        sketch.doubts = [
            f"The one {page.name(symbol)} was read as floor, not as a start or a goal."
            for symbol in floor[1:]
            if page.counts[symbol] == 1 and symbol not in ROUTE + FLOORS
        ]
    if not hints.wall and wall == "1" and "0" in floor:
        sketch.doubts += _weigh_zero_as_wall(page, marks, given)
        if page.rows and not _is_lattice(solid) and not sketch.doubts:
            sketch.if_no_route = "If ones are the floor, name 0 as the wall."
    meanings = [
        f"{_listed(page, these)} for {meaning}"
        for these, meaning in ((wall, "wall"), (floor, "floor"))
        if set(these) & set(page.counts)
    ]
    kind = "tile text" if format == "tiles" else "a table"
    sketch.how = f"{kind} with {' and '.join(meanings)}" if meanings else kind
    return sketch


def _listed(page: Page, symbols: str) -> str:
    names = [page.name(symbol) for symbol in symbols if symbol in page.counts]
    return ", ".join(names[:5]) + " and more" * (len(names) > 5)


def _marks(page: Page, wall: str, hints: Hints) -> tuple[list[Mark], str]:
    """The marks, and the symbols that they use up."""
    signs = "".join(symbol for symbol in page.counts if symbol in MARKS and symbol not in wall)
    is_numeric = wall in ("0", "1", "") and set(page.counts) <= set("0123" + FLOORS + ROUTE)
    if not signs and is_numeric and not surrounds(page.holds("23")):
        signs = "".join(digit for digit in "23" if digit in page.counts)
        if len(signs) == 1 and hints.ends_missing():
            page.refuse(
                page.holds(signs),
                f"On its own, {signs} could mark a start, a goal or a cost.",
                "Use S and E, or pass {} and {}.",
                start=...,
                goal=...,
            )
        marks = page.marks(page.holds(signs))
        return [m._replace(letter="SE"[m.letter == "3"]) for m in marks], signs

    letters, among_spaces = set(signs.upper()), " " in page.counts
    if wall == "%" and letters <= {"P", "G"} and "." in page.counts and among_spaces:
        return page.marks(page.holds("Pp.")), signs + "."  # In Pacman, G is a ghost.
    if hints.goal is None and hints.format is None:
        if letters and letters <= set(STARTS) and (among_spaces or "P" in letters):
            page.refuse(
                page.holds(".".strip(wall)),
                "{} could be floor or a goal.",
                "Pass {}, or {} to read it as floor.",
                goal=...,
                format="tiles",
            )
        if letters == {"G"} and "@" in wall:
            page.refuse(
                page.holds(signs),
                "G could be a goal or, as in a Moving AI map, plain ground.",
                "Pass {} for a goal, or {} for ground.",
                format=["tiles", "movingai"],
            )
    return page.marks(page.holds(signs)), signs


def _refuse_numbering(page: Page, format: str) -> None:
    """Numbers along an edge would otherwise become tiles."""
    counting = "12345" if format == "table" else "123"
    for edge in *page.codes[:2], *page.codes.T[:3]:
        if counting in "".join(map(chr, edge[:40].tolist())).replace(" ", ""):
            cause = "The rows or columns seem to be numbered. Remove the numbers."
            raise MazeFileError(cause, *page.place(0, 0))


def _require_a_clear_wall(page: Page, wall: str, floor: str, hints: Hints, format: str) -> None:
    """Refuse where some symbol that would be floor could as well be wall."""
    if hints.format is None and {"_", "|"} <= set(floor):
        raise MazeFileError(
            "Thin walls drawn as _ and | cannot be read. Draw them as +--+.",
            advice="If each character is a whole tile, pass {}.",
            wall="_|",
        )
    if hints.format is None and "," in floor and set(floor) & set("[{('\""):
        raise MazeFileError("This looks like code. Leave only the maze's list of rows in it.")
    walls = sum(page.counts.get(symbol, 0) for symbol in wall)
    if hints.wall and (walls or len(floor) < 2):
        return
    if walls > (2 if wall in _WALLS_OR_MARKS else 0):
        doubtful = [
            each
            for each in floor
            if each not in FLOORS and (each not in ROUTE or surrounds(page.holds(each)))
        ]
    else:
        doubtful = [each for each in floor if each not in FLOORS]
        doubtful = doubtful or list(floor.replace(" ", "") if floor[1:] and not walls else "")
    if not doubtful:
        return
    likely = [page.values.get(each, each) for each in _likely_walls(page)]
    advice = f"Name all the walls, as in {' or '.join(['{}'] * len(likely))}."
    advice += " The rest will be floor."
    if hints.wall:
        raise MazeFileError("The wall that was named is not in it.", advice=advice, wall=likely)
    if page.counts[doubtful[-1]] == 1:
        advice += " If it marks the start or the goal, pass {} and {}."
    cause = "{} could be wall or floor."
    if format == "table" and {"0", "1"} & set(page.counts):
        cause = NO_TILE
    page.refuse(page.holds("".join(doubtful)), cause, advice, wall=likely, start=..., goal=...)


def _likely_walls(page: Page) -> list[str]:
    """Examples for advice: one where the choice is plain, and otherwise the two commonest."""
    symbols = [each for each in page.counts if each not in " .-" + BLANK] or list(page.counts)
    usual = [each for each in symbols[:3] if each in WALLS and page.counts[each] > 2]
    all_round = [each for each in symbols[:2] if surrounds(page.holds(each))]
    repeated = [each for each in symbols[:2] if page.counts[each] > 1]
    return list(dict.fromkeys(usual[:1] + all_round)) if usual else repeated or symbols[:1]


def _weigh_zero_as_wall(page: Page, marks: list[Mark], given: list[Cell]) -> list[str]:
    """Some programs write 1 for floor. Refuse if that fits as well, and doubt if it may."""
    zeros, ones = page.holds("0"), page.holds("1")
    if given and all(ones[tile] for tile in given):
        sign = "The start and the goal that you passed are on ones, as if those were floor."
    elif surrounds(ones):
        return []
    elif surrounds(zeros) or _is_lattice(zeros):
        gaps = gaps_in_border(zeros)
        ends = [mark.tile for mark in marks] or gaps
        mostly_ones = len(gaps) < 2 and is_walled(zeros) and zeros[1:-1, 1:-1].mean() < 0.5
        looks_walled = min(zeros.shape) > 4 and (mostly_ones or _is_lattice(zeros))
        if not looks_walled and _reach(~zeros, ends) <= max(4, ones.sum() / 2):
            return []
        sign = "The zeros run all round, as a wall would."
    elif not marks and not given and _reach(ones, [(0, 0), (len(ones) - 1, ones.shape[1] - 1)]):
        sign = "Ones lead from corner to corner, as floor would."
    else:
        ends = [mark.tile for mark in marks]
        if _reach(~zeros, ends) and (ones.sum() > zeros.sum() or not _reach(~ones, ends)):
            return ["Ones join the marks, as floor would. If they are floor, name 0 as the wall."]
        return []
    advice = "Pass {} if zeros are walls, or {} if ones are."
    raise MazeFileError(sign, advice=advice, wall=["0", "1"])


def _is_lattice(solid: Flags) -> bool:
    return min(solid.shape) > 4 and bool(solid[::2, ::2].all() and not solid[1::2, 1::2].any())


def _reach(floor: Flags, ends: list[Cell]) -> int:
    """How many tiles the first end can reach, or 0 unless the last is among them."""
    if len(ends) < 2 or not (floor[ends[0]] and floor[ends[-1]]):
        return 0
    reached = distances(tile_map(floor), ends[0]) >= 0
    return int(reached.sum()) * bool(reached[ends[-1]])
