"""A player's skill: the share of deals that they would win with no undo and no hint, as their choices tell it.

Their regrets are summed up in one figure, the loss. A scale, fitted to simulated players, turns that into a share.
docs/skill.md has the measurements behind the numbers here.
"""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Sequence
from functools import cache
from pkgutil import get_data
from typing import NamedTuple, TypedDict

from ..search.coach.network import MOST_DEALS
from .judging import Judged, JudgedGame
from .weakness import Weakness

SCALES = "scales.json"
LATEST = 20
"""A skill rests on so many games."""
LEAST_GAMES = 5
_LEAST_WHOLE_GAMES = 3
"""The games must also have as many choices as so many whole ones, since a game may be left after a move or two."""
SITUATIONS = 2 * (MOST_DEALS + 1)
"""A choice's situation is the number of deals left, and whether the game is more likely won than lost."""

_UNDONE = 1.65
"""A bad choice is often followed by more. Those go unjudged where it is undone, so it counts so many times itself."""
_MOST_HINTS = 3
_HINT = 2.0
"""Players take hints where they are stuck, so each of a game's first hints counts as so many of their stuck deals."""
_STUCK = 2
"""A deal was made when stuck, if no card could be turned within so many moves."""
_GUESSED_DEALS = 3
_DEAL_OVER_MEAN = 3
"""Until there are stuck deals to go by, `_GUESSED_DEALS` are taken to have lost so many times a choice's mean."""


class Scale(TypedDict):
    """A variant's entry in the file that `tools.tune.skill` writes."""

    coach: str
    """The fingerprint of the coach that it was fitted to."""
    mix: list[float]
    """For each situation, its usual share of the weight of all choices."""
    usual: list[float]
    """For each situation, its usual regret, where that of all choices is 1."""
    line: list[float]
    """The log-odds of winning with no loss, and how fast they fall with the square root of the loss."""
    doubt: list[float]
    """Half the range in log-odds: the part that no number of games removes, and the part for choices of weight 1."""
    choices: float
    """How many a whole game has."""
    weaknesses: list[Weakness]
    """Those that the benchmark can tell in this variant."""


class Tally(NamedTuple):
    """All that a skill needs of one game."""

    weights: list[float]
    lost: list[float]
    """Each by situation."""
    choices: int
    hints: int
    stuck_deals: list[float]
    """What each one lost."""

    @classmethod
    def of(cls, game: JudgedGame) -> Tally:
        weights = [0.0] * SITUATIONS
        lost = [0.0] * SITUATIONS
        stuck_deals = []
        for choice in game.choices:
            counted = choice.lost * (_UNDONE if choice.is_undone else 1)
            weights[situation(choice)] += choice.weight
            lost[situation(choice)] += counted
            if choice.ending == "deal" and not 0 < choice.reach <= _STUCK:
                stuck_deals.append(counted)
        return cls(weights, lost, len(game.choices), min(game.aided, _MOST_HINTS), stuck_deals)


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
    return _scales().get(variant)


def rate(scale: Scale, games: Sequence[Tally]) -> Rating:
    """From games that each have a choice, the oldest first. There must be at least one."""
    games = games[-LATEST:]
    level, slope = scale["line"]
    log_odds = level - slope * math.sqrt(loss(scale, games))
    lasting, passing = scale["doubt"]
    doubt = math.sqrt(lasting**2 + passing**2 / max(weight_of(games), 1e-6))
    return Rating(
        games=len(games),
        skill=round(_share(log_odds), 3),
        low=math.floor(100 * _share(log_odds - doubt)) / 100,
        high=math.ceil(100 * _share(log_odds + doubt)) / 100,
        needed=games_needed(scale, games),
    )


def games_needed(scale: Scale, games: Sequence[Tally]) -> int:
    whole_games = sum(game.choices for game in games) / scale["choices"]
    return max(LEAST_GAMES - len(games), math.ceil(_LEAST_WHOLE_GAMES - whole_games), 0)


def loss(scale: Scale, games: Sequence[Tally]) -> float:
    """The mean regret that the player would have in the usual mix of situations.

    Late choices and those in poor games cost the most. So a plain mean would flatter a player who leaves such games.
    """
    weights = _column_sums(game.weights for game in games)
    lost = _column_sums(game.lost for game in games)
    if not sum(lost):
        return 0
    overall = sum(lost) / sum(weight * usual for weight, usual in zip(weights, scale["usual"], strict=True))
    mean = 0.0
    for index, share in enumerate(scale["mix"]):
        # One unit of weight at the player's overall level stands in, where a situation has few choices or none.
        mean += share * (lost[index] + overall * scale["usual"][index]) / (weights[index] + 1)
    return mean * (1 + _hidden_by_hints(games, sum(lost)) / sum(lost))


def weight_of(games: Iterable[Tally]) -> float:
    return sum(sum(game.weights) for game in games)


def situation(choice: Judged) -> int:
    return 2 * min(choice.deals_left, MOST_DEALS) + (choice.best >= 0.5)


def _hidden_by_hints(games: Sequence[Tally], lost: float) -> float:
    """What the player is likely to have lost without their hints, beyond what they have `lost`."""
    stuck_deals = [each for game in games for each in game.stuck_deals]
    guess = _DEAL_OVER_MEAN * lost / sum(game.choices for game in games)
    a_deal = (sum(stuck_deals) + _GUESSED_DEALS * guess) / (len(stuck_deals) + _GUESSED_DEALS)
    return _HINT * sum(game.hints for game in games) * a_deal


def _column_sums(rows: Iterable[list[float]]) -> list[float]:
    return [sum(column) for column in zip(*rows, strict=True)]


def _share(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


@cache
def _scales() -> dict[str, Scale]:
    scales: dict[str, Scale] = json.loads(get_data(__name__, SCALES) or b"")
    return scales
