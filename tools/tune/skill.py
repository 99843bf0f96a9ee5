"""Fit the skill's scales to simulated players, and write them to the package. `build.py bench skill` tests them."""

import json
import math
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from multiprocessing import Pool
from pathlib import Path
from statistics import mean
from typing import NamedTuple, TypeVar

import numpy as np

from edderkopp.teach import skill
from edderkopp.teach.skill import SITUATIONS, Scale, Tally
from edderkopp.teach.weakness import Weakness
from tools.simulated.driver import Simulator
from tools.simulated.games import judged_games, win_rate
from tools.simulated.kinds import FITTED, Kind

from .fingerprint import coach_fingerprint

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
JUDGED_DEALS = range(5_000_001, 5_000_301)
COUNTED_DEALS = range(5_000_001, 5_001_001)
"""A player's wins on these are taken for its true skill."""
GAMES = 10
"""The line is fitted to players who have played so many."""
SAMPLE_SIZES = (2, 5, 10, 20)
COVERED = 0.9
"""The range holds the truth so often for the players that it is fitted to."""

_T = TypeVar("_T")


class Sampled(NamedTuple):
    """One kind of player."""

    truth: float
    games: list[Tally]


def samples(games: Sequence[_T], size: int) -> Iterator[Sequence[_T]]:
    """The games, cut into groups that each stand for one player's."""
    return (games[start : start + size] for start in range(0, len(games) - size + 1, size))


def fitted_scale(simulator: Simulator, variant: str) -> Scale:
    """Relaxed Spider takes Spider's, as it takes its weights."""
    with Pool() as pool:
        players = pool.map(partial(_sampled, simulator, variant.replace("relaxed", "spider")), FITTED.values(), 1)
    choices = mean(game.choices for player in players for game in player.games)
    mix, usual = _situations(players)
    scale = Scale(
        coach=coach_fingerprint(variant),
        mix=mix,
        usual=usual,
        line=[],
        doubt=[],
        choices=round(choices, 1),
        weaknesses=RATED.get(variant, []),
    )
    scale["line"] = _line(scale, players)
    scale["doubt"] = _doubt(scale, players)
    return scale


def _sampled(simulator: Simulator, variant: str, kind: Kind) -> Sampled:
    games = judged_games(simulator, kind, variant, JUDGED_DEALS)
    return Sampled(win_rate(simulator, kind, variant, COUNTED_DEALS), [Tally.of(g.judged) for g in games if g.choices])


def _situations(players: Sequence[Sampled]) -> tuple[list[float], list[float]]:
    """A regret is taken to be the product of the player's level and the situation's. Each is fitted in turn."""
    weights = np.array([np.sum([game.weights for game in player.games], axis=0) for player in players])
    lost = np.array([np.sum([game.lost for game in player.games], axis=0) for player in players])
    usual = np.ones(SITUATIONS)
    for _ in range(20):
        levels = lost.sum(axis=1) / (weights @ usual)
        usual = ((lost / levels[:, None]).sum(axis=0) + 1) / (weights.sum(axis=0) + 1)
    mix = weights.sum(axis=0) / weights.sum()
    return mix.round(4).tolist(), (usual / (usual @ mix)).round(3).tolist()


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
    """The narrowest range that holds the truth often enough, for few games and for many."""
    level, slope = scale["line"]
    groups = [
        np.array(
            [
                (level - slope * math.sqrt(skill.loss(scale, games)), skill.weight_of(games), player.truth)
                for player in players
                for games in samples(player.games, size)
            ]
        ).T
        for size in SAMPLE_SIZES
    ]

    def mean_width(doubt: tuple[float, float]) -> float:
        widths = []
        for log_odds, weight, truth in groups:
            half = np.sqrt(doubt[0] ** 2 + doubt[1] ** 2 / np.maximum(weight, 1e-6))
            low = np.floor(50 + 50 * np.tanh((log_odds - half) / 2)) / 100
            high = np.ceil(50 + 50 * np.tanh((log_odds + half) / 2)) / 100
            if np.mean((low <= truth) & (truth <= high)) < COVERED:
                return math.inf
            widths.append(float(np.mean(high - low)))
        return mean(widths)

    return [*min(product((step / 50 for step in range(60)), (step / 10 for step in range(100))), key=mean_width)]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        simulator = Simulator(Path(folder))
        lines = [f'"{variant}": {json.dumps(fitted_scale(simulator, variant))}' for variant in RATED]
    Path(skill.__file__).with_name(skill.SCALES).write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
