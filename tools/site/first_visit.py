"""What the build writes out, so that the page can show a table before Python has started."""

import json
import random
from typing import Any

from edderkopp.history.storage.records import FORMAT
from edderkopp.history.transfer.links import write_link
from edderkopp.page.engine import Engine
from edderkopp.rules.dealing import LAST_RANDOM_NUMBER
from edderkopp.rules.variants import DEFAULT_VARIANT, VARIANTS
from edderkopp.teach.chances import is_calibrated

_OPENINGS = 32


def first_visit_data() -> dict[str, Any]:
    """The openings differ only in their names and top cards, so the rest of the view is given once."""
    numbers = random.Random(0).sample(range(1, LAST_RANDOM_NUMBER + 1), _OPENINGS)
    views = [_first_view(number) for number in numbers]
    deals = [
        {"number": each["number"], "link": each["link"], "tops": [column[-1] for column in each["columns"]]}
        for each in views
    ]
    return {
        "variants": [
            {
                "id": v.id,
                "family": v.family,
                "suits": v.suit_count,
                "hasChance": is_calibrated(v.id),
                "showsOnlyTops": v.shows_only_tops,
            }
            for v in VARIANTS.values()
        ],
        "openings": {
            "view": views[0] | {"columns": [column[:-1] for column in views[0]["columns"]]},
            "deals": [json.dumps(deal, separators=(",", ":")) for deal in deals],
        },
    }


def _first_view(number: int) -> dict[str, Any]:
    """The engine's own, less its key: the game gets its id from the page."""
    row = {"format": FORMAT, "id": "first", "view": {"link": write_link(DEFAULT_VARIANT.id, number)}}
    engine = Engine()
    reply = json.loads(engine.ask(json.dumps({"op": "open", "number": 1, "row": row})))
    return {**reply["game"]["view"], "key": ""}
