"""A game is one deal as one player met it: its attempts, its marks and its win.

All of a game only grows. So `merge` gives the same result in any order and any number of times, and needs no clock.
"""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from typing import Literal, NamedTuple
from zlib import crc32

from ..play.game import Game
from ..play.record import Record, cards_of
from ..rules.cards import UNKNOWN
from ..rules.dealing import for_json
from ..rules.notation import format_items

FIRST_SEQUENCE_NUMBER = 10**13
"""Turns put games in order. Below this they are format 1's times, so that its games come first."""

_FINGERPRINT_PRIME = 10**24 + 7

HelpCosts = Literal["streak", "laterWins"] | None


class Grade(IntEnum):
    """What a win is worth, best first."""

    PURE = 0
    OWN = 1
    HELPED = 2


class Opening(NamedTuple):
    variant: str
    number: int | None
    columns: tuple[str, ...]
    stock: str

    @classmethod
    def of(cls, play: Game) -> Opening:
        cards = cards_of(play.opening)
        return cls(play.opening.variant.id, play.number, tuple(cards["columns"]), cards["stock"])

    @property
    def key(self) -> str:
        """The same for every game of this deal."""
        return f"{self.variant}/{self.number or '~' + fingerprint((self.columns, self.stock))}"

    @property
    def is_followed(self) -> bool:
        return any(str(UNKNOWN) in cards for cards in (self.stock, *self.columns))

    def record(self, moves: str) -> Record:
        number = {} if self.number is None else {"number": for_json(self.number)}
        cards = {"columns": list(self.columns), "stock": self.stock}
        return {"format": 1, "variant": self.variant, **number, **cards, "moves": moves}


class Result(NamedTuple):
    """Where a log ends, so that lists and statistics need no replay."""

    won: bool
    score: int
    moves: int
    undos: int

    @classmethod
    def of(cls, play: Game) -> Result:
        return cls(play.won, play.score, play.move_count, play.undos)


class Attempt(NamedTuple):
    number: int
    """How many restarts came before it."""
    moves: str
    result: Result
    seconds: int = 0
    sequence_number: int = 0
    """When the player last moved in it; 0 if never."""
    updated: int = 0
    """The same by the device's clock, in ms since 1970. It is only ever shown."""

    @classmethod
    def of(cls, play: Game, number: int = 0) -> Attempt:
        return cls(number, format_items(play.log), Result.of(play))

    @property
    def is_from_file(self) -> bool:
        """Whether its moves came from a single imported game, which may be anybody's."""
        return bool(self.moves) and not self.sequence_number

    def begins_with(self, moves: str) -> bool:
        return not moves or f"{self.moves} ".startswith(f"{moves} ")

    def continues(self, other: Attempt) -> bool:
        return self.number == other.number and self.begins_with(other.moves)


class Marks(NamedTuple):
    helped: bool = False
    hints: int = 0
    undos: int = 0
    restarts: int = 0

    @property
    def grade(self) -> Grade:
        return Grade.HELPED if self.helped else Grade.OWN if any(self) else Grade.PURE

    def merge(self, other: Marks) -> Marks:
        return Marks._make(map(max, self, other))


class Win(NamedTuple):
    is_own: bool
    attempt: Attempt
    """As it stood at the winning move."""


class SavedGame(NamedTuple):
    id: str
    opening: Opening
    attempts: tuple[Attempt, ...]
    """None of them continues another. The one that was played last comes first."""
    marks: Marks = Marks()
    ceiling: Grade = Grade.PURE
    """The marks' grade until the first own win. Later marks leave that win as it was; those of a copy that did not
    know of the win do not."""
    win: Win | None = None
    """The best own win, or else the best helped one."""
    won_at: int = 0
    """The turn of the first own win."""
    sequence_numbers: frozenset[int] = frozenset()
    """Each turn that the player has spent on it. A game without one does not count."""
    table_changes: int = 0
    """Odd while the game lies on the table, and even once it is left."""

    @property
    def key(self) -> str:
        return f"{self.opening.key}/{self.id}"

    @property
    def counts(self) -> bool:
        """From the player's first move, unless it is played elsewhere."""
        return bool(self.sequence_numbers) and not self.opening.is_followed

    @property
    def grade(self) -> Grade | None:
        """What the game's win is worth, if the player had not met the deal before."""
        return self.win and (self.ceiling if self.win.is_own else Grade.HELPED)

    @property
    def is_helped(self) -> bool:
        """Whether a win from here on would be."""
        return self.marks.helped or any(attempt.is_from_file for attempt in self.attempts)

    @property
    def help_costs(self) -> HelpCosts:
        """What the player must be warned of before help; nothing once the game is helped."""
        return None if self.is_helped or self.opening.is_followed else "laterWins" if self.won_at else "streak"

    @property
    def is_on_table(self) -> bool:
        return self.table_changes % 2 == 1

    @property
    def is_worth_keeping(self) -> bool:
        """Whether there is more to it than its deal's number would bring back."""
        return bool(self.sequence_numbers or self.size or any(self.marks)) or self.opening.number is None

    @property
    def size(self) -> int:
        """The moves of all its attempts."""
        return sum(attempt.result.moves for attempt in self.attempts)

    def placed(self, *, on_table: bool) -> SavedGame:
        return self._replace(table_changes=self.table_changes + (self.is_on_table != on_table))

    def marked(self, marks: Marks) -> SavedGame:
        marks = self.marks.merge(marks)
        return self._replace(marks=marks, ceiling=self.ceiling if self.won_at else max(self.ceiling, marks.grade))

    def with_attempt(self, attempt: Attempt) -> SavedGame:
        return self._replace(attempts=_furthest([*self.attempts, attempt]))

    def played(self, attempt: Attempt, *, undos: int, helped: bool) -> SavedGame:
        """After a move. It is only now that a restart leaves its mark, so that one can be taken back."""
        marks = Marks(helped or self.is_helped, undos=self.marks.undos + undos, restarts=attempt.number)
        game = (
            self.marked(marks)
            .with_attempt(attempt)
            ._replace(sequence_numbers=self.sequence_numbers | {attempt.sequence_number})
        )
        if not attempt.result.won:
            return game
        is_own = not game.marks.helped
        won_at = game.won_at or (attempt.sequence_number if is_own else 0)
        return game._replace(win=_best(game.win, Win(is_own, attempt)), won_at=won_at)


def merge(one: SavedGame, other: SavedGame | None) -> SavedGame:
    """Two copies of a game as one."""
    if other is None:
        return one
    return one._replace(
        attempts=_furthest([*one.attempts, *other.attempts]),
        marks=one.marks.merge(other.marks),
        ceiling=max(one.ceiling, other.ceiling),
        win=_best(one.win, other.win),
        won_at=min(one.won_at or other.won_at, other.won_at or one.won_at),
        sequence_numbers=one.sequence_numbers | other.sequence_numbers,
        table_changes=max(one.table_changes, other.table_changes),
    )


def position_key(game: SavedGame, attempt: Attempt) -> str:
    """Names one state of one attempt, in every tab and on every device."""
    return f"{game.key}/{attempt.number}/{len(attempt.moves)}/{checksum(attempt.moves)}"


def game_key(key: str) -> str:
    """The game in a position's key, or in a game's own."""
    return "/".join(key.split("/")[:3])


def attempt_at(game: SavedGame, key: str) -> Attempt | None:
    """The attempt that has passed through a position."""
    number, length, check = key.split("/")[3:]
    passed = (each for each in game.attempts if checksum(each.moves[: int(length)]) == check)
    return next((each for each in passed if each.number == int(number)), None)


def checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def fingerprint(value: object) -> str:
    """The same each time. Format 1 named imported games by it, so it must stay as it is."""
    return f"{int.from_bytes(repr(value).encode()) % _FINGERPRINT_PRIME:x}"


def _furthest(attempts: Iterable[Attempt]) -> tuple[Attempt, ...]:
    """Of two states of one attempt, the one whose log continues the other's stands. If they have parted, both do."""
    standing: list[Attempt] = []
    for attempt in sorted(attempts, key=lambda each: (len(each.moves), each.sequence_number, each), reverse=True):
        if not any(further.continues(attempt) for further in standing):
            standing.append(attempt)
    return tuple(
        sorted(
            standing, key=lambda each: (each.sequence_number, each.number, len(each.moves), each.moves), reverse=True
        )
    )


def _best(*wins: Win | None) -> Win | None:
    def worth(win: Win) -> tuple[bool, int, int, Attempt]:
        return win.is_own, win.attempt.result.score, -win.attempt.seconds, win.attempt

    return max(filter(None, wins), key=worth, default=None)
