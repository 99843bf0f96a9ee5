"""The page's searches. Each function is a job that yields its answer so far, so that the page can stop at any time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import groupby, islice
from typing import Any, TypedDict

from ..play.game import Game
from ..play.gestures import Deal, Drop, intent_of, intents_of
from ..play.progress import progress
from ..play.record import Record, from_record
from ..search import coach
from ..search.coach.proof import explore_dead_end
from ..search.solver import last_winnable, solving

_DEAD_END_NODES = 100_000
_DEAD_END_SLICE = 500
"""Short, so that the search can rest as soon as a card moves."""
_SLICES_A_DEAL = 200
"""How long to look for a win before another deal is drawn."""


class Verdict(TypedDict):
    verdict: str
    line: list[Drop | Deal]


class Rescued(TypedDict):
    index: int | None
    """The last position of the line from which a win is known."""
    proved: bool
    undos: int
    line: list[Drop | Deal]


class Idea(TypedDict):
    move: Drop | Deal
    reason: str
    column: int | None
    step: int
    steps: int


class CoachMove(TypedDict):
    progress: int
    won: bool
    score: int
    moves: int


def solve(record: Record) -> Iterator[Verdict]:
    position = from_record(record).position
    for solution, slices in groupby(solving(position)):
        answer = Verdict(verdict=solution.verdict, line=intents_of(position, solution.moves))
        yield from (answer for _ in slices)


def rescue(record: Record) -> Iterator[Rescued]:
    game = from_record(record)
    for found, slices in groupby(last_winnable(game.positions)):
        answer = Rescued(index=found.index, proved=found.proved, undos=0, line=[])
        if found.index is not None:
            answer["undos"] = len(game.line) - found.index
            answer["line"] = intents_of(game.positions[found.index], found.moves)
        yield from (answer for _ in slices)


def winnable(variant: str) -> Iterator[int | None]:
    """The number of a random deal that the solver has won."""
    while True:
        game = Game.deal(variant)
        for solution in islice(solving(game.position), _SLICES_A_DEAL):
            if solution.verdict == "winnable":
                yield game.number
                return
            yield None


def hint(record: Record) -> Iterator[list[Idea]]:
    game = from_record(record)
    yield [
        Idea(move=intent_of(game.position, move), reason=reason, column=column, step=step, steps=steps)
        for move, reason, column, step, steps in coach.advise(coach.recall(game.positions))
    ]


def dead_end(record: Record) -> Iterator[bool | None]:
    answers = explore_dead_end(coach.sight(from_record(record).position), _DEAD_END_NODES)
    while part := list(islice(answers, _DEAD_END_SLICE)):
        yield part[-1]


def coach_game(record: Record) -> Iterator[CoachMove]:
    """The coach's own game on the same deal: one answer for each position."""
    game = from_record({**record, "moves": ""})

    def standing() -> CoachMove:
        done = progress(game.opening, game.position)
        return CoachMove(progress=done, won=game.won, score=game.score, moves=game.move_count)

    yield standing()
    for move in coach.self_play(list(game.positions)):
        game.step(move)
        yield standing()


JOBS: dict[str, Callable[..., Iterator[Any]]] = {
    job.__name__: job for job in (solve, rescue, winnable, hint, dead_end, coach_game)
}
