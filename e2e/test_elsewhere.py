"""Games from elsewhere in the page: long numbers, the box to paste into, picking cards, and copying a position."""

import pytest
from playwright.sync_api import expect

from e2e.player import faces
from edderkopp import Game
from edderkopp.play.forms import typed

LONG = 31415926535897932384
REAL = Game.deal("spider4", 617)
SHOWING = typed.write(REAL.opening)


def paste(player, text):
    player.open("new").press("paste").page.fill('dialog [data-name="text"]', text)
    return player.press("open")


@pytest.mark.slow
def test_a_number_of_twenty_digits_is_never_rounded(player):
    player.page.set_viewport_size({"width": 320, "height": 568})
    game = Game.deal("spider1", LONG)
    player.visit().open("new").page.fill('[data-name="number"]', f"# {LONG}")
    player.press("start").play("d", game)
    player.reload().assert_shows(game)
    assert (player.number, player.export()["number"]) == (LONG, str(LONG))
    player.deal("simon", 1)
    for opener in (
        lambda: player.open("new"),
        lambda: player.press("shelf-0").open("menu"),
        lambda: player.press("statistics"),
    ):
        opener()
        expect(player.page.locator("dialog")).to_contain_text(f"#{LONG}")
        assert player.page.locator(".panel-body").evaluate("(body) => body.scrollWidth <= body.clientWidth")
    player.press("close").deal("spider1", LONG)
    player.assert_shows(game)


def test_a_bad_paste_keeps_its_text_and_says_where_and_a_good_one_gets_a_hint(table, axe):
    player = table({"variant": "spider1", "number": 2, "moves": "d"}, reduced_motion="reduce")
    bad = SHOWING.replace("9C", "7S").replace("TH", "7S").replace("4D", "7s")
    expect(paste(player, bad).page.locator("#paste-error")).to_have_text(
        "There is a third 7 of spades in column 4. (Line 4.)"
    )
    assert (player.page.input_value('dialog [data-name="text"]'), axe(player.page)) == (bad, [])
    expect(paste(player.press("close"), f"<img> {SHOWING}").page.locator("#paste-error")).to_contain_text("img")
    paste(player.press("close"), SHOWING).assert_shows(REAL)
    expect(player.page.locator('[data-name="back"]')).to_be_visible()
    expect(player.hint().status).to_contain_text("Turn the card under 2♦")
    expect(player.menu("canWin").status).to_contain_text("does not know the face-down cards")


def test_cards_are_picked_by_tap_or_typed_through_a_reload_and_nothing_counts(player, axe):
    game, picker = Game.deal("spider4", 617), player.page.locator("#picker")
    paste(player.visit(), SHOWING).play("6-10x1", game)
    rank, suit = faces(game)[5][-1]
    expect(picker).to_contain_text("column 6")
    expect(player.hint().status).to_contain_text("First pick the card")
    assert axe(player.page) == []
    player.press("suit-S").press("rank-K").press("change-card").press(f"suit-{suit}").press(
        f"rank-{rank}"
    ).assert_shows(game)
    expect(picker).to_be_hidden()
    player.play("d", game)
    first, *rest = (column[-1] for column in faces(game))
    player.press(f"suit-{first[1]}").page.dblclick(f'[data-name="rank-{first[0]}"]')
    expect(player.settle().reload().page.locator("#picker")).to_contain_text("column 2")
    player.page.locator('[data-name="typed-cards"]').press_sequentially(" ".join(rest).lower() + "\n")
    player.settle().assert_shows(game)
    assert player.statistics("spider4")["played"] == "0"


@pytest.mark.slow
@pytest.mark.parametrize("screen", [(320, 568), (568, 320)], ids=str)
def test_the_picker_fits_a_small_screen_beneath_the_cards(table, screen):
    player = table(
        {"variant": "simon", "number": 1}, screen=screen, settings={"language": "nb"}, reduced_motion="reduce"
    )
    player.open("new").press("paste").page.select_option('[data-name="followed"]', "spider4")
    player.press("follow").page.keyboard.press("Escape")
    picker = player.page.locator("#picker")
    expect(picker).to_be_visible()
    player.next_frame()
    assert picker.evaluate("(sheet) => sheet.scrollHeight <= sheet.clientHeight + 1")
    card = player.card(1).bounding_box()
    assert card["y"] + card["height"] <= picker.bounding_box()["y"]


def test_any_position_is_copied_without_its_hidden_cards(table):
    player, game = table({"variant": "spider4", "number": 617}, reduced_motion="reduce"), Game.deal("spider4", 617)
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.play("d", game)
    expect(player.menu("copy").press("copy").status).to_contain_text("copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == typed.write(game.position)
    player.look_back().play("u")
    assert player.press("overview").press("copy").page.input_value('dialog [data-name="text"]') == SHOWING
