"""Takes detours out of a line: where a card moves twice, one move may do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from ...rules.errors import IllegalMoveError
from ...rules.moves import DEAL, Move, Shift, play
from ...rules.position import Column, Position

_REACH = 30
"""Within how many moves a changed line has to rejoin the old one."""
_MOVES_PER_SLICE = 100


class _Aim(NamedTuple):
    """A shift described by card ids, so that it keeps its sense when earlier moves change."""

    card: int
    onto: int | None
    """None for an empty column."""
    target: int
    """Which column that was, to choose among empty ones."""


_WAIT = _Aim(-1, None, -1)
"""An aim that is met by doing nothing."""
_Plan = list[_Aim | None]
"""None stands for a deal."""


def shortening(start: Position, line: Sequence[Move]) -> Iterator[list[Move]]:
    """Lines to the same end, each no longer than the last: one after each slice of work."""
    moves = list(line)
    positions = list(accumulate(moves, play, initial=start))
    aims = list(map(_aim, positions, moves))
    for first in reversed(range(len(moves))):
        for plan in _plans(aims[first : first + _REACH]):
            if found := _rejoin(plan, positions[first], positions[first + 1 : first + _REACH + 1]):
                replaced, shortcut, through = found
                moves[first : first + replaced] = shortcut
                aims[first : first + replaced] = map(_aim, through, shortcut)
                positions[first : first + replaced] = through
                break
        if first % _MOVES_PER_SLICE == 0:
            yield moves.copy()


def _aim(position: Position, move: Move) -> _Aim | None:
    if not isinstance(move, Shift):
        return None
    card = position.columns[move.source].up[-move.size]
    return _Aim(card.id, _top(position.columns[move.target]), move.target)


def _top(column: Column) -> int | None:
    return column.up[-1].id if column.up else None


def _plans(aims: _Plan) -> Iterator[_Plan]:
    """If the first card to move moves again: the line with that card left to wait, and with it sent straight there."""
    first = aims[0] if aims else None
    if first:
        rest = aims[1:]
        if again := next((aim for aim in rest if aim and aim.card == first.card), None):
            yield [_WAIT, *rest]
            yield [again, *rest]


def _rejoin(plan: _Plan, position: Position, old: list[Position]) -> tuple[int, list[Move], list[Position]] | None:
    """Follow a plan until it meets the old line in fewer moves.

    Returns how many old moves that replaces, the new moves, and the positions that they are played from.
    """
    moves: list[Move] = []
    through: list[Position] = []
    for done, (aim, expected) in enumerate(zip(plan, old, strict=True), 1):
        try:
            move: Move | None = DEAL if aim is None else _shift(position.columns, aim)
            if move:
                moves.append(move)
                through.append(position)
                position = play(position, move)
        except (IllegalMoveError, LookupError):
            return None
        if len(moves) < done and position.columns == expected.columns:
            return done, moves, through
    return None


def _shift(columns: Sequence[Column], aim: _Aim) -> Shift | None:
    """The shift that meets the aim, or None if none is needed. Raises `LookupError` if a card is out of reach."""
    if aim is _WAIT:
        return None
    for source, (down, up) in enumerate(columns):
        ids = [card.id for card in up]
        if aim.card not in ids:
            continue
        under = ids.index(aim.card)
        beneath = up[:under] or down
        lies_on = beneath[-1].id if beneath else None
        if lies_on == aim.onto:
            return None
        for target in (aim.target, *range(len(columns))):
            if _top(columns[target]) == aim.onto:
                return Shift(source, target, len(ids) - under)
    raise LookupError(aim)
