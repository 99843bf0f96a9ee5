"""The JSON or the text in a file, however it was saved, read as its bytes arrive. One part is held at a time."""

from __future__ import annotations

import codecs
import io
import json
import re
from collections.abc import Collection, Generator, Iterator
from typing import Any, NamedTuple, TypeVar

from ..rules.errors import InputError, quote

MEGABYTE = 2**20
MAX_RECORD_MB = 1
MAX_ROOMY_MB = 100
MAX_DEPTH = 32
_MOST_INDENT = 200

_NOT_BLANK = re.compile(r"[^ \t\n\ufeff\x1a\xa0]")
_BINARY = re.compile(r"[\0-\x08]|\ufffd{8}")
_FENCE = re.compile(r"`{3,9}[a-z]{0,9}|`{1,2}")
_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"|["\[\]{}]', re.DOTALL)
_END_OF_WORD = re.compile(r"[\s,:\]}]")
_NEXT_RECORD = re.compile(r"[^\s,\[:]\s*\n\{")

_T = TypeVar("_T")
_Reading = Generator["Part | None", None, _T]
"""Yields None when it needs more text."""


class Text(NamedTuple):
    """A whole file that is not JSON, from the `line` where it begins."""

    text: str
    line: int


class Part(NamedTuple):
    """A document, or a piece of one that is larger than a record.

    Such a list comes item by item, with `nth` from 1. Such an object comes `key` by key, each list in it item by
    item, and last as `...`. `line` is where the document began.
    """

    value: Any
    line: int
    key: str | None = None
    nth: int | None = None

    @property
    def is_end(self) -> bool:
        return self.value is ...


class Reader:
    """Documents may stand one on each line, or spread over many. The items under a `roomy` key may be large."""

    def __init__(self, roomy: Collection[str] = ()) -> None:
        self._roomy = roomy
        self._first_bytes = b""
        self._decoder: io.IncrementalNewlineDecoder | None = None
        self._text = ""
        self._at = self._bytes = self._characters = 0
        self._line = self._character = self._first_line = 1
        self._indent = ""
        """The blanks last passed on the current line. In a table of rows they tell which column comes first."""
        self._has_ended = False
        self._parts = self._documents()

    @property
    def bytes_read(self) -> float:
        """About how far into the file the last part ended."""
        return self._bytes * (1 - (len(self._text) - self._at) / self._characters)

    def feed(self, data: bytes) -> Iterator[Part]:
        """The parts that these bytes complete. No bytes mean the end of the file."""
        self._has_ended = not data
        if not self._decoder:
            data = self._first_bytes = self._first_bytes + data
            if len(data) < 4 and not self._has_ended:
                return
            # A stray byte becomes U+FFFD, which no card or move contains.
            decoder = codecs.getincrementaldecoder(json.detect_encoding(data))("replace")
            self._decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
        text = self._decoder.decode(data, self._has_ended)
        self._bytes += len(data)
        self._characters += len(text)
        self._text = self._text[self._at :] + text
        self._at = 0
        while part := next(self._parts, None):
            yield part

    def _documents(self) -> _Reading[None]:
        if not (first := (yield from self._peek_past_fences())):
            raise InputError("empty_file")
        if first not in "{[":
            yield from self._whole_text()
        while opener := (yield from self._peek_past_fences()):
            self._first_line = self._line
            if opener not in "{[":
                raise self._refusal("not_a_record")
            length = yield from self._measure(MAX_RECORD_MB)
            if _NEXT_RECORD.search(self._text, self._at, self._at + (length or MEGABYTE)):
                raise self._refusal("cut_short")
            if length:
                yield Part(self._parse(length), self._first_line)
            else:
                yield from self._items(None) if opener == "[" else self._members()

    def _whole_text(self) -> _Reading[None]:
        self._first_line = self._line
        while not _BINARY.search(self._text):
            if len(self._text) - self._at > MAX_RECORD_MB * MEGABYTE:
                raise self._refusal("too_large", limit=MAX_RECORD_MB)
            if self._has_ended:
                text = self._indent + self._text[self._at :]
                self._at = len(self._text)
                yield Part(Text(text, self._line), self._line)
                return
            yield None
        raise self._refusal("not_a_record")

    def _members(self) -> _Reading[None]:
        keys: set[str] = set()
        while (yield from self._expect(",}" if keys else "{")) != "}":
            key = str((yield from self._value(MAX_RECORD_MB)))
            if key in keys:
                raise self._refusal("repeated_key", key=quote(key)[1:-1])
            keys.add(key)
            yield from self._expect(":")
            if (yield from self._peek()) == "[":
                yield Part([], self._first_line, key)
                yield from self._items(key)
            else:
                yield Part((yield from self._value(MAX_RECORD_MB)), self._first_line, key)
        yield Part(..., self._first_line)

    def _items(self, key: str | None) -> _Reading[None]:
        index = 0
        while (yield from self._expect(",]" if index else "[")) != "]":
            if not index and (yield from self._peek()) == "]":
                self._advance(1)
                return
            index += 1
            value = yield from self._value(MAX_ROOMY_MB if key in self._roomy else MAX_RECORD_MB)
            yield Part(value, self._first_line, key, index)

    def _peek(self) -> _Reading[str]:
        """Pass what is blank. Returns the next character, or nothing at the end of the file."""
        while True:
            found = _NOT_BLANK.search(self._text, self._at)
            blanks = self._text[self._at : found.start() if found else None]
            self._indent = (self._indent + blanks).rpartition("\n")[2][-_MOST_INDENT:]
            self._advance(len(blanks))
            if found or self._has_ended:
                return found[0] if found else ""
            yield None

    def _peek_past_fences(self) -> _Reading[str]:
        """What is copied from a forum may stand between lines of backticks."""
        while (found := (yield from self._peek())) == "`":
            fence = _FENCE.match(self._text, self._at)
            if fence and (fence.end() < len(self._text) or self._has_ended):
                self._advance(len(fence[0]))
            else:
                yield None
        return found

    def _expect(self, allowed: str) -> _Reading[str]:
        found = yield from self._peek()
        if not found:
            raise self._refusal("cut_short")
        if found not in allowed:
            raise InputError("bad_json").at("character", self._character).at("line", self._line)
        self._advance(1)
        return found

    def _value(self, megabytes: int) -> _Reading[Any]:
        if not (yield from self._peek()):
            raise self._refusal("cut_short")
        length = yield from self._measure(megabytes)
        if length is None:
            raise self._refusal("too_large", limit=megabytes)
        return self._parse(length)

    def _measure(self, megabytes: int) -> _Reading[int | None]:
        """The length of the value that begins here, or None if it is past the limit.

        Its depth is checked before it is parsed, because deep recursion can take the browser's Python down with it.
        """
        length = depth = 0
        is_word = self._text[self._at] not in '"[{'
        while True:
            for token in (_END_OF_WORD if is_word else _TOKEN).finditer(self._text, self._at + length):
                if token[0] == '"':
                    break  # A string whose end has not arrived.
                length = (token.start() if is_word else token.end()) - self._at
                depth += (token[0] in "[{") - (token[0] in "]}")
                if depth > MAX_DEPTH:
                    raise self._refusal("too_deep")
                if depth <= 0:
                    return length if length <= megabytes * MEGABYTE else None
            if len(self._text) - self._at > megabytes * MEGABYTE:
                return None
            if self._has_ended:
                raise self._refusal("cut_short")
            yield None

    def _parse(self, length: int) -> Any:
        try:
            value = json.loads(self._text[self._at : self._at + length], object_pairs_hook=_once_each, strict=False)
        except json.JSONDecodeError as error:
            self._advance(error.pos)
            raise InputError("bad_json").at("character", self._character).at("line", self._line) from None
        except InputError as error:
            raise error.at("line", self._line) from None
        except ValueError:  # A number of thousands of digits.
            raise InputError("bad_json").at("line", self._line) from None
        self._advance(length)
        return value

    def _advance(self, length: int) -> None:
        start = self._at
        self._at += length
        if breaks := self._text.count("\n", start, self._at):
            self._line += breaks
            self._character = self._at - self._text.rindex("\n", start, self._at)
        else:
            self._character += length

    def _refusal(self, code: str, **details: str | int) -> InputError:
        return InputError(code, **details).at("line", self._first_line)


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise InputError("repeated_key", key=quote(key)[1:-1])
        fields[key] = value
    return fields
