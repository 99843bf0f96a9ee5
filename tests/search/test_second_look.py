"""The second look: it changes the coach's choices, by what the player sees."""

from random import Random

import pytest

from edderkopp.search.coach import second_look, sight
from edderkopp.search.coach.planning import decide
from edderkopp.search.coach.wide_weights import BROAD, FINE, GUIDES, block_size, read_blocks, weights_in
from edderkopp.search.work import finish
from tools.players import ShortSighted, reshuffled
from tools.twin.weights import FOLDER, pack

NODES = 300


def plan(position):
    return finish(decide(sight(position), NODES))


@pytest.mark.parametrize("variant", FINE)
def test_where_it_changes_the_plan_the_unseen_cards_have_no_say(variant, monkeypatch):
    positions = [each for number in (1, 2) for each in ShortSighted(2).game(variant, number).positions[:60:4]]
    with monkeypatch.context() as patched:
        patched.setattr(second_look, "MOST_PLANS", 1)
        at_first = [*map(plan, positions)]
    changed = [position for position, first in zip(positions, at_first, strict=True) if plan(position) != first]
    assert changed
    assert [plan(reshuffled(position, Random(1))) for position in changed] == [*map(plan, changed)]


def test_the_guide_leads_the_coachs_search_and_not_a_simulated_players(monkeypatch):
    game = ShortSighted(8).game("spider4", 1)
    with_guide = [*map(plan, game.positions[:60:4])]
    monkeypatch.setattr(second_look, "GUIDES", {})
    assert [*map(plan, game.positions[:60:4])] != with_guide
    assert ShortSighted(8).game("spider4", 1).line == game.line


def test_weights_read_back_as_they_were_packed():
    chance = Random(1)
    weights = [chance.choice([0, 1, -1, 127, -128, 128, -129, 9_000, -9_000]) for _ in range(3 * block_size("a.bin"))]
    blocks = read_blocks("a.bin", pack("a.bin", weights))
    assert [weight for block in blocks for weight in weights_in(block)] == weights


def test_every_file_of_wide_weights_is_used():
    assert {path.name for path in FOLDER.glob("*.bin")} == {BROAD, *FINE.values(), *GUIDES.values()}
