"""What each mode lists, what ends with it, and what a panel, a reload and another tab do to it."""

import pytest

from edderkopp import Game, from_record
from edderkopp.play.forms import typed
from edderkopp.teach import library
from tests.devices import RefusedError, faces
from tests.positions import NEARLY_WON, record, winning_line

PUZZLE = library.shipped()[0]
FIRST_MOVE, *OTHER_MOVES = PUZZLE["solution"].split()
ABOUT_THE_GAME = {"canWin", "watchCoach", "rescue", "review", "share", "copy", "exportGame", "goBack", "rewind"}


@pytest.fixture
def tab(tab):
    return tab.deal("spider2", 617).play("d d")


def test_restart_in_a_puzzle_restarts_the_puzzle(tab):
    before = tab.backup()
    tab.do("puzzle", {}).play(FIRST_MOVE).do("restart")
    assert (tab.mode, faces(tab.table), tab.backup()) == ("exercise", faces(from_record(PUZZLE)), before)


def test_the_solution_in_a_puzzle_is_the_puzzles(tab):
    before = tab.backup()
    tab.do("puzzle", {}).do("showSolution").let_time_pass()
    assert faces(tab.table) == faces(from_record(PUZZLE | {"moves": PUZZLE["solution"]}))
    assert tab.backup() | {"progress": []} == before


@pytest.mark.parametrize("way_in", [("puzzle", {}), ("lesson",), ("enter", "spider4", None)], ids=str)
def test_a_command_about_the_hidden_game_is_absent_and_is_refused(tab, way_in):
    before = tab.backup()
    assert ABOUT_THE_GAME & {*tab.commands} == ABOUT_THE_GAME
    assert ABOUT_THE_GAME & {*tab.do(*way_in).commands} == set()
    for name in ABOUT_THE_GAME:
        with pytest.raises(RefusedError, match="not_offered"):
            tab.do(name)
    assert tab.backup() == before


def test_on_the_board_share_and_copy_mean_the_game_and_the_position_that_are_shown(tab):
    key = tab.key
    tab.deal("simon", 1).do("reviewStored", key).do("look").do("goTo", 0)
    assert tab.do("share").panel["cards"]["link"] == "spider2/617"
    assert tab.do("copy").panel == typed.write(Game.deal("spider2", 617).opening)
    assert (tab.export()["moves"], tab.view["link"]) == ("d d", "simon/1")


def test_a_command_that_was_meant_for_an_earlier_mode_is_refused(tab):
    in_puzzle = tab.do("puzzle", {}).screen["modeId"]
    with pytest.raises(RefusedError, match="not_offered"):
        tab.do("toGame").tell("command", name="restart", values=[], mode=in_puzzle)
    assert (tab.moves, tab.said) == ("d d", "")


def test_a_move_that_was_made_while_the_game_was_shown_is_the_games(tab):
    tab.do("puzzle", {}).tell("play", intent={"op": "deal"})
    assert (tab.moves, tab.mode, faces(tab.table)) == ("d d d", "exercise", faces(from_record(PUZZLE)))


def test_an_offer_and_a_hint_end_with_their_mode_and_outlast_a_panel(tab):
    tab.do("lesson", "borrow", 2)
    with pytest.raises(RefusedError, match="not_a_run"):
        tab.play("1-3x2")
    assert "confirm" in tab.do("menu").do("closePanel").offers
    assert tab.do("hint").screen["pointer"]
    tab.do("toGame")
    assert (tab.said, tab.offers, tab.screen["pointer"], tab.moves) == ("", {}, None, "d d")


def test_a_search_ends_with_its_mode_and_its_verdict_lands_nowhere(tab):
    tab.load(NEARLY_WON).is_patient = False
    tab.do("canWin").meet_needs(lambda need: "read" in need)
    assert tab.keys == ["solver.thinking"]
    said = tab.do("lesson", "high", 1).said
    assert tab.let_time_pass().said == said
    assert tab.do("toGame").said == ""


def test_a_puzzle_outlasts_panels_a_reload_and_another_tabs_move(tab, device):
    tried = faces(tab.do("puzzle", {}).play(FIRST_MOVE).table)
    tab.do("new").do("closePanel")
    device.tab().play("d")
    tab.open()
    assert (faces(tab.table), tab.view["moves"], device.tab().mode) == (tried, 3, "play")
    assert tab.reloaded().play(["u", FIRST_MOVE, *OTHER_MOVES]).said == "Solved!"


def test_a_solution_that_is_being_shown_outlasts_a_reload(tab):
    assert tab.do("puzzle", {}).do("showSolution").reloaded().screen["sheet"]["name"] == "solution"


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"mode": "exercise"}', '{"mode": "editor", "entry": 5}', '{"mode": "os"}']
)
def test_a_mode_that_cannot_be_resumed_leaves_the_player_at_the_game(tab, text):
    tab.screen["resume"] = text
    again = tab.reloaded()
    assert (again.mode, again.moves, again.said) == ("play", "d d", "")


@pytest.mark.parametrize("way_in", [("help",), ("settings",), ("new",), ("statistics",), ("puzzle", {})], ids=str)
def test_the_clock_rests_while_the_game_is_covered(tab, way_in):
    assert tab.screen["isTimed"]
    assert not tab.do(*way_in).screen["isTimed"]


def test_an_offer_belongs_to_its_message(tab):
    tab.device.settings["tipsSeen"] = ["move", "fan", "goal", "stock", "hint"]
    tab.lose(1).lose(2).load(record("spider1", "KS | 2S QS | AS", stock="3S 4S 5S 6S 7S 8S 9S TS JS QS")).play("3-4x1")
    tab.surroundings = {"keeping": "week"}
    assert [*tab.set().let_time_pass().offers] == ["keep", "close"]
    with pytest.raises(RefusedError, match="column_empty"):
        tab.play("d")
    assert (tab.keys, tab.offers) == (["problem.column_empty"], {})
    assert [*tab.meet_needs(lambda _: True).offers] == ["keep", "close"]
    assert (tab.press("close").said, tab.reloaded().let_time_pass().said) == ("", "")


def test_a_playback_pauses_under_a_panel_and_ends_when_another_tab_moves(tab, device):
    tab.deal("spiderette1", 1).play(winning_line("spiderette1", 1)[:-6]).do("showSolution").do("confirm")
    moves = tab.do("menu").let_time_pass().view["moves"]
    assert tab.do("closePanel").let_time_pass().view["moves"] == moves
    device.tab().play("u")
    tab.open()
    assert (tab.let_time_pass().mode, tab.view["moves"]) == ("play", moves + 1)


def test_the_tips_come_one_at_a_time_and_each_once(device):
    device.settings = {"tipsSeen": ["welcome"]}
    tab = device.tab().deal("spiderette1", 1)
    said = [key for move in winning_line("spiderette1", 1)[:16] for key in tab.play([move]).keys]
    assert [key for key in said if key.startswith("tip.")] == ["tip.goal", "tip.stock", "tip.hint"]
    assert tab.reloaded().said == ""
