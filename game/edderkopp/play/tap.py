"""Where a tap sends a card: the place that a good player would pick."""

from __future__ import annotations

from ..rules.cards import run_length
from ..rules.moves import Shift, misfit
from .game import Game

_SAME_SUIT, _OTHER_SUIT, _EMPTY = range(3)


def places(game: Game, source: int, size: int) -> list[int]:
    """The columns that take the top `size` cards of `source`, best first.

    The same suit comes first, and the longest run there, which is the one that completes if any does. Then another
    suit, covering the shortest run, then an empty column. Columns that these cards have just left come last, so that
    tapping again tries each place in turn.
    """
    variant = game.position.variant
    columns = game.position.columns
    card = columns[source].up[-size]
    left = _columns_just_left(game, source, size)

    def preference(target: int) -> tuple[int, int, int, int]:
        cards = columns[target].up
        if not cards:
            kind = _EMPTY
            length = 0
        elif cards[-1].suit == card.suit:
            kind = _SAME_SUIT
            length = -run_length(cards)
        else:
            kind = _OTHER_SUIT
            length = run_length(cards)
        return (-left.index(target) if target in left else -len(left), kind, length, target)

    fits = (index for index, column in enumerate(columns) if index != source and not misfit(variant, card, column))
    return sorted(fits, key=preference)


def tap_places(game: Game, source: int, size: int) -> list[int]:
    """The same, but a whole column is not sent to an empty one, which would only cost a point."""
    columns = game.position.columns
    return [target for target in places(game, source, size) if columns[target].up or size < columns[source].height]


def tap_refusal(game: Game, source: int, size: int) -> str:
    """The code for a tap with no such place."""
    return "own_column" if places(game, source, size) else "no_place"


def _columns_just_left(game: Game, source: int, size: int) -> list[int]:
    """Where the latest moves took these same cards from, the most recent first."""
    left: list[int] = []
    for move in reversed(game.line[-len(game.position.columns) :]):
        if not isinstance(move, Shift) or (move.target, move.size) != (source, size):
            break
        source = move.source
        left.append(source)
    return left
