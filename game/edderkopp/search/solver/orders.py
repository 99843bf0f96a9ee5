"""Can a game be won, where some cards are unknown? The solver tries the orders that those may lie in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import combinations, count
from math import factorial, prod
from random import Random
from typing import Literal, NamedTuple

from ...rules.cards import ACE, FULL_RUN, KING, UNKNOWN, Card
from ...rules.position import Column, Position, arrange
from .verdict import deciding

MOST_FOR_ALL = 720
"""Up to so many distinct orders, every one is tried. That is six different cards."""
MOST_DRAWN = 1_000
_NODES = 100_000
"""For each order at first: a second or two."""
_GROWTH = 4

_Order = tuple[Card, ...]


class Survey(NamedTuple):
    """How many of the orders that have been tried were won, were proved lost, and are undecided."""

    winnable: int = 0
    lost: int = 0
    unknown: int = 0
    is_whole: bool = False
    """Whether those are all the orders that there are."""

    @property
    def verdict(self) -> Literal["winnable", "lost", "unknown"]:
        """It holds for every order."""
        if not self.is_whole or self.unknown or (self.winnable and self.lost):
            return "unknown"
        return "winnable" if self.winnable else "lost"


def surveying(position: Position, given: int) -> Iterator[Survey]:
    """The answer so far, after each slice of work. It reads no clock, and may never end.

    The first `given` runs were gone in the opening, so nobody has said what their suits were.
    """
    chance = Random(0)
    packs = _unseen_cards(position, given)
    has_all = sum(map(_count_orders, packs)) <= MOST_FOR_ALL
    orders = [order for cards in packs for order in _orders_of(Counter(cards))] if has_all else []
    # Also all the orders come in a random sequence, so that those tried so far are a fair sample.
    chance.shuffle(orders)
    waiting: Iterable[_Order] = orders if has_all else _drawn(packs, chance)
    verdicts: dict[_Order, str] = {}
    survey = Survey()
    yield survey
    for number in count():
        for order in waiting:
            known = _with_order(position, order)
            verdicts[order] = yield from _verdict(known, _NODES * _GROWTH**number, number, meanwhile=survey)
            found = Counter(verdicts.values())
            is_whole = has_all and len(verdicts) == len(orders)
            survey = Survey(found["winnable"], found["lost"], found["unknown"], is_whole)
            yield survey
        waiting = [order for order, verdict in verdicts.items() if verdict == "unknown"]
        if not (waiting and has_all):
            return


def _verdict(position: Position, nodes: int, seed: int, *, meanwhile: Survey) -> Generator[Survey, None, str]:
    for spent, solution in deciding(position, seed):
        nodes -= spent
        if solution.verdict != "unknown" or nodes < 0:
            return solution.verdict
        yield meanwhile
    return "unknown"


def _unseen_cards(position: Position, given: int) -> list[list[Card]]:
    """What the unknown cards are, for each set of suits that the runs still in play may have."""
    variant = position.variant
    suits = Counter(variant.suits * variant.packs) - Counter(run[0].suit for run in position.runs[given:])
    known = Counter(Card(card.rank, card.suit) for card in position.cards if card != UNKNOWN)
    found = []
    for in_play in sorted({*combinations(sorted(suits.elements()), len(position.cards) // FULL_RUN)}):
        cards = Counter(Card(rank, suit) for suit in in_play for rank in range(ACE, KING + 1))
        if known <= cards:
            found.append([*(cards - known).elements()])
    return found


def _count_orders(cards: Sequence[Card]) -> int:
    return factorial(len(cards)) // prod(map(factorial, Counter(cards).values()))


def _orders_of(cards: Counter[Card]) -> Iterator[_Order]:
    """Each distinct one."""
    if not cards:
        yield ()
    for card in cards:
        yield from ((card, *rest) for rest in _orders_of(cards - Counter([card])))


def _drawn(packs: Sequence[list[Card]], chance: Random) -> Iterator[_Order]:
    """Distinct ones, at random."""
    met = set()
    for _ in range(MOST_DRAWN):
        cards = chance.choice(packs)
        order = tuple(chance.sample(cards, len(cards)))
        if order not in met:
            met.add(order)
            yield order


def _with_order(position: Position, order: _Order) -> Position:
    cards = iter(order)

    def filled(pile: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(next(cards) if card == UNKNOWN else card for card in pile)

    columns = [Column(filled(down), filled(up)) for down, up in position.columns]
    return arrange(position.variant, columns, filled(position.stock))
