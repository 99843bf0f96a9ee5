"""A plan: the coach's moves as far as the next news, what they gain, and the hint for each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from ...rules.moves import DEAL, Move, Shift
from .visible import WHOLE_RUNS, Sight, card_of

REASONS = ("turn", "collect", "prepare", "fill", "deal")
"""What a plan may gain; docs/coach.md gives their meanings."""


class Hint(NamedTuple):
    """A move that is number `step` of a plan's `steps`. The rest of the plan gains `reason`, in `column` (from 0)."""

    move: Move
    reason: str
    column: int | None
    step: int
    steps: int


class Gain(NamedTuple):
    reason: str
    column: int | None = None
    face: int = 0
    """The card that lies on the one to be turned, or heads the run."""

    @property
    def card(self) -> str:
        return str(card_of(self.face)) if self.face else ""


class Plan:
    """Moves as far as the next news. `sights[n]` is seen before move `n`, and the last after every shift."""

    def __init__(self, start: Sight, moves: Iterable[Move]) -> None:
        self.moves: list[Move] = []
        self.sights = [start]
        for move in moves:
            self.moves.append(move)
            if isinstance(move, Shift):
                self.sights.append(self.sights[-1].after(move))
                # Filling a column for the deal may undo earlier moves.
                first = self.sights.index(self.sights[-1])
                del self.moves[first:], self.sights[first + 1 :]
        self.places = {seen: index for index, seen in enumerate(self.sights[: len(self.moves)])}
        """The number of the move that answers each sight."""

    @property
    def brings_news(self) -> bool:
        return DEAL in self.moves or self.sights[-1].is_turning

    def move_at(self, seen: Sight) -> Move:
        return self.moves[self.places[seen]]

    def hint(self, index: int) -> Hint:
        gain = self.gain(index)
        return Hint(self.moves[index], gain.reason, gain.column, index + 1, len(self.moves))

    def gain(self, start: int) -> Gain:
        """The greatest of the moves from `start` on. Every plan deals, completes a run or turns a card."""
        shifts = [(move, self.sights[index]) for index, move in enumerate(self.moves) if isinstance(move, Shift)]
        shifts = shifts[start:]
        if self.moves[-1] == DEAL:
            only_fills = all(seen.must_fill and not seen.columns[move.target].faces for move, seen in shifts)
            if shifts and only_fills:
                return Gain("fill", shifts[0][0].target)
            return Gain("prepare" if shifts else "deal")
        found = [gain for move, seen in shifts for gain in _collected(seen, move)]
        for column, (old, new) in enumerate(zip(self.sights[start].columns, self.sights[-1].columns, strict=True)):
            if old.faces and new.hidden and not new.faces:
                found.append(Gain("turn", column, old.faces[0]))
        return found[0]


def new_links(before: Sight, after: Sight) -> Counter[int]:
    """The faces that have come to lie on the next of their suit, if more do so than before."""
    old = links(before)
    new = links(after)
    return new - old if new.total() > old.total() else Counter()


def links(seen: Sight) -> Counter[int]:
    """The faces that lie on the next of their suit, on the table or in a collected run."""
    piles = [*(faces for _, faces in seen.columns), *(WHOLE_RUNS[suit] for suit in seen.collected)]
    return Counter(above for faces in piles for below, above in pairwise(faces) if below == above + 1)


def _collected(seen: Sight, move: Shift) -> Iterator[Gain]:
    after = seen.after(move)
    is_at_target = len(after.columns[move.target].faces) < len(seen.columns[move.target].faces) + move.size
    for suit in after.collected[len(seen.collected) :]:
        yield Gain("collect", move.target if is_at_target else move.source, WHOLE_RUNS[suit][0])
