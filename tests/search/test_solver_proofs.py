"""The verdict "lost" against brute force through the rules, on small positions of every family."""

import random
from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import islice, pairwise

import pytest

from edderkopp.rules.cards import KING, Card
from edderkopp.rules.moves import legal_moves, play
from edderkopp.rules.notation import parse_column
from edderkopp.rules.position import Column, arrange
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.solver import solving
from edderkopp.search.solver.cost import Weights
from edderkopp.search.solver.exhaustive import Exhaustive
from tests.positions import game, run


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


def small_position(variant, rng):
    """Two runs cut into pieces and spread over a few columns, some of them face down, with a little stock."""
    variant = replace(variant, hidden=variant.hidden[: rng.randint(3, 5)])
    cards = [Card(rank, suit) for suit in rng.sample(variant.suits, 2) for rank in range(KING, 0, -1)]
    stock = [cards.pop(rng.randrange(len(cards))) for _ in range(rng.randint(0, 6) if variant.stock_size else 0)]
    cuts = [0, *sorted(rng.sample(range(1, len(cards)), rng.randint(4, 12))), len(cards)]
    pieces = [cards[start:end] for start, end in pairwise(cuts)]
    rng.shuffle(pieces)
    piles = [[] for _ in range(variant.columns)]
    for piece in pieces:
        rng.choice(piles).extend(piece)
    hidden = [rng.randint(0, min(len(pile), most, 2)) for pile, most in zip(piles, variant.hidden, strict=True)]
    columns = [Column(tuple(pile[:n]), tuple(pile[n:])) for pile, n in zip(piles, hidden, strict=True)]
    return arrange(variant, columns, stock)


@pytest.mark.parametrize("name", ["spider1", "spider4", "relaxed2", "spiderette2", "scorpion", "simon"])
def test_verdicts_agree_with_brute_force(name):
    rng = random.Random(name)
    tally = Counter()
    while min(tally[True], tally[False]) < 10:
        position = small_position(VARIANTS[name], rng)
        winnable, _ = brute_force(position)
        tally[winnable] += 1
        if winnable is None:
            continue
        proof = Exhaustive(position, Weights())
        list(proof.run(100_000))
        assert proof.lost != winnable
        assert not winnable or reduce(play, proof.line, position).won
        verdict = next(each.verdict for each in islice(solving(position), 2000) if each.verdict != "unknown")
        assert verdict == ("winnable" if winnable else "lost")


@pytest.mark.parametrize("name", ["spider4", "relaxed2", "spiderette2", "simon"])
def test_a_proof_visits_every_position_once_and_column_order_counts_while_stock_remains(name):
    rng = random.Random(name)
    proofs = 0
    while proofs < 20:
        position = small_position(VARIANTS[name], rng)
        winnable, seen = brute_force(position)
        if winnable is False:
            proof = Exhaustive(position, Weights())
            list(proof.run(100_000))
            assert len(proof._seen) == distinct(seen)
            proofs += 1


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
