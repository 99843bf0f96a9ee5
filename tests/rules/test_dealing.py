import hashlib
import json
from collections import Counter

import pytest

from edderkopp import Game, InputError, to_record
from edderkopp.rules.variants import VARIANTS

# Digests of four deals each, on both sides of the change of generator. A number's deal never changes.
DIGESTS = {
    "spider1": "bb1528cbce179a47",
    "spider2": "aa5e6a6445c310b3",
    "spider4": "4d8b8ef6ee703562",
    "relaxed1": "bb1528cbce179a47",
    "relaxed2": "aa5e6a6445c310b3",
    "relaxed4": "4d8b8ef6ee703562",
    "spiderette1": "b1fe8114cda8e6a7",
    "spiderette2": "155e8c925980845d",
    "spiderette4": "3f0fa96cae013daa",
    "scorpion": "33fb2606920c4ef3",
    "simon": "78e47e20486f60e2",
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_number_gives_the_same_deal_for_ever(variant):
    records = [to_record(Game.deal(variant, number)) for number in (1, 31_999, 32_000, 999_999_999_999)]
    text = json.dumps([[record["columns"], record["stock"]] for record in records])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == DIGESTS[variant]


@pytest.mark.parametrize(
    ("variant", "heights", "hidden", "stock"),
    [
        ("spider4", [6] * 4 + [5] * 6, [5] * 4 + [4] * 6, 50),
        ("relaxed2", [6] * 4 + [5] * 6, [5] * 4 + [4] * 6, 50),
        ("spiderette1", [1, 2, 3, 4, 5, 6, 7], [0, 1, 2, 3, 4, 5, 6], 24),
        ("scorpion", [7] * 7, [3, 3, 3, 3, 0, 0, 0], 3),
        ("simon", [8, 8, 8, 7, 6, 5, 4, 3, 2, 1], [0] * 10, 0),
    ],
)
def test_the_layout(variant, heights, hidden, stock):
    position = Game.deal(variant, 5).position
    assert [column.height for column in position.columns] == heights
    assert [len(column.down) for column in position.columns] == hidden
    assert len(position.stock) == stock


@pytest.mark.parametrize(("variant", "suits"), [("spider1", "S"), ("spider2", "SH"), ("spider4", "SHDC")])
def test_the_suits(variant, suits):
    position = Game.deal(variant, 5).position
    cards = [*position.stock, *(card for down, up in position.columns for card in down + up)]
    assert Counter(card.suit for card in cards) == dict.fromkeys(suits, 104 // len(suits))


@pytest.mark.parametrize("number", [0, -1, 10**20])
def test_a_number_outside_the_range_is_refused(number):
    with pytest.raises(InputError, match="not a deal number"):
        Game.deal("spider1", number)


def test_random_deals_come_from_the_whole_range():
    numbers = {Game.deal("simon").number for _ in range(20)}
    assert len(numbers) == 20
    assert max(numbers) > 10**10
