"""The chance that the coach wins from a position: its prospect, read off a curve that was fitted to its games."""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from functools import cache, lru_cache
from pkgutil import get_data
from typing import TypedDict

from ..rules.moves import Move, Shift
from ..search.coach import Sight, dead_end
from ..search.coach.network import SCALE
from ..search.coach.prospect import STALLED, WINNING, Prospect, prospect, prospect_of_dealing

_DEAD_END_NODES = 1_000


class Curves(TypedDict):
    """A variant's entry in the file that `tools.tune.calibrate` writes."""

    coach: str
    """The fingerprint of the coach that they were fitted to."""
    calibrated: bool
    stages: list[list[float]]
    """For each, a line from value to log-odds: where it bends, its level there, and its slopes below and above."""


@lru_cache(maxsize=1024)
def chance(seen: Sight) -> float:
    """It is 1 only where a win is in view, and 0 only at a proved dead end."""
    found = prospect(seen)
    return 0.0 if found.stage == STALLED and dead_end(seen, _DEAD_END_NODES) else read_off(seen.variant.id, found)


def worth(seen: Sight, moves: Sequence[Move]) -> float:
    """The chance after these moves. The last may turn a card or deal, and then it is the chance before the luck."""
    for move in moves:
        if not isinstance(move, Shift):
            return read_off(seen.variant.id, prospect_of_dealing(seen))
        seen = seen.after(move)
    return chance(seen)


def read_off(variant: str, found: Prospect) -> float:
    return on_curves(_curves()[variant]["stages"], found)


def on_curves(stages: list[list[float]], found: Prospect) -> float:
    if found.stage == WINNING:
        return 1.0
    bend, level, below, above = stages[found.stage]
    past = found.value / SCALE - bend
    logistic = (1 + math.tanh((level + past * (above if past > 0 else below)) / 2)) / 2
    return min(max(round(logistic, 3), 0.001), 0.999)


def is_calibrated(variant: str) -> bool:
    """If not, its chances still tell better from worse, but are not to be shown as percentages."""
    return _curves()[variant]["calibrated"]


@cache
def _curves() -> dict[str, Curves]:
    curves: dict[str, Curves] = json.loads(get_data(__name__, "curves.json") or b"")
    return curves
