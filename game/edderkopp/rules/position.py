"""A position: where every card lies. It is immutable; `moves.play` makes the next one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from .cards import ACE, FULL_RUN, KING, SUITS, Card, run_length
from .errors import InputError
from .variants import Variant

Cards = tuple[Card, ...]
make = tuple.__new__
"""Faster than a named tuple's own constructor. Every start replays the game in progress, however long it is."""


class Column(NamedTuple):
    """The face-down cards and the face-up cards on them, each from the bottom up."""

    down: Cards
    up: Cards

    @property
    def height(self) -> int:
        return len(self.down) + len(self.up)


class Position(NamedTuple):
    """`stock` is in the order dealt, column 1 first; `runs` are the foundations, each from king to ace.

    A position is always settled: a column that has cards has a face-up one on top, and no whole run lies there.
    """

    variant: Variant
    columns: tuple[Column, ...]
    stock: Cards
    runs: tuple[Cards, ...]

    @property
    def won(self) -> bool:
        return len(self.runs) == self.variant.foundations

    @property
    def hidden(self) -> int:
        """How many cards lie face down in the columns."""
        return sum(len(column.down) for column in self.columns)

    @property
    def secrets(self) -> int:
        """How many cards are unseen. A move that lowers this brings news."""
        return self.hidden + len(self.stock)

    @property
    def deals_left(self) -> int:
        return -(-len(self.stock) // len(self.columns))


def settle(down: Cards, up: Cards, runs: list[Cards]) -> Column:
    """The column after what happens by itself: whole runs leave for `runs`, and an uncovered card turns up."""
    while len(up) >= FULL_RUN and up[-1].rank == ACE and run_length(up) == FULL_RUN:
        runs.append(up[-FULL_RUN:])
        up = up[:-FULL_RUN]
    if down and not up:
        return Column(down[:-1], down[-1:])
    return make(Column, (down, up))


def arrange(variant: Variant, columns: Sequence[Column], stock: Sequence[Card]) -> Position:
    """An opening made of these cards, which must be the variant's less whole runs. Gives each card its id."""
    if len(columns) != variant.columns:
        raise InputError("column_count", wanted=variant.columns, found=len(columns))
    if stock and not variant.stock_size:
        raise InputError("no_stock")
    collected = _collected_suits(variant, [*stock, *(card for down, up in columns for card in down + up)])
    ids = count()

    def numbered(cards: Sequence[Card]) -> Cards:
        return tuple(Card(card.rank, card.suit, next(ids)) for card in cards)

    runs = [numbered([Card(rank, suit) for rank in range(KING, 0, -1)]) for suit in collected]
    settled = tuple(settle(numbered(down), numbered(up), runs) for down, up in columns)
    return Position(variant, settled, numbered(stock), tuple(runs))


def _collected_suits(variant: Variant, cards: Sequence[Card]) -> str:
    """The suit of each whole run that is absent from `cards`. Any other difference from the pack is an error."""
    found = Counter((card.suit, card.rank) for card in cards)
    collected = ""
    extra: list[str] = []
    missing: list[str] = []
    for suit in SUITS:
        in_pack = variant.suits.count(suit) * variant.packs
        copies = [found[suit, rank] for rank in range(ACE, KING + 1)]
        # The median is the number of runs that was meant, so the odd card out gets the blame.
        in_play = min(in_pack, sorted(copies)[len(copies) // 2])
        extra += [str(Card(rank, suit)) for rank, n in enumerate(copies, ACE) if n > in_play]
        missing += [str(Card(rank, suit)) for rank, n in enumerate(copies, ACE) if n < in_play]
        collected += suit * (in_pack - in_play)
    if extra and missing:
        raise InputError("card_swapped", card=extra[0], other=missing[0])
    if extra:
        raise InputError("card_extra", card=extra[0])
    if missing:
        raise InputError("card_missing", card=missing[0])
    return collected
