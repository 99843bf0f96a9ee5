"""The engine's `Words` as text, from the page's own texts, so that a test can read what the player is told."""

import json
import re
from functools import cache
from pathlib import Path

from edderkopp.rules.cards import card_name

TEXTS = Path(__file__).parents[1] / "web" / "texts"
ENTRY = re.compile(r'^  "?([\w.]+)"?:\s+(".*"),$', re.MULTILINE)


@cache
def texts(language):
    sources = (path.read_text("utf-8") for path in TEXTS.glob(f"*.{language}.js") if not path.name.startswith("help"))
    return {key: json.loads(text) for source in sources for key, text in ENTRY.findall(source)}


def spoken(words, language="en"):
    """It raises on a missing text, and on a blank that is not filled. Dates and the like are written plainly."""
    if not isinstance(words, dict):
        return "" if words is None else str(words)
    if "key" in words:
        values = words["values"]
        plural = {0: ".none", 1: ".one"}.get(values.get("n"), "")
        text = texts(language).get(words["key"] + plural) or texts(language)[words["key"]]
        return re.sub(r"\{(\w+)\}", lambda blank: spoken(values[blank[1]], language), text)
    value = words["of"]
    match words["form"]:
        case "sentences":
            return " ".join(filter(None, (spoken(part, language) for part in value)))
        case "list":
            return " and ".join(spoken(part, language) for part in value)
        case "card":
            return card_name(value)
        case "chance":
            return f"{value:.0%}"
        case "deal":
            return f"{value['variant']} #{value['number']}"
        case "problem":
            return spoken({"key": f"problem.{value['code']}", "values": value.get("details", {})}, language)
    return str(value)


def words_in(data):
    """All the `Words` in a part of the screen, the inner ones too."""
    if isinstance(data, dict):
        if data.keys() in ({"key", "values"}, {"form", "of"}):
            yield data
        yield from words_in(list(data.values()))
    elif isinstance(data, list):
        for each in data:
            yield from words_in(each)


def keys_in(data):
    problems = (f"problem.{words['of']['code']}" for words in words_in(data) if words.get("form") == "problem")
    return [*(words["key"] for words in words_in(data) if "key" in words), *problems]
