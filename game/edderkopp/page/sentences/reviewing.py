"""Sentences about a review, and about moves that are held against the coach's. Facts come first, and then the price."""

from collections.abc import Sequence

from ...history.games.aids import AidedMoves
from ...play.timeline import MoveDescription
from ...rules.moves import DEAL, Move
from ...search.coach.plans import Plan
from ...teach.chances import is_calibrated
from ...teach.finds import Find
from ...teach.hints import Outline, outline
from ...teach.mistakes import Comparison, Fact, Mistake, missed_by
from ...teach.review import Point, Summary
from ..words import Words, card, phrase, sentences, written
from .coaching import SHORT_PLAN, move_words, on_the_way


def mistake_title(mistake: Mistake) -> Words:
    return phrase(f"mistake.{mistake.grade}", at=mistake.index + 1)


def mistake_words(mistake: Mistake, first_move: MoveDescription, variant: str) -> Words:
    """You dealt. Four moves would have turned a card. Your choice costs about so much."""
    done = phrase(f"did.{mistake.did}", move=move_words(first_move), card=card(mistake.turned))
    return sentences(done, _missed(mistake.fact, mistake.better), _price(variant, mistake.cost))


def find_title(find: Find) -> Words:
    return phrase("find.title", at=find.index + 1)


def find_words(find: Find) -> Words:
    return phrase("find.turn", n=find.fewest)


def verdict_words(summary: Summary | None, aided: AidedMoves) -> Words:
    """What can be said of the game as a whole."""
    if not summary:
        return phrase("review.working")
    if summary.mistakes:
        verdict = phrase("review.mistakes", n=len(summary.mistakes))
    else:
        verdict = phrase("review.good" if summary.is_good else "review.nothing")
    not_own = len(aided.not_own)
    return sentences(
        verdict, not_own > 0 and phrase("review.notOwn", n=not_own), aided.may_lack_some and phrase("review.unsure")
    )


def luck_words(variant: str, points: Sequence[Point], summary: Summary, aided: AidedMoves) -> Words:
    """Where the chance went."""
    if not is_calibrated(variant):
        return phrase("review.rough")
    ends = {"from": written("chance", points[0].chance), "to": written("chance", points[-1].chance)}
    if aided.not_own:  # Moves that were made for the player are neither luck nor play.
        return phrase("review.chance", **ends)
    luck = round(100 * summary.luck)
    return sentences(
        phrase("review.chance", **ends),
        phrase("review.badLuck" if luck < 0 else "review.goodLuck", n=abs(luck)),
        phrase("review.play", n=round(-100 * summary.play)),
    )


def comparison_words(found: Comparison | None, moves: Sequence[Move]) -> Words:
    """How the moves since the last news compare with the coach's plan from there."""
    if not found:
        return phrase("try.unknown")
    plan = found.plan
    is_open = [*moves] != plan.moves and not Plan(plan.sights[0], moves).brings_news
    if [*moves] == plan.moves[: len(moves)]:
        return phrase("try.sameSoFar" if is_open else "try.same")
    if found.grade == "as_good":
        return phrase("try.open" if is_open else "try.as_good")
    if found.grade == "weaker":
        return phrase("try.weaker")
    missed = not is_open and _missed(missed_by(found), outline(plan))
    return sentences(phrase(f"try.{found.grade}"), missed, _price(found.end.variant.id, found.cost))


def _missed(fact: Fact, plan: Outline) -> Words:
    """What the coach's plan would have done."""
    if fact.missed == "deal":
        return phrase("missed.deal")
    if fact.table == "unclear":
        return phrase("missed.unclear")
    count = sum(move != DEAL for move in plan.moves)
    is_long = count > SHORT_PLAN
    stages = is_long and on_the_way(plan)
    if fact.missed == "win":
        return sentences(phrase("missed.win"), stages)
    what = "joins" if is_long and fact.missed == "join" else fact.table or fact.missed
    gain = phrase(f"missed.{what}", card=card(fact.card), joins=card(fact.joins))
    is_the_purpose = fact.missed in ("collect", "turn") or fact.table == "other_card"
    purpose = plan.reason if plan.card else "deal"
    key = "missed.only" if is_the_purpose else f"missed.also.{purpose}"
    return sentences(phrase(key, moves=phrase("moves.many" if is_long else f"moves.{count}"), gain=gain), stages)


def _price(variant: str, cost: float) -> Words | None:
    return phrase("review.price", n=round(100 * cost)) if is_calibrated(variant) else None
