"""Columns as a search uses them: each distinct one is made once, and remembers its value and where it can lead."""

from __future__ import annotations

from functools import lru_cache
from random import Random

from ...rules.cards import FULL_RUN, KING
from .features import COLLECTED, CONSTANT, Census, Description, describe
from .network import MOST_DEALS, NO_INPUTS, Network, network, rectified
from .visible import RANK_BITS, SUIT_STEP, WHOLE_RUNS, Sight, run_start

# A position's key is the sum of its piles' keys, so the order of the columns does not count. The high bits are
# random; the low ones add up to the runs collected and the cards turned since the search began.
RUNS_COLLECTED = 0x0F
CARDS_TURNED = 0xF0
PROGRESS = CARDS_TURNED | RUNS_COLLECTED
_ONE_TURNED = 0x10
_RANDOM_BITS = 78
"""Among two million positions, two share a key with a chance below 1 in 10**11."""

WORST = -(1 << 29)
_UNKNOWN = KING + 2
"""The rank of a card that a plan has turned: it neither moves nor takes a card."""
_NO_RANK = _UNKNOWN + 1
_NO_COLUMNS: list[tuple[int, ...]] = [()] * (_NO_RANK + 1)


class SightPile:
    """A column, with the number of runs that have left it during the search."""

    __slots__ = (
        "best",
        "collected",
        "description",
        "faces",
        "head",
        "hidden",
        "inputs",
        "key",
        "laid",
        "lifted",
        "linear",
        "made",
        "openers",
        "parents",
        "parents_mask",
        "rank",
        "run",
        "top",
        "top_mask",
        "wanted",
    )

    def __init__(self, hidden: int, faces: bytes, collected: int) -> None:
        self.hidden = hidden
        self.faces = faces
        self.collected = collected
        self.description: Description
        self.key = self.linear = self.inputs = 0
        self.best = WORST
        """The best value of a position in which a move made this pile."""
        self.made = 0
        """The number of those positions."""
        self.top = faces[-1] if faces else 0
        self.top_mask = 1 << self.top
        self.rank = self.top & RANK_BITS if faces or not hidden else _UNKNOWN
        """The top card's rank; 0 for an empty column."""
        self.run = len(faces) - run_start(faces, len(faces)) if faces else 0
        self.head = self.rank + self.run - 1 if faces else _UNKNOWN
        """The rank of the top run's highest card."""
        self.wanted = _NO_RANK
        """The rank that the whole top run may go on, in a pruned search."""
        self.parents: dict[int, int] = {}
        """The faces that something other than the whole top run may go on, and how many cards would go."""
        self.parents_mask = 0
        self.openers: list[int] = []
        """How many cards may go to an empty column."""
        self.lifted: dict[int, tuple[SightPile, bytes]] = {}
        self.laid: dict[bytes, SightPile] = {}


_Weighed = tuple[Description, tuple[int, int]]
"""A pile's description, and what that adds to the value and to the inputs."""
Piles = list[SightPile]
Option = tuple[int, SightPile, int, SightPile, int]
"""A shift: its source, what is left there, its target, what lies there afterwards, and its size."""


def stage_of(seen: Sight, *, dealing: bool) -> int:
    return min(seen.deals_left, MOST_DEALS) + (MOST_DEALS if dealing else 0)


class Context:
    """The piles of one search. With `every_split` it offers every legal shift; without, only the promising ones."""

    def __init__(
        self, seen: Sight, *, dealing: bool = False, every_split: bool = False, guide: Network | None = None
    ) -> None:
        """A `guide` takes the place of the variant's narrow valuation."""
        self.dealing = dealing
        self.stage = stage_of(seen, dealing=dealing)
        self.variant = seen.variant
        self.has_stock = seen.stock > 0
        self.collected = len(seen.collected)
        self._network = guide or network(seen.variant.id, self.stage)
        self.census = Census(seen)
        self._weighed = _weighed(self._network, (*self.census.visible, *self.census.unseen))
        self._pruned = not (every_split or seen.variant.moves_any_group)
        self._piles: dict[tuple[int, bytes, int], SightPile] = {}
        self._keys = Random(0)
        self.start = [self._pile(hidden, faces, 0) for hidden, faces in seen.columns]
        self.runs_to_win = seen.variant.foundations - self.collected
        base, inputs = self._network.weigh([CONSTANT] + [COLLECTED] * self.collected, self.census.traits())
        self.bias = NO_INPUTS + inputs
        self.base = base - rectified(NO_INPUTS)
        """With this added, a value can be held against those of other searches."""

    def __del__(self) -> None:
        """Piles refer to each other. Left so, they would pile up until the garbage collector made a long pause."""
        for pile in self._piles.values():
            pile.lifted.clear()
            pile.laid.clear()

    def value(self, piles: Piles) -> int:
        return sum(pile.linear for pile in piles) + rectified(self.bias + sum(pile.inputs for pile in piles))

    def must_fill(self, piles: Piles) -> bool:
        """Whether these piles are to be dealt on, and an empty column stands in the way."""
        if not self.dealing or self.variant.deals_on_empty or all(pile.rank for pile in piles):
            return False
        return not key_of(piles) & CARDS_TURNED and sum(pile.hidden + len(pile.faces) for pile in piles) >= len(piles)

    def fills(self, piles: Piles) -> list[Option]:
        """The shifts that make those piles ready for the deal. Each is the best one for the first empty column."""
        if not self.must_fill(piles):
            return []
        empty = next(index for index, pile in enumerate(piles) if not pile.rank)
        options = (
            self.option(piles, source, empty, size)
            for source, pile in enumerate(piles)
            for size in range(1, min(pile.run, pile.hidden + len(pile.faces) - 1) + 1)
        )
        best = max(options, key=lambda option: self.value(moved(piles, option)))
        return [best, *self.fills(moved(piles, best))]

    def options(self, piles: Piles) -> list[Option]:
        """The shifts to try. Empty columns are all alike, so only the first is used.

        When pruned, a run is split only to move onto its own suit, and only if that makes a longer run.
        """
        by_rank = _NO_COLUMNS.copy()
        tops = 0
        for index, pile in enumerate(piles):
            by_rank[pile.rank] += (index,)
            tops |= pile.top_mask
        empty = by_rank[0]
        options: list[Option] = []
        for source, pile in enumerate(piles):
            if targets := by_rank[pile.wanted]:
                size = pile.run
                rest, cards = pile.lifted.get(size) or self._lift(pile, size)
                for target in targets:
                    onto = piles[target]
                    options.append((source, rest, target, onto.laid.get(cards) or self._lay(onto, cards), size))
            if empty:
                target = empty[0]
                onto = piles[target]
                for size in pile.openers:
                    rest, cards = pile.lifted.get(size) or self._lift(pile, size)
                    options.append((source, rest, target, onto.laid.get(cards) or self._lay(onto, cards), size))
            if pile.parents_mask & tops:
                parents = pile.parents
                lowest = pile.head if self._pruned else -1
                for target, onto in enumerate(piles):
                    if onto.top in parents and onto.head > lowest and target != source:
                        options.append(self.option(piles, source, target, parents[onto.top]))
        return options

    def option(self, piles: Piles, source: int, target: int, size: int) -> Option:
        pile = piles[source]
        onto = piles[target]
        rest, cards = pile.lifted.get(size) or self._lift(pile, size)
        return source, rest, target, onto.laid.get(cards) or self._lay(onto, cards), size

    def _lift(self, pile: SightPile, size: int) -> tuple[SightPile, bytes]:
        pile.lifted[size] = self._pile(pile.hidden, pile.faces[:-size], pile.collected), pile.faces[-size:]
        return pile.lifted[size]

    def _lay(self, pile: SightPile, cards: bytes) -> SightPile:
        pile.laid[cards] = self._pile(pile.hidden, pile.faces + cards, pile.collected)
        return pile.laid[cards]

    def _pile(self, hidden: int, faces: bytes, collected: int) -> SightPile:
        while faces.endswith(WHOLE_RUNS):
            faces = faces[:-FULL_RUN]
            collected += 1
        if known := self._piles.get((hidden, faces, collected)):
            return known
        pile = self._piles[hidden, faces, collected] = SightPile(hidden, faces, collected)
        pile.key = (
            (self._keys.getrandbits(_RANDOM_BITS) << 8) + collected + (_ONE_TURNED if hidden and not faces else 0)
        )
        if not (weighed := self._weighed.get((hidden, faces, collected))):
            features, traits = describe(hidden, faces, self.census)
            features += [COLLECTED] * collected
            weighed = (tuple(features), tuple(traits)), self._network.weigh(features, traits)
            self._weighed[hidden, faces, collected] = weighed
        pile.description, (pile.linear, pile.inputs) = weighed
        self._find_lifts(pile)
        return pile

    def _find_lifts(self, pile: SightPile) -> None:
        variant = self.variant
        faces = pile.faces
        if self._pruned:
            pile.wanted = pile.head + 1
        for size in range(1, (len(faces) if variant.moves_any_group else pile.run) + 1):
            face = faces[-size]
            rank = face & RANK_BITS
            whole = self._pruned and size == pile.run
            may_open = (whole or not self._pruned) and (rank == KING or not variant.only_kings_on_empty)
            if may_open and size < pile.hidden + len(faces):
                pile.openers.append(size)
            if rank < KING and not whole:
                own_suit = self._pruned or variant.builds_in_suit
                for parent in (face + 1,) if own_suit else range(rank + 1, 4 * SUIT_STEP, SUIT_STEP):
                    pile.parents[parent] = size
                    pile.parents_mask |= 1 << parent


@lru_cache(maxsize=3)
def _weighed(_network: Network, _census: tuple[int, ...]) -> dict[tuple[int, bytes, int], _Weighed]:
    """The searches between two pieces of news meet the same piles."""
    return {}


def moved(piles: Piles, option: Option) -> Piles:
    after = piles.copy()
    source, after[source], target, after[target], _ = option
    return after


def key_of(piles: Piles) -> int:
    return sum(pile.key for pile in piles)
