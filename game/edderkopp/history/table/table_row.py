"""The stored row `table`. It holds the game in progress and the device's notes, so that a start needs no other."""

from __future__ import annotations

from typing import Any, NamedTuple

from ...play.game import Game
from ...play.record import Record, check_format
from ...rules.errors import EdderkoppError, InputError
from ..games.days import day_of
from ..games.saved import SavedGame
from ..storage.archive import StoredGame
from ..storage.old_formats import game_in, has_game, upgrade_table
from ..storage.records import FORMAT, read_attempt, require_known_keys, to_records, to_text
from ..transfer.links import read_link
from .device import DEVICE_KEYS, Device
from .in_progress import GameInProgress, attempt_through, replay


class TableRow(NamedTuple):
    current: GameInProgress
    device: Device
    other_games: list[SavedGame]
    """Games that may be stored nowhere else, the latest first."""
    is_up_to_date: bool
    """Whether it is just what `write_table_row` would write."""
    is_first_visit: bool = False
    """Whether the page wrote it before Python had started, so that nothing else is stored of its game."""


def write_table_row(current: GameInProgress, device: Device) -> str:
    """The text for the row's key `history`."""
    game = {"records": to_records(current.game), "rows": current.stored.rows, "key": current.key}
    return to_text(game | device.written())


def read_table_row(row: Any) -> TableRow:
    """The row, with its game replayed. Raises `EdderkoppError` if that cannot be done."""
    if not isinstance(row, dict):
        raise InputError("not_a_record")
    check_format(row, FORMAT)
    try:
        table = _read_saved(row) if has_game(row) else _read_first_visit(row)
    except EdderkoppError:
        raise
    except (LookupError, TypeError, AttributeError, ValueError):
        raise InputError("not_a_record") from None
    current = table.current
    if current.game.sequence_numbers:
        table = table._replace(device=table.device.with_days([day_of(current.game.opening.number)]))
    # The page's clock has run on since the last move.
    seconds = row.get("seconds")
    if isinstance(seconds, int) and current.attempt.moves and not current.play.won:
        table = table._replace(current=current.at_time(max(seconds, current.attempt.seconds)))
    return table


def _read_saved(row: Record) -> TableRow:
    saved, other_records = upgrade_table(row)
    device = Device.read(saved)
    device = device.with_recent_games(())  # This parses their keys, so a damaged one is found now.
    require_known_keys(saved, ("records", "rows", "key", *DEVICE_KEYS))
    game = game_in(saved["records"])
    attempt = attempt_through(game, saved["key"])
    stored = StoredGame(game, tuple(map(str, saved["rows"])))
    current = GameInProgress(stored, attempt, replay(game, attempt.moves))
    return TableRow(current, device, [*map(read_attempt, other_records)], is_up_to_date=row["format"] == FORMAT)


def _read_first_visit(row: Record) -> TableRow:
    """A first visit shows a deal that the build has made, before Python has started."""
    play = Game.deal(*read_link(row["view"]["link"]))
    return TableRow(GameInProgress.begin(play, row["id"]), Device(), [], is_up_to_date=False, is_first_visit=True)
