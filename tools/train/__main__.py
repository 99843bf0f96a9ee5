"""Train the wide valuation for one variant by self-play. Run it again with more rounds to go on from where it was."""

import argparse
import tempfile
from pathlib import Path

from edderkopp.rules.dealing import deal
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach.network import shipped_weights
from tools.site.cache import digest
from tools.twin.driver import constants
from tools.twin.program import code_digest
from tools.twin.weights import ship, shipped

from .driver import TRAINS_BROAD, Trainer, sources
from .rounds import Settings, train
from .start import starting_weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("--afresh", action="store_true", help=f"start {TRAINS_BROAD} from its narrow valuation")
    parser.add_argument("--rounds", type=int, default=60, help="in all (default: 60)")
    parser.add_argument("--games", type=int, default=10_000, help="in each round (default: 10000)")
    parser.add_argument("--nodes", type=int, default=2_400, help="for each search (default: 2400)")
    parser.add_argument("--rate", type=float, default=8e-4, help="of learning, at first (default: 0.0008)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ship", action="store_true", help="write the result into the package")
    options = parser.parse_args()
    if options.afresh and options.variant != TRAINS_BROAD:
        parser.error(f"only {TRAINS_BROAD} can start afresh, since the others share its broad weights")
    start = [*shipped(TRAINS_BROAD).wide]
    if options.afresh:
        start = starting_weights(shipped_weights(TRAINS_BROAD), options.seed)
    opening = deal(VARIANTS[options.variant], 1)
    settings = Settings(opening, start, options.games, options.nodes, options.rate, options.seed)
    # Later rounds may have other games, nodes and rates. With other code or another start, it begins again.
    stamp = digest(code_digest(sources()), constants(), repr(start), str(options.seed))
    folder = Path(".cache/train") / f"{options.variant}-{stamp}"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as compiled:
        weights = train(Trainer(Path(compiled)), settings, options.rounds, folder)
    if options.ship:
        ship(options.variant, weights, with_broad=options.variant == TRAINS_BROAD)


if __name__ == "__main__":
    main()
