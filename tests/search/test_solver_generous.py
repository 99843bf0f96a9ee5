"""The generous game never loses a position that can be won: against plain exhaustive search, and along real wins."""

from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import accumulate
from random import Random

import pytest

from edderkopp import Game
from edderkopp.rules.cards import KING, Card
from edderkopp.rules.moves import legal_moves, play
from edderkopp.rules.position import Column, arrange
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.solver import solve
from edderkopp.search.solver.cost import Weights
from edderkopp.search.solver.exhaustive import Exhaustive
from edderkopp.search.solver.piles import Piles
from edderkopp.search.solver.refuter import Refuter
from edderkopp.search.solver.sieve import Sieve
from edderkopp.search.solver.tableau import stock_rows
from edderkopp.search.work import finish
from tests.positions import game
from tests.sweeps import sweep


def small_position(name, chance):
    """Two or three runs in pieces, with some cards swapped for others of their rank, over a few columns."""
    variant = replace(VARIANTS[name], hidden=(2,) * chance.randint(3, 5))
    suits = chance.sample(variant.suits, chance.choice([2, 2, 3]))
    runs = [[Card(rank, suit) for rank in range(KING, 0, -1)] for suit in suits]
    for place in chance.sample(range(KING), chance.randint(0, 6)):
        runs[0][place], runs[1][place] = runs[1][place], runs[0][place]
    cards = [card for run in runs for card in run]
    stocked = chance.choice([0, 0, 2, variant.columns, variant.columns + 2]) if variant.stock_size else 0
    stock = [cards.pop(chance.randrange(len(cards))) for _ in range(stocked)]
    cuts = sorted(chance.sample(range(1, len(cards)), chance.randint(3, 9)))
    pieces = [cards[start:end] for start, end in zip([0, *cuts], [*cuts, len(cards)], strict=True)]
    piles = [[] for _ in range(variant.columns)]
    for piece in chance.sample(pieces, len(pieces)):
        chance.choice(piles).extend(piece)
    hidden = [chance.choice([0, 0, 1, 2]) for _ in piles]
    return arrange(variant, [Column(tuple(p[:n]), tuple(p[n:])) for p, n in zip(piles, hidden, strict=True)], stock)


def plain_verdict(position):
    """Whether it can be won; None if that takes too long."""
    proof = Exhaustive(position, Weights())
    list(proof.run(3_000))
    return False if proof.lost else proof.line is not None or None


def is_refuted(refuter, position, most_tables=3_000):
    piles = Piles(Weights().price)
    return finish(refuter.refute([*map(piles.column, position.columns)], position.deals_left, most_tables))


def compare(name, chance, games):
    """One refuter for several positions of each game, so that what it remembers is tested too."""
    found = Counter()
    for _ in range(games):
        start = small_position(name, chance)
        refuter = Refuter(start.variant, stock_rows(start))
        for steps in (12, 8, 5, 3, 1, 0):
            position = start
            for _ in range(steps):
                position = play(position, chance.choice(moves)) if (moves := legal_moves(position)) else position
            verdict = plain_verdict(position)
            refuted = is_refuted(refuter, position)
            assert not (verdict and refuted), position
            found[verdict, refuted] += 1
    return found


@pytest.mark.parametrize("name", sweep(["spider4", "spider2", "spider1", "relaxed2", "spiderette4", "simon"]))
def test_no_small_position_that_can_be_won_is_refuted_and_most_lost_ones_are(name):
    found = compare(name, Random(1), 60)
    assert found[True, False] > 30
    assert found[False, True] > max(30, found[False, False])


@pytest.mark.parametrize("name", sweep(["spider4", "relaxed2", "spiderette4", "simon"]))
def test_the_sieve_gives_the_verdicts_of_the_plain_search(name):
    chance = Random(2)
    found = Counter()
    while min(found[True], found[False]) < 15:
        position = small_position(name, chance)
        verdict = plain_verdict(position)
        if verdict is not None and not position.won:
            sieve = Sieve(position, Weights())
            list(sieve.run(10**6))
            assert (sieve.lost, sieve.line is not None) == (not verdict, verdict)
            assert not verdict or reduce(play, sieve.line, position).won
        found[verdict] += 1


@pytest.mark.parametrize(("name", "number"), sweep([("spiderette4", 2), ("spider4", 1), ("relaxed4", 2), ("simon", 3)]))
def test_no_position_on_a_winning_line_is_refuted_after_the_wrong_turns_from_it_have_been(name, number):
    opening = Game.deal(name, number).opening
    refuter = Refuter(opening.variant, stock_rows(opening))
    chance = Random(3)
    for position in accumulate(solve(opening).moves, play, initial=opening):
        if position.deals_left <= 1 and not position.won:
            is_refuted(refuter, play(position, chance.choice(legal_moves(position))), 200)
            assert not is_refuted(refuter, position, 200)


def test_an_endgame_with_millions_of_positions_is_proved_lost():
    drawing = """<6H> <7S> <8S> <JC> <TS> TH 2C AS 9H 9C 8C 7C 9D AD | <5H> <KS> <JD> <8H> KC 7H 6S 5S AH
        | <AD> <6D> <3S> <6H> 4S 9S 5S QS JH 4C | <TS> <TD> <2S> KD 2D 9D 8D 7D 3H 2S 5C 5D | <6S> <AC> 2H AH 7C
        | <QC> <3D> <TD> <QH> KH AC 2C 8D | <QS> <9C> 3S 2D JC TC 9S QD 2H
        | <6D> <KH> <AS> JD TH 9H 8H 7H KS QH JH QC 4H | <6C> <TC> <8C> <4H> KD KC QD JS 8S 7S 5D 4D 3D
        | <5C> <JS> <3H> <4S> 4C 3C 7D 6C 5H 4D 3C"""
    assert solve(game("spider4", drawing).position, 200).verdict == "lost"
