"""Numbered deals. The numbers are PySolFC's, and a number gives the same deal for ever."""

from __future__ import annotations

import random
from collections.abc import Callable

from .cards import ACE, FULL_RUN, KING, Card
from .errors import InputError, quote
from .position import Column, Position, arrange
from .variants import Variant

LAST_NUMBER = 10**20 - 1
LAST_RANDOM_NUMBER = 10**12 - 1
_MOST_EXACT_DIGITS = 15
_FIRST_TWISTER_NUMBER = 32_000


def random_number() -> int:
    return random.SystemRandom().randint(1, LAST_RANDOM_NUMBER)


def for_json(number: int | None) -> int | str | None:
    """A long number is written as a string, since JavaScript would round it."""
    return str(number) if number and number >= 10**_MOST_EXACT_DIGITS else number


def deal(variant: Variant, number: int) -> Position:
    """The opening position of a numbered deal."""
    if type(number) is not int or not 1 <= number <= LAST_NUMBER:
        raise InputError("bad_number", text=quote(number))
    cards = _shuffled(variant, number)
    piles: list[list[Card]] = [[] for _ in range(variant.columns)]
    for column in variant.layout:
        piles[column].append(cards.pop())
    stock = cards[::-1]
    if order := variant.stock_order:
        rows = range(0, len(stock), len(order))
        stock = [stock[row + order.index(column)] for row in rows for column in range(len(order))]
    columns = [Column(tuple(pile[:n]), tuple(pile[n:])) for pile, n in zip(piles, variant.hidden, strict=True)]
    return arrange(variant, columns, stock)


def _shuffled(variant: Variant, number: int) -> list[Card]:
    cards = [Card(rank, suit) for suit in variant.suits for rank in range(ACE, KING + 1)] * variant.packs
    if number >= _FIRST_TWISTER_NUMBER:
        draw = _twister(number)
    else:
        draw = _congruential(number)
        if variant.packs == 1:
            cards = [cards[block * FULL_RUN + rank] for rank in range(FULL_RUN) for block in (0, 3, 2, 1)]
    for index in range(len(cards) - 1, 0, -1):
        other = draw(index + 1)
        cards[index], cards[other] = cards[other], cards[index]
    return cards


def _congruential(state: int) -> Callable[[int], int]:
    def draw(below: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**31
        return (state >> 16) % below

    return draw


def _twister(seed: int) -> Callable[[int], int]:
    # `random()` is the one stream that Python promises to keep across versions.
    stream = random.Random(seed)
    return lambda below: int(stream.random() * below)
