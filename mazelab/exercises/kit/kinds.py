"""The rules that a tree may have grown by, in place of the one that was asked for."""

from mazelab.exercises import rules
from mazelab.exercises.kit.slips import Slip


def kind_slips(like: str) -> list[Slip]:
    """Why perfect mazes may be of another kind than the named generator's."""
    if "backtracker" in like:
        advice = "Open one wall of the newest cell, and continue from the cell behind it."
        late = (
            "A cell must stay unvisited until you carve into it, so that a newer corridor can "
            "reach it."
        )
    elif like == "prim":
        advice = "Pick one wall at random from the whole frontier, and open only that wall."
        late = "Let a later neighbour add its wall too, and mark the cell when you carve into it."
    elif like == "cell_prim":
        advice = late = (
            "Add a new cell's neighbours to the frontier, unless they are in it already. Do not "
            "carve to them yet. Remove a random cell from the frontier. Then carve to it from one "
            "of its neighbours in the maze, chosen at random."
        )
    else:
        return []
    slips = [
        Slip(
            "oldest-first",
            f"It continues from the oldest cell, as a queue does. {advice}",
            rule=rules.oldest,
        ),
        Slip(
            "newest-first",
            f"It continues from the newest cell, as a stack does. {advice}",
            rule=rules.newest,
        ),
        Slip(
            "all-at-once",
            f"It carves into all of a cell's new neighbours at once. {advice}",
            rule=rules.all_at_once,
        ),
        Slip(
            "first-finder",
            f"Every cell is entered from the first neighbour that found it. {late}",
            rule=rules.first_found,
        ),
        Slip(
            "picks-cells",
            "Every cell beside the tree has the same chance, but a cell behind two frontier walls "
            f"should have twice the chance. {advice}",
            rule=rules.by_cells,
        ),
        Slip(
            "picks-walls",
            "Every wall has the same chance, so a cell behind two frontier walls has twice the "
            f"chance. {advice}",
            rule=rules.growing,
        ),
    ]
    # The generator's own rule is no slip.
    own = {"prim": rules.growing, "cell_prim": rules.by_cells}.get(like, rules.newest)
    return [slip for slip in slips if slip.rule is not own]
