"""What the player asks for by pointing at cards, and the step that it means. Columns count from 0."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, TypedDict

from ..rules.errors import IllegalMoveError
from ..rules.moves import DEAL, Move, Shift, lift, play
from ..rules.notation import REDO, UNDO, Step
from ..rules.position import Position
from .game import Game
from .tap import places


class Drop(TypedDict):
    op: Literal["move"]
    card: int
    to: int


class Tap(TypedDict):
    op: Literal["tap"]
    card: int


class Deal(TypedDict):
    op: Literal["deal"]


class TakeBack(TypedDict):
    op: Literal["undo", "redo"]


Intent = Drop | Tap | Deal | TakeBack

_PLAIN_STEPS: dict[str, Step] = {"deal": DEAL, "undo": UNDO, "redo": REDO}


def step_of(game: Game, intent: Intent) -> Step:
    """Raises `IllegalMoveError` if the cards cannot be picked up, or a tap has nowhere to send them."""
    if intent["op"] == "move":
        source, size = _lifted(game.position, intent["card"])
        return Shift(source, intent["to"], size)
    if intent["op"] == "tap":
        source, size = _lifted(game.position, intent["card"])
        if not (targets := places(game, source, size)):
            raise IllegalMoveError("no_place")
        return Shift(source, targets[0], size)
    return _PLAIN_STEPS[intent["op"]]


def intent_of(position: Position, move: Move) -> Drop | Deal:
    if isinstance(move, Shift):
        return Drop(op="move", card=position.columns[move.source].up[-move.size].id, to=move.target)
    return Deal(op="deal")


def intents_of(position: Position, line: Iterable[Move]) -> list[Drop | Deal]:
    intents = []
    for move in line:
        intents.append(intent_of(position, move))
        position = play(position, move)
    return intents


def _lifted(position: Position, card_id: int) -> tuple[int, int]:
    """The column of a card, and how many cards come along when it is picked up."""
    for source, column in enumerate(position.columns):
        for row, card in enumerate(column.down + column.up):
            if card.id == card_id:
                return source, len(lift(position, source, column.height - row))
    raise IllegalMoveError("no_place")
