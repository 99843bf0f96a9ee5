"""The coach's hints, with all that the player is told of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..rules.moves import Move, Shift
from ..search.coach import Hint, Sight
from ..search.coach.advice import plans
from ..search.coach.planning import aim
from ..search.coach.plans import Plan
from ..search.coach.prospect import PROSPECT_NODES
from ..search.coach.visible import run_start
from .chances import worth

Spare = Literal["borrowed", "spent"]
Split = Literal["fill", "longer", "uncover", "parts"]
Dealing = Literal["all_turned", "no_turn"]
Rank = Literal["best", "as_good", "worse"]

_AS_GOOD = 0.8
"""Another idea is about as good if it keeps this share of the odds of winning. Play-outs cannot tell such apart."""


class Advice(NamedTuple):
    hint: Hint
    plan: list[Move]
    """The hint's steps from its move on."""
    card: str
    """The card that the reason is about, if any."""
    joins: str
    """The card that it is to be joined to."""
    spare: Spare | None
    """What the steps do with an empty column."""
    split: Split | None
    """Why the move splits a run."""
    dealing: Dealing | None
    """Why the plan is to deal."""
    rank: Rank


def advice(seen: Sequence[Sight]) -> Iterator[Advice]:
    """For the last sight, best first."""
    now = seen[-1]
    for number, plan in enumerate(plans(seen)):
        index = plan.places[now]
        leg, gain = plan.leg(index)
        # Once a leg has its gain, what is left of it has another, such as to give a borrowed column back.
        is_for_leg = gain.face and gain in plan.gains(leg.start, leg.stop)[:1]
        if not number:
            best = plan.moves[index:]
            can_turn = plan.sights[-1].is_turning
        yield Advice(
            hint=plan.hint(index),
            plan=plan.moves[index : leg.stop],
            card=gain.card,
            joins=gain.joins,
            spare=_spare(plan.sights[leg.start : leg.stop + 1]) if is_for_leg else None,
            split=_split(plan, index),
            dealing=None if gain.face or can_turn else _dealing(now),
            rank=_rank_of_other(now, plan.moves, best) if number else "best",
        )


def _rank_of_other(now: Sight, other: Sequence[Move], best: Sequence[Move]) -> Rank:
    its = worth(now, other)
    the_best = worth(now, best)
    keeps_the_odds = its * (1 - the_best) >= _AS_GOOD * the_best * (1 - its)
    return "as_good" if keeps_the_odds else "worse"


def _dealing(now: Sight) -> Dealing | None:
    """The player may have taken an idea that deals although a card could be turned."""
    if now.secrets == now.stock:
        return "all_turned"
    context, _ = aim(now, PROSPECT_NODES)
    return "no_turn" if context.dealing else None


def _spare(sights: Sequence[Sight]) -> Spare | None:
    empties = [seen.empties for seen in sights]
    if empties[-1] < empties[0]:
        return "spent"
    return "borrowed" if min(empties) < empties[0] else None


def _split(plan: Plan, index: int) -> Split | None:
    move = plan.moves[index]
    seen = plan.sights[index]
    if not isinstance(move, Shift):
        return None
    faces = seen.columns[move.source].faces
    onto = seen.columns[move.target].faces
    run = len(faces) - run_start(faces, len(faces))
    if move.size >= run:
        return None
    if len(onto + faces[-move.size :]) - run_start(onto + faces[-move.size :], len(onto) + move.size) > run:
        return "longer"
    later = [each for each in plan.moves[index + 1 :] if isinstance(each, Shift)]
    if plan.gains(index, len(plan.moves))[0].reason == "fill":
        return "fill"
    is_covered = next((each.target == move.source for each in later if move.source in each[:2]), None)
    if is_covered is None:
        return None
    return "uncover" if is_covered else "parts"
