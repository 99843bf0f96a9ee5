"""Builds and runs the trainer, a program in C++ that plays with the second look and learns from its games."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from edderkopp.rules.position import Position
from edderkopp.search.coach.network import shipped_weights
from tools.twin import driver as twin
from tools.twin.program import Program
from tools.twin.weights import Valuations, shipped

SOURCE = Path(__file__).parent
TRAINS_BROAD = "spider4"
"""The broad weights are learnt from this variant alone. The others fit their fine weights to them."""


class Settings(NamedTuple):
    opening: Position
    """Only its layout counts. The trainer shuffles the cards itself, so no numbered deal is used for training."""
    start: list[int]
    """Wide weights."""
    games: int
    """In each round of the wide valuation, and in all for a guide."""
    nodes: int
    rate: float
    """How far a step moves the weights at first. It shrinks as the training goes on."""
    seed: int


class Learnt(NamedTuple):
    weights: list[int]
    wins: float
    """The share of the games that were won."""
    error: float
    """How far the chances typically were from their targets."""


class Trainer:
    def __init__(self, folder: Path) -> None:
        """Compile it in `folder`."""
        self._program = Program(SOURCE / "main.cpp", sources(), twin.constants(), folder)

    def practise(self, weights: Sequence[int], opening: Position, *, nodes: int, games: int, seed: int) -> bytes:
        """So many games on shuffles of an opening, as `learn` reads them."""
        return self._run(weights, opening, "practise", nodes, 4 * nodes, games, seed)

    def learn(
        self,
        start: Sequence[int],
        opening: Position,
        games: Iterable[Path],
        *,
        states: tuple[Path, Path],
        rate: float,
        seed: int,
    ) -> Learnt:
        """It reads the first of the `states` and writes the second. With no first, it begins at `start`."""
        learns_broad = int(opening.variant.id == TRAINS_BROAD)
        wins, error, *weights = self._run(start, opening, "learn", *states, rate, seed, learns_broad, *games).split()
        return Learnt([*map(int, weights)], float(wins), float(error))

    def guide(self, settings: Settings, games: range, *, states: tuple[Path, Path]) -> list[int]:
        """Fit narrow weights to the choices of the wide ones that the settings start with, in some of their games.

        It reads the first of the `states` and writes the second. With no first, it begins at the variant's own.
        """
        opening, wide, all_games, nodes, rate, seed = settings
        rows = [*Valuations(shipped_weights(opening.variant.id), wide).rows(), twin.encode(opening)]
        fitted = self._program.run(
            rows, "guide", *states, rate, seed, nodes, 4 * nodes, games.start, games.stop, all_games
        )
        return [*map(int, fitted.split())]

    def _run(self, weights: Sequence[int], opening: Position, *arguments: object) -> bytes:
        valuations = Valuations(shipped(opening.variant.id).narrow, weights)
        return self._program.run([*valuations.rows(), twin.encode(opening)], *arguments)


def sources() -> list[Path]:
    return [*twin.sources(), *SOURCE.glob("*.?pp")]
