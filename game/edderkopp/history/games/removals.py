"""Games taken out of the statistics. They stay in storage and in backups, so that a removal can be taken back."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...rules.errors import InputError

GAMES_A_REMOVAL = 5_000
"""More would not fit the size of a record."""


class Removal(NamedTuple):
    id: str
    games: dict[str, int]
    """Each game's key, and its size then. Empty once the removal is taken back."""

    @classmethod
    def read(cls, value: Any) -> Removal:
        match value:
            case {"id": str(name), "games": dict(games)} if name.isalnum() and len(name) <= 64:
                if all(isinstance(size, int) for size in games.values()):
                    return cls(name, games)
        raise InputError("bad_value", key="removals")


class Removals:
    """Copies of a removal merge: one that has been taken back anywhere stays taken back."""

    def __init__(self, removals: Iterable[Removal] = (), *, is_whole: bool = True) -> None:
        self.is_whole = is_whole
        self.by_id: dict[str, Removal] = {}
        for removal in removals:
            if self.is_new(removal):
                self.by_id[removal.id] = removal
        self._sizes: dict[str, int] = {}
        for removal in self.by_id.values():
            for key, size in removal.games.items():
                self._sizes[key] = max(size, self._sizes.get(key, 0))

    def is_new(self, removal: Removal) -> bool:
        known = self.by_id.get(removal.id)
        return known is None or (bool(known.games) and not removal.games)

    def hide(self, key: str, size: int) -> bool:
        """A game that the player has gone on with counts again."""
        return size <= self._sizes.get(key, -1)
