"""The wide valuation's weights: which variants have them, how they are stored, and how they are got.

The broad weights are shared by all variants. They are two blocks, for play and for dealing, each with the layers of the
table, a column and a suit. A variant's fine weights are a block for each stage, with the layers of a joint and a seam,
and the direct weights. A layer is a row of weights for each detail, and last a row of the units' signs.

A guide is stored and got in the same way. It has a block of narrow weights for each stage.

A file holds each block but the first as the difference from the one before, since they are much alike. It has the low
byte of each number and then the high bytes, all compressed.
"""

import json
import zlib
from collections.abc import Iterator
from pkgutil import get_data

from ..work import Work
from .details import JOINT_ROWS, SEAM_ROWS, SUIT_ROWS, TABLE_ROWS
from .network import WEIGHTS

BROAD = "broad.bin"
FINE: dict[str, str] = json.loads(get_data(__name__, "weights/fine.json") or b"")
"""The file of each variant that has a second look."""
GUIDES: dict[str, str] = json.loads(get_data(__name__, "weights/guides.json") or b"")
"""Some of those have a guide too: narrow weights that are fitted to the second look's choices."""
GUIDE_ENDING = "-guide.bin"

TABLE_UNITS = 64
COLUMN_UNITS = 32
SUIT_UNITS = 32
WIDE_JOINT_UNITS = 16
SEAM_UNITS = 4
WIDE_STEP = 4
"""A weight of 1 is worth so much of the narrow valuation's `SCALE`. Coarse weights pack better."""

LANE_BYTES = 3
STORED_ZERO = 0x8080
"""A weight is kept plus this, so that it is never negative and all small ones have the same high byte."""

Blocks = tuple[bytes, ...]
"""Each has its weights, plus `STORED_ZERO`, in lanes of three bytes."""

wanted: set[str] = set()
"""The files that work is waiting for. The browser's wheel has none, so the page fetches them and calls `supply`."""
_read: dict[str, Blocks] = {}


def supply(name: str, file: bytes) -> None:
    _read[name] = tuple(read_blocks(name, file))


def blocks_of(name: str) -> Work[Blocks]:
    if name not in _read:
        try:
            supply(name, get_data(__name__, f"weights/{name}") or b"")
        except OSError:
            while name not in _read:
                wanted.add(name)
                yield
    return _read[name]


def block_size(name: str) -> int:
    if name.endswith(GUIDE_ENDING):
        return WEIGHTS
    if name == BROAD:
        return (TABLE_ROWS + 1) * (TABLE_UNITS + COLUMN_UNITS) + (SUIT_ROWS + 1) * SUIT_UNITS
    return (JOINT_ROWS + 1) * WIDE_JOINT_UNITS + (SEAM_ROWS + 1) * SEAM_UNITS + TABLE_ROWS


def zeros(count: int) -> int:
    """So many weights of 0, as they are kept."""
    return int.from_bytes(STORED_ZERO.to_bytes(LANE_BYTES, "little") * count, "little")


def weight_at(block: bytes, number: int) -> int:
    first = LANE_BYTES * number
    return block[first] + (block[first + 1] << 8) - STORED_ZERO


def weights_in(block: bytes) -> list[int]:
    return [weight_at(block, number) for number in range(len(block) // LANE_BYTES)]


def read_blocks(name: str, file: bytes) -> Iterator[bytes]:
    """A block is one long integer here, so that a difference is added to the block before it in one step."""
    planes = zlib.decompress(file)
    half = len(planes) // 2
    size = block_size(name)
    block = no_difference = zeros(size)
    for start in range(0, half, size):
        lanes = bytearray(LANE_BYTES * size)
        lanes[0::LANE_BYTES] = planes[start : start + size]
        lanes[1::LANE_BYTES] = planes[half + start : half + start + size]
        block += int.from_bytes(lanes, "little") - no_difference
        yield block.to_bytes(len(lanes), "little")
