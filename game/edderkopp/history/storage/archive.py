"""The stored games, as rows of text.

A row never changes. A game is saved by adding a row and deleting those that it was made from, and is read by merging
all its rows. So no tab, however stale, can write over what another has saved.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import reduce
from typing import Any, NamedTuple, TypeVar

from ...rules.errors import EdderkoppError, InputError
from ..figures.statistics import GameSummary
from ..games.aids import checksum
from ..games.exercise_log import Event, ExerciseLog
from ..games.removals import Removal, Removals
from ..games.saved import SavedGame, game_key, merge
from .old_formats import OldStore, upgrade_record
from .records import means_newer_data, parse_text, read_stored_attempt, to_records, to_text
from .tasks import ROWS_A_READ, ReadResult, Rows, Task, read, rows_from

# How the keys of each kind of row begin.
GAME = "game/"
REMOVAL = "removal/"
PROGRESS = "progress/"
UNREADABLE = "unreadable/"
BATCH = "batch"
"""The row that names an import which is under way. Its rows are unseen until this one goes."""

_AFTER_ANY_KEY = "\uffff"
_T = TypeVar("_T")


class StoredGame(NamedTuple):
    game: SavedGame
    rows: tuple[str, ...] = ()
    """The keys of the rows that it was made from."""

    def merge(self, other: StoredGame | None) -> StoredGame:
        if other is None:
            return self
        return StoredGame(merge(self.game, other.game), tuple(sorted({*self.rows, *other.rows})))

    def placed(self, *, on_table: bool) -> StoredGame:
        return StoredGame(self.game.placed(on_table=on_table), self.rows)


def game_row(game: SavedGame, batch: str = "") -> tuple[str, str]:
    return _row(GAME + game.key, to_records(game), batch)


def removal_row(removal: Removal, batch: str = "") -> tuple[str, str]:
    return _row(REMOVAL + removal.id, removal._asdict(), batch)


def event_row(event: Event, batch: str = "") -> tuple[str, str]:
    return _row(PROGRESS + event.name, event.written(), batch)


def _row(name: str, value: object, batch: str) -> tuple[str, str]:
    text = to_text(value)
    return f"{name}/{checksum(text)}{batch}", text


def game_in(records: Any) -> SavedGame:
    """The game in a stored list of records."""
    if not isinstance(records, list) or not records:
        raise InputError("not_a_record")
    return reduce(merge, (read_stored_attempt(upgrade_record(record)) for record in records))


class Archive:
    def __init__(self) -> None:
        self.old_store = OldStore()
        self.has_met_newer_data = False
        self._unsaved: dict[str, str | None] = {}
        self._summaries: dict[str, GameSummary] | None = None
        self._changed: set[str] = set()
        """The games whose summaries are out of date."""
        self._times_forgotten = 0

    # Writing

    def take_unsaved(self) -> dict[str, str | None]:
        """The rows for the page to save with its next transaction. None deletes a row."""
        rows = self._unsaved
        self._unsaved = {}
        return rows

    def put(self, stored: StoredGame) -> StoredGame:
        """Save a game, unless there is nothing to it. Returns it with the row that it now has."""
        if not stored.game.is_worth_keeping:
            return stored
        key, text = game_row(stored.game)
        if stored.rows != (key,):
            self._unsaved |= dict.fromkeys(stored.rows)
            self._unsaved[key] = text
            self._changed.add(stored.game.key)
        return StoredGame(stored.game, (key,))

    def put_row(self, key: str, text: str | None) -> None:
        """None deletes the row."""
        self._unsaved[key] = text

    def keep_unreadable(self, value: object) -> None:
        text = to_text(value)
        self.put_row(UNREADABLE + checksum(text), text)

    def note_refusal(self, error: EdderkoppError) -> None:
        """Something in storage could not be read or replayed."""
        self.has_met_newer_data |= means_newer_data(error)

    def forget(self) -> None:
        """Somebody else has written, so what was read earlier may be out of date."""
        self._summaries = None
        self._times_forgotten += 1
        self.old_store.forget()

    # Reading

    def load(self, keys: Sequence[str], batch: str = "") -> Task[dict[str, StoredGame]]:
        """Those of these games that are stored. An import names its `batch`, to see its own rows."""
        ranges = [rows_from(f"{GAME}{key}/") for key in keys]
        found = yield from read(rows_from(BATCH), *ranges, *self.old_store.ranges(keys))
        batch_page, *pages = found["ranges"]
        games, _ = self.read_games(_visible_rows(batch_page, pages[: len(keys)], batch))
        _add(games, map(StoredGame, self.old_store.games_in(pages[len(keys) :])))
        return {key: games[key] for key in keys if key in games}

    def load_all(self, prefix: str) -> Task[list[StoredGame]]:
        """The games whose keys begin so, such as those of one deal."""
        scan = Scan(self, prefix)
        games: list[StoredGame] = []
        while not scan.is_done:
            games += yield from scan.next()
        return games

    def removals(self) -> Task[Removals]:
        removals, is_whole = yield from _readable(REMOVAL, Removal.read)
        return Removals(removals, is_whole=is_whole)

    def progress(self) -> Task[ExerciseLog]:
        events, is_whole = yield from _readable(PROGRESS, Event.read)
        return ExerciseLog(events, is_whole=is_whole)

    def migrate(self) -> Task[tuple[list[SavedGame], list[object]]]:
        """Bring old games into today's rows. Returns those that there was no room for, and what could not be read."""
        return self.old_store.move_out(game_row)

    def summaries(self) -> Task[tuple[list[GameSummary], bool]]:
        """Every game in brief, and whether storage gave them all. They are read once, and then kept up."""
        summaries = self._summaries
        times_forgotten = self._times_forgotten
        changed = set(self._changed)
        is_whole = True
        if summaries is None:
            summaries = {}
            scan = Scan(self)
            while not scan.is_done:
                summaries |= {game.key: GameSummary.of(game) for game, _ in (yield from scan.next())}
            is_whole = scan.is_whole
        if changed:
            self._changed -= changed
            games = yield from self.load(sorted(changed))
            summaries |= {key: GameSummary.of(each.game) for key, each in games.items()}
            self._changed |= changed - games.keys()
            is_whole &= changed == games.keys()
        if is_whole and times_forgotten == self._times_forgotten and self._summaries is None:
            self._summaries = summaries
        return list(summaries.values()), is_whole

    def read_games(self, rows: Iterable[tuple[str, Any]]) -> tuple[dict[str, StoredGame], list[object]]:
        """The games in these rows, and the texts that could not be read."""
        games: dict[str, StoredGame] = {}
        unreadable: list[object] = []
        for key, text in rows:
            try:
                _add(games, [StoredGame(game_in(parse_text(text)), (key,))])
            except EdderkoppError as error:
                self.note_refusal(error)
                unreadable.append(text)
        return games, unreadable


class Scan:
    """The games whose keys begin with `prefix`, a few hundred at a time."""

    def __init__(self, archive: Archive, prefix: str = "") -> None:
        self.is_done = False
        self.is_whole = True
        self.unreadable: list[object] = []
        self._archive = archive
        self._prefix = prefix
        self._unmigrated: dict[str, StoredGame] | None = None
        self._cut_game = ""
        """How the rows begin of the game at which the last read stopped. It is read whole next time."""

    def next(self) -> Task[list[StoredGame]]:
        if self._unmigrated is None:
            old_games, self.unreadable = yield from self._archive.migrate()
            self._unmigrated = {}
            _add(self._unmigrated, (StoredGame(game) for game in old_games if game.key.startswith(self._prefix)))
        found = yield from self._read_on()
        batch_page, *pages = found["ranges"]
        rows = _visible_rows(batch_page, pages)
        last_key = pages[0]["after"]
        self.is_whole &= found["isWhole"]
        self.is_done = last_key is None
        if not self.is_done:
            self._cut_game = f"{GAME}{game_key(str(last_key).removeprefix(GAME))}/"
            rows = [(key, text) for key, text in rows if not key.startswith(self._cut_game)]
        games, unreadable = self._archive.read_games(rows)
        self.unreadable += unreadable
        due = [key for key in self._unmigrated if key in games or self.is_done]
        _add(games, map(self._unmigrated.pop, due))
        return list(games.values())

    def _read_on(self) -> Task[ReadResult]:
        if not self._cut_game:
            return read(rows_from(BATCH), rows_from(GAME + self._prefix, limit=ROWS_A_READ))
        later_games = rows_from(GAME + self._prefix, self._cut_game + _AFTER_ANY_KEY, ROWS_A_READ)
        return read(rows_from(BATCH), later_games, rows_from(self._cut_game))


def _readable(prefix: str, reader: Callable[[Any], _T]) -> Task[tuple[list[_T], bool]]:
    """What `reader` can make of the rows that begin so, and whether storage gave them all."""
    found = yield from read(rows_from(BATCH), rows_from(prefix))
    batch_page, *pages = found["ranges"]
    readable = []
    for _, text in _visible_rows(batch_page, pages):
        with suppress(EdderkoppError):
            readable.append(reader(parse_text(text)))
    return readable, found["isWhole"]


def _visible_rows(batch_page: Rows, pages: Iterable[Rows], own_batch: str = "") -> list[tuple[str, Any]]:
    """The rows of these pages, less those of an unfinished import."""
    hidden = tuple(batch for _, batch in batch_page["rows"] if batch != own_batch)
    return [(key, text) for page in pages for key, text in page["rows"] if not key.endswith(hidden)]


def _add(games: dict[str, StoredGame], more: Iterable[StoredGame]) -> None:
    for stored in more:
        games[stored.game.key] = stored.merge(games.get(stored.game.key))
