"""The stored games, as rows of text.

A row never changes. A game is saved by adding a row and deleting those that it was made from, and is read by merging
all its rows. So no tab, however stale, can write over what another has saved.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from ...rules.errors import EdderkoppError
from ..figures.statistics import GameSummary
from ..games.exercise_log import Event, ExerciseLog
from ..games.keys import checksum, game_key
from ..games.matches import Match, Participant, Participants, merged
from ..games.removals import Removal, Removals
from ..games.saved import Opening, SavedGame, merge
from .match_records import participant_record, read_participant
from .old_formats import LeftBehind, game_in, migrate
from .records import means_newer_data, parse_text, to_records, to_text
from .tasks import ROWS_A_READ, ReadResult, Rows, Task, read, rows_from

# How the keys of each kind of row begin.
GAME = "game/"
REMOVAL = "removal/"
PROGRESS = "progress/"
MATCH = "match/"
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


def participant_row(participant: Participant, batch: str = "") -> tuple[str, str]:
    return _row(f"{MATCH}{participant.match.key}/{participant.id}", participant_record(participant), batch)


def _row(name: str, value: object, batch: str) -> tuple[str, str]:
    text = to_text(value)
    return f"{name}/{checksum(text)}{batch}", text


class _Summaries(NamedTuple):
    by_key: dict[str, GameSummary]
    changes: int
    """They take in so many of this tab's changes."""


class Archive:
    def __init__(self) -> None:
        self.has_met_newer_data = False
        self._unsaved: dict[str, str | None] = {}
        self._summaries: _Summaries | None = None
        self._changes = 0
        self._last_changes: dict[str, int] = {}
        """For each game that this tab has changed, the number of its latest change."""
        self.times_forgotten = 0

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
            self._changes += 1
            self._last_changes[stored.game.key] = self._changes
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
        self.times_forgotten += 1

    # Reading

    def load(self, keys: Sequence[str], batch: str = "") -> Task[dict[str, StoredGame]]:
        """Those of these games that are stored. An import names its `batch`, to see its own rows."""
        found = yield from read(rows_from(BATCH), *(rows_from(f"{GAME}{key}/") for key in keys))
        batch_page, *pages = found["ranges"]
        games, _ = self.read_games(_visible_rows(batch_page, pages, batch))
        return games

    def load_all(self, *prefixes: str) -> Task[list[StoredGame]]:
        """The games whose keys begin so, such as those of one deal."""
        found = yield from read(rows_from(BATCH), *(rows_from(GAME + prefix) for prefix in prefixes))
        batch_page, *pages = found["ranges"]
        games, _ = self.read_games(_visible_rows(batch_page, pages))
        return list(games.values())

    def games_on_cards_of(self, opening: Opening) -> Task[list[SavedGame]]:
        stored = yield from self.load_all(*(f"{key}/" for key in opening.keys_of_same_cards))
        return [game for game, _ in stored]

    def removals(self) -> Task[Removals]:
        removals, is_whole = yield from _readable(REMOVAL, Removal.read)
        return Removals(removals, is_whole=is_whole)

    def exercise_log(self) -> Task[ExerciseLog]:
        events, is_whole = yield from _readable(PROGRESS, Event.read)
        return ExerciseLog(events, is_whole=is_whole)

    def participants(self, match: Match | None = None) -> Task[tuple[Participants, bool]]:
        """The players in one match, or in all, and whether storage gave them all."""
        copies, is_whole = yield from _readable(f"{MATCH}{match.key}/" if match else MATCH, read_participant)
        return merged(copies), is_whole

    def migrate(self) -> Task[LeftBehind]:
        """Bring what an earlier release has stored into today's rows."""
        left_behind = yield from migrate(game_row)
        if left_behind.moved:
            self.forget()
        return left_behind

    def summaries(self) -> Task[tuple[list[GameSummary], bool]]:
        """Every game in brief, and whether storage gave them all. They are read once, and then kept up.

        Each task brings a copy of its own up to date, so it does not matter how several of them interleave.
        """
        is_whole = True
        if self._summaries is None:
            left_behind = yield from self.migrate()
            is_whole = not left_behind.games
        times_forgotten = self.times_forgotten
        by_key, changes = self._summaries or _Summaries({}, self._changes)
        if self._summaries is None:
            scan = Scan(self)
            while not scan.is_done:
                by_key |= {game.key: GameSummary.of(game) for game, _ in (yield from scan.next())}
            is_whole &= scan.is_whole
        while changed := [key for key, change in self._last_changes.items() if change > changes]:
            changes = self._changes
            games = yield from self.load(changed)
            by_key = by_key | {key: GameSummary.of(game) for key, (game, _) in games.items()}
            is_whole &= len(games) == len(changed)
        if is_whole and times_forgotten == self.times_forgotten:
            self._summaries = _Summaries(by_key, changes)
        return list(by_key.values()), is_whole

    def read_games(self, rows: Iterable[tuple[str, Any]]) -> tuple[dict[str, StoredGame], list[object]]:
        """The games in these rows, and the texts that could not be read."""
        games: dict[str, StoredGame] = {}
        unreadable: list[object] = []
        for key, text in rows:
            try:
                stored = StoredGame(game_in(parse_text(text)), (key,))
                games[stored.game.key] = stored.merge(games.get(stored.game.key))
            except EdderkoppError as error:
                self.note_refusal(error)
                unreadable.append(text)
        return games, unreadable


class Scan:
    """All the games, a few hundred at a time."""

    def __init__(self, archive: Archive) -> None:
        self.is_done = False
        self.is_whole = True
        self.unreadable: list[object] = []
        self._archive = archive
        self._cut_game = ""
        """How the rows begin of the game at which the last read stopped. It is read whole next time."""

    def next(self) -> Task[list[StoredGame]]:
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
        return list(games.values())

    def _read_on(self) -> Task[ReadResult]:
        if not self._cut_game:
            return read(rows_from(BATCH), rows_from(GAME, limit=ROWS_A_READ))
        later_games = rows_from(GAME, self._cut_game + _AFTER_ANY_KEY, ROWS_A_READ)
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
