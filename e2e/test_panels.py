"""The panels around the table, in both languages."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from edderkopp import Game
from edderkopp.rules.variants import VARIANTS
from tests.devices import Device, fixture, one_move_from_a_win

FAMILIES = list(dict.fromkeys(variant.family for variant in VARIANTS.values()))


def test_the_language_follows_the_browser(new_page, site):
    page = new_page(locale="nb-NO")
    site.hold("*.wasm")
    page.goto(site.url)
    expect(page.locator('[data-action="undo"]')).to_have_text("Angre")


def test_settings_apply_at_once_to_the_message_and_to_another_tab_and_are_remembered(player):
    player.visit()
    second = player.another_tab().visit()
    player.open("new").press("start")
    player.menu("settings").press("language-nb").press("looks").press("theme-dark").press("felt-blue")
    expect(player.page.locator("#panel-title")).to_have_text("Utseende")
    expect(player.page.locator('[data-name="felt-blue"]')).to_be_focused()
    expect(player.status).to_have_text("Nytt spill.")
    expect(second.status).to_contain_text("Klikk på et kort")
    for tab in (second, player.reload()):
        assert tab.page.locator('html[lang="nb"][data-theme="dark"][data-felt="blue"]').count() == 1


def test_the_menu_has_ten_items_in_three_groups_and_new_game_one_choice_of_deal_as_it_was_stored(table):
    for stored, chosen in (({}, "any"), ({"winnableOnly": True, "friendlyOnly": True}, "friendly")):
        game = table({"variant": "spider1", "number": 1}, settings=stored).open("new")
        assert game.page.locator('[name="deal"]:checked').get_attribute("value") == chosen
    expect(game.press("deal-winnable").page.locator('[data-name="deal-winnable"]')).to_be_checked()
    groups = game.press("close").open("menu").page.locator("dialog section").all()
    assert [group.locator("button").count() for group in groups] == [3, 3, 4]


@pytest.mark.slow
def test_a_first_visit_gets_each_pointer_once(player):
    player.visit()
    expect(player.status).to_contain_text("Click a card")
    player.play("d")
    expect(player.status).to_contain_text("Build from king")
    player.play("u")
    expect(player.status).not_to_contain_text("Build from king")
    player.reload()
    expect(player.status).not_to_contain_text(re.compile("Click a card|Build from king"))


def test_the_help_has_each_games_own_rules_and_pictures(table):
    player = table({"variant": "spider1", "number": 1}).menu("help")
    pages = set()
    for family in FAMILIES:
        player.press(f"family-{family}")
        pages.add(player.page.inner_text("dialog"))
        assert player.page.locator("dialog canvas").count() >= 7
        assert player.page.locator("dialog li").count() == 5
        assert player.page.locator("dialog tbody tr").count() == sum(v.family == family for v in VARIANTS.values())
    assert len(pages) == len(FAMILIES)
    assert all("backup" in text and "Home Screen" not in text for text in pages)


def test_the_statistics_show_the_engines_figures_and_a_removal_can_be_taken_back(player):
    tab = Device().tab().win(2).win(3, by="coach")
    for number in range(10, 29):
        tab.lose(number)
    backup, last = one_move_from_a_win(1, tab)
    player.visit().choose_file(backup).play([last])
    expect(player.page.locator("#win")).to_contain_text("No undo, no hint and no restart.")
    figures = player.statistics()
    names = ("share", "last20", "played", "won", "assisted", "pure", "streak")
    assert [figures[name] for name in names] == ["9.1%", "5%", "22", "3", "1", "2", "1"]
    played = player.menu("statistics").page.locator('dialog [data-figure="played"]')
    for name, left in (("remove-1", "21"), ("afresh", "0"), ("take-back", "21"), ("restore", "22")):
        player.press(name)
        assert played.inner_text() == left
    player.press("continue-1")
    assert (player.number, player.counter("moves")) == (28, 1)
    player.menu("statistics").press("again-0").assert_shows(Game.deal("spiderette1", 1))


@pytest.mark.slow
@pytest.mark.parametrize(("scheme", "locale", "width"), [("light", "en-GB", 1280), ("dark", "nb-NO", 320)])
def test_no_panel_has_an_accessibility_violation_or_overflows(new_page, site, axe, scheme, locale, width):
    viewport = {"width": width, "height": 640}
    player = Player(new_page(color_scheme=scheme, locale=locale, viewport=viewport), site.url)
    backup, last = one_move_from_a_win(1, Device().tab().lose(2))
    player.visit().choose_file(backup)
    found = axe(player.page)
    player.play([last])
    found += axe(player.page)
    openers = [
        lambda: player.open("new"),
        lambda: player.open("menu"),
        lambda: player.press("review").press("overview"),
        lambda: player.open("new").press("paste"),
    ]
    openers += [
        lambda name=name: player.menu(name)
        for name in ("daily", "share", "copy", "lessons", "puzzles", "drills", "statistics", "help", "settings", "keys")
    ]
    openers += [lambda: player.menu("looks"), lambda: player.open("new").press("start").menu("stuck")]
    openers += [
        lambda: player.menu("statistics").press("remove-1"),
        lambda: player.open("new").press("start").menu("canWin"),
    ]
    *_, game, match = (each["link"][1:] for each in fixture("links-1.json")["links"])
    openers += [
        lambda: player.visit(game).wait_for("body:has(dialog[open])"),
        lambda: player.open("new").press("newMatch"),
        lambda: player.visit(match).press("shown-2").press("giveUpDeal").press("confirm").wait_for("body:has(.race)"),
    ]
    for opener in openers:
        opener()
        found += axe(player.page)
        assert player.page.locator(".panel-body").evaluate("(body) => body.scrollWidth <= body.clientWidth")
        player.page.keyboard.press("Escape")
    assert found == []
