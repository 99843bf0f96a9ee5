"""A plan told as hints: each move with the point that it serves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...rules.moves import DEAL, Move, Shift
from .visible import Sight, run_start

REASONS = ("turn", "collect", "empty", "join", "prepare", "fill", "deal")
"""The points that a hint may have; docs/coach.md gives their meanings."""


class Hint(NamedTuple):
    """A move that is number `step` of the `steps` that lead to the point `reason` in `column` (from 0)."""

    move: Move
    reason: str
    column: int | None
    step: int
    steps: int


def explain(moves: Sequence[Move], sights: Sequence[Sight]) -> list[Hint]:
    """A hint for each move of a plan; `sights` are what is seen before each."""
    hints: list[Hint] = []
    for index in range(len(moves)):
        if point := _point(moves[index:], sights[index]):
            stretch = moves[len(hints) : index + 1]
            hints += [Hint(move, *point, step, len(stretch)) for step, move in enumerate(stretch, 1)]
    return hints


def _point(moves: Sequence[Move], before: Sight) -> tuple[str, int | None] | None:
    """What the first of a plan's remaining moves achieves, or None if it only serves a later one."""
    move, *later = moves
    if not isinstance(move, Shift):
        return "deal", None
    after = before.after(move)
    source, target = after.columns[move.source], after.columns[move.target]
    held = len(before.columns[move.target].faces)
    if len(after.collected) > len(before.collected):
        return "collect", move.target if len(target.faces) < held + move.size else move.source
    if not source.faces:
        return "turn" if source.hidden else "empty", move.source
    if DEAL not in later:
        return None
    shifts = [shift for shift in later if isinstance(shift, Shift)]
    if not held and before.must_fill and all(shift.source != move.target for shift in shifts):
        return "fill", move.target
    if run_start(target.faces, len(target.faces)) < held:
        return "join", move.target
    return None if shifts else ("prepare", None)
