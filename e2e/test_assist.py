"""The solver in the page, and moves that are played for the player."""

import re

import pytest
from playwright.sync_api import expect

from edderkopp import Game, from_record, to_record
from edderkopp.search.coach import self_play
from edderkopp.search.solver import solve
from tests.devices import faces
from tests.positions import record

PATIENT = {"timeout": 90_000}
# The first move loses the game, and the second is the last that turns a card.
DOOMED = record(
    "spiderette2",
    "| AH JH KS 7S 6S | <8S> <2S> 8H 7H 6H TS | 2H | <QS> <5S> 4H | <4S> AS | <9H> <9S> <3S> <5H> <3H> KH QH JS TH",
    moves="2-1x2 6-4x1",
)
# The same in a numbered deal, where help has a cost.
THROWN_AWAY = {"variant": "scorpion", "number": 37, "moves": "d 2-5x3"}
REDO_AT_THE_REWIND = """() => {
    const moves = document.querySelector("[data-moves]");
    const before = moves.textContent;
    new MutationObserver((_, watcher) => {
        if (moves.textContent === before) return;
        watcher.disconnect();
        document.querySelector('[data-action="redo"]').click();
    }).observe(moves, { childList: true });
}"""


def test_the_coach_plays_until_the_player_takes_over_and_that_is_help(table):
    player = table({"variant": "spider1", "number": 1})
    player.menu("watchCoach")
    expect(player.page.locator("dialog")).to_contain_text("ends your winning streak")
    assert (player.press("cancel").counter("moves"), player.export()["assisted"]) == (0, False)
    player.take_help("watchCoach")
    expect(player.page.locator("[data-moves]")).not_to_have_text(re.compile("^[01]$"), **PATIENT)
    player.page.click('[data-action="undo"]')
    expect(player.page.locator('[data-name="pause"]')).to_have_count(0)
    moves = player.settle().export()["moves"].split()
    coach = self_play([Game.deal("spider1", 1).position])
    assert moves == [*(str(next(coach)) for _ in moves[:-1]), "u"]
    assert player.export()["assisted"]


def test_show_me_pauses_steps_and_wins_an_assisted_game(player):
    opening = Game.deal("spiderette1", 1)
    line = solve(opening.position, 100).moves
    player.load({"variant": "spiderette1", "number": 1, "moves": " ".join(map(str, line[:-6]))})
    player.menu("canWin")
    expect(player.status).to_contain_text(re.compile("Yes, you can still win.*hidden cards"))
    player.page.click('[data-name="show"]')
    player.press("pause")
    paused = player.counter("moves")
    player.press("step")
    expect(player.page.locator("[data-moves]")).to_have_text(str(paused + 1))
    player.press("speed").press("speed").open("menu").page.keyboard.press("Escape")
    expect(player.hint().status).to_contain_text("The solution, move")
    assert player.counter("moves") == paused + 1
    said = player.status.inner_text()
    player.menu("showSolution").press("pause")
    assert re.search(r"of \d+", player.hint().status.inner_text())[0] in said
    player.page.click('[data-name="pause"]')
    expect(player.page.locator("body")).to_have_attribute("data-state", "won", **PATIENT)
    figures = player.settle().statistics()
    assert [figures[name] for name in ("won", "assisted", "streak", "bestScore")] == ["1", "1", "0", "–"]


def test_a_lost_game_says_so_and_goes_back_to_the_last_winnable_position(table):
    player, game = table(DOOMED), from_record(DOOMED)
    player.menu("canWin")
    expect(player.status).to_contain_text("cannot be won")
    player.press("rescue")
    expect(player.status).to_contain_text("Went back 2 moves")
    game.play("u u")
    player.assert_shows(game)


@pytest.mark.slow
def test_a_tap_during_a_rewind_drops_its_line_and_the_solution_is_from_where_the_game_then_stands(table):
    lost = Game.deal("scorpion", 5)
    lost.play(" ".join(map(str, self_play(list(lost.positions)))))
    player = table(to_record(lost), reduced_motion="reduce")
    player.page.evaluate(REDO_AT_THE_REWIND)
    player.menu("rescue")
    rewound = from_record(player.export())
    assert (rewound.log[-2:], player.page.locator('[data-name="show"]').count()) == (["u", "r"], 0)
    player.play("u")
    player.menu("showSolution").press("speed").press("speed")
    expect(player.page.locator("body")).to_have_attribute("data-state", "won", **PATIENT)


def test_a_dead_end_is_announced_with_the_ways_out_and_a_review_that_warns_before_it_helps(table):
    *moves, last = THROWN_AWAY["moves"].split()
    player = table(THROWN_AWAY | {"moves": ""}, reduced_motion="reduce")
    player.play(moves)
    assert player.state == "playing"
    player.play([last])
    assert player.state == "stuck"
    ways = player.press("ways").page.locator("dialog .item").all_inner_texts()
    assert ways == ["Undo the last move", "Rescue the game", "Restart"]
    expect(player.press("close").page.locator("#offers .primary")).to_have_text(["Review"])
    player.press("review").press("overview").press("lastWinnable")
    expect(player.page.locator("dialog")).to_contain_text("ends your winning streak")
    exported = player.press("close").export()
    assert (exported["hints"], exported["assisted"]) == (1, False)
    player.press("overview").press("lastWinnable").press("confirm")
    expect(player.page.locator('[data-name="turning-point"]')).to_contain_text("until move 1, which lost it", **PATIENT)
    expect(player.page.locator('[data-name="coach"]')).to_contain_text(re.compile("The coach (won|did not)"), **PATIENT)
    expect(player.press("rescue").status).to_contain_text("Went back 2 moves")
    assert (player.state, player.export()["assisted"]) == ("playing", True)


def test_a_deal_that_is_dead_says_so_and_offers_another(table):
    player = table({"variant": "simon", "number": 46})
    expect(player.status).to_contain_text("This deal is stuck")
    assert player.page.locator('#offers [data-name="ways"]').count() == 0
    player.load({"variant": "scorpion", "number": 1})
    expect(player.take_help("rescue").status).to_contain_text("could not be won, even from the start")
    assert player.press("new").number != 1


def test_a_column_that_splitting_a_run_would_fill_is_no_dead_end(table):
    player = table(record("spiderette1", "KS QS | 9S | 9S | 5S | 5S | | <2S> 2S", stock="AS"))
    assert player.state == "playing"
    assert "to 6" in player.hint().announcer.inner_text()


def test_a_move_cancels_the_solver_and_does_not_wait_for_it(table):
    player, game = table({"variant": "relaxed4", "number": 14934}), Game.deal("relaxed4", 14934)
    player.menu("canWin").page.click('[data-name="confirm"]')
    expect(player.page.locator('[data-name="cancel"]')).to_be_visible()
    player.play("d", alongside=game)
    player.assert_shows(game)
    assert (player.offers, player.export()["assisted"]) == ([], True), "the mark is made before the search begins"


@pytest.mark.slow
def test_only_winnable_deals_are_found_ahead_and_kept(player):
    player.visit().open("new").press("family-scorpion").press("deal-winnable").press("start")
    for _ in range(2):
        expect(player.status).to_contain_text("This deal can be won.")
        game = from_record(player.export())
        assert (solve(game.position, 100).verdict, player.table) == ("winnable", faces(game))
        player.stored("table => JSON.parse(table.history).winnable.scorpion")
        player.reload().open("new").press("start")


@pytest.mark.slow
def test_a_deal_that_is_started_while_a_winnable_one_is_looked_for_stays(newcomer, site):
    player = newcomer
    player.visit()
    site.hold("*/main.py")
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.open("new").press("deal-winnable").page.click('[data-name="start"]')
    expect(player.status).to_contain_text("Looking for a winnable deal")
    game = player.deal("spider1", 617)
    player.play("d", alongside=game)
    site.mend()
    player.stored("table => JSON.parse(table.history).winnable.spider1")
    player.settle().assert_shows(game)
