"""One choice held against the coach's plan: how much worse it is, and what the plan has that it lacks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..rules.moves import DEAL, Move
from ..search.coach import Sight
from ..search.coach.advice import best_plan
from ..search.coach.plans import Plan
from ..search.work import Work
from .chances import worth
from .differences import Contrast, contrast
from .grading import Grade, grade, price
from .hints import Outline, outline

Did = Literal["deal", "deal_after", "spend", "turn", "move"]


class Comparison(NamedTuple):
    """Moves that were tried or played, and the coach's plan from the same position."""

    plan: Plan
    moves: list[Move]
    rest: list[Move]
    """If the moves bring no news and seem worse than the plan, the best that the coach can still make of them."""
    chance: float
    """After the moves and the rest."""
    best_chance: float
    """After the plan."""

    @property
    def start(self) -> Sight:
        return self.plan.sights[0]

    @property
    def grade(self) -> Grade:
        return grade(self.start.variant, self.best_chance, self.chance)

    @property
    def cost(self) -> float:
        return price(self.start.variant, self.best_chance, self.chance)

    @property
    def is_mistake(self) -> bool:
        """Whether the moves are clearly worse."""
        return self.grade in ("doubtful", "mistake")


class Mistake(NamedTuple):
    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    """How many moves of the line came before it."""
    start: Sight
    played: list[Move]
    better: Outline
    cost: float
    grade: Grade
    contrast: Contrast

    @property
    def did(self) -> Did:
        return kind_of(self.start, self.played, self.better.moves)


def kind_of(start: Sight, moves: Sequence[Move], other: Sequence[Move]) -> Did:
    """What the moves do. They `spend` an empty column only if the `other` line keeps it."""
    if moves[-1] == DEAL:
        return "deal" if len(moves) == 1 else "deal_after"
    end = start.after_all(moves)
    if not end.is_turning:
        return "move"
    return "spend" if end.empties < min(start.empties, start.after_all(other).empties) else "turn"


def compare(plan: Plan, moves: Sequence[Move]) -> Work[Comparison]:
    """The moves begin where the plan does."""
    seen = plan.sights[0]
    best_chance = yield from worth(seen, plan.moves)
    found = Comparison(plan, [*moves], [], best_chance, best_chance)
    if found.moves == plan.moves[: len(moves)]:
        return found
    found = found._replace(chance=(yield from worth(seen, moves)))
    end = seen.after_all(moves)
    if DEAL in moves or end.is_turning or found.grade == "as_good":
        return found
    # The plan has had a full search, so these moves must have one too.
    rest = yield from best_plan([end])
    if not rest:
        return found
    chance = yield from worth(end, rest.moves)
    return found._replace(rest=rest.moves, chance=chance) if chance > found.chance else found


def mistake_of(found: Comparison, index: int = 0) -> Work[Mistake | None]:
    """None unless the moves are clearly worse."""
    if not found.is_mistake:
        return None
    differing = yield from contrast(found.start, found.plan.moves, found.moves, found.rest)
    return Mistake(index, found.start, found.moves, outline(found.plan), found.cost, found.grade, differing)
