"""How far a game came, for the words at a dead end."""

from __future__ import annotations

from typing import TypedDict

from ..rules.cards import run_length
from .game import Game


class Achieved(TypedDict):
    turned: int
    hidden: int
    """In the opening."""
    longest: int
    """The longest run on the table, buried or not."""
    moves: int
    """Those that were not undone. Where a game has no hidden cards, there may be nothing else to name."""


def achieved(game: Game) -> Achieved:
    position = game.position
    hidden = game.opening.hidden
    runs = (run_length(up[:end]) for _, up in position.columns for end in range(1, len(up) + 1))
    return Achieved(turned=hidden - position.hidden, hidden=hidden, longest=max(runs, default=0), moves=len(game.line))
