"""A link that holds a match, and one player's name and results so far. docs/links.md has the format."""

from __future__ import annotations

from ...play.game import Game
from ...rules.errors import InputError
from ..games.matches import LENGTHS, DealResult, Match, Participant, plain_name
from ..table.match_play import ID_LENGTH
from .game_links import read_marks, write_marks
from .link_moves import MoveReader, MoveWriter

_LAST_SECOND = 8 * 10**12


def write_match_link(player: Participant) -> str:
    """What follows the `#`."""
    match = player.match
    out = MoveWriter()
    out.variant(match.variant)
    out.flag(match.is_strict)
    out.choice(len(match.numbers), LENGTHS)
    for number in match.numbers:
        out.number(number)
    out.text(player.name)
    out.fixed(int(player.id, 16), 4 * ID_LENGTH)
    out.number(player.updated)
    for deal, result in enumerate(player.results):
        out.flag(result is not None)
        if result:
            out.log(match.replay(deal), result.moves)
            write_marks(out, result.marks)
            out.flag(result.had_met)
    return out.sealed("match")


def read_match_link(sealed: str) -> Participant:
    source = MoveReader("match", sealed)
    variant = source.variant()
    is_strict = source.flag()
    numbers = tuple(source.number() for _ in range(source.choice(LENGTHS)))
    match = Match.parse(Match(variant, numbers, is_strict).key)  # That checks the numbers.
    name = plain_name(source.text())
    if not name:
        raise InputError("link_damaged")
    player = Participant.new(match, f"{source.fixed(4 * ID_LENGTH):0{ID_LENGTH}x}")
    player = player._replace(name=name, updated=source.number(_LAST_SECOND))
    for deal, number in enumerate(numbers):
        if source.flag():
            play = source.log(Game.deal(variant, number))
            player = player.with_result(deal, DealResult.of(play, read_marks(source), had_met=source.flag()))
    source.require_end()
    return player
