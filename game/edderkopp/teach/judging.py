"""One of the player's choices as the skill rating sees it: what it gave away, how it ended, and what it could see."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..rules.moves import Move, Shift
from ..search.coach import Sight
from ..search.coach.reach import moves_to_turn
from ..search.work import Work
from .chances import chance, worth
from .grading import openness, regret

Ending = Literal["deal", "empty", "turn"]
"""How a stretch ends: in a deal, by turning a card with a move into an empty column, or by another turn."""


class Judged(NamedTuple):
    best: float
    """The chance at the stretch's start."""
    left: float
    """The chance that it left, before the news was seen."""
    ending: Ending
    deals_left: int
    reach: int
    """The fewest moves that would have turned a card; 0 if no way was found."""
    length: int
    """How many moves were played."""
    is_undone: bool = False
    """Whether it was taken back at once."""

    @property
    def regret(self) -> float:
        return regret(self.best, self.left)

    @property
    def weight(self) -> float:
        return openness(self.best, self.left)

    @property
    def lost(self) -> float:
        """Its part in a player's loss."""
        return self.weight * self.regret


class JudgedGame(NamedTuple):
    choices: list[Judged]
    aided: int = 0
    """How many stretches were left out for a hint or help."""


def judge(seen: Sight, moves: Sequence[Move], *, is_undone: bool = False) -> Work[Judged]:
    """The moves are one whole stretch, from the table that was `seen`."""
    best = yield from chance(seen)
    left = yield from worth(seen, moves)
    reach = yield from moves_to_turn(seen)
    fewest = reach.moves if reach.is_found else 0
    return Judged(best, left, ending_of(seen, moves), seen.deals_left, fewest, len(moves), is_undone)


def ending_of(seen: Sight, moves: Sequence[Move]) -> Ending:
    *earlier, last = moves
    if not isinstance(last, Shift):
        return "deal"
    return "turn" if seen.after_all(earlier).columns[last.target].faces else "empty"
