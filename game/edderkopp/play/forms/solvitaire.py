"""A deal in Solvitaire's JSON."""

from __future__ import annotations

import re
from typing import Any

from ...rules.errors import InputError, quote
from ...rules.notation import parse_column, parse_stock
from ..game import Game
from ..record import Record, placed
from .layout import lay_out

COLUMNS = "tableau piles"
_COURTS = {"11": "J", "12": "Q", "13": "K"}


def read(deal: Record, variant: str | None = None) -> Game:
    """Its stock is dealt from the end, and onto empty columns too."""
    if not isinstance(deal[COLUMNS], list):
        raise InputError("bad_value", key=COLUMNS)
    columns = []
    for number, pile in enumerate(deal[COLUMNS], 1):
        with placed("column", number):
            columns.append(parse_column(_in_our_notation(pile, COLUMNS)))
    with placed("key", quote("stock")):
        stock = parse_stock(_in_our_notation(deal.get("stock") or [], "stock"))[::-1]
    return Game(lay_out(columns, stock, variant, deals_on_empty=True))


def _in_our_notation(cards: Any, key: str) -> str:
    """A suit in lower case lies face down."""
    if not (isinstance(cards, list) and all(isinstance(card, str) for card in cards)):
        raise InputError("bad_value", key=key)
    faces = (re.sub("^1[123]", lambda rank: _COURTS[rank[0]], card.strip()) for card in cards)
    return " ".join(f"<{face}>" if face[-1:].islower() else face for face in faces)
