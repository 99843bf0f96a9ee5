"""Permission for help: what is refused, what is warned of, and what is marked where."""

import json

import pytest

from edderkopp.page import search_jobs
from tests.devices import RefusedError
from tests.positions import DEEP_DEAD_END, NEARLY_WON, winning_line

LINE = winning_line("spiderette1", 1)
HELP = ["solver", "solution", "coach", "hindsight"]


@pytest.fixture
def tab(tab):
    """One move into a game."""
    tab.deal("spiderette1", 1)
    return tab.play(LINE[:1])


def aids(tab):
    (game,) = tab.backup()["games"]
    return [(aid["kind"], aid["attempt"], aid["first"], aid["last"]) for aid in game["history"].get("aids", [])]


@pytest.mark.parametrize(("kind", "cost"), [*((kind, "streak") for kind in HELP), ("review", "pure")])
def test_the_cost_is_told_first_and_declining_it_leaves_a_pure_win(tab, kind, cost):
    assert tab.ask("help", kind=kind) == {"key": tab.key, "permit": None, "cost": cost}
    assert tab.play(LINE[1:]).figures("pure") == [1]


@pytest.mark.parametrize(
    ("kind", "hints", "helped"),
    [
        *((kind, 0, True) for kind in HELP),
        ("hint", 1, False),
        ("chance", 1, False),
        ("review", 1, False),
        ("finish", 0, False),
    ],
)
def test_the_game_is_marked_and_stored_before_a_permit_is_handed_out(tab, device, kind, hints, helped):
    permit = tab.permit(kind)
    assert (permit.pop("aided", None) is not None, permit) == (kind == "review", {"kind": kind, **tab.ask("position")})
    again = device.tab()
    assert (again.cost(kind), again.export()["hints"], again.export()["assisted"]) == (None, hints, helped)


def test_the_review_of_a_won_game_is_free_and_that_of_a_dead_end_costs_only_a_hint(tab):
    assert (tab.play(LINE[1:]).cost("review"), tab.cost("hindsight"), tab.figures("pure")) == (None, None, [1])
    assert aids(tab) == []
    tab.deal("spider2", 9)
    assert tab.play(DEEP_DEAD_END["moves"]).cost("review") == "pure"
    tab.ask("note_dead_end", key=tab.key)
    assert (tab.state["stuck"], tab.cost("review"), tab.export()["hints"]) == (True, "hint", 0)
    assert (tab.take("review").cost("review"), tab.export()["hints"]) == (None, 1)
    assert tab.statistics("spider2")["games"][0]["standing"] == "stuck"


def test_help_in_a_days_deal_is_warned_of_as_such_and_the_day_gets_a_mark_of_its_own(tab):
    def days():
        return tab.ask("days_won", variant="spiderette1", today="2026-12-24")

    tab.deal("spiderette1", 20261223)
    assert tab.cost("solver") == "streakAndDay"
    tab.take("solver")
    assert days() == {"own": [], "helped": []}
    tab.play(winning_line("spiderette1", 20261223))
    assert days() == {"own": [], "helped": ["2026-12-23"]}


@pytest.mark.parametrize(("kind", "used"), [("hint", (1, None)), ("solver", (0, "solver")), ("coach", (0, "coach"))])
def test_a_win_says_what_it_has_used(tab, kind, used):
    praise = tab.take(kind).play(LINE[1:]).ask("praise")
    shared = tab.ask("result")
    assert (praise["hints"], praise["helper"]) == used
    assert (shared["hints"], shared["helped"]) == (used[0], kind != "hint")


@pytest.mark.parametrize("kind", ["hint", "solver", "solution", "coach"])
def test_a_game_that_is_won_gets_no_help_and_no_mark(tab, kind):
    with pytest.raises(RefusedError, match="already_won"):
        tab.play(LINE[1:]).permit(kind)
    assert aids(tab) == []


def test_strict_mode_refuses_all_that_its_view_withholds(tab):
    coach = tab.permit("coach")
    tab.strict = True
    before = tab.backup()
    requests = [
        ("help", {"kind": kind, "agreed": True}) for kind in tab.view["withheld"] if kind not in ("undo", "redo")
    ]
    requests += [("play", {"intent": {"op": op}}) for op in ("undo", "redo")]
    requests += [
        ("rewind", {"key": tab.key, "index": 0}),
        ("play_for_player", {"permit": coach, "intent": {"op": "deal"}}),
    ]
    for op, fields in requests:
        with pytest.raises(RefusedError, match=r"^strict$"):
            tab.ask(op, **fields)
    assert (len(requests), tab.backup()) == (10, before)
    tab.strict = False
    assert "withheld" not in tab.play("u").view


@pytest.mark.parametrize(
    "then", [lambda tab: None, lambda tab: tab.ask("restart"), lambda tab: tab.ask("new", variant="simon")]
)
def test_strict_mode_has_no_review_of_a_game_that_can_be_played_on(tab, then):
    tab.strict = True
    then(tab)
    with pytest.raises(RefusedError, match="strict_review"):
        tab.permit("review", tab.statistics()["games"][0]["key"])


def test_strict_mode_has_the_routine_finish_and_the_review_of_a_game_that_has_ended(tab):
    tab.strict = True
    assert tab.play(LINE[1:], by="finish").permit("review")
    assert tab.figures("pure") == [1]
    tab.load(DEEP_DEAD_END)
    tab.ask("note_dead_end", key=tab.key)
    assert tab.permit("review")


def test_a_search_takes_no_permit_of_another_kind(tab):
    tab.load(NEARLY_WON)
    for job in (search_jobs.solve, search_jobs.rescue, search_jobs.coach_game, search_jobs.hint, search_jobs.review):
        with pytest.raises(PermissionError):
            next(job(tab.permit("finish")))


def test_the_place_of_each_hint_and_help_is_kept_through_a_reload_and_a_backup(tab, device, other):
    tab.take("hint").play(LINE[1:2]).take("hint").play(LINE[2:4]).take("hint").take("review")
    tab.play(LINE[4:7], by="coach").play(LINE[7:8]).play(LINE[8:10], by="solution").ask("restart")
    tab.take("chance").play(LINE[:1]).take("chance")
    other.load(tab.backup())
    assert (aids(device.tab()), tab.export()["hints"]) == (aids(other), 4)
    assert aids(other) == [
        ("chance", 1, 0, 1),
        ("coach", 0, 4, 4),
        ("coach_moves", 0, 5, 7),
        ("hint", 0, 1, 2),
        ("hint", 0, 4, 4),
        ("review", 0, 4, 4),
        ("solution_moves", 0, 9, 10),
        ("solver", 0, 8, 8),
    ]
    assert "unplaced" not in other.backup()["games"][0]["history"]


@pytest.mark.parametrize("spelled", [float, str])
def test_places_are_read_however_another_program_has_written_their_numbers(tab, other, spelled):
    backup = tab.take("hint").play(LINE[1:4], by="coach").backup()
    other.load(json.loads(json.dumps(backup), parse_int=spelled))
    assert aids(other) == aids(tab) == [("coach", 0, 1, 1), ("coach_moves", 0, 2, 4), ("hint", 0, 1, 1)]


def test_a_win_of_no_known_kind_is_refused_and_not_taken_for_helped(tab, other):
    backup = tab.play(LINE[1:]).backup()
    backup["games"][0]["history"]["win"] = "Own"
    with pytest.raises(RefusedError, match="bad_value"):
        other.load(backup)


def test_copies_that_have_parted_keep_their_hints_apart_and_an_older_backup_takes_nothing_away(tab, other):
    old = tab.take("hint").backup()
    other.load(old)
    tab.play("u").take("hint").load(other.play("d d").take("hint").backup())
    tab.load(old)
    assert aids(tab) == [("hint", 0, 1, 2), ("hint", 0, 3, 3)]


def test_a_files_moves_are_noted_and_its_hints_have_no_place(tab, other):
    other.load(tab.play(LINE[1:3]).take("hint").export())
    assert (aids(other.play(LINE[3:4])), other.backup()["games"][0]["history"]["unplaced"]) == (
        [("file_moves", 0, 1, 3)],
        True,
    )
    tab.load(tab.export())
    assert "unplaced" not in tab.backup()["games"][0]["history"]
