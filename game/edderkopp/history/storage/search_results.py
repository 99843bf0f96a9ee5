"""What a long search has found, kept so that it is searched for once on a device: a day's deal, and its par."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, Literal, TypedDict

from ...rules.errors import EdderkoppError
from ..games.days import day_of, require_deal
from ..history import History
from .records import parse_text, to_text
from .tasks import Task, read, rows_from


class Par(TypedDict):
    """The score to aim for in a day's deal, and whose win it is."""

    by: Literal["coach", "solver"]
    moves: int
    score: int


def day_deal(history: History, variant: str, day: str, found: int | None) -> Task[int | None]:
    """The number of the day's deal, if it is known. One that has just been `found` is kept."""
    require_deal(day)
    number = yield from _kept(history, f"day/{variant}/{day}/", found)
    return number if isinstance(number, int) and day_of(number) == day else None


def par(history: History, variant: str, number: int, found: Par | None) -> Task[Par | None]:
    """A deal's par, if it is known. One that has just been `found` is kept."""
    match (yield from _kept(history, f"par/{variant}/{number}/", found)):
        case {"by": "coach" | "solver" as by, "moves": int(moves), "score": int(score)}:
            return Par(by=by, moves=moves, score=score)
    return None


def _kept(history: History, key: str, found: object) -> Task[Any]:
    if found:
        history.keep_row(key, to_text(found))
        return found
    (page,) = (yield from read(rows_from(key)))["ranges"]
    for _, text in page["rows"]:
        with suppress(EdderkoppError):
            return parse_text(text)
    return None
