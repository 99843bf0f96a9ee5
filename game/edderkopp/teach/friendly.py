"""Deals that the coach wins, which `tools.remake.friendly` has found."""

from __future__ import annotations

import json
from pkgutil import get_data
from random import SystemRandom

from ..rules.variants import find_variant

FILE = "friendly.json"
FIRST = 5_001
_A_DRAW = 40
"""Enough that one of them is new to the player, until nearly all are played."""


def friendly_deals(variant: str) -> list[int]:
    """The numbers of a variant's friendly deals."""
    by_variant = json.loads(get_data(__name__, FILE) or b"")
    # One number in base 16, with a bit for each deal from the `FIRST` on.
    bits = int(by_variant[find_variant(variant).id], 16)
    return [FIRST + place for place in range(bits.bit_length()) if bits >> place & 1]


def draw(variant: str) -> list[int]:
    return SystemRandom().sample(friendly_deals(variant), _A_DRAW)
