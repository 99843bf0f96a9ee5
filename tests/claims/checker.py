"""Each text that the coach can send is a claim. `check` holds what is said against the cards that it is said of.

The checks know the rules and the English texts, and nothing of how the coach came to say a thing.
"""

import re
from types import SimpleNamespace

from tests.wording import spoken, texts

CHECKS = {}
"""By a text's key. Each is given the scene and the text's blanks, and tells whether the text is true."""
CHECKED = set()
"""The keys of the texts that have been met."""


class FalseClaimError(AssertionError):
    pass


class Scene(SimpleNamespace):
    """What the words are about: a position, lines from there, and whatever else the checks ask for."""

    def but(self, **changes):
        return Scene(**vars(self) | changes)


def claim(*keys):
    def register(test):
        CHECKS.update(dict.fromkeys(keys, test))
        return test

    return register


def claims_nothing(*keys):
    """These only ask, name or join other texts, whose blanks are checked for themselves."""
    claim(*keys)(lambda scene, **_: True)


def check(words, scene):
    """A check may return another scene, in which the texts in its blanks are then checked."""
    if "form" in words:
        for part in words["of"] if words["form"] in ("sentences", "list") else ():
            check(part, scene)
        return
    key = words["key"]
    if key not in CHECKS:
        raise FalseClaimError(f"There is no check for {key}.")
    blanks = _shown_blanks(words)
    CHECKED.add(key)
    holds = CHECKS[key](scene, **{name: _plain(value) for name, value in blanks.items()})
    if not holds:
        raise FalseClaimError(f"{key}: “{spoken(words)}” is not true of {scene.name}")
    for value in blanks.values():
        if isinstance(value, dict):
            check(value, holds if isinstance(holds, Scene) else scene)


def require(is_true, what, scene):
    """For what no single text claims."""
    if not is_true:
        raise FalseClaimError(f"{what}: {scene.name}")


def _shown_blanks(words):
    """With `n`, which may only choose among a text's forms."""
    values = words["values"]
    form = {0: ".none", 1: ".one"}.get(values.get("n"), "")
    text = texts("en").get(words["key"] + form) or texts("en")[words["key"]]
    return {name: value for name, value in values.items() if name == "n" or name in re.findall(r"\{(\w+)\}", text)}


def _plain(value):
    """A card or a chance as itself, and a suit as its letter."""
    if isinstance(value, dict) and value.get("form") in ("card", "chance"):
        return value["of"]
    if isinstance(value, dict) and value.get("key", "").startswith("table.suit."):
        return value["key"][-1]
    return value


claims_nothing(*(f"table.suit.{suit}" for suit in "SHDC"))
