"""A link names a deal: `spider2/617`, after the site's address and a `#`. `?from=Kari` says who sends it.

A position with no number has its cards in the link: `spider2/cards/xxx.KSQS-.9H-…_30`. Each column has its
face-down cards, a point, and its face-up ones, with `x` for an unknown card. After the `_` comes the stock, or the
count of its unknown cards.

Links that hold moves are only recognised here. `game_links.py` and `match_links.py` read them.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...rules.cards import UNKNOWN, Card
from ...rules.errors import InputError, quote
from ...rules.notation import parse_card, parse_number, parse_stock
from ...rules.position import Column, Position, arrange
from ...rules.variants import find_variant
from ..games.matches import plain_name

_SENDER = re.compile(r"\?from=([0-9A-Za-z%]*)")
LONGEST_LINK = 40_000


class SealedLink(NamedTuple):
    kind: str
    """`game` or `match`."""
    text: str


def sealed_link(text: str) -> SealedLink | None:
    """None if the text holds another kind of link, or none."""
    if len(text) > LONGEST_LINK:
        raise InputError("long_link", limit=LONGEST_LINK)
    found = re.search(r"(?:^|#)(game|match)/([0-9A-Za-z]*)", _unquoted(text).strip())
    return SealedLink(found[1], found[2]) if found else None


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


def with_sender(link: str, name: str) -> str:
    escaped = "".join(chr(byte) if bytes([byte]).isalnum() else f"%{byte:02X}" for byte in name.encode())
    return f"{link}?from={escaped}" if name else link


def sender_of(text: str) -> str:
    """Empty if the link has no name, or one that is too long."""
    found = _SENDER.search(text)
    try:
        return plain_name(_unquoted(found[1])) if found else ""
    except InputError:
        return ""


def read_new_game(text: str) -> str | None:
    """The variant of a link such as `spider2/new`, which asks for any deal of it."""
    found = re.fullmatch(r"(\w+)/new", text)
    return find_variant(found[1]).id if found else None


def read_link(text: str, variant: str | None = None) -> tuple[str, int]:
    """The deal in a link, with or without its address. Where a `variant` is given, a number alone will do."""
    text = _unquoted(_SENDER.sub("?", text))
    if link := re.search(r"(\d/?)\?[^#]*$", text):
        text = text[: link.end(1)]
    # Chat programs take a sentence's last mark into the link.
    *before, number = text.strip().rstrip("/.,;:!?)").lstrip("/").split("/")
    if before:
        variant = re.split(r"[#\s]", before[-1].strip())[-1]
    if variant is None:
        raise InputError("bad_link", text=quote(text))
    return find_variant(variant).id, parse_number(number)


def _unquoted(text: str) -> str:
    # Not `urllib.parse`, which would add 50 KB to the page's first load.
    return re.sub(
        r"(%[\da-fA-F]{2})+", lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"), text
    )
