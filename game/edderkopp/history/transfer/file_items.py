"""The backup file, read and written in pieces. docs/formats.md describes it."""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import ExitStack
from math import isfinite
from typing import TYPE_CHECKING, Any, NamedTuple

from ...play.files import MAX_RECORD_MB, Part, Reader, Text
from ...play.record import Record, check_format, placed
from ...rules.errors import InputError, quote
from ..storage.archive import UNREADABLE, Archive, Scan
from ..storage.records import FORMAT, to_records, to_text
from ..storage.tasks import Need, Task, read, rows_from

if TYPE_CHECKING:
    from ...play.forms.typed import Orientation

CHUNK = 2**18

Settings = dict[str, str | bool | list[str]]

_LISTS = ("table", "games", "others", "removals", "progress", "stored")
_KEYS = ("backup", "settings", "unreadable", *_LISTS)
_PARTS_BEFORE_A_KEY = 32


class Item(NamedTuple):
    """One thing in a file. Its `section` is a key of a backup, or empty for a record that is in none."""

    section: str
    value: Any
    line: int
    nth: int | None = None

    def placed(self) -> ExitStack:
        """Says where it stood, in any error that passes."""
        places = ExitStack()
        places.enter_context(placed("line", self.line))
        if self.section not in ("", "games"):
            places.enter_context(placed("key", quote(self.section)))
        if self.nth and self.section != "progress":
            places.enter_context(placed("game", self.nth))
        return places


class FileReader:
    """Records, lists of them and backups, as their bytes arrive. A backup begins with an item of its own name.

    A game in another form comes as a record. A `variant` overrides that of any game but a backup's.
    """

    def __init__(self, variant: str | None = None, orientation: Orientation = "columns") -> None:
        self._variant = variant
        self._orientation = orientation
        self._reader = Reader(roomy=("stored", "unreadable"))
        self.bytes_read = 0.0
        """About how far into the file the last item ended."""
        self._members: dict[str, Any] = {}
        """The keys met so far in an object that comes in parts."""
        self._strays = 0
        """How many of its parts came before any key of a backup."""

    def feed(self, data: bytes) -> Iterator[Item]:
        for part in self._reader.feed(data):
            if isinstance(part.value, Text):
                items = [Item("", self._as_record(part.value), part.line)]
            else:
                with placed("line", part.line):
                    items = [item for piece in _pieces(part) for item in self._items(piece)]
            start = self.bytes_read
            end = self._reader.bytes_read
            for nth, item in enumerate(items, 1):
                self.bytes_read = start + (end - start) * nth / len(items)
                yield item

    def _items(self, part: Part) -> Iterator[Item]:
        value, line, key, nth = part
        if key is None:
            if part.is_end:
                self._end()
            else:
                yield Item("", self._as_record(value), line, nth)
            return
        # Its name may come last. Until a key of a backup has come, it is a record that is too large.
        if key in _KEYS and self._members.keys().isdisjoint(_KEYS):
            yield Item("backup", value, line)
        self._members[key] = value if key == "backup" else None
        self._strays += self._members.keys().isdisjoint(_KEYS)
        if self._strays > _PARTS_BEFORE_A_KEY:
            raise InputError("too_large", limit=MAX_RECORD_MB)
        if key == "format":
            check_format({key: value}, FORMAT)
        elif key == "settings":
            yield Item(key, _settings(value), line)
        elif key in _LISTS and nth:
            yield Item(key, value, line, nth)
        elif key in _LISTS and value != []:
            raise InputError("bad_value", key=key)

    def _as_record(self, value: Any) -> Any:
        from ...play.forms import as_record  # A start has no need of the readers.

        return as_record(value, self._variant, self._orientation)

    def _end(self) -> None:
        members = self._members
        self._members = {}
        self._strays = 0
        if members.get("backup") != "edderkopp":
            raise InputError("too_large", limit=MAX_RECORD_MB)
        if "games" not in members:
            raise InputError("bad_value", key="games")


def read_file(file: io.RawIOBase, variant: str | None = None, orientation: Orientation = "columns") -> Iterator[Item]:
    """Each item as soon as it has arrived, so that a pipe is read as it flows."""
    reader = FileReader(variant, orientation)
    while data := file.read(CHUNK):
        yield from reader.feed(data)
    yield from reader.feed(b"")


def write_backup(archive: Archive, table: list[Record], settings: Settings) -> Task[bool]:
    """Returns whether storage gave all that it holds."""
    head = to_text({"backup": "edderkopp", "format": FORMAT, "settings": settings, "table": table})
    yield Need(text=f'{head[:-1]},"games":[')
    removals = yield from archive.removals()
    progress = yield from archive.progress()
    scan = Scan(archive)
    count = 0
    others: list[str] = []
    while not scan.is_done:
        lines = []
        for game, _ in (yield from scan.next()):
            records = [to_text(record) for record in to_records(game)]
            is_played_here = bool(game.sequence_numbers) and not game.opening.is_followed
            if is_played_here and not removals.hide(game.key, game.size):
                lines.append(f"{',' if count else ''}\n{records.pop(0)}")
                count += 1
            others += records
        yield Need(text="".join(lines))
    found = yield from read(rows_from(UNREADABLE), rows_from("", store="unreadable"))
    unreadable = [*(value for page in found["ranges"] for _, value in page["rows"]), *scan.unreadable]
    for name, texts in (
        ("others", others),
        ("removals", [to_text(removal._asdict()) for removal in removals.by_id.values()]),
        ("progress", [to_text(event.written()) for event in progress.events]),
        ("unreadable", [*map(to_text, unreadable)]),
    ):
        yield Need(text=f'],\n"{name}":[' + ",\n".join(texts))
    yield Need(text="]}\n")
    return scan.is_whole and found["isWhole"] and removals.is_whole and progress.is_whole


def _pieces(part: Part) -> Iterator[Part]:
    """A list or a backup that was small enough to come whole, taken apart as a larger one would have come."""
    value, line, key, index = part
    if key is not None or index or part.is_end:
        yield part
    elif isinstance(value, list):
        yield from (Part(item, line, None, index) for index, item in enumerate(value, 1))
    elif value.get("backup") != "edderkopp":
        yield part
    else:
        for key, member in ({"backup": None, "format": None} | value).items():
            yield Part([] if isinstance(member, list) else member, line, key)
            if isinstance(member, list):
                yield from (Part(item, line, key, index) for index, item in enumerate(member, 1))
        yield Part(..., line)


def _settings(value: Any) -> Settings:
    """The page knows which settings there are. Here they need only be of a kind that a setting can be."""
    if not isinstance(value, dict) or any(isinstance(each, float) and not isfinite(each) for each in value.values()):
        raise InputError("bad_value", key="settings")
    return {name: choice for name, choice in value.items() if isinstance(choice, str | bool)}
