"""What this device notes beside the games: its count of sequence numbers, and things that a start needs at once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypedDict

from ...rules.dealing import for_json
from ...rules.errors import InputError
from ..games.keys import game_key
from ..games.matches import Match
from ..games.saved import FIRST_SEQUENCE_NUMBER, Attempt, SavedGame, position_key

MOST_RECENT_GAMES = 8
"""A game that falls out of the recent ones is still listed in the statistics."""
DEVICE_KEYS = ("turn", "shelf", "winnable", "played", "days", "matches", "back")

_DAYS_KEPT = 32
_MATCH_DEALS_KEPT = 40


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


class MatchNote(NamedTuple):
    """That a deal is played in a match."""

    match_key: str
    is_open: bool
    """Until the player's result on it stands."""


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
    matches: Mapping[str, MatchNote] = {}
    """The deals that were last played in a match, by their keys, so that a start knows of the match's rule."""
    displaced_by: Mapping[str, str] = {}
    """The opening of the latest deal to come to the table, and the position that the player had been playing."""

    @classmethod
    def read(cls, saved: Any) -> Device:
        match saved:
            case {"turn": int(latest), "shelf": list(recent), "winnable": dict(winnable), "played": int(played)}:
                recent = [entry for entry in recent if entry.keys() == RecentGame.__required_keys__]
                device = cls(latest, tuple(recent), winnable, played, displaced_by=dict(saved.get("back", {})))
                notes = saved.get("matches", {}).items()
                device = device._with_notes({deal: MatchNote(Match.parse(key).key, on) for deal, (key, on) in notes})
                return device.with_days(map(str, saved.get("days", [])))
        raise InputError("not_a_record")

    def written(self) -> dict[str, object]:
        return dict(zip(DEVICE_KEYS, self, strict=True))

    @property
    def recent_keys(self) -> list[str]:
        return [game_key(entry["key"]) for entry in self.recent_games]

    def merge(self, other: Device) -> Device:
        """With what another tab has noted."""
        merged = self.counted_to(other.sequence_number).with_days(other.days)
        merged = merged._with_notes({**other.matches, **self.matches}).with_recent_games(other.recent_games)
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

    def with_match_deal(self, match: Match, deal: int) -> Device:
        return self._with_notes({match.deal_key(deal): MatchNote(match.key, is_open=True)})

    def with_result_in(self, match: Match, deal: int) -> Device:
        """The same deal may be open in another match, whose note then stays."""
        key = match.deal_key(deal)
        is_noted = key in self.matches and self.matches[key].match_key == match.key
        return self._with_notes({key: MatchNote(match.key, is_open=False)}) if is_noted else self

    def _with_notes(self, notes: Mapping[str, MatchNote]) -> Device:
        earlier = [(deal, note) for deal, note in self.matches.items() if deal not in notes]
        return self._replace(matches=dict([*earlier, *notes.items()][-_MATCH_DEALS_KEPT:]))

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
