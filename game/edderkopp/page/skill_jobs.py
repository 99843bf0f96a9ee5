"""The job that judges one stored game for the skill rating."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, TypedDict

from ..history.figures.own_choices import Choice, own_choices
from ..history.storage.archive import game_in
from ..play.record import Record
from ..search.coach import sight
from ..search.work import Work, in_slices
from ..teach import judging
from ..teach.evidence import confirmed_mistake, worst_choices
from ..teach.judging import Judged


class Moment(TypedDict):
    """A choice that the coach's full search has found to be doubtful or a mistake."""

    choice: int
    """Its place among the game's choices."""
    key: str
    """Names a position whose line has it."""
    index: int
    """How many moves of that line came before the mistake."""
    cost: float


class Judgment(TypedDict):
    choices: list[Any]
    """Each is the fields of a `Judged`."""
    aided: int
    moments: list[Moment]


def judge(games: list[list[Record]]) -> Iterator[Judgment | None]:
    """The first of the games; the rest are of the same deal. It needs no permit, since it only goes to be stored."""
    game, *others = map(game_in, games)
    choices, aided = own_choices(game, others)
    judgment = yield from in_slices(_judgment(choices, aided))
    yield judgment


def _judgment(choices: Sequence[Choice], aided: int) -> Work[Judgment]:
    judged: list[Judged] = []
    for choice in choices:
        judged.append((yield from judging.judge(sight(choice.positions[0]), choice.moves, is_undone=choice.is_undone)))
    moments = []
    for place in worst_choices(judged, [place for place, choice in enumerate(choices) if choice.key]):
        choice = choices[place]
        mistake = yield from confirmed_mistake([*map(sight, choice.positions)], choice.moves)
        if mistake and choice.key:
            moments.append(Moment(choice=place, key=choice.key, index=choice.index + mistake.index, cost=mistake.cost))
    return Judgment(choices=[*judged], aided=aided, moments=moments)
