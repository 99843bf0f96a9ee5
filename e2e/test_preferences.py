"""The settings that change how the game is played, and the keys of old habit."""

import pytest
from playwright.sync_api import expect

from e2e.touch_table import FLIGHTS, position

DEALT = {"variant": "spider2", "number": 617, "moves": "d"}


def test_m_hints_f2_deals_another_game_of_the_kind_and_escape_stops_a_playback(table):
    game = table(DEALT, reduced_motion="reduce")
    game.page.keyboard.press("m")
    expect(game.status).to_contain_text(" onto ")
    game.page.keyboard.press("F2")
    expect(game.status).to_have_text("New game.")
    assert (game.export()["variant"], game.number != 617, game.moves()) == ("spider2", True, 0)
    expect(game.take_help("watchCoach").page.locator('[data-name="pause"]')).to_be_visible()
    game.page.keyboard.press("Escape")
    expect(game.page.locator("#offers button")).to_have_count(0)


def test_strict_mode_has_no_undo_hint_or_help_and_the_clock_and_score_can_be_hidden(table):
    game = table(DEALT, settings={"strict": True, "hideScore": True}, reduced_motion="reduce")
    expect(
        game.page.locator(
            "#play-controls button:visible:not([data-action=sound]), #clock:visible, [data-score]:visible"
        )
    ).to_have_count(0)
    for key in ("u", "Control+z", "h", "m"):
        game.page.keyboard.press(key)
        expect(game.settle().status).to_contain_text("strict play")
    assert (game.moves(), game.export()["hints"]) == (1, 0)
    assert game.open("menu").page.locator("[data-name=stuck]").count() == 0


def test_cards_fly_at_the_chosen_speed(table):
    times = []
    for speed in ("slow", "normal", "fast"):
        game = table(position("7S | | | | | | | | 8S | KH"), settings={"speed": speed})
        with game.still_air():
            game.tap(game.face("7S"))
            game.fly_on(0)
            times.append(game.page.evaluate(f"{FLIGHTS}[0].effect.getTiming().duration"))
    assert times[0] > 1.5 * times[1] > 2.25 * times[2]


@pytest.mark.parametrize("size", ["normal", "large"])
def test_the_menu_fits_a_phone_without_scrolling(table, size):
    game = table(DEALT, settings={"language": "nb", "print": size}, reduced_motion="reduce").open("menu")
    overflow = "(body) => [body.scrollHeight - body.clientHeight, body.scrollWidth - body.clientWidth]"
    for screen in ((320, 568), (360, 640), (844, 390)):
        game.turn(screen)
        assert game.page.locator(".panel-body").evaluate(overflow) == [0, 0], screen
