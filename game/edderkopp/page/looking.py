"""What the page is given to look at a game without playing it."""

from __future__ import annotations

from typing import TypedDict

from ..history.games import HelpCosts
from ..play.game import Game
from ..play.gestures import Intent, steps_of
from ..play.record import Record, to_record
from ..play.timeline import MoveDescription, Trial, describe_line
from ..rules.dealing import for_json
from ..rules.errors import IllegalMoveError
from ..rules.moves import DEAL
from ..rules.notation import format_items
from .messages import CardView, View
from .view import view


class Timeline(TypedDict):
    key: str
    """Names its last position."""
    record: Record
    moves: list[MoveDescription]
    """The line: those that were not undone."""
    variant: str
    number: int | str | None
    won: bool
    score: int
    moveCount: int
    isOnTable: bool
    helpCosts: HelpCosts


class Look(TypedDict):
    view: View
    tried: str


def timeline(key: str, game: Game, *, is_on_table: bool, help_costs: HelpCosts) -> Timeline:
    return Timeline(
        key=key,
        record=to_record(game),
        moves=describe_line(game.positions, game.line),
        variant=game.opening.variant.id,
        number=for_json(game.number),
        won=game.won,
        score=game.score,
        moveCount=game.move_count,
        isOnTable=is_on_table,
        helpCosts=help_costs,
    )


def look(game: Game, index: int, tried: str, intent: Intent | None) -> Look:
    trial = Trial(game, index, tried)
    if intent:
        # Any other refusal might tell of the card that was turned.
        if trial.has_news and intent["op"] != "undo":
            raise IllegalMoveError("try_over")
        trial.step(steps_of(trial.game, intent))
    moves, has_news = trial.moves, trial.has_news
    if moves[-1:] == [DEAL]:
        trial.game.positions[-1] = trial.game.positions[-2]
    shown = view(trial.game)
    shown.pop("asks", None)
    shown["finish"], shown["canUndo"], shown["canRedo"] = [], bool(moves), False
    if has_news:
        hidden = {card.id for column in trial.start.columns for card in column.down}
        shown["columns"] = [[_at_rest(card, hidden) for card in cards] for cards in shown["columns"]]
        shown["canDeal"] = False
    return Look(view=shown, tried=format_items(moves))


def _at_rest(card: CardView, hidden: set[int]) -> CardView:
    """Without the places that it may go, since those tell of a turned card."""
    if card["id"] in hidden:
        return CardView(id=card["id"], face="")
    return CardView(id=card["id"], face=card["face"], linked=card.get("linked", False))
