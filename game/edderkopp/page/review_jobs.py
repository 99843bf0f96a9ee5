"""The jobs behind the analysis board: a game's review, and the coach's view of a line that the player tries."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypedDict

from ..history.games.aids import AidedMoves
from ..history.table.help import Permit, game_in_permit
from ..play.board import Board
from ..play.game import Game
from ..rules.notation import format_items
from ..search.coach import sight
from ..search.coach.advice import best_plan
from ..search.coach.plans import Plan
from ..search.work import Running, in_slices
from ..teach import grading, mistakes
from ..teach import review as reviewing
from .plan_messages import Comparison, Fact, Outline, comparison_message, fact_message, outline_message

_BATCH_SECONDS = 0.2
"""The page gets a review's results after this much work, so that it need not redraw for each move."""


class Point(TypedDict):
    index: int
    chance: float
    luck: float | None


class Mistake(TypedDict):
    index: int
    played: str
    better: Outline
    cost: float
    grade: grading.Grade
    did: mistakes.Did
    turned: str
    fact: Fact


class Find(TypedDict):
    index: int
    fewest: int


class Summary(TypedDict):
    mistakes: list[Mistake]
    find: Find | None
    luck: float
    play: float
    isGood: bool


class ReviewPart(TypedDict):
    points: list[Point]
    """Those that have been worked out since the last part."""
    summary: Summary | None
    """The last part has it."""


def review(permit: Permit, wanted: int | None = None) -> Iterator[ReviewPart]:
    """A mistake at the index that is `wanted` is named, even where the game has worse ones."""
    game = game_in_permit(permit, "review")
    aided = permit.get("aided") or AidedMoves(notOwn=[], hinted=[], mayLackSome=False)
    sights = [sight(position) for position in game.seen]
    reviewed = reviewing.Review(sights, game.line, aided["notOwn"], aided["hinted"])
    running = Running(reviewed.summary(wanted))
    sent = 0
    is_done = False
    while not is_done:
        is_done = running.advance(_BATCH_SECONDS)
        points = [Point(index=index, chance=chance, luck=luck) for index, chance, luck in reviewed.points[sent:]]
        sent += len(points)
        yield ReviewPart(points=points, summary=_summary(game, running.result) if is_done else None)


def compare(permit: Permit, index: int, tried: str, better: str = "") -> Iterator[Comparison | None]:
    """Moves that were `tried` after `index` moves of the line. At a mistake, `better` is the plan that it names.

    The last answer is None if the coach finds no way on.
    """
    game = game_in_permit(permit, "review")
    board = Board(game, index, tried)
    start = board.last_stretch_start
    position = board.positions[start]
    seen = sight(position)
    moves = board.line[start:]
    if better and start == index:
        plan: Plan | None = Plan(seen, Board(game, index, better).moves)
    else:
        plan = yield from in_slices(best_plan([seen]))
    if not plan:
        yield None
        return
    found = yield from in_slices(mistakes.compare(plan, moves))
    yield comparison_message(position, found, moves, before=board.line[index:start])


def _summary(game: Game, found: reviewing.Summary) -> Summary:
    return Summary(
        mistakes=[_mistake(game, each) for each in found.mistakes],
        find=found.find and Find(index=found.find.index, fewest=found.find.fewest),
        luck=found.luck,
        play=found.play,
        isGood=found.is_good,
    )


def _mistake(game: Game, found: mistakes.Mistake) -> Mistake:
    return Mistake(
        index=found.index,
        played=format_items(found.played),
        better=outline_message(game.positions[found.index], found.better),
        cost=found.cost,
        grade=found.grade,
        did=found.did,
        turned=found.turned,
        fact=fact_message(found.fact),
    )
