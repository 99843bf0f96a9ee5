"""Whole games, and the ways from one game to another."""

import re

import pytest
from playwright.sync_api import expect

from edderkopp import Game, from_record
from tests.devices import faces
from tests.positions import record, run, winning_line
from tests.sweeps import sweep


@pytest.mark.parametrize(
    ("variant", "number"), sweep([("spiderette1", 1), ("spider2", 617), ("relaxed1", 1), ("scorpion", 5), ("simon", 1)])
)
def test_each_game_is_won_by_pointer(table, variant, number):
    player = table({"variant": variant, "number": number}, reduced_motion="reduce")
    game = Game.deal(variant, number)
    player.assert_shows(game)
    player.play(winning_line(variant, number, slices=30), alongside=game)
    player.assert_shows(game)
    assert player.state == "won"
    expect(player.page.locator("#win")).to_contain_text(str(game.score))


def test_a_reload_resumes_with_the_undo_and_redo_lists(player):
    game = player.deal("spider2", 617)
    player.play([*winning_line("spider2", 617)[:4], "u", "u"], alongside=game)
    player.reload().assert_shows(game)
    player.play("r u u u", alongside=game)
    player.assert_shows(game)


def test_moves_made_before_python_has_started_show_at_once_and_survive_a_reload(newcomer, site):
    player = newcomer
    site.hold("*.wasm")
    player.page.goto(site.url)
    player.page.wait_for_selector('body[data-state="playing"][data-engine="loading"]')
    number = player.number
    game = Game.deal("spider1", number)
    first = game.legal_moves[0]
    if first == "d":
        player.page.click("[data-stock]")
    else:
        player.drag(*map(int, first.removesuffix("x1").split("-")))
    game.play(first)
    assert [len(column) for column in player.table] == [len(column) for column in faces(game)]
    player.page.click('[data-action="undo"]')
    assert player.table == faces(Game.deal("spider1", number))
    player.page.click('[data-action="redo"]')
    game.play("u r")
    player.stored("table => table.pending.length === 3")
    player.page.reload()
    expect(player.page.locator("[data-moves]")).to_have_text("3")
    site.mend()
    player.ready().assert_shows(game)


@pytest.mark.slow
def test_a_deal_that_completes_a_run_collects_it_and_undo_brings_it_back(table):
    position = record("relaxed1", run("S", low="2"), stock="AS")
    player, game = table(position), from_record(position)
    player.play("d", alongside=game)
    assert player.state == "won"
    player.play("u", alongside=game)
    player.assert_shows(game)
    expect(player.page.locator("#win")).to_be_hidden()


@pytest.mark.slow
def test_a_link_resumes_the_game_in_progress_and_displaces_any_other(player):
    game = player.deal("spider2", 617)
    player.play("d", alongside=game)
    player.page.goto("about:blank")
    player.visit("spider2/617").assert_shows(game)
    player.page.goto("about:blank")
    player.assert_shows(player.deal("simon", 5))
    player.press("back").assert_shows(game)
    player.reload().assert_shows(game)


@pytest.mark.slow
def test_a_bad_link_says_why_and_leaves_the_game(player):
    game = player.deal("spider2", 617)
    player.page.goto("about:blank")
    for link, cause in (("klondike/1", "klondike"), ("spider2/0", "“0”"), ("%3Cimg%3E/1", "<img>"), ("%E0", "\ufffd")):
        player.visit(link)
        expect(player.status).to_contain_text(re.compile(f"The link does not open a game. .*{cause}"))
        player.assert_shows(game)
    assert player.page.locator("img").count() == 0


def test_a_restart_and_new_games_ask_nothing_and_can_be_taken_back(table):
    player, game = table({"variant": "spider4", "number": 1}, reduced_motion="reduce"), Game.deal("spider4", 1)
    player.play("d d", alongside=game)
    player.menu("restart").assert_shows(Game.deal("spider4", 1))
    player.press("back").assert_shows(game)
    for _ in range(2):
        player.open("new").press("start")
    player.open("new").press("shelf-0").assert_shows(game)


def test_the_new_game_panel_takes_a_typed_number_and_remembers_the_choice(player):
    player.visit().open("new").press("suits-spider2").press("family-spiderette")
    number = player.page.locator('[data-name="number"]')
    number.fill("12,5")
    player.press("start")
    expect(player.page.locator("#number-error")).to_contain_text("is not a deal number")
    number.fill("#1 234 567")
    number.press("Enter")
    player.settle().assert_shows(Game.deal("spiderette2", 1_234_567))
    player.reload().open("new")
    expect(player.page.locator('[data-name="suits-spiderette2"]')).to_be_checked()
    number.fill(f"{player.url}#spider2/617/")
    player.press("start").assert_shows(Game.deal("spider2", 617))


def test_a_routine_ending_is_offered_and_played_and_is_no_help(table):
    player = table(record("spider2", f"{run('S', low='5')} {run('H', '6')} | {run('H', low='7')} | {run('S', '4')}"))
    player.press("finish")
    assert (player.state, player.counter("moves")) == ("won", 2)
    assert not player.export()["assisted"]


@pytest.mark.slow
def test_the_clock_stops_while_the_page_is_hidden(newcomer):
    player = newcomer
    page = player.page
    page.clock.install()
    player.deal("spider4", 1)
    page.clock.fast_forward("10:00")
    expect(page.locator("#clock")).to_have_text("0:00")
    player.play("d")
    for hidden in (True, False):
        page.clock.fast_forward("10:00")
        page.evaluate(
            """(hidden) => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
    assert player.settle().reload().page.inner_text("#clock").startswith("10:")
