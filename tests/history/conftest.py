import pytest

from tests.devices import Device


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
