"""The skill's scales, fitted to simulated players. `build.py bench skill` tests them on others."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from multiprocessing import Pool
from statistics import mean
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from edderkopp.teach import skill
from edderkopp.teach.judging import JudgedGame
from edderkopp.teach.skill import LATEST, LEAST_DOUBT, LEAST_GAMES, SITUATIONS, Scale, Tally
from edderkopp.teach.weakness import Weakness
from tools.simulated.games import judged_games, win_rate
from tools.simulated.kinds import FITTED, Kind

from .curves import FITTED_AS
from .workshop import Workshop, json_lines

RATED: dict[str, list[Weakness]] = {
    "spider1": ["deal", "sight"],
    "spider2": ["deal", "turn", "sight"],
    "spider4": ["deal", "turn", "sight"],
    "relaxed1": ["deal", "sight"],
    "relaxed2": ["deal", "turn", "sight"],
    "relaxed4": ["deal", "turn", "sight"],
    "spiderette2": ["sight"],
    "spiderette4": ["sight"],
}
"""The variants that pass the benchmark, each with the weaknesses that do."""
ONLY_FOR_ACCURACY = ("spiderette1",)
UNDONE = {"spider1": 1.8, "spider2": 1.5, "spider4": 1.65, "spiderette1": 1.35, "spiderette2": 1.35, "spiderette4": 1.5}
"""With these, undoing bad choices moves the skill least, on deals 1 to 300 and 10,001 to 10,300."""
JUDGED_DEALS = range(5_000_001, 5_000_301)
COUNTED_DEALS = range(5_000_001, 5_001_001)
"""A player's wins on these are taken for its true skill."""
GAMES = 10
"""The line is fitted to players who have played so many."""
LEFT_AFTER = (2, 6, 15)
"""The range must also hold for a player who leaves each game after so many choices."""
WITH_NO_STOCK = 0.3
"""A choice with no stock counts for so much. Regrets there are large and uneven, and would drown the others."""
COVERED = 0.9
COVERED_IF_WEAK = 0.95
"""The range holds the truth so often for the players that it is fitted to, and for the weakest third of them.

Those differ most among themselves, so a margin is needed for beginners of other kinds.
"""

_T = TypeVar("_T")


class Sampled(NamedTuple):
    """One kind of player."""

    truth: float
    judged: list[JudgedGame]
    games: list[Tally]


def samples(games: Sequence[_T], size: int) -> Iterator[Sequence[_T]]:
    """The games, cut into groups that each stand for one player's."""
    return (games[start : start + size] for start in range(0, len(games) - size + 1, size))


def left_after(game: JudgedGame, choices: int) -> JudgedGame:
    return game._replace(choices=game.choices[:choices])


def fitted_scale(shop: Workshop, variant: str) -> Scale:
    scale = Scale(mix=[], usual=[], typical=0, line=[], doubt=[], undone=UNDONE[variant], weaknesses=[], rated=False)
    with Pool() as pool:
        players = pool.map(partial(_sampled, shop, variant, scale), FITTED.values(), 1)
    scale["mix"], scale["usual"] = _situations(players)
    scale["typical"] = round(mean(skill.loss(scale, player.games) for player in players), 3)
    scale["line"] = _line(scale, players)
    scale["doubt"] = _doubt(scale, players)
    return scale


def _sampled(shop: Workshop, variant: str, scale: Scale, kind: Kind) -> Sampled:
    games = judged_games(shop.simulator, kind, variant, shop.sample(JUDGED_DEALS, least=GAMES))
    judged = [game.judged for game in games if game.judged.choices]
    truth = win_rate(shop.simulator, kind, variant, shop.sample(COUNTED_DEALS, least=GAMES))
    return Sampled(truth, judged, [Tally.of(game, scale) for game in judged])


def _situations(players: Sequence[Sampled]) -> tuple[list[float], list[float]]:
    """A regret is taken to be the product of the player's level and the situation's. Each is fitted in turn."""
    weights = np.array([np.sum([game.weights for game in player.games], axis=0) for player in players])
    lost = np.array([np.sum([game.lost for game in player.games], axis=0) for player in players])
    usual = np.ones(SITUATIONS)
    for _ in range(20):
        levels = lost.sum(axis=1) / (weights @ usual)
        usual = ((lost / levels[:, None]).sum(axis=0) + 1) / (weights.sum(axis=0) + 1)
    mix = weights.sum(axis=0) / weights.sum()
    usual /= usual @ mix
    mix[: skill.situation(deals_left=1, chance=0)] *= WITH_NO_STOCK
    return (mix / (mix @ usual)).round(3).tolist(), usual.round(2).tolist()


def _line(scale: Scale, players: Sequence[Sampled]) -> list[float]:
    """Logistic regression of the truth on the square root of the loss, by Newton's method."""
    rows = [(skill.loss(scale, games), player.truth) for player in players for games in samples(player.games, GAMES)]
    inputs = np.array([[1, -math.sqrt(loss)] for loss, _ in rows])
    truths = np.array([truth for _, truth in rows])
    line = np.zeros(2)
    for _ in range(30):
        said = 1 / (1 + np.exp(-inputs @ line))
        line += np.linalg.solve((inputs * (said * (1 - said))[:, None]).T @ inputs, inputs.T @ (truths - said))
    return [round(float(each), 3) for each in line]


def _doubt(scale: Scale, players: Sequence[Sampled]) -> list[float]:
    """The narrowest range that holds the truth often enough: for few games and for many, short ones and beginners'."""
    level, slope = scale["line"]

    def rows(who: Sequence[Sampled], size: int) -> NDArray[np.float64]:
        rated = [(games, player.truth) for player in who for games in samples(player.games, size)]
        return np.array([(skill.loss(scale, games), skill.exposure(scale, games), truth) for games, truth in rated]).T

    def leaving(player: Sampled, choices: int) -> Sampled:
        return player._replace(games=[Tally.of(left_after(game, choices), scale) for game in player.judged])

    weakest = sorted(players, key=lambda player: player.truth)[: len(players) // 3 + 1]
    groups = []
    for who, covered in ((players, COVERED), (weakest, COVERED_IF_WEAK)):
        whole = [rows(who, size) for size in (LEAST_GAMES, GAMES, LATEST)]
        short = [rows([leaving(player, choices) for player in who], LEAST_GAMES) for choices in LEFT_AFTER]
        groups += [(group, covered) for group in whole + short if group.size]

    def mean_width(doubt: tuple[float, float]) -> float:
        """For all the players, after whole games."""
        widths = []
        for (loss, exposure, truth), covered in groups:
            log_odds = level - slope * np.sqrt(loss)
            half = np.sqrt(LEAST_DOUBT**2 + doubt[0] ** 2 * loss + doubt[1] ** 2 / np.maximum(exposure, 1e-6))
            low = np.floor(50 + 50 * np.tanh((log_odds - half) / 2)) / 100
            high = np.ceil(50 + 50 * np.tanh((log_odds + half) / 2)) / 100
            if np.mean((low <= truth) & (truth <= high)) < covered:
                return math.inf
            widths.append(float(np.mean(high - low)))
        return mean(widths[:3])

    return [*min(product((step / 10 for step in range(40)), (step / 5 for step in range(50))), key=mean_width)]


def make(shop: Workshop) -> str:
    """Relaxed Spider takes Spider's scales, as it takes its weights."""
    variants = [*RATED, *ONLY_FOR_ACCURACY]
    fitted = {variant: fitted_scale(shop, variant) for variant in variants if variant not in FITTED_AS}
    return json_lines(
        {
            name: fitted[FITTED_AS.get(name, name)] | {"weaknesses": RATED.get(name, []), "rated": name in RATED}
            for name in variants
        }
    )
