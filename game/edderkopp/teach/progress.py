"""All that is said of a player's skill in one variant: how it has gone, what would help most, and what to practise."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..rules.variants import VARIANTS, Variant
from .course import Wanted
from .decisions import QUESTIONS
from .judging import Ending, JudgedGame
from .skill import LATEST, Rating, Scale, Tally, games_needed, rate
from .weakness import LENGTHS, Chances, Weakness, chances_to_turn, first_missed, loss_shares, weakness

_LEAST_SUITS_OF_A_DECISION = 2


class Progress(NamedTuple):
    ratings: list[Rating]
    """After each game from the first one that made enough to say, the oldest first. The last holds now."""
    needed: int
    shares: dict[Ending, float]
    chances: list[Chances]
    weakness: Weakness | None
    missed: Chances | None
    """The shortest chances that the player often misses."""

    def is_shown_by(self, weakness: Weakness | None, reach: int) -> bool:
        """Whether a choice that shows this weakness is evidence of the one that is named. With none named, any is."""
        if self.weakness == "sight" and self.missed:
            return weakness == "sight" and self.missed.shortest <= reach <= self.missed.longest
        return self.weakness in (None, weakness)


def progress(scale: Scale, games: Sequence[JudgedGame]) -> Progress:
    """From games that each have a choice, the oldest first."""
    tallies = [Tally.of(game, scale) for game in games]
    needed = games_needed(games)
    ratings = [] if needed else [rate(scale, tallies[:count]) for count in range(1, len(tallies) + 1)]
    latest = games[-LATEST:]
    choices = [choice for game in latest for choice in game.choices]
    return Progress(
        ratings=[rating for rating in ratings if not rating.needed],
        needed=needed,
        shares=loss_shares(choices),
        chances=chances_to_turn(choices),
        weakness=weakness(choices, len(latest), scale["weaknesses"]),
        missed=first_missed(choices),
    )


def practice_for(variant: Variant, found: Progress) -> Wanted:
    """The drills are all of Spider, so they have as nearly the player's number of suits as there is."""
    if found.weakness == "sight" and found.missed:
        level = [length.start for length in LENGTHS].index(found.missed.shortest)
        return Wanted(themes=["sight"], variant=_spider(variant.suit_count), level=level, ownFirst=True)
    themes = {"deal": ["deal"], "turn": ["card"]}.get(found.weakness or "", [*QUESTIONS])
    return Wanted(themes=themes, variant=_spider(max(variant.suit_count, _LEAST_SUITS_OF_A_DECISION)), ownFirst=True)


def _spider(suits: int) -> str:
    """Spider comes first among the variants."""
    return next(variant.id for variant in VARIANTS.values() if variant.suit_count == suits)
