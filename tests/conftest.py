"""Every test is seeded: Hypothesis, and the deals and ids that the engine draws."""

import random

import pytest
from hypothesis import HealthCheck, settings

from edderkopp.history import current
from edderkopp.rules import dealing

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=12, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def seeded_draws(monkeypatch):
    draws = random.Random(1)
    monkeypatch.setattr(current, "SystemRandom", lambda: draws)
    monkeypatch.setattr(dealing.random, "SystemRandom", lambda: draws)
