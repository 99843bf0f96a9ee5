"""What a player did well: turning a card where that took looking far ahead."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..rules.moves import Move, Shift
from ..search.coach import Sight
from ..search.coach.reach import moves_to_turn
from ..search.work import Work

HARD = 4
"""A card that takes so many moves to turn is hard to find."""


class Find(NamedTuple):
    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    """How many moves of the line came before it."""
    fewest: int
    """No card could be turned in fewer moves than this."""


def hard_find(seen: Sight, played: Sequence[Move], index: int) -> Work[Find | None]:
    """The played moves as a find, if they turn a card and no short way would have turned any."""
    if len(played) < HARD:
        return None
    end = seen
    for move in played:
        if not isinstance(move, Shift):
            return None
        end = end.after(move)
    if not end.is_turning:
        return None
    fewest, _ = yield from moves_to_turn(seen)
    return Find(index, fewest) if fewest >= HARD else None
