"""A sweep is one test over many cases. The first case always runs, and the rest with the slow tests."""

import pytest


def sweep(cases):
    first, *rest = cases
    return [
        first,
        *(pytest.param(*case if isinstance(case, tuple) else [case], marks=pytest.mark.slow) for case in rest),
    ]
