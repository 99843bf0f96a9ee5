"""Spots lost positions without search, in games where each card has just one card that it may go on."""

from __future__ import annotations

from ...rules.cards import KING
from ...rules.variants import Variant
from .piles import FACE, FACE_DOWN, RANK
from .tableau import Tableau


def applies(variant: Variant) -> bool:
    return variant.builds_in_suit and variant.only_kings_on_empty and variant.foundations == variant.suit_count


def deadlocked(tableau: Tableau) -> bool:
    """Whether some card that has to be uncovered never can be.

    A card leaves the one under it only for its parent, so that must be uncovered first; a king leaves only for an
    empty column or a foundation. This follows those needs alone and takes every other obstacle as overcome, so it
    may miss a loss but never invents one. A card that is still in the stock counts as uncovered.
    """
    cover: dict[int, int] = {}
    """For each covered face, the card on it."""
    needed: set[int] = set()
    """The faces whose cover has to go: they lie face down, or under a card that does not continue them."""
    bottoms: list[int] = []
    suits_in_play = set()
    for pile in tableau:
        while pile.card:
            suits_in_play.add(pile.card & FACE & ~RANK)
            under = pile.below.card
            if not under:
                bottoms.append(pile.card)
            else:
                cover[under & FACE] = pile.card
                if under != pile.card + 1 or under & FACE_DOWN:
                    needed.add(under & FACE)
            pile = pile.below

    space = len(bottoms) < len(tableau)

    def can_leave(card: int) -> bool:
        if card & FACE_DOWN and card & FACE in cover:
            return False
        return space if card & RANK == KING else (card & FACE) + 1 not in cover

    while needed:
        space = space or any(map(can_leave, bottoms)) or len({face & ~RANK for face in needed}) < len(suits_in_play)
        freed = [face for face in needed if can_leave(cover[face])]
        if not freed:
            return True
        for face in freed:
            needed.remove(face)
            del cover[face]
    return False
