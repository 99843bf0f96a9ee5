"""Merging a backup into storage: all of it, or nothing.

A backup's games are written as they are read, under the name of a batch that hides them. One small write then shows
them all. What is left of a batch that never got so far is cleared by `clear_unfinished`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from ...rules.errors import InputError
from ..games.exercise_log import Event, ExerciseLog
from ..games.matches import Participant, Participants
from ..games.removals import Removal, Removals
from ..games.saved import SavedGame, merge
from ..storage.archive import BATCH, Archive, StoredGame, event_row, game_row, participant_row, removal_row
from ..storage.records import parse_text, to_text
from ..storage.tasks import Need, Task, read, rows_from, size_of, write
from ..table.device import MOST_RECENT_GAMES
from ..table.in_progress import new_id
from .backup_contents import Contents, Copy
from .file_items import BackupSettings, Item

_STAGED = "staged/"
_GAMES_A_WRITE = 200
_MOVES_A_SLICE = 1_000
"""A move of the player's waits for no more replaying than this, or than one game."""


@dataclass
class ImportedBackup:
    settings: BackupSettings = field(default_factory=dict)
    table: list[Copy] = field(default_factory=list)
    """The backup's game in progress and its recent games, as far as they have moves that were not here."""
    sizes: dict[str, int] = field(default_factory=dict)
    """The moves of each game that is listed."""
    added: set[str] = field(default_factory=set)
    changed: set[str] = field(default_factory=set)
    exercises: set[str] = field(default_factory=set)
    """The lessons' steps and the puzzles in which it had something new."""
    participants: list[Participant] = field(default_factory=list)
    """The players in matches of whom it had something new."""
    removed: set[str] = field(default_factory=set)
    sequence_number: int = 0


def import_backup(archive: Archive, items: Sequence[Item], report: Callable[[int, int], None]) -> Task[ImportedBackup]:
    """`report` is told now and then how many games have been read, and how many there are. It may raise, to cancel."""
    yield from clear_unfinished()
    yield from archive.migrate()
    participants, _ = yield from archive.participants()
    batch = _Batch(archive, (yield from archive.removals()), (yield from archive.exercise_log()), participants)
    total = sum(item.section in ("games", "stored") for item in items)
    done = work = 0
    for nth, item in enumerate(items, 1):
        work += yield from batch.add(item, share=nth / len(items))
        done += item.section in ("games", "stored")
        if work >= _MOVES_A_SLICE:
            work = 0
            yield Need(job="awaited")
            report(done, total)
    return (yield from batch.commit())


def clear_unfinished() -> Task[None]:
    """Delete what an unfinished import has left. The page sees to it that none is running, in any tab."""
    while True:
        found = yield from read(rows_from(BATCH), rows_from(_STAGED, limit=2))
        batch, lists = (page["rows"] for page in found["ranges"])
        if not found["isWhole"]:
            raise InputError("not_stored")
        if not batch:
            return
        keys = [key for name, text in lists for key in (name, *parse_text(text))]
        yield from _write(dict.fromkeys(keys or [BATCH]))


class _Batch:
    def __init__(self, archive: Archive, removals: Removals, progress: ExerciseLog, participants: Participants) -> None:
        self._archive = archive
        self._removals = removals
        self._progress = progress
        self._participants = participants
        self._name = f".{new_id()}"
        self._contents = Contents()
        self._imported = ImportedBackup()
        self._waiting: dict[str, SavedGame] = {}
        self._rows: list[tuple[str, str]] = []
        self._lists: list[str] = []
        """The rows that list the keys written so far, by which an unfinished import is cleared."""
        self._settings: BackupSettings = {}
        self._latest = 0
        """The highest sequence number so far."""
        self._room = 0
        """How much more may be written before storage is asked for room again."""
        self._share = 0.0
        self._share_written = 0.0

    def add(self, item: Item, share: float) -> Task[int]:
        """`share` is how much of the file has been read. Returns about how many moves were replayed."""
        work = 0
        self._share = share
        if item.section == "settings":
            self._settings = item.value
        for found in self._contents.of(item):
            if isinstance(found, Removal):
                if self._removals.is_new(found):
                    self._removals = Removals([*self._removals.by_id.values(), found])
                    self._rows.append(removal_row(found, self._name))
                continue
            if isinstance(found, Event):
                if self._progress.add(found):
                    self._rows.append(event_row(found, self._name))
                    self._imported.exercises.add(found.name)
                continue
            if isinstance(found, Participant):
                work += self._add_participant(found)
                continue
            if found.place != "games" and len(self._imported.table) <= MOST_RECENT_GAMES:
                self._imported.table.append(found)
            self._waiting[found.game.key] = merge(found.game, self._waiting.get(found.game.key))
            work += found.game.size + 50
        if len(self._waiting) >= _GAMES_A_WRITE:
            yield from self._flush()
        return work

    def _add_participant(self, found: Participant) -> int:
        known = self._participants.get((found.match, found.id))
        if news := found.beyond(known):
            self._participants[found.match, found.id] = found.merge(known)
            self._rows.append(participant_row(news, self._name))
            self._imported.participants.append(found.merge(known))
            self._latest = max(self._latest, found.joined or 0)
        return sum(result.moves.count(" ") + 50 for result in found.results if result)

    def commit(self) -> Task[ImportedBackup]:
        yield from self._flush()
        imported = self._imported
        before = yield from self._archive.load([game.key for game, _ in imported.table])
        table = [copy for copy in imported.table if _has_new_moves(copy.game, before.get(copy.game.key))]
        if self._lists:
            yield from _write(dict.fromkeys([BATCH, *self._lists]))
            self._archive.forget()
        removed = {key for key, size in imported.sizes.items() if self._removals.hide(key, size)}
        return replace(imported, table=table, removed=removed, settings=self._settings, sequence_number=self._latest)

    def _flush(self) -> Task[None]:
        """Only what adds something is written, so a backup can be imported any number of times."""
        imported = self._imported
        waiting = self._waiting
        self._waiting = {}
        stored = yield from self._archive.load(list(waiting), self._name)
        for key, game in waiting.items():
            known = stored[key].game if key in stored else None
            merged = merge(game, known)
            if merged != known and (known or game.is_worth_keeping):
                self._rows.append(game_row(game, self._name))
            self._latest = max(self._latest, game.last_sequence_number)
            if game.is_listed:
                imported.sizes[key] = merged.size
                if not (known and known.is_listed):
                    imported.added.add(key)
                elif (merged.size, merged.marks) != (known.size, known.marks):
                    imported.changed.add(key)
        yield from self._stage()

    def _stage(self) -> Task[None]:
        """Write the rows that have gathered, hidden under the batch's name."""
        staged = dict(self._rows)
        share_read = self._share - self._share_written
        self._rows = []
        self._share_written = self._share
        if not staged:
            return
        size = size_of(staged)
        ahead = 0
        if size > self._room:
            # If the rest of the file is like this part of it, this much is to come.
            ahead = int(size * (1 + (1 - self._share) / max(share_read, 0.001)))
            self._room = ahead
        self._room -= size
        self._lists.append(f"{_STAGED}{len(self._lists)}")
        yield from _write({BATCH: self._name, self._lists[-1]: to_text(list(staged)), **staged}, ahead)


def _has_new_moves(game: SavedGame, before: StoredGame | None) -> bool:
    (attempt,) = game.attempts
    return bool(attempt.moves) and not (before and any(each.continues(attempt) for each in before.game.attempts))


def _write(rows: dict[str, str | None], ahead: int = 0) -> Task[None]:
    if trouble := (yield from write(rows, ahead=ahead)):
        raise InputError("no_room" if trouble == "full" else "not_stored")
