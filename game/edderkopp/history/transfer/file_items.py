"""The things in a file, one by one: records, and the parts of a backup. docs/formats.md describes them."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from math import isfinite
from typing import TYPE_CHECKING, Any, NamedTuple

from ...play.files import MAX_RECORD_MB, Document, Text, require_size
from ...play.record import Record, check_format, placed, to_record
from ...rules.errors import InputError, quote
from ..storage.records import FORMAT
from .links import sealed_link

if TYPE_CHECKING:
    from ...play.forms.typed import Orientation

BackupSettings = dict[str, str | bool | list[str]]

_LISTS = ("table", "games", "others", "removals", "progress", "matches", "stored")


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
        if self.nth and self.section not in ("progress", "matches"):
            places.enter_context(placed("game", self.nth))
        return places


def items_in(
    documents: Iterable[Document], variant: str | None = None, orientation: Orientation = "columns"
) -> Iterator[Item]:
    """A backup begins with the item `settings`. A game in another program's form comes as a record.

    A `variant` overrides that of any game but a backup's.
    """
    for value, line in documents:
        if isinstance(value, dict) and value.get("backup") == "edderkopp":
            with placed("line", line):
                items = _backup_items(value, line)
            yield from items
        elif (link := link_in(value)) is not None:
            with placed("line", line):
                records = _records_in_link(link)
            yield from (_as_record(Item("", record, line), variant, orientation) for record in records)
        elif isinstance(value, list):
            for nth, each in enumerate(value, 1):
                yield _as_record(Item("", each, line, nth), variant, orientation)
        else:
            yield _as_record(Item("", value, line), variant, orientation)


def link_in(value: Any) -> str | None:
    """The link that a document is: on a line of its own, or as `edderkopp link --json` prints it."""
    match value:
        case {"link": str(link)} if "variant" not in value:
            return link
    return None


def _records_in_link(text: str) -> list[Record]:
    """Of its game, or of each result that a link to a match has."""
    from .game_links import read_game_link  # A start has no need of these two.
    from .match_links import read_match_link

    link = sealed_link(text)
    if not link:
        raise InputError("not_a_record")
    if link.kind == "game":
        return [read_game_link(link.text)]
    match, _, results, *_ = read_match_link(link.text)
    return [to_record(match.replay(deal, result.moves)) for deal, result in enumerate(results) if result]


def require_record_size(record: Any) -> None:
    require_size(len(json.dumps(record, ensure_ascii=False).encode(errors="replace")), MAX_RECORD_MB)


def _as_record(item: Item, variant: str | None, orientation: Orientation) -> Item:
    from ...play.forms import as_record  # A start has no need of the readers.

    if isinstance(item.value, Text):  # Its reader names the lines itself.
        return item._replace(value=as_record(item.value, variant, orientation))
    with item.placed():
        require_record_size(item.value)
        return item._replace(value=as_record(item.value, variant, orientation))


def _backup_items(backup: Record, line: int) -> list[Item]:
    check_format(backup, FORMAT)
    if "games" not in backup:
        raise InputError("bad_value", key="games")
    items = [Item("settings", _settings(backup.get("settings", {})), line)]
    for section in _LISTS:
        values = backup.get(section, [])
        if not isinstance(values, list):
            raise InputError("bad_value", key=section)
        items += (Item(section, value, line, nth) for nth, value in enumerate(values, 1))
    return items


def _settings(value: Any) -> BackupSettings:
    """The page knows which settings there are. Here they need only be of a kind that a setting can be."""
    if not isinstance(value, dict) or any(isinstance(each, float) and not isfinite(each) for each in value.values()):
        raise InputError("bad_value", key="settings")
    return {name: choice for name, choice in value.items() if isinstance(choice, str | bool)}
