"""The game in progress: a saved game, the attempt of it that lies on the table, and that attempt's play."""

from __future__ import annotations

from collections.abc import Sequence
from random import SystemRandom
from typing import NamedTuple

from ...play.game import Game
from ...play.gestures import Deal, Drop, Intent, intents_of, steps_of
from ...play.record import from_record
from ...rules.errors import InputError
from ...rules.notation import REDO, UNDO, Step, format_items
from ...rules.unseen import Pick
from ..games.aids import AidKind
from ..games.days import day_of
from ..games.keys import Key
from ..games.saved import Attempt, Opening, Result, SavedGame, attempt_at, position_key
from ..storage.archive import StoredGame
from .device import Device


class GameInProgress(NamedTuple):
    stored: StoredGame
    attempt: Attempt
    """A restart is only here until its first move. It is not yet among the game's attempts."""
    play: Game

    @classmethod
    def begin(cls, play: Game, name: str | None = None) -> GameInProgress:
        """A new game of these cards."""
        attempt = Attempt.of(play)
        return cls(StoredGame(SavedGame(name or new_id(), Opening.of(play), (attempt,))), attempt, play)

    @property
    def game(self) -> SavedGame:
        return self.stored.game

    @property
    def key(self) -> str:
        return position_key(self.game, self.attempt)

    @property
    def is_untouched(self) -> bool:
        """Whether it is a numbered deal in which no move has been made."""
        return self.game.opening.number is not None and not self.game.size

    @property
    def saved_attempt(self) -> Attempt:
        """The attempt as the game has it; or the one before, while a restart can still be taken back."""
        return attempt_at(self.game, self.key) or self.game.attempts[0]

    def merge(self, other: StoredGame | None) -> GameInProgress:
        return self._replace(stored=self.stored.merge(other))

    def at_time(self, seconds: int, now: int | None = None) -> GameInProgress:
        """`seconds` is the game's clock. `now` is the device's, where the player is moving."""
        updated = self.attempt.updated if now is None else now
        return self._replace(attempt=self.attempt._replace(seconds=seconds, updated=updated))

    def with_clock_stopped(self, seconds: int) -> GameInProgress:
        """With the time that has passed since its last move."""
        if not self.attempt.sequence_number or self.play.won:
            return self
        attempt = self.at_time(seconds).attempt
        return self._replace(stored=self.stored._replace(game=self.game.with_attempt(attempt)), attempt=attempt)

    def steps_for(self, intent: Intent) -> Sequence[Step]:
        """The steps that the player means. An undo or a redo takes all the moves of a carry."""
        steps = steps_of(self.play, intent)
        depth = len(self.play.line)
        for start, end in self.attempt.carries:
            if (steps[0] == UNDO and depth == end) or (steps[0] == REDO and depth == start):
                return [steps[0]] * (end - start)
        return steps

    def just_carried(self, move_count: int) -> list[Drop | Deal]:
        """The moves after the first `move_count`, if they are a carry."""
        if not self.attempt.carries:
            return []
        start, end = self.attempt.carries[-1]
        since = self.play.log[move_count + self.play.picks :]
        if end != len(self.play.line) or since != self.play.line[start:]:
            return []
        return intents_of(self.play.positions[start], self.play.line[start:])

    def after(
        self, played: Sequence[Step], depth: int, device: Device, made_by: AidKind | None
    ) -> tuple[GameInProgress, Device]:
        """Once these steps have been `played`, from a line of `depth` moves."""
        # An attempt keeps its sequence number for as long as nothing else is played.
        is_latest = self.attempt.sequence_number == device.sequence_number
        if not (is_latest and self.attempt.continues(self.game.attempts[0])):
            device = device.counted_to(device.sequence_number + 1)
        attempt = self.attempt._replace(
            moves=f"{self.attempt.moves} {format_items(played)}".lstrip(),
            result=Result.of(self.play),
            sequence_number=device.sequence_number,
            carries=self._carries_after(played, depth),
        )
        game = self.game.placed(on_table=True).played(attempt, undos=played.count(UNDO))
        if made_by:
            game = game.with_aid(made_by, attempt, places=len(played))
        device = device.with_more_played(0 if self.game.sequence_numbers else 1)
        device = device.with_days([day_of(game.opening.number)])
        return GameInProgress(self.stored._replace(game=game), attempt, self.play), device

    def _carries_after(self, played: Sequence[Step], depth: int) -> tuple[tuple[int, int], ...]:
        """New moves from this depth of the line replace the carries that had been undone. Several are a carry."""
        if played[0] in (UNDO, REDO) or isinstance(played[0], Pick):
            return self.attempt.carries
        standing = tuple((start, end) for start, end in self.attempt.carries if end <= depth)
        return (*standing, (depth, len(self.play.line))) if len(played) > 1 else standing


def new_id() -> str:
    # The module's own generator would repeat at every start from a memory snapshot.
    return f"{SystemRandom().getrandbits(64):016x}"


def replay(game: SavedGame, moves: str) -> Game:
    return from_record(game.opening.record(moves))


def attempt_through(game: SavedGame, key: str) -> Attempt:
    """The attempt, as it now stands, that has passed through a position. Every attempt passes through the opening."""
    if attempt := attempt_at(game, key):
        return attempt
    place = Key.parse(key).place
    if not place or place.length:
        raise InputError("game_not_found")
    return Attempt.of(replay(game, ""), place.attempt)


def attempt_until(game: SavedGame, key: str) -> Attempt:
    """That attempt, with its log cut off at the position."""
    attempt = attempt_through(game, key)
    place = Key.parse(key).place
    return attempt._replace(moves=attempt.moves[: place.length if place else None])
