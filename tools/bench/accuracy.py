"""Whether the accuracy orders players as their wins do, and whether luck moves it, on deals that it was not set on."""

import argparse
import math
import tempfile
from functools import partial
from itertools import combinations, pairwise
from multiprocessing import Pool
from pathlib import Path
from statistics import correlation, mean, median
from typing import NamedTuple

from edderkopp.play.game import Game
from edderkopp.search.coach import sight
from edderkopp.search.work import finish
from edderkopp.teach.accuracy import accuracy, stretches
from tools.bench.skill import COUNTED, KINDS
from tools.simulated.driver import Simulator
from tools.simulated.games import Played, judged_games, win_rate
from tools.simulated.kinds import Kind

VARIANTS = ("spider1", "spider2", "spider4", "spiderette1", "spiderette2", "spiderette4")
EARLY = 10
"""A game's luck is that of its first so many turned cards and deals. Later luck partly follows from the choices."""


class Measured(NamedTuple):
    wins: float
    accuracy: float
    wins_by_luck: float
    accuracy_by_luck: float
    """Each is the luckier half of its games, less the other half."""


def accuracies(simulator: Simulator, variant: str, played: list[Played]) -> list[int | None]:
    games = [Game.deal(variant, each.number) for each in played]
    for game, each in zip(games, played, strict=True):
        game.play(each.log)
    lines = [([*map(sight, game.positions)], game.line) for game in games]
    searched = [
        seen
        for sights, moves in lines
        for stretch in stretches(sights)
        for seen in (sights[stretch.start], sights[stretch.start].after_all(moves[stretch.start : stretch.stop]))
    ]
    with simulator.searching(searched):
        return [finish(accuracy(sights, moves)) for sights, moves in lines]


def measured(simulator: Simulator, variant: str, numbers: range, kind: Kind) -> Measured:
    def luck(game: Played) -> float:
        return sum(after.best - before.left for before, after in pairwise(game.judged.choices[: EARLY + 1]))

    played = judged_games(simulator, kind, variant, numbers)
    figures = zip(played, accuracies(simulator, variant, played), strict=True)
    rated = [(game, figure) for game, figure in figures if figure is not None]
    middle = median(luck(game) for game, _ in rated)
    lucky = [each for each in rated if luck(each[0]) > middle]
    unlucky = [each for each in rated if luck(each[0]) <= middle]
    return Measured(
        wins=win_rate(simulator, kind, variant, range(numbers.start, numbers.start + COUNTED)),
        accuracy=mean(figure for _, figure in rated),
        wins_by_luck=mean(game.won for game, _ in lucky) - mean(game.won for game, _ in unlucky),
        accuracy_by_luck=mean(figure for _, figure in lucky) - mean(figure for _, figure in unlucky),
    )


def are_apart(one: Measured, other: Measured) -> bool:
    """Whether their shares of wins differ by two standard errors."""
    variance = sum(each.wins * (1 - each.wins) / COUNTED for each in (one, other))
    return abs(one.wins - other.wins) > 2 * math.sqrt(variance)


def report(variant: str, players: dict[str, Measured]) -> None:
    print(variant)
    for name, player in sorted(players.items(), key=lambda each: each[1].wins):
        print(f"  {name:<40} wins {player.wins:5.1%}, accuracy {player.accuracy:3.0f}")
    apart = [pair for pair in combinations(players.values(), 2) if are_apart(*pair)]
    in_order = sum((one.wins > other.wins) == (one.accuracy > other.accuracy) for one, other in apart)
    wins, figures, wins_by_luck, figures_by_luck = zip(*players.values(), strict=True)
    ranks = ([sorted(values).index(value) for value in values] for values in (wins, figures))
    print(
        f"  {in_order} of {len(apart)} pairs whose wins differ are in order; rank correlation {correlation(*ranks):.2f}"
    )
    print(
        f"  early luck adds {100 * mean(wins_by_luck):+.1f} to the wins,"
        f" and {mean(figures_by_luck):+.1f} to the accuracy",
        flush=True,
    )


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench accuracy", description=__doc__)
    parser.add_argument("variants", nargs="*", default=VARIANTS, help=f"default: {' '.join(VARIANTS)}")
    parser.add_argument("--first", type=int, default=20_001, metavar="N", help="the first deal (default: 20,001)")
    parser.add_argument("--games", type=int, default=200, metavar="N", help="for each player (default: 200)")
    options = parser.parse_args(argv)
    numbers = range(options.first, options.first + options.games)
    with tempfile.TemporaryDirectory() as folder, Pool() as pool:
        simulator = Simulator(Path(folder))
        for variant in options.variants:
            players = pool.map(partial(measured, simulator, variant, numbers), KINDS.values(), 1)
            report(variant, dict(zip(KINDS, players, strict=True)))
