"""What each line of a posted position is: cards, a heading, the stock, or a remark."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...rules.cards import UNKNOWN, Card
from ...rules.errors import InputError
from ...rules.notation import MOST_CARDS, items
from ..record import placed
from .words import BAR, Word, visible, words_in

Lines = Sequence[tuple[int, str]]
"""Each with its number in the file."""

_NO_CARDS = ("-", "empty", "(empty)", "none", "tom", "(tom)")
_HEADING = re.compile(r"(variant|found(?:ation)?s|freecells|fc|stock|talong?|kortstokk(?:en)?)\b\s*[:=]?(.*)", re.I)
_DEAL = re.compile(r"(?:deal|utdeling)\s*(\d{1,2})\s*[:.)=]?\s(.*)", re.I)
_COUNT = re.compile(
    r"\(?(\d{1,3})(?: (?:cards?|kort|(deals?|utdeling(?:er)?)))?(?: (?:remaining|left|igjen))?\)?\.?", re.I
)
_NAMED_COLUMN = re.compile(r"(?:[-*•] )?(?:col(?:umn)?|kol(?:onne)?|pile|bunke)\.? ?(\d{1,2})\b ?[:.)]?(.*)", re.I)
_NUMBERED_COLUMN = re.compile(r"(?:(\d{1,2}) ?(?::|[.)](?!\S))|:)(.*)")


class CardLine(NamedTuple):
    line: int
    words: list[Word]
    is_labelled: bool
    """Whether it says that it is a column."""
    number: int | None = None


@dataclass
class Posted:
    card_lines: list[CardLine] = field(default_factory=list)
    numbers: list[Word] = field(default_factory=list)
    """The columns' numbers, where they stand above a table of rows."""
    has_tabs: bool = False
    margin: int = 0
    """How far the stock's line is indented, and so the whole text."""
    stock_line: int = 0
    stock_words: list[Word] = field(default_factory=list)
    stock_count: int | None = None
    deals_count: int | None = None
    deals: dict[int, list[Word]] = field(default_factory=dict)
    variant: str | None = None
    foundations: tuple[int, str] | None = None
    """Their line, and the suit of each run."""

    def stock(self, width: int, faults: list[InputError]) -> list[Card]:
        """For a game of so many columns. A word that is no card is added to the `faults`."""
        words = [*self.stock_words, *(word for number in sorted(self.deals) for word in self.deals[number])]
        faults += (word.refusal("bad_card") for word in words if word.card is None)
        count = self.stock_count if self.deals_count is None else cards_in_deals(self.deals_count, width)
        if not words:
            return [UNKNOWN] * min(count or 0, MOST_CARDS)
        if count is not None and count != len(words):
            faults.append(InputError("stock_differs").at("line", self.stock_line))
        return [word.card or UNKNOWN for word in words[: MOST_CARDS + 1]]


def cards_in_deals(deals: int, width: int) -> int:
    """With seven columns, the last deal has three cards."""
    return deals * width - 4 if deals and width == 7 else deals * width


def sort_lines(lines: Lines, *, hashes_are_cards: bool = True) -> Posted:
    """A line that begins with `##` is a comment, unless `hashes_are_cards` and most of its words are cards."""
    posted = Posted()
    remark: Word | None = None
    for line, written in lines:
        shown = visible(written)
        text = " ".join(shown.split())
        words = words_in(shown, line)
        is_comment = text.startswith("#") and not (hashes_are_cards and text.startswith("##") and _are_cards(words))
        if not text or is_comment or text.startswith("```"):
            continue
        count = len(posted.card_lines)
        with placed("line", line):
            is_taken = _take_heading(posted, text, words) or _take_cards(posted, text, words)
        # A remark may stand before the table or after it. Within it, it is a column that cannot be read.
        if not is_taken and count and words:
            remark = remark or next(word for word in words if word.card is None)
        elif remark and len(posted.card_lines) > count:
            raise remark.refusal("bad_card")
        posted.has_tabs |= "\t" in shown and len(posted.card_lines) > count
    return posted


def _take_heading(posted: Posted, text: str, words: list[Word]) -> bool:
    if deal := _DEAL.fullmatch(text):
        cards = words_in(deal[2], words[0].line)
        if not _are_cards(cards):
            return False  # Such as the title "Deal 17 has me stuck".
        if int(deal[1]) in posted.deals or posted.stock_words:
            raise InputError("repeated_key", key=f"deal {deal[1]}")
        posted.deals[int(deal[1])] = cards
        posted.margin = words[0].start
        return True
    heading = _HEADING.fullmatch(text)
    if not heading:
        return False
    name = heading[1].lower()
    rest = heading[2].strip()
    if name == "variant":
        posted.variant = rest
    elif name.startswith("found"):
        posted.foundations = words[0].line, _collected(rest)
    elif name.startswith("f"):
        if rest.strip("- "):
            raise InputError("free_cells")
    else:
        _take_stock(posted, rest, words[0])
    return True


def _take_stock(posted: Posted, text: str, heading: Word) -> None:
    if posted.stock_line:
        raise InputError("repeated_key", key="stock")
    posted.stock_line = heading.line
    posted.margin = heading.start
    count = _COUNT.fullmatch(text)
    if count and count[2]:
        posted.deals_count = int(count[1])
    elif count and int(count[1]) <= MOST_CARDS:
        posted.stock_count = int(count[1])
    else:
        posted.stock_words = _cards(re.sub(r"(?i) (cards?|kort)$", "", text), heading.line)


def _take_cards(posted: Posted, text: str, words: list[Word]) -> bool:
    """Returns False for a remark."""
    if not words:
        return False
    line = words[0].line
    if label := _NAMED_COLUMN.fullmatch(text) or _NUMBERED_COLUMN.fullmatch(text):
        number = int(label[1]) if label[1] else None
        posted.card_lines.append(CardLine(line, _cards(label[2], line), is_labelled=True, number=number))
    elif len(words) > 1 and [word.text for word in words] == [str(number + 1) for number in range(len(words))]:
        posted.numbers = words
    elif text.lower() in _NO_CARDS:
        posted.card_lines.append(CardLine(line, [], is_labelled=True))
    elif not _are_cards(words, ties=True):
        return False
    elif posted.stock_line and posted.card_lines:
        posted.stock_words += words  # A long stock may have been wrapped.
    else:
        posted.card_lines.append(CardLine(line, words, is_labelled=False))
    return True


def _are_cards(words: Sequence[Word], *, ties: bool = False) -> bool:
    """Whether most of them are."""
    cards = sum(word.card is not None or word.text == BAR for word in words)
    return 2 * cards + ties > len(words)


def _cards(text: str, line: int) -> list[Word]:
    return [] if text.strip().lower() in _NO_CARDS else words_in(text, line)


def _collected(text: str) -> str:
    piles = items(text.upper().translate(str.maketrans("♠♥♦♣", "SHDC")))
    if not all(re.fullmatch("[SHDC]-[0K]", pile) for pile in piles):
        raise InputError("bad_foundations")
    return "".join(pile[0] for pile in piles if pile[2] == "K")
