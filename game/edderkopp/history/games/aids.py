"""Where in a game's log the player was told something, or had moves made for them.

A place is a count of the log's steps, so 0 is the opening. Like all of a game, its aids only grow.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ...rules.notation import REDO, UNDO, parse_step
from ...rules.unseen import Pick
from .keys import checksum

AidKind = Literal[
    "hint", "chance", "review", "solver", "coach", "coach_moves", "solution_moves", "finish_moves", "file_moves"
]
"""The first five were asked for at a position. The others say who made the steps that led to it.

A link names a kind by its place here, so a new one goes last.
"""
SHOWS_PLANS: tuple[AidKind, ...] = ("review", "solver", "coach")
"""These may show more than what to do at their own position."""


class Aid(NamedTuple):
    """One kind of aid at every place from `first` to `last`, in the attempt with this number."""

    kind: AidKind
    attempt: int
    first: int
    check: str
    """The checksum of the log as far as `first`. Attempts that parted in two tabs have the same number."""
    last: int


Aids = frozenset[Aid]


class AidedMoves(NamedTuple):
    """Moves of a line, each by the number of moves before it."""

    not_own: list[int]
    """Those that the coach or a solution made."""
    hinted: list[int]
    """Those that followed a hint, or came after a review or help, which may have shown them."""
    may_lack_some: bool
    """Whether the game has also had help at places that are not known."""


def places_told(aids: Aids) -> int:
    """At how many places the player has been given a hint or a review."""
    return sum(aid.last - aid.first + 1 for aid in aids if aid.kind in ("hint", "review"))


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
        added = Aid(kind, attempt, first, aid_check(steps, first), len(steps))
    return longest_aids([*aids, added])


def aided_moves(aids: Aids, attempt: int, log: str, *, has_unplaced: bool, is_helped: bool) -> AidedMoves:
    """What the aids say of the line that `log` leads to. A game that `has_unplaced` aids may have had them anywhere."""
    steps = log.split()
    made: set[int] = set()
    hinted = set(range(len(steps) if has_unplaced else 0))
    for aid in aids:
        shows_plans = aid.kind in SHOWS_PLANS
        if shows_plans and aid.attempt < attempt:
            hinted.update(range(len(steps)))
        if not _begins_on(aid, attempt, steps):
            continue
        if shows_plans:
            hinted.update(range(aid.first, len(steps)))
        elif aid.kind == "hint":
            hinted.update(range(aid.first, aid.last + 1))
        elif aid.kind in ("coach_moves", "solution_moves"):
            made.update(range(aid.first, aid.last + 1))
    # One entry for each move of the line, and then for those that can be redone.
    is_made: list[bool] = []
    is_hinted: list[bool] = []
    depth = 0
    for place, step in enumerate(steps):
        if place in hinted:
            is_hinted[depth : depth + 1] = [True]
        if step in (UNDO, REDO):
            depth += 1 if step == REDO else -1
        elif not isinstance(parse_step(step), Pick):
            is_made[depth:] = [place + 1 in made]
            is_hinted[depth:] = [any(is_hinted[depth : depth + 1])]
            depth += 1
    return AidedMoves(
        not_own=[index for index in range(depth) if is_made[index]],
        hinted=[index for index in range(depth) if is_hinted[index]],
        may_lack_some=has_unplaced and is_helped,
    )


def aided_steps(aids: Aids, attempt: int, log: str) -> set[int]:
    """The steps of `log`, counted from 0, that were made for the player or just after something was asked for."""
    steps = log.split()
    aided: set[int] = set()
    for aid in aids:
        if _begins_on(aid, attempt, steps):
            is_made = aid.kind.endswith("_moves")
            aided.update(range(aid.first - 1, aid.last) if is_made else range(aid.first, aid.last + 1))
    return aided


def longest_aids(aids: Iterable[Aid]) -> Aids:
    """Of the aids that begin alike, only the one that goes furthest."""
    by_beginning = {(aid.kind, aid.attempt, aid.first, aid.check): aid for aid in sorted(aids)}
    return frozenset(by_beginning.values())


def _reaching(aids: Aids, kind: AidKind, attempt: int, steps: list[str], place: int) -> Aid | None:
    """An aid of this kind that begins on these steps, and lasts at least until `place`."""
    for aid in sorted(aids):
        if aid.kind == kind and aid.last >= place and _begins_on(aid, attempt, steps):
            return aid
    return None


def _begins_on(aid: Aid, attempt: int, steps: list[str]) -> bool:
    return aid.attempt == attempt and aid.first <= len(steps) and aid.check == aid_check(steps, aid.first)


def aid_check(steps: list[str], count: int) -> str:
    return checksum(" ".join(steps[:count]))
