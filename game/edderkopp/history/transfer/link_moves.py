"""The cards and the moves in a link. A move is written as its place among those that the rules allow just then."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, Literal

from ...play.game import Game
from ...play.record import from_record
from ...rules.cards import ACE, KING, SUITS, UNKNOWN, Card
from ...rules.errors import InputError
from ...rules.moves import Move, legal_moves
from ...rules.notation import MOST_CARDS, REDO, UNDO, format_column, format_items, parse_step
from ...rules.position import Column
from ...rules.unseen import Pick
from ...rules.variants import VARIANTS
from .bits import BitReader, BitWriter

MOST_STEPS = 20_000
"""In all the logs of one link."""

_CARDS = [UNKNOWN, *(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))]
_FACES = [str(card) for card in _CARDS]
_PICK: Final = "pick"


class MoveWriter(BitWriter):
    _steps = 0

    def variant(self, variant: str) -> None:
        self.number(list(VARIANTS).index(variant))

    def opening(self, play: Game) -> None:
        """A deal's number, or else 0 and the cards."""
        self.variant(play.opening.variant.id)
        self.number(play.number or 0)
        if play.number is None:
            for down, up in play.opening.columns:
                self._cards(down)
                self._cards(up)
            self._cards(play.opening.stock)

    def log(self, start: Game, moves: str) -> None:
        steps = [*map(parse_step, moves.split())]
        self._steps += len(steps)
        if self._steps > MOST_STEPS:
            raise InputError("too_much_for_link")
        self.number(len(steps))
        play = Game(start.opening)
        for step in steps:
            if isinstance(step, Pick):
                self.choice(_PICK, _options(play))
                self.choice(step.column, range(len(play.position.columns)))
                self.choice(str(step.card), _FACES)
            else:
                self.choice(step, _options(play))
            play.step(step)

    def _cards(self, cards: Sequence[Card]) -> None:
        self.number(len(cards))
        for card in cards:
            self.choice(str(card), _FACES)


class MoveReader(BitReader):
    _steps = 0

    def variant(self) -> str:
        index = self.number()
        if index >= len(VARIANTS):
            raise InputError("newer_data")
        return list(VARIANTS)[index]

    def opening(self) -> Game:
        variant = self.variant()
        if number := self.number():
            return Game.deal(variant, str(number))
        columns = [format_column(Column(self._cards(), self._cards())) for _ in range(VARIANTS[variant].columns)]
        return from_record({"variant": variant, "columns": columns, "stock": format_items(self._cards())})

    def log(self, start: Game) -> Game:
        """Played by the rules from that game's opening."""
        count = self.number(MOST_STEPS - self._steps)
        self._steps += count
        play = Game(start.opening, start.number)
        for _ in range(count):
            step = self.choice(_options(play))
            if step == _PICK:
                play.step(Pick(self.choice(range(len(play.position.columns))), self.choice(_CARDS)))
            else:
                play.step(step)
        return play

    def _cards(self) -> tuple[Card, ...]:
        return tuple(self.choice(_CARDS) for _ in range(self.number(MOST_CARDS)))


def _options(play: Game) -> list[Move | Literal["u", "r", "pick"]]:
    """Their order is part of the format. There are always fewer than 512, so a step takes at most 9 bits."""
    options: list[Move | Literal["u", "r", "pick"]] = [UNDO, REDO, *legal_moves(play.position)]
    return [*options, _PICK] if play.is_followed else options
