"""Fit the curves that turn the coach's value into a chance of winning. Run it after any change to the coach."""

import argparse
import json
import tempfile
from pathlib import Path

import numpy as np

from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach.network import SCALE
from edderkopp.search.coach.prospect import WINNING
from edderkopp.teach import chances

from .appraisals import Appraisal, appraisals, from_careless_play
from .driver import Twin

CURVES = Path(chances.__file__).with_name("curves.json")
FROM_THE_DEAL, FROM_CARELESS_PLAY = range(2_000_001, 2_003_001), range(3_000_001, 3_001_001)
SHRINKAGE = 20.0
"""How many positions' worth of evidence says that a stage's curve is like the others."""
NEWTON_STEPS = 25


def fit(games: list[Appraisal]) -> list[list[float]]:
    """Logistic regression: one line that all stages share, and a small departure from it for each."""
    rows = [(stage, value / SCALE, won) for won, line in games for stage, value in line if stage != WINNING]
    stages, values, wins = map(np.array, zip(*rows, strict=True))
    each_stage = np.hstack([np.ones((WINNING, 1)), np.eye(WINNING)])
    design = np.hstack([each_stage[stages], each_stage[stages] * values[:, None]])
    prior = np.diag(np.tile([1e-3, *[SHRINKAGE] * WINNING], 2))
    weights = np.zeros(len(prior))
    for _ in range(NEWTON_STEPS):
        said = 1 / (1 + np.exp(-design @ weights))
        curvature = design.T @ (design * (said * (1 - said))[:, None]) + prior
        weights += np.linalg.solve(curvature, design.T @ (wins - said) - prior @ weights)
    curves: list[list[float]] = (each_stage @ weights.reshape(2, -1).T).round(3).tolist()
    return curves


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tune.calibrate", description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS), help="default: all")
    curves = json.loads(CURVES.read_text())
    with tempfile.TemporaryDirectory() as folder:
        twin = Twin(Path(folder))
        for variant in parser.parse_args().variants:
            games = appraisals(twin, variant, FROM_THE_DEAL)
            curves[variant] = fit(games + appraisals(twin, variant, FROM_CARELESS_PLAY, from_careless_play))
            lines = (f'"{name}": {json.dumps(curves[name], separators=(",", ":"))}' for name in sorted(curves))
            CURVES.write_text("{\n" + ",\n".join(lines) + "\n}\n")
            print(variant, flush=True)


if __name__ == "__main__":
    main()
