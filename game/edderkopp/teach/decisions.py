"""Decision drills. The player answers by playing on until a card is turned or a row dealt, and is judged by regret."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from ..rules.moves import Move
from ..search.coach import Sight
from ..search.coach.plans import Plan
from ..search.work import Work
from .chances import worth
from .differences import turned_under
from .grading import CLEARLY_WORSE, price, regret
from .mistakes import Comparison, Did, Mistake, compare, kind_of, mistake_of

Question = Literal["deal", "card", "column"]
"""Deal now, or is there more to do? Which card should you turn? What is the empty column best used for?"""
QUESTIONS: tuple[Question, ...] = get_args(Question)


class Rival(NamedTuple):
    """The other kind of answer."""

    moves: Sequence[Move]
    did: Did
    cost: float
    """Against the player's answer."""


class Verdict(NamedTuple):
    comparison: Comparison
    """Of the answer with the solution."""
    mistake: Mistake | None
    """None if the answer is right."""
    rival: Rival | None = None
    """None unless the answer is right, unlike the rival, and clearly better."""


def verdict(seen: Sight, answer: Sequence[Move], solution: Sequence[Move], rival: Sequence[Move] = ()) -> Work[Verdict]:
    """An answer is right unless a review would have named it.

    It is also right if it is unlike the rival and has less than half its regret. It then answers the question, if not
    in the best way.
    """
    found = yield from compare(Plan(seen, solution), answer)
    if not rival or _are_alike(seen, answer, rival):
        return Verdict(found, (yield from mistake_of(found)))
    rival_chance = yield from worth(seen, rival)
    if found.is_mistake and regret(found.best_chance, found.chance) >= regret(found.best_chance, rival_chance) / 2:
        return Verdict(found, (yield from mistake_of(found)))
    if regret(found.chance, rival_chance) < CLEARLY_WORSE:
        return Verdict(found, None)
    cost = price(found.start.variant, found.chance, rival_chance)
    return Verdict(found, None, Rival(rival, kind_of(seen, rival, answer), cost))


def _are_alike(seen: Sight, one: Sequence[Move], other: Sequence[Move]) -> bool:
    """Whether the same words would describe both."""
    turn_the_same = turned_under(seen, one) == turned_under(seen, other)
    return turn_the_same and kind_of(seen, one, other) == kind_of(seen, other, one)
