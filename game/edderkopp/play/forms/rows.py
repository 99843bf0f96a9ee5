"""A table as it looks on screen: the columns side by side, lined up by spaces or tabs."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import gcd

from ...rules.errors import InputError
from .posted import Posted
from .words import Word

_TAB = 8
_SLACK = 1
"""A card may stand so many characters to the side of the one at the top of its column."""


def columns_in_rows(posted: Posted, width: int, *, has_stock: bool) -> list[list[Word]]:
    """The words of each of so many columns."""
    rows = [each.words for each in posted.card_lines]
    heads = posted.numbers or rows[0]
    places = _places(heads, width, posted, has_stock=has_stock)
    columns: list[list[Word]] = [[] for _ in range(width)]
    for depth, row in enumerate(rows):
        for index, word in enumerate(row):
            place = places[index] if len(row) == len(heads) else places[_head_above(word, heads)]
            if len(columns[place]) != depth:
                raise word.refusal("unaligned")
            columns[place].append(word)
    return columns


def has_gaps(posted: Posted, columns: Sequence[Sequence[Word]]) -> bool:
    """Whether it shows that it is a table of rows: it has numbers above it, or a short column before a longer one."""
    return bool(posted.numbers) or any(len(left) < len(right) for left, right in pairwise(columns))


def has_room_for_a_column(row: Sequence[Word]) -> bool:
    """Whether a card and its spaces would fit between two of the words."""
    return any(right.start - left.end >= len(" KS ") for left, right in pairwise(row))


def _head_above(word: Word, heads: Sequence[Word]) -> int:
    """The cards may be lined up by their left or their right edges."""
    distances = [min(abs(word.start - head.start), abs(word.end - head.end)) for head in heads]
    if min(distances) > _SLACK:
        raise word.refusal("unaligned")
    return distances.index(min(distances))


def _places(heads: Sequence[Word], width: int, posted: Posted, *, has_stock: bool) -> list[int]:
    """The column of each word in the first row. Where some are empty, the distances between the words tell which."""
    line = heads[0].line
    if len(heads) == width:
        return [*range(width)]
    if len(heads) > width or posted.numbers:
        raise InputError("column_count", wanted=width, found=len(heads)).at("line", line)
    # With no stock, it makes no difference which columns are the empty ones.
    has_neighbours = 2 * len(heads) > width + 1
    if has_stock and not (has_neighbours or posted.has_tabs):
        raise InputError("rows_need_numbers").at("line", line)
    starts = [right.start - left.start for left, right in pairwise(heads)]
    ends = [right.end - left.end for left, right in pairwise(heads)]
    steps = max(starts, ends, key=lambda each: gcd(*each))
    pitch = _TAB if posted.has_tabs else min(steps, default=_TAB)
    places = [0]
    for step in steps:
        places.append(places[-1] + max(1, round(step / pitch)))
    if places[-1] >= width:
        raise InputError("column_count", wanted=width, found=places[-1] + 1).at("line", line)
    before = min(max(heads[0].start - posted.margin, 0) // pitch, width - 1 - places[-1])
    return [before + place for place in places]
