"""What a player did well: turning a card where that took looking far ahead."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..rules.moves import Move, Shift
from ..search.coach import Sight
from ..search.coach.piles import CARDS_TURNED, Context, key_of, moved
from ..search.work import Work

HARD = 4
"""A card that takes so many moves to turn is hard to find."""
_MOST_POSITIONS = 6_000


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
    fewest = yield from _moves_needed_to_turn(seen)
    return Find(index, fewest) if fewest >= HARD else None


def _moves_needed_to_turn(seen: Sight) -> Work[int]:
    """The fewest legal moves that turn a card. If the search gives up, it takes at least the number returned."""
    context = Context(seen, every_split=True)
    met = {key_of(context.start)}
    reached = [context.start]
    moves = 1
    while reached:
        further = []
        for piles in reached:
            for option in context.options(piles):
                after = moved(piles, option)
                key = key_of(after)
                if key & CARDS_TURNED or len(met) > _MOST_POSITIONS:
                    return moves
                if key not in met:
                    met.add(key)
                    further.append(after)
            yield
        reached = further
        moves += 1
    return moves
