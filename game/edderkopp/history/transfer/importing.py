"""A file that has been read, and what it does to the table."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...play.record import Record
from ...rules.errors import InputError
from ..games.days import day_of
from ..games.keys import Key
from ..games.saved import Attempt, SavedGame, attempt_at, position_key
from ..history import History, Outcome
from ..storage.archive import StoredGame
from ..storage.old_formats import has_history
from ..storage.records import has_id, read_single_game, replay_record
from ..storage.tasks import Task
from ..table.device import Device, unfinished
from ..table.switching import restart, resume_deal
from .file_items import Item
from .sent_games import SentGame, known_copy, read_sent
from .staging import ImportedBackup, import_backup


class ImportResult(NamedTuple):
    outcome: Outcome
    backup: ImportedBackup | None = None
    is_further: bool = False
    """Whether a single game has gone on here since the file was written."""
    sent: SentGame | None = None
    """A single game that the player may take as their own."""
    is_held_back: bool = False
    """Whether that has yet to be put on the table, since the player may rather watch it."""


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
        with first.placed():
            sent = read_sent(first.value)
        if sent.has_marks and has_history(first.value):
            return ImportResult(Outcome(), sent=sent, is_held_back=True)
        result = yield from open_anybodys_game(history, first.value)
        return result._replace(sent=sent) if sent.has_marks and history.current.attempt.is_from_file else result
    key_at_start = history.current.key
    imported = yield from import_backup(history.archive, [first, *rest], report)
    return ImportResult((yield from _apply_backup(history, imported, key_at_start)), imported)


def open_anybodys_game(history: History, record: Record) -> Task[ImportResult]:
    """Its marks hold, but it has not been played or won here."""
    from_file = read_single_game(replay_record(record) | {"updated": 0})
    (attempt,) = from_file.attempts
    attempt = attempt._replace(number=from_file.marks.restarts)
    # With no moves and no id it is a deal, such as a link names.
    if not attempt.moves and not has_id(record):
        resumed = yield from resume_deal(history, from_file.opening)
        if resumed:
            return ImportResult(resumed, is_further=bool(history.current.attempt.moves))
    known = yield from known_copy(history, from_file)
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
    device = _with_matches_under_way(device, imported)
    history.keep_device(device._replace(recent_games=()).with_recent_games(unfinished(recent)))
    history.merge_copy(stored.get(history.current.game.key, history.current.stored))
    for copy, place in imported.table:
        if place != "table" or copy.key not in games or has_player_moved:
            continue
        attempt = attempt_at(games[copy.key], position_key(copy, copy.attempts[0]))
        if attempt and not (attempt.result.won and history.current.attempt.moves):
            return history.put_on_table(stored[copy.key], attempt, is_chosen=False)
    return Outcome()


def _with_matches_under_way(device: Device, imported: ImportedBackup) -> Device:
    """A deal that has been begun, and has no result yet, is played on in its match."""
    begun = {key.rpartition("/")[0] for key in imported.sizes}
    for player in sorted(imported.participants, key=lambda each: each.updated):
        for deal, result in enumerate(player.results if player.is_own else ()):
            if result:
                device = device.with_result_in(player.match, deal)
            elif player.match.deal_key(deal) in begun:
                device = device.with_match_deal(player.match, deal)
    return device
