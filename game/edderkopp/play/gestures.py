"""What the player asks for by pointing at cards, and the steps that it means. Columns count from 0."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NotRequired, TypedDict

from ..rules.errors import IllegalMoveError
from ..rules.moves import DEAL, Move, Shift, lift, play
from ..rules.notation import REDO, UNDO, Step
from ..rules.position import Position
from .carry import columns_lacking, fewest_steps, is_mixed_sequence
from .game import Game
from .tap import places, tap_places, tap_refusal


class Drop(TypedDict):
    op: Literal["move"]
    card: int
    to: int
    inSteps: NotRequired[bool]
    """A mixed sequence is to be carried there, if legal moves can do that."""


class Tap(TypedDict):
    op: Literal["tap"]
    card: int
    inSteps: NotRequired[bool]


class Deal(TypedDict):
    op: Literal["deal"]


class TakeBack(TypedDict):
    op: Literal["undo", "redo"]


Intent = Drop | Tap | Deal | TakeBack

_PLAIN_STEPS: dict[str, Step] = {"deal": DEAL, "undo": UNDO, "redo": REDO}


def steps_of(game: Game, intent: Intent) -> Sequence[Step]:
    """Raises `IllegalMoveError` if the cards cannot be picked up, or a tap has nowhere to send them."""
    if intent["op"] != "move" and intent["op"] != "tap":
        return [_PLAIN_STEPS[intent["op"]]]
    game.position.require_faces()
    source, size = _spot(game.position, intent["card"])
    if is_mixed_sequence(game.position, source, size):
        return _carried(game, intent, source, size)
    lift(game.position, source, size)
    if intent["op"] == "move":
        return [Shift(source, intent["to"], size)]
    if not (targets := tap_places(game, source, size)):
        raise IllegalMoveError(tap_refusal(game, source, size))
    return [Shift(source, targets[0], size)]


def _carried(game: Game, intent: Drop | Tap, source: int, size: int) -> list[Shift]:
    """The refusal is the rule's. Its details tell the `steps` that would do it, or how many `columns` are lacking."""
    if intent["op"] == "tap":
        targets = tap_places(game, source, size)
    else:
        targets = [target for target in places(game, source, size) if target == intent["to"]]
    moves = [Shift(source, target, size) for target in targets]
    for move in moves:
        if steps := fewest_steps(game.position, move):
            if intent.get("inSteps"):
                return steps
            raise IllegalMoveError("not_a_run", steps=len(steps), to=move.target)
    if moves:
        raise IllegalMoveError("not_a_run", columns=min(columns_lacking(game.position, move) for move in moves))
    raise IllegalMoveError("not_a_run")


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


def _spot(position: Position, card_id: int) -> tuple[int, int]:
    """The column of a card, and how many cards come along when it is picked up."""
    for source, column in enumerate(position.columns):
        for row, card in enumerate(column.down + column.up):
            if card.id == card_id:
                return source, column.height - row
    raise IllegalMoveError("no_place")
