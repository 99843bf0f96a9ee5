"""A playing card, and what makes cards a run."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

RANKS = "A23456789TJQK"
SUITS = "SHDC"
ACE = 1
KING = 13
FULL_RUN = 13


@dataclass(frozen=True, slots=True)
class Card:
    """A face. `id` tells twins apart on the table: it is the card's place in the opening, and says nothing else."""

    rank: int
    suit: str
    id: int = field(default=0, compare=False)

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit if self.rank else "??"

    def continues(self, below: Card) -> bool:
        """Whether this card, laid on `below`, is part of the same run."""
        return self.rank == below.rank - 1 and self.suit == below.suit


UNKNOWN = Card(0, "?")
"""A card that nobody has seen, in a game that is played elsewhere."""


def card_name(face: str) -> str:
    """`10♥` for `TH`."""
    return face.replace("T", "10").translate(str.maketrans(SUITS, "♠♥♦♣"))


def run_length(cards: Sequence[Card]) -> int:
    """How many of the top cards form a run: one suit, descending by one."""
    start = len(cards) - 1
    while start > 0 and cards[start].continues(cards[start - 1]):
        start -= 1
    return len(cards) - max(start, 0)
