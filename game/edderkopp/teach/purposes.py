"""What a plan is for: the purpose of the whole, of each of its stages, and of each single move.

A stage is a few moves that a player would think of as one, such as emptying a column. Every purpose is read off what
the moves do, so it is true by the end of its move or stage.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from ..rules.moves import DEAL, Move, Shift
from ..search.coach import Sight
from ..search.coach.plans import Plan, links
from ..search.coach.visible import RANK_BITS, WHOLE_RUNS, card_of

Kind = Literal[
    "collect", "turn", "empty", "across", "build", "join", "free", "put_back", "fill", "order", "uncover", "deal"
]
"""docs/coach.md gives their meanings."""

_TELLING: tuple[Kind, ...] = ("collect", "empty", "across", "build", "join", "free")
"""The stages that say most about a plan, the greatest first."""
_LONGEST_CARRY = 32
"""In moves. Three empty columns carry eight runs across in fewer."""
_SHORTEST_CARRY = 3


class Purpose(NamedTuple):
    kind: Kind
    column: int | None = None
    """The column that it is about, from 0."""
    card: str = ""
    onto: str = ""
    """The card that `card` comes to lie on, if any."""


class Stage(NamedTuple):
    purpose: Purpose
    moves: range
    """Their places in the plan."""


class Explanation(NamedTuple):
    steps: list[Purpose]
    """One for each move. The last is that of the whole plan."""
    stages: list[Stage]


@lru_cache(maxsize=4)
def explain(plan: Plan) -> Explanation:
    """The latest are kept, since each hint of a plan asks again."""
    shifts = [move for move in plan.moves if isinstance(move, Shift)]
    steps = [_purpose(plan, shifts, index) for index in range(len(shifts))]
    if DEAL in plan.moves:
        steps.append(Purpose("deal"))
    stages: list[Stage] = []
    end = len(steps)
    while end:
        stages.append(_carry_ending_at(plan.sights, end) or _stage_ending_at(plan, steps, end))
        end = stages[-1].moves.start
    return Explanation(steps, stages[::-1])


def main_stages(stages: Sequence[Purpose], count: int) -> list[Purpose]:
    """So many different ones that say most. They keep their order."""
    telling = dict.fromkeys(purpose for purpose in stages if purpose.kind in _TELLING)
    chosen = sorted(telling, key=lambda purpose: _TELLING.index(purpose.kind))[:count]
    return [purpose for purpose in telling if purpose in chosen]


def _purpose(plan: Plan, shifts: Sequence[Shift], index: int) -> Purpose:
    source, target, size = shifts[index]
    before, after = plan.sights[index : index + 2]
    lifted = before.columns[source].faces[-size]
    left = after.columns[source]
    card = _name(lifted)
    if after.columns[source].hidden and not left.faces:
        return Purpose("turn", source, _name(before.columns[source].faces[0]))
    if after.columns[target].hidden and not after.columns[target].faces:
        return Purpose("turn", target, _name(before.columns[target].faces[0]))
    if after.collected != before.collected:
        return Purpose("collect", None, _name(WHOLE_RUNS[after.collected[-1]][0]))
    if not left.faces:
        return Purpose("put_back" if _holds_parked_cards(plan, shifts, index) else "empty", source, card)
    onto = before.columns[target].faces[-1:]
    if _is_lasting_join(plan, index, lifted):
        return Purpose("join", target, card, _name(lifted + 1))
    uncovered = _name(left.faces[-1])
    if any(source in (later.source, later.target) for later in shifts[index + 1 :]) and not _only_fills(plan, index):
        return Purpose("free", source, uncovered)
    if not onto and _only_fills(plan, index):
        return Purpose("fill", target)
    if onto and not _fits(left.faces[-1], lifted):
        return Purpose("order", target, card, _name(onto[0]))
    return Purpose("uncover", source, uncovered)


def _holds_parked_cards(plan: Plan, shifts: Sequence[Shift], index: int) -> bool:
    """Whether the column that this move leaves was empty earlier in the plan."""
    return any(not seen.columns[shifts[index].source].faces for seen in plan.sights[:index])


def _is_lasting_join(plan: Plan, index: int, face: int) -> bool:
    before, after = plan.sights[index : index + 2]
    count = links(after)[face]
    return count > links(before)[face] and links(plan.sights[-1])[face] >= count


def _only_fills(plan: Plan, index: int) -> bool:
    """Whether the moves from this one on do nothing but fill the empty columns, one each, and deal."""
    shifts_left = len(plan.sights) - 1 - index
    seen = plan.sights[index]
    return DEAL in plan.moves and seen.must_fill and seen.empties == shifts_left


def _stage_ending_at(plan: Plan, steps: Sequence[Purpose], end: int) -> Stage:
    """It is named for its last move, and takes in the moves before that which lead up to it."""
    purpose = steps[end - 1]
    start = end - 1
    while start and _leads_up_to(purpose, steps[start - 1], plan.moves[start:end]):
        if _carry_ending_at(plan.sights, start):
            break
        start -= 1
    if purpose.kind == "join" and end - start > 1:
        purpose = Purpose("build")
    return Stage(purpose, range(start, end))


def _leads_up_to(purpose: Purpose, step: Purpose, later: Sequence[Move]) -> bool:
    """Whether a step belongs to the stage that the `later` moves make up."""
    if purpose.kind in ("join", "put_back", "fill"):
        return step.kind == purpose.kind
    if purpose.kind in ("turn", "collect", "empty", "free") and step.kind == "free":
        return any(isinstance(move, Shift) and step.column in (move.source, move.target) for move in later)
    return False


def _carry_ending_at(sights: Sequence[Sight], end: int) -> Stage | None:
    """The longest stage that does nothing but move a sequence from one column to another, by way of others."""
    if end >= len(sights) or sights[end].is_turning:
        return None
    after = sights[end].columns
    for start in range(max(0, end - _LONGEST_CARRY), end - _SHORTEST_CARRY + 1):
        before = sights[start].columns
        changed = [column for column in range(len(after)) if before[column] != after[column]]
        if len(changed) != 2:
            continue
        source, target = sorted(changed, key=lambda column: len(after[column].faces) - len(before[column].faces))
        moved = before[source].faces[len(after[source].faces) :]
        is_carried = before[source].faces == after[source].faces + moved
        is_carried = is_carried and after[target].faces == before[target].faces + moved
        if is_carried and len(moved) > 1 and all(_fits(below, above) for below, above in pairwise(moved)):
            onto = "".join(map(_name, before[target].faces[-1:]))
            return Stage(Purpose("across", target, _name(moved[0]), onto), range(start, end))
    return None


def _fits(below: int, above: int) -> bool:
    return below & RANK_BITS == (above & RANK_BITS) + 1


def _name(face: int) -> str:
    return str(card_of(face))
