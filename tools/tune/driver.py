"""Builds and runs the coach's twin in C++, which makes the same moves many times as fast."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from edderkopp.rules.cards import SUITS
from edderkopp.rules.position import Cards, Position
from edderkopp.search.coach import advice, explore, features, network, piles, planning, prospect
from edderkopp.search.coach.network import Weights
from edderkopp.search.coach.prospect import Prospect
from edderkopp.search.coach.visible import SUIT_STEP

from .program import Program

SOURCE = Path(__file__).with_name("twin")
_DEFINED_IN_CPP = {"ACE", "KING", "FULL_RUN", "RANK_BITS", "SUIT_STEP", "NO_INPUTS"}


class Twin:
    def __init__(self, folder: Path) -> None:
        """Compile it in `folder`."""
        self._program = Program(SOURCE / "main.cpp", SOURCE.iterdir(), constants(), folder)

    def play(
        self, weights: Weights, openings: Iterable[Position], nodes: int = planning.NODES
    ) -> list[tuple[bool, str]]:
        """For each opening, whether the coach wins it, and its moves."""
        lines = self._program.answers(weights, map(encode, openings), "play", nodes, planning.LAST_RESORT_NODES)
        return [(line[0] == "1", line[2:]) for line in lines]

    def appraise(
        self, weights: Weights, openings: Iterable[Position], nodes: int = planning.NODES
    ) -> list[tuple[bool, list[Prospect]]]:
        """For each opening, whether the coach wins it, and the prospect of each position of its game."""
        lines = self._program.answers(weights, map(encode, openings), "appraise", nodes, planning.LAST_RESORT_NODES)
        rows = ([*map(int, line.split())] for line in lines)
        return [(bool(row[0]), [*map(Prospect, row[1::2], row[2::2])]) for row in rows]

    def practise(
        self, weights: Weights, opening: Position, *, nodes: int, games: int, lambda_: float, seed: int
    ) -> bytes:
        """Play so many shuffles of an opening. `fit.read_evidence` reads the result."""
        return self._program.run([*weights, encode(opening)], "practise", nodes, 2 * nodes, games, lambda_, seed)


def encode(position: Position) -> list[int]:
    def counted(cards: Cards) -> list[int]:
        return [len(cards), *(SUITS.index(card.suit) * SUIT_STEP + card.rank for card in cards)]

    variant = position.variant
    rules = (variant.deals_on_empty, variant.builds_in_suit, variant.moves_any_group, variant.only_kings_on_empty)
    numbers = [variant.columns, variant.foundations, *map(int, rules), len(position.runs)]
    for down, up in position.columns:
        numbers += counted(down) + counted(up)
    return numbers + counted(position.stock)


def constants() -> str:
    """The coach's public numbers as a header, so that the twin has no copy of them to fall out of step."""
    numbers = {
        name: value
        for module in (features, network, piles, explore, planning, advice, prospect)
        for name, value in vars(module).items()
        if isinstance(value, int) and not name.startswith("_") and name not in _DEFINED_IN_CPP
    }
    return "#pragma once\n" + "".join(f"constexpr int {name} = {value};\n" for name, value in numbers.items())
