"""Positions drawn as text: columns between bars, in the record's notation."""

from collections import Counter
from functools import cache
from itertools import islice

from edderkopp import Game, from_record
from edderkopp.rules.cards import RANKS
from edderkopp.rules.notation import format_column
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.solver import solving


def run(suit, high="K", low="A"):
    return " ".join(rank + suit for rank in reversed(RANKS[RANKS.index(low) : RANKS.index(high) + 1]))


def record(variant, table, stock="", moves=""):
    """A valid record. Cards that the drawing lacks to make whole runs lie face down under the last column."""
    columns = [column.strip() for column in table.split("|")]
    columns += [""] * (VARIANTS[variant].columns - len(columns))
    drawn = Counter(card.strip("<>") for card in f"{' '.join(columns)} {stock}".split())
    lacking = []
    for suit in sorted({card[1] for card in drawn}):
        copies = max(drawn[rank + suit] for rank in RANKS)
        lacking += [f"<{rank}{suit}>" for rank in RANKS for _ in range(copies - drawn[rank + suit])]
    columns[-1] = " ".join([*lacking, columns[-1]]).strip()
    return {"variant": variant, "columns": columns, "stock": stock, "moves": moves}


def game(variant, table, stock="", moves=""):
    return from_record(record(variant, table, stock, moves))


def column(played, number):
    return format_column(played.position.columns[number - 1])


# Won by playing 2-1 twice.
NEARLY_WON = record("spider1", f"{run('S', low='3')} | <AS> 2S")


@cache
def winning_line(variant, number, slices=0):
    """The solver's first, or the shortest that it finds in so many more slices. It is the same on every machine."""
    known = (each for each in solving(Game.deal(variant, number).position) if each.verdict != "unknown")
    *_, solution = islice(known, 1 + slices)
    assert solution.verdict == "winnable"
    return [str(move) for move in solution.moves]
