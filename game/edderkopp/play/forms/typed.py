"""Typed columns, one on a line. fc-solve's boards and states are those, with two more kinds of line."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...rules.cards import UNKNOWN, Card
from ...rules.errors import InputError
from ...rules.notation import format_items, items, parse_column, parse_stock
from ...rules.position import Column, Position, cards_in, tally
from ..game import Game
from ..record import placed
from .layout import infer, lay_out

Lines = Sequence[tuple[int, str]]
"""Each with its number in the file."""

_NO_CARDS = ("-", "empty", "(empty)", "none", "tom", "(tom)")
_HEADING = re.compile(r"(variant|found(?:ation)?s|freecells|fc|stock|talong?|kortstokk(?:en)?)\b\s*[:=]?(.*)", re.I)
_COLUMN = re.compile(r"(?:(?:(?:col(?:umn)?|kol(?:onne)?)\.?\s*)?(\d{1,2})\s*(?::|[.)](?!\S))|:)?(.*)", re.I)
_ANY_CARD = re.compile(r"(?<![\w\"])(?:10|[1-9ATJQK]) ?[SHDC♠-♧](?![\w\"])|\?\?", re.I)


@dataclass
class Typed:
    rows: list[tuple[int, int | None, Column]] = field(default_factory=list)
    """Each column with its line, and the number that it was given."""
    stock: list[Card] = field(default_factory=list)
    stock_line: int = 0
    variant: str | None = None
    foundations: tuple[int, str] | None = None
    """Their line, and the suit of each run."""


def read(lines: Lines, variant: str | None = None) -> Game:
    if not any(_ANY_CARD.search(text) or re.fullmatch(r"[\s\d]*:\s*", text) for _, text in lines):
        raise InputError("not_a_record").at("line", lines[0][0])
    typed = parse(lines)
    places, columns = _in_order(typed.rows)
    position = lay_out(
        columns, typed.stock, variant or typed.variant, [*places, typed.stock_line or max(places, default=1)]
    )
    cards = cards_in(columns, typed.stock)
    if typed.foundations and UNKNOWN not in cards:
        line, suits = typed.foundations
        if sorted(suits) != sorted(tally(position.variant, cards).collected):
            raise InputError("bad_foundations").at("line", line)
    return Game(position)


def parse(lines: Lines) -> Typed:
    typed = Typed()
    for line, written in lines:
        text = _tidied(written)
        if text and not text.startswith(("#", "```")):
            with placed("line", line):
                _take(typed, line, text)
    return typed


def write(position: Position) -> str:
    """With the unseen cards withheld. It names its variant only if the cards would be taken for another."""
    position.require_faces()
    columns = [Column((UNKNOWN,) * len(down), up) for down, up in position.columns]
    lines = [f"{number}: {format_items(down + up)}".rstrip() for number, (down, up) in enumerate(columns, 1)]
    if position.stock:
        lines.append(f"stock: {len(position.stock)}")
    if infer(columns, [UNKNOWN] * len(position.stock)) != position.variant:
        lines.insert(0, f"variant: {position.variant.id}")
    return "\n".join(lines) + "\n"


def _tidied(text: str) -> str:
    """Phones put a space before a suit or inside brackets, and make one long dash of two."""
    text = re.sub(r" (?=[♠-♧>])|(?<=<) |[\u200b\ufeff\x1a]", "", " ".join(text.split()))
    return re.sub(r"(?<![^\s,;:<])[–—](?![^\s,;>])", "--", text).strip()


def _take(typed: Typed, line: int, text: str) -> None:
    if heading := _HEADING.fullmatch(text):
        word = heading[1].lower()
        rest = heading[2].strip()
        if word == "variant":
            typed.variant = rest
        elif word.startswith("found"):
            typed.foundations = line, _collected(rest)
        elif word.startswith("f"):
            if rest.strip("- \t"):
                raise InputError("free_cells")
        elif typed.stock_line:
            raise InputError("repeated_key", key="stock")
        else:
            typed.stock = parse_stock(_cards(re.sub(r"(?i)\s+(cards?|kort)$", "", rest)))
            typed.stock_line = line
    elif column := _COLUMN.fullmatch(text):
        # A long stock may have been wrapped.
        if typed.stock_line and typed.rows and not column.start(2):
            typed.stock += parse_stock(text)
        else:
            typed.rows.append((line, int(column[1]) if column[1] else None, parse_column(_cards(column[2]))))


def _cards(text: str) -> str:
    return "" if text.strip().lower() in _NO_CARDS else text


def _collected(text: str) -> str:
    piles = items(text.upper())
    if not all(re.fullmatch("[SHDC]-[0K]", pile) for pile in piles):
        raise InputError("bad_foundations")
    return "".join(pile[0] for pile in piles if pile[2] == "K")


def _in_order(rows: list[tuple[int, int | None, Column]]) -> tuple[list[int], list[Column]]:
    """By their numbers, where all have one."""
    numbered: dict[int, tuple[int, Column]] = {}
    for line, number, column in rows:
        if number in numbered:
            raise InputError("column_number", column=number).at("line", line)
        if number is not None:
            numbered[number] = line, column
    ordered = (
        [numbered[number] for number in sorted(numbered)]
        if len(numbered) == len(rows)
        else [(row[0], row[2]) for row in rows]
    )
    return [line for line, _ in ordered], [column for _, column in ordered]
