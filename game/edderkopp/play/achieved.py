"""How far a game came, for the words at a dead end."""

from __future__ import annotations

from typing import TypedDict

from ..rules.cards import run_length
from ..rules.position import Position


class Achieved(TypedDict):
    turned: int
    hidden: int
    """In the opening."""
    longest: int
    """The longest run on the table, buried or not."""


def achieved(opening: Position, position: Position) -> Achieved:
    runs = (run_length(up[:end]) for _, up in position.columns for end in range(1, len(up) + 1))
    return Achieved(turned=opening.hidden - position.hidden, hidden=opening.hidden, longest=max(runs, default=0))
