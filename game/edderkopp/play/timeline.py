"""A game's line, to look back on: its moves in cards, the ways back, and tries that leave the game as it is."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Literal, TypedDict

from ..rules.errors import IllegalMoveError
from ..rules.moves import Move, Shift, play
from ..rules.notation import UNDO, Step, items, parse_step
from ..rules.position import Position
from .game import Game
from .gestures import Deal, Drop, intent_of


class MoveDescription(TypedDict):
    """A move as it is put to the player."""

    move: Drop | Deal
    notation: str
    card: str
    """Empty for a deal."""
    onto: str
    """Empty for an empty column."""
    brings: Literal["collect", "turn"] | None
    """Nothing for a deal, whose cards may still be secret."""


class UndoTarget(TypedDict):
    before: Literal["turn", "deal"]
    index: int
    undos: int


def describe_moves(position: Position, moves: Iterable[Move]) -> list[MoveDescription]:
    """The rules replay them, so a move that they refuse raises."""
    line = [*moves]
    return describe_line([*accumulate(line, play, initial=position)], line)


def describe_line(positions: Sequence[Position], moves: Sequence[Move]) -> list[MoveDescription]:
    line = []
    for move, (before, after) in zip(moves, pairwise(positions), strict=True):
        each = MoveDescription(move=intent_of(before, move), notation=str(move), card="", onto="", brings=None)
        if isinstance(move, Shift):
            each["card"] = str(before.columns[move.source].up[-move.size])
            each["onto"] = "".join(map(str, before.columns[move.target].up[-1:]))
            is_collected, is_turned = len(after.runs) > len(before.runs), after.hidden < before.hidden
            each["brings"] = "collect" if is_collected else "turn" if is_turned else None
        line.append(each)
    return line


def undo_targets(game: Game) -> list[UndoTarget]:
    """To before the last turned card and before the last deal, the nearest first."""
    targets: dict[str, UndoTarget] = {}
    for index in reversed(range(len(game.line))):
        before, after = game.positions[index : index + 2]
        if after.secrets < before.secrets:
            kind: Literal["turn", "deal"] = "turn" if after.stock == before.stock else "deal"
            targets.setdefault(kind, UndoTarget(before=kind, index=index, undos=len(game.line) - index))
    return [*targets.values()]


class Trial:
    """Other moves from a position of the line. They end at the first news, which is not to be shown."""

    def __init__(self, game: Game, index: int, tried: str) -> None:
        self.start = game.positions[index]
        self._index = index
        self.game = Game(game.opening, game.number)
        self.game.positions, self.game.line = game.positions[: index + 1], game.line[:index]
        self.game.log = [*self.game.line]
        self.step([*map(parse_step, items(tried))])

    @property
    def moves(self) -> list[Move]:
        return self.game.line[self._index :]

    @property
    def has_news(self) -> bool:
        return self.game.position.secrets < self.start.secrets

    def step(self, steps: Sequence[Step]) -> None:
        for step in steps:
            if step == UNDO and not self.moves:
                raise IllegalMoveError("nothing_to_undo")
            if step != UNDO and self.has_news:
                raise IllegalMoveError("try_over")
            self.game.step(step)
