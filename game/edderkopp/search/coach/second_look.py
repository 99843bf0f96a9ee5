"""The second look: the narrow valuation guides a search, and the wide one chooses among its best plans."""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import islice
from typing import NamedTuple

from ..work import Work
from .details import ColumnFacts
from .network import SCALE, Network
from .piles import Context, Piles, SightPile, moved, stage_of
from .visible import Sight
from .wide import WideNetwork, weighed_column, wide_network
from .wide_weights import FINE, GUIDES, blocks_of, weights_in

MOVE_COST = 4
"""What each move takes from a position's value, so that the shorter of two like plans wins."""
WIDE_MOVE_COST = 20
"""The same where there is a second look, which would otherwise spend many moves on tiny gains."""
MARGIN = SCALE // 2
"""A plan gets no second look if the narrow valuation puts it further than this below its best one."""
FEW_PLANS = 8
NODES_A_PLAN = 24
MOST_PLANS = 200
"""It looks at a few plans, and one more for every 24 positions that were searched. So a quick search stays quick."""
_A_PAUSE = 16
"""So many plans are valued between two pauses."""


class Candidate(NamedTuple):
    """The table that a plan leads to, and the plan's length."""

    piles: Piles
    moves: int


class _Valuer(dict[SightPile, int]):
    """Values the tables of one search. It keeps what each pile adds to the wide network's inputs."""

    def __init__(self, network: WideNetwork, context: Context) -> None:
        self._network = network
        self._copies = bytes(context.census.visible).ljust(256)
        self._missing = tuple(context.census.missing)
        self._background = network.weigh_census(context.census, context.collected)

    def __missing__(self, pile: SightPile) -> int:
        column = ColumnFacts(
            pile.hidden, pile.faces, pile.description, pile.faces.translate(self._copies), self._missing
        )
        self[pile] = weighed_column(self._network, column)
        return self[pile]

    def value(self, piles: Piles) -> int:
        return self._network.value(sum(map(self.__getitem__, piles), self._background))


def guided(seen: Sight, *, dealing: bool = False, every_split: bool = False) -> Work[Context]:
    """The context of a search for plans. Where the second look has a guide, that leads the search."""
    guide = None
    if seen.variant.id in GUIDES:
        blocks = yield from blocks_of(GUIDES[seen.variant.id])
        guide = _guide(blocks[stage_of(seen, dealing=dealing)])
    return Context(seen, dealing=dealing, every_split=every_split, guide=guide)


@cache
def _guide(block: bytes) -> Network:
    return Network(weights_in(block))


def move_cost(context: Context) -> int:
    return WIDE_MOVE_COST if context.variant.id in FINE else MOVE_COST


def best_of(context: Context, candidates: Iterator[Candidate], nodes: int) -> Work[Piles]:
    """The candidates come in the narrow valuation's order, from a search that has valued `nodes` positions.

    Filling empty columns for a deal takes many valuations, so only the first candidate may be in need of that.
    """
    first = next(candidates)
    plans = min(FEW_PLANS + nodes // NODES_A_PLAN, MOST_PLANS) if context.variant.id in FINE else 1
    ready = (each for each in candidates if not context.must_fill(each.piles))
    others = [*islice(ready, plans - 1)]
    if not others:
        return first.piles
    valuer = _Valuer((yield from wide_network(context.variant.id, context.stage)), context)
    best = first.piles
    highest = valuer.value(reduce(moved, context.fills(best), best)) - WIDE_MOVE_COST * first.moves
    for number, (piles, moves) in enumerate(others, 1):
        value = valuer.value(piles) - WIDE_MOVE_COST * moves
        if value > highest:
            best = piles
            highest = value
        if not number % _A_PAUSE:
            yield
    return best


def final_value(context: Context, piles: Piles) -> Work[int]:
    """By the valuation that has the last word. It can be held against the values of other searches."""
    if context.variant.id not in FINE:
        return context.base + context.value(piles)
    network = yield from wide_network(context.variant.id, context.stage)
    return _Valuer(network, context).value(piles)
