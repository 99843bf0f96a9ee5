"""The value of a position: a small neural network in whole numbers, so that every machine agrees.

The value is the sum of the features' weights and of four rectified units for each joint: the first added, the others
subtracted. A unit's input is the sum of its joint's traits, by weights that all joints share. All 52 inputs lie side by
side in one long integer, so a move updates them, and `rectified` sums them, in a handful of big-number operations.
"""

from __future__ import annotations

from functools import cache
from pkgutil import get_data

from .features import FEATURES, JOINTS, TRAITS, Trait

SCALE = 4096
"""The value of one unit in the log-odds of a win."""
JOINT_UNITS = 4
UNITS = JOINTS * JOINT_UNITS
WEIGHTS = FEATURES + TRAITS * JOINT_UNITS
MOST_DEALS = 5
STAGES = 2 * MOST_DEALS + 1
"""In play with 0 to 5 deals left, then about to deal with 1 to 5 left."""

Weights = list[list[int]]
"""For each stage, the weight of each feature and then the units' weights for each kind of trait."""

_LANE = 24
_SIGN = 17
NO_INPUTS = sum(1 << (unit * _LANE + _SIGN) for unit in range(UNITS))
"""Each input is kept plus 2**17, so that this bit of its lane is set unless it is negative."""
_SUBTRACTED = sum(((1 << _SIGN) - 1) << (unit * _LANE) for unit in range(UNITS) if unit % JOINT_UNITS)
_LANE_MODULUS = (1 << _LANE) - 1


def rectified(inputs: int) -> int:
    """The units' share of the value, plus `rectified(NO_INPUTS)`."""
    signs = inputs & NO_INPUTS
    positive = inputs & (signs - (signs >> _SIGN))
    # Flipping a lane's bits negates it, and the remainder adds the lanes up, as in casting out nines.
    return (positive ^ _SUBTRACTED) % _LANE_MODULUS


class Network:
    """The weights of one variant at one stage."""

    def __init__(self, weights: list[int]) -> None:
        self._linear = weights[:FEATURES]
        self._traits: dict[Trait, int] = {}
        for kind in range(TRAITS):
            first = FEATURES + kind * JOINT_UNITS
            packed = sum(weights[first + unit] << unit * _LANE for unit in range(JOINT_UNITS))
            for joint in range(JOINTS):
                self._traits[kind, joint + 1] = packed << joint * JOINT_UNITS * _LANE

    def weigh(self, features: list[int], traits: list[Trait]) -> tuple[int, int]:
        """What these add to the value directly, and to the units' inputs."""
        return sum(map(self._linear.__getitem__, features)), sum(map(self._traits.__getitem__, traits))


@cache
def network(variant_id: str, stage: int) -> Network:
    return Network(shipped_weights(variant_id)[stage])


@cache
def shipped_weights(variant_id: str) -> Weights:
    """A weights file has a line of numbers for each stage, or else names the variant whose weights it borrows."""
    text = (get_data(__name__, f"weights/{variant_id}.txt") or b"").decode().strip()
    return shipped_weights(text) if text.isalnum() else [list(map(int, line.split())) for line in text.splitlines()]
