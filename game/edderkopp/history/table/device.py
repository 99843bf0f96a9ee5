"""What this device notes beside the games: its count of sequence numbers, and things that a start needs at once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypedDict

from ...rules.dealing import for_json
from ...rules.errors import InputError
from ..games.keys import game_key
from ..games.saved import FIRST_SEQUENCE_NUMBER, Attempt, SavedGame, position_key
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


class Device(NamedTuple):
    """It never changes. Each method gives a copy, which holds once `History` has been handed it."""

    sequence_number: int = FIRST_SEQUENCE_NUMBER
    """The latest that this device knows of."""
    recent_games: tuple[RecentGame, ...] = ()
    """Unfinished games that have left the table, the latest first."""
    winnable: Mapping[str, int] = {}
    """A deal that the solver has won, for each variant that has one ready."""
    played: int = 0
    """Roughly how many games there are to lose."""
    days: tuple[str, ...] = ()
    """The days whose deals were played last, so that a start knows of today's without reading any game."""
    to_beat: Mapping[str, ToBeat] = {}
    """The friends' results that came with the latest links, by deal."""
    displaced_by: Mapping[str, str] = {}
    """The opening of the latest deal to come to the table, and the position that the player had been playing."""

    @classmethod
    def read(cls, saved: Any) -> Device:
        match saved:
            case {"turn": int(latest), "shelf": list(recent), "winnable": dict(winnable), "played": int(played)}:
                recent = [entry for entry in recent if entry.keys() == RecentGame.__required_keys__]
                device = cls(latest, tuple(recent), winnable, played, displaced_by=dict(saved.get("back", {})))
                return device.with_days(map(str, saved.get("days", []))).with_results(saved.get("to_beat", {}))
        raise InputError("not_a_record")

    def written(self) -> dict[str, object]:
        return dict(zip(DEVICE_KEYS, self, strict=True))

    @property
    def recent_keys(self) -> list[str]:
        return [game_key(entry["key"]) for entry in self.recent_games]

    def merge(self, other: Device) -> Device:
        """With what another tab has noted."""
        merged = self.counted_to(other.sequence_number).with_days(other.days)
        merged = merged.with_results({**other.to_beat, **self.to_beat}).with_recent_games(other.recent_games)
        return merged._replace(played=max(self.played, other.played))

    def counted_to(self, sequence_number: int) -> Device:
        return self._replace(sequence_number=max(self.sequence_number, sequence_number))

    def with_more_played(self, games: int) -> Device:
        return self._replace(played=self.played + games)

    def with_days(self, days: Iterable[str | None]) -> Device:
        kept = self.days
        for day in filter(None, days):
            kept = (*(other for other in kept if other != day), day)[-_DAYS_KEPT:]
        return self._replace(days=kept)

    def with_results(self, results: Mapping[str, ToBeat]) -> Device:
        earlier = [(deal, result) for deal, result in self.to_beat.items() if deal not in results]
        return self._replace(to_beat=dict([*earlier, *results.items()][-_RESULTS_KEPT:]))

    def with_winnable(self, variant: str, number: int | None) -> Device:
        """None takes the variant's deal away."""
        others = {each: ready for each, ready in self.winnable.items() if each != variant}
        return self._replace(winnable=others | {variant: number} if number else others)

    def with_recent_games(self, latest: Iterable[RecentGame]) -> Device:
        """These go before the others. A game is listed once."""
        by_game: dict[str, RecentGame] = {}
        for entry in (*latest, *self.recent_games):
            by_game.setdefault(game_key(entry["key"]), entry)
        return self._replace(recent_games=tuple(by_game.values()))

    def with_on_table(self, game: SavedGame) -> Device:
        """That game is not among the recent ones, and only the latest few of the others are."""
        others = [entry for entry in self.recent_games if game_key(entry["key"]) != game.key]
        return self._replace(recent_games=tuple(others[:MOST_RECENT_GAMES]))
