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
from .archive import StoredGame, game_in, parse_row, to_text
from .daily import day_of
from .games import FIRST_SEQUENCE_NUMBER, Attempt, Opening, Result, SavedGame, attempt_at, game_key, position_key
from .links import ToBeat, read_link
from .records import FORMAT, beside, read_stored, to_records

MOST_RECENT_GAMES = 8
"""A game that falls off the shelf is still among the statistics, if the player has moved in it."""
_DAYS_KEPT, _RESULTS_KEPT = 32, 16


class RecentGame(TypedDict):
    """An attempt that can be brought back by its position's `key`."""

    key: str
    variant: str
    number: int | str | None
    moves: int
    score: int


@dataclass
class GameInProgress:
    stored: StoredGame
    attempt: Attempt
    """A restart is here alone until its first move."""
    play: Game
    sequence_number: int = FIRST_SEQUENCE_NUMBER
    """The latest turn that this device knows of."""
    recent_games: list[RecentGame] = field(default_factory=list)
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
                self.played += not self.game.sequence_numbers
                self.note_days([day_of(self.game.opening.number)])
                self.sequence_number += (
                    self.attempt.sequence_number != self.sequence_number
                    or not self.attempt.continues(self.game.attempts[0])
                )
                moves = f"{self.attempt.moves} {format_items(played)}".lstrip()
                self.attempt = Attempt(
                    self.attempt.number, moves, Result.of(self.play), seconds, self.sequence_number, now
                )
                game = self.game.placed(on_table=True).played(self.attempt, undos=played.count(UNDO), helped=helped)
                self.stored = self.stored._replace(game=game)

    def to_text(self) -> str:
        game = {"records": to_records(self.game), "rows": self.stored.rows, "key": self.key}
        device = {"turn": self.sequence_number, "shelf": self.recent_games}
        names = ("winnable", "played", "carries", "days", "to_beat")
        return to_text(game | device | {name: getattr(self, name) for name in names})


def recent_game(game: SavedGame, attempt: Attempt) -> RecentGame:
    (variant, number, *_), (_, score, moves, _) = game.opening, attempt.result
    return RecentGame(
        key=position_key(game, attempt), variant=variant, number=for_json(number), moves=moves, score=score
    )


def unfinished(game: SavedGame) -> list[RecentGame]:
    attempt = game.attempts[0]
    return [recent_game(game, attempt)] if attempt.moves and not (game.win or attempt.result.won) else []


def recent_games_of(on_table: SavedGame, entries: Iterable[RecentGame]) -> list[RecentGame]:
    """Each game once."""
    by_game: dict[str, RecentGame] = {}
    for entry in entries:
        by_game.setdefault(game_key(entry["key"]), entry)
    return [entry for key, entry in by_game.items() if key != on_table.key][:MOST_RECENT_GAMES]


def new_id() -> str:
    # The module's own generator would repeat at every start from a memory snapshot.
    return f"{SystemRandom().getrandbits(64):016x}"


def fresh(play: Game, name: str | None = None) -> StoredGame:
    return StoredGame(SavedGame(name or new_id(), Opening.of(play), (Attempt.of(play),)))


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


def read_current(row: Any) -> tuple[GameInProgress, list[SavedGame]]:
    """The page's row, replayed. Also the games that format 1 kept only on its shelf."""
    if not isinstance(row, dict):
        raise InputError("not_a_record")
    check_format(row, FORMAT)
    set_aside: list[SavedGame] = []
    try:
        if row["format"] == 1:
            game = read_stored(row["game"], "table")
            set_aside = [beside(game, read_stored(each, "shelf")) for each in row["shelf"]]
            current = GameInProgress(
                StoredGame(game), game.attempts[0], replay(game, game.attempts[0]), played=len(set_aside)
            )
        elif "history" in row:
            current = _of_format_2(parse_row(row["history"]))
        else:
            # A first visit shows a deal that the build has made, before Python has started.
            play = Game.deal(*read_link(row["view"]["link"]))
            current = GameInProgress(fresh(play, row["id"]), Attempt.of(play), play)
    except EdderkoppError:
        raise
    except (LookupError, TypeError, AttributeError, ValueError):
        raise InputError("not_a_record") from None
    current.note_days([day_of(current.game.opening.number)] if current.game.sequence_numbers else [])
    if isinstance(seconds := row.get("seconds"), int) and current.attempt.moves and not current.play.won:
        current.attempt = current.attempt._replace(seconds=max(seconds, current.attempt.seconds))
    return current, set_aside


def _of_format_2(saved: Any) -> GameInProgress:
    match saved:
        case {"key": str(key), "turn": int(sequence_number), "winnable": dict(winnable), "played": int(played)}:
            game = game_in(saved["records"])
            attempt, stored = attempt_of(game, key), StoredGame(game, tuple(map(str, saved["rows"])))
            recent_games = [entry for entry in saved["shelf"] if entry.keys() == RecentGame.__required_keys__]
            carries = [(int(start), int(end)) for start, end in saved.get("carries", [])]
            current = GameInProgress(
                stored, attempt, replay(game, attempt), sequence_number, recent_games, winnable, played, carries
            )
            current.note_days(map(str, saved.get("days", [])))
            current.note_results(saved.get("to_beat", {}))
            return current
    raise InputError("not_a_record")
