"""Positions drawn as text: columns between bars, in the record's notation."""

from collections import Counter
from functools import cache
from itertools import islice

from edderkopp import Game, from_record, to_record
from edderkopp.rules.cards import RANKS
from edderkopp.rules.notation import format_column
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach import advice, recall, self_play, sight
from edderkopp.search.solver import solving
from edderkopp.search.work import finish
from edderkopp.teach import hints
from edderkopp.teach.review import Review
from tools.players import ShortSighted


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
DOOMED = record("scorpion", f"<KS> <3S> 2S | {run('S', 'Q', '4')} | AS", moves="3-1")
"""At a dead end."""
THROWN_AWAY = {"variant": "scorpion", "number": 37, "moves": "d 2-5x3"}
"""The same in a numbered deal, which could be won until its first move."""


@cache
def winning_line(variant, number, slices=0):
    """The solver's first, or the shortest that it finds in so many more slices. It is the same on every machine."""
    known = (each for each in solving(Game.deal(variant, number).position) if each.verdict != "unknown")
    *_, solution = islice(known, 1 + slices)
    assert solution.verdict == "winnable"
    return [str(move) for move in solution.moves]


# A careless game with several clear mistakes. The one after 32 moves misses a turned card.
CARELESS = {
    "variant": "spider2",
    "number": 6,
    "moves": "5-4x1 7-10x1 7-1x1 2-3x1 10-6x2 8-6x1 8-9x1 8-3x1 3-2x1 d 7-4x1 2-7x1 9-3x1 9-5x2 d 3-6x1 3-8x2 3-2x2"
    " 2-3x3 10-2x1 10-3x1 7-3x1 7-4x2 6-7x2 6-9x1 d 6-3x1 8-3x1 10-8x1 10-8x1 10-2x1 d 7-9x1 7-5x1 7-6x3 7-8x1 4-5x1"
    " 1-5x1 8-1x2 9-8x1 2-7x1 2-8x3 5-8x4 5-2x1 8-5x4 6-8x4 5-8x5 8-1x6 8-6x1 8-5x1 10-8x1 d 3-2x1 5-3x1 5-2x1 5-3x2"
    " 3-9x4 3-4x3 1-2x1 1-3x6 2-5x4 2-7x1 2-6x2 2-6x1 3-10x10 2-8x1",
}
# No move leads anywhere, and it takes a long search to show that.
DEEP_DEAD_END = {
    "variant": "spider2",
    "number": 9,
    "moves": "7-5x1 6-5x1 4-3x1 2-10x1 2-5x1 8-9x1 2-9x1 4-7x1 10-4x2 7-10x1 8-9x1 2-5x1 8-9x1 3-10x2 d 6-4x1 5-10x1 d"
    " 9-10x1 10-6x2 3-6x1 d 3-10x1 3-7x1 2-5x1 5-1x2 7-3x2 3-5x3 10-2x2 8-6x1 7-1x1 7-2x1 6-2x2 d 3-6x1 7-2x1 6-7x2"
    " 7-2x3 7-3x1 7-10x1 5-6x1 5-7x4 5-4x3 5-8x2 5-9x1 7-9x5 3-7x2 10-7x1 10-8x1 3-7x1 5-3x1 10-6x2 7-10x4 5-7x1 1-5x1"
    " 9-1x7 d 10-7x1 9-7x1",
}


def coached(variant, number, moves=None):
    """A deal after so many of the coach's moves, or all of them."""
    played = Game.deal(variant, number)
    for move in islice(self_play([played.opening]), moves):
        played.step(move)
    return played


def ideas(played):
    """The coach's, best first."""
    found = (finish(hints.advice(recall(played.positions), number)) for number in range(advice.IDEAS))
    return [each for each in found if each]


def best_idea(played):
    return finish(hints.advice(recall(played.positions)))


def reviewed(played, **aids):
    """A game's review, and its summary."""
    review = Review([*map(sight, played.positions)], played.line, **aids)
    return review, finish(review.summary())


def forget():
    """The coach's plans."""
    advice._fresh_plan.forget()
    advice._other_plan.forget()


@cache
def hasty_games(variant):
    """Twelve games of a player who often deals at once."""
    return [ShortSighted(6, deals_early=0.25).game(variant, number) for number in range(1, 13)]


def hasty_backup(variant):
    games = [to_record(game) | {"id": f"hasty{n}", "updated": n} for n, game in enumerate(hasty_games(variant), 1)]
    return {"backup": "edderkopp", "format": 1, "games": games}
