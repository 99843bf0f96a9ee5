"""The search that can prove a loss: it visits every position that can be reached, the most promising first."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush

from ...rules.cards import KING
from ...rules.moves import Move
from ...rules.position import Position
from . import deadlock
from .cost import Weights
from .piles import FACE, RANK, Lift, Piles
from .tableau import SLICE, Tableau, Trail, dealt, key_shifts, may_deal, moves_along, stock_rows, tableau_key

ROOM = 60_000_000
"""About how many bytes the search may hold on a 64-bit machine before it gives up."""


class Exhaustive:
    """Call `run` until there is a `line`, or the position is `lost`, or the search `gave_up` for lack of `ROOM`.

    It skips only what cannot matter: the order of the columns once the stock is gone, and positions in deadlock.
    """

    def __init__(self, position: Position, weights: Weights) -> None:
        self.line: list[Move] | None = None
        self.lost = False
        self.gave_up = False
        self._variant = variant = position.variant
        self._weights = weights
        self._checks_deadlock = deadlock.applies(variant)
        self._rows = stock_rows(position)
        self._piles = Piles(weights.price, any_group=variant.moves_any_group)
        self._seen: set[int] = set()
        self._frontier: list[tuple[int, int, Tableau, int, Trail]] = []
        """A heap of cost, key, tableau, deals done and trail."""
        self._enter([self._piles.column(column) for column in position.columns], 0, None)

    def run(self, nodes: int) -> Iterator[int]:
        """Go on for about this many positions. Yields how many each slice of work was allowed."""
        while nodes > 0 and not (self.lost or self.gave_up or self.line is not None):
            allowed = min(nodes, SLICE)
            for _ in range(allowed):
                if self._frontier and self.line is None:
                    self._expand(*heappop(self._frontier))
            self.lost = not self._frontier and self.line is None
            if not self.lost and self._is_out_of_room():
                self.gave_up = True
                del self._frontier, self._seen, self._piles
            nodes -= allowed
            yield allowed

    def _is_out_of_room(self) -> bool:
        return 110 * len(self._seen) + 330 * len(self._frontier) + 600 * self._piles.count > ROOM

    def _expand(self, cost: int, key: int, tableau: Tableau, stage: int, trail: Trail) -> None:
        piles = self._piles
        seen = self._seen
        weights = self._weights
        row = self._rows[stage]
        empty = piles.empty
        if not row and tableau.count(empty) == len(tableau):
            self.line = moves_along(trail)
            return
        shifts = key_shifts(len(tableau), row)
        for source, target, (cards, left, landings) in self._shifts(tableau, ordered=bool(row)):
            # As in `stages`, and in line here too: this runs for every move, and most lead to a position seen before.
            pile = tableau[source]
            onto = tableau[target]
            landed = landings.get(onto) or piles.land(onto, cards)
            child = key + (left.key - pile.key << shifts[source]) + (landed.key - onto.key << shifts[target])
            if child in seen:
                continue
            seen.add(child)
            after = tableau.copy()
            after[source] = left
            after[target] = landed
            # A card that goes on its parent makes no new deadlock, but a king that uses up a space may.
            if self._checks_deadlock and onto is empty and deadlock.deadlocked(after):
                continue
            change = weights.move + left.cost + landed.cost - pile.cost - onto.cost
            change += weights.column * ((onto is empty) - (left is empty) - (landed is empty))
            heappush(self._frontier, (cost + change, child, after, stage, (trail, source, target, len(cards))))
        if row and may_deal(self._variant, tableau):
            self._enter(dealt(piles, tableau, row), stage + 1, (trail, 0, 0, 0))

    def _enter(self, tableau: Tableau, stage: int, trail: Trail) -> None:
        """Queue the first position, or one just dealt on."""
        # The same columns with more stock left are another position.
        key = tableau_key(tableau, self._rows[stage]) + stage
        if key in self._seen:
            return
        self._seen.add(key)
        if not (self._checks_deadlock and deadlock.deadlocked(tableau)):
            cost = sum(pile.cost + self._weights.column for pile in tableau if pile.card)
            cost += sum(map(len, self._rows[stage:])) * self._weights.hidden
            heappush(self._frontier, (cost, key, tableau, stage, trail))

    def _shifts(self, tableau: Tableau, *, ordered: bool) -> Iterator[tuple[int, int, Lift]]:
        """The source, target and lift of every legal shift. Unless `ordered`, one empty column stands for all."""
        variant = self._variant
        lifts = self._piles.lifts
        match = FACE if variant.builds_in_suit else RANK
        takers: list[tuple[int, ...]] = [()] * (match + 1)
        for index, pile in enumerate(tableau):
            takers[pile.card & match] += (index,)
        spaces = takers[0] if ordered else takers[0][:1]
        for source, pile in enumerate(tableau):
            for lift in pile.lifts or lifts(pile):
                head = lift.cards[0]
                for target in takers[(head & match) + 1]:
                    if target != source:
                        yield source, target, lift
                if spaces and (head & RANK == KING or not variant.only_kings_on_empty):
                    for target in spaces:
                        yield source, target, lift
