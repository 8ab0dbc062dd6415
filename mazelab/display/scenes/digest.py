"""A digest of what a picture shows, which is the same on every machine.

Notebook tests cannot compare pictures, whose bytes depend on fonts and library builds. So every
picture carries a digest as its plain text, and the tests compare that.
"""

import hashlib
from collections.abc import Iterable

import numpy as np


def digest(parts: Iterable[object]) -> str:
    """Twelve characters that depend on every part. Arrays are rounded, to hide float noise."""
    total = hashlib.sha256()
    for part in parts:
        if isinstance(part, np.ndarray):
            numbers = np.ma.filled(part.astype("<f8"), -1.0)
            total.update((numbers.round(5) + 0.0).tobytes())  # Adding 0 turns -0 into 0.
            part = part.shape
        total.update(repr(part).encode())
    return total.hexdigest()[:12]
