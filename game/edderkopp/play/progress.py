"""How far a game has come, for the chart in its review and for the words at a dead end."""

from __future__ import annotations

from itertools import pairwise
from typing import TypedDict

from ..rules.cards import FULL_RUN, run_length
from ..rules.position import Position

_LINKS_IN_A_RUN = FULL_RUN - 1


def progress(opening: Position, position: Position) -> int:
    """A percentage of what winning takes: turning every card and linking every run."""
    work = opening.hidden + _LINKS_IN_A_RUN * opening.variant.foundations
    return 100 * (opening.hidden - position.hidden + _links(position)) // work


class Achieved(TypedDict):
    turned: int
    hidden: int
    """In the opening."""
    longest: int
    """The longest run on the table, buried or not."""


def achieved(opening: Position, position: Position) -> Achieved:
    runs = (run_length(up[:end]) for _, up in position.columns for end in range(1, len(up) + 1))
    return Achieved(turned=opening.hidden - position.hidden, hidden=opening.hidden, longest=max(runs, default=0))


def _links(position: Position) -> int:
    on_table = sum(card.continues(below) for column in position.columns for below, card in pairwise(column.up))
    return on_table + _LINKS_IN_A_RUN * len(position.runs)
