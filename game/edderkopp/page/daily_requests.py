"""What the page can ask about the deal of the day. The search worker finds a day's deal and its par, once."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from ..history import reports
from ..history.archive import parse_row, to_text
from ..history.daily import day_of
from ..history.history import History
from ..history.tasks import Task, read, rows_from
from ..rules.errors import EdderkoppError
from .messages import Par


class DailyRequests:
    def __init__(self, history: History) -> None:
        self._history = history

    def days_won(self, variant: str, today: str) -> Task[list[str]]:
        return reports.days_won(self._history, variant, today)

    def day_deal(self, variant: str, day: str, found: int | None = None) -> Task[int | None]:
        """The number, if it is known. One that has been `found` is kept."""
        number = yield from self._kept(f"day/{variant}/{day}/", found)
        return number if isinstance(number, int) and day_of(number) == day else None

    def par(self, variant: str, number: int, found: Par | None = None) -> Task[Par | None]:
        """Likewise."""
        match (yield from self._kept(f"par/{variant}/{number}/", found)):
            case {"by": "coach" | "solver" as by, "moves": int(moves), "score": int(score)}:
                return Par(by=by, moves=moves, score=score)
        return None

    def _kept(self, key: str, found: object) -> Task[Any]:
        if found:
            self._history.archive.unsaved[key] = to_text(found)
            self._history.save()
            return found
        for _, text in (yield from read(rows_from(key)))["ranges"][0]["rows"]:
            with suppress(EdderkoppError):
                return parse_row(text)
        return None
