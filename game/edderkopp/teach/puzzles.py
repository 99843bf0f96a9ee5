"""Puzzles: the level that follows the player, which one comes next, and the player's own mistakes as puzzles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, combinations
from random import Random
from typing import NamedTuple

from ..play.game import Game
from ..play.record import Record, to_record
from ..rules.moves import Move, Shift
from ..rules.notation import format_items
from ..search.coach import Sight
from ..search.coach.plans import Plan
from ..search.coach.visible import imagined
from .goals import Goal, gains, shortfall

THEMES = ("turn", "empty", "join", "borrow", "dig", "collect")
LEVELS = 4
POINTS_A_LEVEL = 3
ENDINGS = ("solved", "shown", "skipped")

Events = Mapping[str, Sequence[str]]
"""What has happened in each exercise, in order. The exercises come in the order that they ended."""


class PuzzleLevel(NamedTuple):
    level: int
    points: int
    """Towards the next."""


def rating(puzzles: Iterable[Sequence[str]]) -> PuzzleLevel:
    """From each puzzle's events. Solving one at the first try gains a point, and giving one up loses one."""
    points = 0
    for events in puzzles:
        ending = next((event for event in events if event in ENDINGS), None)
        points += (events[0] == "solved") - (ending in ("shown", "skipped"))
        points = min(max(points, 0), LEVELS * POINTS_A_LEVEL)
    level = min(points // POINTS_A_LEVEL + 1, LEVELS)
    return PuzzleLevel(level, points - (level - 1) * POINTS_A_LEVEL)


def is_ended(events: Sequence[str]) -> bool:
    return any(event in ENDINGS for event in events)


def choose(puzzles: Sequence[Record], events: Events, level: int, after: str = "") -> Record:
    """A new one, as near the level as there is. With none left they come round again, the unsolved first."""
    last = next((index for index, puzzle in enumerate(puzzles) if puzzle["name"] == after), -1)

    def precedence(index: int) -> tuple[bool, bool, bool, int]:
        met = events.get(puzzles[index]["name"], ())
        if is_ended(met):
            return True, index == last, "solved" in met, (index - last) % len(puzzles)
        return False, False, False, abs(puzzles[index].get("level", level) - level)

    return puzzles[min(range(len(puzzles)), key=precedence)]


def from_mistake(seen: Sight, played: Sequence[Move], better: Sequence[Move]) -> Record | None:
    """A puzzle with the plainest goal that the better plan reaches and the played one does not.

    Where there is no such goal it is a decision, which has an empty one. The unseen cards are shuffled anew, since the
    game may yet be played on.
    """
    record = to_record(Game(imagined(seen, Random(0))))
    by_played = _gains_along(seen, played)
    by_better = _gains_along(seen, better)
    for goal in _goals_within(by_better[-1], may_keep=seen.empties > 0):
        if all(shortfall(goal, gained) for gained in by_played):
            length = next(length for length, gained in enumerate(by_better) if not shortfall(goal, gained))
            return record | {"goal": goal, "solution": format_items(better[:length])}
    # A decision is answered by bringing news, which a plan that only collects a run does not.
    return record | {"goal": {}, "solution": format_items(better)} if Plan(seen, better).brings_news else None


def _gains_along(seen: Sight, moves: Sequence[Move]) -> list[Goal]:
    shifts = [move for move in moves if isinstance(move, Shift)]
    return [gains(seen, each) for each in accumulate(shifts, Sight.after, initial=seen)]


def _goals_within(gained: Goal, *, may_keep: bool) -> Iterator[Goal]:
    kinds = [kind for kind, count in gained.items() if count > 0 or (kind == "empty" and may_keep and not count)]
    for size in range(1, len(kinds) + 1):
        yield from ({kind: gained[kind] for kind in chosen} for chosen in combinations(kinds, size))
