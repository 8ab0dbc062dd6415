"""Named tuples with methods, which are the only objects that our compiled code needs."""

# numba's stubs misdescribe intrinsics and overload_method.
# mypy: disable-error-code="call-arg, var-annotated"

from collections.abc import Callable
from functools import wraps
from typing import Any

from llvmlite.ir import IRBuilder, Value
from numba import types
from numba.core.base import BaseContext
from numba.core.types import Type
from numba.core.typing import Signature
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    infer_getattr,
    intrinsic,
    lower_builtin,
    overload_method,
    register_jitable,
)

# For small functions that allocate nothing, and so need not count references.
INLINE: Any = {"forceinline": True, "_nrt": False}


def _pointer_to(item: Type) -> Any:
    """A function that turns an address into a pointer, whose references numba does not count."""

    def cast(
        context: BaseContext, builder: IRBuilder, signature: Signature, values: list[Value]
    ) -> object:
        return builder.inttoptr(values[0], context.get_value_type(signature.return_type))

    return intrinsic(lambda typing, address: (types.CPointer(item)(address), cast))


bytes_at = _pointer_to(types.uint8)
ints_at = _pointer_to(types.int64)
floats_at = _pointer_to(types.float64)


def is_a(numba_type: Type, kind: type) -> bool:
    return getattr(numba_type, "instance_class", None) is kind


def method_of(kind: type, options: object = INLINE) -> Callable[[Callable[..., Any]], None]:
    """Make a function a method of that kind of named tuple, in compiled code."""

    def register(function: Callable[..., object]) -> None:
        @overload_method(types.BaseNamedTuple, function.__name__, jit_options=options)
        @wraps(function)
        def if_that_kind(instance: Any, *arguments: object) -> object:
            return function if is_a(instance, kind) else None

    return register


def _field(template: object, instance: Any, name: str) -> object:
    return instance[instance.fields.index(name)] if name in instance.fields else None


# numba offers those methods to every named tuple. A user's field called `cost` must come first.
for _kind in types.NamedTuple, types.NamedUniTuple:
    infer_getattr(type("Fields", (AttributeTemplate,), {"key": _kind, "generic_resolve": _field}))


@overload_method(types.BaseNamedTuple, "__call__", jit_options=INLINE, strict=False)
def _own_call(instance: Any, *arguments: object) -> Any:
    """A named tuple whose class has `__call__` can be called. It stands in for a closure."""
    if "__call__" not in vars(instance.instance_class):
        return None
    method = register_jitable(**INLINE)(instance.instance_class.__call__)

    def call(instance: object, *arguments: object) -> object:
        return method(instance, *arguments)

    return call


@lower_builtin(types.NamedUniTuple, types.NamedUniTuple, types.VarArg(types.Any))
@lower_builtin(types.NamedTuple, types.NamedTuple, types.VarArg(types.Any))
def _call(
    context: BaseContext, builder: IRBuilder, signature: Signature, arguments: list[Value]
) -> Any:
    method = context.typing_context.resolve_getattr(signature.args[0], "__call__")
    return context.get_function(method, signature)(builder, arguments)
