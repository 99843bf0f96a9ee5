"""A file coming in or going out, and what that does to the table."""

from __future__ import annotations

from typing import TypedDict

from ...play.record import Record
from ...rules.errors import InputError
from ..games.days import day_in
from ..games.saved import Attempt, SavedGame, attempt_at, game_key, position_key
from ..history import NOTHING, History, Outcome
from ..storage.archive import StoredGame
from ..storage.records import attempt_record, has_id, read_single_game, replay_record, single_record, to_text
from ..storage.tasks import Need, Task
from ..table.device import unfinished
from ..table.switching import restart, resume_deal
from .file_items import Item, Settings, write_backup
from .staging import ImportedBackup, import_file


class BackupCounts(TypedDict):
    """A backup's games: all, those that were not here, those that it had more of, and those that stay removed."""

    games: int
    added: int
    changed: int
    removed: int
    exercises: int
    """The lessons' steps and the puzzles in which it had something new."""
    settings: Settings


class ImportResult(TypedDict):
    outcome: Outcome
    backup: BackupCounts | None
    isFurther: bool
    """Whether a single game has gone on here since the file was written."""


class ExportResult(TypedDict):
    name: str
    isWhole: bool
    """False if storage would not give up its games."""


def open_file(history: History, size: int, variant: str | None = None) -> Task[ImportResult]:
    key_at_start = history.current.key
    found = yield from import_file(history.archive, size, variant)
    if isinstance(found, Item):
        return (yield from _open_single_game(history, found))
    outcome = yield from _apply_backup(history, found, key_at_start)
    counts = BackupCounts(
        games=len(found.sizes),
        added=len(found.added - found.removed),
        changed=len(found.changed - found.added),
        removed=len(found.removed),
        exercises=len(found.exercises),
        settings=found.settings,
    )
    return ImportResult(outcome=outcome, backup=counts, isFurther=False)


def export_game(history: History) -> Task[ExportResult]:
    game = history.current.game
    attempt = history.current.attempt
    record = single_record(game, attempt._replace(seconds=history.seconds or attempt.seconds))
    yield Need(text=to_text(record | {"assisted": game.is_helped}) + "\n")
    number = f"-{game.opening.number}" if game.opening.number else ""
    return ExportResult(name=f"edderkopp-{game.opening.variant}{number}.json", isWhole=True)


def export_backup(history: History, today: str, settings: Settings) -> Task[ExportResult]:
    history.merge_copy(history.current.stored)  # This stores the time since the last move.
    recent = yield from history.archive.load(_recent_keys(history))
    table: list[Record] = [attempt_record(history.current.game, history.current.saved_attempt)]
    table += [attempt_record(game, game.attempts[0]) for game, _ in recent.values()]
    is_whole = yield from write_backup(history.archive, table, settings)
    kind = "backup" if is_whole else "incomplete-backup"
    return ExportResult(name=f"edderkopp-{kind}-{today}.json", isWhole=is_whole)


def _open_single_game(history: History, item: Item) -> Task[ImportResult]:
    """It may be anybody's. So its marks hold, but it has not been played or won here."""
    with item.placed():
        if not isinstance(item.value, dict):
            raise InputError("not_a_record")
        from_file = read_single_game(replay_record(item.value) | {"updated": 0})
    (attempt,) = from_file.attempts
    attempt = attempt._replace(number=from_file.marks.restarts)
    # With no moves and no id it is a deal, such as a link names.
    if not attempt.moves and not has_id(item.value):
        resumed = yield from resume_deal(history, from_file.opening)
        if resumed:
            return ImportResult(outcome=resumed, backup=None, isFurther=bool(history.current.attempt.moves))
    known = (yield from history.archive.load([from_file.key])).get(from_file.key)
    if from_file.key == history.current.game.key:
        known = history.current.stored.merge(known)
    if known:
        attempt = _matching_attempt(known.game, attempt)
        game = known.game.with_attempt(attempt).marked(from_file.marks._replace(undos=0))
        stored = known._replace(game=_with_unplaced_marks(history, game, known.game))
    else:
        stored = StoredGame(_with_unplaced_marks(history, from_file._replace(attempts=(attempt,)), None))
    if known and attempt.result.won and not from_file.size:
        return ImportResult(outcome=restart(history, stored), backup=None, isFurther=False)
    outcome = history.put_on_table(stored, attempt)
    return ImportResult(outcome=outcome, backup=None, isFurther=attempt.result.moves > from_file.size)


def _matching_attempt(game: SavedGame, from_file: Attempt) -> Attempt:
    """The attempt here that has gone as far as the file's. Or else the file's, numbered as the one it continues."""
    for attempt in game.attempts:
        if attempt.begins_with(from_file.moves):
            return attempt
    for attempt in game.attempts:
        if from_file.begins_with(attempt.moves):
            return from_file._replace(number=attempt.number)
    return from_file


def _with_unplaced_marks(history: History, game: SavedGame, before: SavedGame | None) -> SavedGame:
    """A single game's file tells of its hints and help, but not where or when they were given."""
    has_more_hints = game.marks.hints > (before.marks.hints if before else 0)
    is_newly_helped = game.marks.helped and not (before and before.marks.helped)
    if has_more_hints or is_newly_helped:
        game = game._replace(has_unplaced_aids=True)
    if game.is_helped and not game.helped_at:
        game = game._replace(helped_at=history.device.next_sequence_number())
    return game


def _apply_backup(history: History, imported: ImportedBackup, key_at_start: str) -> Task[Outcome]:
    """The backup's game takes the table only if it has moves that were not here, and the player is not playing."""
    its_keys = [game.key for game, _ in imported.table]
    stored = yield from history.archive.load([history.current.game.key, *_recent_keys(history), *its_keys])
    removals = yield from history.archive.removals()
    games = {key: game for key, (game, _) in stored.items() if not removals.hide(key, game.size)}
    has_player_moved = history.current.key != key_at_start
    history.device.count_up_to(imported.sequence_number)
    history.device.count_games(len(imported.added - imported.removed))
    history.device.note_days(sorted(filter(None, map(day_in, imported.sizes))))
    recent = [games[key] for key in (*_recent_keys(history), *its_keys) if key in games]
    history.device.set_recent_games(unfinished(recent), history.current.game)
    history.merge_copy(stored.get(history.current.game.key, history.current.stored))
    for copy, place in imported.table:
        if place != "table" or copy.key not in games or has_player_moved:
            continue
        attempt = attempt_at(games[copy.key], position_key(copy, copy.attempts[0]))
        if attempt and not (attempt.result.won and history.current.attempt.moves):
            return history.put_on_table(stored[copy.key], attempt, is_chosen=False)
    return NOTHING


def _recent_keys(history: History) -> list[str]:
    return [game_key(entry["key"]) for entry in history.device.recent_games]
