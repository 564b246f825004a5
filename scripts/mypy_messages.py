"""A mypy plugin that refuses a `Message` in an f-string, where it would lose its translation."""

from collections.abc import Callable

from mypy.plugin import MethodContext, Plugin
from mypy.types import Instance, Type, flatten_nested_unions, get_proper_types


class MessagePlugin(Plugin):
    """mypy reads an f-string as calls of `str.format`."""

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        return _check_values if fullname == "builtins.str.format" else None


def _check_values(call: MethodContext) -> Type:
    for value in get_proper_types(
        flatten_nested_unions([each for group in call.arg_types for each in group])
    ):
        if isinstance(value, Instance) and value.type.has_base("engines.common.messages.Message"):
            call.api.fail("A Message in an f-string is never translated. Use join or msg.", call.context)
    return call.default_return_type


def plugin(_version: str) -> type[Plugin]:
    return MessagePlugin
