"""The coach's hints, with all that the player is told of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..rules.moves import Move, Shift
from ..search.coach import Hint, Sight
from ..search.coach.advice import plans
from ..search.coach.planning import way_on
from ..search.coach.plans import Plan
from ..search.coach.prospect import PROSPECT_NODES
from ..search.coach.second_look import guided
from ..search.coach.visible import run_start
from ..search.work import Work
from .chances import worth
from .grading import AS_GOOD, regret
from .purposes import Purpose, Stage, explain

Spare = Literal["borrowed", "spent"]
Split = Literal["fill", "longer", "uncover", "parts"]
Dealing = Literal["all_turned", "no_turn"]
Rank = Literal["best", "as_good", "worse"]


class PlanStep(NamedTuple):
    move: Move
    purpose: Purpose
    split: Split | None
    """Why the move splits a run."""


class Outline(NamedTuple):
    """What is left of a plan, and what it is all for."""

    reason: str
    """The most that it gains: `turn`, `collect`, or one of the reasons that end in a deal."""
    card: str
    """The card that the reason is about, if any."""
    spare: Spare | None
    """What it does with an empty column."""
    steps: list[PlanStep]
    stages: list[Stage]
    """Their moves are places in `steps`."""

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self.steps]


class Advice(NamedTuple):
    hint: Hint
    outline: Outline
    dealing: Dealing | None
    """Why the plan is to deal."""
    rank: Rank


def advice(seen: Sequence[Sight], number: int = 0) -> Work[Advice | None]:
    """The best idea for the last sight, or the one that comes `number` places after it."""
    now = seen[-1]
    ideas = yield from plans(seen, number + 1)
    if len(ideas) <= number:
        return None
    best = ideas[0]
    plan = ideas[number]
    index = plan.places[now]
    yield
    told = outline(plan, index)
    yield
    dealing = None
    if not told.card and not best.sights[-1].is_turning:
        dealing = yield from _dealing(seen)
    rank: Rank = "best"
    if number:
        rank = yield from _rank_of_other(now, plan.moves, best.moves[best.places[now] :])
    return Advice(plan.hint(index), told, dealing, rank)


def outline(plan: Plan, index: int = 0) -> Outline:
    """From the move at `index` on. The stages are those of the whole plan, so they stay the same as it is played."""
    purposes, stages = explain(plan)
    gain = plan.gain(index)
    steps = [
        PlanStep(plan.moves[each], purposes[each], _split(plan, purposes, each)) for each in range(index, len(purposes))
    ]
    stages_left = [
        Stage(purpose, range(max(moves.start - index, 0), moves.stop - index))
        for purpose, moves in stages
        if moves.stop > index
    ]
    spare = _spare(plan.sights[index:]) if gain.card else None
    return Outline(gain.reason, gain.card, spare, steps, stages_left)


def _rank_of_other(now: Sight, other: Sequence[Move], best: Sequence[Move]) -> Work[Rank]:
    its = yield from worth(now, other)
    the_best = yield from worth(now, best)
    return "as_good" if regret(the_best, its) <= AS_GOOD else "worse"


def _dealing(seen: Sequence[Sight]) -> Work[Dealing | None]:
    """Once moves have been made, the player may have taken an idea that deals although a card could be turned."""
    now = seen[-1]
    if now.secrets == now.stock:
        return "all_turned"
    if len(seen) == 1:
        return "no_turn"
    context = yield from guided(now)
    can_turn = yield from way_on(context, PROSPECT_NODES)
    return None if can_turn else "no_turn"


def _spare(sights: Sequence[Sight]) -> Spare | None:
    empties = [seen.empties for seen in sights]
    if empties[-1] < empties[0]:
        return "spent"
    return "borrowed" if min(empties) < empties[0] else None


def _split(plan: Plan, purposes: Sequence[Purpose], index: int) -> Split | None:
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
    if purposes[index].kind == "fill":
        return "fill"
    is_covered = next((each.target == move.source for each in later if move.source in each[:2]), None)
    if is_covered is None:
        return None
    return "uncover" if is_covered else "parts"
