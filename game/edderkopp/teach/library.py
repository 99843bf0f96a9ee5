"""The exercises that are shipped: puzzles, sight drills and decision drills. Each is a record with a few more keys."""

from __future__ import annotations

import json
from pkgutil import get_data

from ..play.record import Record

PUZZLES = "puzzles.jsonl"
SIGHT_DRILLS = "sight.jsonl"
DECISION_DRILLS = "decisions.jsonl"
FILES = (PUZZLES, SIGHT_DRILLS, DECISION_DRILLS)


def shipped(*files: str) -> list[Record]:
    return [record for name in files or FILES for record in parse(get_data(__name__, name) or b"")]


def parse(text: str | bytes) -> list[Record]:
    return [*map(json.loads, text.splitlines())]
