"""Weaker players than the coach, and other shuffles, to measure it and the review against.

People lose by not seeing far enough, and by dealing too soon: those are the `HUMANLIKE` players. The careless player's
random moves are mostly harmless, so it serves only to reach positions that the coach would not.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import pairwise
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from edderkopp.play.game import Game
from edderkopp.rules.moves import DEAL, Move, deal_refusal, legal_moves, play, shifts
from edderkopp.rules.notation import format_items
from edderkopp.rules.position import Column, Position
from edderkopp.search.coach import Sight, explore, second_look, sight
from edderkopp.search.coach.planning import decide
from edderkopp.search.coach.visible import SUIT_STEP
from edderkopp.search.work import finish
from edderkopp.teach.goals import shifts_in

CARELESS_NODES = 300
GREEDY_SHARE = 0.25
RANDOM_SHARE = 0.15
SHORT_SIGHTED_NODES = 1_500


class ShortSighted(NamedTuple):
    """The coach with a small search and no second look, and with plans of at most `sees` moves."""

    sees: int
    deals_early: float = 0
    """The share of its decisions in which it deals at once."""
    turns_at_once: bool = False
    """Whether it takes the first card that one move will turn."""

    def plan(self, seen: Sight) -> list[Move]:
        """It looks further only where it finds nothing and cannot deal."""
        turning = (shift for shift in shifts_in(seen) if self.turns_at_once and seen.after(shift).is_turning)
        if shift := next(turning, None):
            return [shift]
        with patch.object(explore, "LONGEST_PATH", self.sees):
            moves = _at_first_look(seen, SHORT_SIGHTED_NODES)
        return moves or _at_first_look(seen, SHORT_SIGHTED_NODES)

    def game(self, variant: str, number: int) -> Game:
        game = Game.deal(variant, number)
        chance = Random(number)
        while not game.won:
            is_hasty = chance.random() < self.deals_early and not deal_refusal(game.position)
            moves: list[Move] = [DEAL] if is_hasty else self.plan(sight(game.position))
            if not moves:
                break
            game.play(format_items(moves))
        return game


HUMANLIKE = {
    "sees 3": ShortSighted(3),
    "sees 5": ShortSighted(5),
    "sees 8": ShortSighted(8),
    "early dealer": ShortSighted(12, deals_early=0.08),
}


def greedy_game(position: Position) -> Position:
    """Where it ends, for a player who looks one move ahead."""
    while moves := _greedy_stretch(position):
        position = reduce(play, moves, position)
    return position


def careless_moves(position: Position, chance: Random) -> Iterator[Move]:
    """A hasty coach, which now and then plays greedily up to the next news, or makes any legal move."""
    # With no stock and nothing to turn, the nearest goal is a whole run, which a hasty search never reaches.
    nodes = CARELESS_NODES if position.variant.stock_size else 10 * CARELESS_NODES
    while not position.won:
        plan = _at_first_look(sight(position), nodes)
        if not plan:
            return
        lapse = chance.random()
        if lapse < GREEDY_SHARE:
            plan = _greedy_stretch(position) or plan
        elif lapse < GREEDY_SHARE + RANDOM_SHARE:
            plan = [chance.choice(legal_moves(position))]
        for move in plan:
            yield move
            position = play(position, move)


def careless_game(variant: str, number: int) -> Game:
    game = Game.deal(variant, number)
    for move in careless_moves(game.opening, Random(number)):
        game.step(move)
    return game


def reshuffled(position: Position, chance: Random) -> Position:
    """The same to the eye, with the unseen cards in other places."""
    unseen = [*position.stock, *(card for column in position.columns for card in column.down)]
    chance.shuffle(unseen)
    columns = tuple(Column(tuple(unseen.pop() for _ in down), up) for down, up in position.columns)
    return position._replace(columns=columns, stock=tuple(unseen))


def tidiness(seen: Sight) -> int:
    """The usual advice as one number: turn cards, empty columns, build in suit, or at least in rank."""
    score = 200 * len(seen.collected)
    for hidden, faces in seen.columns:
        if not faces:
            score += 30 if hidden else 15
        for below, above in pairwise(faces):
            if below - above == 1:
                score += 10
            elif (below - above) % SUIT_STEP == 1:
                score += 4
    return score


def _at_first_look(seen: Sight, nodes: int) -> list[Move]:
    """The coach's plan with no second look. People do not share the valuation that judges them, so these must not."""
    with patch.multiple(second_look, FINE={}, GUIDES={}):
        return finish(decide(seen, nodes))


def _greedy_stretch(position: Position) -> list[Move]:
    """Up to the next news: the shift that gains most at once while any does, and then the fills and a deal."""
    moves: list[Move] = []
    secrets = position.secrets
    while position.secrets == secrets:
        seen = sight(position)
        values = {shift: tidiness(seen.after(shift)) for shift in shifts(position)}
        if not values or max(values.values()) <= tidiness(seen):
            return moves + _dealing(position)
        moves.append(max(values, key=values.__getitem__))
        position = play(position, moves[-1])
    return moves


def _dealing(position: Position) -> list[Move]:
    if not position.stock:
        return []
    if not deal_refusal(position):
        return [DEAL]
    columns = position.columns
    seen = sight(position)
    fills = (s for s in shifts(position) if not columns[s.target].height and s.size < columns[s.source].height)
    _, fill = max((tidiness(seen.after(fill)), fill) for fill in fills)
    return [fill, *_dealing(play(position, fill))]
