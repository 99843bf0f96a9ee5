"""Decision drills. The player answers by playing on until a card is turned or a row dealt, and is judged by regret."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from ..rules.moves import Move
from ..search.coach import Sight
from ..search.coach.plans import Plan
from ..search.work import Work
from .chances import worth
from .grading import price
from .mistakes import Comparison, compare

Question = Literal["deal", "card", "column"]
"""Deal now, or is there more to do? Which card should you turn? Spend the column, or keep it?"""
QUESTIONS: tuple[Question, ...] = get_args(Question)


class Verdict(NamedTuple):
    comparison: Comparison
    """Of the answer with the solution."""
    is_right: bool
    rival_cost: float | None
    """What the other kind of answer would have cost. None unless the answer is right, and of the solution's kind."""


def verdict(seen: Sight, answer: Sequence[Move], solution: Sequence[Move], rival: Sequence[Move] = ()) -> Work[Verdict]:
    """An answer is right unless a review would have named it."""
    found = yield from compare(Plan(seen, solution), answer)
    is_right = found.grade in ("as_good", "weaker")
    if not (is_right and rival and _kind(seen, answer) == _kind(seen, solution)):
        return Verdict(found, is_right, None)
    rival_chance = yield from worth(seen, rival)
    return Verdict(found, is_right, price(seen.variant, found.best_chance, rival_chance))


def turning_column(end: Sight) -> int | None:
    """The column in which a card has just been turned."""
    return next((index for index, (hidden, faces) in enumerate(end.columns) if hidden and not faces), None)


def _kind(seen: Sight, moves: Sequence[Move]) -> tuple[int | None, bool, bool]:
    """Which card the moves turn, whether they keep a column empty, and whether they leave the table as it was."""
    end = seen.after_all(moves)
    return turning_column(end), end.empties > 0, end == seen
