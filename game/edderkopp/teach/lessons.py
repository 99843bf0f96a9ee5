"""The lessons: small tables with a few cards of two suits, each with a goal. The page has their words."""

from __future__ import annotations

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from ..rules.cards import Card
from ..rules.notation import parse_column, parse_stock
from ..rules.position import Cards, Column, Position
from ..rules.variants import DEFAULT_VARIANT
from .goals import Goal


class LessonStep(NamedTuple):
    table: str
    """Columns between bars."""
    goal: Goal
    stock: str = ""

    @property
    def position(self) -> Position:
        """It has less than a pack, so it is no game and has no record."""
        ids = count()

        def numbered(cards: Cards | list[Card]) -> Cards:
            return tuple(Card(card.rank, card.suit, next(ids)) for card in cards)

        columns = tuple(Column(*map(numbered, parse_column(text))) for text in self.table.split("|"))
        variant = replace(DEFAULT_VARIANT, hidden=tuple(len(column.down) for column in columns))
        return Position(variant, columns, numbered(parse_stock(self.stock)), ())


LESSONS = {
    "moves": (
        LessonStep("<5H> 8S | <4H> QH | <KH> 7S | <KS> 3H | <6H> TS", {"links": 1}),
        LessonStep("<5H> 9S | <4S> KH | <JS> 8H | <KS> 3H | <6H> 5S", {"turned": 1}),
        LessonStep("<2S> TH | <AH> 9S 8S 7S | <KS> 6H 5S | <QH> KH | <4H> 2H", {"turned": 1}),
        LessonStep("<QH> 9S 8H | <2S> TH | KH 9H | <7S> 5S | <JS> 2H", {"turned": 1}),
    ),
    "turn": (
        LessonStep("<4S> 6H | KS 6S | QH 7S | <9H> 2S | <3H> TH", {"turned": 1}),
        LessonStep("<KH> 8S 4H | 2S 5S | QS 9H | KS 4S | <JS> AH", {"turned": 1}),
        LessonStep("<KH> JS | <2S> 7H 3S | 5H QS | AS 4H | KS 8S | KH JH", {"turned": 2}),
    ),
    "high": (
        LessonStep("<KS> 6H | <AH> 5S | 9H 7S | <3H> JS | <8S> 3S", {"turned": 2}),
        LessonStep("<2S> 9S | <AH> TH | <7H> JS | 4S QH | <6S> 5H", {"turned": 3}),
        LessonStep("<KS> 8H 7H | <2H> 6S | <AS> 9S | 3S TH | <4H> KH", {"turned": 3}),
    ),
    "empty": (
        LessonStep("9H 4S | <KS> TS | <2H> 5H | <AS> QS 4H | <7S> KH", {"empty": 1}),
        LessonStep("JH 7S 6H | <2S> QS | <KH> 8H | <4S> 3S 7H | <9S> AS", {"empty": 1}),
        LessonStep("<5H> KS | 8H | 2S 9S | JS 3H | AH 6S", {"turned": 1}),
    ),
    "borrow": (
        LessonStep("<KS> 8S 3H | | <QH> 4S 7S | <AS> JH | <AH> KH", {"links": 1, "empty": 0}),
        LessonStep("<QS> 9S 8H | | 2H TS | 5H KS | JH 3S", {"turned": 1, "empty": 0}),
        LessonStep("KS 6S 5H | | QH 6H 5S | <JS> 9H | <KH> 2S", {"links": 2, "empty": 0}),
    ),
    "suit": (
        LessonStep("KH 9H 7S | <2S> 8S | QS 9S 7H | <5S> 3H | <AS> JH", {"turned": 1}),
        LessonStep("JS 6S 5H | KS 6H | 2S 5S | <3H> 9S | <AH> QH", {"links": 2}),
        LessonStep("<3S> QH | 5S KS JH | 7H KH JS | 2H TH | <8S> 5H", {"turned": 1, "links": 2}),
    ),
    "deal": (
        LessonStep("<KS> 8H | TH 7H | <9S> 4S | KS 3S | <2H> KH", {"links": 2, "deals": 1}, "2H QS 6H TS 4H"),
        LessonStep("<6S> KH | | 9S 4H | 2S JS | AH 7S", {"turned": 1, "deals": 1}, "3S 9H 6H KS AS"),
        LessonStep("KS 6S 5H | | QH 6H 5S | <JS> 9H | 8S 2S", {"turned": 1, "links": 2, "deals": 1}, "TH AS 8H KH 4S"),
    ),
    "collect": (
        LessonStep("<4H> KS QS JS TS 9S 8S 7S | <9H> 6S 5S 4S 3S 2S AS | 2H 7H | <5H> JH | <KH> 4H", {"runs": 1}),
        LessonStep("<6S> KH QH JH TH 9H 4S | <2S> 8H 7H 6H 5H | <JS> 4H 3H 2H AH | TS 5S | QS 4S", {"runs": 1}),
        LessonStep("<3H> 7S 6S 5S KS QS JS TS 9S 8S | | <KH> 4S 3S 2S AS 9H | 2H TH | <QH> 4H", {"runs": 1}),
    ),
}
