"""Before Python has started, a tap is shown at once or dropped. Nothing is saved up to happen later."""

import json

import pytest
from playwright.sync_api import expect

from e2e.touch_table import position
from edderkopp import from_record
from tests.sweeps import sweep
from tools.finger import centre

GAME = position("<QC> 7S | 8S | 9D 3H | 4H | KC | QD 2C | 5C | 6D | JS | AD", deals=2)


@pytest.fixture
def early(table, line):
    """The game after these moves and a reload, with Python held up until `line.mend()`."""

    def reloaded(moves=""):
        game = table(GAME | {"moves": moves}, reduced_motion="reduce")
        return game.reload_without_python(line)

    return reloaded


def ends_as(table, line, moves):
    line.mend()
    table.ready().assert_shows(from_record(GAME | {"moves": moves}))
    expect(table.status).not_to_contain_text("One moment")


@pytest.mark.parametrize("by", sweep(["tap", "key"]))
def test_moves_count_and_score_at_once_and_only_the_deal_that_was_shown_is_made(early, line, by):
    table = early()
    for face in ("3H", "5C"):
        table.tap(table.face(face))
    expect(table.page.locator("[data-moves]")).to_have_text("2")
    assert table.counter("score") == from_record(GAME).score - 2
    table.page.keyboard.press("u")
    for _ in range(4):
        if by == "key":
            table.page.keyboard.press("d")
        else:
            table.tap(table.stock)
            table.page.wait_for_timeout(450)  # or it would be the second tap of two
    expect(table.stock).to_have_text("1")
    expect(table.status).to_have_text("One moment…")
    ends_as(table, line, "3-4 7-8 u d")


@pytest.mark.slow
def test_the_view_knows_why_a_tap_or_a_drop_is_refused(early, line):
    table = early()
    for face, reason in (("KC", "nowhere to go"), ("9D", "only as a run")):
        table.tap(table.face(face))
        expect(table.status).to_contain_text(reason)
    table.finger.drag(centre(table.face("2C")), centre(table.column(10)))
    expect(table.status).to_contain_text("Nothing goes on an ace")
    table.tap(table.face("7S"))
    expect(table.cards(2)).to_have_count(2)
    ends_as(table, line, "1-2")


def test_undo_hint_restart_and_new_game_are_dropped(early, line):
    table = early("3-4 7-8 1-2")
    page = table.page
    for action in ("undo", "undo", "undo", "hint"):
        table.control(action).click()
        expect(table.status).to_have_text("One moment…")
    for way in ("restart", "stuck canWin", "stuck watchCoach"):
        table.control("menu").click()
        for name in way.split():
            page.click(f"[data-name={name}]")
    table.control("new").click()
    for typed in ("", "", "617"):
        page.fill("[data-name=number]", typed)
        page.click("[data-name=start]")
        expect(page.locator("dialog [role=alert]")).to_have_text("One moment…")
    ends_as(table, line, "3-4 7-8 1-2")
    expect(page.locator("dialog")).to_have_attribute("data-panel", "new")
    expect(page.locator("dialog [role=alert]")).to_be_empty()
    assert table.press("start").number == 617


@pytest.mark.slow
def test_no_key_is_dead_and_none_fires_later(early, line):
    table = early()
    keyboard = table.page.keyboard
    for key in "d1":
        keyboard.press(key)
    expect(table.status).to_have_text("One moment…")
    keyboard.press("Escape")
    keyboard.press("u")
    expect(table.stock).to_have_text("2")
    keyboard.press("1")
    expect(table.face("7S")).to_have_attribute("aria-pressed", "true")
    keyboard.press("Escape")
    expect(table.face("7S")).not_to_have_attribute("aria-pressed", "true")
    for key in "3478":
        keyboard.press(key)
    expect(table.cards(8)).to_have_count(2)
    for key in "48n":
        keyboard.press(key)
    expect(table.page.locator("dialog")).to_be_visible()
    ends_as(table, line, "d u 3-4 7-8")


@pytest.mark.slow
def test_a_chosen_file_waits_in_plain_view_and_can_be_called_off(early, line):
    table = early()
    picker = table.page.locator("input[type=file]")
    for number, then in ((1, table.page.locator("[data-name=cancel]").click), (2, line.mend)):
        record = json.dumps({"variant": "simon", "number": number}).encode()
        picker.set_input_files({"name": "game.json", "mimeType": "application/json", "buffer": record})
        expect(table.page.locator("[data-name=cancel]")).to_be_visible()
        then()
        expect(table.status).to_contain_text("Cancelled" if number == 1 else "Opened Simple Simon · #2")


@pytest.mark.slow
def test_a_tap_on_a_panel_that_is_stuck_on_the_line_is_dropped(newcomer, site):
    site.hold("*.wasm")
    site.hold("app/features-*")
    newcomer.page.goto(site.url, wait_until="commit")
    newcomer.page.click('body[data-state="playing"] [data-action="new"]')
    expect(newcomer.status).to_have_text("One moment…")
    site.mend()
    expect(newcomer.ready().page.locator("dialog")).to_be_hidden()
