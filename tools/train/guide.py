"""Fit a variant's guide to the choices of its second look, and write it into the package."""

import argparse
import tempfile
from pathlib import Path

from edderkopp.rules.dealing import deal
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach.wide_weights import FINE, GUIDE_ENDING
from tools.twin.weights import FOLDER, pack

from .driver import Trainer


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.guide", description=__doc__)
    parser.add_argument("variant", choices=FINE)
    parser.add_argument("--games", type=int, default=20_000, help="default: 20000")
    parser.add_argument("--nodes", type=int, default=10_000, help="for each search (default: 10000)")
    parser.add_argument("--rate", type=float, default=5e-4, help="of learning, at first (default: 0.0005)")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    opening = deal(VARIANTS[options.variant], 1)
    with tempfile.TemporaryDirectory() as compiled:
        trainer = Trainer(Path(compiled))
        stages = trainer.guide(opening, nodes=options.nodes, games=options.games, rate=options.rate, seed=options.seed)
    name = options.variant + GUIDE_ENDING
    (FOLDER / name).write_bytes(pack(name, [weight for stage in stages for weight in stage]))


if __name__ == "__main__":
    main()
