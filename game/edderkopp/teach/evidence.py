"""The choices of a game that are worth showing the player, as evidence of what they could do better."""

from __future__ import annotations

from collections.abc import Sequence
from typing import get_args

from ..rules.moves import Move
from ..search.coach import Sight
from ..search.work import Work
from .grading import grade
from .judging import Judged
from .mistakes import Mistake
from .review import Review
from .weakness import Weakness, shows


def worst_choices(choices: Sequence[Judged], places: Sequence[int]) -> list[int]:
    """Of the choices at these places, the most costly of all and that of each weakness."""
    poor = [place for place in places if grade(choices[place].best, choices[place].left) in ("doubtful", "mistake")]
    poor.sort(key=lambda place: choices[place].best - choices[place].left, reverse=True)
    worst = set(poor[:1])
    for kind in get_args(Weakness):
        worst.update([place for place in poor if shows(choices[place], kind)][:1])
    return sorted(worst)


def confirmed_mistake(sights: Sequence[Sight], moves: Sequence[Move]) -> Work[Mistake | None]:
    """What a review names in one stretch, so that the analysis board will say the same of it."""
    summary = yield from Review(sights, moves).summary()
    return next(iter(summary.mistakes), None)
