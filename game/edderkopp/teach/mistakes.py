"""One choice held against the coach's plan: how much worse it is, and what the plan has that it lacks."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from ..rules.moves import DEAL, Move
from ..search.coach import Sight
from ..search.coach.advice import best_plan
from ..search.coach.plans import Plan, new_links
from ..search.coach.visible import RANK_BITS, card_of
from ..search.work import Work
from .chances import worth
from .grading import Grade, grade, price
from .hints import Outline, outline

Did = Literal["deal", "deal_after", "spend", "spend_only", "turn", "move"]
Missed = Literal["win", "collect", "turn", "empty", "join", "deal", "table"]
Better = Literal["other_card", "order", "unclear"]


class Comparison(NamedTuple):
    """Moves that were tried or played, and the coach's plan from the same position."""

    plan: Plan
    chance: float
    """After the moves. If they bring no news, it is after the best that the coach can still make of them."""
    best_chance: float
    """After the plan."""
    end: Sight
    """The table for which `chance` holds."""

    @property
    def grade(self) -> Grade:
        return grade(self.best_chance, self.chance)

    @property
    def cost(self) -> float:
        return price(self.end.variant, self.best_chance, self.chance)


class Fact(NamedTuple):
    """What the coach's plan has that the other moves lack."""

    missed: Missed
    card: str = ""
    joins: str = ""
    """The card that `card` would have been joined to."""
    table: Better | None = None
    """How the table would have been better, where that is all that `missed` says."""


class Mistake(NamedTuple):
    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    """How many moves of the line came before it."""
    played: list[Move]
    better: Outline
    cost: float
    grade: Grade
    did: Did
    turned: str
    """The card under which the played moves turned one, if they did."""
    fact: Fact


def compare(plan: Plan, moves: Sequence[Move]) -> Work[Comparison]:
    """The moves begin where the plan does."""
    seen = plan.sights[0]
    best_chance = yield from worth(seen, plan.moves)
    if [*moves] == plan.moves[: len(moves)]:
        return Comparison(plan, best_chance, best_chance, plan.sights[-1])
    end = seen.after_all(moves)
    chance = yield from worth(seen, moves)
    is_open = DEAL not in moves and not end.is_turning
    if is_open and grade(best_chance, chance) != "as_good":
        # The plan has had a full search, so these moves must have one too.
        rest = yield from best_plan([end])
        if rest:
            chance = max(chance, (yield from worth(end, rest.moves)))
            end = rest.sights[-1]
    return Comparison(plan, chance, best_chance, end)


def mistake_of(found: Comparison, index: int, played: Sequence[Move], later: Sequence[Sight]) -> Mistake:
    """The played moves as a mistake. `later` is what the player saw after them."""
    start = found.plan.sights[0]
    turned = turned_under(start, start.after_all(played))
    did = _did(found.plan, played, later)
    return Mistake(index, list(played), outline(found.plan), found.cost, found.grade, did, turned, missed_by(found))


def missed_by(found: Comparison) -> Fact:
    plan = found.plan
    start = plan.sights[0]
    better = plan.sights[-1]
    if found.best_chance == 1:
        return Fact("win")
    if plan.moves == [DEAL]:
        return Fact("deal")
    if len(better.collected) > len(found.end.collected):
        return Fact("collect")
    if better.is_turning and not found.end.is_turning:
        return Fact("turn", turned_under(start, better))
    if better.empties > found.end.empties:
        return Fact("empty")
    lacking = new_links(found.end, better)
    for gain in plan.gains(0, len(plan.sights) - 1):
        if gain.reason == "join" and lacking[gain.face]:
            return Fact("join", gain.card, gain.joins)
    if better.is_turning and _turning_columns(better) != _turning_columns(found.end):
        return Fact("table", turned_under(start, better), table="other_card")
    return Fact("table", table="order" if _breaks(better) < _breaks(found.end) else "unclear")


def _did(plan: Plan, played: Sequence[Move], later: Sequence[Sight]) -> Did:
    start = plan.sights[0]
    end = start.after_all(played)
    if played[-1] == DEAL:
        return "deal" if len(played) == 1 else "deal_after"
    until_deal = [seen for seen in later if seen.stock == start.stock]
    is_spent = all(seen.empties < start.empties for seen in [end, *until_deal])
    if is_spent and plan.sights[-1].empties > end.empties:
        return "spend_only" if start.empties == 1 else "spend"
    return "turn" if end.is_turning else "move"


def _turning_columns(end: Sight) -> list[int]:
    return [index for index, (hidden, faces) in enumerate(end.columns) if hidden and not faces]


def turned_under(start: Sight, end: Sight) -> str:
    """The card that lay on the hidden one that has been turned."""
    return next((str(card_of(start.columns[column].faces[0])) for column in _turning_columns(end)), "")


def _breaks(seen: Sight) -> int:
    """How many cards lie on one that is not the next higher."""
    pairs = (pair for _, faces in seen.columns for pair in pairwise(faces))
    return sum(below & RANK_BITS != (above & RANK_BITS) + 1 for below, above in pairs)
