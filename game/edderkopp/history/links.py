"""A link names a deal: `spider2/617`, after the site's address and a `#`."""

from __future__ import annotations

import re

from ..rules.errors import InputError, quote
from ..rules.notation import parse_number
from ..rules.variants import find_variant


def write_link(variant: str, number: int | None) -> str | None:
    return None if number is None else f"{variant}/{number}"


def read_link(text: str, variant: str | None = None) -> tuple[str, int]:
    """The deal in a link, with or without its address. Where a `variant` is given, a number alone will do."""
    # Not `urllib.parse`, which would add 50 KB to the page's first load.
    text = re.sub(
        r"(%[\da-fA-F]{2})+", lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"), text
    )
    # Chat programs take a sentence's last mark into the link.
    *before, number = text.strip().rstrip("/.,;:!?)").lstrip("/").split("/")
    if before:
        variant = re.split(r"[#\s]", before[-1].strip())[-1]
    if variant is None:
        raise InputError("bad_link", text=quote(text))
    return find_variant(variant).id, parse_number(number)
