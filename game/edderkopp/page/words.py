"""What is to be said, in no language: the keys of the texts in `web/texts/`, and what goes into their blanks."""

from typing import Any, Literal, NotRequired, TypedDict

from ..rules.dealing import for_json
from ..rules.errors import EdderkoppError

Form = Literal["sentences", "list", "card", "chance", "count", "time", "day", "deal", "problem"]


class Phrase(TypedDict):
    key: str
    values: dict[str, Any]
    """Each is a string, a number or `Words`."""


class Formatted(TypedDict):
    """A value that each language writes in its own way."""

    form: Form
    of: Any


Words = Phrase | Formatted


class Problem(TypedDict):
    code: str
    details: NotRequired[dict[str, str | int]]
    place: NotRequired[list[tuple[str, str | int]]]


def phrase(key: str, **values: object) -> Words:
    """Where `n` is 0 or 1, the page prefers the text `<key>.none` or `<key>.one`."""
    return Phrase(key=key, values=values)


def written(form: Form, value: object) -> Words:
    return Formatted(form=form, of=value)


def sentences(*parts: Words | Literal[False] | None) -> Words:
    """One after the other, less those that are left out."""
    return written("sentences", [part for part in parts if part])


def card(face: str) -> Words:
    return written("card", face)


def deal_name(variant: str, number: int | None) -> Words:
    return written("deal", {"variant": variant, "number": for_json(number)})


def problem_of(error: EdderkoppError) -> Problem:
    return Problem(code=error.code, details=error.details, place=error.place)


def cause(error: EdderkoppError) -> Words:
    return written("problem", problem_of(error))
