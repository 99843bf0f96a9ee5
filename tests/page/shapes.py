"""Whether JSON is of the type that the engine declares, and that the page's types are written from."""

import types
import typing
from functools import cache
from typing import Any, Literal, NotRequired, get_args, get_origin, get_type_hints, is_typeddict


@cache
def fields_of(hint):
    """Their types, and the names of those that are required."""
    marked = get_type_hints(hint, include_extras=True)
    required = {name for name, each in marked.items() if hint.__total__ and get_origin(each) is not NotRequired}
    return get_type_hints(hint), required


def fits(value, hint):
    origin, inner = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        fields, required = fields_of(hint)
        has_keys = isinstance(value, dict) and required <= value.keys() <= fields.keys()
        return has_keys and all(fits(each, fields[name]) for name, each in value.items())
    if hasattr(hint, "_fields"):
        origin, inner = tuple, [*get_type_hints(hint).values()]
    if origin in (types.UnionType, typing.Union):
        return any(fits(value, each) for each in inner)
    if origin is tuple:
        return isinstance(value, list) and len(value) == len(inner) and all(map(fits, value, inner))
    if origin in (list, dict):
        items = value.values() if isinstance(value, dict) else value
        return isinstance(value, origin) and all(fits(each, inner[-1]) for each in items)
    if hint is float:
        return type(value) in (int, float)
    return hint is Any or (value in inner if origin is Literal else type(value) is (hint or types.NoneType))
