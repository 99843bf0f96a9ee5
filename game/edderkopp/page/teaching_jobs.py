"""The search door's jobs that teach. Each hands `teach/` what the player saw, and has the rules replay its moves."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TypedDict

from ..play.game import Game
from ..play.record import Record, from_record
from ..play.timeline import MoveDescription, Trial, describe_moves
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


def hint(record: Record, idea: int = 0) -> Iterator[Idea | None]:
    """The best idea, or one that comes after it."""
    game = from_record(record)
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


def chance(record: Record) -> Iterator[float]:
    yield chances.chance(sight(from_record(record).position))


def review(record: Record) -> Iterator[ReviewPart]:
    game = from_record(record)
    sights, points, moves = [*map(sight, game.seen)], [], game.line[: len(game.seen) - 1]
    for index, point in enumerate(reviewing.points(sights, moves)):
        points.append(point)
        yield ReviewPart(index=index, point=Point(chance=point.chance, luck=point.luck))
    for each in reviewing.summaries(sights, moves, points):
        found = each
        yield ReviewPart()
    named = [_mistake(game, each) for each in found.mistakes]
    yield ReviewPart(summary=Summary(mistakes=named, luck=found.luck, play=found.play, isGood=found.is_good))


def trial(record: Record, index: int, tried: str, better: str, cost: float) -> Iterator[mistakes.Outcome | None]:
    """How a try at a mistake stands."""
    game = from_record(record)
    mine, aim = (Trial(game, index, moves).moves for moves in (tried, better))
    yield mistakes.judge(sight(game.positions[index]), mine, aim, cost)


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
