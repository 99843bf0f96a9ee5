"""A link names a deal: `spider2/617`, after the site's address and a `#`. `?score=1150&time=754` adds a win to beat.

A position with no number has its cards in the link: `spider2/cards/xxx.KSQS-.9H-…_30`. Each column has its
face-down cards, a point, and its face-up ones, with `x` for an unknown card. After the `_` comes the stock, or the
count of its unknown cards.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TypedDict

from ...play.game import MAX_MOVES, MOVE_COST, score_of
from ...rules.cards import UNKNOWN, Card
from ...rules.errors import InputError, quote
from ...rules.notation import parse_card, parse_number, parse_stock
from ...rules.position import Column, Position, arrange
from ...rules.variants import find_variant


class ToBeat(TypedDict):
    score: int
    moves: int
    seconds: int | None


def write_link(variant: str, number: int | None) -> str | None:
    return None if number is None else f"{variant}/{number}"


def position_link(position: Position) -> str:
    def written(cards: Sequence[Card]) -> str:
        return "".join(map(str, cards)).replace(str(UNKNOWN), "x")

    position.require_faces()
    columns = "-".join(f"{written(down)}.{written(up)}" for down, up in position.columns)
    is_unknown = all(card == UNKNOWN for card in position.stock)
    return f"{position.variant.id}/cards/{columns}_{len(position.stock) if is_unknown else written(position.stock)}"


def read_position(text: str) -> Position | None:
    """None if the link is not one of a position."""
    link = re.search(r"\b(\w{1,20})/cards/([\w.-]{0,400})", _unquoted(text), re.ASCII | re.IGNORECASE)
    if not link:
        return None
    table, has_stock, stock = link[2].rstrip(".").partition("_")
    if not (has_stock and stock):
        raise InputError("cut_short")
    columns = [Column(_cards(down), _cards(up)) for down, _, up in (each.partition(".") for each in table.split("-"))]
    if any(UNKNOWN in column.up for column in columns):
        raise InputError("buried_face_up")
    return arrange(find_variant(link[1]), columns, parse_stock(stock) if stock.isdecimal() else _cards(stock))


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(UNKNOWN if face in "xX" else parse_card(face) for face in re.findall("[xX]|..?", text))


def with_result(link: str, score: int, seconds: int) -> str:
    return f"{link}?score={score}" + (f"&time={seconds}" if seconds else "")


def read_link(text: str, variant: str | None = None) -> tuple[str, int]:
    """The deal in a link, with or without its address. Where a `variant` is given, a number alone will do."""
    text = _unquoted(text)
    if link := re.search(r"(\d/?)\?[^#]*$", text):
        text = text[: link.end(1)]
    # Chat programs take a sentence's last mark into the link.
    *before, number = text.strip().rstrip("/.,;:!?)").lstrip("/").split("/")
    if before:
        variant = re.split(r"[#\s]", before[-1].strip())[-1]
    if variant is None:
        raise InputError("bad_link", text=quote(text))
    return find_variant(variant).id, parse_number(number)


def read_result(text: str, variant: str) -> ToBeat | None:
    """Anybody may have written it, so it is only numbers, and one that no win has is passed over."""
    found = dict(
        re.findall(r"[?&;](score|time)=(-?\d{1,7})(?![\w])", _unquoted(text).rpartition("#")[2].lower(), re.ASCII)
    )
    if "score" not in found:
        return None
    score = int(found["score"])
    seconds = int(found.get("time", 0))
    moves = (score_of(0, find_variant(variant).foundations) - score) // MOVE_COST
    if not 0 < moves <= MAX_MOVES:
        return None
    return ToBeat(score=score, moves=moves, seconds=seconds if seconds > 0 else None)


def _unquoted(text: str) -> str:
    # Not `urllib.parse`, which would add 50 KB to the page's first load.
    return re.sub(
        r"(%[\da-fA-F]{2})+", lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"), text
    )
