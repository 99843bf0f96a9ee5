"""Taking up the stored game: at the start, and whenever another tab has written it."""

from __future__ import annotations

from typing import Any

from ..play.game import Game
from ..rules.errors import EdderkoppError
from ..rules.variants import DEFAULT_VARIANT
from .archive import StoredGame
from .current import GameInProgress, attempt_of, fresh, read_current, recent_games_of, unfinished
from .games import Attempt
from .history import NOTHING, History, Outcome
from .tasks import Task


def load_table(history: History, row: Any, saved_key: str | None = None) -> Task[Outcome]:
    """`saved_key` is the position that this tab last saved. If the player has gone on from it, that is kept too."""
    theirs = None if row is None else (yield from _read(history, row))
    history.archive.forget()
    outcome = NOTHING
    if theirs and history.is_open and history.current.key not in (saved_key, history.opened_at):
        outcome = yield from _reconcile(history, theirs)
    elif theirs:
        _follow(history, theirs)
    elif not history.is_open:
        play = Game.deal(DEFAULT_VARIANT.id)
        history.current = GameInProgress(fresh(play), Attempt.of(play), play)
    history.opened_at = history.current.key
    if not (theirs and "history" in row):
        history.save()
    if history.trouble == "corrupt":
        # The count of turns went with the row, and the games have it too.
        summaries, _ = yield from history.archive.summaries()
        history.current.sequence_number = max(
            [
                history.current.sequence_number,
                *(sequence_number for game in summaries for sequence_number in game.sequence_numbers),
            ]
        )
        history.save()
    return outcome


def _read(history: History, row: Any) -> Task[GameInProgress | None]:
    try:
        current, set_aside = read_current(row)
    except EdderkoppError as error:
        history.trouble = "newer" if error.code in ("newer_format", "unknown_variant") else "corrupt"
        history.archive.keep_unreadable(row)
        return None
    if row["format"] == 1:
        stored = yield from history.archive.load([game.key for game in (current.game, *set_aside)])
        current.stored = current.stored.merge(stored.get(current.game.key))
        for game in set_aside:
            if game.key == current.game.key:
                current.stored = current.stored.merge(StoredGame(game))
            else:
                history.keep(StoredGame(game))
                current.recent_games += unfinished(StoredGame(game).merge(stored.get(game.key)).game)
    return current


def _follow(history: History, theirs: GameInProgress) -> None:
    mine = history.current if history.is_open else None
    history.current = theirs
    theirs.sequence_number = max(theirs.sequence_number, mine.sequence_number if mine else 0)
    if mine and mine.game.key == theirs.game.key and theirs.stored.merge(mine.stored).game != theirs.game:
        theirs.stored = theirs.stored.merge(mine.stored)
        history.save()


def _reconcile(history: History, theirs: GameInProgress) -> Task[Outcome]:
    """Both tabs have played. No move is dropped; the question is only which attempt lies on the table."""
    stored = yield from history.archive.load([history.current.game.key])
    mine = history.current
    mine.stored = mine.stored.merge(stored.get(mine.game.key))
    mine.sequence_number, mine.played = (
        max(mine.sequence_number, theirs.sequence_number),
        max(mine.played, theirs.played),
    )
    mine.note_days(theirs.days)
    mine.note_results(theirs.to_beat | mine.to_beat)
    if theirs.game.key != mine.game.key:
        history.keep(theirs.stored.placed(on_table=False))
        mine.recent_games = recent_games_of(
            mine.game, [*unfinished(theirs.game), *theirs.recent_games, *mine.recent_games]
        )
        return history.merge_copy(mine.stored)
    mine.stored, mine.recent_games = (
        mine.stored.merge(theirs.stored),
        recent_games_of(mine.game, [*theirs.recent_games, *mine.recent_games]),
    )
    if mine.attempt.number == theirs.attempt.number and not mine.attempt.continues(theirs.attempt):
        has_parted = not theirs.attempt.continues(mine.attempt)
        outcome = history.put_on_table(mine.stored, attempt_of(mine.game, theirs.key))
        return Outcome(notice="overtaken", back=outcome["back"] if has_parted else None)
    return history.merge_copy(mine.stored)
