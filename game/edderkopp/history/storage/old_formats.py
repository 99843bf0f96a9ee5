"""What earlier releases stored, turned into today's format as it is read. No other module knows the old formats.

| format | had |
| --- | --- |
| 1 | records with no `history`; a store `games` beside `state`; and `game` and `shelf` in the row `table` |
| 2 | a `history` with no `format`, aids or carries. The row `table` had the carries of the game in progress |

Until matches came, a single game's file had no `history`, and the row `table` had scores to beat, with no moves.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import Any, Literal, NamedTuple

from ...play.record import Record
from ...rules.errors import EdderkoppError, InputError
from ..games.saved import FIRST_SEQUENCE_NUMBER, SavedGame, merge, position_key
from .records import (
    FORMAT,
    GRADES,
    count,
    has_id,
    parse_text,
    read_attempt,
    read_single_game,
    read_stored_attempt,
    replay_record,
)
from .tasks import ROWS_A_READ, Rows, Task, read, rows_from, size_of, write

RecordPlace = Literal["games", "table", "shelf"]
"""Where a record stood: among the games that count, on the table, or set aside. In format 1 nothing else says so."""

_TABLE_CHANGES = {"games": 0, "table": 1, "shelf": 2}
_LAST_OF_FORMAT_1 = FIRST_SEQUENCE_NUMBER - 1


def upgrade_record(record: Any, place: RecordPlace = "games", on_table: Record | None = None) -> Record:
    """The record with a `history` of today's format. `on_table` is the record that lay on the table beside it."""
    if not isinstance(record, dict):
        raise InputError("not_a_record")
    history = record.get("history")
    if isinstance(history, dict) and "format" in history:
        return record
    if not isinstance(history, dict) or "turns" not in history:
        # The shelf also held other attempts at the game on the table, which had then not been left.
        is_on_table = on_table is not None and on_table.get("id") == record.get("id")
        history = _history_of_format_1(record, "table" if is_on_table else place)
    return record | {"history": _history_of_format_2(record, history)}


def upgrade_single_game(given: Record, replayed: Record) -> Record | None:
    """A game's file with a `history` of today's format. None if the file has no marks."""
    if has_history(given):
        return upgrade_record(replayed)
    if has_id(given) and "assisted" in given:
        return upgrade_record(replayed | {"history": None}, "games" if replayed["result"]["won"] else "table")
    return None


def has_history(record: Any) -> bool:
    """Other keys are allowed in a record, so one of that name may be somebody else's."""
    history = record.get("history") if isinstance(record, dict) else None
    return isinstance(history, dict) and "turns" in history and has_id(record)


def game_in(records: Any) -> SavedGame:
    """The game in a stored list of records, of any format."""
    if not isinstance(records, list) or not records:
        raise InputError("not_a_record")
    return reduce(merge, (read_stored_attempt(upgrade_record(record)) for record in records))


def _history_of_format_1(record: Record, place: RecordPlace) -> Record:
    """As format 2 would have had it. The games are ordered by their times, before every later game."""
    game = read_single_game(record)
    (attempt,) = game.attempts
    sequence_number = min(attempt.updated, _LAST_OF_FORMAT_1)
    history: Record = {"attempt": game.marks.restarts, "ceiling": "pure", "table": _TABLE_CHANGES[place]}
    # The result stood among the games that counted. What lay on the table or the shelf may be from after it.
    if place == "games":
        sequence_number = sequence_number or 1
        history["ceiling"] = GRADES[game.marks.grade]
        if attempt.result.won and game.marks.helped:
            history["win"] = "helped"
        elif attempt.result.won:
            history |= {"win": "own", "wonTurn": sequence_number}
    return history | {"turn": sequence_number, "turns": [sequence_number] if sequence_number else []}


def _history_of_format_2(record: Record, history: Record) -> Record:
    """It is not known where its hints and help were given."""
    is_helped = record.get("assisted") is True
    upgraded = history | {"format": FORMAT, "unplaced": is_helped or count(record.get("hints")) > 0}
    if is_helped and isinstance(history["turns"], list) and history["turns"]:
        # The help is taken to have come last, and after all of format 1's games, which keep their results.
        upgraded["helpedTurn"] = max(_LAST_OF_FORMAT_1, *map(count, history["turns"]))
    return upgraded


class UpgradedTable(NamedTuple):
    history: Any
    """What the row's key `history` holds today."""
    set_aside: list[Record]
    """The games that the row itself held besides, the latest first."""


def upgrade_table(row: Record) -> UpgradedTable:
    """The stored row `table`, of any format."""
    if row["format"] == 1:
        return _table_of_format_1(row)
    history = parse_text(row["history"])
    history.pop("to_beat", None)
    if row["format"] == 2:
        carries = history.pop("carries", [])
        history["records"] = [
            _with_carries(upgrade_record(each), history["key"], carries) for each in history["records"]
        ]
    return UpgradedTable(history, [])


def has_game(row: Record) -> bool:
    """Whether Python has written the row `table`. The page writes a first visit's before Python has started."""
    return row["format"] == 1 or "history" in row


def _table_of_format_1(row: Record) -> UpgradedTable:
    try:
        replay_record(row["game"])
    except EdderkoppError as error:
        # Nothing was ever added to this format but variants, so anything else that is unknown is damage.
        raise error if error.code == "unknown_variant" else InputError("not_a_record") from None
    record = upgrade_record(row["game"], "table")
    game = read_attempt(record)
    set_aside = [upgrade_record(each, "shelf", record) for each in row["shelf"]]
    history = {"records": [record], "rows": [], "key": position_key(game, game.attempts[0])}
    device = {"turn": FIRST_SEQUENCE_NUMBER, "shelf": [], "winnable": {}, "played": len(set_aside)}
    return UpgradedTable(history | device, set_aside)


def _with_carries(record: Record, key: str, carries: Any) -> Record:
    game = read_attempt(record)
    if position_key(game, game.attempts[0]) != key:
        return record
    return record | {"history": record["history"] | {"carries": carries}}


def record_in_old_store(row: Any) -> Any:
    """The record in a raw dump's row, if that row is from format 1's store."""
    match row:
        case ["games", _, record]:
            return record
    return None


class LeftBehind(NamedTuple):
    """What stays in format 1's stores after a migration."""

    games: list[SavedGame]
    """Those that there was no room for."""
    unreadable: list[object]
    is_whole: bool
    """Whether storage gave all that it holds."""
    moved: int
    """How many games did leave."""


def migrate(row_of: Callable[[SavedGame], tuple[str, str]]) -> Task[LeftBehind]:
    """Move the games in format 1's store to today's rows, a few hundred at a time."""
    found = yield from read(rows_from("", store="unreadable"), rows_from("", None, ROWS_A_READ, "games"))
    unreadable = [value for _, value in found["ranges"][0]["rows"]]
    left: list[SavedGame] = []
    moved = 0
    while True:
        page = found["ranges"][-1]
        games, bad_records = _read_old_games(page)
        unreadable += bad_records
        rows = dict(map(row_of, games.values()))
        if rows and (yield from write(rows, [("games", key) for key in games], ahead=size_of(rows))):
            left += games.values()
        else:
            moved += len(games)
        if page["after"] is None:
            return LeftBehind(left, unreadable, found["isWhole"], moved)
        found = yield from read(rows_from("", page["after"], ROWS_A_READ, "games"))


def _read_old_games(page: Rows) -> tuple[dict[str, SavedGame], list[object]]:
    """The games by their keys in the old store, and the records that could not be read."""
    games = {}
    unreadable = []
    for key, record in page["rows"]:
        try:
            games[key] = read_attempt(upgrade_record(record))
        except EdderkoppError:
            unreadable.append(record)
    return games, unreadable
