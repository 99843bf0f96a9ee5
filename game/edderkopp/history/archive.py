"""The stored games, as rows of text.

A row never changes. A game is saved by adding a row and deleting those that it was made from, and is read by merging
all its rows. So no tab, however stale, can write over what another has saved.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import reduce
from typing import Any, NamedTuple, TypeVar

from ..rules.errors import EdderkoppError, InputError
from .games import SavedGame, checksum, game_key, merge
from .progress import Event, Progress
from .records import read_stored, to_records
from .removals import Removal, Removals
from .statistics import Summary
from .tasks import Range, ReadResult, Task, read, rows_from, size_of, write

GAME, REMOVAL, PROGRESS, UNREADABLE = "game/", "removal/", "progress/", "unreadable/"
BATCH = "batch"
"""The row that names an import which is under way. Its rows are unseen until this one goes."""

ROWS_A_READ = 250
_LAST = "\uffff"
_T = TypeVar("_T")


class StoredGame(NamedTuple):
    game: SavedGame
    rows: tuple[str, ...] = ()
    """The keys of the rows that it was made from."""

    def merge(self, other: StoredGame | None) -> StoredGame:
        return StoredGame(merge(self.game, other.game), tuple(sorted({*self.rows, *other.rows}))) if other else self

    def placed(self, *, on_table: bool) -> StoredGame:
        return StoredGame(self.game.placed(on_table=on_table), self.rows)


def to_text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def game_row(game: SavedGame, batch: str = "") -> tuple[str, str]:
    text = to_text(to_records(game))
    return f"{GAME}{game.key}/{checksum(text)}{batch}", text


def removal_row(removal: Removal, batch: str = "") -> tuple[str, str]:
    text = to_text(removal._asdict())
    return f"{REMOVAL}{removal.id}/{checksum(text)}{batch}", text


def event_row(event: Event, batch: str = "") -> tuple[str, str]:
    text = to_text(event.written())
    return f"{PROGRESS}{event.name}/{checksum(text)}{batch}", text


def parse_row(text: Any) -> Any:
    try:
        return json.loads(text)
    except (TypeError, ValueError):
        raise InputError("bad_json") from None


def game_in(records: Any) -> SavedGame:
    if not isinstance(records, list) or not records:
        raise InputError("not_a_record")
    return reduce(merge, (read_stored(record, "games") for record in records))


class Archive:
    def __init__(self) -> None:
        self.unsaved: dict[str, str | None] = {}
        """Rows for the page to save with its next transaction."""
        self.is_migrated = False
        self._summaries: dict[str, Summary] | None = None
        self._changed: set[str] = set()
        self._epoch = 0

    def put(self, stored: StoredGame) -> StoredGame:
        key, text = game_row(stored.game)
        if stored.rows != (key,):
            self.unsaved |= dict.fromkeys(stored.rows) | {key: text}
            self._changed.add(stored.game.key)
        return StoredGame(stored.game, (key,))

    def put_removal(self, removal: Removal) -> None:
        self.unsaved.update([removal_row(removal)])

    def put_event(self, event: Event) -> None:
        self.unsaved.update([event_row(event)])

    def keep_unreadable(self, value: object) -> None:
        text = to_text(value)
        self.unsaved[UNREADABLE + checksum(text)] = text

    def forget(self) -> None:
        """Somebody else has written."""
        self._summaries, self.is_migrated = None, False
        self._epoch += 1

    def load(self, keys: Sequence[str], batch: str = "") -> Task[dict[str, StoredGame]]:
        """Those of these games that are stored. An import names its `batch`, to see its own rows."""
        old = [] if self.is_migrated else [rows_from(key.split("/")[-1], limit=1, store="games") for key in keys]
        found = yield from read(rows_from(BATCH), *(rows_from(f"{GAME}{key}/") for key in keys), *old)
        games, _ = _games(_seen(found, 1 + len(keys), batch))
        for page in found["ranges"][1 + len(keys) :]:
            _add(games, _old_games(page["rows"])[0].values())
        return {key: games[key] for key in keys if key in games}

    def removals(self) -> Task[Removals]:
        removals, is_whole = yield from _readable(REMOVAL, Removal.read)
        return Removals(removals, is_whole=is_whole)

    def progress(self) -> Task[Progress]:
        events, is_whole = yield from _readable(PROGRESS, Event.read)
        return Progress(events, is_whole=is_whole)

    def migrate(self) -> Task[tuple[dict[str, StoredGame], list[object]]]:
        """Turn format 1's games into rows. Returns those that there was no room for, and what could not be read."""
        stranded: dict[str, StoredGame] = {}
        unreadable: list[object] = []
        after, is_whole = None, True
        while True:
            found = yield from read(rows_from("", after, ROWS_A_READ, "games"))
            games, bad = _old_games(found["ranges"][0]["rows"])
            unreadable += bad
            rows: dict[str, str | None] = dict(game_row(each.game) for each in games.values())
            if rows and (yield from write(rows, games, ahead=size_of(rows))):
                _add(stranded, games.values())
            is_whole &= found["isWhole"]
            if (after := found["ranges"][0]["after"]) is None:
                self.is_migrated = is_whole and not stranded
                return stranded, unreadable

    def summaries(self) -> Task[tuple[list[Summary], bool]]:
        """Every game in brief, and whether storage gave them all. They are read once, and then kept up."""
        summaries, epoch, is_whole = self._summaries, self._epoch, True
        changed = set(self._changed)
        if summaries is None:
            summaries, scan = {}, Scan(self)
            while not scan.is_done:
                summaries |= {each.game.key: Summary.of(each.game) for each in (yield from scan.next())}
            is_whole = scan.is_whole
        if changed:
            self._changed -= changed
            games = yield from self.load(sorted(changed))
            summaries |= {key: Summary.of(each.game) for key, each in games.items()}
            self._changed |= changed - games.keys()
            is_whole &= changed == games.keys()
        if is_whole and epoch == self._epoch and self._summaries is None:
            self._summaries = summaries
        return list(summaries.values()), is_whole


class Scan:
    """The games whose keys begin with `prefix`, a few hundred at a time."""

    def __init__(self, archive: Archive, prefix: str = "") -> None:
        self.is_done = False
        self.is_whole = True
        self.unreadable: list[object] = []
        self._archive = archive
        self._prefix = prefix
        self._stranded: dict[str, StoredGame] | None = None
        self._last: str | None = None

    def next(self) -> Task[list[StoredGame]]:
        if self._stranded is None:
            self._stranded, self.unreadable = yield from self._archive.migrate()
        ranges: list[Range] = [rows_from(GAME + self._prefix, self._last and self._last + _LAST, ROWS_A_READ)]
        if self._last:
            ranges.append(rows_from(self._last))
        found = yield from read(rows_from(BATCH), *ranges)
        rows, after = _seen(found, 3), found["ranges"][1]["after"]
        # The limit may have cut the last game's rows in two, so that game is read whole next time.
        self._last = None if after is None else f"{GAME}{game_key(str(after).removeprefix(GAME))}/"
        games, unreadable = _games(row for row in rows if not (self._last and row[0].startswith(self._last)))
        self.unreadable += unreadable
        self.is_whole &= found["isWhole"]
        self.is_done = after is None
        due = [key for key in self._stranded if key in games or (self.is_done and key.startswith(self._prefix))]
        _add(games, map(self._stranded.pop, due))
        return list(games.values())


def _readable(prefix: str, reader: Callable[[Any], _T]) -> Task[tuple[list[_T], bool]]:
    found = yield from read(rows_from(BATCH), rows_from(prefix))
    readable = []
    for _, text in _seen(found, 2):
        with suppress(EdderkoppError):
            readable.append(reader(parse_row(text)))
    return readable, found["isWhole"]


def _seen(found: ReadResult, end: int, own_batch: str = "") -> list[tuple[str, Any]]:
    """The rows of the ranges after the first, which is `BATCH`, less those of an unfinished import."""
    hidden = tuple(batch for _, batch in found["ranges"][0]["rows"] if batch != own_batch)
    return [(key, text) for page in found["ranges"][1:end] for key, text in page["rows"] if not key.endswith(hidden)]


def _games(rows: Iterable[tuple[str, Any]]) -> tuple[dict[str, StoredGame], list[object]]:
    games: dict[str, StoredGame] = {}
    unreadable: list[object] = []
    for key, text in rows:
        try:
            _add(games, [StoredGame(game_in(parse_row(text)), (key,))])
        except EdderkoppError:
            unreadable.append(text)
    return games, unreadable


def _old_games(rows: Iterable[tuple[str, Any]]) -> tuple[dict[str, StoredGame], list[object]]:
    """By their keys in format 1's store."""
    games, unreadable = {}, []
    for key, record in rows:
        try:
            games[key] = StoredGame(read_stored(record, "games"))
        except EdderkoppError:
            unreadable.append(record)
    return games, unreadable


def _add(games: dict[str, StoredGame], more: Iterable[StoredGame]) -> None:
    for stored in more:
        games[stored.game.key] = stored.merge(games.get(stored.game.key))
