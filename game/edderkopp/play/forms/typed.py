"""A position as people type and post it, with a line for each column or for each row of the table.

fc-solve's boards and states are such columns, with two more kinds of line.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from ...rules.cards import UNKNOWN, Card
from ...rules.errors import InputError
from ...rules.notation import format_items
from ...rules.position import Column, Position, cards_in, tally
from ...rules.variants import VARIANTS, find_variant
from ..game import Game
from .layout import infer, lay_out
from .posted import CardLine, Lines, Posted, sort_lines
from .rows import columns_in_rows, has_gaps, has_room_for_a_column
from .words import Word, column_of

Orientation = Literal["columns", "rows", "ask"]
"""What to do with a text that can be read both ways: take it for columns, or refuse it. Or it is known to be rows."""

_WIDTHS = sorted({variant.columns for variant in VARIANTS.values()})


class Reading(NamedTuple):
    """One way to read a text. It has its `position`, or else a `fault`."""

    is_rows: bool
    columns: list[Column]
    stock: list[Card]
    variant: str | None
    """As the text or the player has named it."""
    position: Position | None
    fault: InputError | None
    doubt: tuple[int, ...]
    """The reading with the least is the one that was meant."""


def read(lines: Lines, variant: str | None = None, orientation: Orientation = "columns") -> Game:
    best, *others = readings(lines, variant, as_rows=orientation == "rows")
    if best.position is None:
        raise best.fault or InputError("not_a_record")
    if others and orientation == "ask":
        raise InputError("rows_or_columns")
    return Game(best.position)


def readings(lines: Lines, variant: str | None = None, *, as_rows: bool = False) -> list[Reading]:
    """The best one, and any other legal table that is as likely. Columns come before rows.

    After a best one with a fault come the legal tables that are too unlikely to be opened unseen.
    """
    found = _readings(sort_lines(lines), lines, variant, as_rows)
    if found[0].fault:
        # A line such as "## 7H" may be a comment after all.
        with suppress(InputError):
            again = _readings(sort_lines(lines, hashes_are_cards=False), lines, variant, as_rows)
            found = found if again[0].fault else again
    return found


def columns_in(lines: Lines) -> list[Column]:
    """As they stand, with no look at whether they make a game."""
    faults: list[InputError] = []
    columns = [column_of(each.words, faults) for each in sort_lines(lines).card_lines]
    if faults:
        raise faults[0]
    return columns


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


def _readings(posted: Posted, lines: Lines, variant: str | None, as_rows: bool) -> list[Reading]:
    if not posted.card_lines:
        raise InputError("not_a_record").at("line", lines[0][0])
    variant = variant or posted.variant
    found: list[Reading] = []
    if as_rows or posted.numbers or not any(each.is_labelled for each in posted.card_lines):
        found += _as_rows(posted, variant)
    if not (as_rows or posted.numbers):
        in_order = _in_order(posted.card_lines)
        places = [each.line for each in in_order]
        found.append(_reading(posted, variant, [each.words for each in in_order], places))
    found.sort(key=lambda each: (each.doubt, each.is_rows))
    best = found[0]
    legal = [each for each in found[1:] if each.position and each.columns != best.columns]
    return [best, *(each for each in legal if best.fault or each.doubt == best.doubt)]


def _as_rows(posted: Posted, variant: str | None) -> Iterator[Reading]:
    first = posted.card_lines[0]
    heads = len(posted.numbers or first.words)
    for width in [find_variant(variant).columns] if variant and variant.lower() in VARIANTS else _WIDTHS:
        try:
            if not all(each.words for each in posted.card_lines):
                raise InputError("no_cards").at("line", first.line)
            columns = columns_in_rows(posted, width, has_stock=bool(posted.stock(width, [])))
        except InputError as error:
            is_cause = error.code == "rows_need_numbers" and has_room_for_a_column(first.words)
            doubt = (2, -1 if is_cause else 1 + (heads > width), heads != width)
            yield Reading(True, [], [], variant, None, error, doubt)
            continue
        reading = _reading(posted, variant, columns, [first.line] * width)._replace(is_rows=True)
        if has_gaps(posted, columns):
            yield reading._replace(doubt=(*reading.doubt[:-1], -1))
        elif heads == width:
            yield reading
        else:
            # Columns with an empty one left out would make such a table too, so its face-down cards must tell.
            is_told = any(column.down for column in reading.columns) and _has_buried_face_up(posted)
            yield reading._replace(doubt=(*reading.doubt[:-1], 1) if is_told else (2, 1, 1))


def _has_buried_face_up(posted: Posted) -> bool:
    faults: list[InputError] = []
    for each in posted.card_lines:
        column_of(each.words, faults)
    return any(fault.code == "buried_face_up" for fault in faults)


def _reading(posted: Posted, variant: str | None, words: Sequence[Sequence[Word]], places: list[int]) -> Reading:
    """`places` has the line of each column."""
    faults: list[InputError] = []
    columns = [column_of(each, faults) for each in words]
    stock = posted.stock(len(columns), faults)
    position = None
    if not faults:
        try:
            position = _position(posted, variant, columns, stock, [*places, posted.stock_line or max(places)])
        except InputError as error:
            faults.append(error)
    if position:
        return Reading(False, columns, stock, variant, position, None, (0, _hides_too_many(position), 0))
    doubt = (1, len(faults), 0) if len(columns) in _WIDTHS else (2, 0, 0)
    return Reading(False, columns, stock, variant, None, faults[0], doubt)


def _position(
    posted: Posted, variant: str | None, columns: list[Column], stock: list[Card], places: list[int]
) -> Position:
    position = lay_out(columns, stock, variant, places, names_stock=bool(posted.stock_line or posted.deals))
    cards = cards_in(columns, stock)
    if posted.foundations and UNKNOWN not in cards:
        line, suits = posted.foundations
        if sorted(suits) != sorted(tally(position.variant, cards).collected):
            raise InputError("bad_foundations").at("line", line)
    return position


def _hides_too_many(position: Position) -> bool:
    """More than a deal of this game does. Other programs may have the long columns in other places."""
    counts = sorted(len(column.down) for column in position.columns)
    return any(count > most for count, most in zip(counts, sorted(position.variant.hidden), strict=True))


def _in_order(card_lines: list[CardLine]) -> list[CardLine]:
    """By their numbers, where all have one. A heading such as "Pile 3" may have its cards on the lines beneath."""
    numbered: dict[int, CardLine] = {}
    for each in card_lines:
        if each.number in numbered:
            raise InputError("column_number", column=each.number).at("line", each.line)
        if each.number is not None:
            numbered[each.number] = each
    if len(numbered) == len(card_lines):
        return [numbered[number] for number in sorted(numbered)]
    has_only_headings = not any(each.words for each in numbered.values())
    if card_lines[0].number is None or len(numbered) not in _WIDTHS or not has_only_headings:
        return card_lines
    joined: list[CardLine] = []
    for each in card_lines:
        if each.number is None:
            joined[-1] = joined[-1]._replace(words=joined[-1].words + each.words)
        else:
            joined.append(each)
    return _in_order(joined)
