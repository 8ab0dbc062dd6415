"""What one statement does with each name, as far as its text can tell."""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

Chain = tuple[str, ...]  # A name and its attributes, as in self.queue.append.

_READING_METHODS = {"get", "items", "keys", "values", "index", "count", "copy", "empty", "qsize"}


class Mention(NamedTuple):
    chain: Chain
    binds: bool = False
    afresh: bool = False  # It is bound to a value that owes nothing to its old one.
    changes: bool = False  # Its contents may change.
    tested: bool = False  # A condition asks what it holds.
    drives: bool = False  # A loop goes on while it holds anything.
    counts_down: bool = False  # As in `waiting_for[node] -= 1`, which is no mark or cost.


class Statement(NamedTuple):
    line: int
    is_for: bool = False
    mentions: tuple[Mention, ...] = ()
    targets: tuple[Chain, ...] = ()  # The names that it binds: each alone, and those of a tuple.
    stores_item: bool = False  # As in `row[col] = True`, where `row` may be part of a table.
    fields: frozenset[Any] = frozenset()  # The attributes and constant keys that it sets.
    owners: tuple[Chain, ...] | None = ()  # Whose fields those are. None if a name cannot tell.
    tested_fields: frozenset[object] = frozenset()


def statement_of(node: ast.stmt) -> Statement:
    nodes = list(_own_nodes(node))
    inner = {  # These live only inside a comprehension or a lambda.
        part.id
        for each in nodes
        if isinstance(each, ast.comprehension)
        for part in ast.walk(each.target)
        if isinstance(part, ast.Name)
    }
    stores = [each for each in nodes if isinstance(getattr(each, "ctx", None), ast.Store | ast.Del)]
    conditions = [part for each in _conditions(nodes) for part in ast.walk(each)]

    def chains(parts: Any) -> set[Chain]:
        return {found for part in parts if (found := chain_of(part))}

    prefixes = {id(each.value) for each in nodes if isinstance(each, ast.Attribute)}
    whole = [each for each in nodes if id(each) not in prefixes and chain_of(each)]
    read = chains(each for each in whole if each not in stores)
    bound, changed, tested = (
        chains(stores),
        chains(_changed(nodes, stores)),
        chains(_asked(conditions)),
    )
    driving = chains(_driving(node.test)) if isinstance(node, ast.While) else set()
    called = {id(each.func) for each in nodes if isinstance(each, ast.Call)}
    in_place = isinstance(node, ast.AugAssign)
    lowers = isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Sub)
    mentions = [
        Mention(
            chain,
            chain in bound,
            chain in bound and not in_place and not any(c[: len(chain)] == chain for c in read),
            chain in changed or chain in bound,
            chain in tested,
            chain in driving,
            lowers and chain in changed,
        )
        for chain in dict.fromkeys(filter(None, map(chain_of, whole)))
        if chain[0] not in inner
    ]
    groups = [each.elts for each in stores if isinstance(each, ast.Tuple | ast.List)]
    targets = [
        names
        for group in [[each] for each in stores] + groups
        if (names := tuple(e.id for e in group if isinstance(e, ast.Name) and e.id not in inner))
    ]
    setting: list[Any] = [each for each in stores if _field(each) is not None]
    owners = [chain_of(each.value) for each in setting]
    return Statement(
        node.lineno,
        isinstance(node, ast.For),
        tuple(mentions),
        tuple(dict.fromkeys(targets)),
        any(isinstance(each, ast.Subscript) for each in stores),
        frozenset(map(_field, setting)),
        tuple(owners) if all(owners) else None,
        frozenset(_field(each) for each in conditions if id(each) not in called) - {None},
    )


def chain_of(node: ast.AST) -> Chain:
    """The names in `a.b.c`, or none if it is any other expression."""
    if isinstance(node, ast.Attribute) and (head := chain_of(node.value)):
        return (*head, node.attr)
    return (node.id,) if isinstance(node, ast.Name) else ()


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """A statement's parts, without the statements inside it."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt):
            yield from _own_nodes(child)


def _field(node: ast.AST) -> object:
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
        return node.slice.value
    return node.attr if isinstance(node, ast.Attribute) else None


def _conditions(nodes: list[ast.AST]) -> Iterator[ast.AST]:
    for node in nodes:
        if isinstance(node, ast.If | ast.While | ast.IfExp):
            yield node.test
        elif isinstance(node, ast.comprehension):
            yield from node.ifs
        elif isinstance(node, ast.Compare | ast.BoolOp) or (
            isinstance(node, ast.UnaryOp | ast.BinOp) and isinstance(node.op, ast.Not | ast.Sub)
        ):
            yield node


def _asked(conditions: list[ast.AST]) -> Iterator[ast.AST]:
    """Whatever a condition looks inside: `x in seen`, `seen[x]`, `seen.get(x)`, `exits - seen`."""
    weighed = {  # `dist[a] < dist[b]` asks how far a cell is, and not whether it has been reached.
        id(part)
        for node in conditions
        if isinstance(node, ast.Compare)
        and isinstance(node.ops[0], ast.Lt | ast.LtE | ast.Gt | ast.GtE)
        and not isinstance(node.comparators[0], ast.Constant)
        for part in ast.walk(node)
    }
    for node in conditions:
        if id(node) in weighed:
            continue
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn):
            yield from ast.walk(node.comparators[0])
        elif isinstance(node, ast.comprehension):
            yield node.iter
        elif isinstance(node, ast.Subscript):
            yield node.value
        elif isinstance(node, ast.Call):
            yield node.func
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
            yield node.right


def _changed(nodes: list[ast.AST], stores: list[ast.AST]) -> Iterator[ast.AST]:
    for node in stores:
        while isinstance(node, ast.Subscript):
            node = node.value
        yield node
    for node in nodes:
        if isinstance(node, ast.Call) and chain_of(node.func) != ("len",):
            yield from node.args[:1]
            if isinstance(node.func, ast.Attribute) and node.func.attr not in _READING_METHODS:
                yield node.func


def _driving(test: ast.AST) -> Iterator[ast.AST]:
    """What a condition asks to be empty or not: `q`, `len(q) > 0`, `not q.empty()`, `q != []`."""
    if isinstance(test, ast.BoolOp):
        for value in test.values:
            yield from _driving(value)
    elif isinstance(test, ast.UnaryOp):
        yield from _driving(test.operand)
    elif isinstance(test, ast.Compare):
        if ast.unparse(test.comparators[0]) in ("0", "1", "[]", "{}", "set()", "False", "True"):
            yield from _driving(test.left)
    elif isinstance(test, ast.Call):
        yield from [test.func, *test.args[:1]] if len(test.args) < 2 else ()
    else:
        yield test
