"""Sentences about moves and plans, in cards."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from ...play.timeline import MoveDescription, describe_line
from ...rules.moves import play
from ...rules.position import Position
from ...search.coach import sight
from ...search.coach.plans import Plan
from ...teach.hints import Dealing, Outline
from ...teach.purposes import Purpose, main_stages
from ..words import Words, card, phrase, sentences

SHORT_PLAN = 6
"""A plan of more moves than this is told by its stages."""


class ToldPlan(NamedTuple):
    position: Position
    outline: Outline
    moves: list[MoveDescription]
    first_step: int
    """The number of its first move, where hints have shown earlier ones."""
    goal: int | None
    """The id of the card that it turns a card under, or of the king of the run that it completes."""

    @classmethod
    def at(cls, position: Position, outline: Outline, first_step: int = 1) -> ToldPlan:
        """The rules replay the moves, so one that they refuse raises."""
        positions = [*accumulate(outline.moves, play, initial=position)]
        goal = _goal_card(outline, position, positions[-1])
        return cls(position, outline, describe_line(positions, outline.moves), first_step, goal)


def _goal_card(outline: Outline, before: Position, after: Position) -> int | None:
    """Several cards on the table may have the face that the outline names."""
    if outline.reason == "collect":
        return after.runs[len(before.runs)][0].id
    for old, new in zip(before.columns, after.columns, strict=True):
        if len(new.down) < len(old.down) and str(old.up[0]) == outline.card:
            return old.up[0].id
    return None


def move_words(move: MoveDescription) -> Words:
    """9♠ onto 10♥."""
    if not move["card"]:
        return phrase("step.deal")
    return phrase("step.onto" if move["onto"] else "step.empty", card=card(move["card"]), onto=card(move["onto"]))


def step_words(moves: Sequence[MoveDescription], at: int) -> Words:
    """Step 2 of 5: 9♠ onto 10♥. That is once `at` of the moves are made."""
    if at == len(moves):
        return phrase("plan.end")
    return phrase("hint.step", step=at + 1, steps=len(moves), move=move_words(moves[at]))


def hint_words(plan: ToldPlan, dealing: Dealing | None) -> Words:
    """The goal, and then the move to make now."""
    why_deal = phrase(f"dealing.{dealing}") if dealing and plan.first_step == 1 else None
    return sentences(_goal(plan.outline), why_deal, _explained_step(plan, 0))


def plan_step_words(plan: ToldPlan, at: int) -> Words:
    """What is said once `at` moves of the coach's line are made."""
    outline = plan.outline
    if at == len(plan.moves):
        return phrase("plan.end")
    if at > 0:
        # The first goal may have been met, such as the first of several runs.
        gain = Plan(sight(plan.position), outline.moves).gain(at)
        rest = outline._replace(reason=gain.reason, card=gain.card, spare=None)
        return sentences(_goal(rest), _explained_step(plan._replace(outline=rest), at))
    # The step itself tells of the first stage.
    stages = len(plan.moves) > SHORT_PLAN and on_the_way(outline, but=outline.stages[0].purpose)
    return sentences(_goal(outline), stages, _explained_step(plan, at))


def on_the_way(outline: Outline, but: Purpose | None = None) -> Words:
    """A few stages that tell a long plan in short. Nothing if none is worth naming."""
    purposes = [_as_told(purpose) for purpose, _ in outline.stages[:-1] if purpose.kind != outline.reason]
    purposes = [purpose for purpose in purposes if not but or purpose != _as_told(but)]
    named = [*map(_stage, main_stages(purposes, 2))]
    return phrase("plan.stages", n=len(named), first=named[0], second=named[-1]) if named else sentences()


def _as_told(stage: Purpose) -> Purpose:
    """Without what its words leave out, so that two stages which would sound alike are equal."""
    if stage.kind == "empty":
        return Purpose("empty", stage.column)
    return Purpose(stage.kind, None, stage.card, stage.onto if stage.kind == "join" else "")


def _goal(outline: Outline) -> Words:
    blanks = _blanks(Purpose("deal", card=outline.card))
    if outline.spare:
        return phrase(f"spare.{outline.spare}", goal=phrase(f"goal.{outline.reason}", **blanks))
    return phrase(f"reason.{outline.reason}", **blanks)


def _stage(purpose: Purpose) -> Words:
    return phrase(f"stage.{purpose.kind}", **_blanks(purpose))


def _explained_step(plan: ToldPlan, at: int) -> Words:
    """The stage that a move belongs to, the move, and what it is for."""
    outline = plan.outline
    _, purpose, split = outline.steps[at]
    move = plan.moves[at]
    why = phrase(f"split.{split}") if split else None
    steps = plan.first_step + len(plan.moves) - 1
    if steps == 1:
        return sentences(bool(move["card"]) and phrase("hint.move", move=move_words(move)), why)
    stage = next(stage.purpose for stage in outline.stages if at in stage.moves)
    says_more = stage != purpose and (stage.kind, stage.card) != (outline.reason, outline.card)
    return sentences(
        says_more and phrase("hint.stage", stage=_stage(stage)),
        phrase("hint.step", step=plan.first_step + at, steps=steps, move=_with_purpose(move, purpose)),
        why,
    )


def _with_purpose(move: MoveDescription, purpose: Purpose) -> Words:
    """6♥ onto 7♠, to free the 9♠."""
    if not move["card"]:
        return move_words(move)
    has_twin = purpose.kind in ("free", "uncover") and purpose.card in (move["card"], move["onto"])
    return phrase(f"purpose.{'other' if has_twin else purpose.kind}", move=move_words(move), **_blanks(purpose))


def _blanks(about: Purpose) -> dict[str, object]:
    suit = phrase(f"table.suit.{about.card[1]}") if about.card else ""
    return {"card": card(about.card), "onto": card(about.onto), "suit": suit, "column": (about.column or 0) + 1}
