"""Keys: the texts that name a deal, a game or a position, in every tab and on every device.

| a key of | is |
| --- | --- |
| a deal | `spider2/617`, or `spider2/~` and a hash of the cards where they have no number |
| a game | that, and the game's id |
| a position | that, the attempt's number, and the length and the checksum of the log as text |
"""

from __future__ import annotations

from typing import NamedTuple
from zlib import crc32


class Place(NamedTuple):
    """One state of one attempt."""

    attempt: int
    length: int
    check: str

    @classmethod
    def after(cls, attempt: int, log: str) -> Place:
        return cls(attempt, len(log), checksum(log))

    def lies_on(self, attempt: int, log: str) -> bool:
        return self == Place.after(attempt, log[: self.length])


class Key(NamedTuple):
    variant: str
    deal: str
    id: str
    place: Place | None
    """None in a game's own key."""

    @classmethod
    def parse(cls, text: str) -> Key:
        """From the key of a game or of a position. What a stored row has after a game's key is passed over."""
        variant, deal, game_id, *rest = text.split("/")
        match rest:
            case [attempt, length, check]:
                return cls(variant, deal, game_id, Place(int(attempt), int(length), check))
        return cls(variant, deal, game_id, None)

    @property
    def game(self) -> str:
        return f"{self.variant}/{self.deal}/{self.id}"

    @property
    def number(self) -> int | None:
        return int(self.deal) if self.deal.isdecimal() else None


def game_key(key: str) -> str:
    """The game in a position's key, or in a game's own."""
    return Key.parse(key).game


def checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"
