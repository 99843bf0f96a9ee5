"""Sight drills: positions where the nearest hidden card is a known number of moves off."""

import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from edderkopp.play.record import Record
from edderkopp.rules.notation import format_items
from edderkopp.search.coach import sight
from edderkopp.teach import library
from edderkopp.teach.goals import Goal, search_goal
from edderkopp.teach.weakness import LENGTHS
from tools.simulated.driver import Simulator

from .source import Met, positions_met, write

VARIANTS = ("spider1", "spider2", "spider4")
DEALS = range(4_200_001, 4_200_201)
A_GROUP = 16
"""The drills of one variant and length."""
TALLEST = 11
GOAL: Goal = {"turned": 1}


def drills(simulator: Simulator, variant: str) -> Iterator[Record]:
    """With an empty column, most cards can be dug out by rote. So these positions have none."""
    met = [each for each in positions_met(simulator, variant, DEALS) if each.tallest <= TALLEST and each.position.stock]
    met = [each for each in met if not sight(each.position).empties]
    reaches = [reach for _, reach in simulator.examine([sight(each.position) for each in met])]
    used: set[int] = set()
    for level, length in reversed([*enumerate(LENGTHS[1:], 1)]):
        fitting = (each for each, reach in zip(met, reaches, strict=True) if reach in length)
        for each in islice((each for each in fitting if each.number not in used), A_GROUP):
            used.add(each.number)
            yield _record(each) | {"level": level}


def _record(met: Met) -> Record:
    start = sight(met.position)
    *_, search = search_goal(start, start, GOAL)
    return met.record("sight") | {"theme": "sight", "goal": GOAL, "solution": format_items(search.moves)}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        simulator = Simulator(Path(folder))
        found = [drill for variant in VARIANTS for drill in drills(simulator, variant)]
    write(library.SIGHT_DRILLS, sorted(found, key=lambda drill: len(drill["solution"].split())))
    print(len(found), "drills")


if __name__ == "__main__":
    main()
