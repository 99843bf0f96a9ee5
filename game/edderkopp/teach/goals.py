"""The goal of a lesson or a puzzle, and the ways to it that the cards in sight allow."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from ..rules.cards import FULL_RUN, KING
from ..rules.moves import DEAL, Move, Shift
from ..search.coach import Sight
from ..search.coach.visible import RANK_BITS, run_start

Kind = Literal["runs", "turned", "links", "empty", "deals"]
Goal = dict[Kind, int]
"""The least gain of each kind that it names. Only a lesson asks for a deal, as its last move."""
Path = tuple[Shift, ...]

WAY_NODES = 20_000
"""Several times what a mined puzzle has, since a card that is turned brings more."""
_NODES_A_SLICE = 100


class GoalSearch(NamedTuple):
    verdict: Literal["open", "lost", "unknown"]
    moves: tuple[Move, ...] = ()
    """The fewest that reach the goal."""
    cost: Goal | None = None
    """What a lost goal would still lack at best."""


def gains(start: Sight, now: Sight) -> Goal:
    before = _counts(start)
    return {kind: count - before[kind] for kind, count in _counts(now).items()}


def shortfall(goal: Goal, gained: Goal) -> Goal:
    """Empty once the goal is reached."""
    return {kind: wanted - gained[kind] for kind, wanted in goal.items() if gained[kind] < wanted}


def search_goal(start: Sight, now: Sight, goal: Goal) -> Iterator[GoalSearch]:
    """From `now` to a goal that was set at `start`, after each short slice of work. The last is the answer."""
    left = {kind: goal[kind] - gained for kind, gained in gains(start, now).items() if kind in goal}
    cost: Goal = {}
    for nodes, (seen, path) in enumerate(reachable(now), 1):
        deals = left.get("deals", 0) > 0 and not seen.must_fill
        if not (lacking := shortfall(left, gains(now, seen) | {"deals": int(deals)})):
            yield GoalSearch("open", (*path, DEAL) if deals else path)
            return
        if not cost or sum(lacking.values()) < sum(cost.values()):
            cost = lacking
        if nodes % _NODES_A_SLICE == 0 or nodes > WAY_NODES:
            yield GoalSearch("unknown")
        if nodes > WAY_NODES:
            return
    yield GoalSearch("lost", cost=cost)


def reachable(start: Sight) -> Iterator[tuple[Sight, Path]]:
    """Nearest first, without a deal. A card that is turned on the way stays unknown, so nothing is built on it."""
    queue: deque[tuple[Sight, Path]] = deque([(start, ())])
    met = {tuple(sorted(start.columns))}
    yield start, ()
    while queue:
        seen, path = queue.popleft()
        for shift in shifts_in(seen):
            after = seen.after(shift)
            if (key := tuple(sorted(after.columns))) not in met:
                met.add(key)
                queue.append((after, (*path, shift)))
                yield queue[-1]


def shifts_in(seen: Sight) -> Iterator[Shift]:
    """The legal ones that make a difference: one empty column stands for all, and no whole column goes there."""
    variant = seen.variant
    fit = 0xFF if variant.builds_in_suit else RANK_BITS
    takers: dict[int, list[int]] = {}
    empty = None
    for target, (hidden, faces) in enumerate(seen.columns):
        if faces:
            takers.setdefault(faces[-1] - 1 & fit, []).append(target)
        elif not hidden and empty is None:
            empty = target
    for source, (hidden, faces) in enumerate(seen.columns):
        for row in range(0 if variant.moves_any_group or not faces else run_start(faces, len(faces)), len(faces)):
            face = faces[row]
            size = len(faces) - row
            yield from (Shift(source, target, size) for target in takers.get(face & fit, ()) if target != source)
            if empty is not None and (row or hidden) and (face & RANK_BITS == KING or not variant.only_kings_on_empty):
                yield Shift(source, empty, size)


def _counts(seen: Sight) -> Goal:
    """A run that leaves the table keeps its links, so that completing one is never a loss."""
    turned = empty = 0
    links = (FULL_RUN - 1) * len(seen.collected)
    for hidden, faces in seen.columns:
        turned -= hidden
        if faces:
            links += _links(faces)
        elif hidden:
            turned += 1
        else:
            empty += 1
    return {"runs": len(seen.collected), "turned": turned, "links": links, "empty": empty, "deals": -seen.deals_left}


@lru_cache(maxsize=4096)
def _links(faces: bytes) -> int:
    return sum(below == above + 1 for below, above in pairwise(faces))
