"""Shares the work between the searches, and has the rules check every line before it is given out."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterator, Sequence
from functools import reduce
from itertools import count, cycle
from typing import Literal, NamedTuple

from ...rules.moves import Move, play
from ...rules.position import Position
from . import stages
from .cost import RESTLESS, Weights
from .exhaustive import Exhaustive
from .shorten import shortening
from .sieve import Sieve
from .stages import Effort, SearchAttempt
from .tableau import SLICE

QUICK_NODES = 20_000
"""For so many positions the order of work must never change, since the deals of the day depend on it."""
_NODES = (200, 360, 650, 1200, 2100, 3800, 7000)
"""How many positions each attempt may expand before a deal. The last goes for all further attempts."""
_RESTLESS_EFFORTS = (Effort(7000, 30_000, carry=140), Effort(7000, 30_000, carry=580))
"""They take turns. Memory limits their size."""
_MOVE_PRICES = {1: (110,), 2: (75, 110), 4: (55, 80)}
"""By number of suits: the harder the game, the less a search can afford to mind its moves."""
_POLISH = Effort(nodes=300, endgame_nodes=1000, carry=8)


class Solution(NamedTuple):
    """`moves` win the game if the verdict is "winnable", and are empty otherwise."""

    verdict: Literal["winnable", "lost", "unknown"]
    moves: tuple[Move, ...] = ()


UNKNOWN = Solution("unknown")
LOST = Solution("lost")


def solve(position: Position, seconds: float = 10.0) -> Solution:
    """The best answer that can be had in this many seconds."""
    deadline = time.monotonic() + seconds
    for best in solving(position):
        if time.monotonic() >= deadline:
            return best
    return best


def solving(position: Position) -> Generator[Solution, None, None]:
    """The best answer so far, after each short slice of work. While that is "unknown" it may never end."""
    for _, best in deciding(position):
        yield best
    if best.moves:
        yield from polishing(position, best)


def deciding(position: Position, seed: int = 0) -> Iterator[tuple[int, Solution]]:
    """Search for a verdict. Yields the nodes that each slice took, with "unknown" until the verdict, which is last."""
    if position.won:
        yield 0, Solution("winnable")
        return
    yield 0, UNKNOWN
    if not position.is_known:
        return
    proof = Exhaustive(position, Weights())
    is_hard = False
    spent = 0
    plain_attempts = _plain_attempts(position, seed)
    restless_attempts = _restless_attempts(position, seed)
    for number in count():
        line = None
        share = SLICE
        if stages.applies(position.variant):
            if spent > QUICK_NODES and not is_hard:
                is_hard = True
                proof = Sieve(position, Weights())
            # Each kind finds wins that the other misses.
            attempt = next(restless_attempts if is_hard and number % 3 else plain_attempts)
            for nodes in attempt.run():
                spent += nodes
                yield nodes, UNKNOWN
            line = attempt.line
            share = _share(attempt, position.deals_left, is_hard=is_hard)
        elif proof.gave_up:
            return
        if line is None:
            for nodes in proof.run(share):
                spent += nodes
                yield nodes, UNKNOWN
            line = proof.line
        if line is not None or proof.lost:
            yield 0, LOST if line is None else winning(position, line)
            return


def _share(attempt: SearchAttempt, deals_left: int, *, is_hard: bool) -> int:
    """The work that the proof gets after an attempt."""
    if is_hard and not attempt.is_wide_early:
        return attempt.nodes * (2 if deals_left <= 1 else 1) + SLICE
    # A proof has to cover all that the attempt could have, so it stands a chance only where that was little.
    return 2 * attempt.nodes + SLICE if attempt.cramped else attempt.nodes // 8


def _plain_attempts(position: Position, seed: int) -> Iterator[SearchAttempt]:
    """Each is larger than the last, up to the memory limit, and after the first few has its own weights."""
    for number, own_seed in enumerate(count(1000 * seed)):
        nodes = _NODES[min(number, len(_NODES) - 1)]
        # Where few moves are possible, wins hang on which positions are dealt on, so every other one deals on many.
        carry = nodes // (12 if number > 3 and number % 2 else 58) + 1
        weights = Weights().varied(own_seed) if own_seed > 1 else Weights()
        yield SearchAttempt(position, weights, Effort(nodes, nodes * 7 // 2, carry), own_seed)


def _restless_attempts(position: Position, seed: int) -> Iterator[SearchAttempt]:
    for own_seed, effort in zip(count(1000 * seed), cycle(_RESTLESS_EFFORTS)):
        yield SearchAttempt(position, RESTLESS.varied(own_seed, spread=0.5), effort, own_seed)


def polishing(position: Position, best: Solution) -> Iterator[Solution]:
    """Look for a shorter win than `best`: search again with moves priced ever higher, then cut out detours."""
    for price in _MOVE_PRICES[position.variant.suit_count] if stages.applies(position.variant) else ():
        attempt = SearchAttempt(position, Weights(move=price, move_at_deal=price), _POLISH, seed=price)
        for _ in attempt.run():
            yield best
        if attempt.line is None:
            break
        if len(attempt.line) < len(best.moves):
            best = winning(position, attempt.line)
    for line in shortening(position, best.moves):
        if len(line) < len(best.moves):
            best = winning(position, line)
        yield best


def winning(position: Position, moves: Sequence[Move]) -> Solution:
    """The line as an answer, once the rules agree that it wins."""
    if not reduce(play, moves, position).won:
        raise AssertionError("the solver's line does not win")
    return Solution("winnable", tuple(moves))
