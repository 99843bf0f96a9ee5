"""The game in progress: a saved game, the attempt of it that lies on the table, and that attempt's play."""

from __future__ import annotations

from collections.abc import Sequence
from random import SystemRandom

from ...play.game import Game
from ...play.gestures import Deal, Drop, Intent, intents_of, steps_of
from ...play.record import from_record
from ...rules.errors import InputError
from ...rules.notation import REDO, UNDO, Step, format_items
from ...rules.unseen import Pick
from ..games.aids import AidKind
from ..games.days import day_of
from ..games.saved import Attempt, Opening, Result, SavedGame, attempt_at, position_key
from ..storage.archive import StoredGame
from .device import Device


class GameInProgress:
    def __init__(self, stored: StoredGame, attempt: Attempt, play: Game) -> None:
        self.stored = stored
        self.attempt = attempt
        """A restart is only here until its first move. It is not yet among the game's attempts."""
        self.play = play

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
    def saved_attempt(self) -> Attempt:
        """The attempt as the game has it; or the one before, while a restart can still be taken back."""
        return attempt_at(self.game, self.key) or self.game.attempts[0]

    def update(self, stored: StoredGame) -> None:
        """Hold a later state of the same game."""
        self.stored = stored

    def merge(self, other: StoredGame | None) -> None:
        self.stored = self.stored.merge(other)

    def set_seconds(self, seconds: int) -> None:
        self.attempt = self.attempt._replace(seconds=seconds)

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

    def step(
        self, steps: Sequence[Step], device: Device, *, seconds: int, now: int, made_by: AidKind | None = None
    ) -> None:
        """Play the steps. A refusal raises `IllegalMoveError`, and the steps before it stand."""
        logged = len(self.play.log)
        depth = len(self.play.line)
        try:
            for step in steps:
                self.play.step(step)
        finally:
            if played := self.play.log[logged:]:
                self.attempt = self.attempt._replace(
                    moves=f"{self.attempt.moves} {format_items(played)}".lstrip(),
                    result=Result.of(self.play),
                    seconds=seconds,
                    sequence_number=self._sequence_number(device),
                    updated=now,
                    carries=self._carries_after(played, depth),
                )
                device.count_games(0 if self.game.sequence_numbers else 1)
                device.note_days([day_of(self.game.opening.number)])
                game = self.game.placed(on_table=True).played(self.attempt, undos=played.count(UNDO))
                if made_by:
                    game = game.with_aid(made_by, self.attempt, places=len(played))
                self.stored = self.stored._replace(game=game)

    def _sequence_number(self, device: Device) -> int:
        """For the next move. An attempt keeps its number for as long as nothing else is played."""
        is_latest = self.attempt.sequence_number == device.sequence_number
        if is_latest and self.attempt.continues(self.game.attempts[0]):
            return self.attempt.sequence_number
        return device.next_sequence_number()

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
    number, length, _ = key.split("/")[3:]
    if int(length):
        raise InputError("game_not_found")
    return Attempt.of(replay(game, ""), int(number))


def attempt_until(game: SavedGame, key: str) -> Attempt:
    """That attempt, with its log cut off at the position."""
    attempt = attempt_through(game, key)
    length = int(key.split("/")[4])
    return attempt._replace(moves=attempt.moves[:length])
