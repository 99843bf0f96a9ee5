"""Taking up the stored game: at the start, and whenever another tab has written it."""

from __future__ import annotations

from typing import Any

from ..play.game import Game
from ..rules.errors import EdderkoppError
from ..rules.variants import DEFAULT_VARIANT
from .archive import Stored
from .current import Current, attempt_of, fresh, read_current, shelf_of, unfinished
from .games import Attempt
from .owner import NOTHING, History, Outcome
from .tasks import Task


def take_up(history: History, row: Any, saved_key: str | None = None) -> Task[Outcome]:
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
        history.current = Current(fresh(play), Attempt.of(play), play)
    history.opened_at = history.current.key
    if not (theirs and "history" in row):
        history.save()
    if history.trouble == "corrupt":
        # The count of turns went with the row, and the games have it too.
        summaries, _ = yield from history.archive.summaries()
        history.current.turn = max([history.current.turn, *(turn for game in summaries for turn in game.turns)])
        history.save()
    return outcome


def _read(history: History, row: Any) -> Task[Current | None]:
    try:
        current, shelved = read_current(row)
    except EdderkoppError as error:
        history.trouble = "newer" if error.code in ("newer_format", "unknown_variant") else "corrupt"
        history.archive.keep_unreadable(row)
        return None
    if row["format"] == 1:
        stored = yield from history.archive.load([game.key for game in (current.game, *shelved)])
        current.stored = current.stored.merge(stored.get(current.game.key))
        for game in shelved:
            if game.key == current.game.key:
                current.stored = current.stored.merge(Stored(game))
            else:
                history.keep(Stored(game))
                current.shelf += unfinished(Stored(game).merge(stored.get(game.key)).game)
    return current


def _follow(history: History, theirs: Current) -> None:
    mine = history.current if history.is_open else None
    history.current = theirs
    theirs.turn = max(theirs.turn, mine.turn if mine else 0)
    if mine and mine.game.key == theirs.game.key and theirs.stored.merge(mine.stored).game != theirs.game:
        theirs.stored = theirs.stored.merge(mine.stored)
        history.save()


def _reconcile(history: History, theirs: Current) -> Task[Outcome]:
    """Both tabs have played. No move is dropped; the question is only which attempt lies on the table."""
    stored = yield from history.archive.load([history.current.game.key])
    mine = history.current
    mine.stored = mine.stored.merge(stored.get(mine.game.key))
    mine.turn, mine.played = max(mine.turn, theirs.turn), max(mine.played, theirs.played)
    mine.note_days(theirs.days)
    mine.note_results(theirs.to_beat | mine.to_beat)
    if theirs.game.key != mine.game.key:
        history.keep(theirs.stored.placed(on_table=False))
        mine.shelf = shelf_of(mine.game, [*unfinished(theirs.game), *theirs.shelf, *mine.shelf])
        return history.catch_up(mine.stored)
    mine.stored, mine.shelf = mine.stored.merge(theirs.stored), shelf_of(mine.game, [*theirs.shelf, *mine.shelf])
    if mine.attempt.number == theirs.attempt.number and not mine.attempt.continues(theirs.attempt):
        has_parted = not theirs.attempt.continues(mine.attempt)
        outcome = history.lay(mine.stored, attempt_of(mine.game, theirs.key))
        return Outcome(notice="overtaken", back=outcome["back"] if has_parted else None)
    return history.catch_up(mine.stored)
