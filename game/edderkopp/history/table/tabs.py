"""Loading the stored game: at the start, and whenever another tab has written it."""

from __future__ import annotations

from typing import Any

from ...play.game import Game
from ...rules.errors import EdderkoppError
from ...rules.variants import DEFAULT_VARIANT
from ..history import History, Outcome
from ..storage.archive import StoredGame
from ..storage.tasks import Task
from .device import Device
from .in_progress import GameInProgress, attempt_through
from .table_row import TableRow, read_table_row


def open_table(history: History, row: Any, saved_key: str | None = None) -> Task[Outcome]:
    """Load the stored row `table`, which is None on a first visit.

    `saved_key` is the position that this tab last saved. If the player has gone on from it, that is kept too.
    """
    history.archive.forget()
    theirs = None if row is None else (yield from _read(history, row))
    outcome = Outcome()
    if theirs and history.has_unsaved_moves(saved_key):
        outcome = yield from _reconcile(history, theirs)
    elif theirs:
        history.load(theirs.current, theirs.device, is_stored=theirs.is_up_to_date)
    elif not history.is_open:
        history.load(GameInProgress.begin(Game.deal(DEFAULT_VARIANT.id)), Device(), is_stored=False)
    history.note_loaded()
    if theirs and theirs.other_games:
        history.set_aside(map(StoredGame, theirs.other_games))
    if row is not None and not theirs:
        # The count of sequence numbers went with the row, but the games have it too.
        summaries, _ = yield from history.archive.summaries()
        latest = max((max([game.helped_at, *game.sequence_numbers]) for game in summaries), default=0)
        history.keep_device(history.device.counted_to(latest))
    return outcome


def _read(history: History, row: Any) -> Task[TableRow | None]:
    try:
        table = read_table_row(row)
    except EdderkoppError as error:
        history.note_unreadable_table(row, error)
        return None
    if table.is_up_to_date or table.is_first_visit:
        return table
    # Such a row may not know all that is stored of its games, and may hold games that are stored nowhere else.
    yield from history.archive.migrate()
    current = table.current
    stored = yield from history.archive.load([game.key for game in (current.game, *table.other_games)])
    current = current.merge(stored.get(current.game.key))
    others = []
    for game in table.other_games:
        if game.key == current.game.key:
            current = current.merge(StoredGame(game))
        else:
            others.append(StoredGame(game).merge(stored.get(game.key)).game)
    return table._replace(current=current, other_games=others)


def _reconcile(history: History, table: TableRow) -> Task[Outcome]:
    """Both tabs have played. No move is dropped; the question is only which attempt lies on the table."""
    stored = yield from history.archive.load([history.current.game.key])
    mine = history.current.merge(stored.get(history.current.game.key))
    theirs = table.current
    history.keep_device(history.device.merge(table.device))
    if theirs.game.key != mine.game.key:
        history.set_aside([theirs.stored.placed(on_table=False)])
        return history.merge_copy(mine.stored)
    mine = mine.merge(theirs.stored)
    if mine.attempt.number != theirs.attempt.number or mine.attempt.continues(theirs.attempt):
        return history.merge_copy(mine.stored)
    has_parted = not theirs.attempt.continues(mine.attempt)
    outcome = history.put_on_table(mine.stored, attempt_through(mine.game, theirs.key))
    return Outcome("overtaken", outcome.back if has_parted else None)
