"""`History` owns the game in progress, the device's notes and the stored games. Every change to them passes through it.

Choosing another game (`choosing`), help (`help`), other tabs (`tabs`) and files (`files`) are built on its methods.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypedDict

from ..play.game import Game
from ..play.gestures import Intent
from ..play.record import Record
from ..rules.cards import UNKNOWN
from ..rules.errors import EdderkoppError, IllegalMoveError, InputError
from ..rules.notation import UNDO, Step, items, parse_card
from ..rules.position import Position
from ..rules.unseen import Pick, picks_of
from .games.aids import AidKind
from .games.exercise_log import Event
from .games.saved import Attempt, SavedGame, attempt_at, game_key, position_key
from .storage.archive import Archive, StoredGame, event_row
from .storage.tasks import Task, Trouble
from .table.device import Device, unfinished
from .table.in_progress import GameInProgress, attempt_until, replay
from .table.table_row import write_table_row


class Outcome(TypedDict):
    """What to tell the player of a change of game."""

    notice: (
        Literal["new", "winnable", "friendly", "challenge", "helpedBefore", "restarted", "resumed", "overtaken"] | None
    )
    back: str | None
    """The key of the position to offer back."""


NOTHING = Outcome(notice=None, back=None)


class Save(TypedDict):
    """For the page to store unread, in one transaction."""

    history: str
    """For the row `table`."""
    rows: dict[str, str | None]


class GamePosition(NamedTuple):
    """One position of a game, and the play that led to it."""

    stored: StoredGame
    key: str
    play: Game


class History:
    def __init__(self, is_dead_end: Callable[[Position], bool | None]) -> None:
        """`is_dead_end` takes a quick look at a position, and gives None if that settles nothing."""
        self.archive = Archive()
        self.device = Device()
        self.is_strict = False
        self._is_dead_end = is_dead_end
        self._current: GameInProgress | None = None
        self._now = 0
        self._seconds: int | None = None
        self._has_changed = False
        self._is_corrupt = False
        self._loaded_key = ""
        """The position at which this tab last loaded the stored game."""
        self._recalled: tuple[str, Game] | None = None
        """The last position that was replayed to be looked at. A scrubber asks for the same many times."""
        self._quick_look: tuple[str, bool | None] = ("", None)
        """The last position that was looked at for a dead end, and what was found."""
        self._proved_dead_ends: set[str] = set()

    # The conversation with the page

    def begin_request(self, now: int, seconds: int | None, *, is_strict: bool) -> None:
        """`now` is the device's clock, in ms since 1970, and `seconds` the game's."""
        self._now = now
        self._seconds = seconds
        self.is_strict = is_strict

    def save(self) -> None:
        self.current.update(self.archive.put(self.current.stored))
        self._has_changed = True

    def take_save(self) -> Save | None:
        """What has changed since the page was last told."""
        if not self._has_changed:
            return None
        self._has_changed = False
        return Save(history=write_table_row(self.current, self.device), rows=self.archive.take_unsaved())

    def note_unreadable_table(self, row: object, error: EdderkoppError) -> None:
        self.archive.keep_unreadable(row)
        self.archive.note_refusal(error)
        self._is_corrupt = True

    def take_trouble(self) -> Trouble | None:
        """What the player must be warned of. Newer data is reported in every reply, so that none of them is saved."""
        was_corrupt = self._is_corrupt
        self._is_corrupt = False
        if self.archive.has_met_newer_data:
            return "newer"
        return "corrupt" if was_corrupt else None

    # The game in progress

    @property
    def is_open(self) -> bool:
        return self._current is not None

    @property
    def current(self) -> GameInProgress:
        if self._current is None:
            raise RuntimeError("no game is open")
        return self._current

    @property
    def seconds(self) -> int:
        """How long the attempt on the table has been played."""
        return self.current.attempt.seconds if self._seconds is None else self._seconds

    def play(self, intent: Intent, made_by: AidKind | None = None) -> None:
        if intent["op"] == "undo" or intent["op"] == "redo":
            self._refuse_if_strict()
        self._step(self.current.steps_for(intent), made_by)

    def rewind(self, key: str, index: int) -> None:
        """Undo until `index` moves of the line are left."""
        self.require(key)
        self._refuse_if_strict()
        self._step([UNDO] * (len(self.current.play.line) - index))

    def pick(self, key: str, cards: str) -> None:
        """The cards that have come, for the columns that wait, in order. With none, the last pick is taken back."""
        self.require(key)
        play = self.current.play
        if faces := items(cards):
            self._step(picks_of(play.position, map(parse_card, faces), len(play.opening.runs)))
        elif play.last_pick is not None:
            self._step([Pick(play.last_pick, UNKNOWN)])

    def require(self, key: str) -> None:
        """An answer that was worked out for one position must not be played on another."""
        if key != self.current.key:
            raise IllegalMoveError("moved_on")

    def is_stuck(self, key: str, position: Position) -> bool | None:
        """Whether the position of this key is a dead end. None if that takes a longer search."""
        if key in self._proved_dead_ends:
            return True
        if self._quick_look[0] != key:
            self._quick_look = (key, self._is_dead_end(position))
        return self._quick_look[1]

    def note_dead_end(self, key: str) -> None:
        """A longer search has proved it."""
        self._proved_dead_ends.add(key)

    def _refuse_if_strict(self) -> None:
        if self.is_strict:
            raise IllegalMoveError("strict")

    def _step(self, steps: Sequence[Step], made_by: AidKind | None = None) -> None:
        before = self.current.attempt
        try:
            self.current.step(steps, self.device, seconds=self.seconds, now=self._now, made_by=made_by)
        finally:
            if self.current.attempt is not before:
                self.save()

    # Any game

    def fetch(self, key: str) -> Task[StoredGame]:
        """The game with this key, or with a position of this key."""
        name = game_key(key)
        stored = None
        if name != self.current.game.key:
            stored = (yield from self.archive.load([name])).get(name)
        # It may have come to the table while storage was read.
        if name == self.current.game.key:
            return self.current.stored.merge(stored)
        if stored:
            return stored
        # A numbered deal that nobody has moved in is not stored.
        variant, number, game_id, *position = key.split("/")
        if number.isdecimal() and position[:2] == ["0", "0"]:
            return GameInProgress.begin(Game.deal(variant, int(number)), game_id).stored
        raise InputError("game_not_found")

    def recall(self, key: str | None = None) -> Task[GamePosition]:
        """The position with this key, or else the one on the table. A game's own key means its result."""
        key = key or self.current.key
        stored = yield from self.fetch(key)
        game = stored.game
        if key == game.key:
            key = position_key(game, game.win.attempt if game.win else game.attempts[0])
        if key == self.current.key:
            return GamePosition(stored, key, self.current.play)
        if not self._recalled or self._recalled[0] != key:
            self._recalled = (key, self._replay(game, attempt_until(game, key)))
        return GamePosition(stored, *self._recalled)

    def keep(self, stored: StoredGame) -> None:
        """Save a later state of a game, wherever it lies."""
        if stored.game.key == self.current.game.key:
            self.current.merge(stored)
        else:
            self.archive.put(stored)
        self.save()

    def keep_row(self, key: str, text: str | None) -> None:
        self.archive.put_row(key, text)
        self.save()

    def note_event(self, name: str, what: str, day: str = "", puzzle: Record | None = None) -> Task[None]:
        """Something has happened in an exercise."""
        progress = yield from self.archive.progress()
        event = Event(name, what, progress.next_sequence_number, day, puzzle)
        if progress.add(event):
            self.keep_row(*event_row(event))

    def _replay(self, game: SavedGame, attempt: Attempt) -> Game:
        try:
            return replay(game, attempt.moves)
        except EdderkoppError as error:
            self.archive.note_refusal(error)
            raise

    # Changing what lies on the table

    def load(self, current: GameInProgress, device: Device) -> None:
        """Take a stored game in progress in place of this tab's, which has no move that is not stored."""
        device.count_up_to(self.device.sequence_number)
        mine = self._current
        self._current = current
        self._seconds = None
        self.device = device
        if mine and mine.game.key == current.game.key and current.stored.merge(mine.stored).game != current.game:
            self.keep(mine.stored)

    def note_loaded(self) -> None:
        self._loaded_key = self.current.key

    def has_unsaved_moves(self, saved_key: str | None) -> bool:
        """Whether the player has gone on from both what this tab last saved and what it last loaded."""
        return self.is_open and self.current.key not in (saved_key, self._loaded_key)

    def merge_copy(self, stored: StoredGame) -> Outcome:
        """Merge in another copy of the game on the table. If that has gone further in this attempt, go there."""
        stored = self.current.stored.merge(stored)
        attempt = attempt_at(stored.game, self.current.key) or self.current.attempt
        is_further = attempt.moves != self.current.attempt.moves
        self.put_on_table(stored, attempt, is_chosen=False)
        return Outcome(notice="overtaken", back=None) if is_further else NOTHING

    def put_on_table(
        self, stored: StoredGame, attempt: Attempt, play: Game | None = None, *, is_chosen: bool = True
    ) -> Outcome:
        """Put an attempt on the table, once it has been replayed in full. The one that lay there is kept.

        Only a game that `is_chosen` by the player counts as come back to, and the other as left. A merge does neither.
        """
        old = self.current
        is_same = position_key(stored.game, attempt) == old.key
        play = old.play if is_same else play or self._replay(stored.game, attempt)
        leaving = self._with_clock_stopped()
        if stored.game.key == leaving.game.key:
            stored = stored.merge(leaving)
        else:
            self.archive.put(leaving.placed(on_table=False) if is_chosen else leaving)
            self.device.set_recent_games([*unfinished([leaving.game]), *self.device.recent_games], stored.game)
        if is_chosen:
            stored = stored.placed(on_table=True)
        if is_same:
            old.update(stored)
        else:
            self._current = GameInProgress(stored, attempt, play)
            self._seconds = None
        self.save()
        if is_same:
            return NOTHING
        # A random deal that was never touched is of no interest. The game before it is.
        return Outcome(notice="resumed", back=self.device.displaced_by.get(old.key, old.key))

    def _with_clock_stopped(self) -> StoredGame:
        """The game in progress, with the time that has passed since its last move."""
        current = self.current
        if not current.attempt.sequence_number or current.play.won:
            return current.stored
        current.set_seconds(self.seconds)
        return current.stored._replace(game=current.game.with_attempt(current.attempt))
