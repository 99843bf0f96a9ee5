"""Cards, moves and deal numbers as text. Output has one form; input is read as people type it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, Literal

from .cards import RANKS, SUITS, UNKNOWN, Card
from .dealing import LAST_NUMBER
from .errors import InputError, quote
from .moves import DEAL, Move, Shift
from .position import Column
from .unseen import Pick

UNDO: Final = "u"
REDO: Final = "r"
Step = Move | Literal["u", "r"] | Pick
"""Anything that a player does and the record keeps."""

UNSTATED = -1
"""The size of a shift that was typed without a count; `moves.fitting_shift` finds it."""

_CARDS = {RANKS[rank] + suit: Card(rank + 1, suit) for rank in range(len(RANKS)) for suit in SUITS}
_UNKNOWN = ("??", "--", "?")
# A Norwegian pack has ess, knekt and dame, and ruter and kløver.
_OTHER_RANKS = {"1": "A", "10": "T", "E": "A", "KN": "J", "D": "Q"}
_OTHER_SUITS = str.maketrans("♠♤♥♡♦♢♣♧RK", "SSHHDDCCDC")
_FIRST_OWN_SHUFFLE = 32_000
"""Below it, PySolFC writes `ms` before its numbers. From it on, `ms` means another shuffle than ours."""
MOST_CARDS = 104
_LETTERS: dict[str, Step] = {DEAL: DEAL, UNDO: UNDO, REDO: REDO}
# Phones add a variation selector after a suit, and word processors swap the hyphen and the x.
_PLAIN = str.maketrans("‐‑–—−×,;", "-----x  ", "\ufe0e\ufe0f\u200b\ufeff")


def items(text: str) -> list[str]:
    """The cards or moves in a text, whatever stands between them: spaces, commas or line breaks."""
    return text.translate(_PLAIN).split()


def parse_card(text: str) -> Card:
    if text in _UNKNOWN:
        return UNKNOWN
    rank = text[:-1].upper()
    try:
        return _CARDS[_OTHER_RANKS.get(rank, rank) + text[-1:].upper().translate(_OTHER_SUITS)]
    except KeyError:
        raise InputError("bad_card", text=quote(text)) from None


def parse_column(text: str) -> Column:
    down: list[Card] = []
    up: list[Card] = []
    for item in items(text):
        card = parse_card(item[1:-1] if _is_face_down(item) else item)
        if card is not UNKNOWN and not _is_face_down(item):
            up.append(card)
        elif up:
            raise InputError("buried_face_up")
        else:
            down.append(card)
    return Column(tuple(down), tuple(up))


def parse_stock(text: str) -> list[Card]:
    """The stock lies face down whether or not its cards are written so. A count alone is so many unknown cards."""
    if re.fullmatch(r"\d{1,3}", text.strip()) and int(text) <= MOST_CARDS:
        return [UNKNOWN] * int(text)
    return [parse_card(item[1:-1] if _is_face_down(item) else item) for item in items(text)]


def _is_face_down(item: str) -> bool:
    return item.startswith("<") and item.endswith(">")


@lru_cache(maxsize=4096)
def parse_step(text: str) -> Step:
    """One of `items`, as a step."""
    lower = text.lower()
    if lower in _LETTERS:
        return _LETTERS[lower]
    if pick := re.fullmatch(r"([0-9]{1,2})=(.+)", text):
        return Pick(int(pick[1]) - 1, parse_card(pick[2]))
    source, _, rest = lower.partition("-")
    target, times, size = rest.partition("x")
    numbers = (source, target, size) if times else (source, target)
    if not all(part.isascii() and part.isdigit() and len(part) <= 3 for part in numbers) or (times and not int(size)):
        raise InputError("bad_move", text=quote(text))
    return Shift(int(source) - 1, int(target) - 1, int(size) if times else UNSTATED)


def parse_number(text: str) -> int:
    """A deal number such as `617`, `#617`, `ms617` or `1 234 567`. A point or comma must stand between thousands."""
    bare = re.sub(r"^(#|n[or]\.?)\s*", "", text.strip().lower())
    if microsoft := re.fullmatch(r"ms ?(\d{1,20})", bare):
        bare = microsoft[1]
        if int(bare) >= _FIRST_OWN_SHUFFLE:
            raise InputError("other_shuffle", text=quote(text))
    if len(bare) < 48 and re.fullmatch(r"\d+(\s+\d+)*|\d{1,3}([.,'’_]\d{3})+", bare):
        number = int(re.sub(r"\D", "", bare))
        if 1 <= number <= LAST_NUMBER:
            return number
    raise InputError("bad_number", text=quote(text))


def format_column(column: Column) -> str:
    return " ".join([*(f"<{card}>" for card in column.down), *map(str, column.up)])


def format_items(things: Iterable[Card | Step]) -> str:
    """Cards or moves in a row."""
    return " ".join(map(str, things))
