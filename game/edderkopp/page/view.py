"""A game as the page may see it: no hidden face, and every choice already made."""

from __future__ import annotations

from ..history.links import write_link
from ..play.carry import is_mixed_sequence
from ..play.finish import routine_finish
from ..play.game import MOVE_COST, Game
from ..play.gestures import intents_of
from ..play.tap import places, tap_places, tap_refusal
from ..rules.cards import SUITS
from ..rules.dealing import for_json
from ..rules.moves import deal_refusal, fits_on, liftable, misfit
from ..rules.unseen import unseen
from .messages import CardQuestion, CardView, Problem, RunView, View


def view(game: Game, key: str = "") -> View:
    position = game.position
    variant, width = position.variant, len(position.columns)
    stock = [card.id for card in position.stock]
    refusals = _refusals(game)
    shown = View(
        key=key,
        link=write_link(variant.id, game.number),
        variant=variant.id,
        number=for_json(game.number),
        columns=[_column(game, index) for index in range(width)],
        stock=[stock[row : row + width] for row in range(0, len(stock), width)] if variant.stock_size else None,
        canDeal="deal" not in refusals,
        runs=[RunView(suit=run[0].suit, ids=[card.id for card in run]) for run in position.runs],
        foundations=variant.foundations,
        score=game.score,
        moveCost=MOVE_COST,
        refusals=refusals,
        moves=game.move_count,
        undos=game.undos,
        canUndo=bool(game.line),
        canRedo=game.can_redo,
        won=game.won,
        finish=intents_of(position, routine_finish(position)),
    )
    if game.last_pick is not None:
        shown["canUnpick"] = True
    if game.is_followed and (column := position.awaited) is not None:
        faces = [*map(str, unseen(position, len(game.opening.runs)))]
        shown["asks"] = CardQuestion(
            column=column, unseen=faces, suits=[suit for suit in SUITS if suit in variant.suits]
        )
        shown["columns"] = [[*map(_at_rest, cards)] for cards in shown["columns"]]
        shown["canDeal"] = False
    return shown


def _at_rest(card: CardView) -> CardView:
    """An unknown card lies face down, and nothing moves until it is known."""
    return CardView(id=card["id"], face=card["face"].strip("?"), linked=card.get("linked", False))


def _refusals(game: Game) -> dict[str, Problem]:
    refusals = {}
    if error := deal_refusal(game.position):
        refusals["deal"] = Problem(code=error.code, details=error.details)
    if not game.line:
        refusals["undo"] = Problem(code="nothing_to_undo")
    if not game.can_redo:
        refusals["redo"] = Problem(code="nothing_to_redo")
    return refusals


def _column(game: Game, index: int) -> list[CardView]:
    variant, columns = game.position.variant, game.position.columns
    column = columns[index]
    most = liftable(variant, column)
    cards = [CardView(id=card.id, face="", refusal="face_down") for card in column.down]
    for row, card in enumerate(column.up):
        shown = CardView(id=card.id, face=str(card), fitsOn=fits_on(variant, card))
        cards.append(shown)
        if row and card.continues(column.up[row - 1]):
            shown["linked"] = True
        if (size := len(column.up) - row) > most:
            shown["refusal"] = "not_a_run"
            if is_mixed_sequence(game.position, index, size):
                shown["onto"] = places(game, index, size)
            continue
        shown["to"], shown["misfits"] = places(game, index, size), {}
        if targets := shown["to"] and tap_places(game, index, size):
            shown["tap"] = targets[0]
        else:
            shown["refusal"] = tap_refusal(game, index, size)
        for target, other in enumerate(columns):
            if target != index and (code := misfit(variant, card, other)):
                shown["misfits"].setdefault(code, []).append(target)
    return cards
