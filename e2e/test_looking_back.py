"""The analysis board, and holding Undo."""

import pytest
from playwright.sync_api import expect

from edderkopp import Game, from_record
from tests.devices import faces
from tests.positions import CARELESS, reviewed, winning_line
from tools.finger import centre

MOVES = CARELESS["moves"].split()


def after(moves):
    return CARELESS | {"moves": " ".join(moves)}


def test_the_timeline_shows_any_position_for_free_and_playing_on_from_it_is_undos(table, axe):
    player = table(after(MOVES[:16]), reduced_motion="reduce")
    player.look_back().page.fill('[data-name="scrubber"]', "5")
    assert (player.settle().table, axe(player.page)) == (faces(from_record(after(MOVES[:5]))), [])
    player.page.keyboard.press("ArrowLeft")
    assert player.settle().table == faces(from_record(after(MOVES[:4])))
    assert player.press("overview").page.locator("dialog h3").all_inner_texts() == [
        "From the start",
        "After deal 1",
        "After deal 2",
    ]
    assert player.press("move-11").table == faces(from_record(after(MOVES[:11])))
    player.page.keyboard.press("Escape")
    player.settle().assert_shows(from_record(after(MOVES[:16])))
    player.look_back().play("u u u d")
    expect(player.status).to_have_text("You are trying other moves. Nothing here counts.")
    assert (player.table, player.page.locator(".drawing svg").count()) == (faces(from_record(after(MOVES[:13]))), 0)
    player.press("game-line").press("play-on").assert_shows(from_record(after([*MOVES[:16], *"uuu"])))
    assert player.export()["hints"] == 0


def test_holding_undo_offers_the_ways_back_and_undoes_nothing_itself(table):
    player = table(after(MOVES[:12]), reduced_motion="reduce")
    player.finger.press(centre(player.control("undo")))
    expect(player.page.locator('[data-name="before-turn"]')).to_contain_text("5 undos")
    player.finger.lift()
    assert player.moves() == 12
    player.press("before-deal").assert_shows(from_record(after([*MOVES[:12], *"uuu"])))
    player.undo()


def at_worst_mistake(player):
    expect(player.review().status).to_contain_text(": a mistake.")
    return player.settle()


def test_a_review_opens_on_the_worst_mistake_where_other_moves_can_be_tried_outside_the_game(table, axe):
    record = after([*MOVES[:32], "d"])
    game = from_record(record)
    mistake = reviewed(game)[1].mistakes[0]
    player = at_worst_mistake(table(record, (320, 568), reduced_motion="reduce"))
    expect(player.status).to_contain_text("Move 33: a mistake. You dealt.")
    expect(player.status).to_contain_text(f"costs about {round(100 * mistake.cost)} wins in 100 games")
    assert player.table == faces(from_record(after(MOVES[:32])))
    assert (player.page.locator(".track .deal").count(), axe(player.page)) == (5, [])
    expect(player.page.locator("#counters")).to_be_hidden()
    first, *rest = mistake.better.moves
    player.play([str(first), "d"])
    expect(player.status).to_contain_text("This would be a mistake.")
    expect(player.press("game-line").status).to_contain_text("You dealt.")
    expect(player.press("coach-line").status).to_contain_text(f"Step 1 of {1 + len(rest)}")
    expect(player.announcer).to_contain_text(f"from column {first.source + 1} to {first.target + 1}")
    player.press("leave").assert_shows(game)
    exported = player.export()
    assert (exported["moves"], exported["hints"]) == (record["moves"], 0)


@pytest.mark.slow
def test_keys_the_chart_and_the_overview_lead_from_mistake_to_mistake(table):
    mistakes = reviewed(from_record(CARELESS))[1].mistakes
    indexes = sorted(mistake.index for mistake in mistakes)
    player = at_worst_mistake(table(CARELESS, reduced_motion="reduce"))
    scrubber = player.page.locator('[data-name="scrubber"]')
    for key, index in [("Home", 0), *(("PageDown", index) for index in indexes), ("ArrowRight", indexes[-1] + 1)]:
        player.page.keyboard.press(key)
        expect(scrubber).to_have_attribute("aria-valuetext", f"After {index} of {len(MOVES)} moves")
    expect(player.page.locator('#board-head [data-name="chance"]:not(.stale)')).to_contain_text("%")
    player.press("previousMistake")
    expect(scrubber).to_have_value(str(indexes[-1]))
    x, y = centre(player.page.locator(".drawing .badge").last)
    player.page.mouse.click(x + 2, y)
    expect(scrubber).to_have_value(str(mistakes[0].index))
    player.press("overview").press("mistake-1")
    assert player.table == faces(from_record(after(MOVES[: mistakes[1].index])))


@pytest.mark.slow
def test_a_stored_game_is_looked_at_from_its_row_also_while_another_tab_moves(player):
    line = winning_line("spiderette1", 7)
    player.load({"variant": "spiderette1", "number": 7, "moves": " ".join(line[:-1])})
    player.play(line[-1:])
    game = player.deal("spiderette1", 8)
    expect(player.menu("statistics").press("review-0").press("overview").page.locator("dialog")).to_contain_text("#7")
    player.press("close").page.fill('[data-name="scrubber"]', "0")
    assert (player.settle().table, player.state) == (faces(Game.deal("spiderette1", 7)), "playing")
    player.another_tab().visit().play("d", alongside=game)
    player.page.bring_to_front()
    assert player.settle().table == faces(Game.deal("spiderette1", 7))
    player.press("leave").press("close").assert_shows(game)
    expect(player.page.locator("#stepper")).to_be_hidden()
