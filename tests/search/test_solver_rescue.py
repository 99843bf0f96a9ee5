"""Going back to the last position that can be won."""

from functools import reduce
from itertools import accumulate, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edderkopp import Game, from_record
from edderkopp.rules.dealing import deal
from edderkopp.rules.moves import play
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.solver import Rescue, last_winnable, solve
from tests.positions import game
from tests.strategies import small_positions, walk

AMPLE_SLICES = 5000
CARELESS = {
    "simon": (1006, "5-7 3-4 5-2 7-10 3-5 3-7 10-8 8-3 10-7 1-10 2-1 3-8 8-3 3-8 1-2"),
    "scorpion": (1012, "6-7 3-7 7-1 7-5 2-4 4-7 1-2 2-6 6-1 d 5-3 7-1 3-5 3-6 5-6 1-3 3-5 1-3 2-1 5-2 1-5 3-1 3-1"),
    "spiderette2": (1002, "5-7 d 5-4 3-4 4-7 4-3 5-7 7-1 3-7 1-7 d 7-2 d 1-3x1 3-7 4-2 1-2 6-7 1-6 d 6-5 2-7"),
    "spider1": (1002, "10-5 d 7-9 3-9 3-2"),
}


def careless_game(variant):
    number, moves = CARELESS[variant]
    return from_record({"variant": variant, "number": number, "moves": moves}).positions


def answers(positions):
    return list(islice(last_winnable(positions), AMPLE_SLICES))


@pytest.mark.parametrize("variant", ["spider4", "spiderette2", "scorpion", "simon"])
@given(data=st.data())
def test_it_names_the_last_position_of_any_walk_that_the_solver_wins(variant, data):
    *_, played = walk(data, Game(data.draw(small_positions(variant))), 8, undoing=False)
    index, moves, proved = answers(played.positions)[-1]
    assert proved
    assert index is None or reduce(play, moves, played.positions[index]).won
    after = played.positions[0 if index is None else index + 1 :]
    assert not after or solve(after[0], seconds=600).verdict == "lost"


@pytest.mark.parametrize("variant", ["simon", "scorpion", "spiderette2"])
def test_it_finds_the_move_that_lost_a_whole_deal(variant):
    positions = careless_game(variant)
    found = answers(positions)
    index, moves, proved = found[-1]
    assert proved
    assert len(found) < AMPLE_SLICES
    assert reduce(play, moves, positions[index]).won
    assert solve(positions[index + 1], seconds=600).verdict == "lost"


def test_every_answer_on_the_way_holds_and_none_goes_back():
    positions = careless_game("spiderette2")
    known = list(dict.fromkeys(each for each in answers(positions) if each.index is not None))
    assert [each.index for each in known] == sorted(each.index for each in known)
    assert all(reduce(play, moves, positions[index]).won for index, moves, _ in known)


def test_a_game_that_can_still_be_won_stays_where_it_is():
    positions = careless_game("spider1")
    index, _, proved = answers(positions)[-1]
    assert (index, proved) == (5, True)


def test_a_won_game_stays_where_it_is():
    opening = deal(VARIANTS["simon"], 1002)
    positions = list(accumulate(solve(opening, seconds=600).moves, play, initial=opening))
    assert answers(positions)[-1] == Rescue(len(positions) - 1, (), True)


def test_a_lost_opening_has_nothing_to_go_back_to():
    opening = game("spiderette4", "AS | AH | AD | AC | KS | KH | KD").position
    assert answers([opening])[-1] == Rescue(None, (), True)
