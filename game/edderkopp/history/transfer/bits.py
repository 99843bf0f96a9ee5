"""The bits of a link, and their form as text: letters and digits only, with a version and a check."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar
from zlib import crc32

from ...rules.errors import InputError

VERSION = "1"
MOST_ITEMS = 1_000
"""In any one list, such as a game's attempts."""

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_CHECK_LENGTH = 6
_LONGEST_NUMBER = 67
"""In bits. That is a deal's number of 20 digits."""
_T = TypeVar("_T")


class BitWriter:
    def __init__(self) -> None:
        self._parts = ["1"]  # Or leading zeros would be lost.

    def fixed(self, value: int, width: int) -> None:
        if width:
            self._parts.append(f"{value:0{width}b}")

    def flag(self, is_set: bool) -> None:
        self.fixed(is_set, 1)

    def choice(self, chosen: _T, options: Sequence[_T]) -> None:
        """Its place among the options, in as few bits as could name any of them."""
        self.fixed(options.index(chosen), (len(options) - 1).bit_length())

    def number(self, value: int) -> None:
        """From 0 up, and the smaller the shorter: Elias's delta code of the number plus one."""
        length = (value + 1).bit_length()
        self.fixed(length, 2 * length.bit_length() - 1)
        self.fixed(value + 1 - 2 ** (length - 1), length - 1)

    def count(self, items: int) -> None:
        if items > MOST_ITEMS:
            raise InputError("too_much_for_link")
        self.number(items)

    def text(self, text: str) -> None:
        self.count(len(text.encode()))
        for byte in text.encode():
            self.fixed(byte, 8)

    def sealed(self, kind: str) -> str:
        body = VERSION + _to_digits(int("".join(self._parts), 2))
        return f"{kind}/{body}{_check(kind, body)}"


class BitReader:
    """It has the same methods as the writer, and they are called in the same order."""

    def __init__(self, kind: str, sealed: str) -> None:
        body = sealed[:-_CHECK_LENGTH]
        if not body or sealed[-_CHECK_LENGTH:] != _check(kind, body):
            raise InputError("link_damaged")
        if body[0] != VERSION:
            raise InputError("newer_data")
        self._bits = f"{_from_digits(body[1:]):b}"
        self._at = 1

    def fixed(self, width: int) -> int:
        start = self._at
        self._at += width
        if self._at > len(self._bits):
            raise InputError("link_damaged")
        return int(self._bits[start : self._at] or "0", 2)

    def flag(self) -> bool:
        return self.fixed(1) == 1

    def choice(self, options: Sequence[_T]) -> _T:
        index = self.fixed((len(options) - 1).bit_length())
        if index >= len(options):
            raise InputError("link_damaged")
        return options[index]

    def number(self, most: int = 2**_LONGEST_NUMBER) -> int:
        zeros = 0
        while not self.flag():
            zeros += 1
        length: int = (1 << zeros) + self.fixed(zeros)
        if length > _LONGEST_NUMBER:
            raise InputError("link_damaged")
        value = (1 << (length - 1)) + self.fixed(length - 1) - 1
        if value > most:
            raise InputError("link_damaged")
        return value

    def count(self) -> int:
        return self.number(MOST_ITEMS)

    def text(self) -> str:
        try:
            return bytes(self.fixed(8) for _ in range(self.count())).decode()
        except UnicodeDecodeError:
            raise InputError("link_damaged") from None

    def require_end(self) -> None:
        if self._at != len(self._bits):
            raise InputError("link_damaged")


def _check(kind: str, body: str) -> str:
    return _to_digits(crc32(f"{kind}/{body}".encode())).rjust(_CHECK_LENGTH, "0")


def _to_digits(value: int) -> str:
    digits = []
    while value:
        value, digit = divmod(value, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _from_digits(digits: str) -> int:
    value = 0
    for digit in digits:
        value = value * len(_DIGITS) + _DIGITS.index(digit)
    return value
