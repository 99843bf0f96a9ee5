"""Going back to the last position that can be won."""

import random
from functools import reduce
from itertools import accumulate, islice

import pytest

from edderkopp.rules.dealing import deal
from edderkopp.rules.moves import legal_moves, play
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.solver import Rescue, last_winnable, solve
from tests.positions import game

AMPLE_SLICES = 5000


def careless_game(variant, number, length):
    rng = random.Random(number)
    positions = [deal(VARIANTS[variant], number)]
    while len(positions) <= length and (moves := legal_moves(positions[-1])):
        positions.append(play(positions[-1], rng.choice(moves)))
    return positions


def answers(positions):
    return list(islice(last_winnable(positions), AMPLE_SLICES))


@pytest.mark.parametrize(("variant", "number"), [("simon", 1006), ("scorpion", 1012), ("spiderette2", 1002)])
def test_it_finds_the_move_that_lost_the_game(variant, number):
    positions = careless_game(variant, number, 60)
    found = answers(positions)
    index, moves, proved = found[-1]
    assert proved
    assert len(found) < AMPLE_SLICES
    assert reduce(play, moves, positions[index]).won
    assert solve(positions[index + 1], seconds=600).verdict == "lost"


def test_every_answer_on_the_way_holds_and_none_goes_back():
    positions = careless_game("spiderette2", 1002, 60)
    known = list(dict.fromkeys(each for each in answers(positions) if each.index is not None))
    assert [each.index for each in known] == sorted(each.index for each in known)
    assert all(reduce(play, moves, positions[index]).won for index, moves, _ in known)


def test_a_game_that_can_still_be_won_stays_where_it_is():
    positions = careless_game("spider1", 1002, 5)
    index, _, proved = answers(positions)[-1]
    assert (index, proved) == (5, True)


def test_a_won_game_stays_where_it_is():
    opening = deal(VARIANTS["simon"], 1002)
    positions = list(accumulate(solve(opening, seconds=600).moves, play, initial=opening))
    assert answers(positions)[-1] == Rescue(len(positions) - 1, (), True)


def test_a_lost_opening_has_nothing_to_go_back_to():
    opening = game("spiderette4", "AS | AH | AD | AC | KS | KH | KD").position
    assert answers([opening])[-1] == Rescue(None, (), True)
