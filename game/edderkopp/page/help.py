"""The one place that decides whether the player may have a hint or help, tells its cost, and marks the game.

A mode lists a command only if `refusal` has nothing against it, and a flow searches only after `ask_for_help`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, TypedDict

from ..history.games.matches import Match
from ..history.history import GamePosition
from ..history.storage.tasks import Task
from ..history.table.help import Cost, HelpKind, cost_of, note_help
from ..play.game import Game
from ..rules.errors import EdderkoppError, IllegalMoveError
from .scheduler import Flow, Question
from .words import Words, phrase, sentences

if TYPE_CHECKING:
    from .page import Page

NOT_IN_STRICT_MODE = (
    "undo",
    "redo",
    "goBack",
    "rewind",
    "hint",
    "plan",
    "canWin",
    "rescue",
    "showSolution",
    "watchCoach",
)
"""The commands that are refused with that as the reason."""
_TOLD_AS = {"hindsight": "solver"}
_FREE_ONCE_WON: tuple[HelpKind, ...] = ("chance", "review", "hindsight")


class HelpWarning(TypedDict):
    about: Words
    """What this help is."""
    cost: Words


class Terms(NamedTuple):
    refusal: EdderkoppError | None
    cost: Cost | None


def _open_match(page: Page, play: Game) -> Match | None:
    """The one in which its deal awaits the player's result."""
    note = page.history.device.matches.get(f"{play.opening.variant.id}/{play.number}")
    return Match.parse(note.match_key) if note and note.is_open else None


def is_in_strict_match(page: Page, play: Game) -> bool:
    match = _open_match(page, play)
    return match is not None and match.is_strict


def is_strict(page: Page, play: Game) -> bool:
    return bool(page.setting("strict")) or is_in_strict_match(page, play)


def may_undo(page: Page) -> bool:
    """In the game on the table."""
    return not is_strict(page, page.history.current.play)


def refusal(page: Page, kind: HelpKind, play: Game, *, is_stuck: bool = False) -> EdderkoppError | None:
    """Why this help cannot be given in this game, if it cannot."""
    if kind == "review" and not play.line:
        return IllegalMoveError("no_moves_yet")
    if kind == "hindsight" and not play.opening.is_known:
        return IllegalMoveError("unknown_cards")
    if play.won:
        return None if kind in _FREE_ONCE_WON else IllegalMoveError("already_won")
    if kind == "review":
        # A game that was only set aside has not ended: the player could read its review, and then play on.
        return IllegalMoveError("strict_review") if is_strict(page, play) and not is_stuck else None
    if is_strict(page, play):
        return IllegalMoveError("strict")
    if play.position.awaited is not None:
        return IllegalMoveError("unknown_face", column=play.position.awaited + 1)
    # Whether a game can be won is answered for unknown cards too, but no line can be played on them.
    if kind == "solution" and not play.position.is_known:
        return IllegalMoveError("unknown_cards")
    return None


def terms(page: Page, kind: HelpKind, asked: GamePosition) -> Task[Terms]:
    """A game at a dead end is over, so its review needs no warning."""
    is_stuck = kind == "review" and (yield from page.dead_ends.search(asked))
    refused = refusal(page, kind, asked.play, is_stuck=is_stuck)
    if refused or is_stuck:
        return Terms(refused, None)
    return Terms(None, (yield from cost_of(page.history, kind, asked)))


def ask_for_help(
    page: Page, kind: HelpKind, asked: GamePosition | None = None, *, may_look: bool = False
) -> Flow[bool]:
    """In the game on the table, unless another is `asked` about. Returns once the game has been marked.

    A refusal raises, and a player who declines ends the task. One who would rather just look makes it return False.
    """
    asked = asked or page.history.on_table
    asked = asked._replace(stored=(yield from page.history.fetch(asked.key)))
    refused, cost = yield from terms(page, kind, asked)
    if cost:
        costs = phrase(f"warning.{cost}")
        if kind != "review" and _open_match(page, asked.play):
            costs = sentences(costs, phrase("match.helpRanksLast"))
        warning = HelpWarning(about=phrase(f"about.{_TOLD_AS.get(kind, kind)}"), cost=costs)
        answer = yield Question("review" if kind == "review" else "warning", warning, ["confirm", *["look"] * may_look])
        if answer == "look":
            return False
        # Another tab may have changed the game or the settings while the player thought.
        asked = asked._replace(stored=(yield from page.history.fetch(asked.key)))
        refused = refusal(page, kind, asked.play)
    if refused:
        raise refused
    note_help(page.history, kind, asked)
    return True
