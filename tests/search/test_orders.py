"""The solver with cards unknown: a verdict only once every order has the same one."""

from itertools import islice

from edderkopp import Game, from_record
from edderkopp.play.forms import typed
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.solver import orders
from edderkopp.search.solver.orders import Survey, surveying
from tests.positions import run

NO_MOVE = ["?? ?? KS", "2S 4S 6S AS", "2S 4S 6S AS", "7S 7S 3S", "8S 8S 3S", "9S 9S TS TS 5S", "JS QS KS 5S"]


def last_survey(variant, columns):
    width = VARIANTS[variant].columns
    game = from_record({"variant": variant, "columns": [*columns, *[""] * width][:width]})
    *_, last = surveying(game.position, len(game.opening.runs))
    return last


def test_every_distinct_order_is_tried_and_twins_count_once():
    assert last_survey("spider2", [f"?? ?? {run('S', low='3')}"]) == Survey(winnable=2, is_whole=True)
    twins = last_survey("spider1", [f"?? ?? {run('S', low='2')}", run("S", low="2")])
    assert (twins, twins.verdict) == (Survey(winnable=1, is_whole=True), "winnable")


def test_it_is_lost_only_if_it_is_lost_in_every_order():
    lost = last_survey("spiderette1", NO_MOVE)
    assert (lost.verdict, lost.winnable, lost.lost) == ("lost", 0, 2)
    mixed = last_survey("scorpion", ["?? ?? KS", run("S", "T", "A")])
    assert (mixed.verdict, mixed.winnable > 0, mixed.lost > 0) == ("unknown", True, True)


def test_a_run_that_may_be_of_any_suit_is_tried_with_each():
    position = from_record({"variant": "spiderette4", "columns": [*["??"] * 6, "?? " * 7]}).position
    assert len(orders._unseen_cards(position, 3)) == 4


def test_many_orders_are_a_seeded_sample_and_never_a_verdict():
    showing = typed.read([*enumerate(typed.write(Game.deal("spiderette1", 1).opening).splitlines(), 1)])
    first, second = ([*islice(surveying(showing.position, 0), 300)] for _ in range(2))
    assert first == second
    assert first[-1].winnable > 5
    assert {each.verdict for each in first} == {"unknown"}


def test_an_order_that_is_undecided_at_first_gets_more_work(monkeypatch):
    monkeypatch.setattr(orders, "_NODES", 1)
    assert last_survey("spider2", [f"?? ?? {run('S', low='3')}"]).verdict == "winnable"
