"""Sight drills: positions where the nearest hidden card is a known number of moves off."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from edderkopp.play.record import Record
from edderkopp.rules.notation import format_items
from edderkopp.search.coach import sight
from edderkopp.teach import library
from edderkopp.teach.goals import Goal, search_goal
from edderkopp.teach.weakness import LENGTHS
from tools.remake.workshop import Workshop

from .source import Met, as_lines, deal_of, positions_met

VARIANTS = ("spider1", "spider2", "spider4")
DEALS = range(4_200_001, 4_200_201)
A_GROUP = 16
"""The drills of one variant and length."""
TALLEST = 11
GOAL: Goal = {"turned": 1}


def added(shop: Workshop, variant: str, kept: Sequence[Record]) -> Iterator[Record]:
    """With an empty column, most cards can be dug out by rote. So these positions have none."""
    levels = Counter(drill["level"] for drill in kept)
    if levels.total() == A_GROUP * len(LENGTHS[1:]):
        return
    met = [each for each in positions_met(shop.simulator, variant, shop.sample(DEALS)) if each.tallest <= TALLEST]
    met = [each for each in met if each.position.stock and not sight(each.position).empties]
    reaches = [reach for _, reach in shop.simulator.examine([sight(each.position) for each in met])]
    used = set(map(deal_of, kept))
    for level, length in reversed([*enumerate(LENGTHS[1:], 1)]):
        fitting = (each for each, reach in zip(met, reaches, strict=True) if reach in length)
        for each in islice((each for each in fitting if each.number not in used), A_GROUP - levels[level]):
            used.add(each.number)
            yield _record(each) | {"level": level}


def _record(met: Met) -> Record:
    start = sight(met.position)
    *_, search = search_goal(start, start, GOAL)
    return met.record("sight") | {"theme": "sight", "goal": GOAL, "solution": format_items(search.moves)}


def make(shop: Workshop) -> str:
    drills = library.shipped(library.SIGHT_DRILLS)
    for variant in VARIANTS:
        drills += added(shop, variant, [drill for drill in drills if drill["variant"] == variant])
    return as_lines(sorted(drills, key=lambda drill: len(drill["solution"].split())))
