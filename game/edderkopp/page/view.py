"""A game as the page may see it: no hidden face, and every choice already made."""

from __future__ import annotations

from ..history.links import write_link
from ..play.finish import routine_finish
from ..play.game import Game
from ..play.gestures import intents_of
from ..play.tap import places
from ..rules.moves import deal_refusal, liftable
from .messages import CardView, RunView, View


def view(game: Game, key: str = "") -> View:
    position = game.position
    variant, width = position.variant, len(position.columns)
    stock = [card.id for card in position.stock]
    return View(
        key=key,
        link=write_link(variant.id, game.number),
        variant=variant.id,
        number=game.number,
        columns=[_column(game, index) for index in range(width)],
        stock=[stock[row : row + width] for row in range(0, len(stock), width)] if variant.stock_size else None,
        canDeal=deal_refusal(position) is None,
        runs=[RunView(suit=run[0].suit, ids=[card.id for card in run]) for run in position.runs],
        foundations=variant.foundations,
        score=game.score,
        moves=game.move_count,
        undos=game.undos,
        canUndo=bool(game.line),
        canRedo=game.can_redo,
        won=game.won,
        finish=intents_of(position, routine_finish(position)),
    )


def _column(game: Game, index: int) -> list[CardView]:
    column = game.position.columns[index]
    most = liftable(game.position.variant, column)
    cards = [CardView(id=card.id, face="") for card in column.down]
    for row, card in enumerate(column.up):
        shown = CardView(id=card.id, face=str(card))
        if row and card.continues(column.up[row - 1]):
            shown["linked"] = True
        if (size := len(column.up) - row) <= most:
            shown["to"] = targets = places(game, index, size)
            if targets:
                shown["tap"] = targets[0]
        cards.append(shown)
    return cards
