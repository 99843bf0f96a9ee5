"""The coach and the solver in the page."""

import re

from playwright.sync_api import expect

from e2e.player import faces
from edderkopp import Game, from_record
from edderkopp.search.coach import self_play
from edderkopp.search.solver import solve
from tests.positions import record

PATIENT = {"timeout": 90_000}
# The first move loses the game, and the second is the last that turns a card.
DOOMED = record(
    "spiderette2",
    "| AH JH KS 7S 6S | <8S> <2S> 8H 7H 6H TS | 2H | <QS> <5S> 4H | <4S> AS | <9H> <9S> <3S> <5H> <3H> KH QH JS TH",
    moves="2-1x2 6-4x1",
)


def hint(player):
    player.page.click('[data-action="hint"]')
    return player.settle().status.inner_text()


def test_hints_are_the_command_lines_and_cost_nothing(player):
    game = player.deal("spider2", 617)
    coach = self_play(list(game.positions))
    for _ in range(6):
        move = next(coach)
        assert f"from column {move.source + 1} to {move.target + 1}" in hint(player)
        player.assert_shows(game)
        player.play([str(move)], alongside=game)
    assert (player.export()["hints"], player.export()["assisted"]) == (6, False)


def test_asking_again_gives_the_next_best_idea(player):
    player.deal("spider2", 617)
    first, second = hint(player), hint(player)
    assert re.search(r"turns a card in column \d", first)
    assert second.startswith("Another idea.")
    assert first not in second


def test_the_coach_plays_until_the_player_takes_over(player):
    player.deal("spider1", 1)
    player.menu("watchCoach")
    expect(player.page.locator("[data-moves]")).not_to_have_text(re.compile("^[01]$"), **PATIENT)
    player.page.click('[data-action="undo"]')
    expect(player.page.locator('[data-name="pause"]')).to_have_count(0)
    moves = player.settle().export()["moves"].split()
    coach = self_play([Game.deal("spider1", 1).position])
    assert moves == [*(str(next(coach)) for _ in moves[:-1]), "u"]


def test_show_me_pauses_steps_and_wins_an_assisted_game(player):
    opening = Game.deal("spiderette1", 1)
    line = solve(opening.position, 100).moves
    player.load({"variant": "spiderette1", "number": 1, "moves": " ".join(map(str, line[:-9]))})
    player.menu("canWin")
    expect(player.status).to_contain_text(re.compile("Yes, you can still win.*hidden cards"))
    player.page.click('[data-name="show"]')
    player.press("pause")
    paused = player.counter("moves")
    player.press("step")
    expect(player.page.locator("[data-moves]")).to_have_text(str(paused + 1))
    player.press("speed").press("speed")
    assert player.counter("moves") == paused + 1
    player.page.click('[data-name="pause"]')
    expect(player.page.locator("body")).to_have_attribute("data-state", "won", **PATIENT)
    figures = player.settle().statistics()
    assert [figures[name] for name in ("won", "assisted", "streak", "bestScore")] == ["1", "1", "0", "–"]


def test_a_lost_game_says_so_and_goes_back_to_the_last_winnable_position(player):
    game = player.load(DOOMED)
    player.menu("canWin")
    expect(player.status).to_contain_text("cannot be won")
    player.press("rescue")
    expect(player.status).to_contain_text("Went back 2 moves")
    game.play("u u")
    player.assert_shows(game)


def test_a_dead_end_is_announced_with_the_ways_out_and_a_review(player):
    *before, last = DOOMED["moves"].split()
    player.load(DOOMED | {"moves": " ".join(before)})
    assert player.state == "playing"
    player.play([last])
    assert player.state == "stuck"
    offers = player.page.locator("#offers button").all_inner_texts()
    assert offers == ["Undo", "Back to winnable", "Restart", "New game", "Review"]
    player.press("review")
    expect(player.page.locator('[data-name="turning-point"]')).to_contain_text("until move 1, which lost it", **PATIENT)
    expect(player.page.locator('[data-name="coach"]')).to_contain_text(re.compile("The coach (won|did not)"), **PATIENT)
    player.press("close").press("undo")
    assert player.state == "playing"


def test_a_column_that_splitting_a_run_would_fill_is_no_dead_end(player):
    player.load(record("spiderette1", "KS QS | 9S | 9S | 5S | 5S | | <2S> 2S", stock="AS"))
    assert player.state == "playing"
    assert "to 6" in hint(player)


def test_a_move_cancels_the_solver_and_does_not_wait_for_it(player):
    game = player.deal("spider4", 14934)
    player.open("menu").page.click('[data-name="canWin"]')
    expect(player.page.locator('[data-name="cancel"]')).to_be_visible()
    player.play("d", alongside=game)
    player.assert_shows(game)
    assert player.export()["assisted"] is False


def test_only_winnable_deals(player):
    player.visit().open("new").press("family-scorpion").press("winnableOnly").press("start")
    for _ in range(2):
        expect(player.status).to_contain_text("This deal can be won.")
        game = from_record(player.export())
        assert (solve(game.position, 100).verdict, player.table) == ("winnable", faces(game))
        player.open("new").press("start")
