"""One decision: what to do from here until something new is seen."""

from __future__ import annotations

from collections.abc import Collection
from functools import reduce

from ...rules.moves import DEAL, Move, Shift
from ..work import Work
from .explore import ANYWHERE, explore, shift_of
from .piles import CARDS_TURNED, PROGRESS, Context, Option, moved
from .second_look import guided
from .visible import Sight

NODES = 30_000
"""The positions that one search may value."""
PATIENCE_SHARE = 3
"""A search ends when a third of its budget has passed without a better plan."""
LAST_RESORT_NODES = 100_000


def decide(seen: Sight, nodes: int, banned: Collection[Move] = ()) -> Work[list[Move]]:
    """Turn a card if that can be done. Otherwise prepare and deal or, with no stock, collect a run."""
    context, path = yield from aim(seen, nodes, [move for move in banned if isinstance(move, Shift)])
    if context.dealing and not any(map(_turns, path)):
        return [*map(shift_of, path), DEAL]
    return _until_news(seen, path)


def aim(seen: Sight, nodes: int, banned: Collection[Shift] = ()) -> Work[tuple[Context, list[Option]]]:
    """The way to the position that the coach heads for, which may lie past the first news."""
    context = yield from guided(seen)
    path = yield from way_on(context, nodes, banned)
    if path or not seen.stock:
        return context, path
    return (yield from _prepare_deal(seen, nodes, banned))


def way_on(context: Context, nodes: int, banned: Collection[Shift] = ()) -> Work[list[Option]]:
    """To a turned card or, with no stock, to a collected run too. It is empty if none is found."""
    goal = CARDS_TURNED if context.has_stock else PROGRESS
    path = yield from explore(context, goal, nodes, nodes // PATIENCE_SHARE, banned)
    return path or []


def last_resort(seen: Sight) -> Work[list[Move]]:
    """With no stock and no plan, any way to make progress, by any legal shifts."""
    _, path = yield from any_progress(seen)
    return _until_news(seen, path)


def any_progress(seen: Sight) -> Work[tuple[Context, list[Option]]]:
    """The same way, which may lie past the first news."""
    context = yield from guided(seen, every_split=True)
    path = yield from explore(context, PROGRESS, LAST_RESORT_NODES, 0)
    return context, path or []


def best_anywhere(context: Context, nodes: int, banned: Collection[Shift] = ()) -> Work[list[Option]]:
    path = yield from explore(context, ANYWHERE, nodes, nodes // PATIENCE_SHARE, banned)
    return path or []


def _prepare_deal(seen: Sight, nodes: int, banned: Collection[Shift]) -> Work[tuple[Context, list[Option]]]:
    context = yield from guided(seen, dealing=True)
    path = yield from best_anywhere(context, nodes, banned)
    return context, path + context.fills(reduce(moved, path, context.start))


def _until_news(seen: Sight, path: list[Option]) -> list[Move]:
    """The path as far as the first card that it turns, as the face may change the plan, or else the last run."""
    moves: list[Move] = []
    length = 0
    for option in path:
        moves.append(shift := shift_of(option))
        if _turns(option):
            return moves
        before = seen
        seen = seen.after(shift)
        if seen.collected != before.collected:
            length = len(moves)
    return moves[:length]


def _turns(option: Option) -> bool:
    _, rest, _, joined, _ = option
    return bool((rest.key | joined.key) & CARDS_TURNED)
