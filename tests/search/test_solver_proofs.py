"""The verdict "lost" against brute force through the rules, on small positions of every family."""

from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import islice, pairwise

import pytest

from edderkopp.rules.moves import legal_moves, play
from edderkopp.rules.notation import parse_column
from edderkopp.rules.position import arrange
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.solver import solving
from edderkopp.search.solver.cost import Weights
from edderkopp.search.solver.exhaustive import Exhaustive
from tests.positions import game, run
from tests.strategies import check_until, small_positions
from tests.sweeps import sweep


def brute_force(start, limit=400):
    """Whether the position can be won (None if too many others follow from it to say), and the positions seen."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) < limit:
        position = waiting.pop()
        if position.won:
            return True, seen
        fresh = [after for move in legal_moves(position) if (after := play(position, move)) not in seen]
        seen.update(fresh)
        waiting += sorted(fresh, key=lambda each: (len(each.runs), -len(each.stock), -each.hidden, -breaks(each)))
    return None if waiting else False, seen


def breaks(position):
    return sum(not card.continues(below) for _, up in position.columns for below, card in pairwise(up))


@pytest.mark.parametrize("name", sweep(["spider4", "spider1", "relaxed2", "spiderette2", "scorpion", "simon"]))
def test_verdicts_agree_with_brute_force(name):
    def check(position):
        winnable, _ = brute_force(position)
        if winnable is not None:
            proof = Exhaustive(position, Weights())
            list(proof.run(100_000))
            assert proof.lost != winnable
            assert not winnable or reduce(play, proof.line, position).won
            verdict = next(each.verdict for each in islice(solving(position), 2000) if each.verdict != "unknown")
            assert verdict == ("winnable" if winnable else "lost")
        return winnable

    check_until(small_positions(name).filter(lambda position: not position.won), check, {True: 10, False: 10})


@pytest.mark.parametrize("name", ["spider4", "relaxed2", "spiderette2", "simon"])
def test_a_proof_visits_every_position_once_and_column_order_counts_while_stock_remains(name):
    def check(position):
        winnable, seen = brute_force(position)
        if winnable is False:
            proof = Exhaustive(position, Weights())
            list(proof.run(100_000))
            assert len(proof._seen) == distinct(seen)
        return winnable

    check_until(small_positions(name), check, {False: 20})


def distinct(positions):
    return len({(p.stock, p.columns if p.stock else frozenset(Counter(p.columns).items())) for p in positions})


@pytest.mark.parametrize("stock", ["", "AS"])
def test_a_proof_tries_each_empty_column_while_stock_remains(stock):
    position = game("relaxed1", f"{run('S', 'K', '7')} | {run('S', '6', '2' if stock else 'A')}", stock).position
    proof = Exhaustive(position, Weights())
    list(proof.run(1))
    assert len(proof._seen) == distinct([position, *(play(position, move) for move in legal_moves(position))])


def test_a_king_that_waits_for_a_collected_run_to_free_a_column_is_no_deadlock():
    columns = [parse_column(run("S", "K", "2")), parse_column(f"AH 2H {run('H', 'K', '3')} AS")]
    proof = Exhaustive(arrange(replace(VARIANTS["scorpion"], hidden=(0, 0)), columns, []), Weights())
    list(proof.run(100))
    assert len(proof.line) == 4
