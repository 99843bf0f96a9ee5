"""What the player has done in exercises: events that are only ever added to, so that copies merge."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from ...play.record import Record, from_record
from ...rules.errors import InputError

_PUZZLE_KEYS = ("format", "variant", "columns", "stock", "goal", "solution")
_GOALS = ("runs", "turned", "links", "empty")


class Event(NamedTuple):
    name: str
    """The exercise's name, such as `lesson/moves/1`."""
    what: str
    """What happened, such as `solved`. One that this release does not know is kept, and changes nothing."""
    sequence_number: int
    """One more than any that the device knew of. As with games, no clock decides the order."""
    day: str = ""
    """When it happened, if the exercise is one of the player's own mistakes."""
    puzzle: Record | None = None
    """The mistake, in the event that a review found it."""

    @classmethod
    def read(cls, value: Any) -> Event:
        match value:
            case {"name": str(name), "what": str(what), "turn": int(sequence_number)} if sequence_number >= 0:
                if not _is_plain(f"{name}/{what}"):
                    raise InputError("bad_value", key="progress")
                if "puzzle" not in value and "day" not in value:
                    return cls(name, what, sequence_number)
                if "puzzle" not in value and _is_day(value["day"]):
                    return cls(name, what, sequence_number, value["day"])
                if _is_day(value.get("day")) and _is_puzzle(value["puzzle"]):
                    puzzle = {key: value["puzzle"].get(key) for key in _PUZZLE_KEYS} | {"moves": ""}
                    return cls(name, what, sequence_number, value["day"], puzzle)
        raise InputError("bad_value", key="progress")

    @classmethod
    def read_replayed(cls, value: Any) -> Event:
        """The same from a file, whose puzzle the rules must judge first."""
        event = cls.read(value)
        if event.puzzle:
            from_record(event.puzzle | {"moves": event.puzzle["solution"]})
        return event

    def written(self) -> Record:
        mistake = {key: value for key, value in (("day", self.day), ("puzzle", self.puzzle)) if value}
        return {"name": self.name, "what": self.what, "turn": self.sequence_number} | mistake


class ExerciseLog:
    """Each thing happens once in an exercise. Where two devices both have it, the earlier turn stands."""

    def __init__(self, events: Iterable[Event] = (), *, is_whole: bool = True) -> None:
        self.is_whole = is_whole
        self._events: dict[tuple[str, str], Event] = {}
        for event in events:
            self.add(event)

    def add(self, event: Event) -> bool:
        """Returns whether it was new."""
        known = self._events.get((event.name, event.what))
        if known and (known.sequence_number, known.day) <= (event.sequence_number, event.day):
            return False
        self._events[event.name, event.what] = event
        return True

    @property
    def events(self) -> list[Event]:
        return sorted(self._events.values(), key=lambda event: (event.sequence_number, event.name, event.what))

    @property
    def next_sequence_number(self) -> int:
        return 1 + max((event.sequence_number for event in self._events.values()), default=0)


def _is_plain(name: str) -> bool:
    """Whether it can be part of a row's key."""
    return bool(re.fullmatch(r"[\w/-]{3,100}", name, re.ASCII))


def _is_day(value: Any) -> bool:
    try:
        return bool(date.fromisoformat(value))
    except (TypeError, ValueError):
        return False


def _is_puzzle(value: Any) -> bool:
    match value:
        case {"goal": dict(goal), "solution": str(solution)}:
            return bool(solution) and all(kind in _GOALS and isinstance(count, int) for kind, count in goal.items())
    return False
