"""The end of a game that needs no more thought."""

from __future__ import annotations

from ..rules.cards import run_length
from ..rules.moves import Shift, play, shifts
from ..rules.position import Position


def routine_finish(position: Position) -> list[Shift]:
    """Moves that win when every card is face up and dealt, and the obvious move is always right; else nothing."""
    if position.stock or position.hidden or position.awaited is not None:
        return []
    line = []
    while move := _obvious(position):
        line.append(move)
        position = play(position, move)
    return line if position.won else []


def _obvious(position: Position) -> Shift | None:
    """Make a run longer, or else lift a whole run off other cards. Neither can be undone by the other, so it ends."""
    columns = position.columns
    runs = [run_length(column.up) for column in columns]
    best = None
    best_worth = (0, 0)
    for move in shifts(position):
        source, target, size = move
        if size > runs[source]:
            continue
        cards = columns[source].up
        onto = columns[target].up
        whole = size == runs[source]
        if onto and onto[-1].suit == cards[-1].suit:
            joined = runs[target] + size
            priority = 3 if whole else 2
            worth = (priority, joined) if joined > runs[source] else (0, 0)
        else:
            worth = (1, cards[-size].rank) if not onto and whole and size < len(cards) else (0, 0)
        if worth > best_worth:
            best = move
            best_worth = worth
    return best
