"""What counts. The figures follow from the merged games alone, whichever device they are worked out on."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypedDict

from ..rules.variants import VARIANTS
from .games import Grade, SavedGame
from .removals import Removals

TRENDS = (20, 100)


class Summary(NamedTuple):
    """A game without its cards and moves. The score, moves and times are its result's."""

    key: str
    variant: str
    number: int | None
    grade: Grade | None
    sequence_numbers: tuple[int, ...]
    won_at: int
    is_open: bool
    """It lies on the table, and may yet be won."""
    size: int
    score: int
    moves: int
    seconds: int
    updated: int
    hints: int
    is_helped: bool

    @classmethod
    def of(cls, game: SavedGame) -> Summary:
        result = game.win.attempt if game.win else game.attempts[0]
        return cls(
            key=game.key,
            variant=game.opening.variant,
            number=game.opening.number,
            grade=game.grade,
            sequence_numbers=tuple(sorted(game.sequence_numbers)) if game.counts else (),
            won_at=game.won_at,
            is_open=game.is_on_table and not game.win,
            size=game.size,
            score=result.result.score,
            moves=result.result.moves,
            seconds=result.seconds,
            updated=result.updated,
            hints=game.marks.hints,
            is_helped=game.marks.helped,
        )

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


def counted(summaries: Iterable[Summary], removals: Removals) -> dict[str, list[Summary]]:
    """The games that count, for each variant played, the earliest first. A deal's later games are not pure."""
    met: set[tuple[str, int | None]] = set()
    by_variant: dict[str, list[Summary]] = {}
    for game in sorted(
        (each for each in summaries if each.sequence_numbers), key=lambda each: (each.sequence_numbers[0], each.key)
    ):
        deal = game.variant, game.number
        if game.grade is Grade.PURE and (game.number is None or deal in met):
            game = game._replace(grade=Grade.OWN)
        met.add(deal)
        if not removals.hide(game.key, game.size):
            by_variant.setdefault(game.variant, []).append(game)
    for games in by_variant.values():
        games.sort(key=lambda each: _order(each.places[-1], each))
    return by_variant


def overview(by_variant: dict[str, list[Summary]]) -> list[Figures]:
    return [figures(name, by_variant[name]) for name in VARIANTS if name in by_variant]


def figures(variant: str, games: Sequence[Summary]) -> Figures:
    """Records need a numbered deal, since a position that somebody arranged may be one move from won."""
    contenders = [game for game in games if game.is_own and game.number is not None]
    events = [
        game
        for _, game in sorted(
            (_order(sequence_number, game), game) for game in games for sequence_number in game.places
        )
    ]
    while events and events[-1].is_open:
        events.pop()
    streak, best_streak = _streaks(game.is_own for game in events)
    pure_streak, best_pure_streak = _streaks(game.grade is Grade.PURE for game in events)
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
        best_score=max((game.score for game in contenders), default=None),
        fewest_moves=min((game.moves for game in contenders), default=None),
        best_time=min((game.seconds for game in contenders if game.seconds), default=None),
        trends=[Trend(games=n, own=sum(game.is_own for game in games[-n:])) for n in TRENDS if n <= len(games)],
    )


def _order(sequence_number: int, game: Summary) -> tuple[int, bool, bool, str]:
    """Two devices can reach the same turn."""
    return sequence_number, game.is_open, game.is_own, game.key


def _streaks(wins: Iterable[bool]) -> tuple[int, int]:
    streak = best = 0
    for is_won in wins:
        streak = streak + 1 if is_won else 0
        best = max(best, streak)
    return streak, best
