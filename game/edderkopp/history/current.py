"""The game in progress and what goes with it. It is stored whole in one row, so that a start needs no other."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import SystemRandom
from typing import Any, TypedDict

from ..play.game import Game
from ..play.gestures import Deal, Drop, intents_of
from ..play.record import check_format, from_record
from ..rules.dealing import for_json
from ..rules.errors import EdderkoppError, InputError
from ..rules.notation import REDO, UNDO, Step, format_items
from ..rules.unseen import Pick
from .archive import Stored, game_in, parse_row, to_text
from .daily import day_of
from .games import FIRST_TURN, Attempt, Opening, Result, SavedGame, attempt_at, game_key, position_key
from .links import ToBeat, read_link
from .records import FORMAT, beside, to_records, trusted

SHELF_ROOM = 8
"""A game that falls off the shelf is still among the statistics, if the player has moved in it."""
_DAYS_KEPT, _RESULTS_KEPT = 32, 16


class SetAside(TypedDict):
    """An attempt that can be brought back by its position's `key`."""

    key: str
    variant: str
    number: int | str | None
    moves: int
    score: int


@dataclass
class Current:
    stored: Stored
    attempt: Attempt
    """A restart is here alone until its first move."""
    play: Game
    turn: int = FIRST_TURN
    """The latest turn that this device knows of."""
    shelf: list[SetAside] = field(default_factory=list)
    """Unfinished games that were displaced, the latest first."""
    winnable: dict[str, int] = field(default_factory=dict)
    """A deal that the solver has won, for each variant that has one ready."""
    played: int = 0
    """Roughly how many games there are to lose."""
    carries: list[tuple[int, int]] = field(default_factory=list)
    """The stretches of the line that each carried a mixed sequence. They last while the attempt lies on the table."""
    days: list[str] = field(default_factory=list)
    """The days whose deals were played last, so that a start knows of today's without reading any game."""
    to_beat: dict[str, ToBeat] = field(default_factory=dict)
    """The wins that the latest links have told of, by deal."""

    @property
    def game(self) -> SavedGame:
        return self.stored.game

    @property
    def key(self) -> str:
        return position_key(self.game, self.attempt)

    @property
    def standing(self) -> Attempt:
        """The attempt as the game has it; or the one before, while a restart can still be taken back."""
        return attempt_at(self.game, self.key) or self.game.attempts[0]

    def note_days(self, days: Iterable[str | None]) -> None:
        self.days = [*dict.fromkeys(reversed([*self.days, *filter(None, days)]))][:_DAYS_KEPT][::-1]

    def note_results(self, results: dict[str, ToBeat]) -> None:
        earlier = [each for each in self.to_beat.items() if each[0] not in results]
        self.to_beat = dict([*earlier, *results.items()][-_RESULTS_KEPT:])

    def with_whole_carry(self, steps: Sequence[Step]) -> Sequence[Step]:
        """An undo or a redo takes all the moves of a carry."""
        for start, end in self.carries:
            if (steps[0], len(self.play.line)) in ((UNDO, end), (REDO, start)):
                return [steps[0]] * (end - start)
        return steps

    def just_carried(self, since: int) -> list[Drop | Deal]:
        """The moves after the first `since`, if they are a carry."""
        for start, end in self.carries[-1:]:
            if end == len(self.play.line) and self.play.log[since + self.play.picks :] == self.play.line[start:]:
                return intents_of(self.play.positions[start], self.play.line[start:])
        return []

    def step(self, steps: Sequence[Step], *, seconds: int, now: int, helped: bool = False) -> None:
        """A refusal raises `IllegalMoveError`. The steps before it stand."""
        before, depth = len(self.play.log), len(self.play.line)
        try:
            for step in steps:
                self.play.step(step)
        finally:
            if played := self.play.log[before:]:
                if played[0] not in (UNDO, REDO) and not isinstance(played[0], Pick):
                    carry = [(depth, len(self.play.line))] if len(played) > 1 else []
                    self.carries = [each for each in self.carries if each[1] <= depth] + carry
                self.played += not self.game.turns
                self.note_days([day_of(self.game.opening.number)])
                self.turn += self.attempt.turn != self.turn or not self.attempt.continues(self.game.attempts[0])
                moves = f"{self.attempt.moves} {format_items(played)}".lstrip()
                self.attempt = Attempt(self.attempt.number, moves, Result.of(self.play), seconds, self.turn, now)
                game = self.game.placed(on_table=True).played(self.attempt, undos=played.count(UNDO), helped=helped)
                self.stored = self.stored._replace(game=game)

    def to_text(self) -> str:
        game = {"records": to_records(self.game), "rows": self.stored.rows, "key": self.key}
        names = ("turn", "shelf", "winnable", "played", "carries", "days", "to_beat")
        return to_text(game | {name: getattr(self, name) for name in names})


def set_aside(game: SavedGame, attempt: Attempt) -> SetAside:
    (variant, number, *_), (_, score, moves, _) = game.opening, attempt.result
    return SetAside(key=position_key(game, attempt), variant=variant, number=for_json(number), moves=moves, score=score)


def unfinished(game: SavedGame) -> list[SetAside]:
    attempt = game.attempts[0]
    return [set_aside(game, attempt)] if attempt.moves and not (game.win or attempt.result.won) else []


def shelf_of(on_table: SavedGame, entries: Iterable[SetAside]) -> list[SetAside]:
    """Each game once."""
    by_game: dict[str, SetAside] = {}
    for entry in entries:
        by_game.setdefault(game_key(entry["key"]), entry)
    return [entry for key, entry in by_game.items() if key != on_table.key][:SHELF_ROOM]


def new_id() -> str:
    # The module's own generator would repeat at every start from a memory snapshot.
    return f"{SystemRandom().getrandbits(64):016x}"


def fresh(play: Game, name: str | None = None) -> Stored:
    return Stored(SavedGame(name or new_id(), Opening.of(play), (Attempt.of(play),)))


def replay(game: SavedGame, attempt: Attempt) -> Game:
    return from_record(game.opening.record(attempt.moves))


def attempt_of(game: SavedGame, key: str) -> Attempt:
    """The attempt as it now stands that has passed through a position. An opening needs none to have."""
    number, length, _ = key.split("/")[3:]
    if attempt := attempt_at(game, key):
        return attempt
    if int(length):
        raise InputError("game_not_found")
    return Attempt.of(from_record(game.opening.record("")), int(number))


def moves_at(game: SavedGame, key: str) -> str:
    """The log that leads to a position."""
    return attempt_of(game, key).moves[: int(key.split("/")[4])]


def read_current(row: Any) -> tuple[Current, list[SavedGame]]:
    """The page's row, replayed. Also the games that format 1 kept only on its shelf."""
    if not isinstance(row, dict):
        raise InputError("not_a_record")
    check_format(row, FORMAT)
    shelved: list[SavedGame] = []
    try:
        if row["format"] == 1:
            game = trusted(row["game"], "table")
            shelved = [beside(game, trusted(each, "shelf")) for each in row["shelf"]]
            current = Current(Stored(game), game.attempts[0], replay(game, game.attempts[0]), played=len(shelved))
        elif "history" in row:
            current = _of_format_2(parse_row(row["history"]))
        else:
            # A first visit shows a deal that the build has made, before Python has started.
            play = Game.deal(*read_link(row["view"]["link"]))
            current = Current(fresh(play, row["id"]), Attempt.of(play), play)
    except EdderkoppError:
        raise
    except (LookupError, TypeError, AttributeError, ValueError):
        raise InputError("not_a_record") from None
    current.note_days([day_of(current.game.opening.number)] if current.game.turns else [])
    if isinstance(seconds := row.get("seconds"), int) and current.attempt.moves and not current.play.won:
        current.attempt = current.attempt._replace(seconds=max(seconds, current.attempt.seconds))
    return current, shelved


def _of_format_2(saved: Any) -> Current:
    match saved:
        case {"key": str(key), "turn": int(turn), "winnable": dict(winnable), "played": int(played)}:
            game = game_in(saved["records"])
            attempt, stored = attempt_of(game, key), Stored(game, tuple(map(str, saved["rows"])))
            shelf = [entry for entry in saved["shelf"] if entry.keys() == SetAside.__required_keys__]
            carries = [(int(start), int(end)) for start, end in saved.get("carries", [])]
            current = Current(stored, attempt, replay(game, attempt), turn, shelf, winnable, played, carries)
            current.note_days(map(str, saved.get("days", [])))
            current.note_results(saved.get("to_beat", {}))
            return current
    raise InputError("not_a_record")
