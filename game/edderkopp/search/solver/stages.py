"""The search that finds most wins: best first from one deal to the next, over the moves that are usually enough."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from functools import cache, partial
from heapq import heapify, heappop, heappush, nsmallest
from operator import call, itemgetter
from typing import NamedTuple

from ...rules.cards import KING
from ...rules.moves import Move
from ...rules.position import Position
from ...rules.variants import Variant
from .cost import Weights
from .piles import Codes, Pile, Piles
from .tableau import SLICE, Tableau, Trail, dealt, key_shifts, may_deal, moves_along, stock_rows, tableau_key


class Effort(NamedTuple):
    """How many positions to expand before each deal and in the endgame, and how many to deal on."""

    nodes: int
    endgame_nodes: int
    carry: int


class _Spot(NamedTuple):
    """A position, and the way there in `length` moves."""

    tableau: Tableau
    trail: Trail
    length: int


def applies(variant: Variant) -> bool:
    """Whether this search knows the variant's moves."""
    return not (variant.moves_any_group or variant.builds_in_suit or variant.only_kings_on_empty)


class SearchAttempt:
    """One pass through the stock. It leaves out moves and positions, so a failure proves nothing."""

    def __init__(self, position: Position, weights: Weights, effort: Effort, seed: int) -> None:
        self._position = position
        self._weights = weights
        self._effort = effort
        self._piles = Piles(weights.price, seed=seed)
        self.line: list[Move] | None = None
        self.nodes = 0
        self.cramped = True
        """Whether every stage ran out of positions before it ran out of nodes."""
        self.is_wide_early = False
        """Whether a stage ran out of nodes with two deals or more to come."""

    def run(self) -> Iterator[int]:
        """Set `line` if there is a win to be found. Yields how many positions each slice of work expanded."""
        starts = [_Spot([self._piles.column(column) for column in self._position.columns], None, 0)]
        rows = stock_rows(self._position)
        for done, row in enumerate(rows, 1):
            ready = yield from self._explore(starts, row, self._weights.column_cost(len(rows) - done))
            self.is_wide_early |= not self.cramped and len(rows) - done >= 2
            starts = []
            for spot in ready:
                starts.append(self._deal(spot, row))
                if len(starts) % (SLICE // 5) == 0:
                    yield SLICE

    def _explore(self, starts: list[_Spot], row: Codes, column_cost: int) -> Generator[int, None, list[_Spot]]:
        """Search on from `starts`, and return the best positions to deal `row` on, no two of one shape.

        Nearly all of the solver's time goes here, so the moves are made in line.
        """
        piles = self._piles
        weights = self._weights
        width = len(starts[0].tableau)
        empty = piles.empty
        move_cost = weights.move
        same_shape, crowded_shape, same_column = weights.same_shape, weights.crowded_shape, weights.same_column
        shifts = key_shifts(width, row)
        outlooks = [cache(partial(self._outlook, column_cost, card)) for card in (*row, *(0,) * (width - len(row)))]
        frontier = self._frontier(starts, row, column_cost)
        seen = {entry[1] for entry in frontier}
        shape_visits: dict[int, int] = {}
        column_visits: dict[int, int] = {}
        start_visits = [0] * len(starts)
        best: dict[int, tuple[int, Tableau, Trail, int]] = {}

        budget = self._effort.nodes if row else self._effort.endgame_nodes
        expanded = 0
        while frontier and expanded < budget:
            entry = heappop(frontier)
            priority, key, cost, shape, tableau, trail, length, start = entry
            if crowded_shape:
                crowding = crowded_shape * shape_visits.get(shape, 0)
                if cost + crowding > priority + 2 * crowded_shape:
                    # Twice as far back as it belongs, or the same positions would be put back again and again.
                    heappush(frontier, (cost + 2 * crowding, *entry[1:]))
                    continue
            expanded += 1
            if expanded % SLICE == 0:
                yield SLICE
            takers: list[tuple[int, ...]] = [()] * (KING + 2)
            tops = 0
            for index, pile in enumerate(tableau):
                takers[pile.rank] += (index,)
                tops |= 1 << pile.card
            if row:
                outlook = sum(map(call, outlooks, tableau)) + length * weights.move_at_deal
                if shape not in best or outlook < best[shape][0]:
                    best[shape] = (outlook, tableau, trail, length)
            elif len(takers[0]) == width:
                self.line = moves_along(trail)
                break
            shape_visits[shape] = shape_visits.get(shape, 0) + 1
            start_visits[start] += 1
            staleness = weights.same_start * start_visits[start].bit_length()
            space = takers[0][:1]

            for source, pile in enumerate(tableau):
                run = pile.run
                if not run:
                    continue
                whole = takers[pile.rank + run] + space if pile.height > run else takers[pile.rank + run]
                options = [(target, run) for target in whole] if whole else []
                if tops >> pile.card + 1 & (1 << run - 1) - 1:
                    options += _splits(tableau, pile)
                for target, size in options:
                    cards, left, landings = (pile.lifts or piles.lifts(pile))[size - 1]
                    onto = tableau[target]
                    landed = landings.get(onto) or piles.land(onto, cards)
                    child = key + (left.key - pile.key << shifts[source]) + (landed.key - onto.key << shifts[target])
                    if child in seen:
                        continue
                    seen.add(child)
                    after = tableau.copy()
                    after[source] = left
                    after[target] = landed
                    new_cost = cost + move_cost + left.cost + landed.cost - pile.cost - onto.cost
                    new_cost += column_cost * ((onto is empty) - (left is empty) - (landed is empty))
                    new_shape = shape + left.shape + landed.shape - pile.shape - onto.shape
                    priority = new_cost + staleness + same_shape * shape_visits.get(new_shape, 0)
                    if same_column:
                        priority += same_column * _visit(column_visits, new_shape, left, landed)
                    step = (trail, source, target, size)
                    heappush(frontier, (priority, child, new_cost, new_shape, after, step, length + 1, start))
        yield expanded % SLICE
        self.nodes += expanded
        self.cramped &= not frontier
        return [_Spot(*entry[1:]) for entry in nsmallest(self._effort.carry, best.values(), key=itemgetter(0))]

    def _frontier(
        self, starts: list[_Spot], row: Codes, column_cost: int
    ) -> list[tuple[int, int, int, int, Tableau, Trail, int, int]]:
        """A heap of priority, key, cost, shape, the spot's three fields and the start that it comes from."""
        entries = {}
        for index, (tableau, trail, length) in enumerate(starts):
            key = tableau_key(tableau, row)
            cost = sum(pile.cost + column_cost for pile in tableau if pile.card) + length * self._weights.move
            entries[key] = (cost, key, cost, sum(pile.shape for pile in tableau), tableau, trail, length, index)
        frontier = list(entries.values())
        heapify(frontier)
        return frontier

    def _outlook(self, column_cost: int, card: int, pile: Pile) -> int:
        """What a column is worth to the next stage, when `card` is about to fall on it."""
        weights = self._weights
        if not pile.card:
            return weights.space_at_deal - column_cost
        return pile.cost + weights.gap_at_deal * pile.gaps + (weights.price(pile, card) if card else 0)

    def _deal(self, spot: _Spot, row: Codes) -> _Spot:
        """Deal, after filling each empty column the cheapest way if the rules ask for that."""
        piles = self._piles
        tableau, trail, length = spot
        tableau = tableau.copy()
        cards_due = (*row, *(0,) * (len(tableau) - len(row)))
        while not may_deal(self._position.variant, tableau):
            target = tableau.index(piles.empty)
            _, source, size = min(
                (
                    self._outlook(0, cards_due[source], left)
                    - self._outlook(0, cards_due[source], pile)
                    + self._outlook(0, cards_due[target], piles.land(piles.empty, cards)),
                    source,
                    len(cards),
                )
                for source, pile in enumerate(tableau)
                for cards, left, _ in piles.lifts(pile)
                if len(cards) < pile.height
            )
            cards, tableau[source], _ = piles.lifts(tableau[source])[size - 1]
            tableau[target] = piles.land(piles.empty, cards)
            trail = (trail, source, target, size)
            length += 1
        return _Spot(dealt(piles, tableau, row), (trail, 0, 0, 0), length + 1)


def _visit(visits: dict[int, int], shape: int, left: Pile, landed: Pile) -> int:
    """Count a move's two columns as met in a shape. Returns how often the rarer one had been."""
    first, second = shape ^ left.key, shape ^ landed.key
    visits[first] = first_visits = visits.get(first, 0) + 1
    visits[second] = second_visits = visits.get(second, 0) + 1
    return min(first_visits, second_visits) - 1


def _splits(tableau: Tableau, pile: Pile) -> list[tuple[int, int]]:
    """The target and size of each move that breaks the run on `pile` to make a longer one."""
    return [
        (target, size)
        for target, onto in enumerate(tableau)
        if 0 < (size := onto.card - pile.card) < pile.run < onto.run + size
    ]
