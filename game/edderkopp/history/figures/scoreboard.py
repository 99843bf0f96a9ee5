"""The scoreboard of a variant: a few figures, and the best scores with their dates."""

from collections.abc import Sequence
from typing import TypedDict

from .statistics import GameSummary, figures

BEST = 5


class BestScore(TypedDict):
    place: int
    """The best game has place 1."""
    score: int
    date: int
    """In ms since 1970; 0 if it is not known."""
    isThisGame: bool


class Scoreboard(TypedDict):
    variant: str
    played: int
    won: int
    share: float | None
    """Of the games played that were won. None before the first game."""
    streak: int
    bestStreak: int
    seconds: int
    """The time played, in every attempt at every game."""
    best: list[BestScore]
    """The five best own wins. If the game that was asked about is an own win further down, it comes last."""


def scoreboard(variant: str, games: Sequence[GameSummary], this_game: str = "") -> Scoreboard:
    """Of a variant's listed games, the earliest first. Of two equal scores, the earlier keeps its place."""
    counted = figures(variant, games)
    own_wins = sorted((game for game in games if game.counts and game.is_own), key=lambda game: -game.score)
    best = [
        BestScore(place=place, score=game.score, date=game.updated, isThisGame=game.key == this_game)
        for place, game in enumerate(own_wins, 1)
        if place <= BEST or game.key == this_game
    ]
    return Scoreboard(
        variant=variant,
        played=counted["played"],
        won=counted["won"],
        share=counted["won"] / counted["played"] if counted["played"] else None,
        streak=counted["streak"],
        bestStreak=counted["best_streak"],
        seconds=sum(game.seconds_in_all for game in games),
        best=best,
    )
