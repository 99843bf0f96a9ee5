"""Hints for a game in progress. They follow from what the player has seen and nothing else: the caches only save time.

A search from each new position could change its mind for ever, so the coach keeps to a plan once it is begun. To know
which plan that is, it goes through the moves since the last news and plans afresh wherever they left all its ideas.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from ...rules.moves import Move, play
from ...rules.position import Position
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
    return [plan.hint(plan.places[seen[-1]]) for plan in plans(seen)]


def plans(seen: Sequence[Sight]) -> Iterator[Plan]:
    """The plans behind those ideas. Each is searched for only when it is asked for."""
    now = seen[-1]
    if not now.won:
        plan, nodes = _followed(seen[(len(seen) - 1) // MEMORY * MEMORY :])
        if plan.moves:
            yield plan
            yield from _other_plans(plan, now, nodes)


def self_play(positions: Sequence[Position]) -> Iterator[Move]:
    """The best hints from the end of a line, each played by the rules, until they end or an unknown card comes."""
    position = positions[-1]
    seen = recall(positions)
    while plan := next(plans(seen), None):
        yield (move := plan.moves[plan.places[seen[-1]]])
        secrets = position.secrets
        position = play(position, move)
        if position.awaited is not None:
            return
        if position.secrets != secrets:
            seen = []
        seen.append(sight(position))


def _followed(seen: Sequence[Sight]) -> tuple[Plan, int]:
    """The plan that holds for the last sight, and the budget that it had."""
    plan = _best_plan(seen[0], NODES)
    detours = 0
    for before, now in pairwise(seen):
        if not plan.moves:
            # That took the largest budget, and the moves since are unlikely to have helped: look only at the last.
            return _best_plan(seen[-1], _budget(detours)), _budget(detours)
        if now in plan.places:
            continue
        if now != plan.sights[-1]:
            others = _other_plans(plan, before, _budget(detours))
            if taken := next((other for other in others if other.places.get(now) == 1), None):
                plan = taken
                continue
            detours += 1
        plan = _best_plan(now, _budget(detours))
    return plan, _budget(detours)


def _budget(detours: int) -> int:
    """Each detour gets a smaller one, so that a long wander costs only a few full searches."""
    return NODES // (1 + detours)


def _other_plans(best: Plan, now: Sight, nodes: int) -> Iterator[Plan]:
    given: tuple[Move, ...] = (best.moves[best.places[now]],)
    while len(given) < IDEAS:
        other = _other_plan(now, min(_OTHER_IDEA_NODES, nodes // 4), given)
        if not other.moves or other.moves[0] in given:
            return
        yield other
        given += (other.moves[0],)


@lru_cache(maxsize=2 * MEMORY)
def _best_plan(start: Sight, nodes: int) -> Plan:
    return Plan(start, decide(start, nodes) or last_resort(start))


@lru_cache(maxsize=4 * MEMORY)
def _other_plan(start: Sight, nodes: int, given: tuple[Move, ...]) -> Plan:
    return Plan(start, decide(start, nodes, given))
