"""A game's review: how the chance went, what luck and play did to it, the mistakes, and the best find.

Most single moves can be taken back, so play is judged by the stretch: the moves from one piece of news to the next.
Two small searches tell roughly what each stretch gave away. Those that seem worst then get the coach's full search.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from ..rules.moves import Move
from ..search.coach import Sight
from ..search.coach.advice import best_plan
from ..search.coach.plans import Plan
from ..search.work import Work
from .accuracy import stretch_ranges
from .chances import LEAST_CHANCE, chance, is_calibrated, worth
from .finds import Find, hard_find
from .grading import AS_GOOD, LEAST_GAP, openness, price, regret
from .mistakes import Mistake, compare, mistake_of

MOST_MISTAKES = 5
_WORTH_ADDING = 0.04
"""Beside the worst mistake, only those that cost so much are named. Play-outs confirm the small ones least often."""
_MOST_SUSPECTS = 8
"""Each costs the coach one to three full searches."""
_MOST_FINDS = 6
"""So many stretches are examined for something that was hard to find."""
_POINTS_APART = 12
"""Within a long stretch, the chance is worked out after so many moves."""
_JITTER = 0.1
"""The regret that comes of what a small search happens to find."""
_GOOD_LOSS = 0.01
_GOOD_STRETCHES = 10
_GOOD_FIND = 6
"""A game that was not won may just have asked nothing hard. It is praised only with a find of so many moves."""
_LUCK_WORTH_NAMING = 0.1

Cards = Literal["kind", "even", "unkind"]
"""What the turned and dealt cards did to the chance, all in all."""


class Point(NamedTuple):
    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    """How many moves of the line came before it."""
    chance: float
    luck: float | None
    """What the card or the row that has just been shown added to it; None if the last move brought no news."""


class Stretch(NamedTuple):
    moves: range
    best: float
    """The best chance that it had."""
    left: float
    """The chance that it left, before the news was seen."""

    @property
    def regret(self) -> float:
        return regret(self.best, self.left)

    @property
    def gap(self) -> float:
        return self.best - self.left


class Summary(NamedTuple):
    mistakes: list[Mistake]
    """The most costly first."""
    find: Find | None
    luck: float
    play: float
    """With the luck and the opening's chance, this adds up to the last chance."""
    is_good: bool
    cards: Cards


class Review:
    """`sights[n]` is seen after `n` of the moves. Only the player's own moves are judged, and no hinted one praised."""

    def __init__(
        self,
        sights: Sequence[Sight],
        moves: Sequence[Move],
        not_own: Collection[int] = (),
        hinted: Collection[int] = (),
    ) -> None:
        self._sights = sights
        self._moves = moves[: len(sights) - 1]
        """A last move that waits for a pick leads to no sight, and is left out."""
        self._not_own = set(not_own)
        self._hinted = set(hinted)
        self.points: list[Point] = []
        """They come in order, as the work goes on."""

    def summary(self, wanted: int | None = None) -> Work[Summary]:
        """A mistake at the index that is `wanted` is named, even where the game has worse ones."""
        variant = self._sights[0].variant
        stretches = yield from self._own_stretches()
        suspects = [each for each in stretches if each.regret > AS_GOOD and each.gap >= LEAST_GAP / 2]
        suspects.sort(key=lambda each: each.gap, reverse=True)
        mistakes = []
        for suspect in suspects[:_MOST_SUSPECTS] + [each for each in suspects[_MOST_SUSPECTS:] if wanted in each.moves]:
            examined, mistake = yield from self._examine(suspect)
            stretches[stretches.index(suspect)] = examined
            if mistake:
                mistakes.append(mistake)
        mistakes.sort(key=lambda each: each.cost, reverse=True)
        may_praise = is_calibrated(variant.id)
        find = (yield from self._best_find(stretches)) if may_praise else None
        play = -sum(price(variant, each.best, each.left) for each in stretches if each.regret > _JITTER)
        luck = self.points[-1].chance - self.points[0].chance - play
        is_good = may_praise and not mistakes and self._is_good(stretches, find)
        telling = [each for each in mistakes if each.grade == "mistake" or each.contrast.difference.is_plain]
        named = telling[:1] + [each for each in telling[1:MOST_MISTAKES] if each.cost >= _WORTH_ADDING]
        named += [each for each in mistakes if each.index == wanted and each not in named]
        return Summary(named, find, luck, play, is_good, self._cards())

    def _cards(self) -> Cards:
        in_all = sum(point.luck or 0 for point in self.points)
        if abs(in_all) < _LUCK_WORTH_NAMING:
            return "even"
        return "kind" if in_all > 0 else "unkind"

    def chances(self) -> Work[list[Point]]:
        """The points alone, with no search for mistakes."""
        yield from self._own_stretches()
        return self.points

    def _own_stretches(self) -> Work[list[Stretch]]:
        """Those that the player made, as the small searches see them. The points are worked out on the way."""
        stretches = []
        yield from self._add_point(0)
        for moves in stretch_ranges(self._sights, self._not_own):
            first = len(self.points) - 1
            for index in moves[_POINTS_APART::_POINTS_APART]:
                # Finding no way on takes the largest search, and a player may shuffle cards for long after that.
                if self.points[-1].chance > LEAST_CHANCE:
                    yield from self._add_point(index)
            yield from self._add_point(moves.stop)
            *within, last = self.points[first:]
            left = last.chance - (last.luck or 0)
            if moves.start not in self._not_own:
                stretches.append(Stretch(moves, max(point.chance for point in within), left))
        return stretches

    def _follows_news(self, index: int) -> bool:
        return index > 0 and self._sights[index].secrets < self._sights[index - 1].secrets

    def _add_point(self, index: int) -> Work[None]:
        now = yield from chance(self._sights[index])
        luck = None
        if self._follows_news(index):
            before = yield from worth(self._sights[index - 1], self._moves[index - 1 : index])
            luck = round(now - before, 3)
        self.points.append(Point(index, now, luck))
        yield

    def _examine(self, suspect: Stretch) -> Work[tuple[Stretch, Mistake | None]]:
        """The stretch as the full search sees it, and its mistake if it has one."""
        stop = suspect.moves.stop
        index, plan = yield from self._first_departure(suspect.moves)
        last_good = (yield from self._last_good_position(suspect)) if plan else index
        if last_good > index:
            index, plan = yield from self._first_departure(range(last_good, stop))
        if not plan:
            return suspect._replace(best=suspect.left), None
        found = yield from compare(plan, self._moves[index:stop])
        examined = suspect._replace(best=found.best_chance, left=found.chance)
        return examined, (yield from mistake_of(found, index))

    def _first_departure(self, moves: range) -> Work[tuple[int, Plan | None]]:
        """The first of these moves that a hint would not have given, and the coach's plan from there.

        There is no plan if they all follow the coach, or if it finds no way on.
        """
        for index in moves:
            seen = self._sights[index]
            plan = yield from best_plan(self._sights[moves.start : index + 1])
            if not plan:
                return index, None
            if plan.move_at(seen) != self._moves[index]:
                return index, Plan(seen, plan.moves[plan.places[seen] :])
        return moves.stop, None

    def _last_good_position(self, suspect: Stretch) -> Work[int]:
        """The last one from which the best chance was still within reach."""
        good = [
            point.index
            for point in self.points
            if point.index in suspect.moves and regret(suspect.best, point.chance) <= _JITTER
        ]
        for index in reversed(range(good[-1], min(good[-1] + _POINTS_APART, suspect.moves.stop))):
            if regret(suspect.best, (yield from chance(self._sights[index]))) <= _JITTER:
                return index
        return good[-1]

    def _best_find(self, stretches: Sequence[Stretch]) -> Work[Find | None]:
        sound = [each.moves for each in stretches if each.regret <= _JITTER and self._hinted.isdisjoint(each.moves)]
        finds = []
        for moves in sorted(sound, key=len, reverse=True)[:_MOST_FINDS]:
            find = yield from hard_find(self._sights[moves.start], self._moves[moves.start : moves.stop], moves.start)
            if find:
                finds.append(find)
        return max(finds, key=lambda each: each.fewest, default=None)

    def _is_good(self, stretches: Sequence[Stretch], find: Find | None) -> bool:
        if self._not_own or self._hinted or len(stretches) < _GOOD_STRETCHES or loss(stretches) > _GOOD_LOSS:
            return False
        return self._sights[-1].won or bool(find and find.fewest >= _GOOD_FIND)


def loss(stretches: Sequence[Stretch]) -> float:
    """The mean regret. A stretch counts for more the more open the game was."""
    weights = [openness(each.best, each.left) for each in stretches]
    total = sum(weight * each.regret for weight, each in zip(weights, stretches, strict=True))
    return total / sum(weights) if total else 0
