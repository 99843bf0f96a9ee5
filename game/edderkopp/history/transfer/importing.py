"""A file that has been read, and what it does to the table."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...rules.errors import InputError
from ..games.days import day_of
from ..games.keys import Key
from ..games.saved import Attempt, SavedGame, attempt_at, position_key
from ..history import History, Outcome
from ..storage.archive import StoredGame
from ..storage.records import has_id, read_single_game, replay_record
from ..storage.tasks import Task
from ..table.device import unfinished
from ..table.switching import restart, resume_deal
from .file_items import Item
from .staging import ImportedBackup, import_backup


class ImportResult(NamedTuple):
    outcome: Outcome
    backup: ImportedBackup | None = None
    is_further: bool = False
    """Whether a single game has gone on here since the file was written."""


def open_file(history: History, items: Iterator[Item], report: Callable[[int, int], None]) -> Task[ImportResult]:
    """One game or one backup. `report` is as in `import_backup`."""
    first = next(items, None)
    if first is None:
        raise InputError("empty_file")
    rest = []
    for item in items:
        if not first.section or item.section in ("", "settings"):
            raise InputError("many_games")
        rest.append(item)
    if not first.section:
        return (yield from _open_single_game(history, first))
    key_at_start = history.current.key
    imported = yield from import_backup(history.archive, [first, *rest], report)
    return ImportResult((yield from _apply_backup(history, imported, key_at_start)), imported)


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
            return ImportResult(resumed, is_further=bool(history.current.attempt.moves))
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
        return ImportResult(restart(history, stored))
    outcome = history.put_on_table(stored, attempt)
    return ImportResult(outcome, is_further=attempt.result.moves > from_file.size)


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
        game = game._replace(helped_at=history.device.sequence_number + 1)
    return game


def _apply_backup(history: History, imported: ImportedBackup, key_at_start: str) -> Task[Outcome]:
    """The backup's game takes the table only if it has moves that were not here, and the player is not playing."""
    its_keys = [game.key for game, _ in imported.table]
    stored = yield from history.archive.load([history.current.game.key, *history.device.recent_keys, *its_keys])
    removals = yield from history.archive.removals()
    games = {key: game for key, (game, _) in stored.items() if not removals.hide(key, game.size)}
    has_player_moved = history.current.key != key_at_start
    days = (day_of(Key.parse(key).number) for key in imported.sizes)
    recent = [stored[key].game for key in (*history.device.recent_keys, *its_keys) if key in stored]
    device = history.device.counted_to(imported.sequence_number).with_days(sorted(filter(None, days)))
    device = device.with_more_played(len(imported.added - imported.removed))
    history.keep_device(device._replace(recent_games=()).with_recent_games(unfinished(recent)))
    history.merge_copy(stored.get(history.current.game.key, history.current.stored))
    for copy, place in imported.table:
        if place != "table" or copy.key not in games or has_player_moved:
            continue
        attempt = attempt_at(games[copy.key], position_key(copy, copy.attempts[0]))
        if attempt and not (attempt.result.won and history.current.attempt.moves):
            return history.put_on_table(stored[copy.key], attempt, is_chosen=False)
    return Outcome()
