"""The one owner of the player's games. Whatever changes the game in progress, or puts another in its place, is here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, TypedDict

from ..play.game import Game
from ..play.record import from_record
from ..rules.errors import EdderkoppError, IllegalMoveError, InputError
from ..rules.notation import Step
from .archive import GAME, Archive, Scan, StoredGame
from .current import (
    MOST_RECENT_GAMES,
    GameInProgress,
    RecentGame,
    attempt_of,
    fresh,
    moves_at,
    recent_game,
    recent_games_of,
    replay,
    unfinished,
)
from .games import Attempt, Marks, Opening, SavedGame, attempt_at, game_key, position_key
from .links import read_link, read_result
from .tasks import Task, Trouble, read, rows_from


class Outcome(TypedDict):
    """What to tell the player of a change of game."""

    notice: Literal["new", "winnable", "friendly", "challenge", "restarted", "resumed", "overtaken"] | None
    back: str | None
    """The key of the position that it displaced."""


NOTHING = Outcome(notice=None, back=None)

Mark = Literal["hint", "chance", "help"]


class History:
    def __init__(self) -> None:
        self.archive = Archive()
        self.now = 0
        """The device's clock, in ms since 1970."""
        self.seconds: int | None = None
        """How long the attempt on the table has been played."""
        self.has_changed = False
        """Whether the page has yet to be told."""
        self.trouble: Trouble | None = None
        self._current: GameInProgress | None = None
        self.opened_at = ""
        """The position at which this tab last took up the stored game."""
        self._hinted_at = ""
        self._recalled: tuple[str, Game] | None = None

    @property
    def is_open(self) -> bool:
        return self._current is not None

    @property
    def current(self) -> GameInProgress:
        if self._current is None:
            raise RuntimeError("no game is open")
        return self._current

    @current.setter
    def current(self, current: GameInProgress) -> None:
        self._current, self.seconds = current, None

    def merge_copy(self, stored: StoredGame) -> Outcome:
        """Merge in another copy of the game on the table. If that has gone further in this attempt, go there."""
        stored = self.current.stored.merge(stored)
        attempt = attempt_at(stored.game, self.current.key) or self.current.attempt
        is_further = attempt.moves != self.current.attempt.moves
        self.put_on_table(stored, attempt, is_chosen=False)
        return Outcome(notice="overtaken", back=None) if is_further else NOTHING

    def save(self) -> None:
        self.current.stored = self.keep(self.current.stored)
        self.has_changed = True

    def keep(self, stored: StoredGame) -> StoredGame:
        return self.archive.put(stored) if stored.game.is_worth_keeping else stored

    # Playing

    def step(self, steps: Sequence[Step], *, helped: bool = False) -> None:
        before = self.current.attempt
        try:
            self.current.step(steps, seconds=self._seconds(), now=self.now, helped=helped)
        finally:
            if self.current.attempt is not before:
                self.save()

    def require(self, key: str) -> None:
        """An answer that was worked out for one position must not be played on another."""
        if key != self.current.key:
            raise IllegalMoveError("moved_on")

    def mark(self, key: str, mark: Mark) -> Task[None]:
        """The player was told something about a position, which need not be on the table any more.

        Seeing the chance all through a game is one hint.
        """
        stored = yield from self._fetch(key)
        marks = stored.game.marks
        if mark == "hint":
            marks, self._hinted_at = Marks(hints=marks.hints + (key != self._hinted_at)), key
        else:
            marks = Marks(helped=True) if mark == "help" else Marks(hints=1)
        stored = stored._replace(game=stored.game.marked(marks))
        if stored.game.key == self.current.game.key:
            self.current.stored = stored
        else:
            self.keep(stored)
        self.save()

    def _seconds(self) -> int:
        return self.current.attempt.seconds if self.seconds is None else self.seconds

    # Other games

    def deal_random(self, variant: str, *, winnable: bool = False) -> Outcome:
        """Where a winnable deal is wanted and none is ready, nothing happens."""
        if winnable and variant not in self.current.winnable:
            return NOTHING
        outcome = self.begin(Game.deal(variant, self.current.winnable.pop(variant) if winnable else None))
        return outcome | {"notice": "winnable"} if winnable else outcome

    def keep_winnable(self, variant: str, number: int) -> None:
        self.current.winnable[variant] = number
        self.save()

    def deal_friendly(self, variant: str, numbers: Sequence[int]) -> Task[Outcome]:
        """The first of these that the player has not met, if there is one."""
        found = yield from read(*(rows_from(f"{GAME}{variant}/{number}/", limit=1) for number in numbers))
        unmet = [number for number, page in zip(numbers, found["ranges"], strict=True) if not page["rows"]]
        return self.begin(Game.deal(variant, (unmet or numbers)[0])) | {"notice": "friendly"}

    def open_link(self, text: str, variant: str | None = None) -> Task[Outcome]:
        variant, number = read_link(text, variant)
        outcome = yield from self.open_deal(Game.deal(variant, number))
        if not (result := read_result(text, variant)):
            return outcome
        self.current.note_results({self.current.game.opening.key: result})
        self.save()
        return outcome | {"notice": "challenge"}

    def open_deal(self, play: Game) -> Task[Outcome]:
        """Resume an unfinished game of this deal, wherever it lies, or else begin one."""
        return (yield from self.resume_deal(Opening.of(play))) or self.begin(play)

    def resume_deal(self, opening: Opening) -> Task[Outcome | None]:
        found: list[StoredGame] = []
        if not (self._is_playing(opening) and self.current.game.sequence_numbers):
            scan, removals = Scan(self.archive, f"{opening.key}/"), (yield from self.archive.removals())
            while not scan.is_done:
                found += [one for one in (yield from scan.next()) if _is_own_unfinished(one.game)]
            found = [one for one in found if not removals.hide(one.game.key, one.game.size)]
        if self._is_playing(opening) and (
            self.current.game.sequence_numbers or not any(one.game.sequence_numbers for one in found)
        ):
            return NOTHING
        for stored in sorted(
            found, key=lambda each: (each.game.attempts[0].sequence_number, each.game.id), reverse=True
        ):
            with suppress(EdderkoppError):
                return self.put_on_table(stored, stored.game.attempts[0])
        return None

    def _is_playing(self, opening: Opening) -> bool:
        game = self.current.game
        return game.opening == opening and (_is_own_unfinished(game) or bool(game.win and not self.current.play.won))

    def begin(self, play: Game) -> Outcome:
        return self.put_on_table(fresh(play), Attempt.of(play), play) | {"notice": "new"}

    def restart(self, stored: StoredGame | None = None) -> Outcome:
        stored = stored or self.current.stored
        if stored.game.key == self.current.game.key and not self.current.attempt.moves:
            return NOTHING
        play = from_record(stored.game.opening.record(""))
        number = 1 + max(stored.game.marks.restarts, *(attempt.number for attempt in stored.game.attempts))
        return self.put_on_table(stored, Attempt.of(play, number), play) | {"notice": "restarted"}

    def resume(self, key: str) -> Task[Outcome]:
        """Carry on from a position's key, or from a game's where it was last played."""
        stored = yield from self._fetch(key)
        game = stored.game
        return self.put_on_table(stored, game.attempts[0] if key == game.key else attempt_of(game, key))

    def play_again(self, key: str) -> Task[Outcome]:
        """A game that has been won is over, so its deal makes another. One that has not is restarted."""
        stored = yield from self._fetch(key)
        if stored.game.win:
            return (yield from self.open_deal(from_record(stored.game.opening.record(""))))
        return self.restart(stored)

    def recall(self, key: str) -> Task[tuple[SavedGame, str, Game]]:
        """A game, and the key and the play of one of its positions. A game's own key means its result."""
        game = (yield from self._fetch(key)).game
        if key == game.key:
            key = position_key(game, game.win.attempt if game.win else game.attempts[0])
        if key == self.current.key:
            return game, key, self.current.play
        if not self._recalled or self._recalled[0] != key:
            self._recalled = key, from_record(game.opening.record(moves_at(game, key)))
        return game, *self._recalled

    def _fetch(self, key: str) -> Task[StoredGame]:
        name = game_key(key)
        stored = None if name == self.current.game.key else (yield from self.archive.load([name])).get(name)
        if name == self.current.game.key:
            return self.current.stored.merge(stored)
        variant, number, game_id, *position = key.split("/")
        # A numbered deal that nobody has moved in is not stored.
        if not stored and number.isdecimal() and position[:2] == ["0", "0"]:
            return fresh(Game.deal(variant, int(number)), game_id)
        if not stored:
            raise InputError("game_not_found")
        return stored

    def put_on_table(
        self, stored: StoredGame, attempt: Attempt, play: Game | None = None, *, is_chosen: bool = True
    ) -> Outcome:
        """Put an attempt on the table, once it has been replayed in full. The one that lay there is kept.

        Only what `is_chosen` by the player leaves a game or comes back to one; a merge does neither.
        """
        old = self.current
        is_same = position_key(stored.game, attempt) == old.key
        play = old.play if is_same else play or replay(stored.game, attempt)
        left = old.stored
        if old.attempt.sequence_number and not old.play.won:
            old.attempt = old.attempt._replace(seconds=self._seconds())
            left = left._replace(game=left.game.with_attempt(old.attempt))
        recent_games = old.recent_games
        if stored.game.key == left.game.key:
            stored = stored.merge(left)
        else:
            self.keep(left.placed(on_table=False) if is_chosen else left)
            recent_games = recent_games_of(stored.game, [*unfinished(left.game), *recent_games])
        stored = stored.placed(on_table=True) if is_chosen else stored
        self._current = replace(
            old, stored=stored, attempt=old.attempt if is_same else attempt, play=play, recent_games=recent_games
        )
        self.seconds, self._current.carries = (self.seconds, old.carries) if is_same else (None, [])
        self.save()
        return NOTHING if is_same else Outcome(notice="resumed", back=old.key)

    def replace_recent_games(self, games: Iterable[SavedGame]) -> None:
        """These games, as they now stand, in place of the shelf."""
        self.current.recent_games = recent_games_of(
            self.current.game, [entry for game in games for entry in unfinished(game)]
        )
        self.save()

    def recent_games(self) -> list[RecentGame]:
        """The other attempts at the game on the table, and then the other games."""
        game, attempt = self.current.game, self.current.attempt
        others = [each for each in game.attempts if each.moves and not each.result.won and not attempt.continues(each)]
        return [*(recent_game(game, each) for each in others[: MOST_RECENT_GAMES // 2]), *self.current.recent_games]


def _is_own_unfinished(game: SavedGame) -> bool:
    """Somebody else's game is not resumed until the player has moved in it."""
    return not game.win and (bool(game.sequence_numbers) or not game.size)
