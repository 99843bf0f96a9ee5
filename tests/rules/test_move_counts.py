"""How many lines of legal moves there are to a fixed depth. A second implementation of the rules gave the counts."""

import pytest

from edderkopp import Game
from edderkopp.rules.moves import legal_moves, play
from edderkopp.rules.variants import VARIANTS
from tests.positions import game, run

# Four moves from deal 617, and two from a late position with empty columns and runs to collect.
COUNTS = {
    "spider1": (13979, 8145),
    "spider2": (10232, 8145),
    "spider4": (9830, 8145),
    "relaxed1": (13979, 8261),
    "relaxed2": (10232, 8261),
    "relaxed4": (9830, 8261),
    "spiderette1": (188, 2484),
    "spiderette2": (126, 2484),
    "spiderette4": (126, 2484),
    "scorpion": (78, 110),
    "simon": (2380, 6996),
}


def lines(position, depth):
    moves = legal_moves(position)
    return len(moves) if depth == 1 else sum(lines(play(position, move), depth - 1) for move in moves)


def late_position(name):
    suit, has_stock = "H" if VARIANTS[name].suit_count > 1 else "S", VARIANTS[name].stock_size
    columns = f"<2{suit}> {run('S', low='3')} | {run(suit, low='8')} 2S | {run(suit, '7', '3')} AS"
    return game(name, columns if has_stock else f"{columns} | A{suit}", stock=f"A{suit}" if has_stock else "").position


@pytest.mark.parametrize("name", VARIANTS)
def test_the_count_of_lines(name):
    assert (lines(Game.deal(name, 617).position, 4), lines(late_position(name), 2)) == COUNTS[name]
