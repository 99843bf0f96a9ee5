"""Whether the chances are true: for each tenth of the scale, how often the coach then wins, less what was said."""

import argparse
import tempfile
from pathlib import Path
from statistics import mean

from edderkopp.rules.variants import VARIANTS
from edderkopp.teach.chances import read_off
from tools.bench.solver import deal_range
from tools.tune.appraisals import Appraisal, appraisals
from tools.tune.driver import Twin

LEAST_GAMES = 100


def errors(variant: str, games: list[Appraisal]) -> list[list[list[float]]]:
    """For each tenth, for each game that passes through it, the error at each of its positions there."""
    tenths: list[list[list[float]]] = [[] for _ in range(10)]
    for won, line in games:
        said = [read_off(variant, found) for found in line]
        for tenth, passing in enumerate(tenths):
            if here := [won - chance for chance in said if min(int(chance * 10), 9) == tenth]:
                passing.append(here)
    return tenths


def report(variant: str, games: list[Appraisal]) -> None:
    tenths = errors(variant, games)
    rows = {
        "games": [f"{len(passing):6}" for passing in tenths],
        "on entering": [_cell(passing, [game[0] for game in passing]) for passing in tenths],
        "all positions": [_cell(passing, [error for game in passing for error in game]) for passing in tenths],
    }
    print(f"{variant:<16}" + "".join(f"{10 * tenth:4}– " for tenth in range(10)))
    for name, cells in rows.items():
        print(f"  {name:<14}{''.join(cells)}", flush=True)


def _cell(passing: list[list[float]], counted: list[float]) -> str:
    return f"{100 * mean(counted):+6.1f}" if len(passing) >= LEAST_GAMES else " " * 6


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench chances", description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS), help="default: all")
    parser.add_argument("--deals", type=deal_range, default="5001-7000", metavar="N-M", help="default: 5001-7000")
    options = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as folder:
        twin = Twin(Path(folder))
        for variant in options.variants:
            report(variant, appraisals(twin, variant, options.deals))
