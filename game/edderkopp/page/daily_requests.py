"""What the page can ask about the deal of the day. The search worker finds a day's deal and its par, once."""

from __future__ import annotations

from ..history.figures import reports
from ..history.history import History
from ..history.storage import search_results as searched
from ..history.storage.search_results import Par
from ..history.storage.tasks import Task


class DailyRequests:
    def __init__(self, history: History) -> None:
        self._history = history

    def days_won(self, variant: str, today: str) -> Task[reports.DaysWon]:
        return reports.days_won(self._history, variant, today)

    def day_deal(self, variant: str, day: str, found: int | None = None) -> Task[int | None]:
        return searched.day_deal(self._history, variant, day, found)

    def par(self, variant: str, number: int, found: Par | None = None) -> Task[Par | None]:
        return searched.par(self._history, variant, number, found)
