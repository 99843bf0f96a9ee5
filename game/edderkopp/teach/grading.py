"""How one choice is graded against a better one. docs/review.md has the measurements behind these numbers."""

from __future__ import annotations

import math
from typing import Literal

from ..rules.variants import Variant
from ..search.coach.wide_weights import GUIDES
from .chances import LEAST_CHANCE, is_calibrated

Grade = Literal["as_good", "weaker", "doubtful", "mistake"]

MOST_REGRET = 2.0
AS_GOOD = 0.22
"""Up to this regret a choice keeps four fifths of the odds of winning. Play-outs cannot tell such apart."""
CLEARLY_WORSE = 0.35
"""From this regret on, a choice is named and gets a price."""
MISTAKE = 10
"""A choice that is named is a mistake if it costs so many wins in 100, and otherwise doubtful."""
LEAST_GAP = 0.015
"""Where a game is as good as won or lost either way, a large regret changes too few results to be named."""
_CONFIRMED = 0.8
"""The share of a gap between two chances that play-outs confirm.

It is less than all, because the largest gaps are picked out, errors and all.
"""
_CONFIRMED_IF_GUIDED = 0.7
"""The same in a variant whose search has a guide."""


def regret(better: float, chosen: float) -> float:
    """What a choice gave away, in log-odds. So a fall from 20 % to 10 % is as bad as one from 60 % to 40 %."""
    return min(max(_log_odds(better) - _log_odds(chosen), 0), MOST_REGRET)


def openness(better: float, chosen: float) -> float:
    """How much a choice counts in a mean of regrets: most in an even game, and little in one that is decided."""
    larger = max(better, chosen)
    return math.sqrt(larger * (1 - larger))


def price(variant: Variant, better: float, chosen: float) -> float:
    """How much less often the choice wins."""
    confirmed = _CONFIRMED_IF_GUIDED if variant.id in GUIDES else _CONFIRMED
    return round(confirmed * max(better - chosen, 0), 3)


def wins_in_100(cost: float) -> int:
    return round(100 * cost)


def is_clearly_worse(better: float, chosen: float) -> bool:
    return regret(better, chosen) >= CLEARLY_WORSE and better - chosen >= LEAST_GAP


def grade(variant: Variant, better: float, chosen: float) -> Grade:
    if regret(better, chosen) <= AS_GOOD:
        return "as_good"
    if not is_clearly_worse(better, chosen):
        return "weaker"
    # Where the chances are not true, play-outs confirm too few choices. A win that was in view needs no confirming.
    if not is_calibrated(variant.id) and better < 1:
        return "weaker"
    return "doubtful" if wins_in_100(price(variant, better, chosen)) < MISTAKE else "mistake"


def _log_odds(chance: float) -> float:
    chance = min(max(chance, LEAST_CHANCE), 1 - LEAST_CHANCE)
    return math.log(chance / (1 - chance))
