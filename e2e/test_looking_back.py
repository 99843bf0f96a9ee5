"""The timeline, holding Undo, and the review."""

import pytest
from playwright.sync_api import expect

from e2e.player import faces
from edderkopp import Game, from_record
from edderkopp.rules.notation import format_items
from edderkopp.search.coach import sight
from edderkopp.teach.review import review
from tests.positions import CARELESS, winning_line
from tools.finger import centre

MOVES = CARELESS["moves"].split()


def after(moves):
    return CARELESS | {"moves": " ".join(moves)}


def test_the_timeline_shows_any_position_for_free_and_playing_on_from_it_is_undos(table, axe):
    player = table(after(MOVES[:16]), reduced_motion="reduce")
    player.menu("timeline").page.fill('[data-name="scrubber"]', "5")
    assert (player.settle().table, axe(player.page)) == (faces(from_record(after(MOVES[:5]))), [])
    player.page.keyboard.press("ArrowLeft")
    player.settle().tap(player.card(1))
    assert player.settle().table == faces(from_record(after(MOVES[:4])))
    assert player.press("list").page.locator("dialog h3").all_inner_texts() == [
        "From the start",
        "After deal 1",
        "After deal 2",
    ]
    assert player.press("move-11").table == faces(from_record(after(MOVES[:11])))
    player.page.keyboard.press("Escape")
    player.settle().assert_shows(from_record(after(MOVES[:16])))
    player.menu("timeline").play("u u u")
    player.press("play-on").assert_shows(from_record(after([*MOVES[:16], *"uuu"])))
    assert player.export()["hints"] == 0


def test_holding_undo_offers_the_ways_back_and_undoes_nothing_itself(table):
    player = table(after(MOVES[:12]), reduced_motion="reduce")
    player.finger.press(centre(player.control("undo")))
    expect(player.page.locator('[data-name="before-turn"]')).to_contain_text("5 undos")
    player.finger.lift()
    assert player.moves() == 12
    player.press("before-deal").assert_shows(from_record(after([*MOVES[:12], *"uuu"])))
    player.undo()


def test_a_mistake_opens_on_the_table_and_can_be_tried_outside_the_game(table, axe):
    record = after([*MOVES[:32], "d"])
    game = from_record(record)
    mistake = review([*map(sight, game.positions)], game.line)[1].mistakes[0]
    player = table(record, reduced_motion="reduce")
    sentence = f"You dealt here; {len(mistake.better)} moves would have turned a card."
    expect(player.menu("review").page.locator('[data-name="mistake-0"]')).to_contain_text(sentence)
    assert (player.page.locator(".chart line.deal").count(), axe(player.page)) == (5, [])
    expect(player.press("mistake-0").status).to_contain_text(sentence)
    assert player.table == faces(from_record(after(MOVES[:32])))
    player.press("try").play("d")
    expect(player.status).to_contain_text("gives away")
    player.play(f"u {format_items(mistake.better)}")
    expect(player.status).to_contain_text("That’s it!")
    player.press("review").press("play-on").assert_shows(game)
    exported = player.export()
    assert (exported["moves"], exported["hints"]) == (record["moves"], 1)


def test_the_chart_is_there_at_once_and_the_review_can_be_cancelled_and_go_on(table):
    player = table(CARELESS | {"moves": MOVES[:60]}, reduced_motion="reduce")
    player.menu("review").page.evaluate("document.querySelector('dialog [data-name=cancel]').click()")
    expect(player.page.locator('[data-name="progress"]')).to_contain_text("Stopped at move")
    expect(player.page.locator("dialog .chart")).to_be_visible()
    expect(player.press("go-on").page.locator('[data-name="mistake-0"]')).to_be_visible()


@pytest.mark.slow
def test_a_stored_game_is_looked_at_from_its_row_also_while_another_tab_moves(player):
    line = winning_line("spiderette1", 7)
    player.load({"variant": "spiderette1", "number": 7, "moves": " ".join(line[:-1])})
    player.play(line[-1:])
    game = player.deal("spiderette1", 8)
    expect(player.menu("statistics").press("review-0").page.locator("dialog")).to_contain_text("#7")
    player.press("timeline").page.fill('[data-name="scrubber"]', "0")
    assert (player.settle().table, player.state) == (faces(Game.deal("spiderette1", 7)), "playing")
    player.another_tab().visit().play("d", alongside=game)
    player.page.bring_to_front()
    assert player.settle().table == faces(Game.deal("spiderette1", 7))
    player.press("leave").assert_shows(game)
    expect(player.page.locator("#stepper")).to_be_hidden()
