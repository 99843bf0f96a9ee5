"""A file coming in or going out, and what that does to the table."""

from __future__ import annotations

from typing import TypedDict

from ..play.record import Record
from ..rules.errors import InputError
from .archive import StoredGame, to_text
from .backup import Item, Settings, write_backup
from .daily import day_in
from .games import attempt_at, game_key, position_key
from .history import NOTHING, History, Outcome
from .importing import ImportedBackup, import_file
from .records import attempt_record, has_id, read_single_game, single_record
from .tasks import Need, Task


class BackupCounts(TypedDict):
    """A backup's games: all, those that were not here, those that it had more of, and those that stay removed."""

    games: int
    added: int
    changed: int
    removed: int
    exercises: int
    """The lessons' steps and the puzzles that it had news of."""
    settings: Settings


class ImportResult(TypedDict):
    outcome: Outcome
    backup: BackupCounts | None
    isFurther: bool
    """A single game is one that has gone on here since the file was written."""


class ExportResult(TypedDict):
    name: str
    isWhole: bool
    """False if storage would not give up its games."""


def open_file(history: History, size: int, variant: str | None = None) -> Task[ImportResult]:
    began_at = history.current.key
    found = yield from import_file(history.archive, size, variant)
    if isinstance(found, Item):
        return (yield from _open_game(history, found))
    outcome = yield from _apply_backup(history, found, began_at)
    merged = BackupCounts(
        games=len(found.sizes),
        added=len(found.added),
        changed=len(found.changed - found.added),
        removed=found.removed,
        exercises=len(found.exercises),
        settings=found.settings,
    )
    return ImportResult(outcome=outcome, backup=merged, isFurther=False)


def export_game(history: History) -> Task[ExportResult]:
    current = history.current
    record = single_record(current.game, current.attempt._replace(seconds=history.seconds or current.attempt.seconds))
    yield Need(text=to_text(record | {"assisted": current.game.is_helped}) + "\n")
    variant, number, *_ = current.game.opening
    return ExportResult(name=f"edderkopp-{variant}{f'-{number}' if number else ''}.json", isWhole=True)


def export_backup(history: History, today: str, settings: Settings) -> Task[ExportResult]:
    history.merge_copy(history.current.stored)  # For the clock.
    recent_games = history.current.recent_games
    stored = yield from history.archive.load([game_key(entry["key"]) for entry in recent_games])
    table: list[Record] = [attempt_record(history.current.game, history.current.standing)]
    table += [attempt_record(game, game.attempts[0]) for game, _ in stored.values()]
    is_whole = yield from write_backup(history.archive, table, settings)
    return ExportResult(
        name=f"edderkopp-{'backup' if is_whole else 'incomplete-backup'}-{today}.json", isWhole=is_whole
    )


def _open_game(history: History, item: Item) -> Task[ImportResult]:
    with item.placed():
        if not isinstance(item.value, dict):
            raise InputError("not_a_record")
        game = read_single_game(item.value)
    (attempt,) = game.attempts
    # With no moves and no id it is a deal, such as a link names.
    if not (attempt.moves or has_id(item.value)) and (outcome := (yield from history.resume_deal(game.opening))):
        return ImportResult(outcome=outcome, backup=None, isFurther=bool(history.current.attempt.moves))
    known = (yield from history.archive.load([game.key])).get(game.key)
    if game.key == history.current.game.key:
        known = history.current.stored.merge(known)
    if known:
        attempts = known.game.attempts
        further = next((each for each in attempts if each.begins_with(attempt.moves)), None)
        behind = next((each for each in attempts if attempt.begins_with(each.moves)), attempt)
        attempt = further or attempt._replace(number=behind.number)
        known = known._replace(game=known.game.with_attempt(attempt).marked(game.marks._replace(undos=0)))
    if known and attempt.result.won and not game.size:
        return ImportResult(outcome=history.restart(known), backup=None, isFurther=False)
    outcome = history.put_on_table(known or StoredGame(game), attempt)
    return ImportResult(outcome=outcome, backup=None, isFurther=attempt.result.moves > game.size)


def _apply_backup(history: History, imported: ImportedBackup, began_at: str) -> Task[Outcome]:
    """The backup's game takes the table only if it has moves that were not here, and the player is not playing."""
    keys = [history.current.game.key, *(game_key(entry["key"]) for entry in history.current.recent_games)]
    stored = yield from history.archive.load([*keys, *(game.key for game, _ in imported.table)])
    removals = yield from history.archive.removals()
    is_idle = history.current.key == began_at
    history.current.sequence_number = max(history.current.sequence_number, imported.sequence_number)
    history.current.played += len(imported.added)
    history.current.note_days(sorted(filter(None, map(day_in, imported.sizes))))
    history.merge_copy(stored.get(history.current.game.key, history.current.stored))
    games = {key: each.game for key, each in stored.items() if not removals.hide(key, each.game.size)}
    keys = [
        *(game_key(entry["key"]) for entry in history.current.recent_games),
        *(game.key for game, _ in imported.table),
    ]
    history.replace_recent_games(games[key] for key in keys if key in games)
    for copy, place in imported.table:
        if place == "table" and copy.key in games and is_idle:
            attempt = attempt_at(games[copy.key], position_key(copy, copy.attempts[0]))
            if attempt and not (attempt.result.won and history.current.attempt.moves):
                return history.put_on_table(stored[copy.key], attempt, is_chosen=False)
    return NOTHING
