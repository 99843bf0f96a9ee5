"""The coach's weights as the programs in C++ take them, and the writing of the wide ones' files."""

import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from edderkopp.search.coach import wide_weights
from edderkopp.search.coach.network import Weights, shipped_weights
from edderkopp.search.coach.wide_weights import (
    BROAD,
    FINE,
    GUIDE_ENDING,
    GUIDES,
    STORED_ZERO,
    block_size,
    read_blocks,
    weights_in,
)

from .program import Rows

FOLDER = Path(wide_weights.__file__).with_name("weights")


class Valuations(NamedTuple):
    narrow: Weights
    wide: Sequence[int] = ()
    """The broad weights and then the fine ones. With none, there is no second look."""

    def rows(self) -> Rows:
        return [*self.narrow, [len(self.wide)], self.wide]


@cache
def shipped(variant_id: str) -> Valuations:
    names = (BROAD, FINE[variant_id]) if variant_id in FINE else ()
    wide = [weight for name in names for block in _blocks(name) for weight in block]
    return Valuations(_blocks(GUIDES[variant_id]) if variant_id in GUIDES else shipped_weights(variant_id), wide)


def _blocks(name: str) -> list[list[int]]:
    return [*map(weights_in, read_blocks(name, (FOLDER / name).read_bytes()))]


def ship(variant_id: str, wide: Sequence[int], guide: Sequence[int], *, with_broad: bool) -> None:
    """An empty guide is not written."""
    first_fine = 2 * block_size(BROAD)
    parts = {f"{variant_id}.bin": wide[first_fine:]}
    if with_broad:
        parts[BROAD] = wide[:first_fine]
    if guide:
        parts[variant_id + GUIDE_ENDING] = guide
    for name, weights in parts.items():
        (FOLDER / name).write_bytes(pack(name, weights))


def pack(name: str, weights: Sequence[int]) -> bytes:
    """The contents of the file with this name. `wide_weights.py` explains them."""
    before = [*[0] * block_size(name), *weights]
    pairs = b"".join(
        (weight - before[place] + STORED_ZERO).to_bytes(2, "little") for place, weight in enumerate(weights)
    )
    # The low bytes are much like noise, and looking for repeats in them would only make the file longer.
    packer = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_RLE)
    return packer.compress(pairs[0::2] + pairs[1::2]) + packer.flush()
