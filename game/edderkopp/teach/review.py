"""A game's review: the chance at each position, what luck and play did to it, and the mistakes.

Most single moves can be taken back, so play is judged by the stretch: the moves from one piece of news to the next.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from ..rules.moves import Move
from ..search.coach import Sight
from .chances import chance, worth
from .mistakes import MISTAKE, Mistake, first_departure, mistake_at

MOST_MISTAKES = 3
_MOST_SUSPECTS = 6
"""Each costs the coach a few full searches."""
_JITTER = 0.03
"""The chance moves this much with what a small search happens to find."""
_GOOD_GAME = 0.25
"""The most that play may have cost in a game that is called good, as a share of the best chance that it had."""


class Point(NamedTuple):
    chance: float
    luck: float | None
    """What the card or the row that has just been shown added to it; None if the last move brought no news."""


class Summary(NamedTuple):
    mistakes: list[Mistake]
    """The worst first."""
    luck: float
    play: float
    """With the luck and the opening's chance, this adds up to the last chance."""
    is_good: bool


class _Suspect(NamedTuple):
    loss: float
    start: int
    """Where the stretch begins."""
    moves: range
    """Those of it that gave the chance away."""


def points(sights: Sequence[Sight], moves: Sequence[Move]) -> Iterator[Point]:
    """`sights[n]` is seen after `n` of the moves. No point depends on a later one."""
    yield Point(chance(sights[0]), None)
    for move, (before, after) in zip(moves, pairwise(sights), strict=True):
        now = chance(after)
        yield Point(now, round(now - worth(before, [move]), 3) if after.secrets < before.secrets else None)


def summaries(sights: Sequence[Sight], moves: Sequence[Move], line: Sequence[Point]) -> Iterator[Summary]:
    """From the game's points: the summary so far, after each short slice of work. The last is the answer."""
    luck = sum(point.luck or 0 for point in line)
    play = line[-1].chance - line[0].chance - luck
    suspects = sorted(_suspects(line), key=lambda each: each.loss, reverse=True)[:_MOST_SUSPECTS]
    found: list[Mistake] = []
    for _, start, faulty in suspects:
        yield Summary(found, luck, play, False)
        index = first_departure(sights, moves, start, faulty)
        if mistake := mistake_at(sights[index:], moves[index : faulty.stop], index):
            found = sorted([*found, mistake], key=lambda each: each.cost, reverse=True)[:MOST_MISTAKES]
    allowed = max(_JITTER, _GOOD_GAME * max(point.chance for point in line))
    yield Summary(found, luck, play, bool(moves) and not found and play > -allowed)


def review(sights: Sequence[Sight], moves: Sequence[Move]) -> tuple[list[Point], Summary]:
    line = [*points(sights, moves)]
    *_, summary = summaries(sights, moves, line)
    return line, summary


def _suspects(line: Sequence[Point]) -> Iterator[_Suspect]:
    starts = [index for index, point in enumerate(line) if not index or point.luck is not None]
    for start, end in pairwise([*starts, len(line)]):
        chances = [point.chance for point in line[start:end]]
        chances += [point.chance - (point.luck or 0) for point in line[end : end + 1]]
        # What the player went on to reach was within reach before, whether the small search found it or not.
        within_reach = [*accumulate(chances[::-1], max)][::-1]
        if (loss := within_reach[0] - within_reach[-1]) >= MISTAKE - _JITTER:
            kept = sum(each >= within_reach[0] - _JITTER for each in within_reach)
            lost = sum(each > within_reach[-1] + _JITTER for each in within_reach)
            yield _Suspect(loss, start, range(start + kept - 1, start + lost))
