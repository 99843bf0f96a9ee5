"""A game or a sandbox as the page may see it: no hidden face, and every choice already made."""

from __future__ import annotations

from collections.abc import Sequence

from ..history.table.help import Withheld
from ..history.transfer.links import write_link
from ..play.carry import is_mixed_sequence
from ..play.finish import routine_finish
from ..play.game import MOVE_COST, Game
from ..play.gestures import intents_of
from ..play.sandbox import Sandbox
from ..play.tap import places, tap_places, tap_refusal
from ..rules.cards import SUITS, UNKNOWN, Card
from ..rules.dealing import for_json
from ..rules.moves import deal_refusal, fits_on, liftable, misfit
from ..rules.position import Column, Position
from ..rules.unseen import unseen
from .messages import CardQuestion, CardView, Problem, RunView, View


def view(game: Game, key: str = "", withheld: Sequence[Withheld] = ()) -> View:
    position = game.position
    variant = position.variant
    sandbox = game if isinstance(game, Sandbox) else None
    may_deal = not sandbox or sandbox.may_deal
    unseen_ids = _unseen_ids(game)
    is_frozen = bool(unseen_ids) or bool(sandbox and sandbox.has_unseen_news)
    refusals = _refusals(game, withheld)
    if is_frozen:
        columns = [_frozen_column(column, unseen_ids) for column in position.columns]
    else:
        columns = [_column(game, index) for index in range(len(position.columns))]
    shown = View(
        key=key,
        link=write_link(variant.id, game.number),
        variant=variant.id,
        number=for_json(game.number),
        columns=columns,
        stock=_deals(position) if variant.stock_size and may_deal else None,
        canDeal=may_deal and not is_frozen and "deal" not in refusals,
        runs=[RunView(suit=run[0].suit, ids=[card.id for card in run]) for run in position.runs],
        foundations=sandbox.foundations if sandbox else variant.foundations,
        score=game.score,
        moveCost=MOVE_COST,
        refusals=refusals,
        moves=game.move_count,
        undos=game.undos,
        canUndo=game.can_undo,
        canRedo=game.can_redo,
        won=game.won,
        finish=[] if sandbox else intents_of(position, routine_finish(position)),
    )
    if withheld:
        shown["withheld"] = list(withheld)
    if game.last_pick is not None:
        shown["canUnpick"] = True
    if not sandbox and position.awaited is not None:
        shown["asks"] = CardQuestion(
            column=position.awaited,
            unseen=[str(card) for card in unseen(position, len(game.opening.runs))],
            suits=[suit for suit in SUITS if suit in variant.suits],
        )
    return shown


def _deals(position: Position) -> list[list[int]]:
    ids = [card.id for card in position.stock]
    width = len(position.columns)
    return [ids[start : start + width] for start in range(0, len(ids), width)]


def _unseen_ids(game: Game) -> set[int]:
    """The cards that lie face up by the rules, but must be shown face down: unknown ones, or a sandbox's news."""
    ids = set()
    if game.is_followed:
        ids |= {card.id for column in game.position.columns for card in column.up if card == UNKNOWN}
    if isinstance(game, Sandbox) and game.has_unseen_news:
        ids |= {card.id for column in game.positions[game.start].columns for card in column.down}
    return ids


def _frozen_column(column: Column, unseen_ids: set[int]) -> list[CardView]:
    """A column in which nothing may move. It says nothing of where cards fit, since that would tell of unseen ones."""
    cards = [CardView(id=card.id, face="") for card in column.down]
    for row, card in enumerate(column.up):
        if card.id in unseen_ids:
            cards.append(CardView(id=card.id, face=""))
        else:
            cards.append(CardView(id=card.id, face=str(card), linked=_is_linked(column.up, row)))
    return cards


def _is_linked(cards: Sequence[Card], row: int) -> bool:
    return row > 0 and cards[row].continues(cards[row - 1])


def _refusals(game: Game, withheld: Sequence[Withheld]) -> dict[str, Problem]:
    refusals = {}
    if error := deal_refusal(game.position):
        refusals["deal"] = Problem(code=error.code, details=error.details)
    if not game.can_undo:
        refusals["undo"] = Problem(code="nothing_to_undo")
    if not game.can_redo:
        refusals["redo"] = Problem(code="nothing_to_redo")
    for op in ("undo", "redo"):
        if op in withheld:
            refusals[op] = Problem(code="strict")
    return refusals


def _column(game: Game, index: int) -> list[CardView]:
    variant = game.position.variant
    columns = game.position.columns
    column = columns[index]
    most = liftable(variant, column)
    cards = [CardView(id=card.id, face="", refusal="face_down") for card in column.down]
    for row, card in enumerate(column.up):
        shown = CardView(id=card.id, face=str(card), fitsOn=fits_on(variant, card))
        cards.append(shown)
        if _is_linked(column.up, row):
            shown["linked"] = True
        size = len(column.up) - row
        if size > most:
            shown["refusal"] = "not_a_run"
            if is_mixed_sequence(game.position, index, size):
                shown["onto"] = places(game, index, size)
            continue
        shown["to"] = places(game, index, size)
        tap_targets = tap_places(game, index, size) if shown["to"] else []
        if tap_targets:
            shown["tap"] = tap_targets[0]
        else:
            shown["refusal"] = tap_refusal(game, index, size)
        shown["misfits"] = {}
        for target, other in enumerate(columns):
            code = misfit(variant, card, other)
            if code and target != index:
                shown["misfits"].setdefault(code, []).append(target)
    return cards
