"""The deal of the day, and text in a link."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from e2e.touch_table import WITHOUT_TIPS
from edderkopp import Game
from tests.devices import Device, one_move_from_a_win


def test_the_calendar_has_the_local_day_and_the_tables_variant_and_outlasts_midnight(new_page, site):
    player = Player(new_page(timezone_id="Europe/Oslo"), site.url)
    player.page.clock.set_fixed_time(datetime.fromisoformat("2027-02-28T22:59:00+00:00"))
    backup, last = one_move_from_a_win(20270228, Device().tab().win(120270103))
    player.visit().open("new").press("family-simon").press("close").choose_file(backup).play([last])
    player.menu("daily")
    expect(player.page.locator(".day.won")).to_have_text("28")
    expect(player.page.locator('[data-name="results"]')).to_contain_text(re.compile(r"You: Won.*The coach: Not won"))
    assert [web.locator(".thread.won").count() for web in player.page.locator(".month-web").all()] == [1, 1, 1]
    expect(player.press("web-2027-01").page.locator(".day.won")).to_have_text("3")
    player.page.clock.set_fixed_time(datetime.fromisoformat("2027-02-28T23:01:00+00:00"))
    player.press("today").assert_shows(Game.deal("spiderette1", 20270301))
    player.menu("daily").press("previous").press("day-20270227").assert_shows(Game.deal("spiderette1", 20270227))


@pytest.mark.slow
def test_the_mark_leads_to_a_winnable_deal_and_goes_once_that_is_played(newcomer):
    player, mark = newcomer, newcomer.page.locator("#daily-mark")
    player.page.add_init_script(WITHOUT_TIPS)
    player.page.clock.set_fixed_time(datetime.fromisoformat("2026-12-24T12:00"))
    player.visit().page.keyboard.press("Escape")
    player.press("daily-mark").page.select_option('dialog [data-name="variant"]', "scorpion")
    player.page.dblclick('[data-name="today"]')
    game = Game.deal("scorpion", 220261224)
    player.settle().assert_shows(game)
    player.play("d", game)
    expect(player.reload().menu("share").press("standings").page.locator("dialog")).to_contain_text("deal of the day")
    player.press("close")
    player.deal("simon", 1)
    player.reload()
    expect(mark).to_be_hidden()
    player.menu("daily").page.select_option('dialog [data-name="variant"]', "scorpion")
    player.press("today").assert_shows(game)
    player.page.clock.set_fixed_time(datetime.fromisoformat("2026-12-25T12:00"))
    player.reload()
    expect(mark).to_be_visible()


def test_text_from_a_link_stays_text(player):
    markup = "<img src=x>"
    player.visit(f"simon/1?score={markup}&name={markup}").assert_shows(Game.deal("simon", 1))
    player.page.evaluate("(link) => { location.hash = link; }", f"{markup}/1?score=800")
    expect(player.status).to_contain_text("src=x>")
    assert player.page.locator("img").count() == 0


@pytest.mark.slow
def test_the_mark_and_the_calendar_follow_new_year_and_a_clock_before_2000_is_named(newcomer):
    player, page = newcomer, newcomer.page
    page.add_init_script(WITHOUT_TIPS)
    page.clock.set_fixed_time(datetime.fromisoformat("2026-12-31T23:59"))
    backup, last = one_move_from_a_win(20261231)
    expect(player.visit().choose_file(backup).menu("canWin").page.locator("dialog")).to_contain_text("the calendar")
    player.press("confirm").play([last])
    expect(page.locator("#win-title")).to_have_text("Won with the solver’s help")
    expect(player.menu("daily").page.locator(".day.helped")).to_have_text("31")
    expect(page.locator("#daily-mark")).to_have_attribute("hidden", "")
    page.clock.set_fixed_time(datetime.fromisoformat("2027-01-01T00:01"))
    expect(page.locator(".month h3")).to_have_text("January 2027")
    expect(page.locator("#daily-mark")).not_to_have_attribute("hidden", "")
    page.clock.set_fixed_time(datetime.fromisoformat("1999-05-17T12:00"))
    expect(page.locator('[data-name="results"]')).to_contain_text("There is no deal for 17 May 1999")
    expect(player.press("today").status).to_contain_text("There is no deal for 17 May 1999")
