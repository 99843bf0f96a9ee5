"""Every test is seeded: Hypothesis, and the deals and ids that the engine draws."""

import random

import pytest
from hypothesis import HealthCheck, settings

from edderkopp.history.table import in_progress
from edderkopp.rules import dealing
from edderkopp.search.coach import advice, planning
from tests.devices import Device
from tests.positions import forget

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=12, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def seeded_draws(monkeypatch):
    draws = random.Random(1)
    monkeypatch.setattr(in_progress, "SystemRandom", lambda: draws)
    monkeypatch.setattr(dealing.random, "SystemRandom", lambda: draws)


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(advice, "NODES", 600)
    monkeypatch.setattr(advice, "_OTHER_IDEA_NODES", 100)
    monkeypatch.setattr(planning, "LAST_RESORT_NODES", 20_000)
    forget()
    yield
    forget()


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def tab(device):
    return device.tab()


@pytest.fixture
def other():
    """A tab on another device."""
    return Device().tab()
