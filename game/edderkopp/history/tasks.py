"""Work that waits for the page. A task yields what it needs and is sent the outcome; moves are played in between."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any, Literal, TypedDict, TypeVar

Store = Literal["state", "games", "unreadable"]
Trouble = Literal["full", "blocked", "silent", "newer", "corrupt"]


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


class Found(TypedDict):
    ranges: list[Rows]
    isWhole: bool
    """False if storage failed. Then there are only the rows that the page has yet to save."""


class Write(TypedDict):
    rows: dict[str, str | None]
    """For the store `state`. None deletes a row."""
    migrated: list[str]
    """The keys to delete from the store `games`."""


class Progress(TypedDict):
    games: int
    total: int
    """An estimate, from how much of the file they took."""


class Need(TypedDict, total=False):
    read: list[Range]
    """In one transaction. The page sends `Found`."""
    write: Write
    """In one transaction, now or never. The page sends its `Trouble`, or None."""
    bytes: int
    """The file's next bytes, at most so many. The page sends them in base 64."""
    text: str
    """The next piece of a file that is being written."""
    progress: Progress


_T = TypeVar("_T")
Task = Generator[Need, Any, _T]


def rows_from(prefix: str, after: str | int | None = None, limit: int | None = None, store: Store = "state") -> Range:
    return Range(store=store, prefix=prefix, after=after, limit=limit)


def read(*ranges: Range) -> Task[Found]:
    found: Found = yield Need(read=list(ranges))
    return found


def write(rows: dict[str, str | None], migrated: list[str] | None = None) -> Task[Trouble | None]:
    trouble: Trouble | None = yield Need(write=Write(rows=rows, migrated=migrated or []))
    return trouble
