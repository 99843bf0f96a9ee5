"""A game's line, to look back on: its moves in cards, and how far back it is worth going."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Literal, TypedDict

from ..rules.moves import Move, Shift, play
from ..rules.position import Position
from .game import Game
from .gestures import Deal, Drop, intent_of


class MoveDescription(TypedDict):
    """A move as it is put to the player."""

    move: Drop | Deal
    card: str
    """Empty for a deal."""
    onto: str
    """Empty for an empty column."""
    brings: Literal["collect", "turn"] | None
    """What the move achieves. None for a deal, so that it tells nothing of hidden cards."""


class UndoTarget(TypedDict):
    """A position of the line to undo to: the one just before a card was turned or a row was dealt."""

    before: Literal["turn", "deal"]
    index: int
    undos: int


def describe_moves(position: Position, moves: Iterable[Move]) -> list[MoveDescription]:
    """Moves from a position. The rules replay them, so a move that they refuse raises."""
    line = [*moves]
    return describe_line([*accumulate(line, play, initial=position)], line)


def describe_line(positions: Sequence[Position], moves: Sequence[Move]) -> list[MoveDescription]:
    """Moves whose positions are known: `positions[n]` follows `n` of them."""
    line = []
    for move, (before, after) in zip(moves, pairwise(positions), strict=True):
        each = MoveDescription(move=intent_of(before, move), card="", onto="", brings=None)
        if isinstance(move, Shift):
            each["card"] = str(before.columns[move.source].up[-move.size])
            each["onto"] = "".join(map(str, before.columns[move.target].up[-1:]))
            if len(after.runs) > len(before.runs):
                each["brings"] = "collect"
            elif after.hidden < before.hidden:
                each["brings"] = "turn"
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
