"""The page's types for events and replies, written from Python's own annotations. `tsc` holds the page to them."""

import inspect
import json
import pkgutil
import types
import typing
from collections.abc import Callable
from importlib import import_module
from typing import Any, Literal, NotRequired, get_args, get_origin, get_type_hints, is_typeddict

from edderkopp import page
from edderkopp.history.storage.tasks import ReadResult, Trouble
from edderkopp.page.engine import Events
from edderkopp.page.words import Words
from edderkopp.play.editor import EditorKey
from edderkopp.play.gestures import Intent
from edderkopp.play.timeline import UndoTarget
from edderkopp.teach.review import Point

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", types.NoneType: "null", Any: "unknown"}


def typescript() -> str:
    writer = _Writer()
    events = {name: event for name, event in vars(Events).items() if not name.startswith("_")}
    aliases = {"Events": writer.calls(events)}
    named: dict[str, Any] = {"Intent": Intent, "Trouble": Trouble, "Words": Words, "Point": Point}
    aliases |= {name: writer.type_of(hint) for name, hint in named.items()}
    for module in pkgutil.walk_packages(page.__path__, f"{page.__name__}."):
        for message in filter(is_typeddict, vars(import_module(module.name)).values()):
            writer.type_of(message)
    for message in (ReadResult, EditorKey, UndoTarget):
        writer.type_of(message)
    declared = [f"type {name} = {meaning}" for name, meaning in aliases.items()]
    declared += [f"type {kind.__name__} = {fields}" for kind, fields in writer.named.items()]
    return "// Written by tools/message_types.py.\n\n" + "".join(f"export {each};\n" for each in declared)


class _Writer:
    def __init__(self) -> None:
        self.named: dict[type, str] = {}

    def calls(self, functions: dict[str, Callable[..., Any]]) -> str:
        return "{\n" + "".join(f"  {name}: {self._call(function)};\n" for name, function in functions.items()) + "}"

    def _call(self, function: Callable[..., Any]) -> str:
        hints = get_type_hints(function)
        del hints["return"]
        parameters = inspect.signature(function).parameters
        optional = {name for name in hints if parameters[name].default is not inspect.Parameter.empty}
        return self._fields(hints, optional)

    def _fields(self, hints: dict[str, Any], optional: set[str]) -> str:
        fields = (f"{name}{'?' * (name in optional)}: {self.type_of(hint)}" for name, hint in hints.items())
        return f"{{ {'; '.join(fields)} }}" if hints else "Record<string, never>"

    def type_of(self, hint: Any) -> str:
        origin = get_origin(hint)
        inner = get_args(hint)
        if is_typeddict(hint):
            if hint not in self.named:
                marked = get_type_hints(hint, include_extras=True).items()
                optional = {name for name, each in marked if not hint.__total__ or get_origin(each) is NotRequired}
                self.named[hint] = self._fields(get_type_hints(hint), optional)
            return str(hint.__name__)
        if hasattr(hint, "_fields"):  # A named tuple is a list in JSON.
            return f"[{', '.join(f'{name}: {self.type_of(each)}' for name, each in get_type_hints(hint).items())}]"
        if origin is Literal:
            return " | ".join(map(json.dumps, inner))
        if origin in (types.UnionType, typing.Union):
            return " | ".join(map(self.type_of, inner))
        if origin is tuple:
            return f"[{', '.join(map(self.type_of, inner))}]"
        if origin is dict and get_origin(inner[0]) is Literal:
            return f"Partial<Record<{', '.join(map(self.type_of, inner))}>>"
        if origin in (list, dict):
            return f"{'Array' if origin is list else 'Record'}<{', '.join(map(self.type_of, inner))}>"
        return PLAIN[hint]
