"""Columns for fast search. Each distinct column is made once, so what is worked out about it is worked out once."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...rules.cards import ACE, FULL_RUN, SUITS, Card
from ...rules.position import Column

# A card is a small integer: its rank, plus 16 for each step in `SUITS`, plus `FACE_DOWN`. So `card + 1` is the card
# that it continues, and 0, which is no card, stands for the bare table.
RANK = 15
FACE = 63
FACE_DOWN = 64
Codes = tuple[int, ...]

_KEY_BITS = 108


def encode(card: Card) -> int:
    return card.rank + 16 * SUITS.index(card.suit)


class Pile:
    """A column, as its top card and the pile below. Compare piles by identity, and make them through `Piles`."""

    __slots__ = ("below", "card", "cost", "faces", "gaps", "height", "key", "lifts", "parts", "rank", "run", "shape")

    below: Pile
    """Not set for the empty column."""
    height: int
    run: int
    """The length of the run on top."""
    parts: int
    """How many runs the column would fall into if it all lay face up."""
    gaps: int
    """How many cards do not lie on the next higher rank."""
    faces: int
    """A bit for each face in the column."""
    key: int
    """Random bits. A position is known by the sum of its piles' keys; see `key_shifts`."""
    shape: int
    """Like `key`, but blind to the cards on top that lie in order of rank, which can be moved off and back again."""

    def __init__(self, below: Pile | None, card: int, key: int) -> None:
        self.card = card
        self.rank = rank = card & RANK
        self.key = self.shape = key
        self.cost = 0
        self.lifts: list[Lift] | None = None
        if below is None:
            self.height = self.run = self.parts = self.gaps = self.faces = 0
            return
        self.below = below
        self.height = below.height + 1
        self.run = below.run + 1 if below.card == card + 1 and card < FACE_DOWN else 1
        self.parts = below.parts + (below.card & FACE != (card & FACE) + 1)
        self.faces = below.faces | 1 << (card & FACE)
        self.gaps = below.gaps
        if below.rank != rank + 1:
            self.gaps += below.card > 0
        elif below.card < FACE_DOWN:
            self.shape = below.shape

    def codes(self) -> bytes:
        """Its cards, from the bottom up."""
        cards = []
        pile = self
        while pile.card:
            cards.append(pile.card)
            pile = pile.below
        return bytes(reversed(cards))


class Lift(NamedTuple):
    """Cards that may be picked up together, from the bottom up, and the pile that they leave."""

    cards: Codes
    left: Pile
    landings: dict[Pile, Pile]
    """What `Piles.land` has answered for these cards, for inner loops that would rather not make the call."""


class Piles:
    """Makes piles and remembers them. `price` says what a card adds to the cost of the pile that it is laid on."""

    def __init__(self, price: Callable[[Pile, int], int], *, any_group: bool = False, seed: int = 0) -> None:
        self._price = price
        self._any_group = any_group
        self._random_bits = random.Random(seed).getrandbits
        self._stacked: list[dict[Pile, Pile]] = [{} for _ in range(2 * FACE_DOWN)]
        self._landed: dict[Codes, dict[Pile, Pile]] = {}
        self.count = 0
        self.empty = Pile(None, 0, self._random_bits(_KEY_BITS))

    def __del__(self) -> None:
        # Piles and landings point at each other. Cutting the cycles frees them now, not at some later collection.
        for landings in self._landed.values():
            landings.clear()

    def column(self, column: Column) -> Pile:
        down = self.stack(self.empty, (encode(card) + FACE_DOWN for card in column.down))
        return self.stack(down, map(encode, column.up))

    def stack(self, pile: Pile, cards: Iterable[int]) -> Pile:
        """The pile with these cards on it, just as they are."""
        for card in cards:
            above = self._stacked[card].get(pile)
            if above is None:
                above = self._stacked[card][pile] = Pile(pile, card, self._random_bits(_KEY_BITS))
                above.cost = pile.cost + self._price(pile, card)
                self.count += 1
            pile = above
        return pile

    def land(self, pile: Pile, cards: Codes) -> Pile:
        """The pile after these cards are played on it."""
        landings = self._landings(cards)
        if pile not in landings:
            landings[pile] = self._settle(self.stack(pile, cards))
        return landings[pile]

    def lifts(self, pile: Pile) -> list[Lift]:
        """Every way to pick up cards from the pile, one card first."""
        if pile.lifts is None:
            pile.lifts = []
            cards: Codes = ()
            rest = pile
            while 0 < rest.card < FACE_DOWN and (self._any_group or len(cards) < pile.run):
                cards = (rest.card, *cards)
                rest = rest.below
                pile.lifts.append(Lift(cards, self._settle(rest), self._landings(cards)))
        return pile.lifts

    def _landings(self, cards: Codes) -> dict[Pile, Pile]:
        return self._landed.setdefault(cards, {})

    def _settle(self, pile: Pile) -> Pile:
        while pile.run == FULL_RUN and pile.rank == ACE:
            for _ in range(FULL_RUN):
                pile = pile.below
        return self.stack(pile.below, (pile.card & FACE,)) if pile.card & FACE_DOWN else pile
