"""What a long search has found, stored so that it is searched for once on a device. It is in no backup."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ...rules.errors import EdderkoppError
from ..history import History
from .records import parse_text, to_text
from .tasks import Task, read, rows_from


def stored_result(history: History, name: str, is_right: Callable[[Any], bool], search: Task[Any]) -> Task[Any]:
    """What is stored under this name, unless it is damaged. Otherwise the search is run, and its find is stored."""
    (page,) = (yield from read(rows_from(f"{name}/")))["ranges"]
    for _, text in page["rows"]:
        with suppress(EdderkoppError):
            if is_right(found := parse_text(text)):
                return found
    found = yield from search
    if found:
        history.keep_row(f"{name}/", to_text(found))
    return found
