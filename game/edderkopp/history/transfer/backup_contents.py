"""What the items of a backup hold, replayed through the rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from ...play.game import Game
from ...play.record import Record, from_record
from ...rules.errors import EdderkoppError, InputError
from ..figures.judged_games import latest_games
from ..figures.statistics import Figures, GameSummary, listed_games, overview
from ..games.exercise_log import Event
from ..games.matches import Participant
from ..games.removals import Removal, Removals
from ..games.saved import SavedGame, merge
from ..history import History
from ..storage.archive import BATCH, GAME, MATCH, PROGRESS, REMOVAL
from ..storage.match_records import replay_participant
from ..storage.old_formats import RecordPlace, has_history, record_in_old_store, upgrade_record
from ..storage.records import parse_text, read_attempt, read_single_game, replay_record, to_records
from ..table.table_row import read_table_row
from .file_items import Item, require_record_size
from .sent_games import read_sent


class Copy(NamedTuple):
    """A copy of a game, or of some of its attempts, and where the backup had it."""

    game: SavedGame
    place: RecordPlace


Found = Copy | Removal | Event | Participant


class Contents:
    """Reads the items of one backup, in their order."""

    def __init__(self) -> None:
        self._on_table: Record | None = None
        self._unfinished_import: str | None = None
        """How the keys end of the rows that an import had not finished with when a raw dump was made."""

    def of(self, item: Item) -> list[Found]:
        """Raises `EdderkoppError`, with the item's place."""
        with item.placed():
            if item.section in ("table", "games", "others", "progress", "matches"):
                require_record_size(item.value)
            if item.section in ("games", "others"):
                return [_copy(item.value)]
            if item.section == "table":
                return [self._copy_from_table(replay_record(item.value), is_first=item.nth == 1)]
            if item.section == "removals":
                return [Removal.read(item.value)]
            if item.section == "progress":
                return [Event.read_replayed(item.value)]
            if item.section == "matches":
                return [replay_participant(item.value)]
        if item.section == "stored":
            # A raw dump holds all that was stored, readable or not. The file itself keeps what is not.
            with suppress(EdderkoppError):
                return list(self._of_row(item.value))
        return []

    def _copy_from_table(self, record: Record, *, is_first: bool) -> Copy:
        if is_first:
            self._on_table = record
        place: RecordPlace = "table" if is_first else "shelf"
        return Copy(read_attempt(upgrade_record(record, place, self._on_table)), place)

    def _of_row(self, row: Any) -> Iterator[Found]:
        if record := record_in_old_store(row):
            yield _copy(record)
        match row:
            case ["state", "table", value]:
                yield from _of_table(value)
            case ["state", str(key), str(text)]:
                yield from self._of_text(key, text)

    def _of_text(self, key: str, text: str) -> Iterator[Found]:
        if self._unfinished_import and key.endswith(self._unfinished_import):
            return
        if key == BATCH:
            self._unfinished_import = text
        elif key.startswith(REMOVAL):
            yield Removal.read(parse_text(text))
        elif key.startswith(PROGRESS):
            yield Event.read_replayed(parse_text(text))
        elif key.startswith(MATCH):
            yield replay_participant(parse_text(text))
        elif key.startswith(GAME):
            records = parse_text(text)
            yield from map(_copy, records if isinstance(records, list) else [])


class Backups:
    """Any number of them, merged in memory, for the command line."""

    def __init__(self) -> None:
        self._games: dict[str, SavedGame] = {}
        self._removals: list[Removal] = []
        self._last_sequence_number = 0

    def add(self, items: Iterable[Item], *, takes_records: bool = False) -> None:
        """A single game with its marks merges as a backup's does.

        With `takes_records`, any other record counts as a game that was played after all those so far.
        """
        contents = Contents()
        is_empty = True
        for item in items:
            is_empty = False
            if not item.section and has_history(item.value):
                with item.placed():
                    self._add_game(read_sent(item.value).game)
            elif not item.section and takes_records:
                self._add_record(item)
            elif not item.section:
                raise InputError("not_a_backup").at("line", item.line)
            for found in contents.of(item):
                if isinstance(found, Removal):
                    self._removals.append(found)
                elif isinstance(found, Copy):
                    self._add_game(found.game)
        if is_empty:
            raise InputError("empty_file" if takes_records else "not_a_backup")

    def _add_game(self, game: SavedGame) -> None:
        self._games[game.key] = merge(game, self._games.get(game.key))
        self._last_sequence_number = max(self._last_sequence_number, game.last_sequence_number)

    def _add_record(self, item: Item) -> None:
        with item.placed():
            game = read_single_game(replay_record(item.value))
        self._last_sequence_number += 1
        sequence_number = self._last_sequence_number
        attempt = game.attempts[0]._replace(number=game.marks.restarts, sequence_number=sequence_number)
        game = game._replace(
            id=str(sequence_number),
            attempts=(attempt,),
            sequence_numbers=frozenset([sequence_number]),
            has_unplaced_aids=game.marks.helped or game.marks.hints > 0,
        )
        self._games[game.key] = game

    def latest_games(self, variant: str) -> Iterator[tuple[SavedGame, list[SavedGame]]]:
        """Each game that may tell of the player's skill, the latest first, with the other games of its deal."""
        summaries = map(GameSummary.of, self._games.values())
        for summary, others in latest_games(summaries, Removals(self._removals), variant):
            yield self._games[summary.key], [self._games[other.key] for other in others]

    @property
    def games(self) -> list[SavedGame]:
        return [*self._games.values()]

    def figures(self) -> list[Figures]:
        return overview(listed_games(map(GameSummary.of, self._games.values()), Removals(self._removals)))


def games_in(items: Iterable[Item]) -> Iterator[tuple[Game, Record]]:
    """Each record, with the game that it replays to. A backup gives the games that the player has moved in."""
    contents = Contents()
    for item in items:
        if item.section in ("", "games"):
            with item.placed():
                require_record_size(item.value)
                game = from_record(item.value)
            yield game, item.value
        elif item.section == "stored":
            played = [
                found.game for found in contents.of(item) if isinstance(found, Copy) and found.game.sequence_numbers
            ]
            if played:
                record = to_records(played[0])[0]
                yield from_record(record), record


def _copy(record: Any, place: RecordPlace = "games") -> Copy:
    return Copy(read_attempt(upgrade_record(replay_record(record))), place)


def _of_table(row: Any) -> Iterator[Copy]:
    """The games of a raw dump's row `table`, with the moves that were waiting for Python to start."""
    current, device, other_games, *_ = read_table_row(row)
    history = History()
    history.load(current, device, is_stored=True)
    history.set_clocks(current.attempt.updated, current.attempt.seconds)
    for intent in row.get("pending") or []:
        with suppress(EdderkoppError, LookupError, TypeError):
            history.play(intent)
    current = history.current
    yield Copy(current.game._replace(attempts=(current.saved_attempt,), win=None), "table")
    yield from map(_copy, to_records(current.game))
    yield from (_copy(record, "shelf") for game in other_games for record in to_records(game))
