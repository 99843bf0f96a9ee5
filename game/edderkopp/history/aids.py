"""Where in a game's log the player was told something, or had moves made for them.

A place is a count of the log's steps, so 0 is the opening. Like all of a game, its aids only grow.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple
from zlib import crc32

AidKind = Literal[
    "hint", "chance", "review", "solver", "coach", "coach_moves", "solution_moves", "finish_moves", "file_moves"
]
"""The first five were asked for at a position. The others say who made the steps that led to it."""


class Aid(NamedTuple):
    """One kind of aid at every place from `first` to `last`, in the attempt with this number."""

    kind: AidKind
    attempt: int
    first: int
    check: str
    """The checksum of the log as far as `first`. Attempts that parted in two tabs have the same number."""
    last: int


Aids = frozenset[Aid]


def checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def has_aid(aids: Aids, kind: AidKind, attempt: int, log: str) -> bool:
    """Whether the position at the end of `log` already has an aid of this kind."""
    steps = log.split()
    return _reaching(aids, kind, attempt, steps, len(steps)) is not None


def with_aid(aids: Aids, kind: AidKind, attempt: int, log: str, places: int = 1) -> Aids:
    """The aids, with one more at the last `places` places of `log`. It lengthens an aid that ends just before."""
    steps = log.split()
    first = len(steps) - places + 1
    if earlier := _reaching(aids, kind, attempt, steps, first - 1):
        added = earlier._replace(last=len(steps))
    else:
        added = Aid(kind, attempt, first, _check(steps, first), len(steps))
    return longest_aids([*aids, added])


def longest_aids(aids: Iterable[Aid]) -> Aids:
    """Of the aids that begin alike, only the one that goes furthest."""
    by_beginning = {(aid.kind, aid.attempt, aid.first, aid.check): aid for aid in sorted(aids)}
    return frozenset(by_beginning.values())


def _reaching(aids: Aids, kind: AidKind, attempt: int, steps: list[str], place: int) -> Aid | None:
    """An aid of this kind that begins on these steps, and lasts at least until `place`."""
    for aid in sorted(aids):
        is_in_reach = aid.kind == kind and aid.attempt == attempt and aid.first <= len(steps) and aid.last >= place
        if is_in_reach and aid.check == _check(steps, aid.first):
            return aid
    return None


def _check(steps: list[str], count: int) -> str:
    return checksum(" ".join(steps[:count]))
