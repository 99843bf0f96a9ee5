"""Which moves the rules allow, why they refuse the others, and what a move does."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, Literal, NamedTuple

from .cards import ACE, KING, RANKS, Card, run_length
from .errors import IllegalMoveError
from .position import Cards, Column, Position, make, settle
from .variants import Variant


class Shift(NamedTuple):
    """The top `size` cards of one column, moved to another. Columns count from 0 here and from 1 in text."""

    source: int
    target: int
    size: int

    def __str__(self) -> str:
        return f"{self.source + 1}-{self.target + 1}x{self.size}"


DEAL: Final = "d"
Move = Shift | Literal["d"]


def liftable(variant: Variant, column: Column) -> int:
    """The most cards that may be picked up together from a column."""
    return len(column.up) if variant.moves_any_group else run_length(column.up)


def misfit(variant: Variant, card: Card, column: Column) -> str | None:
    """Why `card` may not be laid on `column`, as an error code, or None if it may."""
    if not column.up:
        return "kings_only" if variant.only_kings_on_empty and card.rank != KING else None
    top = column.up[-1]
    if card.rank != top.rank - 1:
        return "on_ace" if top.rank == ACE else "wrong_rank"
    if variant.builds_in_suit and card.suit != top.suit:
        return "wrong_suit"
    return None


def fits_on(variant: Variant, card: Card) -> str:
    """How the names of the cards that `card` may be laid on begin, such as `8` or `8S`. Empty for a king."""
    return RANKS[card.rank] + card.suit * variant.builds_in_suit if card.rank < KING else ""


def deal_refusal(position: Position) -> IllegalMoveError | None:
    """Why the stock may not be dealt now, or None if it may."""
    if not position.stock:
        return IllegalMoveError("stock_empty")
    heights = [column.height for column in position.columns]
    # With fewer cards than columns nobody could fill them all, so then the deal is allowed.
    if 0 in heights and not position.variant.deals_on_empty and sum(heights) >= len(heights):
        return IllegalMoveError("column_empty", column=heights.index(0) + 1)
    return None


def lift(position: Position, source: int, size: int) -> Cards:
    """The top `size` cards of a column, if they may be picked up."""
    column = column_at(position, source)
    if not 0 < size <= len(column.up):
        if not column.up:
            raise IllegalMoveError("nothing_there", column=source + 1)
        if 0 < size <= column.height:
            raise IllegalMoveError("face_down")
        raise IllegalMoveError("too_few_cards", column=source + 1)
    cards = column.up[-size:]
    if size > 1 and not position.variant.moves_any_group and run_length(cards) < size:
        raise IllegalMoveError("not_a_run")
    return cards


def column_at(position: Position, index: int) -> Column:
    if not 0 <= index < len(position.columns):
        raise IllegalMoveError("no_such_column", column=index + 1)
    return position.columns[index]


def shifts(position: Position) -> Iterator[Shift]:
    """Every legal move of cards between columns."""
    variant = position.variant
    columns = position.columns
    for source, column in enumerate(columns):
        for size in range(1, liftable(variant, column) + 1):
            card = column.up[-size]
            for target, other in enumerate(columns):
                if target != source and misfit(variant, card, other) is None:
                    yield Shift(source, target, size)


def legal_moves(position: Position) -> list[Move]:
    if position.awaited is not None:
        return []
    moves: list[Move] = list(shifts(position))
    if deal_refusal(position) is None:
        moves.append(DEAL)
    return moves


def fitting_shift(position: Position, source: int, target: int) -> Shift:
    """The move that `3-7` means: the one count that fits, or onto an empty column the most cards that may go.

    Where no count fits, it is the move whose refusal explains that best.
    """
    variant = position.variant
    column = column_at(position, source)
    other = column_at(position, target)
    for size in range(liftable(variant, column), 0, -1):
        if misfit(variant, column.up[-size], other) is None:
            return Shift(source, target, size)
    sizes = range(1, len(column.up) + 1)
    nearest = (size for size in sizes if misfit(variant, column.up[-size], other) in (None, "wrong_suit"))
    return Shift(source, target, next(nearest, 1))


def play(position: Position, move: Move) -> Position:
    """The position after a move, with cards turned and runs collected. Raises `IllegalMoveError` with the reason."""
    return _shift(position, move) if isinstance(move, Shift) else _deal(position)


def _shift(position: Position, move: Shift) -> Position:
    source, target, size = move
    cards = lift(position, source, size)
    onto = column_at(position, target)
    if source == target:
        raise IllegalMoveError("same_column")
    variant = position.variant
    columns = list(position.columns)
    runs = list(position.runs)
    if reason := misfit(variant, cards[0], onto):
        raise IllegalMoveError(reason)
    left = columns[source]
    columns[target] = settle(onto.down, onto.up + cards, runs)
    columns[source] = settle(left.down, left.up[:-size], runs)
    return make(Position, (variant, tuple(columns), position.stock, tuple(runs)))


def _deal(position: Position) -> Position:
    if refusal := deal_refusal(position):
        raise refusal
    columns = list(position.columns)
    runs = list(position.runs)
    for index, card in enumerate(position.stock[: len(columns)]):
        columns[index] = settle(columns[index].down, (*columns[index].up, card), runs)
    return Position(position.variant, tuple(columns), position.stock[len(columns) :], tuple(runs))
