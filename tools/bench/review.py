"""Whether the review is right, by playing out both choices of each mistake that it names; or how long it takes."""

import argparse
import math
import statistics
import tempfile
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from pathlib import Path
from random import Random

from edderkopp.play.game import Game
from edderkopp.play.record import to_record
from edderkopp.rules.moves import Move, play
from edderkopp.rules.position import Position
from edderkopp.search.coach import sight
from edderkopp.search.coach.network import shipped_weights
from edderkopp.teach.mistakes import Mistake
from edderkopp.teach.review import review
from tools.bench.solver import deal_range
from tools.players import careless_game, reshuffled
from tools.tune.driver import Twin

TIMED_MOVES = 200
TIMED_GAMES = 5
TIMED_DEALS = range(1, 1001)


def mistakes_in(game: Game) -> list[Mistake]:
    _, summary = review([*map(sight, game.positions)], game.line)
    return summary.mistakes


def points_lost(twin: Twin, position: Position, mistake: Mistake, shuffles: int, nodes: int) -> float:
    """How many more of the same shuffles, in a hundred, the coach wins after the better plan."""
    chance = Random(mistake.index)
    starts = [reshuffled(position, chance) for _ in range(shuffles if position.secrets else 1)]

    def wins(moves: Sequence[Move]) -> int:
        after = [reduce(play, moves, start) for start in starts]
        return sum(won for won, _ in twin.play(shipped_weights(position.variant.id), after, nodes))

    return 100 * (wins(mistake.better) - wins(mistake.played)) / len(starts)


def report_mistakes(twin: Twin, variant: str, numbers: range, shuffles: int, nodes: int) -> None:
    named = [(game, each) for game in (careless_game(variant, n) for n in numbers) for each in mistakes_in(game)]
    lost = [points_lost(twin, game.positions[each.index], each, shuffles, nodes) for game, each in named]
    own = sum(len(mistakes_in(game)) for game in coach_games(twin, variant, numbers))
    print(f"{variant:<12}{len(numbers)} games: {own} mistakes named in the coach's, {len(lost)} in the careless one's")
    if len(lost) > 1:
        print(
            f"  {100 * sum(each > 0 for each in lost) / len(lost):.0f} % of these do worse,"
            f" by {statistics.mean(lost):.1f} ± {statistics.stdev(lost) / math.sqrt(len(lost)):.1f} points in all;"
            f" the review said {100 * statistics.mean(each.cost for _, each in named):.1f}",
            flush=True,
        )


def coach_games(twin: Twin, variant: str, numbers: range) -> Iterator[Game]:
    games = [Game.deal(variant, number) for number in numbers]
    for game, (_, moves) in zip(games, twin.play(shipped_weights(variant), [g.opening for g in games]), strict=True):
        game.play(moves)
        yield game


def report_times(variant: str) -> None:
    from tools.bare_page import browser_engine, permit  # The other runs need no Playwright.

    played = (careless_game(variant, number) for number in TIMED_DEALS)
    if not (games := [*islice((game for game in played if len(game.line) >= TIMED_MOVES), TIMED_GAMES)]):
        raise SystemExit(f"{variant}: no game has {TIMED_MOVES} moves")
    times = []
    with browser_engine() as engine:
        for game in games:
            record = to_record(game) | {"moves": " ".join(map(str, game.line[:TIMED_MOVES]))}
            slices = [engine.ask({"op": "begin", "job": 1, "kind": "review", "permit": permit("review", record)})]
            while "answer" in slices[-1].reply:
                slices.append(engine.ask({"op": "advance", "job": 1}))
            if "problem" in slices[-1].reply:
                raise SystemExit(f"no review: {slices[-1].reply}")
            times.append([seconds for _, seconds in slices])
    totals = [*map(sum, times)]
    print(
        f"{variant:<12}{len(totals)} games of {TIMED_MOVES} moves: median {statistics.median(totals):.1f} s,"
        f" slowest {max(totals):.1f} s; longest slice {max(map(max, times)):.2f} s",
        flush=True,
    )


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench review", description=__doc__)
    parser.add_argument("variants", nargs="*", default=["spider2", "spider4"], help="default: spider2 spider4")
    parser.add_argument("--deals", type=deal_range, default="1-50", metavar="N-M", help="default: 1-50")
    parser.add_argument("--shuffles", type=int, default=100, metavar="N", help="for each mistake (default: 100)")
    parser.add_argument("--nodes", type=int, default=1500, metavar="N", help="a search in a play-out (default: 1500)")
    parser.add_argument("--time", action="store_true", help=f"instead, time games of {TIMED_MOVES} moves in Chromium")
    options = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as folder:
        twin = None if options.time else Twin(Path(folder))
        for variant in options.variants:
            if twin:
                report_mistakes(twin, variant, options.deals, options.shuffles, options.nodes)
            else:
                report_times(variant)
