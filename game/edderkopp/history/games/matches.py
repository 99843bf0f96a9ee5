"""A match is the same deals for several players. All that is known of one only grows, so copies merge in any order."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ...play.game import Game
from ...rules.errors import InputError
from ...rules.notation import format_items, parse_number
from ...rules.variants import find_variant
from .saved import Marks

LENGTHS = (1, 3, 5)
"""How many deals a match may have."""
NAME_LIMIT = 20
_RULES = ("free", "strict")
_JOINS_EMOJI = "\u200d"


class Match(NamedTuple):
    variant: str
    numbers: tuple[int, ...]
    is_strict: bool
    """Whether it is played with no undo, no restart and no hint."""

    @classmethod
    def parse(cls, key: str) -> Match:
        match key.split("/"):
            case [variant, deals, rule] if rule in _RULES and deals.count("+") + 1 in LENGTHS:
                numbers = tuple(map(parse_number, deals.split("+")))
                if len(set(numbers)) == len(numbers):
                    return cls(find_variant(variant).id, numbers, rule == "strict")
        raise InputError("bad_value", key="match")

    @property
    def key(self) -> str:
        """Such as `spider2/617+9+4411/free`. All who play the same deals by the same rule are in the same match."""
        return f"{self.variant}/{'+'.join(map(str, self.numbers))}/{_RULES[self.is_strict]}"

    def deal_key(self, deal: int) -> str:
        return f"{self.variant}/{self.numbers[deal]}"

    def replay(self, deal: int, moves: str = "") -> Game:
        """Deals count from 0."""
        play = Game.deal(self.variant, self.numbers[deal])
        play.play(moves)
        return play


class DealResult(NamedTuple):
    """A player's game as it stood when they won it or gave it up. The first four are worked out from the moves."""

    won: bool
    score: int
    runs: int
    turned: int
    moves: str
    marks: Marks
    had_met: bool
    """Whether the player had played the same cards before."""

    @classmethod
    def of(cls, play: Game, marks: Marks, *, had_met: bool = False) -> DealResult:
        turned = play.opening.hidden - play.position.hidden
        marks = marks.merge(Marks(undos=play.undos))
        return cls(play.won, play.score, len(play.position.runs), turned, format_items(play.log), marks, had_met)


class Participant(NamedTuple):
    """One player in one match."""

    match: Match
    id: str
    results: tuple[DealResult | None, ...]
    """One for each deal."""
    name: str = ""
    """Empty for this device's own player, whose name is a setting."""
    updated: int = 0
    """In seconds since 1970. It only orders the list of matches, and tells which of two names is the later."""
    joined: int | None = None
    """None for other players. For this device's own, what was played up to this sequence number was played before."""

    @classmethod
    def new(cls, match: Match, player: str) -> Participant:
        return cls(match, player, (None,) * len(match.numbers))

    @property
    def is_own(self) -> bool:
        return self.joined is not None

    @property
    def open_deals(self) -> list[int]:
        return [deal for deal, result in enumerate(self.results) if not result]

    def with_result(self, deal: int, result: DealResult) -> Participant:
        return self._replace(results=(*self.results[:deal], result, *self.results[deal + 1 :]))

    def merge(self, other: Participant | None) -> Participant:
        """Of two results on one deal, a loss stands before a win, and a lower score before a higher."""
        if other is None:
            return self
        pairs = zip(self.results, other.results, strict=True)
        results = tuple(min(filter(None, pair), default=None) for pair in pairs)
        updated, name = max((self.updated, self.name), (other.updated, other.name))
        joined = min((each for each in (self.joined, other.joined) if each is not None), default=None)
        return Participant(self.match, min(self.id, other.id), results, name, updated, joined)

    def beyond(self, known: Participant | None) -> Participant | None:
        """A copy with only the results that are new. None if nothing about it is."""
        if known is None:
            return self
        if self.merge(known) == known:
            return None
        pairs = zip(self.results, known.results, strict=True)
        return self._replace(results=tuple(None if mine == theirs else mine for mine, theirs in pairs))


Participants = dict[tuple[Match, str], Participant]
"""By their match and their id."""


def merged(copies: Iterable[Participant]) -> Participants:
    found: Participants = {}
    for copy in copies:
        found[copy.match, copy.id] = copy.merge(found.get((copy.match, copy.id)))
    return found


def plain_name(typed: str) -> str:
    """On one line, and without the invisible signs that could turn or hide the text around it."""
    spaced = " ".join(typed.split())
    name = "".join(sign for sign in spaced if sign.isprintable() or sign == _JOINS_EMOJI).strip(f" {_JOINS_EMOJI}")
    if len(name) > NAME_LIMIT:
        raise InputError("long_name", limit=NAME_LIMIT)
    return name
