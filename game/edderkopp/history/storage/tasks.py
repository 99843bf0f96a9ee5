"""Tasks: work that needs stored rows or a file, which only the page can reach.

A task is a generator. It yields a `Need`, and is sent what the page has found. Moves are played in between.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Mapping
from typing import Any, Literal, TypedDict, TypeVar

Store = Literal["state", "games", "unreadable"]
Trouble = Literal["full", "blocked", "silent", "newer", "corrupt"]

ROWS_A_READ = 250

_BYTES_A_CHARACTER = 2
_ROOM_FOR_PLAY = 100_000


class Range(TypedDict):
    """Rows in the order of their keys: those that begin with `prefix`, or all if it is empty."""

    store: Store
    prefix: str
    after: str | int | None
    limit: int | None


class Rows(TypedDict):
    rows: list[tuple[Any, Any]]
    """Each is a key and its value."""
    after: str | int | None
    """Where to go on, if the limit was reached."""


class ReadResult(TypedDict):
    ranges: list[Rows]
    isWhole: bool
    """False if storage failed. Then there are only the rows that the page has yet to save."""


class Write(TypedDict):
    rows: dict[str, str | None]
    """For the store `state`. None deletes a row."""
    migrated: list[str]
    """The keys to delete from the store `games`."""
    room: int
    """Bytes that must be free, or nothing is written. Deleting rows gives their space back only much later, so a write
    that fills storage would keep play from being saved."""


class ImportProgress(TypedDict):
    games: int
    total: int
    """An estimate, from how much of the file they took."""


class Need(TypedDict, total=False):
    """An empty one only lets other requests in, and the page cancel."""

    read: list[Range]
    """In one transaction. The page sends `ReadResult`."""
    write: Write
    """In one transaction, now or never. The page sends its `Trouble`, or None."""
    bytes: int
    """The file's next bytes, at most so many. The page sends them in base 64."""
    text: str
    """The next piece of a file that is being written."""
    progress: ImportProgress
    exercises: bool
    """The page sends the text of the puzzles and drills, or None if it cannot fetch that."""


_T = TypeVar("_T")
Task = Generator[Need, Any, _T]


def rows_from(prefix: str, after: str | int | None = None, limit: int | None = None, store: Store = "state") -> Range:
    return Range(store=store, prefix=prefix, after=after, limit=limit)


def read(*ranges: Range) -> Task[ReadResult]:
    found: ReadResult = yield Need(read=list(ranges))
    return found


def write(rows: dict[str, str | None], migrated: Iterable[str] = (), *, ahead: int = 0) -> Task[Trouble | None]:
    """`ahead` is the size of all the rows that are to come, where room for them should be made sure of first."""
    room = _BYTES_A_CHARACTER * ahead + _ROOM_FOR_PLAY if ahead else 0
    trouble: Trouble | None = yield Need(write=Write(rows=rows, migrated=list(migrated), room=room))
    return trouble


def size_of(rows: Mapping[str, str | None]) -> int:
    return sum(len(key) + len(text or "") for key, text in rows.items())
