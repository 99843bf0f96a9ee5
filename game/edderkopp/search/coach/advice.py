"""Hints for a game in progress. They follow from what the player has seen and nothing else: the caches only save time.

A search from each new position could change its mind for ever, so the coach keeps to a plan once it is begun. To know
which plan that is, it goes through the moves since the last news and plans afresh wherever they left all its ideas.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...rules.moves import Move, play
from ...rules.position import Position
from ..work import Work, finish, remembered
from .planning import NODES, decide, last_resort
from .plans import Hint, Plan
from .visible import Sight, sight

IDEAS = 3
MEMORY = 256
"""The coach starts afresh after this many moves without news. No plan is as long, so one is always seen through."""

_OTHER_IDEA_NODES = NODES // 20


def recall(positions: Sequence[Position]) -> list[Sight]:
    """What `advise` needs of a game's line: the sights since the last turned card or deal."""
    start = len(positions) - 1
    while start and positions[start - 1].secrets == positions[-1].secrets:
        start -= 1
    start += (len(positions) - 1 - start) // MEMORY * MEMORY
    return [sight(positions[index]) for index in range(start, len(positions))]


def advise(seen: Sequence[Sight]) -> list[Hint]:
    """Ideas for the last sight, best first, each with another move. There are none if no way on can be found."""
    return [plan.hint(plan.places[seen[-1]]) for plan in finish(plans(seen, IDEAS))]


def plans(seen: Sequence[Sight], count: int) -> Work[list[Plan]]:
    """The plans behind the first `count` of those ideas."""
    now = seen[-1]
    if now.won:
        return []
    best, nodes = yield from _followed(seen[(len(seen) - 1) // MEMORY * MEMORY :])
    found = [best] if best.moves else []
    while found and len(found) < min(count, IDEAS):
        other = yield from _next_idea(found, now, nodes)
        if not other:
            break
        found.append(other)
    return found


def best_plan(seen: Sequence[Sight]) -> Work[Plan | None]:
    found = yield from plans(seen, 1)
    return found[0] if found else None


def self_play(positions: Sequence[Position]) -> Iterator[Move]:
    """The best hints from the end of a line, each played by the rules, until they end or an unknown card comes."""
    return (move for move in playing(positions) if move is not None)


def playing(positions: Sequence[Position]) -> Iterator[Move | None]:
    """The same, with None wherever the work may be paused."""
    position = positions[-1]
    seen = recall(positions)
    while plan := (yield from best_plan(seen)):
        move = plan.move_at(seen[-1])
        yield move
        secrets = position.secrets
        position = play(position, move)
        if position.awaited is not None:
            return
        if position.secrets != secrets:
            seen = []
        seen.append(sight(position))


def _followed(seen: Sequence[Sight]) -> Work[tuple[Plan, int]]:
    """The plan that holds for the last sight, and the budget that it had."""
    plan = yield from _fresh_plan(seen[0], NODES)
    detours = 0
    for before, now in pairwise(seen):
        if not plan.moves:
            # That took the largest budget, and the moves since are unlikely to have helped: look only at the last.
            plan = yield from _fresh_plan(seen[-1], _budget(detours))
            break
        if now in plan.places:
            continue
        if now != plan.sights[-1]:
            taken = yield from _idea_taken(plan, before, now, _budget(detours))
            if taken:
                plan = taken
                continue
            detours += 1
        plan = yield from _fresh_plan(now, _budget(detours))
        yield
    return plan, _budget(detours)


def _budget(detours: int) -> int:
    """Each detour gets a smaller one, so that a long wander costs only a few full searches."""
    return NODES // (1 + detours)


def _idea_taken(best: Plan, before: Sight, now: Sight, nodes: int) -> Work[Plan | None]:
    """The other idea whose first move leads from `before` to `now`."""
    ideas = [best]
    while len(ideas) < IDEAS:
        other = yield from _next_idea(ideas, before, nodes)
        if not other or other.places.get(now) == 1:
            return other
        ideas.append(other)
    return None


def _next_idea(ideas: Sequence[Plan], now: Sight, nodes: int) -> Work[Plan | None]:
    """A plan that begins with another move than any of these."""
    given = tuple(plan.move_at(now) for plan in ideas)
    other = yield from _other_plan(now, min(_OTHER_IDEA_NODES, nodes // 4), given)
    return other if other.moves and other.moves[0] not in given else None


@remembered(2 * MEMORY)
def _fresh_plan(start: Sight, nodes: int) -> Work[Plan]:
    moves = yield from decide(start, nodes)
    if not moves:
        moves = yield from last_resort(start)
    return Plan(start, moves)


@remembered(4 * MEMORY)
def _other_plan(start: Sight, nodes: int, given: tuple[Move, ...]) -> Work[Plan]:
    moves = yield from decide(start, nodes, given)
    return Plan(start, moves)
