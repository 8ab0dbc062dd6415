"""Telling whether an SVG or PDF is as mazelab wrote it, by a digest that it carries."""

import codecs
import hashlib
import re

_LABEL = "mazelab-seal-"
BLANK_SEAL = _LABEL + "0" * 32  # For a file's metadata. It keeps its length, as a PDF needs.
_SEAL = re.compile(_LABEL.encode() + rb"[0-9a-f]{32}")


def sealed(data: bytes) -> bytes:
    """The file, with its digest in place of the seal that it has."""
    # Git and editors may change line endings and indents, and add a byte-order mark.
    words = _SEAL.sub(b"", data).removeprefix(codecs.BOM_UTF8).split()
    digest = hashlib.sha256(b" ".join(words)).hexdigest()[:32]
    return _SEAL.sub(f"{_LABEL}{digest}".encode(), data)


def has_seal(data: bytes) -> bool:
    return bool(_SEAL.search(data))


def is_intact(data: bytes) -> bool:
    return has_seal(data) and sealed(data) == data
