"""A plan: the coach's moves as far as the next news, what they gain, and the hint for each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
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
    """The card that lies on the one to be turned, heads the run, stands on the floor or is to be joined."""

    @property
    def card(self) -> str:
        return str(card_of(self.face)) if self.face else ""

    @property
    def joins(self) -> str:
        return str(card_of(self.face + 1)) if self.reason == "join" else ""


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
        gain = self.gains(index, len(self.moves))[0]
        return Hint(self.moves[index], gain.reason, gain.column, index + 1, len(self.moves))

    def gains(self, start: int, end: int) -> list[Gain]:
        """What the moves from `start` to `end` leave behind them that was not there before, the greatest first."""
        shifts = [(move, self.sights[index]) for index, move in enumerate(self.moves[:end]) if isinstance(move, Shift)]
        shifts = shifts[start:]
        before = self.sights[start]
        if self.moves[end - 1] == DEAL:
            only_fills = all(seen.must_fill and not seen.columns[move.target].faces for move, seen in shifts)
            if shifts and only_fills:
                return [Gain("fill", shifts[0][0].target)]
            return [Gain("prepare" if shifts else "deal")]
        after = self.sights[end]
        found = [gain for move, seen in shifts for gain in _collected(seen, move)]
        bared = [
            (column, old.faces[0], new.hidden)
            for column, (old, new) in enumerate(zip(before.columns, after.columns, strict=True))
            if old.faces and not new.faces
        ]
        found += [Gain("turn", column, face) for column, face, hidden in bared if hidden]
        if after.empties > before.empties:
            found += [Gain("empty", column, face) for column, face, hidden in bared if not hidden]
        return found + list(_joined(shifts, new_links(before, after)))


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


def _joined(shifts: Sequence[tuple[Shift, Sight]], made: Counter[int]) -> Iterator[Gain]:
    for move, seen in reversed(shifts):
        face = seen.columns[move.source].faces[-move.size]
        if made[face] and seen.columns[move.target].faces.endswith(bytes([face + 1])):
            yield Gain("join", move.target, face)
