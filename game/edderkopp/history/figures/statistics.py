"""What counts. The figures follow from the merged games alone, whichever device they are worked out on."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypedDict

from ...rules.variants import VARIANTS
from ..games.removals import Removals
from ..games.saved import Grade, SavedGame, earliest, lasting_hash

TRENDS = (20, 100)
_LEVEL_WITHIN = 0.02


class GameSummary(NamedTuple):
    """A game without its cards and moves. The score, moves and times are its result's."""

    key: str
    variant: str
    number: int | None
    cards: str
    """The same for all games on the same cards, also in another variant."""
    is_listed: bool
    grade: Grade | None
    sequence_numbers: tuple[int, ...]
    won_at: int
    helped_at: int
    is_open: bool
    """It lies on the table, and may yet be won."""
    size: int
    score: int
    moves: int
    seconds: int
    seconds_in_all: int
    """With those of its other attempts."""
    updated: int
    hints: int
    is_helped: bool

    @classmethod
    def of(cls, game: SavedGame) -> GameSummary:
        result = game.result
        return cls(
            key=game.key,
            variant=game.opening.variant,
            number=game.opening.number,
            cards=lasting_hash(game.opening.cards),
            is_listed=game.is_listed,
            grade=game.grade,
            sequence_numbers=tuple(sorted(game.sequence_numbers)),
            won_at=game.won_at,
            helped_at=game.helped_at if game.is_helped else 0,
            is_open=game.is_on_table and not game.win,
            size=game.size,
            score=result.result.score,
            moves=result.result.moves,
            seconds=result.seconds,
            seconds_in_all=sum(attempt.seconds for attempt in game.attempts),
            updated=result.updated,
            hints=game.marks.hints,
            is_helped=game.marks.helped,
        )

    @property
    def counts(self) -> bool:
        """Only numbered deals do, since cards that somebody has arranged may be one move from won."""
        return self.number is not None and bool(self.sequence_numbers)

    @property
    def is_own(self) -> bool:
        return self.grade in (Grade.PURE, Grade.OWN)

    @property
    def places(self) -> tuple[int, ...]:
        """Where it stands in a streak: where it was won, or else everywhere that it was left."""
        return (self.won_at,) if self.is_own else self.sequence_numbers


class Trend(TypedDict):
    games: int
    own: int
    slope: Literal["up", "level", "down"]
    """Against the share of all games."""


class Figures(TypedDict):
    variant: str
    played: int
    won: int
    own: int
    pure: int
    streak: int
    best_streak: int
    pure_streak: int
    best_pure_streak: int
    best_score: int | None
    fewest_moves: int | None
    best_time: int | None
    trends: list[Trend]
    """The own wins among the last games, for each of `TRENDS` that so many have been played."""


def by_cards(summaries: Iterable[GameSummary]) -> Iterable[list[GameSummary]]:
    """The games in groups that were played on the same cards."""
    groups: dict[str, list[GameSummary]] = {}
    for game in summaries:
        groups.setdefault(game.cards, []).append(game)
    return groups.values()


def listed_games(summaries: Iterable[GameSummary], removals: Removals) -> dict[str, list[GameSummary]]:
    """Each variant's games, the earliest first. Each is graded with the others on its cards, also removed ones."""
    by_variant: dict[str, list[GameSummary]] = {}
    for games in by_cards(summaries):
        for game in _graded(games):
            if game.is_listed and not removals.hide(game.key, game.size):
                by_variant.setdefault(game.variant, []).append(game)
    for games in by_variant.values():
        games.sort(key=lambda game: _order(max(game.places, default=0), game))
    return by_variant


def _graded(games: Sequence[GameSummary]) -> Iterable[GameSummary]:
    """Games on the same cards. Help holds for every later win on them, and only the first game can be pure."""
    helped = [game for game in games if game.helped_at]
    first_played = min(((game.sequence_numbers[0], game.key) for game in games if game.counts), default=None)
    for game in games:
        first_help = earliest(*(other.helped_at for other in helped if other is not game))
        is_won_before_help = game.is_own and game.won_at <= first_help
        if first_help and not is_won_before_help:
            yield game._replace(is_helped=True, grade=None if game.grade is None else Grade.HELPED)
        elif game.grade is Grade.PURE and (first_played is None or game.key != first_played[1]):
            yield game._replace(grade=Grade.OWN)
        else:
            yield game


def overview(by_variant: dict[str, list[GameSummary]]) -> list[Figures]:
    """The figures of each variant in which a game counts."""
    played = [name for name in VARIANTS if any(game.counts for game in by_variant.get(name, []))]
    return [figures(name, by_variant[name]) for name in played]


def figures(variant: str, listed: Sequence[GameSummary]) -> Figures:
    own_wins = [game for game in listed if game.counts and game.is_own]
    counted = {game.key for game in _until_own_win(listed)}
    games = [game for game in listed if game.key in counted]
    in_streak = streak_order(games)
    streak, best_streak = _streaks(game.is_own for game in in_streak)
    pure_streak, best_pure_streak = _streaks(game.grade is Grade.PURE for game in in_streak)
    return Figures(
        variant=variant,
        played=len(games),
        won=sum(game.grade is not None for game in games),
        own=sum(game.is_own for game in games),
        pure=sum(game.grade is Grade.PURE for game in games),
        streak=streak,
        best_streak=best_streak,
        pure_streak=pure_streak,
        best_pure_streak=best_pure_streak,
        best_score=max((game.score for game in own_wins), default=None),
        fewest_moves=min((game.moves for game in own_wins), default=None),
        best_time=min((game.seconds for game in own_wins if game.seconds), default=None),
        trends=[_trend(games, count) for count in TRENDS if count <= len(games)],
    )


def _trend(games: Sequence[GameSummary], count: int) -> Trend:
    own = sum(game.is_own for game in games[-count:])
    change = own / count - sum(game.is_own for game in games) / len(games)
    if abs(change) < _LEVEL_WITHIN:
        return Trend(games=count, own=own, slope="level")
    return Trend(games=count, own=own, slope="up" if change > 0 else "down")


def streak_order(games: Sequence[GameSummary]) -> list[GameSummary]:
    """The games as they add to a streak or end it. The one on the table does neither until it is won or left."""
    order = _until_own_win(games)
    while order and order[-1].is_open:
        order.pop()
    return order


def _until_own_win(games: Sequence[GameSummary]) -> list[GameSummary]:
    """Each game wherever it was won or left, in order. Once a deal has an own win, its games count no more."""
    events = sorted((_order(place, game), game) for game in games if game.counts for place in game.places)
    won_deals: set[int | None] = set()
    order = []
    for _, game in events:
        if game.number not in won_deals:
            order.append(game)
        if game.is_own:
            won_deals.add(game.number)
    return order


def _order(sequence_number: int, game: GameSummary) -> tuple[int, bool, bool, str]:
    """Two devices can reach the same sequence number."""
    return sequence_number, game.is_open, game.is_own, game.key


def _streaks(wins: Iterable[bool]) -> tuple[int, int]:
    """The streak at the end, and the longest."""
    streak = best = 0
    for is_won in wins:
        streak = streak + 1 if is_won else 0
        best = max(best, streak)
    return streak, best
