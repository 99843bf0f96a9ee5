"""A plan as the page gets it: its moves in cards, what each is for, and how other moves compare with it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from ..play.timeline import MoveDescription, describe_moves
from ..rules.moves import Move
from ..rules.notation import format_items
from ..rules.position import Position
from ..search.coach.plans import Plan
from ..teach import grading, hints, mistakes, purposes

_MAIN_STAGES = 2


class Purpose(TypedDict):
    kind: purposes.Kind
    column: int | None
    card: str
    onto: str


class Step(TypedDict):
    move: MoveDescription
    purpose: Purpose
    stage: Purpose | None
    """The stage that it is a part of, unless that says no more than its own purpose."""
    split: hints.Split | None


class Outline(TypedDict):
    reason: str
    card: str
    spare: hints.Spare | None
    steps: list[Step]
    mainStages: list[Purpose]
    """A few stages on the way to its goal, which tell a long plan in short."""


class Fact(TypedDict):
    missed: mistakes.Missed
    card: str
    joins: str
    table: mistakes.Better | None


class Comparison(TypedDict):
    """Moves since the last news, held against the coach's plan from there."""

    before: str
    """A side line's moves up to that news."""
    plan: Outline
    isSame: bool
    """Whether the moves follow the plan."""
    isOpen: bool
    """Whether they have yet to bring news."""
    grade: grading.Grade
    cost: float
    fact: Fact


def comparison_message(
    position: Position, found: mistakes.Comparison, moves: list[Move], before: Sequence[Move] = ()
) -> Comparison:
    plan = found.plan
    return Comparison(
        before=format_items(before),
        plan=outline_message(position, hints.outline(plan)),
        isSame=moves == plan.moves[: len(moves)],
        isOpen=moves != plan.moves and not Plan(plan.sights[0], moves).brings_news,
        grade=found.grade,
        cost=found.cost,
        fact=fact_message(mistakes.missed_by(found)),
    )


def fact_message(fact: mistakes.Fact) -> Fact:
    return Fact(missed=fact.missed, card=fact.card, joins=fact.joins, table=fact.table)


def outline_message(position: Position, outline: hints.Outline) -> Outline:
    """The rules replay the moves, so one that they refuse raises."""
    moves = describe_moves(position, outline.moves)
    steps = []
    for stage in outline.stages:
        for index in stage.moves:
            step = outline.steps[index]
            named_stage = None if stage.purpose == step.purpose else _purpose(stage.purpose)
            steps.append(Step(move=moves[index], purpose=_purpose(step.purpose), stage=named_stage, split=step.split))
    on_the_way = [
        stage for stage in outline.stages if stage.purpose.kind != outline.reason or stage == outline.stages[-1]
    ]
    main = [*map(_purpose, purposes.main_stages(on_the_way, _MAIN_STAGES))]
    return Outline(reason=outline.reason, card=outline.card, spare=outline.spare, steps=steps, mainStages=main)


def _purpose(purpose: purposes.Purpose) -> Purpose:
    return Purpose(kind=purpose.kind, column=purpose.column, card=purpose.card, onto=purpose.onto)
