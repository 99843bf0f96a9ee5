"""The deal of the day has the date as its number, or a count and then the date. Days are written as `2026-12-24`."""

from __future__ import annotations

from datetime import date

from ...rules.errors import InputError

_FIRST_YEAR = 2000
_DATE = 10**8
_CANDIDATES = 1_000
"""More than any variant needs, and few enough that a random deal is hardly ever a day's."""


def numbers_of(day: str) -> range:
    """The day's deal is the first of these that the solver wins. A win on any of them ticks the day."""
    return range(int(date.fromisoformat(day).isoformat().replace("-", "")), _CANDIDATES * _DATE, _DATE)


def require_deal(day: str) -> None:
    """A device whose clock has been reset may ask for a day that has none."""
    if day_of(numbers_of(day)[0]) is None:
        raise InputError("day_too_early", day=day, year=_FIRST_YEAR)


def day_of(number: int | None) -> str | None:
    """The day whose deal this may be, if there is one."""
    count, digits = divmod(number or 0, _DATE)
    try:
        day = date(digits // 10_000, digits // 100 % 100, digits % 100)
    except ValueError:
        return None
    return day.isoformat() if day.year >= _FIRST_YEAR and count < _CANDIDATES else None
