"""How good the coach finds a position: the value of the best one that a search reaches from it."""

from __future__ import annotations

from functools import reduce
from typing import NamedTuple

from ...rules.moves import Shift
from ..work import Work
from .explore import shift_of
from .network import STAGES
from .piles import RUNS_COLLECTED, Context, Option, key_of, moved
from .planning import NODES, aim, any_progress, best_anywhere
from .second_look import final_value, guided
from .visible import Sight

PROSPECT_NODES = 2_400
"""The search is small, unless there is no stock and it finds no way on. Then it is as large as that for a hint."""
FAR_OFF = STAGES
"""A further stage: there is no stock, and only the large search found a way on."""
WINNING = STAGES + 1
STALLED = STAGES + 2
"""The last two have no value: a win was found, or not even the large search found a way on."""


class Prospect(NamedTuple):
    """Values compare only within a stage."""

    stage: int
    value: int


class Outlook(NamedTuple):
    prospect: Prospect
    way: list[Shift]
    """To the position that has its value. A card that is turned on the way stays unknown."""


def prospect(seen: Sight) -> Work[Prospect]:
    found = yield from outlook(seen)
    return found.prospect


def outlook(seen: Sight) -> Work[Outlook]:
    """Where a card has just been turned, and is still unknown, that is the plan's goal met."""
    if seen.won:
        return Outlook(Prospect(WINNING, 0), [])
    if seen.is_turning:
        context = yield from guided(seen)
        path = yield from best_anywhere(context, PROSPECT_NODES)
    else:
        context, path = yield from aim(seen, PROSPECT_NODES)
    if path or seen.stock or seen.is_turning:
        return (yield from _at_end(context, path, context.stage))
    context, path = yield from aim(seen, NODES)
    if not path:
        context, path = yield from any_progress(seen)
    return (yield from _at_end(context, path, FAR_OFF)) if path else Outlook(Prospect(STALLED, 0), [])


def prospect_of_dealing(seen: Sight) -> Work[Prospect]:
    context = yield from guided(seen, dealing=True)
    found = yield from _at_end(context, [], context.stage)
    return found.prospect


def _at_end(context: Context, path: list[Option], stage: int) -> Work[Outlook]:
    piles = reduce(moved, path, context.start)
    way = [*map(shift_of, path)]
    if key_of(piles) & RUNS_COLLECTED == context.runs_to_win:
        return Outlook(Prospect(WINNING, 0), way)
    return Outlook(Prospect(stage, (yield from final_value(context, piles))), way)
