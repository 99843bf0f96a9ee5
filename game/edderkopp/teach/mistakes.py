"""One mistake: the better plan, what it would have gained, and whether a new try does as well."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..rules.moves import DEAL, Move, Shift
from ..search.coach import Sight
from ..search.coach.advice import plans
from ..search.coach.plans import Gain, Plan, new_links
from .chances import chance, worth

MISTAKE = 0.15
"""A choice that costs less of the chance is not named: play-outs too often disagree."""

Missed = Literal["win", "collect", "turn", "empty", "join", "deal", "table"]
Outcome = Literal["found", "closer", "missed"]

_FOUND = 0.75
"""The share of a mistake's cost that a try must win back, to have found the better plan."""
_CLOSER = 0.3
"""The same, to have come closer to it."""


class Mistake(NamedTuple):
    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    """How many moves of the line came before it."""
    played: list[Move]
    better: list[Move]
    cost: float
    missed: Missed
    """What the better plan has that the played one has not."""
    card: str
    joins: str
    """The two cards that it would have joined."""


def first_departure(sights: Sequence[Sight], moves: Sequence[Move], start: int, faulty: range) -> int:
    """Where the faulty moves begin, less those that followed the coach from the news at `start`."""
    index = start
    while index < faulty.stop and moves[index] == _hinted(sights[start : index + 1]):
        index += 1
    return max(index, faulty.start)


def mistake_at(sights: Sequence[Sight], played: Sequence[Move], index: int) -> Mistake | None:
    """None unless the coach has a plan from the first sight that is clearly better than what was played."""
    plan = next(plans(sights[:1]), None) if played else None
    if not plan:
        return None
    within_reach = worth(sights[0], plan.moves)
    left = worth(sights[0], played)
    if within_reach - left < MISTAKE:
        return None
    at_best = _at_best(Plan(sights[0], played))
    if (cost := within_reach - max(left, worth(sights[0], at_best))) < MISTAKE:
        return None
    pairs = enumerate(zip(played, plan.moves, strict=False))
    shared = next((count for count, (one, other) in pairs if one != other), None)
    if shared is None:
        return None
    mine = Plan(sights[0], at_best)
    better = Plan(sights[shared], plan.moves[shared:])
    missed = _missed(mine, better)
    join = (_missed_join(mine, better) if missed == "join" else None) or Gain(missed)
    return Mistake(index + shared, list(played[shared:]), better.moves, round(cost, 3), missed, join.card, join.joins)


def judge(seen: Sight, tried: Sequence[Move], better: Sequence[Move], cost: float) -> Outcome | None:
    """None while the try is open: it has brought no news, collected no run in place of that, and spoilt nothing."""
    if [*tried] == [*better[: len(tried)]]:
        return "found" if len(tried) == len(better) else None
    mine = Plan(seen, tried)
    aim = Plan(seen, better)
    has_collected = len(mine.sights[-1].collected) > len(seen.collected) and not _brings_news(aim)
    is_over = _brings_news(mine) or has_collected
    # An open try is valued by a small search, which may not see the better plan even from the start.
    within_reach = worth(seen, better) if is_over else min(worth(seen, better), chance(seen))
    share = 1 - (within_reach - worth(seen, tried)) / cost
    if share < _CLOSER:
        return "missed"
    if not is_over:
        return None
    return "found" if share >= _FOUND else "closer"


def _hinted(seen: Sequence[Sight]) -> Move | None:
    return next((plan.moves[plan.places[seen[-1]]] for plan in plans(seen)), None)


def _brings_news(plan: Plan) -> bool:
    return DEAL in plan.moves or plan.sights[-1].is_turning


def _at_best(played: Plan) -> list[Move]:
    """With what the coach can still make of it. The better plan has had a full search, so this must have one too."""
    rest = None if _brings_news(played) else next(plans(played.sights[-1:]), None)
    return played.moves + (rest.moves if rest else [])


def _missed(played: Plan, better: Plan) -> Missed:
    start = better.sights[0]
    mine = played.sights[-1]
    other = better.sights[-1]
    if worth(start, better.moves) == 1:
        return "win"
    if not isinstance(better.moves[0], Shift):
        return "deal"
    if len(other.collected) > len(mine.collected):
        return "collect"
    if other.is_turning and not mine.is_turning:
        return "turn"
    if other.empties > mine.empties:
        return "empty"
    return "join" if _missed_join(played, better) else "table"


def _missed_join(played: Plan, better: Plan) -> Gain | None:
    lacking = new_links(played.sights[-1], better.sights[-1])
    gains = better.gains(0, len(better.sights) - 1)
    return next((gain for gain in gains if gain.reason == "join" and lacking[gain.face]), None)
