"""What can be said of a maze in numbers, from whether it is perfect to how hard it is."""

from mazelab.analysis.route_costs import route_cost
from mazelab.analysis.structure import Stats, distances, exit_counts, stats
