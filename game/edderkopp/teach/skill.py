"""A player's skill: the share of deals that they would win with no undo and no hint, as their choices tell it.

Their regrets are summed up in one figure, the loss. A scale, fitted to simulated players, turns that into a share.
docs/skill.md has the measurements behind the numbers here.
"""

from __future__ import annotations

import json
import math
from bisect import bisect
from collections.abc import Iterable, Sequence, Sized
from functools import cache
from pkgutil import get_data
from typing import NamedTuple, TypedDict

from ..search.coach.network import MOST_DEALS
from .hinted import AtReach, by_reach, loss_without_hints
from .judging import JudgedGame
from .weakness import Weakness

SCALES = "scales.json"
LATEST = 20
"""A skill rests on so many games."""
LEAST_GAMES = 5
_CHANCES = (0.03, 0.1, 0.25, 0.5, 0.8)
SITUATIONS = (len(_CHANCES) + 1) * (MOST_DEALS + 1)
"""A choice's situation is the number of deals left, and how many of the `_CHANCES` the game's chance reaches."""
LEAST_DOUBT = 0.15
"""In log-odds. The doubt grows with the loss, since there are many more ways to play badly than well."""

_TYPICAL_EXPOSURE = 2


class Scale(TypedDict):
    """A variant's entry in the file that `tools.remake.scales` makes."""

    mix: list[float]
    """For each situation, how much it counts in the loss."""
    usual: list[float]
    """For each situation, its usual regret, where that of all choices is 1."""
    typical: float
    """The mean loss of the players that it was fitted to."""
    line: list[float]
    """The log-odds of winning with no loss, and how fast they fall with the square root of the loss."""
    doubt: list[float]
    """Half the range in log-odds: the part for a loss of 1, which always stays, and that for an exposure of 1."""
    undone: float
    """A bad choice is often followed by more. Those go unjudged where it is undone, so it counts so many times."""
    weaknesses: list[Weakness]
    """Those that the benchmark can tell in this variant."""
    rated: bool
    """Whether the skill's range passes the benchmark. If not, the scale serves only for a game's accuracy."""


class Tally(NamedTuple):
    """All that a skill needs of one game."""

    weights: list[float]
    lost: list[float]
    """Each by situation."""
    by_reach: list[AtReach]

    @classmethod
    def of(cls, game: JudgedGame, scale: Scale) -> Tally:
        weights = [0.0] * SITUATIONS
        lost = [0.0] * SITUATIONS
        counted = []
        for choice in game.choices:
            counted.append(choice.lost * (scale["undone"] if choice.is_undone else 1))
            weights[situation(choice.deals_left, choice.best)] += choice.weight
            lost[situation(choice.deals_left, choice.best)] += counted[-1]
        return cls(weights, lost, by_reach(game, counted))


class Rating(NamedTuple):
    games: int
    skill: float
    low: float
    high: float
    """The truth lies from `low` to `high` nine times in ten."""
    needed: int
    """How many more games it takes before there is enough to say."""


def scale_of(variant: str) -> Scale | None:
    """None for a variant that cannot be rated."""
    scale = scales().get(variant)
    return scale if scale and scale["rated"] else None


def rate(scale: Scale, games: Sequence[Tally]) -> Rating:
    """From games that each have a choice, the oldest first. There must be at least one."""
    games = games[-LATEST:]
    level, slope = scale["line"]
    mean_loss = loss(scale, games)
    log_odds = level - slope * math.sqrt(mean_loss)
    lasting, passing = scale["doubt"]
    doubt = math.sqrt(LEAST_DOUBT**2 + lasting**2 * mean_loss + passing**2 / max(exposure(scale, games), 1e-6))
    return Rating(
        games=len(games),
        skill=round(_share(log_odds), 3),
        low=math.floor(100 * _share(log_odds - doubt)) / 100,
        high=math.ceil(100 * _share(log_odds + doubt)) / 100,
        needed=games_needed(games),
    )


def games_needed(games: Sized) -> int:
    return max(LEAST_GAMES - len(games), 0)


def loss(scale: Scale, games: Sequence[Tally]) -> float:
    """The mean regret that the player would have in the usual mix of situations.

    Late choices and those in poor games cost the most. So a plain mean would flatter a player who leaves such games.
    """
    weights = _column_sums(game.weights for game in games)
    lost = _column_sums(game.lost for game in games)
    # A few early moves lose nothing, whoever makes them. So a little of the typical loss is counted too.
    overall = (sum(lost) + _TYPICAL_EXPOSURE * scale["typical"]) / (exposure(scale, games) + _TYPICAL_EXPOSURE)
    mean = 0.0
    for index, share in enumerate(scale["mix"]):
        # One unit of weight at the player's overall level stands in, where a situation has few choices or none.
        mean += share * (lost[index] + overall * scale["usual"][index]) / (weights[index] + 1)
    return mean * loss_without_hints([game.by_reach for game in games]) if sum(lost) else mean


def exposure(scale: Scale, games: Iterable[Tally]) -> float:
    """How much the games could tell: what a player with a loss of 1 would have lost in their situations."""
    weights = _column_sums(game.weights for game in games)
    return sum(weight * usual for weight, usual in zip(weights, scale["usual"], strict=True))


def situation(deals_left: int, chance: float) -> int:
    return (len(_CHANCES) + 1) * min(deals_left, MOST_DEALS) + bisect(_CHANCES, chance)


def _column_sums(rows: Iterable[list[float]]) -> list[float]:
    return [sum(column) for column in zip(*rows, strict=True)]


def _share(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


@cache
def scales() -> dict[str, Scale]:
    by_variant: dict[str, Scale] = json.loads(get_data(__name__, SCALES) or b"")
    return by_variant
