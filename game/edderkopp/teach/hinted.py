"""What a player would have lost in the stretches where they took a hint, as their own choices in like positions tell.

Positions are alike if their nearest hidden card is about as many moves off. docs/skill.md has the measurements.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from .judging import JudgedGame
from .weakness import LENGTHS

_AFTERMATH = (0, 1, 1, 1, 0.5)
"""A chance that is missed leaves an untidy table, where more are missed. A hint spares the player that too.

This is how much of that there is at each of the `LENGTHS`, and last where no card is within reach.
"""
_IF_ALWAYS_MISSED = 3.5
_IF_STUCK = 1.5
"""The aftermath, as so many times the loss itself: of a hint at random where the player always deals, and of one that
was taken in place of a deal.
"""
_BY_CHANCE = 3
"""So many standard deviations more hints than where one move turns a card may still have been taken at random."""


class AtReach(NamedTuple):
    """The stretches whose nearest hidden card lay so far off."""

    choices: int
    lost: float
    deals: int
    lost_by_deals: float
    hints: int


def by_reach(game: JudgedGame, lost: Sequence[float]) -> list[AtReach]:
    """`lost` has what each of the game's choices counts for."""
    groups = []
    for group in range(len(_AFTERMATH)):
        own = [each for each in zip(game.choices, lost, strict=True) if _group_of(each[0].reach) == group]
        deals = [amount for choice, amount in own if choice.ending == "deal"]
        hints = sum(_group_of(reach) == group for reach in game.aided)
        groups.append(AtReach(len(own), sum(amount for _, amount in own), len(deals), sum(deals), hints))
    return groups


def loss_without_hints(games: Sequence[Sequence[AtReach]]) -> float:
    """As so many times the loss of the player's own choices, which must have lost something."""
    groups = [_added(each) for each in zip(*games, strict=True)]
    whole = _added(groups)
    # One choice of the player's mean loss stands in, where a group has few.
    usual = whole.lost / whole.choices
    nearest = groups[0]
    hidden = 0.0
    for group, aftermath in zip(groups, _AFTERMATH, strict=True):
        # Nobody is stuck where one move turns a card, so the hints there tell how many are taken at random.
        expected = group.choices * nearest.hints / max(nearest.choices, 1)
        at_random = min(group.hints, expected + _BY_CHANCE * math.sqrt(expected))
        missed = group.deals / (group.choices + 1)
        a_choice = (group.lost + usual) / (group.choices + 1)
        a_deal = (group.lost_by_deals + usual) / (group.deals + 1)
        hidden += at_random * a_choice * (1 + _IF_ALWAYS_MISSED * missed * aftermath)
        hidden += (group.hints - at_random) * a_deal * (1 + _IF_STUCK * aftermath)
    return (whole.lost + hidden) / (whole.choices + whole.hints) / usual


def _added(groups: Sequence[AtReach]) -> AtReach:
    return AtReach._make(map(sum, zip(*groups, strict=True)))


def _group_of(reach: int) -> int:
    return next((group for group, length in enumerate(LENGTHS) if reach in length), len(LENGTHS))
