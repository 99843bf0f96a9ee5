"""Builds and runs the trainer, a program in C++ that plays with the second look and learns from its games."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from edderkopp.rules.position import Position
from edderkopp.search.coach.network import Weights, shipped_weights
from tools.twin import driver as twin
from tools.twin.program import Program
from tools.twin.weights import Valuations, shipped

SOURCE = Path(__file__).parent
TRAINS_BROAD = "spider4"
"""The broad weights are learnt from this variant alone. The others fit their fine weights to them."""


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

    def guide(self, opening: Position, *, nodes: int, games: int, rate: float, seed: int) -> Weights:
        """The variant's narrow weights, fitted to the choices of its shipped second look."""
        variant = opening.variant.id
        start = Valuations(shipped_weights(variant), shipped(variant).wide)
        fitted = self._program.run([*start.rows(), twin.encode(opening)], "guide", nodes, 4 * nodes, games, seed, rate)
        return [[*map(int, stage.split())] for stage in fitted.splitlines()]

    def _run(self, weights: Sequence[int], opening: Position, *arguments: object) -> bytes:
        valuations = Valuations(shipped(opening.variant.id).narrow, weights)
        return self._program.run([*valuations.rows(), twin.encode(opening)], *arguments)


def sources() -> list[Path]:
    return [*twin.sources(), *SOURCE.glob("*.?pp")]
