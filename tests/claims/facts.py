"""Plain facts about positions, found through the rules alone."""

from collections import Counter, deque
from itertools import accumulate, pairwise

from edderkopp.rules.cards import run_length
from edderkopp.rules.moves import DEAL, play, shifts


def line(position, moves):
    """The position, and the one after each move."""
    return [*accumulate(moves, play, initial=position)]


def before_news(position, moves):
    """The table that the moves leave. What a deal brings is luck, so a deal is left out."""
    return line(position, [move for move in moves if move != DEAL])[-1]


def empties(position):
    return sum(not column.height for column in position.columns)


def pairs(position):
    """Each face-up card that lies on another, with that one. The cards of a completed run still do."""
    piles = [*(up for _, up in position.columns), *position.runs]
    return [(above, below) for pile in piles for below, above in pairwise(pile)]


def named_pairs(position):
    return Counter((str(above), str(below)) for above, below in pairs(position))


def links(position):
    return sum(above.continues(below) for above, below in pairs(position))


def in_order(position):
    return sum(above.rank + 1 == below.rank for above, below in pairs(position))


def turned(start, end):
    """The columns in which a card has been turned, each with the card that lay on it."""
    columns = enumerate(zip(start.columns, end.columns, strict=True))
    return {index: str(old.up[0]) for index, (old, new) in columns if len(new.down) < len(old.down)}


def movable(start, end):
    """The cards that can be picked up, less those that were hidden at the start."""
    known = (up for index, (_, up) in enumerate(end.columns) if index not in turned(start, end))
    return [card for up in known for card in up[len(up) - run_length(up) :]]


def gains(start, end):
    return {
        "runs": len(end.runs) - len(start.runs),
        "turned": start.hidden - end.hidden,
        "links": links(end) - links(start),
        "empty": empties(end) - empties(start),
    }


def within_reach(start, most_moves=None):
    """Each position that shifts lead to, with their number, the nearest first. No use is made of a turned card."""
    waiting = deque([(start, 0)])
    met = {_shape(start, {})}
    while waiting:
        position, moves = waiting.popleft()
        unknown = turned(start, position)
        for shift in shifts(position):
            if shift.source in unknown or shift.target in unknown:
                continue
            after = play(position, shift)
            shape = _shape(after, turned(start, after) if after.hidden < start.hidden else {})
            if shape not in met:
                met.add(shape)
                yield after, moves + 1
                if moves + 1 != most_moves:
                    waiting.append((after, moves + 1))


def _shape(position, unknown):
    """The same for two positions that differ only in the order of their columns, or in twins."""
    columns = enumerate(position.columns)
    return tuple(sorted((len(down), index in unknown, " ".join(map(str, up))) for index, (down, up) in columns))


def moves_to_turn(position, most_moves):
    """The fewest that turn a card. None if it takes more than so many."""
    reached = within_reach(position, most_moves) if position.hidden else ()
    return next((moves for after, moves in reached if after.hidden < position.hidden), None)


def stretches(positions):
    """For each move that brings news: where the moves since the news before began, and how many were made in all."""
    ends = [index for index, (old, new) in enumerate(pairwise(positions), 1) if new.secrets < old.secrets]
    return [*pairwise([0, *ends])]
