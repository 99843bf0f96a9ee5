"""The game without a pointer: by keyboard, and as a screen reader meets it."""

import pytest
from playwright.sync_api import expect

from e2e.touch_table import position
from edderkopp.play.game import Game
from edderkopp.rules.moves import Shift, liftable
from edderkopp.search.solver import solve

DESKTOP = (1280, 800)
RUNS = position("<QC> 7S 6S 5S | 8H | 7H | | 3H | 4H | KC | QD 2C | JD | AD")


def press(game, keys):
    for key in keys.split():
        game.page.keyboard.press(key)
    game.settle()


@pytest.mark.slow
def test_a_whole_game_is_won_by_keyboard_alone(table):
    game = table({"variant": "spiderette1", "number": 1}, screen=DESKTOP, reduced_motion="reduce")
    model = Game.deal("spiderette1", 1)
    for move in solve(model.position, seconds=60).moves:
        if isinstance(move, Shift):
            # A digit takes the longest run; each step down leaves one card of it behind.
            spare = liftable(model.position.variant, model.position.columns[move.source]) - move.size
            press(game, f"{move.source + 1} {'ArrowDown ' * spare} {move.target + 1}")
        else:
            press(game, "d")
        model.step(move)
    expect(game.page.locator("body")).to_have_attribute("data-state", "won")
    assert game.moves() == model.move_count


def test_arrows_and_enter_move_part_of_a_run_with_a_visible_focus(table):
    game = table(RUNS, screen=DESKTOP)
    press(game, "ArrowRight ArrowUp")
    expect(game.face("6S")).to_be_focused()
    expect(game.face("6S")).to_have_css("outline-style", "solid")
    press(game, "Enter")
    expect(game.announcer).to_have_text("Picked up 6 of spades and 1 more. Fits column 3, 4.")
    press(game, "ArrowRight ArrowRight ArrowRight Enter")
    assert game.columns()[:4] == ["# 7S", "8H", "7H", "6S 5S"]
    expect(game.face("6S")).to_be_focused()
    press(game, "Space")
    assert game.columns()[2] == "7H 6S 5S"


def test_two_digits_move_as_many_cards_as_fit(table):
    game = table(RUNS, screen=DESKTOP)
    press(game, "1 3")
    assert game.columns()[:3] == ["# 7S", "8H", "7H 6S 5S"]
    press(game, "5 5")
    assert game.columns()[5] == "4H 3H"
    press(game, "1 Escape 2 Escape")
    assert game.moves() == 2


def test_keys_typed_ahead_of_the_engines_answer_are_played_in_order(table):
    game = table(RUNS, screen=DESKTOP)
    game.page.evaluate("""() => {
      for (const key of "1223") document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    }""")
    assert game.columns()[:3] == ["QC", "8H 7S", "7H 6S 5S"]


def test_letters_deal_undo_redo_hint_and_open_panels_but_not_behind_a_panel(table):
    game = table({"variant": "spider1", "number": 1}, screen=DESKTOP)
    for keys, deals_left in (("d", "4"), ("u", "5"), ("R", "4"), ("Control+z", "5"), ("Control+y", "4")):
        press(game, keys)
        expect(game.stock).to_have_attribute("data-stock", deals_left)
    press(game, "h")
    expect(game.status).to_contain_text(" onto ")
    for key, text in (("n", "Scorpion"), ("?", "Put the cards back")):
        press(game, key)
        expect(game.page.locator("dialog[open]")).to_contain_text(text)
        press(game, "d Escape")
    expect(game.stock).to_have_attribute("data-stock", "4")


def test_a_key_right_after_escape_is_not_lost(table):
    game = table({"variant": "spider1", "number": 1}, screen=DESKTOP)
    press(game, "n")
    game.page.evaluate("""() => {
        document.querySelector("dialog").requestClose();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "d", bubbles: true }));
    }""")
    expect(game.stock).to_have_attribute("data-stock", "4")


def test_the_columns_are_one_stop_for_the_tab_key(table):
    game = table({"variant": "spider1", "number": 1}, screen=DESKTOP)
    game.stock.focus()
    press(game, "Shift+Tab")
    expect(game.cards(1).last).to_be_focused()
    press(game, "Tab Enter")
    expect(game.stock).to_have_attribute("data-stock", "4")


def test_a_screen_reader_plays_and_hears_each_result_in_norwegian(table):
    game = table(RUNS, settings={"language": "nb"})
    game.page.get_by_role("button", name="spar 7, kolonne 1").dispatch_event("click")
    game.page.get_by_role("button", name="Kolonne 4, tom").dispatch_event("click")
    expect(game.announcer).to_have_text(
        "Flyttet spar 7 og 2 kort til fra kolonne 1 til kolonne 4. Snudde kløver dame i kolonne 1."
    )
    expect(game.page.get_by_role("button", name="ruter dame, kolonne 8, sperret")).to_have_count(1)
    press(game, "u")
    expect(game.announcer).to_contain_text("Angret.")


def test_a_deal_that_completes_a_run_is_announced(table):
    record = {"variant": "relaxed1", "columns": ["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"] + [""] * 9, "stock": "AS"}
    game = table(record)
    press(game, "d")
    expect(game.announcer).to_contain_text("A run of spades is complete: 8 of 8.")


def test_two_games_that_differ_only_in_hidden_cards_look_and_sound_alike(table):
    game = table(RUNS, reduced_motion="reduce")
    seen = []
    for hidden in ("<QS> <2S>", "<2S> <QS>"):
        game.load(position(f"{hidden} 7S | 8S | | | | | | | | KS"))
        game.next_frame()
        markup = game.page.locator("#columns").aria_snapshot()
        seen.append((markup, game.columns(), game.page.evaluate("document.querySelector('#cards').toDataURL()")))
        assert "queen" not in game.page.inner_html("#columns")
    assert seen[0] == seen[1]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_on_the_table(table, axe, scheme):
    game = table(RUNS, color_scheme=scheme)
    assert axe(game.page) == []
    game.turn(DESKTOP)
    press(game, "1")
    assert axe(game.page) == []
