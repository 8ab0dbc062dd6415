"""Copies of a solution, each with one slip in it."""

import ast
import copy
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

OTHER_OPERATORS = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Div: [ast.FloorDiv],
}
OTHER_NAMES = {"min": "max", "max": "min", "popleft": "pop", "exits": "neighbors"}
OTHER_NAMES |= {"neighbors": "exits", "any": "all", "all": "any"}
# What a learner writes in place of an argument. A check seeds `random` anew before each call.
STAND_INS = {
    "start": ["maze.start", "(0, 0)"],
    "goal": ["maze.goal", "maze.cells()[-1]"],
    "rng": ["random.Random(random.random())", "random.Random(1)"],
}
DROPPED = ast.Expr, ast.Assign, ast.AugAssign, ast.Delete, ast.Return, ast.Continue, ast.Break
FIRST_VALUES = {}  # Of the arguments that a mutant ignores.


class Mutant(NamedTuple):
    name: str
    code: str


def mutants(source):
    """Each is named by the line that it changes, so a name outlives edits to other lines."""
    seen, codes = Counter(), {ast.unparse(ast.parse(source))}
    for name, code in *_ignoring_arguments(source), *_changed_lines(source):
        if code not in codes:
            codes.add(code)
            seen[name] += 1
            yield Mutant(f"{name} #{seen[name]}" if seen[name] > 1 else name, code)


def _ignoring_arguments(source):
    functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    for function in functions:
        names = [argument.arg for argument in function.args.args]
        for name in names:
            stand_ins = [s for s in STAND_INS.get(name, []) if "maze" in names or "maze" not in s]
            for value in stand_ins or [None]:
                tree = ast.parse(source)
                twin = next(node for node in tree.body if node.lineno == function.lineno)
                first = f"mutants.FIRST_VALUES.setdefault({function.name + name!r}, {name})"
                twin.body[:0] = ast.parse(f"{name} = {value or first}").body
                imports = f"import {'random' if value else 'mutants'}\n"
                what = f"{function.name} takes {name} to be {value or 'as in its first call'}"
                yield what, imports + ast.unparse(tree)


def _changed_lines(source):
    for index, node in enumerate(ast.walk(ast.parse(source))):
        for new in _replacements(node):
            tree = ast.parse(source)
            old = list(ast.walk(tree))[index]
            line = [s for s in ast.walk(tree) if isinstance(s, ast.stmt) and old in ast.walk(s)][-1]
            before = _heading(line)
            code = ast.unparse(ast.fix_missing_locations(_Replacing(old, new).visit(tree)))
            after = (
                "dropped" if isinstance(new, ast.Pass) else _heading(new if old is line else line)
            )
            yield f"{before} -> {after}", code


def _heading(statement):
    return ast.unparse(statement).splitlines()[0].removesuffix(":")


def _replacements(node):
    def with_(**fields):
        twin = copy.copy(node)
        vars(twin).update(fields)
        return twin

    def swapped(items):
        return [[*items[:i], b, a, *items[i + 2 :]] for i, (a, b) in enumerate(pairwise(items))]

    match node:
        case ast.Expr(value=ast.Constant()):
            return  # A docstring.
        case ast.Compare():
            for i, operator in enumerate(node.ops):
                for other in OTHER_OPERATORS[type(operator)]:
                    yield with_(ops=[*node.ops[:i], other(), *node.ops[i + 1 :]])
        case ast.BinOp() | ast.AugAssign():
            yield from (with_(op=other()) for other in OTHER_OPERATORS.get(type(node.op), []))
        case ast.BoolOp():
            yield from node.values
        case ast.UnaryOp(op=ast.Not()):
            yield node.operand
        case ast.Constant(value=bool()):
            yield with_(value=not node.value)
        case ast.Constant(value=int() | float()):
            yield from (with_(value=node.value + 1), with_(value=node.value - 1))
            if node.value > 10:
                yield with_(value=node.value // 5)
        case ast.Name(id=name) if name in OTHER_NAMES and isinstance(node.ctx, ast.Load):
            yield with_(id=OTHER_NAMES[name])
        case ast.Attribute(attr="root"):
            yield ast.parse("(0, 0)", mode="eval").body
        case ast.Attribute(attr=name) if name in OTHER_NAMES:
            yield with_(attr=OTHER_NAMES[name])
        case ast.Call():
            yield from (with_(args=arguments) for arguments in swapped(node.args))
        case ast.Tuple():
            yield from (with_(elts=items) for items in swapped(node.elts))
        case ast.comprehension(ifs=[_, *_]):
            yield with_(ifs=[])
        case ast.If(orelse=[]):
            yield with_(test=ast.Constant(True))
            if len(node.body) > 1:
                yield ast.Pass()
    if isinstance(node, DROPPED) and ast.unparse(node) != "return None":
        yield ast.Pass()


class _Replacing(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)
