"""Imports go one way, as docs/architecture.md shows. Those inside functions count too."""

import ast
from graphlib import TopologicalSorter

from mazelab.paths import PACKAGE

# From the bottom up.
LAYERS = [
    "exact paths plurals inputs grids algorithm maze randomness tiles tile_arrays",
    "graph_dicts graph_inputs graph as_typed shapes",
    "generators solvers",
    "compiled run terrain",
    "analysis",
    "recording",
    "formats",
    "display",
    "exercises",
    "teaching",
    "__init__",
    "cli",
]
RANK = {part: rank for rank, layer in enumerate(LAYERS) for part in layer.split()}
FILES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imported_by(module):
    for node in ast.walk(ast.parse(FILES[module].read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import, which this test cannot follow."
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in FILES else node.module


IMPORTS = {
    module: {name for name in imported_by(module) if name.partition(".")[0] == "mazelab"}
    for module in FILES
}


def rank(module):
    return RANK[f"{module}.__init__".split(".")[1]]


def test_no_module_imports_from_a_layer_above_its_own():
    pairs = [(module, other) for module in IMPORTS for other in IMPORTS[module]]
    assert len(pairs) > len(FILES)
    assert [(module, other) for module, other in pairs if rank(other) > rank(module)] == []


def test_no_modules_import_each_other():
    assert set(TopologicalSorter(IMPORTS).static_order()) == set(FILES)  # Or it names the cycle.
