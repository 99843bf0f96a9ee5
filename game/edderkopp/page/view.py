"""A table as the page may see it: no hidden face, and every choice already made."""

from collections.abc import Container, Sequence
from typing import NotRequired, TypedDict

from ..history.transfer.links import write_link
from ..play.carry import is_mixed_sequence
from ..play.game import MOVE_COST, Game
from ..play.sandbox import Sandbox
from ..play.tap import places, tap_places, tap_refusal
from ..rules.cards import UNKNOWN, Card
from ..rules.dealing import for_json
from ..rules.moves import deal_refusal, fits_on, liftable, misfit
from ..rules.position import Column
from .words import Problem


class CardView(TypedDict):
    id: int
    """Stable for the whole game, and silent about a hidden face."""
    face: str
    """Such as `QH`; empty when the card lies face down."""
    to: NotRequired[list[int]]
    """Present when the card may be picked up: the columns that take it, best first."""
    onto: NotRequired[list[int]]
    """Present when it heads a descending sequence of mixed suits: the columns that it would fit."""
    fitsOn: NotRequired[str]
    """How the faces that it may be laid on begin."""
    tap: NotRequired[int]
    refusal: NotRequired[str]
    """The code that a tap on it is refused with, and any drop too if it cannot be picked up."""
    misfits: NotRequired[dict[str, list[int]]]
    """The other columns, by the code that a drop on them is refused with."""
    linked: NotRequired[bool]
    """It continues the run of the card below it."""


class RunView(TypedDict):
    suit: str
    ids: list[int]
    """From king to ace."""


class EditorMarks(TypedDict):
    """On a table that is being entered: where the cursor is, and what is wrong."""

    column: int
    card: int | None
    """The one before the cursor."""
    faults: list[int]
    """The cards that there are too many of, and those that could not be read."""
    isStockFaulty: bool


class View(TypedDict):
    key: str
    """Names the position, so that what was worked out for another can be refused. Empty in a sandbox."""
    link: str | None
    variant: str
    number: int | str | None
    columns: list[list[CardView]]
    """Each from the bottom up."""
    stock: list[list[int]] | None
    """The card ids of each deal left, the next first; None in a game with no stock."""
    canDeal: bool
    runs: list[RunView]
    foundations: int
    score: int
    moveCost: NotRequired[int]
    """What each step takes from the score. A view that an earlier release stored lacks this and the refusals."""
    refusals: NotRequired[dict[str, Problem]]
    """Why a deal, an undo or a redo would be refused."""
    moves: int
    undos: int
    canUndo: bool
    canRedo: bool
    won: bool
    commands: NotRequired[list[str]]
    """Those of the mode `play` in this position. They are stored with it, for the time before Python has started."""
    awaited: NotRequired[int]
    """The column whose top card the player is asked to pick."""
    marks: NotRequired[EditorMarks]
    predicted: NotRequired[bool]
    """Set by the page, on a move that it shows unconfirmed. Then a face-up card without `to` may be movable after all,
    and a column's top card may still lie face down."""


def view(game: Game, key: str = "", commands: Sequence[str] | None = None) -> View:
    """Of a game, a sandbox, or a table that is being entered. The game in progress has a `key` and `commands`."""
    position = game.position
    variant = position.variant
    sandbox = game if isinstance(game, Sandbox) else None
    may_deal = not sandbox or sandbox.may_deal
    unseen_ids = _unseen_ids(game)
    is_frozen = bool(unseen_ids) or bool(sandbox and sandbox.is_frozen)
    refusals = _refusals(game, commands)
    if is_frozen:
        columns = [_frozen_column(column, unseen_ids) for column in position.columns]
    else:
        columns = [_column(game, index) for index in range(len(position.columns))]
    stock = [card.id for card in position.stock]
    deals = [stock[start : start + variant.columns] for start in range(0, len(stock), variant.columns)]
    shown = View(
        key=key,
        link=write_link(variant.id, game.number),
        variant=variant.id,
        number=for_json(game.number),
        columns=columns,
        stock=deals if variant.stock_size and may_deal else None,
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
    )
    if commands is not None:
        shown["commands"] = list(commands)
    if not sandbox and position.awaited is not None:
        shown["awaited"] = position.awaited
    return shown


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


def _refusals(game: Game, commands: Container[str] | None) -> dict[str, Problem]:
    refusals = {}
    if error := deal_refusal(game.position):
        refusals["deal"] = Problem(code=error.code, details=error.details)
    if not game.can_undo:
        refusals["undo"] = Problem(code="nothing_to_undo")
    if not game.can_redo:
        refusals["redo"] = Problem(code="nothing_to_redo")
    for op in ("undo", "redo"):
        if commands is not None and op not in commands:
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
