"""Where players ask the solver: just after each deal, in games that short-sighted players lose."""

from collections.abc import Iterator
from itertools import count, cycle, islice

from edderkopp.play.game import Game
from edderkopp.rules.moves import DEAL
from tools.players import HUMANLIKE

PLAYERS = ("sees 8", "sees 5")
"""They take turns."""


def lost_games(variant: str, first: int) -> Iterator[Game]:
    games = (HUMANLIKE[player].game(variant, number) for number, player in zip(count(first), cycle(PLAYERS)))
    return (game for game in games if not game.won)


def positions_in_trouble(variant: str, numbers: range) -> dict[str, Game]:
    """From as many lost games as there are `numbers`. `17/2` is the position after the second deal of number 17."""
    found: dict[str, Game] = {}
    for game in islice(lost_games(variant, numbers.start), len(numbers)):
        after_deals = [game.positions[index + 1] for index, move in enumerate(game.line) if move == DEAL]
        found |= {f"{game.number}/{deals}": Game(position) for deals, position in enumerate(after_deals, 1)}
    return found
