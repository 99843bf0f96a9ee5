"""A game: an opening and the log of all that the player did. Everything else is folded from those."""

from __future__ import annotations

from ..rules.dealing import deal, random_number
from ..rules.errors import EdderkoppError, IllegalMoveError
from ..rules.moves import Move, Shift, fitting_shift, legal_moves, play
from ..rules.notation import REDO, UNDO, UNSTATED, Step, items, parse_step
from ..rules.position import Position
from ..rules.variants import find_variant

MAX_MOVES = 100_000
STARTING_SCORE = 500
MOVE_COST = 1
RUN_BONUS = 100


def score_of(moves: int, runs: int) -> int:
    return STARTING_SCORE - MOVE_COST * moves + RUN_BONUS * runs


class Game:
    """`log` is every step, undos included. `line` is the moves that stand, and `positions[n]` follows `n` of them."""

    def __init__(self, opening: Position, number: int | None = None) -> None:
        self.number = number
        self.log: list[Step] = []
        self.line: list[Move] = []
        self.positions = [opening]
        self.undos = 0
        self._undone: list[tuple[Move, Position]] = []

    @classmethod
    def deal(cls, variant: str, number: int | None = None) -> Game:
        """A numbered deal, or a random one."""
        number = random_number() if number is None else number
        return cls(deal(find_variant(variant), number), number)

    @property
    def opening(self) -> Position:
        return self.positions[0]

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def move_count(self) -> int:
        return len(self.log)

    @property
    def score(self) -> int:
        return score_of(self.move_count, len(self.position.runs))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def legal_moves(self) -> list[str]:
        return [str(move) for move in legal_moves(self.position)]

    def play(self, moves: str) -> None:
        """Play moves written in the record's notation. A refused one raises, and those before it stand."""
        for item in items(moves):
            try:
                self.step(parse_step(item))
            except EdderkoppError as error:
                where = self.move_count + 1
                raise error.at("move", f"{where} ({item})" if isinstance(error, IllegalMoveError) else where) from None

    def step(self, step: Step) -> None:
        """Take one step, or raise `IllegalMoveError` and change nothing."""
        if len(self.log) >= MAX_MOVES:
            # One more would make a record that could not be opened again.
            raise IllegalMoveError("too_many_moves", limit=MAX_MOVES)
        if isinstance(step, Shift) or (step != UNDO and step != REDO):
            position = self.positions[-1]
            if isinstance(step, Shift) and step.size == UNSTATED:
                step = fitting_shift(position, step.source, step.target)
            self.positions.append(play(position, step))
            self.line.append(step)
            self._undone.clear()
        elif step == UNDO:
            if not self.line:
                raise IllegalMoveError("nothing_to_undo")
            self._undone.append((self.line.pop(), self.positions.pop()))
            self.undos += 1
        else:
            if not self._undone:
                raise IllegalMoveError("nothing_to_redo")
            move, position = self._undone.pop()
            self.line.append(move)
            self.positions.append(position)
        self.log.append(step)
