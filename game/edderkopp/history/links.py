"""A link names a deal: `spider2/617`, after the site's address and a `#`. `?score=1150&time=754` adds a win to beat."""

from __future__ import annotations

import re
from typing import TypedDict

from ..play.game import MAX_MOVES, MOVE_COST, score_of
from ..rules.errors import InputError, quote
from ..rules.notation import parse_number
from ..rules.variants import find_variant


class ToBeat(TypedDict):
    score: int
    moves: int
    seconds: int | None


def write_link(variant: str, number: int | None) -> str | None:
    return None if number is None else f"{variant}/{number}"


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
