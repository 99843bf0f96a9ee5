"""A saved game as records, one for each attempt: the form that storage and backups share. See docs/formats.md."""

from __future__ import annotations

import json
import re
from collections.abc import Collection
from typing import Any, get_args

from ...play.record import Record, check_format, from_record, to_record
from ...rules.errors import EdderkoppError, InputError
from ...rules.notation import parse_number
from ...rules.variants import find_variant
from ..games.aids import Aid, AidKind, longest_aids
from ..games.saved import Attempt, Grade, Marks, Opening, Result, SavedGame, Win, lasting_hash

FORMAT = 3
"""Of a backup, of what the page stores, and of a record's key `history`. The records themselves are of format 1."""

GRADES = [grade.name.lower() for grade in Grade]

_LARGEST_COUNT = 8 * 10**15  # What a JavaScript date can hold.
_RECORD_KEYS = (
    *("format", "variant", "number", "columns", "stock", "moves"),
    *("id", "updated", "seconds", "hints", "restarts", "assisted", "result", "history"),
)
_HISTORY_KEYS = (
    *("format", "attempt", "turn", "turns", "undos", "ceiling", "wonTurn", "table"),
    *("win", "helpedTurn", "aids", "unplaced", "carries"),
)
_NOT_KNOWN = ("newer_format", "newer_data", "unknown_variant", "bad_move", "bad_card", "bad_number")


def to_records(game: SavedGame) -> list[Record]:
    """The first is the game's result: its win, or else the attempt that was played last."""
    win = [game.win.attempt] if game.win else []
    return [attempt_record(game, attempt) for attempt in dict.fromkeys([*win, *game.attempts])]


def attempt_record(game: SavedGame, attempt: Attempt) -> Record:
    """One attempt, with all that merging needs."""
    history = {
        "format": FORMAT,
        "attempt": attempt.number,
        "turn": attempt.sequence_number,
        "turns": sorted(game.sequence_numbers),
        "undos": game.marks.undos,
        "ceiling": GRADES[game.ceiling],
        "wonTurn": game.won_at,
        "table": game.table_changes,
    }
    optional = {
        "helpedTurn": game.helped_at,
        "aids": [aid._asdict() for aid in sorted(game.aids)],
        "unplaced": game.has_unplaced_aids,
        "carries": [list(carry) for carry in attempt.carries],
    }
    history |= {key: value for key, value in optional.items() if value}
    if game.win and game.win.attempt == attempt:
        history["win"] = "own" if game.win.is_own else "helped"
    return single_record(game, attempt) | {"history": history}


def single_record(game: SavedGame, attempt: Attempt) -> Record:
    """One attempt, with the keys that an exported game has."""
    return game.opening.record(attempt.moves) | {
        "id": game.id,
        "updated": attempt.updated,
        "seconds": attempt.seconds,
        "hints": game.marks.hints,
        "restarts": game.marks.restarts,
        "assisted": game.marks.helped,
        "result": attempt.result._asdict(),
    }


def replay_record(record: Any) -> Record:
    """A record from a file, played through the rules and written as we would. Its `result` is not believed."""
    play = from_record(record)
    clean = to_record(play)
    name = record["id"] if has_id(record) else lasting_hash(clean)
    notes = {key: record.get(key) for key in ("updated", "seconds", "hints", "restarts", "assisted", "history")}
    return clean | notes | {"id": name, "result": Result.of(play)._asdict()}


def has_id(record: Record) -> bool:
    """Other keys are allowed in a record, so an `id` that is not of our kind is somebody else's and is passed over."""
    return isinstance(record.get("id"), str) and len(record["id"]) <= 64 and "updated" in record


def read_single_game(record: Record) -> SavedGame:
    """A game without its `history`: the cards, the moves and the marks. The rules have judged the moves already."""
    match record:
        case {
            "format": 1,
            "id": str(name),
            "variant": str(variant),
            "columns": list(columns),
            "stock": str(stock),
            "moves": str(moves),
            "result": {"won": bool(won), "score": int(score), "moves": int(move_count), "undos": int(undos)},
        }:
            opening = Opening(find_variant(variant).id, _deal_number(record), tuple(map(str, columns)), stock)
            attempt = Attempt(
                number=0,
                moves=moves,
                result=Result(won, score, move_count, undos),
                seconds=count(record.get("seconds")),
                updated=count(record.get("updated")),
            )
            is_helped = record.get("assisted") is True
            marks = Marks(is_helped, count(record.get("hints")), undos, count(record.get("restarts")))
            return SavedGame(_usable_in_a_key(name), opening, (attempt,), marks)
    check_format(record)
    raise InputError("not_a_record")


def read_attempt(record: Record) -> SavedGame:
    """What `attempt_record` wrote, as a copy of the game that has this one attempt."""
    game = read_single_game(record)
    history = record["history"]
    check_format(history, FORMAT)
    attempt = game.attempts[0]
    win = history.get("win")
    if not isinstance(history.get("turns"), list) or history.get("ceiling") not in GRADES:
        raise InputError("bad_value", key="history")
    if win and not (attempt.result.won and win in ("own", "helped")):
        raise InputError("bad_value", key="history")
    attempt = attempt._replace(
        number=count(history.get("attempt")),
        sequence_number=count(history.get("turn")),
        carries=tuple(_carry(each, attempt) for each in _list(history, "carries")),
    )
    return game._replace(
        attempts=(attempt,),
        marks=game.marks.merge(Marks(undos=count(history.get("undos")))),
        ceiling=Grade(GRADES.index(history["ceiling"])),
        win=Win(win == "own", attempt) if win else None,
        won_at=count(history.get("wonTurn")),
        sequence_numbers=frozenset(filter(None, map(count, history["turns"]))),
        table_changes=count(history.get("table")),
        helped_at=count(history.get("helpedTurn")),
        aids=longest_aids(map(_aid, _list(history, "aids"))),
        has_unplaced_aids=history.get("unplaced") is True,
    )


def read_stored_attempt(record: Record) -> SavedGame:
    """The same from storage. Only we write there, so a key that we do not know is a newer release's."""
    require_known_keys(record, _RECORD_KEYS)
    require_known_keys(record["history"], _HISTORY_KEYS)
    return read_attempt(record)


def require_known_keys(stored: Record, known: Collection[str]) -> None:
    if any(key not in known for key in stored):
        raise InputError("newer_data")


def means_newer_data(error: EdderkoppError) -> bool:
    """Whether stored data was refused for something that a newer release may know, and not for damage."""
    return error.code in _NOT_KNOWN


def to_text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def parse_text(text: Any) -> Any:
    try:
        return json.loads(text)
    except (TypeError, ValueError):
        raise InputError("bad_json") from None


def count(value: object) -> int:
    """A whole number of 0 or more, also where it was saved as text. Anything else is 0."""
    if isinstance(value, str) and value.isdecimal() and len(value) < 20:
        value = int(value)
    return int(value) if isinstance(value, int | float) and 0 <= value < _LARGEST_COUNT else 0


def _deal_number(record: Record) -> int | None:
    match record.get("number"):
        case str(digits):
            return parse_number(digits)
        case int() | None as number:
            return number
    raise InputError("not_a_record")


def _usable_in_a_key(name: str) -> str:
    return name if re.fullmatch(r"[\w-]+", name, re.ASCII) else lasting_hash(name)


def _list(history: Record, key: str) -> list[Any]:
    items = history.get(key, [])
    if not isinstance(items, list):
        raise InputError("bad_value", key=key)
    return items


def _carry(value: Any, attempt: Attempt) -> tuple[int, int]:
    match value:
        case [start, end] if count(start) < count(end) <= attempt.result.moves:
            return count(start), count(end)
    raise InputError("bad_value", key="carries")


def _aid(value: Any) -> Aid:
    match value:
        case {"kind": kind, "attempt": attempt, "first": first, "check": str(check), "last": last}:
            require_known_keys(value, Aid._fields)
            if kind not in get_args(AidKind):
                raise InputError("newer_data")
            return Aid(kind, count(attempt), count(first), check, count(last))
    raise InputError("bad_value", key="aids")
