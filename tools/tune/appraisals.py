"""The coach's games with the prospect of every position, for fitting the chances and for testing them."""

import json
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from random import Random

from edderkopp.rules.dealing import deal
from edderkopp.rules.moves import play
from edderkopp.rules.position import Position
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach.network import shipped_weights
from edderkopp.search.coach.prospect import Prospect
from tools.players import careless_moves
from tools.site.cache import cached

from .driver import Twin
from .fingerprint import coach_fingerprint

BATCH = 100

Appraisal = tuple[bool, list[Prospect]]
Begin = Callable[[str, int], Position]


def from_the_deal(variant: str, number: int) -> Position:
    return deal(VARIANTS[variant], number)


def from_careless_play(variant: str, number: int) -> Position:
    """Anywhere in a careless player's game. The coach seldom gets into such straits by itself."""
    opening = from_the_deal(variant, number)
    chance = Random(number)
    moves = list(careless_moves(opening, chance))
    return reduce(play, moves[: chance.randint(0, len(moves))], opening)


def appraisals(twin: Twin, variant: str, numbers: range, begin: Begin = from_the_deal) -> list[Appraisal]:
    """They take minutes, so each batch is kept for as long as the coach stays the same."""
    batches = (numbers[start : start + BATCH] for start in range(0, len(numbers), BATCH))
    rows = (row for batch in batches for row in json.loads(_stored(twin, variant, batch, begin).read_text()))
    return [(won, [Prospect(*each) for each in line]) for won, line in rows]


def _stored(twin: Twin, variant: str, numbers: range, begin: Begin) -> Path:
    weights = shipped_weights(variant)
    coach = coach_fingerprint(variant)

    def fill(folder: Path) -> None:
        games = twin.appraise(weights, [begin(variant, number) for number in numbers])
        (folder / "games.json").write_text(json.dumps(games))

    return cached(f"{variant}-{begin.__name__}-{numbers[0]}-{numbers[-1]}-{coach}", fill) / "games.json"
