"""Loading the stored game: at the start, and whenever another tab has written it."""

from __future__ import annotations

from typing import Any

from ...play.game import Game
from ...rules.errors import EdderkoppError
from ...rules.variants import DEFAULT_VARIANT
from ..history import NOTHING, History, Outcome
from ..storage.archive import StoredGame
from ..storage.tasks import Task
from .device import Device, unfinished
from .in_progress import GameInProgress, attempt_through
from .switching import open_link
from .table_row import TableRow, read_table_row


def open_table(history: History, row: Any, saved_key: str | None = None, link: str = "") -> Task[Outcome]:
    """Load the stored row `table`, and then open the `link` that the page's address has.

    `saved_key` is the position that this tab last saved. If the player has gone on from it, that is kept too.
    """
    outcome = yield from _load(history, row, saved_key)
    if link:
        outcome = yield from open_link(history, link)
    if row is not None:
        return outcome
    # On a first visit nothing was displaced, and nothing is news to the player but a friend's result.
    return Outcome(notice="challenge", back=None) if outcome["notice"] == "challenge" else NOTHING


def _load(history: History, row: Any, saved_key: str | None) -> Task[Outcome]:
    theirs = None if row is None else (yield from _read(history, row))
    history.archive.forget()
    outcome = NOTHING
    if theirs and history.has_unsaved_moves(saved_key):
        outcome = yield from _reconcile(history, theirs)
    elif theirs:
        history.load(theirs.current, theirs.device)
    elif not history.is_open:
        history.load(GameInProgress.begin(Game.deal(DEFAULT_VARIANT.id)), Device())
    history.note_loaded()
    if not (theirs and theirs.is_up_to_date):
        history.save()
    if row is not None and not theirs:
        # The count of sequence numbers went with the row, but the games have it too.
        summaries, _ = yield from history.archive.summaries()
        for game in summaries:
            history.device.count_up_to(max([game.helped_at, *game.sequence_numbers]))
        history.save()
    return outcome


def _read(history: History, row: Any) -> Task[TableRow | None]:
    try:
        table = read_table_row(row)
    except EdderkoppError as error:
        history.note_unreadable_table(row, error)
        return None
    if table.is_up_to_date:
        return table
    # Such a row may not know all that is stored of its games, and may hold games that are stored nowhere else.
    current = table.current
    stored = yield from history.archive.load([game.key for game in (current.game, *table.other_games)])
    current.merge(stored.get(current.game.key))
    set_aside = []
    for game in table.other_games:
        if game.key == current.game.key:
            current.merge(StoredGame(game))
        else:
            history.archive.put(StoredGame(game))
            set_aside.append(StoredGame(game).merge(stored.get(game.key)).game)
    table.device.set_recent_games([*table.device.recent_games, *unfinished(set_aside)], current.game)
    return table


def _reconcile(history: History, table: TableRow) -> Task[Outcome]:
    """Both tabs have played. No move is dropped; the question is only which attempt lies on the table."""
    stored = yield from history.archive.load([history.current.game.key])
    mine = history.current
    theirs = table.current
    device = history.device
    mine.merge(stored.get(mine.game.key))
    device.merge(table.device)
    recent_games = [*table.device.recent_games, *device.recent_games]
    if theirs.game.key != mine.game.key:
        history.archive.put(theirs.stored.placed(on_table=False))
        device.set_recent_games([*unfinished([theirs.game]), *recent_games], mine.game)
        return history.merge_copy(mine.stored)
    mine.merge(theirs.stored)
    device.set_recent_games(recent_games, mine.game)
    if mine.attempt.number != theirs.attempt.number or mine.attempt.continues(theirs.attempt):
        return history.merge_copy(mine.stored)
    has_parted = not theirs.attempt.continues(mine.attempt)
    outcome = history.put_on_table(mine.stored, attempt_through(mine.game, theirs.key))
    return Outcome(notice="overtaken", back=outcome["back"] if has_parted else None)
