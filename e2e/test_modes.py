"""What only a browser shows of the modes: the menu, a reload, Back and the keys."""

import pytest
from playwright.sync_api import expect

from e2e.test_elsewhere import SHOWING, paste
from edderkopp import Game, from_record
from edderkopp.teach import library
from tests.devices import faces

GAME = {"variant": "spider2", "number": 617, "moves": "d"}
FIRST_PUZZLE = library.shipped()[0]


@pytest.mark.slow
def test_a_puzzle_outlasts_panels_a_reload_and_another_tabs_move_and_back_goes_to_the_game(player):
    game = player.deal("spider2", 617)
    puzzle, (first, *rest) = from_record(FIRST_PUZZLE), FIRST_PUZZLE["solution"].split()
    player.menu("puzzles").press("go").play(first, alongside=puzzle)
    player.open("new").page.keyboard.press("Escape")
    assert player.menu("restart").table == faces(from_record(FIRST_PUZZLE))
    player.play(first)
    assert player.open("menu").page.locator('dialog :is([data-name="stuck"], [data-name="share"])').count() == 0
    player.page.evaluate("history.back()")
    expect(player.page.locator("dialog")).to_be_hidden()
    second = player.another_tab().visit()
    assert second.mode == "play"
    second.play("d", alongside=game)
    player.page.bring_to_front()
    assert (player.settle().mode, player.table) == ("exercise", faces(puzzle))
    assert player.reload().table == faces(puzzle)
    player.play(["u", first, *rest])
    expect(player.status).to_have_text("Solved!")
    player.page.evaluate("history.back()")
    player.wait_for('body[data-mode="play"]').assert_shows(game)
    player.reload().assert_shows(game)


@pytest.mark.parametrize("deal", ["pasted", pytest.param("friendly", marks=pytest.mark.slow)])
def test_the_welcome_ends_with_its_deal(player, deal):
    welcome = player.visit().page.locator("#welcome")
    expect(welcome).to_be_visible()
    if deal == "pasted":
        paste(player, SHOWING).press("done")
    else:
        expect(player.open("new").press("deal-friendly").press("start").status).to_contain_text("A friendly deal")
    expect(welcome).to_be_hidden()
    player.deal("simon", 1)
    assert "friendly" not in player.status.inner_text()
    if deal == "pasted":
        player.open("new").press("shelf-0").assert_shows(Game.deal("spider4", 617))


@pytest.mark.slow
def test_f2_twice_offers_the_game_that_was_being_played(table):
    player = table(GAME, reduced_motion="reduce")
    for _ in range(2):
        player.page.keyboard.press("F2")
    player.settle().press("back").assert_shows(from_record(GAME))
