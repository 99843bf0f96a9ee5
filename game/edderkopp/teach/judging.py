"""One of the player's choices as the skill rating sees it: what it gave away, how it ended, and what it could see."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from ..rules.moves import Move, Shift
from ..rules.position import Position
from ..search.coach import Sight, sight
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
    aided: Sequence[int] = ()
    """The reach of each stretch that was left out for a hint or help."""


class Played(Protocol):
    """A stretch as the player played it."""

    @property
    def positions(self) -> Sequence[Position]: ...
    @property
    def moves(self) -> Sequence[Move]: ...
    @property
    def is_undone(self) -> bool: ...


def judge_game(choices: Sequence[Played], aided: Sequence[Position]) -> Work[JudgedGame]:
    """`aided` is where each stretch began that was left out. Without a choice, those tell nothing."""
    judged = []
    for choice in choices:
        judged.append((yield from judge(sight(choice.positions[0]), choice.moves, is_undone=choice.is_undone)))
    reaches = []
    for position in aided if judged else ():
        reaches.append((yield from _reach(sight(position))))
    return JudgedGame(judged, reaches)


def judge(seen: Sight, moves: Sequence[Move], *, is_undone: bool = False) -> Work[Judged]:
    """The moves are one whole stretch, from the table that was `seen`."""
    best = yield from chance(seen)
    left = yield from worth(seen, moves)
    reach = yield from _reach(seen)
    return Judged(best, left, ending_of(seen, moves), seen.deals_left, reach, len(moves), is_undone)


def _reach(seen: Sight) -> Work[int]:
    found = yield from moves_to_turn(seen)
    return found.moves if found.is_found else 0


def ending_of(seen: Sight, moves: Sequence[Move]) -> Ending:
    *earlier, last = moves
    if not isinstance(last, Shift):
        return "deal"
    return "turn" if seen.after_all(earlier).columns[last.target].faces else "empty"
