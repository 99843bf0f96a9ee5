"""The positions that exercises are mined from."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from edderkopp.play.game import Game
from edderkopp.play.record import Record, to_record
from edderkopp.rules.moves import DEAL
from edderkopp.rules.position import Position
from tools.simulated.driver import Simulator
from tools.simulated.kinds import Kind

PLAYER = Kind((3, 10))
"""It leaves tables as untidy as a person's, and yet comes far enough to have empty columns."""


class Met(NamedTuple):
    """A position from a game."""

    position: Position
    number: int
    moves: int
    """How many had been made."""

    @property
    def tallest(self) -> int:
        """The most face-up cards in a column."""
        return max(len(column.up) for column in self.position.columns)

    def record(self, kind: str) -> Record:
        name = f"{kind}/{self.position.variant.id}-{self.number}-{self.moves}"
        return to_record(Game(self.position)) | {"name": name}


def positions_met(simulator: Simulator, variant: str, numbers: range) -> Iterator[Met]:
    """Those just after news or an emptied column, and those just before a deal."""
    games = [Game.deal(variant, number) for number in numbers]
    logs = simulator.play(PLAYER, [game.opening for game in games])
    for number, game, (_, log) in zip(numbers, games, logs, strict=True):
        game.play(log)
        for moves, position in enumerate(game.positions[1:-1], 1):
            before = game.positions[moves - 1]
            if position.secrets < before.secrets or _empties(position) > _empties(before) or game.line[moves] == DEAL:
                yield Met(position, number, moves)


def deal_of(exercise: Record) -> int:
    """The number of the deal that it was met in."""
    return int(exercise["name"].split("-")[-2])


def _empties(position: Position) -> int:
    return sum(not column.height for column in position.columns)


def batches(numbers: range, size: int) -> list[range]:
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]


def as_lines(records: Iterable[Record]) -> str:
    return "".join(json.dumps(record, separators=(",", ":")) + "\n" for record in records)
