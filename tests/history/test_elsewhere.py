"""Long deal numbers, and games that are followed card by card."""

import json
import re

import pytest

from edderkopp import Game, IllegalMoveError, InputError, from_record, to_record
from edderkopp.play.forms import typed
from edderkopp.rules.notation import parse_number
from tests.devices import RefusedError, intent
from tests.positions import coached, run

LONG = 31415926535897932384
SHOWING = typed.write(Game.deal("spider4", 617).opening).encode()


def test_a_long_number_deals_pysolfcs_game_and_is_written_as_a_string():
    record = to_record(Game.deal("simon", LONG))
    assert (record["number"], record["columns"][0]) == (str(LONG), "QC KD KH JH 4S KC 6S 2S")
    assert from_record(record | {"number": LONG}).number == from_record(record).number == LONG
    assert [to_record(Game.deal("simon", 10**15 + step))["number"] for step in (-1, 0)] == [10**15 - 1, str(10**15)]
    assert [parse_number(text) for text in ("# 00314159265358979323", f"{LONG:,}")] == [LONG // 100, LONG]


@pytest.mark.parametrize(("number", "code"), [(10**20, "bad_number"), (float(LONG), "rounded_number")])
def test_a_number_that_is_too_long_or_has_been_rounded_is_refused(number, code):
    with pytest.raises(InputError) as error:
        from_record({"variant": "simon", "number": number})
    assert error.value.code == code


def test_no_long_number_reaches_javascript_as_a_number(tab, other):
    replies, ask = [], tab.engine.ask
    tab.engine.ask = lambda *request: replies.append(ask(*request)) or replies[-1]
    tab.lose(LONG).do("statistics", "spiderette1").do("new").deal("spiderette1", LONG)
    tab.do("share").do("review").do("look").do("overview").do("leave")
    other.load(tab.backup())
    assert not re.search(r'[^"/\d]\d{16}', json.dumps([json.loads(each) for each in replies]).replace('\\"', '"'))
    for each in (tab.device.tab(), other):
        assert (each.view["number"], each.moves, each.statistics()["games"][0]["number"]) == (str(LONG), "d", str(LONG))


def pick_what_came(tab, position):
    """As somebody would who looks at the real table."""
    while asks := tab.mode == "picking" and tab.sheet:
        face = str(position.columns[asks["column"]].up[-1])
        assert face in asks["unseen"]
        tab.do("pick", face)


def test_the_coach_follows_a_game_from_start_to_end_outside_the_statistics(tab):
    real = coached("spiderette2", 20261224)
    tab.win(1).do("follow", "spiderette2")
    pick_what_came(tab, real.opening)
    for move, position in zip(real.line, real.positions[1:], strict=True):
        hinted = (tab.screen["pointer"] or tab.do("hint").screen["pointer"])["move"]
        assert hinted == intent(tab.history.current.play, move)
        tab.act(hinted)
        pick_what_came(tab, position)
    assert (real.won, tab.view["won"], tab.view["score"]) == (True, True, real.score)
    assert (tab.praise().standing, tab.view["moves"]) == ("unfinished", real.move_count)
    assert ([each["variant"] for each in tab.statistics()["overview"]], len(tab.backup()["games"])) == (
        ["spiderette1"],
        1,
    )


def test_play_waits_for_a_pick_through_a_reload_a_backup_and_a_second_import(tab, other):
    tab.load(SHOWING)
    tab.play("d").do("pick", "as, 10♥")
    other.load(tab.backup())
    tab.load(SHOWING)
    for each in (tab.device.tab(), other):
        assert (each.sheet["column"], each.view["moves"], each.moves) == (2, 1, "d 1=AS 2=TH")
        assert ("TH" in each.sheet["unseen"], each.cost("review")) == (False, "hint")
    with pytest.raises(RefusedError, match="unknown_face"):
        tab.play("d")
    with pytest.raises(RefusedError, match="unknown_face"):
        tab.do("copy")


@pytest.mark.parametrize("cards", ["AS 2S ZZ", "AS 2S ??", "TH AS TH", "AS 2S 4S 6S 7S 8S 9S TS JS QS KS"])
def test_typed_cards_are_picked_all_or_none(tab, cards):
    tab.load(SHOWING)
    with pytest.raises(RefusedError):
        tab.play("d").do("pick", cards)
    assert tab.moves == "d"


def test_a_pick_is_taken_back_alone_and_with_its_move_by_undo(tab):
    tab.load(SHOWING)
    tab.play("6-10x1").do("pick", "KS")
    tab.do("unpick")
    assert tab.sheet["column"] == 5
    tab.do("pick", "QH")
    assert tab.play("u r").view["columns"][5][-1]["face"] == "QH"
    assert (tab.play("u").mode, tab.play("6-10x1").mode) == ("play", "picking")


def test_only_a_card_that_is_unseen_can_be_picked_and_only_where_one_waits():
    game = from_record({"variant": "spiderette4", "columns": ["?? ??", "?? " * 10 + "5H", *[""] * 5]})
    assert (len(game.position.runs), game.legal_moves) == (3, [])
    for pick, code in (
        ("1=5H", "not_unseen"),
        ("1=6S", "not_unseen"),
        ("2=6H", "known_face"),
        ("1=??", "nothing_to_undo"),
    ):
        with pytest.raises(IllegalMoveError) as error:
            game.step(pick)
        assert error.value.code == code
    game.step("1=6H")
    assert (game.move_count, game.legal_moves[0]) == (0, "1-3x1")


def test_which_suits_have_left_follows_from_the_cards_that_are_picked():
    for suit in "SHDC":
        game = from_record({"variant": "spiderette4", "columns": ["?? " * 13, *[""] * 6], "moves": f"1=A{suit}"})
        assert {run[0].suit for run in game.position.runs} == {*"SHDC"} - {suit}


def test_a_picked_card_completes_a_run():
    spades = " ".join(f"{rank}S" for rank in "KQJT98765432")
    game = from_record({"variant": "relaxed1", "columns": [spades, *[""] * 9], "stock": 1, "moves": "d 1=AS"})
    assert (game.won, game.move_count) == (True, 1)


def test_no_solution_is_offered_while_cards_are_unknown(tab):
    commands = tab.load(SHOWING).commands
    assert [name in commands for name in ("canWin", "showSolution", "rescue")] == [True, False, False]


def test_looking_back_needs_the_cards_of_the_opening_too(tab):
    tab.load({"variant": "spiderette4", "columns": ["??", run("S", low="2"), *[""] * 5]})
    assert "rescue" not in tab.do("pick", "AS").commands
    assert "hindsight" not in tab.play("1-2x1").do("review").commands


def test_a_game_without_a_number_stays_in_the_list_until_it_is_removed(tab, device):
    tab.load(SHOWING)
    tab.do("follow", "spiderette4")
    for number in range(1, 11):
        tab.lose(number)
    again = device.tab()
    pasted, followed = again.recent[8:]
    assert [pasted["variant"], followed["variant"]] == ["spider4", "spiderette4"]
    assert [game["number"] for game in again.statistics("spider4")["games"]] == [None]
    again.remove("")
    removals = again.remove(pasted["key"])
    assert again.recent == [followed]
    again.restore(removals)
    again.do("resume", again.recent[0]["key"])
    assert again.do("copy").panel.encode() == SHOWING


def test_a_backup_counts_a_followed_game_among_its_games(tab, other):
    other.do("follow", "spiderette4")
    assert [tab.load(other.backup()).added for _ in range(2)] == [1, 0]


def test_a_followed_game_is_reviewed_as_far_as_its_cards_are_known(tab):
    tab.load(SHOWING)
    tab.play("6-10x1").do("pick", "KS")
    tab.play("d").do("review").do("confirm").finish_jobs()
    assert ([point[0] for point in tab.sheet["points"]], tab.sheet["badges"]) == ([0, 1], [])
