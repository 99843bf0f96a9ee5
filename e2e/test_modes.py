"""The table's modes: what ends with one, what a panel, a reload and Back do to it, and what help costs."""

import pytest
from playwright.sync_api import expect

from e2e.test_elsewhere import SHOWING, paste
from e2e.touch_table import position
from edderkopp import Game, from_record
from edderkopp.teach import library
from tests.devices import faces

GAME = {"variant": "spider2", "number": 617, "moves": "d"}
FIRST_PUZZLE = library.shipped()[0]


def test_an_offer_and_a_hint_end_with_their_mode(table):
    player = table(position("<2D> 9S 8H | TH | | QC | JD | KD | KC | 3C | AD | AC"), reduced_motion="reduce")
    before = player.columns()
    player.menu("lessons").press("borrow")
    player.play("1-2x1 3-1x1 2-3x1")
    player.press("next")
    for leave in (lambda: player.page.evaluate("history.back()"), lambda: player.press("close").press("close")):
        player.drag(1, 3, 2)
        expect(player.settle().page.locator('#offers [data-name="confirm"]')).to_be_visible()
        player.open("menu").press("close")
        expect(player.page.locator('#offers [data-name="confirm"]')).to_be_visible()
        assert player.mode == "exercise"
        expect(player.hint().status).to_contain_text("Next:")
        leave()
        player.wait_for('body[data-mode="play"]')
        assert (player.columns(), player.status.inner_text(), player.offers) == (before, "", [])
        player.menu("lessons").press("borrow")
    player.page.keyboard.press("Escape")
    assert player.settle().press("close").export()["moves"] == ""


def test_a_verdict_does_not_land_on_a_lesson(table):
    player = table({"variant": "spider4", "number": 14934}, reduced_motion="reduce")
    player.menu("canWin").page.click('[data-name="confirm"]')
    expect(player.status).to_contain_text("The solver is looking")
    player.control("menu").click()
    player.page.click('dialog [data-name="practice"]')
    player.page.click('dialog [data-name="part-lessons"]')
    player.page.click('dialog [data-name="high"]')
    # The page is idle only once the search has ended.
    assert "solver" not in player.wait_for('body[data-mode="exercise"]').settle().status.inner_text()
    assert player.press("close").press("close").status.inner_text() == ""


def test_a_puzzle_outlasts_panels_a_reload_and_another_tabs_move_and_back_goes_to_the_game(player):
    game = player.deal("spider2", 617)
    puzzle, (first, *rest) = from_record(FIRST_PUZZLE), FIRST_PUZZLE["solution"].split()
    player.menu("puzzles").press("go").play(first, alongside=puzzle)
    player.open("new").page.keyboard.press("Escape")
    player.menu("canWin").press("cancel").open("menu").page.evaluate("history.back()")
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


def test_strict_mode_refuses_the_review_from_the_statistics_too(table):
    player = table({"variant": "relaxed4", "number": 617}, settings={"strict": True}, reduced_motion="reduce")
    player.play("d")
    for is_restarted in (False, True):
        if is_restarted:
            player.press("leave").menu("restart")
        expect(player.menu("statistics").press("review-0").status).to_contain_text("once it has ended")
        expect(player.page.locator("dialog")).to_be_hidden()
        assert player.press("look").mode == "analysis"


def test_the_review_of_an_unfinished_game_says_what_it_costs_first(table):
    player = table({"variant": "relaxed2", "number": 617}, reduced_motion="reduce")
    player.play("d")
    expect(player.menu("review").page.locator("dialog")).to_contain_text("counts as a hint")
    assert player.press("look").press("leave").export()["hints"] == 0
    expect(player.menu("review").press("confirm").page.locator("#chart svg")).to_be_visible()
    expect(player.press("leave").menu("statistics").page.locator(".games li").first).to_contain_text("1 hint")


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


def test_f2_twice_offers_the_game_that_was_being_played(table):
    player = table(GAME, reduced_motion="reduce")
    for _ in range(2):
        player.page.keyboard.press("F2")
    player.settle().press("back").assert_shows(from_record(GAME))
