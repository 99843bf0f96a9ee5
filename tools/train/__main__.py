"""Train one variant's wide valuation by self-play, and then its guide. Run it again to go on from where it was."""

import argparse
import tempfile
from pathlib import Path

from edderkopp.rules.dealing import deal
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach.network import shipped_weights
from edderkopp.search.coach.wide_weights import GUIDES
from tools.site.cache import digest
from tools.twin.driver import constants
from tools.twin.program import code_digest
from tools.twin.weights import ship, shipped

from .driver import TRAINS_BROAD, Settings, Trainer, sources
from .rounds import fit_guide, train
from .start import starting_weights

GUIDE_GAMES = 20_000
GUIDE_NODES = 10_000
GUIDE_RATE = 5e-4


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("--afresh", action="store_true", help=f"start {TRAINS_BROAD} from its narrow valuation")
    parser.add_argument("--rounds", type=int, default=60, help="in all (default: 60)")
    parser.add_argument("--games", type=int, default=10_000, help="in each round (default: 10000)")
    parser.add_argument("--nodes", type=int, default=2_400, help="for each search (default: 2400)")
    parser.add_argument("--rate", type=float, default=8e-4, help="of learning, at first (default: 0.0008)")
    parser.add_argument("--guide", type=int, metavar="GAMES", help=f"default: {GUIDE_GAMES} if it has a guide, or none")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ship", action="store_true", help="fit the guide, and write the result into the package")
    options = parser.parse_args()
    if options.afresh and options.variant != TRAINS_BROAD:
        parser.error(f"only {TRAINS_BROAD} can start afresh, since the others share its broad weights")
    start = [*shipped(TRAINS_BROAD).wide]
    if options.afresh:
        start = starting_weights(shipped_weights(TRAINS_BROAD), options.seed)
    opening = deal(VARIANTS[options.variant], 1)
    settings = Settings(opening, start, options.games, options.nodes, options.rate, options.seed)
    # Later rounds may have other games, nodes and rates. With other code or another start, it begins again.
    narrow = shipped(options.variant).narrow
    stamp = digest(code_digest(sources()), constants(), repr(narrow), repr(start), str(options.seed))
    folder = Path(".cache/train") / f"{options.variant}-{stamp}"
    guide_games = options.guide
    if guide_games is None:
        guide_games = GUIDE_GAMES if options.variant in GUIDES else 0
    with tempfile.TemporaryDirectory() as compiled:
        trainer = Trainer(Path(compiled))
        wide = train(trainer, settings, options.rounds, folder)
        if options.ship:
            guiding = Settings(opening, wide, guide_games, GUIDE_NODES, GUIDE_RATE, options.seed)
            guide = fit_guide(trainer, guiding, folder / f"guide-{digest(repr(guiding))}")
            ship(options.variant, wide, guide, with_broad=options.variant == TRAINS_BROAD)


if __name__ == "__main__":
    main()
