"""A floor under the Python coach. The benchmark gives its win rates; these few deals only catch a fall."""

import pytest

from edderkopp.search.coach import advice
from tests.positions import coached, forget


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "deals", "nodes", "floor"),
    [("spiderette2", 60, advice.NODES, 19), ("spider2", 16, 2_000, 10), ("spider4", 16, 2_000, 3)],
)
def test_the_coach_wins_its_share(monkeypatch, variant, deals, nodes, floor):
    monkeypatch.setattr(advice, "NODES", nodes)
    wins = sum(coached(variant, number).won for number in range(1, deals + 1))
    forget()
    assert wins >= floor
