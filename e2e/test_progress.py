"""The player's progress, from games that the search worker judges to the drills that follow."""

import json

import pytest
from playwright.sync_api import expect

from e2e.player import JUDGING_MS
from edderkopp import from_record
from edderkopp.teach import library
from tests.devices import faces
from tests.positions import hasty_backup, hasty_games

VARIANT = "spider1"
HIDE = """(isHidden) => {
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
LONGER_THAN_QUIET = 5_000


def judged(player):
    return [key for key in player.stored_keys() if key.startswith("skill/")]


def with_hasty_games(player):
    player.deal(VARIANT, 99)
    return player.choose_file(json.dumps(hasty_backup(VARIANT)).encode())


def test_progress_names_a_weakness_with_evidence_on_the_board_and_drills_for_it(player, axe):
    page = with_hasty_games(player).menu("statistics").page
    advice = page.locator('[data-name="advice"]')
    expect(advice).to_contain_text("you often deal when one move would turn a card", timeout=JUDGING_MS)
    expect(page.locator('[data-name="judging"]')).to_have_count(0, timeout=JUDGING_MS)
    expect(page.locator(".progress .skill")).to_contain_text("% of one-suit deals without undo.")
    assert (len(judged(player)), axe(player.press("details").page)) == (12, [])

    title, game = page.locator('[data-name="evidence-0"]').inner_text().split("#")
    move, number = int(title.split()[1]), int(game.split()[0])
    player.press("evidence-0")
    if page.locator('dialog[open] [data-name="confirm"]').count():
        player.press("confirm")
    expect(player.status).to_contain_text(f"Move {move}: ")
    expect(player.status).to_contain_text("You dealt.")
    before = hasty_games(VARIANT)[number - 1].line[: move - 1]
    assert player.table == faces(from_record({"variant": VARIANT, "number": number, "moves": [*map(str, before)]}))

    page.keyboard.press("Escape")
    drill = next(each for each in library.shipped() if (each["theme"], each["variant"]) == ("deal", "spider2"))
    expect(player.settle().press("practise").status).to_contain_text("Deal now, or is there more to do?")
    player.play(drill["rival"])
    expect(player.status).to_contain_text("Your choice costs about")
    expect(player.reload().status).to_contain_text("Your choice costs about")
    player.press("again").play(drill["solution"])
    expect(player.status).to_contain_text("Right!")
    page.dblclick('#offers [data-name="next"]')
    expect(player.settle().status).to_contain_text("Deal now, or is there more to do?")
    events = player.export("backup")["progress"]
    assert [event["what"] for event in events if event["name"].startswith("decision/")] == ["missed", "solved"]


@pytest.mark.slow
def test_nothing_is_judged_before_progress_is_opened_or_while_the_page_is_hidden(player):
    page = with_hasty_games(player).reload().page
    page.wait_for_timeout(LONGER_THAN_QUIET)
    assert (judged(player), len(page.workers)) == ([], 1)
    player.menu("statistics").press("close")
    page.evaluate(HIDE, True)
    count = len(judged(player.settle()))
    page.wait_for_timeout(LONGER_THAN_QUIET)
    assert len(judged(player)) == count < 12
    # From now on games are judged by themselves, also after a new start.
    player.reload().play("d")
    player.deal(VARIANT, 100)
    player.page.wait_for_timeout(LONGER_THAN_QUIET)
    for _ in range(JUDGING_MS // 500):
        if len(judged(player)) == 13:
            break
        page.wait_for_timeout(500)
    assert len(judged(player)) == 13


def test_a_strong_player_chooses_the_game_and_the_level_and_a_watched_solution_is_listed(player):
    page = player.visit().menu("puzzles").page
    page.select_option('dialog [data-name="variant"]', "spider4")
    player.settle().page.locator('dialog label:has([data-name="level-4"])').click()
    player.settle().reload().menu("puzzles").press("go")
    puzzle = next(each for each in library.shipped() if (each["variant"], each.get("level")) == ("spider4", 4))
    assert player.table == faces(from_record(puzzle))
    player.hint().press("solution").page.keyboard.press("Escape")
    expect(page.locator(f'dialog [data-name="{puzzle["theme"]}"]')).to_contain_text("1 shown")
