"""How good the coach finds a position: the value of the best one that a small search reaches from it."""

from __future__ import annotations

from functools import reduce
from typing import NamedTuple

from ..work import Work
from .network import STAGES
from .piles import RUNS_COLLECTED, Context, Option, key_of, moved
from .planning import aim, best_anywhere
from .visible import Sight

PROSPECT_NODES = 2_400
STALLED = STAGES
"""A further stage: there is no stock, and no plan was found."""
WINNING = STAGES + 1
"""And the last: a win was found."""


class Prospect(NamedTuple):
    """Values compare only within a stage."""

    stage: int
    value: int


def prospect(seen: Sight) -> Work[Prospect]:
    """Where a card has just been turned, and is still unknown, that is the plan's goal met."""
    if seen.won:
        return Prospect(WINNING, 0)
    if not seen.is_turning:
        context, path = yield from aim(seen, PROSPECT_NODES)
        if path or seen.stock:
            return _at_end(context, path)
    context = Context(seen)
    path = yield from best_anywhere(context, PROSPECT_NODES)
    found = _at_end(context, path)
    return found if seen.is_turning or found.stage == WINNING else found._replace(stage=STALLED)


def prospect_of_dealing(seen: Sight) -> Prospect:
    return _at_end(Context(seen, dealing=True), [])


def _at_end(context: Context, path: list[Option]) -> Prospect:
    piles = reduce(moved, path, context.start)
    if key_of(piles) & RUNS_COLLECTED == context.runs_to_win:
        return Prospect(WINNING, 0)
    return Prospect(context.stage, context.base + context.value(piles))
