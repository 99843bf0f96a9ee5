"""Games for Hypothesis to draw."""

from itertools import pairwise

from hypothesis import strategies as st

from edderkopp import Game, from_record, to_record
from edderkopp.play.progress import progress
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


def openings(variant):
    """A game that has not begun: a late position or a numbered deal."""
    late = (
        late_positions(variant)
        .filter(lambda position: not position.won)
        .map(lambda position: from_record(to_record(Game(position))))
    )
    numbered = st.integers(1, 10**12 - 1).map(lambda number: Game.deal(variant, number))
    return st.sampled_from([late, late, late, numbered]).flatmap(lambda kind: kind)


def steps(game, *, undoing=True):
    """Any legal step, and as often the one that does most towards a run. None if there is no step."""
    moves = legal_moves(game.position)
    best = sorted(moves, key=lambda move: -progress(game.opening, play(game.position, move)))[:1]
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
