"""`History` owns the game in progress, the device's notes and the stored games. Only its own methods change them.

The modules in `table/`, `transfer/` and `figures/` work out what is to change, and hand it the result.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypedDict

from ..play.game import Game
from ..play.gestures import Intent
from ..play.record import Record
from ..rules.cards import UNKNOWN
from ..rules.errors import EdderkoppError, InputError
from ..rules.notation import UNDO, Step, items, parse_card
from ..rules.unseen import Pick, picks_of
from .games.aids import AidKind
from .games.exercise_log import Event
from .games.keys import Key
from .games.saved import Attempt, SavedGame, attempt_at, position_key
from .storage.archive import Archive, StoredGame, event_row
from .storage.tasks import Task, Trouble
from .table.device import Device, unfinished
from .table.in_progress import GameInProgress, attempt_until, replay
from .table.table_row import write_table_row

Notice = Literal["new", "winnable", "friendly", "helpedBefore", "restarted", "resumed", "overtaken"]


class Outcome(NamedTuple):
    """What to tell the player of a change of game."""

    notice: Notice | None = None
    back: str | None = None
    """The key of the position to offer back."""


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

    @property
    def attempt(self) -> Attempt:
        """With its log cut off at the position."""
        return attempt_until(self.stored.game, self.key)


class History:
    def __init__(self) -> None:
        self.archive = Archive()
        self._device = Device()
        self._current: GameInProgress | None = None
        self._now = 0
        self._seconds: int | None = None
        self._has_changed = False
        self._is_corrupt = False
        self._loaded_key = ""
        """The position at which this tab last loaded the stored game."""

    # The conversation with the page

    def set_clocks(self, now: int, seconds: int | None) -> None:
        """`now` is the device's clock, in ms since 1970, and `seconds` the game's."""
        self._now = now
        self._seconds = seconds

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

    def _save(self) -> None:
        self._current = self.current._replace(stored=self.archive.put(self.current.stored))
        self._device = self._device.with_on_table(self.current.game)
        self._has_changed = True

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
    def on_table(self) -> GamePosition:
        """Its `play` goes on as the game is played."""
        return GamePosition(self.current.stored, self.current.key, self.current.play)

    @property
    def seconds(self) -> int:
        """How long the attempt on the table has been played."""
        return self.current.attempt.seconds if self._seconds is None else self._seconds

    def play(self, intent: Intent, made_by: AidKind | None = None) -> None:
        self._step(self.current.steps_for(intent), made_by)

    def rewind(self, index: int) -> None:
        """Undo until `index` moves of the line are left."""
        self._step([UNDO] * (len(self.current.play.line) - index))

    def pick(self, cards: str) -> None:
        """The cards that have come, for the columns that wait, in order. With none, the last pick is taken back."""
        play = self.current.play
        if faces := items(cards):
            self._step(picks_of(play.position, map(parse_card, faces), len(play.opening.runs)))
        elif play.last_pick is not None:
            self._step([Pick(play.last_pick, UNKNOWN)])

    def _step(self, steps: Sequence[Step], made_by: AidKind | None = None) -> None:
        """A refusal raises `IllegalMoveError`, and the steps before it stand."""
        play = self.current.play
        logged = len(play.log)
        depth = len(play.line)
        try:
            for step in steps:
                play.step(step)
        finally:
            if played := play.log[logged:]:
                current = self.current.at_time(self.seconds, self._now)
                self._current, self._device = current.after(played, depth, self._device, made_by)
                self._save()

    # Any game

    def fetch(self, key: str) -> Task[StoredGame]:
        """The game with this key, or with a position of this key."""
        parsed = Key.parse(key)
        stored = None
        if parsed.game != self.current.game.key:
            stored = (yield from self.archive.load([parsed.game])).get(parsed.game)
        # It may have come to the table while storage was read.
        if parsed.game == self.current.game.key:
            return self.current.stored.merge(stored)
        if stored:
            return stored
        # A numbered deal that nobody has moved in is not stored.
        if parsed.number and parsed.place and parsed.place.attempt == parsed.place.length == 0:
            return GameInProgress.begin(Game.deal(parsed.variant, parsed.number), parsed.id).stored
        raise InputError("game_not_found")

    def recall(self, key: str) -> Task[GamePosition]:
        """The position with this key, replayed afresh. A game's own key means its result."""
        stored = yield from self.fetch(key)
        game = stored.game
        if key == game.key:
            key = position_key(game, game.result)
        return GamePosition(stored, key, self._replay(game, attempt_until(game, key)))

    def keep(self, stored: StoredGame) -> None:
        """Save a later state of a game, wherever it lies."""
        if stored.game.key == self.current.game.key:
            self._current = self.current.merge(stored)
        else:
            self.archive.put(stored)
        self._device = self._device.counted_to(stored.game.last_sequence_number)
        self._save()

    def keep_row(self, key: str, text: str | None) -> None:
        self.archive.put_row(key, text)
        self._save()

    # The device's notes

    @property
    def device(self) -> Device:
        return self._device

    def keep_device(self, device: Device) -> None:
        self._device = device
        self._save()

    def note_event(self, name: str, what: str, day: str = "", puzzle: Record | None = None) -> Task[None]:
        """Something has happened in an exercise."""
        log = yield from self.archive.exercise_log()
        event = Event(name, what, log.next_sequence_number, day, puzzle)
        if log.add(event):
            self.keep_row(*event_row(event))

    def _replay(self, game: SavedGame, attempt: Attempt) -> Game:
        try:
            return replay(game, attempt.moves)
        except EdderkoppError as error:
            self.archive.note_refusal(error)
            raise

    # Changing what lies on the table

    def load(self, current: GameInProgress, device: Device, *, is_stored: bool) -> None:
        """Take a game in progress in place of this tab's, which has no move that is not stored."""
        mine = self._current
        self._current = current
        self._seconds = None
        self._device = device.counted_to(self._device.sequence_number)
        self._loaded_key = current.key
        if mine and mine.game.key == current.game.key and current.stored.merge(mine.stored).game != current.game:
            self.keep(mine.stored)
        elif not is_stored:
            self._save()

    def note_loaded(self) -> None:
        self._loaded_key = self.current.key

    def has_unsaved_moves(self, saved_key: str | None) -> bool:
        """Whether the player has gone on from both what this tab last saved and what it last loaded."""
        return self.is_open and self.current.key not in (saved_key, self._loaded_key)

    def set_aside(self, games: Iterable[StoredGame]) -> None:
        """Keep games that are not on the table, and list those that are unfinished first among the recent ones."""
        kept = [self.archive.put(stored).game for stored in games]
        self.keep_device(self._device.with_recent_games(unfinished(kept)))

    def merge_copy(self, stored: StoredGame) -> Outcome:
        """Merge in another copy of the game on the table. If that has gone further in this attempt, go there."""
        stored = self.current.stored.merge(stored)
        attempt = attempt_at(stored.game, self.current.key) or self.current.attempt
        is_further = attempt.moves != self.current.attempt.moves
        self.put_on_table(stored, attempt, is_chosen=False)
        return Outcome("overtaken") if is_further else Outcome()

    def put_on_table(
        self, stored: StoredGame, attempt: Attempt, play: Game | None = None, *, is_chosen: bool = True
    ) -> Outcome:
        """Put an attempt on the table, once it has been replayed in full. The one that lay there is kept.

        Only a game that `is_chosen` by the player counts as come back to, and the other as left. A merge does neither.
        """
        key = position_key(stored.game, attempt)
        is_same = key == self.current.key
        play = self.current.play if is_same else play or self._replay(stored.game, attempt)
        old = self.current.with_clock_stopped(self.seconds)
        if stored.game.key == old.game.key:
            stored = stored.merge(old.stored)
        else:
            self.archive.put(old.stored.placed(on_table=False) if is_chosen else old.stored)
            self._device = self._device.with_recent_games(unfinished([old.game]))
        if is_chosen:
            stored = stored.placed(on_table=True)
        self._device = self._device.counted_to(stored.game.last_sequence_number)
        self._current = old._replace(stored=stored) if is_same else GameInProgress(stored, attempt, play)
        self._save()
        if is_same:
            return Outcome()
        self._seconds = None
        return Outcome("resumed", self._way_back(old))

    def _way_back(self, old: GameInProgress) -> str:
        """A deal that was never touched is of no interest, if the player had been playing a game before it."""
        played = self._device.displaced_by.get(old.key) if old.is_untouched else old.key
        if played is None or played == self.current.key:
            return old.key
        if self.current.is_untouched:
            self._device = self._device._replace(displaced_by={self.current.key: played})
        return played
