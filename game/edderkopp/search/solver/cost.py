"""How far a position is from a win, as a guess. The searches look at the cheapest positions first."""

from __future__ import annotations

import random
from typing import NamedTuple

from .piles import FACE, FACE_DOWN, RANK, Pile


class Weights(NamedTuple):
    """What each fault costs. docs/solver.md says how the values were found."""

    hidden: int = 104
    other_suit: int = 128
    """A card on the next higher rank of another suit."""
    gap_down: int = 81
    """A card on a higher rank, but not the next."""
    gap_up: int = 96
    """A card on the same rank or a lower one."""
    over_parent: int = 24
    """More, when the card buries the one that it should continue."""
    depth: int = 4
    """More, for each run under the card."""
    column: int = 128
    """A column in use, with no deal to come."""
    column_before_deal: int = 54
    column_per_deal: int = 28
    """An empty column is worth least just before the last deal, which will fill it."""
    move: int = 36

    # These choose the positions to deal on.
    move_at_deal: int = 12
    gap_at_deal: int = 40
    space_at_deal: int = 207
    """An empty column, which the deal will spoil."""

    # These push a search on from where it has looked much already.
    same_shape: int = 12
    same_start: int = 13
    crowded_shape: int = 0
    """As `same_shape`, but for the visits that are made while a position waits for its turn."""
    same_column: int = 0
    """For each time that both the columns of a move have been met in that shape."""

    def price(self, below: Pile, card: int) -> int:
        """What `card` adds to the cost of a column. The first card adds `column_cost` too, which the search counts."""
        hidden = self.hidden if card & FACE_DOWN else 0
        parent = (card & FACE) + 1
        if not below.card or below.card & FACE == parent:
            return hidden
        step = below.rank - (card & RANK)
        gap = self.gap_down if step > 1 else self.gap_up
        fault = self.other_suit if step == 1 else gap
        fault += self.depth * below.parts + (self.over_parent if below.faces >> parent & 1 else 0)
        # The card on a face-down one has to move whatever it is, and `hidden` has paid for that.
        return hidden + (fault // 2 if below.card & FACE_DOWN else fault)

    def column_cost(self, deals_left: int) -> int:
        return self.column_before_deal + self.column_per_deal * deals_left if deals_left else self.column

    def varied(self, seed: int, spread: float = 0.3) -> Weights:
        """Each weight changed by up to this share: different weights fail on different deals."""
        draw = random.Random(seed).random
        return Weights(*(round(weight * (1 - spread + 2 * spread * draw())) for weight in self))


RESTLESS = Weights(hidden=64, move=8, move_at_deal=4, same_shape=60, crowded_shape=300, same_column=350)
"""For hard games, where most positions only rearrange the same few cards. These keep the search moving on."""
