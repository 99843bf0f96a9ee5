"""Weights from evidence, by Bayesian least squares.

One game says very little, so the prior matters: neighbours in a table of features are expected to be alike, and so are
neighbouring stages.
"""

from __future__ import annotations

from functools import cache
from typing import cast

import numpy as np
from numpy.typing import NDArray

from edderkopp.search.coach import features as f
from edderkopp.search.coach.network import JOINT_UNITS, MOST_DEALS, SCALE, STAGES, WEIGHTS, Weights

Array = NDArray[np.float64]

SPREAD = 0.04
"""How far a weight is expected to stray from the prior, in log-odds.

More freedom plays worse: the weights can then reward what merely goes with winning.
"""
NOISE = 2.0
"""The variance of an observation whose stake is 1. It is large because those from one game share their luck."""


def read_evidence(output: bytes) -> tuple[int, Array]:
    """The twin's wins, and a row of its `Evidence` for each stage."""
    floats = np.frombuffer(output, dtype=np.float32).astype(np.float64)
    return int(floats[0]), floats[1:].reshape(STAGES, -1)


def fit(evidence: Array, prior: Weights) -> Weights:
    """The likeliest weights, if they were expected to lie near some multiple of `prior`."""
    mean = np.array(prior) / SCALE
    lower = evidence[:, : WEIGHTS**2].reshape(STAGES, WEIGHTS, WEIGHTS)
    products = (lower + np.tril(lower, -1).transpose(0, 2, 1)) / NOISE
    surprise = evidence[:, WEIGHTS**2 :] / NOISE - np.einsum("sij,sj->si", products, mean)

    # The change is a sum of patterns, in amounts expected near 0 ± 1: a constant for each stage, and then each stage
    # pattern times each feature pattern. The prior itself is one of the latter.
    stages = _stage_patterns()
    features = SPREAD * _feature_patterns()
    patterns = [np.column_stack([features, 0.3 * row]) for row in mean]
    size = STAGES + stages.shape[1] * patterns[0].shape[1]
    precision = np.eye(size)
    pull = np.zeros(size)
    for stage, (share, pattern, product) in enumerate(zip(stages, patterns, products, strict=True)):
        precision[STAGES:, STAGES:] += np.kron(np.outer(share, share), pattern.T @ product @ pattern)
        precision[stage, STAGES:] = precision[STAGES:, stage] = np.kron(share, product[f.CONSTANT] @ pattern)
        precision[stage, stage] += product[f.CONSTANT, f.CONSTANT]
        pull[STAGES:] += np.kron(share, surprise[stage] @ pattern)
        pull[stage] = surprise[stage, f.CONSTANT]
    constants, amounts = np.split(np.linalg.solve(precision, pull), [STAGES])
    weights = mean + np.einsum("sij,sj->si", patterns, stages @ amounts.reshape(stages.shape[1], -1))
    weights[:, f.CONSTANT] += constants
    return cast(Weights, np.rint(weights * SCALE).astype(int).tolist())


def _stage_patterns() -> Array:
    """How a weight may differ between stages: not at all, by kind, by the deals left, and for the last deal."""
    rows = []
    for stage in range(STAGES):
        dealing = stage > MOST_DEALS
        deals_left = stage - MOST_DEALS * dealing
        rows.append(
            [1, dealing - 0.4, (deals_left - 2.5) / 4, 0.6 * (deals_left == 0), 0.5 * (dealing and deals_left == 1)]
        )
    return np.array(rows, dtype=np.float64)


@cache
def _feature_patterns() -> Array:
    """The main ways in which the weights may differ from the prior, as columns."""
    covariance = np.zeros((WEIGHTS, WEIGHTS))
    start = 0
    for shape in f.GROUPS.values():
        block: Array = np.full((1, 1), 1.0 if shape else 9.0)  # a lone feature may stray three times as far
        for side in shape:
            block = np.kron(block, _alike(side)).astype(np.float64)
        covariance[start : start + len(block), start : start + len(block)] = block
        start += len(block)
    traits = np.eye(f.TRAITS)
    traits[: f.TAIL_TRAIT, : f.TAIL_TRAIT] = np.kron(_alike(4), _alike(4))
    traits[f.TAIL_TRAIT : f.SPARE_COLUMN, f.TAIL_TRAIT : f.SPARE_COLUMN] = np.kron(_alike(2), _alike(4))
    traits[f.UNSEEN_LOWER, f.UNSEEN_LOWER] = traits[f.UNSEEN_UPPER, f.UNSEEN_UPPER] = 0.2
    covariance[start:, start:] = np.kron(traits, np.eye(JOINT_UNITS)) / 2
    variances, patterns = np.linalg.eigh(covariance)
    kept = variances > 0.03
    return np.asarray(patterns[:, kept] * np.sqrt(variances[kept]), dtype=np.float64)


def _alike(size: int) -> Array:
    """The covariance along one side of a table: a smooth curve, with more freedom at the ends (aces, kings, none)."""
    places = np.arange(size)
    smooth = np.exp(-(((places[:, None] - places) / (0.4 * size + 0.5)) ** 2))
    return np.asarray(smooth + np.diag(np.where((places == 0) | (places == size - 1), 0.3, 0.03)), dtype=np.float64)
