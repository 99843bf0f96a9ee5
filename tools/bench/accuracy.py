"""Whether the accuracy orders players as their wins do, and whether luck moves it, on deals that it was not set on."""

import argparse
import math
import tempfile
from collections.abc import Sequence
from functools import partial
from itertools import combinations
from multiprocessing import Pool
from pathlib import Path
from statistics import correlation, mean
from typing import NamedTuple

from edderkopp.play.game import Game
from edderkopp.search.coach import sight
from edderkopp.search.work import finish
from edderkopp.teach.accuracy import accuracy, stretches
from tools.bench.skill import COUNTED, KINDS
from tools.simulated.driver import Simulator
from tools.simulated.games import win_rate
from tools.simulated.kinds import Kind

VARIANTS = ("spider1", "spider2", "spider4", "spiderette1", "spiderette2", "spiderette4")


class Measured(NamedTuple):
    wins: float
    are_won: list[bool]
    figures: list[int | None]
    """These two are by deal."""

    @property
    def accuracy(self) -> float:
        return mean(figure for figure in self.figures if figure is not None)

    def on(self, deals: Sequence[int]) -> "Measured":
        return Measured(self.wins, [self.are_won[deal] for deal in deals], [self.figures[deal] for deal in deals])


def measured(simulator: Simulator, variant: str, numbers: range, kind: Kind) -> Measured:
    games = [Game.deal(variant, number) for number in numbers]
    for game, (_, log) in zip(games, simulator.play(kind, [game.opening for game in games]), strict=True):
        game.play(log)
    lines = [([*map(sight, game.positions)], game.line) for game in games]
    searched = [
        seen
        for sights, moves in lines
        for stretch in stretches(sights)
        for seen in (sights[stretch.start], sights[stretch.start].after_all(moves[stretch.start : stretch.stop]))
    ]
    with simulator.searching(searched):
        figures = [finish(accuracy(sights, moves)) for sights, moves in lines]
    wins = win_rate(simulator, kind, variant, range(numbers.start, numbers.start + COUNTED))
    return Measured(wins, [game.won for game in games], figures)


def by_luck(player: Measured, everybody: Sequence[Measured]) -> tuple[float, float]:
    """What the luckier half of the deals adds to its wins and its accuracy. A deal is lucky if many others win it."""
    deals = range(len(player.are_won))
    in_order = sorted(deals, key=lambda deal: sum(other.are_won[deal] for other in everybody if other is not player))
    unlucky = player.on(in_order[: len(deals) // 2])
    lucky = player.on(in_order[len(deals) // 2 :])
    return mean(lucky.are_won) - mean(unlucky.are_won), lucky.accuracy - unlucky.accuracy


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
    everybody = [*players.values()]
    wins = [player.wins for player in everybody]
    figures = [player.accuracy for player in everybody]
    wins_by_luck, figures_by_luck = zip(*(by_luck(player, everybody) for player in everybody), strict=True)
    ranks = ([sorted(values).index(value) for value in values] for values in (wins, figures))
    print(
        f"  {in_order} of {len(apart)} pairs whose wins differ are in order; rank correlation {correlation(*ranks):.2f}"
    )
    print(
        f"  luck adds {100 * mean(wins_by_luck):+.1f} to the wins, and {mean(figures_by_luck):+.1f} to the accuracy",
        flush=True,
    )


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench accuracy", description=__doc__)
    parser.add_argument("variants", nargs="*", default=VARIANTS, help=f"default: {' '.join(VARIANTS)}")
    parser.add_argument("--first", type=int, default=40_001, metavar="N", help="the first deal (default: 40,001)")
    parser.add_argument("--games", type=int, default=300, metavar="N", help="for each player (default: 300)")
    options = parser.parse_args(argv)
    numbers = range(options.first, options.first + options.games)
    with tempfile.TemporaryDirectory() as folder, Pool() as pool:
        simulator = Simulator(Path(folder))
        for variant in options.variants:
            players = pool.map(partial(measured, simulator, variant, numbers), KINDS.values(), 1)
            report(variant, dict(zip(KINDS, players, strict=True)))
