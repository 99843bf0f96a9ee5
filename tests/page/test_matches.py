"""Matches: played by links alone, ranked alike everywhere, and kept."""

from itertools import permutations
from random import Random

import pytest

from edderkopp.history.figures.standings import in_all, on_deal
from edderkopp.history.games.matches import DealResult, Match, Participant
from edderkopp.history.games.saved import Marks
from edderkopp.history.transfer.match_links import write_match_link
from edderkopp.page.flows import matches
from tests.devices import Device, RefusedError, fixture
from tests.positions import THROWN_AWAY, coached, winning_line
from tests.wording import spoken

NUMBERS = (3, 5, 8)
ONE_DEAL = Match("spiderette1", (3,), is_strict=False)


@pytest.fixture(autouse=True)
def known_deals(monkeypatch):
    monkeypatch.setattr(matches, "random_number", iter(NUMBERS).__next__)


def player(name):
    return Device().tab().set(name=name)


def start(tab, deals=3, is_strict=False):
    return tab.do("newMatch").do("startMatch", "spiderette1", deals, is_strict, "Kari")


def play_next(tab):
    offer = tab.panel["play"]
    return tab.do(offer["command"], *offer["values"])


def win(tab, before=""):
    return tab.play(before).play(winning_line("spiderette1", tab.view["number"]))


def give_up(tab):
    return tab.do("match").do("giveUpDeal").do("confirm")


def link_of(tab):
    return (tab if tab.panel_name == "match" else tab.do("match")).panel["invitation"]["link"]


def lines(tab, deal=None):
    players = tab.do("showDeal", deal).finish_jobs().panel["players"]
    return [(each["place"], spoken(each["name"]), each["points"], *map(spoken, each["results"])) for each in players]


def result(won=False, score=400, runs=0, turned=0, marks=Marks(), had_met=False):  # noqa: B008
    return DealResult(won, score, runs, turned, "d", marks, had_met)


def test_wins_go_by_score_and_losses_by_runs_and_then_cards_and_a_flawed_result_ranks_last():
    match = ONE_DEAL._replace(is_strict=True)
    results = [
        *(result(True, 850), result(True, 300), result(runs=2, score=700), result(runs=1, turned=9)),
        *(result(runs=1, turned=8, score=600), result(runs=1, turned=8), result()),
        *(result(True, 890, marks=marks) for marks in (Marks(True), Marks(hints=1), Marks(undos=1), Marks(restarts=1))),
        result(True, 890, had_met=True),
    ]
    players = [Participant(match, f"{index:02}", (each,)) for index, each in enumerate(results)]
    ranked = on_deal([*reversed(players), Participant.new(match, "waiting")], 0)
    assert [each.player for each in ranked] == players
    assert [each.points for each in ranked] == [11, 10, 9, 8, 6.5, 6.5, 5, 2, 2, 2, 2, 2]
    free = [each._replace(match=ONE_DEAL) for each in players]
    assert [each.player.id for each in in_all(free)[:4]] == ["08", "09", "10", "00"]


def test_three_players_who_swap_links_in_any_order_and_twice_see_the_same_standings(tab):
    invitation = link_of(start(tab))
    ola, liv = (player(name).do("link", invitation) for name in ("Ola", "Liv"))
    assert spoken(ola.panel["news"]) == "Kari invites you to a match."
    links = [invitation]
    for deal in range(3):
        links.append(link_of(win(play_next(tab))))
        links.append(link_of(win(play_next(ola).take("hint"), before="d u")))
        links.append(link_of(give_up(play_next(liv).play("d")) if deal == 1 else win(play_next(liv))))
    seen = []
    for seed, each in enumerate((tab, ola, liv)):
        for link in Random(seed).sample(links * 2, 2 * len(links)):
            each.do("link", link)
        seen.append([lines(each, deal) for deal in (None, 0, 1, 2)])
    assert seen[0] == seen[1] == seen[2]
    in_sum, _, second, _ = seen[0]
    assert (len(in_sum), sum(line[2] for line in in_sum)) == (4, 3 * 6)
    by_name = {line[1]: line[3:] for line in second}
    assert by_name["Liv"] == ("Not won: 0 runs, and 0 cards turned.", "No undo, no hint and no restart.")
    assert by_name["Ola"][1] == "With 1 hint and 1 move undone."
    assert by_name["The coach"] == (f"Won with {coached('spiderette1', 5).score} points.",)


def test_copies_of_a_player_merge_alike_in_any_order():
    match = Match("simon", NUMBERS, is_strict=False)
    copies = [
        Participant(match, "a", (result(True), None, None), "Kar", 1),
        Participant(match, "a", (result(), None, result(True)), "Kari", 2),
        Participant.new(match, "a")._replace(joined=5),
    ]
    (merged,) = {one.merge(two).merge(three).merge(one) for one, two, three in permutations(copies)}
    assert merged == Participant(match, "a", (result(), None, result(True)), "Kari", 2, 5)


def test_a_club_of_twenty_with_namesakes(tab):
    line = winning_line("spiderette1", 3)
    for index in range(20):
        played = DealResult.of(ONE_DEAL.replay(0, "d u " * index + " ".join(line)), Marks())
        tab.do("link", write_match_link(Participant(ONE_DEAL, f"{index:010x}", (played,), f"Per {index // 2}")))
    friends = [each for each in lines(tab) if each[1].startswith("Per")]
    assert [each[1] for each in friends] == [f"Per {index // 2} ({index % 2 + 1})" for index in range(20)]
    assert sum(each[2] for each in lines(tab)) == 21 * 20 / 2


def test_a_strict_match_has_no_undo_hint_or_restart_also_after_a_reload_until_the_result_stands(tab):
    withheld = {"undo", "hint", "restart", "canWin", "watchCoach"}
    tab = play_next(start(tab, is_strict=True)).play("d").reloaded()
    assert (withheld & {*tab.commands}, tab.counters) == (set(), {"match": "1/3"})
    with pytest.raises(RefusedError, match="strict"):
        tab.play("u")
    assert withheld <= {*tab.deal("spiderette1", 9).commands}
    assert withheld <= {*give_up(tab.deal("spiderette1", 3)).commands}


def test_the_warning_of_help_says_what_it_costs_in_the_match(tab):
    assert "will rank last" in spoken(play_next(start(tab)).do("canWin").panel["cost"])


def test_a_way_round_the_rule_ranks_last(tab):
    play_next(start(tab, 1, is_strict=True)).play("d").do("playAgain", tab.key)
    assert lines(win(tab).do("match"))[1][3:] == (
        f"Won with {900 - len(winning_line('spiderette1', 3))} points.",
        "With 1 restart. That is against the match’s rule. It ranks last.",
    )


@pytest.mark.parametrize("before", ["won", "begun"])
def test_a_deal_that_the_player_had_met_ranks_last(before, tab, other):
    other.win(3) if before == "won" else other.deal("spiderette1", 3).play("d u")
    win(play_next(other.do("link", link_of(start(tab, 1)))))
    assert "had met this deal before. It ranks last." in lines(other.do("match"))[1][4]


def test_the_first_win_stands_and_leads_to_the_next_deal(tab):
    win(play_next(start(tab)), before="d u").let_time_pass()
    assert [offer["command"] for offer in tab.sheet["offers"]] == ["playMatch", "review", "match"]
    assert "of 2 on this deal. The coach won with" in spoken(tab.sheet["compared"])
    first = lines(tab.do("match"), 0)
    win(tab.do("restart")).let_time_pass()
    assert (spoken(tab.sheet["compared"]), lines(tab.do("match"), 0)) == (
        "Your earlier result stands in the match.",
        first,
    )


@pytest.mark.parametrize(
    ("kind", "settings", "how", "rule"),
    [
        ("hint", {}, "With 1 hint.", "allowed"),
        ("solver", {}, "With help. It ranks last.", "allowed"),
        (None, {"strict": True}, "No undo, no hint and no restart.", "No undo, no restart"),
    ],
)
def test_a_shared_win_is_a_match_of_one_deal_and_says_how_it_was_reached(kind, settings, how, rule, other):
    tab = player("Kari").set(**settings).deal("spiderette1", 3)
    win(tab.take(kind) if kind else tab)
    assert tab.do("share").panel["match"] == "sendResult"
    assert how in spoken(tab.do("match").panel["invitation"]["words"])
    assert how in spoken(other.do("link", link_of(tab)).panel["news"])
    assert rule in spoken(other.panel["about"])
    assert spoken(tab.do("link", link_of(tab)).panel["news"]) == "This is your own link."
    assert len(lines(tab)) == 2


def test_a_loss_is_shared_and_ranked(tab, other):
    invitation = link_of(player("Kari").deal("scorpion", 37))
    play_next(tab.set(name="Ola").do("link", invitation)).play(THROWN_AWAY["moves"]).finish_jobs()
    assert ("giveUp" in tab.offers, tab.do("share").panel["match"]) == (True, "sendLoss")
    other.do("link", link_of(tab.do("giveUp").do("confirm")))
    assert "Ola has played. Not won: 0 runs" in spoken(other.panel["news"])
    assert "match" in tab.do("closePanel").offers


def test_others_are_watched_and_charted_only_once_the_players_own_result_stands(tab, other):
    link = link_of(win(play_next(start(tab, 1))))
    other.do("link", link).finish_jobs()
    assert ("watchResult" in other.commands, other.panel["curves"]) == (False, [])
    give_up(play_next(other).play("d")).finish_jobs()
    ids = {each["kind"]: each["id"] for each in other.panel["players"]}
    kari, coach, own = ids["friend"], ids["coach"], ids["own"]
    assert other.panel["curves"][0]["id"] == own
    curves = other.do("compare", kari, coach).finish_jobs().panel["curves"]
    assert [curve["points"][-1] for curve in curves] == [
        [tab.view["moves"], 1],
        [coached("spiderette1", 3).move_count, 1],
    ]
    assert other.do("watchResult", kari).panel_name == "warning"
    assert (other.do("confirm").mode, spoken(other.screen["title"])) == ("analysis", "Kari")
    assert other.do("leave").finish_jobs().do("watchResult", coach).mode == "analysis"
    assert other.do("leave").do("watchResult", own).do("confirm").sheet["strip"]["length"] == 1
    assert "With help" not in str(lines(other.do("leave")))
    assert other.figures("played") == [1]


@pytest.mark.parametrize("export", ["backup", "dump"])
def test_a_match_is_resumed_from_the_list_and_goes_into_a_backup_with_its_rule(export, tab, other):
    friend = link_of(win(play_next(start(player("Kari"), is_strict=True))))
    play_next(win(play_next(tab.set(name="Ola").do("link", friend))).do("match")).play("d")
    before = lines(tab.do("match"))
    other.set(name="Ola").load(getattr(tab, export)())
    assert (other.moves, "undo" in other.commands, lines(other.do("match"))) == ("d", False, before)
    rows = set(other.device.stores["state"])
    assert set(other.load(getattr(tab, export)()).device.stores["state"]) == rows
    (listed,) = tab.new("simon").reloaded().do("new").panel["matches"]
    assert spoken(listed["progress"]) == "With Kari. You have played 1 of 3."
    assert play_next(tab.do("standings", listed["key"])).moves == "d"


def test_a_backups_figures_are_not_believed_and_a_released_one_opens_whole(tab, other):
    backup = fixture("links-1.json")["backup"]
    forged = [
        each | {"results": [one and one | {"score": 9999} for one in each["results"]]} for each in backup["matches"]
    ]
    assert tab.load(backup | {"matches": forged}).backup()["matches"] == backup["matches"]
    assert Device(fixture("links-1.json")["stores"]).tab().backup()["matches"] == backup["matches"]
    with pytest.raises(RefusedError, match="bad_value"):
        other.load(backup | {"matches": [forged[0] | {"results": []}]})


def test_a_name_is_needed_is_plain_text_and_has_a_limit(tab):
    for name, error in ((" ", "Give a name"), ("x" * 21, "at most 20")):
        assert error in spoken(tab.do("newMatch").do("startMatch", "simon", 1, False, name).panel["error"])
    assert tab.win(3).do("match").panel["invitation"] is None
    assert tab.do("rename", " <b>Å\u202ese</b>\n ").panel["name"] == "<b>Åse</b>"
    assert spoken(Device().tab(link_of(tab)).panel["news"]).startswith("<b>Åse</b> has played.")


def test_the_days_deal_is_a_match_that_needs_no_invitation(tab, other):
    for each in (tab.set(name="Kari"), other):
        win(each.do("daily", "spiderette1").do("playDay")).let_time_pass()
    assert spoken(tab.sheet["compared"]).startswith("You won the deal of the day for 2026-12-24. You are number")
    assert spoken(tab.do("daily").finish_jobs().panel["results"][0]) == f"You: Won with {tab.view['score']} points."
    assert tab.do("new").panel["matches"] == []
    assert spoken(tab.do("share").panel["game"]["words"]).startswith("I won the deal of the day")
    assert "the deal of the day" in spoken(tab.do("match").panel["invitation"]["words"])
    ranked = {line[1]: line for line in lines(other.do("link", link_of(tab)))}
    assert ranked["Kari"][2:] == ranked["You"][2:]


def test_where_the_coach_loses_the_days_deal_that_loss_is_its_result(tab, device):
    device.set_day("2027-02-28")
    assert not coached("spiderette1", 20270228).won
    assert spoken(tab.do("daily", "spiderette1").finish_jobs().panel["results"][1]).startswith("The coach: Not won")
