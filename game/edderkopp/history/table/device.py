"""What this device keeps beside the games: its count of sequence numbers, and things that a start needs at once."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypedDict

from ...rules.dealing import for_json
from ...rules.errors import InputError
from ..games.saved import FIRST_SEQUENCE_NUMBER, Attempt, SavedGame, game_key, position_key
from ..transfer.links import ToBeat

MOST_RECENT_GAMES = 8
"""A game that falls out of the recent ones is still listed in the statistics."""
DEVICE_KEYS = ("turn", "shelf", "winnable", "played", "days", "to_beat", "back")

_DAYS_KEPT = 32
_RESULTS_KEPT = 16


class RecentGame(TypedDict):
    """An attempt that can be brought back by its position's `key`."""

    key: str
    variant: str
    number: int | str | None
    moves: int
    score: int


def recent_game(game: SavedGame, attempt: Attempt) -> RecentGame:
    return RecentGame(
        key=position_key(game, attempt),
        variant=game.opening.variant,
        number=for_json(game.opening.number),
        moves=attempt.result.moves,
        score=attempt.result.score,
    )


def unfinished(games: Iterable[SavedGame]) -> list[RecentGame]:
    """Those of the games that are worth coming back to, each where it was last played."""
    found = []
    for game in games:
        attempt = game.attempts[0]
        is_begun = bool(attempt.moves) or game.opening.number is None
        if is_begun and not game.win and not attempt.result.won:
            found.append(recent_game(game, attempt))
    return found


@dataclass
class Device:
    sequence_number: int = FIRST_SEQUENCE_NUMBER
    """The latest that this device knows of."""
    recent_games: list[RecentGame] = field(default_factory=list)
    """Unfinished games that have left the table, the latest first."""
    winnable: dict[str, int] = field(default_factory=dict)
    """A deal that the solver has won, for each variant that has one ready."""
    played: int = 0
    """Roughly how many games there are to lose."""
    days: list[str] = field(default_factory=list)
    """The days whose deals were played last, so that a start knows of today's without reading any game."""
    to_beat: dict[str, ToBeat] = field(default_factory=dict)
    """The friends' results that came with the latest links, by deal."""
    displaced_by: dict[str, str] = field(default_factory=dict)
    """The opening of the latest random deal, and the position that it took the table from."""

    @classmethod
    def read(cls, saved: Any) -> Device:
        match saved:
            case {
                "turn": int(sequence_number),
                "shelf": list(recent),
                "winnable": dict(winnable),
                "played": int(played),
            }:
                recent = [entry for entry in recent if entry.keys() == RecentGame.__required_keys__]
                device = cls(sequence_number, recent, winnable, played, displaced_by=dict(saved.get("back", {})))
                device.note_days(map(str, saved.get("days", [])))
                device.note_results(saved.get("to_beat", {}))
                return device
        raise InputError("not_a_record")

    def written(self) -> dict[str, object]:
        return {
            "turn": self.sequence_number,
            "shelf": self.recent_games,
            "winnable": self.winnable,
            "played": self.played,
            "days": self.days,
            "to_beat": self.to_beat,
            "back": self.displaced_by,
        }

    def merge(self, other: Device) -> None:
        """Take in what another tab has noted. Its recent games are left to the caller."""
        self.count_up_to(other.sequence_number)
        self.played = max(self.played, other.played)
        self.note_days(other.days)
        self.note_results(other.to_beat | self.to_beat)

    def next_sequence_number(self) -> int:
        self.sequence_number += 1
        return self.sequence_number

    def count_up_to(self, sequence_number: int) -> None:
        self.sequence_number = max(self.sequence_number, sequence_number)

    def count_games(self, more: int) -> None:
        self.played += more

    def note_days(self, days: Iterable[str | None]) -> None:
        for day in filter(None, days):
            self.days = [*(other for other in self.days if other != day), day][-_DAYS_KEPT:]

    def note_results(self, results: dict[str, ToBeat]) -> None:
        earlier = [(deal, result) for deal, result in self.to_beat.items() if deal not in results]
        self.to_beat = dict([*earlier, *results.items()][-_RESULTS_KEPT:])

    def note_random_deal(self, opening_key: str, displaced_key: str) -> None:
        self.displaced_by = {opening_key: displaced_key}

    def keep_winnable(self, variant: str, number: int) -> None:
        self.winnable[variant] = number

    def take_winnable(self, variant: str) -> int | None:
        return self.winnable.pop(variant, None)

    def set_recent_games(self, entries: Iterable[RecentGame], on_table: SavedGame) -> None:
        """The first entry of each game, but not of the game on the table."""
        by_game: dict[str, RecentGame] = {}
        for entry in entries:
            by_game.setdefault(game_key(entry["key"]), entry)
        by_game.pop(on_table.key, None)
        self.recent_games = list(by_game.values())[:MOST_RECENT_GAMES]
