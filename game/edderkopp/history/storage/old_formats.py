"""What earlier releases stored, turned into today's format as it is read. No other module knows the old formats.

| format | had |
| --- | --- |
| 1 | records with no `history`; a store `games` beside `state`; and `game` and `shelf` in the row `table` |
| 2 | a `history` with no `format`, aids or carries. The row `table` had the carries of the game in progress |
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from ...play.record import Record
from ...rules.errors import EdderkoppError, InputError
from ..games.saved import FIRST_SEQUENCE_NUMBER, SavedGame, position_key
from .records import FORMAT, GRADES, count, parse_text, read_attempt, read_single_game, replay_record
from .tasks import ROWS_A_READ, Range, Rows, Task, read, rows_from, size_of, write

Place = Literal["games", "table", "shelf"]
"""Where a record stood: among the games that count, on the table, or set aside. In format 1 nothing else says so."""

_TABLE_CHANGES = {"games": 0, "table": 1, "shelf": 2}
_LAST_OF_FORMAT_1 = FIRST_SEQUENCE_NUMBER - 1


def upgrade_record(record: Any, place: Place = "games", on_table: Record | None = None) -> Record:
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


def _history_of_format_1(record: Record, place: Place) -> Record:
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


class OldStore:
    """Format 1's store of games. They are moved to rows of today's, and read in place while there is no room."""

    def __init__(self) -> None:
        self._is_known_empty = False

    def forget(self) -> None:
        """Somebody else has written, and it may have been a tab of that release."""
        self._is_known_empty = False

    def ranges(self, game_keys: Sequence[str]) -> list[Range]:
        """What to read, to find these games in it."""
        if self._is_known_empty:
            return []
        return [rows_from(key.split("/")[-1], limit=1, store="games") for key in game_keys]

    @staticmethod
    def games_in(pages: Iterable[Rows]) -> list[SavedGame]:
        return [game for page in pages for game in _read_old_games(page)[0].values()]

    def move_out(self, row_of: Callable[[SavedGame], tuple[str, str]]) -> Task[tuple[list[SavedGame], list[object]]]:
        """Move its games to today's rows. Returns those that there was no room for, and what could not be read."""
        left_behind: list[SavedGame] = []
        unreadable: list[object] = []
        is_whole = True
        after = None
        while True:
            found = yield from read(rows_from("", after, ROWS_A_READ, "games"))
            (page,) = found["ranges"]
            is_whole &= found["isWhole"]
            games, bad_records = _read_old_games(page)
            unreadable += bad_records
            if games:
                rows: dict[str, str | None] = dict(map(row_of, games.values()))
                trouble = yield from write(rows, migrated=games, ahead=size_of(rows))
                if trouble:
                    left_behind += games.values()
            after = page["after"]
            if after is None:
                self._is_known_empty = is_whole and not left_behind
                return left_behind, unreadable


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
