"""The deal of the day has the date as its number. Days are written as `2026-12-24`."""

from __future__ import annotations

from datetime import date

_FIRST_YEAR = 2000


def number_of(day: str) -> int:
    return int(date.fromisoformat(day).isoformat().replace("-", ""))


def day_of(number: int | None) -> str | None:
    """The day whose deal this is, if there is one."""
    try:
        day = date((number or 0) // 10_000, (number or 0) // 100 % 100, (number or 0) % 100)
    except ValueError:
        return None
    return day.isoformat() if day.year >= _FIRST_YEAR else None
