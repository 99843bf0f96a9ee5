"""The player's progress, from games that are judged to the drills that follow."""

import json

import pytest
from playwright.sync_api import expect

from e2e.player import JUDGING_MS
from edderkopp import from_record
from edderkopp.teach import library
from tests.devices import faces
from tests.positions import hasty_backup, hasty_games

VARIANT = "spider1"


def judged(player):
    return [key for key in player.stored_keys() if key.startswith("skill/")]


def with_hasty_games(player):
    player.deal(VARIANT, 99)
    return player.choose_file(json.dumps(hasty_backup(VARIANT)).encode())


@pytest.mark.slow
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
    player.play(drill["solution"])
    expect(player.status).to_contain_text("Right!")


@pytest.mark.slow
def test_a_strong_player_chooses_the_game_and_the_level_and_a_watched_solution_is_listed(player):
    page = player.visit().menu("puzzles").page
    page.select_option('dialog [data-name="variant"]', "spider4")
    player.settle().page.locator('dialog label:has([data-name="level-4"])').click()
    player.settle().reload().menu("puzzles").press("go")
    puzzle = next(each for each in library.shipped() if (each["variant"], each.get("level")) == ("spider4", 4))
    assert player.table == faces(from_record(puzzle))
    player.hint().press("solution").page.keyboard.press("Escape")
    expect(page.locator(f'dialog [data-name="{puzzle["theme"]}"]')).to_contain_text("1 shown")
