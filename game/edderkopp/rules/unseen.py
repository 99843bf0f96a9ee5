"""In a game that is played elsewhere, the player says which card has come."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .cards import ACE, KING, SUITS, UNKNOWN, Card
from .errors import IllegalMoveError, InputError, quote
from .moves import column_at
from .position import Column, Position, arrange, settle, tally
from .variants import Variant


class Pick(NamedTuple):
    """The unknown card on top of a column is this one. Picking `UNKNOWN` takes the last pick back."""

    column: int
    card: Card

    def __str__(self) -> str:
        return f"{self.column + 1}={self.card}"


def unknown_deal(variant: Variant) -> Position:
    """For a variant that shows only each column's top card. Those are the first to be picked."""
    columns = [Column((UNKNOWN,) * variant.layout.count(index), ()) for index in range(variant.columns)]
    return arrange(variant, columns, [UNKNOWN] * variant.stock_size)


def unseen(position: Position, given: int) -> list[Card]:
    """What an unknown card may be. The first `given` runs were gone in the opening, so their suits may be any."""
    cards = _in_play(position, given)
    cards.remove(UNKNOWN)
    faces = (Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
    return [face for face in faces if not any(tally(position.variant, [*cards, face])[1:])]


def picked(position: Position, pick: Pick, given: int) -> Position:
    down, up = column_at(position, pick.column)
    if up[-1:] != (UNKNOWN,):
        raise IllegalMoveError("known_face", column=pick.column + 1)
    columns = list(position.columns)
    runs = list(position.runs)
    columns[pick.column] = settle(down, (*up[:-1], Card(pick.card.rank, pick.card.suit, up[-1].id)), runs)
    after = position._replace(columns=tuple(columns), runs=tuple(runs))
    suits, extra, missing = tally(position.variant, _in_play(after, given))
    if extra or missing:
        raise IllegalMoveError("not_unseen", card=str(pick.card))
    gone = (tuple(Card(card.rank, suit, card.id) for card in run) for run, suit in zip(runs, suits, strict=False))
    return after._replace(runs=(*gone, *runs[given:]))


def picks_of(position: Position, cards: Iterable[Card], given: int) -> list[Pick]:
    """One for each column that waits, in turn. If any would be refused, all are."""
    picks: list[Pick] = []
    for card in cards:
        column = position.awaited
        if column is None:
            column = picks[-1].column if picks else 0  # No column waits, so `picked` will refuse it.
        picks.append(Pick(column, card))
        if card == UNKNOWN:
            raise InputError("bad_card", text=quote(card))
        position = picked(position, picks[-1], given)
    return picks


def _in_play(position: Position, given: int) -> list[Card]:
    return [*position.cards, *(card for run in position.runs[given:] for card in run)]
