"""What the page can ask about the player's skill. The search worker judges each game, once."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from ..history.figures import judged_games as judgments
from ..history.figures.judged_games import GameToJudge
from ..history.figures.statistics import GameSummary
from ..history.history import History
from ..history.storage.tasks import Task
from ..play.record import Record
from ..rules.dealing import for_json
from ..rules.variants import VARIANTS, find_variant
from ..teach import weakness
from ..teach.course import Wanted
from ..teach.judging import Ending, Judged, JudgedGame
from ..teach.progress import practice_for, progress
from ..teach.skill import LATEST, scale_of
from .skill_jobs import Judgment

_MOST_EVIDENCE = 3


class Estimate(TypedDict):
    skill: float
    low: float
    high: float


class Chances(TypedDict):
    shortest: int
    longest: int
    found: int
    total: int


class Evidence(TypedDict):
    key: str
    index: int
    cost: float
    number: int | str | None
    updated: int


class Progress(TypedDict):
    games: int
    """How many the skill rests on."""
    waiting: int
    """How many have yet to be judged."""
    needed: int
    """How many more it takes before there is enough to say. Until then there are no `estimates`."""
    estimates: list[Estimate]
    """After each game, the oldest first."""
    shares: dict[Ending, float]
    chances: list[Chances]
    weakness: weakness.Weakness | None
    neededForWeakness: int
    missed: Chances | None
    evidence: list[Evidence]
    practice: Wanted


class SkillRequests:
    def __init__(self, history: History) -> None:
        self._history = history

    def progress(self, variant: str) -> Task[Progress | None]:
        """None for a variant that cannot be rated."""
        scale = scale_of(variant)
        if not scale:
            return None
        stored, due, _ = yield from judgments.judgments(self._history, variant, scale["coach"])
        games = [JudgedGame([Judged(*each) for each in found["choices"]], found["aided"]) for _, found in stored]
        found = progress(scale, games[::-1])
        return Progress(
            games=len(games[:LATEST]),
            waiting=len(due),
            needed=found.needed,
            estimates=[Estimate(skill=each.skill, low=each.low, high=each.high) for each in found.ratings],
            shares=found.shares,
            chances=[*map(_chances, found.chances)],
            weakness=found.weakness,
            neededForWeakness=max(weakness.LEAST_GAMES - len(games), 0),
            missed=found.missed and _chances(found.missed),
            evidence=_evidence(stored[:LATEST], found.weakness),
            practice=practice_for(find_variant(variant), found),
        )

    def games_to_judge(self, first: str = "") -> Task[list[GameToJudge]]:
        """The latest first, but those of the variant `first` before all others. Older judgments are deleted."""
        due: list[tuple[GameSummary, GameToJudge]] = []
        for variant in VARIANTS:
            if scale := scale_of(variant):
                found = yield from judgments.judgments(self._history, variant, scale["coach"])
                due += found.due
                for key in found.needless:
                    self._history.keep_row(key, None)
        due.sort(key=lambda each: (each[0].variant == first, each[0].places[-1]), reverse=True)
        return [each for _, each in due]

    def records_to_judge(self, due: GameToJudge) -> Task[list[list[Record]]]:
        return judgments.records_of(self._history, due)

    def keep_judgment(self, due: GameToJudge, judgment: Judgment) -> None:
        judgments.keep_judgment(self._history, due, judgment)


def _chances(found: weakness.Chances) -> Chances:
    return Chances(shortest=found.shortest, longest=found.longest, found=found.found, total=found.total)


def _evidence(games: Sequence[tuple[GameSummary, Judgment]], kind: weakness.Weakness | None) -> list[Evidence]:
    """The most costly choices that show the weakness, or with none, of any sort."""
    evidence = [
        Evidence(
            key=each["key"], index=each["index"], cost=each["cost"], number=for_json(game.number), updated=game.updated
        )
        for game, judgment in games
        for each in judgment["moments"]
        if not kind or weakness.shows(Judged(*judgment["choices"][each["choice"]]), kind)
    ]
    return sorted(evidence, key=lambda each: each["cost"], reverse=True)[:_MOST_EVIDENCE]
