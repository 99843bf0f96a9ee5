"""The game record: one JSON object that is a whole game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..rules.dealing import deal, for_json
from ..rules.errors import EdderkoppError, InputError, quote
from ..rules.notation import format_column, format_items, items, parse_column, parse_number, parse_stock
from ..rules.position import Position, arrange
from ..rules.variants import Variant, find_variant
from .game import MAX_MOVES, Game

FORMAT = 1
_FIRST_ROUNDED = 2**53

Record = dict[str, Any]


def to_record(game: Game) -> Record:
    """The record of a game, ready for `json.dumps`."""
    number = {} if game.number is None else {"number": for_json(game.number)}
    variant = game.opening.variant.id
    return {"format": FORMAT, "variant": variant, **number, **cards_of(game.opening), "moves": format_items(game.log)}


def cards_of(position: Position) -> Record:
    return {"columns": [format_column(column) for column in position.columns], "stock": format_items(position.stock)}


def from_record(record: object) -> Game:
    """The game in a record, replayed in full. Raises `EdderkoppError` with the cause and the place."""
    if not isinstance(record, dict):
        raise InputError("not_a_record")
    check_format(record)
    if record.get("variant") is None:
        raise InputError("missing_key", key="variant")
    variant = find_variant(_text(record["variant"], "variant"))
    moves = _text(record.get("moves"), "moves")
    if len(moves) > 2 * MAX_MOVES and len(items(moves)) > MAX_MOVES:
        raise InputError("too_many_moves", limit=MAX_MOVES)
    game = _opening(variant, record)
    game.play(moves)
    return game


def check_format(record: Record, newest: int = FORMAT) -> None:
    found = _whole(record.get("format"))
    if found is None:
        return
    if not found.isdecimal() or len(found) > 9 or int(found) < 1:
        raise InputError("bad_value", key="format")
    if int(found) > newest:
        raise InputError("newer_format", found=int(found))


@contextmanager
def placed(kind: str, which: str | int) -> Iterator[None]:
    """Say where, in any error that passes."""
    try:
        yield
    except EdderkoppError as error:
        raise error.at(kind, which) from None


def _opening(variant: Variant, record: Record) -> Game:
    given = record.get("number")
    if isinstance(given, float) and given >= _FIRST_ROUNDED:
        raise InputError("rounded_number", text=quote(given))
    written = _whole(given)
    number = None if written is None else parse_number(written)
    columns = record.get("columns")
    if columns is None:
        if number is None:
            raise InputError("no_opening")
        return Game(deal(variant, number), number)
    if not isinstance(columns, list):
        raise InputError("bad_value", key="columns")
    if len(columns) != variant.columns:
        raise InputError("column_count", wanted=variant.columns, found=len(columns))
    parsed = []
    for index, column in enumerate(columns, 1):
        with placed("column", index):
            parsed.append(parse_column(_text(column, "columns")))
    with placed("key", quote("stock")):
        count = record.get("stock")
        stock = parse_stock(str(count) if type(count) is int else _text(count, "stock"))
    opening = arrange(variant, parsed, stock)
    # The cards count. A number that deals other cards would make a link to another game.
    return Game(opening, number if number is not None and deal(variant, number) == opening else None)


def _text(value: object, key: str) -> str:
    """A row of items, given as one string or as a list of them."""
    if value is None:
        return ""
    if isinstance(value, str):
        return value
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return " ".join(value)
    raise InputError("bad_value", key=key)


def _whole(value: object) -> str | None:
    """A number as text, whether it was written as 617, 617.0 or "617"."""
    if value is None or value == "":
        return None
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:.4f}"  # Never three decimals: those read as 1.000.
    return str(value).strip()
