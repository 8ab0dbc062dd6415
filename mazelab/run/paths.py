"""Where the library and the course are installed."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# A wheel carries the course inside the package. In a checkout it lies beside it.
COURSE = (PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent) / "notebooks"
CHECKS = COURSE / "checks"
