"""The jobs that give hints and chances. Each hands `teach/` what the player saw, and has the rules replay its moves."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypedDict

from ..history.table.help import Permit, game_in_permit
from ..play.record import Record, from_record
from ..search.coach import recall, sight
from ..search.work import in_slices
from ..teach import chances, hints
from .plan_messages import Outline, outline_message


class Idea(TypedDict):
    plan: Outline
    """From the move to make now."""
    dealing: hints.Dealing | None
    rank: hints.Rank


def hint(permit: Permit, idea: int = 0) -> Iterator[Idea | None]:
    """The best idea, or one that comes after it."""
    game = game_in_permit(permit, "hint", "coach")
    found = yield from in_slices(hints.advice(recall(game.positions), idea))
    yield found and Idea(plan=outline_message(game.position, found.outline), dealing=found.dealing, rank=found.rank)


def think_ahead(record: Record) -> Iterator[None]:
    """Has the coach make its plan, and tells nothing. The coach keeps the plan, so a hint then comes at once."""
    yield from in_slices(hints.advice(recall(from_record(record).positions)))


def chance(permit: Permit, index: int = -1) -> Iterator[float | None]:
    """After `index` moves of the line, or else at its end."""
    position = game_in_permit(permit, "chance", "review").positions[index]
    found = yield from in_slices(chances.chance(sight(position)))
    yield found
