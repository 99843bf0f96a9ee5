"""What the items of a backup hold, replayed through the rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from ..play.game import Game
from ..play.gestures import steps_of
from ..play.record import Record, from_record
from ..rules.errors import EdderkoppError, InputError
from .archive import BATCH, GAME, PROGRESS, REMOVAL, parse_row
from .backup import Item
from .current import read_current
from .games import SavedGame, merge
from .progress import Event
from .records import Place, beside, read_replayed, to_records
from .removals import Removal, Removals
from .statistics import Figures, Summary, counted, overview


class Copy(NamedTuple):
    """A copy of a game, or of some of its attempts, and where the backup had it."""

    game: SavedGame
    place: Place


class Contents:
    def __init__(self) -> None:
        self._on_table: SavedGame | None = None
        self._unfinished_import = "\0"

    def of(self, item: Item) -> list[Copy | Removal | Event]:
        """Raises `EdderkoppError`, with the item's place."""
        with item.placed():
            if item.section in ("games", "others"):
                return [Copy(read_replayed(item.value, "games"), "games")]
            if item.section == "table" and self._on_table and item.nth != 1:
                return [Copy(beside(self._on_table, read_replayed(item.value, "shelf")), "shelf")]
            if item.section == "table":
                self._on_table = read_replayed(item.value, "table")
                return [Copy(self._on_table, "table")]
            if item.section == "removals":
                return [Removal.read(item.value)]
            if item.section == "progress":
                return [Event.read_replayed(item.value)]
        if item.section == "stored":
            # A raw dump holds all that was stored, readable or not. The file itself keeps what is not.
            with suppress(EdderkoppError):
                return list(self._of_row(item.value))
        return []

    def _of_row(self, row: Any) -> Iterator[Copy | Removal | Event]:
        match row:
            case ["games", _, record]:
                yield Copy(read_replayed(record, "games"), "games")
            case ["state", "table", value]:
                yield from _of_table(value)
            case ["state", str(key), str(text)] if not key.endswith(self._unfinished_import):
                if key == BATCH:
                    self._unfinished_import = text
                elif key.startswith(REMOVAL):
                    yield Removal.read(parse_row(text))
                elif key.startswith(PROGRESS):
                    yield Event.read_replayed(parse_row(text))
                elif key.startswith(GAME) and isinstance(records := parse_row(text), list):
                    yield from (Copy(read_replayed(record, "games"), "games") for record in records)


class Backups:
    """Any number of them, merged in memory, for the command line."""

    def __init__(self) -> None:
        self._games: dict[str, SavedGame] = {}
        self._removals: list[Removal] = []

    def add(self, items: Iterable[Item]) -> None:
        contents, is_empty = Contents(), True
        for item in items:
            is_empty = False
            if not item.section:
                raise InputError("not_a_backup").at("line", item.line)
            for found in contents.of(item):
                if isinstance(found, Removal):
                    self._removals.append(found)
                elif isinstance(found, Copy):
                    self._games[found.game.key] = merge(found.game, self._games.get(found.game.key))
        if is_empty:
            raise InputError("not_a_backup")

    def figures(self) -> list[Figures]:
        return overview(counted(map(Summary.of, self._games.values()), Removals(self._removals)))


def games_in(items: Iterable[Item]) -> Iterator[tuple[Game, Record]]:
    """Each record, with the game that it replays to. A backup gives the games that count."""
    contents = Contents()
    for item in items:
        if item.section in ("", "games"):
            with item.placed():
                game = from_record(item.value)
            yield game, item.value
        elif item.section == "stored":
            copies = [found for found in contents.of(item) if isinstance(found, Copy) and found.game.sequence_numbers]
            for record in to_records(copies[0].game)[:1] if copies else ():
                yield from_record(record), record


def _of_table(row: Any) -> Iterator[Copy]:
    """With the moves that were waiting for Python to start."""
    current, set_aside = read_current(row)
    for intent in row.get("pending") or []:
        with suppress(EdderkoppError, LookupError, TypeError):
            steps = current.with_whole_carry(steps_of(current.play, intent))
            current.step(steps, seconds=current.attempt.seconds, now=current.attempt.updated)
    yield Copy(current.game._replace(attempts=(current.standing,), win=None), "table")
    yield from (Copy(read_replayed(record, "games"), "games") for record in to_records(current.game))
    yield from (Copy(read_replayed(record, "games"), "shelf") for game in set_aside for record in to_records(game))
