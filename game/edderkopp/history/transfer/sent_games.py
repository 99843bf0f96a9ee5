"""One game on its way to another device, by link or by file: to be gone on with there, or to be watched."""

from __future__ import annotations

from functools import reduce
from typing import Any, NamedTuple

from ...play.record import Record
from ...rules.errors import InputError
from ..games.days import day_of
from ..games.saved import Attempt, SavedGame, attempt_at, merge, position_key
from ..history import GamePosition, History, Outcome
from ..storage.archive import StoredGame
from ..storage.old_formats import upgrade_single_game
from ..storage.records import attempt_record, count, read_attempt, read_single_game, replay_record, single_record
from ..storage.tasks import Task
from ..table.help import after_earlier_games, note_help
from ..table.in_progress import attempt_through


class SentGame(NamedTuple):
    game: SavedGame
    attempt: Attempt
    """The one that was on the table."""
    at: int | None = None
    """After how many moves of its line it was sent, unless that was the end."""

    @property
    def has_marks(self) -> bool:
        """Whether it comes from the player who played it. Without marks it is anybody's."""
        return self.attempt.sequence_number > 0

    @property
    def attempts(self) -> list[Attempt]:
        """The one that was on the table, and then the others. The win is among them, as it stood when it was won."""
        win = [self.game.win.attempt] if self.game.win else []
        return [*dict.fromkeys([self.attempt, *win, *self.game.attempts])]

    def record(self) -> Record:
        """As the game's file has it."""
        game = self.game
        if not self.has_marks:
            return single_record(game, self.attempt) | {"assisted": game.is_helped}
        first, *others = (attempt_record(game, attempt) for attempt in self.attempts)
        return first | {"others": others} if others else first


def to_send(history: History, shown: GamePosition, at: int | None = None) -> Task[SentGame]:
    """With its clock as it stands, and with what the player's earlier games on the same cards have cost it."""
    game = (yield from history.fetch(shown.key)).game
    if game.key == history.current.game.key:
        game = merge(game, history.current.with_clock_stopped(history.seconds).game)
    attempt = attempt_through(game, shown.key)
    if game.win and shown.key == position_key(game, game.win.attempt):
        attempt = game.win.attempt
    if attempt.sequence_number:
        game = after_earlier_games(game, (yield from history.archive.games_on_cards_of(game.opening)))
    return SentGame(game, attempt, at)


def read_sent(record: Any) -> SentGame:
    """From a file or a link, replayed through the rules."""
    clean = replay_record(record)
    at = None if record.get("at") is None else count(record["at"])
    marked = upgrade_single_game(record, clean)
    if marked is None:
        game = read_single_game(clean)
        return SentGame(game, game.attempts[0], at)
    first = read_attempt(marked)
    others = record.get("others", [])
    if not isinstance(others, list):
        raise InputError("bad_value", key="others")
    copies = [read_attempt(each) for each in map(replay_record, others) if isinstance(each["history"], dict)]
    if len(copies) < len(others) or any(copy.key != first.key for copy in copies):
        raise InputError("bad_value", key="others")
    return SentGame(reduce(merge, copies, first), first.attempts[0], at)


def known_copy(history: History, game: SavedGame) -> Task[StoredGame | None]:
    known = (yield from history.archive.load([game.key])).get(game.key)
    return history.current.stored.merge(known) if game.key == history.current.game.key else known


def go_on(history: History, sent: SentGame) -> Task[Outcome]:
    """Merge it in as the player's own, as a backup's game is, and put it on the table as far as it has got."""
    known = yield from known_copy(history, sent.game)
    stored = StoredGame(sent.game).merge(known)
    attempt = attempt_at(stored.game, position_key(sent.game, sent.attempt)) or sent.attempt
    is_new = not (known and known.game.sequence_numbers)
    history.keep_device(history.device.with_days([day_of(sent.game.opening.number)]).with_more_played(is_new))
    was_on_table = sent.game.key == history.current.game.key and attempt.continues(history.current.attempt)
    outcome = history.put_on_table(stored, attempt)
    return Outcome("resumed", None if was_on_table else outcome.back)


def keep_to_watch(history: History, sent: SentGame) -> Task[GamePosition]:
    """Store it as somebody else's. So it is outside the figures, and from now on it is help with its deal."""
    unplayed = sent.attempt._replace(sequence_number=0)
    game = SavedGame(
        sent.game.id,
        sent.game.opening,
        (unplayed,),
        sent.game.marks,
        helped_at=history.device.sequence_number + 1,
        aids=sent.game.aids,
        has_unplaced_aids=sent.game.has_unplaced_aids,
    )
    history.keep(StoredGame(game).merge((yield from known_copy(history, game))))
    watched = yield from history.recall(position_key(game, unplayed))
    # A player who then goes on with it as their own has read its review.
    note_help(history, "review", watched)
    return watched
