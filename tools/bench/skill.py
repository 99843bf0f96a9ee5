"""Whether the skill rating is right, on other kinds of player and other deals than it was fitted to."""

import argparse
import math
import tempfile
from collections.abc import Iterable, Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from statistics import mean, pstdev, stdev
from typing import get_args

from edderkopp.teach.judging import JudgedGame
from edderkopp.teach.skill import LEAST_GAMES, Rating, Scale, Tally, rate, scales
from edderkopp.teach.weakness import Weakness, first_missed, weakness
from tools.bench.skill_time import report_times
from tools.remake.scales import GAMES, LEFT_AFTER, left_after, samples
from tools.simulated.driver import Simulator
from tools.simulated.games import judged_games, win_rate
from tools.simulated.kinds import BEGINNERS, TESTED, Kind

VARIANTS = ("spider1", "spider2", "spider4")
KINDS = TESTED | BEGINNERS
COUNTED = 1_000
"""The truth is a player's share of wins in so many deals."""
TRICKS: dict[str, dict[str, float]] = {
    "undoes bad choices": {"undoes": 1},
    "peeks": {"peeks": 0.2},
    "takes hints at random": {"takes_hints": 0.3},
    "takes hints when stuck": {"takes_hints_when_stuck": 0.5},
}
TRICKSTERS = ("sees 3", "sees 5", "sees 8, deals early")
GIVES_UP_AT = 0.5
"""A player who leaves bad games does so once the chance is this share of the opening's."""


def games_of(simulator: Simulator, variant: str, deals: range, kind: Kind) -> list[JudgedGame]:
    return [game.judged for game in judged_games(simulator, kind, variant, deals)]


def ratings(scale: Scale, games: Sequence[JudgedGame], size: int = GAMES) -> list[Rating]:
    return [rate(scale, [Tally.of(game, scale) for game in group if game.choices]) for group in samples(games, size)]


def left_early(game: JudgedGame) -> JudgedGame:
    for index, choice in enumerate(game.choices):
        if choice.best < GIVES_UP_AT * game.choices[0].best:
            return game._replace(choices=game.choices[:index])
    return game


def report_errors(scale: Scale, players: dict[str, list[JudgedGame]], truths: dict[str, float]) -> None:
    def summary(names: Iterable[str], size: int, choices: int = 1_000) -> str:
        played = {name: [left_after(game, choices) for game in players[name]] for name in names}
        pairs = [(rating, truths[name]) for name in played for rating in ratings(scale, played[name], size)]
        error = math.sqrt(mean((rating.skill - truth) ** 2 for rating, truth in pairs))
        held = mean(rating.low <= truth <= rating.high for rating, truth in pairs)
        width = mean(rating.high - rating.low for rating, _ in pairs)
        return f"error {100 * error:4.1f}, the range holds in {held:4.0%} and is {100 * width:2.0f} wide"

    for name, games in players.items():
        said = mean(rating.skill for rating in ratings(scale, games))
        print(f"  {name:<32} wins {truths[name]:4.0%}, rated {said:4.0%}: {summary([name], GAMES)}")
    for size in (LEAST_GAMES, GAMES, 20):
        print(f"  others, after {size:2} games:    {summary(TESTED, size)}")
        print(f"  beginners, after {size:2} games: {summary(BEGINNERS, size)}")
    for choices in LEFT_AFTER:
        print(f"  beginners who leave five games after {choices:2} choices: {summary(BEGINNERS, LEAST_GAMES, choices)}")
    truths = {name: truths[name] for name in TESTED}
    by_wins = math.sqrt(mean(truth * (1 - truth) / GAMES for truth in truths.values()))
    by_guess = pstdev(truths.values())
    print(
        f"  the error of counting {GAMES} games' wins: {100 * by_wins:.1f}; of one guess for all: {100 * by_guess:.1f}"
    )


def report_weaknesses(players: dict[str, list[JudgedGame]]) -> None:
    """A player that sees four moves or fewer is taken to be short-sighted, and one that sees eight or more is not."""

    def named(games: Sequence[JudgedGame]) -> list[Weakness | None]:
        groups = ([choice for game in group for choice in game.choices] for group in samples(games, GAMES))
        return [weakness(choices, GAMES, get_args(Weakness)) for choices in groups]

    def has(kind: Kind, habit: Weakness) -> bool | None:
        if habit != "sight":
            return bool(kind.habits.deals_early if habit == "deal" else kind.habits.turns_at_once)
        return True if kind.sees[1] <= 4 else False if kind.sees[0] >= 8 else None

    for habit in get_args(Weakness):
        shares = {name: mean(each == habit for each in named(games)) for name, games in players.items()}
        found = [share for name, share in shares.items() if has(TESTED[name], habit)]
        laid = {name: share for name, share in shares.items() if has(TESTED[name], habit) is False}
        worst = max(laid, key=laid.__getitem__)
        print(
            f"  {habit:<6} is found in {mean(found):4.0%}, and laid on others in {mean(laid.values()):4.0%};"
            f" at worst {laid[worst]:.0%} ({worst})"
        )
    for name in ("sees 3", "sees 4, plain values"):
        groups = ([choice for game in group for choice in game.choices] for group in samples(players[name], GAMES))
        lengths = [missed.shortest for missed in map(first_missed, groups) if missed]
        print(f"  {name} starts to miss at", {length: lengths.count(length) for length in sorted(set(lengths))})


def report_tricks(scale: Scale, players: dict[str, list[JudgedGame]], tricked: dict[str, list[JudgedGame]]) -> None:
    def change(name: str, games: Sequence[JudgedGame]) -> str:
        pairs = zip(ratings(scale, games), ratings(scale, players[name]), strict=True)
        changes = [100 * (after.skill - before.skill) for after, before in pairs]
        return f"{name}: {mean(changes):+5.1f} ± {stdev(changes) / math.sqrt(len(changes)):.1f}"

    for trick in TRICKS:
        print(f"  {trick:<24}", *(change(name, tricked[f"{name}, {trick}"]) for name in TRICKSTERS), sep="   ")
    leaving = (change(name, [*map(left_early, players[name])]) for name in TRICKSTERS)
    print(f"  {'leaves bad games':<24}", *leaving, sep="   ")


def report(simulator: Simulator, variant: str, options: argparse.Namespace) -> None:
    scale = scales().get(variant)
    if not scale:
        raise SystemExit(f"{variant} has no scale")
    play = partial(games_of, simulator, variant, range(options.first, options.first + options.games))
    count = partial(win_rate, simulator, variant=variant, numbers=range(options.first, options.first + COUNTED))
    tricksters = {
        f"{name}, {trick}": TESTED[name]._replace(habits=TESTED[name].habits._replace(**habits))
        for name in TRICKSTERS
        for trick, habits in TRICKS.items()
        if options.tricks
    }
    with Pool() as pool:
        players = dict(zip(KINDS, pool.map(play, KINDS.values(), 1), strict=True))
        truths = dict(zip(KINDS, pool.map(count, KINDS.values(), 1), strict=True))
        tricked = dict(zip(tricksters, pool.map(play, tricksters.values(), 1), strict=True))
    print(variant)
    report_errors(scale, players, truths)
    report_weaknesses({name: players[name] for name in TESTED})
    if tricked:
        report_tricks(scale, players, tricked)
    print(flush=True)


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench skill", description=__doc__)
    parser.add_argument("variants", nargs="*", default=VARIANTS, help=f"default: {' '.join(VARIANTS)}")
    parser.add_argument("--first", type=int, default=40_001, metavar="N", help="the first deal (default: 40,001)")
    parser.add_argument("--games", type=int, default=300, metavar="N", help="for each player (default: 300)")
    parser.add_argument("--no-tricks", dest="tricks", action="store_false", help="leave out undo, peeking and hints")
    parser.add_argument("--time", action="store_true", help="instead, time Progress and the judging in Chromium")
    options = parser.parse_args(argv)
    if options.time:
        report_times()
        return
    with tempfile.TemporaryDirectory() as folder:
        simulator = Simulator(Path(folder))
        for variant in options.variants:
            report(simulator, variant, options)
