"""A game: an opening and the log of all that the player did. Everything else is folded from those."""

from __future__ import annotations

from ..rules.cards import UNKNOWN
from ..rules.dealing import deal, random_number
from ..rules.errors import EdderkoppError, IllegalMoveError, InputError, quote
from ..rules.moves import DEAL, Move, Shift, fitting_shift, legal_moves, play
from ..rules.notation import UNDO, UNSTATED, Step, items, parse_number, parse_step
from ..rules.position import Position
from ..rules.unseen import Pick, picked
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
        self.opening = opening
        self.number = number
        self.is_followed = not opening.is_known
        """Whether it has unknown cards, and so is played elsewhere. The log then has picks, which are no moves."""
        self.log: list[Step] = []
        self.line: list[Move] = []
        self.positions = [opening]
        self.undos = 0
        self.picks = 0
        self._undone: list[tuple[Move, Position]] = []
        self._before_picks: list[tuple[int, Position]] = []

    @classmethod
    def deal(cls, variant: str, number: int | str | None = None) -> Game:
        """A numbered deal, or a random one."""
        if number is None:
            number = random_number()
        elif isinstance(number, str):
            number = parse_number(number)
        return cls(deal(find_variant(variant), number), number)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def move_count(self) -> int:
        return len(self.log) - self.picks

    @property
    def score(self) -> int:
        return score_of(self.move_count, len(self.position.runs))

    @property
    def can_undo(self) -> bool:
        return bool(self.line)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def seen(self) -> list[Position]:
        """The positions of the line, less a last one that waits for a pick."""
        return self.positions[:-1] if self.line and self.position.awaited is not None else self.positions

    @property
    def last_pick(self) -> int | None:
        """The column of the latest pick since the last move."""
        return self._before_picks[-1][0] if self._before_picks else None

    @property
    def legal_moves(self) -> list[str]:
        return [str(move) for move in legal_moves(self.position)]

    def play(self, moves: str) -> None:
        """Play moves written in the record's notation. A refused one raises, and those before it stand."""
        if not isinstance(moves, str):
            raise InputError("bad_move", text=quote(moves))
        for item in items(moves):
            try:
                self._take(parse_step(item))
            except EdderkoppError as error:
                where = self.move_count + 1
                raise error.at("move", f"{where} ({item})" if isinstance(error, IllegalMoveError) else where) from None

    def step(self, step: Step | str) -> None:
        """Take one step, which may be given as text, or raise `EdderkoppError` and change nothing."""
        self._take(step if isinstance(step, Shift | Pick) else parse_step(" ".join(items(str(step)))))

    def _take(self, step: Step) -> None:
        if len(self.log) >= MAX_MOVES:
            # One more would make a record that could not be opened again.
            raise IllegalMoveError("too_many_moves", limit=MAX_MOVES)
        if isinstance(step, Pick):
            return self._pick(step)
        if isinstance(step, Shift) or step == DEAL:
            if self.is_followed:
                self.position.require_faces()
            position = self.positions[-1]
            if isinstance(step, Shift) and step.size == UNSTATED:
                step = fitting_shift(position, step.source, step.target)
            self.positions.append(play(position, step))
            self.line.append(step)
            self._undone.clear()
        elif step == UNDO:
            if not self.can_undo:
                raise IllegalMoveError("nothing_to_undo")
            self._undone.append((self.line.pop(), self.positions.pop()))
            self.undos += 1
        else:
            if not self._undone:
                raise IllegalMoveError("nothing_to_redo")
            move, position = self._undone.pop()
            self.line.append(move)
            self.positions.append(position)
        self._before_picks.clear()
        self.log.append(step)
        return None

    def _pick(self, pick: Pick) -> None:
        if pick.card != UNKNOWN:
            after = picked(self.position, pick, len(self.opening.runs))
            self._before_picks.append((pick.column, self.position))
        elif pick.column == self.last_pick:
            _, after = self._before_picks.pop()
        else:
            raise IllegalMoveError("nothing_to_undo")
        self.positions[-1] = after
        self._undone.clear()
        self.log.append(pick)
        self.picks += 1
