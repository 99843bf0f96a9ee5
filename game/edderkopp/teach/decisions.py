"""Decision drills. The player answers by playing on until a card is turned or a row dealt, and is judged by regret."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from ..rules.moves import Move
from ..search.coach import Sight
from ..search.coach.plans import Plan
from ..search.work import Work
from .chances import worth
from .grading import price, regret
from .mistakes import Comparison, compare

Question = Literal["deal", "card", "column"]
"""Deal now, or is there more to do? Which card should you turn? Spend the column, or keep it?"""
QUESTIONS: tuple[Question, ...] = get_args(Question)


class Verdict(NamedTuple):
    comparison: Comparison
    """Of the answer with the solution."""
    is_right: bool
    rival_cost: float | None
    """What the other kind of answer would have cost. None unless the answer is right, and unlike that one."""


def verdict(seen: Sight, answer: Sequence[Move], solution: Sequence[Move], rival: Sequence[Move] = ()) -> Work[Verdict]:
    """An answer is right unless a review would have named it.

    It is also right if it has less than half the rival's regret: it then answers the question, if not in the best way.
    """
    found = yield from compare(Plan(seen, solution), answer)
    is_right = found.grade in ("as_good", "weaker")
    if not rival:
        return Verdict(found, is_right, None)
    rival_chance = yield from worth(seen, rival)
    is_right = is_right or regret(found.best_chance, found.chance) < regret(found.best_chance, rival_chance) / 2
    turned = turning_column(found.end)
    turns_rivals_card = turned is not None and turned == turning_column(seen.after_all(rival))
    keeps_other_columns = (found.end.empties > 0) != (seen.after_all(solution).empties > 0)
    if not is_right or turns_rivals_card or (seen.empties and keeps_other_columns):
        return Verdict(found, is_right, None)
    return Verdict(found, is_right, price(seen.variant, found.chance, rival_chance))


def turning_column(end: Sight) -> int | None:
    """The column in which a card has just been turned."""
    return next((index for index, (hidden, faces) in enumerate(end.columns) if hidden and not faces), None)
