"""The exhaustive search, with the positions sifted out that the generous game shows to be lost."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from heapq import heappop, heappush

from ...rules.moves import play
from ...rules.position import Position
from .cost import RESTLESS, Weights
from .exhaustive import Exhaustive
from .refuter import Refuter
from .stages import Effort, SearchAttempt
from .tableau import SLICE, Tableau, Trail, moves_along

FIRST_TABLES = 70_000
ENDGAME_TABLES = 30_000
LAST_DEAL_TABLES = 6_000
LATER_TABLES = 200
"""The most tables: for the position asked about, one just after the last deal or the one before, and the rest."""
_LAST = 10**9
"""Added to the cost of an endgame that neither the generous game nor an attempt has decided."""
_ENDGAME = Effort(nodes=0, endgame_nodes=1500, carry=0)


class Sieve(Exhaustive):
    """Most endgames are sifted out. Each of the others gets an attempt at a win, and is searched in full at the end."""

    def __init__(self, position: Position, weights: Weights) -> None:
        super().__init__(position, weights)
        self._position = position
        self._refuter = Refuter(position.variant, self._rows)
        self._open_shapes: set[int] = set()
        """Those of endgame positions that were not sifted out. Others of the same shape are not worth a try."""
        self._steps = self._sift()

    def run(self, nodes: int) -> Iterator[int]:
        while nodes > 0 and not (self.lost or self.gave_up or self.line is not None):
            spent = 0
            for step in self._steps:
                spent += step
                if spent >= SLICE:
                    break
            nodes -= SLICE
            yield SLICE

    def _sift(self) -> Iterator[int]:
        """Yields the work of each step, in positions."""
        while self._frontier and self.line is None and not self._is_out_of_room():
            cost, key, tableau, stage, trail = heappop(self._frontier)
            deals_left = len(self._rows) - 1 - stage
            is_put_off = cost > _LAST // 2
            yield 1
            most = self._tables_later(tableau) if is_put_off else _tables_for(trail, deals_left)
            if most and (yield from self._refuter.refute(tableau, deals_left, most)):
                continue
            if is_put_off:
                self._open_shapes.add(_shape(tableau))
            if deals_left or is_put_off:
                self._expand(cost, key, tableau, stage, trail)
            else:
                yield from self._attempt(trail)
                heappush(self._frontier, (cost + _LAST, key, tableau, stage, trail))
        self.lost = not self._frontier and self.line is None
        self.gave_up = not self.lost and self.line is None
        del self._frontier, self._seen, self._piles, self._open_shapes

    def _tables_later(self, tableau: Tableau) -> int:
        return 0 if _shape(tableau) in self._open_shapes else LATER_TABLES

    def _attempt(self, trail: Trail) -> Iterator[int]:
        moves = moves_along(trail)
        attempt = SearchAttempt(reduce(play, moves, self._position), RESTLESS, _ENDGAME, seed=0)
        yield from attempt.run()
        if attempt.line is not None:
            self.line = [*moves, *attempt.line]


def _tables_for(trail: Trail, deals_left: int) -> int:
    """With more than one deal to come, the generous game is too large, and too easy to win."""
    if deals_left > 1 or (trail and trail[3]):
        return 0
    if not trail:
        return FIRST_TABLES
    return LAST_DEAL_TABLES if deals_left else ENDGAME_TABLES


def _shape(tableau: Tableau) -> int:
    return sum(pile.shape for pile in tableau)
