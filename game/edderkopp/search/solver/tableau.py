"""What both searches do with a row of piles: know it again, deal on it, and remember the way to it."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter, lshift

from ...rules.moves import DEAL, Move, Shift
from ...rules.position import Position
from ...rules.variants import Variant
from .piles import Codes, Pile, Piles, encode

SLICE = 500
"""How many positions a search expands before it hands back control."""

Tableau = list[Pile]
Trail = tuple["Trail", int, int, int] | None
"""The trail before the last move, and that move's source, target and size. A deal has size 0."""

_key = attrgetter("key")


def stock_rows(position: Position) -> list[Codes]:
    """The cards of each deal to come, and then an empty row for the endgame."""
    stock = tuple(map(encode, position.stock))
    width = len(position.columns)
    return [*(stock[start : start + width] for start in range(0, len(stock), width)), ()]


def key_shifts(width: int, row: Codes) -> Sequence[int]:
    """How far each column's key is shifted in the sum. The order of the columns counts only while a deal is to come."""
    return tuple(range(width)) if row else (0,) * width


def tableau_key(tableau: Tableau, row: Codes) -> int:
    return sum(map(lshift, map(_key, tableau), key_shifts(len(tableau), row)))


def may_deal(variant: Variant, tableau: Tableau) -> bool:
    heights = [pile.height for pile in tableau]
    return variant.deals_on_empty or 0 not in heights or sum(heights) < len(tableau)


def dealt(piles: Piles, tableau: Tableau, row: Codes) -> Tableau:
    """The tableau after a deal. The last row may be short."""
    return [piles.land(pile, (card,)) for pile, card in zip(tableau, row, strict=False)] + tableau[len(row) :]


def moves_along(trail: Trail) -> list[Move]:
    moves: list[Move] = []
    while trail:
        trail, source, target, size = trail
        moves.append(Shift(source, target, size) if size else DEAL)
    return moves[::-1]
