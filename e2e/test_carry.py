"""A descending sequence of mixed suits, carried in steps."""

import pytest
from playwright.sync_api import expect

from e2e.touch_table import position
from tools.finger import centre

GAME = position("<2D> 8S 7H 6H | 9D | | QC | JD | KD | KC | 3C | AD | AC")
CARRIED = ["2D", "9D 8S 7H 6H", ""]
WATCH_COLUMNS = """() => {
  window.seen = [];
  const heights = () => [1, 2, 3].map((n) => document.querySelectorAll(`[data-column="${n}"] [data-card]`).length);
  const moves = document.querySelector("[data-moves]");
  window.watcher?.disconnect();
  window.watcher = new MutationObserver(() => seen.push([Number(moves.textContent), ...heights()]));
  watcher.observe(moves, { childList: true });
}"""


def test_the_refusal_offers_the_steps_which_are_shown_singly_and_undone_as_one(table):
    game = table(GAME)
    score = game.counter("score")
    game.finger.drag(centre(game.face("8S")), centre(game.column(3)))
    expect(game.status).to_contain_text("needs one more empty column")
    game.settle().finger.drag(centre(game.face("8S")), centre(game.column(2)))
    expect(game.page.locator('[data-name="confirm"]')).to_have_text("Do it in 3 moves")
    assert ("only as a run" in game.status.inner_text(), game.moves()) == (True, 0)
    game.page.evaluate(WATCH_COLUMNS)
    assert game.press("confirm").columns()[:3] == CARRIED
    assert game.page.evaluate("seen") == [[1, 2, 1, 2], [2, 1, 2, 2], [3, 1, 4, 0]]
    assert game.counter("score") == score - 3
    expect(game.announcer).to_contain_text("Moved 8 of spades and 2 more from column 1 to column 2.")
    game.play("u")
    assert (game.columns()[:3], game.export()["moves"]) == (["# 8S 7H 6H", "9D", ""], "1-3x2 1-2x1 3-2x2 u u u")


@pytest.mark.parametrize("by", ["drag", "tap", "key"])
def test_a_setting_makes_it_happen_at_once(table, by):
    game = table(GAME, settings={"carryAtOnce": True, "speed": "fast"})
    if by == "drag":
        game.finger.drag(centre(game.face("8S")), centre(game.column(2)))
    elif by == "tap":
        game.tap(game.face("8S"))
    else:
        game.page.keyboard.type("12")
    assert (game.columns()[:3], game.moves()) == (CARRIED, 3)


def test_enter_takes_the_offer_and_an_undo_during_the_steps_does_not_wait_for_them(table):
    game = table(GAME, settings={"speed": "slow"})
    game.page.keyboard.type("12")
    expect(game.page.locator('[data-name="confirm"]')).to_be_focused()
    game.page.keyboard.press("Enter")
    expect(game.page.locator("#columns :focus")).to_have_count(1)
    game.wait_for('body:has([data-moves="1"])').page.keyboard.press("u")
    assert (game.columns()[:3], game.moves()) == (["# 8S 7H 6H", "9D", ""], 6)
