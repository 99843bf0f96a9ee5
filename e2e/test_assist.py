"""The solver in the page, and moves that are played for the player."""

import re

import pytest
from playwright.sync_api import expect

from edderkopp import Game, from_record
from edderkopp.search.solver import solve
from tests.devices import faces
from tests.positions import THROWN_AWAY

PATIENT = {"timeout": 90_000}


def test_a_lost_game_is_rescued_and_its_solution_wins_it_with_help(table):
    player = table(THROWN_AWAY | {"moves": ""}, reduced_motion="reduce")
    player.play(THROWN_AWAY["moves"])
    ways = player.press("ways").page.locator("dialog .item").all_inner_texts()
    assert (player.state, ways) == ("stuck", ["Undo the last move", "Rescue the game", "Restart"])
    expect(player.press("rescue").page.locator("dialog")).to_contain_text("ends your winning streak")
    expect(player.press("confirm").status).to_contain_text("Went back 2 moves")
    player.assert_shows(from_record(THROWN_AWAY | {"moves": "d 2-5x3 u u"}))
    player.page.click('[data-name="show"]')
    player.page.click('[data-name="pause"]')
    expect(player.page.locator('[data-name="step"]')).to_be_visible()
    paused = player.settle().counter("moves")
    player.press("step")
    expect(player.page.locator("[data-moves]")).to_have_text(str(paused + 1))
    player.press("speed").press("speed").page.click('[data-name="pause"]')
    expect(player.page.locator("#win-title")).to_have_text(re.compile("Won with the solver"), **PATIENT)


def test_a_move_cancels_the_solver_and_does_not_wait_for_it(table):
    player, game = table({"variant": "relaxed4", "number": 14934}), Game.deal("relaxed4", 14934)
    player.menu("canWin").page.click('[data-name="confirm"]')
    expect(player.page.locator('[data-name="cancel"]')).to_be_visible()
    player.play("d", alongside=game)
    player.assert_shows(game)
    assert (player.offers, player.export()["assisted"]) == ([], True), "the mark is made before the search begins"


@pytest.mark.slow
def test_only_winnable_deals_are_found_ahead_and_kept(player):
    player.visit().open("new").press("family-scorpion").press("deal-winnable").press("start")
    for _ in range(2):
        expect(player.status).to_contain_text("This deal can be won.")
        game = from_record(player.export())
        assert (solve(game.position, 100).verdict, player.table) == ("winnable", faces(game))
        player.stored("table => JSON.parse(table.history).winnable.scorpion")
        player.reload().open("new").press("start")
