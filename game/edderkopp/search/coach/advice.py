"""Hints for a game in progress. They follow from what the player has seen and nothing else: the caches only save time.

A search from each new position could change its mind for ever, so the coach keeps to a plan once it is begun. To know
which plan that is, it goes through the moves since the last news and plans afresh wherever they left its plan.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...rules.moves import Move, Shift, play
from ...rules.position import Position
from .hints import Hint, explain
from .planning import NODES, decide, last_resort
from .visible import Sight, sight

IDEAS = 3
MEMORY = 256
"""The coach starts afresh after this many moves without news. No plan is as long, so one is always seen through."""

_OTHER_IDEA_NODES = NODES // 20


class Plan(NamedTuple):
    """The hints that lead to the next news, each under the sight that it answers, and where they end."""

    hints: dict[Sight, Hint]
    end: Sight | None


def recall(positions: Sequence[Position]) -> list[Sight]:
    """What `advise` needs of a game's line: the sights since the last turned card or deal."""
    secrets = _secrets(positions[-1])
    start = len(positions) - 1
    while start and _secrets(positions[start - 1]) == secrets:
        start -= 1
    start += (len(positions) - 1 - start) // MEMORY * MEMORY
    return [sight(positions[index]) for index in range(start, len(positions))]


def advise(seen: Sequence[Sight]) -> list[Hint]:
    """Ideas for the last sight, best first, each with another move. There are none if no way on can be found."""
    best = _best_hint(seen)
    return [best, *_other_ideas(seen[-1], best.move)] if best else []


def self_play(positions: Sequence[Position]) -> Iterator[Move]:
    """The best hints from the end of a game's line, each played by the rules, until there are no more."""
    position, seen = positions[-1], recall(positions)
    while hint := _best_hint(seen):
        yield hint.move
        secrets, position = _secrets(position), play(position, hint.move)
        if _secrets(position) != secrets:
            seen = []
        seen.append(sight(position))


def _secrets(position: Position) -> int:
    return position.hidden + len(position.stock)


def _best_hint(seen: Sequence[Sight]) -> Hint | None:
    now = seen[-1]
    if now.won:
        return None
    plan, detours = Plan({}, None), -1
    for earlier in seen[(len(seen) - 1) // MEMORY * MEMORY :]:
        if earlier in plan.hints:
            continue
        # Each detour gets a smaller budget, so 255 of them cost no more than six full searches.
        detours += earlier != plan.end
        plan = _plan(earlier, NODES // (1 + detours))
        if not plan.hints:
            # That took the largest budget, and the moves since are unlikely to have helped: look only at the last.
            return _plan(now, NODES // (1 + detours)).hints.get(now)
    return plan.hints[now]


@lru_cache(maxsize=2 * MEMORY)
def _plan(start: Sight, nodes: int) -> Plan:
    return _told(start, decide(start, nodes) or last_resort(start))


@lru_cache(maxsize=MEMORY)
def _other_ideas(now: Sight, best: Move) -> tuple[Hint, ...]:
    ideas: list[Hint] = []
    given = [best]
    while len(given) < IDEAS and (moves := decide(now, _OTHER_IDEA_NODES, given)) and moves[0] not in given:
        ideas.append(explain(moves, _sights(now, moves))[0])
        given.append(moves[0])
    return tuple(ideas)


def _told(start: Sight, moves: list[Move]) -> Plan:
    sights = _sights(start, moves)
    # Where filling a column undoes an earlier move, a sight comes twice and the later hint skips the loop.
    return Plan(dict(zip(sights, explain(moves, sights), strict=False)), sights[-1])


def _sights(start: Sight, moves: list[Move]) -> list[Sight]:
    sights = [start]
    for move in moves:
        if isinstance(move, Shift):
            sights.append(sights[-1].after(move))
    return sights
