"""What each kind of help costs in a game, and the mark that it leaves there."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..games.aids import AidKind, has_aid
from ..games.days import day_of
from ..games.saved import Grade, Marks, SavedGame, earliest
from ..history import GamePosition, History
from ..storage.tasks import Task

HelpKind = Literal["hint", "chance", "review", "solver", "solution", "coach", "hindsight"]
Cost = Literal["streak", "streakAndDay", "laterWins", "pure", "hint"]
"""What help would end: the streak, also the tick for a day's deal, the chance of a better own win of the deal, or that
of a pure win. Where it ends nothing, a review still counts as a hint if the player goes on.
"""


class _Terms(NamedTuple):
    aid: AidKind
    """What is noted at the position."""
    mark: Literal["hint", "one hint in all", "helped"] | None


_TERMS: dict[HelpKind, _Terms] = {
    "hint": _Terms("hint", "hint"),
    "chance": _Terms("chance", "one hint in all"),
    "review": _Terms("review", None),  # `SavedGame.played` makes a hint of it.
    "solver": _Terms("solver", "helped"),
    "solution": _Terms("solver", "helped"),
    "coach": _Terms("coach", "helped"),
    "hindsight": _Terms("solver", "helped"),
}


def cost_of(history: History, kind: HelpKind, asked: GamePosition) -> Task[Cost | None]:
    """What the player is warned of. The Hint button and the setting that shows the chance say for themselves."""
    game = asked.stored.game
    is_new_review = kind == "review" and not _is_noted(kind, asked)
    if asked.play.won or not (is_new_review or _TERMS[kind].mark == "helped"):
        return None
    games = [game, *(yield from history.archive.games_on_cards_of(game.opening))]
    is_helped = game.is_helped or any(other.is_helped and other.helped_at for other in games)
    if game.opening.number is None or is_helped:
        return "hint" if is_new_review else None
    removals = yield from history.archive.removals()
    own_wins = [other for other in games if other.won_at and not removals.hide(other.key, other.size)]
    if is_new_review:
        return "hint" if any(game.marks) or own_wins else "pure"
    if any(other.opening == game.opening for other in own_wins):
        return "laterWins"
    return "streakAndDay" if day_of(game.opening.number) else "streak"


def after_earlier_games(game: SavedGame, on_same_cards: Sequence[SavedGame]) -> SavedGame:
    """With what the player's other games on its cards cost it, for where those are not at hand."""
    others = [other for other in on_same_cards if other.key != game.key]
    first_help = earliest(*(other.helped_at for other in others if other.is_helped))
    if first_help and not 0 < game.won_at <= first_help:
        marks = game.marks.merge(Marks(helped=True))
        return game._replace(marks=marks, ceiling=Grade.HELPED, helped_at=earliest(game.helped_at, first_help))
    begun_at = min(game.sequence_numbers, default=0)
    was_played_before = any(number < begun_at for other in others for number in other.sequence_numbers)
    return game._replace(ceiling=max(game.ceiling, Grade.OWN)) if was_played_before else game


def note_help(history: History, kind: HelpKind, asked: GamePosition) -> None:
    """Mark the game, unless it is won there or has had this help there before."""
    if asked.play.won or _is_noted(kind, asked):
        return
    aid, mark = _TERMS[kind]
    game = asked.stored.game.with_aid(aid, asked.attempt)
    if mark == "helped":
        game = game.marked(Marks(helped=True))
        game = game._replace(helped_at=game.helped_at or history.device.sequence_number + 1)
    elif mark:
        game = game.marked(Marks(hints=game.marks.hints + 1 if mark == "hint" else 1))
    history.keep(asked.stored._replace(game=game))


def _is_noted(kind: HelpKind, asked: GamePosition) -> bool:
    attempt = asked.attempt
    return has_aid(asked.stored.game.aids, _TERMS[kind].aid, attempt.number, attempt.moves)
