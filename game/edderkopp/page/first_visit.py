"""What the build writes out, so that the page can show a table before Python has started."""

from __future__ import annotations

import random

from ..play.game import Game
from ..rules.dealing import LAST_NUMBER
from ..rules.variants import DEFAULT_VARIANT, VARIANTS
from .view import view

_OPENINGS = 200


def first_visit_data() -> dict[str, list[object]]:
    numbers = random.Random(0).sample(range(1, LAST_NUMBER + 1), _OPENINGS)
    return {
        "variants": [{"id": v.id, "family": v.family, "suits": v.suit_count} for v in VARIANTS.values()],
        "openings": [view(Game.deal(DEFAULT_VARIANT.id, number)) for number in numbers],
    }
