"""Permission for help. The player asks for a kind of help in a game, and is refused, told its cost, or given a permit.

A permit is what a search needs to begin. It is handed out only once the game has been marked, so no mark is forgotten.
"""

from __future__ import annotations

from typing import Literal, NamedTuple, NotRequired, TypedDict

from ...play.game import Game
from ...play.gestures import Intent
from ...play.record import Record, from_record
from ...rules.errors import IllegalMoveError
from ..games.aids import AidedMoves, AidKind, aided_moves, has_aid
from ..games.days import day_of
from ..games.saved import Marks, SavedGame
from ..history import GamePosition, History
from ..storage.tasks import Task
from .in_progress import attempt_until

HelpKind = Literal["hint", "chance", "review", "solver", "solution", "coach", "hindsight", "finish"]
Cost = Literal["streak", "streakAndDay", "laterWins", "pure", "hint"]
"""What help would end: the streak, also the tick for a day's deal, the chance of a better own win of the deal, or that
of a pure win. Where it ends nothing, a review still counts as a hint.
"""
Withheld = Literal["undo", "redo"] | HelpKind


class Permit(TypedDict):
    kind: HelpKind
    key: str
    """The position that it is for."""
    record: Record
    aided: NotRequired[AidedMoves]
    """For a review."""
    hasUnknownCards: NotRequired[bool]
    """For the solver."""


class Leave(TypedDict):
    """Either a permit, or what the player must agree to first."""

    key: str
    permit: Permit | None
    cost: Cost | None


class _Terms(NamedTuple):
    mark: Literal["hint", "one hint in all", "helped"] | None
    aid: AidKind | None
    """What is noted at the position."""
    moves: AidKind | None = None
    """What is noted of the moves that the permit makes."""
    is_for_won_games: bool = False
    """Whether it is given, for free, where the game is won. Otherwise it is refused there."""


_TERMS: dict[HelpKind, _Terms] = {
    "hint": _Terms("hint", "hint"),
    "chance": _Terms("one hint in all", "chance", is_for_won_games=True),
    "review": _Terms("hint", "review", is_for_won_games=True),
    "solver": _Terms("helped", "solver"),
    "solution": _Terms("helped", "solver", moves="solution_moves"),
    "coach": _Terms("helped", "coach", moves="coach_moves"),
    "hindsight": _Terms("helped", "solver", is_for_won_games=True),
    "finish": _Terms(None, None, moves="finish_moves"),
}
_NOT_IN_STRICT_MODE: list[Withheld] = ["undo", "redo", "hint", "chance", "solver", "solution", "coach", "hindsight"]


def withheld(history: History) -> list[Withheld]:
    """What the page should not offer in a game that is not won."""
    return _NOT_IN_STRICT_MODE if history.is_strict else []


def ask_leave(history: History, kind: HelpKind, key: str | None = None, *, has_agreed: bool = False) -> Task[Leave]:
    """For the position with this key, or else for the one on the table. A refusal raises `EdderkoppError`."""
    asked = yield from history.recall(key)
    _require_allowed(history, kind, asked)
    if not asked.play.won:
        cost = None if has_agreed else (yield from _cost(history, kind, asked))
        if cost:
            return Leave(key=asked.key, permit=None, cost=cost)
        _mark(history, _TERMS[kind], asked)
    permit = _permit(kind, asked.stored.game, asked.key)
    if kind == "solver" and not asked.play.position.is_known:
        permit["hasUnknownCards"] = True
    return Leave(key=asked.key, permit=permit, cost=None)


def play_for_player(history: History, permit: Permit, intent: Intent) -> Permit:
    """Make a move of the coach's, of a solution or of the routine finish. Returns the permit for the next one."""
    kind = permit["kind"]
    history.require(permit["key"])
    if kind in withheld(history):
        raise IllegalMoveError("strict")
    history.play(intent, made_by=_TERMS[kind].moves)
    return _permit(kind, history.current.game, history.current.key)


def game_in_permit(permit: Permit, *kinds: HelpKind) -> Game:
    """The game that a search may look at, if the permit is of one of the kinds that the search is for."""
    if permit["kind"] not in kinds:
        raise PermissionError(permit["kind"])
    return from_record(permit["record"])


def _permit(kind: HelpKind, game: SavedGame, key: str) -> Permit:
    attempt = attempt_until(game, key)
    permit = Permit(kind=kind, key=key, record=game.opening.record(attempt.moves))
    if kind == "review":
        permit["aided"] = aided_moves(
            game.aids, attempt.number, attempt.moves, has_unplaced=game.has_unplaced_aids, is_helped=game.marks.helped
        )
    return permit


def _require_allowed(history: History, kind: HelpKind, asked: GamePosition) -> None:
    play = asked.play
    if kind == "review" and not play.line:
        raise IllegalMoveError("no_moves_yet")
    if play.won and _TERMS[kind].is_for_won_games:
        return
    if kind in withheld(history):
        raise IllegalMoveError("strict")
    # A game that was only set aside has not ended: the player could read its review, and then play on.
    if kind == "review" and history.is_strict and not history.is_stuck(asked.key, play.position):
        raise IllegalMoveError("strict_review")
    if play.won:
        raise IllegalMoveError("already_won")
    # Whether a game can be won is answered for unknown cards too, but no line can be played on them.
    if kind in ("solution", "hindsight"):
        play.position.require_known()
    if kind != "review":
        play.position.require_faces()


def _cost(history: History, kind: HelpKind, asked: GamePosition) -> Task[Cost | None]:
    """What the player is warned of. The Hint button and the setting that shows the chance say for themselves."""
    game = asked.stored.game
    attempt = attempt_until(game, asked.key)
    is_new_review = kind == "review" and not has_aid(game.aids, "review", attempt.number, attempt.moves)
    if not (is_new_review or _TERMS[kind].mark == "helped"):
        return None
    games = [game, *(other for other, _ in (yield from history.archive.load_all(f"{game.opening.key}/")))]
    is_helped = game.is_helped or any(other.is_helped and other.helped_at for other in games)
    if game.opening.number is None or is_helped:
        return "hint" if is_new_review else None
    removals = yield from history.archive.removals()
    is_deal_won = any(other.won_at and not removals.hide(other.key, other.size) for other in games)
    if is_new_review:
        # From a dead end, only an undo or a restart leads to a win, and that is not pure anyway.
        is_impure = any(game.marks) or is_deal_won or history.is_stuck(asked.key, asked.play.position)
        return "hint" if is_impure else "pure"
    if is_deal_won:
        return "laterWins"
    return "streakAndDay" if day_of(game.opening.number) else "streak"


def _mark(history: History, terms: _Terms, asked: GamePosition) -> None:
    game = asked.stored.game
    attempt = attempt_until(game, asked.key)
    if not terms.aid or has_aid(game.aids, terms.aid, attempt.number, attempt.moves):
        return
    game = game.with_aid(terms.aid, attempt)
    if terms.mark == "helped":
        game = game.marked(Marks(helped=True))
        game = game._replace(helped_at=game.helped_at or history.device.next_sequence_number())
    else:
        game = game.marked(Marks(hints=game.marks.hints + 1 if terms.mark == "hint" else 1))
    history.keep(asked.stored._replace(game=game))
