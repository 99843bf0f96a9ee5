"""The words of a line that somebody has typed, and the cards that they stand for."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ...rules.cards import UNKNOWN, Card
from ...rules.errors import InputError, quote
from ...rules.notation import MOST_CARDS, parse_card
from ...rules.position import Column

BAR = "|"
"""The cards to the left of it lie face down."""
UNKNOWN_WORDS = ("??", "?", "--", "–", "—", "xx", "##", "*", "**")
"""Phones make one long dash of two."""

_INVISIBLE = re.compile("[\u200b\ufeff\x1a\ufe0e\ufe0f]")
# Phones put a space before a suit, and inside brackets.
_WORD = re.compile(r"\||<[^<>]{1,12}>|[-–—−]?\w{1,2}\s{1,3}[♠-♧]|[^\s,;|]+")
_FACE_DOWN = re.compile(r"<(.+)>|[-‐‑–—−](\w.*)")


class Word(NamedTuple):
    text: str
    start: int
    """How far into its line it stands on screen."""
    line: int
    card: Card | None
    """None if it is no card."""
    is_down: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def refusal(self, code: str) -> InputError:
        details = {} if code == "buried_face_up" else {"text": quote(self.text)}
        return InputError(code, **details).at("line", self.line)


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def words_in(text: str, line: int) -> list[Word]:
    return [_word(found[0], found.start(), line) for found in _WORD.finditer(text.expandtabs())]


def _word(text: str, start: int, line: int) -> Word:
    face = "".join(text.split())
    marked = _FACE_DOWN.fullmatch(face)
    face = (marked[1] or marked[2]) if marked else face
    if face.lower() in UNKNOWN_WORDS or face in ("‐‐", "‑‑", "––", "——", "−−"):
        return Word(text, start, line, UNKNOWN, is_down=True)
    with suppress(InputError):
        return Word(text, start, line, parse_card(face), is_down=bool(marked))
    return Word(text, start, line, None, is_down=False)


def column_of(words: Sequence[Word], faults: list[InputError]) -> Column:
    """A word that cannot be read there is added to the `faults`, and becomes a face-up card that is unknown."""
    bar = next((index for index, word in enumerate(words) if word.text == BAR), -1)
    down: list[Card] = []
    up: list[Card] = []
    for index, word in enumerate(words):
        if index == bar:
            continue
        if len(down) + len(up) == MOST_CARDS:
            faults.append(InputError("card_count", found=len(words), wanted=MOST_CARDS).at("line", word.line))
            break
        if word.card is None:
            faults.append(word.refusal("bad_card"))
        elif up and word.is_down:
            faults.append(word.refusal("buried_face_up"))
        is_down = index < bar or (word.is_down and not up)
        # Among face-down cards, an unreadable one lies face down too.
        is_down = is_down or (word.card is None and not up and any(later.is_down for later in words[index:]))
        is_readable = word.card is not None and not (word.is_down and up)
        (down if is_down else up).append(word.card if word.card and is_readable else UNKNOWN)
    return Column(tuple(down), tuple(up))
