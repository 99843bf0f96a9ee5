"""Games for Hypothesis to draw."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edderkopp import Game, from_record, to_record
from edderkopp.rules.cards import KING, Card
from edderkopp.rules.moves import legal_moves, play
from edderkopp.rules.position import Column, arrange
from edderkopp.rules.variants import VARIANTS


@st.composite
def late_positions(draw, variant):
    """The last runs of a game in pieces, some of them buried, face down or in the stock."""
    variant = VARIANTS[variant]
    suits = draw(st.permutations(variant.suits))[: draw(st.integers(1, 3))]
    pieces = []
    for suit in suits:
        cuts = [0, *sorted(draw(st.sets(st.integers(1, KING - 1), min_size=1, max_size=3))), KING]
        pieces += [[Card(KING - place, suit) for place in range(start, end)] for start, end in pairwise(cuts)]
    stock = [pieces[-1].pop()] if variant.stock_size and draw(st.booleans()) else []
    piles = [[] for _ in range(variant.columns)]
    for place, piece in enumerate(pieces):
        piles[(place + draw(st.sampled_from([0, 0, 0, 1, 3]))) % variant.columns] += piece
    hidden = [min(len(pile), draw(st.sampled_from([0, 0, 0, 1]))) for pile in piles]
    return arrange(variant, [Column(tuple(p[:n]), tuple(p[n:])) for p, n in zip(piles, hidden, strict=True)], stock)


@st.composite
def small_positions(draw, variant):
    """Two runs cut into pieces and spread over a few columns, some of them face down, with a little stock."""
    variant = replace(VARIANTS[variant], hidden=VARIANTS[variant].hidden[: draw(st.integers(3, 5))])
    cards = [Card(rank, suit) for suit in draw(st.permutations(variant.suits))[:2] for rank in range(KING, 0, -1)]
    stocked = draw(st.integers(0, 6 if variant.stock_size else 0))
    stock = [cards.pop(draw(st.integers(0, len(cards) - 1))) for _ in range(stocked)]
    cuts = [0, *sorted(draw(st.sets(st.integers(1, len(cards) - 1), min_size=4, max_size=12))), len(cards)]
    piles = [[] for _ in range(variant.columns)]
    for start, end in draw(st.permutations(list(pairwise(cuts)))):
        piles[draw(st.integers(0, variant.columns - 1))] += cards[start:end]
    hidden = [draw(st.integers(0, min(len(pile), most, 2))) for pile, most in zip(piles, variant.hidden, strict=True)]
    return arrange(variant, [Column(tuple(p[:n]), tuple(p[n:])) for p, n in zip(piles, hidden, strict=True)], stock)


@st.composite
def dealt_out(draw, variant):
    """A numbered deal, played carelessly until its stock is gone."""
    game, length = Game.deal(variant, draw(st.integers(1, 1000))), draw(st.integers(1, 30))
    while (game.position.stock or len(game.line) < length) and (moves := legal_moves(game.position)):
        game.step(draw(st.sampled_from(moves[::-1])))  # The deal comes first, so that the plainest game ends.
    return game.position


def check_until(strategy, check, wanted):
    """Run `check` on examples until it has returned each of the `wanted` outcomes so many times."""
    lacking = Counter(wanted)

    class EnoughError(BaseException):
        """Hypothesis lets this through."""

    @settings(max_examples=5000)
    @given(strategy)
    def run(example):
        lacking[check(example)] -= 1
        if not +lacking:
            raise EnoughError

    with pytest.raises(EnoughError):
        run()


def openings(variant):
    """A game that has not begun: a late position or a numbered deal."""
    late = (
        late_positions(variant)
        .filter(lambda position: not position.won)
        .map(lambda position: from_record(to_record(Game(position))))
    )
    numbered = st.integers(1, 10**12 - 1).map(lambda number: Game.deal(variant, number))
    return st.sampled_from([late, late, late, numbered]).flatmap(lambda kind: kind)


def work_left(position):
    """Cards to turn, less the links made."""
    piles = [*(column.up for column in position.columns), *position.runs]
    return position.hidden - sum(card.continues(below) for pile in piles for below, card in pairwise(pile))


def steps(game, *, undoing=True):
    """Any legal step, and as often the one that does most towards a run. None if there is no step."""
    moves = legal_moves(game.position)
    best = sorted(moves, key=lambda move: work_left(play(game.position, move)))[:1]
    back = ["u"] * bool(game.line) + ["r"] * game.can_redo if undoing else []
    kinds = [st.sampled_from(kind) for kind in (best, moves, back) if kind]
    return st.one_of(kinds) if kinds else st.none()


def walk(data, game, length, **options):
    """The game as it is, and after each of so many steps."""
    yield game
    for _ in range(length):
        if (step := data.draw(steps(game, **options))) is None:
            return
        game.step(step)
        yield game


@st.composite
def played_games(draw, variant, most=30, **options):
    *_, game = walk(draw(st.data()), draw(openings(variant)), most - draw(st.integers(0, most)), **options)
    return game
