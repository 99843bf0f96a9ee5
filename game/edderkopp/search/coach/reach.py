"""How far off the nearest hidden card is, by a search of all legal moves. It needs no valuation."""

from __future__ import annotations

from typing import NamedTuple

from ..work import Work
from .piles import CARDS_TURNED, Context, key_of, moved
from .visible import Sight

REACH_POSITIONS = 6_000


class Reach(NamedTuple):
    moves: int
    """No card can be turned in fewer."""
    is_found: bool
    """Whether one can be turned in so many. If not, there is no way at all, or the search has given up."""


def moves_to_turn(seen: Sight) -> Work[Reach]:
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
                if key & CARDS_TURNED:
                    return Reach(moves, is_found=True)
                if len(met) > REACH_POSITIONS:
                    return Reach(moves, is_found=False)
                if key not in met:
                    met.add(key)
                    further.append(after)
            yield
        reached = further
        moves += 1
    return Reach(moves, is_found=False)
