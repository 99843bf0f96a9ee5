"""The jobs that teach. Each hands `teach/` what the player saw, and has the rules replay its moves."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TypedDict

from ..history.help import Permit, game_in_permit
from ..play.game import Game
from ..play.record import Record, from_record
from ..play.sandbox import Sandbox
from ..play.timeline import MoveDescription, describe_moves
from ..search.coach import recall, sight
from ..teach import chances, hints, mistakes
from ..teach import review as reviewing


class Idea(TypedDict):
    plan: list[MoveDescription]
    """From the move to make now."""
    reason: str
    card: str
    joins: str
    step: int
    steps: int
    spare: hints.Spare | None
    split: hints.Split | None
    dealing: hints.Dealing | None
    rank: hints.Rank


class Point(TypedDict):
    chance: float
    luck: float | None


class Mistake(TypedDict):
    index: int
    played: list[MoveDescription]
    better: list[MoveDescription]
    cost: float
    missed: mistakes.Missed
    card: str
    joins: str


class Summary(TypedDict):
    mistakes: list[Mistake]
    luck: float
    play: float
    isGood: bool


class ReviewPart(TypedDict, total=False):
    """A part of a review. The summary comes last."""

    index: int
    point: Point
    summary: Summary


def hint(permit: Permit, idea: int = 0) -> Iterator[Idea | None]:
    """The best idea, or one that comes after it."""
    game = game_in_permit(permit, "hint", "coach")
    found = next(islice(hints.advice(recall(game.positions)), idea, None), None)
    yield found and Idea(
        plan=describe_moves(game.position, found.plan),
        reason=found.hint.reason,
        card=found.card,
        joins=found.joins,
        step=found.hint.step,
        steps=found.hint.steps,
        spare=found.spare,
        split=found.split,
        dealing=found.dealing,
        rank=found.rank,
    )


def think_ahead(record: Record) -> Iterator[None]:
    """Has the coach make its plan, and tells nothing. The coach keeps the plan, so a hint then comes at once."""
    next(hints.advice(recall(from_record(record).positions)), None)
    yield None


def chance(permit: Permit) -> Iterator[float]:
    yield chances.chance(sight(game_in_permit(permit, "chance").position))


def review(permit: Permit) -> Iterator[ReviewPart]:
    game = game_in_permit(permit, "review")
    sights = [sight(position) for position in game.seen]
    moves = game.line[: len(sights) - 1]
    points = []
    for index, point in enumerate(reviewing.points(sights, moves)):
        points.append(point)
        yield ReviewPart(index=index, point=Point(chance=point.chance, luck=point.luck))
    for each in reviewing.summaries(sights, moves, points):
        found = each
        yield ReviewPart()
    named = [_mistake(game, each) for each in found.mistakes]
    yield ReviewPart(summary=Summary(mistakes=named, luck=found.luck, play=found.play, isGood=found.is_good))


def trial(permit: Permit, index: int, tried: str, better: str, cost: float) -> Iterator[mistakes.Outcome | None]:
    """How a new try at a mistake compares with the better plan."""
    game = game_in_permit(permit, "review")
    tried_moves = Sandbox.tried(game, index, tried).moves
    better_moves = Sandbox.tried(game, index, better).moves
    yield mistakes.judge(sight(game.positions[index]), tried_moves, better_moves, cost)


def _mistake(game: Game, found: mistakes.Mistake) -> Mistake:
    position = game.positions[found.index]
    return Mistake(
        index=found.index,
        played=describe_moves(position, found.played),
        better=describe_moves(position, found.better),
        cost=found.cost,
        missed=found.missed,
        card=found.card,
        joins=found.joins,
    )
