"""A sweep is one test over many cases. A few cases always run, and the rest with the slow tests."""

import pytest

from edderkopp.rules.variants import VARIANTS


def slow(case):
    values = case if isinstance(case, tuple) else [case]
    return pytest.param(*values, marks=pytest.mark.slow)


def sweep(cases):
    """The first case always runs."""
    first, *rest = cases
    return [first, *map(slow, rest)]


ONE_OF_EACH_FAMILY = ("spider4", "relaxed2", "spiderette1", "scorpion", "simon")
EVERY_VARIANT = [name if name in ONE_OF_EACH_FAMILY else slow(name) for name in VARIANTS]
